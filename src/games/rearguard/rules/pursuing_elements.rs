//! Pursuing Elements: each goes at full speed for the nearest element that it could fight.

use glam::DVec2;

use super::Rule;
use super::directing::{advice_if, direct_at_full_speed};
use super::fleeing_elements::free_fugitives;
use super::leaving_play::take_off;
use super::moving_and_contact::{
    Crowd, Element, Move, MovingRules, crowd_of, make_for_the_bridge, passing_in_words, put_down,
    record_move,
};
use super::real_table::{topic_for, which_element};
use super::troops::{is_aerial, troop_of};
use super::who_is_where::{escaped_elements, in_play};
use crate::games::rearguard::prelude::*;
use crate::geometry::elements::{
    Contact, CrowdRules, contact_when_wedged, line_up, make_way, shortest_contact,
};

#[derive(Clone, Copy)]
pub enum Quarry {
    Element(FigureId),
    /// Our ruling: those who have escaped count as standing at the bridge's far end.
    Escaped,
}

/// What one pursuer did.
pub struct Chase {
    pub pursuer: FigureId,
    /// Its own move, and then its quarry's turn to face it.
    pub moves: Vec<Move>,
    pub makes_contact: bool,
}

impl Chase {
    pub fn crosses(&self) -> bool {
        self.moves.iter().any(|step| step.leaves)
    }
}

/// The pursuer that ends the game.
pub fn crosser_among(chases: &[Chase]) -> Option<FigureId> {
    chases.iter().find(|chase| chase.crosses()).map(|chase| chase.pursuer)
}

/// Says whether one of them has crossed the bridge.
pub fn move_the_pursuers(play: &mut Play) -> Step<bool> {
    let view = play.view();
    if in_play(&view, PURSUIT).iter().all(|&pursuer| view.state.is_locked(pursuer)) {
        return Ok(false);
    }
    let have_any_escaped = !escaped_elements(&view).is_empty();
    let chases = pursue(&mut crowd_of(&view).clone(), have_any_escaped);
    let pursuers = free_pursuers(&view);
    let advice = advice_for(&view, &pursuers, have_any_escaped);
    let entry = Entry::new(PURSUIT, "The pursuers come on").rule(Rule::Pursuit);
    play.referee.note(entry.result("Each makes for the nearest element"));
    for chase in &chases {
        chase.moves.iter().for_each(|step| record_move(play, step));
        play.state.chargers.extend(chase.makes_contact.then_some(chase.pursuer));
    }
    direct_at_full_speed(play, &pursuers, "your nearest element", &advice);

    let (view, measured) = (play.view(), crosser_among(&chases));
    let topic = topic_for(&view, "bridge", &[]);
    let title = || "Has a pursuer crossed the bridge?".into();
    let has_crossed = have_any_escaped
        && view.granting(false, || view.whether(&topic, &[], || measured.is_some(), title))?;
    if has_crossed {
        take_the_bridge(play, measured)?;
    }
    Ok(has_crossed)
}

/// Those with no fight to hold them, as far as is known without measuring.
pub fn free_pursuers(view: &View) -> Vec<FigureId> {
    only(&in_play(view, PURSUIT), |pursuer| !view.state.has_a_fight(pursuer))
}

/// A player with the light umpire is reminded only of what is not in the article.
fn advice_for(view: &View, pursuers: &[FigureId], have_any_escaped: bool) -> String {
    // The light umpire hears of this turn's escapes only after the pursuit.
    let may_have_escaped = view.is_light() && !free_fugitives(view).is_empty();
    let brief = [
        "Any pursuer in contact stays.",
        match have_any_escaped {
            true => " Those who escaped count, at the bridge’s far end.",
            false => {
                advice_if(may_have_escaped, " Any who escaped count, at the bridge’s far end.")
            }
        },
    ];
    let has_mounted = pursuers.iter().any(|&it| troop_of(view, it).class() == Class::Mounted);
    let has_aerial_prey = in_play(view, ARMY).into_iter().any(|it| is_aerial(view, it));
    let rest = [
        advice_if(has_mounted, " Mounted go round bad going."),
        advice_if(has_aerial_prey, " Ground troops ignore an aerial that is not fighting."),
        passing_in_words(view, pursuers),
        " Line up contacts: one hit only in flank or rear turns to face.",
    ];
    if view.is_light() { brief.concat() } else { brief.concat() + &rest.concat() }
}

/// One of them has crossed. `measured` is which, where geometry can say.
pub fn take_the_bridge(play: &mut Play, measured: Option<FigureId>) -> Step<()> {
    let view = play.view();
    let (topic, pursuers) = (topic_for(&view, "crosser", &[]), in_play(&view, PURSUIT));
    let title = || "Which pursuer has crossed?".into();
    if let Some(crosser) = which_element(&view, &topic, &pursuers, None, &|| measured, &title)? {
        let entry = play.entry(crosser, "crosses the bridge", Rule::Pursuit);
        play.referee.note(entry.result("Those who had escaped were the nearest"));
        play.referee.mark(crosser, ESCAPED);
        take_off(play, crosser);
    }
    Ok(())
}

/// Moves every pursuer that is not fighting, nearest its quarry first, until one crosses.
pub fn pursue(crowd: &mut Crowd, have_any_escaped: bool) -> Vec<Chase> {
    let lifted = crowd.lift(&|crowd, element| {
        element.side == PURSUIT && !element.status.is_locked && !crowd.is_fighting(element)
    });
    let range = |pursuer| quarry_of(crowd, pursuer, have_any_escaped).map_or(f64::MAX, |it| it.1);
    let mut pack: Vec<_> = lifted.iter().map(|pursuer| (*pursuer, range(pursuer))).collect();
    pack.arrange_by(|a, b| a.1.total_cmp(&b.1));

    let mut chases: Vec<Chase> = Vec::new();
    for (pursuer, _) in pack {
        let (step, turn) = match quarry_of(crowd, &pursuer, have_any_escaped) {
            _ if crosser_among(&chases).is_some() => (None, None),
            Some((Quarry::Element(prey), _)) => run_down(crowd, &pursuer, prey),
            Some((Quarry::Escaped, _)) => (follow_the_escaped(crowd, &pursuer), None),
            None => (None, None),
        };
        turn.iter().for_each(|turn| crowd.make(turn));
        let moves = put_down(crowd, pursuer, step).into_iter().chain(turn).collect();
        let makes_contact = crowd.get(pursuer.id).is_some_and(|moved| crowd.is_fighting(moved));
        if let Some(moved) = crowd.get_mut(pursuer.id) {
            moved.status.has_charged = makes_contact;
        }
        chases.push(Chase { pursuer: pursuer.id, moves, makes_contact });
    }
    chases
}

/// What a pursuer makes for, and how far off that is.
pub fn quarry_of(
    crowd: &Crowd,
    pursuer: &Element,
    have_any_escaped: bool,
) -> Option<(Quarry, f64)> {
    let is_prey =
        |prey: &Element| prey.side == ARMY && MovingRules::may_attack(crowd, pursuer, prey);
    let nearest = crowd.nearest(&pursuer.stand, &is_prey);
    let nearest = nearest.map(|(prey, range)| (Quarry::Element(prey), range));
    let far_end = || pursuer.stand.outline().distance(crowd.rules.bridge.far_end.into()).in_mm();
    let escaped = have_any_escaped.then(|| (Quarry::Escaped, far_end()));
    nearest.into_iter().chain(escaped).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The pursuer's move, and its quarry's turn to face. Our ruling: it makes contact if it can, or
/// else lines up beside the friend who is fighting there, or else comes as near as it can.
fn run_down(crowd: &Crowd, pursuer: &Element, prey: FigureId) -> (Option<Move>, Option<Move>) {
    let (Some(prey), slide) = (crowd.get(prey), crowd.rules.slide) else { return (None, None) };
    let contact = shortest_contact(crowd, pursuer, prey, &Face::ALL, slide)
        .or_else(|| contact_when_wedged(crowd, pursuer, prey, slide));
    if let Some(Contact { approach, turn }) = contact {
        return (Some(approach), turn);
    }
    let beside = crowd.foe_of(prey).map(|friend| friend.stand.abreast(pursuer.stand.depth));
    let overlaps =
        beside.into_iter().flatten().filter_map(|place| line_up(crowd, pursuer, place, 0.0));
    let step =
        overlaps.min_by(|a, b| a.track.length().total_cmp(&b.track.length())).or_else(|| {
            let (tree, route) = way_to(crowd, pursuer, prey.stand.centre)?;
            make_way(crowd, pursuer, &tree, &route)
        });
    (step, None)
}

fn follow_the_escaped(crowd: &Crowd, pursuer: &Element) -> Option<Move> {
    let bridge = &crowd.rules.bridge;
    let (tree, route) = way_to(crowd, pursuer, bridge.exit())?;
    let route = if pursuer.is_aerial { bridge.flight_path(route.start()) } else { route };
    make_for_the_bridge(crowd, pursuer, &tree, &route)
}

/// Mounted go round bad going, unless their goal is in it or there is no other way.
fn way_to(crowd: &Crowd, pursuer: &Element, goal: DVec2) -> Option<(RouteTree, Polyline)> {
    let shuns_bad_going = pursuer.status.is_mounted || pursuer.speeds.bad == 0.0;
    let round = shuns_bad_going.then(|| crowd.field.barriers_but_at(&[goal]));
    round.into_iter().chain([crowd.solids_in_the_way(pursuer).into()]).find_map(|barriers| {
        let tree = crowd.field.routes_to(goal, barriers);
        tree.route(pursuer.stand.centre).map(|route| (tree, route))
    })
}
