//! What the player is shown and offered: briefings, warnings, odds and records.

use sandtable::internal::games::kokoda::pieces::{DIED_IN_WEEK, WEEKS_OUT};

use crate::playing::Playing;
use crate::scenario::{Scenario, start};

#[test]
fn a_standing_order_that_leaves_nobody_to_decide_must_be_confirmed() {
    let game = Scenario::duel((0, 2), (9, 2)).play();
    let asks = |game: &Playing, order| game.preview(order).confirmation.is_some();
    assert!(asks(&game, "Kelly+Doyle hold") && asks(&game, "Kelly+Doyle advance"));
    assert!(!asks(&game, "Kelly hold") && !asks(&game, "Kelly+Doyle cancel-orders"));
    assert!(asks(&game.give("Doyle hold"), "Kelly hold"));
}

#[test]
fn rest_is_offered_only_while_it_would_help() {
    let offered = |rating, weeks_out| {
        let camp = Scenario::camp(5, "outpost").rated("A0", rating);
        let game = camp.count("A0", WEEKS_OUT.counter, weeks_out).play();
        game.0.offers(&[game.id("A0")]).into_iter().map(|offer| offer.name).collect::<Vec<_>>()
    };
    assert_eq!(offered(4, 2), ["Rest"]);
    for (rating, weeks_out) in [(4, 3), (19, 3), (20, 0)] {
        assert_eq!(offered(rating, weeks_out), ["Keep back"]);
    }
}

#[test]
fn the_dead_are_named_in_every_later_briefing() {
    let camp = Scenario::camp(6, "outpost").fallen("A0").count("A0", DIED_IN_WEEK.counter, 2);
    assert!(camp.play().briefing().ends_with("Dead: A0 (week 2)."));
}

#[test]
fn for_two_players_each_briefing_says_whose_it_is_and_the_draw_leads_with_its_result() {
    let first = start(1, &[("side", "both")]);
    assert!(first.briefing().starts_with("Week 1: the Australians at"));
    let second = first.give("draw-squad");
    assert!(second.briefing().starts_with("Week 1: the Japanese at"));
    assert!(second.give("draw-squad").briefing().starts_with("The Japanese go out with"));
}

#[test]
fn a_miss_is_a_success_only_if_it_would_fell_him() {
    let forecast = |rating, order| {
        let game = Scenario::duel((0, 2), (1, 2)).rated("Sato", rating).play();
        game.preview(order).forecast.unwrap()
    };
    // Three cards hold a picture 47 times in 85.
    assert_eq!([20, 1].map(|it| forecast(it, "Kelly fire Sato").success().percent()), [55, 100]);
    let fight = forecast(4, "Kelly hand-to-hand Sato");
    assert_eq!([fight.success(), fight.risk()].map(|it| it.percent()), [50, 50]);
    assert!(fight.worth() > 0 && forecast(20, "Kelly hand-to-hand Sato").worth() == 0);
}

#[test]
fn an_enemys_record_gives_his_weapon_and_his_rating() {
    let game = Scenario::duel((0, 2), (9, 2)).arm("Sato", "mortar").rated("Sato", 7).play();
    let lines = [
        "Weapon: Mortar: turns 5 cards, and a J, Q or K hits",
        "Range: 5 hexes or more",
        "Move: 3 hexes, or 2 with care, or 4 fast",
        "Grenades: 1, thrown up to 3 hexes",
        "Effectiveness: 7 of 20",
    ];
    assert_eq!(game.profile("Sato")[..5], lines);
}
