//! Who is in command, who acts together, and the quality roll.

use std::fmt;

use super::kit::{Role, Weapon};
use super::pieces::QUALITY;
use super::play::Play;
use super::view::{View, inches, only};
use crate::rulebook::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Failed,
    Passed,
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Passed { "succeeds" } else { "fails" })
    }
}

impl Outcome for Test {}

impl View<'_> {
    /// By geometry alone.
    pub fn is_commanded_by(&self, man: FigureId, leader: FigureId) -> bool {
        let (distances, gap) = (&self.numbers.distances, self.gap(man, leader));
        let within_sight = gap <= distances.command_in_sight
            || gap <= distances.command_in_quiet && !self.is_under_fire(man);
        gap <= distances.command || within_sight && self.in_sight(man, leader)
    }

    /// Whether he is led without anyone needing to measure.
    fn is_directed(&self, man: FigureId) -> bool {
        self.is_leader(man) || self.group_of(man).is_some() || self.errand(man).is_some()
    }

    /// By geometry alone.
    pub fn is_in_command(&self, man: FigureId) -> bool {
        let leaders = || self.able_leaders(self[man].side).into_iter();
        self.is_directed(man) || leaders().any(|leader| self.is_commanded_by(man, leader))
    }

    /// The distances of command, to go with a question.
    pub fn command_in_words(&self) -> String {
        let distances = &self.numbers.distances;
        format!(
            "within {}, or in sight within {} ({} if not under fire)",
            inches(distances.command),
            inches(distances.command_in_sight),
            inches(distances.command_in_quiet)
        )
    }

    /// Those of some men who are close enough to one of these leaders to be commanded.
    pub fn commanded(&self, men: &[FigureId], leaders: &[FigureId]) -> Step<Vec<FigureId>> {
        let doubtful = only(men, &|man| !leaders.is_empty() && !leaders.contains(&man));
        let shot_at: String =
            doubtful.iter().map(|&man| if self.is_under_fire(man) { 'f' } else { 'q' }).collect();
        let within = self.those(
            &format!("command:{shot_at}"),
            (&doubtful, leaders),
            &|man| leaders.iter().any(|&leader| self.is_commanded_by(man, leader)),
            &|| format!("commanded by {}: {}", self.names(leaders), self.command_in_words()),
        )?;
        Ok(only(men, &|man| leaders.contains(&man) || within.contains(&man)))
    }

    /// Those of some men who are in command, for any reason.
    pub fn in_command(&self, men: &[FigureId], side: Side) -> Step<Vec<FigureId>> {
        let others = only(men, &|man| !self.is_directed(man));
        let commanded = self.commanded(&others, &self.able_leaders(side))?;
        Ok(only(men, &|man| self.is_directed(man) || commanded.contains(&man)))
    }

    /// Those of some men who have one of these others at their elbow.
    pub fn beside_any(&self, men: &[FigureId], others: &[FigureId]) -> Step<Vec<FigureId>> {
        if others.is_empty() {
            return Ok(Vec::new());
        }
        let beside = self.numbers.distances.beside;
        self.those(
            "beside",
            (men, others),
            &|man| others.iter().any(|&other| self.gap(man, other) <= beside),
            &|| format!("within {} of {}", inches(beside), self.each_name(others).join(" or ")),
        )
    }

    /// The other half of his weapon team, wherever he is.
    pub fn mate(&self, man: FigureId) -> Option<FigureId> {
        let is_team = |gunner: FigureId, loader: FigureId| {
            self.figure(gunner).is_some_and(|_| self.kit(gunner).weapon == Weapon::MG42)
                && self.figure(loader).is_some_and(|_| self.kit(loader).role == Role::Loader)
        };
        let (before, after) = (FigureId(man.0.wrapping_sub(1)), FigureId(man.0.wrapping_add(1)));
        match (is_team(man, after), is_team(before, man)) {
            (true, _) => Some(after),
            (_, true) => Some(before),
            _ => None,
        }
    }

    /// Some men, and the other half of any weapon team.
    pub fn with_crews(&self, men: &[FigureId]) -> Vec<FigureId> {
        let mates: Vec<FigureId> = men.iter().filter_map(|&man| self.mate(man)).collect();
        [men, &only(&mates, &|mate| self.is_present(mate) && !men.contains(&mate))].concat()
    }

    /// His mate, if the two are side by side and so can act as one.
    pub fn mate_at_hand(&self, man: FigureId) -> Step<Option<FigureId>> {
        let Some(mate) = self.mate(man).filter(|&mate| self.is_free(mate)) else {
            return Ok(None);
        };
        let (gunner, loader) = (man.min(mate), man.max(mate));
        let is_at_hand = self[man].place.building().is_some()
            && self[man].place == self[mate].place
            || !self.beside_any(&[loader], &[gunner])?.is_empty();
        Ok(is_at_hand.then_some(mate))
    }

    /// The men whom an order names, each once, with the rest of any weapon team.
    pub fn with_mates(&self, actors: &[FigureId], side: Side) -> Step<Vec<FigureId>> {
        let (squad, mut men) = (self.men(side), Vec::new());
        for &man in actors {
            if !squad.contains(&man) {
                return refuse("that is not one of your men on the table");
            }
            for man in [Some(man), self.mate_at_hand(man)?].into_iter().flatten() {
                if !men.contains(&man) {
                    men.push(man);
                }
            }
        }
        if men.is_empty() { refuse("choose a man first") } else { Ok(men) }
    }

    /// The same, if they can act for one cost: a man, a weapon team, or men of one group.
    pub fn unit(&self, actors: &[FigureId], side: Side) -> Step<Vec<FigureId>> {
        let men = self.with_mates(actors, side)?;
        let group = self.group_of(men[0]).map_or(&[][..], |group| &group.men);
        let is_team = men.len() == 2 && self.mate_at_hand(men[0])? == Some(men[1]);
        let belongs = |&man: &FigureId| {
            group.contains(&man) || self.mate(man).is_some_and(|mate| group.contains(&mate))
        };
        if men.len() == 1 || is_team || men.iter().all(belongs) {
            Ok(men)
        } else {
            refuse("form a group first: men act one at a time unless a leader has grouped them")
        }
    }

    /// A leader's own, or that of the leader whom a private was listed under.
    pub fn quality(&self, man: FigureId) -> i8 {
        self.get(man, QUALITY).clamp(1, 4) as i8
    }

    pub fn quality_table(&self, man: FigureId) -> Bands<Test> {
        Bands::new(&[(self.quality(man), Test::Failed)], Test::Passed)
    }

    /// For the man who makes the roll.
    pub fn quality_modifiers(&self, man: FigureId, is_beside: bool) -> Modifiers {
        self.wound_penalty(man).when(is_beside, "Leader beside him", 1)
    }
}

impl Play<'_, '_> {
    pub fn quality_roll(&mut self, man: FigureId, is_beside: bool, entry: Entry) -> Step<bool> {
        let view = self.view();
        let (side, modifiers) = (view[man].side, view.quality_modifiers(man, is_beside));
        let table = view.quality_table(man);
        let roll = Roll::on(&table, Die::D6, entry.weight(Weight::Notable));
        Ok(self.referee.roll(roll.adding(modifiers).high_favours(side))? == Test::Passed)
    }
}
