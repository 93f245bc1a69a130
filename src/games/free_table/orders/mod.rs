//! Every order: its tool, its check and what it does, in a file for each kind.

pub mod action;
pub mod adding;
pub mod altering;
pub mod cards;
pub mod deck;
pub mod dice;
pub mod hiding;
pub mod marking;
pub mod move_to;
pub mod own_lists;
mod plan;
pub mod proceeding;
pub mod taking_off;
pub mod terrain;

use self::action::Action;
pub use self::plan::Plan;
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::table::lift_roofs;

/// All else is in the toolbox.
pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let mut offers = move_to::offers(view, chosen);
    offers.push(Action::EndTurn.plain(OfferKind::EndTurn, &[]));
    offers
}

pub fn check(view: &View, order: &Order) -> Step<Plan> {
    let check = match Action::of(order)? {
        Action::Move | Action::MoveAlone => move_to::move_to,
        Action::Turn => move_to::turn,
        Action::Face => move_to::face,
        Action::Add => adding::add,
        Action::Copy => adding::copy,
        Action::Muster => adding::muster,
        Action::Template => adding::template,
        Action::Resize => adding::resize,
        Action::Rename => altering::rename,
        Action::Remodel => altering::remodel,
        Action::Rebase => altering::rebase,
        Action::Repaint => altering::repaint,
        Action::Photo => altering::photo,
        Action::Rings => altering::rings,
        Action::Group => altering::group,
        Action::Ungroup => altering::ungroup,
        Action::Mark => marking::mark,
        Action::Count => marking::count,
        Action::SetCounts => marking::set_counts,
        Action::KnockOut => taking_off::knock_out,
        Action::Leave => taking_off::leave,
        Action::Delete => taking_off::delete,
        Action::BringBack => taking_off::bring_back,
        Action::AddPiece => terrain::add,
        Action::CopyPiece => terrain::copy,
        Action::MovePiece => terrain::shift,
        Action::TurnPiece => terrain::turn,
        Action::EditPiece => terrain::edit,
        Action::SwingDoor => terrain::swing_door,
        Action::RemovePiece => terrain::remove,
        Action::Roll => dice::roll,
        Action::DrawCards => cards::draw,
        Action::Shuffle => cards::shuffle,
        Action::WriteList => own_lists::write,
        Action::UseList => own_lists::draw_or_roll,
        Action::ShuffleList => own_lists::shuffle,
        Action::RemoveList => own_lists::remove,
        Action::HideInThePile => hiding::hide,
        Action::Search => hiding::search,
        Action::LayBlinds => hiding::lay_blinds,
        Action::Reveal => hiding::reveal,
        Action::MakeDeck => deck::make,
        Action::PutDeckAway => deck::put_away,
        Action::NextCard => deck::next_card,
        Action::Remark => proceeding::remark,
        Action::EndTurn => proceeding::end_turn,
        Action::EndGame => proceeding::end_game,
    };
    check(view, order)
}

pub fn carry_out(play: &mut Play, plan: Plan) {
    (plan.effect)(play);
    lift_roofs(play);
}
