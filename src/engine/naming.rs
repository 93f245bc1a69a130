//! Naming the figures of a game that is under way.

use super::Game;
use crate::board::{BadNaming, Bearer, Figure, Names};

impl Game {
    /// The player's figures, each with its name as it stands.
    pub fn figures_to_name(&self) -> Vec<(Bearer, &Figure)> {
        let his = self.board().figures().iter().filter(|figure| figure.side == self.player());
        (0..).zip(his).map(|(rank, figure)| (Bearer::Figure(figure.side, rank), figure)).collect()
    }

    /// Its names as they would be with one changed.
    pub fn names_with(&self, bearer: Bearer, typed: &str) -> Result<Names, BadNaming> {
        let mut names = self.setup.names.clone();
        names.give(bearer, typed)?;
        let is_taken = |name: &&str| {
            let mut figures = self.figures_to_name().into_iter();
            figures.any(|(other, figure)| other != bearer && *figure.name == **name)
        };
        match names.of(bearer).filter(is_taken) {
            Some(name) => Err(BadNaming::Taken(name.into())),
            None => Ok(names),
        }
    }

    /// Names are no part of the journal, so an undo leaves them, and the log keeps its old words.
    pub fn give_names(&mut self, names: Names) -> Result<(), BadNaming> {
        names.validate()?;
        self.go_by(names);
        self.touch();
        Ok(())
    }

    pub(super) fn go_by(&mut self, names: Names) {
        self.journal.start = self.journal.start.clone().named(&names);
        self.board = self.board.clone().named(&names);
        if let Some(asking) = &mut self.asking {
            asking.board = asking.board.clone().named(&names);
        }
        self.setup.names = names;
    }
}
