//! What an order would cost and do, for the player who is about to give it.

mod attacks;

use super::command::Test;
use super::cover::position_at;
use super::errands::Task;
use super::formation::Leg;
use super::leading::{Appeal, Word};
use super::moving::Gait;
use super::orders::{Action, Deed, Plan};
use super::side_name;
use super::state::Phase;
use super::view::{View, inches, only};
use crate::rulebook::prelude::*;

fn saying(button: impl Into<String>, detail: impl Into<String>) -> Preview {
    let details = [detail.into()].into_iter().filter(|detail| !detail.is_empty()).collect();
    Preview { button: button.into(), details, ..Preview::default() }
}

impl View<'_> {
    pub fn preview(&self, order: &Order, plan: Plan) -> Step<Preview> {
        let mut preview = self.describe(&plan, order.target);
        preview.title = self.tell(self.side(), &plan).0;
        if plan.cost > 0 && !matches!(plan.deed, Deed::Pass) {
            preview.cost = Some(format!("{} AP", plan.cost));
            preview.details.extend(self.who_acts_next(plan.cost));
        }
        Ok(preview)
    }

    /// Said only if it is not this side.
    fn who_acts_next(&self, cost: u8) -> Option<String> {
        let (side, points) = (self.side(), self.state.points);
        match (points[side] - cost, points[side.opponent()]) {
            _ if self.state.phase != Phase::Act(side) => None,
            (0, 0) => Some("Then the turn ends".into()),
            (ours, theirs) => (ours <= theirs)
                .then(|| format!("{} act next, with {theirs} AP", side_name(side.opponent()))),
        }
    }

    fn describe(&self, Plan { cost, men, deed }: &Plan, target: Target) -> Preview {
        match deed {
            Deed::Post(legs) => {
                let button = match target {
                    Target::Terrain(building) => format!("Deploy in {}", self.name(building)),
                    _ if self.is_real_table() => "Deploy outdoors, by sketch map".into(),
                    _ => "Deploy here".to_owned(),
                };
                Preview { routes: routes(legs), is_timely: true, ..saying(button, "") }
            }
            Deed::Ready => saying(Action::Ready.name(), ""),
            Deed::Open(first) if *first == self.side() => saying(Action::GoFirst.name(), ""),
            Deed::Open(_) => saying(Action::GoSecond.name(), "Let the enemy move, and answer him"),
            Deed::Move(gait, legs) => self.move_preview(*gait, legs, *cost, target),
            Deed::Advance(legs) => {
                let far = inches(self.numbers.distances.full_move);
                let detail = format!("All go {far} ahead");
                Preview { routes: routes(legs), ..saying(Action::Advance.name(), detail) }
            }
            Deed::Fire { volley, .. } => self.fire_preview(volley),
            Deed::Aim => saying(Action::Aim.name(), "One more die on the next shot this turn"),
            Deed::Prime => saying(
                Action::Prime.name(),
                format!("Throwing them costs {} AP more", self.numbers.costs.throw),
            ),
            Deed::Throw(blast) => self.grenade_preview(men, blast),
            Deed::Assault(assault) => self.assault_preview(assault),
            Deed::Hold => saying(Action::Hold.name(), ""),
            Deed::Stand => saying(Action::Stand.name(), ""),
            Deed::FormGroup => saying(
                format!("Group of {}", men.len()),
                format!("They act for one price: {}", self.each_name(men).join(", ")),
            ),
            Deed::Appeal(appeal) => self.appeal_preview(*appeal),
            Deed::Errand(errand) => {
                let gain = match errand.task {
                    Task::Cover => "In command until he moves, and free to fire there",
                    Task::Clear => "In command on the way there",
                };
                saying(format!("Orders: {}", self.errand_in_words(*errand)), gain)
            }
            Deed::Lift(casualty) => saying(
                format!("Pick up {}", self.name(*casualty)),
                format!(
                    "A bearer moves {} and cannot fight",
                    inches(self.numbers.distances.carrying)
                ),
            ),
            Deed::Pass => Preview {
                confirmation: (*cost >= self.numbers.costs.fire * 2)
                    .then(|| format!("Give up {cost} action points?")),
                ..saying(Action::Pass.name(), format!("Gives up {cost} AP"))
            },
        }
    }

    fn move_preview(&self, gait: Gait, legs: &[Leg], cost: u8, target: Target) -> Preview {
        let first = &legs[0];
        let button = match first.to.building() {
            Some(building) if gait == Gait::Dive => format!("Dive into {}", self.name(building)),
            Some(building) => format!("Into {}", self.name(building)),
            None => gait.name().into(),
        };
        let mut preview = saying(button, format!("{}: {cost} AP", gait.name()));
        if self.is_real_table() {
            return preview;
        }
        let lines = self.enemies_of(first.man).into_iter().filter_map(|enemy| {
            match self.ground().sight(self.position(enemy), position_at(first.to)) {
                Sight::Clear(line) => Some(line),
                _ => None,
            }
        });
        preview.watchers = lines.collect();
        preview.watchers.arrange_by_key(|line| line.length());
        preview.watchers.truncate(2);
        if gait != Gait::Safe && legs.iter().any(|leg| self.watchers(leg).next().is_some()) {
            preview.details.push("Can be shot on the way".into());
        }
        let is_bunched = |leg: &Leg| {
            let stay = self
                .friends_of(leg.man)
                .into_iter()
                .filter(|&man| legs.iter().all(|l| l.man != man));
            let others =
                legs.iter().filter(|other| other.man != leg.man).map(|other| position_at(other.to));
            let gap = |at: Position| self.ground().range(position_at(leg.to), at);
            stay.map(|man| self.position(man))
                .chain(others)
                .any(|at| gap(at) <= self.numbers.distances.bunched)
        };
        let strays = self.left_out_of_command(legs);
        if !strays.is_empty() {
            preview.details.push(format!("Leaves {} out of command", self.names(&strays)));
        }
        if legs.iter().any(is_bunched) {
            preview.details.push("Bunched: one burst could catch several".into());
        }
        Preview {
            routes: routes(legs),
            distance: Some((
                first.length(),
                first
                    .to
                    .building()
                    .map_or(gait.in_brief().into(), |id| format!("into {}", self.name(id))),
            )),
            is_timely: matches!(target, Target::Terrain(_)) && first.to.building().is_some(),
            ..preview
        }
    }

    /// The men who are in command now, and would not be after a move.
    fn left_out_of_command(&self, legs: &[Leg]) -> Vec<FigureId> {
        let seen = legs.iter().fold(Seen::clone(self), |seen, leg| seen.supposing(leg.man, leg.to));
        let after = View::new(self.numbers, self.state, seen);
        only(&self.men(self.side()), &|man| self.is_in_command(man) && !after.is_in_command(man))
    }

    fn appeal_preview(&self, Appeal { word, leader, man, is_beside }: Appeal) -> Preview {
        let (action, gain) = match word {
            Word::Motivate => (Action::Motivate, "ignores one suppression this turn"),
            Word::Unsuppress => (Action::Unsuppress, "sheds a suppression"),
            Word::Rally => (Action::Rally, "stops running"),
        };
        let (table, modifiers) =
            (self.quality_table(leader), self.quality_modifiers(leader, is_beside));
        let roll = Roll::on(&table, Die::D6, Entry::default()).adding(modifiers.clone());
        let severity = |face| {
            if roll.outcome(face) == Test::Passed { Severity::Light } else { Severity::Nothing }
        };
        let needs = i32::from(self.quality(leader)) + 1 - modifiers.sum();
        let forecast = Forecast {
            headline: format!("needs {needs}+"),
            modifiers: modifiers.list(),
            faces: (1..=6).map(severity).collect(),
            chances: vec![(roll.odds().of(Test::Passed), gain.into(), Severity::Light)],
        };
        let button = format!("{} {}", action.name(), self.name(man));
        Preview { forecast: Some(forecast), ..saying(button, format!("By {}", self.name(leader))) }
    }
}

fn routes(legs: &[Leg]) -> Vec<(FigureId, Route)> {
    legs.iter().filter_map(|leg| Some((leg.man, leg.route.clone()?))).collect()
}
