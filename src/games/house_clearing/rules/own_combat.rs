//! The article lets a player use any other rules for fire and hand to hand.

use super::out_of_action::{beat, bring_down};
use crate::games::house_clearing::prelude::*;

/// Says whether the player settled it himself. `at_risk` begins with the target.
pub fn is_fought_out(
    play: &mut Play,
    entry: Entry,
    kind: AttackKind,
    attacker: FigureId,
    at_risk: &[FigureId],
) -> Step<bool> {
    let Some(down) = play.referee.who_is_down(entry, kind, attacker, at_risk)? else {
        return Ok(false);
    };
    let put_down = if kind == AttackKind::HandToHand { beat } else { bring_down };
    for figure in down {
        put_down(play, figure, if figure == attacker { at_risk[0] } else { attacker });
    }
    Ok(true)
}
