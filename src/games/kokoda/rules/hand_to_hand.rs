//! Hand to Hand: the colour with more of the cards wins. What the loser suffers is our ruling.

use super::Rule;
use super::combat_effectiveness::wound;
use super::log::{attack_entry, set_result};
use super::own_combat::is_fought_out;
use super::standing_orders::cancel_his_orders;
use super::who_is_where::{hexes_between, is_vehicle};
use crate::games::kokoda::prelude::*;

pub fn can_fight(view: &View, man: FigureId, enemy: FigureId) -> bool {
    !is_vehicle(view, man) && !is_vehicle(view, enemy)
}

pub fn check_hand_to_hand(view: &View, man: FigureId, enemy: FigureId) -> Step<()> {
    if !can_fight(view, man, enemy) {
        return refuse(Refused::VehicleInAFight);
    }
    let measure = || hexes_between(view, man, enemy) == Some(1);
    let wording = || {
        Wording::yes_or_no(format!("Is {} next to {}?", view.name(man), view.name(enemy)))
            .switch("Next hex", Start::At(Start::YES))
    };
    let pair = [man.min(enemy), man.max(enemy)];
    if !view.granting(true, || view.whether_as("adjacent", &pair, measure, wording))? {
        return refuse(Refused::NotAdjacent(view.name(man), view.name(enemy)));
    }
    Ok(())
}

/// Red is the Australians' colour.
fn hand_and_results(numbers: &Numbers) -> (Die, Bands<Winner>) {
    let cards = numbers.hand_to_hand.cards;
    let results = Bands::new(&[(cards.cast_signed() / 2, Winner::Japanese)], Winner::Australian);
    (Die::Hand { cards, counting: Counting::Reds }, results)
}

fn win_for(view: &View, man: FigureId) -> Winner {
    if view[man].side == AUSTRALIANS { Winner::Australian } else { Winner::Japanese }
}

pub fn chance_to_win_a_fight(view: &View, man: FigureId) -> Chance {
    let (hand, results) = hand_and_results(view.numbers);
    Roll::on(&results, hand, Entry::default()).odds().of(win_for(view, man))
}

pub fn fight(play: &mut Play, man: FigureId, enemy: FigureId, reason: &str) -> Step<()> {
    let does = format!("goes for {} hand to hand", play.name(enemy));
    let entry = attack_entry(play, man, &does, reason, Rule::HandToHand);
    play.referee.face(man, enemy);
    cancel_his_orders(play, enemy);
    let entry = entry.clash(ClashKind::HandToHand, man, enemy);
    if is_fought_out(play, entry.clone(), AttackKind::HandToHand, [man, enemy])? {
        return Ok(());
    }

    let (hand, results) = hand_and_results(play.numbers);
    let roll = Roll::on(&results, hand, entry);
    let has_won = play.referee.roll(roll.high_favours(AUSTRALIANS))? == win_for(&play.view(), man);
    let (winner, loser) = if has_won { (man, enemy) } else { (enemy, man) };
    set_result(play, format!("{} wins", play.name(winner)));
    play.referee.attack(AttackKind::HandToHand, winner, loser, Harm::Hurt);
    wound(play, loser, winner, play.numbers.hand_to_hand.losers_dice)
}
