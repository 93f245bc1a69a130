//! What the player is shown besides the board.

mod battle;
mod briefing;
mod overlays;
mod roster;
mod verdict;

use super::state::Phase;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn scene(&self) -> Scene {
        let ruler = Ruler { units: self.units(), limits: Vec::new() };
        let mut scene = Scene::new(self.prompt(), ruler);
        scene.progress = self.progress();
        scene.roster = self.roster();
        match &self.state.phase {
            Phase::Enlisting(_) => {}
            Phase::Resting(_) => scene.briefing = Some(self.weekly_briefing()),
            Phase::Drawn(_, draws) => scene.briefing = Some(self.squad_briefing(draws)),
            Phase::Battle(battle) => {
                scene.active = battle.card.map(|card| card.man);
                scene.pile = Some(self.deck_panel(battle));
                scene.gauges = self.gauges();
            }
            Phase::Decided(_) => scene.gauges = self.gauges(),
            Phase::Over(ending) => scene.verdict = Some(self.verdict(*ending)),
        }
        scene
    }

    fn progress(&self) -> Vec<String> {
        let (week, weeks) = (self.state.week, self.state.terms.weeks);
        let turn = format!("{} of {}", self.battle_turn(), self.assignment().turns);
        let when = match (self.state.terms.is_single_battle(), self.state.battle()) {
            (true, Some(_)) => format!("Turn {turn}"),
            (true, None) if self.turn() == 0 => "Setting up".into(),
            (true, None) => format!("Turn {}", self.turn()),
            (false, Some(_)) => format!("Week {week}, turn {turn}"),
            (false, None) => format!("Week {week} of {weeks}"),
        };
        vec![when, self.mission().name().into()]
    }

    fn prompt(&self) -> Prompt {
        let plain = |heading: &str, text: &str| Prompt {
            heading: heading.into(),
            text: text.into(),
            tone: Tone::Plain,
        };
        let news = |heading: &str, text: String, winner: Side| Prompt {
            heading: heading.into(),
            text,
            tone: if winner == self.side() { Tone::Good } else { Tone::Danger },
        };
        match &self.state.phase {
            Phase::Enlisting(_) => plain("Setting up", "The platoons fall in."),
            Phase::Resting(_) => plain("Briefing", "Tap a man to rest him, then draw the squad."),
            Phase::Drawn(_, draws) if self.yet_to_fall_sick(&draws[self.side()]).is_empty() => {
                plain("Your squad", "The squad is drawn. Set out.")
            }
            Phase::Drawn(..) => Prompt {
                tone: Tone::Warning,
                ..plain("Illness", "Tap a man to leave him sick, or set out without the weakest.")
            },
            Phase::Battle(_) => self.battle_prompt(),
            Phase::Decided(outcome) => {
                let heading =
                    if outcome.winner == self.side() { "Battle won" } else { "Battle lost" };
                news(heading, format!("{}.", self.describe(*outcome)), outcome.winner)
            }
            Phase::Over(ending) => {
                let verdict = self.verdict(*ending);
                news("Game over", verdict.headline, verdict.winner)
            }
        }
    }
}
