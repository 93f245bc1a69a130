//! A man's whole record: what he carries, and how far he moves.

use super::tour::his_trait;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::prisoners_of;
use crate::games::house_clearing::rules::tour::history::history;
use crate::games::house_clearing::rules::who_is_where::weapon;

pub fn profile(view: &View, man: FigureId) -> Vec<(String, String)> {
    let Numbers { die, movement, firing, hand_to_hand, .. } = view.numbers;
    let (weapon, Arms(_, sidearm)) = (weapon(view, man), view.state.arms_of(man));
    let or_more = if i32::from(weapon.factor) < (*die.faces().end()).into() { "+" } else { "" };

    let reach = weapon.range.map_or("As far as he sees".into(), |it| view.label(it));
    let bands =
        [(firing.medium_beyond, firing.medium_range), (firing.long_beyond, firing.long_range)];
    let harder =
        bands.into_iter().filter(|(from, _)| weapon.range.is_none_or(|range| range > *from));
    let harder =
        harder.map(|(from, adds)| format!("; {} over {}", signed(adds.into()), view.label(from)));

    let adds = signed(hand_to_hand.with(sidearm).into());
    let [normal, cautious] = [movement.normal, movement.cautious].map(|it| view.label(it));
    let mut lines = vec![
        record_line("Weapon", format!("{}: hits on {}{or_more}", weapon.name, weapon.factor)),
        record_line("Range", reach + &harder.collect::<String>()),
        record_line("Hand to hand", format!("{}: {adds}", sidearm.name())),
    ];
    lines.push(match view[man].side {
        SQUAD => record_line("Move", format!("{normal}, or {cautious} with care")),
        _ => record_line("Move", format!("{normal}, if he runs for it")),
    });
    lines.extend(his_trait(view, man).map(|his| record_line("Trait", his)));
    let green =
        format!("Needs {} more to hit, until he has seen a village", view.numbers.tour.green);
    lines.extend(view.get(man, IS_GREEN).then(|| record_line("Green", green)));
    let service = Some(history(view, man)).filter(|it| view.state.tour.is_some() && !it.is_empty());
    lines.extend(service.map(|service| record_line("Service", service)));
    let held = prisoners_of(view, man);
    lines.extend((!held.is_empty()).then(|| record_line("Guards", view.names(&held))));
    lines
}
