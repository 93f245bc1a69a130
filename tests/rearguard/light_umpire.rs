//! The light umpire, by taps: the player pays for his orders, and reports what the table shows.

use sandtable::internal::board::{Figure, Place, Side};
use sandtable::internal::engine::{Mode, Setup};
use sandtable::internal::games::rearguard::pieces::Troop::*;
use sandtable::internal::games::rearguard::pieces::{FIGHTING, RALLIED};
use sandtable::internal::interaction::play::{Event, question_in_hand};
use sandtable::internal::referee::{Answer, Detail};

use crate::handset::Phone;
use crate::playing::{At, Playing};
use crate::scenario::{Scenario, standard, start};

impl Phone {
    fn beside(scenario: Scenario) -> Self {
        Self::of(scenario.with_the_light_umpire().play().0)
    }
}

fn chased() -> Scenario {
    Scenario::new()
        .fugitive("Baggage 1", Baggage, 0.0, 0.0)
        .fugitive("Baggage 2", Baggage, 0.0, 0.0)
        .fugitive("Spears", Spears, 0.0, 0.0)
        .pursuer("Mob", Hordes, 0.0, 0.0)
        .pursuer("Wolves", Beasts, 0.0, 0.0)
}

#[test]
fn an_order_is_one_tap_and_he_is_not_told_to_make_it() {
    let mut phone = Phone::beside(chased());
    phone.press("Rally Spears").press("Move Evalon");
    assert_eq!((phone.game().pips(), phone.game().has("Spears", RALLIED)), (3, true));
    assert!(phone.is_told().is_empty() && phone.ui.game().question().is_none());
}

#[test]
fn the_flight_and_the_pursuit_are_directed_and_nothing_is_asked() {
    let mut phone = Phone::beside(chased());
    assert_eq!(
        phone.press("End orders").is_told(),
        [
            "Move Baggage 1 and Baggage 2 towards the bridge: 2 in (road 3 in, no bad going).",
            "Move Spears towards the bridge: 2 in (road 4 in).",
            "Move Mob towards your nearest element: 2 in (road 4 in).",
            "Move Wolves towards your nearest element: 4 in. Any pursuer in contact stays. \
             Any who escaped count, at the bridge’s far end.",
        ]
    );
    phone.press("End turn");
    assert_eq!((phone.ui.game().board().turn(), phone.ui.game().question()), (3, None));
}

#[test]
fn with_no_pursuer_a_turn_is_one_tap_and_a_crossing_is_reported_in_the_next() {
    let mut phone = Phone::beside(Scenario::new().fugitive("Carts", Baggage, 0.0, 0.0));
    assert_eq!(phone.press("End turn").ui.game().board().turn(), 3);
    assert_eq!(phone.press("Over the bridge").say(&["Carts"]).game().score(), 2);
}

#[test]
fn a_fight_is_one_screen_and_each_element_has_one_a_turn() {
    let mut phone = Phone::beside(chased());
    phone.press("End orders").tile("Wolves").flip("Who", "Baggage").flip("Baggage", "2");
    phone.flip("Yours", "Uphill").flip("Theirs", "In bad going");
    assert_eq!(
        phone.ui.pad().form.as_ref().unwrap().heading,
        "Baggage 2 turns at bay against Wolves"
    );

    // 2 + 1 uphill + 1 against 3 + 1, since Beasts are at home in bad going.
    let game = phone.roll([1, 1]).game();
    assert!(game.has("Baggage 2", FIGHTING));
    assert_eq!(
        game.ruling(&[], "report-fight", At::Element("Wolves")),
        "Wolves has had its combat for this turn"
    );

    // The fight goes on, so neither moves, and it is fought even if he forgets it.
    let told = phone.press("End turn").press("End orders").is_told().concat();
    assert!(told.contains("Baggage 1") && !told.contains("Baggage 2") && !told.contains("Wolves"));
    phone.press("Fight, and end turn").roll([1, 2]);
    assert!(phone.game().is_destroyed("Baggage 2"));
    assert_eq!(
        phone.is_told(),
        [
            "Take Baggage 2 off the table.",
            "Move Wolves straight ahead its own depth (1.2 in). It follows up, and stops if it touches."
        ]
    );
}

#[test]
fn a_charge_holds_its_pursuer_and_a_recoil_is_directed() {
    let mut phone = Phone::beside(chased());
    assert!(!phone.tile("Mob").press("End orders").is_told().concat().contains("Mob"));

    // 5 + 1 as general + 1 against 2 + 4.
    phone.press("Evalon fights Mob").roll([1, 4]).say(&["Yes"]);
    assert_eq!(
        phone.is_told(),
        [
            "Move Mob straight back its own depth (1.2 in). It pushes back any friends who face its way."
        ]
    );
}

#[test]
fn one_that_is_hit_in_the_rear_is_not_asked_whether_it_can_recoil() {
    let mut phone = Phone::beside(chased().halted("Blades", Blades, 0.0, 0.0));
    // 6 + 1 against 2 − 1 + 4.
    phone.press("End orders").tile("Mob").flip("Theirs", "Hit in rear").roll([1, 4]);
    phone.game().assert_logged("Mob cannot recoil, and is destroyed");
}

#[test]
fn a_shot_counts_its_helpers_and_the_wood() {
    let bows = chased().halted("Left", Shooters, 0.0, 0.0).halted("Right", Shooters, 0.0, 0.0);
    let mut phone = Phone::beside(bows);
    phone.press("End orders").tile("Wolves").press("Shoot at Wolves");
    phone
        .flip("Helped by", "Right")
        .flip("Target", "In a wood")
        .tap(Event::Answer(Answer::Face(6)));
    assert_eq!(phone.game().factors(), "Beasts 3, In a wood 2, More shooters -1");

    // 4 + 6 against 4 + 1.
    let game = phone.tap(Event::Answer(Answer::Face(1))).game();
    assert!(game.is_destroyed("Wolves"));
    assert_eq!(
        game.ruling(&[], "report-shot", At::Element("Mob")),
        "No rallied Shooters are free to shoot"
    );
}

#[test]
fn his_group_stands_for_nothing_until_he_leaves_it() {
    let mut phone = Phone::beside(Scenario::new().rallied("Spears", Spears, 0.0, 0.0));
    phone.choose("Spears").press("In Evalon’s group").press("Move Evalon and Spears");
    assert_eq!(phone.game().pips(), 5);
    assert!(phone.press("End turn").press("End turn").game().reloaded().has("Spears", RALLIED));

    let mut parted = Phone::of(phone.game().reloaded().0);
    parted.choose("Spears").press("Out of Evalon’s group").press("End turn: 1 will run");
    phone.press("Move Evalon").press("End turn: 1 will run");
    assert_eq!([parted, phone].map(|it| it.game().has("Spears", RALLIED)), [false; 2]);
}

#[test]
fn an_order_out_of_command_costs_one_more() {
    let mut phone = Phone::beside(Scenario::new().rallied("Spears", Spears, 0.0, 0.0));
    let far = phone.choose("Spears").press("Out of command").game();
    let near = phone.choose("Spears").press("Back in command").game();
    let cost = |game: Playing| game.ruling(&["Spears"], "halt", At::Nothing);
    assert_eq!([far, near].map(cost), ["2 PIPs", "1 PIP"]);
}

#[test]
fn breaking_off_is_one_tap_and_frees_the_pursuer() {
    let mut phone = Phone::beside(Scenario::new().locked_with("Mob", Hordes));
    assert_eq!(phone.press("Evalon: break off from Mob").game().pips(), 5);
    assert!(phone.press("End orders").is_told()[0].starts_with("Move Mob towards"));
}

#[test]
fn troops_on_the_ground_cannot_charge_an_aerial() {
    let game = Scenario::new().pursuer("Wings", Flyers, 0.0, 0.0).with_the_light_umpire().play();
    assert_eq!(
        game.ruling(&["Evalon"], "charge", At::Element("Wings")),
        "Wings is in the air, and cannot be attacked until it fights"
    );
}

#[test]
fn a_pursuer_crosses_only_after_a_fugitive_and_that_ends_the_game() {
    let mut phone = Phone::beside(chased());
    assert_eq!(
        phone.press("End orders").game().ruling(&[], "report-crossing", At::Nothing),
        "No pursuer crosses until one of the army has"
    );
    phone.choose("Spears").press("Over the bridge");
    phone.press("A pursuer crosses").confirm().say(&["Wolves"]);
    phone.game().assert_logged("Wolves crosses the bridge");
    assert_eq!(phone.ui.game().verdict().unwrap().points, Some(2));
}

#[test]
fn evalon_leaves_from_the_list_of_orders() {
    let mut phone = Phone::beside(chased());
    phone.press_listed("Leave by the bridge").confirm();
    assert_eq!(phone.ui.game().verdict().unwrap().points, Some(4));
}

#[test]
fn by_other_rules_he_says_who_is_down_and_whether_a_fugitive_is_held() {
    let mut phone = Phone::beside(chased());
    phone.tap(Event::FightItOut(true)).press("End orders");
    phone
        .tile("Mob")
        .say(&["Mob"])
        .tile("Wolves")
        .flip("Who", "Spears")
        .say(&[])
        .say(&["They fight on"]);
    let game = phone.game();
    assert!(game.is_destroyed("Mob") && game.has("Spears", FIGHTING));
    assert!(game.0.log().all(|entry| entry.throw.is_none()));
}

#[test]
fn by_other_rules_steady_troops_stay_in_a_fight_until_he_parts_them() {
    for (answer, is_locked) in [("They fight on", true), ("They have parted", false)] {
        let mut phone = Phone::beside(chased().halted("Blades", Blades, 0.0, 0.0));
        phone.tap(Event::FightItOut(true)).press("End orders");
        phone.tile("Mob").flip("Who", "Blades").say(&[]);
        assert_eq!(phone.game().asks(), "Blades and Mob are still standing. What then?");
        phone.say(&[answer]).end_turn().end_turn();
        let told = phone.is_told().concat();
        assert_eq!([told.contains("Blades"), told.contains("Mob")], [!is_locked; 2], "{told}");
    }
}

#[test]
fn a_charge_or_a_rally_that_the_bot_orders_is_directed() {
    let mut phone = Phone::beside(chased());
    let charge = phone.tap(Event::PlayForMe).is_told().concat();
    assert!(charge.starts_with("Move Evalon into contact with Mob."), "{charge}");

    let locked = Scenario::new().locked_with("Mob", Hordes).fugitive("Spears", Spears, 0.0, 0.0);
    let rally = Phone::beside(locked).tap(Event::PlayForMe).is_told().concat();
    assert_eq!(rally, "Move Spears round on the spot, to face any way.");
}

#[test]
fn the_pursuit_allows_for_escapes_only_if_there_can_have_been_any() {
    let advice = |scenario| Phone::beside(scenario).press("End orders").is_told().concat();
    let alone = || Scenario::new().pursuer("Mob", Hordes, 0.0, 0.0);
    assert!(!advice(alone()).contains("escaped"));
    let running = || alone().fugitive("Carts", Baggage, 0.0, 0.0);
    assert!(advice(running()).ends_with("Any who escaped count, at the bridge’s far end."));
    assert!(advice(running().who_escaped()).contains("Those who escaped count"));
}

/// Spears are rallied and Evalon moves. A waggon gets over, and the Spears drive the Mob back.
#[test]
fn even_a_turn_with_a_rally_a_crossing_and_a_fight_takes_fewer_taps() {
    let mut light = Phone::beside(chased());
    light.press("Rally Spears").press("Move Evalon").press("End orders");
    light.press("Over the bridge").say(&["Baggage 1"]);
    light.tile("Mob").flip("Who", "Spears").roll([2, 2]).say(&["Yes"]).press("End turn");

    let mut full = Phone::of(chased().at_a_real_table().play().0);
    full.press("Rally Spears").say(&["Yes"]).press("Move Evalon").press("End turn");
    full.say(&["Baggage 1"]).say(&["No"]).say(&["Spears"]).say(&["Mob"]);
    full.roll([2, 2]).say(&["Yes"]).tap(Event::Answer(Answer::RollForMe));
    assert_eq!(
        [&light, &full].map(|it| (it.game().score(), it.ui.game().board().turn())),
        [(2, 3); 2]
    );
    assert_eq!([light.taps, full.taps], [11, 13]);
}

/// A table on which a fugitive takes eight turns to get over. Evalon fights the pursuer that has
/// been there longest, and walks about when there is none. It runs for twenty turns at most.
struct Script {
    phone: Phone,
    /// The turn on which each element came on.
    arrived: Vec<u16>,
}

impl Script {
    fn on_the_table(&self, side: Side) -> Vec<Figure> {
        let figures = self.phone.ui.game().board().figures().iter().skip(1);
        figures
            .filter(|it| it.side == side && !it.removed && it.place != Place::Away)
            .cloned()
            .collect()
    }

    fn crossers(&self) -> Vec<String> {
        let turn = self.phone.ui.game().board().turn();
        let is_over = |it: &Figure| self.arrived[usize::from(it.id.0)] + 7 == turn;
        self.on_the_table(Side::Blue)
            .into_iter()
            .filter(is_over)
            .map(|it| it.name.to_string())
            .collect()
    }

    fn answer(&mut self, crossers: &[&str], foe: &[&str]) {
        while let Some(question) = question_in_hand(&self.phone.ui) {
            match &*question.title {
                _ if question.query().is_none() => self.phone.accept(),
                "Which fugitives have got over the bridge?" => self.phone.say(crossers),
                "Has a pursuer crossed the bridge?" => self.phone.say(&["No"]),
                "Which pursuer is in front of Evalon?" => self.phone.say(foe),
                title if title.contains("front to front") => {
                    let is_free = question.choices[0].label == "Evalon";
                    self.phone.say(if is_free { &["Evalon"] } else { &[] })
                }
                _ => self.phone.say(&["Yes"]),
            };
        }
    }

    fn play_a_turn(&mut self) {
        let game = self.phone.game();
        self.arrived.resize(game.0.board().figures().len(), game.0.board().turn());
        let (crossers, pursuers) = (self.crossers(), self.on_the_table(Side::Red));
        let crossers: Vec<&str> = crossers.iter().map(|name| &**name).collect();
        let foe = Vec::from_iter(pursuers.first().map(|it| &*it.name));
        if !game.has("Evalon", FIGHTING) {
            self.phone.press("Move Evalon");
        }
        self.phone.end_turn();
        if game.0.setup().is_light() {
            if !crossers.is_empty() {
                self.phone.press("Over the bridge").say(&crossers);
            }
            if let [foe] = foe[..] {
                self.phone.tile(foe);
            }
        }
        self.answer(&crossers, &foe);
        if self.phone.ui.scene().prompt.heading == "After the pursuit" {
            self.phone.press("End turn");
        }
    }
}

/// Gives the taps, and how the game stood when it ended.
fn whole_game(seed: u64, detail: Detail) -> (usize, (u16, i32, Vec<bool>)) {
    let setup = Setup { mode: Mode::Umpire, detail, has_own_dice: true, ..standard(seed) };
    let mut script = Script { phone: Phone::of(start(setup)), arrived: Vec::new() };
    script.phone.press("Begin");
    script.answer(&[], &[]);
    while script.phone.ui.game().verdict().is_none() && script.phone.ui.game().board().turn() < 20 {
        script.play_a_turn();
    }
    let game = script.phone.game();
    let fallen = game.0.board().figures().iter().map(|it| it.removed).collect();
    (script.phone.taps, (game.0.board().turn(), game.score(), fallen))
}

#[test]
fn a_whole_game_comes_out_as_with_the_full_umpire_in_fewer_taps() {
    let (mut light_taps, mut full_taps, mut turns) = (0, 0, 0);
    for seed in 1..=10 {
        let [light, full] = [Detail::Light, Detail::Full].map(|detail| whole_game(seed, detail));
        assert_eq!(light.1, full.1, "seed {seed}");
        (light_taps, full_taps, turns) =
            (light_taps + light.0, full_taps + full.0, turns + full.1.0);
    }
    println!("TAPS Rearguard: {} light, {} full", light_taps / 10, full_taps / 10);
    assert!(turns > 100 && 4 * light_taps < 3 * full_taps, "{light_taps} against {full_taps}");
}
