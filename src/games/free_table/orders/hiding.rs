//! The enemy pile and the blinds.

use super::action::Action;
use super::adding::bases_in;
use super::plan::{Plan, actors, point};
use super::taking_off::deleting;
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::figures::{ids_where, spot, units, with_their_groups};
use crate::games::free_table::rules::hidden_enemies::{Hiding, IN_THE_PILE, behind_blinds};
use crate::games::free_table::rules::recruits::{Recruit, enlisting};

const BLANKS: FormField = FormField::number("blanks", "Blank cards");
const DUMMIES: FormField = FormField::number("dummies", "Dummy blinds");
const COUNT: FormField = FormField::number("count", "Cards");

/// All the enemy, and then those who are chosen, with their groups. Each with a name.
fn those_to_hide(view: &View, chosen: &[FigureId]) -> Vec<(String, Vec<FigureId>)> {
    let chosen = with_their_groups(view, chosen);
    let chosen = ids_where(view, |figure| is_troops(figure) && chosen.contains(&figure.id));
    let enemy = ids_where(view, |figure| is_troops(figure) && figure.side == ENEMY);
    let mut all = vec![("all the enemy".into(), enemy), (view.names(&chosen), chosen)];
    all.dedup_by(|one, other| one.1 == other.1);
    all.retain(|(_, figures)| !figures.is_empty());
    all
}

fn odds(view: &View, hiding: Hiding) -> String {
    let (cards, units) = (view.pile_size(hiding.pile), hiding.units_left(view));
    let blanks = counted(cards.saturating_sub(units), "blank", "blanks");
    format!("{} and {blanks} are left.", counted(units, "unit", "units"))
}

pub fn rows(view: &View, chosen: &[FigureId]) -> [ToolRow; 2] {
    let those = those_to_hide(view, chosen);
    let hide = those.iter().map(|(who, figures)| {
        let order = Action::HideInThePile.on(figures).with(BLANKS, units(view, figures).len() * 2);
        Tool::give(&format!("Shuffle in {who}"), order).asking(&[BLANKS]).ending_with("Shuffle")
    });
    let lay = those.iter().map(|(who, figures)| {
        let order = Action::LayBlinds.on(figures).with(DUMMIES, units(view, figures).len());
        Tool::point(&format!("Hide {who}"), order, "the blinds go")
            .asking(&[DUMMIES])
            .ending_with("Lay the blinds")
    });

    let cards = view.pile_size(ENEMY_PILE);
    let searches = [("Draw 1", 1), ("Draw 2", 2), ("Draw 3", 3), ("Draw the rest", cards)];
    let searches = searches.into_iter().filter(|&(_, count)| (1..=cards).contains(&count));
    let searches = searches.map(|(name, count)| search_tool(name, count));
    let words = |hiding: Hiding, how: &str| match view.pile_size(hiding.pile) {
        0 if those.is_empty() => format!("{how} Put them on the table first."),
        0 => how.into(),
        _ => odds(view, hiding),
    };
    let how = "Swap enemies for blinds, among dummies. Choose a blind to reveal it.";
    let mut of_blinds = words(behind_blinds(ENEMY), how);
    if view.pile_size(behind_blinds(OWN).pile) > 0 {
        of_blinds += &format!(" Of your own, {}", odds(view, behind_blinds(OWN)));
    }
    [
        ToolRow::new("Enemy pile", searches.chain(hide)).saying(words(
            IN_THE_PILE,
            "Shuffle enemies in among blanks, and draw wherever your men search.",
        )),
        ToolRow::new("Blinds", lay).saying(of_blinds),
    ]
}

pub fn search_tool(name: &str, count: usize) -> Tool {
    Tool::point(name, Action::Search.order().with(COUNT, count), "your men search")
}

fn hidden_by(view: &View, order: &Order, blanks: FormField) -> Step<(Vec<FigureId>, usize)> {
    let mut figures = actors(view, order)?;
    figures.retain(|&figure| is_troops(&view[figure]));
    if figures.is_empty() {
        return refuse(Refused::NobodyToHide);
    }
    Ok((figures, blanks.whole(order, 0..=view.numbers.most.hidden_cards.into())? as usize))
}

pub fn hide(view: &View, order: &Order) -> Step<Plan> {
    let (figures, blanks) = hidden_by(view, order, BLANKS)?;
    let does = ["goes", "go"]
        .map(|go| format!("{go} into the enemy pile, with {}", counted(blanks, "blank", "blanks")));
    Ok(Plan::about(
        view,
        &figures,
        [&does[0], &does[1]],
        IN_THE_PILE.putting_away(view, &figures, blanks)?,
    ))
}

pub fn search(view: &View, order: &Order) -> Step<Plan> {
    let count = COUNT.whole(order, 1..=view.numbers.most.hidden_cards.into())? as usize;
    if view.pile_size(ENEMY_PILE) == 0 {
        return refuse(Refused::EmptyPile);
    }
    let at = point(view, order)?;
    let place =
        view.ground().piece_at(at, Length::ZERO).filter(|&it| view.table()[it].kind.shelters());
    let of = place.map(|piece| format!(" of {}", view.name(piece))).unwrap_or_default();
    let button = place.map_or("Search here".into(), |piece| format!("Search {}", view.name(piece)));
    Ok(Plan::doing(button, move |play| {
        IN_THE_PILE.turn_over(play, count, at, &format!("A search{of}"));
    }))
}

pub fn lay_blinds(view: &View, order: &Order) -> Step<Plan> {
    let (figures, dummies) = hidden_by(view, order, DUMMIES)?;
    let side = view[figures[0]].side;
    if figures.iter().any(|&figure| view[figure].side != side) {
        return refuse(Refused::BlindsOfBothSides);
    }
    let blind = Recruit::new("Blind 1", side, BLIND, Base::Disc(Length::mm(30)));
    let hiding = behind_blinds(side).putting_away(view, &figures, dummies)?;
    let units = units(view, &figures);
    let count = units.len() + dummies;
    let blinds = enlisting(view, &vec![blind; count], point(view, order)?)?;
    let cards = taking_over(view, &units, count);
    let does =
        ["goes", "go"].map(|go| format!("{go} behind {}", counted(count, "blind", "blinds")));
    let bases = bases_in(&blinds);
    let facts = hiding.into_iter().chain(blinds).chain(cards);
    Ok(Plan::about(view, &figures, [&does[0], &does[1]], facts).drawn("Put here", bases))
}

/// New blinds get as many cards and markers as the units had. The dummies have yet to act, if any unit has.
fn taking_over(view: &View, units: &[Vec<FigureId>], blinds: usize) -> Vec<Fact> {
    let is_to_come = |unit: &Vec<FigureId>| unit.iter().any(|&it| view.get(it, IS_IN_THE_DECK));
    let mut facts = Vec::new();
    for (place, blind) in (view.next_figure_id().0..).map(FigureId).take(blinds).enumerate() {
        let unit = units.get(place);
        if unit.map_or_else(|| units.iter().any(is_to_come), is_to_come) {
            facts.push(IS_IN_THE_DECK.fact(blind, true));
        }
        let markers = [ACTIVE, ACTED]
            .into_iter()
            .filter(|&it| unit.is_some_and(|unit| view.has(unit[0], it)));
        facts.extend(markers.map(|marker| Fact::Marked(blind.into(), marker)));
    }
    facts
}

pub fn reveal_tool(view: &View, blinds: &[FigureId]) -> (Tool, String) {
    (
        Tool::give("Reveal", Action::Reveal.on(blinds)),
        odds(view, behind_blinds(view[blinds[0]].side)),
    )
}

/// Whoever was behind a blind takes over its turn.
pub fn reveal(view: &View, order: &Order) -> Step<Plan> {
    let mut blinds = actors(view, order)?;
    blinds.retain(|&figure| view[figure].model == BLIND);
    if blinds.is_empty() {
        return refuse(Refused::NoBlind);
    }
    Ok(Plan::doing("Reveal", |play| {
        for blind in blinds {
            let view = play.view();
            let (at, title) = (spot(&view, blind), format!("Behind {}", view.name(blind)));
            let (hiding, is_in_the_deck) =
                (behind_blinds(view[blind].side), view.get(blind, IS_IN_THE_DECK));
            let markers = [ACTIVE, ACTED].map(|marker| (marker, view.has(blind, marker)));
            deleting(blind).into_iter().for_each(|fact| play.referee.record(fact));
            for found in hiding.turn_over(play, 1, at, &title) {
                play.referee.set(found, IS_IN_THE_DECK, is_in_the_deck);
                markers
                    .into_iter()
                    .for_each(|(marker, is_on)| play.referee.set_marker(found, marker, is_on));
            }
        }
    }))
}
