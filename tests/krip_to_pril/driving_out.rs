//! A tank may drive out of contact with infantry.

use sandtable::internal::board::Model;
use sandtable::internal::engine::Game;
use sandtable::internal::games::krip_to_pril::pieces::FIGHTING;
use sandtable::internal::geometry::Units;
use sandtable::internal::interaction::play::{Event, Interaction, Tastes};
use sandtable::internal::interaction::{Input, Touch};
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::Bot;
use sandtable::internal::storage::Speed;

use crate::playing::{At, HIGH, LOW, Playing};
use crate::scenario::*;

const AWAY: At = At::Spot(25.0, 30.0);

/// In bound 3 the British move in phase (b), and in bound 4 in (a) and (c).
fn caught(unit: Model, by: Model) -> Scenario {
    let scenario = Scenario::new().british("Stuart", unit, 25.0, 18.0);
    scenario.german("Anton", by, 25.0, 18.0 - DEPTH).charging("Stuart")
}

fn in_contact(game: &Playing) -> [bool; 2] {
    ["Stuart", "Anton"].map(|name| game.has(name, FIGHTING))
}

#[test]
fn a_tank_leaves_infantry_by_any_move_and_no_assault_is_fought() {
    for (bound, phase) in [(3, "vehicles"), (4, "general-move"), (4, "chosen-units")] {
        let game = caught(LIGHT_TANK, INFANTRY).on_bound(bound).in_phase(phase);
        let warning = "Stuart drives out of contact with Anton";
        assert_eq!(game.preview(&["Stuart"], "move", AWAY).details[0], warning);
        let mut game = game.give(&["Stuart"], "move", AWAY);
        while game.0.board().turn() == bound {
            game = if game.next_roll() == "nothing" { game.done() } else { game.roll(&[LOW]) };
        }
        game.assert_logged(warning);
        assert_eq!((game.place("Stuart"), game.record("Stuart")), ((25.0, 23.0), [5, 0, 0]));
    }
}

#[test]
fn a_reaction_order_frees_it_only_if_it_arrives() {
    let game = caught(LIGHT_TANK, INFANTRY).points(0, 9).in_phase("passive-reaction");
    let sent = game.give(&["Stuart"], "move", AWAY);
    assert_eq!(in_contact(&sent.clone().roll(&[HIGH])), [true; 2]);
    assert_eq!(in_contact(&sent.roll(&[LOW])), [false; 2]);
}

#[test]
fn infantry_cannot_leave_and_nothing_can_leave_a_tank() {
    for (unit, by) in [(INFANTRY, INFANTRY), (INFANTRY, LIGHT_TANK), (HEAVY_TANK, LIGHT_TANK)] {
        let game = caught(unit, by).on_bound(4).in_phase("general-move");
        assert_eq!(game.ruling(&["Stuart"], "move", AWAY), "Stuart is locked in close assault");
    }
}

#[test]
fn it_may_leave_one_enemy_to_charge_another() {
    let game = caught(LIGHT_TANK, INFANTRY).german("Berta", INFANTRY, 30.0, 19.0);
    let game = game.in_phase("vehicles");
    let refusal = game.ruling(&["Stuart"], "assault", At::Unit("Anton"));
    assert_eq!(refusal, "Stuart is in contact with Anton already");
    let game = game.give(&["Stuart"], "assault", At::Unit("Berta"));
    assert_eq!((in_contact(&game), game.has("Berta", FIGHTING)), ([true, false], true));
}

#[test]
fn it_leaves_at_a_real_table_too() {
    let game = caught(LIGHT_TANK, INFANTRY).at_a_real_table().in_phase("vehicles");
    let game = game.give(&["Stuart"], "move", At::Nothing);
    game.assert_logged("Stuart drives out of contact with Anton");
}

#[test]
fn dragging_the_force_leaves_it_in_contact_and_dragging_the_tank_drives_it_out() {
    let game = caught(LIGHT_TANK, INFANTRY).british("Honey", LIGHT_TANK, 35.0, 18.0);
    let tastes = Tastes { units: Units::Inches, speed: Speed::Instant, wants_tips: false };
    let after_dragging = |x| {
        let mut ui = Interaction::new(game.clone().in_phase("vehicles").0, tastes);
        let [from, to] = [18.0, 22.0].map(|y| Touch::exact(point(x, y)));
        for input in [Input::Lift(from), Input::Drag(to), Input::Drop] {
            ui.handle(Event::Pointer(input));
        }
        let game = Playing(Game::clone(ui.game()));
        (game.place("Stuart").1, game.place("Honey").1, in_contact(&game))
    };
    assert_eq!(after_dragging(35.0), (18.0, 22.0, [true; 2]));
    assert_eq!(after_dragging(25.0), (22.0, 18.0, [false; 2]));
}

#[test]
fn the_bot_drives_a_worn_tank_away_from_a_charge_but_never_from_its_own() {
    let moves_it = |scenario: Scenario| {
        let game = scenario.on_bound(4).in_phase("chosen-units");
        let order = game.0.suggest(Bot::Default).unwrap();
        order.actors == [game.id("Stuart")]
    };
    let stuart = |it: Scenario| it.british("Stuart", LIGHT_TANK, 25.0, 18.0).worn_to(2, 0);
    let anton = |it: Scenario| it.german("Anton", INFANTRY, 25.0, 18.0 - DEPTH);
    assert!(moves_it(anton(stuart(Scenario::new())).charging("Stuart")));
    assert!(!moves_it(stuart(anton(Scenario::new())).charging("Anton")));
}

#[test]
fn a_charge_settled_by_hand_asks_for_its_own_result_and_no_other() {
    let game = caught(INFANTRY, INFANTRY).german("Berta", INFANTRY, 40.0, 14.0);
    let mut game = game.british("Honey", INFANTRY, 40.0, 18.0).in_phase("general-move");
    game.0.use_own_dice(false).unwrap();
    game.0.settle(game.order(&["Berta"], "assault", At::Unit("Honey"))).unwrap();
    while game.0.question().is_none() {
        assert_eq!(game.0.board().turn(), 3, "nothing was asked");
        game = if game.awaiting().1 == 'e' { by_the_bot(game) } else { game.done() };
    }
    assert_eq!(game.0.question().unwrap().rulings, ["Berta wins", "a tie", "Honey wins"]);
    game.0.answer(Answer::Ruled(1)).unwrap();
    game.assert_logged("Berta is held by Honey");
    game.assert_logged("Stuart resists Anton");
    assert_eq!(game.next_roll(), "nothing");
}

fn by_the_bot(mut game: Playing) -> Playing {
    game.0.play_bot(Bot::Default).unwrap();
    game
}
