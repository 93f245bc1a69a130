//! The first lesson: one German bound and half a British one, to show that both sides act in each.

use std::cmp::Reverse;

use crate::games::krip_to_pril::orders::action::Action;
use crate::games::krip_to_pril::orders::targets::known_shots;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::chosen_units::next_stop_chance;
use crate::games::krip_to_pril::rules::firing::ready_firers;
use crate::games::krip_to_pril::rules::movement::straight_move;
use crate::games::krip_to_pril::rules::table::towns;
use crate::games::krip_to_pril::rules::units::{is_tank, ready_units, type_of, unmoved_units};

pub const LESSON: Lesson<State> = Lesson {
    outline: LessonOutline {
        idea: "The interleaved phases",
        seed: Seed(7),
        options: &[],
        briefing: [
            "You lead the Germans. Destroy over half the British units, or take both Krip and Pril.",
            "The sides take turns to lead a bound, but both act in every one. The strip shows who is next.",
        ],
        closing: "Your whole force moves in your bound, and fires in theirs. So before each move, ask who fires next. Now fight on for Krip and Pril.",
    },
    steps: &[
        LessonStep {
            teach: advance,
            meanwhile: "Play on until your next general move, phase (a).",
            is_done_by: is_a_move,
        },
        LessonStep {
            teach: finish_moving,
            meanwhile: "Play on until you next end a move.",
            is_done_by: |_, order| order.is(Action::Done),
        },
        LessonStep {
            teach: fire_one_unit,
            meanwhile: "Play on until one of your chosen units has a shot, in phase (c).",
            is_done_by: |_, order| order.is(Action::Fire),
        },
        LessonStep {
            teach: react,
            meanwhile: "Play on, and watch the strip. After chosen units (c) comes the other side’s fire (d), then support (e), then reactions (f).",
            is_done_by: |_, order| order.is(Action::Move),
        },
        LessonStep {
            teach: move_the_tanks,
            meanwhile: "Play on: spend your reaction points, or keep them for later. Your tanks move again in the British bound, in phase (b).",
            is_done_by: |view, order| is_a_move(view, order) && order.actors.len() > 1,
        },
        LessonStep {
            teach: return_fire,
            meanwhile: "Finish any move with Done, and play on. In a British bound, every unit of yours that has a target may fire, in phase (d).",
            is_done_by: |_, order| order.is(Action::FireAtWill),
        },
    ],
};

fn is_a_move(_: &View, order: &Order) -> bool {
    order.is(Action::Move) || order.is(Action::MoveAsAdvised)
}

/// The order that sends some units a full move towards the first town, as a drag would.
fn towards_krip(view: &View, units: &[FigureId]) -> Option<Order> {
    let town = view.table()[*towns(view.table()).first()?].footprint.centre;
    Some(Action::Move.by(units, Target::Ground(straight_move(view, *units.first()?, town)?.to)))
}

/// Those that have yet to make a general move, with the heaviest in the lead.
fn movers_in(view: &View, phase: Phase) -> Option<Vec<FigureId>> {
    let mut units = unmoved_units(view);
    units.arrange_by_key(|&unit| Reverse(type_of(view, unit).combat));
    (view.state.phase == phase && !units.is_empty()).then_some(units)
}

fn advance(view: &View) -> Option<Teaching> {
    let units = movers_in(view, Phase::GeneralMove)?;
    let (leader, full_move) = (view.name(units[0]), view.label(view.numbers.full_move()));
    let words = format!(
        "Your bound opens with a general move (a). Drag {leader} towards Krip: the whole force follows, up to {full_move}."
    );
    Some(Teaching { words, order: towards_krip(view, &units)? })
}

fn finish_moving(view: &View) -> Option<Teaching> {
    let words = "Press Done, and watch the strip. It is still your bound, but the British tanks may move (b) before you can fire.";
    let is_moving = view.state.phase == Phase::GeneralMove && !view.state.origins.is_empty();
    is_moving.then(|| Teaching { words: words.into(), order: Action::Done.by(&[], Target::None) })
}

fn fire_one_unit(view: &View) -> Option<Teaching> {
    let shots = known_shots(view, &ready_units(view));
    let shot = shots.first().filter(|_| view.state.phase == Phase::ChosenUnits)?;
    let (firer, target, risk) =
        (view.name(shot.firer), view.name(shot.target), next_stop_chance(view));
    let words = format!(
        "Now units act one at a time (c), best first: there is a {risk}% risk that this is your last. Tap {firer}, then {target}, to fire."
    );
    Some(Teaching { words, order: Action::Fire.by(&[shot.firer], Target::Figure(shot.target)) })
}

fn react(view: &View) -> Option<Teaching> {
    let ready = ready_units(view).into_iter().filter(|_| view.state.phase.is_reaction());
    let unit = ready.min_by_key(|&unit| is_tank(view, unit))?;
    let (name, ReactionPoints { cost, received, .. }) =
        (view.name(unit), &view.numbers.reaction_points);
    let words = format!(
        "Both sides may react (f): {cost} points buy one more move or shot, and {received}% of orders arrive. Drag {name} towards Krip."
    );
    Some(Teaching { words, order: towards_krip(view, &[unit])? })
}

fn move_the_tanks(view: &View) -> Option<Teaching> {
    let tanks = movers_in(view, Phase::Vehicles).filter(|tanks| tanks.len() > 1)?;
    let words = format!(
        "It is the British bound, yet your tanks move (b). Drag {} towards Krip: your turn to fire is coming.",
        view.name(tanks[0])
    );
    Some(Teaching { words, order: towards_krip(view, &tanks)? })
}

fn return_fire(view: &View) -> Option<Teaching> {
    let firers = ready_firers(view).ok().filter(|_| view.state.phase == Phase::ReturnFire)?;
    let words = "Return fire (d) is free, and no dice can stop it. Press Fire at will, and every unit that has a target shoots.";
    Some(Teaching { words: words.into(), order: Action::FireAtWill.by(&firers, Target::None) })
}
