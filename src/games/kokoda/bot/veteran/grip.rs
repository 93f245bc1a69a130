//! How near the attackers are to controlling the objective.

use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::missions::{defenders_post, mission_row};

/// It is built up a man at a time, so that one man can be tried in many hexes.
#[derive(Clone, Copy)]
pub struct Grip {
    objective: Hex,
    attacker: Side,
    /// Men count within so many hexes, and could come to count from within so many.
    ranges: [u8; 2],
    stops_needed: u8,
    holder: Option<Side>,
    is_in_reach: bool,
    /// Attackers less defenders, with a part of each man who is a move away.
    majority: f64,
}

impl Grip {
    /// With nobody on the table. Nothing, in a mission with no objective.
    pub fn of_nobody(view: &View) -> Option<Self> {
        let range = view.numbers.winning.control_range;
        view.state.objective().map(|_| Self {
            objective: defenders_post(view),
            attacker: view.state.attacker(),
            ranges: [range, range + view.numbers.movement.normal],
            stops_needed: stops_needed(view),
            holder: None,
            is_in_reach: false,
            majority: 0.0,
        })
    }

    pub fn with(mut self, side: Side, hex: Hex) -> Self {
        let (range, [near, a_move_away]) = (hex.range(self.objective), self.ranges);
        let count = match range {
            _ if range <= near => 1.0,
            _ if range <= a_move_away => 0.3,
            _ => return self,
        };
        self.holder = self.holder.or((range == 0).then_some(side));
        self.is_in_reach |= side == self.attacker && range < a_move_away;
        self.majority += if side == self.attacker { count } else { -count };
        self
    }

    /// From 0 to 1, which is to win at the next STOP.
    pub fn strength(self) -> f64 {
        let footing = match self.holder {
            Some(side) if side == self.attacker => 1.0,
            _ if !self.is_in_reach => 0.0,
            Some(_) => 0.15,
            None => 0.5,
        };
        let lead = self.majority - 0.5;
        let numbers = 0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt();
        footing * numbers / f64::from(self.stops_needed.max(1))
    }
}

pub fn stops_needed(view: &View) -> u8 {
    mission_row(view).stops.saturating_sub(view.state.stops_held())
}
