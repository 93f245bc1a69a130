//! Simultaneous actions: a man hit in the enemy's last phase may act once as he was before it.

use super::range::Mark;
use super::who_is_where::{is_able, is_wounded, shots_left};
use crate::games::firefight::prelude::*;

/// Those that bear on a shot or a throw. A man loses them, or gains them, by being hit.
const MARKERS: [Marker; 4] = [WOUNDED, STUNNED, AIMING, PRIMED];

/// It is good only in his own side's phase, and so not against a charge, which came after the hit.
pub fn claim_of<'a>(view: &View<'a>, man: FigureId) -> Option<&'a Claim> {
    let claim = view.state.claims.iter().find(|claim| claim.man == man);
    claim.filter(|_| view.state.phase == Phase::Act(view[man].side))
}

pub fn has_a_claim(view: &View, man: FigureId) -> bool {
    claim_of(view, man).is_some()
}

/// Whether a marker counts for what he does now.
pub fn acts_as(view: &View, man: FigureId, marker: Marker) -> bool {
    claim_of(view, man).map_or(view.has(man, marker), |claim| claim.markers.contains(&marker))
}

/// The side's men, dead or suppressed, who could do nothing but for their claim.
pub fn men_just_hit(view: &View) -> Vec<FigureId> {
    let men: Vec<FigureId> = view.state.claims.iter().map(|claim| claim.man).collect();
    only(&men, |man| view[man].side == view.side() && has_a_claim(view, man) && !is_able(view, man))
}

/// What a man could claim if this attack told. Ours: nothing if he was busy moving, or if the
/// attack is itself an answer, or there would be no end to them.
pub fn claim_against(view: &View, attacker: FigureId, mark: Mark) -> Option<Claim> {
    let (man, side) = (mark.man, view[mark.man].side);
    let could_answer = view.state.phase == Phase::Act(side.opponent())
        && view.state.points[side] > 0
        && !mark.is_on_the_way
        && !has_a_claim(view, attacker)
        && is_able(view, man)
        && !view.has(man, CARRYING);
    could_answer.then(|| Claim { man, markers: only(&MARKERS, |marker| view.has(man, marker)) })
}

/// After the attack. His first claim of a phase stands, however often he is hit.
pub fn grant_claim(play: &mut Play, man: FigureId, claim: Option<Claim>) {
    let has_one = |play: &Play| play.state.claims.iter().any(|claim| claim.man == man);
    let view = play.view();
    let is_hit = |claim: &Claim| {
        !is_able(&view, man) || is_wounded(&view, man) != claim.markers.contains(&WOUNDED)
    };
    let (claim, may_answer) = (claim.filter(is_hit), view[man].removed && could_fire(&view, man));
    if !has_one(play) {
        play.state.claims.extend(claim);
    }
    if may_answer && has_one(play) {
        play.referee.instruct(format!("Mark where {} fell: he may fire back.", play.name(man)));
    }
}

/// Whether he has a shot left, and his side the points for it.
pub fn could_fire(view: &View, man: FigureId) -> bool {
    view.state.points[view[man].side] >= view.numbers.costs.fire && shots_left(view, man) > 0
}

/// A stun lasts for the whole turn, so no claim escapes it.
pub fn stun(play: &mut Play, man: FigureId) {
    if !play.view()[man].removed {
        play.referee.mark(man, STUNNED);
    }
    let claim = play.state.claims.iter_mut().find(|claim| claim.man == man);
    if let Some(claim) = claim.filter(|claim| !claim.markers.contains(&STUNNED)) {
        claim.markers.push(STUNNED);
    }
}
