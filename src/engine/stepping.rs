//! Moving a game on. Each step runs on a scratch copy, which is kept only if the step finishes:
//! a refusal changes nothing, and a question leaves the step to be run again with its answer.

use super::journal::Opening;
use super::refusals::Refused;
use super::step::{LastDecision, OpenQuestion, PendingStep, StepKind};
use super::{Game, Mode};
use crate::board::{Entry, Fact};
use crate::chance::{Random, Stream};
use crate::referee::{
    Answer, Dice, Measurement, QuestionKind, Referee, Refusal, Step, Stop, refuse,
};
use crate::rulebook::{
    Bot, Change, Correction, Next, Order, Rules, Ruling, before_he_was_ruled_out, random_order,
    restore_as_he_was,
};
use crate::words::uncapitalised;

/// Standing orders that run this many steps without a decision are dropped.
const PATIENCE: usize = 200;
/// A game that still runs on by itself can only have come from an edited save.
const MOST_STEPS: usize = 20_000;

impl Game {
    /// Gives an order, and runs on to the next decision, question or the end.
    pub fn play(&mut self, order: Order) -> Result<(), Refusal> {
        self.decide(StepKind::Order(order))
    }

    /// Gives an order whose outcome the player means to enter himself.
    pub fn settle(&mut self, order: Order) -> Result<(), Refusal> {
        self.decide(StepKind::Settle(order))
    }

    pub fn overrule(&mut self, ruling: Ruling) -> Result<(), Refusal> {
        self.decide(StepKind::Overrule(ruling))
    }

    pub fn correct(&mut self, correction: Correction) -> Result<(), Refusal> {
        self.decide(StepKind::Correct(correction))
    }

    /// Has a bot give the next order.
    pub fn play_bot(&mut self, bot: Bot) -> Result<(), Refusal> {
        self.decide(StepKind::Bot(bot))
    }

    /// If the answer makes the order impossible, the refusal says why and the answer still stands.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        let Some(asking) = self.asking.take_if(|asking| asking.question.accepts(&answer)) else {
            return Err(Refused::NotAnAnswer.into());
        };
        self.touch();
        self.last_decision.iter_mut().for_each(|decision| decision.answers.push(answer.clone()));

        let (question, mut pending) = (asking.question, asking.pending);
        match (question.kind, answer.picks()) {
            (QuestionKind::Table(query), Some(picks)) => {
                let is_for_all = matches!(answer, Answer::PicksForAll(_));
                let also_for = if is_for_all { question.party } else { Vec::new() };
                self.measured.add(Measurement { query, picks: picks.to_vec(), also_for });
            }
            _ => pending.throws.push(answer),
        }
        self.run(pending)
    }

    /// Changes whose dice are thrown from now on, for an open question too.
    pub fn use_own_dice(&mut self, are_his_own: bool) -> Result<(), Refusal> {
        self.setup.has_own_dice = are_his_own;
        // The same answers would no longer meet the same questions.
        self.last_decision = None;
        self.touch();
        self.asking.take().map_or(Ok(()), |asking| self.run(asking.pending))
    }

    pub(super) fn decision_on(&self, kind: StepKind) -> LastDecision {
        LastDecision {
            kind,
            pages_before: self.journal.pages.len(),
            measured_before: self.measured.clone(),
            answers: Vec::new(),
        }
    }

    /// The order that a bot would give now.
    pub fn suggest(&self, bot: Bot) -> Step<Order> {
        let Next::Decision(side) = self.next() else {
            return refuse(Refused::NothingToDecide);
        };
        // Each decision has its own stretch of the bots' stream, so asking for a hint changes nothing.
        let stretch = u64::from(self.steps) << 16;
        let mut random = Random::resumed(self.setup.seed, Stream::Bots, stretch);
        match bot {
            Bot::Default => self.rules.suggest(self.seen_by(side), &mut random),
            Bot::Idle => self.rules.idle(self.seen_by(side), &mut random),
            Bot::Random => random_order(&*self.rules, &self.seen_by(side), side, &mut random),
        }
    }

    fn decide(&mut self, kind: StepKind) -> Result<(), Refusal> {
        match self.next() {
            _ if self.asking.is_some() => Err(Refused::QuestionOpen.into()),
            Next::Over => Err(Refused::GameOver.into()),
            _ if matches!(kind, StepKind::Overrule(_) | StepKind::Correct(_))
                && self.awaits_the_other_player() =>
            {
                Err(Refused::OpponentsMove.into())
            }
            _ => {
                let decision = self.decision_on(kind.clone());
                self.run(PendingStep::new(kind))?;
                self.last_decision = Some(decision);
                self.touch();
                Ok(())
            }
        }
    }

    pub(super) fn run(&mut self, first: PendingStep) -> Result<(), Refusal> {
        self.attempt(first)?;
        for steps in 1..MOST_STEPS {
            let Some(kind) = self.step_due() else { return Ok(()) };
            if steps % PATIENCE == 0 && !self.rules.standing_orders_always_end() {
                self.rules.drop_standing_orders();
            }
            self.attempt(PendingStep::new(kind))?;
        }
        Err(Refused::Endless.into())
    }

    /// The next step, if it needs nothing of the player.
    fn step_due(&self) -> Option<StepKind> {
        match () {
            _ if self.asking.is_some() => None,
            _ if self.runs_by_itself() => Some(StepKind::Automatic),
            _ => self.reply_due().map(StepKind::Reply),
        }
    }

    pub(super) fn runs_by_itself(&self) -> bool {
        self.next() == Next::Automatic || self.bot_to_decide().is_some()
    }

    fn bot_to_decide(&self) -> Option<Bot> {
        self.seating.bot_for(self.next())
    }

    pub(super) fn attempt(&mut self, pending: PendingStep) -> Result<(), Refusal> {
        let mut rules = self.rules.clone();
        let random = Random::resumed(self.setup.seed, Stream::Dice, self.dice);
        // On screen the log keeps the rules' own units, so that a setting changes no save.
        let units =
            if self.setup.mode == Mode::Umpire { self.units } else { self.setup.title.units };
        let mut referee =
            Referee::new(self.board.clone(), random, self.dice_for(&pending), self.measurer())
                .reading_in(units);
        let outcome = self.step(&pending.kind, &mut *rules, &mut referee);
        let (board, facts, dice) = referee.finish();

        match outcome {
            Err(Stop::Refused(refusal)) => return Err(refusal),
            Err(Stop::Ask(question)) => {
                self.asking = Some(OpenQuestion {
                    question: *question,
                    pending,
                    board,
                    rules: rules.into(),
                    facts,
                });
            }
            Ok(done) => {
                if !matches!(pending.kind, StepKind::Automatic | StepKind::Reply(_)) {
                    self.open_page(Opening::Order);
                }
                if matches!(pending.kind, StepKind::Bot(_)) {
                    self.journal.credit_the_bot();
                }
                let began_a_turn = matches!(facts.last(), Some(Fact::TurnBegan(_)));
                self.journal.write(facts);
                self.measured.tidy(&self.board, &board);
                (self.board, self.rules, self.dice) = (board, rules, dice);
                if self.is_by_link() {
                    self.correspondence
                        .note_played(self.steps, PendingStep { kind: done, ..pending });
                }
                self.steps = self.steps.wrapping_add(1);
                if began_a_turn {
                    self.open_page(Opening::Turn);
                }
            }
        }
        Ok(())
    }

    /// Gives back the step as it is to be recorded: with a bot's order in place of the bot, since
    /// another release's bot may choose otherwise.
    fn step(
        &self,
        kind: &StepKind,
        rules: &mut dyn Rules,
        referee: &mut Referee,
    ) -> Step<StepKind> {
        match kind {
            StepKind::Order(order) | StepKind::Settle(order) | StepKind::Reply(order) => {
                rules.obey(order, referee)?;
            }
            StepKind::Overrule(ruling) => {
                let seen = self.seen_by(self.player());
                let ruling = ruling.checked(&seen, &rules.states(seen.clone(), ruling.figure))?;
                referee.note(self.signed(ruling.entry(&seen)));
                rules.overrule(ruling, referee)?;
                let (figure, journal) = (ruling.figure, &self.journal);
                let before = (ruling.change == Change::BringBack)
                    .then(|| before_he_was_ruled_out(figure, &journal.start, journal.facts()))
                    .flatten();
                if let Some(before) = before {
                    restore_as_he_was(figure, &before, rules, referee)?;
                }
            }
            StepKind::Correct(correction) => {
                referee.note(
                    self.signed(
                        correction
                            .entry(&self.seen_by(self.player()), &self.dials(correction.figure))?,
                    ),
                );
                rules.correct(*correction, referee);
            }
            StepKind::Bot(bot) => {
                return self.step(&StepKind::Order(self.suggest(*bot)?), rules, referee);
            }
            StepKind::Automatic => match self.bot_to_decide() {
                Some(bot) => rules.obey(&self.suggest(bot)?, referee)?,
                None => rules.advance(referee)?,
            },
        }
        Ok(kind.clone())
    }

    /// In a match by link, a ruling's entry says whose it is.
    fn signed(&self, ruling: Entry) -> Entry {
        let side = uncapitalised(self.setup.title.side(self.player()).name);
        if self.is_by_link() { ruling.result(format!("ruled by {side}")) } else { ruling }
    }

    fn dice_for(&self, pending: &PendingStep) -> Dice {
        Dice {
            thrown: pending.throws.iter().cloned().collect(),
            are_his_own: match pending.kind {
                StepKind::Settle(_) => true,
                // The absent player never agreed to have his dice thrown for him.
                StepKind::Reply(_) => false,
                _ => self.setup.has_own_dice,
            },
            is_settling: matches!(pending.kind, StepKind::Settle(_)),
            are_handed_over: false,
        }
    }
}
