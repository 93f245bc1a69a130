//! Rush: one man goes for an enemy hand to hand.

use std::cmp::{Ordering, Reverse};

use super::action::{Action, men_of};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::men::brawling;
use crate::games::house_clearing::rules::friendly_actions::is_pinned;
use crate::games::house_clearing::rules::hand_to_hand_combat::{
    Round, check_attackers, fight_a_round, fight_modifiers, fight_odds, fighters_modifiers,
};
use crate::games::house_clearing::rules::section_1_windows::windows_react;
use crate::games::house_clearing::rules::who_is_where::{at_large, is_wanted_alive};

pub fn offer(view: &View, men: &[FigureId]) -> Offer {
    Action::Assault.offer(OfferKind::Attack, men, Aim::figures(&at_large(view)))
}

/// Of several men, the best fighter goes in.
pub fn check(view: &View, order: &Order) -> Step<Fight> {
    let Target::Figure(enemy) = order.target else { return refuse(Refused::Nonsense) };
    let mut men = check_attackers(view, &men_of(view, order)?, enemy)?;
    men.arrange_by_key(|&man| {
        let Arms(_, sidearm) = view.state.arms_of(man);
        let armed = fighters_modifiers(&view.numbers.hand_to_hand, sidearm, false);
        (is_pinned(view, man), Reverse(brawling(view, man, armed).sum()))
    });
    let defender_has_cover = view.is_in_cover(enemy, men[0])?;
    Ok(Fight { attacker: men[0], defender: enemy, defender_has_cover })
}

pub fn preview(view: &View, fight: Fight) -> Preview {
    let (man, enemy) = (view.name(fight.attacker), view.name(fight.defender));
    let (ours, theirs) = fight_modifiers(view, fight, Round::First);
    let odds = fight_odds(view, fight);
    Preview {
        details: vec![match is_wanted_alive(view, fight.defender) {
            true => format!("{man} goes in, and takes him alive if he wins"),
            false => format!("{man} goes in, and the loser is out of action"),
        }],
        forecast: Some(Forecast {
            headline: format!("{:+} against {:+}", ours.sum(), theirs.sum()),
            modifiers: ours.list(),
            faces: Vec::new(),
            chances: vec![
                Possibility::for_us(odds.of(Ordering::Greater), "win", Severity::Decisive),
                Possibility::for_neither(odds.of(Ordering::Equal), "tie"),
                Possibility::against_us(odds.of(Ordering::Less), "lose", Severity::Decisive),
            ],
        }),
        ..Preview::new(format!("{man}: rush {enemy}"), format!("Rush {enemy}"))
    }
}

pub fn carry_out(play: &mut Play, rush: Fight) -> Step<()> {
    play.referee.mark(rush.attacker, ACTED);
    fight_a_round(play, rush, Round::First)?;
    windows_react(play, rush.attacker)
}
