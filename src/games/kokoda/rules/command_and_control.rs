//! Command and control: on his card a man may move and attack, until STOP ends the turn.

use super::Rule;
use super::deck::{DECK, STOP, card_of};
use super::movement::keeps_low;
use super::prisoners::there_to_seize;
use super::shooting::first_target;
use super::standing_orders::{acts_by_himself, show_his_orders};
use super::who_is_where::everyone_standing;
use super::winning::judge_at_the_stop;
use crate::games::kokoda::prelude::*;

pub fn next(view: &View) -> Next {
    match (&view.state.phase, view.state.card()) {
        (&Phase::Battle(Battle { placing: Some(side), .. }), _) => Next::Decision(side),
        (_, Some(card)) if !acts_by_himself(view, card.man) => Next::Decision(view[card.man].side),
        (Phase::Enlisting(_) | Phase::Battle(_), _) => Next::Automatic,
        (Phase::Resting(side) | Phase::Drawn(side, _), _) => Next::Decision(*side),
        (Phase::Decided(_), _) => Next::Decision(view.state.terms.host),
        (Phase::Over(_), _) => Next::Over,
    }
}

pub fn turn_a_card(play: &mut Play) -> Step<()> {
    let card = play.referee.draw(DECK, 1).pop().unwrap_or(STOP);
    let man = FigureId(card.0.into());
    if !everyone_standing(&play.view()).contains(&man) {
        return end_turn(play);
    }
    play.state.in_battle(|battle| {
        battle.turned.push(man);
        battle.card = Some(Activation { man, moved: false, attacked: false });
    });
    end_card_if_spent(play)
}

fn end_turn(play: &mut Play) -> Step<()> {
    let title = format!("Turn {} ends", play.state.battle_turn());
    let entry = Entry { title, cards: vec![CardFace::Named("STOP".into())], ..Entry::default() };
    play.referee.note(entry.rule(Rule::Deck));

    let mut turned = Vec::new();
    play.state.in_battle(|battle| turned = std::mem::take(&mut battle.turned));
    turned.retain(|&man| !play.view()[man].removed);
    play.referee.stack(DECK, turned.into_iter().map(card_of).chain([STOP]).collect());

    judge_at_the_stop(play)?;
    if play.state.battle().is_some() {
        play.state.in_battle(|battle| battle.stops = battle.stops.saturating_add(1));
        play.referee.begin_turn();
    }
    Ok(())
}

pub fn may_move(view: &View, card: Activation) -> bool {
    !card.moved && !view.has(card.man, IMMOBILISED)
}

pub fn check_may_move(view: &View, card: Activation) -> Step<()> {
    match view.name(card.man) {
        _ if may_move(view, card) => Ok(()),
        man if card.moved => refuse(Refused::Moved(man)),
        tank => refuse(Refused::Immobilised(tank)),
    }
}

pub fn may_attack(view: &View, card: Activation) -> bool {
    !card.attacked && is_able_to_attack(view, card.man)
}

pub fn is_able_to_attack(view: &View, man: FigureId) -> bool {
    !view.has(man, GUN_OUT) && !view.has(man, CARRYING)
}

pub fn check_may_attack(view: &View, card: Activation) -> Step<()> {
    match view.name(card.man) {
        _ if may_attack(view, card) => Ok(()),
        man if card.attacked => refuse(Refused::Attacked(man)),
        man if view.has(card.man, CARRYING) => refuse(Refused::HandsFull(man)),
        tank => refuse(Refused::GunOut(tank)),
    }
}

/// Nobody is asked for an order when there is nothing left that he could do.
pub fn end_card_if_spent(play: &mut Play) -> Step<()> {
    let view = &play.view();
    let Some(card) = view.state.card() else { return Ok(()) };
    let has_a_target = || view.granting(true, || Ok(first_target(view, card.man)?.is_some()));
    // The light umpire has yet to hear whether his move ended on a fallen enemy.
    let may_seize = view.is_light() && !there_to_seize(view, card.man).is_empty();
    let can_go_on = may_move(view, card) || may_seize || may_attack(view, card) && has_a_target()?;
    if !can_go_on {
        end_card(play, card);
    }
    Ok(())
}

/// What his last move did for him lasts only until this card.
pub fn end_card(play: &mut Play, card: Activation) {
    if !card.moved {
        play.referee.set_marker(card.man, CAUTIOUS, keeps_low(&play.view(), card, None));
        play.referee.unmark(card.man, EXPOSED);
    }
    show_his_orders(play, card.man);
    play.state.in_battle(|battle| battle.card = None);
}
