//! The first lesson: a leader makes a few points go a long way.

use crate::games::firefight::orders;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::lead::offers_to_steady;
use crate::games::firefight::orders::plan::Effect;
use crate::games::firefight::orders::worth::best_shot;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::cover::is_in_cover;
use crate::games::firefight::rules::groups::{check_group, latest_group, party_for};
use crate::games::firefight::rules::routes::Formation;
use crate::games::firefight::rules::table::from_own_edge;
use crate::games::firefight::rules::who_is_where::{able_leaders, group_of, own_men};

pub const LESSON: Lesson<State> = Lesson {
    outline: LessonOutline {
        idea: "Leaders and groups",
        seed: Seed(51),
        options: &[("scenario", "meeting"), ("side", "allies")],
        briefing: [
            "Your squad has met a German one in a village. Each turn you have only a few action points (AP).",
            "That is too few to order every man about. Your leaders, with gold stars, make them go further.",
        ],
        closing: "Keep men near their leaders, and group them to move or fire. Now fight it out: stay in cover, and silence any machine gun first.",
    },
    steps: &[
        LessonStep {
            teach: be_ready,
            meanwhile: "Wait while the Germans take their places.",
            is_done_by: |_, order| order.is(Action::Ready),
        },
        LessonStep {
            teach: group_to_move,
            meanwhile: "Next comes a group. It takes a leader with men near him, and a few points. End the turn if you have too few.",
            is_done_by: |_, order| order.is(Action::FormGroup),
        },
        LessonStep {
            teach: move_together,
            meanwhile: "Drag the leader of a group, and all of it moves for one price. If the group has broken up, form it again first.",
            is_done_by: |_, order| order.is(Action::Move) && order.actors.len() > 1,
        },
        LessonStep {
            teach: group_to_fire,
            meanwhile: "A group lasts only for the turn. Take any good shot while it does. In a later turn, group again when your men have a target.",
            is_done_by: |_, order| order.is(Action::FormGroup),
        },
        LessonStep {
            teach: fire_together,
            meanwhile: "Get a group to where it can see an enemy. Then choose its leader, and tap the enemy to fire together.",
            is_done_by: |_, order| {
                (order.is(Action::Fire) || order.is(Action::Spray)) && order.actors.len() > 1
            },
        },
        LessonStep {
            teach: steady_a_man,
            meanwhile: "Fight on, with the cards under the table. When a man is suppressed, a leader near him can get him going again.",
            is_done_by: |_, order| order.is(Action::Unsuppress) || order.is(Action::Rally),
        },
    ],
};

fn be_ready(view: &View) -> Option<Teaching> {
    let near = view.label(view.numbers.command.close);
    let words = format!(
        "A leader commands the men within {near}, and some further off that he can see. Tap one to ring his men. Then press Ready."
    );
    Some(Teaching { words, order: Action::Ready.by(&[], Target::None) })
}

/// The group on the card of each leader who has none: its cost, and its men with him first.
fn groups_on_offer(view: &View) -> impl Iterator<Item = (u8, Vec<FigureId>)> {
    let leaders = only(&able_leaders(view, view.side()), |man| group_of(view, man).is_none());
    leaders.into_iter().filter_map(|leader| check_group(view, &[leader]).ok())
}

fn group_to_move(view: &View) -> Option<Teaching> {
    let cover_ahead = |men: &[FigureId]| {
        let leaders_move = house_ahead(view, &men[..1]);
        (leaders_move.is_some(), men.len())
    };
    let (cost, men) = groups_on_offer(view).max_by_key(|(_, men)| cover_ahead(men))?;
    let (leader, size) = (view.name(men[0]), men.len());
    let words = format!(
        "Tap {leader}, and take the card for his group. It costs {cost} AP, but for the rest of the turn all {size} men act for the price of one."
    );
    Some(Teaching { words, order: Action::FormGroup.by(&men[..1], Target::None) })
}

/// The building further forward that leaves most of these men in cover, if the first can get in.
fn house_ahead(view: &View, men: &[FigureId]) -> Option<TerrainId> {
    let forward = |at| from_own_edge(view.table(), view.side(), view.ground().centre(at));
    let sheltered = |house| {
        let plan = orders::check(view, &Action::Move.by(men, Target::Terrain(house))).ok()?;
        let Effect::Move(_, legs) = plan.effect else { return None };
        let in_cover = legs.iter().filter(|leg| is_in_cover(view.ground(), leg.to)).count();
        (legs.first()?.to == Place::In(house)).then_some((in_cover, house))
    };
    let is_ahead = |house| {
        forward(Position::In(house)) > forward(view.position(men[0]))
            && view.gap(men[0], house) <= view.numbers.movement.full_move
    };
    let houses = only(&view.buildings(), is_ahead).into_iter().filter_map(sheltered);
    houses.max_by_key(|&(in_cover, _)| in_cover).map(|(_, house)| house)
}

fn move_together(view: &View) -> Option<Teaching> {
    let leader = latest_group(view)?.leader;
    let men = party_for(view, &[leader]);
    let (goal, target) = match house_ahead(view, &men) {
        Some(house) => (
            format!("into {}, where there is good cover", view.name(house)),
            Target::Terrain(house),
        ),
        None => {
            let middle = Position::Man(view.table().centre());
            let step = Formation::new(view).towards(
                leader,
                middle,
                view.numbers.movement.full_move / 2,
            )?;
            ("towards the middle of the table".into(), step.to.into())
        }
    };
    let order = Action::Move.by(&men, target);
    let plan = orders::check(view, &order).ok().filter(|plan| plan.men.len() > 1)?;
    let (leader, size) = (view.name(leader), plan.men.len());
    let words = format!(
        "Drag {leader} {goal}. {size} men move for {} AP; ungrouped, each would pay for himself.",
        plan.cost
    );
    Some(Teaching { words, order })
}

fn group_to_fire(view: &View) -> Option<Teaching> {
    let points = view.state.points[view.side()];
    let fire = |(cost, men): (u8, Vec<FigureId>)| {
        let (_, volley) = best_shot(view, &men)?;
        let firers = volley.bursts.len();
        (firers > 1 && points >= cost + view.numbers.costs.fire).then(|| (firers, men[0]))
    };
    let (firers, leader) = groups_on_offer(view).filter_map(fire).max()?;
    let words = format!(
        "Groups break up as each turn ends. {firers} men round {} have a target, so tap him and take the card for his group.",
        view.name(leader)
    );
    Some(Teaching { words, order: Action::FormGroup.by(&[leader], Target::None) })
}

fn fire_together(view: &View) -> Option<Teaching> {
    let leader = latest_group(view)?.leader;
    let men = party_for(view, &[leader]);
    let (_, volley) = best_shot(view, &men).filter(|(_, volley)| volley.bursts.len() > 1)?;
    let (enemy, firers, cost) = (volley.mark.man, volley.bursts.len(), view.numbers.costs.fire);
    let words = format!(
        "Choose {}, and tap {} to fire. One rifle seldom hits, but {firers} men can fire for the same {cost} AP.",
        view.name(leader),
        view.name(enemy)
    );
    Some(Teaching { words, order: Action::Fire.by(&men, Target::Figure(enemy)) })
}

fn steady_a_man(view: &View) -> Option<Teaching> {
    let squad = own_men(view);
    let teach = |order: Order| {
        let Target::Figure(man) = order.target else { return None };
        let (name, leader) = (view.name(man), view.name(order.actors[0]));
        let words = match order.is(Action::Rally) {
            true => format!(
                "{name} is routing. Tap him and take Rally: {leader} may stop him before he leaves the table."
            ),
            false => format!(
                "{name} is suppressed, and may rout as the turn ends. Tap him and take Unsuppress: {leader} may get him going again."
            ),
        };
        (order.actors != [man] && orders::check(view, &order).is_ok())
            .then_some(Teaching { words, order })
    };
    offers_to_steady(view, &squad, &squad).iter().flat_map(Offer::orders).find_map(teach)
}
