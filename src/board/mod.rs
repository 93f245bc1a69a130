//! The board: figures, the facts that change it, and what one viewer may see.

mod attack;
pub mod badge;
mod counter;
mod directions;
mod entry;
mod fact;
mod fate;
mod figure;
mod id;
mod marker;
mod miniature;
mod model;
mod pieces;
mod position;
mod record;
mod spots;
pub mod stock;
mod subject;
mod tokens;
mod viewer;

pub use attack::{Attack, AttackKind, Attacker, Harm};
pub use counter::{Alarm, Counter, CounterSpec, Readout, counter};
pub use directions::Directions;
pub use entry::{CardFace, Clash, ClashKind, Entry, EntryKind, Modifier, Throw, Weight};
pub use fact::{Card, Chapter, Fact, Pile};
pub use fate::{Blow, Casualties, Fate, Losses, Phrase, Standing};
pub use figure::{Base, Figure, FigureId, Place, Side};
pub use marker::{Look, Marker, MarkerSpec, marker};
pub use miniature::{Miniature, Paint, Part};
pub use model::{Model, Uniform};
pub use pieces::{NO_PIECES, Pieces};
pub use position::{BadFact, Board};
pub use record::{RecordField, Recordable};
pub use spots::spots;
pub use subject::Subject;
pub use viewer::{Viewer, VisibleBoard};
