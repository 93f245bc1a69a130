//! Finishing a man's card, breaking off a battle, counting its cost, and ending a campaign.

use super::action::Action;
use crate::engine::campaign::standing;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::rules::combat_effectiveness::rating_of;
use crate::games::kokoda::rules::command_and_control::end_card;
use crate::games::kokoda::rules::log::note;
use crate::games::kokoda::rules::missions::mission_row;
use crate::games::kokoda::rules::movement::keeps_low;
use crate::games::kokoda::rules::who_is_where::number_down;
use crate::games::kokoda::rules::winning::end_battle;

pub fn preview_done(view: &View, card: Activation) -> Preview {
    let is_low =
        if card.moved { view.has(card.man, CAUTIOUS) } else { keeps_low(view, card, None) };
    let button = match (card.moved, card.attacked) {
        (true, _) | (_, true) if view.is_light() => Action::Done.name(),
        (true, _) => "Hold fire",
        (_, true) => "Stay put",
        _ if is_low => "Keep low",
        _ => "Pass",
    };
    Preview::plain(button)
        .detail(format!("Ends {}’s card", view.name(card.man)))
        .detail_if(is_low, "He counts as in cover until his next")
}

pub fn finish_card(play: &mut Play, card: Activation, reason: &str) {
    if !card.moved && !card.attacked {
        let does = if keeps_low(&play.view(), card, None) { "keeps low" } else { "waits" };
        let comma = if reason.is_empty() { "" } else { ", " };
        note(play, card.man, &format!("{does}{comma}{reason}"), Rule::Deck);
    }
    end_card(play, card);
}

pub fn preview_breaking_off(view: &View, side: Side) -> Preview {
    Preview {
        confirmation: Some("Break off, and lose this battle?".into()),
        is_timely: is_hopeless_for(view, side),
        ..Preview::plain(Action::BreakOff.name()).detail("Lose it, and spare the men who are left")
    }
}

pub fn preview_return() -> Preview {
    Preview::plain(Action::Return.name()).detail("Each fallen man dies on a double")
}

pub fn preview_ending(view: &View) -> Preview {
    let winners = side_name(view.state.attacker());
    Preview {
        confirmation: Some(format!("{winners} win, whatever happens now. End the campaign?")),
        is_timely: true,
        ..Preview::plain(Action::EndCampaign.name()).detail(format!("{winners} win"))
    }
}

/// Whether a side is so far outmatched that fighting on only costs men for the weeks to come.
pub fn is_hopeless_for(view: &View, side: Side) -> bool {
    let Some(battle) = view.state.battle() else { return false };
    // A man is worth more than his rating, since he has cards too.
    let worth = |man| i32::from(rating_of(view, man)) + 5;
    let strength = |side| standing(view, side).into_iter().map(worth).sum::<i32>();
    let has_reason_to_stay = if side == view.state.attacker() {
        battle.held > 0 || !battle.escorts.is_empty()
    } else {
        let is_nearly_dark = mission_row(view).turns.saturating_sub(battle.stops) <= 4;
        is_nearly_dark || view.state.mission() == Mission::Headquarters
    };
    let is_the_last_week = view.state.weeks_to_come() == 0;
    let is_outmatched = strength(side) * 5 < strength(side.opponent()) * 2;
    is_outmatched && number_down(view, side) > 0 && !has_reason_to_stay && !is_the_last_week
}

pub fn carry_out_breaking_off(play: &mut Play, side: Side) -> Step<()> {
    end_battle(play, side.opponent(), Cause::BrokenOff)
}
