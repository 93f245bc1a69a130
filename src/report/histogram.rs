//! How often each face of a die came up.

use std::cmp::Reverse;

use super::luck::mean_of;
use crate::arrange::Arrange;
use crate::board::Entry;
use crate::chance::Die;
use crate::words::counted;

/// A die with more faces than this has them grouped in tens.
const MOST_BARS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Histogram {
    /// One die. A handful is counted die by die.
    pub die: Die,
    /// For each of its faces, lowest first.
    pub counts: Vec<usize>,
}

impl Histogram {
    /// One for each kind of die in some log entries, the most thrown first.
    pub fn of<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Self> {
        let mut histograms: Vec<Self> = Vec::new();
        for (die, face) in entries.flat_map(single_dice) {
            let at = histograms.iter().position(|histogram| histogram.die == die);
            let at = at.unwrap_or_else(|| {
                histograms.push(Self { die, counts: vec![0; die.faces().count()] });
                histograms.len() - 1
            });
            let place = die.faces().position(|other| other == face);
            place.into_iter().for_each(|place| histograms[at].counts[place] += 1);
        }
        histograms.arrange_by_key(|histogram| Reverse(histogram.rolls()));
        histograms
    }

    pub fn rolls(&self) -> usize {
        self.counts.iter().sum()
    }

    /// "41 rolls of a d10, averaging 5.2, where fair dice average 5.5."
    pub fn summary(&self) -> String {
        let pips: usize =
            self.die.faces().zip(&self.counts).map(|(face, count)| usize::from(face) * count).sum();
        let tenths = |tenths: usize| format!("{}.{}", tenths / 10, tenths % 10);
        format!(
            "{} of {}, averaging {}, where fair dice average {}.",
            counted(self.rolls(), "roll", "rolls"),
            self.die,
            tenths((pips * 10 + self.rolls() / 2) / self.rolls().max(1)),
            tenths(libm::round(mean_of(self.die, |face| face) * 10.0) as usize),
        )
    }

    /// Each face or run of faces as it is written, with how often it came up.
    pub fn bars(&self) -> impl Iterator<Item = (String, usize)> {
        let width = if self.counts.len() > MOST_BARS { 10 } else { 1 };
        self.die.faces().step_by(width).zip(self.counts.chunks(width)).map(|(face, counts)| {
            let label = match counts.len() {
                1 => face.to_string(),
                run => format!("{face}–{}", usize::from(face) + run - 1),
            };
            (label, counts.iter().sum())
        })
    }

    /// Lines for a fixed-width font.
    pub(super) fn as_text(&self) -> String {
        const LONGEST_BAR: usize = 30;
        let most = self.bars().map(|(_, count)| count).max().unwrap_or_default().max(LONGEST_BAR);
        let margin = self.bars().map(|(face, _)| face.chars().count()).max().unwrap_or_default();
        let line = |(face, count): (String, usize)| {
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most));
            format!("{face:>margin$} │{bar} {count}")
        };
        self.bars().map(line).collect::<Vec<_>>().join("\n")
    }
}

/// Of a handful that the player threw himself the app knows only the total, and so no die.
fn single_dice(entry: &Entry) -> Vec<(Die, u8)> {
    let each_a = |die: Die| entry.fell.iter().map(|&face| (die, face)).collect();
    match entry.throw.map(|throw| (throw.die, throw.face)) {
        None => {
            let handfuls = entry.handfuls.iter().filter(|it| it.die.is_single());
            handfuls.flat_map(|it| it.fell.iter().map(|&face| (it.die, face))).collect()
        }
        Some(one @ (Die::Total { dice: 1, .. } | Die::Average, _)) => vec![one],
        Some((Die::Total { sides, .. }, _)) => each_a(Die::sided(sides)),
        Some((Die::Pool { .. } | Die::BestTwo, _)) => each_a(Die::D6),
        Some((Die::PlayingCard | Die::Hand { .. }, _)) => Vec::new(),
    }
}
