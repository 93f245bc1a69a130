//! A man's move, and the rolls that it sets off.

use super::pieces::{ACTED, GUARDING, SQUAD};
use super::play::Play;
use super::rules::Rule;
use super::state::Speed;
use super::view::View;
use crate::rulebook::prelude::*;

/// A move is halved once, however many reasons there are. Crossing an obstacle is one.
pub fn pace(name: &'static str, distance: Length, is_halved: bool) -> Pace {
    let open = if is_halved { distance / 2 } else { distance };
    Pace { name, allowance: Allowance { open, crossing: distance / 2 } }
}

/// One turn's worth of a move.
pub struct Leg {
    pub stride: Stride,
    pub speed: Speed,
    /// The building that he goes into at the end of it.
    pub enters: Option<TerrainId>,
}

impl Leg {
    pub fn end(&self) -> Place {
        self.enters.map_or(self.stride.end, Place::In)
    }
}

impl View<'_> {
    /// Slowest first. A guard with his prisoners has only the one.
    pub fn paces(&self, man: FigureId, is_entering: bool) -> Vec<Pace> {
        let distances = &self.numbers.distances;
        let is_halved = is_entering || self.building_of(man).is_some() || self.is_pinned(man);
        if self.has(man, GUARDING) {
            return vec![pace("With prisoners", distances.escort, is_halved)];
        }
        vec![
            pace("Cautious", distances.cautious, is_halved),
            pace("Normal", distances.normal, is_halved),
        ]
    }

    pub fn full_allowance(&self, man: FigureId) -> Allowance {
        Pace::fastest(&self.paces(man, false))
    }

    /// Why a route gets only half a move, if it does.
    pub fn why_halved(&self, man: FigureId, route: &Route) -> Option<String> {
        match (self.building_of(man), route.crosses) {
            (Some(building), _) => Some(format!("coming out of {}", self.name(building))),
            _ if self.is_pinned(man) => Some("while suppressed".into()),
            (_, Some(obstacle)) => Some(format!("across {}", self.name(obstacle))),
            (None, None) => None,
        }
    }

    /// The move that gets him to a goal this turn, if there is one. Coming out of one building
    /// and going into another are separate actions.
    pub fn leg_to(&self, man: FigureId, goal: Goal) -> Step<Option<Leg>> {
        let enters = match goal {
            Goal::Building(_) if self.building_of(man).is_some() => return Ok(None),
            Goal::Building(building) => Some(building),
            Goal::Spot(_) | Goal::OpenGround => None,
        };
        let stride = self.arrival(man, goal, &self.paces(man, enters.is_some()))?;
        Ok(stride.map(|stride| leg(stride, enters)))
    }

    /// That, or else the move that gets him nearest.
    pub fn leg_towards(&self, man: FigureId, goal: Goal) -> Step<Option<Leg>> {
        let paces = self.paces(man, false);
        let Goal::Building(building) = goal else {
            return Ok(self.follow(man, goal, &paces)?.map(|stride| leg(stride, None)));
        };
        let nearer = || self.advance(man, building, &paces).map(|stride| leg(stride, None));
        Ok(self.leg_to(man, goal)?.or_else(nearer))
    }

    /// The men of a group who go, which leaves out any whom prisoners will need.
    pub fn movers(&self, group: &[FigureId]) -> Step<Vec<FigureId>> {
        let staying = if group.len() > 1 { self.wanted_as_guards(group)? } else { Vec::new() };
        Ok(group.iter().copied().filter(|man| !staying.contains(man)).collect())
    }
}

fn leg(stride: Stride, enters: Option<TerrainId>) -> Leg {
    let speed = if stride.pace == 0 { Speed::Cautious } else { Speed::Normal };
    Leg { stride, speed, enters }
}

impl Play<'_, '_> {
    /// Moves men one at a time, and stops at the first contact.
    pub fn move_men(&mut self, men: &[FigureId], goal: Goal) -> Step<()> {
        let view = self.view();
        let does = match (goal, men.len()) {
            (Goal::Building(building), 1) => format!("makes for {}", view.name(building)),
            (Goal::Building(building), _) => format!("make for {}", view.name(building)),
            (_, 1) => "moves".into(),
            (_, _) => "move".into(),
        };
        let mut entry = Entry::new(SQUAD, format!("{} {does}", view.names(men))).rule(Rule::Moving);
        if let [man] = *men
            && let Some(leg) = view.leg_towards(man, goal)?
        {
            entry.working =
                if leg.speed == Speed::Normal { "Normal pace" } else { "Cautious pace" }.into();
        }
        self.referee.note(entry);

        self.referee.set_party(men);
        for &man in men {
            if !self.state.step.made_contact {
                self.move_man(man, goal)?;
            }
        }
        self.referee.set_party(&[]);
        Ok(())
    }

    fn move_man(&mut self, man: FigureId, goal: Goal) -> Step<()> {
        self.referee.mark(man, ACTED);
        let Some(intended) = self.view().leg_towards(man, goal)? else {
            self.state.tasks.retain(|(who, _)| *who != man);
            self.announce(man, "finds no way forward, and stays put", Rule::Moving);
            return self.after_action(man);
        };
        self.state.turn.set_speed(man, intended.speed);

        self.close_windows_react(man)?;
        // Being fired on may have halved his move, or stopped it.
        let leg = match (self.state.step.made_contact, self.view().is_able(man)) {
            (false, _) => Some(intended),
            (true, true) => self.view().leg_towards(man, goal)?,
            (true, false) => None,
        };
        match leg {
            Some(leg) => {
                self.instruct_move(man, goal, &leg);
                self.walk(man, &leg)
            }
            None => self.after_action(man),
        }
    }

    /// The same words for each man of a group, so that the player is told once.
    fn instruct_move(&mut self, man: FigureId, goal: Goal, leg: &Leg) {
        let (view, Goal::Building(building)) = (self.view(), goal) else { return };
        let (place, distance) =
            (view.name(building), view.units().label(view.full_allowance(man).open));
        self.referee.instruct(match leg.enters {
            Some(_) => format!("Move each man up to the wall of {place}."),
            None => format!("Move each man {distance} towards {place}, keeping him outside."),
        });
    }

    fn walk(&mut self, man: FigureId, leg: &Leg) -> Step<()> {
        let left = self.view().building_of(man);
        self.state.turn.set_speed(man, leg.speed);
        self.put(man, leg.stride.end, leg.stride.path());
        if let Some(building) = left {
            self.leave(man, building)?;
        }
        if let Some(building) = leg.enters {
            // At the wall he is in the open for a moment, and whoever is inside has the first word.
            self.explain_approach(man, building);
            self.approach_building(man, building)?;
            self.close_windows_react(man)?;
            if self.view().is_able(man) {
                self.put(man, Place::In(building), Vec::new());
                self.referee.instruct(format!(
                    "Put the men inside {}, one at a time.",
                    self.view().name(building)
                ));
                self.enter(man, building)?;
            }
        }
        self.explain_approaches(man)?;
        self.after_action(man)
    }

    /// A guard's prisoners go where he does.
    pub fn put(&mut self, man: FigureId, place: Place, path: Vec<Point>) {
        self.referee.shift(man, place, path);
        for prisoner in self.view().prisoners_of(man) {
            self.bring(prisoner, man);
        }
    }

    /// Wherever a man ends his action, or stands without one, the village may take notice.
    pub fn after_action(&mut self, man: FigureId) -> Step<()> {
        if !self.view()[man].removed {
            self.approach(man)?;
            self.windows_react(man)?;
        }
        Ok(())
    }
}
