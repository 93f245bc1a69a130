//! What an order would do: its route, its cost, its odds and what would come of it.

use super::geometry::Crowd;
use super::numbers::Paces;
use super::orders::{Deed, Plan};
use super::pieces::EVALON;
use super::pips::pips;

use super::view::View;
use crate::board::FigureId;
use crate::referee::Step;
use crate::rulebook::{Order, Preview};

impl View<'_> {
    pub fn preview(&self, _: &Order, plan: Plan) -> Step<Preview> {
        let who = self.names(&plan.party);
        let titled = |title: String, details: Vec<String>| Preview {
            button: title.clone(),
            title,
            details,
            ..Preview::default()
        };
        let preview = match plan.deed {
            Deed::Deploy => titled(
                "Place Evalon here".into(),
                vec!["He can be moved again until you begin".into()],
            ),
            Deed::Begin => titled("Begin".into(), Vec::new()),
            Deed::Wait => {
                titled("Wait".into(), vec!["Ends turns until a card brings somebody on".into()])
            }
            Deed::EndTurn => self.preview_the_close(),
            Deed::Rally => titled(
                format!("Rally {who}"),
                vec![self.worth(plan.party[0]), "Then a PIP a turn".into()],
            ),
            Deed::Halt => titled(format!("Halt {who}"), vec!["It will not run".into()]),
            Deed::Turn => titled(format!("Turn {who}"), Vec::new()),
            Deed::Cross if plan.party == [EVALON] => self.preview_leaving(),
            Deed::Cross => titled(
                format!("Send {who} over"),
                vec![format!("Saves {} AP now", self.ap(&plan.party))],
            ),
            Deed::Move | Deed::Charge(_) => self.preview_march(&plan),
        };
        Ok(Preview {
            routes: plan.moves().iter().map(|step| (step.id, step.track.route())).collect(),
            facings: plan.moves().iter().map(|step| (step.id, step.end.facing)).collect(),
            cost: (!matches!(plan.deed, Deed::Deploy | Deed::Begin | Deed::Wait | Deed::EndTurn))
                .then(|| pips(plan.cost)),
            ..preview
        })
    }

    /// "2 AP; 5 against foot, 3 against others".
    pub fn worth(&self, element: FigureId) -> String {
        let profile = self.profile(element);
        match (profile.against_foot, profile.against_others) {
            (foot, others) if foot == others => format!("{} AP, fights at {foot}", profile.ap),
            (foot, others) => format!(
                "{} AP, fights at {foot} against foot and {others} against others",
                profile.ap
            ),
        }
    }

    /// The slowest paces of a party, for somebody with a tape.
    pub fn pace_in_words(&self, party: &[FigureId]) -> String {
        let paces = || party.iter().map(|&element| self.numbers.paces(self.troop(element)));
        let [good, bad, road] =
            [0, 1, 2].map(|going| paces().map(|paces| paces[going]).min().unwrap_or(Paces(0)));
        let mut words = format!("up to {}", self.taped(good));
        words.extend((bad != good).then(|| format!(", {} in bad going", bad.0)));
        words.extend((road != good).then(|| format!(", {} along a road", road.0)));
        words
    }

    pub fn crowd_after(&self, plan: &Plan) -> Crowd {
        let mut crowd = self.crowd().clone();
        plan.moves().iter().for_each(|step| crowd.make(step));
        for element in crowd.elements.iter_mut().filter(|element| plan.party.contains(&element.id))
        {
            element.is_fleeing = false;
        }
        crowd
    }

    /// The rallied elements that would run if a plan were the last of the turn.
    pub fn wavering_after(&self, plan: &Plan, crowd: &Crowd) -> Vec<FigureId> {
        let held = crowd.group(
            EVALON,
            &self.army_where(|element| {
                element != EVALON && (self.is_steady(element) || plan.party.contains(&element))
            }),
        );
        self.army_where(|element| {
            element != EVALON
                && self.is_unpaid(element)
                && !plan.party.contains(&element)
                && !held.contains(&element)
        })
    }

    fn preview_leaving(&self) -> Preview {
        let score = self.score() + self.ap(&[EVALON]);
        let behind = self.ap(&self.army_where(|element| element != EVALON));
        let details = vec![
            format!("Ends the game with {score} AP saved"),
            format!("{behind} AP are still on the table"),
        ];
        Preview {
            title: "Evalon leaves by the bridge".into(),
            button: "Leave by the bridge".into(),
            confirmation: Some(format!(
                "End the game with {score} AP saved, leaving {behind} AP on the table?"
            )),
            is_timely: true,
            details,
            ..Preview::default()
        }
    }

    fn preview_the_close(&self) -> Preview {
        let running = self.wavering().unwrap_or_default();
        let outlook = self.outlook(self.crowd().clone(), &running);
        let crosser = outlook.crosser().map(|enemy| self.name(enemy));
        let peril = self.peril(&outlook).map(|(_, risk)| format!("{risk} that Evalon dies"));
        let mut details = Vec::from_iter(peril);
        details.extend(
            (!running.is_empty()).then(|| format!("{} will run again", self.names(&running))),
        );
        details.extend((self.state.pips > 0).then(|| format!("{} unspent", pips(self.state.pips))));
        Preview {
            title: "End the turn".into(),
            button: if running.is_empty() {
                "End turn".into()
            } else {
                format!("End turn: {} will run", running.len())
            },
            confirmation: crosser.filter(|_| self.can_move(EVALON) && self.state.pips > 0).map(
                |enemy| {
                    format!("{enemy} will cross the bridge and end the game. End the turn anyway?")
                },
            ),
            details,
            ..Preview::default()
        }
    }
}
