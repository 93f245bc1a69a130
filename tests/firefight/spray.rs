//! The firer's division of a spray.

use sandtable::internal::rulebook::Bot;
use sandtable::internal::storage::write_save;

use crate::field::{Field, at, east, home, south_of};
use crate::playing::Playing;

/// An MG42 at 20 inches has 7 dice, and so 3 to spray. Hans has a man on each side of him.
pub fn bunch(otto: &'static str) -> Field {
    let field = Field::new().ally("Joe", "mg42", home()).loader("Loader", at(10.0, 18.0));
    let field = field.german("Hans", "rifle", east(20.0));
    field.german("Karl", "rifle", south_of(east(20.0), 0.5)).german("Otto", otto, at(31.1, 18.5))
}

/// Each throw that is asked for, when every one misses.
fn throws(game: &mut Playing) -> Vec<String> {
    let next = || {
        let throw = format!("{}: {}", game.0.question()?.detail, game.dice());
        game.score(0);
        Some(throw)
    };
    std::iter::from_fn(next).collect()
}

fn dividing() -> Playing {
    let mut game = bunch("rifle").play();
    game.order("Joe", "spray", "Hans");
    game
}

#[test]
fn the_firer_places_each_die_before_any_is_thrown_and_the_target_keeps_his_own() {
    let mut game = dividing();
    for _ in 0..3 {
        assert_eq!(game.order("", "place-die", "Otto").0.question(), None);
    }
    game.refuses("", "place-die", "Karl", "Every die");
    let mut game = Playing::open(&write_save(&game.0).parse().unwrap());
    assert!(game.preview("", "open-fire", ()).details.contains(&"Sprays 3 dice at Otto".into()));
    game.order("", "open-fire", ());
    assert_eq!(throws(&mut game), ["Joe sprays Otto: 3", "Joe fires at Hans: 7"]);
    assert_eq!(game.points(), [10, 0]);
}

#[test]
fn dice_that_he_does_not_place_are_shared_evenly() {
    let mut game = dividing();
    game.order("", "place-die", "Otto").order("", "place-die", "Otto").order("", "open-fire", ());
    assert_eq!(throws(&mut game)[..2], ["Joe sprays Karl: 1", "Joe sprays Otto: 2"]);
    let plain = throws(bunch("rifle").play().order("Joe", "fire", "Hans"));
    assert_eq!(plain[..2], ["Joe sprays Karl: 2", "Joe sprays Otto: 1"]);
}

#[test]
fn only_the_others_in_the_bunch_can_take_a_die_and_the_fire_can_be_called_off_free() {
    let mut game = dividing();
    game.refuses("", "place-die", "Hans", "cannot reach");
    game.refuses("", "place-die", "Reserve", "cannot reach");
    game.refuses("Joe", "aim", (), "cannot be done now");
    assert_eq!(game.order("", "hold-fire", ()).points(), [12, 0]);
    assert!(game.can("Joe", "aim", ()));
}

#[test]
fn there_is_nothing_to_divide_without_automatic_fire_and_two_men_to_choose_from() {
    let rifleman = bunch("rifle").ally("Bill", "garand", at(22.0, 20.0));
    rifleman.play().refuses("Bill", "spray", "Hans", "no spray to divide");
    let pair = Field::new().ally("Joe", "lmg", home()).german("Hans", "rifle", east(9.0));
    let pair = pair.german("Karl", "rifle", south_of(east(9.0), 0.5));
    pair.play().refuses("Joe", "spray", "Hans", "no spray to divide");
}

#[test]
fn a_real_table_is_asked_once_however_many_dice_are_placed() {
    let mut game = bunch("rifle").at_a_real_table().play();
    game.order("Joe", "spray", "Hans").say("Loader within", &["Yes"]);
    game.say("How far", &["To 24"]).say("What cover", &["None"]);
    game.say("bunched", &["Karl", "Otto"]);
    for _ in ["Karl", "Otto"] {
        game.say("How far", &["To 24"]).say("What cover", &["None"]);
    }
    game.order("", "place-die", "Otto").order("", "place-die", "Otto").order("", "open-fire", ());
    assert_eq!(throws(&mut game)[1], "Joe sprays Otto: 2");
}

#[test]
fn the_bot_puts_the_spray_on_the_man_who_matters() {
    let mut game = bunch("nco-smg").play();
    game.order("Joe", "spray", "Hans");
    while game.0.question().is_none() {
        game.0.play_bot(Bot::Default).unwrap();
    }
    assert_eq!(throws(&mut game)[0], "Joe sprays Otto: 3");
}
