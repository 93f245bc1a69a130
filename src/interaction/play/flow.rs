//! From an event to an order, and from the order to the showing of what it brought.

use std::rc::Rc;

use super::thinking::{self, Hint};
use super::{Aim, Event, Interaction, Mode, Orders, Playback, Proposal, Redraw, Sheet, Tape};
use super::{freehand, keys, lesson, overruling, pad, pointing, tools, umpiring, words};
use crate::board::FigureId;
use crate::engine::{Game, Undone};
use crate::interaction::Input;
use crate::referee::Refusal;
use crate::rulebook::{Bot, Order, Selection, Target, Verb};
use crate::storage::Speed;
use crate::words::sentence;

/// Between one bot's order and the next. With no animation, it is all the time there is to look.
const THINKING_MS: u32 = 450;
const STILL_THINKING_MS: u32 = 1200;

const RULING_WAITS: &str = "Your ruling will be made as soon as these rolls are over.";
const VETERAN_FAILED: &str = "The veteran’s order could not be worked out, so a regular gave it.";

pub(super) fn handle(ui: &mut Interaction, event: Event) {
    match event {
        Event::TakeSeat => take_seat(ui),
        Event::TimeUp if ui.playback.is_running() => beat(ui),
        Event::Turned(is_turned) => {
            (ui.is_turned, ui.response.redraw) = (is_turned, Redraw::Nothing);
        }
        // The game is already the other player's. Whoever holds the device can only hurry it on.
        Event::Pointer(Input::Hover(_)) if ui.is_changing_hands() => {
            ui.response.redraw = Redraw::Nothing;
        }
        _ if ui.is_changing_hands() => skip(ui),

        Event::TimeUp if ui.is_watching() => play_for_me(ui),
        // The pointer has come to rest, and the page can catch up with it.
        Event::TimeUp => {}
        Event::Pointer(input) => pointing::point(ui, input),
        Event::Key(key) => keys::press(ui, key),
        Event::Choose(figures) => choose(ui, figures),
        Event::Propose(proposal) => propose(ui, proposal),
        Event::MakeFor(proposal) => make_for(ui, proposal),
        Event::Weigh(proposal) => {
            if let Mode::Pinned(aim) = &mut ui.mode {
                aim.prefer(&proposal);
            }
        }
        Event::Give(order) => advance(ui, |game| game.play(order)),
        Event::Arm(verb) => arm(ui, verb),
        Event::Tile(target) => umpiring::tap_tile(ui, target),
        Event::Use(tool) => tools::take_up(ui, &tool),
        Event::Fill(tool, key, value) => ui.workbench.fill(tool, key, value),
        Event::Forget(kept) => ui.workbench.forget(kept),
        Event::Waypoint => freehand::add_a_waypoint(ui),
        Event::Cancel => {
            (ui.mode, ui.inspected, ui.workbench.is_choosing_more) = (Mode::Idle, None, false)
        }
        Event::Answer(answer) => pad::answer(ui, Some(answer)),
        Event::Tens(tens) => ui.pad.tens = Some(tens),
        Event::Flip(switch, pick) => pad::flip(ui, switch, pick),
        Event::Submit => pad::answer(ui, None),
        Event::Revise(query, picks) => {
            advance(ui, |game| game.revise_answer(query, picks));
            open(ui, Sheet::Answers);
        }
        Event::TickOff => umpiring::tick_off(ui),
        Event::UseOwnDice(are_his_own) => advance(ui, |game| game.use_own_dice(are_his_own)),
        Event::FightItOut(does) => advance(ui, |game| game.fight_it_out(does)),
        Event::Overrule(ruling) => advance(ui, |game| game.overrule(ruling)),
        Event::Correct(correction) => {
            advance(ui, |game| game.correct(correction));
            if !ui.game.has_a_ruling_waiting() {
                open(ui, Sheet::Overrule(Some(correction.figure)));
            }
        }
        Event::PickUp(figure) => {
            choose(ui, Vec::new());
            (ui.sheet, ui.mode) = (None, Mode::Placing { figure, at: None });
        }
        Event::Unlock => overruling::unlock(ui),
        Event::Settle(order) => advance(ui, |game| game.settle(order)),
        Event::LeaveReply(reply, is_left) => {
            let left = change(ui, |game| game.leave_reply(&reply, is_left));
            ui.notice = left.err().map(|refusal| format!("{refusal}."));
        }
        Event::Name(names) => {
            let named = change(ui, |game| game.give_names(names));
            start_afresh(ui);
            ui.notice = named.err().map(|fault| sentence(&fault));
        }
        Event::PlayForMe => play_for_me(ui),
        Event::Hint => thinking::ask_for_a_hint(ui),
        Event::Thought(request, order) => thinking::receive(ui, request, order),
        Event::ShowMe => lesson::show_me(ui),
        Event::LeaveTheLesson => lesson::leave(ui),
        Event::Undo => undo(ui),
        Event::Redo => redo(ui),
        Event::Skip => skip(ui),
        Event::Open(sheet) => open(ui, sheet),
        Event::Close => {
            if let Err(fault) = tools::save_what_is_typed(ui, None) {
                ui.notice = Some(fault);
            }
            (ui.sheet, ui.workbench.upshot) = (None, None);
        }
        Event::Toggle(drawer) => ui.drawer = (ui.drawer != Some(drawer)).then_some(drawer),
        Event::PutAway => ui.drawer = None,
        Event::ToggleTape => toggle_tape(ui),
        Event::ToggleResult => ui.is_result_put_away ^= true,
        Event::ToggleWatching if ui.is_watching() => ui.mode = Mode::Idle,
        Event::ToggleWatching => ui.mode = Mode::Watching,
        Event::TurnRound => ui.sits_opposite[ui.reader() as usize] ^= true,
    }
    if ui.aim().is_none() && !matches!(ui.mode, Mode::Dragging { .. }) {
        ui.waypoints.clear();
    }
    keep_watching(ui);
}

pub(super) fn choose(ui: &mut Interaction, figures: Vec<FigureId>) {
    select(ui, Selection::of(figures));
}

pub(super) fn select(ui: &mut Interaction, selection: Selection) {
    skip(ui);
    ui.waypoints.clear();
    ui.workbench.is_choosing_more &= !selection.figures.is_empty();
    (ui.mode, ui.armed, ui.inspected, ui.notice) = (Mode::Idle, None, None, None);
    ui.playback.forget_the_news();
    ui.orders = Orders::of(&ui.game, &ui.playback.scene, selection);
}

/// An order that is waiting to be confirmed is aimed again, at the same place.
fn arm(ui: &mut Interaction, verb: Verb) {
    ui.armed = Some(verb);
    if let Mode::Pinned(Aim { at, target, .. }) = std::mem::take(&mut ui.mode) {
        ui.mode = Mode::Pinned(Aim::at(ui, at, target));
    }
}

fn make_for(ui: &mut Interaction, proposal: Rc<Proposal>) {
    match proposal.order.target {
        target @ Target::Terrain(place) if ui.orders.has_support_for(target) => {
            let centre = ui.game.board().table()[place].footprint.centre;
            ui.playback.forget_the_news();
            ui.mode = Mode::Pinned(Aim::at(ui, centre, target));
        }
        _ => propose(ui, proposal),
    }
}

/// Gives the order exactly as it was last shown, or says why it cannot be given.
pub(super) fn commit(ui: &mut Interaction, aim: Aim) {
    ui.mode = Mode::Idle;
    match aim.outcome {
        Ok(proposal) => propose(ui, proposal),
        Err(reason) => ui.notice = Some(format!("{reason}.")),
    }
}

pub(super) fn propose(ui: &mut Interaction, proposal: Rc<Proposal>) {
    if proposal.preview.confirmation.is_some() {
        ui.sheet = Some(Sheet::Confirmation(proposal));
    } else {
        advance(ui, |game| game.play(proposal.order.clone()));
    }
}

pub(super) fn play_for_me(ui: &mut Interaction) {
    if ui.has_a_bot() && !ui.orders.offers.is_empty() {
        advance(ui, |game| game.play_bot(Bot::Default));
    }
}

/// Moves the game on, and starts showing what happened.
pub(super) fn advance(ui: &mut Interaction, step: impl FnOnce(&mut Game) -> Result<(), Refusal>) {
    skip(ui);
    let orders_before = ui.game.orders_given();
    let outcome = change(ui, step);
    if !ui.is_watching() {
        (ui.mode, ui.drawer) = (at_rest(ui), None);
    }
    ui.workbench.is_choosing_more = false;
    (ui.sheet, ui.armed, ui.inspected) = (None, None, None);
    ui.notice = outcome.err().map(|refusal| format!("{refusal}."));
    if ui.notice.is_some() {
        // An answer may have shown that a half-told order could not happen after all.
        return start_afresh(ui);
    }
    ui.notice = ui.game.has_a_ruling_waiting().then(|| RULING_WAITS.into());
    let has_read_a_tip = words::is_time_for_a_tip(ui) && ui.game.orders_given() > orders_before;
    ui.tip += usize::from(has_read_a_tip);
    show_what_happened(ui);
}

/// With nothing in hand. An unlocked table stays so for as long as it can.
fn at_rest(ui: &Interaction) -> Mode {
    if ui.is_unlocked() && ui.can_unlock() { Mode::Unlocked { carried: None } } else { Mode::Idle }
}

/// Anything new puts an end to redoing.
fn change<T>(ui: &mut Interaction, change: impl FnOnce(&mut Game) -> T) -> T {
    let revision = ui.game.revision();
    let outcome = change(Rc::make_mut(&mut ui.game));
    // An answer stands even when it leads to a refusal.
    if ui.game.revision() != revision {
        (ui.response.should_save, ui.hint) = (true, Hint::Unasked);
        ui.undone.clear();
    }
    outcome
}

/// The veteran's order is more of what the player's last one led to.
pub(super) fn hear(ui: &mut Interaction, order: Option<Order>) {
    let (facts_before, undone) = (ui.game.facts().count(), std::mem::take(&mut ui.undone));
    let failure = order.is_none().then(|| VETERAN_FAILED.into());
    let outcome = change(ui, |game| game.hear_the_veteran(order));
    (ui.undone, ui.notice) =
        (undone, outcome.err().map(|refusal| format!("{refusal}.")).or(failure));
    let was_running = ui.playback.is_running();
    ui.playback.extend(&ui.game, facts_before);
    play_back(ui, was_running);
}

fn show_what_happened(ui: &mut Interaction) {
    ui.is_hurried = false;
    ui.playback.begin(&ui.game);
    play_back(ui, false);
}

fn play_back(ui: &mut Interaction, is_in_a_beat: bool) {
    ui.pad.turn_over(&ui.game);
    ui.umpiring.move_on(&ui.game);
    // Under rules, one order is as much as a figure is likely to be given.
    let kept =
        if ui.title().enforces_rules { Selection::default() } else { tools::still_chosen(ui) };
    ui.orders = Orders::of(&ui.game, ui.playback.scene_to_come(), kept);
    let is_instant = ui.tastes.speed == Speed::Instant || ui.is_umpiring() || ui.is_hurried;
    if is_instant || ui.playback.is_too_long() {
        ui.response.sound = ui.playback.hurry(&ui.game);
    } else if !is_in_a_beat {
        beat(ui);
    }
}

fn beat(ui: &mut Interaction) {
    let pause = ui.playback.step(&ui.game);
    ui.response.wait = pause.map(|ms| ui.tastes.speed.time_for(ms));
    ui.response.sound = ui.playback.sound();
}

pub(super) fn skip(ui: &mut Interaction) {
    ui.is_hurried |= ui.playback.is_running();
    ui.playback.finish(&ui.game);
}

pub(super) fn undo(ui: &mut Interaction) {
    if ui.pad.tens.take().is_some() {
        return;
    }
    let (before, mut undone) = (ui.game.clone(), std::mem::take(&mut ui.undone));
    let outcome = change(ui, Game::undo);
    undone.extend(outcome.is_ok().then_some(before));
    (ui.undone, ui.sheet) = (undone, None);
    start_afresh(ui);
    ui.pad.bring_back(&ui.game);
    ui.notice = match outcome {
        Ok(Undone::Freely) => None,
        Ok(Undone::AsARewind) if ui.game.is_by_link() => {
            Some("Rewound. Your next link will tell your opponent so.".into())
        }
        Ok(Undone::AsARewind) => {
            Some("Rewound. The app’s dice and cards will fall the same way again.".into())
        }
        Err(refusal) => Some(refusal.to_string()),
    };
}

pub(super) fn redo(ui: &mut Interaction) {
    let Some(undone) = ui.undone.pop() else { return };
    let facts_before = ui.game.facts().count();
    Rc::make_mut(&mut ui.game).redo(&undone);
    (ui.response.should_save, ui.sheet, ui.notice, ui.hint) = (true, None, None, Hint::Unasked);
    start_afresh(ui);
    // All that is news again.
    ui.playback.before_order = ui.playback.before_order.min(facts_before);
}

/// After a change that is not more of the same story.
pub(super) fn start_afresh(ui: &mut Interaction) {
    (ui.mode, ui.armed, ui.inspected, ui.is_result_put_away) = (at_rest(ui), None, None, false);
    ui.workbench.is_choosing_more = false;
    ui.pad.turn_over(&ui.game);
    ui.umpiring.move_on(&ui.game);
    ui.playback = Playback::at_the_end_of(&ui.game);
    ui.orders = Orders::new(&ui.game, &ui.playback.scene);
}

pub(super) fn open(ui: &mut Interaction, sheet: Sheet) {
    skip(ui);
    ui.sheet = Some(sheet);
}

pub(super) fn toggle_tape(ui: &mut Interaction) {
    skip(ui);
    (ui.sheet, ui.drawer, ui.notice) = (None, None, None);
    ui.mode = match ui.mode {
        Mode::Measuring(_) => Mode::Idle,
        _ => Mode::Measuring(Tape::default()),
    };
}

/// Shows the player what his opponent has done while he was away.
fn take_seat(ui: &mut Interaction) {
    ui.seated = Some(ui.game.player());
    ui.playback = Playback::catching_up_with(&ui.game);
    show_what_happened(ui);
}

/// Has a bot give the next order in a moment, if the player is watching and the table is still.
fn keep_watching(ui: &mut Interaction) {
    if !ui.is_watching() || ui.playback.is_running() || ui.response.redraw != Redraw::Page {
        return;
    }
    if !ui.can_be_watched() || ui.sheet.is_some() {
        ui.mode = Mode::Idle;
    } else if ui.game.question().is_none() {
        ui.response.wait = Some(match ui.tastes.speed {
            Speed::Instant => STILL_THINKING_MS,
            speed => speed.time_for(THINKING_MS),
        });
    }
}
