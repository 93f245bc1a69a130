//! Watch: one man turns up some of a building's cards from a distance.

use std::cmp::Reverse;

use super::action::{Action, building_aimed_at};
use super::support::{Support, able_men, check_looks_at, check_near, heading, spend_his_action};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::counter_attack::threatened;
use crate::games::house_clearing::rules::field::going_in::has_cover_from;
use crate::games::house_clearing::rules::field::intelligence::{cards_seen_by, watch};
use crate::games::house_clearing::rules::field::men::is;
use crate::games::house_clearing::rules::field::shares::{cards_to_draw, share_of};
use crate::games::house_clearing::rules::who_is_where::weapon;

/// Of several men it is one in cover, then whoever would see most, and then the poorest shot.
pub fn check(view: &View, order: &Order) -> Step<Support> {
    let building = building_aimed_at(view, order)?;
    let name = || view.name(building);
    match () {
        _ if view.has(building, WATCHED) => return refuse(Refused::Watched(name())),
        _ if view.count(building, SMOKE) > 0 => return refuse(Refused::InSmoke(name())),
        _ if threatened(view).contains(&building) => return refuse(Refused::OnTheWay(name())),
        _ if cards_to_draw(view, building) == 0 => return refuse(Refused::NothingThere(name())),
        _ => {}
    }
    let men = able_men(view, order, &|man| {
        check_looks_at(view, man, building)?;
        check_near(view, man, building, view.numbers.field.watch_range)
    })?;
    let mut ranked = Vec::new();
    for man in men {
        // The light umpire would have to ask about cover for every man.
        let cards = match view.is_light() {
            true => is(view, man, Trait::KeenEyed).into(),
            false => cards_seen_by(view, man, building)?,
        };
        let is_unseen = !view.is_light() && has_cover_from(view, man, building)?;
        ranked.push(((is_unseen, cards, weapon(view, man).factor, Reverse(man)), man));
    }
    let best = ranked.into_iter().max();
    best.map_or_else(|| refuse(Refused::Nobody), |(_, man)| Ok(Support { man, building }))
}

pub fn preview(view: &View, support @ Support { man, building }: Support) -> Step<Preview> {
    let (cards, of) = (cards_seen_by(view, man, building)?, share_of(view, building));
    let chance = view.state.pile_odds.chance_of_a_soldier_among(cards, view.pile_size(PILE));
    let which = match of {
        1 => "its last card".into(),
        _ if cards == of => format!("all {of} of its cards"),
        _ => format!("{cards} of its {of} cards"),
    };
    let then = match has_cover_from(view, man, building)? {
        true => "who will not see him",
        false => "who will see him and fire",
    };
    Ok(heading(view, support, Action::Watch)
        .detail(format!("Turns up {which}"))
        .detail(format!("{chance} to spot an enemy, {then}")))
}

pub fn carry_out(play: &mut Play, Support { man, building }: Support) -> Step<()> {
    spend_his_action(play, man, &|play| watch(play, man, building))
}
