//! Each order in words, for the log and for the player about to give it.

use super::leading::{Appeal, Word};
use super::moving::Gait;
use super::orders::{Deed, Plan};
use super::play::Play;
use super::rules::Rule;
use super::side_name;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// "Hale fires at Adler", and the rule that applies.
    pub fn tell(&self, side: Side, Plan { men, deed, .. }: &Plan) -> (String, Rule) {
        let they =
            |one, several| format!("{} {}", self.names(men), agreeing(men.len(), one, several));
        let side_does = |does| format!("{} {does}", side_name(side));
        match deed {
            Deed::Post(_) => (they("takes post", "take post"), Rule::Hidden),
            Deed::Ready => (side_does("are ready"), Rule::Turn),
            Deed::Open(first) if *first == side => (side_does("choose to go first"), Rule::Turn),
            Deed::Open(_) => (side_does("choose to go second"), Rule::Turn),
            Deed::Move(gait, legs) => {
                let building = legs.first().and_then(|leg| leg.to.building());
                let whither = match (building, gait) {
                    (Some(building), _) => format!("into {}", self.name(building)),
                    (None, Gait::Safe) => "unseen".into(),
                    (None, Gait::Dive | Gait::ToCover) => "to cover".into(),
                    (None, Gait::Open) => "in the open".into(),
                };
                let goes =
                    if *gait == Gait::Dive { they("dives", "dive") } else { they("moves", "move") };
                (format!("{goes} {whither}"), Rule::Moving)
            }
            Deed::Advance(_) => (side_does("advance"), Rule::Moving),
            Deed::Fire { volley, .. } => {
                let opens = they("opens", "open");
                (format!("{opens} fire on {}", self.name(volley.mark.man)), Rule::Fire)
            }
            Deed::Aim => (they("takes aim", "take aim"), Rule::Fire),
            Deed::Prime => (they("primes grenades", "prime grenades"), Rule::Grenades),
            Deed::Throw(blast) => {
                let at = self.name(self.place_of(blast.target));
                (format!("{} grenades at {at}", they("throws", "throw")), Rule::Grenades)
            }
            Deed::Assault(assault) => {
                let at = self.name(self.place_of(assault.target));
                (format!("{} told to assault {at}", they("is", "are")), Rule::Assault)
            }
            Deed::Stand => (side_does("stand and fight"), Rule::Assault),
            Deed::FormGroup => {
                (format!("{} groups {}", self.name(men[0]), self.names(&men[1..])), Rule::Groups)
            }
            Deed::Appeal(Appeal { word, leader, man, .. }) => {
                let tries = match word {
                    _ if leader == man => "pull himself together".into(),
                    Word::Motivate => format!("motivate {}", self.name(*man)),
                    Word::Unsuppress => format!("get {} going again", self.name(*man)),
                    Word::Rally => format!("rally {}", self.name(*man)),
                };
                (format!("{} tries to {tries}", self.name(*leader)), Rule::Leaders)
            }
            Deed::Errand(errand) => {
                let (leader, task) = (self.name(errand.leader), self.errand_in_words(*errand));
                (format!("{leader} orders {} to {task}", self.names(men)), Rule::Leaders)
            }
            Deed::Lift(casualty) => {
                (format!("{} up {}", they("picks", "pick"), self.name(*casualty)), Rule::Scenarios)
            }
            Deed::Pass => (side_does("give up their remaining points"), Rule::Turn),
            Deed::Hold => (side_does("hold their points"), Rule::Turn),
        }
    }
}

impl Play<'_, '_> {
    pub fn log_order(&mut self, side: Side, plan: &Plan, reason: &str) {
        let (title, rule) = self.view().tell(side, plan);
        let mut named: Vec<FigureId> = plan.men.clone();
        if let Deed::Errand(errand) = plan.deed {
            named.push(errand.leader);
        }
        // Rolls and moves are shown for themselves. These would otherwise pass unnoticed.
        let is_news = matches!(
            plan.deed,
            Deed::FormGroup | Deed::Prime | Deed::Assault(_) | Deed::Lift(_) | Deed::Hold
        );
        let entry = Entry {
            side: Some(side),
            working: if plan.cost > 0 { format!("{} AP", plan.cost) } else { String::new() },
            result: if plan.cost > 0 { reason.into() } else { capitalised(reason) },
            weight: if is_news { Weight::Notable } else { Weight::Routine },
            ..self.entry_of_men(&named, title, rule)
        };
        self.referee.note(entry);
    }
}
