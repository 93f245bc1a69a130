//! During a battle: the prompt, the deck and the score.

use crate::games::kokoda::missions::Mission;
use crate::games::kokoda::pieces::{AUSTRALIANS, CARRYING};
use crate::games::kokoda::soldier::SPENT;
use crate::games::kokoda::state::{Activation, Battle};
use crate::games::kokoda::the;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

/// How many of the cards turned since the shuffle are left face up.
const FACE_UP: usize = 3;

impl View<'_> {
    pub(super) fn battle_prompt(&self) -> Prompt {
        let Some(card) = self.card() else {
            return Prompt {
                heading: "The deck".into(),
                text: "The next card is turned.".into(),
                tone: Tone::Plain,
            };
        };
        let is_spent = self.rating(card.man) <= SPENT;
        Prompt {
            heading: format!(
                "{}’s card · {} the turn ends next",
                self.name(card.man),
                self.chance_of_a_stop()
            ),
            text: self.advice(card),
            tone: if is_spent { Tone::Warning } else { Tone::Plain },
        }
    }

    fn advice(&self, card: Activation) -> String {
        let (man, name) = (card.man, self.name(card.man));
        let has_a_target = self.is_real_table() || matches!(self.first_target(man), Ok(Some(_)));
        match (self.may_move(card), self.may_attack(card) && has_a_target) {
            _ if self[man].side != self.side() => format!("{name} acts."),
            _ if self.has(man, CARRYING) => "Carry the prisoner back to your edge.".into(),
            (false, _) => format!("{name} may still attack."),
            _ if card.attacked => format!("{name} may still move."),
            _ if self.could_take_a_prisoner(man) && !self.lying_unclaimed().is_empty() => {
                "Move onto a fallen enemy to seize him, or fight on.".into()
            }
            (true, true) => format!("{name} may move and fire, in either order."),
            (true, false) => format!("Move {name} to {}.", self.advancing(man)),
        }
    }

    fn chance_of_a_stop(&self) -> Chance {
        Chance { ways: 1, out_of: self.cards_in_deck().max(1) as u32 }
    }

    pub(super) fn deck_panel(&self, battle: &Battle) -> PilePanel {
        let face_up = &battle.turned[battle.turned.len().saturating_sub(FACE_UP)..];
        let who = if self.side() == self.attacker() { "You" } else { the(self.attacker()) };
        PilePanel {
            name: "deck",
            cards: self.cards_in_deck(),
            turned: face_up
                .iter()
                .map(|&man| CardFace::Of(self[man].side, self.name(man)))
                .collect(),
            lines: vec![
                format!("{} that STOP is next", self.chance_of_a_stop()),
                format!("{who} must {}", self.task()),
            ],
        }
    }

    pub(super) fn gauges(&self) -> Vec<Gauge> {
        let gauge = |name: String, value: usize, out_of: usize, side| Gauge {
            name,
            value: value as i32,
            out_of: Some(out_of as i32),
            side,
            is_live: false,
        };
        let strength = |side: Side| {
            let name = if side == AUSTRALIANS { "Australians" } else { "Japanese" };
            if self.mission() == Mission::Patrol {
                return gauge(
                    format!("{name} down"),
                    self.down(side),
                    self.breaking_point(side),
                    side,
                );
            }
            gauge(name.into(), self.standing(side).len(), self.fielded(side).len(), side)
        };
        let mut gauges: Vec<Gauge> = Side::BOTH.map(strength).into();
        if let (Some(battle), Some(_)) = (self.state.battle(), self.mission().objective()) {
            let needed = self.assignment().stops.into();
            gauges.push(Gauge {
                is_live: self.attacker_has_control(),
                ..gauge("STOPs in control".into(), battle.held.into(), needed, self.attacker())
            });
        }
        gauges
    }
}
