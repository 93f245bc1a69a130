//! Ours: the light umpire does not ask where a move has ended. The player says when it matters.

use super::Rule;
use super::missions::attackers_edge;
use super::prisoners::{bring_in, prisoner_of, seize, there_to_seize};
use super::who_is_where::is_attacker;
use crate::games::kokoda::prelude::*;

/// Somewhere that an attacker can reach, to some effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Objective,
    FallenEnemy,
    /// His own edge, with a prisoner.
    Home,
}

impl Goal {
    pub fn of(view: &View, man: FigureId) -> Option<Self> {
        let has_an_objective = is_attacker(view, man) && view.state.objective().is_some();
        match () {
            _ if view.has(man, CARRYING) => Some(Self::Home),
            _ if !there_to_seize(view, man).is_empty() => Some(Self::FallenEnemy),
            _ if view.state.on_the_objective() == Some(man) => None,
            _ => has_an_objective.then_some(Self::Objective),
        }
    }

    pub fn name(self, view: &View) -> String {
        match self {
            Self::Objective => view.state.objective().unwrap_or("the objective").into(),
            Self::FallenEnemy => "a fallen enemy".into(),
            Self::Home => format!("the {} edge", attackers_edge(view).name()),
        }
    }
}

pub fn arrive(play: &mut Play, man: FigureId, goal: Goal) -> Step<()> {
    let view = &play.view();
    match (goal, prisoner_of(view, man), &there_to_seize(view, man)[..]) {
        (Goal::Objective, ..) => {
            play.announce(man, &format!("stands on {}", goal.name(view)), Rule::Missions);
            play.state.in_battle(|battle| battle.on_the_objective = Some(man));
        }
        (Goal::FallenEnemy, _, fallen @ &[first, ..]) => {
            let prisoner = view.switch_for("Prisoner", first, fallen)?;
            seize(play, man, prisoner);
        }
        (Goal::Home, Some(prisoner), _) => bring_in(play, prisoner)?,
        _ => {}
    }
    Ok(())
}
