//! Combat Effectiveness: a man's rating wears away, and at zero he falls.

use super::Rule;
use super::deck::{DECK, cards_to_come};
use super::log::set_result;
use super::standing_orders::cancel_his_orders;
use super::who_is_where::is_vehicle;
use super::winning::judge_the_losses;
use crate::games::kokoda::prelude::*;

pub const WOUND_DIE: Die = Die::Average;

/// His combat effectiveness.
pub fn rating_of(view: &View, man: FigureId) -> i16 {
    view.count(man, RATING).max(0)
}

pub fn is_spent(view: &View, man: FigureId) -> bool {
    rating_of(view, man) <= view.numbers.combat_effectiveness.spent.into()
}

pub fn is_tired(view: &View, man: FigureId) -> bool {
    rating_of(view, man) < view.numbers.combat_effectiveness.tired.into()
}

pub fn set_rating(play: &mut Play, man: FigureId, rating: i16) {
    if rating_of(&play.view(), man) != rating {
        play.referee.set_count(man, RATING, rating);
    }
}

/// Gives a man his first rating.
pub fn rate(play: &mut Play, man: FigureId, does: &str) {
    let cards = play.numbers.combat_effectiveness.rating_cards;
    let rating = turn_spots(play, man, does, Rule::Effectiveness, cards);
    set_first_rating(play, man, rating);
}

/// Says so at the end of the latest entry.
pub fn set_first_rating(play: &mut Play, man: FigureId, rating: i16) {
    set_result(play, format!("effectiveness {rating}"));
    set_rating(play, man, rating);
    play.referee.set(man, FIRST_RATING, rating);
}

/// Turns playing cards for a man, logs them, and adds their spots: ace 1, king 13.
pub fn turn_spots(play: &mut Play, man: FigureId, does: &str, rule: Rule, cards: u8) -> i16 {
    let cards = play.referee.deal(cards);
    let mut entry = play.entry(man, does, rule);
    entry.cards = cards.iter().copied().map(CardFace::Playing).collect();
    play.referee.note(entry);
    cards.iter().map(|card| i16::from(card.spots())).sum()
}

/// The chance that a man is left at zero, by a wound of so many dice.
pub fn chance_to_fall(view: &View, man: FigureId, dice: u8) -> Chance {
    let die = WOUND_DIE.ways();
    let one_more = |totals: Vec<(u8, u32)>, _| {
        totals.iter().flat_map(|a| die.iter().map(|b| (a.0 + b.0, a.1 * b.1))).collect()
    };
    let wounds = (0..dice).fold(vec![(0, 1)], one_more).into_iter();
    wounds.collect::<Odds<u8>>().that(|&loss| i16::from(loss) >= rating_of(view, man))
}

/// Costs a man so many average dice.
pub fn wound(play: &mut Play, man: FigureId, by: FigureId, dice: u8) -> Step<()> {
    cancel_his_orders(play, man);
    play.referee.harm(man, Harm::Hurt);
    let mut loss = 0;
    for die in 1..=dice {
        let weight = if die == dice { Weight::Notable } else { Weight::Routine };
        let does = format!("wounds {}", play.name(man));
        let entry = play.entry(by, &does, Rule::Effectiveness).weight(weight);
        let meaning = |pips| format!("−{pips}");
        loss += play.referee.throw(WOUND_DIE, entry, &Modifiers::default(), &meaning)?;
    }
    wear_down(play, man, by, loss, if dice > 1 { "in all, " } else { "" })
}

/// Takes points from a man, and says so at the end of the latest entry.
pub fn wear_down(play: &mut Play, man: FigureId, by: FigureId, loss: u8, how: &str) -> Step<()> {
    let left = (rating_of(&play.view(), man) - i16::from(loss)).max(0);
    set_result(play, format!("{how}−{loss}, leaving {left}"));
    if left <= play.numbers.combat_effectiveness.spent.into() {
        cancel_his_orders(play, man);
    }
    if left == 0 {
        return put_down(play, man, by);
    }
    set_rating(play, man, left);
    Ok(())
}

pub fn put_down(play: &mut Play, man: FigureId, by: FigureId) -> Step<()> {
    fell(play, man, by);
    judge_the_losses(play)
}

/// The same, before anyone asks what it means for the battle.
pub fn fell(play: &mut Play, man: FigureId, by: FigureId) {
    play.referee.harm(man, Harm::Down);
    play.referee.add(by, FELLED, 1);
    let falls = if is_vehicle(&play.view(), man) { "is knocked out by" } else { "falls to" };
    play.announce(man, &format!("{falls} {}", play.name(by)), Rule::Effectiveness);
    take_out(play, man);
}

/// He lies where he fell, and drops any prisoner.
pub fn take_out(play: &mut Play, man: FigureId) {
    play.referee.take(DECK, cards_to_come(&play.view(), man));
    play.referee.record(Fact::Removed(man));
    play.state.in_battle(|battle| {
        battle.escorts.retain(|&(escort, _)| escort != man);
        battle.standing_orders.retain(|&(other, _)| other != man);
        battle.on_the_objective.take_if(|other| *other == man);
        battle.card.take_if(|card| card.man == man);
    });
}
