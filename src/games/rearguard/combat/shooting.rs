//! Shooting, by rallied Shooters, before close combat.

use super::super::pieces::{PURSUIT, Troop};
use super::super::play::Play;
use super::super::view::View;
use super::factors::Footing;
use super::outcomes::{Blow, fate};
use crate::board::{AttackKind, Clash, ClashKind, FigureId, Harm, Weight};
use crate::referee::Step;

/// A pursuer, and those who shoot at it. The first of them rolls, and the others help.
struct Volley {
    target: FigureId,
    shooters: Vec<FigureId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Open,
    Wood,
    Marsh,
}

impl View<'_> {
    fn volleys(&self) -> Step<Vec<Volley>> {
        let is_free = |element| !self.state.fights.iter().any(|fight| fight.involves(element));
        let mut targets = self.in_play(PURSUIT);
        targets.retain(|&pursuer| is_free(pursuer));
        let (crowd, range) = (self.crowd(), self.numbers.combat.range);

        let mut volleys: Vec<Volley> = Vec::new();
        for shooter in self.army_where(|element| {
            self.troop(element) == Troop::Shooters && self.is_steady(element) && is_free(element)
        }) {
            let measure = || {
                crowd.target_of(
                    crowd.get(shooter).filter(|base| !crowd.is_fighting(base))?,
                    range.in_mm(),
                )
            };
            let title = || {
                format!(
                    "Which is the nearest free pursuer that {} can shoot at, within {} ahead and a base’s width to either side?",
                    self.name(shooter),
                    self.taped(range)
                )
            };
            let Some(target) = self.the_one(
                &self.topic("target", &[shooter]),
                &targets,
                Some("None"),
                &measure,
                &title,
            )?
            else {
                continue;
            };
            match volleys.iter_mut().find(|volley| volley.target == target) {
                Some(volley) => volley.shooters.push(shooter),
                None => volleys.push(Volley { target, shooters: vec![shooter] }),
            }
        }
        Ok(volleys)
    }

    fn cover(&self, target: FigureId) -> Step<Cover> {
        let field = &self.crowd().field;
        let measure = || match self.crowd().get(target).map(|base| base.stand.centre) {
            Some(centre) if field.is_wood(centre) => 1,
            Some(centre) if field.is_bad_going(centre) => 2,
            _ => 0,
        };
        let choices = ["In good going", "In a wood", "In a marsh"];
        let wording =
            || (format!("Where is {}?", self.name(target)), choices.map(Into::into).into());
        let pick = self.which_one(&self.topic("cover", &[target]), &[], measure, wording)?;
        Ok([Cover::Open, Cover::Wood, Cover::Marsh][pick.min(2)])
    }
}

impl Play<'_, '_> {
    pub fn shoot(&mut self) -> Step<()> {
        for Volley { target, shooters } in self.view().volleys()? {
            let (view, numbers) = (self.view(), self.numbers);
            let cover = view.cover(target)?;
            let footing = if cover == Cover::Open { Vec::new() } else { vec![Footing::BadGoing] };
            let (shooter, target) =
                (view.fighter(shooters[0], Vec::new()), view.fighter(target, footing));
            let helpers = (shooters.len() - 1).min(numbers.combat.most_helpers.into());
            let defence = target
                .factor(numbers, shooter.troop)
                .when(cover == Cover::Wood, "In a wood", numbers.combat.shot_in_woods)
                .each(helpers, "More shooters", numbers.combat.each_helper);

            let clash = Clash { kind: ClashKind::Shot, attacker: shooter.id, target: target.id };
            let modifiers = [shooter.factor(numbers, target.troop), defence];
            let [attack, defence] = self.contest(clash, ["shoots at", "is shot at"], modifiers)?;
            if attack > defence {
                self.suffer(
                    &target,
                    fate(&target, shooter.troop, [defence, attack], Blow::Shot),
                    shooter.id,
                    AttackKind::Shot,
                )?;
            } else {
                self.report("No effect", Weight::Notable);
                self.referee.attack(AttackKind::Shot, shooter.id, target.id, Harm::None);
            }
        }
        Ok(())
    }
}
