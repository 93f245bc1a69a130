//! What the browser tells the editor, and what it is told to do.

use std::time::Duration;

use super::{Action, Entry, KeyTarget, TrayInput, Viewport};
use crate::geometry::Units;
use crate::interaction::{Input, Keystroke};
use crate::pictures::Laid;
use crate::storage::KeptTable;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Act(Action),
    Pointer(Input),
    Tray(TrayInput),
    KeyDown(Keystroke, KeyTarget),
    KeyUp(Keystroke),
    Sheet(Entry),
    /// A picture or a map has been made into a table, or refused.
    Imported(Result<Laid, String>),
    /// A second finger or another mouse button has come down, anywhere on the screen.
    CallOff,
    /// The timer has run out.
    Paused,
    /// Where the table is on the page, for pieces that are about to be added.
    Measured(Viewport),
    /// Whether the table is shown on end.
    Turned(bool),
    Units(Units),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Store this as the work in progress.
    KeepDraft(KeptTable),
    /// Keep this under its name, and answer with [`Entry::Shelved`].
    Shelve(KeptTable),
    /// Send [`Event::Paused`] after so long, in the place of any earlier timer.
    StartTimer(Duration),
    Focus(Focus),
    /// The key was the editor's, so the browser must do nothing with it.
    TakeKey,
    /// Go back to the new-game screen, with this table chosen.
    SetUpGame(KeptTable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Table,
    Tray,
}
