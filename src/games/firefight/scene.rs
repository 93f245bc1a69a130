//! What the player is shown besides the board: the points, the progress and the prompt.

use super::ending::Ending;
use super::pieces::{ALLIES, GERMANS, ROUTING};
use super::scenario::Scenario;
use super::side_name;
use super::state::Phase;
use super::view::{View, inches, only};
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn scene(&self) -> Scene {
        let ours = self.figures().filter(|figure| figure.side == self.side());
        let gauge = |side: Side| Gauge {
            name: if side == ALLIES { "Allied AP" } else { "German AP" }.into(),
            value: self.state.points[side].into(),
            out_of: None,
            side,
            is_live: self.state.decider() == Some(side),
        };
        let enemy = self.side().opponent();
        let score = Gauge {
            name: "Enemy down".into(),
            value: self.losses(enemy) as i32,
            out_of: Some(self.breaking_point(enemy) as i32),
            side: enemy,
            is_live: false,
        };
        Scene {
            progress: self.progress(),
            roster: ours.map(|figure| self.roster_line(figure.id)).collect(),
            gauges: if self.turn() == 0 {
                Vec::new()
            } else {
                vec![gauge(ALLIES), gauge(GERMANS), score]
            },
            verdict: self.ending_reached().map(|ending| self.verdict(ending)),
            ..Scene::new(self.prompt(), self.ruler())
        }
    }

    fn ending_reached(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.state.phase { Some(ending) } else { None }
    }

    fn ruler(&self) -> Ruler {
        let distances = &self.numbers.distances;
        let mut limits = vec![distances.dive, distances.command, distances.command_in_quiet];
        limits.extend([distances.full_move, distances.bunched, distances.grenade]);
        limits.extend(distances.bands);
        Ruler { units: self.units(), limits }
    }

    fn progress(&self) -> Vec<String> {
        let (side, aims) = (self.side(), &self.numbers.aims);
        let of_last =
            self.state.terms.last_turn.map(|last| format!(" of {last}")).unwrap_or_default();
        let turn = if self.turn() == 0 {
            "Setting up".into()
        } else {
            format!("Turn {}{of_last}", self.turn())
        };
        let losses = |to_what, side| {
            format!(
                "{} down {to_what}",
                self.breaking_point(side).saturating_sub(self.losses(side))
            )
        };
        let away = self.safely_away().len();
        let objective = match (self.state.terms.scenario, self.state.centre) {
            (Scenario::Centre, Some((holder, turns @ 1..))) => Some(format!(
                "{} hold the centre, {turns} of {}",
                side_name(holder),
                aims.turns_to_hold
            )),
            (Scenario::Breakthrough, _) => {
                Some(format!("{away} of {} through", self.needed_through()))
            }
            (Scenario::Wounded, _) => {
                let (lost, most) = (self.cost_of_rescue(), aims.losses_allowed + 1);
                let home = format!("{away} of {} brought in", self.casualties().len());
                return vec![turn, home, format!("Rescuers lost {lost} of {most}")];
            }
            _ => None,
        };
        let rest = [losses("to win", side.opponent()), losses("to lose", side)];
        [turn].into_iter().chain(objective).chain(rest).collect()
    }

    fn prompt(&self) -> Prompt {
        let side = self.side();
        let points = self.state.points[side];
        let (heading, text, tone) = match &self.state.phase {
            Phase::Over(ending) => {
                let tone = if ending.winner == side { Tone::Good } else { Tone::Danger };
                ("Game over".into(), self.verdict(*ending).headline, tone)
            }
            _ if self.state.decider() == Some(side.opponent()) => (
                "Waiting".into(),
                format!("{} are to act.", side_name(side.opponent())),
                Tone::Plain,
            ),
            Phase::Deploy(_) => {
                (format!("{} deploy", side_name(side)), self.deployment_advice(), Tone::Plain)
            }
            Phase::Tied(_) => (
                format!("Level on {points} AP"),
                "You are defending, so you choose who goes first.".into(),
                Tone::Plain,
            ),
            Phase::Charged(_, charge) => (
                format!("Assault · {points} AP"),
                format!("{} charging. Fire, or stand and fight.", self.names(&charge.men)),
                Tone::Danger,
            ),
            Phase::Act(_) => {
                let (text, tone) = self.advice();
                (format!("{} · {points} AP to spend", side_name(side)), text, tone)
            }
            _ => ("Between phases".into(), "The dice decide.".into(), Tone::Plain),
        };
        Prompt { heading, text, tone }
    }

    fn deployment_advice(&self) -> String {
        let is_hiding = self.state.terms.scenario == Scenario::Attack && self.side() == GERMANS;
        match (is_hiding, self.state.terms.fire_teams) {
            (true, _) => format!(
                "Drag your men to their posts. They stay hidden beyond {}.",
                inches(self.numbers.distances.hidden)
            ),
            (false, _) => "Place your men, and group them into fire teams for nothing.".into(),
        }
    }

    fn advice(&self) -> (String, Tone) {
        let (side, costs) = (self.side(), &self.numbers.costs);
        let (squad, points) = (self.men(side), self.state.points[side]);
        let is_led = squad.iter().any(|&man| self.is_leader(man));
        let routing = only(&squad, &|man| self.has(man, ROUTING));
        let suppressed = only(&squad, &|man| self.suppressions(man) > 0);
        let moved = only(&self.targets(), &|enemy| self.has_just_moved(enemy));
        let group = self
            .state
            .groups
            .iter()
            .rfind(|group| squad.contains(&group.leader) && self.is_able(group.leader));
        let text = match group {
            _ if self.turn() == 1 && !self.state.has_acted[side] => {
                self.state.terms.scenario.aim(side, self.numbers)
            }
            _ if !suppressed.is_empty() => {
                let (man, chance) = (self.name(suppressed[0]), self.chance_of_rout(suppressed[0]));
                let remedy = if is_led { " A leader can unsuppress him." } else { "" };
                return (format!("{man} may rout: {chance}.{remedy}"), Tone::Warning);
            }
            _ if !routing.is_empty() => {
                return (
                    format!("Routing, unless rallied: {}.", self.names(&routing)),
                    Tone::Warning,
                );
            }
            _ if points < costs.fire.min(costs.move_to_cover) => {
                "Too few points to fire. Use the last, or end the turn.".into()
            }
            None if !is_led => "No leader is left. Men must act one at a time.".into(),
            Some(group) => {
                format!("Choose {} to move or fire with his whole group.", self.name(group.leader))
            }
            None if !moved.is_empty() => {
                "You can fire at any point of the enemy’s last moves.".into()
            }
            None if self.is_real_table() => {
                "Choose your men. Tap an enemy to fire, or pick an order.".into()
            }
            None => "Drag a man, pick a shot, or form a group.".into(),
        };
        (text, Tone::Plain)
    }
}
