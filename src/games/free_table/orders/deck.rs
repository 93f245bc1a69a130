//! Making the activation deck, and drawing from it.

use super::action::Action;
use super::plan::Plan;
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::Rule;
use crate::games::free_table::rules::activation::{self, cards_left, those_who_act};

const HAS_AN_END_CARD: FormField =
    FormField::new("end-card", "With a card that ends the turn", FieldKind::Switch).remembered();

pub fn next_card_tool(view: &View) -> Option<Tool> {
    (cards_left(view) > 0).then(|| Tool::give("Next card", Action::NextCard.order()))
}

pub fn row(view: &View) -> ToolRow {
    let make = |name| Tool::give(name, Action::MakeDeck.order()).asking(&[HAS_AN_END_CARD]);
    if view.state.activation.is_none() {
        return ToolRow::new("Activation deck", [make("Make the deck")]).saying(
            "A card for each group, and each figure on his own. It is shuffled every turn.",
        );
    }
    let others = [
        Tool::give("Put it away", Action::PutDeckAway.order()),
        make("Make it again").ending_with("Shuffle"),
    ];
    ToolRow::new("Activation deck", next_card_tool(view).into_iter().chain(others))
        .saying(format!("{} left this turn.", counted(cards_left(view), "card", "cards")))
}

pub fn make(view: &View, order: &Order) -> Step<Plan> {
    if those_who_act(view).is_empty() {
        return refuse(Refused::NobodyToActivate);
    }
    let deck = Deck { has_an_end_card: HAS_AN_END_CARD.is_on(order), is_ended: false };
    Ok(Plan::doing("Make the deck", move |play| {
        play.state.activation = Some(deck);
        activation::shuffle(play);
        let cards = counted(cards_left(&play.view()), "card", "cards");
        let entry = Entry::new(OWN, "The activation deck is shuffled").result(cards);
        play.referee.note(entry.weight(Weight::Notable).rule(Rule::Activation));
    }))
}

pub fn put_away(_: &View, _: &Order) -> Step<Plan> {
    Ok(Plan::doing("Put it away", |play| {
        play.state.activation = None;
        play.referee.note(Entry::new(OWN, "The activation deck is put away"));
        activation::shuffle(play);
    }))
}

pub fn next_card(view: &View, _: &Order) -> Step<Plan> {
    if cards_left(view) == 0 {
        refuse(Refused::EmptyPile)
    } else {
        Ok(Plan::doing("Next card", activation::draw))
    }
}
