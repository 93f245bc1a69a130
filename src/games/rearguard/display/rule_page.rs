//! What `rules.md` cannot read straight from the numbers.

use crate::games::rearguard::numbers::{Arrival, Numbers, Paces, Profile};
use crate::games::rearguard::pieces::Troop;
use crate::games::rearguard::troops;
use crate::rulebook::prelude::*;

pub fn fill(numbers: &Numbers, places: &mut Places) {
    places.rows("arrivals", (2..=13).chain([1]).map(|spots| arrivals(spots, numbers)));
    places.rows("strengths", Troop::ALL.map(|troop| strength(troop, numbers.of(troop))));
    places.rows("speeds", Troop::ALL.map(|troop| speed(troop, numbers.paces(troop))));
    places.text("two_ranks", those_that(troops::fights_in_two_ranks));
    places.text("at_home_in_bad_going", those_that(troops::is_at_home_in_bad_going));
    places.text("following_up", those_that(troops::follows_up));
    places.text("entry_dice", Numbers::ENTRY_DICE);
    places.text("baggage_ap", numbers.of(Troop::Baggage).ap);
    places.text("hero_ap", numbers.of(Troop::Hero).ap);
    places.text("best_score", numbers.best_score());
    places.text("winning_score", numbers.winning_score());
    places.text("nightfall", Numbers::NIGHTFALL);
}

fn arrivals(spots: usize, numbers: &Numbers) -> Vec<String> {
    let brings = |Arrival { count, troop }| format!("{count} × {}", troops::name(troop));
    let rank = match spots {
        1 => "Ace".into(),
        11.. => ["Jack", "Queen", "King"][spots - 11].into(),
        _ => spots.to_string(),
    };
    vec![rank, brings(numbers.hearts[spots - 1]), brings(numbers.spades[spots - 1])]
}

fn strength(troop: Troop, profile: &Profile) -> Vec<String> {
    let (name, class) = (troops::name(troop).into(), troops::class(troop).name().into());
    let [foot, others] = [profile.against_foot, profile.against_others].map(|it| it.to_string());
    vec![name, class, profile.ap.to_string(), foot, others]
}

fn speed(troop: Troop, paces: [Paces; 3]) -> Vec<String> {
    let [good, bad, road] =
        paces.map(|Paces(paces)| if paces == 0 { "None".into() } else { paces.to_string() });
    vec![troops::name(troop).into(), good, bad, road, format!("{} mm", troops::depth(troop))]
}

fn those_that(holds: fn(Troop) -> bool) -> String {
    let troops = Troop::ALL.into_iter().filter(|&troop| holds(troop));
    listed(&troops.map(|troop| troops::name(troop).into()).collect::<Vec<_>>(), "and")
}
