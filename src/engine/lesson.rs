//! A game that is being played as its title's first lesson.

use super::{BadSetup, Game, MatchId, Setup};
use crate::rulebook::{Impossible, LessonProgress, Order, Title};

/// A step whose moment has not come after so many orders is passed over.
const PATIENCE: usize = 10;

impl Game {
    pub fn start_lesson(title: &'static Title, id: MatchId) -> Result<Self, BadSetup> {
        let outline =
            title.rules.lesson().ok_or(Impossible(format!("{} has no lesson", title.name)))?;
        let mut setup = Setup::standard(title, outline.seed);
        setup.set_all(outline.options)?;
        Ok(Self { is_a_lesson: true, ..Self::start(setup, id)? })
    }

    pub fn is_a_lesson(&self) -> bool {
        self.is_a_lesson
    }

    pub fn lesson(&self) -> Option<LessonProgress> {
        self.rules.lesson(self.seen_by(self.player()), self.lesson_steps_done()?)
    }

    pub(super) fn does_the_lessons_step(&self, order: &Order) -> bool {
        let Some(step) = self.lesson().filter(|it| !it.is_finished()) else { return false };
        let pages = self.journal.pages.iter().rev().take_while(|page| !page.is_a_lessons_step);
        match step.order {
            Some(_) => self.rules.does_the_lessons_step(
                self.seen_by(self.player()),
                step.steps_done,
                order,
            ),
            None => pages.filter(|page| page.order.is_some()).count() >= PATIENCE,
        }
    }

    /// They are marked on the journal's pages, so that an undo takes a step back too.
    fn lesson_steps_done(&self) -> Option<usize> {
        self.is_a_lesson
            .then(|| self.journal.orders().filter(|page| page.is_a_lessons_step).count())
    }

    /// It goes on as an ordinary game.
    pub fn leave_the_lesson(&mut self) {
        self.is_a_lesson = false;
        self.touch();
    }
}
