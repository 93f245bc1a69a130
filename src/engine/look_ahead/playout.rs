//! Playing a position forward in the head: on a dealt board, with other dice, and in silence.

use crate::board::{Side, VisibleBoard};
use crate::chance::{Random, Seed, Stream};
use crate::referee::{Geometry, Referee, Seen};
use crate::rulebook::{Budget, Candidate, Next, Rules, Script};

/// A playout that has not reached its horizon by then is valued where it stands.
const MOST_STEPS: usize = 2000;

/// All that a look-ahead is given: what one side can see. It holds neither the game's secrets nor
/// its dice, and so cannot cheat.
pub struct Outlook<'a> {
    pub board: VisibleBoard,
    pub rules: &'a dyn Rules,
    pub side: Side,
}

/// One way that the secrets and the dice might be. Candidates are compared in the same worlds,
/// which takes much of the luck out of the comparison.
#[derive(Clone, Copy)]
pub struct World(Seed);

impl World {
    pub fn several(count: u32, random: &mut Random) -> Vec<Self> {
        (0..count).map(|_| Self(Seed(random.below(u32::MAX).into()))).collect()
    }
}

impl Outlook<'_> {
    pub fn seen(&self) -> Seen<'_> {
        Seen::new(&self.board, self.side, &Geometry)
    }

    /// Turns a share of Blue's into this side's, and back.
    pub fn own_share(&self, blues: f64) -> f64 {
        if self.side == Side::Blue { blues } else { 1.0 - blues }
    }

    /// What a candidate comes to for this side. Nothing, if it cannot be carried out in this world.
    pub fn play_out(
        &self,
        candidate: &Candidate,
        World(seed): World,
        budget: Budget,
    ) -> Option<f64> {
        let mut random = Random::new(seed, Stream::Bots);
        let board = self.board.dealt(self.rules.deal(self.seen(), &mut random)).ok()?;
        let last_turn = board.turn().saturating_add(budget.turns);
        let mut referee = Referee::silent(board, Random::new(seed, Stream::Dice));
        let (mut rules, mut orders_left) = (self.rules.boxed_clone(), budget.orders);
        rules.obey(&candidate.order, &mut referee).ok()?;
        for _ in 0..MOST_STEPS {
            let step = match rules.next(referee.seen_in_full()) {
                _ if referee.seen_in_full().turn() >= last_turn => break,
                Next::Automatic => rules.advance(&mut referee),
                Next::Decision(side) if orders_left > 0 => {
                    orders_left -= 1;
                    let script =
                        if side == self.side { candidate.script } else { Script::default() };
                    let order = rules.follow(referee.seen_by(side), script, &mut random);
                    order.and_then(|order| rules.obey(&order, &mut referee))
                }
                Next::Decision(_) | Next::Over => break,
            };
            if step.is_err() {
                break;
            }
        }
        Some(self.own_share(rules.value(referee.seen_in_full())))
    }
}
