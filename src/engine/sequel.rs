//! Going on from a finished game into a campaign, with the same men.

use super::refusals::Refused;
use super::{Game, MatchId, Parts};
use crate::referee::Refusal;

impl Game {
    /// The words on the button, if the game is over and can be the first chapter of a campaign.
    pub fn invitation_to_march_on(&self) -> Option<&'static str> {
        self.rules.sequel(self.seen_by(self.player()), &self.setup.options)?;
        Some(self.setup.title.campaign?.invitation)
    }

    /// A new match, which begins where this one ended. This one keeps its result.
    pub fn march_on(&self, id: MatchId) -> Result<Self, Refusal> {
        let campaign = self.setup.title.campaign.ok_or(Refused::NoSequel)?;
        let mut parts = Parts { id, name: None, ..self.to_position() };
        (parts.setup.to_beat, parts.setup.scenario) = (None, None);
        parts.setup.set_all(campaign.options).map_err(|_| Refused::NoSequel)?;
        let state = self.rules.sequel(self.seen_by(self.player()), &parts.setup.options);
        parts.now.state = state.ok_or(Refused::NoSequel)?;
        Ok(Self::from_parts(parts).map_err(|_| Refused::NoSequel)?)
    }
}
