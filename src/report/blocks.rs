//! The report set out for reading, once for every format. All text here is plain and unescaped.

use super::{Chapter, Force, Histogram, Report};
use crate::rules::Verdict;
use crate::table::CardFace;
use crate::words::{counted, listed};

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Title(String),
    Heading(String),
    Paragraph(Vec<Span>),
    List(Vec<Vec<Span>>),
    /// The first cell of a row names it.
    Table {
        headings: Vec<&'static str>,
        rows: Vec<Vec<String>>,
    },
    Histogram(Histogram),
}

/// A space goes between one span and the next.
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Plain(String),
    Strong(String),
}

impl Report {
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = vec![Block::Title(format!("After-action report: {}", self.heading()))];
        blocks.extend([self.outcome(), self.setting()]);

        blocks.push(Block::Heading("The action".into()));
        if self.first_turn > 1 {
            blocks.push(plain(format!("The record begins in turn {}.", self.first_turn)));
        }
        if self.story.is_empty() {
            blocks.push(plain("Nothing to report.".into()));
        }
        blocks.extend(self.story.iter().map(chapter));

        blocks.push(Block::Heading("Forces and casualties".into()));
        blocks.extend(self.forces.iter().flat_map(force));

        let result = self.result();
        if !result.is_empty() {
            blocks.extend([Block::Heading("Result".into()), Block::List(result)]);
        }

        blocks.extend([Block::Heading("The dice".into()), plain(self.dice.verdict())]);
        for histogram in &self.dice.histograms {
            blocks.extend([plain(histogram.summary()), Block::Histogram(histogram.clone())]);
        }
        blocks.push(plain(match self.seed {
            Some(seed) => format!("Seed {seed}. Played on Sandtable."),
            None => "The seed is kept back until the game is over. Played on Sandtable.".into(),
        }));
        blocks
    }

    fn outcome(&self) -> Block {
        Block::Paragraph(match &self.verdict {
            Some(verdict) => led(format!("{}.", verdict.headline), verdict.reason.clone()),
            None => led(
                "Still being fought.".into(),
                self.progress
                    .iter()
                    .map(|phrase| format!("{phrase}."))
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
        })
    }

    fn setting(&self) -> Block {
        let mut text = format!("A game of {}. {}", self.title.name, self.title.blurb);
        for condition in &self.conditions {
            text += &format!(" {condition}.");
        }
        plain(text)
    }

    fn result(&self) -> Vec<Vec<Span>> {
        let mut items = self.verdict.as_ref().map(reckoning).unwrap_or_default();
        match (self.comparison, self.to_beat) {
            (Some(comparison), _) => items
                .push(led(comparison.headline(), format!("The challenger {}.", comparison.theirs))),
            (None, Some(score)) => {
                items.push(led("To beat:".into(), format!("the challenger {score}.")));
            }
            (None, None) => {}
        }
        if self.rewinds > 0 || self.verdict.is_some() {
            let rewinds = match self.rewinds {
                0 => "none; every roll stood".into(),
                rewinds => rewinds.to_string(),
            };
            items.push(led("Rewinds:".into(), rewinds));
        }
        items
    }
}

impl Histogram {
    /// Lines for a fixed-width font.
    pub(super) fn as_text(&self) -> String {
        const LONGEST_BAR: usize = 30;
        let most = self.counts.iter().copied().max().unwrap_or_default().max(LONGEST_BAR);
        let line = |(face, count): (String, usize)| {
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most));
            format!("{face:>2} │{bar} {count}")
        };
        self.bars().map(line).collect::<Vec<_>>().join("\n")
    }
}

fn plain(text: String) -> Block {
    Block::Paragraph(vec![Span::Plain(text)])
}

fn led(lead: String, text: String) -> Vec<Span> {
    vec![Span::Strong(lead), Span::Plain(text)]
}

fn chapter(chapter: &Chapter) -> Block {
    let lead = match (&chapter.name, chapter.turns.start(), chapter.turns.end()) {
        (Some(name), ..) => format!("{name}."),
        (_, first, last) if first == last => format!("Turn {first}."),
        (_, first, last) => format!("Turns {first}–{last}."),
    };
    let sentences: Vec<&str> = chapter.sentences.iter().map(|said| said.text.as_str()).collect();
    Block::Paragraph(led(lead, sentences.join(" ")))
}

fn force(force: &Force) -> Vec<Block> {
    let lead = format!("{}:", force.name);
    if force.soldiers.is_empty() {
        return vec![Block::Paragraph(led(lead, "none seen.".into()))];
    }
    let losses = [(force.out_of_action(), "out of action"), (force.prisoners(), "taken prisoner")];
    let losses = losses.iter().filter(|(count, _)| *count > 0);
    let losses: Vec<String> = losses.map(|(count, how)| format!("{count} {how}")).collect();
    let losses = if losses.is_empty() { "no losses".into() } else { listed(&losses, "and") };
    let summary = format!("{} in the field, with {losses}.", force.soldiers.len());

    let rows = force.soldiers.iter().map(|man| {
        let tally =
            if man.accounted_for > 0 { man.accounted_for.to_string() } else { String::new() };
        vec![man.name.clone(), man.role.clone(), man.fate.to_string(), tally]
    });
    let headings = vec!["Name", "Type", "Fate", "Accounted for"];
    vec![Block::Paragraph(led(lead, summary)), Block::Table { headings, rows: rows.collect() }]
}

fn reckoning(verdict: &Verdict) -> Vec<Vec<Span>> {
    let medals = verdict.medals.iter();
    let medals = medals.map(|medal| led(format!("Medal, {}:", medal.name), medal.citation.clone()));
    let tallies =
        verdict.tallies.iter().map(|(name, value)| led(format!("{name}:"), value.clone()));
    let opened = verdict.opened.iter().map(|(name, faces)| led(format!("{name}:"), cards(faces)));
    medals.chain(tallies).chain(opened).collect()
}

/// "Rifleman and 11 blanks".
fn cards(faces: &[CardFace]) -> String {
    let mut names = Vec::new();
    let (mut blanks, mut unseen) = (0, 0);
    for face in faces {
        match face {
            CardFace::Named(name) => names.push(name.clone()),
            CardFace::Blank => blanks += 1,
            CardFace::Playing(_) | CardFace::Of(..) => names.push(face.label()),
            CardFace::Down => unseen += 1,
        }
    }
    names.extend((blanks > 0).then(|| counted(blanks, "blank", "blanks")));
    names.extend((unseen > 0).then(|| format!("{unseen} unseen")));
    listed(&names, "and")
}
