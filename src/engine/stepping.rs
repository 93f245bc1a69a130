//! Moving a game on. Each step runs on a scratch copy, which is kept only if the step finishes:
//! a refusal changes nothing, and a question leaves the step to be run again with its answer.

use super::journal::Opening;
use super::refusals::Refused;
use super::step::{LastDecision, OpenQuestion, PendingStep, StepKind};
use super::{Game, Mode};
use crate::board::{Directions, Entry, Fact, Place};
use crate::chance::{Random, Stream};
use crate::referee::{Answer, Dice, Findings, Referee, Refusal, Step, Stop, refuse};
use crate::rulebook::{
    Bot, Change, Next, Order, Rules, before_he_was_ruled_out, random_order, restore_as_he_was,
};
use crate::words::uncapitalised;

/// Standing orders that run this many steps without a decision are dropped.
const PATIENCE: usize = 200;
/// A game that still runs on by itself can only have come from an edited save.
const MOST_STEPS: usize = 20_000;

/// Which rolls stop a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asking {
    ForHisOwnDice,
    /// To see what the next roll would be, without making it.
    ForEveryRoll,
}

/// A step as far as it would get.
pub(super) struct Rehearsal {
    /// The step as it is to be recorded, if it finishes.
    pub outcome: Step<StepKind>,
    pub rules: Box<dyn Rules>,
    pub findings: Findings,
}

impl Game {
    /// Gives an order, and runs on to the next decision, question or the end.
    pub fn play(&mut self, order: Order) -> Result<(), Refusal> {
        self.decide(StepKind::Order(order))
    }

    /// Gives an order whose outcome the player means to enter himself.
    pub fn settle(&mut self, order: Order) -> Result<(), Refusal> {
        self.decide(StepKind::Settle(order))
    }

    /// Has a bot give the next order.
    pub fn play_bot(&mut self, bot: Bot) -> Result<(), Refusal> {
        self.decide(StepKind::Bot(bot))
    }

    pub(super) fn decision_on(&self, kind: StepKind) -> LastDecision {
        LastDecision {
            kind,
            pages_before: self.journal.pages.len(),
            measured_before: self.measured.clone(),
            habits_before: None,
            inputs: Vec::new(),
        }
    }

    /// The order that a bot would give now.
    pub fn suggest(&self, bot: Bot) -> Step<Order> {
        let Next::Decision(side) = self.next() else {
            return refuse(Refused::NothingToDecide);
        };
        let mut random = self.bots_stream();
        match bot {
            // Neither could do without knowing where everyone stands.
            Bot::Recruit | Bot::Veteran if self.setup.mode == Mode::Umpire => {
                self.suggest(Bot::Default)
            }
            Bot::Default => self.rules.suggest(self.seen_by(side), &mut random),
            Bot::Recruit => self.rules.recruit(self.seen_by(side), &mut random),
            Bot::Veteran => self.veterans_order(side, &mut random),
            Bot::Idle | Bot::Huddle => self.rules.foil(self.seen_by(side), &mut random),
            Bot::Random => random_order(&*self.rules, &self.seen_by(side), side, &mut random),
        }
    }

    /// Each decision has its own stretch of it, so that asking for a hint changes nothing.
    pub(super) fn bots_stream(&self) -> Random {
        Random::resumed(self.setup.seed, Stream::Bots, u64::from(self.steps) << 16)
    }

    pub(super) fn decide(&mut self, kind: StepKind) -> Result<(), Refusal> {
        let is_a_ruling = matches!(kind, StepKind::Overrule(_) | StepKind::Correct(_));
        let take = |game: &mut Self| {
            let decision = game.decision_on(kind.clone());
            game.run(PendingStep::new(kind))?;
            game.last_decision = Some(decision);
            game.touch();
            Ok(())
        };
        match self.next() {
            _ if self.asking.is_some() => Err(Refused::QuestionOpen.into()),
            Next::Over => Err(Refused::GameOver.into()),
            _ if self.awaits_the_veteran() || is_a_ruling && self.awaits_the_other_player() => {
                Err(Refused::OpponentsMove.into())
            }
            _ if is_a_ruling => self.meanwhile(take),
            _ => self.playing_on(take),
        }
    }

    /// Takes a step, then any rulings that waited for it, and then whatever needs no decision.
    pub(super) fn run(&mut self, first: PendingStep) -> Result<(), Refusal> {
        let mut rulings = first.rulings.clone();
        let outcome = self.attempt(first);
        if rulings.is_empty() {
            outcome.clone()?;
        }
        while !rulings.is_empty() && self.asking.is_none() && self.next() != Next::Over {
            let ruling = PendingStep::new(rulings.remove(0));
            // The step may have done the same itself.
            self.attempt(PendingStep { rulings: rulings.clone(), ..ruling }).ok();
        }
        self.run_on().and(outcome)
    }

    pub(super) fn run_on(&mut self) -> Result<(), Refusal> {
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
            _ if self.asking.is_some() || self.awaits_the_veteran() => None,
            _ if self.runs_by_itself() => Some(StepKind::Automatic),
            _ => self.reply_due().map(StepKind::Reply),
        }
    }

    pub(super) fn runs_by_itself(&self) -> bool {
        self.next() == Next::Automatic || self.bot_to_decide().is_some()
    }

    pub(super) fn bot_to_decide(&self) -> Option<Bot> {
        self.seating.bot_for(self.next())
    }

    /// Runs a step on a scratch copy.
    pub(super) fn rehearse(&self, pending: &PendingStep, asking: Asking) -> Rehearsal {
        let mut rules = self.rules.clone();
        let random = Random::resumed(self.setup.seed, Stream::Dice, self.dice);
        // On screen the log keeps any rules' own units, so that a setting changes no save.
        let has_units = self.setup.mode == Mode::Screen && self.setup.title.enforces_rules;
        let units = if has_units { self.setup.title.units } else { self.units };
        let dice = self.dice_for(pending, asking);
        let referee = Referee::new(self.board.clone(), random, dice, self.measurer());
        let mut referee = referee.reading_in(units).in_detail(self.detail());
        let outcome = match &pending.veterans_order {
            Some(order) => rules.obey(order, &mut referee).map(|()| StepKind::Automatic),
            None => self.step(&pending.kind, &mut *rules, &mut referee),
        };
        Rehearsal { outcome, rules, findings: referee.finish() }
    }

    pub(super) fn attempt(&mut self, mut pending: PendingStep) -> Result<(), Refusal> {
        let Rehearsal { outcome, rules, findings } = self.rehearse(&pending, Asking::ForHisOwnDice);
        let Findings { board, facts, dice, throws } = findings;
        match outcome {
            Err(Stop::Refused(refusal)) => return Err(refusal),
            Err(Stop::Ask(question)) => {
                pending.catch_up(throws);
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
                if let StepKind::Order(order) | StepKind::Settle(order) = &done {
                    let by_bot = matches!(pending.kind, StepKind::Bot(_));
                    self.journal.note_order(order, by_bot, self.does_the_lessons_step(order));
                }
                let began_a_turn = matches!(facts.last(), Some(Fact::TurnBegan(_)));
                self.journal.write(facts);
                if throws.iter().any(|throw| matches!(throw, Answer::Face(_))) {
                    self.journal.note_own_dice();
                }
                if self.setup.is_light() {
                    self.measured.spend();
                }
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
                // The rules may stop to ask what he sees from there, so he is directed either way.
                let outcome = rules.overrule(ruling, referee);
                if matches!(ruling.change, Change::Move(_) | Change::BringBack)
                    && referee.seen_in_full()[ruling.figure].place == Place::Unmeasured
                {
                    referee.direct(Directions::as_ruled(ruling.figure));
                }
                outcome?;
                let (figure, journal) = (ruling.figure, &self.journal);
                let before = (ruling.change == Change::BringBack)
                    .then(|| before_he_was_ruled_out(figure, &journal.start, journal.facts()))
                    .flatten();
                if let Some(before) = before {
                    restore_as_he_was(figure, &before, rules, referee)?;
                }
            }
            StepKind::Correct(correction) => {
                let seen = self.seen_by(self.player());
                let is_in_action = seen.figure(correction.figure).is_some_and(|it| !it.removed);
                let dials = is_in_action.then(|| rules.dials(seen.clone(), correction.figure));
                referee.note(self.signed(correction.entry(&seen, &dials.unwrap_or_default())?));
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

    fn dice_for(&self, pending: &PendingStep, asking: Asking) -> Dice {
        let is_settling = matches!(pending.kind, StepKind::Settle(_));
        let wants_every_roll = is_settling || asking == Asking::ForEveryRoll;
        // The absent player never agreed to have his dice thrown for him.
        let is_his_step = !matches!(pending.kind, StepKind::Reply(_));
        Dice {
            thrown: pending.throws.iter().cloned().collect(),
            are_his_own: wants_every_roll || self.setup.has_own_dice && is_his_step,
            are_only_for_combat: self.setup.is_light() && !wants_every_roll,
            combat_rules: self.rules.combat_rules(),
            fights_it_out: self.setup.fights_it_out,
            is_settling,
            ..Dice::default()
        }
    }
}
