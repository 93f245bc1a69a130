//! Moving a game on. Each step runs on a scratch copy, which is kept only if the step finishes:
//! a refusal changes nothing, and a question leaves the step to be run again with its answer.

use serde::{Deserialize, Serialize};

use super::Game;
use super::journal::Opening;
use crate::referee::{
    Answer, Dice, Measurement, Question, QuestionKind, Referee, Refusal, Step, Stop, Survey,
};
use crate::rules::{Next, Order, Rules, random_order};
use crate::table::{Board, Fact, Random, Stream};

/// Standing orders that run this many steps without a decision are dropped.
const PATIENCE: usize = 200;
/// A game that still runs on by itself can only have come from an edited save.
const MOST_STEPS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bot {
    Default,
    Random,
}

impl Bot {
    pub const ALL: [Self; 2] = [Self::Default, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Random => "random",
        }
    }
}

/// A step that has yet to finish. It is saved, since real dice may have been thrown for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pending {
    pub job: Job,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    Order(Order),
    Bot(Bot),
    Automatic,
}

impl Pending {
    fn new(job: Job) -> Self {
        Self { job, answers: Vec::new() }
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
    pub facts: Vec<Fact>,
}

impl Game {
    /// Gives an order, and runs on to the next decision, question or the end.
    pub fn play(&mut self, order: Order) -> Result<(), Refusal> {
        self.decide(Job::Order(order))
    }

    /// Has a bot give the next order.
    pub fn play_bot(&mut self, bot: Bot) -> Result<(), Refusal> {
        self.decide(Job::Bot(bot))
    }

    /// The order that a bot would give now.
    pub fn suggest(&self, bot: Bot) -> Step<Order> {
        let Next::Decision(side) = self.next() else {
            return Err(Stop::Refused(Refusal::new("there is nothing to decide")));
        };
        // Each decision has its own stretch of the bots' stream, so no position need be saved.
        let stretch = (self.journal.pages.len() as u64) << 16;
        let mut random = Random::resumed(self.setup.seed, Stream::Bots, stretch);
        match bot {
            Bot::Default => self.rules.suggest(&self.seen_by(side), &mut random),
            Bot::Random => random_order(&*self.rules, &self.seen_by(side), side, &mut random),
        }
    }

    pub fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        let Some(asking) = self.asking.take_if(|asking| asking.question.accepts(&answer)) else {
            return Err(Refusal::new("that does not answer the question"));
        };
        if let (Survey::Person(said), QuestionKind::Table(query), Answer::Picks(picks)) =
            (&mut self.survey, asking.question.kind, &answer)
        {
            said.push(Measurement { query, picks: picks.clone() });
        }
        self.touch();
        let mut pending = asking.pending;
        pending.answers.push(answer);
        self.run(pending)
    }

    fn decide(&mut self, job: Job) -> Result<(), Refusal> {
        match self.next() {
            _ if self.asking.is_some() => Err(Refusal::new("answer the question first")),
            Next::Over => Err(Refusal::new("the game is over")),
            _ => {
                self.run(Pending::new(job))?;
                self.touch();
                Ok(())
            }
        }
    }

    pub(super) fn run(&mut self, first: Pending) -> Result<(), Refusal> {
        self.attempt(first)?;
        for steps in 1..MOST_STEPS {
            if self.asking.is_some() || self.next() != Next::Automatic {
                return Ok(());
            }
            if steps % PATIENCE == 0 {
                self.rules.interrupt();
            }
            self.attempt(Pending::automatic())?;
        }
        Err(Refusal::new("the game never comes to a decision"))
    }

    fn attempt(&mut self, pending: Pending) -> Result<(), Refusal> {
        let mut rules = self.rules.boxed_clone();
        let random = Random::resumed(self.setup.seed, Stream::Dice, self.dice);
        let mut referee =
            Referee::new(self.board.clone(), random, self.dice_for(&pending), &self.survey);
        let outcome = self.step(&pending.job, &mut *rules, &mut referee);
        let (board, facts, dice) = referee.finish();

        match outcome {
            Err(Stop::Refused(refusal)) => return Err(refusal),
            Err(Stop::Ask(question)) => {
                self.asking = Some(Asking { question: *question, pending, board, facts });
            }
            Ok(()) => {
                if pending.job != Job::Automatic {
                    self.open_page(Opening::Order);
                }
                let began_a_turn = matches!(facts.last(), Some(Fact::TurnBegan(_)));
                self.journal.write(facts);
                (self.board, self.rules, self.dice) = (board, rules, dice);
                if began_a_turn {
                    self.open_page(Opening::Turn);
                }
            }
        }
        Ok(())
    }

    fn step(&self, job: &Job, rules: &mut dyn Rules, referee: &mut Referee) -> Step<()> {
        match job {
            Job::Order(order) => rules.play(order, referee),
            Job::Bot(bot) => rules.play(&self.suggest(*bot)?, referee),
            Job::Automatic => rules.advance(referee),
        }
    }

    fn dice_for(&self, pending: &Pending) -> Dice {
        if !self.setup.has_own_dice {
            return Dice::Seeded;
        }
        let throws = pending.answers.iter().filter(|answer| !matches!(answer, Answer::Picks(_)));
        Dice::Own(throws.cloned().collect())
    }
}
