//! What a link does to the player's copy of its match.

use std::sync::Arc;

use super::checkpoint::last_meeting;
use super::{Checkpoint, Move};
use crate::engine::{Bookmark, Game, Page};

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
    /// What a move would do to a copy of its match.
    pub fn of_move(copy: &Game, sent: &Move) -> Self {
        let start = versions(copy).find_map(|mut game| {
            let pages = sent.after.pages_in(&game)?;
            if pages < game.journal.pages.len() {
                game.return_to(pages).ok()?;
            }
            (game.asking, game.last_decision) = (None, None);
            Some(game)
        });
        match start.map(|start| sent.played_on(start)) {
            Some(Some(linked)) => Self::of_game(copy, &linked),
            _ if sent.to != copy.seating.holder => Self::Own,
            _ if sent.until.pages_in(copy).is_some() => Self::Old,
            Some(None) => Self::Unplayable,
            None if copy.journal.began_after(sent.until.steps) => Self::Old,
            None => Self::Stranded,
        }
    }

    /// `linked` may be either player's copy, with any part of the history.
    pub fn of_game(copy: &Game, linked: &Game) -> Self {
        let Some(fuller) = with_the_history_in(copy, linked) else { return join(copy, linked) };
        match join(&fuller, linked) {
            Self::Old => Self::History(fuller),
            arrival => arrival,
        }
    }

    /// Whether the link belongs to the history of the copy that it was tried on.
    pub fn is_connected(&self) -> bool {
        !matches!(self, Self::Skips(_) | Self::Stranded)
    }
}

/// The copy, if it began from a position, with the pages of a whole game that led there.
fn with_the_history_in(copy: &Game, linked: &Game) -> Option<Game> {
    if copy.journal.is_whole() || !linked.journal.is_whole() {
        return None;
    }
    let earlier = &linked.journal.pages[..Checkpoint::before(copy, 0)?.pages_in(linked)?];
    let mut game = copy.clone();
    (game.journal.start, game.last_decision) = (linked.journal.start.clone(), None);
    let mut game = continued(&game, 0, &[earlier, &copy.journal.pages].concat(), &copy.bookmark())?;
    game.keep_the_table_of_shorter(copy);
    game.go_by(copy.setup.names.clone());
    Some(game)
}

fn join(copy: &Game, linked: &Game) -> Arrival {
    let whole = versions(copy).find_map(|game| {
        let (ours, theirs) = last_meeting(&game, linked)?;
        continued(&game, ours, &linked.journal.pages[theirs..], &linked.bookmark())
    });
    let meeting = whole.as_ref().and_then(|whole| last_meeting(copy, whole));
    let (Some(whole), Some((ours, theirs))) = (whole, meeting) else {
        return receive_apart(copy, linked);
    };
    let (gained, lost) =
        (whole.journal.first_to_act_from(theirs), copy.journal.first_to_act_from(ours));
    let is_his_own = gained == Some(copy.seating.holder);

    let arrival = match (gained, lost) {
        (None, _) if linked.steps <= copy.steps => return receive_again(copy, linked),
        (_, None) if !is_his_own => Arrival::FollowsOn,
        _ if has_later_word_than(copy, linked) => return disregard(copy, linked),
        _ if is_his_own && !is_addressee_of(copy, linked) => Arrival::OtherCopy,
        _ if is_his_own => Arrival::Restores,
        _ => Arrival::Replaces,
    };
    let pages = &whole.journal.pages[theirs..];
    let Some(mut game) = continued(copy, ours, pages, &whole.bookmark()) else {
        return Arrival::Unplayable;
    };
    match lost {
        Some(_) => game.keep_withdrawn(copy, ours),
        None => game.correspondence.withdrawn.clear(),
    }
    take_over_from(&mut game, linked);
    game.keep_the_table_of(copy);
    arrival(game)
}

/// A link that brings no order may still bring news.
fn receive_again(copy: &Game, linked: &Game) -> Arrival {
    let opponent = copy.seating.holder.opponent();
    if linked.correspondence.edition_of(opponent) <= copy.correspondence.edition_of(opponent) {
        return disregard(copy, linked);
    }
    let mut game = copy.clone();
    hear(&mut game, linked);
    Arrival::News(game)
}

/// A link that shares no moment with the copy.
fn receive_apart(copy: &Game, linked: &Game) -> Arrival {
    if copy.journal.began_after(linked.steps) || has_later_word_than(copy, linked) {
        return disregard(copy, linked);
    }
    let mut game = copy.clone();
    (game.journal.start, game.journal.pages) = (linked.journal.start.clone(), Vec::new());
    let Some(mut game) = continued(&game, 0, &linked.journal.pages, &linked.bookmark()) else {
        return Arrival::Unplayable;
    };
    take_over_from(&mut game, linked);
    game.keep_the_table_of(copy);
    if copy.orders_given() == 0 { Arrival::FollowsOn(game) } else { Arrival::Skips(game) }
}

fn disregard(copy: &Game, linked: &Game) -> Arrival {
    if linked.is_sent && linked.seating.holder != copy.seating.holder {
        Arrival::Own
    } else {
        Arrival::Old
    }
}

fn is_addressee_of(copy: &Game, linked: &Game) -> bool {
    linked.is_sent && linked.seating.holder == copy.seating.holder
}

/// Whether the link's maker has changed his mind since he made it.
fn has_later_word_than(copy: &Game, linked: &Game) -> bool {
    let maker =
        if linked.is_sent { linked.seating.holder.opponent() } else { linked.seating.holder };
    linked.correspondence.edition_of(maker) < copy.correspondence.edition_of(maker)
}

/// Takes what goes with the link's position, now that the copy stands there.
fn take_over_from(copy: &mut Game, linked: &Game) {
    copy.measured.clone_from(&linked.measured);
    copy.correspondence.played.clone_from(&linked.correspondence.played);
    hear(copy, linked);
    if let Some(asking) =
        linked.asking.as_ref().filter(|_| linked.seating.holder == copy.seating.holder)
    {
        // It has been asked once, so it cannot be refused.
        copy.run(asking.pending.clone()).ok();
    }
}

/// Takes the later word of each player, and logs any rewinds that are news.
fn hear(copy: &mut Game, linked: &Game) {
    let holder = copy.seating.holder;
    let told = copy.opponents_rewinds();
    let theirs = linked.rewinds.saturating_sub(linked.correspondence.rewinds_of(holder));
    let news = theirs.saturating_sub(told);

    copy.correspondence.has_heard |= is_addressee_of(copy, linked);
    copy.correspondence.hear(&linked.correspondence, holder);
    copy.go_by(copy.setup.names.clone().with_side(holder.opponent(), &linked.setup.names));
    copy.rewinds = copy.correspondence.rewinds_of(holder).saturating_add(told).saturating_add(news);
    copy.tell_of_rewinds(news);
    copy.touch();
}

/// The copy, and then the copy as it was with each withdrawn move.
fn versions(copy: &Game) -> impl Iterator<Item = Game> {
    let earlier = copy.correspondence.withdrawn.iter().filter_map(|withdrawn| {
        continued(copy, withdrawn.after.pages_in(copy)?, &withdrawn.pages, &withdrawn.now)
    });
    [copy.clone()].into_iter().chain(earlier)
}

/// So many of the copy's pages and then others, if they make a sound position.
fn continued(copy: &Game, own: usize, pages: &[Arc<Page>], now: &Bookmark) -> Option<Game> {
    let mut game = copy.clone();
    game.journal.pages.truncate(own);
    game.append(pages);
    game.resume_at(game.journal.pages.len(), now).ok()?;
    Some(game)
}
