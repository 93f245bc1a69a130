//! A battle fought on a real table without the app, which only takes down how it came out.

use super::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::rules::combat_effectiveness::{rating_of, set_rating, take_out};
use crate::games::kokoda::rules::log::note;
use crate::games::kokoda::rules::squad_selection::send_out_squads;
use crate::games::kokoda::rules::who_is_where::everyone_standing;
use crate::games::kokoda::rules::winning::end_battle;

pub fn offer(view: &View, chosen: &[FigureId]) -> Option<Offer> {
    let kind = match view.state.phase {
        Phase::Drawn(..) if chosen.is_empty() => OfferKind::Task,
        Phase::Battle(_) => OfferKind::Minor,
        _ => return None,
    };
    view.is_real_table().then(|| Action::EnterResult.plain(kind, &[]))
}

pub fn check(view: &View) -> Step<()> {
    match view.state.phase {
        _ if !view.is_real_table() => refuse(Refused::NotARealTable),
        Phase::Drawn(side, _) if side != view.state.terms.host => refuse(Refused::NotSetOut),
        _ => Ok(()),
    }
}

pub fn preview() -> Preview {
    Preview::plain("Enter the result instead")
        .detail("Fight it without the app, then give the winner and the ratings")
}

pub fn carry_out(play: &mut Play) -> Step<()> {
    if let Phase::Drawn(_, draws) = &play.state.phase {
        send_out_squads(play, &draws.clone())?;
    }
    if play.state.battle().is_none() {
        // A side had nobody to send.
        return Ok(());
    }
    let men = everyone_standing(&play.view());
    let wording = || ("Who won the battle?".into(), SIDES.map(|side| side.name.into()).into());
    let winner = Side::BOTH[play.view().which_one("winner", &men, || 0, wording)?];
    men.into_iter().try_for_each(|man| enter_rating(play, man))?;
    end_battle(play, winner, ask_for_cause(&play.view(), winner)?)
}

fn enter_rating(play: &mut Play, man: FigureId) -> Step<()> {
    let view = &play.view();
    let before = rating_of(view, man);
    let wording = || {
        let title = format!("{} went in at {before}. What has he left?", view.name(man));
        (title, (0..=before).rev().map(|rating| rating.to_string()).collect())
    };
    let left = before - view.which_one("rating", &[man], || 0, wording)? as i16;
    if left <= 0 {
        play.announce(man, "is down", Rule::Effectiveness);
        take_out(play, man);
    } else if left < before {
        set_rating(play, man, left);
        note(play, man, &format!("comes back at {left}"), Rule::RealTable);
    }
    Ok(())
}

fn ask_for_cause(view: &View, winner: Side) -> Step<Cause> {
    let took_a_prisoner =
        view.state.mission() == Mission::Prisoner && winner == view.state.attacker();
    let defenders = ROSTER.on_strength(view, view.state.defender());
    let fallen = only(&defenders, |man| took_a_prisoner && view[man].removed);
    let wording = || ("Who was taken prisoner?".into(), view.each_name(&fallen));
    Ok(match fallen[..] {
        [] => Cause::Entered,
        [man] => Cause::Captured(man),
        _ => Cause::Captured(fallen[view.which_one("prisoner", &fallen, || 0, wording)?]),
    })
}
