//! Enemy Surrender: prisoners and their guards.

use super::Rule;
use super::friendly_actions::can_act;
use super::who_is_where::{at_hand, is_wanted_alive, prisoners, squad, weapon, with_him};
use crate::games::house_clearing::numbers::EnemySurrender;
use crate::games::house_clearing::prelude::*;

/// He stays where he is. In the open, a man must reach him before the turn ends.
pub fn surrender(play: &mut Play, enemy: FigureId, to: Option<FigureId>) {
    play.state.make_contact();
    play.referee.amend(|entry| entry.weight = Weight::TurningPoint);
    play.state.stop_running(enemy);
    for marker in [SUPPRESSED, NEUTRALIZED, LOADING, RUNNING] {
        play.referee.unmark(enemy, marker);
    }
    play.referee.mark(enemy, PRISONER);
    play.referee.set(enemy, LOST_TO, to);
    if let Some(building) = play.view().building_of(enemy) {
        play.referee.add_to_count(building, SURRENDERED, 1);
    }
}

pub fn prisoners_of(view: &View, guard: FigureId) -> Vec<FigureId> {
    let held = view.state.custody.iter().filter(|custody| custody.guard == guard);
    held.map(|custody| custody.prisoner).collect()
}

/// Whether one of two guards could hold all their prisoners, and so free the other.
pub fn could_pair_up(view: &View, a: FigureId, b: FigureId) -> bool {
    let held = prisoners_of(view, a).len() + prisoners_of(view, b).len();
    let are_guards = a != b && view.has(a, GUARDING) && view.has(b, GUARDING);
    are_guards && held <= view.numbers.enemy_surrender.prisoners_a_guard.into()
}

/// The first two guards who could.
pub fn guards_to_pair_up(view: &View) -> Option<[FigureId; 2]> {
    let men = squad(view);
    let mut pairs = men.iter().flat_map(|&a| men.iter().map(move |&b| [a, b]));
    pairs.find(|&[a, b]| could_pair_up(view, a, b))
}

pub fn is_guarded(view: &View, prisoner: FigureId) -> bool {
    view.state.custody.iter().any(|custody| custody.prisoner == prisoner)
}

/// Our ruling: who would guard whom if guards were posted now. Men already on guard come first, then those
/// who are not `leaving`, then the poorest shots: few are tied down, and the best stay free.
pub fn posting(view: &View, leaving: &[FigureId]) -> Step<Vec<Custody>> {
    let fit = only(&squad(view), |man| can_act(view, man) && !view.has(man, FIGHTING));
    let mut posting: Vec<Custody> = Vec::new();
    let mut prisoners = prisoners(view);
    prisoners.arrange_by_key(|&it| (!is_wanted_alive(view, it), !is_guarded(view, it)));
    for prisoner in prisoners {
        let held_by = |guard: FigureId| view.state.custody.contains(&Custody { prisoner, guard });
        let load = |guard: FigureId| posting.iter().filter(|posted| posted.guard == guard).count();
        let mut candidates = at_hand(view, prisoner, &fit)?;
        candidates.extend(fit.iter().filter(|&&man| held_by(man)));
        let EnemySurrender { prisoners_a_guard, escort } = view.numbers.enemy_surrender;
        let can_take_him = |man| load(man) < prisoners_a_guard.into();
        candidates.retain(|&man| can_take_him(man));
        // A call can bring out more men than could stand within arm's length of their guards.
        if candidates.is_empty() && view.state.field.is_some() {
            candidates = with_him(view, prisoner, &only(&fit, can_take_him), escort)?;
        }
        let guard = candidates.into_iter().max_by_key(|&man| {
            let is_guard = view.has(man, GUARDING);
            let is_staying = !leaving.contains(&man);
            (load(man), held_by(man), is_guard, is_staying, weapon(view, man).factor, man)
        });
        posting.extend(guard.map(|guard| Custody { prisoner, guard }));
    }
    Ok(posting)
}

/// A prisoner in the open whom nobody could guard, as things stand.
pub fn stray_prisoner(view: &View) -> Step<Option<FigureId>> {
    let outdoors = only(&prisoners(view), |prisoner| {
        view.building_of(prisoner).is_none() && !is_guarded(view, prisoner)
    });
    let posting = if outdoors.is_empty() { Vec::new() } else { posting(view, &[])? };
    Ok(outdoors.into_iter().find(|&prisoner| posting.iter().all(|it| it.prisoner != prisoner)))
}

pub fn has_room(view: &View, guard: FigureId) -> bool {
    prisoners_of(view, guard).len() < view.numbers.enemy_surrender.prisoners_a_guard.into()
}

/// The men whom a group's move leaves behind, because prisoners will need them.
pub fn wanted_as_guards(view: &View, group: &[FigureId]) -> Step<Vec<FigureId>> {
    Ok(posting(view, group)?.iter().map(|custody| custody.guard).collect())
}

/// A man takes over the prisoners at hand, and any guard left with none is free.
pub fn take_over_as_guard(play: &mut Play, guard: FigureId) -> Step<()> {
    let view = play.view();
    let mut prisoners = at_hand(&view, guard, &prisoners(&view))?;
    prisoners.arrange_by_key(|&prisoner| is_guarded(&view, prisoner));
    prisoners.truncate(play.numbers.enemy_surrender.prisoners_a_guard.into());

    let mut custody = play.state.custody.clone();
    custody.retain(|held| !prisoners.contains(&held.prisoner));
    custody.extend(prisoners.into_iter().map(|prisoner| Custody { prisoner, guard }));
    play.referee.mark(guard, ACTED);
    set_custody(play, custody);
    Ok(())
}

/// At the end of a turn.
pub fn post_guards(play: &mut Play) -> Step<()> {
    let posting = posting(&play.view(), &[])?;
    set_custody(play, posting);
    for prisoner in prisoners(&play.view()) {
        match play.state.custody.iter().find(|custody| custody.prisoner == prisoner) {
            None => escape(play, prisoner),
            Some(_) if play.view().get(prisoner, LOST_TO).is_some() => {}
            Some(custody) => play.referee.set(prisoner, LOST_TO, Some(custody.guard)),
        }
    }
    Ok(())
}

pub fn set_custody(play: &mut Play, custody: Vec<Custody>) {
    play.state.custody = custody;
    for man in squad(&play.view()) {
        let view = play.view();
        let (prisoners, was_guard) = (prisoners_of(&view, man), view.has(man, GUARDING));
        if prisoners.is_empty() {
            play.referee.unmark(man, GUARDING);
            if was_guard {
                play.announce(man, "is no longer needed as a guard", Rule::EnemySurrender);
            }
        } else if !was_guard {
            let does = format!("guards {}, and so cannot search or fire", view.names(&prisoners));
            let instruction = format!("Leave {} with {}.", view.name(man), view.names(&prisoners));
            play.state.drop_task(man);
            play.referee.unmark(man, COVERING);
            play.referee.mark(man, GUARDING);
            play.announce(man, &does, Rule::EnemySurrender);
            play.referee.instruct(instruction);
        }
    }
}

fn escape(play: &mut Play, prisoner: FigureId) {
    play.state.make_contact();
    play.referee.unmark(prisoner, PRISONER);
    play.referee.set(prisoner, LOST_TO, None);
    if let Some(building) = play.view().building_of(prisoner) {
        // Or his own surrender would count towards his next.
        if play.view().count(building, SURRENDERED) > 0 {
            play.referee.add_to_count(building, SURRENDERED, -1);
        }
        play.referee.mark(prisoner, HIDING);
        play.announce(prisoner, "has no guard, and hides again", Rule::EnemySurrender);
    } else {
        play.state.runners.push(Runner::from_the_open(prisoner));
        play.referee.mark(prisoner, RUNNING);
        play.announce(prisoner, "has no guard, and makes off", Rule::EnemySurrender);
    }
}
