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
    let (does, rule) = match phase {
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
