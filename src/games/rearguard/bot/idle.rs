//! The idle bot, whose score shows what the army saves with no help from Evalon.

use super::super::pieces::{ARMY, EVALON, PURSUIT};
use super::super::state::Phase;
use super::super::view::View;
use super::end_turn;
use crate::referee::Step;
use crate::rulebook::Order;

impl View<'_> {
    /// He waits beside the bridge, as far from the enemy as he can be and one move from safety.
    /// He goes when the pursuit arrives with no fugitive left ahead of it, or nobody else can come.
    pub fn stand_idle(&self) -> Step<Order> {
        let crowd = self.crowd();
        if self.is_real_table() {
            return self.suggest();
        }
        if self.state.phase == Phase::Deployment {
            return Ok(self.deploy_at(self.bridgehead()));
        }

        let outlook = self.outlook(crowd.clone(), &[]);
        let exit = crowd.field.bridge.exit();
        let nearest = |side| {
            let others = crowd.of_side(side).filter(|element| element.id != EVALON);
            others.map(|element| element.stand.centre.distance(exit)).fold(f64::MAX, f64::min)
        };
        let is_attacked = outlook.fights().iter().any(|fight| fight.ours == EVALON);
        let is_last = self.in_play(ARMY) == [EVALON] && self.still_to_come(ARMY).is_empty();
        let must_go =
            outlook.crosser().is_some() || is_attacked && nearest(PURSUIT) < nearest(ARMY);

        let way_out = (must_go || is_last || self.patience() == 0.0).then(|| self.way_out());
        Ok(way_out.flatten().unwrap_or_else(end_turn))
    }
}
