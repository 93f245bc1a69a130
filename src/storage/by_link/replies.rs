//! Orders given for the absent player, so that no link need go to him for them.

use crate::engine::{Game, Mode};
use crate::referee::Refusal;
use crate::rulebook::{Next, Order, ReplyId, StandingReply};

impl Game {
    /// Those that a player could leave. At a real table the app cannot see enough to give them.
    pub fn standing_replies(&self) -> &'static [StandingReply] {
        let is_possible = self.is_by_link() && self.setup.mode == Mode::Screen;
        if is_possible { self.rules.standing_replies() } else { &[] }
    }

    /// Whether the player has left it. There is no asking about his opponent's.
    pub fn has_left(&self, reply: &ReplyId) -> bool {
        self.correspondence.players[self.holder].replies.contains(reply)
    }

    /// Leaves a reply or takes it away, from the next link that the player sends.
    pub fn leave_reply(&mut self, reply: &ReplyId, is_left: bool) -> Result<(), Refusal> {
        if self.standing_replies().iter().all(|offered| offered.id != *reply) {
            return Err(Refusal::from("this game has no such standing reply"));
        }
        if self.has_left(reply) != is_left {
            let player = &mut self.correspondence.players[self.holder];
            player.replies.retain(|left| left != reply);
            player.replies.extend(is_left.then(|| reply.clone()));
            player.revise();
            self.touch();
        }
        Ok(())
    }

    /// The only order that the absent player has, or else the first of his replies that applies.
    pub(crate) fn reply_due(&self) -> Option<Order> {
        let (absent, offered) = (self.holder.opponent(), self.standing_replies());
        if offered.is_empty() || self.next() != Next::Decision(absent) {
            return None;
        }
        let (seen, left) = (self.seen_by(absent), &self.correspondence.players[absent].replies);
        let forced =
            self.rules.only_order(seen.clone()).map(|order| order.because("no other choice"));
        let standing =
            offered.iter().filter(|reply| left.contains(&reply.id)).filter_map(|reply| {
                let order = self.rules.reply(seen.clone(), &reply.id)?;
                Some(order.because(format!("standing reply: “{}”", reply.name)))
            });
        forced
            .into_iter()
            .chain(standing)
            .find(|order| self.rules.check(seen.clone(), order).is_ok())
    }
}
