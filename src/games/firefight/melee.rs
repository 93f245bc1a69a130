//! Close combat, in rounds.

use super::cover::Cover;
use super::formation::Leg;
use super::kit::Role;
use super::pieces::{FIGHTING, ROUTING, Removal};
use super::play::Play;
use super::rules::Rule;
use super::state::{Charge, Melee};
use super::view::{View, only};
use super::wounds::Attack;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn is_cowed(&self, man: FigureId) -> bool {
        self.suppressions(man) > 0 || self.has(man, ROUTING)
    }

    /// Only a man who is neither wounded nor suppressed can win a fight.
    pub fn is_fit(&self, man: FigureId) -> bool {
        self.is_present(man) && !self.is_cowed(man) && !self.is_wounded(man)
    }

    pub fn close_dice(&self, man: FigureId) -> Modifiers {
        let (name, dice) = match self.kit(man) {
            kit if kit.role == Role::Loader => ("Loader", self.numbers.loader),
            kit => (&*self.numbers.arms(kit.weapon).name, self.numbers.arms(kit.weapon).close),
        };
        // Being stunned never takes a man's last die, or a fight might never end.
        let modifiers = Modifiers::from_base(name, dice as i8);
        if dice > 1 { self.less_if_stunned(man, modifiers) } else { modifiers }
    }

    pub fn close_saves(&self, cover: Cover) -> Modifiers {
        let basic = Modifiers::from_base("Saving dice", self.numbers.saves.basic);
        basic.with(cover.name(), self.numbers.close_cover_dice(cover))
    }

    fn blow(&self, attacker: FigureId, target: FigureId) -> Attack {
        Attack {
            kind: ClashKind::HandToHand,
            attacker,
            target,
            title: format!("{} strikes at {}", self.name(attacker), self.name(target)),
            dice: self.close_dice(attacker),
            needs: self.numbers.needed(self.is_wounded(attacker)),
        }
    }
}

impl Play<'_, '_> {
    /// Starts a fight, or adds to the one that the target is in. Gives its place in the list.
    pub fn join_melee(&mut self, Charge { men, target, cover }: Charge) -> Step<usize> {
        let at = self.state.melees.iter().position(|melee| melee.men().contains(&target));
        match at.and_then(|at| self.state.melees.get_mut(at)) {
            Some(melee) if melee.defenders.contains(&target) => melee.attackers.extend(men),
            Some(melee) => melee.defenders.extend(men),
            None => {
                let view = self.view();
                let (defenders, building) =
                    (view.defenders(target)?, view[target].place.building());
                let sheltered = defenders.clone();
                self.state.melees.push(Melee {
                    attackers: men,
                    defenders,
                    cover,
                    sheltered,
                    building,
                });
            }
        }
        let at = at.unwrap_or(self.state.melees.len() - 1);
        let fighters = only(&self.state.melees[at].men(), &|man| self.view().is_present(man));
        self.reveal(&fighters);
        self.end_fire_teams(&fighters);
        self.state.trails.retain(|trail| !fighters.contains(&trail.0));
        for man in fighters {
            self.drop_load(man);
            self.referee.mark(man, FIGHTING);
        }
        Ok(at)
    }

    /// Who strikes, and with what, is settled first: the blows of a round all fall together.
    pub fn fight_round(&mut self, at: usize) -> Step<()> {
        let melee = self.state.melees[at].clone();
        let mut blows: Vec<(Attack, Cover)> = Vec::new();
        for (attacker, defender) in self.pair_off(&melee)? {
            for (man, foe) in [(defender, attacker), (attacker, defender)] {
                let view = self.view();
                if !view.is_cowed(man) && blows.iter().all(|(blow, _)| blow.attacker != man) {
                    blows.push((view.blow(man, foe), melee.cover_of(foe)));
                }
            }
        }
        let mut effects = PerSide([0_u32; 2]);
        for (blow, cover) in &blows {
            if self.view()[blow.target].removed {
                continue;
            }
            self.referee.face(blow.attacker, blow.target);
            let hits = self.roll_for_effect(blow)?;
            if hits > 0 {
                let (side, saves) =
                    (self.view()[blow.attacker].side, self.view().close_saves(*cover));
                effects[side] += u32::from(self.take_hits(blow, hits, &saves)?);
            }
        }
        let Some(side) = melee.attackers.first().map(|&man| self.view()[man].side) else {
            return Ok(());
        };
        self.end_round(at, effects[side] > effects[side.opponent()])
    }

    /// Man for man, and then each man left over rolls for his opponent.
    fn pair_off(&mut self, melee: &Melee) -> Step<Vec<(FigureId, FigureId)>> {
        let (attackers, defenders) = (&melee.attackers, &melee.defenders);
        let mut pairs: Vec<_> = attackers.iter().copied().zip(defenders.iter().copied()).collect();
        let paired = pairs.len();
        for &man in attackers.iter().skip(paired) {
            pairs.extend(self.roll_for_opponent(man, defenders)?.map(|foe| (man, foe)));
        }
        for &man in defenders.iter().skip(paired) {
            pairs.extend(self.roll_for_opponent(man, attackers)?.map(|foe| (foe, man)));
        }
        Ok(pairs)
    }

    fn roll_for_opponent(&mut self, man: FigureId, foes: &[FigureId]) -> Step<Option<FigureId>> {
        if self.view().is_cowed(man) {
            return Ok(None);
        }
        if foes.len() < 2 {
            return Ok(foes.first().copied());
        }
        let (entry, names) =
            (self.entry(man, "rolls for an opponent", Rule::Melee), self.view().each_name(foes));
        let meaning = |face: u8| names[usize::from(face) - 1].clone();
        let face = self.referee.throw(
            Die::sided(foes.len() as u8),
            entry,
            &Modifiers::default(),
            &meaning,
        )?;
        Ok(Some(foes[usize::from(face) - 1]))
    }

    fn end_round(&mut self, at: usize, attackers_did_better: bool) -> Step<()> {
        let (view, melee) = (self.view(), self.state.melees[at].clone());
        let [attackers, defenders] =
            [&melee.attackers, &melee.defenders].map(|men| only(men, &|man| view.is_present(man)));
        let has_a_fit_man = |men: &[FigureId]| men.iter().any(|&man| view.is_fit(man));
        let is_pillbox =
            melee.building.is_some_and(|id| view.table()[id].kind == TerrainKind::Pillbox);
        let has_cover_to_lose = melee.cover >= Cover::Heavy && !is_pillbox && !attackers.is_empty();

        match (has_a_fit_man(&attackers), has_a_fit_man(&defenders)) {
            (true, false) => {
                self.win_melee(&attackers, &defenders)?;
                self.go_inside(&attackers, &melee);
            }
            (false, true) => self.win_melee(&defenders, &attackers)?,
            _ if defenders.is_empty() => self.go_inside(&attackers, &melee),
            _ if attackers_did_better && has_cover_to_lose => {
                self.state.melees[at].cover = Cover::Open;
                let title = "The attackers are inside, and cover no longer counts".into();
                self.referee.note(
                    self.entry_of_men(&attackers, title, Rule::Melee).weight(Weight::Notable),
                );
                self.go_inside(&attackers, &melee);
            }
            _ => {}
        }
        Ok(())
    }

    fn win_melee(&mut self, winners: &[FigureId], losers: &[FigureId]) -> Step<()> {
        let view = self.view();
        let mut entry = self.entry_of_men(
            winners,
            format!("The fight is won by {}", view.names(winners)),
            Rule::Melee,
        );
        if !losers.is_empty() {
            entry = entry.result(format!("{} taken prisoner", view.names(losers)));
        }
        self.referee.note(entry.weight(Weight::TurningPoint));
        losers.iter().try_for_each(|&man| self.remove(man, Removal::Taken))
    }

    fn go_inside(&mut self, men: &[FigureId], melee: &Melee) {
        let Some(building) = melee.building else { return };
        for man in only(men, &|man| self.view()[man].place != Place::In(building)) {
            self.put(&Leg::unmeasured(man, Place::In(building)));
            let instruction =
                format!("Put {} in {}.", self.view().name(man), self.view().name(building));
            self.referee.instruct(instruction);
        }
    }

    /// Takes out of each fight the men who have left it, and ends any that one side has left.
    pub fn tidy_melees(&mut self) {
        for mut melee in std::mem::take(&mut self.state.melees) {
            let view = self.view();
            let is_in_it = |man| view.is_present(man) && view.has(man, FIGHTING);
            melee.attackers = only(&melee.attackers, &is_in_it);
            melee.defenders = only(&melee.defenders, &is_in_it);
            if melee.attackers.is_empty() || melee.defenders.is_empty() {
                melee.men().into_iter().for_each(|man| self.referee.unmark(man, FIGHTING));
            } else {
                self.state.melees.push(melee);
            }
        }
    }
}
