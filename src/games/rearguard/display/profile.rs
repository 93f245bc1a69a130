//! An element's whole record: its worth, its factors, its speed, and what kills it.

use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::combat_factors::{
    AT_HOME_IN_BAD_GOING, Fighter, IN_TWO_RANKS, Situation,
};
use crate::games::rearguard::rules::comparing_totals::Margin;
use crate::games::rearguard::rules::troops::{paces_and_length, profile_of, troop_of};
use crate::games::rearguard::rules::when_beaten::{CombatOutcome, HowBeaten, outcome_for};

pub fn profile(view: &View, element: FigureId) -> Vec<(String, String)> {
    let (troop, profile) = (troop_of(view, element), profile_of(view, element));
    let worth = counted(profile.ap.into(), "army point", "army points");
    let factors =
        format!("{} against foot, {} against others", profile.against_foot, profile.against_others);
    let [good, bad, road] = view.numbers.paces(troop);
    let mut speed = paces_and_length(view, good);
    speed.extend((road != good).then(|| format!(", {} by road", road.0)));
    speed.extend((bad != good).then(|| match bad {
        Paces(0) => ", and never in bad going".into(),
        Paces(paces) => format!(", {paces} in bad going"),
    }));
    let mut lines = vec![
        record_line("Type", format!("{}: {}", troop.name(), uncapitalised(troop.class().name()))),
        record_line("Worth", format!("{worth} (AP)")),
        record_line("Combat", factors),
        record_line("Move", speed),
    ];
    lines.extend(dreaded_by(element, troop).map(|foes| record_line("Dies if beaten", foes)));
    lines.extend(specials(view, element, troop));
    lines
}

/// What destroys a steady element that is beaten but not doubled, found by asking the rule itself.
fn dreaded_by(id: FigureId, troop: Troop) -> Option<String> {
    let killers = |situations: Vec<Situation>| {
        let loser = Fighter { id, troop, is_fleeing: false, situations };
        only(Troop::ALL, |winner| {
            outcome_for(&loser, winner, Margin::Beaten, HowBeaten::InCombat)
                == CombatOutcome::Destroyed
        })
    };
    let is_anyone = |killers: &[Troop]| killers.len() == Troop::ALL.len();
    let in_the_open = killers(Vec::new());
    if is_anyone(&in_the_open) {
        return Some("By anything".into());
    }
    let names: Vec<String> = in_the_open.iter().map(|killer| killer.name().into()).collect();
    let mut cases =
        Vec::from_iter((!names.is_empty()).then(|| format!("by {}", listed(&names, "or"))));
    cases.extend(is_anyone(&killers(vec![Situation::BadGoing])).then(|| "in bad going".into()));
    (!cases.is_empty()).then(|| capitalised(&cases.join(", or ")))
}

fn specials(view: &View, element: FigureId, troop: Troop) -> Vec<(String, String)> {
    let Numbers { close_combat, pips, shooting, .. } = view.numbers;
    let mut lines = Vec::new();
    if element == EVALON {
        let (adds, radius) =
            (signed(close_combat.general.into()), paces_and_length(view, pips.command));
        lines
            .push(record_line("General", format!("{adds} in combat, and rallies within {radius}")));
    }
    if troop == Troop::Shooters && view[element].side == ARMY {
        let range = paces_and_length(view, shooting.range);
        lines.push(record_line("Shoots", format!("{range}, once rallied")));
    }
    if IN_TWO_RANKS.contains(&troop) {
        let adds = signed(close_combat.second_rank.into());
        lines.push(record_line("Second rank", format!("{adds} with its own type behind it")));
    }
    if AT_HOME_IN_BAD_GOING.contains(&troop) {
        lines.push(record_line("Bad going", "Fights as well there as anywhere"));
    }
    lines
}
