//! Writing and using the player's own piles and random tables.

use super::action::Action;
use super::plan::Plan;
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::Rule;
use crate::games::free_table::rules::lists::{List, ListKind, lists};

pub const LISTS: &str = "list";

/// An order with none writes a new list.
const SLOT: FormField = FormField::number("slot", "List");
const KIND: FormField = FormField::one_of::<ListKind>("kind", "Kind");
const NAME: FormField = FormField::line("name", "Name");
const DICE: FormField = FormField::line("dice", "Dice").like("Empty for equal chances");
const CARDS: FormField = FormField::new("text", "A card to a line", FieldKind::Lines)
    .like("3 x All quiet\nSniper\n2 x Patrol");
const RESULTS: FormField = FormField::new("text", "A result to a line", FieldKind::Lines)
    .like("1-3 Holds\n4-5 Advances\n6 Charges");

fn form(name: &str, kind: ListKind, order: Order) -> Tool {
    let fields: &[FormField] = match kind {
        ListKind::Pile => &[NAME, CARDS],
        ListKind::Table => &[NAME, DICE, RESULTS],
    };
    Tool::give(name, order.with(KIND, kind.id())).asking(fields).ending_with("Save")
}

pub fn rows(view: &View) -> Vec<ToolRow> {
    let new = [("Write a pile", ListKind::Pile), ("Write a random table", ListKind::Table)];
    let new = new.map(|(name, kind)| form(name, kind, Action::WriteList.order()));
    let own = ToolRow::new("Your own piles and tables", new).with_kept(LISTS);
    lists(view).iter().map(|list| row(view, list)).chain([own]).collect()
}

fn use_tool(list: &List, name: &str) -> Tool {
    Tool::give(name, Action::UseList.order().with(SLOT, list.slot))
}

fn row(view: &View, list: &List) -> ToolRow {
    let give = |name, action: Action| Tool::give(name, action.order().with(SLOT, list.slot));
    let (mut tools, words) = match list.kind {
        ListKind::Pile => {
            let left = counted(view.pile_size(list.pile()), "card", "cards");
            (
                vec![use_tool(list, "Draw"), give("Shuffle", Action::ShuffleList)],
                format!("{left} left."),
            )
        }
        ListKind::Table => (vec![use_tool(list, "Roll")], String::new()),
    };
    let order = Action::WriteList.order().with(KIND, list.kind.id()).with(NAME, &list.name);
    let order = order.with(DICE, &list.dice).with(CARDS, &list.text);
    let kept = KeptOrder {
        kind: LISTS.into(),
        name: list.name.clone(),
        order: order.clone(),
        needs_a_point: false,
    };
    tools.extend([
        Tool::new("Keep", Use::Keep(kept)),
        give("Remove", Action::RemoveList),
        form("Read or change it", list.kind, order.with(SLOT, list.slot)),
    ]);
    ToolRow::new(&list.name, tools).saying(words)
}

fn list_of(view: &View, order: &Order) -> Step<List> {
    let slot = SLOT.whole(order, 0..=i16::from(view.numbers.most.lists) - 1)?;
    List::in_slot(view, slot as u8).map_or_else(|| refuse(Refused::NoList), Ok)
}

pub fn write(view: &View, order: &Order) -> Step<Plan> {
    let (others, most) = (lists(view), &view.numbers.most);
    let slot = match (0..most.lists).find(|&slot| others.iter().all(|it| it.slot != slot)) {
        _ if !SLOT.typed(order).is_empty() => list_of(view, order)?.slot,
        Some(slot) => slot,
        None => return refuse(Refused::TooManyLists(most.lists.into())),
    };
    let kind = KIND.pick(order)?;
    let lines = if kind == ListKind::Pile { CARDS } else { RESULTS };
    let (name, dice) = (NAME.needed(order, LONGEST_NAME)?, DICE.text(order, 60)?);
    let list = List { slot, kind, name, dice, text: lines.needed(order, LONGEST_LIST)? };
    let others = others.iter().filter(|other| other.slot != slot);
    if others.clone().any(|other| other.name == list.name) {
        return NAME.refuse(format!("“{}” is on the table already", list.name));
    }
    if kind == ListKind::Table {
        list.table(view.numbers)?;
    }
    let cards = cards_of(view, &list)?;
    let elsewhere: usize = others.map(|it| cards_of(view, it).map_or(0, |cards| cards.len())).sum();
    if elsewhere + cards.len() > most.own_cards.into() {
        return refuse(Refused::TooManyCards(most.own_cards.into()));
    }
    // Mending its words leaves the drawn cards out.
    let keeps_its_cards =
        List::in_slot(view, slot).map(|old| cards_of(view, &old).is_ok_and(|old| old == cards));
    let does = match keeps_its_cards {
        None => "is written",
        Some(true) => "is changed",
        Some(false) => "is changed, and shuffled",
    };
    Ok(Plan::doing("Save", move |play| {
        play.referee.note(Entry::new(OWN, format!("The {} “{}” {does}", kind.name(), list.name)));
        play.referee.record(list.writing());
        if keeps_its_cards != Some(true) {
            play.referee.restock(list.pile(), cards);
        }
    }))
}

fn cards_of(view: &View, list: &List) -> Step<Vec<Card>> {
    Ok(list.cards(view.numbers)?.into_iter().map(|(card, _)| card).collect())
}

pub fn draw_or_roll(view: &View, order: &Order) -> Step<Plan> {
    let list = list_of(view, order)?;
    let entry = Entry::new(OWN, &list.name).weight(Weight::Notable).rule(Rule::Lists);
    // The log gives each result its own full stop.
    let told = |words: &str| words.trim_end_matches('.').to_owned();
    if list.kind == ListKind::Table {
        let table = list.table(view.numbers)?;
        return Ok(Plan::doing("Roll", move |play| {
            let Thrown { handfuls, number, .. } = play.referee.throw_all(&table.dice);
            let entry = entry
                .working(format!("{number} on {}", table.dice))
                .result(told(table.result(number)));
            play.referee.note(Entry { handfuls, ..entry });
        }));
    }
    let cards: Vec<_> =
        list.cards(view.numbers)?.into_iter().map(|(card, words)| (card, told(words))).collect();
    if view.pile_size(list.pile()) == 0 {
        return refuse(Refused::EmptyPile);
    }
    Ok(Plan::doing("Draw", move |play| {
        let drawn = play.referee.draw(list.pile(), 1);
        let words =
            cards.into_iter().find(|(card, _)| drawn.contains(card)).map(|(_, words)| words);
        play.referee.note(entry.result(words.unwrap_or_default()));
    }))
}

pub fn shuffle(view: &View, order: &Order) -> Step<Plan> {
    let list = list_of(view, order)?;
    let cards = cards_of(view, &list)?;
    Ok(Plan::doing("Shuffle", move |play| {
        let entry = Entry::new(OWN, format!("“{}” is shuffled", list.name)).weight(Weight::Notable);
        play.referee.note(entry.result(counted(cards.len(), "card", "cards")));
        play.referee.restock(list.pile(), cards);
    }))
}

pub fn remove(view: &View, order: &Order) -> Step<Plan> {
    let list = list_of(view, order)?;
    Ok(Plan::doing("Remove", move |play| {
        play.referee
            .note(Entry::new(OWN, format!("The {} “{}” is put away", list.kind.name(), list.name)));
        play.referee.record(Fact::Wrote(Paper::Loose(list.slot), Vec::new()));
        play.referee.restock(list.pile(), Vec::new());
    }))
}
