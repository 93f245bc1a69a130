//! The dice tray.

use super::action::Action;
use super::plan::Plan;
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::Rule;

const DICE: FormField = FormField::line("dice", "Dice").like("3d6+1, 5d6>=5, Morale: 2d6");
const PURPOSE: FormField = FormField::line("purpose", "What it is for");
const PLAIN: &str = "d6";
const USUAL: [&str; 9] = ["2d6", "d10", "d20", "d100", "dAv", "d3", "d4", "d8", "d12"];

pub fn tool(dice: &str) -> Tool {
    Tool::give(dice, Action::Roll.order().with(DICE, dice))
}

pub fn form() -> Tool {
    Tool::give("Roll", Action::Roll.order()).asking(&[DICE])
}

/// A plain die, those last thrown, and then the other usual ones.
pub fn offered<'a>(view: &'a View) -> impl Iterator<Item = &'a str> {
    let recent = view.state.recent_dice.iter().map(String::as_str);
    let others = USUAL.into_iter().filter({
        let recent = recent.clone();
        move |usual| recent.clone().all(|it| it != *usual)
    });
    [PLAIN].into_iter().chain(recent).chain(others)
}

/// Those that are short enough for a button under the table.
pub fn at_hand<'a>(view: &'a View) -> impl Iterator<Item = &'a str> {
    let fits = |words: &str, room| words.chars().count() <= room;
    offered(view)
        .filter(move |dice| fits(dice, 20) && dice.split(' ').all(|word| fits(word, 10)))
        .take(4)
}

/// Whatever stands before a colon says what the throw is for.
pub fn roll(_: &View, order: &Order) -> Step<Plan> {
    let (purpose, dice) = DICE.typed(order).rsplit_once(':').unwrap_or(("", DICE.typed(order)));
    let formula: Formula = dice.parse().or_else(|fault| match fault {
        BadFormula::NotDice => {
            DICE.refuse(format!("{fault}; any words go first, as in “Morale: 2d6”"))
        }
        _ => DICE.refuse(fault),
    })?;
    let title = match PURPOSE.tidy(purpose, LONGEST_NAME)?.as_str() {
        "" => formula.to_string(),
        purpose => format!("{purpose}: {formula}"),
    };
    Ok(Plan::doing(title.clone(), move |play| {
        let Thrown { handfuls, words, .. } = play.referee.throw_all(&formula);
        let entry = Entry::new(OWN, &title).result(words).weight(Weight::Notable).rule(Rule::Dice);
        play.referee.note(Entry { handfuls, ..entry });
        // One that has a button keeps its place, so that a second tap throws the same dice.
        let is_at_hand = at_hand(&play.view()).any(|dice| dice == title);
        if !is_at_hand {
            let recent = &mut play.state.recent_dice;
            recent.retain(|other| *other != title);
            recent.insert(0, title);
            recent.truncate(State::RECENT_DICE);
        }
    }))
}
