//! Playing by keyboard.

use super::flow::{choose, commit, open, play_for_me, propose, redo, skip, toggle_tape, undo};
use super::{
    Interaction, Mode, Sheet, freehand, overruling, pad, pointing, question_in_hand, thinking,
    tools,
};
use crate::board::FigureId;
use crate::geometry::{Angle, Length};
use crate::interaction::{Keystroke, Touch};
use crate::referee::{Answer, Question};

const KEYS: [(&str, &str); 17] = [
    ("N, P", "Choose the next or previous man"),
    ("A", "Choose everyone who is ready"),
    ("Arrows", "Move the cursor 2 cm; with Shift, 2 mm"),
    ("Enter", "Give the order shown, or fix an end of the tape"),
    ("W", "Add a waypoint to a move"),
    ("F", "Give the order on the first card"),
    ("O", "List every order, with ranges and odds"),
    ("E", "End the turn"),
    ("U, Ctrl+Z", "Undo"),
    ("R, Ctrl+Shift+Z", "Redo"),
    ("B", "Play for me"),
    ("H", "Hint"),
    ("T", "Take out the tape, or put it away"),
    ("+, −, 0", "Zoom in, out, or to the whole table, while it has focus"),
    ("1 to 9, 0", "Enter a roll of your own die, where 0 is 10"),
    ("Escape", "Skip an animation, call off a drag, or let go"),
    ("?", "Show these keys"),
];

impl Interaction {
    /// Where no rule is enforced, every order is in the toolbox instead.
    pub fn lists_its_orders(&self) -> bool {
        self.title().enforces_rules
    }

    /// Each key that this game has a use for, and what it does.
    pub fn keys(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        KEYS.into_iter().filter(|(key, _)| match *key {
            "B" | "H" => self.has_a_bot(),
            "O" => self.lists_its_orders(),
            "F" | "1 to 9, 0" => self.title().enforces_rules,
            "W" => !self.title().enforces_rules,
            _ => true,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Next,
    Previous,
    All,
    /// A step of the cursor, by its bearing on the screen.
    Arrow(Angle, Length),
    Enter,
    Escape,
    FirstCard,
    Orders,
    EndTurn,
    Undo,
    Redo,
    PlayForMe,
    Hint,
    Tape,
    Waypoint,
    Help,
    /// The face of a die, where 0 is 10.
    Digit(u8),
}

impl Key {
    /// A key that is held down goes on moving the cursor or the choice, and does nothing else.
    pub fn of(stroke: &Keystroke) -> Option<Self> {
        let step = Length::mm(if stroke.has_shift { 2 } else { 20 });
        let arrow = |degrees| Self::Arrow(Angle::degrees(degrees), step);
        let key = match stroke.name().as_str() {
            "z" if stroke.has_command && stroke.has_shift => Self::Redo,
            "z" if stroke.has_command => Self::Undo,
            "y" if stroke.has_command => Self::Redo,
            _ if stroke.has_command || stroke.has_alt => return None,
            "n" => Self::Next,
            "p" => Self::Previous,
            "a" => Self::All,
            "arrowright" => arrow(0),
            "arrowdown" => arrow(90),
            "arrowleft" => arrow(180),
            "arrowup" => arrow(270),
            "enter" | " " => Self::Enter,
            "escape" => Self::Escape,
            "f" => Self::FirstCard,
            "o" => Self::Orders,
            "e" => Self::EndTurn,
            "u" => Self::Undo,
            "r" => Self::Redo,
            "b" => Self::PlayForMe,
            "h" => Self::Hint,
            "t" => Self::Tape,
            "w" => Self::Waypoint,
            "?" => Self::Help,
            other => Self::Digit(other.parse().ok()?),
        };
        let repeats = matches!(key, Self::Arrow(..) | Self::Next | Self::Previous);
        (repeats || !stroke.is_repeat).then_some(key)
    }
}

pub(super) fn press(ui: &mut Interaction, key: Key) {
    let was_running = ui.playback.is_running();
    skip(ui);
    match key {
        Key::Next => choose_another(ui, false),
        Key::Previous => choose_another(ui, true),
        Key::All => choose(ui, ui.scene().ready()),
        Key::Arrow(..) | Key::Tape if ui.is_umpiring() => {}
        Key::Arrow(bearing, step) => nudge(ui, bearing, step),
        Key::Enter => enter(ui),
        // Its card was not in view, so the player cannot have meant it.
        Key::Escape | Key::FirstCard if was_running => {}
        Key::Escape => escape(ui),
        Key::FirstCard => ui.cards().into_iter().take(1).for_each(|card| propose(ui, card)),
        Key::EndTurn => ui.orders.end_turn.clone().into_iter().for_each(|it| propose(ui, it)),
        Key::Orders if !ui.lists_its_orders() => {}
        Key::Orders => open(ui, Sheet::Orders),
        Key::Undo => undo(ui),
        Key::Redo => redo(ui),
        Key::PlayForMe => play_for_me(ui),
        Key::Hint => thinking::ask_for_a_hint(ui),
        Key::Tape => toggle_tape(ui),
        Key::Waypoint => freehand::add_a_waypoint(ui),
        Key::Digit(digit) => answer_with(ui, digit),
        Key::Help => open(ui, Sheet::Keys),
    }
}

fn enter(ui: &mut Interaction) {
    match &mut ui.mode {
        Mode::Placing { .. } => overruling::put_down(ui),
        Mode::Pointing(_) => tools::finish_pointing(ui),
        Mode::Measuring(tape) => tape.fix_an_end(),
        _ => ui.aim().cloned().into_iter().for_each(|aim| commit(ui, aim)),
    }
}

/// One thing at a time.
fn escape(ui: &mut Interaction) {
    if ui.drawer.take().is_some() {
        return;
    }
    match ui.mode {
        Mode::Idle | Mode::Hovering(_) => choose(ui, Vec::new()),
        _ => ui.mode = Mode::Idle,
    }
}

fn answer_with(ui: &mut Interaction, digit: u8) {
    let answer = Answer::Face(if digit == 0 { 10 } else { digit });
    let takes_it = |question: &Question| question.choices.len() <= 10 && question.accepts(&answer);
    let is_the_apps_roll = ui.pad.form.is_some() && !ui.game.setup().has_own_dice;
    if !is_the_apps_roll && question_in_hand(ui).is_some_and(takes_it) {
        pad::answer(ui, Some(answer));
    }
}

/// Of those who could be given an order, whether or not the turn is waiting for them.
fn choose_another(ui: &mut Interaction, is_backwards: bool) {
    let free = ui.scene().roster.iter().filter(|line| line.is_ready || line.can_move);
    let mut free: Vec<FigureId> = free.map(|line| line.figure).collect();
    if is_backwards {
        free.reverse();
    }
    let current = free.iter().position(|man| ui.orders.chosen.first() == Some(man));
    let next = current.and_then(|at| free.get(at + 1)).or(free.first());
    choose(ui, next.copied().into_iter().collect());
    ui.response.should_focus_the_table = true;
}

fn nudge(ui: &mut Interaction, on_screen: Angle, step: Length) {
    let tabletop = ui.tabletop().clone();
    let cursor = match &ui.mode {
        Mode::Placing { figure, at } => at.or(tabletop.spot(*figure)),
        Mode::Measuring(tape) => tape.cursor(),
        Mode::Pointing(pointing) => pointing.aim.as_ref().map(|aim| aim.at),
        _ if ui.orders.chosen.is_empty() => {
            choose_another(ui, false);
            None
        }
        _ => ui.aim().map(|aim| aim.at),
    };
    let leader = ui.orders.chosen.first().and_then(|&man| tabletop.spot(man));
    let table = tabletop.board.table();
    let from = cursor.or(leader).unwrap_or(table.centre());
    let to = from.offset(on_screen.turned(if ui.is_turned { 90 } else { 0 }), step, Length::ZERO);
    let touch = Touch::exact(if table.holds(to, Length::mm(-5)) { to } else { from });

    (ui.notice, ui.response.should_focus_the_table) = (None, true);
    match &mut ui.mode {
        Mode::Placing { at, .. } => *at = Some(touch.at),
        Mode::Measuring(tape) => tape.stretch(&tabletop, touch),
        Mode::Pointing(_) => tools::aim_at(ui, touch.at),
        _ => ui.mode = Mode::Pinned(pointing::aim(ui, touch)),
    }
}
