//! Editing by keyboard.

use super::actions::act;
use super::mode::Mode;
use super::{Action, Desk, Effect, SheetKind, nudging, painting};
use crate::editing::Adjustment;
use crate::geometry::Length;
use crate::interaction::Keystroke;

pub const KEY_HELP: [(&str, &str); 18] = [
    ("A", "Go to the tray, where Tab and Enter add a piece"),
    ("N, P", "Choose the next or previous piece"),
    ("O", "List every piece"),
    ("Arrows", "Move it 1 cm; with Shift, 1 mm"),
    ("Q, E", "Turn it 15° left or right; with Shift, 1°"),
    ("W, S", "Make it wider or narrower by 1 cm; with Shift, 1 mm"),
    ("D, F", "Make it deeper or shallower, likewise"),
    ("Enter", "Rename it, or type its place and size"),
    ("L", "Give it another look"),
    ("C", "Copy it"),
    ("Delete", "Delete it"),
    ("U, Ctrl+Z", "Undo; with Shift, redo"),
    ("Ctrl+Y", "Redo"),
    ("T", "Go to the next trouble"),
    ("G", "Show or hide the gaps between buildings"),
    ("+, −, 0", "Zoom in, out, or to the whole table, while it has focus"),
    ("Escape", "Put the piece back, or let go of it"),
    ("?", "Show these keys"),
];

/// What has the focus when a key goes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyTarget {
    Table,
    /// A button or a link, which has its own use for Enter.
    Control,
    /// A dialog, which has its own use for every key.
    Dialog,
}

#[derive(Clone, Copy)]
enum Key {
    Act(Action),
    /// A step, by its bearing in degrees on the screen.
    Arrow(i32, Length),
    Nudge(Adjustment),
    Enter,
    Escape,
}

pub fn press(desk: &mut Desk, mode: Mode, stroke: &Keystroke, target: KeyTarget) -> Mode {
    // Or the browser would press the button that has the focus, over and over.
    if stroke.is_repeat && stroke.name() == "enter" {
        desk.ask(Effect::TakeKey);
        return mode;
    }
    // A sheet takes the focus a moment after it is asked for.
    let is_in_a_sheet = target == KeyTarget::Dialog || matches!(mode, Mode::Sheet(_));
    let Some(key) = meaning(stroke, target).filter(|_| !is_in_a_sheet) else { return mode };
    desk.ask(Effect::TakeKey);
    match key {
        Key::Arrow(degrees, _) if desk.is_hexes() => {
            painting::move_cursor(desk, degrees);
            mode
        }
        Key::Arrow(degrees, step) if desk.draft().chosen().is_some() => {
            let adjustment = Adjustment::Move(desk.bearing_on_table(degrees), step);
            nudging::press(desk, mode, stroke, adjustment)
        }
        Key::Nudge(adjustment) => nudging::press(desk, mode, stroke, adjustment),
        _ if stroke.is_repeat => mode,
        Key::Arrow(..) => act(desk, mode, Action::ChooseNext),
        Key::Act(action) => act(desk, mode, action),
        Key::Enter if desk.is_hexes() => {
            painting::paint(desk, painting::cursor(desk).as_slice());
            mode
        }
        Key::Enter => act(desk, mode, Action::Open(SheetKind::Details)),
        Key::Escape if matches!(mode, Mode::Idle) => {
            desk.brush.cursor = None;
            act(desk, mode, Action::Choose(None))
        }
        Key::Escape => Mode::Idle,
    }
}

fn meaning(stroke: &Keystroke, target: KeyTarget) -> Option<Key> {
    let (step, turn) = if stroke.has_shift { (Length::mm(1), 1) } else { (Length::cm(1), 15) };
    let undo = Key::Act(if stroke.has_shift { Action::Redo } else { Action::Undo });
    Some(match stroke.name().as_str() {
        _ if stroke.has_alt => return None,
        "z" if stroke.has_command => undo,
        "y" if stroke.has_command => Key::Act(Action::Redo),
        _ if stroke.has_command => return None,
        "a" => Key::Act(Action::GoToTray),
        "n" => Key::Act(Action::ChooseNext),
        "p" => Key::Act(Action::ChoosePrevious),
        "o" => Key::Act(Action::Open(SheetKind::Pieces)),
        "arrowright" => Key::Arrow(0, step),
        "arrowdown" => Key::Arrow(90, step),
        "arrowleft" => Key::Arrow(180, step),
        "arrowup" => Key::Arrow(270, step),
        "q" => Key::Nudge(Adjustment::Turn(-turn)),
        "e" => Key::Nudge(Adjustment::Turn(turn)),
        "w" => Key::Nudge(Adjustment::Widen(step)),
        "s" => Key::Nudge(Adjustment::Widen(-step)),
        "d" => Key::Nudge(Adjustment::Deepen(step)),
        "f" => Key::Nudge(Adjustment::Deepen(-step)),
        "enter" if target == KeyTarget::Table => Key::Enter,
        "l" => Key::Act(Action::Adjust(Adjustment::NextLook)),
        "c" => Key::Act(Action::Copy),
        "delete" | "backspace" => Key::Act(Action::Delete),
        "u" => undo,
        "t" => Key::Act(Action::ShowTrouble),
        "g" => Key::Act(Action::ToggleGaps),
        "escape" => Key::Escape,
        "?" => Key::Act(Action::Open(SheetKind::Keys)),
        _ => return None,
    })
}
