//! Breaking off: an element under orders may move away from a slower enemy on its front.

use super::Rule;
use super::combat_factors::pressure_on;
use super::leaving_play::end_fight;
use super::moving_and_contact::{Crowd, Element, Move, crowd_of};
use super::real_table::topic_for;
use super::troops::{pace_in_words, troop_of};
use crate::games::rearguard::prelude::*;

/// The pursuer that one of the army stands against. At a real table only a locked fight is known.
pub fn enemy_in_front(view: &View, element: FigureId) -> Option<FigureId> {
    view.state.locked_with(element).or_else(|| crowd_of(view).foe_id(element))
}

/// Refuses an element that an enemy keeps from moving.
pub fn check_free_to_move(view: &View, element: FigureId) -> Step<()> {
    let Some(enemy) = enemy_in_front(view, element) else { return Ok(()) };
    let no_faster = || Refused::NoFaster(view.name(element), view.name(enemy));
    let [[best, ..], [_, its_worst, _]] =
        [element, enemy].map(|it| view.numbers.paces(troop_of(view, it)));
    if best <= its_worst {
        return refuse(no_faster());
    }

    let crowd = crowd_of(view);
    let hindrance = match [element, enemy].map(|it| crowd.get(it)) {
        [Some(ours), Some(theirs)] if pace(crowd, ours) <= pace(crowd, theirs) => Some(no_faster()),
        [Some(ours), _] if pressure_on(crowd, ours).is_held => {
            Some(Refused::Held(view.name(element)))
        }
        _ => None,
    };
    let title = || {
        let [ours, theirs] = [element, enemy].map(|it| view.name(it));
        let [our_pace, its_pace] = [element, enemy].map(|it| pace_in_words(view, &[it]));
        format!(
            "Is {ours} faster than {theirs} off the road where each stands, with no enemy in its flank or rear? {our_pace} against {its_pace}."
        )
    };
    let topic = topic_for(view, "break-off", &[element]);
    match view.granting(true, || view.whether(&topic, &[], || hindrance.is_none(), title))? {
        true => Ok(()),
        false => refuse(hindrance.unwrap_or_else(|| Refused::Locked(view.name(element)))),
    }
}

/// Our ruling: speeds are compared in the going where each stands, and a road counts for nothing.
fn pace(crowd: &Crowd, element: &Element) -> f64 {
    let Element { stand, speeds, .. } = element;
    if crowd.field.is_bad_going(stand.centre) { speeds.bad } else { speeds.good }
}

/// Our ruling: an element that breaks off may not end touching the same enemy.
pub fn check_gets_clear(view: &View, step: &Move) -> Step<()> {
    let enemy = enemy_in_front(view, step.id).and_then(|enemy| crowd_of(view).get(enemy));
    match enemy.filter(|enemy| enemy.stand.touches(&step.end)) {
        Some(enemy) => refuse(Refused::NotClear(view.name(step.id), view.name(enemy.id))),
        None => Ok(()),
    }
}

/// That ruling for a real table, with a space before it, for any of a party who are in a fight.
pub fn getting_clear_in_words(view: &View, party: &[FigureId]) -> String {
    let enemies = party.iter().filter_map(|&element| view.state.locked_with(element));
    enemies.map(|enemy| format!(" End clear of {}.", view.name(enemy))).collect()
}

/// Ends any fight that an element is about to move out of.
pub fn break_off(play: &mut Play, element: FigureId) {
    let Some(enemy) = play.state.locked_with(element) else { return };
    let enemy = play.name(enemy);
    let entry = play.entry(element, &format!("breaks off from {enemy}"), Rule::Moving);
    play.referee.note(entry.result(format!("{enemy} is slower")));
    end_fight(play, element);
}
