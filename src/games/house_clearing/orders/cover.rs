//! Cover: one man keeps his weapon on a building's windows, and on the ways out of it.

use super::action::{Action, building_aimed_at};
use super::support::{Support, able_men, check_looks_at, check_near, heading, spend_his_action};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::field::covering::{
    covered_by, is_worth_covering, man_covering,
};
use crate::games::house_clearing::rules::firing::{aimed_factors, shot_roll};
use crate::games::house_clearing::rules::who_is_where::weapon;

/// Of several men it is the best shot.
pub fn check(view: &View, order: &Order) -> Step<Support> {
    let building = building_aimed_at(view, order)?;
    if !is_worth_covering(view, building) {
        return refuse(Refused::NothingThere(view.name(building)));
    }
    let mut men = able_men(view, order, &|man| {
        if covered_by(view, man) == Some(building) {
            return refuse(Refused::AlreadyCovering(view.name(man)));
        }
        check_looks_at(view, man, building)?;
        let range = view.numbers.field.cover_range;
        check_near(view, man, building, weapon(view, man).range.map_or(range, |his| his.min(range)))
    })?;
    men.arrange_by_key(|&man| aimed_factors(view, man).sum());
    Ok(Support { man: men[0], building })
}

pub fn preview(view: &View, support: Support) -> Preview {
    let odds = shot_roll(view.numbers, aimed_factors(view, support.man), Entry::default()).odds();
    let chance = odds.that(Hit::silences);
    let mut preview = heading(view, support, Action::Cover)
        .detail(format!("He stays put: {chance} to stop the first who shows or runs"));
    let relieved = man_covering(view, support.building);
    preview.details.extend(relieved.map(|man| format!("He takes over from {}", view.name(man))));
    preview
}

pub fn carry_out(play: &mut Play, Support { man, building }: Support) -> Step<()> {
    spend_his_action(play, man, &|play| {
        play.state.drop_task(man);
        if let Some(relieved) = man_covering(&play.view(), building) {
            play.referee.unmark(relieved, COVERING);
        }
        play.referee.note(play.entry(
            man,
            &format!("covers {}", play.name(building)),
            Rule::FieldOrders,
        ));
        play.referee.set(man, COVERS, building.into());
        play.referee.mark(man, COVERING);
        Ok(())
    })
}
