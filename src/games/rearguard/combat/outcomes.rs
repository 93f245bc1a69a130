//! What becomes of an element that is beaten.

use super::super::numbers::Numbers;
use super::super::pieces::Troop;
use super::super::troops::{self, Class};
use super::factors::{Bout, Fighter, Footing};
use crate::chance::Odds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stands,
    Recoils,
    /// It recoils, and then runs.
    Flees,
    FliesAway,
    Destroyed,
}

/// How the winner came at the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Shot,
    Close,
    /// Close combat, into which the loser moved this turn.
    MetTheCharge,
}

/// The fate of an element whose total is the lower.
pub fn fate(loser: &Fighter, winner: Troop, [low, high]: [i32; 2], blow: Blow) -> Fate {
    use Troop::{
        Baggage, Beasts, Behemoth, Blades, Cleric, Dragon, Flyers, Hero, Hordes, Knights, Riders,
        Shooters, Spears, Warband,
    };

    let (is_doubled, class) = (high >= 2 * low, troops::class(winner));
    let in_bad_going = loser.has(Footing::BadGoing);
    let is_ridden_down = winner == Knights && !in_bad_going;
    let is_destroyed = match loser.troop {
        _ if loser.is_fleeing => true,
        Flyers if is_doubled && !matches!(winner, Hero | Shooters) && class != Class::Aerial => {
            return Fate::Flees;
        }
        _ if is_doubled => true,
        Hero => winner == Hero,
        Blades => winner == Warband,
        Spears | Cleric | Hordes => winner == Warband || is_ridden_down,
        Shooters | Beasts => class == Class::Mounted && blow != Blow::Shot,
        Riders => in_bad_going,
        Knights => {
            in_bad_going || winner == Behemoth || winner == Shooters && blow == Blow::MetTheCharge
        }
        Warband => winner == Behemoth || is_ridden_down,
        Behemoth if winner == Dragon => return Fate::Flees,
        Behemoth | Flyers => false,
        Dragon if winner != Hero => return Fate::FliesAway,
        Dragon | Baggage => true,
    };
    if is_destroyed { Fate::Destroyed } else { Fate::Recoils }
}

impl Bout {
    /// What two totals do to each side. `blow` is how a beaten pursuer was met.
    pub fn fates(&self, totals: [i32; 2], blow: Blow) -> [Fate; 2] {
        let ([ours, theirs], [our_total, their_total]) = (&self.0, totals);
        let is_duel = ours.troop == Troop::Hero && theirs.troop == Troop::Hero;
        match our_total - their_total {
            ..0 => [fate(ours, theirs.troop, totals, Blow::Close), Fate::Stands],
            0 if is_duel && our_total % 2 != 0 => [Fate::Destroyed; 2],
            0 => [Fate::Stands; 2],
            1.. => [Fate::Stands, fate(theirs, ours.troop, [their_total, our_total], blow)],
        }
    }

    /// Over every pair of dice. A side that has no room to recoil is destroyed instead.
    pub fn odds(&self, numbers: &Numbers, blow: Blow, is_trapped: [bool; 2]) -> Odds<[Fate; 2]> {
        let [ours, theirs] = self.modifiers(numbers).map(|modifiers| modifiers.sum());
        let faces = || Numbers::COMBAT_DIE.faces().map(i32::from);
        let outcome = |totals| {
            let fates = self.fates(totals, blow);
            let is_caught = |side: usize| {
                is_trapped[side] && matches!(fates[side], Fate::Recoils | Fate::Flees)
            };
            ([0, 1].map(|side| if is_caught(side) { Fate::Destroyed } else { fates[side] }), 1)
        };
        faces().flat_map(|a| faces().map(move |b| [a + ours, b + theirs])).map(outcome).collect()
    }
}
