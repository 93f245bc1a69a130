//! Hand to hand: three cards, and the colour with more of them wins.

use std::fmt;

use crate::games::kokoda::pieces::{AUSTRALIANS, JAPANESE};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::the;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

/// Red is the Australians' colour.
const RED_CARDS: Die = Die::Hand { cards: 3, counting: Counting::Reds };
const LOSERS_DICE: usize = 2;

#[derive(Clone, Copy, PartialEq)]
struct Won(Side);

impl fmt::Display for Won {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} win", the(self.0))
    }
}

impl Outcome for Won {}

fn results() -> Bands<Won> {
    Bands::new(&[(1, Won(JAPANESE))], Won(AUSTRALIANS))
}

impl View<'_> {
    pub fn check_hand_to_hand(&self, man: FigureId, enemy: FigureId) -> Step<()> {
        if self.vehicle(man).or(self.vehicle(enemy)).is_some() {
            return refuse("vehicles do not fight hand to hand");
        }
        if !self.are_adjacent(man, enemy)? {
            return refuse(format!("{} is not next to {}", self.name(man), self.name(enemy)));
        }
        Ok(())
    }

    pub fn chance_to_win_a_fight(&self, man: FigureId) -> Chance {
        Roll::on(&results(), RED_CARDS, Entry::default()).odds().of(Won(self[man].side))
    }

    /// The chance that a man loses a fight, and is left at zero by it.
    pub fn chance_to_fall_in_a_fight(&self, man: FigureId) -> Chance {
        let (win, die) = (self.chance_to_win_a_fight(man), Die::Average.ways());
        let pairs = die.iter().flat_map(|a| die.iter().map(move |b| (a.0 + b.0, a.1 * b.1)));
        let losses = pairs.flat_map(|(wound, ways)| {
            [(0, win.ways * ways), (wound, (win.out_of - win.ways) * ways)]
        });
        losses.collect::<Odds<u8>>().that(|&loss| i16::from(loss) >= self.rating(man))
    }
}

impl Play<'_, '_> {
    pub fn fight(&mut self, man: FigureId, enemy: FigureId, reason: &str) -> Step<()> {
        let aside = if reason.is_empty() { String::new() } else { format!(", {reason}") };
        let does = format!("goes for {} hand to hand{aside}", self.view().name(enemy));
        let entry = Entry {
            clash: Some(Clash { kind: ClashKind::HandToHand, attacker: man, target: enemy }),
            weight: Weight::Notable,
            ..self.entry(man, &does, Rule::HandToHand)
        };
        self.referee.face(man, enemy);
        self.rouse(enemy);

        let results = results();
        let roll = Roll::on(&results, RED_CARDS, entry).high_favours(AUSTRALIANS);
        let Won(side) = self.referee.roll(roll)?;
        let (winner, loser) =
            if self.view()[man].side == side { (man, enemy) } else { (enemy, man) };
        self.conclude(format!("{} wins", self.view().name(winner)));
        self.referee.attack(AttackKind::HandToHand, winner, loser, Harm::Hurt);
        self.wound(loser, winner, LOSERS_DICE)
    }
}
