//! Playing by keyboard.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use sandtable::internal::board::FigureId;
use sandtable::internal::geometry::{Angle, Length};
use sandtable::internal::referee::{Answer, Question};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::command::Hold;
use super::sheets::Open;
use super::{Msg, Play};
use crate::table::Touch;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Next,
    Previous,
    All,
    /// A step of the cursor, by its bearing on the screen.
    Arrow(Angle, Length),
    Enter,
    Escape,
    BestChoice,
    Orders,
    EndTurn,
    Undo,
    PlayForMe,
    Tape,
    Help,
    /// The face of a die, where 0 is 10.
    Digit(u8),
}

pub const HELP: [(&str, &str); 14] = [
    ("N, P", "Choose the next or previous man"),
    ("A", "Choose everyone who is ready"),
    ("Arrows", "Move the cursor 2 cm; with Shift, 2 mm"),
    ("Enter", "Give the order shown, or fix an end of the tape"),
    ("F", "Take the action on the big button, such as an attack"),
    ("O", "List every order, with ranges and odds"),
    ("E", "End the turn"),
    ("U, Ctrl+Z", "Undo"),
    ("B", "Play for me"),
    ("T", "Take out the tape, or put it away"),
    ("+, −, 0", "Zoom in, out, or to the whole table, while it has focus"),
    ("1 to 9, 0", "Enter a roll of your own die, where 0 is 10"),
    ("Escape", "Skip an animation, or let go"),
    ("?", "Show these keys"),
];

fn meaning(event: &KeyboardEvent, is_on_control: bool) -> Option<Key> {
    let step = Length::mm(if event.shift_key() { 2 } else { 20 });
    let arrow = |degrees| Key::Arrow(Angle::degrees(degrees), step);
    let has_command = event.ctrl_key() || event.meta_key() || event.alt_key();
    Some(match event.key().to_ascii_lowercase().as_str() {
        "z" if has_command => Key::Undo,
        _ if has_command => return None,
        "n" => Key::Next,
        "p" => Key::Previous,
        "a" => Key::All,
        "arrowright" => arrow(0),
        "arrowdown" => arrow(90),
        "arrowleft" => arrow(180),
        "arrowup" => arrow(270),
        "enter" | " " if !is_on_control => Key::Enter,
        "escape" => Key::Escape,
        "f" => Key::BestChoice,
        "o" => Key::Orders,
        "e" => Key::EndTurn,
        "u" => Key::Undo,
        "b" => Key::PlayForMe,
        "t" => Key::Tape,
        "?" => Key::Help,
        other => Key::Digit(other.parse().ok()?),
    })
}

pub fn listen(on_key: Callback<Key>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_in =
            |selector| target.as_ref().is_some_and(|t| matches!(t.closest(selector), Ok(Some(_))));
        let key = event.dyn_ref().and_then(|event| meaning(event, is_in("button, a")));
        match key {
            _ if is_in("dialog, input, select, textarea") => {}
            Some(Key::Arrow(..)) if is_in(".scrolls") => {}
            Some(key) => {
                event.prevent_default();
                on_key.emit(key);
            }
            None => {}
        }
    })
}

/// So that Enter goes to the table, and not to whichever button was last pressed.
fn focus_the_table() {
    if let Ok(Some(surface)) = document().query_selector(".surface") {
        surface.unchecked_into::<HtmlElement>().focus().ok();
    }
}

impl Play {
    pub(super) fn press(&mut self, ctx: &Context<Self>, key: Key) {
        let was_running = self.playback.is_running;
        self.skip();
        match key {
            Key::Next => self.choose_another(self.ready_men()),
            Key::Previous => self.choose_another(self.ready_men().into_iter().rev().collect()),
            Key::All => self.choose(self.ready_men()),
            Key::Arrow(..) | Key::Tape if self.is_umpiring() => {}
            Key::Arrow(bearing, step) => self.nudge(bearing, step),
            Key::Enter if self.placing.is_some() => self.put_down(ctx),
            Key::Enter => match &mut self.tape {
                Some(tape) => tape.fix_an_end(),
                None => self.commit(ctx),
            },
            Key::Escape if was_running => {}
            Key::Escape if self.tape.is_some() => self.toggle_tape(),
            Key::Escape if self.command.aim.is_some() => self.command.aim = None,
            Key::Escape => {
                self.is_drawer_open = false;
                self.choose(Vec::new());
            }
            Key::BestChoice | Key::EndTurn => {
                let proposal = if key == Key::EndTurn {
                    self.command.end_turn.as_ref()
                } else {
                    self.command.choices.first()
                };
                proposal.cloned().into_iter().for_each(|proposal| self.propose(ctx, proposal));
            }
            Key::Orders => self.open(Open::Orders),
            Key::Undo => self.undo(),
            Key::PlayForMe => ctx.link().send_message(Msg::PlayForMe),
            Key::Tape => self.toggle_tape(),
            Key::Digit(digit) => {
                let answer = Answer::Face(if digit == 0 { 10 } else { digit });
                let is_one_key = |question: &&Question| {
                    question.choices.len() <= 10 && question.accepts(&answer)
                };
                if self.session.game.question().filter(is_one_key).is_some() {
                    ctx.link().send_message(Msg::Answer(answer));
                }
            }
            Key::Help => self.open(Open::Keys),
        }
    }

    pub(super) fn ready_men(&self) -> Vec<FigureId> {
        self.playback
            .scene
            .roster
            .iter()
            .filter(|line| line.is_ready)
            .map(|line| line.figure)
            .collect()
    }

    fn choose_another(&mut self, in_order: Vec<FigureId>) {
        focus_the_table();
        let current = in_order.iter().position(|man| self.command.chosen.first() == Some(man));
        let next = current.and_then(|at| in_order.get(at + 1)).or(in_order.first());
        self.choose(next.copied().into_iter().collect());
    }

    fn nudge(&mut self, on_screen: Angle, step: Length) {
        focus_the_table();
        if self.command.chosen.is_empty() && self.tape.is_none() && self.placing.is_none() {
            self.choose_another(self.ready_men());
        }
        let leader = self.command.chosen.first().and_then(|&man| self.playback.spot(man));
        let cursor = match (&self.tape, self.placing) {
            (_, Some(placing)) => placing.at.or(self.playback.spot(placing.figure)),
            (Some(tape), _) => tape.cursor,
            _ => self.command.aim.as_ref().map(|aim| aim.at),
        };
        let table = self.playback.board.table();
        let from = cursor.or(leader).unwrap_or(table.centre());
        let to =
            from.offset(on_screen.turned(if self.is_turned { 90 } else { 0 }), step, Length::ZERO);
        let at = if table.holds(to, Length::mm(-5)) { to } else { from };

        let touch = Touch { at, slack: Length::ZERO, is_finger: false, is_adding: false };
        self.notice = None;
        match (&mut self.tape, &mut self.placing) {
            (_, Some(placing)) => placing.at = Some(at),
            (Some(tape), _) => tape.stretch(&self.playback, touch),
            _ => self.aim(touch, Hold::Pinned),
        }
    }
}
