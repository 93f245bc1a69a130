//! What the player is shown besides the board: the prompt, the strip, the points and the roster.

use super::pieces::{ACTED, CASUALTY_MARKERS, LOSS_POINTS};
use super::sequence::Phase;
use super::state::Stage;
use super::support::{DECK, Weapon};
use super::units::{adjective, army};
use super::view::View;
use crate::rulebook::prelude::*;

/// The eight phases as the strip shows them. Both halves of (f) share a step.
const STRIP: [(Phase, &str, &str); 8] = [
    (Phase::GeneralMove, "a", "General move"),
    (Phase::Vehicles, "b", "Tanks move"),
    (Phase::ChosenUnits, "c", "Chosen units"),
    (Phase::ReturnFire, "d", "Return fire"),
    (Phase::Support, "e", "Support"),
    (Phase::ActiveReaction, "f", "Reaction"),
    (Phase::CloseAssault, "g", "Close assault"),
    (Phase::Markers, "h", "Casualties"),
];

impl View<'_> {
    pub fn scene(&self) -> Scene {
        let verdict = match self.state.stage {
            Stage::Over(ending) => Some(self.verdict(ending)),
            _ => None,
        };
        let prompt = match &verdict {
            Some(verdict) => Prompt {
                heading: "Game over".into(),
                text: verdict.headline.clone(),
                tone: if verdict.winner == self.side() { Tone::Good } else { Tone::Danger },
            },
            None => self.prompt(),
        };
        let listed = self.figures().filter(|unit| unit.side == self.side());
        Scene {
            progress: self.progress(),
            roster: listed.map(|unit| self.roster_line(unit.id)).collect(),
            pile: (self.state.phase == Phase::Support && verdict.is_none()).then(|| self.deck()),
            strip: verdict.is_none().then(|| self.strip()),
            gauges: Side::BOTH.map(|side| self.gauge(side)).into(),
            verdict,
            ..Scene::new(prompt, self.ruler())
        }
    }

    pub fn ruler(&self) -> Ruler {
        let ranges = self.numbers.profiles.iter().map(|profile| profile.range.length());
        let mut limits = vec![self.numbers.full_move.length()];
        limits.extend(ranges.flat_map(|range| [range, range / 2]));
        Ruler { units: self.units(), limits }
    }

    fn progress(&self) -> Vec<String> {
        // A phone shows only the first phrase.
        let (bound, last) = (self.turn().max(1), self.numbers.bounds);
        let [german, british] = Side::BOTH.map(|side| self.lost(side));
        let score = format!("Bound {bound} of {last} · Losses {german}–{british}");
        let [german, british] = Side::BOTH.map(|side| self.breaking_point(side));
        let limits = format!("Germans break at {german}, British at {british}");
        let towns = self.state.taken.iter().map(|&town| format!("{} taken", self.name(town)));
        [score, limits].into_iter().chain(towns).collect()
    }

    fn step(&self) -> usize {
        STRIP.iter().rposition(|(phase, ..)| *phase <= self.state.phase).unwrap_or_default()
    }

    fn strip(&self) -> Track {
        let at = self.step();
        let step = |(number, (phase, mark, name)): (usize, (Phase, &str, &str))| TrackStep {
            mark: mark.into(),
            name: name.into(),
            side: self.side_in(if number == at { self.state.phase } else { phase }),
        };
        Track { steps: STRIP.into_iter().enumerate().map(step).collect(), at }
    }

    fn gauge(&self, side: Side) -> Gauge {
        Gauge {
            name: format!("{} RP", adjective(side)),
            value: self.points(side).into(),
            out_of: None,
            side,
            is_live: self.state.phase.is_reaction() && self.acting() == side,
        }
    }

    fn deck(&self) -> PilePanel {
        PilePanel {
            name: "deck",
            cards: self.pile_size(DECK),
            turned: self.state.calls.iter().map(|call| CardFace::Named(call.name())).collect(),
            lines: Vec::new(),
        }
    }

    fn prompt(&self) -> Prompt {
        let (_, letter, name) = STRIP[self.step()];
        let heading = match self.side_in(self.state.phase) {
            Some(side) => format!("{} · ({letter}) {name}", capitalised(army(side))),
            None => format!("({letter}) {name}"),
        };
        Prompt { heading, text: self.advice(), tone: Tone::Plain }
    }

    fn advice(&self) -> String {
        let full_move = self.label(self.numbers.full_move.length());
        let who = if self.state.phase == Phase::Vehicles { "tanks" } else { "whole force" };
        let weapon = self.state.calls.first().map(|call| call.weapon);
        match self.state.phase {
            Phase::GeneralMove | Phase::Vehicles => match self.state.origins.is_empty() {
                true if self.is_real_table() => format!("Move your {who} up to {full_move}."),
                true => format!("Drag any unit to move your {who} up to {full_move}."),
                false => "Drag any unit to adjust it, then press Done.".into(),
            },
            Phase::ChosenUnits => {
                format!(
                    "Move or fire one unit: {}% risk that it is your last.",
                    self.next_stop_chance()
                )
            }
            Phase::ReturnFire => "Every unit may fire. Pick targets, or fire at will.".into(),
            Phase::Support if weapon == Some(Weapon::Aircraft) => {
                "Your aircraft are overhead. Pick any enemy.".into()
            }
            Phase::Support => "Your artillery is ready. Pick an enemy in sight.".into(),
            Phase::ActiveReaction | Phase::PassiveReaction => {
                let (cost, chance) = (self.numbers.reaction.cost, self.numbers.reaction.received);
                format!("{cost} reaction points buy a move or a shot. {chance}% of orders arrive.")
            }
            Phase::CloseAssault => "Units in contact fight it out.".into(),
            Phase::Markers => "Casualty markers are diced.".into(),
        }
    }

    fn roster_line(&self, unit: FigureId) -> RosterLine {
        if self[unit].removed {
            return RosterLine::new(unit, "Lost", Tone::Danger);
        }
        let phase = self.state.phase;
        let can_act = self.state.stage == Stage::Deciding
            && phase != Phase::Support
            && self.ready_units().contains(&unit);
        let has_shot = || self.ready_firers().map_or(true, |firers| firers.contains(&unit));
        let (status, tone, is_ready) = match phase {
            _ if self.is_in_contact(unit) => ("In contact", Tone::Warning, false),
            _ if self.has(unit, ACTED) => ("Acted", Tone::Plain, false),
            _ if !can_act => ("Waiting", Tone::Plain, false),
            _ if self.origin(unit).is_some() => ("Moved", Tone::Plain, false),
            Phase::GeneralMove | Phase::Vehicles => ("Ready", Tone::Good, true),
            _ if has_shot() => ("Can fire", Tone::Good, true),
            Phase::ReturnFire => ("No target", Tone::Plain, false),
            _ => ("Can move", Tone::Plain, true),
        };
        let is_on_the_brink = self.centre(unit).is_some_and(|at| self.is_on_the_brink(unit, at));
        let locked = self.is_in_contact(unit).then_some("It cannot move or fire until phase (g)");
        RosterLine {
            meaning: locked.or(is_on_the_brink.then_some("Falling back from here would lose it")),
            is_ready,
            can_move: can_act && phase != Phase::ReturnFire,
            meter: Some((self.levels(unit), self.profile(unit).levels.into())),
            history: self.record_in_words(unit),
            ..RosterLine::new(unit, status, tone)
        }
    }

    fn record_in_words(&self, unit: FigureId) -> String {
        let markers = self.count(unit, CASUALTY_MARKERS).unsigned_abs();
        let mut words = format!("{} loss points", self.count(unit, LOSS_POINTS));
        if markers > 0 {
            words += &format!(", {}", counted(markers.into(), "marker", "markers"));
        }
        words
    }
}
