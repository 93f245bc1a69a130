//! Finding the saved game that a link belongs to.

use super::{Shelf, Store};
use crate::engine::{Arrival, Game, Setup};
use crate::storage::Shared;

impl<S: Store> Shelf<S> {
    /// The player's copy of a link's match, if he has one, and what the link would do to it. Of
    /// several copies it is the last saved that the link connects with.
    pub fn receive(&self, linked: &Shared) -> Option<(Game, Arrival)> {
        let (rules, id) = match linked {
            Shared::Move(sent) => (sent.game.as_str(), sent.match_id),
            Shared::Position(game) | Shared::WholeGame(game) if game.is_by_link() => {
                (game.setup().title.id, game.match_id())
            }
            _ => return None,
        };
        let mut listed = self.list();
        listed.retain(|kept| kept.summary.as_ref().is_some_and(|summary| summary.game == rules));
        let copies = listed.iter().filter_map(|kept| self.open(kept.id)?.ok());

        let mut unconnected = None;
        for copy in copies.filter(|copy| copy.is_by_link() && copy.match_id() == id) {
            let arrival = match linked {
                Shared::Move(sent) => Arrival::of_move(&copy, &sent.to_move()),
                Shared::Position(game) | Shared::WholeGame(game)
                    if have_the_same_terms(copy.setup(), game.setup()) =>
                {
                    Arrival::of_game(&copy, game)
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

/// The command line names a match after its seed, so two can have one id.
fn have_the_same_terms(ours: &Setup, theirs: &Setup) -> bool {
    (ours.seed, &ours.options, &ours.house_rules, &ours.table, ours.mode)
        == (theirs.seed, &theirs.options, &theirs.house_rules, &theirs.table, theirs.mode)
}
