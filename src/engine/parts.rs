//! A game taken apart to be stored, and put together again. Nothing is put together unchecked.

use std::sync::Arc;

use super::journal::Opening;
use super::name::optional_name;
use super::seating::Seating;
use super::{
    BadName, BadSetup, Bookmark, Correspondence, Game, Journal, LastDecision, MatchId, Mode, Page,
    PendingStep, Setup, Told,
};
use crate::board::{BadFact, Side};
use crate::referee::{Geometry, Measurements, Refusal};
use crate::rulebook::{BadValue, Bot, Impossible, Next};

/// All of a game that cannot be worked out again.
#[derive(Clone, Debug)]
pub struct Parts {
    pub id: MatchId,
    pub revision: u32,
    pub rewinds: u32,
    pub hints: u32,
    pub is_a_lesson: bool,
    pub name: Option<String>,
    pub setup: Setup,
    pub journal: Journal,
    /// Where the journal leads.
    pub now: Bookmark,
    /// The step that is waiting on an answer.
    pub pending: Option<PendingStep>,
    pub measured: Measurements,
    /// At a real table. Format 1 did not keep it.
    pub told: Option<Told>,
    pub last_decision: Option<LastDecision>,
    /// By link, what every copy of the match is known by.
    pub match_id: Option<MatchId>,
    /// By link, the side whose copy this is.
    pub holder: Option<Side>,
    /// By link, whether the other player made it, for the holder.
    pub is_sent: bool,
    pub correspondence: Correspondence,
}

/// Why some parts make no game.
#[derive(Clone, Debug, PartialEq)]
pub enum BadParts {
    HouseRules(BadValue),
    Fact(BadFact),
    Position(Impossible),
    Name(BadName),
    Words(BadSetup),
    /// The step that was due cannot be taken.
    Step(Refusal),
}

impl Game {
    pub fn to_parts(&self) -> Parts {
        let is_needed = |last: &LastDecision| {
            self.asking.is_some() || self.awaits_the_veteran() || last.last_said().is_some()
        };
        Parts {
            id: self.id,
            revision: self.revision,
            rewinds: self.rewinds,
            hints: self.hints,
            is_a_lesson: self.is_a_lesson,
            name: self.name.clone(),
            setup: self.setup.clone(),
            journal: self.journal.clone(),
            now: self.bookmark(),
            pending: self.asking.as_ref().map(|asking| asking.pending.clone()),
            measured: self.measured.clone(),
            told: (self.setup.mode == Mode::Umpire).then(|| self.told.clone()),
            last_decision: self.last_decision.clone().filter(is_needed),
            match_id: self.is_by_link().then_some(self.match_id),
            holder: self.is_by_link().then_some(self.seating.holder),
            is_sent: self.is_sent,
            correspondence: self.correspondence.clone(),
        }
    }

    /// The game as it stands, with nothing of how it got there. By link it holds the facts since
    /// its holder's last order.
    pub fn to_position(&self) -> Parts {
        let news = self.is_by_link().then(|| self.journal.news_for(self.seating.holder));
        let (board, page) = news.flatten().unzip();
        let (by_hand, by_bot) = self.orders_by_hand_and_by_bot();
        let count = |orders: usize| u16::try_from(orders).unwrap_or(u16::MAX);
        let is_told = by_bot > 0 && !self.is_by_link();
        let journal = Journal {
            start: board.unwrap_or_else(|| self.board.clone()),
            earlier_orders: if is_told { (count(by_hand), count(by_bot)) } else { (0, 0) },
            pages: page.map(Arc::new).into_iter().collect(),
        };
        let mut parts = self.to_parts();
        parts.measured.forget_outdated(&self.board, self.question());
        let told = parts.told.as_ref().map(|_| self.told_since_the_journal());
        // A lesson's steps are on its pages, which a position does not have.
        Parts { journal, told, last_decision: None, is_a_lesson: false, ..parts }
    }

    /// Checks the parts, and runs the game on to its next decision or question.
    pub fn from_parts(parts: Parts) -> Result<Self, BadParts> {
        let Parts { setup, mut journal, now, .. } = parts;
        setup.check_its_choices().map_err(BadParts::Words)?;
        journal.start = journal.start.named(&setup.names);
        setup.house_rules.check(setup.title).map_err(BadParts::HouseRules)?;
        let board = journal.board_before(journal.pages.len()).map_err(BadParts::Fact)?;
        let rules = setup.resume(&now, &board).map_err(BadParts::Position)?;

        let mut game = Self {
            id: parts.id,
            match_id: parts.match_id.unwrap_or(parts.id),
            revision: parts.revision,
            rewinds: parts.rewinds,
            hints: parts.hints,
            is_a_lesson: parts.is_a_lesson,
            name: optional_name(&parts.name.unwrap_or_default()).map_err(BadParts::Name)?,
            journal,
            board,
            rules,
            dice: now.dice,
            steps: now.steps,
            geometry: Arc::new(Geometry),
            measured: match setup.mode {
                Mode::Screen => Measurements::default(),
                Mode::Umpire => parts.measured,
            },
            told: Told::default(),
            asking: None,
            last_decision: parts.last_decision,
            units: setup.title.units,
            seating: Seating::new(&setup, parts.holder, [Bot::Default; 2]),
            is_sent: false,
            correspondence: parts.correspondence,
            setup,
        };
        game.told = parts.told.unwrap_or_else(|| game.told_the_journal());
        if game.journal.pages.is_empty() {
            // Opening a position is no change to it, so the revision stays.
            let page = Page::new(Opening::Start, game.revision, game.bookmark());
            game.journal.pages.push(Arc::new(page));
        }
        match (parts.pending, game.next()) {
            (_, Next::Over) => {}
            // By link, whatever is left to do is being done on the other device.
            (None, _)
                if game.is_by_link() || !game.runs_by_itself() || game.awaits_the_veteran() => {}
            (pending, _) => {
                game.run(pending.unwrap_or_else(PendingStep::automatic)).map_err(BadParts::Step)?;
            }
        }
        game.is_sent = parts.is_sent && game.is_by_link();
        Ok(game)
    }
}
