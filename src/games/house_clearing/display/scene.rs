//! What the player is shown besides the board: the prompt, the roster, the pile and the zones.

use super::verdict::verdict;
use super::{field, tour};
use crate::engine::campaign::fielded;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::{guards_to_pair_up, stray_prisoner};
use crate::games::house_clearing::rules::field::covering::covered_by;
use crate::games::house_clearing::rules::field::missions::{aim, last_unguarded};
use crate::games::house_clearing::rules::finishing_the_walk::is_known_empty;
use crate::games::house_clearing::rules::firing::check_shot;
use crate::games::house_clearing::rules::friendly_actions::{
    are_all_guards, awaiting_orders, check_can_move, on_call,
};
use crate::games::house_clearing::rules::section_1_approaching::is_unrolled;
use crate::games::house_clearing::rules::section_3_searching::{can_be_searched, last_search};
use crate::games::house_clearing::rules::tour::section::{is_dead, served};
use crate::games::house_clearing::rules::victory_or_defeat::deadline;
use crate::games::house_clearing::rules::who_is_where::{at_large, holds_friends, not_entered};

pub fn scene(view: &View) -> Scene {
    let verdict = match &view.state.phase {
        Phase::Over(ending) => Some(verdict(view, ending)),
        _ => None,
    };
    let men = match view.state.phase {
        Phase::Briefing(_) => only(&served(view), |man| !is_dead(view, man)),
        _ => fielded(view, SQUAD),
    };
    let prompt = match (&verdict, &view.state.phase) {
        (Some(verdict), _) => Prompt::game_over(verdict, SQUAD),
        (None, Phase::Briefing(_)) => tour::prompt(),
        (None, Phase::Lull(ending)) => tour::last_look(view, ending),
        (None, _) => prompt(view),
    };
    let has_a_pile =
        !matches!(view.state.phase, Phase::Over(_) | Phase::Briefing(_) | Phase::Lull(_));
    Scene {
        progress: progress(view),
        roster: men.into_iter().map(|man| roster_line(view, man)).collect(),
        pile: has_a_pile.then(|| pile_panel(view)),
        notes: field::notes(view),
        gauges: field::gauges(view),
        briefing: tour::briefing(view),
        whereabouts: tour::whereabouts(view),
        zones: zones(view),
        verdict,
        ..Scene::new(prompt, view.numbers.ruler(view.units()))
    }
}

fn progress(view: &View) -> Vec<String> {
    if view.state.has_field_rules() {
        return [field::progress(view), tour::progress(view)].concat();
    }
    let buildings = view.buildings();
    let entered = buildings.len() - not_entered(view).len();
    let made: i32 = buildings.iter().map(|&id| i32::from(view.count(id, SEARCHES))).sum();
    let allowed = buildings.len() * usize::from(view.numbers.section_3.search.allowed);
    let of_last = deadline(view).map(|last| format!(" of {last}")).unwrap_or_default();
    vec![
        if view.turn() == 0 {
            "Setting up".into()
        } else {
            format!("Turn {}{of_last}", view.turn())
        },
        format!("{entered} of {} buildings entered", buildings.len()),
        format!("{made} of {allowed} searches"),
    ]
}

fn prompt(view: &View) -> Prompt {
    let waiting = awaiting_orders(view);
    let heading = format!("Your move · {} to act", waiting.len());
    if let Some(&prisoner) = last_unguarded(view).first() {
        let text = format!("To win, get a free man to {} this turn.", view.name(prisoner));
        return Prompt::new(heading, text, Tone::Warning);
    }
    if are_all_guards(view) && !is_known_empty(view) {
        return Prompt::new(heading, advice_for_guards(view), Tone::Warning);
    }
    let is_exposed = |enemy: &FigureId| !view.has(*enemy, HIDING) && !view.has(*enemy, LOADING);
    let is_far =
        |&enemy: &FigureId| !view.building_of(enemy).is_some_and(|it| holds_friends(view, it));
    if let Some(enemy) = at_large(view).into_iter().filter(is_exposed).min_by_key(is_far) {
        let doing = match view.building_of(enemy) {
            Some(building) if holds_friends(view, building) => {
                format!("in {}", view.name(building))
            }
            Some(building) => format!("at a window of {}", view.name(building)),
            None => "running for cover".into(),
        };
        let can_attack = view.is_real_table()
            || on_call(view).iter().any(|&man| check_shot(view, man, enemy).is_ok());
        let advice = match () {
            _ if view.is_light() && view.has(enemy, RUNNING) => {
                " Tap the building that he reaches."
            }
            _ if can_attack => "",
            _ => " Close in, or end the turn.",
        };
        return Prompt::new(
            heading,
            format!("{} is {doing}.{advice}", view.name(enemy)),
            Tone::Danger,
        );
    }

    let mut held = waiting.iter().filter_map(|&man| view.building_of(man));
    let to_search =
        held.find(|&id| can_be_searched(view, id) && !view.state.turn.searched.contains(&id));
    let lair = at_large(view).into_iter().find_map(|enemy| view.building_of(enemy));
    if let Ok(Some(prisoner)) = stray_prisoner(view) {
        let text = format!("Get a man to {} this turn, or he makes off.", view.name(prisoner));
        return Prompt::new(heading, text, Tone::Warning);
    }
    if let Some(text) = field::advice(view) {
        return Prompt { heading, text, tone: Tone::Plain };
    }
    let some_have_orders = on_call(view).iter().any(|man| !waiting.contains(man));
    let text = match (to_search, lair) {
        _ if is_known_empty(view) => "No enemy is left. Finish the job.".into(),
        (_, None) if view.is_light() => {
            "Move your men. Tap a building when they come to it.".into()
        }
        (_, None) if last_search(view).is_some() => {
            "The last search ends the game. Until then, a patrol may still find someone.".into()
        }
        (Some(here), Some(lair)) if here != lair => {
            format!("Search {}. An enemy hides in {}.", view.name(here), view.name(lair))
        }
        (Some(building), _) => format!("Search {}, or move on.", view.name(building)),
        (None, Some(building)) => format!("An enemy is hiding in {}.", view.name(building)),
        _ if some_have_orders => "Order the others, or end the turn.".into(),
        _ if view.is_real_table() => "Tap a building to send men there.".into(),
        _ => "Drag a soldier, or pick a building for the squad.".into(),
    };
    Prompt { heading, text, tone: Tone::Plain }
}

fn advice_for_guards(view: &View) -> &'static str {
    if guards_to_pair_up(view).is_some() {
        "Every man is a guard. March them to one building, and one is freed."
    } else if !at_large(view).is_empty() {
        "Every man is a guard, and cannot fire. An enemy may yet give up to one who goes in."
    } else if view.state.field.is_some() {
        "Every man is a guard, so nobody can search."
    } else if not_entered(view).is_empty() {
        "Every man is a guard, so nobody can search. You can only call it clear."
    } else {
        "Every man is a guard. They can still march into the buildings that are left."
    }
}

fn roster_line(view: &View, man: FigureId) -> RosterLine {
    let states = [
        (NEUTRALIZED, Tone::Danger, "He can neither move nor fire for now"),
        (FIGHTING, Tone::Danger, "The fight goes on next turn"),
        (SUPPRESSED, Tone::Warning, "He moves at half speed and shoots worse"),
        (GUARDING, Tone::Plain, "March him to another guard to pair prisoners up"),
    ];
    let state = states.into_iter().find(|(marker, ..)| view.has(man, *marker));
    let covering = covered_by(view, man).map(|id| format!("Covering {}", view.name(id)));
    let (status, tone): (String, _) = match (state, view.state.task(man)) {
        _ if view[man].place == Place::Away => tour::status(view, man),
        _ if view[man].removed => ("Out of action".into(), Tone::Danger),
        (Some((marker, tone, _)), _) => (PIECES.marker_name(marker).into(), tone),
        (_, Some(Task::GoTo(id))) if view[man].place == Place::In(id) => {
            ("Waiting".into(), Tone::Plain)
        }
        (_, Some(Task::GoTo(id))) => (format!("To {}", view.name(id)), Tone::Plain),
        (_, Some(Task::Search)) => ("Searching".into(), Tone::Plain),
        _ if covering.is_some() => (covering.unwrap_or_default(), Tone::Plain),
        _ if view.has(man, ACTED) => ("Acted".into(), Tone::Plain),
        _ => (field::ready_as(view, man), Tone::Good),
    };
    let is_our_move = view.state.phase == Phase::Squad;
    RosterLine {
        meaning: state.map(|(.., meaning)| meaning),
        is_ready: is_our_move && on_call(view).contains(&man) && !view.has(man, ACTED),
        can_move: is_our_move && check_can_move(view, man).is_ok(),
        history: tour::about(view, man),
        face: (view.get(man, TRAIT) != Trait::None).then(|| tour::face(view, man)),
        ..RosterLine::new(man, status, tone)
    }
}

fn pile_panel(view: &View) -> PilePanel {
    let found = fielded(view, ENEMY).len();
    let dealt = found + usize::from(view.state.pile_odds.unfound);
    let set_aside = match view.pile_size(SET_ASIDE) {
        0 => "No card set aside".into(),
        cards => format!("{} set aside unseen", counted(cards, "card", "cards")),
    };
    let outlook = match view.state.pile_odds.chance_of_no_soldier() {
        chance if chance.is_nil() => "To win, leave no enemy in it".into(),
        chance => format!("{chance} that no enemy is left in it"),
    };
    let outlook = view.state.mission().map_or(outlook, |mission| aim(mission).into());
    let lines = vec![format!("{found} of {dealt} enemy found"), set_aside, outlook];
    PilePanel { name: "pile", cards: view.pile_size(PILE), turned: Vec::new(), lines }
}

fn zones(view: &View) -> Vec<Zone> {
    let reach = view.numbers.section_1.distance;
    let unrolled = view.table().buildings().filter(|&building| is_unrolled(view, building));
    let label = format!("roll within {}", view.label(reach));
    unrolled.map(|around| Zone { around, reach, label: label.clone() }).collect()
}
