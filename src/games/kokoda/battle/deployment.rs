//! Where the objective is, which edge is the attacker's, and where everyone starts.

use crate::games::kokoda::arms::{Arms, Vehicle};
use crate::games::kokoda::missions::Mission;
use crate::games::kokoda::pieces::{AUSTRALIANS, BATTLES};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::state::{Battle, Cause, Phase};
use crate::games::kokoda::the;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The attacker comes from the end that is further from the objective.
    pub fn attackers_edge(&self) -> Edge {
        let is_from_the_west = match self.map().all(HexKind::Objective).next() {
            Some(objective) => objective.column >= self.map().columns() / 2,
            None => self.attacker() == AUSTRALIANS,
        };
        if is_from_the_west { Edge::West } else { Edge::East }
    }

    pub fn hexes_from_the_edge(&self, hex: Hex) -> u8 {
        hex.column.abs_diff(self.edge_column())
    }

    /// The column of hexes along the attacker's edge.
    pub fn edge_column(&self) -> u8 {
        if self.attackers_edge() == Edge::West { 0 } else { self.map().columns().saturating_sub(1) }
    }

    /// The objective, or the spot that the defenders gather round when there is none.
    pub fn post(&self) -> Hex {
        let map = self.map();
        map.all(HexKind::Objective).next().unwrap_or_else(|| {
            let column = self.edge_column().abs_diff(map.columns() * 3 / 4);
            Hex::new(column, map.rows_in(column) / 2)
        })
    }

    /// The best free hex for a figure to start in.
    fn starting_hex(&self, man: FigureId) -> Option<Hex> {
        let (map, post) = (self.map(), self.post());
        let taken: Vec<_> = Side::BOTH.into_iter().flat_map(|side| self.positions(side)).collect();
        let edge = self.edge_column();
        let unsuitability = |hex: &Hex| {
            let is_barred = self.cost_of_entering(man)(*hex) != Some(1);
            let distance = if self[man].side == self.attacker() {
                let from_the_middle = hex.row.abs_diff(map.rows_in(hex.column) / 2);
                i32::from(hex.column.abs_diff(edge)) * 20 + i32::from(from_the_middle)
            } else {
                let needs_room = self.arms(man) == Arms::MORTAR && hex.range(post) < 2;
                let is_bare = !map.gives_cover(*hex) && map.get(*hex) != Some(HexKind::Objective);
                i32::from(hex.range(post)) * 2 + 3 * i32::from(is_bare) + 9 * i32::from(needs_room)
            };
            // Anywhere else, a vehicle might be walled in by jungle.
            let is_off_the_road =
                self.vehicle(man).is_some() && map.get(*hex) != Some(HexKind::Track);
            (is_barred, distance + 10 * i32::from(is_off_the_road))
        };
        map.hexes().filter(|hex| taken.iter().all(|(_, at)| at != hex)).min_by_key(unsuitability)
    }

    /// What the attacker has to do, to follow "must".
    pub fn task(&self) -> String {
        let stops = match self.assignment().stops {
            0 | 1 => "a STOP".into(),
            stops => format!("{stops} STOPs"),
        };
        match (self.mission(), self.mission().objective()) {
            (_, Some(objective)) => format!("control {objective} at {stops}"),
            (Mission::Prisoner, _) => "carry a fallen enemy back to the starting edge".into(),
            _ => "be first to put two thirds of the enemy down".into(),
        }
    }
}

impl Play<'_, '_> {
    /// Each squad is listed weakest first.
    pub fn begin_battle(&mut self, mut squads: PerSide<Vec<FigureId>>) -> Step<()> {
        self.state.phase = Phase::Battle(Battle::default());
        let (attacker, defender) = (self.view().attacker(), self.view().defender());
        if squads[attacker].is_empty() {
            return self.decide(defender, Cause::Forfeit);
        }
        if squads[defender].is_empty() {
            return self.decide(attacker, Cause::Forfeit);
        }
        for &man in squads.0.iter().flatten() {
            self.referee.add(man, BATTLES, 1);
        }
        self.announce_the_attack(&squads);

        for (side, vehicle) in [(attacker, Vehicle::Armour), (defender, Vehicle::Softskin)] {
            if self.state.terms.vehicles {
                squads[side].push(self.issue(side, vehicle));
            }
            // A vehicle has first choice of a place, and then the strongest men.
            for &man in squads[side].iter().rev() {
                self.deploy(man);
            }
        }
        self.say_how_to_set_up();
        self.make_the_deck();
        Ok(())
    }

    fn announce_the_attack(&mut self, squads: &PerSide<Vec<FigureId>>) {
        let view = self.view();
        let [ours, theirs] = [view.attacker(), view.defender()].map(|side| squads[side].len());
        let (attackers, place) = (the(view.attacker()), self.state.space.place());
        let entry = Entry::new(
            view.attacker(),
            format!("{attackers} attack at {place}, {ours} against {theirs}"),
        )
        .result(format!("they must {}", view.task()))
        .rule(Rule::Missions);
        self.referee.note(entry.weight(Weight::TurningPoint).kind(EntryKind::Milestone));
    }

    fn deploy(&mut self, man: FigureId) {
        let view = self.view();
        let hex = view.starting_hex(man).filter(|_| !view.is_real_table());
        let place = hex.map_or(Place::Unmeasured, |hex| Place::At(hex.centre()));
        let about_turn = if view[man].side == view.attacker() { 0 } else { 180 };
        let facing = view.attackers_edge().inwards().turned(about_turn);
        self.referee.shift(man, place, Vec::new());
        self.referee.record(Fact::Faced(man, facing));
    }

    fn say_how_to_set_up(&mut self) {
        let view = self.view();
        let with_his_weapon = |&man: &FigureId| match view.arms(man) {
            Arms::RIFLE => view.name(man),
            _ => format!("{} ({})", view.name(man), view[man].role),
        };
        let names =
            |side| view.standing(side).iter().map(with_his_weapon).collect::<Vec<_>>().join(", ");
        let instruction = format!(
            "Lay out the jungle. Along the {} edge stand {}. Round {}, {} hexes in from the middle of that edge, stand {}, in cover where they can.",
            view.attackers_edge().name(),
            names(view.attacker()),
            view.mission().objective().unwrap_or("a spot"),
            view.hexes_from_the_edge(view.post()),
            names(view.defender()),
        );
        self.referee.instruct(instruction);
    }
}
