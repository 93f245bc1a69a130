//! A match played by link. Each player has a copy, and what the copies share is their history.
//! A copy's name, dice setting, seat and revision are its owner's, and decide nothing here.

mod arrival;
mod checkpoint;
mod correspondence;
mod moves;

use std::borrow::Cow;
use std::sync::Arc;

pub use arrival::Arrival;
pub use checkpoint::Checkpoint;
pub use correspondence::{Correspondence, PlayedStep, Player};
pub use moves::Move;

use self::correspondence::Withdrawn;
use super::refusals::Refused;
use super::seating::Seating;
use super::{Game, MatchId, Mode, Page, Setup};
use crate::board::{Entry, Fact, Side, Weight};
use crate::referee::Refusal;
use crate::rulebook::{Next, Order, ReplyId, Seats, StandingReply};
use crate::words::counted;

impl Game {
    pub fn is_by_link(&self) -> bool {
        self.seats().is_by_link()
    }

    /// The same for every copy of a match by link, whatever id each is saved under.
    pub fn match_id(&self) -> MatchId {
        self.match_id
    }

    /// Whether this came in a link or file that was made for its side by the other.
    pub fn is_from_the_opponent(&self) -> bool {
        self.is_sent
    }

    /// Whether nothing more can be done on this copy until a link arrives.
    pub fn awaits_the_other_player(&self) -> bool {
        let is_his_or_over =
            [Next::Decision(self.seating.holder), Next::Over].contains(&self.next());
        self.is_by_link() && self.asking.is_none() && !is_his_or_over
    }

    /// Whether the player has finished a move, which may be the one that ended the game.
    pub fn has_a_move_to_send(&self) -> bool {
        let has_ended_it = self.next() == Next::Over && self.decider() == self.seating.holder;
        // One who was invited before the first move has nothing to send yet.
        let has_moved = self.journal.has_an_order_by(self.seating.holder);
        self.awaits_the_other_player() && (has_moved || !self.has_opponent_joined())
            || self.is_by_link() && has_ended_it
    }

    /// The set-up as this player would start it again. A match's own names the side of its starter.
    pub fn own_setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        if self.is_by_link() {
            Seats::ByLink(Some(self.seating.holder)).take(setup.title, &mut setup.options);
        }
        setup
    }

    /// Until he is known to have a copy, every link to him is an invitation.
    pub fn has_opponent_joined(&self) -> bool {
        self.correspondence.has_heard
            || self.journal.has_an_order_by(self.seating.holder.opponent())
    }

    /// How often the opponent has taken back an order after it had shown him something.
    pub fn opponents_rewinds(&self) -> u32 {
        self.rewinds.saturating_sub(self.correspondence.rewinds_of(self.seating.holder))
    }

    /// Those that a player could leave. At a real table the app cannot see enough to give them.
    pub fn standing_replies(&self) -> &'static [StandingReply] {
        let is_possible = self.is_by_link() && self.setup.mode == Mode::Screen;
        if is_possible { self.rules.standing_replies() } else { &[] }
    }

    /// Whether the player has left it. There is no asking about his opponent's.
    pub fn has_left(&self, reply: &ReplyId) -> bool {
        self.correspondence.has_left(self.seating.holder, reply)
    }

    /// Leaves a reply or takes it away, from the next link that the player sends.
    pub fn leave_reply(&mut self, reply: &ReplyId, is_left: bool) -> Result<(), Refusal> {
        if self.standing_replies().iter().all(|offered| offered.id != *reply) {
            return Err(Refused::NoSuchReply.into());
        }
        if self.has_left(reply) != is_left {
            self.correspondence.leave_reply(self.seating.holder, reply, is_left);
            self.touch();
        }
        Ok(())
    }

    /// The only order that the absent player has, or else the first of his replies that applies.
    pub(super) fn reply_due(&self) -> Option<Order> {
        let (absent, offered) = (self.seating.holder.opponent(), self.standing_replies());
        if offered.is_empty() || self.next() != Next::Decision(absent) {
            return None;
        }
        let seen = self.seen_by(absent);
        let is_left = |reply: &&StandingReply| self.correspondence.has_left(absent, &reply.id);
        let forced =
            self.rules.only_order(seen.clone()).map(|order| order.because("no other choice"));
        let standing = offered.iter().filter(is_left).filter_map(|reply| {
            let order = self.rules.reply(seen.clone(), &reply.id)?;
            Some(order.because(format!("standing reply: “{}”", reply.name)))
        });
        forced
            .into_iter()
            .chain(standing)
            .find(|order| self.rules.check(seen.clone(), order).is_ok())
    }

    /// A first copy of a match, for the player of a side.
    pub fn taken_up_by(&self, side: Side) -> Self {
        let mut game =
            if side == self.seating.holder { self.clone() } else { self.seated_on(side) };
        if self.is_sent && side == self.seating.holder {
            game.correspondence.has_heard = true;
            game.tell_of_rewinds(game.opponents_rewinds());
        }
        game.touch();
        game
    }

    /// What a link or file for someone else holds. In a match by link that is the opponent's copy:
    /// on his side, without the sender's name or dice setting, and without a half-made move.
    pub fn as_sent(&self) -> Cow<'_, Self> {
        if !self.is_by_link() || self.is_sent {
            return Cow::Borrowed(self);
        }
        let mut sent = self.seated_on(self.seating.holder.opponent());
        let first = sent.journal.first_page_unseen_by(sent.seating.holder);
        let is_half_made = !self.awaits_the_other_player() && self.next() != Next::Over;
        if is_half_made && first < sent.journal.pages.len() {
            // The game has been there, so it can go back.
            sent.return_to(first).ok();
        }
        sent.revision = 0;
        let pages = std::mem::take(&mut sent.journal.pages);
        sent.append(&pages);
        (sent.id, sent.is_sent) = (self.match_id, true);
        Cow::Owned(sent)
    }

    /// The match, less all that was its owner's.
    fn seated_on(&self, side: Side) -> Self {
        let mut game = Self {
            seating: Seating { holder: side, ..self.seating },
            name: None,
            hints: 0,
            asking: None,
            last_decision: None,
            told: Default::default(),
            correspondence: self.correspondence.shared(),
            ..self.clone()
        };
        (game.setup.has_own_dice, game.setup.fights_it_out) =
            (self.setup.mode == Mode::Umpire, false);
        game
    }

    /// Adds pages from another copy, under this one's serials.
    fn append(&mut self, pages: &[Arc<Page>]) {
        for page in pages {
            self.touch();
            self.journal.pages.push(Arc::new(Page { serial: self.revision, ..Page::clone(page) }));
        }
    }

    /// Keeps the pages that this copy has lost since `before`, if they could have been sent.
    pub(super) fn keep_withdrawn(&mut self, before: &Self, first: usize) {
        let Some(after) = Checkpoint::before(before, first).filter(|_| before.has_a_move_to_send())
        else {
            return;
        };
        let (pages, now) = (before.journal.pages[first..].to_vec(), before.bookmark());
        self.correspondence.withdraw(self.seating.holder, Withdrawn { after, pages, now });
    }

    fn tell_of_rewinds(&mut self, rewinds: u32) {
        if rewinds > 0 {
            let side = self.seating.holder.opponent();
            let title = format!(
                "{} took back {} after seeing a roll, a hidden man or a reply",
                self.setup.title.side(side).name,
                counted(rewinds as usize, "order", "orders")
            );
            self.journal.write(vec![Fact::Noted(Entry::new(side, title).weight(Weight::Notable))]);
        }
    }
}
