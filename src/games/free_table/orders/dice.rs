//! The dice tray.

use super::action::Action;
use super::plan::Plan;
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::Rule;

const DICE: FormField = FormField::line("dice", "Dice").like("3d6+1, 5d6>=5, Morale: 2d6");
const USUAL: [&str; 10] = ["d6", "2d6", "d10", "d20", "d100", "dAv", "d3", "d4", "d8", "d12"];

pub fn tool(dice: &str) -> Tool {
    Tool::give(dice, Action::Roll.order().with(DICE, dice))
}

pub fn form() -> Tool {
    Tool::give("Roll", Action::Roll.order()).asking(&[DICE])
}

/// Those last thrown, and then the usual ones.
pub fn at_hand<'a>(view: &'a View) -> impl Iterator<Item = &'a str> {
    let recent = view.state.recent_dice.iter().map(String::as_str);
    recent
        .clone()
        .chain(USUAL.into_iter().filter(move |usual| recent.clone().all(|it| it != *usual)))
}

/// Whatever stands before a colon says what the throw is for.
pub fn roll(_: &View, order: &Order) -> Step<Plan> {
    let (purpose, dice) = DICE.typed(order).rsplit_once(':').unwrap_or(("", DICE.typed(order)));
    let formula: Formula = dice.parse().or_else(|fault| DICE.refuse(fault))?;
    let title = match DICE.tidy(purpose, LONGEST_NAME)?.as_str() {
        "" => formula.to_string(),
        purpose => format!("{purpose}: {formula}"),
    };
    Ok(Plan::doing(title.clone(), move |play| {
        let Thrown { handfuls, words, .. } = play.referee.throw_all(&formula);
        let entry = Entry::new(OWN, &title).result(words).weight(Weight::Notable).rule(Rule::Dice);
        play.referee.note(Entry { handfuls, ..entry });
        // One that has a button keeps its place, so that a second tap throws the same dice.
        let is_at_hand = at_hand(&play.view()).take(AT_HAND).any(|dice| dice == title);
        if !is_at_hand {
            let recent = &mut play.state.recent_dice;
            recent.retain(|other| *other != title);
            recent.insert(0, title);
            recent.truncate(State::RECENT_DICE);
        }
    }))
}

/// So many have a button under the table.
pub const AT_HAND: usize = 4;
