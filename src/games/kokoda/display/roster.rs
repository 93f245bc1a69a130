//! The player's men: how each stands, and what he has been through.

use crate::engine::campaign::{Joined, fielded};
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::{is_spent, is_tired, rating_of};
use crate::games::kokoda::rules::command_and_control::may_move;
use crate::games::kokoda::rules::deck::cards_to_come;
use crate::games::kokoda::rules::rest::is_rested_out;
use crate::games::kokoda::rules::squad_selection::{came_as_a_top_up, drawn_men};
use crate::games::kokoda::rules::standing_orders::orders_of;
use crate::games::kokoda::rules::who_is_where::is_attacker;

pub fn roster(view: &View) -> Vec<RosterLine> {
    let side = view.side();
    let (mut men, line): (_, fn(&View, FigureId) -> RosterLine) = match &view.state.phase {
        Phase::Enlisting(_) | Phase::Resting(_) | Phase::Over(Ending::Foregone) => {
            (ROSTER.on_strength(view, side), in_camp)
        }
        Phase::Drawn(_, draws) => (drawn_men(view, &draws[side]), in_camp),
        _ => (fielded(view, side), in_the_field),
    };
    if matches!(view.state.phase, Phase::Resting(_)) {
        men.arrange_by_key(|&man| rating_of(view, man) == 0);
    }
    let with_his_record = |man| RosterLine {
        meter: Some((rating_of(view, man), view.get(man, FIRST_RATING).max(1))),
        chart: rating_chart(view, man),
        history: service_in_words(view, man),
        ..line(view, man)
    };
    men.into_iter().map(with_his_record).collect()
}

/// Nothing, until it has two points.
fn rating_chart(view: &View, man: FigureId) -> Vec<i16> {
    let mut ratings = view.state.terms.chart().read(view, man, view.state.week);
    if matches!(view.state.phase, Phase::Over(ending) if ending != Ending::Foregone) {
        ratings.push(rating_of(view, man));
    }
    if ratings.len() > 1 { ratings } else { Vec::new() }
}

fn in_camp(view: &View, man: FigureId) -> RosterLine {
    let (rating, best) = (rating_of(view, man), view.get(man, FIRST_RATING));
    let worn = |status| if rating < best { status } else { "Frail" };
    let is_a_top_up = match &view.state.phase {
        Phase::Drawn(_, draws) => came_as_a_top_up(&draws[view[man].side], man),
        _ => false,
    };
    let (status, tone) = match rating {
        _ if view.has(man, ILL) => ("Sick", Tone::Plain),
        _ if view.has(man, RESTING) => ("Resting", Tone::Plain),
        0 => ("Too hurt to go", Tone::Danger),
        _ if is_a_top_up => {
            ("Top-up", if is_tired(view, man) { Tone::Warning } else { Tone::Good })
        }
        _ if is_spent(view, man) => (worn("Spent"), Tone::Danger),
        _ if is_tired(view, man) => (worn("Tired"), Tone::Warning),
        _ => ("Fit", Tone::Good),
    };
    let meaning = (is_rested_out(view, man) && rating < best)
        .then_some("More rest will not help until he has been out again");
    RosterLine { meaning, ..RosterLine::new(man, format!("{status}: {rating} of {best}"), tone) }
}

fn in_the_field(view: &View, man: FigureId) -> RosterLine {
    let states = [
        (CARRYING, "He can neither run nor attack"),
        (GUN_OUT, "Its turret is hit, and it cannot fire"),
        (IMMOBILISED, "Its tracks are hit, and it cannot move"),
        (EXPOSED, "Small arms can reach its crew"),
        (CAUTIOUS, "He counts as in cover until his next card"),
    ];
    let state = states.into_iter().find(|(marker, _)| view.has(man, *marker));
    let card = view.state.card().filter(|card| card.man == man);
    let is_to_be_placed = view.state.placing() == Some(view[man].side) && !view[man].removed;
    let wear = if is_spent(view, man) { Tone::Warning } else { Tone::Plain };
    let (status, tone) = match orders_of(view, man) {
        _ if view.get(man, DIED_IN_WEEK).is_some() => ("Died".into(), Tone::Danger),
        _ if ROSTER.is_struck_off(view, man) => ("Captured".into(), Tone::Danger),
        _ if view[man].removed => ("Down".into(), Tone::Danger),
        _ if view.state.battle().is_none() => ("Standing".into(), wear),
        _ if is_to_be_placed => ("In position".into(), wear),
        _ if card.is_some() => ("His card".into(), Tone::Good),
        _ if view.has(man, CARRYING) => ("Has a prisoner".into(), wear),
        Some(StandingOrder::Advance) if is_attacker(view, man) => ("Advancing".into(), wear),
        Some(StandingOrder::Advance) => ("Defending".into(), wear),
        Some(StandingOrder::Hold) => ("Holding".into(), wear),
        None => (counted(cards_to_come(view, man).len(), "card left", "cards left"), wear),
    };
    RosterLine {
        meaning: state.map(|(_, meaning)| meaning).filter(|_| card.is_none()),
        is_ready: card.is_some(),
        can_move: is_to_be_placed && !view.is_real_table()
            || card.is_some_and(|card| may_move(view, card)),
        ..RosterLine::new(man, status, tone)
    }
}

/// "3 battles, 2 enemies put down, carried in once".
pub fn service_in_words(view: &View, man: FigureId) -> String {
    let count = |record| usize::try_from(view.get(man, record)).unwrap_or_default();
    let mut parts = vec![match count(BATTLES) {
        0 => "untried".into(),
        battles => counted(battles, "battle", "battles"),
    }];
    if let Joined(week @ 2..) = view.get(man, JOINED) {
        parts.insert(0, format!("joined in week {week}"));
    }
    if count(FELLED) > 0 {
        parts.push(counted(count(FELLED), "enemy put down", "enemies put down"));
    }
    match count(FALLS) {
        0 => {}
        1 => parts.push("carried in once".into()),
        2 => parts.push("carried in twice".into()),
        times => parts.push(format!("carried in {times} times")),
    }
    if count(WEEKS_OUT) > 0 && view.state.battle().is_none() {
        parts.push(counted(count(WEEKS_OUT), "week out of the line", "weeks out of the line"));
    }
    capitalised(&parts.join(", "))
}
