use sandtable::internal::board::Side;
use sandtable::internal::games::kokoda::pieces::RATING;
use sandtable::internal::rulebook::{Change, Correction, Ruling};

use crate::scenario::{Scenario, start};

#[test]
fn a_rating_can_be_corrected_at_a_briefing() {
    let mut game = start(1, &[]);
    let figure = game.id("Kelly");
    game.0.correct(Correction { figure, counter: RATING, value: 0 }).unwrap();
    assert_eq!(game.rating("Kelly"), 0);
    let refusal = game.0.overrule(Ruling { figure, change: Change::KnockOut }).unwrap_err();
    assert!(refusal.to_string().contains("in camp"));
}

#[test]
fn after_a_battle_a_ruling_changes_who_is_carried_in_but_not_who_won() {
    let camp = Scenario::camp(13, "outpost").digger("Tom", (3, 3)).digger("Bill", (4, 4));
    let mut game = camp.fallen("Tom").won_by("red").play();
    for (name, change) in [("Tom", Change::BringBack), ("Bill", Change::KnockOut)] {
        game.0.overrule(Ruling { figure: game.id(name), change }).unwrap();
    }
    let game = game.give("return").roll(&[4, 4]);
    game.assert_logged("Bill dies of his wounds");
    assert_eq!(game.times_logged("Tom is carried in"), 0);
    assert_eq!(game.times_logged("The front moves"), 1);
    assert_eq!(game.0.losses(Side::Blue), 1);
}
