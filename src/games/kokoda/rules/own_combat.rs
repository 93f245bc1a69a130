//! Ours: with the light umpire, a player may settle attacks by other rules.

use super::combat_effectiveness::fell;
use super::winning::judge_the_losses;
use crate::games::kokoda::prelude::*;

/// Says whether he has. Nobody is worn down: a man stands or falls.
pub fn is_fought_out(
    play: &mut Play,
    entry: Entry,
    kind: AttackKind,
    [attacker, target]: [FigureId; 2],
) -> Step<bool> {
    let at_risk: &[_] =
        if kind == AttackKind::HandToHand { &[target, attacker] } else { &[target] };
    let Some(down) = play.referee.who_is_down(entry, kind, attacker, at_risk)? else {
        return Ok(false);
    };
    for &man in &down {
        fell(play, man, if man == target { attacker } else { target });
    }
    if !down.is_empty() {
        judge_the_losses(play)?;
    }
    Ok(true)
}
