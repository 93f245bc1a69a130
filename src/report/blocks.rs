//! The report set out for reading, once for every format. All text here is plain and unescaped.

use super::{Force, Histogram, Report};
use crate::board::CardFace;
use crate::geometry::PictureId;
use crate::rulebook::Verdict;
use crate::words::{counted, listed, uncapitalised};

/// The die most thrown has a histogram, and so has any other with this many rolls.
const ROLLS_WORTH_DRAWING: usize = 30;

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
        /// For each row, the player's photo of its figure. Text has no place for them.
        tokens: Vec<Option<PictureId>>,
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
        let mut blocks = vec![Block::Title(format!("{}: {}", self.kind(), self.heading()))];
        blocks.extend([self.outcome(), self.setting()]);
        if let Some(scenario) = &self.scenario {
            let briefing = Vec::from_iter(scenario.paragraphs()).join(" ");
            blocks.push(Block::Paragraph(led(format!("{}.", scenario.byline()), briefing)));
        }

        blocks.push(Block::Heading("The action".into()));
        blocks.extend(self.story.iter().cloned().map(Block::Paragraph));

        if !self.remarks.is_empty() {
            let note = |(turn, words): &(String, String)| led(format!("{turn}."), words.clone());
            blocks.extend([
                Block::Heading("Notes".into()),
                Block::List(self.remarks.iter().map(note).collect()),
            ]);
        }

        blocks.push(Block::Heading("Forces and casualties".into()));
        blocks.extend(self.forces.iter().flat_map(|force| self.force(force)));
        if let Some(verdict) = self.verdict.as_ref().filter(|it| !it.roll_of_honour.is_empty()) {
            let line = |(name, words): &(String, String)| led(format!("{name}."), words.clone());
            let roll = verdict.roll_of_honour.iter().map(line).collect();
            blocks.extend([Block::Heading("Roll of honour".into()), Block::List(roll)]);
        }

        let result = self.result();
        if !result.is_empty() {
            blocks.extend([Block::Heading("Result".into()), Block::List(result)]);
        }

        let luck = self.luck.verdict(&uncapitalised(self.forces[0].name));
        // Only rules can say which side a roll was good for.
        match self.title.enforces_rules {
            true => blocks.extend([Block::Heading("The luck".into()), plain(luck)]),
            false => {
                blocks.extend(self.histograms.first().map(|_| Block::Heading("The dice".into())))
            }
        }
        let often_thrown = self.histograms.iter().filter(|it| it.rolls() >= ROLLS_WORTH_DRAWING);
        for histogram in self.histograms.iter().take(often_thrown.count().max(1)) {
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
        let mut text = match self.title.enforces_rules {
            true => format!("A game of {}.", self.title.name),
            false => format!("A game on the {}.", uncapitalised(self.title.name)),
        };
        for condition in &self.conditions {
            text += &format!(" {condition}.");
        }
        plain(text)
    }

    fn result(&self) -> Vec<Vec<Span>> {
        let mut items = self.verdict.as_ref().map(reckoning).unwrap_or_default();
        match (self.comparison, &self.to_beat) {
            (Some(comparison), _) => items.push(led(
                comparison.headline(),
                format!("The challenger {}.", comparison.theirs.in_words(self.title)),
            )),
            (None, Some(words)) => items.push(led("To beat:".into(), words.clone())),
            (None, None) => {}
        }
        if self.rewinds > 0 || self.verdict.is_some() {
            let rewinds = match self.rewinds {
                0 => "none".into(),
                rewinds => rewinds.to_string(),
            };
            items.push(led("Rewinds:".into(), rewinds));
        }
        if self.hints > 0 {
            items.push(led("Hints:".into(), self.hints.to_string()));
        }
        if self.rulings > 0 {
            items.push(led("Rulings by hand:".into(), self.rulings.to_string()));
        }
        items
    }

    fn force(&self, force: &Force) -> Vec<Block> {
        let lead = format!("{}:", force.name);
        if force.soldiers.is_empty() {
            return vec![Block::Paragraph(led(lead, "none seen.".into()))];
        }
        let [one, many] = self.title.accounting.figure;
        let strength = counted(force.losses.of, one, many);
        let summary = match force.losses.lost {
            0 => format!("{strength}, with no losses."),
            lost => format!("{strength}, with {lost} lost."),
        };
        // Only rules can say who hit whom.
        let columns = if self.title.enforces_rules { 4 } else { 3 };
        let rows = force.soldiers.iter().map(|man| {
            let tally =
                if man.accounted_for > 0 { man.accounted_for.to_string() } else { String::new() };
            [man.name.clone(), man.kind.clone(), man.fate_in_words.clone(), tally][..columns]
                .to_vec()
        });
        let headings = ["Name", "Type", "Fate", "Accounted for"][..columns].to_vec();
        let tokens = force.soldiers.iter().map(|man| self.board.token(man.figure)).collect();
        vec![
            Block::Paragraph(led(lead, summary)),
            Block::Table { headings, rows: rows.collect(), tokens },
        ]
    }
}

fn plain(text: String) -> Block {
    Block::Paragraph(vec![Span::Plain(text)])
}

fn led(lead: String, text: String) -> Vec<Span> {
    vec![Span::Strong(lead), Span::Plain(text)]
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
