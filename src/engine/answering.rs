//! All that a player may say while a step waits for him. Each thing goes into the trail of the
//! last decision, from which Undo can take it back.

use super::refusals::Refused;
use super::step::{Input, OpenQuestion, PendingStep, StepKind};
use super::stepping::Asking;
use super::{Game, Habits};
use crate::board::{Board, Entry, Fact};
use crate::referee::{Answer, Measurement, Query, Question, QuestionKind, Refusal, Stop};
use crate::rulebook::{Correction, Next, Ruling};

impl Game {
    /// If the answer makes the order impossible, the refusal says why and the answer still stands.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        self.playing_on(|game| game.take(Input::Answer(answer)))
    }

    /// The answers about the table that still hold, latest first.
    pub fn remembered_answers(&self) -> Vec<&Measurement> {
        self.measured.holding(self.board())
    }

    /// Changes one of them, or forgets it so that it is asked again. Only a step that has yet to
    /// finish is ruled on afresh.
    pub fn revise_answer(
        &mut self,
        query: Query,
        picks: Option<Vec<usize>>,
    ) -> Result<(), Refusal> {
        self.meanwhile(|game| game.take(Input::Revision(query, picks)))
    }

    pub fn overrule(&mut self, ruling: Ruling) -> Result<(), Refusal> {
        self.rule(StepKind::Overrule(ruling))
    }

    pub fn correct(&mut self, correction: Correction) -> Result<(), Refusal> {
        self.rule(StepKind::Correct(correction))
    }

    /// Whether a ruling is waiting for the step under way to finish.
    pub fn has_a_ruling_waiting(&self) -> bool {
        self.asking.as_ref().is_some_and(|asking| !asking.pending.rulings.is_empty())
    }

    /// Changes whose dice are thrown from now on, for an open question too.
    pub fn use_own_dice(&mut self, has_own_dice: bool) -> Result<(), Refusal> {
        self.take(Input::Habits(Habits { has_own_dice, ..self.setup.habits() }))?;
        let asking = self.asking.as_ref().filter(|_| !has_own_dice);
        let is_now_ours = asking.is_some_and(|asking| {
            matches!(asking.question.kind, QuestionKind::Roll(_))
                && !matches!(asking.pending.kind, StepKind::Settle(_))
        });
        let roll = |game: &mut Self| game.take(Input::Answer(Answer::RollForMe));
        if is_now_ours { self.meanwhile(roll) } else { Ok(()) }
    }

    /// Changes whose combat rules are used from now on, for an attack not yet rolled too.
    pub fn fight_it_out(&mut self, fights_it_out: bool) -> Result<(), Refusal> {
        let fights_it_out = fights_it_out && self.setup.is_light();
        self.meanwhile(|game| {
            game.take(Input::Habits(Habits { fights_it_out, ..game.setup.habits() }))
        })
    }

    fn rule(&mut self, ruling: StepKind) -> Result<(), Refusal> {
        if self.asking.is_none() || self.is_by_link() {
            return self.decide(ruling);
        }
        self.meanwhile(|game| game.take(Input::Ruling(ruling)))
    }

    pub(super) fn take(&mut self, input: Input) -> Result<(), Refusal> {
        self.admit(&input)?;
        self.touch();
        let habits = self.setup.habits();
        if let Some(decision) = &mut self.last_decision {
            if matches!(input, Input::Habits(_)) {
                decision.habits_before.get_or_insert(habits);
            }
            decision.inputs.push(input.clone());
        }
        match input {
            Input::Answer(answer) => self.take_answers(answer.parts()),
            Input::Revision(query, picks) => {
                self.measured.revise(&query, picks.as_deref());
                self.ask_afresh()
            }
            Input::Ruling(ruling) => self.interrupt_with(ruling),
            Input::Veteran(order) => {
                self.run(PendingStep { veterans_order: Some(order), ..PendingStep::automatic() })
            }
            Input::Habits(new) => {
                self.setup.take_up(new);
                let asking = self.asking.take_if(|_| new.fights_it_out != habits.fights_it_out);
                let Some(OpenQuestion { mut pending, .. }) = asking else { return Ok(()) };
                pending.throws.pop_if(|last| *last == Answer::ByTheRules);
                self.run(pending)
            }
        }
    }

    /// Refuses what makes no sense just now.
    pub(super) fn admit(&self, input: &Input) -> Result<(), Refusal> {
        let makes_sense = match (input, self.question()) {
            (Input::Habits(_), _) => true,
            (Input::Veteran(_), _) => self.awaits_the_veteran(),
            (Input::Revision(query, picks), _) => {
                self.measured.clone().revise(query, picks.as_deref())
            }
            (Input::Answer(answer), Some(question)) => question.accepts(answer),
            (Input::Ruling(StepKind::Overrule(ruling)), Some(_)) => {
                let seen = self.seen_as_shown(self.player().into());
                match ruling.checked(&seen, &self.states(ruling.figure)) {
                    Err(Stop::Refused(refusal)) => return Err(refusal),
                    _ => true,
                }
            }
            (Input::Ruling(StepKind::Correct(correction)), Some(_)) => {
                let seen = self.seen_as_shown(self.player().into());
                correction.entry(&seen, &self.dials(correction.figure)).is_ok()
            }
            (Input::Answer(_) | Input::Ruling(_), _) => false,
        };
        if makes_sense { Ok(()) } else { Err(Refused::NotAnAnswer.into()) }
    }

    /// The step runs only once they are all in, since the app might make a roll that is among them.
    fn take_answers(&mut self, answers: &[Answer]) -> Result<(), Refusal> {
        let Some(OpenQuestion { mut question, mut pending, .. }) = self.asking.take() else {
            return Ok(());
        };
        for (place, answer) in answers.iter().enumerate() {
            self.file(&question, answer, &mut pending);
            let Some(following) = answers.get(place + 1) else { break };
            let rehearsal = self.rehearse(&pending, Asking::ForEveryRoll);
            match rehearsal.outcome {
                Err(Stop::Ask(next)) if next.accepts(following) => question = *next,
                _ => break,
            }
            pending.catch_up(rehearsal.findings.throws);
        }
        self.run(pending)
    }

    pub(super) fn file(&mut self, question: &Question, answer: &Answer, pending: &mut PendingStep) {
        match (question.query(), answer.picks()) {
            (Some(query), Some(picks)) => {
                let is_for_all = matches!(answer, Answer::PicksForAll(_));
                self.measured.add(Measurement::new(query.clone(), question, picks, is_for_all));
            }
            _ => pending.throws.push(answer.clone()),
        }
    }

    /// Runs the step under way again. It keeps the player's dice for as long as they meet the
    /// rolls that they were thrown for.
    fn ask_afresh(&mut self) -> Result<(), Refusal> {
        let Some(OpenQuestion { mut pending, facts, .. }) = self.asking.take() else {
            return Ok(());
        };
        let purpose = |it: &Entry| (it.throw.map(|it| it.die), it.side, it.clash, it.rule.clone());
        let rolls = |facts: &[Fact]| -> Vec<_> {
            facts
                .iter()
                .filter_map(Fact::entry)
                .filter(|it| it.throw.is_some())
                .map(purpose)
                .collect()
        };
        loop {
            let again = self.rehearse(&pending, Asking::ForEveryRoll).findings;
            pending.throws.truncate(again.throws.len());
            if rolls(&facts).starts_with(&rolls(&again.facts)) || pending.throws.pop().is_none() {
                return self.run(pending);
            }
        }
    }

    /// A ruling goes in ahead of the step under way, if that leaves all that the step has done so
    /// far. Otherwise it waits for the step to finish.
    fn interrupt_with(&mut self, ruling: StepKind) -> Result<(), Refusal> {
        let Some(mut asking) = self.asking.take() else { return Ok(()) };
        let mut ruled = self.clone();
        let is_made =
            ruled.attempt(PendingStep::new(ruling.clone())).is_ok() && ruled.asking.is_none();
        let is_still_due = match asking.pending.kind {
            StepKind::Automatic => ruled.runs_by_itself(),
            _ => ruled.next() == self.next() && ruled.next() != Next::Over,
        };
        let again = (is_made && is_still_due)
            .then(|| ruled.rehearse(&asking.pending, Asking::ForEveryRoll));
        let again = again.filter(|again| !matches!(again.outcome, Err(Stop::Refused(_))));
        let (board, facts) = match &again {
            Some(again) => (&again.findings.board, again.findings.facts.as_slice()),
            None => (&ruled.board, &[][..]),
        };
        let is_first = asking.pending.rulings.is_empty();
        if is_made
            && is_first
            && holds(&ruling, board)
            && deeds(facts).starts_with(&deeds(&asking.facts))
        {
            *self = ruled;
            return if again.is_some() { self.run(asking.pending) } else { self.run_on() };
        }
        asking.pending.rulings.push(ruling);
        self.asking = Some(asking);
        Ok(())
    }
}

fn holds(ruling: &StepKind, board: &Board) -> bool {
    match ruling {
        StepKind::Overrule(ruling) => ruling.holds_on(board),
        StepKind::Correct(it) => board.count(it.figure, it.counter) == it.value,
        _ => false,
    }
}

/// The facts that the player would miss if they were taken from him.
fn deeds(facts: &[Fact]) -> Vec<&Fact> {
    let is_a_deed = |fact: &&Fact| match fact {
        Fact::Moved { .. } | Fact::Directed(_) | Fact::Placed(_) | Fact::Attacked(_) => true,
        fact => fact.is_roll_or_reveal(),
    };
    facts.iter().filter(is_a_deed).collect()
}
