//! A game's facts as the lines of its log, and the few of them that are news.

use std::cmp::Reverse;
use std::ops::Range;

use super::volley::volleys;
use super::{Playback, Volley};
use crate::arrange::Arrange;
use crate::board::{Attack, CardFace, Clash, Entry, Fact, Harm, Viewer, Weight};
use crate::engine::Game;
use crate::rulebook::Words;
use crate::words::listed;

const MOST_NEWS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Entry(Entry),
    Volley(Volley),
}

impl Line {
    pub fn weight(&self) -> Weight {
        match self {
            Self::Entry(entry) => entry.weight,
            Self::Volley(volley) => volley.weight(),
        }
    }

    pub fn clashes(&self) -> Vec<Clash> {
        match self {
            Self::Entry(entry) => Vec::from_iter(entry.clash),
            Self::Volley(volley) => volley.attacks.iter().filter_map(Attack::clash).collect(),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        match self {
            Self::Entry(entry) => std::slice::from_ref(entry),
            Self::Volley(volley) => &volley.entries,
        }
    }

    /// What was done, and what came of it.
    pub fn gist(&self, words: &Words) -> (&str, String) {
        let entry = match self {
            Self::Volley(volley) => return (&volley.title, volley.result.clone()),
            Self::Entry(entry) => entry,
        };
        let found = entry.cards.iter().filter(|card| matches!(card, CardFace::Named(_)));
        let found: Vec<String> = found.map(CardFace::label).collect();
        let are_all_blank =
            !entry.cards.is_empty() && entry.cards.iter().all(|card| *card == CardFace::Blank);
        let outcome = match () {
            () if !found.is_empty() && (entry.throw.is_some() || entry.result.is_empty()) => {
                listed(&found, "and")
            }
            () if are_all_blank && entry.throw.is_some() => words.blank_draw.into(),
            () => entry.result.clone(),
        };
        (&entry.title, outcome)
    }
}

/// The lines for a stretch of a game's facts, each with those that it stands for, and latest
/// first. Two orders never share a line.
pub fn lines_of(
    game: &Game,
    facts: Range<usize>,
    viewer: Viewer,
) -> impl Iterator<Item = (Range<usize>, Line)> {
    let mut pages = Vec::new();
    let mut first = 0;
    for page in game.facts_by_page() {
        let within = |place: usize| place.clamp(first, first + page.len()) - first;
        let (from, to) = (within(facts.start), within(facts.end));
        pages.extend((from < to).then(|| (first + from, &page[from..to])));
        first += page.len();
    }
    pages.into_iter().rev().flat_map(move |(first, facts)| {
        let lines = lines_of_a_page(facts, viewer, game).into_iter().rev();
        lines.map(move |(span, line)| (first + span.start..first + span.end, line))
    })
}

fn lines_of_a_page(facts: &[Fact], viewer: Viewer, game: &Game) -> Vec<(Range<usize>, Line)> {
    let volleys = volleys(facts, viewer, game);
    let entries = facts.iter().enumerate().filter_map(|(place, fact)| {
        let entry = fact.entry().filter(|entry| viewer.may_read(entry))?;
        let is_alone = !volleys.iter().any(|(span, _)| span.contains(&place));
        is_alone.then(|| (place..place + 1, Line::Entry(entry.clone())))
    });
    let mut lines: Vec<_> = entries.collect();
    lines.extend(volleys.into_iter().map(|(span, volley)| (span, Line::Volley(volley))));
    lines.arrange_by_key(|(span, _)| span.start);
    lines
}

/// After more lines than this, the first is long past: a battle may have been left to the bot.
const ONE_EXCHANGE: usize = 24;

/// The few things that mattered most in the last order, as they happened, each with its rank.
/// The first rank is 0.
pub fn news(playback: &Playback) -> Vec<(usize, &Line)> {
    let lines = &playback.told;
    let mut kept: Vec<(usize, &Line)> = lines.iter().enumerate().collect();
    kept.dedup_by(|(_, next), (_, last)| next == last);
    // What came of the order's own attack is never pushed out by the reply to it.
    let first = lines.first().filter(|_| lines.len() <= ONE_EXCHANGE);
    let attack = first.map(Line::clashes).unwrap_or_default();
    let of_the_attack = kept.iter().take(3).take_while(|(_, line)| {
        !attack.is_empty() && line.clashes().iter().all(|clash| attack.contains(clash))
    });
    let upshot = of_the_attack.map(|&(place, line)| (worth(line), place)).max();
    let is_own = |figure| playback.tabletop.board[figure].side == playback.viewer;
    let is_a_loss = |line: &Line| match line {
        Line::Volley(volley) => {
            volley.attacks.iter().any(|it| it.harm >= Harm::Hurt && is_own(it.on))
        }
        Line::Entry(entry) => {
            entry.weight == Weight::TurningPoint && entry.clash.is_some_and(|it| is_own(it.target))
        }
    };
    // The player's own losses come first, and the worst of them before the upshot.
    let worst = kept
        .iter()
        .filter(|(_, line)| is_a_loss(line))
        .map(|&(place, line)| (worth(line), place))
        .max();
    kept.arrange_by_key(|&(place, line)| {
        let own = Some((worth(line), place));
        Reverse((own == worst, own == upshot, is_a_loss(line), own))
    });
    let mut ranked: Vec<_> = kept.into_iter().take(MOST_NEWS).enumerate().collect();
    ranked.arrange_by_key(|(_, (place, _))| *place);
    ranked.into_iter().map(|(rank, (_, line))| (rank, line)).collect()
}

/// Any attack is more news than a roll for points, or for who goes first.
fn worth(line: &Line) -> (Weight, bool) {
    let is_an_attack = !line.clashes().is_empty();
    (if is_an_attack { line.weight().max(Weight::Notable) } else { line.weight() }, is_an_attack)
}
