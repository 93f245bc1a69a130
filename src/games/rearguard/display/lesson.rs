//! The first lesson: rally or charge.

use crate::games::rearguard::bot::{deploy_by_the_edge, end_turn_order};
use crate::games::rearguard::orders;
use crate::games::rearguard::orders::action::Action;
use crate::games::rearguard::orders::command::Snap;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::close_combat::odds_in;
use crate::games::rearguard::rules::halts_rallies_and_pips::{pips, wavering_elements};
use crate::games::rearguard::rules::outlook::{Outlook, look_ahead_from_now, risk_of};
use crate::games::rearguard::rules::who_is_where::{in_play, is_worth_rallying};

pub const LESSON: Lesson<State> = Lesson {
    outline: LessonOutline {
        idea: "Rally or charge",
        seed: Seed(692),
        options: &[],
        briefing: [
            "Your army is running for the bridge. Each element that gets over it scores its army points (AP).",
            "You are Evalon. A die gives you a few command points (PIPs) a turn, to charge pursuers or rally friends.",
        ],
        closing: "A charge can end a threat for good. A rally saves one element, and goes on costing. Play on, and never let Evalon be surrounded.",
    },
    steps: &[
        LessonStep {
            teach: place_evalon,
            meanwhile: "Place Evalon, and press Begin.",
            is_done_by: |_, order| order.is(Action::Begin),
        },
        LessonStep {
            teach: charge,
            meanwhile: "Evalon has no good charge just now. Move him towards the edge marked N, or end the turn: cards bring on fugitives and pursuers.",
            is_done_by: is_a_charge,
        },
        LessonStep {
            teach: fight,
            meanwhile: "End the turn. The fugitives run, the pursuers follow, and then every fight is rolled.",
            is_done_by: |_, order| order.is(Action::EndTurn),
        },
        LessonStep {
            teach: rally,
            meanwhile: "Play on, and watch for troops with a red ring: they are about to be caught. Keep Evalon near, with PIPs to rally them.",
            is_done_by: |_, order| order.is(Action::Rally),
        },
        LessonStep {
            teach: halt,
            meanwhile: "Play on. A rallied element stands for that turn, and then needs an order unless it is in Evalon’s group.",
            is_done_by: |_, order| order.is(Action::Halt),
        },
        LessonStep {
            teach: choose,
            meanwhile: "Play on until there is a pursuer to charge or a fugitive to rally. The arrows show where each pursuer will go.",
            is_done_by: |view, order| is_a_charge(view, order) || order.is(Action::Rally),
        },
    ],
};

/// By its card, or by a drag into contact.
fn is_a_charge(view: &View, order: &Order) -> bool {
    let command = orders::check(view, order).ok().and_then(|plan| plan.command());
    command.is_some_and(|command| matches!(command.snap, Snap::Contact(_)))
}

fn place_evalon(view: &View) -> Option<Teaching> {
    let order = (view.state.phase == Phase::Deployment).then(|| deploy_by_the_edge(view))?;
    let words = "Drag Evalon near the edge marked N, where everyone comes on. Then press Begin. Each turn a heart brings fugitives, and a spade pursuers.";
    Some(Teaching { words: words.into(), order })
}

fn charge(view: &View) -> Option<Teaching> {
    let Opening { order, other, cost, chance } = best_charge(view)?;
    let words = format!(
        "Tap Evalon, then {}, to charge. It costs {}, and his chance to be rid of that pursuer is {chance}.",
        view.name(other),
        pips(cost),
    );
    Some(Teaching { words, order })
}

fn fight(view: &View) -> Option<Teaching> {
    let words = "Press End turn. Fugitives run, pursuers follow, and each fight is a die and a factor a side. A loser with no room to recoil is destroyed.";
    (view.state.phase == Phase::Orders)
        .then(|| Teaching { words: words.into(), order: end_turn_order() })
}

fn rally(view: &View) -> Option<Teaching> {
    let (Opening { order, other, cost, chance }, fleeing) = best_rally(view)?;
    let words = format!(
        "Tap {}, and press Rally. Fleeing, it has a {fleeing} chance of being killed this turn. For {} it stands, and its risk is {chance}.",
        view.name(other),
        pips(cost),
    );
    Some(Teaching { words, order })
}

fn halt(view: &View) -> Option<Teaching> {
    wavering_elements(view).ok()?.into_iter().find_map(|element| {
        let order = Action::Halt.by(&[EVALON], Target::Figure(element));
        let (cost, _) = foresee(view, &order)?;
        let words = format!(
            "A rally goes on costing: {} will run again without an order. Press Halt, to hold it for {}.",
            view.name(element),
            pips(cost),
        );
        Some(Teaching { words, order })
    })
}

fn choose(view: &View) -> Option<Teaching> {
    let Some(Opening { order, other, chance, .. }) = best_charge(view) else { return rally(view) };
    let words = format!(
        "Ask each turn: rally or charge? A dead pursuer costs no more PIPs. Tap Evalon, then {}, to charge: {chance} to be rid of it.",
        view.name(other),
    );
    Some(Teaching { words, order })
}

/// An order of Evalon's about another element, and the chance that this is gone after the fights.
struct Opening {
    order: Order,
    other: FigureId,
    cost: u8,
    chance: Chance,
}

/// An order's cost, and what would follow if it were the turn's last.
fn foresee(view: &View, order: &Order) -> Option<(u8, Outlook)> {
    let command = orders::check(view, order).ok()?.command()?;
    Some((command.cost, command.outlook(view)))
}

/// The likeliest kill, of those that cannot cost Evalon his life.
fn best_charge(view: &View) -> Option<Opening> {
    let opening = |theirs| {
        let order = Action::Charge.by(&[EVALON], Target::Figure(theirs));
        let ((cost, outlook), fight) = (foresee(view, &order)?, Fight { ours: EVALON, theirs });
        let chance = odds_in(view, &outlook.crowd, fight).that(|[_, it]| it.is_gone());
        let is_safe = risk_of(view, &outlook.crowd, fight).is_nil();
        let is_good = outlook.fights().contains(&fight) && is_safe && !chance.is_nil();
        is_good.then_some(Opening { order, other: theirs, cost, chance })
    };
    in_play(view, PURSUIT).into_iter().filter_map(opening).max_by_key(|it| it.chance.percent())
}

/// The rally that takes most off a fugitive's risk, and its risk if it is left to flee.
fn best_rally(view: &View) -> Option<(Opening, Chance)> {
    let (otherwise, _) = look_ahead_from_now(view);
    let opening = |caught: Fight| {
        let order = Action::Rally.by(&[EVALON], Target::Figure(caught.ours));
        let (cost, outlook) = foresee(view, &order)?;
        let fight = outlook.fights().into_iter().find(|fight| fight.ours == caught.ours)?;
        let chance = risk_of(view, &outlook.crowd, fight);
        let fleeing = risk_of(view, &otherwise.crowd, caught);
        let opening = Opening { order, other: caught.ours, cost, chance };
        (chance.percent() < fleeing.percent()).then_some((opening, fleeing))
    };
    let caught = only(&otherwise.fights(), |fight| is_worth_rallying(view, fight.ours));
    let openings = caught.into_iter().filter_map(opening);
    openings.max_by_key(|(opening, fleeing)| fleeing.percent() - opening.chance.percent())
}
