//! Whether the dice and cards were kinder to one side than to the other.

use crate::board::{Card, CardFace, Entry, Fact, Side, Throw, Viewer};
use crate::chance::Die;
use crate::engine::Game;
use crate::rulebook::Accounting;
use crate::words::{counted, listed};

/// Below this many chances the normal curve is too poor a guide.
const FEWEST_TO_JUDGE: usize = 10;

/// It weighs only the rolls and cards that one side clearly wanted one way.
#[derive(Clone, Debug, PartialEq)]
pub struct Luck {
    /// The side whose luck it is.
    pub side: Side,
    pub rolls: usize,
    /// Hands, and draws from a pile.
    pub cards: usize,
    /// How far they fell in its favour, each in its own spread, so a d20 counts no more than a d6.
    surplus: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    TooEarlyToSay,
    Cruel,
    Unkind,
    Even,
    Kind,
    Generous,
}

/// What some function of the face comes to on average, with a fair die.
pub(super) fn mean_of(die: Die, function: impl Fn(f64) -> f64) -> f64 {
    let weighted =
        die.ways().into_iter().map(|(face, ways)| function(face.into()) * f64::from(ways));
    weighted.sum::<f64>() / f64::from(die.total_ways())
}

impl Luck {
    pub fn new(side: Side) -> Self {
        Self { side, rolls: 0, cards: 0, surplus: 0.0 }
    }

    pub fn of(game: &Game, viewer: Viewer, side: Side) -> Self {
        let (accounting, mut luck) = (game.setup().title.accounting, Self::new(side));
        // The odds of a draw depend on what the pile held, which is a secret until the end.
        let are_piles_open = game.verdict().is_some();
        let (mut board, mut latest) = (game.starting_board().clone(), &Entry::default());
        for fact in game.facts() {
            match fact {
                Fact::Noted(entry) if viewer.may_read(entry) => {
                    luck.add_entry(entry, accounting);
                    latest = entry;
                }
                Fact::Drew(pile, drawn) if are_piles_open => {
                    let held: Vec<Card> = board.cards(*pile).collect();
                    luck.add_draw(drawn, &held, &|card| (accounting.draw_favours)(latest, card));
                }
                _ => {}
            }
            board.apply(fact).ok();
        }
        luck
    }

    fn add_entry(&mut self, entry: &Entry, accounting: &Accounting) {
        entry.throw.into_iter().for_each(|throw| self.add_throw(throw));
        for card in entry.cards.iter().filter(|_| accounting.high_cards_help) {
            if let CardFace::Playing(card) = card {
                let spots =
                    Throw { die: Die::sided(13), face: card.spots(), high_favours: entry.side };
                self.cards += self.weigh_throw(spots);
            }
        }
    }

    pub fn add_throw(&mut self, throw: Throw) {
        let weighed = self.weigh_throw(throw);
        match throw.die {
            Die::Hand { .. } | Die::PlayingCard => self.cards += weighed,
            _ => self.rolls += weighed,
        }
    }

    /// Some cards drawn together from those that a pile held.
    pub fn add_draw(
        &mut self,
        drawn: &[Card],
        held: &[Card],
        favours: &dyn Fn(Card) -> Option<Side>,
    ) {
        let worth = |card: &Card| favours(*card).map_or(0.0, |side| self.sign(side));
        let (count, size) = (drawn.len() as f64, held.len() as f64);
        let mean = held.iter().map(worth).sum::<f64>() / size;
        let of_one =
            held.iter().map(|card| (worth(card) - mean) * (worth(card) - mean)).sum::<f64>() / size;
        let above_average = drawn.iter().map(worth).sum::<f64>() - count * mean;
        self.cards += self.weigh(above_average, count * of_one * (size - count) / (size - 1.0));
    }

    fn weigh_throw(&mut self, Throw { die, face, high_favours }: Throw) -> usize {
        let Some(favoured) = high_favours else { return 0 };
        let mean = mean_of(die, |face| face);
        let variance = mean_of(die, |face| (face - mean) * (face - mean));
        self.weigh((f64::from(face) - mean) * self.sign(favoured), variance)
    }

    /// Gives 1, or 0 for something that could only go one way.
    fn weigh(&mut self, above_average: f64, variance: f64) -> usize {
        let is_chance = variance > 1e-9;
        if is_chance {
            self.surplus += above_average / libm::sqrt(variance);
        }
        is_chance.into()
    }

    fn sign(&self, favoured: Side) -> f64 {
        if favoured == self.side { 1.0 } else { -1.0 }
    }

    /// In standard deviations of fair dice and cards.
    pub fn deviation(&self) -> f64 {
        self.surplus / libm::sqrt((self.rolls + self.cards).max(1) as f64)
    }

    pub fn fortune(&self) -> Fortune {
        match self.deviation() {
            _ if self.rolls + self.cards < FEWEST_TO_JUDGE => Fortune::TooEarlyToSay,
            ..-2.0 => Fortune::Cruel,
            ..-1.0 => Fortune::Unkind,
            ..=1.0 => Fortune::Even,
            ..=2.0 => Fortune::Kind,
            _ => Fortune::Generous,
        }
    }

    /// The judgement in plain words, with how often chance would do the same. `side` is its name.
    pub fn verdict(&self, side: &str) -> String {
        let counts = [
            (self.rolls, "roll", "rolls"),
            (self.cards, "draw of the cards", "draws of the cards"),
        ];
        let counts = counts.into_iter().filter(|(count, ..)| *count > 0);
        let counts: Vec<_> = counts.map(|(count, one, many)| counted(count, one, many)).collect();
        let basis = format!("That is judged on {}.", listed(&counts, "and"));
        let (lead, how) = match self.fortune() {
            Fortune::TooEarlyToSay => {
                return "Too little was left to chance to judge the luck.".into();
            }
            Fortune::Even => return format!("The luck was even. {basis}"),
            Fortune::Cruel => ("cruel", "badly"),
            Fortune::Unkind => ("a little unkind", "badly"),
            Fortune::Kind => ("a little kind", "well"),
            Fortune::Generous => ("very kind", "well"),
        };
        let chance = libm::erfc(self.deviation().abs() / std::f64::consts::SQRT_2) / 2.0;
        let how_often = match libm::round(1.0 / chance) as u32 {
            games @ ..=1000 => format!("about one game in {games}"),
            _ => "less than one game in a thousand".into(),
        };
        format!("Luck was {lead} to {side}: {how_often} would go this {how}. {basis}")
    }
}
