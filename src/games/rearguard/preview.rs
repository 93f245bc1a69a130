//! What an order would do: its route, its cost, its odds and what would come of it.

use super::combat::Fate;
use super::crowding::Outlook;
use super::geometry::{Crowd, Snap};
use super::numbers::Paces;
use super::orders::{Deed, Plan};
use super::pips::pips;
use super::state::Fight;
use super::view::View;
use super::{EVALON, troops};
use crate::referee::{Chance, Step};
use crate::rules::{Forecast, Order, Preview, Severity};
use crate::table::{FigureId, Modifier};

impl View<'_> {
    pub fn preview(&self, order: &Order) -> Step<Preview> {
        let plan = self.check(order)?;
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
            Deed::EndTurn => self.preview_the_close(),
            Deed::Rally => titled(
                format!("Rally {who}"),
                vec![self.worth(plan.party[0]), "It stands, and will need a PIP each turn".into()],
            ),
            Deed::Halt => {
                titled(format!("Halt {who}"), vec!["Stands this turn, instead of running".into()])
            }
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
            cost: (!matches!(plan.deed, Deed::Deploy | Deed::Begin | Deed::EndTurn))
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
        let slowest = |pace: &dyn Fn(FigureId) -> Paces| {
            Paces(party.iter().map(|&element| pace(element).0).min().unwrap_or_default())
        };
        let good = slowest(&|element| self.profile(element).good_going);
        let bad = slowest(&|element| self.profile(element).bad_going);
        let road = slowest(&|element| self.profile(element).road);
        let mut words = format!("up to {}", self.taped(good));
        if !party.iter().all(|&element| self.is_aerial(element)) {
            words.extend((bad != good).then(|| format!(", {} in bad going", bad.0)));
            words.extend((road != good).then(|| format!(", {} along a road", road.0)));
        }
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

    fn preview_march(&self, plan: &Plan) -> Preview {
        let who = self.names(&plan.party);
        let (Some(march), Some(step)) = (&plan.march, plan.moves().first()) else {
            let title = match plan.deed {
                Deed::Charge(enemy) => format!("{who}: charge {}", self.name(enemy)),
                _ => format!("Move {who}"),
            };
            return Preview {
                button: title.clone(),
                title,
                details: vec![self.pace_in_words(&plan.party)],
                is_timely: true,
                ..Preview::default()
            };
        };

        let (crowd, paces) = (self.crowd_after(plan), Paces::about(step.track.length()));
        let (deed, how) = match march.snap {
            Snap::Nothing => (format!("move {paces}"), paces.to_string()),
            Snap::Contact(enemy) => (format!("charge {}", self.name(enemy)), "into contact".into()),
            Snap::Beside(friend) => {
                (format!("line up with {}", self.name(friend)), "into line".into())
            }
            Snap::Behind(friend) => {
                (format!("form behind {}", self.name(friend)), "into column".into())
            }
        };
        let fight = match march.snap {
            Snap::Contact(theirs) => crowd
                .get(theirs)
                .and_then(|enemy| crowd.foe_of(enemy))
                .map(|ours| Fight { ours: ours.id, theirs }),
            _ => None,
        };

        let mut details = Vec::new();
        match fight {
            Some(fight) if !plan.party.contains(&fight.ours) => details
                .push(format!("Helps {}, and cuts off the enemy’s recoil", self.name(fight.ours))),
            _ if crowd.field.is_bad_going(step.end.centre) => {
                details.push("Ends in bad going".into())
            }
            _ if crowd.field.height(step.end.centre) > 0.0 => {
                details.push("Ends on the hill".into())
            }
            _ => {}
        }
        let left = self.wavering_after(plan, &crowd);
        let newly: Vec<_> = left
            .iter()
            .copied()
            .filter(|element| self.wavering().is_ok_and(|now| !now.contains(element)))
            .collect();
        details.extend(
            (!newly.is_empty()).then(|| format!("Leaves {} out of his group", self.names(&newly))),
        );
        let outlook = self.outlook(crowd.clone(), &left);
        details.extend(self.threats_to(&plan.party, fight, &outlook));

        let alone = if plan.party == [EVALON] && !newly.is_empty() { " alone" } else { "" };
        Preview {
            title: format!("{who}: {deed}{alone}"),
            button: crate::words::capitalised(&format!("{deed}{alone}")),
            distance: fight.is_none().then(|| (step.track.route().length, how)),
            forecast: fight.map(|fight| self.forecast(&outlook.crowd, fight)),
            details,
            ..Preview::default()
        }
    }

    /// What the pursuers would then do to a party, if the player did nothing more.
    fn threats_to(&self, party: &[FigureId], own: Option<Fight>, outlook: &Outlook) -> Vec<String> {
        let mut threats: Vec<_> = outlook
            .crosser()
            .map(|enemy| format!("{} would cross the bridge", self.name(enemy)))
            .into_iter()
            .collect();
        for fight in outlook.fights().into_iter().filter(|fight| party.contains(&fight.ours)) {
            let is_held = outlook.crowd.get(fight.ours).is_some_and(|base| {
                outlook.crowd.pressure_on(base).flanks > 0
                    || outlook.crowd.pressure_on(base).is_held
            });
            let (ours, risk) = (self.name(fight.ours), self.risk(&outlook.crowd, fight));
            match (Some(fight) == own, is_held) {
                (true, true) => {
                    threats.push(format!("Others will close round {ours}, and the odds count them"))
                }
                (true, false) => {}
                (false, _) => threats.push(format!(
                    "{} will attack: {risk} that {ours} is destroyed",
                    self.name(fight.theirs)
                )),
            }
        }
        threats
    }

    pub fn risk(&self, crowd: &Crowd, fight: Fight) -> Chance {
        self.odds_in(crowd, fight).that(|[ours, _]| *ours == Fate::Destroyed)
    }

    fn forecast(&self, crowd: &Crowd, fight: Fight) -> Forecast {
        let [ours, theirs] = self.bout_in(crowd, fight).modifiers(self.numbers);
        let odds = self.odds_in(crowd, fight);
        let own = |modifier: Modifier| Modifier {
            is_base: modifier.name == troops::name(self.troop(fight.ours)),
            ..modifier
        };
        let enemy = |modifier: Modifier| {
            let is_base = modifier.name == troops::name(self.troop(fight.theirs));
            let name = if is_base {
                format!("against {}", modifier.name)
            } else {
                format!("Enemy’s {}", modifier.name.to_lowercase())
            };
            Modifier { name, is_base, ..modifier }
        };
        let gives_ground = |fate: Fate| matches!(fate, Fate::Recoils | Fate::Flees);
        let chances = [
            (
                odds.that(|[_, theirs]| matches!(theirs, Fate::Destroyed | Fate::FliesAway)),
                "enemy gone",
                Severity::Heavy,
            ),
            (odds.that(|&[_, theirs]| gives_ground(theirs)), "enemy driven back", Severity::Light),
            (odds.of([Fate::Stands; 2]), "tie", Severity::Nothing),
            (odds.that(|&[ours, _]| gives_ground(ours)), "you give ground", Severity::Nothing),
            (self.risk(crowd, fight), "you are destroyed", Severity::Decisive),
        ];
        Forecast {
            headline: format!("{} against {}", ours.sum(), theirs.sum()),
            modifiers: ours
                .list()
                .into_iter()
                .map(own)
                .chain(theirs.list().into_iter().map(enemy))
                .collect(),
            faces: Vec::new(),
            chances: chances.map(|(chance, name, severity)| (chance, name.into(), severity)).into(),
        }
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
        let crosser =
            self.outlook(self.crowd().clone(), &running).crosser().map(|enemy| self.name(enemy));
        let mut details = Vec::new();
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
