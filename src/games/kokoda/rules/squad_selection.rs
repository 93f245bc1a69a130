//! Squad Selection: a deck of men, blanks and illness, and the cards drawn from it.

use std::iter::repeat_n;

use super::Rule;
use super::combat_effectiveness::rating_of;
use super::deck::card_of;
use super::deployment::begin_battle;
use super::log::note;
use super::missions::mission_row;
use super::top_up::{Turnout, men_added};
use crate::games::kokoda::prelude::*;

const SQUAD_DECK: Pile = Pile(1);
const BLANK: Card = Card(250);
const ILLNESS: Card = Card(251);

/// The men whose cards go into the deck. Our ruling: a man at zero has to rest.
pub fn available(view: &View, side: Side) -> Vec<FigureId> {
    only(&ROSTER.on_strength(view, side), |man| rating_of(view, man) > 0 && !view.has(man, RESTING))
}

/// The blanks in a side's deck this week, each change by name.
fn blank_factors(view: &View, side: Side) -> Modifiers {
    let (squad, mission) = (&view.numbers.squad_selection, mission_row(view));
    let is_attacking = side == view.state.attacker();
    let extra = if is_attacking { mission.attacker_blanks } else { mission.defender_blanks };
    let [blanks, morale] = [squad.blanks, squad.morale].map(u8::cast_signed);
    let blanks = Modifiers::from_base("Blanks", blanks).with("Mission", extra);
    blanks.when(view.state.last_winner == Some(side), "Good morale", -morale)
}

pub fn blanks_for(view: &View, side: Side) -> usize {
    blank_factors(view, side).sum().try_into().unwrap_or_default()
}

pub fn illness_cards(view: &View) -> u8 {
    let squad = &view.numbers.squad_selection;
    if view.state.week >= squad.illness_week { squad.illness_cards } else { 0 }
}

/// "13 men and 5 blanks (mission −1, good morale −1)".
pub fn deck_in_words(view: &View, side: Side) -> String {
    let changes = blank_factors(view, side).list().into_iter().filter(|factor| !factor.is_base);
    let in_words = |change: Modifier| format!("{} {}", change.name.to_lowercase(), change.amount());
    let changes: Vec<String> = changes.map(in_words).collect();
    let why = if changes.is_empty() { String::new() } else { format!(" ({})", changes.join(", ")) };

    let mut parts = vec![counted(available(view, side).len(), "man", "men")];
    parts.push(counted(blanks_for(view, side), "blank", "blanks") + &why);
    if illness_cards(view) > 0 {
        parts.push(counted(illness_cards(view).into(), "illness card", "illness cards"));
    }
    listed(&parts, "and")
}

pub fn draw_squads(play: &mut Play) -> Step<()> {
    let mut draws = PerSide([draw_squad(play, Side::Blue)?, draw_squad(play, Side::Red)?]);
    top_up(play, &mut draws);
    if play.state.terms.is_single_battle() {
        return send_out_squads(play, &draws);
    }
    // The player goes last, so that his order is the one that opens the battle.
    play.state.phase = Phase::Drawn(play.state.terms.host.opponent(), draws);
    Ok(())
}

pub fn squad_dice(numbers: &Numbers) -> Die {
    Die::Total { dice: numbers.squad_selection.dice, sides: 6 }
}

fn draw_squad(play: &mut Play, side: Side) -> Step<Draw> {
    let view = &play.view();
    let mut deck: Vec<Card> = available(view, side).into_iter().map(card_of).collect();
    deck.extend(repeat_n(BLANK, blanks_for(view, side)));
    deck.extend(repeat_n(ILLNESS, illness_cards(view).into()));
    let made_of = deck_in_words(view, side);

    let entry = Entry::new(side, format!("{} draw their squad", side_name(side)));
    let (dice, meaning) = (squad_dice(play.numbers), |cards| format!("{cards} cards"));
    let roll =
        play.referee.throw(dice, entry.rule(Rule::Squads), &Modifiers::default(), &meaning)?;
    let draw = Draw { roll, cards: draw_from(play, deck, roll.into()), top_up: Vec::new() };

    let view = &play.view();
    let (faces, strength) = (card_faces(view, &draw.cards), squad_strength(view, &draw));
    play.referee.amend(|entry| {
        entry.working = format!("{} cards from {made_of}", faces.len());
        entry.result = format!("a squad of {strength}");
        entry.cards = faces;
    });
    Ok(draw)
}

/// Adds men from those left in the deck, so that no blank or illness card can turn up.
fn top_up(play: &mut Play, draws: &mut PerSide<Draw>) {
    let view = &play.view();
    let undrawn = PerSide(Side::BOTH.map(|side| {
        let drawn = drawn_men(view, &draws[side]);
        only(&available(view, side), |man| !drawn.contains(&man))
    }));
    let turnout =
        |side| Turnout { squad: squad_strength(view, &draws[side]), undrawn: undrawn[side].len() };
    let added = |side: Side| (side, men_added(view, turnout(side), turnout(side.opponent())));

    for (side, count) in Side::BOTH.map(added).into_iter().filter(|&(_, count)| count > 0) {
        let deck = undrawn[side].iter().copied().map(card_of).collect();
        draws[side].top_up = draw_from(play, deck, count);
        let (view, draw) = (&play.view(), &draws[side]);
        let entry = Entry::new(side, format!("{} are topped up", side_name(side)));
        let entry = entry.result(format!("a squad of {}", squad_strength(view, draw)));
        play.referee
            .note(Entry { cards: card_faces(view, &draw.top_up), ..entry }.rule(Rule::Squads));
    }
}

/// Draws so many cards, or all that there are, and puts the rest away.
fn draw_from(play: &mut Play, mut deck: Vec<Card>, count: usize) -> Vec<Card> {
    play.referee.stack(SQUAD_DECK, deck.clone());
    let drawn = play.referee.draw(SQUAD_DECK, count);
    for card in &drawn {
        if let Some(at) = deck.iter().position(|other| other == card) {
            deck.remove(at);
        }
    }
    play.referee.take(SQUAD_DECK, deck);
    drawn
}

fn man_on(view: &View, card: Card) -> Option<FigureId> {
    view.figure(FigureId(card.0.into())).filter(|man| !man.removed).map(|man| man.id)
}

fn men_on(view: &View, cards: &[Card]) -> Vec<FigureId> {
    cards.iter().filter_map(|&card| man_on(view, card)).collect()
}

pub fn card_faces(view: &View, cards: &[Card]) -> Vec<CardFace> {
    let face = |&card: &Card| match man_on(view, card) {
        Some(man) => CardFace::Of(view[man].side, view.name(man)),
        None if card == ILLNESS => CardFace::Named("Illness".into()),
        None => CardFace::Blank,
    };
    cards.iter().map(face).collect()
}

/// By the dice or as a top-up, sick or well.
pub fn drawn_men(view: &View, draw: &Draw) -> Vec<FigureId> {
    [men_on(view, &draw.cards), men_on(view, &draw.top_up)].concat()
}

/// The men drawn who have not been sent back sick, weakest first.
pub fn squad_of(view: &View, draw: &Draw) -> Vec<FigureId> {
    let mut men = only(&drawn_men(view, draw), |man| !view.has(man, ILL));
    men.arrange_by_key(|&man| rating_of(view, man));
    men
}

/// How many will go out, once each illness card has taken a man.
pub fn squad_strength(view: &View, draw: &Draw) -> usize {
    let illness = draw.cards.iter().filter(|&&card| card == ILLNESS).count();
    men_on(view, &draw.cards).len().saturating_sub(illness) + draw.top_up.len()
}

pub fn came_as_a_top_up(draw: &Draw, man: FigureId) -> bool {
    draw.top_up.contains(&card_of(man))
}

/// The men that illness will take, unless the player names others.
pub fn yet_to_fall_sick(view: &View, draw: &Draw) -> Vec<FigureId> {
    let squad = squad_of(view, draw);
    let mut men = only(&squad, |man| !came_as_a_top_up(draw, man));
    men.truncate(squad.len().saturating_sub(squad_strength(view, draw)));
    men
}

pub fn fall_sick(play: &mut Play, man: FigureId) {
    play.referee.mark(man, ILL);
    note(play, man, "goes down with fever, and stays behind", Rule::Squads);
}

fn leave_the_sick(play: &mut Play, draw: &Draw) {
    for man in yet_to_fall_sick(&play.view(), draw) {
        fall_sick(play, man);
    }
}

/// One side is ready. When both are, the battle begins.
pub fn set_out(play: &mut Play, side: Side, draws: PerSide<Draw>) -> Step<()> {
    if side == play.state.terms.host {
        return send_out_squads(play, &draws);
    }
    leave_the_sick(play, &draws[side]);
    play.state.phase = Phase::Drawn(side.opponent(), draws);
    Ok(())
}

pub fn send_out_squads(play: &mut Play, draws: &PerSide<Draw>) -> Step<()> {
    draws.0.iter().for_each(|draw| leave_the_sick(play, draw));
    let squads = PerSide(draws.0.each_ref().map(|draw| squad_of(&play.view(), draw)));
    begin_battle(play, squads)
}
