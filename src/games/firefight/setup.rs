//! Before the first turn: the men, and where they start.

use super::battlefield::grid;
use super::cover::{is_cover_at, is_dug_in, posts};
use super::formation::point_of;
use super::grenades::PLENTY;
use super::kit::{Kit, Role, Weapon};
use super::pieces::{ALLIES, GERMANS, GRENADES, LEADER, NEUTRALIZED, QUALITY, ROLE, WEAPON};
use super::play::Play;
use super::scenario::{Scenario, forwards, from_own_edge, in_from_edge};
use super::squads::{Nation, Squad};
use super::view::{View, inches};
use crate::rulebook::prelude::*;

const CASUALTIES: i32 = 2;

/// Somewhere that a man could start, and whether it is in cover.
type Pitch = (Point, bool);

impl View<'_> {
    fn pitches(&self) -> Vec<Pitch> {
        let in_cover = posts(self.ground()).into_iter().filter_map(point_of);
        let points = in_cover.chain(grid(self.ground()));
        points.map(|at| (at, is_cover_at(self.ground(), at))).collect()
    }

    /// Near a point: within `depth` of the side's own edge, in cover and not bunched, if possible.
    /// For a loader the point is his gunner, whom he must stay beside.
    fn pitch_near(
        &self,
        pitches: &[Pitch],
        near: Point,
        side: Side,
        depth: Length,
        is_loader: bool,
    ) -> Point {
        let crowd: Vec<Point> =
            self.figures().filter_map(|figure| point_of(figure.place)).collect();
        let is_hiding = self.state.terms.scenario == Scenario::Attack && side == GERMANS;
        let drawback = |&&(at, is_cover): &&Pitch| {
            let gap = crowd.iter().map(|other| other.distance(at) - Base::RADIUS * 2).min();
            let faults = [
                (gap.is_some_and(|gap| gap < Length::ZERO), 9000),
                (from_own_edge(self.table(), side, at) > depth, 3000),
                (gap.is_some_and(|gap| gap <= self.numbers.distances.bunched), 100),
                (!is_cover, 45),
                (
                    is_loader
                        && at.distance(near) > self.numbers.distances.beside + Base::RADIUS * 2,
                    500,
                ),
                (is_hiding && !is_dug_in(self.ground(), Position::Man(at)), 120),
            ];
            let penalty: i32 = faults.iter().filter(|(applies, _)| *applies).map(|f| f.1).sum();
            at.distance(near) + Length::mm(penalty)
        };
        pitches.iter().min_by_key(drawback).map_or(near, |(at, _)| *at)
    }
}

impl Play<'_, '_> {
    pub fn set_up(&mut self, squads: &PerSide<Squad>) {
        let pitches = if self.view().is_real_table() { Vec::new() } else { self.view().pitches() };
        for side in Side::BOTH {
            self.muster(side, &squads[side], &pitches);
        }
        if self.state.terms.scenario == Scenario::Wounded {
            self.lay_casualties(squads[ALLIES].nation, &pitches);
        }
        self.house_the_officer();
        self.referee.instruct(self.view().setting_up_in_words());
        self.begin_deploying();
    }

    /// The leaders are spread along the front, each with the men who are listed after him.
    fn muster(&mut self, side: Side, squad: &Squad, pitches: &[Pitch]) {
        let (kits, table) = (self.issue(side, squad.kits()), self.view().table().clone());
        let depth = self.state.terms.scenario.deployment_depth(side, &table);
        let teams = kits.iter().skip(1).filter(|kit| kit.is_leader()).count() as i32 + 1;
        let post =
            |team: i32| in_from_edge(&table, side, depth * 3 / 4, table.depth * team / (teams + 1));
        let (mut team, mut ncos, mut last) = (1, 0, post(1));
        for (number, &kit) in kits.iter().enumerate() {
            team += i32::from(number > 0 && kit.is_leader());
            let near = if kit.role == Role::Loader { last } else { post(team) };
            last = self.view().pitch_near(pitches, near, side, depth, kit.role == Role::Loader);
            let name = squad.nation.name(number, kit.role, ncos);
            let man = self.enlist(side, squad.nation, &name, kit, last);
            let leaders = kits[..=number].iter().filter(|kit| kit.is_leader()).count();
            self.referee.set(man, QUALITY, squad.quality_of(leaders.saturating_sub(1)));
            ncos += usize::from(kit.role == Role::Nco);
        }
    }

    /// House rules may hand other weapons to the privates at the end of the list.
    fn issue(&self, side: Side, mut kits: Vec<Kit>) -> Vec<Kit> {
        let mut privates =
            kits.iter_mut().rev().filter(|kit| kit.role == Role::Private && !kit.is_crew());
        for (weapon, arms) in (0..).map(Weapon).zip(&self.numbers.weapons) {
            let chosen = privates.by_ref().take(arms.issued[side].into());
            chosen.for_each(|kit| kit.weapon = weapon);
        }
        kits
    }

    fn lay_casualties(&mut self, nation: Nation, pitches: &[Pitch]) {
        let table = self.view().table().clone();
        for number in 1..=CASUALTIES {
            let near = Point::new(table.width / 2, table.depth * number / (CASUALTIES + 1));
            let at = self.view().pitch_near(pitches, near, ALLIES, table.width, false);
            let name = nation.name(Squad::MOST_MEN + number as usize - 1, Role::Casualty, 0);
            let casualty = self.enlist(ALLIES, nation, &name, Kit::CASUALTY, at);
            self.referee.mark(casualty, NEUTRALIZED);
        }
    }

    /// The building nearest the middle of the German ground is his headquarters.
    fn house_the_officer(&mut self) {
        let view = self.view();
        let (table, Some(officer)) = (view.table(), view.quarry()) else { return };
        let ideal = in_from_edge(table, GERMANS, table.width / 5, table.depth / 2);
        let behind_the_lines =
            table.buildings().filter(|&id| table[id].footprint.centre.x > table.width / 2);
        if let Some(house) =
            behind_the_lines.min_by_key(|&id| table[id].footprint.centre.distance(ideal))
        {
            self.referee.shift(officer, Place::In(house), Vec::new());
            self.lift_roof(officer);
        }
    }

    fn enlist(&mut self, side: Side, nation: Nation, name: &str, kit: Kit, at: Point) -> FigureId {
        let (view, terms) = (self.view(), &self.state.terms);
        let id = view.next_figure_id();
        let place = if view.is_real_table() { Place::Unmeasured } else { Place::At(at) };
        let is_hidden = terms.scenario == Scenario::Attack && side == GERMANS;
        let grenades = match kit.role {
            Role::Casualty => 0,
            Role::Assault if terms.supply_roll => PLENTY,
            Role::Assault => 2,
            _ => i16::from(is_hidden || !kit.is_crew()),
        };
        let arms = self.numbers.arms(kit.weapon);
        let role = match kit.role {
            Role::Loader => "Loader".into(),
            Role::Casualty => "Stretcher case".into(),
            Role::Assault => format!("Assault, {}", arms.name),
            Role::Private | Role::Nco | Role::Officer => arms.name.clone(),
        };
        self.referee.record(Fact::Placed(Figure {
            uniform: nation.uniform(),
            facing: forwards(side),
            concealed: is_hidden,
            ..Figure::new(id, side, name, &role, arms.model, place)
        }));
        self.referee.set(id, ROLE, kit.role);
        self.referee.set(id, WEAPON, kit.weapon);
        self.referee.set(id, GRENADES, grenades);
        if kit.is_leader() {
            self.referee.mark(id, LEADER);
        }
        id
    }
}

impl View<'_> {
    fn setting_up_in_words(&self) -> String {
        let scenario = self.state.terms.scenario;
        let depth = |side| inches(scenario.deployment_depth(side, self.table()));
        let germans = match scenario {
            Scenario::Attack => "Keep the Germans off the table: they hide in the far half".into(),
            _ => format!("Stand the Germans within {} of the other", depth(GERMANS)),
        };
        let extra = match self.quarry().and_then(|officer| self[officer].place.building()) {
            Some(house) => format!(" Their officer is in {}.", self.name(house)),
            None if scenario == Scenario::Wounded => {
                " Lay two Allied casualties halfway across.".into()
            }
            None => String::new(),
        };
        format!("Stand the Allies within {} of one short edge. {germans}.{extra}", depth(ALLIES))
    }
}
