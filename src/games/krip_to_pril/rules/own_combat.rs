//! Attacks that a player with the light umpire settles by combat rules of his own.

use super::loss_points::remove;
use crate::games::krip_to_pril::prelude::*;

/// Says whether he settled it himself. `at_risk` begins with the target.
pub fn is_fought_out(
    play: &mut Play,
    entry: Entry,
    kind: AttackKind,
    by: Attacker,
    at_risk: &[FigureId],
) -> Step<bool> {
    let Some(down) = play.referee.who_is_down(entry, kind, by, at_risk)? else { return Ok(false) };
    down.into_iter().for_each(|unit| remove(play, unit));
    Ok(true)
}
