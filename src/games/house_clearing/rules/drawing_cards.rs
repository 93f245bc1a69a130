//! Game play: drawing from the pile, and the rolls that lead to a draw.

use super::Rule;
use super::field::shares::{cards_to_draw, may_be_held};
use super::firing::pin;
use super::forces::enlist;
use super::who_is_where::{hidden_in, holds_friends};
use crate::games::house_clearing::prelude::*;

/// What blank cards mean, since they prove nothing about the rest of the pile.
pub const NO_SIGN: &str = "no sign of anyone yet";

/// What makes the cards be drawn, which decides who can be turned up.
#[derive(Clone, Copy, PartialEq)]
pub enum Draw {
    Encounter,
    Search,
    /// A search after the last that a building allows, which finds only a known man.
    ExtraSearch,
}

/// The chance that the next card is a soldier, from what has been seen.
pub fn chance_of_drawing_a_soldier(view: &View) -> Chance {
    Chance::of(view.state.pile_odds.soldiers_expected() / view.pile_size(PILE).max(1) as f64)
}

/// Whether coming near a building, going in or leaving could turn anyone up.
pub fn could_hold_a_surprise(view: &View, building: TerrainId) -> bool {
    let has_a_runner =
        || hidden_in(view, building).into_iter().any(|it| view.state.is_lying_low(it));
    view.count(building, SMOKE) == 0 && (cards_to_draw(view, building) > 0 || has_a_runner())
}

/// Rolls, draws a card if told to, and returns any enemy who appears.
pub fn encounter(
    play: &mut Play,
    table: &Bands<Encounter>,
    building: TerrainId,
    (entry, modifiers): (Entry, Modifiers),
) -> Step<Option<(Encounter, FigureId)>> {
    let encounter =
        play.referee.roll(Roll::on(table, play.numbers.die, entry).adding(modifiers))?;
    if encounter == Encounter::Nothing {
        return Ok(None);
    }
    Ok(draw_for(play, building, 1, Draw::Encounter).first().map(|&enemy| (encounter, enemy)))
}

/// Draws for a building and returns the enemies who turn up in it. A known hidden man takes
/// the place of a card. The rest are drawn together, and only then do the blanks go back.
pub fn draw_for(play: &mut Play, building: TerrainId, count: usize, draw: Draw) -> Vec<FigureId> {
    let view = play.view();
    let mut found = hidden_in(&view, building);
    found.retain(|&enemy| draw != Draw::Encounter || view.state.is_lying_low(enemy));
    found.truncate(count);
    let faces: Vec<_> = found.iter().map(|&enemy| CardFace::Named(view.name(enemy))).collect();
    let from_pile = if draw == Draw::ExtraSearch { 0 } else { count - found.len() };
    let from_pile = from_pile.min(cards_to_draw(&view, building));
    play.referee.amend(|entry| entry.cards = faces);
    found.iter().for_each(|&enemy| flush_out(play, enemy, building));
    found.extend(turn_up(play, building, from_pile, discover));

    play.referee.amend(|entry| {
        if draw == Draw::Encounter && found.is_empty() {
            entry.result = NO_SIGN.into();
        }
        entry.weight = if found.is_empty() { entry.weight } else { Weight::TurningPoint };
    });
    if play.state.field.is_some() && !may_be_held(&play.view(), building) {
        let entry = Entry::new(SQUAD, capitalised(&format!("{} is clear", play.name(building))));
        play.referee.note(
            entry.result("its last card was a blank").rule(Rule::Shares).weight(Weight::Notable),
        );
    }
    for &enemy in &found {
        if holds_friends(&play.view(), building) {
            // Being found stands for this turn's test.
            play.state.turn.tested_indoors.push(enemy);
        }
        play.state.make_contact();
    }
    found
}

/// Shows some cards on the latest entry, and has `place` put each soldier among them on the table.
pub fn turn_up(
    play: &mut Play,
    building: TerrainId,
    count: usize,
    place: fn(&mut Play, WeaponId, TerrainId) -> FigureId,
) -> Vec<FigureId> {
    let cards = take_cards(play, building, count);
    let faces: Vec<_> = cards.iter().map(|&card| face(card, play.numbers)).collect();
    play.referee.amend(|entry| entry.cards.extend(faces));
    cards.into_iter().filter_map(weapon_on).map(|weapon| place(play, weapon, building)).collect()
}

/// Under the field rules they come out of the building's share, and blanks stay out.
fn take_cards(play: &mut Play, building: TerrainId, count: usize) -> Vec<Card> {
    let pile_size = play.view().pile_size(PILE);
    let cards = play.referee.draw(PILE, count);
    let blanks = cards.iter().filter(|&&card| card == BLANK).count();
    match play.state.field {
        None => play.referee.stack(PILE, vec![BLANK; blanks]),
        Some(_) if count > 0 => play.referee.add_to_count(building, CARDS, -(count as i16)),
        Some(_) => {}
    }
    play.state.pile_odds.witness(pile_size, cards.len() - blanks, blanks);
    cards
}

pub fn discover(play: &mut Play, weapon: WeaponId, building: TerrainId) -> FigureId {
    play.referee.add_to_count(building, DISCOVERED, 1);
    put_in(play, weapon, building)
}

pub fn put_in(play: &mut Play, weapon: WeaponId, building: TerrainId) -> FigureId {
    let known = play.view().figures().filter(|figure| figure.side == ENEMY).count();
    let letter = char::from(b'A' + (known % 26) as u8);
    let carried = play.numbers.weapon(weapon);
    let name = format!("{} {letter}", carried.bearer);
    let arms = Arms(weapon, carried.sidearm);
    let enemy = enlist(play, ENEMY, &name, arms, Place::In(building), Angle::default());
    if play.view().count(building, SMOKE) > 0 {
        pin(play, enemy, SUPPRESSED);
    }
    enemy
}

pub fn flush_out(play: &mut Play, enemy: FigureId, building: TerrainId) {
    play.referee.unmark(enemy, HIDING);
    let mut runners = play.state.runners.iter_mut();
    if let Some(runner) = runners.find(|f| f.enemy == enemy && f.is_lying_low) {
        runner.is_lying_low = false;
        play.referee.add_to_count(building, DISCOVERED, 1);
    }
}

pub fn face(card: Card, numbers: &Numbers) -> CardFace {
    let soldier = weapon_on(card).filter(|&weapon| numbers.has(weapon));
    soldier.map_or(CardFace::Blank, |weapon| CardFace::Named(numbers.weapon(weapon).bearer.clone()))
}

/// Against the clock, for each building fully searched.
pub fn discard_a_blank(play: &mut Play, building: TerrainId) {
    let view = play.view();
    // Counting every card set aside as a blank keeps the true number secret.
    let fewest_blanks = view.pile_size(PILE).saturating_sub(play.state.pile_odds.unfound.into());
    if fewest_blanks > play.numbers.ours.blanks_kept.into() {
        let title = format!("A blank leaves the pile: {} is fully searched", view.name(building));
        play.referee.note(Entry::new(SQUAD, title).rule(Rule::Clock));
        play.referee.take(PILE, vec![BLANK]);
    }
}

/// Logs why a roll was not made, once for a whole group.
pub fn explain(play: &mut Play, entry: Entry, reason: String) {
    if !play.state.step.explained.contains(&reason) {
        play.referee.note(entry.result(&reason));
        play.state.step.explained.push(reason);
    }
}
