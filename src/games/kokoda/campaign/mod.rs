//! The weeks of the campaign: enlisting, choosing squads, and what follows each battle.

mod aftermath;
mod enlisting;
mod ledger;
mod selection;
mod week;
