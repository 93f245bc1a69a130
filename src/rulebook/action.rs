//! A game's own actions, and the orders and offers that are made from them.

use super::{Aim, Offer, OfferKind, Order, Refused, Target, Verb};
use crate::board::FigureId;
use crate::named::Named;
use crate::referee::{Step, refuse};

/// Declare them with [`actions!`](crate::actions!).
pub trait Vocabulary: Named {
    /// The action that an order calls for.
    fn of(order: &Order) -> Step<Self> {
        let action = Self::ALL.iter().copied().find(|action| action.id() == order.verb.0);
        action.map_or_else(|| refuse(Refused::NoSuchOrder), Ok)
    }

    fn verb(self) -> Verb {
        Verb(self.id().into())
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

impl Order {
    pub fn is(&self, action: impl Vocabulary) -> bool {
        self.is_one_of(&[action])
    }

    pub fn is_one_of(&self, actions: &[impl Vocabulary]) -> bool {
        actions.iter().any(|action| action.id() == self.verb.0)
    }
}

/// Declares a game's `Action`, each with the verb that saves hold and the words that go before its
/// target's name: `Fire = "fire", "Fire at";`.
#[doc(hidden)]
#[macro_export]
macro_rules! actions {
    ($($actions:tt)+) => {
        $crate::named! { pub enum Action { $($actions)+ } }

        impl $crate::internal::rulebook::Vocabulary for Action {}
    };
}
