//! The automatic moves: the flight, and the pursuit behind it.

use super::geometry::{Chase, Crowd, Move};
use super::page::Rule;
use super::play::Play;
use super::state::Fight;
use super::view::View;
use super::{ARMY, PURSUIT};
use crate::referee::Step;
use crate::table::{Entry, FigureId};

/// What the automatic moves would bring. They take no dice, so anyone with a tape could work it out.
pub struct Outlook {
    pub escaping: Vec<FigureId>,
    pub chases: Vec<Chase>,
    /// Where everyone would then stand.
    pub crowd: Crowd,
}

impl Outlook {
    /// The pursuer that would end the game.
    pub fn crosser(&self) -> Option<FigureId> {
        self.chases.iter().find(|chase| chase.crosses()).map(|chase| chase.pursuer)
    }

    pub fn fights(&self) -> Vec<Fight> {
        let fight =
            |ours| Some(Fight { ours, theirs: self.crowd.foe_of(self.crowd.get(ours)?)?.id });
        self.crowd.of_side(ARMY).filter_map(|ours| fight(ours.id)).collect()
    }
}

fn crossers(moves: &[Move]) -> Vec<FigureId> {
    moves.iter().filter(|step| step.crosses).map(|step| step.id).collect()
}

impl View<'_> {
    /// If the PIPs were closed with the crowd standing so, and these elements took to flight again.
    pub fn outlook(&self, mut crowd: Crowd, running: &[FigureId]) -> Outlook {
        for element in &mut crowd.elements {
            element.is_fleeing |= running.contains(&element.id);
        }
        let escaping = crossers(&crowd.flee());
        let chases = crowd.pursue(!escaping.is_empty() || !self.escaped().is_empty());
        Outlook { escaping, chases, crowd }
    }
}

impl Play<'_, '_> {
    pub fn move_the_fugitives(&mut self) -> Step<()> {
        let view = self.view();
        let fugitives =
            view.army_where(|element| view.is_fleeing(element) && !view.is_locked(element));
        if fugitives.is_empty() {
            return Ok(());
        }
        let moves = view.crowd().clone().flee();
        self.referee.instruct(
            "Move each fugitive that is not fighting at full speed for the bridge, the nearest first, keeping out of bad going.".into(),
        );
        let over = crossers(&moves);
        let title = || "Which fugitives have got over the bridge?".into();
        let escaped = self.view().those_that(
            "escaped",
            &fugitives,
            &|element| over.contains(&element),
            &title,
        )?;
        moves.iter().for_each(|step| self.make(step));
        self.escape(&escaped);
        Ok(())
    }

    /// Says whether one of them has crossed the bridge.
    pub fn move_the_pursuers(&mut self) -> Step<bool> {
        let view = self.view();
        if view.in_play(PURSUIT).iter().all(|&pursuer| view.is_locked(pursuer)) {
            return Ok(false);
        }
        let have_any_escaped = !view.escaped().is_empty();
        let chases = view.crowd().clone().pursue(have_any_escaped);
        let entry = Entry::new(PURSUIT, "The pursuers come on")
            .result("Each makes for the nearest element");
        self.referee.note(entry.rule(Rule::Pursuit.id()));
        self.referee.instruct(format!(
            "Move each pursuer that is not fighting at full speed towards your nearest element, and line up any contacts. Mounted keep out of bad going.{}",
            if have_any_escaped { " Those who have escaped count as standing at the far end of the bridge." } else { "" }
        ));
        for chase in &chases {
            chase.moves.iter().for_each(|step| self.make(step));
            self.state.chargers.extend(chase.makes_contact.then_some(chase.pursuer));
        }

        let view = self.view();
        let (topic, measure) = (view.topic("bridge", &[]), || chases.iter().any(Chase::crosses));
        Ok(have_any_escaped
            && view.whether(&topic, &[], measure, || "Has a pursuer crossed the bridge?".into())?)
    }
}
