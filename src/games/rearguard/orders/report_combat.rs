//! For the light umpire: a pursuer is in a fight, or is shot at.

use super::action::Action;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::pursuing_elements::free_pursuers;
use crate::games::rearguard::rules::reports::{
    check_fight, check_shot, yet_to_fight, yet_to_shoot,
};
use crate::games::rearguard::rules::troops::paces_and_length;

pub struct Engagement {
    /// Any one of them may be the element that makes it.
    pub able: Vec<FigureId>,
    pub enemy: FigureId,
}

/// The fights that are known come first, in their order.
pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let free = yet_to_fight(view, &free_pursuers(view));
    let known = view.state.fights.iter().map(|fight| fight.theirs);
    let enemies: Vec<_> = known.chain(free.iter().copied()).collect();
    let offer =
        |action: Action, targets| action.offer(OfferKind::Attack, chosen, Aim::figures(targets));
    let shot = (!yet_to_shoot(view).is_empty()).then(|| offer(Action::ReportShot, &free));
    [offer(Action::ReportFight, &enemies)].into_iter().chain(shot).collect()
}

pub fn check(view: &View, order: &Order, enemy: FigureId) -> Step<Engagement> {
    let check = if Action::of(order)? == Action::ReportShot { check_shot } else { check_fight };
    Ok(Engagement { able: check(view, &order.actors, enemy)?, enemy })
}

pub fn preview_fight(view: &View, Engagement { able, enemy }: &Engagement) -> Preview {
    let enemy = view.name(*enemy);
    match able[..] {
        [ours] => Preview::plain(format!("{} fights {enemy}", view.name(ours))),
        _ => Preview::plain(format!("Fight {enemy}")).detail("If it is in contact"),
    }
}

pub fn preview_shot(view: &View, attack: &Engagement) -> Preview {
    let range = paces_and_length(view, view.numbers.shooting.range);
    Preview::plain(format!("Shoot at {}", view.name(attack.enemy)))
        .detail(format!("Within {range}"))
}
