//! What the Germans do while their player is away, and what the Allies' player may know of it.

use sandtable::internal::board::Side;
use sandtable::internal::engine::{Game, Undone};
use sandtable::internal::games::firefight::pieces::ROUTING;
use sandtable::internal::rulebook::{Change, ReplyId, Ruling};
use sandtable::internal::storage::{move_link, write_save};

use crate::devices::{BASE, Device};
use crate::field::{Field, east, home};
use crate::playing::Playing;

const ALLIES: Side = Side::Blue;
const GERMANS: Side = Side::Red;

fn joe_and_hans(gap: f64) -> Field {
    Field::new().ally("Joe", "nco-garand", home()).german("Hans", "rifle", east(gap))
}

/// The Allies' copy, once the Germans' player has sent these replies.
fn against(replies: &[&'static str], field: Field) -> Playing {
    let allies = Device::holding(field.option("side", "allies-by-link").play().0);
    if !replies.is_empty() {
        let germans = Device::default();
        germans.open(&move_link(&allies.game(), BASE));
        for &reply in replies {
            germans.change(|game| game.leave_reply(&ReplyId::new(reply), true)).unwrap();
        }
        allies.open(&move_link(&germans.game(), BASE));
    }
    Playing(allies.game())
}

fn hans_has_fired(playing: &Playing) -> bool {
    playing.has_logged("Hans opens fire")
}

#[test]
fn with_no_reply_left_a_real_choice_goes_to_the_player() {
    let mut playing = against(&[], joe_and_hans(10.0).points(6, 5));
    playing.order("Joe", "move", (10.0, 25.0));
    assert!(playing.0.has_a_move_to_send() && !hans_has_fired(&playing));
}

#[test]
fn a_side_that_can_do_nothing_gives_up_its_points_unasked() {
    let mut playing = against(&[], joe_and_hans(10.0).who_is(ROUTING).points(6, 5));
    let change = Change::Set(ROUTING);
    playing.0.overrule(Ruling { figure: playing.id("Reserve"), change }).unwrap();
    playing.order("Joe", "aim", ());
    assert_eq!((playing.to_act(), playing.points()), (ALLIES, [5, 0]));
}

#[test]
fn a_charge_that_nobody_can_fire_at_needs_no_link() {
    let mut pinned = against(&[], joe_and_hans(3.0).suppressed(1).points(6, 5));
    pinned.order("Joe", "assault", "Hans");
    assert!(pinned.has_logged("stand and fight"));

    let mut ready = against(&[], joe_and_hans(3.0).points(6, 5));
    ready.order("Joe", "assault", "Hans");
    assert!(ready.0.has_a_move_to_send() && !ready.has_logged("stand and fight"));

    let mut told = against(&["charge"], joe_and_hans(3.0).points(6, 5));
    told.order("Joe", "assault", "Hans");
    assert!(hans_has_fired(&told) && told.has_logged("Fire at a charge"));
}

#[test]
fn a_man_who_crosses_the_open_is_fired_on_with_the_apps_dice() {
    let mut playing = against(&["crossing"], joe_and_hans(10.0).points(7, 6));
    assert!(playing.0.setup().has_own_dice);
    playing.order("Joe", "move", (10.0, 25.0));
    assert!(hans_has_fired(&playing) && playing.has_logged("Fire if he crosses"));
    assert!(playing.0.question().is_none() && playing.points()[1] <= 4);

    let mut still = against(&["crossing"], joe_and_hans(10.0).points(6, 5));
    still.order("Joe", "aim", ());
    assert!(still.0.has_a_move_to_send() && !hans_has_fired(&still));
}

#[test]
fn a_man_who_is_hit_fires_back_by_a_reply_and_otherwise_waits_for_his_player() {
    let killed = |replies| {
        let mut playing = against(replies, joe_and_hans(10.0).points(6, 5));
        playing.order("Joe", "fire", "Hans").scores(&[1, 0, 1]);
        playing
    };
    assert!(killed(&["fire-back"]).has_logged("Hans fires back at Joe"));
    assert!(killed(&[]).0.has_a_move_to_send() && !killed(&[]).has_logged("fires back"));
    assert!(killed(&["hold"]).pass().can("Hans", "fire", "Joe"), "holding keeps his chance");
}

#[test]
fn held_points_are_kept_and_every_move_made_meanwhile_can_be_fired_on() {
    let mut playing = against(&["hold"], joe_and_hans(20.0).points(4, 3));
    playing.order("Joe", "move", (10.0, 25.0));
    assert_eq!((playing.to_act(), playing.points()), (ALLIES, [1, 3]));
    assert!(playing.has_logged("The Germans hold their points"));
    playing.pass();
    assert_eq!((playing.to_act(), playing.points()), (GERMANS, [0, 3]));
    let save: serde_json::Value = serde_json::from_str(&write_save(&playing.0)).unwrap();
    assert_eq!(save["now"]["state"]["trails"][0][0], 0);
}

#[test]
fn a_wary_player_is_asked_once_his_men_are_fired_on() {
    let mut playing = against(&["hold-until-fired-on"], joe_and_hans(10.0).points(6, 5));
    playing.order("Joe", "aim", ());
    assert_eq!(playing.to_act(), ALLIES);
    playing.order("Joe", "fire", "Hans").score(0);
    assert_eq!((playing.to_act(), playing.points()), (GERMANS, [3, 5]));
}

#[test]
fn a_last_point_is_given_up_unless_a_leader_could_use_it() {
    let mut playing = against(&["last-points"], joe_and_hans(10.0).points(2, 1));
    playing.order("Joe", "aim", ());
    assert_eq!((playing.to_act(), playing.points()), (ALLIES, [1, 0]));

    let led = joe_and_hans(10.0).suppressed(1).german("Kurt", "nco-smg", east(12.0));
    let mut playing = against(&["last-points"], led.points(2, 1));
    playing.order("Joe", "aim", ());
    assert_eq!((playing.to_act(), playing.points()), (GERMANS, [1, 1]));
}

#[test]
fn nothing_shows_a_reply_until_it_is_given_and_undoing_it_is_a_rewind() {
    let shown = |replies| {
        let playing = against(replies, joe_and_hans(10.0).points(6, 5));
        let game: &Game = &playing.0;
        let left: Vec<_> = game.standing_replies().iter().map(|r| game.has_left(&r.id)).collect();
        let log: Vec<_> = game.log().cloned().collect();
        (game.scene(), game.offers(&[]), playing.preview("Joe", "move", (10.0, 25.0)), left, log)
    };
    assert_eq!(shown(&["crossing", "hold"]), shown(&[]));

    let mut playing = against(&["hold"], joe_and_hans(10.0).points(6, 5));
    playing.order("Joe", "aim", ());
    assert_eq!(playing.0.undo(), Ok(Undone::AsARewind));
}

#[test]
fn only_a_game_by_link_on_screen_has_replies() {
    let real = joe_and_hans(10.0).option("side", "allies-by-link").at_a_real_table();
    for field in [joe_and_hans(10.0), real] {
        assert!(field.play().0.leave_reply(&ReplyId::new("hold"), true).is_err());
    }
}
