//! What a side could be ordered to do now, the likeliest first.

use super::action::Action;
use super::deploy::offers_to_deploy;
use super::fire::{offer_to_fire, offers_of_best_shots, offers_to_fire_back};
use super::grenade::offers_to_throw_now;
use super::lead::{
    first_to_heed, offers_of_tasks, offers_to_appeal, offers_to_group, offers_to_steady,
};
use super::lift::offer_to_lift;
use super::light::offers_for_the_light_umpire;
use super::move_to::{offer_to_advance, offers_to_move};
use super::spray::{offer_to_divide, offers_while_dividing};
use super::support::offer_to_support;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::firing_back::men_just_hit;
use crate::games::firefight::rules::grenades::has_grenades;
use crate::games::firefight::rules::groups::{acting_units, party_for};
use crate::games::firefight::rules::leaders::AppealKind;
use crate::games::firefight::rules::who_is_where::{able_leaders, enemies_of, own_men, place_of};

pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    if view.state.decider() != Some(view.side()) {
        return Vec::new();
    }
    let squad = own_men(view);
    let present = only(chosen, |man| squad.contains(&man));
    let men = party_for(view, &present);
    let (mut offers, finish) = match (&view.state.spray, &view.state.phase) {
        (Some(spray), _) => (offers_while_dividing(view, spray), Action::OpenFire),
        (_, Phase::Deploy(_)) => (offers_to_deploy(view, &men), Action::Ready),
        (_, Phase::Tied(_)) => {
            (vec![Action::GoSecond.plain(OfferKind::Task, &[])], Action::GoFirst)
        }
        (_, Phase::Charged(..)) => (offers_to_meet_a_charge(view, &men), Action::Stand),
        _ if chosen.is_empty() => (offers_to_the_squad(view, &squad), Action::Pass),
        _ if men.is_empty() => (Vec::new(), Action::Pass),
        _ => (offers_to(view, &men, &present), Action::Pass),
    };
    if view.is_light() {
        offers = offers_for_the_light_umpire(view, &men, offers);
    }
    offers.push(finish.plain(OfferKind::EndTurn, &[]));
    offers.retain(|offer| offer.aim != Aim::OneOf(Vec::new()));
    offers
}

fn offers_to_meet_a_charge(view: &View, men: &[FigureId]) -> Vec<Offer> {
    match men {
        [] if view.is_real_table() => Vec::new(),
        [] => [offers_of_best_shots(view), offers_to_throw_now(view, &acting_units(view))].concat(),
        _ => {
            let fire = vec![offer_to_fire(view, men), offer_to_divide(view, men)];
            [fire, offers_to_throw_now(view, &[men.to_vec()])].concat()
        }
    }
}

fn offers_to_the_squad(view: &View, squad: &[FigureId]) -> Vec<Offer> {
    let hit: Vec<_> = men_just_hit(view).into_iter().map(|man| vec![man]).collect();
    let mut attacks =
        [offers_to_fire_back(view), offers_to_throw_now(view, &hit), offers_of_best_shots(view)]
            .concat();
    // A phone has room for one card, and while the prompt asks for a rally it must be that.
    if first_to_heed(view, AppealKind::Rally).is_some() {
        attacks.iter_mut().for_each(|offer| offer.kind = OfferKind::Minor);
    }
    let mut offers = Vec::from_iter(offer_to_advance(view));
    offers.extend(attacks);
    offers.extend(offers_to_steady(view, squad, squad));
    offers.extend(offers_to_group(view, &[]));
    offers
}

fn offers_to(view: &View, men: &[FigureId], chosen: &[FigureId]) -> Vec<Offer> {
    let (squad, enemies) = (own_men(view), enemy_places(view, men[0]));
    let can_throw = men.iter().any(|&man| has_grenades(view, man));
    let is_near = |enemy| {
        let reach = view.numbers.close_assault.reach + view.numbers.movement.full_move;
        view.is_real_table() || men.iter().any(|&man| view.gap(man, enemy) <= reach)
    };
    let near = only(&enemies, is_near);

    let mut offers = vec![offer_to_fire(view, men)];
    if can_throw {
        offers.push(Action::Throw.offer(OfferKind::Attack, men, Aim::figures(&near)));
    }
    offers.push(Action::Assault.offer(OfferKind::Attack, men, Aim::figures(&near)));
    offers.push(offer_to_divide(view, men));
    offers.push(offer_to_support(view, men));
    offers.extend(offers_to_move(view, men));
    offers.push(offer_to_lift(view, men));
    offers.extend(offers_to_group(view, chosen));
    offers.extend(offers_to_steady(view, &men[..1], &squad));
    offers.extend(offers_to_steady(view, &only(&squad, |man| man != men[0]), men));
    offers.push(Action::Aim.plain(OfferKind::Task, men));
    let leaders = only(&able_leaders(view, view.side()), |leader| leader != men[0]);
    let nearest = leaders.into_iter().min_by_key(|&leader| view.gap(leader, men[0]));
    offers.extend(offers_to_appeal(view, AppealKind::Motivate, nearest.as_slice(), &men[..1]));
    let to_the_rest = offers_to_appeal(view, AppealKind::Motivate, &men[..1], &squad).into_iter();
    offers.extend(to_the_rest.map(|offer| Offer { kind: OfferKind::Minor, ..offer }));
    if can_throw {
        let kind = if near.is_empty() { OfferKind::Minor } else { OfferKind::Task };
        offers.push(Action::Prime.plain(kind, men));
    }
    offers.extend(offer_to_advance(view));
    offers.extend(offers_of_tasks(view, men, &enemies));
    offers
}

/// One enemy for each place that the enemy holds, nearest first.
fn enemy_places(view: &View, man: FigureId) -> Vec<FigureId> {
    let mut enemies = enemies_of(view, man);
    enemies.arrange_by_key(|&enemy| view.gap(man, enemy));
    let first_at = |place| enemies.iter().find(|&&enemy| place_of(view, enemy) == place);
    only(&enemies, |enemy| first_at(place_of(view, enemy)) == Some(&enemy))
}
