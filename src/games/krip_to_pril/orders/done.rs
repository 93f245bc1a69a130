//! Done: the side gives up the rest of its phase, or one support card.

use super::action::Action;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::Rule;
use crate::games::krip_to_pril::rules::sequence::carry_on;
use crate::games::krip_to_pril::rules::units::{acting_side, ready_units, unmoved_units};

pub fn offer() -> Offer {
    Action::Done.plain(OfferKind::EndTurn, &[])
}

pub fn preview(view: &View) -> Preview {
    let units = |count: usize| counted(count, "unit", "units");
    let (button, detail) = match view.state.phase {
        phase if phase.is_general() && view.is_light() => ("Done", "Every move is made".into()),
        Phase::ChosenUnits if view.is_light() => ("Pass", "No more units act".into()),
        Phase::ReturnFire if view.is_light() => ("Done", "Nobody else fires".into()),
        Phase::GeneralMove | Phase::Vehicles if view.state.origins.is_empty() => {
            ("Stand fast", "Nobody has moved".into())
        }
        Phase::GeneralMove | Phase::Vehicles => {
            ("Done", format!("{} not moved", units(unmoved_units(view).len())))
        }
        Phase::ChosenUnits => ("Pass", format!("{} not used", units(ready_units(view).len()))),
        Phase::ReturnFire => ("Hold fire", "Those who have not fired lose the chance".into()),
        Phase::Support => ("Call it off", "The card is wasted".into()),
        _ => {
            let held = view.state.points[acting_side(view)];
            let next = view.numbers.reaction_points.replenished(held);
            ("Keep points", format!("{held} now, and {next} next bound"))
        }
    };
    Preview::plain(button).detail(detail)
}

pub fn carry_out(play: &mut Play, reason: &str) -> Step<()> {
    let (side, phase) = (acting_side(&play.view()), play.state.phase);
    let is_his_own = play.view().is_reported(reason);
    play.state.reports.is_attended |= is_his_own;
    let (does, rule) = match phase {
        // The light umpire does not know what the player has moved.
        _ if phase.is_general() && is_his_own => ("finish moving", Rule::Moving),
        Phase::ReturnFire if play.view().is_light() && play.state.orders > 1 => {
            ("cease fire", Rule::Fire)
        }
        Phase::GeneralMove => ("stand fast", Rule::Moving),
        Phase::Vehicles => ("leave their tanks where they are", Rule::Moving),
        Phase::ChosenUnits => ("choose no more units", Rule::ChosenUnits),
        Phase::ReturnFire => ("hold their fire", Rule::Fire),
        Phase::Support => ("call off their support", Rule::Support),
        _ => ("keep their reaction points", Rule::Reaction),
    };
    // A general move that has been made is in the log already.
    if play.state.origins.is_empty() {
        let entry = Entry::new(side, format!("{} {does}", capitalised(army(side))));
        play.referee.note(entry.result(reason).rule(rule));
    }
    if phase == Phase::Support {
        play.state.take_call();
        return carry_on(play);
    }
    play.state.stage = Stage::Closing;
    Ok(())
}
