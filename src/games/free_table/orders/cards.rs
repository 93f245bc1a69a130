//! The pack of playing cards.

use super::action::Action;
use super::plan::Plan;
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::Rule;
use crate::games::free_table::rules::turns::full_pack;

const COUNT: FormField = FormField::number("count", "How many");
const JOKERS: FormField = FormField::number("jokers", "Jokers");

pub fn row(view: &View) -> ToolRow {
    let draw = |count: u8| {
        Tool::give(&format!("Draw {count}"), Action::DrawCards.order().with(COUNT, count))
    };
    let shuffle = |name, jokers: u8| Tool::give(name, Action::Shuffle.order().with(JOKERS, jokers));
    let tools = [
        draw(1),
        draw(2),
        draw(3),
        draw(5),
        shuffle("Shuffle", 0),
        shuffle("Shuffle with jokers", 2),
    ];
    ToolRow::new("Playing cards", tools)
        .saying(format!("{} left.", counted(view.pile_size(PACK), "card", "cards")))
}

pub fn draw(view: &View, order: &Order) -> Step<Plan> {
    let count = COUNT.whole(order, 1..=54)? as usize;
    match view.pile_size(PACK) {
        0 => return refuse(Refused::EmptyPile),
        left if left < count => return refuse(Refused::OnlyLeft(counted(left, "card", "cards"))),
        _ => {}
    }
    Ok(Plan::doing("Draw", move |play| {
        let face = |Card(number)| match number {
            1..=52 => CardFace::Playing(PlayingCard(number)),
            _ => CardFace::Named("Joker".into()),
        };
        let cards: Vec<CardFace> = play.referee.draw(PACK, count).into_iter().map(face).collect();
        let labels: Vec<String> = cards.iter().map(CardFace::label).collect();
        let entry = Entry::new(OWN, "From the pack").result(listed(&labels, "and"));
        play.referee.note(Entry { cards, ..entry.weight(Weight::Notable).rule(Rule::Cards) });
    }))
}

pub fn shuffle(_: &View, order: &Order) -> Step<Plan> {
    let pack = full_pack(JOKERS.whole(order, 0..=2)? as u8);
    Ok(Plan::doing("Shuffle", move |play| {
        let entry =
            Entry::new(OWN, "The pack is shuffled").result(counted(pack.len(), "card", "cards"));
        play.referee.note(entry.weight(Weight::Notable).rule(Rule::Cards));
        play.referee.restock(PACK, pack);
    }))
}
