//! Editing by keyboard.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use sandtable::internal::editing::Adjustment;
use sandtable::internal::geometry::{Angle, Length};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::actions::Action;
use super::hand::{Hand, Hold};
use super::sheets::Open;
use super::{Editor, viewport};

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Act(Action),
    /// A step, by its bearing in degrees on the screen.
    Arrow(i32, Length),
    Nudge(Adjustment),
    Released,
    Next,
    Previous,
    Tray,
    Escape,
}

const HELP: [(&str, &str); 17] = [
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
    ("T", "Go to the next trouble"),
    ("G", "Show or hide the gaps between buildings"),
    ("+, −, 0", "Zoom in, out, or to the whole table, while it has focus"),
    ("Escape", "Put the piece back, or let go of it"),
    ("?", "Show these keys"),
];

pub fn help() -> Html {
    let rows = HELP
        .map(|(key, does)| html! { <tr><th scope="row"><kbd>{key}</kbd></th><td>{does}</td></tr> });
    html! { <table class="keys"><tbody>{for rows}</tbody></table> }
}

fn meaning(event: &KeyboardEvent, is_on_control: bool) -> Option<Key> {
    let (step, turn) = if event.shift_key() { (Length::mm(1), 1) } else { (Length::cm(1), 15) };
    let undo = Key::Act(if event.shift_key() { Action::Redo } else { Action::Undo });
    let has_command = event.ctrl_key() || event.meta_key() || event.alt_key();
    Some(match event.key().to_ascii_lowercase().as_str() {
        "z" if has_command => undo,
        "y" if has_command => Key::Act(Action::Redo),
        _ if has_command => return None,
        "a" => Key::Tray,
        "n" => Key::Next,
        "p" => Key::Previous,
        "o" => Key::Act(Action::Open(Open::Pieces)),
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
        "enter" if !is_on_control => Key::Act(Action::Open(Open::Details)),
        "l" => Key::Act(Action::Adjust(Adjustment::NextLook)),
        "c" => Key::Act(Action::Copy),
        "delete" | "backspace" => Key::Act(Action::Delete),
        "u" => undo,
        "t" => Key::Act(Action::ShowTrouble),
        "g" => Key::Act(Action::ToggleGaps),
        "escape" => Key::Escape,
        "?" => Key::Act(Action::Open(Open::Keys)),
        _ => return None,
    })
}

pub fn listen(on_key: Callback<Key>) -> [EventListener; 2] {
    let on_release = on_key.clone();
    let up = EventListener::new(&document(), "keyup", move |_| on_release.emit(Key::Released));
    let options = EventListenerOptions::enable_prevent_default();
    let down = EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_in =
            |selector| target.as_ref().is_some_and(|t| matches!(t.closest(selector), Ok(Some(_))));
        let key = event.dyn_ref().and_then(|event| meaning(event, is_in("button, a")));
        if let Some(key) = key.filter(|_| !is_in("dialog")) {
            event.prevent_default();
            on_key.emit(key);
        }
    });
    [down, up]
}

impl Editor {
    pub(super) fn press(&mut self, key: Key) {
        let is_key_held = matches!(self.hand, Some(Hand { hold: Hold::Key(_), .. }));
        if is_key_held && !matches!(key, Key::Arrow(..) | Key::Nudge(_) | Key::Escape) {
            self.put_down();
        }
        match key {
            Key::Act(action) => self.act(action),
            Key::Arrow(..) if self.draft.chosen().is_none() => self.step_through(false),
            Key::Arrow(degrees, step) => {
                self.nudge(Adjustment::Move(self.bearing_on_table(degrees), step));
            }
            Key::Nudge(adjustment) => self.nudge(adjustment),
            Key::Released => {}
            Key::Next => self.step_through(false),
            Key::Previous => self.step_through(true),
            Key::Tray => viewport::focus(".tray > button"),
            Key::Escape if self.hand.is_some() || self.is_placing => self.put_back(),
            Key::Escape => self.act(Action::Choose(None)),
        }
    }

    pub(super) fn bearing_on_table(&self, degrees_on_screen: i32) -> Angle {
        Angle::degrees(degrees_on_screen + if self.is_turned { 90 } else { 0 })
    }

    fn step_through(&mut self, is_backwards: bool) {
        let mut pieces = self.draft.in_order();
        if is_backwards {
            pieces.reverse();
        }
        let current = pieces.iter().position(|&piece| self.draft.chosen() == Some(piece));
        let next = current.and_then(|at| pieces.get(at + 1)).or(pieces.first());
        self.act(Action::Choose(next.copied()));
        // So that Enter goes to the piece, and not to whichever button was last pressed.
        viewport::focus(".surface");
    }
}
