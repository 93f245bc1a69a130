//! Grenades: priming, throwing, and running out.

use super::cover::is_dug_in;
use super::numbers::Hurt;
use super::orders::{Deed, Plan};
use super::pieces::{GRENADES, PRIMED, STUNNED};
use super::play::Play;
use super::rules::Rule;
use super::view::{View, inches, only, those_who_can};
use crate::rulebook::prelude::*;

/// An assault trooper's supply, while it goes by the roll of a die.
pub const PLENTY: i16 = 99;

#[derive(Clone, Debug)]
pub struct Blast {
    pub target: FigureId,
    /// The target first. It may catch friends.
    pub caught: Vec<FigureId>,
    /// In a house or a trench, where it leaves its survivors stunned.
    pub is_confined: bool,
}

impl View<'_> {
    fn check_has_grenades(&self, man: FigureId) -> Step<()> {
        self.check_hands_free(man)?;
        match self.get(man, GRENADES) {
            1.. => Ok(()),
            _ => refuse(format!("{} has no grenades", self.name(man))),
        }
    }

    pub fn check_prime(&self, men: &[FigureId]) -> Step<Plan> {
        let men = those_who_can(men, &|man| match self.has(man, PRIMED) {
            true => refuse(format!("{} has grenades primed already", self.name(man))),
            false => self.check_has_grenades(man),
        })?;
        let (cost, entrenched) = (self.afford(self.numbers.costs.prime)?, self.entrenched(&men)?);
        let men = only(&men, &|man| !entrenched.contains(&man));
        if men.is_empty() {
            return refuse("no need: a man who is dug in has his grenades ready");
        }
        Ok(Plan { cost, men, deed: Deed::Prime })
    }

    /// Those of some men who are in a trench or a pillbox.
    fn entrenched(&self, men: &[FigureId]) -> Step<Vec<FigureId>> {
        let is_dug_in = |man| is_dug_in(self.ground(), self.position(man));
        let outdoors = only(men, &|man| self[man].place.building().is_none());
        let in_trenches =
            self.those("trench", (&outdoors, &[]), &is_dug_in, &|| "in a trench".into())?;
        Ok(only(men, &|man| {
            in_trenches.contains(&man) || !outdoors.contains(&man) && is_dug_in(man)
        }))
    }

    pub fn grenade_reach(&self, enemy: FigureId) -> Length {
        let distances = &self.numbers.distances;
        if self[enemy].place.building().is_some() {
            distances.grenade_at_house
        } else {
            distances.grenade
        }
    }

    /// Those of some men who could reach an enemy with grenades.
    pub fn in_throwing_range(&self, men: &[FigureId], enemy: FigureId) -> Step<Vec<FigureId>> {
        let reach = self.grenade_reach(enemy);
        let within = || format!("within {} of {}", inches(reach), self.name(self.place_of(enemy)));
        self.those("throw", (men, &[enemy]), &|man| self.gap(man, enemy) <= reach, &within)
    }

    pub fn check_throw(&self, men: &[FigureId], target: Target) -> Step<Plan> {
        let enemy = self.man_at(target, self.side().opponent())?;
        let men = those_who_can(men, &|man| self.check_has_grenades(man))?;
        let cost = self.afford(self.numbers.costs.throw)?;
        if !self.may_be_shot(enemy) {
            return refuse(format!("{} is in close combat", self.name(enemy)));
        }
        let men = self.in_throwing_range(&men, enemy)?;
        if men.is_empty() {
            return refuse(format!(
                "too far: grenades would reach {}",
                inches(self.grenade_reach(enemy))
            ));
        }
        let entrenched = self.entrenched(&only(&men, &|man| !self.has(man, PRIMED)))?;
        let men = only(&men, &|man| self.has(man, PRIMED) || entrenched.contains(&man));
        if men.is_empty() {
            return refuse("grenades must be primed first");
        }
        Ok(Plan { cost, deed: Deed::Throw(self.blast(enemy, &men)?), men })
    }

    /// Everyone in a house; or everyone near the target, and further along a trench.
    pub fn blast(&self, target: FigureId, throwers: &[FigureId]) -> Step<Blast> {
        let everyone = Side::BOTH.map(|side| self.men(side)).concat();
        let others = only(&everyone, &|man| man != target && !throwers.contains(&man));
        if let Some(building) = self[target].place.building() {
            let inside = only(&others, &|man| self[man].place.building() == Some(building));
            return Ok(Blast {
                target,
                caught: [vec![target], inside].concat(),
                is_confined: true,
            });
        }
        let is_confined = !self.entrenched(&[target])?.is_empty();
        let distances = &self.numbers.distances;
        let radius = if is_confined { distances.blast_in_trench } else { distances.blast };
        let shares_the_ground = |man| is_dug_in(self.ground(), self.position(man)) == is_confined;
        let ground = if is_confined { "in the trench" } else { "above ground" };
        let near = self.those(
            if is_confined { "blast:trench" } else { "blast" },
            (&only(&others, &|man| self[man].place.building().is_none()), &[target]),
            &|man| self.gap(man, target) <= radius && shares_the_ground(man),
            &|| format!("{ground} within {} of {}", inches(radius), self.name(target)),
        )?;
        Ok(Blast { target, caught: [vec![target], near].concat(), is_confined })
    }

    /// What a stunned man loses from each attack.
    pub fn less_if_stunned(&self, man: FigureId, dice: Modifiers) -> Modifiers {
        dice.when(self.has(man, STUNNED), "Stunned", -1)
    }
}

impl Play<'_, '_> {
    pub fn throw_grenades(&mut self, throwers: &[FigureId], blast: &Blast) -> Step<()> {
        self.state.has_contact = true;
        for &thrower in throwers {
            let caught = only(&blast.caught, &|man| !self.view()[man].removed);
            if caught.is_empty() {
                break;
            }
            self.give_away(thrower, blast.target);
            self.referee.unmark(thrower, PRIMED);
            for man in caught {
                self.come_under_fire(man, 0);
                let hurt = self.roll_for_blast(thrower, man)?;
                self.referee.attack(AttackKind::Grenade, thrower, man, Harm::None);
                self.suffer(man, hurt)?;
                if blast.is_confined && hurt != Hurt::Dead {
                    self.referee.mark(man, STUNNED);
                }
            }
            self.spend_grenades(thrower)?;
        }
        self.tidy_melees();
        self.end_fire_teams(&[throwers, &blast.caught].concat());
        Ok(())
    }

    fn roll_for_blast(&mut self, attacker: FigureId, target: FigureId) -> Step<Hurt> {
        let (view, table) = (self.view(), self.numbers.grenade_table());
        let title = format!("{}’s grenades burst by {}", view.name(attacker), view.name(target));
        let entry = Entry {
            clash: Some(Clash { kind: ClashKind::Shot, attacker, target }),
            ..self.entry_of_men(&[attacker], title, Rule::Grenades)
        };
        let roll = Roll::on(&table, Die::D6, entry).adding(view.wound_penalty(attacker));
        self.referee.roll(roll.high_favours(view[target].side.opponent()))
    }

    fn spend_grenades(&mut self, man: FigureId) -> Step<()> {
        let left = self.view().get(man, GRENADES);
        if left != PLENTY {
            self.referee.set(man, GRENADES, left - 1);
            return Ok(());
        }
        let entry = self.entry(man, "checks the supply of grenades", Rule::Grenades);
        let meaning = |face| if face == 1 { "running out" } else { "plenty left" }.into();
        if self.referee.throw(Die::D6, entry, &Modifiers::default(), &meaning)? == 1 {
            let view = self.view();
            for friend in only(&view.friends_of(man), &|f| view.get(f, GRENADES) == PLENTY) {
                self.referee.set(friend, GRENADES, 1);
            }
            self.referee.set(man, GRENADES, 0);
        }
        Ok(())
    }
}
