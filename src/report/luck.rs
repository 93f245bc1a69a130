//! How the dice fell, and whether the player has any cause to complain.

use crate::table::{Die, Side, Throw};
use crate::words::counted;

/// Below this many rolls the normal curve is too poor a guide.
const FEWEST_TO_JUDGE: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    /// One for each kind of die, in the order first thrown.
    pub histograms: Vec<Histogram>,
    /// The rolls that one side clearly wanted high. Only these say anything of luck.
    pub contested: usize,
    /// How far those fell in the player's favour, in standard deviations of fair dice.
    pub deviation: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Histogram {
    pub die: Die,
    /// For each of the die's faces, lowest first.
    pub counts: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    TooFewRolls,
    Cruel,
    Unkind,
    Even,
    Kind,
    Generous,
}

impl Histogram {
    pub fn rolls(&self) -> usize {
        self.counts.iter().sum()
    }

    /// "41 rolls of a d10, averaging 5.2. A fair die averages 5.5."
    pub fn summary(&self) -> String {
        let pips: usize =
            self.die.faces().zip(&self.counts).map(|(face, count)| usize::from(face) * count).sum();
        let tenths = |tenths: usize| format!("{}.{}", tenths / 10, tenths % 10);
        format!(
            "{} of {}, averaging {}. A fair die averages {}.",
            counted(self.rolls(), "roll", "rolls"),
            self.die,
            tenths((pips * 10 + self.rolls() / 2) / self.rolls().max(1)),
            tenths(libm::round(mean_of(self.die, |face| face) * 10.0) as usize),
        )
    }

    /// Each face as it is written, with how often it came up.
    pub fn bars(&self) -> impl Iterator<Item = (String, usize)> {
        self.die.faces().map(|face| self.die.label(face)).zip(self.counts.iter().copied())
    }
}

/// What some function of the face comes to on average, with a fair die.
fn mean_of(die: Die, function: impl Fn(f64) -> f64) -> f64 {
    let weighted =
        die.ways().into_iter().map(|(face, ways)| function(face.into()) * f64::from(ways));
    weighted.sum::<f64>() / f64::from(die.total_ways())
}

impl Dice {
    pub fn of(throws: Vec<Throw>, player: Side) -> Self {
        let mut dice = Self { histograms: Vec::new(), contested: 0, deviation: 0.0 };
        let mut surplus = 0.0;
        for throw in throws {
            dice.tally(throw);
            let Some(favoured) = throw.high_favours else { continue };
            let mean = mean_of(throw.die, |face| face);
            let above_average = f64::from(throw.face) - mean;
            // Each roll is measured in its own die's spread, so a d20 counts no more than a d6.
            let spread = libm::sqrt(mean_of(throw.die, |face| (face - mean) * (face - mean)));
            if spread > 0.0 {
                surplus += above_average / spread * if favoured == player { 1.0 } else { -1.0 };
                dice.contested += 1;
            }
        }
        if dice.contested > 0 {
            dice.deviation = surplus / libm::sqrt(dice.contested as f64);
        }
        dice
    }

    fn tally(&mut self, Throw { die, face, .. }: Throw) {
        let at = self.histograms.iter().position(|histogram| histogram.die == die);
        let at = at.unwrap_or_else(|| {
            self.histograms.push(Histogram { die, counts: vec![0; die.faces().count()] });
            self.histograms.len() - 1
        });
        if let Some(count) =
            self.histograms[at].counts.get_mut(usize::from(face.wrapping_sub(*die.faces().start())))
        {
            *count += 1;
        }
    }

    pub fn luck(&self) -> Luck {
        match self.deviation {
            _ if self.contested < FEWEST_TO_JUDGE => Luck::TooFewRolls,
            ..-2.0 => Luck::Cruel,
            ..-1.0 => Luck::Unkind,
            ..=1.0 => Luck::Even,
            ..=2.0 => Luck::Kind,
            _ => Luck::Generous,
        }
    }

    /// The judgement in plain words, with how often fair dice would do the same.
    pub fn verdict(&self) -> String {
        let rolls =
            format!("Over the {} rolls on which a high score helped one side", self.contested);
        let (lead, how) = match self.luck() {
            Luck::TooFewRolls => return "Too few rolls to judge the luck.".into(),
            Luck::Even => return format!("The dice were even. {rolls}, your luck was ordinary."),
            Luck::Cruel => ("The dice were cruel", "badly"),
            Luck::Unkind => ("The dice were a little unkind", "badly"),
            Luck::Kind => ("The dice were a little kind", "well"),
            Luck::Generous => ("The dice were very kind", "well"),
        };
        let chance = libm::erfc(self.deviation.abs() / std::f64::consts::SQRT_2) / 2.0;
        let how_often = match libm::round(1.0 / chance) as u32 {
            games @ ..=1000 => format!("about one game in {games}"),
            _ => "less than one game in a thousand".into(),
        };
        format!("{lead}. {rolls}, fair dice would treat you this {how} in {how_often}.")
    }
}
