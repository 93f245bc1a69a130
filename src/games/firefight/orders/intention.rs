//! The light umpire's card for a side left to itself: its drill, as a few ways in order of
//! preference. The player, who can see the table, takes the first that can be done.
//!
//! A step is run again after each answer, so the ways must never hang on a measurement.

use super::action::Action;
use super::checking::check;
use super::drill::{
    appeals, garrison, general_advance, lies_in_ambush, movement, moves_first, units_in_view,
};
use super::light::{one_of, one_unit_of, units_for};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_combat::is_cowed;
use crate::games::firefight::rules::costs::afford;
use crate::games::firefight::rules::grenades::check_prime;
use crate::games::firefight::rules::hidden_defence::men_unseen;
use crate::games::firefight::rules::hideouts::{Hideout, hideouts};
use crate::games::firefight::rules::movement::{MoveKind, move_allowance, priced, way_in_words};
use crate::games::firefight::rules::scenarios::{has_an_objective, objective_in_words};
use crate::games::firefight::rules::targets::possible_targets;
use crate::games::firefight::rules::who_is_where::{kit_of, shots_left, weapon_of};

struct Way {
    label: String,
    /// A sentence for the card, if this is the first way.
    intent: String,
    order: Order,
    /// If there are any, a switch says which of them acts.
    units: Vec<Vec<FigureId>>,
    /// And another which of these is the target.
    targets: Vec<FigureId>,
    /// Whether it can be done however the figures stand.
    is_sure: bool,
    is_a_move: bool,
}

impl Way {
    fn new(order: Order, label: impl Into<String>, intent: &str) -> Self {
        let (label, intent) = (label.into(), intent.into());
        Self {
            label,
            intent,
            order,
            units: Vec::new(),
            targets: Vec::new(),
            is_sure: false,
            is_a_move: false,
        }
    }

    fn attack(
        action: Action,
        units: &[Vec<FigureId>],
        targets: &[FigureId],
        label: String,
        intent: &str,
    ) -> Self {
        let way = Self::new(action.by(&[], Target::None), label, intent);
        Self { units: units.to_vec(), targets: targets.to_vec(), ..way }
    }

    fn into_order(self, view: &View) -> Step<Order> {
        let mut order = self.order;
        if !self.units.is_empty() {
            order.actors = one_unit_of(view, &self.units)?;
        }
        if !self.targets.is_empty() {
            order.target = Target::Figure(one_of(view, "At whom", &self.targets)?);
        }
        Ok(order)
    }
}

/// `watched` is the hideout, if any, from which an ambush is to be thought of.
pub fn order_from_the_card(view: &View, watched: Target) -> Step<Order> {
    let mut ways = ways(view, watched);
    let wording = || {
        let title = match ways.iter().position(|way| way.is_a_move) {
            Some(at @ 1..) => format!("{} If all else fails, {}", ways[0].intent, ways[at].intent),
            _ => ways[0].intent.clone(),
        };
        Wording::new(title, ways.iter().map(|way| way.label.clone()).collect()).intention()
    };
    let pick = if ways.len() > 1 { view.which_one_as("intention", &[], || 0, wording)? } else { 0 };
    ways.swap_remove(pick).into_order(view)
}

/// Never none.
fn ways(view: &View, watched: Target) -> Vec<Way> {
    let moves = moves(view);
    let is_charged = matches!(view.state.phase, Phase::Charged(..));
    let mut ways: Vec<Way> = match () {
        _ if is_charged => shots(view),
        _ if moves_first(view) => urgent(view).chain(moves).chain(attacks(view, watched)).collect(),
        _ => urgent(view).chain(attacks(view, watched)).chain(moves).collect(),
    };
    let (last_resort, label) = match is_charged {
        true => (Action::Stand, "No shot: they stand and fight"),
        false => (Action::Pass, "No: they give up their points"),
    };
    match ways.iter().position(|way| way.is_sure) {
        Some(last) => ways.truncate(last + 1),
        None => ways.push(Way::new(last_resort.by(&[], Target::None), label, "")),
    }
    if ways.len() > 1 && men_unseen(view) > 0 && !is_charged {
        ways.push(Way::new(Action::Sighting.by(&[], Target::None), "First, report a sighting", ""));
    }
    ways
}

fn is_allowed(view: &View, order: &Order) -> bool {
    check(view, order).is_ok()
}

fn urgent(view: &View) -> impl Iterator<Item = Way> {
    let advance = Some(general_advance(view)).filter(|order| is_allowed(view, order));
    let advance = advance.map(|order| {
        let intent = format!("{} advance while no enemy is in sight.", side_name(view.side()));
        Way {
            is_sure: !view.state.has_acted[view.side()] && view.turn() == 1,
            ..Way::new(order, "They all advance", &intent)
        }
    });
    let appeal = |order: Order| {
        let Target::Figure(man) = order.target else { return None };
        let (leader, is_himself) = (view.name(order.actors[0]), order.actors == [man]);
        let man = if is_himself { "himself".into() } else { view.name(man) };
        let intent = format!("{leader} steadies {man}, if he is in command.");
        Some(Way {
            is_sure: is_himself,
            ..Way::new(order, format!("{leader} steadies {man}"), &intent)
        })
    };
    let appeals: Vec<Way> = appeals(view).into_iter().filter_map(appeal).take(2).collect();
    advance.into_iter().chain(appeals)
}

fn attacks(view: &View, watched: Target) -> impl Iterator<Item = Way> {
    let place = hideouts(view).into_iter().find(|place| place.target(view.table()) == watched);
    let ambush = place.filter(|_| lies_in_ambush(view)).and_then(|place| ambush(view, place));
    [grenades(view), assault(view)].into_iter().flatten().chain(shots(view)).chain(ambush)
}

/// Those on the table who could make an attack on one of these enemies.
fn attackers(view: &View, action: Action, targets: &[FigureId]) -> Vec<Vec<FigureId>> {
    let mut units = targets.first().map(|&it| units_for(view, action, it)).unwrap_or_default();
    units.retain(|men| !view[men[0]].concealed);
    units
}

/// Grenades are for men indoors, and are primed only if they can then be thrown.
fn grenades(view: &View) -> Option<Way> {
    let indoors = only(&possible_targets(view), |man| view.building_of(man).is_some());
    let (costs, reach) = (&view.numbers.costs, view.label(view.numbers.grenades.into_house));
    let intent = format!("A man within {reach} of an enemy’s house bombs it.");
    let throwers = attackers(view, Action::Throw, &indoors);
    if !throwers.is_empty() {
        return Some(Way::attack(
            Action::Throw,
            &throwers,
            &indoors,
            "He throws grenades".into(),
            &intent,
        ));
    }
    let mut units = units_in_view(view);
    units.retain(|men| check_prime(view, men).is_ok());
    let is_possible =
        !indoors.is_empty() && !units.is_empty() && afford(view, costs.prime + costs.throw).is_ok();
    let label = format!("A man within {reach} of a house primes grenades");
    is_possible.then(|| Way::attack(Action::Prime, &units, &[], label, &intent))
}

fn assault(view: &View) -> Option<Way> {
    let cowed = only(&possible_targets(view), |man| is_cowed(view, man));
    let mut units = attackers(view, Action::Assault, &cowed);
    units.retain(|men| !kit_of(view, men[0]).is_crew());
    let reach = view.label(view.numbers.close_assault.reach);
    let whom = if cowed.len() == 1 { view.names(&cowed) } else { "a man who is down".into() };
    let intent = format!("A man within {reach} assaults {whom}.");
    let label = format!("A man within {reach} assaults");
    (!units.is_empty()).then(|| Way::attack(Action::Assault, &units, &cowed, label, &intent))
}

fn shots(view: &View) -> Vec<Way> {
    let targets = possible_targets(view);
    let units = attackers(view, Action::Fire, &targets);
    let Some((strongest, others)) = units.split_first() else { return Vec::new() };
    let intent = match view.state.phase {
        Phase::Charged(..) => format!("{} fire at the charge.", side_name(view.side())),
        _ => format!("{} fire at the closest, easiest target.", side_name(view.side())),
    };
    let label = match strongest[..] {
        [man] => format!("{} ({}) has a shot", view.name(man), weapon_of(view, man).name),
        _ => format!("{}’s group has a shot", view.name(strongest[0])),
    };
    let way =
        |units: &[Vec<FigureId>], label| Way::attack(Action::Fire, units, &targets, label, &intent);
    let another = (!others.is_empty()).then(|| way(others, "Another man has a shot".into()));
    [way(&units[..1], label)].into_iter().chain(another).collect()
}

/// The card is the same whether or not anyone is there.
fn ambush(view: &View, place: Hideout) -> Option<Way> {
    let (targets, name) = (possible_targets(view), place.name(view));
    let intent = format!("Anyone hidden at {name} fires at the nearest man in the open.");
    let label = format!("A man in the open is in sight of {name}");
    let firer = garrison(view, place).into_iter().find(|&man| shots_left(view, man) > 0);
    (!targets.is_empty()).then(|| match firer {
        Some(man) => Way::attack(Action::Fire, &[vec![man]], &targets, label, &intent),
        None => {
            Way::new(Action::Pass.by(&[], Target::None).because("nothing stirs"), label, &intent)
        }
    })
}

/// The ways up to the drill's first move.
fn moves(view: &View) -> Vec<Way> {
    let mut ways = Vec::new();
    for order in movement(view, &units_in_view(view)) {
        let who = view.names(&order.actors);
        match (Action::of(&order), order.target) {
            (Ok(Action::Move), _) => {
                let kinds = kinds_of_move(view, &order);
                if !kinds.is_empty() {
                    ways.extend(kinds);
                    break;
                }
            }
            _ if !is_allowed(view, &order) => {}
            (_, Target::Figure(casualty)) => {
                let label = format!("{who} can pick up {}", view.name(casualty));
                let reach = view.label(view.numbers.command.beside);
                ways.push(Way::new(
                    order,
                    label,
                    &format!("A casualty within {reach} is picked up."),
                ));
            }
            _ => {
                let intent = format!("{who} groups his men, to move together.");
                ways.push(Way::new(
                    order,
                    format!("{who} has his men in command, and groups them"),
                    &intent,
                ));
            }
        }
    }
    ways
}

fn kinds_of_move(view: &View, order: &Order) -> Vec<Way> {
    let men = &order.actors;
    let whither = way_in_words(view, move_allowance(view, men[0]), order);
    let intent = format!("{} {} {whither}.", view.names(men), agreeing(men.len(), "goes", "go"));
    let by = |action: Action, label: String| {
        let order = Order { verb: action.verb(), ..order.clone() };
        Way { is_a_move: true, ..Way::new(order, label, &intent) }
    };
    let way = |kind| Way {
        is_sure: kind == MoveKind::Open,
        ..by(Action::to_move(kind), priced(view, kind))
    };
    let kinds = [MoveKind::Safe, MoveKind::ToCover, MoveKind::Open].map(way);
    let mut ways: Vec<Way> = kinds.into_iter().filter(|way| is_allowed(view, &way.order)).collect();
    if !ways.is_empty() && has_an_objective(view, men[0]) {
        ways.insert(0, by(Action::Reach, format!("The move ends {}", objective_in_words(view))));
    }
    ways
}
