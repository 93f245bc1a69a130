//! What a game tells the player: short enough for a phone, and true.

use sandtable::internal::board::{Fact, FigureId, Place};
use sandtable::internal::engine::Game;
use sandtable::internal::geometry::{Length, Point};
use sandtable::internal::rulebook::{Offer, OfferKind, Order, Target};

use crate::games::{cases, every_option, previews, titles};
use crate::night_patrol;

/// The characters that a phone has room for in a prompt or a tip, and in two lines of odds.
const ROOM: usize = 110;
const ROOM_FOR_ODDS: usize = 90;

/// The table may be shown turned any way, and while bots play it has no buttons.
fn assert_suits_any_screen(words: &str) {
    let words = words.to_lowercase();
    for side in ["top", "bottom", "left", "right"] {
        for part in ["edge", "corner"] {
            assert!(!words.contains(&format!("{side} {part}")), "{words}");
        }
    }
    assert!(!words.split(' ').any(|word| word == "press"), "{words}");
}

#[test]
fn every_prompt_and_tip_fits_a_phone_and_no_words_depend_on_how_the_table_is_turned() {
    for tip in
        titles().flat_map(|it| it.tips.iter().chain(it.other_tips.map_or(&[][..], |it| it.tips)))
    {
        assert!(tip.chars().count() <= ROOM, "{tip}");
        assert_suits_any_screen(tip);
    }
    let look = |game: &Game| {
        let prompt = game.scene().prompt;
        let words = format!("{} {}", prompt.heading, prompt.text);
        assert!(words.chars().count() <= ROOM + 1, "{words}");
        assert_suits_any_screen(&words);
    };
    for case in every_option() {
        // The aim of each scenario is given to each side as it first acts.
        let mut game = case.for_two().start();
        while game.board().turn() < 2
            && let Some(order) = case.order(&game)
        {
            look(&game);
            game.play(order).unwrap();
        }
    }
    for case in cases(30) {
        let game = case.for_two().play(|_, _, after| look(after));
        for entry in game.facts().filter_map(Fact::entry) {
            assert_suits_any_screen(&format!("{} {}", entry.title, entry.result));
        }
    }
}

#[test]
fn the_outcomes_of_a_forecast_exclude_each_other_and_fit_a_phone() {
    for title in titles() {
        let mut met = 0;
        for case in cases(10).filter(|case| case.setup.title == title) {
            case.sample(|before, order, _| {
                let previews = previews(before).into_iter().chain([before.preview(order)]);
                for forecast in previews.filter_map(|preview| preview.ok()?.forecast) {
                    let possible = || forecast.chances.iter().filter(|it| !it.chance.is_nil());
                    let total: f64 = possible().map(|odds| odds.chance.probability()).sum();
                    assert!(total < 1.0 + 1e-6, "{case}: {forecast:?}");
                    let line: String =
                        possible().map(|odds| format!("{} {}  ", odds.chance, odds.name)).collect();
                    assert!(line.chars().count() <= ROOM_FOR_ODDS, "{case}: {line}");
                    met += 1;
                }
            });
        }
        assert!(met > 0 || title == &night_patrol::TITLE, "{}", title.id);
    }
}

#[test]
fn every_figure_that_the_player_knows_has_a_profile_from_first_to_last() {
    for case in cases(4).filter(|case| case.setup.title != &night_patrol::TITLE) {
        for game in [case.start(), case.play(|_, _, _| ())] {
            let seen = game.seen_by(game.player());
            assert!(seen.figures().count() > 0, "{case}");
            for figure in game.board().figures() {
                let is_known = seen.figure(figure.id).is_some();
                assert_eq!(!game.profile(figure.id).is_empty(), is_known, "{case}: {figure:?}");
            }
            assert!(game.profile(FigureId(999)).is_empty());
        }
    }
}

/// An offer's listed orders, and those at some spots round a figure.
fn orders_near(game: &Game, offer: &Offer, figure: FigureId) -> Vec<Order> {
    let mut orders = offer.orders();
    if let Place::At(at) = game.board()[figure].place {
        let steps = [(25, 0), (-25, 0), (0, 25), (0, -25)];
        let spots = steps.map(|(x, y)| Point::new(at.x + Length::mm(x), at.y + Length::mm(y)));
        let spots = spots.into_iter().map(Target::Ground).filter(|&spot| offer.takes(spot));
        orders.extend(spots.map(|spot| offer.at(spot)));
    }
    orders
}

#[test]
fn the_roster_flags_every_figure_that_can_move_or_attack_and_none_once_the_game_is_over() {
    let (mut flagged, mut idle) = (0, 0);
    for case in cases(10) {
        let end = case.sample(|game, _, _| {
            for line in game.scene().roster {
                let (man, offers) = (line.figure, game.offers(&[line.figure]));
                let can = |kind| {
                    let his = offers.iter().filter(|it| it.kind == kind && it.actors == [man]);
                    let mut orders = his.flat_map(|offer| orders_near(game, offer, man));
                    orders.any(|order| game.check(&order).is_ok())
                };
                let at = format!("{case}, after {} orders: {line:?}", game.orders_given());
                assert!(line.can_move || !can(OfferKind::Move), "{at}");
                assert!(line.is_ready || !can(OfferKind::Attack), "{at}");
                *if line.is_ready || line.can_move { &mut flagged } else { &mut idle } += 1;
            }
        });
        if case.setup.title != &night_patrol::TITLE {
            assert!(end.scene().roster.iter().all(|it| !it.is_ready && !it.can_move), "{case}");
        }
    }
    assert!(flagged > 0 && idle > 0);
}
