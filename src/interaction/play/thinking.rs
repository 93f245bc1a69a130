//! The veteran's thoughts, which are worked out away from the page: his own orders, and hints.

use super::flow::{choose, hear, skip};
use super::{Aim, Interaction, Mode, proposal_of};
use crate::rulebook::{Order, Target};

/// A wish for the veteran's order, in the game as it stood at one revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    revision: u32,
}

/// A hint for the position in hand. Asking for it again is free.
#[derive(Clone, Debug, Default)]
pub enum Hint {
    #[default]
    Unasked,
    Awaited,
    /// It has come, and has yet to be shown.
    Ready(Order),
    Had(Order),
}

/// What the app should now have worked out, and send back as an `Event::Thought`.
pub fn request(ui: &Interaction) -> Option<Request> {
    let is_wanted = ui.game.awaits_the_veteran() || matches!(ui.hint, Hint::Awaited);
    is_wanted.then(|| Request { revision: ui.game.revision() })
}

/// At a real table the veteran would not know where anyone stands.
pub fn can_hint(ui: &Interaction) -> bool {
    ui.has_a_bot() && !ui.is_umpiring() && !ui.orders.offers.is_empty()
}

pub(super) fn ask_for_a_hint(ui: &mut Interaction) {
    skip(ui);
    (ui.sheet, ui.drawer) = (None, None);
    match ui.hint.clone() {
        Hint::Ready(order) | Hint::Had(order) => lay_out_the_hint(ui, order),
        _ if can_hint(ui) => {
            (ui.hint, ui.mode, ui.notice) = (Hint::Awaited, Mode::Idle, Some("Thinking…".into()));
        }
        _ => {}
    }
}

/// A thought about a position that has gone is dropped.
pub(super) fn receive(ui: &mut Interaction, answered: Request, order: Option<Order>) {
    if request(ui) != Some(answered) {
        return;
    }
    match order {
        _ if ui.game.awaits_the_veteran() => hear(ui, order),
        None => (ui.hint, ui.notice) = (Hint::Unasked, Some("No hint could be worked out.".into())),
        Some(order) if matches!(ui.mode, Mode::Idle | Mode::Hovering(_)) && ui.sheet.is_none() => {
            lay_out_the_hint(ui, order)
        }
        // It must not take the place of whatever he has begun meanwhile.
        Some(order) => {
            (ui.hint, ui.notice) =
                (Hint::Ready(order), Some("Your hint is ready: press Hint.".into()))
        }
    }
}

fn lay_out_the_hint(ui: &mut Interaction, order: Order) {
    if !matches!(std::mem::replace(&mut ui.hint, Hint::Had(order.clone())), Hint::Had(_)) {
        ui.game_to_save().count_a_hint();
        ui.response.should_save = true;
    }
    let reason = order.reason.clone();
    lay_out(ui, order);
    let Some(proposal) = ui.pinned() else { return };
    // The dock names those who are to act, unless it is showing their target.
    let is_at_a_figure = matches!(proposal.order.target, Target::Figure(_));
    let what = if is_at_a_figure { &proposal.preview.title } else { &proposal.preview.button };
    let why = if reason.is_empty() { String::new() } else { format!(" Why: {reason}.") };
    ui.notice = Some(format!("Hint: {what}.{why}"));
}

/// Shows an order as if the player had aimed it, and had yet to confirm it.
pub(super) fn lay_out(ui: &mut Interaction, order: Order) {
    choose(ui, order.actors.clone());
    if let Some(proposal) = proposal_of(&ui.game, order.because("")) {
        let is_a_way_of_moving =
            ui.orders.on_the_ground().any(|offer| offer.verb == proposal.order.verb);
        ui.armed = is_a_way_of_moving.then(|| proposal.order.verb.clone());
        ui.mode = Mode::Pinned(Aim::of(ui, proposal));
    }
}
