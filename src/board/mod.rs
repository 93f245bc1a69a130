//! The board: figures, the facts that change it, and what one viewer may see.

mod attack;
mod entry;
mod fact;
mod fate;
mod figure;
mod model;
mod position;
mod spots;
mod token;
mod viewer;

pub use attack::{Attack, AttackKind, Attacker, Harm};
pub use entry::{CardFace, Clash, ClashKind, Entry, EntryKind, Modifier, Throw, Weight};
pub use fact::{Card, Chapter, Fact, Pile};
pub use fate::{Blow, Casualties, Fate, Losses, Phrase, Standing};
pub use figure::{Base, Figure, FigureId, Place, Side};
pub use model::{Model, Troop, Uniform};
pub use position::{BadFact, Board};
pub use spots::spots;
pub use token::{Counter, Marker, Subject};
pub use viewer::{Viewer, VisibleBoard};
