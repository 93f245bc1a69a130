//! Whose view is shown, and whose decisions are left to a bot.

use super::{Journal, Setup};
use crate::board::{Side, Viewer};
use crate::rulebook::{Bot, Next, Opponent, Seats};

#[derive(Clone, Copy, Debug)]
pub struct Seating {
    pub seats: Seats,
    /// The side that this copy belongs to, in a game played by link.
    pub holder: Side,
    /// The bot for each side that no person holds. It is not saved.
    pub bots: [Bot; 2],
}

impl Seating {
    pub fn new(setup: &Setup, holder: Option<Side>, bots: [Bot; 2]) -> Self {
        let seats = Seats::of(setup.title, &setup.options);
        let opponent = setup.opponent().map_or(Bot::Default, Opponent::bot);
        let bots = bots.map(|bot| if bot == Bot::Default { opponent } else { bot });
        Self { seats, holder: holder.unwrap_or(Side::Blue), bots }
    }

    pub fn is_for_two(self) -> bool {
        !matches!(self.seats, Seats::Solo(_))
    }

    /// The side whose view is always shown, unless the view goes to whoever decides.
    pub fn own_side(self) -> Option<Side> {
        match self.seats {
            Seats::Solo(side) => Some(side),
            Seats::ByLink(_) => Some(self.holder),
            Seats::Both | Seats::Neither => None,
        }
    }

    pub fn audience(self) -> Viewer {
        match self.seats {
            Seats::Solo(side) => side.into(),
            _ => Viewer::Public,
        }
    }

    /// The side to decide, or else the last that did.
    pub fn decider(self, next: Next, journal: &Journal) -> Side {
        match (self.seats, next) {
            (Seats::Solo(side), _) | (_, Next::Decision(side)) => side,
            _ => journal.pages.iter().rev().find_map(|page| page.by).unwrap_or(self.holder),
        }
    }

    /// The bot that is to decide, if no person is.
    pub fn bot_for(self, next: Next) -> Option<Bot> {
        match (self.seats, next) {
            (Seats::Solo(player), Next::Decision(side)) if side != player => {
                Some(self.bots[side as usize])
            }
            _ => None,
        }
    }
}
