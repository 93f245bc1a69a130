//! What leaders do: form groups, motivate, unsuppress and rally.

use super::orders::{Deed, Plan};
use super::pieces::{FIGHTING, GROUPED, MOTIVATED, ROUTING};
use super::play::Play;
use super::rules::Rule;
use super::state::{Group, Phase};
use super::view::{View, inches, only};
use crate::rulebook::prelude::*;

/// A leader's word to one man, which takes a quality roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Motivate,
    Unsuppress,
    Rally,
}

#[derive(Clone, Copy)]
pub struct Appeal {
    pub word: Word,
    pub leader: FigureId,
    pub man: FigureId,
    pub is_beside: bool,
}

impl View<'_> {
    /// Why a man has no use for a word, if he has none.
    pub fn needless(&self, word: Word, man: FigureId) -> Option<&'static str> {
        let is_routing = self.has(man, ROUTING);
        match word {
            _ if self.has(man, FIGHTING) => Some("is in close combat"),
            Word::Rally => (!is_routing).then_some("is not routing"),
            _ if is_routing => Some("is routing, and must be rallied"),
            Word::Unsuppress => (self.suppressions(man) == 0).then_some("is not suppressed"),
            Word::Motivate => self.has(man, MOTIVATED).then_some("is motivated already"),
        }
    }

    pub fn check_appeal(&self, word: Word, actors: &[FigureId], target: Target) -> Step<Plan> {
        let (side, costs) = (self.side(), &self.numbers.costs);
        let leader = match *actors {
            [leader] if self.men(side).contains(&leader) && self.is_leader(leader) => leader,
            _ => return refuse("that takes one NCO or officer"),
        };
        let man = self.man_at(target, side)?;
        if let Some(reason) = self.needless(word, man) {
            return refuse(format!("{} {reason}", self.name(man)));
        }
        match (man == leader, word) {
            (true, Word::Unsuppress) => {}
            (true, _) => return refuse("a leader cannot do that for himself"),
            (false, _) => self.check_able(leader)?,
        }
        let cost = self.afford([costs.motivate, costs.unsuppress, costs.rally][word as usize])?;
        let is_beside = man != leader && self.is_at_his_elbow(man, leader)?;
        let deed = Deed::Appeal(Appeal { word, leader, man, is_beside });
        Ok(Plan { cost, men: vec![leader], deed })
    }

    /// Refuses if he is out of command altogether. One question settles both.
    fn is_at_his_elbow(&self, man: FigureId, leader: FigureId) -> Step<bool> {
        let beside = self.numbers.distances.beside;
        let measure = || match self.is_commanded_by(man, leader) {
            true => usize::from(self.gap(man, leader) > beside),
            false => 2,
        };
        let wording = || {
            let choices = vec![
                format!("Within {}", inches(beside)),
                format!("In command: {}", self.command_in_words()),
                "Further off than that".into(),
            ];
            (format!("How near is {} to {}?", self.name(man), self.name(leader)), choices)
        };
        let topic = format!("elbow:{}", self.is_under_fire(man));
        match self.which_one(&topic, &[man, leader], measure, wording)? {
            2 => refuse(format!("{} is out of {}’s command", self.name(man), self.name(leader))),
            answer => Ok(answer == 0),
        }
    }

    /// A leader named alone gathers whom he can, for up to half the points that are left.
    pub fn check_group(&self, actors: &[FigureId]) -> Step<Plan> {
        let (side, costs) = (self.side(), &self.numbers.costs);
        let named = self.with_mates(actors, side)?;
        let Some(&leader) = named.iter().find(|&&man| self.is_leader(man)) else {
            return refuse("a group needs an NCO or an officer: choose one as well");
        };
        self.check_able(leader)?;
        let is_free_of_charge = matches!(self.state.phase, Phase::Deploy(_));
        let each = if is_free_of_charge { 0 } else { self.afford(costs.each_in_group)? };

        let is_new = |man| self.group_of(man).is_none_or(|group| !group.men.contains(&leader));
        let recruits = if named.len() == 1 {
            let is_spare = |man| !self.is_leader(man) && self.group_of(man).is_none();
            let mut spare = self.commanded(&only(&self.able_men(side), &is_spare), &[leader])?;
            let to_spend = self.state.points[side] / 2;
            let size = to_spend.checked_div(each).map_or(usize::MAX, |men| men.max(1).into());
            let left_out = spare.split_off(size.min(spare.len()));
            only(&spare, &|man| self.mate(man).is_none_or(|mate| !left_out.contains(&mate)))
        } else {
            let wanted = only(&named, &|man| man != leader && is_new(man) && self.is_able(man));
            let commanded = self.commanded(&wanted, &[leader])?;
            if let Some(&stray) = wanted.iter().find(|man| !commanded.contains(man)) {
                let (stray, leader) = (self.name(stray), self.name(leader));
                return refuse(format!("{stray} is out of {leader}’s command"));
            }
            wanted
        };
        if recruits.is_empty() {
            return refuse(format!("{} has nobody more to take into a group", self.name(leader)));
        }
        let privates = only(&recruits, &|man| !self.is_leader(man)).len() as u8;
        let cost = self.afford(privates.saturating_mul(each))?;
        Ok(Plan { cost, men: [vec![leader], recruits].concat(), deed: Deed::FormGroup })
    }
}

impl Play<'_, '_> {
    pub fn appeal(&mut self, Appeal { word, leader, man, is_beside }: Appeal) -> Step<()> {
        let title = format!("{} rolls against his quality", self.view().name(leader));
        let entry = self.entry_of_men(&[leader, man], title, Rule::Leaders);
        if self.quality_roll(leader, is_beside, entry)? {
            match word {
                Word::Motivate => self.referee.mark(man, MOTIVATED),
                Word::Unsuppress => self.set_suppressions(man, self.view().suppressions(man) - 1),
                Word::Rally => self.referee.unmark(man, ROUTING),
            }
        }
        Ok(())
    }

    /// The leader comes first. Men leave any other group to join his.
    pub fn form_group(&mut self, men: &[FigureId]) {
        let Some(&leader) = men.first() else { return };
        let is_fire_team = matches!(self.state.phase, Phase::Deploy(_));
        let mut joined = Group { leader, men: men.to_vec(), is_fire_team };
        for group in &mut self.state.groups {
            group.men.retain(|man| !men.contains(man));
            if group.leader == leader {
                joined.men.append(&mut group.men);
            }
        }
        self.state.groups.push(joined);
        self.break_up(&|group| !group.men.contains(&group.leader));
    }

    /// Ends some of the groups, and brings everyone's marker up to date.
    pub fn break_up(&mut self, ends: &dyn Fn(&Group) -> bool) {
        self.state.groups.retain(|group| !ends(group));
        for man in Side::BOTH.into_iter().flat_map(|side| self.view().men(side)).collect::<Vec<_>>()
        {
            if self.state.groups.iter().any(|group| group.men.contains(&man)) {
                self.referee.mark(man, GROUPED);
            } else {
                self.referee.unmark(man, GROUPED);
            }
        }
    }
}
