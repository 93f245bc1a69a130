//! Finding the saved game that a link belongs to.

use super::Arrival;
use crate::engine::Game;
use crate::storage::{Shared, Shelf, Store};

impl<S: Store> Shelf<S> {
    /// The player's copy of a link's match, if he has one, and what the link would do to it. Of
    /// several copies it is the last saved that the link connects with.
    pub fn receive(&self, linked: &Shared) -> Option<(Game, Arrival)> {
        let (rules, id) = match linked {
            Shared::Move(sent) => (sent.game.as_str(), sent.match_id),
            Shared::Position(game) | Shared::WholeGame(game) if game.is_by_link() => {
                (game.setup.title.id, game.match_id)
            }
            _ => return None,
        };
        let mut listed = self.list();
        listed.retain(|kept| kept.summary.as_ref().is_some_and(|summary| summary.game == rules));
        let copies = listed.iter().filter_map(|kept| self.open(kept.id)?.ok());

        let mut unconnected = None;
        for copy in copies.filter(|copy| copy.is_by_link() && copy.match_id == id) {
            let arrival = match linked {
                Shared::Move(sent) => copy.receive_move(sent),
                Shared::Position(game) | Shared::WholeGame(game) if copy.has_terms_of(game) => {
                    copy.receive(game)
                }
                _ => continue,
            };
            if arrival.is_connected() {
                return Some((copy, arrival));
            }
            unconnected.get_or_insert((copy, arrival));
        }
        unconnected
    }
}

impl Game {
    /// The command line names a match after its seed, so two can have one id.
    fn has_terms_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.setup, &other.setup);
        (ours.seed, &ours.options, &ours.house_rules, &ours.table, ours.mode)
            == (theirs.seed, &theirs.options, &theirs.house_rules, &theirs.table, theirs.mode)
    }
}
