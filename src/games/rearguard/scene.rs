//! What the player is shown besides the board: the prompt, the PIPs, the score, the roster and the decks.

use super::pieces::{ACTED, ARMY, EVALON, PURSUIT, Troop};
use super::pips::pips;
use super::state::Phase;
use super::troops;
use super::view::View;
use crate::board::{CardFace, FigureId, Place, Side};
use crate::chance::PlayingCard;
use crate::geometry::Ruler;
use crate::rulebook::{Gauge, PilePanel, Prompt, RosterLine, Scene, Tone};
use crate::words::listed;

impl View<'_> {
    pub fn scene(&self) -> Scene {
        let verdict = match self.state.phase {
            Phase::Over(cause) => Some(self.verdict(cause)),
            _ => None,
        };
        let prompt = match &verdict {
            Some(verdict) => Prompt {
                heading: "Game over".into(),
                text: verdict.headline.clone(),
                tone: if verdict.winner == ARMY { Tone::Good } else { Tone::Danger },
            },
            None => self.prompt(),
        };
        let limits = vec![self.numbers.pips.command.length(), self.numbers.combat.range.length()];
        let gauge = |name: &str, value: u16, out_of: Option<u16>, is_live| Gauge {
            name: name.into(),
            value: value.into(),
            out_of: out_of.map(Into::into),
            side: ARMY,
            is_live,
        };
        let goal = format!("AP saved ({} wins)", self.numbers.winning_score());
        let wavering = self.wavering().ok();
        let troops = self.army_where(|element| self.troop(element) != Troop::Baggage);
        Scene {
            progress: self.progress(),
            roster: troops
                .into_iter()
                .map(|element| self.roster_line(element, wavering.as_deref()))
                .collect(),
            pile: verdict.is_none().then(|| self.decks()),
            gauges: vec![
                gauge("PIPs", self.state.pips.into(), None, self.state.phase == Phase::Orders),
                gauge(&goal, self.score(), Some(self.numbers.best_score()), false),
            ],
            verdict,
            ..Scene::new(prompt, Ruler { units: self.units(), limits })
        }
    }

    fn progress(&self) -> Vec<String> {
        let waggons = self.army_where(|element| self.troop(element) == Troop::Baggage).len();
        vec![
            if self.turn() == 0 { "Setting up".into() } else { format!("Turn {}", self.turn()) },
            format!("{waggons} baggage on the table"),
            format!("{} AP lost", self.ap(&self.destroyed(ARMY))),
        ]
    }

    fn prompt(&self) -> Prompt {
        let (text, tone) = match self.state.phase {
            Phase::Orders => self.advice(),
            Phase::Deployment if self.is_real_table() => {
                ("Stand Evalon anywhere on the table, then begin.".into(), Tone::Plain)
            }
            Phase::Deployment => (
                "Get the army over the bridge. Drag Evalon anywhere, then begin.".into(),
                Tone::Plain,
            ),
            _ => ("The rout goes on.".into(), Tone::Plain),
        };
        let heading = match self.state.phase {
            Phase::Orders => format!("Your move · {} left", pips(self.state.pips)),
            Phase::Muster | Phase::Deployment => "Before the first card".into(),
            Phase::Arrivals => "New arrivals".into(),
            Phase::Flight => "The flight".into(),
            Phase::Pursuit => "The pursuit".into(),
            Phase::Combat | Phase::Over(_) => "Combat".into(),
        };
        Prompt { heading, text, tone }
    }

    /// The most pressing thing that the player could still do something about.
    fn advice(&self) -> (String, Tone) {
        let running = self.wavering().unwrap_or_default();
        let outlook = self.outlook(self.crowd().clone(), &running);
        let can_rally = |element| {
            self.is_fleeing(element)
                && self.troop(element) != Troop::Baggage
                && self.state.pips >= self.numbers.pips.rally
                && (self.is_real_table() || self.is_plainly_in_command(element))
        };
        let can_halt = |element: &&FigureId| {
            self.cost_to_halt(**element).map_or(true, |cost| cost <= self.state.pips)
        };
        let has_fugitives = !self.army_where(can_rally).is_empty();
        let can_order = self.state.pips >= self.numbers.pips.order;

        if let Some(enemy) = outlook.crosser() {
            (
                format!("{} is about to cross the bridge and end the game.", self.name(enemy)),
                Tone::Danger,
            )
        } else if let Some((enemy, risk)) = self.peril(&outlook) {
            (format!("Evalon will fight {}: {risk} that he dies.", self.name(enemy)), Tone::Danger)
        } else if let Some(&element) = running.iter().find(can_halt) {
            (format!("Halt or move {}, or it runs again.", self.name(element)), Tone::Warning)
        } else if let Some(fight) = outlook.fights().into_iter().find(|fight| can_rally(fight.ours))
        {
            let (name, risk) = (self.name(fight.ours), self.risk(&outlook.crowd, fight));
            (
                format!("Rally {name}? If it runs it is caught: {risk} that it is lost."),
                Tone::Warning,
            )
        } else if self.in_play(ARMY) == [EVALON] && self.still_to_come(ARMY).is_empty() {
            ("Nobody is left to save. Take Evalon over the bridge.".into(), Tone::Good)
        } else {
            let text = match (can_order && self.can_move(EVALON), has_fugitives) {
                (true, true) => "Move Evalon, rally a fugitive, or end the turn.",
                (true, false) => "Move Evalon, or end the turn.",
                (false, true) => "Rally a fugitive, or end the turn.",
                (false, false) => "End the turn.",
            };
            (text.into(), Tone::Plain)
        }
    }

    /// At a real table it may not be known yet who is wavering.
    fn roster_line(&self, element: FigureId, wavering: Option<&[FigureId]>) -> RosterLine {
        let is_wavering =
            element != EVALON && wavering.is_none_or(|wavering| wavering.contains(&element));
        let in_command = self.is_real_table() || self.is_plainly_in_command(element);
        let (status, tone, meaning) = match self[element].place {
            Place::OffTable(_) => {
                ("Coming on", Tone::Plain, Some("It waits behind another element"))
            }
            _ if self.is_fleeing(element) && self.is_locked(element) => (
                "At bay",
                Tone::Danger,
                Some("It is destroyed if it is beaten, unless you rally it"),
            ),
            _ if self.is_fleeing(element) && in_command => {
                ("Fleeing", Tone::Warning, Some("Rally it, or drag it to rally it facing that way"))
            }
            _ if self.is_fleeing(element) => {
                ("Fleeing, far off", Tone::Plain, Some("It is too far from Evalon to be rallied"))
            }
            _ if self.has(element, ACTED) => ("Has its order", Tone::Plain, None),
            _ if is_wavering => {
                ("Needs a PIP", Tone::Warning, Some("Move it or halt it, or it runs again"))
            }
            _ if self.is_locked(element) => {
                ("Fighting", Tone::Danger, Some("It cannot move until one side gives way"))
            }
            _ if element == EVALON => ("Ready", Tone::Good, None),
            _ => ("With Evalon", Tone::Good, Some("It stands for nothing, and moves with him")),
        };
        let can_move = self.state.phase == Phase::Deployment || self.can_move(element);
        RosterLine {
            meaning,
            is_ready: can_move,
            can_move,
            ..RosterLine::new(element, status, tone)
        }
    }

    fn decks(&self) -> PilePanel {
        let to_come =
            |side: Side, whose: &str| format!("{} {whose} AP to come", self.ap_to_come(side));
        let mut lines = vec![to_come(ARMY, "friendly"), to_come(PURSUIT, "enemy")];
        let dreaded = self
            .still_to_come(PURSUIT)
            .into_iter()
            .filter(|arrival| matches!(arrival.troop, Troop::Dragon | Troop::Hero | Troop::Flyers));
        let dreaded: Vec<String> =
            dreaded.map(|arrival| troops::name(arrival.troop).into()).collect();
        lines.extend(
            (!dreaded.is_empty()).then(|| format!("Beware their {}", listed(&dreaded, "and"))),
        );
        PilePanel {
            name: "decks",
            cards: 2 * self.turns_of_cards_left(),
            turned: self
                .state
                .latest
                .iter()
                .map(|&card| CardFace::Playing(PlayingCard(card)))
                .collect(),
            lines,
        }
    }
}
