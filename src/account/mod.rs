//! The account of a game, as one viewer knows it: each attack, each figure's fate, and whatever
//! else the game thinks worth telling. It is data, from which a report takes its every word.

mod moment;
mod reader;
mod review;

pub use moment::Moment;
pub use review::{Balance, Chances, Lapse, Review, Scope};

use self::reader::Reader;
use crate::board::{Attack, Entry, Fact, Fate, FigureId, Harm, Side, Viewer, VisibleBoard, Weight};
use crate::engine::Game;
use crate::geometry::TerrainId;
use crate::rulebook::Highlight;

#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    /// Where it takes the game up, if that came from a link to a position.
    pub begins: Option<Moment>,
    /// Each side's losses by then.
    pub earlier_losses: [usize; 2],
    pub incidents: Vec<Incident>,
    /// As it stands.
    pub board: VisibleBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Incident {
    pub when: Moment,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Attack(Attack),
    Fate(FateMet),
    Highlight(Highlight),
    /// A log entry of the kind `Milestone` or `Progress`.
    Milestone(Box<Entry>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FateMet {
    pub figure: FigureId,
    pub fate: &'static Fate,
    pub was: &'static Fate,
    /// Whether it is a player's ruling, and not the rules' doing.
    pub is_ruled: bool,
    /// The attack that brought it about, if one did.
    pub attack: Option<Attack>,
    pub building: Option<TerrainId>,
}

impl Account {
    pub fn of(game: &Game, viewer: Viewer) -> Self {
        let title = game.setup().title;
        let mut board = game.starting_board().clone();
        let start = board.seen_by(viewer);
        let mut reader = Reader::new(title.accounting, &start);

        let facts: Vec<&Fact> = game.facts().collect();
        let uncovered = if game.verdict().is_some() { final_reveals(&facts) } else { 0..0 };
        for (number, fact) in facts.into_iter().enumerate() {
            if board.apply(fact).is_ok()
                && viewer.sees(fact, &board)
                && !uncovered.contains(&number)
            {
                reader.read(fact, &board.without_figures_hidden_from(viewer));
            }
        }
        Self {
            begins: start.figures().first().map(|_| Moment::of(&start)),
            earlier_losses: Side::BOTH.map(|side| title.losses(&start, side).lost),
            incidents: reader.into_incidents(),
            board: board.seen_by(viewer),
        }
    }

    /// The last change in a figure's fate, unless that was before the account begins.
    pub fn last_fate_of(&self, figure: FigureId) -> Option<(&Moment, &FateMet)> {
        let mut fates = self.incidents.iter().filter_map(|it| Some((&it.when, it.fate_met()?)));
        fates.rfind(|(_, met)| met.figure == figure)
    }

    /// How many of the enemy a figure put out of the fight in some of the incidents.
    pub fn tally_in(&self, incidents: &[Incident], figure: FigureId) -> usize {
        let is_an_enemy = |other: FigureId| self.board[other].side != self.board[figure].side;
        let attacks = incidents.iter().filter_map(Incident::attack);
        let his = attacks.filter(|attack| attack.by.figure() == Some(figure));
        his.filter(|attack| attack.harm == Harm::Down && is_an_enemy(attack.on)).count()
    }
}

impl Incident {
    pub fn attack(&self) -> Option<&Attack> {
        match &self.what {
            Happening::Attack(attack) => Some(attack),
            _ => None,
        }
    }

    pub fn fate_met(&self) -> Option<&FateMet> {
        match &self.what {
            Happening::Fate(met) => Some(met),
            _ => None,
        }
    }
}

/// Where a finished game shows those who were still hidden, just before its verdict.
/// Nobody found them, so that is no part of the story.
fn final_reveals(facts: &[&Fact]) -> std::ops::Range<usize> {
    let is_a_turning_point =
        |fact: &&Fact| fact.entry().is_some_and(|entry| entry.weight == Weight::TurningPoint);
    let end = facts.iter().rposition(is_a_turning_point).unwrap_or(0);
    let reveals = facts[..end].iter().rev().take_while(|fact| matches!(fact, Fact::Revealed(_)));
    end - reveals.count()..end
}
