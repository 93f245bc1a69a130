//! Close combat: who is fighting, the dice, and the winner who follows up.

use std::cmp::Ordering;

use super::super::geometry::{Crowd, Recoil};
use super::super::numbers::Numbers;
use super::super::pieces::{FIGHTING, PURSUIT, Troop};
use super::super::play::Play;
use super::super::rules::Rule;
use super::super::state::Fight;
use super::super::troops;
use super::super::view::View;
use super::factors::{Bout, Fighter};
use super::outcomes::{Blow, Fate};
use crate::arrange::Arrange;
use crate::board::{AttackKind, Clash, ClashKind, Entry, FigureId, Harm, Weight};
use crate::chance::Odds;
use crate::referee::{Contest, Modifiers, Step};

impl View<'_> {
    /// The odds of a fight with the crowd standing so.
    pub fn odds_in(&self, crowd: &Crowd, fight: Fight) -> Odds<[Fate; 2]> {
        let is_trapped = |element| {
            crowd.get(element).is_some_and(|base| matches!(crowd.recoil(base), Recoil::Blocked))
        };
        let has_charged = crowd.get(fight.theirs).is_some_and(|base| base.has_charged);
        let blow = if has_charged { Blow::MetTheCharge } else { Blow::Close };
        self.bout_in(crowd, fight).odds(
            self.numbers,
            blow,
            [fight.ours, fight.theirs].map(is_trapped),
        )
    }

    fn foe_of(&self, element: FigureId) -> Option<FigureId> {
        self.crowd().foe_of(self.crowd().get(element)?).map(|foe| foe.id)
    }

    fn new_fights(&self) -> Step<Vec<Fight>> {
        let mut theirs = self.in_play(PURSUIT);
        theirs.retain(|&pursuer| !self.is_locked(pursuer));
        let free = self.army_where(|element| !self.is_locked(element) && !theirs.is_empty());
        let title = || "Which of your elements now stand front to front with a pursuer?".into();
        let mut fights = Vec::new();
        for ours in
            self.those_that("contact", &free, &|element| self.foe_of(element).is_some(), &title)?
        {
            let title = || format!("Which pursuer is in front of {}?", self.name(ours));
            let foe = self.the_one(
                &self.topic("foe", &[ours]),
                &theirs,
                None,
                &|| self.foe_of(ours),
                &title,
            )?;
            theirs.retain(|&pursuer| Some(pursuer) != foe);
            fights.extend(foe.map(|theirs| Fight { ours, theirs }));
        }
        Ok(fights)
    }

    /// Only Knights beaten by Shooters care who made the contact, so only they are asked about.
    fn blow(&self, Bout([ours, theirs]): &Bout, totals: [i32; 2]) -> Step<Blow> {
        let matters = ours.troop == Troop::Shooters
            && theirs.troop == Troop::Knights
            && totals[0] > totals[1];
        let title = || format!("Did {} move into this contact this turn?", self.name(theirs.id));
        let topic = self.topic("charged", &[theirs.id]);
        let has_charged = matters
            && self.whether(&topic, &[], || self.state.chargers.contains(&theirs.id), title)?;
        Ok(if has_charged { Blow::MetTheCharge } else { Blow::Close })
    }
}

impl Play<'_, '_> {
    /// Lists this turn's fights, with those of Evalon and the rallied elements first.
    pub fn find_the_fights(&mut self) -> Step<()> {
        let fresh = self.view().new_fights()?;
        for &Fight { ours, theirs } in &fresh {
            if self.view().is_fleeing(ours) {
                let entry = self.entry(
                    theirs,
                    &format!("catches {}", self.view().name(ours)),
                    Rule::Pursuit,
                );
                self.referee.note(entry.result("It was running down the nearest"));
            }
        }
        let view = self.view();
        let mut fights = [self.state.locked.clone(), fresh].concat();
        fights.arrange_by_key(|fight| (view.is_fleeing(fight.ours), fight.ours));
        self.state.locked.clear();
        self.state.fights = fights;
        Ok(())
    }

    pub fn fight(&mut self, fight: Fight) -> Step<()> {
        let view = self.view();
        if !view.is_in_play(fight.ours) || !view.is_in_play(fight.theirs) {
            self.break_off(fight.ours);
            return Ok(());
        }
        let bout = view.bout(fight)?;
        let [ours, theirs] = &bout.0;
        let does = if ours.is_fleeing { "turns at bay against" } else { "fights" };
        let clash = Clash { kind: ClashKind::HandToHand, attacker: ours.id, target: theirs.id };
        let reply = format!("against {}", view.name(ours.id));
        let totals = self.contest(clash, [does, &reply], bout.modifiers(self.numbers))?;
        let fates = bout.fates(totals, self.view().blow(&bout, totals)?);

        self.break_off(fight.ours);
        match fates {
            [Fate::Stands, Fate::Stands] => {
                self.report("A tie: the fight goes on", Weight::Notable);
                self.referee.fight((fight.ours, Harm::None), (fight.theirs, Harm::None));
                self.lock(fight);
            }
            [Fate::Stands, fate] => self.press_home(fight, ours, theirs, fate)?,
            [fate, Fate::Stands] => self.press_home(fight, theirs, ours, fate)?,
            _ => {
                self.report("An odd tie between Heroes: both fall", Weight::TurningPoint);
                self.referee.instruct("Take both Heroes off the table.".into());
                self.referee.fight((fight.ours, Harm::Down), (fight.theirs, Harm::Down));
                self.destroy(fight.ours);
                self.destroy(fight.theirs);
            }
        }
        Ok(())
    }

    /// Rolls for both sides, and gives their totals. A result entered by hand never doubles.
    pub(super) fn contest(
        &mut self,
        clash: Clash,
        does: [&str; 2],
        [ours, theirs]: [Modifiers; 2],
    ) -> Step<[i32; 2]> {
        let rule = if clash.kind == ClashKind::Shot { Rule::Shooting } else { Rule::Combat };
        let (attacker, target) = (self.view().name(clash.attacker), self.view().name(clash.target));
        let attack = self.entry(clash.attacker, &format!("{} {target}", does[0]), rule);
        let (ordering, totals) = self.referee.contest(Contest {
            die: Numbers::COMBAT_DIE,
            sides: [
                (Entry { clash: Some(clash), ..attack }, ours),
                (self.entry(clash.target, does[1], rule), theirs),
            ],
            rulings: [format!("{attacker} wins"), "A tie".into(), format!("{target} wins")],
        })?;
        let totals = totals.unwrap_or(match ordering {
            Ordering::Greater => [3, 2],
            Ordering::Equal => [2, 2],
            Ordering::Less => [2, 3],
        });
        self.referee.amend(|entry| {
            if entry.throw.is_some() {
                entry.working = format!("Total {} against {}", totals[1], totals[0]);
            }
        });
        Ok(totals)
    }

    /// Gives the last roll its result.
    pub(super) fn report(&mut self, result: &str, weight: Weight) {
        self.referee.amend(|entry| (entry.result, entry.weight) = (result.into(), weight));
    }

    fn lock(&mut self, fight: Fight) {
        self.state.locked.push(fight);
        self.referee.mark(fight.ours, FIGHTING);
        self.referee.mark(fight.theirs, FIGHTING);
    }

    fn press_home(
        &mut self,
        fight: Fight,
        winner: &Fighter,
        loser: &Fighter,
        fate: Fate,
    ) -> Step<()> {
        let fate = self.suffer(loser, fate, winner.id, AttackKind::HandToHand)?;
        if !troops::follows_up(winner.troop) || winner.is_fleeing {
            return Ok(());
        }
        let (view, depth) = (self.view(), troops::depth(winner.troop));
        let step = view.crowd().get(winner.id).and_then(|base| view.crowd().follow_up(base));
        let instruction = format!(
            "{} follows up: move it {depth} mm straight ahead, or until it touches.",
            view.name(winner.id)
        );
        self.referee.instruct(instruction);
        step.iter().for_each(|step| self.make(step));
        if fate == Fate::Recoils && depth >= troops::depth(loser.troop) {
            self.lock(fight);
        }
        Ok(())
    }
}
