//! The player's notes in the log, the end of a turn, and the end of the game.

use super::action::Action;
use super::plan::Plan;
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::turns;

const WORDS: FormField = FormField::new("words", "What happened", FieldKind::Lines)
    .like("The report keeps it, under its turn.");
const OUTCOME: FormField = FormField::one_of::<GameResult>("outcome", "Result");

pub fn rows() -> Vec<ToolRow> {
    let end = Tool::give("End the game", Action::EndGame.order())
        .asking(&[OUTCOME])
        .ending_with("End it so");
    vec![
        ToolRow::new(
            "",
            [Tool::give("Write it in the log", Action::Remark.order())
                .asking(&[WORDS])
                .saving_itself()],
        ),
        ToolRow::new("", [end]),
    ]
}

pub fn remark(_: &View, order: &Order) -> Step<Plan> {
    let entry = Entry::new(OWN, WORDS.needed(order, LONGEST_NOTE)?).kind(EntryKind::Remark);
    Ok(Plan::doing("Write it in the log", |play| play.referee.note(entry.weight(Weight::Notable))))
}

pub fn end_turn(_: &View, _: &Order) -> Step<Plan> {
    Ok(Plan::doing("End turn", turns::end_turn))
}

pub fn end_game(_: &View, order: &Order) -> Step<Plan> {
    let outcome: GameResult = OUTCOME.pick(order)?;
    Ok(Plan::doing("End the game", move |play| {
        play.referee.note(
            Entry::new(OWN, "The game is over").result(outcome.name()).weight(Weight::TurningPoint),
        );
        play.state.outcome = Some(outcome);
    }))
}
