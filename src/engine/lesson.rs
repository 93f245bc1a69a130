//! A game that is being played as its title's first lesson.

use super::{BadSetup, Game, MatchId, Setup};
use crate::rulebook::{Impossible, LessonProgress, Order, Title};

impl Game {
    pub fn start_lesson(title: &'static Title, id: MatchId) -> Result<Self, BadSetup> {
        let outline =
            title.rules.lesson().ok_or(Impossible(format!("{} has no lesson", title.name)))?;
        let mut setup = Setup::standard(title, outline.seed);
        outline.options.iter().try_for_each(|(key, value)| setup.set(key, value))?;
        Ok(Self { is_a_lesson: true, ..Self::start(setup, id)? })
    }

    pub fn lesson(&self) -> Option<LessonProgress> {
        if !self.is_a_lesson {
            return None;
        }
        let orders: Vec<&Order> =
            self.journal.orders().filter_map(|page| page.order.as_ref()).collect();
        self.rules.lesson(self.seen_by(self.player()), &orders)
    }

    /// It goes on as an ordinary game.
    pub fn leave_the_lesson(&mut self) {
        self.is_a_lesson = false;
        self.touch();
    }
}
