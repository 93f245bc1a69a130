//! Enemy Surrender: prisoners and their guards.

use std::cmp::Reverse;

use super::Rule;
use super::friendly_actions::can_act;
use super::who_is_where::{at_hand, on_the_table, prisoners, squad, weapon};
use crate::games::house_clearing::prelude::*;

pub fn surrender(play: &mut Play, enemy: FigureId) -> Step<()> {
    play.state.make_contact();
    play.referee.amend(|entry| entry.weight = Weight::TurningPoint);
    play.state.stop_running(enemy);
    for marker in [SUPPRESSED, NEUTRALIZED, LOADING, RUNNING] {
        play.referee.unmark(enemy, marker);
    }
    play.referee.mark(enemy, PRISONER);

    let view = play.view();
    if let Some(building) = view.building_of(enemy) {
        play.referee.add_to_count(building, SURRENDERED, 1);
    } else if let Some(captor) = view.nearest(enemy, &on_the_table(&view))? {
        bring(play, enemy, captor);
    }
    Ok(())
}

pub fn bring(play: &mut Play, prisoner: FigureId, to: FigureId) {
    let view = play.view();
    let place = view.beside(prisoner, to);
    play.referee.instruct(format!("Put {} beside {}.", view.name(prisoner), view.name(to)));
    play.referee.shift(prisoner, place, Vec::new());
}

pub fn prisoners_of(view: &View, guard: FigureId) -> Vec<FigureId> {
    let held = view.state.custody.iter().filter(|custody| custody.guard == guard);
    held.map(|custody| custody.prisoner).collect()
}

fn is_guarded(view: &View, prisoner: FigureId) -> bool {
    view.state.custody.iter().any(|custody| custody.prisoner == prisoner)
}

/// Our ruling: who would guard whom if guards were posted now. Men already on guard come first, then those
/// who are not `leaving`, then the poorest shots: few are tied down, and the best stay free.
pub fn posting(view: &View, leaving: &[FigureId]) -> Step<Vec<Custody>> {
    let fit = only(&squad(view), |man| can_act(view, man) && !view.has(man, FIGHTING));
    let mut posting: Vec<Custody> = Vec::new();
    let mut prisoners = prisoners(view);
    prisoners.arrange_by_key(|&prisoner| !is_guarded(view, prisoner));
    for prisoner in prisoners {
        let held_by = |guard: FigureId| view.state.custody.contains(&Custody { prisoner, guard });
        let load = |guard: FigureId| posting.iter().filter(|posted| posted.guard == guard).count();
        let mut candidates = at_hand(view, prisoner, &fit)?;
        candidates.extend(fit.iter().filter(|&&man| held_by(man)));
        candidates.retain(|&man| load(man) < view.numbers.enemy_surrender.prisoners_a_guard.into());
        let guard = candidates.into_iter().max_by_key(|&man| {
            let is_guard = view.has(man, GUARDING);
            let is_staying = !leaving.contains(&man);
            (load(man), held_by(man), is_guard, is_staying, weapon(view, man).factor, man)
        });
        posting.extend(guard.map(|guard| Custody { prisoner, guard }));
    }
    Ok(posting)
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
        if !is_guarded(&play.view(), prisoner) {
            escape(play, prisoner);
        }
    }
    if squad(&play.view()).iter().all(|&man| play.view().has(man, GUARDING)) {
        free_a_guard(play);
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
        } else if !was_guard {
            let does = format!("guards {}, and so cannot search or fire", view.names(&prisoners));
            let instruction = format!("Leave {} with {}.", view.name(man), view.names(&prisoners));
            play.state.tasks.retain(|(who, _)| *who != man);
            play.referee.mark(man, GUARDING);
            play.announce(man, &does, Rule::EnemySurrender);
            play.referee.instruct(instruction);
        }
    }
}

fn escape(play: &mut Play, prisoner: FigureId) {
    play.state.make_contact();
    play.referee.unmark(prisoner, PRISONER);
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

/// When every survivor is a guard, the best shot who can be spared hands his prisoners over.
fn free_a_guard(play: &mut Play) {
    let view = play.view();
    let load = |guard: FigureId| prisoners_of(&view, guard).len();
    let mut guards = squad(&view);
    guards.arrange_by_key(|&guard| (Reverse(load(guard)), Reverse(weapon(&view, guard).factor)));
    let Some(spared) = guards.pop() else { return };

    let room = |guard: FigureId| {
        usize::from(play.numbers.enemy_surrender.prisoners_a_guard).saturating_sub(load(guard))
    };
    let places = guards.iter().flat_map(|&guard| std::iter::repeat_n(guard, room(guard)));
    let handed_over: Vec<Custody> = (prisoners_of(&view, spared).into_iter().zip(places))
        .map(|(prisoner, guard)| Custody { prisoner, guard })
        .collect();
    if handed_over.len() < load(spared) {
        return;
    }

    for custody in &handed_over {
        bring(play, custody.prisoner, custody.guard);
    }
    let mut custody = play.state.custody.clone();
    custody.retain(|held| held.guard != spared);
    custody.extend(handed_over);
    set_custody(play, custody);
    play.announce(spared, "hands his prisoner over, so that one man is free", Rule::EnemySurrender);
}
