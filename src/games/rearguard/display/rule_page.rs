//! What `rules.md` and `reference.md` cannot read straight from the numbers.

use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::close_combat::FOLLOWING_UP;
use crate::games::rearguard::rules::combat_factors::{AT_HOME_IN_BAD_GOING, IN_TWO_RANKS};

pub fn fill(numbers: &Numbers, places: &mut Places) {
    places.rows("arrivals", (2..=13).chain([1]).map(|spots| arrivals(spots, &numbers.new_units)));
    places.rows("strengths", Troop::ALL.iter().map(|&troop| strength(troop, numbers.of(troop))));
    places.rows("speeds", Troop::ALL.iter().map(|&troop| speed(troop, numbers)));
    let units = places.units();
    places.rows("moves", Troop::ALL.iter().map(|&troop| measured_speed(troop, numbers, units)));
    places.text("unit", units.symbol());
    places.text("inch", units.number(Length::inches(1)));
    places.length("command_radius", numbers.pips.command.length());
    places.length("shooting_range", numbers.shooting.range.length());
    places.length("flight", numbers.when_beaten.flight.length());
    places.text("two_ranks", names_of(IN_TWO_RANKS));
    places.text("at_home_in_bad_going", names_of(AT_HOME_IN_BAD_GOING));
    places.text("following_up", names_of(FOLLOWING_UP));
    places.text("entry_dice", numbers.new_units.entry_dice);
    places.text("combat_die", numbers.close_combat.die);
    places.text("front", FRONT as u32);
    places.text("half_front", FRONT as u32 / 2);
    places.text("baggage_ap", numbers.of(Troop::Baggage).ap);
    places.text("hero_ap", numbers.of(Troop::Hero).ap);
    places.text("best_score", numbers.best_score());
    places.text("winning_score", numbers.winning_score());
}

fn arrivals(spots: usize, cards: &NewUnits) -> Vec<String> {
    let brings = |Arrival { count, troop }: Arrival| format!("{count} × {}", troop.name());
    let rank = match spots {
        1 => "Ace".into(),
        11.. => ["Jack", "Queen", "King"][spots - 11].into(),
        _ => spots.to_string(),
    };
    vec![rank, brings(cards.hearts[spots - 1]), brings(cards.spades[spots - 1])]
}

fn strength(troop: Troop, profile: &Profile) -> Vec<String> {
    let (name, class) = (troop.name().into(), troop.class().name().into());
    let [foot, others] = [profile.against_foot, profile.against_others].map(|it| it.to_string());
    vec![name, class, profile.ap.to_string(), foot, others]
}

fn speed(troop: Troop, numbers: &Numbers) -> Vec<String> {
    let cell = |Paces(paces)| if paces == 0 { "None".into() } else { paces.to_string() };
    let [good, bad, road] = numbers.paces(troop).map(cell);
    vec![troop.name().into(), good, bad, road, format!("{} mm", numbers.of(troop).depth)]
}

/// As a tape reads it.
fn measured_speed(troop: Troop, numbers: &Numbers, units: Units) -> Vec<String> {
    let cell =
        |paces: Paces| if paces.0 == 0 { "–".into() } else { units.number(paces.length()) };
    let [good, bad, road] = numbers.paces(troop).map(cell);
    vec![troop.name().into(), good, bad, road, numbers.of(troop).depth.to_string()]
}

fn names_of(troops: &[Troop]) -> String {
    listed(&troops.iter().map(|troop| troop.name().into()).collect::<Vec<_>>(), "and")
}
