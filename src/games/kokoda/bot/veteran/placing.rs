//! Before the first card: each man goes to the best free hex of his side's starting ground.

use crate::games::kokoda::orders::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::deployment::may_start_in;
use crate::games::kokoda::rules::missions::{defenders_post, hexes_from_the_edge};
use crate::games::kokoda::rules::who_is_where::{
    figures_in_hexes, hex_map, hexes_held, is_vehicle,
};

/// Something to look for in a hex: how much of it there is, and the reason to give.
type Merit = (i32, &'static str);

/// A man moves only to a better hex, whose merits owe nothing to his comrades, so this ends.
pub fn next_placing(view: &View, side: Side) -> Order {
    let (map, taken) = (hex_map(view), Side::BOTH.map(|side| hexes_held(view, side)).concat());
    let is_free = |hex: &Hex| may_start_in(view, side, *hex) && !taken.contains(hex);
    let merits = |hex| merits_of(view, side, hex);
    let worth = |hex| merits(hex).map(|(amount, _)| amount);
    let placing = map.hexes().filter(is_free).max_by_key(|&hex| worth(hex)).and_then(|best| {
        // A vehicle starts on the track, and the man on the objective is its garrison.
        let may_go = |&(man, hex): &(FigureId, Hex)| {
            !is_vehicle(view, man) && map.get(hex) != Some(HexKind::Objective)
        };
        let men = figures_in_hexes(view, side).into_iter().filter(may_go);
        let (man, hex) = men.min_by_key(|&(_, hex)| worth(hex))?;
        let mut pairs = merits(best).into_iter().zip(worth(hex));
        let ((there, reason), here) = pairs.find(|&((there, _), here)| there != here)?;
        let order = Action::Place.by(&[man], Target::Ground(best.centre()));
        (there > here).then(|| order.because(reason))
    });
    placing
        .unwrap_or_else(|| Action::Begin.by(&[], Target::None).because("with everyone well placed"))
}

/// Each counts only where those before it are equal.
fn merits_of(view: &View, side: Side, hex: Hex) -> [Merit; 3] {
    let (map, from_the_post) = (hex_map(view), hex.range(defenders_post(view)));
    let cover = (map.gives_cover(hex).into(), "to start in cover");
    let is_seen = hexes_held(view, side.opponent()).iter().any(|&enemy| map.sees(enemy, hex));
    let unseen = ((!is_seen).into(), "to start out of sight");
    if side == view.state.attacker() {
        [unseen, (-i32::from(from_the_post), "to have less far to go"), cover]
    } else if view.state.objective().is_some() {
        let too_far = from_the_post.saturating_sub(view.numbers.winning.control_range);
        [(-i32::from(too_far), "to be nearer the objective"), cover, unseen]
    } else {
        [cover, unseen, (hexes_from_the_edge(view, hex).into(), "to make them come further")]
    }
}
