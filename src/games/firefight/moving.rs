//! Moves, and what each kind costs.

use super::cover::{is_in_cover, position_at};
use super::errands::Task;
use super::formation::{Formation, Leg, samples};
use super::orders::{Deed, Plan};
use super::pieces::{AIMING, CARRYING, FIRED, MOVED, SHOWED, VOLUME};
use super::play::Play;
use super::state::Trail;
use super::view::{View, inches, only, those_who_can};
use crate::rulebook::prelude::*;

/// The kinds of move. A party pays for the cheapest that all its men qualify for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Safe,
    Dive,
    ToCover,
    Open,
}

impl Gait {
    pub fn in_brief(self) -> &'static str {
        ["safe", "dive", "to cover", "in the open"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Safe move", "Dive to cover", "Move to cover", "Move in the open"][self as usize]
    }
}

impl View<'_> {
    pub fn cost_of(&self, gait: Gait) -> u8 {
        let costs = &self.numbers.costs;
        [costs.safe_move, costs.dive, costs.move_to_cover, costs.move_in_open][gait as usize]
    }

    pub fn allowance(&self, man: FigureId) -> Length {
        let distances = &self.numbers.distances;
        match () {
            _ if self.suppressions(man) > 0 => distances.dive,
            _ if self.has(man, CARRYING) => distances.carrying,
            _ => distances.full_move,
        }
    }

    pub fn may_dive(&self, man: FigureId) -> bool {
        self.is_free(man) && !self.is_wounded(man) && !self.has(man, CARRYING)
    }

    /// Suppressed men are left behind by any who are not. By themselves they can still dive.
    pub fn movers(&self, men: &[FigureId]) -> Step<Vec<FigureId>> {
        those_who_can(men, &|man| self.check_able(man)).or_else(|refusal| {
            let divers = only(men, &|man| self.may_dive(man));
            if divers.is_empty() { Err(refusal) } else { Ok(divers) }
        })
    }

    /// Whether the enemy holds a building, or is fighting for it.
    pub fn is_contested(&self, building: TerrainId) -> bool {
        !self.men_in(building, self.side().opponent()).is_empty()
            || self.state.melees.iter().any(|melee| melee.building == Some(building))
    }

    pub fn check_move(&self, men: &[FigureId], order: &Order) -> Step<Plan> {
        // A suppressed man who is told to dive does so alone, whatever his mate could do.
        let is_a_dive = order.actors.iter().all(|&man| self.suppressions(man) > 0);
        let mut men = self.movers(&only(men, &|man| !is_a_dive || self.suppressions(man) > 0))?;
        let legs = match order.target {
            Target::Terrain(id) => {
                let building = self.building_at(id)?;
                if self.is_contested(building) {
                    return refuse(format!(
                        "the enemy is at {}: it takes an assault",
                        self.name(id)
                    ));
                }
                men.retain(|&man| self[man].place != Place::In(building));
                if men.is_empty() {
                    return refuse(format!("already in {}", self.name(building)));
                }
                self.legs_to_building(&men, building)?
            }
            Target::None if self.is_real_table() => {
                men.iter().map(|&man| Leg::unmeasured(man, Place::Unmeasured)).collect()
            }
            Target::Ground(point) if !self.is_real_table() => {
                self.measured_legs(&men, Position::Man(point))?
            }
            _ => return refuse("point to the ground, or to a building"),
        };
        let gait = self.gait(&legs, order)?;
        Ok(Plan { cost: self.cost_of(gait), men, deed: Deed::Move(gait, legs) })
    }

    /// Those who cannot get inside go as near as they can.
    fn legs_to_building(&self, men: &[FigureId], building: TerrainId) -> Step<Vec<Leg>> {
        let goal = Position::In(building);
        let measured =
            (!self.is_real_table()).then(|| self.measured_legs(men, goal)).transpose()?;
        let is_inside = |man| {
            measured.iter().flatten().any(|leg| leg.man == man && leg.to == Place::In(building))
        };
        let inside = self.those(
            &self.just_now(&format!("enter:{}", building.0), men),
            (men, &[]),
            &is_inside,
            &|| format!("within {} of {}", inches(self.allowance(men[0])), self.name(building)),
        )?;
        let place =
            |man| if inside.contains(&man) { Place::In(building) } else { Place::Unmeasured };
        Ok(measured
            .unwrap_or_else(|| men.iter().map(|&man| Leg::unmeasured(man, place(man))).collect()))
    }

    fn measured_legs(&self, men: &[FigureId], goal: Position) -> Step<Vec<Leg>> {
        let mut party = Formation::new(self);
        for &man in men {
            let limit = self.allowance(man);
            let inside = match goal {
                Position::In(building) => party.entering(man, building, limit),
                _ => None,
            };
            let leg = inside.or_else(|| match party.ahead_of(man) {
                Some(ahead) => party.following(man, ahead, limit).or(party.standing_still(man)),
                None => party.towards(man, goal, limit),
            });
            match leg {
                Some(leg) => party.legs.push(leg),
                None => return refuse(format!("{} can find no way there", self.name(man))),
            }
        }
        Ok(party.legs)
    }

    /// At a real table this is one question, which lists only what the side can pay for.
    fn gait(&self, legs: &[Leg], order: &Order) -> Step<Gait> {
        let men: Vec<FigureId> = legs.iter().map(|leg| leg.man).collect();
        let is_open_to = |gait, man| match gait {
            Gait::Dive => self.may_dive(man),
            Gait::Safe => self.is_able(man) && !self.is_under_fire(man),
            Gait::ToCover | Gait::Open => self.is_able(man),
        };
        let mut gaits = vec![Gait::Safe, Gait::Dive, Gait::ToCover, Gait::Open];
        gaits.retain(|&gait| men.iter().all(|&man| is_open_to(gait, man)));
        gaits.arrange_by_key(|&gait| self.cost_of(gait));
        let suits = |&gait: &Gait| legs.iter().all(|leg| self.qualifies(leg, gait));
        let measured =
            if self.is_real_table() { gaits.first() } else { gaits.iter().find(|g| suits(g)) };
        let Some(&cheapest) = measured else {
            let (who, dive) = (self.names(&men), inches(self.numbers.distances.dive));
            return refuse(format!("suppressed: {who} can only dive into cover within {dive}"));
        };
        let (cost, points) = (self.cost_of(cheapest), self.state.points[self.side()]);
        if cost > points {
            return refuse(format!("{} costs {cost} AP: you have {points}", cheapest.name()));
        }

        gaits.retain(|&gait| self.cost_of(gait) <= points);
        let wording = || {
            let choices = gaits.iter().map(|&gait| self.gait_in_words(gait));
            (self.move_in_words(&men, order), choices.chain(["None of these".into()]).collect())
        };
        let measure = || gaits.iter().position(|&gait| gait == cheapest).unwrap_or_default();
        let topic = match order.target {
            Target::Terrain(building) => self.just_now(&format!("move:{}", building.0), &men),
            _ => self.just_now("move", &men),
        };
        match gaits.get(self.which_one(&topic, &[], measure, wording)?) {
            Some(&gait) => Ok(gait),
            None => refuse(format!("{} cannot make that move now", self.names(&men))),
        }
    }

    fn qualifies(&self, leg: &Leg, gait: Gait) -> bool {
        let man = leg.man;
        let ends_in_cover = || is_in_cover(self.ground(), leg.to);
        let has_reason_to_dive = || {
            self.is_under_fire(man)
                || self.suppressions(man) > 0
                || self.is_in_command(man)
                || self.enemies_of(man).into_iter().any(|enemy| self.in_sight(man, enemy))
        };
        match gait {
            Gait::Safe => self.is_led_along(leg) && self.watchers(leg).next().is_none(),
            Gait::Dive => {
                leg.length() <= self.numbers.distances.dive
                    && ends_in_cover()
                    && has_reason_to_dive()
            }
            Gait::ToCover => ends_in_cover(),
            Gait::Open => true,
        }
    }

    /// Orders keep a man in command only for a move that carries them out.
    fn is_led_along(&self, leg: &Leg) -> bool {
        let man = leg.man;
        let Some(errand) = self.errand(man) else { return self.is_in_command(man) };
        let from_place = |position| self.ground().range(position, self.position(errand.place));
        errand.task == Task::Clear
            && from_place(position_at(leg.to)) < from_place(self.position(man))
            || self.group_of(man).is_some()
            || self
                .able_leaders(self[man].side)
                .iter()
                .any(|&leader| self.is_commanded_by(man, leader))
    }

    /// The known enemies who would see some part of a move.
    pub fn watchers(&self, leg: &Leg) -> impl Iterator<Item = FigureId> {
        let mut way: Vec<Position> = samples(&leg.path()).into_iter().map(Position::Man).collect();
        way.push(position_at(leg.to));
        self.enemies_of(leg.man).into_iter().filter(move |&enemy| {
            way.iter().any(|&at| self.ground().sight(self.position(enemy), at).is_clear())
        })
    }

    fn move_in_words(&self, men: &[FigureId], order: &Order) -> String {
        let whither = match order.target {
            Target::Terrain(building) => format!(" towards {}", self.name(building)),
            _ if order.reason.is_empty() => String::new(),
            _ => format!(", {}", order.reason),
        };
        let (who, far) = (self.names(men), inches(self.allowance(men[0])));
        format!("{who} {} up to {far}{whither}. Which is it?", agreeing(men.len(), "moves", "move"))
    }

    fn gait_in_words(&self, gait: Gait) -> String {
        let terms = match gait {
            Gait::Safe => "In command, and unseen by the enemy all the way".into(),
            Gait::Dive => format!(
                "A dive into cover within {}, in command or with the enemy in view",
                inches(self.numbers.distances.dive)
            ),
            Gait::ToCover => "Ending in cover".into(),
            Gait::Open => "Ending in the open".to_owned(),
        };
        format!("{terms} ({} AP)", self.cost_of(gait))
    }
}

impl Play<'_, '_> {
    /// Moves men by order, which lays them open to fire on the way.
    pub fn march(&mut self, legs: &[Leg]) -> Step<()> {
        for leg in legs {
            self.put(leg);
            self.state.trails.push(Trail(leg.man, leg.path()));
        }
        self.look_about()
    }

    /// Puts a man in a new place, where he starts afresh: unaimed, and not yet fired on.
    pub fn put(&mut self, leg: &Leg) {
        let man = leg.man;
        self.referee.shift(man, leg.to, leg.path());
        self.lift_roof(man);
        self.referee.set(man, MOVED, self.state.step);
        self.referee.set(man, SHOWED, self.state.step);
        self.referee.set(man, VOLUME, 0);
        self.referee.set(man, FIRED, 0);
        self.referee.unmark(man, AIMING);
        self.end_errands_after_move(man);
    }
}
