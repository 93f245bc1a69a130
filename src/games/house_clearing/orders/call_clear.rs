//! Call it clear: the pile is opened. That ends a printed game, and under the field rules it
//! brings on dusk.

use super::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::ambush::spring;
use crate::games::house_clearing::rules::field::missions::are_all_reached;
use crate::games::house_clearing::rules::field::time::twilight;
use crate::games::house_clearing::rules::victory_or_defeat::{end_game, loose_ends};
use crate::games::house_clearing::rules::who_is_where::at_large;

pub fn offer(view: &View, men: &[FigureId]) -> Option<Offer> {
    Action::CallClear.is_in_use(view).then(|| Action::CallClear.plain(OfferKind::EndGame, men))
}

pub fn preview(view: &View) -> Preview {
    if let Some(mission) = view.state.mission() {
        return in_the_field(view, mission);
    }
    let (loose_ends, chance) = (loose_ends(view), view.state.pile_odds.chance_of_no_soldier());
    let prospects = match loose_ends.first() {
        Some(loose_end) => format!("You would lose: {loose_end}"),
        None => format!("The chance that no enemy is left in the pile is {chance}"),
    };
    Preview {
        confirmation: Some(format!("This ends the game and opens the pile. {prospects}.")),
        // A certain win has a shorter order of its own.
        is_timely: loose_ends.is_empty() && !chance.is_nil() && !chance.is_certain(),
        ..Preview::new("Call the village clear", Action::CallClear.name()).detail(prospects)
    }
}

fn in_the_field(view: &View, mission: Mission) -> Preview {
    let risk = format!("{} of an ambush", chance_of_an_ambush(view));
    let time = match twilight(view, mission) {
        0 => "This turn is then the last".into(),
        turns => format!("Night falls {} after this one", in_words(turns.into(), "turn", "turns")),
    };
    Preview {
        confirmation: Some(format!(
            "Every card is turned up, and each enemy who was missed fires first: {risk}. {time}."
        )),
        is_timely: are_all_reached(view) && at_large(view).is_empty(),
        ..Preview::new("Call the village clear", Action::CallClear.name()).detail(risk)
    }
}

fn chance_of_an_ambush(view: &View) -> Chance {
    match at_large(view).into_iter().any(|enemy| view.state.is_lying_low(enemy)) {
        true => Chance::of(1.0),
        false => view.state.pile_odds.chance_of_no_soldier().otherwise(),
    }
}

pub fn carry_out(play: &mut Play) -> Step<()> {
    if play.state.field.is_some() {
        return spring(play, Cause::CalledClear.in_words());
    }
    end_game(play, Cause::CalledClear);
    Ok(())
}
