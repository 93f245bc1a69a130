//! What the flight and the pursuit would bring, for previews, warnings and bots.

use super::close_combat::odds_in;
use super::fleeing_elements::{crossers, flee};
use super::halts_rallies_and_pips::wavering_elements;
use super::moving_and_contact::{Crowd, crowd_of};
use super::pursuing_elements::{Chase, crosser_among, pursue};
use super::when_beaten::CombatOutcome;
use super::who_is_where::escaped_elements;
use crate::games::rearguard::prelude::*;

/// The automatic moves take no dice, so anyone with a tape could work this out.
pub struct Outlook {
    pub escaping: Vec<FigureId>,
    pub chases: Vec<Chase>,
    /// Where everyone would then stand.
    pub crowd: Crowd,
}

impl Outlook {
    /// The pursuer that would end the game.
    pub fn crosser(&self) -> Option<FigureId> {
        crosser_among(&self.chases)
    }

    pub fn fights(&self) -> Vec<Fight> {
        let fight = |ours| Some(Fight { ours, theirs: self.crowd.foe_id(ours)? });
        self.crowd.of_side(ARMY).filter_map(|ours| fight(ours.id)).collect()
    }
}

/// If the PIPs were closed with the crowd standing so, and these elements took to flight again.
pub fn look_ahead(view: &View, mut crowd: Crowd, running: &[FigureId]) -> Outlook {
    for element in &mut crowd.elements {
        element.status.is_fleeing |= running.contains(&element.id);
    }
    let escaping = crossers(&flee(&mut crowd));
    let chases = pursue(&mut crowd, !escaping.is_empty() || !escaped_elements(view).is_empty());
    Outlook { escaping, chases, crowd }
}

/// If the PIPs were closed now. Gives those who would run again too, as far as that is known.
pub fn look_ahead_from_now(view: &View) -> (Outlook, Vec<FigureId>) {
    let running = wavering_elements(view).unwrap_or_default();
    (look_ahead(view, crowd_of(view).clone(), &running), running)
}

/// The chance that Evalon dies this turn, if there is any.
pub fn danger_to_evalon(view: &View, outlook: &Outlook) -> Option<(FigureId, Chance)> {
    let fight = outlook.fights().into_iter().find(|fight| fight.ours == EVALON)?;
    Some((fight.theirs, risk_of(view, &outlook.crowd, fight))).filter(|(_, risk)| !risk.is_nil())
}

pub fn risk_of(view: &View, crowd: &Crowd, fight: Fight) -> Chance {
    odds_in(view, crowd, fight).that(|[ours, _]| *ours == CombatOutcome::Destroyed)
}
