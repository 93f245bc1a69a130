//! The odds of an attack, counted from the throws themselves.

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::loss_points::record_after;
use crate::games::krip_to_pril::rules::reaction_points::{RECEIPT, receipt_chance};
use crate::games::krip_to_pril::rules::units::{levels_of, strength};

pub fn forecast(view: &View, throws: &[Chance], target: FigureId) -> Forecast {
    let mut outcomes = [
        (0.0, "destroyed", Severity::Decisive),
        (0.0, "level lost", Severity::Heavy),
        (0.0, "hurt", Severity::Light),
        (0.0, "no hits", Severity::Nothing),
    ];
    for (hits, probability) in (0..).zip(success_odds(throws)) {
        let loss = hits * i16::from(view.numbers.loss_points.hit);
        let (levels, _) = record_after(view, target, loss);
        let severity = match levels {
            0 => Severity::Decisive,
            _ if levels < levels_of(view, target) => Severity::Heavy,
            _ if hits > 0 => Severity::Light,
            _ => Severity::Nothing,
        };
        let sums = outcomes.iter_mut().filter(|outcome| outcome.2 == severity);
        sums.for_each(|outcome| outcome.0 += probability);
    }
    let headline = match throws {
        [first, rest @ ..] if rest.iter().all(|other| other == first) => {
            format!("{} × {first}", throws.len())
        }
        _ => counted(throws.len(), "throw", "throws"),
    };
    let outcomes = outcomes.map(|(probability, name, severity)| match severity {
        Severity::Nothing => Possibility::for_neither(Chance::of(probability), name),
        _ => Possibility::for_us(Chance::of(probability), name, severity),
    });
    Forecast { headline, chances: once_ordered(view, outcomes.into()), ..Forecast::default() }
}

/// The chances of some outcomes, allowing for a reaction order that may never arrive.
pub fn once_ordered(view: &View, outcomes: Vec<Possibility>) -> Vec<Possibility> {
    let arrives = match view.state.phase.is_reaction() {
        true => RECEIPT.odds(&receipt_chance(view)).probability(),
        false => 1.0,
    };
    let obeyed = outcomes.into_iter().map(|odds| odds.after(arrives));
    obeyed.chain([Possibility::for_neither(Chance::of(1.0 - arrives), "order lost")]).collect()
}

pub fn target_details(view: &View, target: FigureId) -> Vec<String> {
    let mut details = vec![format!("{} more loss points destroy it", strength(view, target))];
    let markers = view.count(target, CASUALTY_MARKERS).unsigned_abs();
    if markers > 0 {
        details.push(format!("It has {} to dice", counted(markers.into(), "marker", "markers")));
    }
    details
}

pub fn leaving_contact(view: &View, tank: FigureId) -> String {
    let opponents = view.names(&view.state.opponents_of(tank));
    format!("{} drives out of contact with {opponents}", view.name(tank))
}
