//! Hits, saves and wound rolls, for fire and close combat alike.

use super::numbers::Hurt;
use super::pieces::{AIMING, FIGHTING, HAS_GUN, MOTIVATED, REMOVAL, ROUTING, Removal, WOUNDED};
use super::play::Play;
use super::rules::Rule;
use crate::rulebook::prelude::*;

/// A handful of dice, thrown at one man.
pub struct Attack {
    pub kind: ClashKind,
    pub attacker: FigureId,
    pub target: FigureId,
    pub title: String,
    pub dice: Modifiers,
    pub needs: u8,
}

impl Attack {
    fn rule(&self) -> Rule {
        if self.kind == ClashKind::Shot { Rule::Fire } else { Rule::Melee }
    }
}

fn pool(dice: &Modifiers, needs: u8) -> Die {
    Die::Pool { dice: dice.sum().clamp(1, 12) as u8, needs }
}

fn hits_in_words(hits: u8) -> String {
    if hits == 0 { "no hits".into() } else { counted(hits.into(), "hit", "hits") }
}

impl Play<'_, '_> {
    pub fn roll_for_effect(&mut self, attack: &Attack) -> Step<u8> {
        if attack.dice.sum() < 1 {
            return Ok(0);
        }
        let Attack { kind, attacker, target, .. } = *attack;
        let entry = Entry {
            clash: Some(Clash { kind, attacker, target }),
            ..self
                .entry_of_men(&[attacker], attack.title.clone(), attack.rule())
                .weight(Weight::Notable)
        };
        let die = pool(&attack.dice, attack.needs);
        let hits = self.referee.throw(die, entry, &attack.dice, &hits_in_words)?;
        let kind = if kind == ClashKind::Shot { AttackKind::Shot } else { AttackKind::HandToHand };
        self.referee.attack(kind, attacker, target, Harm::None);
        Ok(hits)
    }

    /// Rolls the target's saves, and then for each hit that is left. Gives how many were.
    pub fn take_hits(&mut self, attack: &Attack, hits: u8, saves: &Modifiers) -> Step<u8> {
        let man = attack.target;
        let die = pool(saves, self.numbers.needed(self.view().is_wounded(man)));
        let does = format!("saves against {}", hits_in_words(hits));
        let entry = Entry { against: hits, ..self.entry(man, &does, attack.rule()) };
        let meaning = |saved: u8| match hits.saturating_sub(saved) {
            0 => "all saved".into(),
            left => counted(left.into(), "wound roll", "wound rolls"),
        };
        let saved = self.referee.throw(die, entry.weight(Weight::Notable), saves, &meaning)?;

        let (left, table) = (hits.saturating_sub(saved), self.numbers.wound_table());
        let mut suppressions = 0;
        for _ in 0..left {
            let view = self.view();
            if view[man].removed {
                break;
            }
            let entry = self.entry(man, "rolls for a wound", Rule::Wounds);
            let roll = Roll::on(&table, Die::D6, entry).adding(view.wound_penalty(man));
            match self.referee.roll(roll.high_favours(view[man].side))? {
                Hurt::Suppressed => suppressions += 1,
                hurt => self.suffer(man, hurt)?,
            }
        }
        (0..suppressions).try_for_each(|_| self.suffer(man, Hurt::Suppressed))?;
        Ok(left)
    }

    /// One result of the attack that is being made on a man.
    pub fn suffer(&mut self, man: FigureId, hurt: Hurt) -> Step<()> {
        let view = self.view();
        match hurt {
            _ if view[man].removed => {}
            Hurt::Unharmed => {}
            Hurt::Suppressed if view.has(man, ROUTING) => {}
            Hurt::Suppressed if view.has(man, MOTIVATED) => {
                self.referee.unmark(man, MOTIVATED);
                self.announce(man, "is motivated, and shrugs off a suppression", Rule::Leaders);
            }
            Hurt::Suppressed => {
                self.set_suppressions(man, view.suppressions(man) + 1);
                self.referee.unmark(man, AIMING);
                self.referee.harm(man, Harm::Shaken);
            }
            Hurt::Wounded if !view.is_wounded(man) => {
                self.referee.mark(man, WOUNDED);
                self.referee.harm(man, Harm::Hurt);
                self.end_lull();
            }
            Hurt::Wounded => {
                let entry = self.entry(man, "dies of his second wound", Rule::Wounds);
                self.referee.note(entry.weight(Weight::TurningPoint));
                self.suffer(man, Hurt::Dead)?;
            }
            Hurt::Dead => {
                self.referee.harm(man, Harm::Down);
                self.remove(man, Removal::Dead)?;
            }
        }
        Ok(())
    }

    /// Takes a man out of the game. A loader who is beside a dead gunner takes over the gun.
    pub fn remove(&mut self, man: FigureId, fate: Removal) -> Step<()> {
        let view = self.view();
        let has_a_loader = fate == Removal::Dead && view.mate(man).is_some_and(|mate| mate > man);
        let heir = match view.mate(man).filter(|_| has_a_loader) {
            Some(loader) if view.has(loader, FIGHTING) => view.has(man, FIGHTING).then_some(loader),
            Some(_) => view.mate_at_hand(man)?,
            None => None,
        };
        let instruction = format!("Take {} off the table.", view.name(man));

        self.drop_load(man);
        self.end_errands_against(man);
        self.referee.set(man, REMOVAL, fate);
        self.referee.record(Fact::Removed(man));
        self.referee.instruct(instruction);
        self.end_lull();
        if let Some(loader) = heir {
            self.referee.set(loader, HAS_GUN, true);
            self.announce(loader, "takes over the gun", Rule::Teams);
        }
        Ok(())
    }
}
