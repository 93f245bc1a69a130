//! The default bot's guess at how many AP are still to be had from a position.

use super::super::combat::Fate;
use super::super::crowding::Outlook;
use super::super::geometry::{Crowd, Element, Quarry};
use super::super::pieces::{ARMY, EVALON, PURSUIT};
use super::super::state::Fight;
use super::super::view::View;

/// The shares of the AP on the table, and of those still in the deck, that usually get away.
const HOPE: f64 = 0.95;
const HOPE_IN_THE_DECK: f64 = 0.3;
/// What each turn that an element is from the bridge takes off that.
const DOUBT: f64 = 0.02;
/// What a pursuer is reckoned to cost for each point of its factor, with the usual prey before it.
const HARM: f64 = 1.0;
/// The share of that which remains while it is chasing an element that will fight back.
const DIVERTED: f64 = 0.65;
/// The further chance of Evalon's death for each pursuer that could close on him while he is held.
const SWARM: f64 = 0.02;
/// Evalon's patience with stragglers runs out over these turns.
const WAITS_UNTIL: f64 = 31.0;
const TIRES_FOR: f64 = 8.0;

/// Roughly how many turns an element is from the far end of the bridge.
fn turns_from_home(crowd: &Crowd, element: &Element) -> f64 {
    let speeds = element.speeds;
    let is_on_road = crowd.field.is_road(element.stand.centre);
    let pace = if is_on_road { speeds.good.midpoint(speeds.road) } else { speeds.good };
    element.stand.centre.distance(crowd.field.bridge.exit()) / pace
}

impl View<'_> {
    /// From 1 for most of the game to nothing, when the bot stops waiting for anyone.
    pub(super) fn patience(&self) -> f64 {
        ((WAITS_UNTIL - f64::from(self.turn())) / TIRES_FOR).clamp(0.0, 1.0)
    }

    pub(super) fn worth_of(&self, outlook: &Outlook) -> f64 {
        let (crowd, safe) = (&outlook.crowd, f64::from(self.ap(&outlook.escaping)));
        let Some(evalon) = crowd.get(EVALON).filter(|_| outlook.crosser().is_none()) else {
            return safe;
        };
        let have_any_escaped = self.score() > 0 || safe > 0.0;
        let (mut last_turn, mut harm) = (f64::MAX, Vec::new());
        for pursuer in crowd.of_side(PURSUIT) {
            let is_diverted = match crowd.quarry(pursuer, have_any_escaped) {
                Some((Quarry::Element(prey), _)) => {
                    crowd.get(prey).is_some_and(|prey| !prey.is_fleeing)
                }
                _ => {
                    last_turn = last_turn.min(turns_from_home(crowd, pursuer).ceil());
                    false
                }
            };
            harm.push((
                pursuer.id,
                self.menace(crowd, pursuer) * if is_diverted { DIVERTED } else { 1.0 },
            ));
        }

        let hope = |element: &Element| {
            let turns = turns_from_home(crowd, element);
            let share =
                (HOPE - DOUBT * turns).max(0.1) * if turns <= last_turn { 1.0 } else { 0.5 };
            f64::from(self.profile(element.id).ap) * share
        };
        let others =
            crowd.elements.iter().filter(|element| element.side == ARMY && element.id != EVALON);
        let in_the_deck = f64::from(self.ap_to_come(ARMY))
            * HOPE_IN_THE_DECK
            * if last_turn < f64::MAX { 0.5 } else { 1.0 };
        let prospects = others.map(hope).sum::<f64>() + in_the_deck;

        let (mut losses, mut survival) = (harm.iter().map(|(_, harm)| harm).sum::<f64>(), 1.0);
        for fight in outlook.fights() {
            let [dies, kills] = self.stakes(crowd, fight);
            losses -= kills
                * harm.iter().find(|(id, _)| *id == fight.theirs).map_or(0.0, |(_, harm)| *harm);
            match crowd.get(fight.ours) {
                Some(ours) if ours.id != EVALON => losses += dies * hope(ours),
                _ => {
                    let is_near = |enemy: &&Element| {
                        enemy.id != fight.theirs
                            && enemy.stand.is_within(enemy.speeds.good, &evalon.stand)
                    };
                    let swarm = crowd.of_side(PURSUIT).filter(is_near).count() as f64;
                    survival = (1.0 - dies - SWARM * swarm * (1.0 - kills)).max(0.0);
                }
            }
        }

        // However many pursuers there are, they cannot take more than there is.
        let kept = self.patience() * prospects * prospects / (prospects + losses).max(0.1);
        let way_home = turns_from_home(crowd, evalon);
        let urgency = if way_home > last_turn { 0.5 } else { 0.01 + 0.3 / (1.0 + kept) };
        let himself =
            f64::from(self.profile(EVALON).ap) * (1.0 - urgency * way_home / (2.0 + way_home));
        safe + survival * (kept + himself)
    }

    /// The chances that each side of a fight is lost.
    fn stakes(&self, crowd: &Crowd, fight: Fight) -> [f64; 2] {
        let odds = self.odds_in(crowd, fight);
        [0, 1].map(|side| {
            let chance =
                odds.that(|fates| matches!(fates[side], Fate::Destroyed | Fate::FliesAway));
            f64::from(chance.ways) / f64::from(chance.out_of)
        })
    }

    /// The AP that a pursuer might take, from those that it could overtake and those yet to come.
    pub(super) fn menace(&self, crowd: &Crowd, pursuer: &Element) -> f64 {
        let its_turns = turns_from_home(crowd, pursuer);
        let others = crowd.of_side(ARMY).filter(|element| element.id != EVALON);
        let exposed = |element: &Element| {
            let lead = its_turns - turns_from_home(crowd, element);
            f64::from(self.profile(element.id).ap) * (0.5 - lead / 4.0).clamp(0.0, 1.0)
        };
        let prey = others.map(exposed).sum::<f64>() + 3.0;
        HARM * f64::from(self.profile(pursuer.id).against_foot) * (prey / 10.0).min(1.5)
    }
}
