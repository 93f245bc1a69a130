//! The score to expect from a position: each element's AP, by its chance of getting away.

use glam::dvec2;

use super::hunt::{Hunt, Hunts, NEAR, fading, nearness, ramp};
use super::peril::peril;
use super::sketch::{Dot, Sketch};
use super::weights::*;
use crate::games::rearguard::prelude::*;

pub fn expected_score(sketch: &Sketch) -> f64 {
    let hunts = Hunts::of(sketch);
    let peril = peril(sketch, &hunts);
    let hope = |dot: &Dot| dot.presence * dot.ap() * elements_chance(sketch, &hunts, dot, peril);
    let to_be_had = sketch.army.iter().map(hope).sum::<f64>()
        + sketch.cards.army_ap * latecomers_chance(sketch, &hunts, peril)
        + sketch.evalon.ap() * evalons_chance(sketch, &hunts, peril);
    sketch.saved + sketch.evalon.presence * to_be_had
}

fn elements_chance(sketch: &Sketch, hunts: &Hunts, dot: &Dot, peril: f64) -> f64 {
    let (turns, cards) = (sketch.turns_from_home(dot), &sketch.cards);
    let Threats { chasing, at_its_heels, overtaking, alongside } = Threats::to(dot, sketch, hunts);
    let (chased, in_command) = (libm::log1p(chasing), nearness(dot, &sketch.evalon));
    let is_first = |hunt: &Hunt| ramp(turns - hunt.turns_from_home, 3.0);
    let (exposure, is_rallied) = (turns / (turns + 6.0), f64::from(!dot.is_fleeing));
    let arriving = cards.fast_pursuit_ap / cards.turns.max(1.0);
    logistic(weigh(&[
        (ELEMENT, 1.0),
        (FAR_TO_GO, libm::log1p(turns)),
        (TURNS_TO_GO, turns / 10.0),
        (OFF_TO_ONE_SIDE, exposure * (dot.at.x - sketch.exit.x).abs() / NEAR),
        (ON_THE_ROAD, exposure * f64::from(dot.is_on_road)),
        (HEAD_START, exposure * f64::from(dot.troop == Troop::Baggage)),
        (STILL_AT_THE_GATE, at_the_gate(sketch, dot, NEAR) * cards.turns.min(1.0)),
        (FAST_ON_THE_WAY, arriving * turns.min(cards.turns) / 10.0),
        (CHASED, chased),
        (CHASED_IN_COMMAND, chased * in_command),
        (AT_ITS_HEELS, at_its_heels.min(1.5)),
        (OVERTAKEN, libm::log1p(overtaking)),
        (ALONGSIDE, libm::log1p(alongside)),
        (OUTRUN, hunts.tapered(&|it| is_first(it) * (1.0 - it.after_evalon))),
        (CUT_OFF, hunts.tapered(&|it| is_first(it) * it.after_the_escaped)),
        (STANDING, is_rallied),
        (STANDING_IN_COMMAND, is_rallied * in_command),
        (STANDING_WHEN_CHASED, is_rallied * chased),
        (ELEMENTS_PERIL, peril * exposure),
    ]))
}

/// The pursuers that could catch an element, each counted by its chance to beat it.
#[derive(Default)]
struct Threats {
    /// Those that are after it, and would catch it before the bridge.
    chasing: f64,
    /// Those of them that would catch it next turn.
    at_its_heels: f64,
    /// Those that could catch it, whomever they are after.
    overtaking: f64,
    /// Those within two moves that are level with it, or ahead.
    alongside: f64,
}

impl Threats {
    fn to(dot: &Dot, sketch: &Sketch, hunts: &Hunts) -> Self {
        let (turns, mut threats) = (sketch.turns_from_home(dot), Self::default());
        let flight = (sketch.exit - dot.at).unit() * dot.pace;
        for hunt in hunts.0.iter().filter(|hunt| hunt.pursuer.may_attack(dot)) {
            let (pursuer, apart) = (hunt.pursuer, dot.at - hunt.pursuer.at);
            let gap = apart.length() - FRONT;
            // Queues and corners let even a slower pursuer gain a little.
            let gaining = (pursuer.pace - flight.dot(apart.unit())).max(FRONT / 8.0);
            let caught_in = gap.max(0.0) / gaining;
            let beats = pursuer.presence * pursuer.chance_to_beat(dot);
            let catches = beats * ramp(turns - 1.0 - caught_in, 2.0);
            let chases = catches * hunt.after(dot);
            threats.chasing += chases;
            threats.at_its_heels += chases * ramp(1.5 - caught_in, 1.0);
            threats.overtaking += catches / (1.0 + caught_in / 3.0);
            threats.alongside +=
                beats * ramp(2.0 * pursuer.pace - gap, FRONT) * ramp(FRONT - apart.y, FRONT);
        }
        threats
    }
}

/// For those whose cards are still to be turned. Most who die are caught as they come on.
fn latecomers_chance(sketch: &Sketch, hunts: &Hunts, peril: f64) -> f64 {
    let Sketch { evalon, cards, .. } = sketch;
    // What stands at the gate now bears only on the next few.
    let soon = 6.0 / (cards.turns + 3.0);
    let strength = |hunt: &Hunt| f64::from(hunt.pursuer.profile.against_foot) / 3.0;
    let in_wait = |counts: &dyn Fn(&Hunt) -> f64| {
        let reach = |hunt: &Hunt| hunt.pursuer.pace.min(5.0 * FRONT) + 1.5 * FRONT;
        soon * hunts
            .tapered(&|it| counts(it) * strength(it) * at_the_gate(sketch, it.pursuer, reach(it)))
    };
    let in_the_north =
        |hunt: &Hunt| strength(hunt) * at_the_gate(sketch, hunt.pursuer, 6.0 * FRONT);
    let company = |dot: &Dot| dot.presence * at_the_gate(sketch, dot, NEAR);
    logistic(weigh(&[
        (LATECOMER, 1.0),
        (CARDS_LEFT, cards.turns / 26.0),
        (FEW_CARDS_LEFT, soon),
        (ON_FOOT, cards.foot_ap / cards.army_ap.max(1.0)),
        (FAST_TO_COME, cards.fast_pursuit_ap / 20.0),
        (SLOW_TO_COME, cards.slow_pursuit_ap / 20.0),
        (FAST_AHEAD, hunts.tapered(&|it| it.is_fast())),
        (NEAR_THE_BRIDGE, hunts.tapered(&|it| 4.0 / (1.0 + it.turns_from_home))),
        (SLOW_IN_WAIT, in_wait(&|it| it.is_slow())),
        (FAST_IN_WAIT, in_wait(&|it| it.is_fast())),
        (IN_WAIT_BUT_LURED, in_wait(&|it| it.after_evalon)),
        (SLOW_IN_THE_NORTH, soon * hunts.tapered(&|it| it.is_slow() * in_the_north(it))),
        (BEASTS_AHEAD, soon * hunts.total(&|it| it.is(Troop::Beasts))),
        (HERO_AHEAD, soon * hunts.total(&|it| it.is(Troop::Hero))),
        (EVALON_AT_THE_GATE, soon * at_the_gate(sketch, evalon, NEAR + FRONT / 2.0)),
        (EVALON_GONE_SOUTH, soon * evalon.at.y / sketch.exit.y),
        (COMPANY_AT_THE_GATE, soon * libm::log1p(sketch.army.iter().map(company).sum())),
        (RALLIED_AT_THE_GATE, soon * libm::log1p(sketch.rallied().map(company).sum())),
        (LATECOMERS_PERIL, peril),
    ]))
}

fn evalons_chance(sketch: &Sketch, hunts: &Hunts, peril: f64) -> f64 {
    let turns = sketch.turns_from_home(&sketch.evalon);
    let at_stake = sketch.cards.army_ap + sketch.army.iter().map(Dot::ap).sum::<f64>();
    let nearly_done = 1.0 / (1.0 + at_stake / 6.0);
    logistic(weigh(&[
        (GENERAL, 1.0),
        (NEARLY_DONE, nearly_done),
        (WAY_HOME, libm::log1p(turns)),
        (WAY_HOME_AT_THE_END, libm::log1p(turns) * nearly_done),
        (BESET, hunts.tapered(&|it| it.near_evalon)),
        (GENERALS_PERIL, peril * turns / (turns + 1.0)),
    ]))
}

/// From 1 where most arrivals come on, through a half at some distance down the table, to nothing.
fn at_the_gate(sketch: &Sketch, dot: &Dot, distance: f64) -> f64 {
    let offset = dvec2(dot.at.x - sketch.gate(), (dot.at.y - FRONT).max(0.0));
    fading(offset / dvec2(distance + 1.5 * FRONT, distance))
}
