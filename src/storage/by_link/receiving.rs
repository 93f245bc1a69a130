//! What a link does to the player's copy of its match.

use super::Move;
use crate::board::{Entry, Fact, Side, Weight};
use crate::engine::Game;
use crate::words::counted;

/// How a link stands to a saved game. Each game here is the saved one as it would become.
#[derive(Clone, Debug)]
pub enum Arrival {
    /// The opponent's next move.
    FollowsOn(Game),
    /// It brings no move, only word of his standing replies or of an order taken back.
    News(Game),
    /// It is the player's own copy from another device, with orders that this one lacks.
    OtherCopy(Game),
    /// It brings no move, but has the history that a copy made from a position lacks.
    History(Game),
    /// It goes on from orders of the player's that he has since taken back.
    Restores(Game),
    /// The opponent has taken back a move that the player has, and made another.
    Replaces(Game),
    /// It is further on, and the moves between are missing. The game is a second copy.
    Skips(Game),
    /// The same, for a move that does not hold its position.
    Stranded,
    /// These rules do not play the move as the sender's did.
    Unplayable,
    Old,
    /// The player made it himself, for his opponent.
    Own,
}

impl Arrival {
    /// Whether the link belongs to the history of the copy that it was tried on.
    pub(super) fn is_connected(&self) -> bool {
        !matches!(self, Self::Skips(_) | Self::Stranded)
    }
}

impl Game {
    /// A first copy of a match, for the player of a side.
    pub fn taken_up_by(&self, side: Side) -> Self {
        let mut game = if side == self.holder { self.clone() } else { self.seated_on(side) };
        if self.is_sent && side == self.holder {
            game.correspondence.has_heard = true;
            game.tell_of_rewinds(game.opponents_rewinds());
        }
        game.touch();
        game
    }

    pub(super) fn receive_move(&self, sent: &Move) -> Arrival {
        let start = self.versions().find_map(|mut game| {
            let pages = game.pages_before(sent.after)?;
            if pages < game.journal.pages.len() {
                game.return_to(pages).ok()?;
            }
            (game.asking, game.trail) = (None, None);
            Some(game)
        });
        match start.map(|start| sent.played_on(start)) {
            Some(Some(linked)) => self.receive(&linked),
            _ if sent.to != self.holder => Arrival::Own,
            _ if self.pages_before(sent.until).is_some() => Arrival::Old,
            Some(None) => Arrival::Unplayable,
            None if self.began_after(sent.until.steps) => Arrival::Old,
            None => Arrival::Stranded,
        }
    }

    /// `linked` may be either player's copy, with any part of the history.
    pub(super) fn receive(&self, linked: &Self) -> Arrival {
        let Some(fuller) = self.with_the_history_in(linked) else { return self.join(linked) };
        match fuller.join(linked) {
            Arrival::Old => Arrival::History(fuller),
            arrival => arrival,
        }
    }

    /// This copy, if it began from a position, with the pages of a whole game that led there.
    fn with_the_history_in(&self, linked: &Self) -> Option<Self> {
        let is_whole = |game: &Self| game.journal.start.figures().is_empty();
        if is_whole(self) || !is_whole(linked) {
            return None;
        }
        let earlier = &linked.journal.pages[..linked.pages_before(self.milestone_before(0)?)?];
        let mut game = self.clone();
        (game.journal.start, game.trail) = (linked.journal.start.clone(), None);
        game.continued(0, &[earlier, &self.journal.pages].concat(), &self.bookmark())
    }

    fn join(&self, linked: &Self) -> Arrival {
        let whole = self.versions().find_map(|game| {
            let (ours, theirs) = game.last_meeting(linked)?;
            game.continued(ours, &linked.journal.pages[theirs..], &linked.bookmark())
        });
        let meeting = whole.as_ref().and_then(|whole| self.last_meeting(whole));
        let (Some(whole), Some((ours, theirs))) = (whole, meeting) else {
            return self.receive_apart(linked);
        };
        let first_to_act =
            |game: &Self, from: usize| game.journal.pages[from..].iter().find_map(|page| page.by);
        let (gained, lost) = (first_to_act(&whole, theirs), first_to_act(self, ours));
        let is_his_own = gained == Some(self.holder);

        let arrival = match (gained, lost) {
            (None, _) if linked.steps <= self.steps => return self.receive_again(linked),
            (_, None) if !is_his_own => Arrival::FollowsOn,
            _ if self.has_later_word_than(linked) => return self.disregard(linked),
            _ if is_his_own && !self.is_addressee_of(linked) => Arrival::OtherCopy,
            _ if is_his_own => Arrival::Restores,
            _ => Arrival::Replaces,
        };
        let pages = &whole.journal.pages[theirs..];
        let Some(mut game) = self.continued(ours, pages, &whole.bookmark()) else {
            return Arrival::Unplayable;
        };
        match lost {
            Some(_) => game.keep_withdrawn(self, ours),
            None => game.correspondence.withdrawn.clear(),
        }
        game.take_over_from(linked);
        arrival(game)
    }

    /// A link that brings no order may still bring news.
    fn receive_again(&self, linked: &Self) -> Arrival {
        let opponent = self.holder.opponent();
        if linked.edition_of(opponent) <= self.edition_of(opponent) {
            return self.disregard(linked);
        }
        let mut game = self.clone();
        game.hear(linked);
        Arrival::News(game)
    }

    /// A link that shares no moment with this copy.
    fn receive_apart(&self, linked: &Self) -> Arrival {
        if self.began_after(linked.steps) || self.has_later_word_than(linked) {
            return self.disregard(linked);
        }
        let mut game = self.clone();
        (game.journal.start, game.journal.pages) = (linked.journal.start.clone(), Vec::new());
        let Some(mut game) = game.continued(0, &linked.journal.pages, &linked.bookmark()) else {
            return Arrival::Unplayable;
        };
        game.take_over_from(linked);
        if self.orders_given() == 0 { Arrival::FollowsOn(game) } else { Arrival::Skips(game) }
    }

    fn disregard(&self, linked: &Self) -> Arrival {
        if linked.is_sent && linked.holder != self.holder { Arrival::Own } else { Arrival::Old }
    }

    fn is_addressee_of(&self, linked: &Self) -> bool {
        linked.is_sent && linked.holder == self.holder
    }

    fn began_after(&self, steps: u32) -> bool {
        self.journal.pages.first().is_some_and(|page| page.from.steps >= steps)
    }

    fn edition_of(&self, side: Side) -> u32 {
        self.correspondence.players[side].edition
    }

    /// Whether the link's maker has changed his mind since he made it.
    fn has_later_word_than(&self, linked: &Self) -> bool {
        let maker = if linked.is_sent { linked.holder.opponent() } else { linked.holder };
        linked.edition_of(maker) < self.edition_of(maker)
    }

    /// Takes what goes with the link's position, now that this copy stands there.
    fn take_over_from(&mut self, linked: &Self) {
        self.survey = linked.survey.clone();
        self.correspondence.played.clone_from(&linked.correspondence.played);
        self.hear(linked);
        if let Some(asking) = linked.asking.as_ref().filter(|_| linked.holder == self.holder) {
            // It has been asked once, so it cannot be refused.
            self.run(asking.pending.clone()).ok();
        }
    }

    /// Takes the later word of each player, and logs any rewinds that are news.
    fn hear(&mut self, linked: &Self) {
        let (us, them) = (self.holder, self.holder.opponent());
        let (ours, theirs) =
            (&linked.correspondence.players[us], &linked.correspondence.players[them]);
        let told = self.opponents_rewinds();
        let news = linked.rewinds.saturating_sub(ours.rewinds).saturating_sub(told);

        self.correspondence.has_heard |= self.is_addressee_of(linked);
        let players = &mut self.correspondence.players;
        if ours.edition > players[us].edition {
            players[us] = ours.clone();
        }
        if theirs.edition >= players[them].edition {
            players[them] = theirs.clone();
        }
        self.rewinds = players[us].rewinds.saturating_add(told).saturating_add(news);
        self.tell_of_rewinds(news);
        self.touch();
    }

    fn tell_of_rewinds(&mut self, rewinds: u32) {
        if rewinds > 0 {
            let side = self.holder.opponent();
            let title = format!(
                "{} took back {} after seeing a roll, a hidden man or a reply",
                self.setup.title.side(side).name,
                counted(rewinds as usize, "order", "orders")
            );
            self.journal.write(vec![Fact::Noted(Entry::new(side, title).weight(Weight::Notable))]);
        }
    }
}
