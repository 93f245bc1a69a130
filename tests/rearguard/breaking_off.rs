//! Breaking off from a slower enemy.

use sandtable::internal::games::rearguard::pieces::FIGHTING;
use sandtable::internal::games::rearguard::pieces::Troop::{self, *};
use sandtable::internal::geometry::TerrainKind::Wood;

use crate::playing::At::{Element, Nothing, Spot};
use crate::scenario::{NORTH, Scenario, WEST};

/// Paces in good going.
const PACES: [(Troop, u16); 14] = [
    (Hero, 500),
    (Blades, 200),
    (Spears, 200),
    (Shooters, 300),
    (Riders, 500),
    (Knights, 300),
    (Flyers, 1200),
    (Behemoth, 300),
    (Cleric, 200),
    (Hordes, 200),
    (Beasts, 400),
    (Warband, 200),
    (Dragon, 1200),
    (Baggage, 200),
];

fn evalon_fighting(troop: Troop) -> Scenario {
    Scenario::evalon_at(300.0, 300.0).locked_with("Foe", troop)
}

#[test]
fn each_type_may_break_off_from_the_slower_and_no_other() {
    for (ours, our_paces) in PACES {
        for (theirs, their_paces) in PACES {
            let scenario = Scenario::evalon_at(200.0, 300.0).rallied("It", ours, 300.0, 300.0);
            let game = scenario.locked_with("Foe", theirs).play();
            let expected = match ours {
                _ if our_paces <= their_paces => "It cannot break off, since Foe is no slower",
                Flyers | Dragon => "2 PIPs",
                _ => "1 PIP",
            };
            let rulings = [("break-off", Nothing), ("move", Spot(300.0, 340.0))]
                .map(|(verb, at)| game.ruling(&["It"], verb, at));
            assert_eq!(rulings, [expected; 2], "{ours:?} from {theirs:?}");
        }
    }
}

#[test]
fn after_a_tie_he_goes_a_whole_move_back_and_the_enemy_pursues() {
    let tied =
        Scenario::evalon_at(300.0, 300.0).faced_by("Mob", Hordes).end_turn().roll(&[1, 5, 3]);
    assert_eq!(tied.0.scene().prompt.text, "Break off with Evalon, or end the turn to fight on.");
    let game = tied.give(&["Evalon"], "break-off", Nothing);
    game.assert_at("Evalon", 300.0, 427.0);
    game.assert_logged("Evalon breaks off from Mob: Mob is slower");
    assert_eq!((game.pips(), game.facing("Evalon")), (2, NORTH));
    assert!(!game.has("Evalon", FIGHTING) && !game.has("Mob", FIGHTING));

    let game = game.reloaded().end_turn();
    game.assert_at("Mob", 300.0, 264.5 + 50.8);
    assert_eq!(game.next_roll(), "Evalon rolls for PIPs");
}

#[test]
fn the_preview_knows_that_the_enemy_is_freed_too() {
    let game = evalon_fighting(Warband).play();
    let preview = game.preview(&["Evalon"], "move", Spot(300.0, 330.0));
    assert_eq!(preview.button, "Break off 120 paces");
    assert!(preview.details[0].starts_with("Foe will attack"), "{:?}", preview.details);
    assert_eq!(
        game.preview(&["Evalon"], "break-off", Nothing).details,
        ["Leaves the fight with Foe"]
    );
}

#[test]
fn speeds_are_those_of_the_going_where_each_stands() {
    let ruling = |scenario: Scenario| scenario.play().ruling(&["Evalon"], "break-off", Nothing);
    // 200 paces in the wood against 200, and then 500 against 200 in the wood.
    assert_eq!(
        ruling(evalon_fighting(Hordes).with(Wood, (300.0, 340.0), (200, 100))),
        "Evalon cannot break off, since Foe is no slower"
    );
    assert_eq!(ruling(evalon_fighting(Riders).with(Wood, (300.0, 230.0), (200, 100))), "1 PIP");
}

#[test]
fn an_enemy_on_the_flank_prevents_it_but_an_overlap_does_not() {
    let ruling = |scenario: Scenario| scenario.play().ruling(&["Evalon"], "break-off", Nothing);
    assert_eq!(
        ruling(evalon_fighting(Hordes).pursuer("More", Hordes, 335.5, 300.0).facing(WEST)),
        "Evalon cannot break off, with an enemy in flank or rear"
    );
    assert_eq!(ruling(evalon_fighting(Hordes).pursuer("More", Hordes, 340.5, 264.5)), "1 PIP");
}

#[test]
fn it_must_get_clear_and_may_go_on_to_charge_another_or_to_cross() {
    let game = evalon_fighting(Hordes).pursuer("Other", Hordes, 400.0, 300.0).play();
    assert_eq!(
        game.ruling(&["Evalon"], "move", Spot(310.0, 300.0)),
        "Evalon must get clear of Foe"
    );
    assert_eq!(
        game.ruling(&["Evalon"], "turn", Spot(400.0, 300.0)),
        "Evalon must face Foe while they fight"
    );
    let game = game.give(&["Evalon"], "charge", Element("Other"));
    assert_eq!(game.end_turn().next_roll(), "Evalon fights Other");

    let game = Scenario::evalon_at(305.0, 680.0).locked_with("Foe", Hordes).play();
    assert_eq!(game.give(&["Evalon"], "cross", Nothing).0.verdict().unwrap().points, Some(4));
}

#[test]
fn contact_that_has_not_yet_been_fought_holds_an_element_too() {
    let game = Scenario::evalon_at(300.0, 300.0).faced_by("Foe", Riders).play();
    assert_eq!(
        game.ruling(&["Evalon"], "move", Spot(300.0, 400.0)),
        "Evalon cannot break off, since Foe is no slower"
    );
}

#[test]
fn a_fugitive_at_bay_cannot() {
    let scenario = Scenario::new().fugitive("It", Riders, 300.0, 300.0).locked_with("Foe", Hordes);
    let game = scenario.play();
    assert_eq!(
        game.ruling(&["It"], "break-off", Nothing),
        "It is fleeing, and must be rallied first"
    );
    assert_eq!(game.end_turn().next_roll(), "It turns at bay against Foe");
}

#[test]
fn a_real_table_is_asked_once_unless_it_could_never_be_faster() {
    let game =
        evalon_fighting(Hordes).at_a_real_table().play().give(&["Evalon"], "break-off", Nothing);
    let [free, held] =
        ["Yes", "No"].map(|it| game.reloaded().say("Is Evalon faster than Foe", &[it]));
    assert_eq!(
        [&free, &held].map(|it| (it.has("Evalon", FIGHTING), it.pips())),
        [(false, 5), (true, 6)]
    );
    assert!(free.instructions().contains("End clear of Foe."));

    let game = evalon_fighting(Dragon).at_a_real_table().play();
    assert_eq!(
        game.ruling(&["Evalon"], "move", Nothing),
        "Evalon cannot break off, since Foe is no slower"
    );
}
