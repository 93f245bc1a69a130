//! Each man's line in the roster.

use super::errands::Task;
use super::pieces::{CARRYING, ESCAPED, FIGHTING, HAS_GUN, PRIMED, ROUTING, Removal};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn roster_line(&self, man: FigureId) -> RosterLine {
        let gone = match self.fate(man) {
            Some(Removal::Dead) => Some(("Dead", Tone::Danger)),
            Some(Removal::Taken) => Some(("Taken", Tone::Danger)),
            Some(Removal::Fled) => Some(("Fled", Tone::Danger)),
            None if self.has(man, ESCAPED) => Some(("Safely away", Tone::Good)),
            None if self.casualties_lying_out().contains(&man) => {
                Some(("Lying out", Tone::Warning))
            }
            None => (!self.is_present(man)).then_some(("Being carried", Tone::Plain)),
        };
        if let Some((status, tone)) = gone {
            return RosterLine::new(man, status, tone);
        }
        let (mut status, meaning, tone) = self.standing_of(man);
        let extras = [
            (self.is_wounded(man), "wounded"),
            (self.has(man, PRIMED), "primed"),
            (self.get(man, HAS_GUN), "has the MG42"),
        ];
        extras
            .iter()
            .filter(|(is_so, _)| *is_so)
            .for_each(|(_, extra)| status.extend([", ", extra]));
        RosterLine {
            meaning,
            is_ready: self.is_able(man),
            can_move: self.movers(&[man]).is_ok(),
            ..RosterLine::new(man, status, tone)
        }
    }

    fn standing_of(&self, man: FigureId) -> (String, Option<&'static str>, Tone) {
        let (status, meaning, tone) = match (self.suppressions(man), self.errand(man)) {
            _ if self.has(man, ROUTING) => {
                ("Routing", Some("A leader can rally him"), Tone::Danger)
            }
            _ if self.has(man, FIGHTING) => {
                ("Close combat", Some("It goes on when the turn ends"), Tone::Danger)
            }
            (count @ 1.., _) => {
                let status =
                    if count > 1 { format!("Suppressed ×{count}") } else { "Suppressed".into() };
                return (status, Some("He can only dive to cover, and may rout"), Tone::Warning);
            }
            _ if self.has(man, CARRYING) => {
                ("Carrying", Some("He moves slowly, and cannot fight"), Tone::Plain)
            }
            _ if self.group_of(man).is_some_and(|group| group.leader == man) => {
                ("Leads a group", None, Tone::Good)
            }
            _ if self.group_of(man).is_some() => {
                ("In a group", Some("Choose its leader to order them all"), Tone::Good)
            }
            (_, Some(errand)) if errand.task == Task::Cover => ("Covering", None, Tone::Good),
            (_, Some(_)) => ("Clearing", None, Tone::Good),
            _ if self[man].concealed => {
                ("Hidden", Some("Moving or firing gives him away"), Tone::Good)
            }
            _ if self.is_leader(man) => ("Leader", None, Tone::Good),
            _ if self.is_real_table() => ("Ready", None, Tone::Plain),
            _ if self.is_in_command(man) => ("In command", None, Tone::Good),
            _ => ("Out of command", Some("No leader can group or steady him"), Tone::Plain),
        };
        (status.into(), meaning, tone)
    }
}
