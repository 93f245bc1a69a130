//! Advance: the whole squad straight ahead, for one cost.

use super::asking::Survey;
use super::cover::is_cover_at;
use super::formation::{Formation, Leg};
use super::orders::{Deed, Plan};
use super::scenario::forwards;
use super::view::{View, inches, those_who_can};
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn may_advance(&self, side: Side) -> bool {
        let state = self.state;
        let is_first_action = self.turn() == 1 && !state.has_acted[side];
        state.terms.scenario.defender() != Some(side)
            && (is_first_action || state.terms.long_advance && !state.has_contact)
    }

    pub fn check_advance(&self, actors: &[FigureId]) -> Step<Plan> {
        if !self.may_advance(self.side()) {
            return refuse("the time for a general advance has passed");
        }
        let cost = self.afford(self.numbers.costs.advance)?;
        let men = those_who_can(&self.with_mates(actors, self.side())?, &|m| self.check_able(m))?;
        let measured = (!self.is_real_table()).then(|| self.advance_on_screen(&men));
        let places = self.advance_ends(&men, measured.as_deref().unwrap_or_default())?;
        let unmeasured = men.iter().zip(places).map(|(&man, to)| Leg::unmeasured(man, to));
        let legs = measured.unwrap_or_else(|| unmeasured.collect());
        Ok(Plan { cost, men, deed: Deed::Advance(legs) })
    }

    fn open_buildings(&self) -> Vec<TerrainId> {
        self.table().buildings().filter(|&id| !self.is_contested(id)).collect()
    }

    /// All that a real table need be asked is who ends up in which building.
    fn advance_ends(&self, men: &[FigureId], measured: &[Leg]) -> Step<Vec<Place>> {
        let buildings = self.open_buildings();
        let building_of = |man| {
            let building = measured.iter().find(|leg| leg.man == man)?.to.building()?;
            buildings.iter().position(|&other| other == building)
        };
        let far = inches(self.numbers.distances.full_move);
        let indoors = self.those(
            &self.just_now("advance", men),
            (if buildings.is_empty() { &[] } else { men }, &[]),
            &|man| building_of(man).is_some(),
            &|| format!("in a building, once everyone has gone up to {far} straight ahead"),
        )?;
        let mut places = vec![Place::Unmeasured; men.len()];
        for (man, place) in men.iter().zip(&mut places).filter(|(man, _)| indoors.contains(man)) {
            let survey = Survey {
                topic: &self.just_now("advance-into", &[*man]),
                also: &[],
                count: buildings.len(),
                measure: &|man| building_of(man).unwrap_or_default(),
                title: &|who| format!("Which building is {who} in?"),
                choices: &|| buildings.iter().map(|&id| self.table()[id].name.clone()).collect(),
            };
            let picks =
                if buildings.len() > 1 { self.for_each(&[*man], &survey)? } else { vec![0] };
            *place = Place::In(buildings[picks[0]]);
        }
        Ok(places)
    }

    fn advance_on_screen(&self, men: &[FigureId]) -> Vec<Leg> {
        let mut party = Formation::new(self);
        for &man in men {
            let limit = self.allowance(man);
            let with_his_gun = party.ahead_of(man).filter(|leg| Some(leg.man) == self.mate(man));
            let leg = match with_his_gun {
                Some(Leg { to: Place::In(building), .. }) => party.entering(man, *building, limit),
                Some(ahead) => party.following(man, ahead, limit),
                None => None,
            };
            let leg = leg.or_else(|| self.straight_ahead(&party, man, limit));
            party.legs.push(leg.unwrap_or(Leg::unmeasured(man, self[man].place)));
        }
        party.legs
    }

    /// Into a building in his path, or else to the furthest cover in the second half of the move,
    /// or else as far as he can go.
    fn straight_ahead(&self, party: &Formation, man: FigureId, limit: Length) -> Option<Leg> {
        let ground = self.ground();
        let start = ground.centre(self.position(man));
        let depth = self[man].place.building().map_or(Length::ZERO, |id| {
            self.table()[id].footprint.width.min(self.table()[id].footprint.depth) / 2
        });
        let ahead = |far| start.offset(forwards(self.side()), depth + far, Length::ZERO);

        let in_path = self.open_buildings().into_iter().filter(|&id| {
            self[man].place != Place::In(id)
                && ground.outline(id).touches(Segment::new(start, ahead(limit)))
        });
        let inside =
            in_path.filter_map(|id| party.entering(man, id, limit)).min_by_key(Leg::length);

        let crowd = party.crowd(man);
        let stops = (1..=12).rev().map(|twelfths| ahead(limit * twelfths / 12));
        let in_cover = stops.clone().take(7).filter(|&at| is_cover_at(ground, at));
        let mut stops = in_cover.chain(stops).filter(|&at| ground.has_room(at, &crowd));
        inside.or_else(|| {
            let route = stops.find_map(|at| party.route_within(man, Position::Man(at), limit))?;
            Some(Leg::along(man, route))
        })
    }
}
