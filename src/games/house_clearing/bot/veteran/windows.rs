//! An enemy at a window. He rolls for each man who acts in his sight, so few should, and he leaves
//! the window as soon as one is inside.

use crate::games::house_clearing::bot::drill::{end_turn, if_legal, ready, send, team};
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::wanted_as_guards;
use crate::games::house_clearing::rules::firing::{Shot, chance_of_hit};
use crate::games::house_clearing::rules::friendly_actions::is_pinned;
use crate::games::house_clearing::rules::section_1_windows::{When, at_windows, when_he_rolls};

/// How much his chance counts against ours when he rolls second, and may well duck instead.
const REPLY: f64 = 0.5;

/// A shot that could silence an enemy at a window.
struct Duel {
    shot: Shot,
    ours: f64,
    /// His chance of doing the same, should he fire.
    his: f64,
    he_rolls: Option<When>,
}

impl Duel {
    /// What the shot stands to gain, less what it stands to cost.
    fn edge(&self) -> f64 {
        match self.he_rolls {
            None => self.ours,
            Some(When::After) => self.ours - REPLY * self.his * (1.0 - self.ours),
            Some(When::Before) => self.ours * (1.0 - self.his) - self.his,
        }
    }

    fn order(&self, view: &View) -> Step<Option<Order>> {
        let reason = match self.he_rolls {
            Some(When::After) => "from this far off, your man fires first",
            _ => "each man who fires risks a shot, so use one",
        };
        let Shot { firer, target, .. } = self.shot;
        if_legal(view, Action::Fire.by(&[firer], Target::Figure(target)), reason)
    }
}

fn best_duel(view: &View) -> Step<Option<Duel>> {
    let mut duels = Vec::new();
    for enemy in only(&at_windows(view), |enemy| !view.has(enemy, HIDING)) {
        for man in ready(view) {
            let shot = Shot::new(man, enemy);
            let ours = chance_of_hit(view, shot, Hit::silences)?;
            if ours > 0.0 {
                let his = chance_of_hit(view, shot.returned(), Hit::silences)?;
                duels.push(Duel { shot, ours, his, he_rolls: when_he_rolls(view, enemy, man) });
            }
        }
    }
    Ok(duels.into_iter().max_by(|a, b| a.edge().total_cmp(&b.edge())))
}

pub fn pick_him_off(view: &View) -> Step<Option<Order>> {
    best_duel(view)?.filter(|duel| duel.edge() > 0.0).map_or(Ok(None), |duel| duel.order(view))
}

pub fn fire_the_best_shot(view: &View) -> Step<Option<Order>> {
    best_duel(view)?.map_or(Ok(None), |duel| duel.order(view))
}

pub fn fire_a_volley(view: &View) -> Step<Option<Order>> {
    let Some(Duel { shot, .. }) = best_duel(view)? else { return Ok(None) };
    let order = Action::Fire.by(&ready(view), Target::Figure(shot.target));
    if_legal(view, order, "he is in view now, and may not be for long")
}

/// The nearest enemy at a window, if any can see the team, and the man best placed to get to him.
fn storming(view: &View) -> Step<Option<(FigureId, FigureId)>> {
    let (team, at_windows) = (team(view), at_windows(view));
    let watchers = only(&at_windows, |enemy| team.iter().any(|&man| view.in_sight(enemy, man)));
    if watchers.is_empty() {
        return Ok(None);
    }
    let guards = wanted_as_guards(view, &team)?;
    let free = only(&team, |man| !guards.contains(&man));
    let pairs = free.iter().flat_map(|&man| watchers.iter().map(move |&enemy| (man, enemy)));
    Ok(pairs.min_by_key(|&(man, enemy)| (is_pinned(view, man), view.gap(man, enemy))))
}

/// The rest keep still until he is in.
pub fn send_one_man(view: &View) -> Step<Option<Order>> {
    let Some((man, enemy)) = storming(view)? else { return Ok(None) };
    let Some(lair) = view.building_of(enemy) else { return Ok(None) };
    if view.has(enemy, LOADING) || team(view).len() == 1 {
        return send_everyone(view);
    }
    if view.has(man, ACTED) || view.state.task(man) == Some(Task::GoTo(lair)) {
        return Ok(Some(end_turn("each man who acts in his sight risks a shot")));
    }
    send(view, &[man], lair, "one man draws less fire than all of them")
}

/// The nearest go first, since the rest are safe once a man is in.
pub fn send_everyone(view: &View) -> Step<Option<Order>> {
    let Some((_, enemy)) = storming(view)? else { return Ok(None) };
    let Some(lair) = view.building_of(enemy) else { return Ok(None) };
    let mut team = team(view);
    team.arrange_by_key(|&man| view.gap(man, enemy));
    let reason = match view.has(enemy, LOADING) {
        true => "he is reloading, and cannot fire this turn",
        false => "once a man is in, he must leave the window",
    };
    send(view, &team, lair, reason)
}
