//! Fleeing Elements: each runs for the bridge. One that is caught fights as in `close_combat`.
//!
//! Our ruling: each gives way only to those ahead of it in the queue, so the one at the head can
//! always get on, and the bridge cannot jam.

use super::directing::{advice_if, direct_at_full_speed};
use super::moving_and_contact::{
    Crowd, Element, Move, crowd_of, make_for_the_bridge, may_pass_through, passing_in_words,
    put_down, record_move,
};
use super::real_table::which_elements;
use super::who_is_where::{army_where, in_play, is_fleeing};
use super::winning::escape;
use crate::games::rearguard::prelude::*;

/// Fugitives give a standing base this much more room than they must, so that they can stop anywhere on the way round.
const ROOM_TO_WHEEL: f64 = 4.0;

pub fn move_the_fugitives(play: &mut Play) -> Step<()> {
    let view = play.view();
    let fugitives = free_fugitives(&view);
    if fugitives.is_empty() {
        return Ok(());
    }
    let (moves, advice) = (flee(&mut crowd_of(&view).clone()), advice_for(&view, &fugitives));
    direct_at_full_speed(play, &fugitives, "the bridge", &advice);
    let view = play.view();
    let escaped = view.granting(Vec::new(), || those_over_the_bridge(&view, &fugitives, &moves))?;
    moves.iter().for_each(|step| record_move(play, step));
    escape(play, &escaped);
    Ok(())
}

/// Those with no fight to hold them.
pub fn free_fugitives(view: &View) -> Vec<FigureId> {
    army_where(view, |element| is_fleeing(view, element) && !view.state.has_a_fight(element))
}

pub fn those_over_the_bridge(
    view: &View,
    fugitives: &[FigureId],
    moves: &[Move],
) -> Step<Vec<FigureId>> {
    let is_over = |element| crossers(moves).contains(&element);
    let title = || "Which fugitives have got over the bridge?".into();
    which_elements(view, "escaped", fugitives, &is_over, &title)
}

/// A player with the light umpire knows how fugitives move.
fn advice_for(view: &View, fugitives: &[FigureId]) -> String {
    let advice = [
        "The nearest goes first, and all go round bad going.",
        advice_if(
            !in_play(view, PURSUIT).is_empty(),
            " Any that is front to front with a pursuer stays.",
        ),
        passing_in_words(view, fugitives),
    ];
    if view.is_light() { String::new() } else { advice.concat() }
}

/// Moves every fugitive that is not fighting, nearest the bridge first.
pub fn flee(crowd: &mut Crowd) -> Vec<Move> {
    let fugitives = crowd.lift(&|crowd, element| {
        element.status.is_fleeing && !element.status.is_locked && crowd.foe_of(element).is_none()
    });
    let (field, bridge) = (&crowd.field, crowd.rules.bridge);
    let terrain = field.barriers_but_at(&[]);
    let round_those_who_stand = |fugitive: &Element| {
        let standing = crowd.bases_in_the_way(fugitive, field.size.length());
        let standing = standing.iter().map(|base| base.grown(ROOM_TO_WHEEL));
        field.routes_to(bridge.exit(), terrain.iter().cloned().chain(standing).collect())
    };
    // A search is costly, so one serves all who must go round the same bases.
    let passes_some =
        |fugitive: &Element| crowd.on_the_table().any(|it| may_pass_through(crowd, fugitive, it));
    let usual = fugitives.iter().find(|fugitive| !fugitive.is_aerial && !passes_some(fugitive));
    let Some(shared) = usual.or(fugitives.first()).map(round_those_who_stand) else {
        return Vec::new();
    };
    let own = fugitives.iter().map(|it| passes_some(it).then(|| round_those_who_stand(it)));
    let own: Vec<_> = own.collect();
    // If those who stand and fight leave no way round, a fugitive comes up behind them and waits.
    let failing_that = [terrain, field.solid_barriers().into()]
        .map(|barriers| field.routes_to(bridge.exit(), barriers));

    let way_home = |n: usize| match fugitives[n].stand.centre {
        from if fugitives[n].is_aerial => Some((&shared, bridge.flight_path(from))),
        from => {
            let mut trees = [own[n].as_ref().unwrap_or(&shared)].into_iter().chain(&failing_that);
            trees.find_map(|tree| Some((tree, tree.route(from)?)))
        }
    };
    let mut queue: Vec<_> = (0..fugitives.len()).map(|n| (fugitives[n], way_home(n))).collect();
    let to_go =
        |way: &Option<(_, Polyline)>| way.as_ref().map_or(f64::MAX, |(_, route)| route.length());
    queue.arrange_by(|a, b| to_go(&a.1).total_cmp(&to_go(&b.1)));

    let mut moves = Vec::new();
    for (fugitive, way) in queue {
        let step =
            way.and_then(|(tree, route)| make_for_the_bridge(crowd, &fugitive, tree, &route));
        moves.extend(put_down(crowd, fugitive, step));
    }
    moves
}

pub fn crossers(moves: &[Move]) -> Vec<FigureId> {
    moves.iter().filter(|step| step.leaves).map(|step| step.id).collect()
}
