//! What threatens the whole army at once: a pursuer at the bridge, or Evalon's death.

use glam::dvec2;

use super::hunt::{Hunt, Hunts, NEAR, nearness, ramp};
use super::sketch::{Dot, Sketch};
use super::weights::*;
use crate::games::rearguard::prelude::*;

/// In log odds, against an element that has a long way to go.
pub fn peril(sketch: &Sketch, hunts: &Hunts) -> f64 {
    let Sketch { evalon, cards, .. } = sketch;
    let progress = |dot: &Dot| (dot.at.y / sketch.exit.y).clamp(0.0, 1.0);
    let range = |hunt: &Hunt| hunt.pursuer.at.distance(evalon.at);
    let is_past_him =
        |hunt: &Hunt| ramp(sketch.turns_from_home(evalon) - hunt.turns_from_home, 2.0);
    let is_slipping_away = |hunt: &Hunt| {
        hunt.after_the_escaped * (1.0 - hunt.near_evalon) * 4.0 / (1.0 + hunt.turns_from_home)
    };
    let closing =
        hunts.total(&|it| it.after_evalon * ramp(it.pursuer.pace + FRONT - range(it), FRONT));
    let near = hunts.total(&|it| it.near_evalon);
    let as_fast = hunts.tapered(&|it| it.after_evalon * f64::from(it.pursuer.pace >= evalon.pace));

    let arriving =
        ((cards.fast_pursuit_ap + cards.slow_pursuit_ap) / cards.turns.max(3.0)).min(2.0);
    let from_his_post = evalon.at.distance(dvec2(sketch.gate(), 2.0 * FRONT)) / NEAR;
    let help_from = |dot: &Dot| {
        let prey = hunts.total(&|it| nearness(dot, it.pursuer) * dot.chance_to_beat(it.pursuer));
        dot.presence * prey.min(1.0) * nearness(dot, evalon).sqrt()
    };
    weigh(&[
        (PURSUERS, hunts.tapered(&|_| 1.0)),
        (SLOW_PURSUERS, hunts.total(&|it| it.is_slow())),
        (FLYERS_ABOUT, hunts.total(&|it| it.is(Troop::Flyers))),
        (HERO_ABOUT, hunts.total(&|it| it.is(Troop::Hero))),
        (IN_EVALONS_REACH, libm::log1p(near)),
        (BEASTS_IN_REACH, hunts.total(&|it| it.near_evalon * it.is(Troop::Beasts))),
        (FAST_FAR_OFF, hunts.tapered(&|it| it.is_fast() * range(it) / NEAR)),
        (SLOW_ADVANCED, hunts.tapered(&|it| it.is_slow() * progress(it.pursuer))),
        (FAST_ADVANCED, hunts.tapered(&|it| it.is_fast() * progress(it.pursuer))),
        (PAST_EVALON, hunts.tapered(&|it| is_past_him(it) * progress(it.pursuer))),
        (AFTER_THE_ESCAPED, hunts.tapered(&|it| it.after_the_escaped)),
        (SLIPPING_AWAY, hunts.tapered(&is_slipping_away)),
        (SLOW_AFTER_EVALON, hunts.tapered(&|it| it.is_slow() * it.after_evalon)),
        (HERO_AFTER_EVALON, hunts.total(&|it| it.is(Troop::Hero) * it.after_evalon)),
        (CLOSING_ROUND_HIM, (closing - 1.0).clamp(0.0, 3.0)),
        (CROWDED, (near * near / 10.0).min(2.5)),
        (HOUNDED, as_fast * libm::log1p(near)),
        (JUST_AT_RISK, (3.0 * (1.0 - evalon.presence)).min(1.0)),
        (BOGGED, evalon.is_in_bad_going.into()),
        (OFF_HIS_POST, arriving * from_his_post),
        (DOWN_THE_TABLE, arriving * progress(evalon)),
        (HELP_IN_REACH, sketch.rallied().map(help_from).sum()),
    ])
}
