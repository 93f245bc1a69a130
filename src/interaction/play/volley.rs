//! Shots that are fired together, told as one.

use std::cmp::Reverse;
use std::ops::Range;

use crate::arrange::Arrange;
use crate::board::{
    Attack, AttackKind, Attacker, Board, Entry, Fact, FigureId, Harm, Side, Viewer, Weight,
};
use crate::chance::Die;
use crate::engine::Game;
use crate::words::{agreeing, capitalised, listed};

/// More names than this are counted instead.
const MOST_NAMES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Volley {
    /// "Kowal and Lopez fire at Brandt".
    pub title: String,
    /// "Brandt killed", or "no effect".
    pub result: String,
    pub attacks: Vec<Attack>,
    /// Every roll that went into it.
    pub entries: Vec<Entry>,
}

impl Volley {
    pub fn weight(&self) -> Weight {
        self.entries.iter().map(|entry| entry.weight).max().unwrap_or_default()
    }
}

/// One shot, and the stretch of facts that tells it.
struct Shot<'a> {
    attack: &'a Attack,
    facts: Range<usize>,
    /// Handfuls of dice are thrown by a whole group at once, whoever they are aimed at.
    is_a_handful: bool,
}

/// Each with the stretch of facts that it stands for.
pub(super) fn volleys(facts: &[Fact], viewer: Viewer, game: &Game) -> Vec<(Range<usize>, Volley)> {
    let board = game.board();
    let mut groups: Vec<Vec<Shot>> = Vec::new();
    for at in 0..facts.len() {
        let free_from = groups.last().and_then(|group| group.last()).map_or(0, |it| it.facts.end);
        let Some(shot) = shot_at(facts, at, free_from).filter(|_| viewer.sees(&facts[at], board))
        else {
            continue;
        };
        let follows_on = facts[free_from..shot.facts.start].iter().all(is_bookkeeping);
        match groups.last_mut() {
            Some(group) if follows_on && belongs(&shot, group, board) => group.push(shot),
            _ => groups.push(vec![shot]),
        }
    }

    let told = groups.iter().filter_map(|shots| {
        let span = shots.first()?.facts.start..shots.last()?.facts.end;
        let entries = facts[span.clone()].iter().filter_map(Fact::entry);
        let entries: Vec<Entry> = entries.filter(|it| viewer.may_read(it)).cloned().collect();
        let attacks: Vec<Attack> = shots.iter().map(|shot| shot.attack.clone()).collect();
        let after = facts[span.end..].iter().take_while(|fact| is_bookkeeping(fact));
        let upshot: Vec<&Fact> = facts[span.clone()].iter().chain(after).collect();
        let (mut title, result) = (title(&attacks, board), result(&attacks, &upshot, game));
        let is_by_one = attacks.iter().all(|attack| attack.by == attacks[0].by);
        if is_by_one && is_by_the_fallen(shots[0].attack, game) {
            title += ", even as he falls himself";
        }
        (entries.len() > 1).then_some((span, Volley { title, result, attacks, entries }))
    });
    told.collect()
}

/// Whether it was made by a figure who had just been put out of action, as some rules allow.
fn is_by_the_fallen(attack: &Attack, game: &Game) -> bool {
    let Attacker::Figure(firer) = attack.by else { return false };
    let is_this = |fact: &Fact| matches!(fact, Fact::Attacked(it) if std::ptr::eq(it, attack));
    let earlier = game.facts().rev().skip_while(|fact| !is_this(fact));
    let mut this_turn = earlier.take_while(|fact| !matches!(fact, Fact::TurnBegan(_)));
    game.board()[firer].removed && this_turn.any(|fact| *fact == Fact::Removed(firer))
}

fn is_bookkeeping(fact: &Fact) -> bool {
    matches!(
        fact,
        Fact::Faced(..)
            | Fact::Marked(..)
            | Fact::Unmarked(..)
            | Fact::Counted(..)
            | Fact::Removed(_)
            | Fact::Revealed(_)
    )
}

/// A shot is its own entry, any routine throws that led up to it, and any saves and wounds.
fn shot_at(facts: &[Fact], at: usize, free_from: usize) -> Option<Shot<'_>> {
    let Fact::Attacked(attack @ Attack { kind: AttackKind::Shot | AttackKind::Grenade, .. }) =
        &facts[at]
    else {
        return None;
    };
    let mut before = (free_from..at).rev().skip_while(|&it| is_bookkeeping(&facts[it]));
    let own_place = before.next()?;
    let own = facts[own_place].entry().filter(|own| own.cards.is_empty())?;
    let leads_up = |&place: &usize| {
        facts[place].entry().is_some_and(|it| {
            let is_a_throw = it.throw.is_some() && it.weight == Weight::Routine;
            is_a_throw && own.throw.is_none() && (it.side, &it.rule) == (own.side, &own.rule)
        })
    };
    let start = before.take_while(leads_up).last().unwrap_or(own_place);

    let mut end = at + 1;
    let mut saver: Option<Side> = None;
    for (place, fact) in facts.iter().enumerate().skip(end).filter(|(_, it)| !is_bookkeeping(it)) {
        let Some(entry) = fact.entry().filter(|it| it.throw.is_some() && it.clash.is_none()) else {
            break;
        };
        saver = saver.or(entry.side.filter(|_| entry.against > 0));
        if saver.is_none() || entry.side != saver {
            break;
        }
        end = place + 1;
    }
    let is_a_handful = own.throw.is_some_and(|throw| matches!(throw.die, Die::Pool { .. }));
    Some(Shot { attack, facts: start..end, is_a_handful })
}

fn belongs(shot: &Shot, group: &[Shot], board: &Board) -> bool {
    let Attack { kind, by, on, .. } = shot.attack;
    group.iter().any(|other| {
        let is_alike = other.attack.kind == *kind && board[other.attack.on].side == board[*on].side;
        is_alike && (shot.is_a_handful || other.attack.by == *by || other.attack.on == *on)
    })
}

fn title(attacks: &[Attack], board: &Board) -> String {
    let firers = distinct(attacks.iter().map(|attack| match &attack.by {
        Attacker::Figure(figure) => board[*figure].name.to_string(),
        Attacker::Support(name) => name.clone(),
    }));
    let targets = distinct(attacks.iter().map(|attack| board[attack.on].name.to_string()));
    let verb = match attacks.first().map(|attack| attack.kind) {
        Some(AttackKind::Grenade) => agreeing(firers.len(), "grenades", "grenade"),
        _ => agreeing(firers.len(), "fires at", "fire at"),
    };
    capitalised(&format!("{} {verb} {}", briefly(firers), briefly(targets)))
}

/// The worst that befell each target. One who is taken off the table has met his fate.
fn result(attacks: &[Attack], upshot: &[&Fact], game: &Game) -> String {
    let (board, fate) = (game.board(), game.setup().title.accounting.casualties.fate);
    let suffered = |on: FigureId| {
        let harm = attacks.iter().filter(|it| it.on == on).map(|it| it.harm).max()?;
        let blow =
            fate(board, &board[on]).inflicted.filter(|_| upshot.contains(&&Fact::Removed(on)));
        let word = match harm {
            Harm::None => return None,
            Harm::Shaken => "shaken",
            Harm::Hurt => "hit",
            Harm::Down => blow.map_or("down", |blow| blow.done),
        };
        Some((Reverse(harm), word, board[on].name.to_string()))
    };
    let targets = distinct(attacks.iter().map(|attack| attack.on));
    let mut victims: Vec<_> = targets.iter().filter_map(|&on| suffered(on)).collect();
    victims.arrange_by_key(|&(harm, word, _)| (harm, word));
    let told = victims.chunk_by(|one, next| one.1 == next.1).map(|alike| match targets.len() {
        1 => alike[0].1.into(),
        _ => format!("{} {}", briefly(alike.iter().map(|it| it.2.clone()).collect()), alike[0].1),
    });
    if victims.is_empty() { "no effect".into() } else { Vec::from_iter(told).join("; ") }
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        if !kept.contains(&item) {
            kept.push(item);
        }
        kept
    })
}

fn briefly(names: Vec<String>) -> String {
    match names.len() {
        count if count > MOST_NAMES => format!("{} and {} others", names[0], count - 1),
        _ => listed(&names, "and"),
    }
}
