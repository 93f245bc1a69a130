//! Ideas for closing with the enemy. Grenades and assaults pay only at the end of a run of orders,
//! so each run is priced as a whole, and its first order stands for it.

use super::attacks::gain_by_grenades;
use super::ground::Assessment;
use super::idea::Idea;
use super::moves::gain_by_moving;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::worth::worth_of;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_assault::must_find_nerve;
use crate::games::firefight::rules::close_combat::{
    close_dice, close_saves, defenders_with, is_fit,
};
use crate::games::firefight::rules::command::is_commanded_by;
use crate::games::firefight::rules::costs::{
    check_hands_free, enemy_can_afford_to_fire, own_points,
};
use crate::games::firefight::rules::cover::cover_from;
use crate::games::firefight::rules::grenades::{
    blast_at, grenade_reach, has_grenades, ready_to_throw,
};
use crate::games::firefight::rules::groups::acting_units;
use crate::games::firefight::rules::routes::Formation;
use crate::games::firefight::rules::who_is_where::{
    able_leaders, enemy_men, group_of, is_leader, is_wounded, kit_of, may_be_shot, own_men,
    place_of,
};

/// How many of the enemy's places are thought about, and how many runs are then looked at closely.
const PLACES: usize = 4;
const SHORT_LIST: usize = 2;

/// The most men that a leader gathers for the job.
const FOLLOWERS: usize = 4;

/// The chance that a private finds the nerve to charge, and that a grenade leaves a man fit.
const WILLING: f64 = 0.7;
const FIT_AFTER_A_GRENADE: f64 = 1.0 / 3.0;

/// What is left of a run's gain for each order before its last, and if it must wait a turn.
const EACH_DELAY: f64 = 0.9;
const NEXT_TURN: f64 = 0.5;

/// What it costs to be fired on while charging, and to stand close to the enemy, for each man.
const MET_BY_FIRE: f64 = 0.15;
const EXPOSED: f64 = 0.05;

/// A place that the enemy holds.
struct Strongpoint {
    enemy: FigureId,
    defenders: Vec<FigureId>,
    /// Those whom grenades would catch.
    caught: Vec<FigureId>,
    saves: u8,
    /// How many of the defenders are fit, and how many men they would put out in a round.
    fit: f64,
    blows: f64,
}

/// Men who would go in together, and what it would cost to group them.
struct Party {
    men: Vec<FigureId>,
    fee: u8,
}

/// A run of orders.
struct Run<'s> {
    point: &'s Strongpoint,
    men: Vec<FigureId>,
    first: Action,
    /// How near to the enemy a move must bring them.
    within: Length,
    reason: &'static str,
    gain: f64,
    cost: u8,
}

pub fn ideas(view: &View, ground: &Assessment) -> Vec<Idea> {
    let (points, mut runs) = (strongpoints(view), Vec::new());
    for point in &points {
        for party in parties(view, point.enemy) {
            runs.extend(
                [false, true].into_iter().flat_map(|moves| runs_by(view, &party, point, moves)),
            );
        }
    }
    runs.retain(|run| run.gain > 0.0);
    runs.arrange_by_key(|run| (run.gain * -1e6 / f64::from(run.cost)) as i64);
    // A run that starts with a move takes a search for its route, so only the best are tried.
    let (moving, rest): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.first == Action::Move);
    let runs = moving.into_iter().take(SHORT_LIST).chain(rest);
    runs.filter_map(|run| idea_for(view, ground, run)).collect()
}

fn strongpoints(view: &View) -> Vec<Strongpoint> {
    let (squad, numbers) = (own_men(view), view.numbers);
    let nearest = |enemy| squad.iter().map(|&man| (view.gap(man, enemy), man)).min();
    let mut near: Vec<_> =
        enemy_men(view).into_iter().filter_map(|it| Some((nearest(it)?, it))).collect();
    near.retain(|((gap, _), _)| *gap <= numbers.close_assault.reach + numbers.movement.full_move);
    near.arrange();
    near.dedup_by_key(|(_, enemy)| place_of(view, *enemy));
    near.into_iter()
        .take(PLACES)
        .filter_map(|((_, man), enemy)| strongpoint(view, enemy, man))
        .collect()
}

fn strongpoint(view: &View, enemy: FigureId, from: FigureId) -> Option<Strongpoint> {
    let fight = view.state.melees.iter().find(|melee| melee.men().contains(&enemy));
    let (defenders, cover) = match fight {
        Some(melee) => {
            (only(&melee.men(), |man| view[man].side != view.side()), melee.cover_of(enemy))
        }
        None => {
            let (at, eye) = (view.position(enemy), view.centre_of(from));
            (defenders_with(view, enemy).ok()?, cover_from(view.ground(), at, eye, Length::ZERO))
        }
    };
    let fit = only(&defenders, |man| is_fit(view, man));
    let our_saves = close_saves(view, Cover::Open).sum() as u8;
    let caught = blast_at(view, enemy, &[from]).ok()?.caught;
    Some(Strongpoint {
        enemy,
        caught: if may_be_shot(view, enemy) { caught } else { Vec::new() },
        saves: close_saves(view, cover).sum() as u8,
        fit: fit.len() as f64,
        blows: fit.iter().map(|&man| chance_to_strike(view, man, our_saves)).sum(),
        defenders,
    })
}

fn chance_to_strike(view: &View, man: FigureId, saves: u8) -> f64 {
    let (dice, needs) = (close_dice(view, man).sum().max(0) as u8, view.numbers.shooting.needs);
    1.0 - unsaved_hits((dice, needs), (saves, needs))[0]
}

/// Those who can act together already, and each leader with more and more of the nearest men.
fn parties(view: &View, enemy: FigureId) -> Vec<Party> {
    let numbers = view.numbers;
    let is_near = |man| {
        view.gap(man, enemy) <= numbers.close_assault.reach + numbers.movement.full_move
            && check_hands_free(view, man).is_ok()
    };
    let units =
        acting_units(view).into_iter().map(|men| Party { men: only(&men, is_near), fee: 0 });
    let mut parties: Vec<Party> = units.filter(|party| !party.men.is_empty()).collect();

    let is_spare =
        |man| is_near(man) && group_of(view, man).is_none() && !kit_of(view, man).is_crew();
    let mut spare = only(&own_men(view), is_spare);
    spare.arrange_by_key(|&man| view.gap(man, enemy));
    for leader in only(&able_leaders(view, view.side()), is_spare) {
        let led = only(&spare, |man| man != leader && is_commanded_by(view, man, leader));
        for size in 1..=led.len().min(FOLLOWERS) {
            let privates = only(&led[..size], |man| !is_leader(view, man)).len() as u8;
            // Leaders group for nothing, but the order must still be given.
            let fee = (privates * numbers.costs.each_in_group).max(1);
            parties.push(Party { men: [&[leader], &led[..size]].concat(), fee });
        }
    }
    parties
}

/// To charge, to throw, or to throw and then charge: from where they stand, or after a move.
fn runs_by<'s>(view: &View, party: &Party, point: &'s Strongpoint, moves: bool) -> Vec<Run<'s>> {
    let (numbers, costs, enemy) = (view.numbers, &view.numbers.costs, point.enemy);
    // Few routes are straight.
    let stride = if moves { numbers.movement.full_move * 5 / 6 } else { Length::ZERO };
    let within = |reach: Length| only(&party.men, |man| view.gap(man, enemy) <= reach + stride);
    let chargers = only(&within(numbers.close_assault.reach), |man| !is_wounded(view, man));
    let bombers = only(&within(grenade_reach(view, enemy)), |man| has_grenades(view, man));
    let ready = ready_to_throw(view, &bombers).unwrap_or_default();
    let throwers = if ready.is_empty() { bombers.len() } else { ready.len() };

    let run = |throws: bool, charges: bool, gain: f64, reason| {
        let steps = [
            (party.fee > 0, Action::FormGroup, party.fee),
            (throws && ready.is_empty(), Action::Prime, costs.prime),
            (moves, Action::Move, costs.move_to_cover),
            (throws, Action::Throw, costs.throw),
            (charges, Action::Assault, costs.assault),
        ];
        let steps: Vec<_> = steps.into_iter().filter(|step| step.0).collect();
        let mut cost: u8 = steps.iter().map(|step| step.2).sum();
        let mut gain = steps[1..].iter().fold(gain, |gain, _| gain * EACH_DELAY);
        if cost > own_points(view) {
            // A group lasts only for the turn, so it must do something now, and be paid for again.
            let now = party.fee + steps[usize::from(party.fee > 0)].2;
            (gain, cost) =
                (if now <= own_points(view) { gain * NEXT_TURN } else { 0.0 }, cost + party.fee);
        }
        if moves && steps[0].1 != Action::Move {
            gain -= EXPOSED * party.men.len() as f64;
        }
        let within = if throws { grenade_reach(view, enemy) } else { numbers.close_assault.reach };
        Run { point, men: party.men.clone(), first: steps[0].1, within, reason, gain, cost }
    };

    let (can_charge, can_throw) = (!chargers.is_empty(), throwers > 0 && !point.caught.is_empty());
    let mut runs = Vec::new();
    if can_charge {
        let reason = match () {
            _ if moves || party.fee > 0 => "to go in and clear them out",
            _ if point.fit == 0.0 => "against men who are shaken or hurt",
            _ => "with the odds in their favour",
        };
        runs.push(run(false, true, gain_by_assault(view, &chargers, point, 1.0), reason));
    }
    if can_throw {
        let bombing = gain_by_grenades(view, throwers, &point.caught);
        runs.push(run(true, false, bombing, "to bomb them out"));
        if can_charge {
            let still_fit = (0..throwers).fold(1.0, |fit, _| fit * FIT_AFTER_A_GRENADE);
            let gain = gain_by_assault(view, &chargers, point, still_fit);
            runs.push(run(true, true, gain, "to stun them, and then go in"));
        }
    }
    runs
}

/// Each side's strength is its numbers times its blows. `still_fit` is the share of the fit
/// defenders who will be so when the charge arrives.
fn gain_by_assault(view: &View, men: &[FigureId], point: &Strongpoint, still_fit: f64) -> f64 {
    let willing = |man| if must_find_nerve(view, man) { WILLING } else { 1.0 };
    let anyone_goes = 1.0 - men.iter().map(|&man| 1.0 - willing(man)).product::<f64>();
    let of_those_who_go = |each: &dyn Fn(FigureId) -> f64| {
        men.iter().map(|&man| willing(man) * each(man)).sum::<f64>() / anyone_goes
    };
    let number = of_those_who_go(&|_| 1.0);
    let blows = of_those_who_go(&|man| chance_to_strike(view, man, point.saves));
    let stake = of_those_who_go(&|man| worth_of(view, man));
    let prize: f64 = point.defenders.iter().map(|&man| worth_of(view, man)).sum();

    let (their_number, their_blows) =
        (1.0 + (point.fit - 1.0) * still_fit, point.blows * still_fit);
    let [ours, theirs] = [number * blows, their_number * their_blows].map(|it| it * it.sqrt());
    let chance = ours / (ours + theirs);
    // About half of the blows that land on the winners cost them a man.
    let losses = (their_blows * (their_number / blows).max(1.0) * 0.4).min(number - 0.8);
    let gain = chance * (prize - losses * stake / number) - (1.0 - chance) * (stake - prize * 0.2);
    anyone_goes * (gain - if enemy_can_afford_to_fire(view) { MET_BY_FIRE } else { 0.0 })
}

fn idea_for(view: &View, ground: &Assessment, run: &Run) -> Option<Idea> {
    let (order, gain) = match run.first {
        Action::Move => {
            let order = Action::Move.by(&run.men, approach(view, ground, run)?.into());
            let (gain, _) = gain_by_moving(view, ground, &order)?;
            (order, run.gain + gain)
        }
        Action::Throw | Action::Assault => {
            (run.first.by(&run.men, Target::Figure(run.point.enemy)), run.gain)
        }
        _ => (run.first.by(&run.men, Target::None), run.gain),
    };
    Some(Idea::new(order, run.reason, gain, run.cost))
}

/// Where to attack from: the nearest cover to the enemy, or else as close as is any use.
fn approach(view: &View, ground: &Assessment, run: &Run) -> Option<Place> {
    let (man, enemy, far) = (run.men[0], run.point.enemy, view.numbers.movement.full_move);
    let (party, goal) = (Formation::new(view), view.position(enemy));
    let to_enemy = |place: Place| view.ground().range(place.position(), goal);
    let is_clear_of_him = |place| to_enemy(place) > view.numbers.grenades.blast;
    let posts = only(&ground.posts_for(man), |it| to_enemy(it) < run.within && is_clear_of_him(it));
    let is_in_reach = |place: &Place| party.route_within(man, place.position(), far).is_some();
    posts.into_iter().min_by_key(|&post| to_enemy(post)).filter(is_in_reach).or_else(|| {
        let route = party.route_within(man, goal, far * 2)?;
        // The wall of a house is cover.
        let short =
            if view.building_of(enemy).is_some() { Length::mm(5) } else { run.within * 3 / 4 };
        Some(Place::At(route.after((route.length - short).clamp(Length::ZERO, far))))
    })
}
