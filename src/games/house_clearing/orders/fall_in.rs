//! Fall in: on a tour, the section leaves a village that has been won or lost.

use super::action::Action;
use crate::games::house_clearing::prelude::*;

pub fn offer() -> Offer {
    Action::FallIn.plain(OfferKind::EndTurn, &[])
}

pub fn check(view: &View) -> Step<Ending> {
    match &view.state.phase {
        Phase::Lull(ending) => Ok(ending.clone()),
        _ => refuse(Refused::NotNow),
    }
}

pub fn preview() -> Preview {
    Preview::plain(Action::FallIn.name()).detail("See to the fallen, and take the road")
}

pub fn carry_out(play: &mut Play, ending: Ending) -> Step<()> {
    play.state.phase = Phase::Debrief(ending);
    Ok(())
}
