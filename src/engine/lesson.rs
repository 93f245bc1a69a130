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
        self.rules.lesson(self.seen_by(self.player()), self.lesson_steps_done()?)
    }

    pub(super) fn does_the_lessons_step(&self, order: &Order) -> bool {
        let does =
            |step| self.rules.does_the_lessons_step(self.seen_by(self.player()), step, order);
        self.lesson_steps_done().is_some_and(does)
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
