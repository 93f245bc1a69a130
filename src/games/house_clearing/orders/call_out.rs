//! Call out: one man calls on an enemy in a building to surrender.

use std::cmp::Reverse;

use super::action::Action;
use super::support::{able_men, check_near, spend_his_action};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::calling::{
    Call, call_for_a_surrender, call_roll, comrades, has_a_call_left,
};
use crate::games::house_clearing::rules::who_is_where::{at_large, share_a_building, weapon};

pub fn offer(view: &View, men: &[FigureId]) -> Option<Offer> {
    let aim = || Aim::figures(&at_large(view));
    Action::CallOut.is_in_use(view).then(|| Action::CallOut.offer(OfferKind::Attack, men, aim()))
}

/// Of several men it is the likeliest to be heeded, and then the poorest shot: he may be a guard.
pub fn check(view: &View, order: &Order) -> Step<Call> {
    let enemy = match order.target {
        Target::Figure(enemy) if at_large(view).contains(&enemy) => enemy,
        _ => return refuse(Refused::Nonsense),
    };
    let Some(building) = view.building_of(enemy) else {
        return refuse(Refused::InTheOpen(view.name(enemy)));
    };
    if !has_a_call_left(view, enemy) {
        return refuse(Refused::Called(view.name(enemy)));
    }
    check_lacks(view, enemy, FIGHTING, Refused::Fighting)?;
    let mut men = able_men(view, order, &|man| match share_a_building(view, man, enemy) {
        true => Ok(()),
        false => check_near(view, man, enemy, view.numbers.field.call.range),
    })?;
    let call = |caller| Call { caller, enemy, building };
    men.arrange_by_key(|&man| {
        let bonus = call_roll(view.numbers, view, call(man), Entry::default()).modifiers.sum();
        Reverse((bonus, weapon(view, man).factor))
    });
    let roll = call_roll(view.numbers, view, call(men[0]), Entry::default());
    if roll.odds().of(Reply::Surrenders).is_nil() {
        return refuse(Refused::TooStrong(view.name(enemy)));
    }
    Ok(call(men[0]))
}

pub fn preview(view: &View, call: Call) -> Preview {
    let (roll, enemy) =
        (call_roll(view.numbers, view, call, Entry::default()), view.name(call.enemy));
    let severity = |face| match roll.outcome(face) {
        Reply::Surrenders => Severity::Decisive,
        Reply::Fires | Reply::Silence => Severity::Nothing,
    };
    let [gives_up, fires] = [Reply::Surrenders, Reply::Fires].map(|it| roll.odds().of(it));
    let caller = view.name(call.caller);
    let title = format!("{caller}: call on {enemy} to surrender");
    let is_blind =
        view.count(call.building, SMOKE) > 0 && !share_a_building(view, call.caller, call.enemy);
    let prize = match comrades(view, call.building) {
        0 => "A prisoner needs a guard",
        _ => "All there would give up, and need guards",
    };
    Preview {
        details: vec![format!("{caller} calls. {prize}")],
        forecast: Some(Forecast {
            headline: format!("{gives_up} to give up"),
            modifiers: roll.modifiers.list(),
            faces: roll.die.faces().map(severity).collect(),
            chances: vec![
                Possibility::for_us(gives_up, "gives up", Severity::Decisive),
                Possibility::against_us(
                    fires,
                    if is_blind { "he shows fight" } else { "he fires" },
                    Severity::Light,
                ),
            ],
        }),
        ..Preview::new(title, format!("Call on {enemy}"))
    }
}

pub fn carry_out(play: &mut Play, call: Call) -> Step<()> {
    spend_his_action(play, call.caller, &|play| call_for_a_surrender(play, call))
}
