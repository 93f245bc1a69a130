//! Section 1's second table: an enemy at a window rolls each time a friend acts in his sight.

use super::Rule;
use super::field::covering::covering_fire;
use super::firing::{Shot, fire};
use super::friendly_actions::can_act;
use super::who_is_where::{at_large, holds_friends, on_the_table, share_a_building};
use crate::games::house_clearing::prelude::*;

/// The enemies who have a building to themselves and are fit to look out of it.
pub fn at_windows(view: &View) -> Vec<FigureId> {
    only(&at_large(view), |enemy| {
        let can_look_out = |it| !holds_friends(view, it) && view.count(it, SMOKE) == 0;
        view.building_of(enemy).is_some_and(can_look_out)
            && can_act(view, enemy)
            && !view.state.is_lying_low(enemy)
    })
}

/// Puts an enemy at the window nearest a friend. He makes no other roll for that man's action.
pub fn take_a_window(play: &mut Play, enemy: FigureId, friend: FigureId) {
    play.state.turn.window_rolls.push((enemy, friend));
    if at_windows(&play.view()).contains(&enemy) {
        let view = play.view();
        if let (Some(building), false) = (view.building_of(enemy), view.has(enemy, AT_WINDOW)) {
            let spot =
                format!("in {}, at the window nearest {}", view.name(building), view.name(friend));
            play.referee.direct(Directions::putting(&[enemy], spot));
        }
        play.referee.face(enemy, friend);
        play.referee.mark(enemy, AT_WINDOW);
    }
}

/// A man has one action a turn, so each enemy rolls for him once, even if he changes his mind.
pub fn yet_to_roll_for(view: &View, man: FigureId) -> Vec<FigureId> {
    only(&at_windows(view), |enemy| !view.state.turn.window_rolls.contains(&(enemy, man)))
}

#[derive(Clone, Copy, PartialEq)]
pub enum When {
    Before,
    After,
}

/// When an enemy would roll for a man who fires at him. An unmeasured man is taken to be far off.
pub fn when_he_rolls(view: &View, enemy: FigureId, man: FigureId) -> Option<When> {
    let is_close = view.range(man, enemy).is_some_and(|it| it <= view.numbers.section_1.distance);
    let when = if is_close { When::Before } else { When::After };
    yet_to_roll_for(view, man).contains(&enemy).then_some(when)
}

/// Before a man moves or fires.
pub fn close_windows_react(play: &mut Play, man: FigureId) -> Step<()> {
    let view = play.view();
    let (enemies, reach) = (yet_to_roll_for(&view, man), view.numbers.section_1.distance);
    let plainly_close = only(&enemies, |enemy| view.building_of(enemy) == view.state.step.close_to);
    let close = view.granting(plainly_close, || view.within(reach, man, &enemies))?;
    react_to(play, man, close)
}

/// After a man has acted.
pub fn windows_react(play: &mut Play, man: FigureId) -> Step<()> {
    react_to(play, man, yet_to_roll_for(&play.view(), man))
}

/// Our ruling: keeping still hides nobody, so an enemy who has not rolled all turn rolls once.
pub fn idle_windows_react(play: &mut Play) -> Step<()> {
    for man in on_the_table(&play.view()) {
        let has_rolled = |enemy| play.state.turn.window_rolls.iter().any(|it| it.0 == enemy);
        let idle = only(&at_windows(&play.view()), |enemy| !has_rolled(enemy));
        react_to(play, man, idle)?;
    }
    Ok(())
}

fn react_to(play: &mut Play, man: FigureId, enemies: Vec<FigureId>) -> Step<()> {
    for enemy in enemies {
        let view = play.view();
        let is_plain = view.building_of(enemy) == view.state.step.in_sight_of;
        if !view[man].removed
            && at_windows(&view).contains(&enemy)
            && view.granting(is_plain, || view.sees(enemy, man))?
        {
            roll_at_window(play, enemy, &[man])?;
        }
    }
    Ok(())
}

/// Where it could be any of several men, that need be settled only if the enemy fires.
pub fn roll_at_window(play: &mut Play, enemy: FigureId, men: &[FigureId]) -> Step<()> {
    let Some(&man) = men.first() else { return Ok(()) };
    let seen = if men.len() == 1 { play.name(man) } else { "one of your men".into() };
    take_a_window(play, enemy, man);
    let entry = play.entry(enemy, &format!("sees {seen}"), Rule::Windows);
    let modifiers = window_modifiers(&play.view(), enemy, Plight::of(&play.view(), enemy))?;
    let choice = play.referee.roll(window_roll(play.numbers, modifiers, entry))?;

    play.referee.set_marker(enemy, HIDING, choice == AtWindow::Hides);
    match choice {
        AtWindow::Reloads => play.referee.mark(enemy, LOADING),
        AtWindow::Hides => {}
        AtWindow::Fires if play.view().has(enemy, LOADING) => play.referee.amend(|entry| {
            (entry.result, entry.weight) = ("he is still reloading".into(), Weight::Routine);
        }),
        AtWindow::Fires => {
            let target = play.view().switch_for("At whom", man, men)?;
            if let Some(roll) = play.state.turn.window_rolls.last_mut() {
                *roll = (enemy, target);
            }
            if covering_fire(play, enemy)? {
                fire(play, Shot::new(enemy, target))?;
            }
        }
    }
    Ok(())
}

/// What the squad's fire has done to an enemy, or may yet do.
#[derive(Clone, Copy)]
pub struct Plight {
    pub is_suppressed: bool,
    pub is_under_fire: bool,
}

impl Plight {
    pub fn of(view: &View, enemy: FigureId) -> Self {
        Self {
            is_suppressed: view.has(enemy, SUPPRESSED),
            is_under_fire: view.state.turn.under_fire.contains(&enemy),
        }
    }
}

fn window_roll(numbers: &Numbers, modifiers: Modifiers, entry: Entry) -> Roll<'_, AtWindow> {
    Roll::on(&numbers.section_1.window.results, numbers.die, entry).adding(modifiers)
}

/// What his next roll may tell him to do.
pub fn window_odds(view: &View, enemy: FigureId, plight: Plight) -> Step<Odds<AtWindow>> {
    Ok(window_roll(view.numbers, window_modifiers(view, enemy, plight)?, Entry::default()).odds())
}

fn window_modifiers(view: &View, enemy: FigureId, plight: Plight) -> Step<Modifiers> {
    let adds = &view.numbers.section_1.window;
    Ok(Modifiers::default()
        .when(plight.is_suppressed, "Suppressed", adds.suppressed)
        .when(plight.is_under_fire, "Under fire", adds.under_fire)
        .when(view.has(enemy, HIDING), "Hidden", adds.hidden)
        .when(view.has(enemy, LOADING), "Loading", adds.loading)
        .each(pursuers(view, enemy)?, "Men closing in", adds.each_pursuer))
}

/// The men on the move near the building that he fled to in an earlier turn. To be within the
/// alert distance is what Section 1 means by approaching.
fn pursuers(view: &View, enemy: FigureId) -> Step<usize> {
    let arrived = view.state.runner(enemy).and_then(|runner| runner.arrived);
    if arrived.is_none_or(|turn| turn >= view.turn()) {
        return Ok(0);
    }
    let moving = only(&on_the_table(view), |man| view.state.turn.speed(man) != Speed::Still);
    let plainly_close = only(&moving, |_| view.building_of(enemy) == view.state.step.close_to);
    let reach = view.numbers.section_1.distance;
    Ok(view.granting(plainly_close, || view.within(reach, enemy, &moving))?.len())
}

/// An enemy shows himself to fire at a man, and whoever covers his building is quicker.
pub fn fire_from_a_window(play: &mut Play, enemy: FigureId, man: FigureId) -> Step<()> {
    take_a_window(play, enemy, man);
    if share_a_building(&play.view(), enemy, man) || covering_fire(play, enemy)? {
        fire(play, Shot::new(enemy, man))?;
    }
    Ok(())
}
