//! A game's own actions, and the orders and offers that are made from them.

use super::{Aim, Offer, OfferKind, Order, Target, Verb};
use crate::board::FigureId;
use crate::referee::{Step, refuse};

pub trait Vocabulary: Copy + PartialEq + 'static {
    /// Each action with its verb, which saves hold, and its name.
    const WORDS: &[(Self, &str, &str)];

    /// The action that an order calls for.
    fn of(order: &Order) -> Step<Self> {
        match Self::WORDS.iter().find(|(_, verb, _)| *verb == order.verb.0) {
            Some(&(action, ..)) => Ok(action),
            None => refuse("there is no such order"),
        }
    }

    fn verb(self) -> Verb {
        Verb(words(self).0.into())
    }

    fn name(self) -> &'static str {
        words(self).1
    }

    fn by(self, actors: &[FigureId], target: Target) -> Order {
        Order::new(self.verb(), actors, target)
    }

    fn offer(self, kind: OfferKind, actors: &[FigureId], aim: Aim) -> Offer {
        Offer { verb: self.verb(), name: self.name(), actors: actors.to_vec(), aim, kind }
    }

    /// The offer of an order that needs no target.
    fn plain(self, kind: OfferKind, actors: &[FigureId]) -> Offer {
        self.offer(kind, actors, Aim::no_target())
    }
}

fn words<A: Vocabulary>(action: A) -> (&'static str, &'static str) {
    let found = A::WORDS.iter().find(|(listed, ..)| *listed == action);
    debug_assert!(found.is_some(), "an action is missing from WORDS");
    found.map_or(("", ""), |&(_, verb, name)| (verb, name))
}
