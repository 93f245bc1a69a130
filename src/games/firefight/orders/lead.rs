//! A leader's actions: form a group, appeal to one man, or give orders.

use super::action::Action;
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::firing_back::has_a_claim;
use crate::games::firefight::rules::groups::{check_group, form_group};
use crate::games::firefight::rules::leaders::{
    Appeal, AppealKind, check_appeal, check_needs, check_task, cost_of_appeal, make_appeal,
};
use crate::games::firefight::rules::quality::{quality_of, quality_roll, quality_table};
use crate::games::firefight::rules::simple_orders::{Task, TaskKind, give_task, task_in_words};
use crate::games::firefight::rules::supporting_fire::suspect_places;
use crate::games::firefight::rules::who_is_where::{
    able_leaders, is_a_trench, is_able, is_free, is_leader, own_men,
};

pub fn offers_to_group(view: &View, men: &[FigureId]) -> Vec<Offer> {
    let form = |men: &[FigureId]| Action::FormGroup.plain(OfferKind::Task, men);
    match men {
        [] => able_leaders(view, view.side()).into_iter().map(|man| form(&[man])).collect(),
        [man] if !is_leader(view, *man) => Vec::new(),
        _ => vec![form(men)],
    }
}

pub fn plan_group(view: &View, actors: &[FigureId]) -> Step<Plan> {
    let (cost, men) = check_group(view, actors)?;
    Ok(Plan::new(cost, men, Effect::FormGroup))
}

pub fn preview_group(view: &View, men: &[FigureId]) -> Preview {
    Preview::plain(format!("{}’s group of {}", view.name(men[0]), men.len()))
        .detail(format!("They act for one price: {}", view.each_name(men).join(", ")))
}

/// To rally, and then to unsuppress.
pub fn offers_to_steady(view: &View, leaders: &[FigureId], men: &[FigureId]) -> Vec<Offer> {
    [AppealKind::Rally, AppealKind::Unsuppress]
        .map(|kind| offers_to_appeal(view, kind, leaders, men))
        .concat()
}

/// From each of some leaders, to those of some men who have a use for it.
pub fn offers_to_appeal(
    view: &View,
    kind: AppealKind,
    leaders: &[FigureId],
    men: &[FigureId],
) -> Vec<Offer> {
    let offer = |leader| {
        let could_heed = |man| match man == leader {
            true => kind == AppealKind::Unsuppress,
            false => is_able(view, leader) || has_a_claim(view, leader),
        };
        let needy = only(men, |man| could_heed(man) && check_needs(view, kind, man).is_ok());
        action_for(kind).offer(OfferKind::Task, &[leader], Aim::figures(&needy))
    };
    only(leaders, |man| is_leader(view, man) && is_free(view, man)).into_iter().map(offer).collect()
}

/// The first of the squad to whom some leader could make this appeal. At a real table, might.
pub fn first_to_heed(view: &View, kind: AppealKind) -> Option<FigureId> {
    let squad = own_men(view);
    let could_heed = |&man: &FigureId| {
        let by = |&leader| check_appeal(view, kind, &[leader], Target::Figure(man));
        squad.iter().map(by).any(|ruling| !matches!(ruling, Err(Stop::Refused(_))))
    };
    only(&squad, |man| check_needs(view, kind, man).is_ok()).into_iter().find(could_heed)
}

pub fn action_for(kind: AppealKind) -> Action {
    [Action::Motivate, Action::Unsuppress, Action::Rally][kind as usize]
}

pub fn plan_appeal(view: &View, kind: AppealKind, by: &[FigureId], target: Target) -> Step<Plan> {
    let appeal = check_appeal(view, kind, by, target)?;
    Ok(Plan::new(cost_of_appeal(view, kind), vec![appeal.leader], Effect::Appeal(appeal)))
}

pub fn preview_appeal(view: &View, Appeal { kind, leader, man, is_beside }: Appeal) -> Preview {
    let gain = match kind {
        AppealKind::Motivate => "ignores a suppression",
        AppealKind::Unsuppress => "sheds a suppression",
        AppealKind::Rally => "stops running",
    };
    let table = quality_table(view, leader);
    let roll = quality_roll(view, &table, leader, is_beside);
    let severity = |face| {
        if roll.outcome(face) == QualityTest::Passed { Severity::Light } else { Severity::Nothing }
    };
    let needs = i32::from(quality_of(view, leader)) + 1 - roll.modifiers.sum();
    let forecast = Forecast {
        headline: format!("needs {needs}+"),
        modifiers: roll.modifiers.list(),
        faces: (1..=6).map(severity).collect(),
        chances: vec![Possibility::for_us(
            roll.odds().of(QualityTest::Passed),
            gain,
            Severity::Light,
        )],
    };
    let preview = Preview::plain(format!("{} {}", action_for(kind).name(), view.name(man)));
    Preview { forecast: Some(forecast), ..preview.detail(format!("By {}", view.name(leader))) }
}

/// To cover or to clear the places where these enemies are, an empty building or a suspect trench.
pub fn offers_of_tasks(view: &View, men: &[FigureId], enemies: &[FigureId]) -> [Offer; 2] {
    let is_empty = |id| view.figures().all(|it| it.removed || it.place != Place::In(id));
    let mut empty = only(&view.buildings(), is_empty);
    empty.extend(only(&suspect_places(view), |id| is_a_trench(view, id)));
    empty.arrange_by_key(|&id| view.gap(men[0], id));
    let held = enemies.iter().copied().map(Target::Figure);
    let places = Aim::OneOf(held.chain(empty.into_iter().map(Target::Terrain)).collect());
    [Action::Cover, Action::Clear].map(|to| to.offer(OfferKind::Minor, men, places.clone()))
}

pub fn plan_task(view: &View, kind: TaskKind, men: &[FigureId], target: Target) -> Step<Plan> {
    let (men, task) = check_task(view, kind, men, target)?;
    Ok(Plan::new(view.numbers.costs.orders, men, Effect::Task(task)))
}

pub fn preview_task(view: &View, task: Task) -> Preview {
    let gain = match task.kind {
        TaskKind::Cover => "In command until he moves, and free to fire there",
        TaskKind::Clear => "In command on the way, and friends may fire there in support",
    };
    Preview::plain(format!("Orders: {}", task_in_words(view, task))).detail(gain)
}

pub fn carry_out_group(play: &mut Play, men: &[FigureId]) {
    form_group(play, men);
}

pub fn carry_out_appeal(play: &mut Play, appeal: Appeal) -> Step<()> {
    make_appeal(play, appeal)
}

pub fn carry_out_task(play: &mut Play, men: &[FigureId], task: Task) {
    give_task(play, men, task);
}
