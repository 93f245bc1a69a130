//! Previews of moves: where each man lands, and what he sets off.

use super::titled;
use crate::games::house_clearing::moving::Leg;
use crate::games::house_clearing::pieces::GUARDING;
use crate::games::house_clearing::state::Speed;
use crate::games::house_clearing::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// `men` are those of the `chosen` who will go.
    pub(super) fn preview_move(
        &self,
        chosen: &[FigureId],
        men: &[FigureId],
        goal: Goal,
    ) -> Step<Preview> {
        let who = self.names(men);
        let mut preview = match goal {
            Goal::Building(id) => titled(
                format!("{who}: go to {}", self.name(id)),
                &format!("Go to {}", self.name(id)),
            ),
            _ => titled(format!("{who}: move"), "Move"),
        };
        if self.is_real_table() {
            return Ok(preview);
        }

        // Each man finds room among those who went before him, just as he will in play.
        let mut afterwards = self.clone();
        let moving_now = match goal {
            Goal::Building(building) => self.marchers(men, building),
            Goal::Spot(_) | Goal::OpenGround => men.to_vec(),
        };
        for man in moving_now {
            let Some(leg) = afterwards.leg_towards(man, goal)? else { continue };
            if preview.routes.is_empty() {
                self.describe_leg(man, goal, &leg, &mut preview)?;
            }
            afterwards.describe_risks(man, &leg, &mut preview)?;
            afterwards = afterwards.supposing(man, leg.end());
            preview.routes.extend(leg.stride.route.map(|route| (man, route)));
        }

        if let Goal::Building(building) = goal {
            let outside = men.iter().filter(|&&man| afterwards.building_of(man) != Some(building));
            let turns = outside.map(|&man| self.turns_to_enter(man, building).max(2)).max();
            preview.takes =
                Some(turns.map_or("this turn".into(), |turns| format!("{turns} turns")));
        }
        let alerted: Vec<String> = preview.alerts.iter().map(|&id| self.name(id)).collect();
        if !alerted.is_empty() {
            preview.details.insert(1, format!("Then roll for {}", listed(&alerted, "and")));
        }
        let guards = self.wanted_as_guards(chosen)?;
        let is_escort = men.iter().any(|&man| self.has(man, GUARDING));
        if afterwards.posting(&[])?.len() < guards.len() && !is_escort {
            preview.details.insert(0, "This leaves a prisoner unguarded".into());
        }
        let mut staying = chosen.to_vec();
        staying.retain(|man| guards.contains(man) && !men.contains(man));
        if !staying.is_empty() {
            preview.details.push(format!("{} will stay on guard", self.names(&staying)));
        }
        Ok(preview)
    }

    /// The leading man's move, in words.
    fn describe_leg(
        &self,
        man: FigureId,
        goal: Goal,
        leg: &Leg,
        preview: &mut Preview,
    ) -> Step<()> {
        let Some(route) = &leg.stride.route else { return Ok(()) };
        let length = self.ruler().label(route.length);
        let pace = if leg.speed == Speed::Normal { "normal" } else { "cautious" };
        preview.distance = Some((route.length, pace.into()));

        let halved = self.why_halved(man, route).or(leg.enters.map(|_| "going in".into()));
        let mut summary = format!("{} pace", capitalised(pace));
        summary.extend(halved.map(|why| format!(", halved {why}")));
        match goal {
            Goal::Building(_) if leg.enters.is_none() => {
                preview.journey = self.journey(man, goal, self.full_allowance(man));
                if let Some(journey) = &preview.journey {
                    preview.distance = Some((journey.length, "in all".into()));
                    summary = format!(
                        "{} away. Turns run on until contact",
                        self.ruler().label(journey.length)
                    );
                }
            }
            Goal::Building(_) => {}
            Goal::Spot(_) | Goal::OpenGround => {
                preview.title = format!("{} {length}", preview.title);
                preview.button = format!("Move {length}");
            }
        }
        preview.details.push(summary);
        let near = self.buildings_passed(man, leg)?.into_iter();
        preview.details.extend(near.filter_map(|building| self.approach_excuse(building)));
        preview.details.extend(leg.enters.and_then(|building| self.entry_excuse(building)));
        Ok(())
    }

    /// The building that he goes into, and any others that he ends near.
    fn buildings_passed(&self, man: FigureId, leg: &Leg) -> Step<Vec<TerrainId>> {
        let near = self.supposing(man, leg.end()).buildings_near(man)?;
        Ok(leg.enters.into_iter().chain(near).collect())
    }

    /// Roughly how many turns a man needs to get inside, if nothing happens on the way.
    fn turns_to_enter(&self, man: FigureId, building: TerrainId) -> i32 {
        let Some(journey) = self.journey(man, Goal::Building(building), self.full_allowance(man))
        else {
            return 1;
        };
        let half = Pace::fastest(&self.paces(man, true)).open.in_tenths();
        let slowed = [self.building_of(man).is_some(), journey.crosses.is_some()];
        let half_moves = (journey.length.in_tenths() + half - 1) / half
            + slowed.iter().filter(|&&is| is).count() as i32;
        // Going in is a half move too, and cannot follow coming out in the same turn.
        ((half_moves + 2) / 2).max(1 + i32::from(slowed[0]))
    }

    fn describe_risks(&self, man: FigureId, leg: &Leg, preview: &mut Preview) -> Step<()> {
        for building in self.buildings_passed(man, leg)? {
            if self.is_unrolled(building) && !preview.alerts.contains(&building) {
                preview.alerts.push(building);
            }
        }
        if preview.routes.is_empty() {
            let there = self.supposing(man, leg.stride.end);
            let lines =
                there.at_windows().into_iter().filter_map(|enemy| there.sight_line(enemy, man));
            preview.watchers.extend(lines);
            preview
                .details
                .extend((!preview.watchers.is_empty()).then(|| "In the enemy’s sight".into()));
        }
        Ok(())
    }
}
