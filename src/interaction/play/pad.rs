//! An answer that the player is in the middle of giving.

use super::Interaction;
use super::flow::advance;
use crate::engine::{Draft, Form, Game};
use crate::referee::{Answer, Question};

#[derive(Default)]
pub struct Pad {
    /// The open question, if it is put as one screen of switches.
    pub form: Option<Form>,
    /// The first of two percentage dice.
    pub tens: Option<u8>,
    draft: Draft,
    /// The switches of the last form, for Undo to bring back.
    submitted: Draft,
}

impl Pad {
    pub(super) fn of(game: &Game) -> Self {
        Self { form: game.form(&Draft::new()), ..Self::default() }
    }

    /// For whatever the game asks next.
    pub(super) fn turn_over(&mut self, game: &Game) {
        *self = Self { submitted: std::mem::take(&mut self.submitted), ..Self::of(game) };
    }

    pub(super) fn bring_back(&mut self, game: &Game) {
        self.draft.clone_from(&self.submitted);
        self.form = game.form(&self.draft);
    }
}

/// What a die or a list of casualties would be an answer to.
pub fn question_in_hand(ui: &Interaction) -> Option<&Question> {
    ui.pad.form.as_ref().map_or(ui.game.question(), Form::question)
}

/// On a form, the switches go with it.
pub(super) fn answer(ui: &mut Interaction, answer: Option<Answer>) {
    let answer = match &ui.pad.form {
        Some(form) => {
            let set = form
                .switches
                .iter()
                .filter_map(|it| Some((it.question.query()?.clone(), it.picks.clone())));
            ui.pad.submitted = set.collect();
            Some(form.answer(answer))
        }
        None => answer,
    };
    answer.into_iter().for_each(|answer| advance(ui, |game| game.answer(answer)));
}

pub(super) fn flip(ui: &mut Interaction, switch: usize, pick: usize) {
    let Some(switch) = ui.pad.form.as_ref().and_then(|form| form.switches.get(switch)) else {
        return;
    };
    let Some(query) = switch.question.query().cloned() else { return };
    let picks = with_pick(&switch.picks, pick, query.takes_several());
    let is_about_sight = query.is_about_sight();
    ui.pad.draft.push((query, picks));
    ui.pad.form = ui.game.form(&ui.pad.draft);
    // Where there is no line of sight, there is nothing more to say.
    let is_all_said = |form: &Form| form.switches.len() == 1 && form.question().is_none();
    if is_about_sight && ui.pad.form.as_ref().is_some_and(is_all_said) {
        answer(ui, None);
    }
}

/// An answer after a tap on one of its choices.
pub fn with_pick(picks: &[usize], pick: usize, takes_several: bool) -> Vec<usize> {
    let mut others: Vec<usize> =
        picks.iter().copied().filter(|&it| takes_several && it != pick).collect();
    others.extend((!takes_several || !picks.contains(&pick)).then_some(pick));
    others
}
