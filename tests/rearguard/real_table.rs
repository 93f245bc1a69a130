//! At a real table: what the app asks, and what it tells the player to do.

use sandtable::internal::engine::{Draft, Mode, Setup};
use sandtable::internal::games::rearguard::pieces::RALLIED;
use sandtable::internal::games::rearguard::pieces::Troop::{self, *};
use sandtable::internal::geometry::Units;

use crate::playing::{At, Playing};
use crate::scenario::{BLANKS, Scenario, standard, start};

fn in_inches(scenario: Scenario) -> Playing {
    let mut game = scenario.at_a_real_table().play();
    game.0.read_in(Units::Inches);
    game
}

#[test]
fn a_turn_asks_who_crossed_and_who_fights_and_then_says_what_arrives_and_where() {
    let scenario = Scenario::new()
        .fugitive("Carts", Baggage, 0.0, 0.0)
        .fugitive("Spears", Spears, 0.0, 0.0)
        .pursuer("Mob", Hordes, 0.0, 0.0);
    let game = scenario.cards(&[[BLANKS[0], 12], BLANKS]);
    let game = in_inches(game).end_turn();
    let game = game
        .say("got over the bridge", &["Carts"])
        .say("Has a pursuer crossed", &["No"])
        .say("front to front", &["Spears"])
        .say("Spears fights Mob", &["Yours uphill", "Theirs in bad going"]);
    assert_eq!(game.both_factors(), ["Spears 4, Uphill 1", "Hordes 2, Bad going -2"]);

    let game =
        game.roll(&[2, 5]).say("Mob must recoil its own depth (1.2 in)", &["No"]).roll(&[17]);
    assert_eq!(game.instructions(), "Put Dark Behemoth on the north edge, 17 in from the west.");
    let game = game.roll(&[3]);
    assert_eq!((game.is_destroyed("Mob"), game.score(), game.pips()), (true, 2, 3));
}

#[test]
fn a_rally_asks_only_whether_he_is_near_enough() {
    let game = Scenario::new()
        .fugitive("Knights", Knights, 0.0, 0.0)
        .at_a_real_table()
        .play()
        .give(&[], "rally", At::Element("Knights"));
    let [near, far] =
        ["Yes", "No"].map(|answer| game.clone().say("Is Knights within 600 paces", &[answer]));
    assert_eq!(
        [(near.has("Knights", RALLIED), near.pips()), (far.has("Knights", RALLIED), far.pips())],
        [(true, 4), (false, 6)]
    );
}

#[test]
fn his_group_moves_for_one_pip_and_is_told_its_pace() {
    let game = in_inches(Scenario::new().rallied("Spears", Spears, 0.0, 0.0));
    let game = game.give(&["Evalon"], "move", At::Nothing).say("Evalon’s group", &["Spears"]);
    assert_eq!(game.pips(), 5);
    assert_eq!(
        game.instructions(),
        "Move Evalon and Spears up to 2 in (road 4 in). End facing any way. \
         Mounted may pass through friendly foot facing the same or the opposite way."
    );
}

#[test]
fn the_set_up_places_the_twelve_waggons_and_evalon() {
    assert_eq!(
        Playing(start(Setup { mode: Mode::Umpire, ..standard(1) })).instructions(),
        "Lay a river along the south edge, with one bridge, and a road to it from a camp. The Table plan, in the menu, has the rest.\n\
         Put Baggage 1 to 12 in the camp and along the road. Number the bases.\n\
         Put Evalon (Hero) anywhere you like."
    );
}

#[test]
fn each_fugitive_is_given_its_own_speed_in_the_players_units() {
    let scenario =
        Scenario::new().fugitive("Carts", Baggage, 0.0, 0.0).fugitive("Wings", Flyers, 0.0, 0.0);
    let mut game = scenario.at_a_real_table().play();
    game.0.read_in(Units::Centimetres);
    assert_eq!(
        game.end_turn().instructions(),
        "Move Carts towards the bridge: 5.1 cm (road 7.7 cm, no bad going).\n\
         Move Wings towards the bridge: 30.5 cm. The nearest goes first, and all go round bad going."
    );
}

#[test]
fn nobody_who_is_locked_or_charged_is_told_to_run_or_pursue() {
    let scenario = Scenario::new()
        .fugitive("Held", Spears, 0.0, 0.0)
        .locked_with("Holder", Hordes)
        .fugitive("Runner", Blades, 0.0, 0.0)
        .pursuer("Charged", Hordes, 0.0, 0.0)
        .pursuer("Wolves", Beasts, 0.0, 0.0);
    let game = in_inches(scenario).give(&["Evalon"], "charge", At::Element("Charged"));
    let game = game.say("Can Evalon reach", &["Yes"]);
    assert!(game.instructions().starts_with("Move Evalon into contact with Charged."));
    let game = game.reloaded().end_turn();
    assert!(game.instructions().starts_with("Move Runner towards the bridge: "));
    assert!(!game.instructions().contains("Held"));
    let game = game.say("got over the bridge", &[]);
    assert!(game.instructions().starts_with("Move Wolves towards your nearest element: "));
    assert_eq!(game.instructions().lines().count(), 1);
}

fn about_to_fight(ours: Troop, theirs: Troop) -> Playing {
    let scenario = Scenario::new().halted("Ours", ours, 0.0, 0.0).locked_with("Theirs", theirs);
    in_inches(scenario).end_turn()
}

#[test]
fn a_fights_factors_and_its_first_die_are_one_screen() {
    let form = about_to_fight(Knights, Hordes).0.form(&Draft::new()).unwrap();
    assert_eq!((&*form.heading, form.switches.len()), ("Ours fights Theirs", 1));
    assert_eq!(form.question().unwrap().choices.len(), 6);
}

#[test]
fn a_recoil_a_follow_up_and_a_flight_are_each_in_the_box() {
    // 3 + 3 against 3 + 2.
    let game = about_to_fight(Knights, Blades).say("fights", &[]).roll(&[3, 2]);
    assert_eq!(
        game.say("Theirs must recoil", &["Yes"]).instructions(),
        "Move Theirs straight back its own depth (0.6 in). It pushes back any friends who face its way.\n\
         Move Ours straight ahead its own depth (1.2 in). It follows up, and stops if it touches."
    );

    // 4 + 4 against 2 + 2.
    let game = about_to_fight(Spears, Flyers).say("fights", &[]).roll(&[4, 2]);
    assert_eq!(
        game.say("Theirs must recoil", &["Yes"]).instructions(),
        "Move Theirs straight back its own depth (1.2 in). It pushes back any friends who face its way.\n\
         Then move Theirs on in flight, 6 in straight away from the enemy. \
         It turns about, and stops short of anything in its way."
    );
}
