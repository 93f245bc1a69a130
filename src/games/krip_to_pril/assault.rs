//! Moving into contact, and phase (g), in which each contact is fought out.

use std::cmp::{Ordering, Reverse};

use super::pieces::{CASUALTY_MARKERS, FIGHTING};
use super::play::Play;
use super::rules::Rule;
use super::state::Contact;
use super::view::View;
use crate::rulebook::prelude::*;

#[derive(Clone, Copy)]
pub struct Charge {
    pub unit: FigureId,
    pub target: FigureId,
    /// Where it lines up. Missing on a real table.
    pub place: Option<Footprint>,
}

/// One close assault. Its results fall on the two leading units alone.
pub struct Fight {
    /// The attackers and then the defenders, each with the leader first.
    pub sides: [Vec<FigureId>; 2],
}

impl Fight {
    fn side_of(&self, unit: FigureId) -> Option<usize> {
        self.sides.iter().position(|units| units.contains(&unit))
    }
}

impl View<'_> {
    pub fn check_charge(&self, unit: FigureId, target: FigureId) -> Step<Charge> {
        if self.within_charge(unit)?.contains(&target) {
            return Ok(Charge { unit, target, place: self.place_against(unit, target) });
        }
        let (name, full_move) = (self.name(target), self.numbers.full_move.length());
        if self.gap(self.starting_stand(unit), target) <= full_move {
            return refuse(format!("there is no clear way to a free side of {name}"));
        }
        refuse(format!("too far to assault: {name} is over {} away", self.label(full_move)))
    }

    /// The fights that some contacts lead to, in the order in which the contacts were made. The
    /// strongest attacker leads, and each side is helped by its other units that touch the opposing
    /// leader. No unit is in two.
    pub fn fights(&self, contacts: &[Contact]) -> Vec<Fight> {
        let mut fights: Vec<Fight> = Vec::new();
        for &Contact(charger, target) in contacts {
            let is_fresh =
                |unit: &FigureId| fights.iter().all(|fight| fight.side_of(*unit).is_none());
            let touching = |unit| -> Vec<FigureId> {
                let opponents = contacts.iter().filter_map(|contact| contact.opponent_of(unit));
                opponents.filter(is_fresh).collect()
            };
            if is_fresh(&charger) && is_fresh(&target) {
                let mut attackers = touching(target);
                attackers.arrange_by_key(|&unit| Reverse(self.profile(unit).combat));
                let mut defenders = touching(attackers[0]);
                defenders.arrange_by_key(|&unit| unit != target);
                fights.push(Fight { sides: [attackers, defenders] });
            }
        }
        fights
    }

    /// The fight that a charging unit would be in if nothing else changed, with its own side first.
    pub fn fight_after(&self, unit: FigureId, target: FigureId) -> Option<Fight> {
        let contacts = [self.state.contacts.as_slice(), &[Contact(unit, target)]].concat();
        self.fights(&contacts).into_iter().find_map(|mut fight| {
            let ours = fight.side_of(unit)?;
            fight.sides.swap(0, ours);
            Some(fight)
        })
    }

    /// What each side adds to its throw.
    pub fn combat_points(&self, fight: &Fight) -> [Modifiers; 2] {
        fight.sides.each_ref().map(|units| {
            let mut points = Modifiers::default();
            for (rank, &unit) in units.iter().enumerate() {
                let full = self.profile(unit).combat;
                points = match rank {
                    0 => points.with(&self.profile(unit).name, full),
                    _ => points.with(format!("{} helps", self.name(unit)), full / 2),
                };
            }
            points
        })
    }
}

impl Play<'_, '_> {
    pub fn charge(&mut self, Charge { unit, target, place }: Charge, reason: &str) {
        let view = self.view();
        let to = place.map_or(view[unit].place, |place| Place::At(place.centre));
        let ends = view.starting_stand(unit).into_iter().chain(place);
        let path = ends.map(|stand| stand.centre).collect();
        let (name, enemy) = (self.name(unit), self.name(target));

        self.remember_origin(unit);
        self.referee.record(Fact::Moved { figure: unit, to, path });
        if let Some(place) = place {
            self.referee.record(Fact::Faced(unit, place.angle));
        }
        self.state.contacts.push(Contact(unit, target));
        self.referee.mark(unit, FIGHTING);
        self.referee.mark(target, FIGHTING);
        let entry = self.entry(unit, &format!("charges {enemy}"), Rule::Assault);
        self.referee.note(entry.result(reason).weight(Weight::Notable));
        self.referee.instruct(format!("Move {name} into contact with {enemy}."));
    }

    pub fn break_contact(&mut self, unit: FigureId) {
        let opponents = self.view().opponents_of(unit);
        self.state.contacts.retain(|contact| contact.opponent_of(unit).is_none());
        for freed in opponents.into_iter().chain([unit]) {
            if !self.view().is_in_contact(freed) {
                self.referee.unmark(freed, FIGHTING);
            }
        }
    }

    pub fn resolve_assaults(&mut self) -> Step<()> {
        let fights = self.view().fights(&self.state.contacts);
        fights.iter().try_for_each(|fight| self.resolve(fight))
    }

    fn resolve(&mut self, fight: &Fight) -> Step<()> {
        let [attacker, target] = fight.sides.each_ref().map(|units| units[0]);
        let [attack, defence] = self.view().combat_points(fight);
        let (ours, theirs) = (self.name(attacker), self.name(target));
        let (outcome, totals) = self.referee.contest(Contest {
            die: Die::PERCENT,
            sides: [
                (self.entry(attacker, &format!("assaults {theirs}"), Rule::Assault), attack),
                (self.entry(target, &format!("resists {ours}"), Rule::Assault), defence),
            ],
            rulings: [format!("{ours} wins"), "a tie".into(), format!("{theirs} wins")],
        })?;

        let costs = &self.numbers.assault;
        let (winner, loser) =
            if outcome == Ordering::Less { (target, attacker) } else { (attacker, target) };
        let (does, result) = match outcome {
            Ordering::Equal => ("is held by", format!("{} loss points each", costs.tie)),
            _ => (
                if outcome == Ordering::Less { "repulses" } else { "throws back" },
                format!("{} loss points to the winner, {} to the loser", costs.winner, costs.loser),
            ),
        };
        let entry = self.entry(winner, &format!("{does} {}", self.name(loser)), Rule::Assault);
        self.referee.note(Entry {
            working: totals
                .map(|[a, b]| format!("{} to {}", a.max(b), a.min(b)))
                .unwrap_or_default(),
            clash: Some(Clash { kind: ClashKind::HandToHand, attacker, target }),
            ..entry.result(result).weight(Weight::TurningPoint).kind(EntryKind::Milestone)
        });

        let loss_of = |unit: FigureId| match outcome {
            Ordering::Equal => i16::from(costs.tie),
            _ => if unit == winner { costs.winner } else { costs.loser }.into(),
        };
        let harmed = |unit| (unit, self.view().harm_of(unit, loss_of(unit)));
        self.referee.fight(harmed(attacker), harmed(target));
        self.suffer(winner, loss_of(winner));
        self.suffer(loser, loss_of(loser));
        if outcome != Ordering::Equal && !self.view()[loser].removed {
            self.referee.add_to_count(loser, CASUALTY_MARKERS, 1);
            self.fall_back(loser)?;
        }
        Ok(())
    }
}
