//! Moving a game on. Each step runs on a scratch copy, which is kept only if the step finishes:
//! a refusal changes nothing, and a question leaves the step to be run again with its answer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::journal::Opening;
use super::{Game, Mode};
use crate::board::{Board, Entry, Fact};
use crate::chance::{Random, Stream};
use crate::referee::{Answer, Dice, Question, Referee, Refusal, Step, Stop};
use crate::rulebook::{
    Bot, Change, Correction, Next, Order, Rules, Ruling, before_he_was_ruled_out, random_order,
    restore_as_he_was,
};
use crate::words::uncapitalised;

/// Standing orders that run this many steps without a decision are dropped.
const PATIENCE: usize = 200;
/// A game that still runs on by itself can only have come from an edited save.
const MOST_STEPS: usize = 20_000;

/// A step that has yet to finish. It is saved, since real dice may have been thrown for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pending {
    pub job: Job,
    /// The answers so far to its dice questions. Those about the table are with the survey.
    pub throws: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    Order(Order),
    /// An order whose rolls are all put to the player, whoever's dice are in use.
    Settle(Order),
    Bot(Bot),
    Overrule(Ruling),
    Correct(Correction),
    /// An order given for the absent player of a game by link. It is part of the order that drew it.
    Reply(Order),
    Automatic,
}

impl Pending {
    pub fn new(job: Job) -> Self {
        Self { job, throws: Vec::new() }
    }

    pub fn automatic() -> Self {
        Self::new(Job::Automatic)
    }
}

/// A question, with the step that it interrupted and how far that had got.
#[derive(Clone, Debug)]
pub struct Asking {
    pub question: Question,
    pub pending: Pending,
    pub board: Board,
    pub rules: Arc<dyn Rules>,
    pub facts: Vec<Fact>,
}

impl Game {
    /// Gives an order, and runs on to the next decision, question or the end.
    pub fn play(&mut self, order: Order) -> Result<(), Refusal> {
        self.decide(Job::Order(order))
    }

    /// Gives an order whose outcome the player means to enter himself.
    pub fn settle(&mut self, order: Order) -> Result<(), Refusal> {
        self.decide(Job::Settle(order))
    }

    pub fn overrule(&mut self, ruling: Ruling) -> Result<(), Refusal> {
        self.decide(Job::Overrule(ruling))
    }

    pub fn correct(&mut self, correction: Correction) -> Result<(), Refusal> {
        self.decide(Job::Correct(correction))
    }

    /// Has a bot give the next order.
    pub fn play_bot(&mut self, bot: Bot) -> Result<(), Refusal> {
        self.decide(Job::Bot(bot))
    }

    /// The order that a bot would give now.
    pub fn suggest(&self, bot: Bot) -> Step<Order> {
        let Next::Decision(side) = self.next() else {
            return Err(Stop::Refused(Refusal::from("there is nothing to decide")));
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

    fn decide(&mut self, job: Job) -> Result<(), Refusal> {
        match self.next() {
            _ if self.asking.is_some() => Err(Refusal::from("answer the question first")),
            Next::Over => Err(Refusal::from("the game is over")),
            _ if matches!(job, Job::Overrule(_) | Job::Correct(_))
                && self.awaits_the_other_player() =>
            {
                Err(Refusal::from("wait for your opponent’s move, or undo yours"))
            }
            _ => {
                let trail = self.trail_for(job.clone());
                self.run(Pending::new(job))?;
                self.trail = Some(trail);
                self.touch();
                Ok(())
            }
        }
    }

    pub(crate) fn run(&mut self, first: Pending) -> Result<(), Refusal> {
        self.attempt(first)?;
        for steps in 1..MOST_STEPS {
            let Some(job) = self.job_due() else { return Ok(()) };
            if steps % PATIENCE == 0 && !self.rules.standing_orders_always_end() {
                self.rules.drop_standing_orders();
            }
            self.attempt(Pending::new(job))?;
        }
        Err(Refusal::from("the game never comes to a decision"))
    }

    /// The next step, if it needs nothing of the player.
    fn job_due(&self) -> Option<Job> {
        match () {
            _ if self.asking.is_some() => None,
            _ if self.runs_by_itself() => Some(Job::Automatic),
            _ => self.reply_due().map(Job::Reply),
        }
    }

    pub(crate) fn attempt(&mut self, pending: Pending) -> Result<(), Refusal> {
        let mut rules = self.rules.clone();
        let random = Random::resumed(self.setup.seed, Stream::Dice, self.dice);
        // On screen the log keeps the rules' own units, so that a setting changes no save.
        let units =
            if self.setup.mode == Mode::Umpire { self.units } else { self.setup.title.units };
        let mut referee =
            Referee::new(self.board.clone(), random, self.dice_for(&pending), &self.survey)
                .reading_in(units);
        let outcome = self
            .spelled_out(&pending.job)
            .and_then(|job| self.step(&job, &mut *rules, &mut referee).map(|()| job));
        let (board, facts, dice) = referee.finish();

        match outcome {
            Err(Stop::Refused(refusal)) => return Err(refusal),
            Err(Stop::Ask(question)) => {
                self.asking = Some(Asking {
                    question: *question,
                    pending,
                    board,
                    rules: rules.into(),
                    facts,
                });
            }
            Ok(done) => {
                if !matches!(pending.job, Job::Automatic | Job::Reply(_)) {
                    self.open_page(Opening::Order);
                }
                if matches!(pending.job, Job::Bot(_)) {
                    self.journal.credit_the_bot();
                }
                let began_a_turn = matches!(facts.last(), Some(Fact::TurnBegan(_)));
                self.journal.write(facts);
                self.survey.tidy(&self.board, &board);
                (self.board, self.rules, self.dice) = (board, rules, dice);
                self.note_played(Pending { job: done, ..pending });
                self.steps = self.steps.wrapping_add(1);
                if began_a_turn {
                    self.open_page(Opening::Turn);
                }
            }
        }
        Ok(())
    }

    /// With the bot's order in place of the bot, since another release's bot may choose otherwise.
    fn spelled_out(&self, job: &Job) -> Step<Job> {
        match job {
            Job::Bot(bot) => self.suggest(*bot).map(Job::Order),
            job => Ok(job.clone()),
        }
    }

    fn step(&self, job: &Job, rules: &mut dyn Rules, referee: &mut Referee) -> Step<()> {
        match job {
            Job::Order(order) | Job::Settle(order) | Job::Reply(order) => {
                rules.obey(order, referee)
            }
            Job::Overrule(ruling) => {
                let seen = self.seen_by(self.player());
                let ruling = ruling.checked(&seen, &rules.states(seen.clone(), ruling.figure))?;
                referee.note(self.signed(ruling.entry(&seen)));
                rules.overrule(ruling, referee)?;
                let (figure, journal) = (ruling.figure, &self.journal);
                let before = (ruling.change == Change::BringBack)
                    .then(|| before_he_was_ruled_out(figure, &journal.start, journal.facts()))
                    .flatten();
                before.map_or(Ok(()), |before| restore_as_he_was(figure, &before, rules, referee))
            }
            Job::Correct(correction) => {
                referee.note(
                    self.signed(
                        correction
                            .entry(&self.seen_by(self.player()), &self.dials(correction.figure))?,
                    ),
                );
                rules.correct(*correction, referee);
                Ok(())
            }
            Job::Bot(bot) => rules.obey(&self.suggest(*bot)?, referee),
            Job::Automatic => match self.bot_to_decide() {
                Some(bot) => rules.obey(&self.suggest(bot)?, referee),
                None => rules.advance(referee),
            },
        }
    }

    /// In a match by link, a ruling's entry says whose it is.
    fn signed(&self, ruling: Entry) -> Entry {
        let side = uncapitalised(self.setup.title.side(self.player()).name);
        if self.is_by_link() { ruling.result(format!("ruled by {side}")) } else { ruling }
    }

    fn dice_for(&self, pending: &Pending) -> Dice {
        Dice {
            thrown: pending.throws.iter().cloned().collect(),
            are_his_own: match pending.job {
                Job::Settle(_) => true,
                // The absent player never agreed to have his dice thrown for him.
                Job::Reply(_) => false,
                _ => self.setup.has_own_dice,
            },
        }
    }
}
