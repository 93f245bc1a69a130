//! What the field rules add to the screen: each building's chances, the clock, smoke and arcs.

use crate::games::house_clearing::orders::next_team;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::ambush::can_be_sprung;
use crate::games::house_clearing::rules::field::counter_attack::{threatened, turns_to_the_wave};
use crate::games::house_clearing::rules::field::covering::covered_by;
use crate::games::house_clearing::rules::field::missions::{
    are_all_reached, is_cleared, marked, objectives,
};
use crate::games::house_clearing::rules::field::shares::{chance_of_a_soldier_in, share_of};
use crate::games::house_clearing::rules::field::time::{nightfall, turn_here};
use crate::games::house_clearing::rules::friendly_actions::awaiting_orders;
use crate::games::house_clearing::rules::section_3_searching::{can_be_searched, check_searchable};
use crate::games::house_clearing::rules::who_is_where::{enemies_in, squad};

fn field(view: &View) -> Option<Field> {
    view.state.field.filter(|_| view.state.is_in_action())
}

/// "3 cards 73%": its cards, and the chance of a soldier among them.
pub fn notes(view: &View) -> Vec<Note> {
    let note = |on| {
        let (cards, chance) = (share_of(view, on), chance_of_a_soldier_in(view, on));
        let odds = (cards > 0).then(|| format!("{} {chance}", counted(cards, "card", "cards")));
        let states = [
            (view.has(on, PATROL), "patrol"),
            (view.has(on, BESIEGERS) && !is_cleared(view, on), "must clear"),
            (view.count(on, SMOKE) > 0, "smoke"),
            (threatened(view).contains(&on), "wave"),
            (is_cleared(view, on) && view.state.mission() != Some(Mission::Hold), "clear"),
            (!enemies_in(view, on).is_empty(), "enemy"),
        ];
        let states = states.into_iter().filter(|(holds, _)| *holds).map(|(_, state)| state.into());
        let tone = match chance.percent() {
            _ if !enemies_in(view, on).is_empty() => Tone::Danger,
            0 => Tone::Good,
            1..60 => Tone::Plain,
            60..85 => Tone::Warning,
            _ => Tone::Danger,
        };
        let text = states.chain(odds).collect::<Vec<String>>().join(",\n");
        (!text.is_empty()).then_some(Note { on, text, tone })
    };
    field(view).map(|_| view.buildings().into_iter().filter_map(note).collect()).unwrap_or_default()
}

pub fn gauges(view: &View) -> Vec<Gauge> {
    let Some(field) = field(view) else { return Vec::new() };
    let gauge = |name: &str, value| Gauge {
        name: name.into(),
        value,
        out_of: None,
        side: SQUAD,
        is_live: false,
    };
    let until = |last: u16| i32::from(last) + 1 - i32::from(turn_here(view));
    let clock = match field.is_sprung || field.mission == Mission::Hold {
        true => Gauge {
            is_live: field.is_sprung,
            ..gauge("Turns to nightfall", until(nightfall(view, field)))
        },
        false => gauge("Turns to dusk", until(field.dusk.into())),
    };
    vec![clock, gauge("Smoke", field.smoke.into())]
}

pub fn progress(view: &View) -> Vec<String> {
    let Some(mission) = view.state.mission() else { return Vec::new() };
    let objectives = objectives(view);
    let cleared = only(&objectives, |building| is_cleared(view, building)).len();
    let turn = match turn_here(view) {
        0 => "Setting up".into(),
        turn => format!("Turn {turn}"),
    };
    let state = match mission {
        Mission::Hold => field(view)
            .map(|_| format!("{} still to come", counted(view.pile_size(PILE), "card", "cards"))),
        Mission::Patrol => Some(format!("{cleared} of {} objectives", objectives.len())),
        _ => Some(format!("{cleared} of {} buildings clear", objectives.len())),
    };
    [format!("{turn} · {}", mission.name())].into_iter().chain(state).collect()
}

/// What to do, while no enemy is in view.
pub fn advice(view: &View) -> Option<String> {
    let field = field(view)?;
    let team = next_team(view, &awaiting_orders(view));
    let here = team.first().and_then(|&man| view.building_of(man));
    let threatened: Vec<String> = threatened(view).into_iter().map(|it| view.name(it)).collect();
    Some(match field.mission {
        _ if !threatened.is_empty() => {
            let when = match turns_to_the_wave(view) {
                1 => "next turn".into(),
                turns => format!("in {} turns", spelt(turns.into())),
            };
            format!("A wave reaches {} {when}, and will break in.", listed(&threatened, "and"))
        }
        _ if view.is_light() => {
            "Tap a building as men come to it. End each turn: dusk is coming.".into()
        }
        Mission::Patrol if turn_here(view) == 1 => {
            let patrol = marked(view, PATROL).first().map(|&it| view.name(it))?;
            format!("Reach {patrol}, and take the buildings marked “must clear”.")
        }
        _ if turn_here(view) == 1 && team.len() == squad(view).len() => {
            "Time is short, so split up. Tap a man, and then a building.".into()
        }
        _ if here.is_some_and(|it| check_searchable(view, it).is_ok()) => {
            format!("{}: search {}, or move on.", view.names(&team), view.name(here?))
        }
        _ if can_be_sprung(view)
            && are_all_reached(view)
            && objectives(view).into_iter().all(|it| !can_be_searched(view, it)) =>
        {
            "No search is left. Call it clear, to turn up the last cards.".into()
        }
        _ => format!("{}: tap a building, or end the turn.", view.names(&team)),
    })
}

/// "Ready", or under the field rules "Ready · Scout".
pub fn ready_as(view: &View, man: FigureId) -> String {
    match view.get(man, TRAIT) {
        Trait::None => "Ready".into(),
        _ if view.get(man, IS_GREEN) => "Ready · Green".into(),
        his => format!("Ready · {}", his.name()),
    }
}

/// Smoke, and a line from each covering man to his building.
pub fn overlays(view: &View) -> Vec<Overlay> {
    let smoky = only(&view.buildings(), |building| view.count(building, SMOKE) > 0);
    let cloud = |building: TerrainId| {
        let footprint = view.table()[building].footprint;
        Overlay::Ring {
            centre: footprint.centre,
            radius: footprint.width.max(footprint.depth) * 3 / 4,
            tone: Tone::Plain,
        }
    };
    let arc = |man| {
        let line =
            view.ground().sight(view.position(man), Position::In(covered_by(view, man)?)).line()?;
        Some(Overlay::Arrow { line, tone: Tone::Good })
    };
    smoky.into_iter().map(cloud).chain(squad(view).into_iter().filter_map(arc)).collect()
}
