//! The preview of a move or a charge: where it ends, the odds of its fight, and what follows.

use super::combat::Fate;
use super::crowding::Outlook;
use super::geometry::{Crowd, Recoil, Snap};
use super::numbers::Paces;
use super::orders::{Deed, Plan};
use super::pieces::EVALON;
use super::state::Fight;
use super::troops;
use super::view::View;
use crate::board::{FigureId, Modifier};
use crate::chance::Chance;
use crate::rulebook::{Forecast, Preview, Severity};
use crate::words::capitalised;

impl View<'_> {
    pub fn preview_march(&self, plan: &Plan) -> Preview {
        let who = self.names(&plan.party);
        let (Some(march), Some(step)) = (&plan.march, plan.moves().first()) else {
            let title = match plan.deed {
                Deed::Charge(enemy) => format!("{who}: charge {}", self.name(enemy)),
                _ => format!("Move {who}"),
            };
            let details = vec![self.pace_in_words(&plan.party)];
            return Preview {
                button: title.clone(),
                title,
                details,
                is_timely: true,
                ..Preview::default()
            };
        };

        let crowd = self.crowd_after(plan);
        let fight = fight_joined(&crowd, plan, march.snap);
        let helped = fight.map(|fight| fight.ours).filter(|ours| !plan.party.contains(ours));
        let (deed, how) = match march.snap {
            Snap::Nothing => (format!("move {}", Paces::about(step.track.length())), ""),
            Snap::Contact(enemy) if helped.is_some() => (format!("flank {}", self.name(enemy)), ""),
            Snap::Contact(enemy) => (format!("charge {}", self.name(enemy)), ""),
            Snap::Beside(friend) => (format!("line up with {}", self.name(friend)), "into line"),
            Snap::Behind(friend) => (format!("form behind {}", self.name(friend)), "into column"),
        };

        let running = self.wavering_after(plan, &crowd);
        let already = self.wavering().unwrap_or_default();
        let dropped: Vec<_> =
            running.iter().copied().filter(|element| !already.contains(element)).collect();
        let outlook = self.outlook(crowd, &running);
        let mut details = self.threats_to(&plan.party, fight, &outlook);
        details.extend(
            (!dropped.is_empty())
                .then(|| format!("Leaves {} out of his group", self.names(&dropped))),
        );
        details.extend(
            helped.map(|friend| {
                format!("Helps {}, and cuts off the enemy’s recoil", self.name(friend))
            }),
        );
        let (field, end) = (&outlook.crowd.field, step.end.centre);
        let grounds = [
            (
                field.bridge.is_at_hand(end),
                "Blocks the bridge. To cross it, choose “Leave by the bridge”",
            ),
            (field.is_bad_going(end), "Ends in bad going"),
            (field.height(end) > 0.0, "Ends on the hill"),
        ];
        details
            .extend(grounds.into_iter().find(|(is_so, _)| *is_so).map(|(_, words)| words.into()));

        let alone = if plan.party == [EVALON] && !dropped.is_empty() { " alone" } else { "" };
        Preview {
            title: format!("{who}: {deed}{alone}"),
            button: capitalised(&format!("{deed}{alone}")),
            distance: fight.is_none().then(|| (step.track.route().length, how.into())),
            forecast: fight.map(|fight| self.forecast(&outlook.crowd, fight)),
            details,
            ..Preview::default()
        }
    }

    /// What the pursuers would then do to a party, if the player did nothing more.
    fn threats_to(&self, party: &[FigureId], own: Option<Fight>, outlook: &Outlook) -> Vec<String> {
        let crowd = &outlook.crowd;
        let crossing =
            outlook.crosser().map(|enemy| format!("{} would cross the bridge", self.name(enemy)));
        let mut threats = Vec::from_iter(crossing);
        for fight in outlook.fights().into_iter().filter(|fight| party.contains(&fight.ours)) {
            let Some(base) = crowd.get(fight.ours) else { continue };
            let (ours, pressure) = (self.name(fight.ours), crowd.pressure_on(base));
            if Some(fight) != own {
                let (theirs, risk) = (self.name(fight.theirs), self.risk(crowd, fight));
                threats.push(format!("{theirs} will attack: {risk} that {ours} is destroyed"));
            } else if pressure.flanks > 0 || pressure.is_held {
                threats.push(format!("Others will close round {ours}, and the odds count them"));
            }
            if fight.ours == EVALON && matches!(crowd.recoil(base), Recoil::OverTheBridge) {
                threats.push("A recoil would take him off the bridge, and end the game".into());
            }
        }
        threats
    }

    /// The chance that Evalon dies this turn, if there is any.
    pub fn peril(&self, outlook: &Outlook) -> Option<(FigureId, Chance)> {
        let fight = outlook.fights().into_iter().find(|fight| fight.ours == EVALON)?;
        Some((fight.theirs, self.risk(&outlook.crowd, fight))).filter(|(_, risk)| !risk.is_nil())
    }

    pub fn risk(&self, crowd: &Crowd, fight: Fight) -> Chance {
        self.odds_in(crowd, fight).that(|[ours, _]| *ours == Fate::Destroyed)
    }

    fn forecast(&self, crowd: &Crowd, fight: Fight) -> Forecast {
        let [ours, theirs] = self.bout_in(crowd, fight).modifiers(self.numbers);
        let is_factor =
            |modifier: &Modifier, element| modifier.name == troops::name(self.troop(element));
        let own =
            |modifier: Modifier| Modifier { is_base: is_factor(&modifier, fight.ours), ..modifier };
        let enemy = |modifier: Modifier| match is_factor(&modifier, fight.theirs) {
            true => Modifier { name: format!("v {}", modifier.name), is_base: true, ..modifier },
            false => {
                Modifier { name: format!("Enemy: {}", modifier.name.to_lowercase()), ..modifier }
            }
        };

        let odds = self.odds_in(crowd, fight);
        let gives_ground = |fate: Fate| matches!(fate, Fate::Recoils | Fate::Flees);
        let is_a_kill =
            |fates: &[Fate; 2]| matches!(fates, [Fate::Stands, Fate::Destroyed | Fate::FliesAway]);
        let chances = [
            (odds.that(is_a_kill), "enemy gone", Severity::Heavy),
            (odds.of([Fate::Destroyed, Fate::Stands]), "you die", Severity::Decisive),
            (odds.of([Fate::Destroyed; 2]), "both die", Severity::Decisive),
            (odds.that(|&[_, theirs]| gives_ground(theirs)), "it gives ground", Severity::Light),
            (odds.of([Fate::Stands; 2]), "tie", Severity::Nothing),
            (odds.that(|&[ours, _]| gives_ground(ours)), "you give ground", Severity::Nothing),
        ];
        Forecast {
            headline: format!("{} v {}", ours.sum(), theirs.sum()),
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
}

/// The fight that a move starts or joins, whether it was aimed at the enemy or at a friend's side.
fn fight_joined(crowd: &Crowd, plan: &Plan, snap: Snap) -> Option<Fight> {
    let foe_of = |element| crowd.foe_of(crowd.get(element)?).map(|foe| foe.id);
    match snap {
        Snap::Contact(theirs) => Some(Fight { ours: foe_of(theirs)?, theirs }),
        _ => plan.party.iter().find_map(|&ours| Some(Fight { ours, theirs: foe_of(ours)? })),
    }
}
