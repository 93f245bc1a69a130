//! Moving. An order names a goal; geometry finds the spot on screen, and the player at a real table.

use super::play::Play;
use super::rules::Rule;
use super::state::Origin;
use super::view::View;
use crate::rulebook::prelude::*;

/// What a unit moves towards.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// As the player says. On screen he draws one unit's way, and any others keep station on it.
    Ordered(Option<Segment>),
    Town(TerrainId),
    NearestEnemy,
    Cover,
    Safety,
}

/// A goal, and the bot's reason if it chose it.
#[derive(Clone, Copy, PartialEq)]
pub struct Intent {
    pub goal: Goal,
    pub reason: &'static str,
}

#[derive(Clone, Copy)]
pub struct March {
    pub unit: FigureId,
    pub intent: Intent,
    /// Missing on a real table.
    pub way: Option<Segment>,
}

impl View<'_> {
    pub fn check_move(&self, units: &[FigureId], goal: Goal) -> Vec<March> {
        let intent = Intent { goal, reason: "" };
        self.marches(&units.iter().map(|&unit| (unit, intent)).collect::<Vec<_>>())
    }

    pub fn check_advised_move(&self, units: &[FigureId]) -> Step<Vec<March>> {
        let mut unmoved = units.to_vec();
        unmoved.retain(|&unit| self.origin(unit).is_none());
        let plan = self.plan(&unmoved)?;
        if plan.is_empty() {
            return refuse("the advice is to stay put");
        }
        Ok(self.marches(&plan))
    }

    /// Those with least far to go are given room first, so that the rest can close up behind.
    fn marches(&self, intents: &[(FigureId, Intent)]) -> Vec<March> {
        let mut marches: Vec<March> =
            intents.iter().map(|&(unit, intent)| March { unit, intent, way: None }).collect();
        let mut queue: Vec<_> = marches.iter_mut().collect();
        queue.arrange_by_key(|march| {
            let goal = match march.intent.goal {
                Goal::Ordered(way) => way.map(far_beyond),
                goal => self.spot_for(march.unit, goal, &[]),
            }?;
            Some(self.starting_stand(march.unit)?.centre.distance(goal))
        });

        let mut centres: Vec<_> =
            self.all_units().into_iter().map(|unit| (unit, self.centre(unit))).collect();
        for march in queue {
            centres.retain(|&(unit, _)| unit != march.unit);
            let crowd: Vec<Point> = centres.iter().filter_map(|&(_, centre)| centre).collect();
            let goal = self.spot_for(march.unit, march.intent.goal, &crowd);
            march.way = goal.and_then(|goal| self.way_towards(march.unit, goal, &crowd));
            centres.push((march.unit, march.way.map(|way| way.to)));
        }
        marches
    }

    /// What so many units do for a goal: "advances on Krip", "pull back".
    pub fn doing(&self, goal: Goal, units: usize) -> String {
        let (verb, rest) = match goal {
            Goal::Ordered(_) => ("move", String::new()),
            Goal::Town(town) => ("advance", format!(" on {}", self.name(town))),
            Goal::NearestEnemy => ("close", " on the nearest enemy".into()),
            Goal::Cover => ("make", " for cover".into()),
            Goal::Safety => ("pull", " back".into()),
        };
        format!("{verb}{}{rest}", if units == 1 { "s" } else { "" })
    }

    fn instruction(&self, units: &[FigureId], goal: Goal) -> String {
        let names = listed(&units.iter().map(|&unit| self.name(unit)).collect::<Vec<_>>(), "and");
        let whither = match goal {
            Goal::Ordered(_) => "as you wish, but not into contact".into(),
            Goal::Town(town) => format!("towards the middle of {}", self.name(town)),
            Goal::NearestEnemy => "towards the nearest enemy, but not into contact".into(),
            Goal::Cover => "towards the nearest town or wood, stopping inside it".into(),
            Goal::Safety => {
                "out of the enemy's sight or range, or else straight away from him".into()
            }
        };
        format!("Move {names} up to {} {whither}.", self.label(self.numbers.full_move.length()))
    }
}

/// A point so far along a line that those nearest to it are those in front.
fn far_beyond(way: Segment) -> Point {
    way.from.offset(way.from.bearing_to(way.to), Length::feet(12), Length::ZERO)
}

/// The units that share each intent, in the order in which the intents first come.
pub fn parties(marches: &[March]) -> Vec<(Intent, Vec<FigureId>)> {
    let mut parties: Vec<(Intent, Vec<FigureId>)> = Vec::new();
    for march in marches {
        match parties.iter_mut().find(|(intent, _)| *intent == march.intent) {
            Some((_, units)) => units.push(march.unit),
            None => parties.push((march.intent, vec![march.unit])),
        }
    }
    parties
}

impl Play<'_, '_> {
    pub fn march(&mut self, marches: &[March]) {
        for (Intent { goal, reason }, units) in parties(marches) {
            let view = self.view();
            let title = format!("{} {}", view.names(&units), view.doing(goal, units.len()));
            let weight = if reason.is_empty() { Weight::Routine } else { Weight::Notable };
            let entry = Entry::new(view.acting(), title).result(reason).weight(weight);
            let instruction = view.instruction(&units, goal);
            self.referee.note(entry.rule(Rule::Moving));
            self.referee.instruct(instruction);
        }
        for &March { unit, way, .. } in marches {
            self.remember_origin(unit);
            match way {
                Some(way) => self.referee.shift(unit, Place::At(way.to), vec![way.from, way.to]),
                None => self.referee.shift(unit, self.view()[unit].place, Vec::new()),
            }
        }
    }

    pub fn remember_origin(&mut self, unit: FigureId) {
        let view = self.view();
        if self.state.phase.is_general() && view.origin(unit).is_none() {
            let origin = Origin(unit, view.centre(unit), view[unit].facing);
            self.state.origins.push(origin);
        }
    }
}
