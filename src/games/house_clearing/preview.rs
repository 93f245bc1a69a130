//! What an order would do: its reach, its odds and its risks.

use std::cmp::Ordering;

use super::fire::Shot;
use super::hand_to_hand::Round;
use super::moving::Leg;
use super::orders::Plan;
use super::results::{Draws, Hit};
use super::state::{Fight, Speed};
use super::view::View;
use crate::referee::{Goal, Step};
use crate::rules::{Forecast, Order, Preview, Severity};
use crate::table::{Die, Entry, FigureId, Marker, TerrainId};
use crate::words::{capitalised, counted, listed};

impl View<'_> {
    pub fn preview(&self, order: &Order) -> Step<Preview> {
        Ok(match self.check(order)? {
            Plan::Move { men, goal } => self.preview_move(&order.actors, &men, goal)?,
            Plan::GoTo { men, building } => {
                self.preview_move(&order.actors, &men, Goal::Building(building))?
            }
            Plan::Fire { men, enemy } => self.preview_fire(&men, enemy)?,
            Plan::Assault(fight) => self.preview_assault(fight),
            Plan::Search { team, building, until_contact } => {
                self.preview_search(&team, building, until_contact)
            }
            Plan::Guard { man } => Preview {
                details: vec!["A guard can neither search nor fire".into()],
                ..titled(format!("{}: guard the prisoners", self.name(man)), "Take over as guard")
            },
            Plan::EndTurn => Preview {
                details: vec![format!("{} still to act", self.awaiting_orders().len())],
                ..titled("End the turn".into(), "End turn")
            },
            Plan::CallClear => self.preview_call(),
        })
    }

    /// `men` are those of the `chosen` who will go.
    fn preview_move(&self, chosen: &[FigureId], men: &[FigureId], goal: Goal) -> Step<Preview> {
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

        let alerted: Vec<String> = preview.alerts.iter().map(|&id| self.name(id)).collect();
        if !alerted.is_empty() {
            preview.details.insert(1, format!("Then roll for {}", listed(&alerted, "and")));
        }
        let guards = self.wanted_as_guards(chosen)?;
        let is_escort = men.iter().any(|&man| self.has(man, Marker::Guarding));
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

    /// The buildings that he will be near, at the wall or once inside.
    fn buildings_passed(&self, man: FigureId, leg: &Leg) -> Step<Vec<TerrainId>> {
        let mut near = self.supposing(man, leg.stride.end).buildings_near(man)?;
        for building in self.supposing(man, leg.end()).buildings_near(man)? {
            if !near.contains(&building) {
                near.push(building);
            }
        }
        Ok(near)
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

    fn preview_fire(&self, men: &[FigureId], enemy: FigureId) -> Step<Preview> {
        let man = men[0];
        let roll = self.numbers.shot(self.fire_factors(Shot::new(man, enemy))?, Entry::default());
        let (needed, odds) = (roll.modifiers.sum(), roll.odds());
        let mut details = Vec::new();
        details.extend(
            self.range(man, enemy).map(|range| format!("Range {}", self.ruler().label(range))),
        );
        if odds.of(Hit::Miss).is_certain() {
            details.push("No roll could matter".into());
        }
        if men.len() > 1 {
            details.push(format!("Odds for {}; the others fire if need be", self.name(man)));
        }
        if !self.is_real_table() && self.first_to_react(man)?.contains(&enemy) {
            details.push("He is close, so he rolls first".into());
        }
        let chances = [Hit::OutOfAction, Hit::Neutralized, Hit::Suppressed]
            .map(|hit| (odds.of(hit), hit.to_string(), hit.severity()));
        Ok(Preview {
            details,
            line_of_fire: self.sight_line(man, enemy),
            forecast: Some(Forecast {
                headline: format!("needs {needed}{}", if needed < 10 { "+" } else { "" }),
                modifiers: roll.modifiers.list(),
                faces: Die::D10.faces().map(|face| roll.outcome(face).severity()).collect(),
                chances: chances.into(),
            }),
            ..titled(
                format!("{}: fire at {}", self.names(men), self.name(enemy)),
                &format!("Fire at {}", self.name(enemy)),
            )
        })
    }

    fn preview_assault(&self, fight: Fight) -> Preview {
        let Fight { attacker: man, defender: enemy, .. } = fight;
        let (ours, theirs) = self.fight_modifiers(fight, Round::First);
        let odds = self.fight_odds(fight);
        Preview {
            details: vec![format!("{} goes in, and the loser is out of action", self.name(man))],
            forecast: Some(Forecast {
                headline: format!("{:+} against {:+}", ours.sum(), theirs.sum()),
                modifiers: ours.list(),
                faces: Vec::new(),
                chances: vec![
                    (odds.of(Ordering::Greater), "win".into(), Severity::Decisive),
                    (odds.of(Ordering::Equal), "tie".into(), Severity::Light),
                    (odds.of(Ordering::Less), "lose".into(), Severity::Nothing),
                ],
            }),
            ..titled(
                format!("{}: rush {}", self.name(man), self.name(enemy)),
                &format!("Rush {}", self.name(enemy)),
            )
        }
    }

    fn preview_search(
        &self,
        team: &[FigureId],
        building: TerrainId,
        until_contact: bool,
    ) -> Preview {
        let roll =
            self.numbers.search_roll(self.search_modifiers(building, team), Entry::default());
        let severity = |Draws(cards): Draws| match cards {
            0 => Severity::Nothing,
            1 => Severity::Light,
            2 => Severity::Heavy,
            _ => Severity::Decisive,
        };
        let chances = self
            .numbers
            .search
            .results
            .rows()
            .into_iter()
            .rev()
            .filter(|row| row.result.0 > 0)
            .map(|row| {
                (
                    roll.odds().of(row.result),
                    counted(row.result.0.into(), "card", "cards"),
                    severity(row.result),
                )
            });
        let mut details = vec![counted(team.len(), "man", "men")];
        if !self.has_searches_left(building) {
            details.push("An extra search, which can find only the man known to be here".into());
        }
        let place = self.name(building);
        let button = if until_contact {
            format!("Search {place} until contact")
        } else {
            format!("Search {place} once")
        };
        Preview {
            details,
            forecast: Some(Forecast {
                headline: format!("{} to draw", roll.odds().that(|draws| draws.0 > 0)),
                modifiers: roll.modifiers.list(),
                faces: Die::D10.faces().map(|face| severity(roll.outcome(face))).collect(),
                chances: chances.collect(),
            }),
            ..titled(format!("{}: search {place}", self.names(team)), &button)
        }
    }

    fn preview_call(&self) -> Preview {
        let prospects = match self.loose_ends().first() {
            Some(loose_end) => format!("You would lose: {loose_end}"),
            None => format!(
                "The chance that no enemy is left in the pile is {}",
                self.state.pile.chance_of_no_soldier()
            ),
        };
        Preview {
            confirmation: Some(format!("This ends the game and opens the pile. {prospects}.")),
            details: vec![prospects],
            is_timely: self.loose_ends().is_empty()
                && !self.state.pile.chance_of_no_soldier().is_nil(),
            ..titled("Call the village clear".into(), "Call it clear")
        }
    }
}

fn titled(title: String, button: &str) -> Preview {
    Preview { title, button: button.into(), ..Preview::default() }
}
