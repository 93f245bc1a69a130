//! The orders that the veteran works out in full.

use glam::DVec2;

use super::screening::{Attack, Screen};
use crate::games::rearguard::bot::simple_orders::{bridgehead, go};
use crate::games::rearguard::bot::worth::stakes;
use crate::games::rearguard::orders::action::Action;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::{
    check_movers, check_rally, wavering_elements,
};
use crate::games::rearguard::rules::moving_and_contact::{Crowd, Element, Move, crowd_of};
use crate::games::rearguard::rules::outlook::Outlook;
use crate::games::rearguard::rules::who_is_where::is_worth_rallying;
use crate::geometry::elements::charge_edge;

/// How many of Evalon's charges are kept, and how many of his moves. Others keep one of each.
const FOR_EVALON: usize = 4;
const IN_RESERVE: usize = 8;
/// The most elements that are thought about, nearest Evalon first.
const MOST_ELEMENTS: usize = 5;

#[derive(Default)]
pub struct Shortlist {
    pub likely: Vec<Order>,
    /// Evalon's next best, in case none of those will do.
    pub reserve: Vec<Order>,
}

impl Shortlist {
    /// `outlook` is what would happen if no more orders were given.
    pub fn of(view: &View, outlook: &Outlook, screen: &Screen) -> Self {
        let (mut list, wavering) = (Self::default(), wavering_elements(view).unwrap_or_default());
        for base in elements_of_use(view, outlook) {
            let it = Target::Figure(base.id);
            if base.status.is_fleeing {
                list.likely.push(Action::Rally.by(&[EVALON], it));
            } else if check_movers(view, vec![base.id], true).is_ok() {
                list.add(base, charges(view, base, screen));
                list.add(base, moves(view, base, screen));
            }
            list.likely.extend(wavering.contains(&base.id).then(|| Action::Halt.by(&[EVALON], it)));
        }
        list
    }

    fn add(&mut self, base: &Element, mut scored: Vec<(f64, Order)>) {
        scored.arrange_by(|a, b| b.0.total_cmp(&a.0));
        let mut orders = scored.into_iter().map(|(_, order)| order);
        if base.id == EVALON {
            self.likely.extend(orders.by_ref().take(FOR_EVALON));
            self.reserve.extend(orders.take(IN_RESERVE));
        } else {
            self.likely.extend(orders.next());
        }
    }
}

/// Those who could be rallied to some purpose, and those still to be given an order.
fn elements_of_use<'a>(view: &'a View, outlook: &Outlook) -> Vec<&'a Element> {
    let is_of_use = |base: &&Element| match base.status.is_fleeing {
        true => {
            (is_worth_rallying(view, base.id) || outlook.crowd.foe_id(base.id).is_some())
                && check_rally(view, base.id).is_ok()
        }
        false => !view.has(base.id, ACTED),
    };
    let mut bases: Vec<_> = crowd_of(view).of_side(ARMY).filter(is_of_use).collect();
    bases.arrange_by_key(|base| (base.id != EVALON, view.range(EVALON, base.id)));
    bases.truncate(MOST_ELEMENTS);
    bases
}

/// At every edge of every pursuer in reach, since one that cannot recoil is destroyed if beaten.
fn charges(view: &View, base: &Element, screen: &Screen) -> Vec<(f64, Order)> {
    let (crowd, mut scored) = (crowd_of(view), Vec::new());
    for enemy in crowd.of_side(PURSUIT).filter(|it| crowd.foe_id(base.id) != Some(it.id)) {
        let at = |face| charge_edge(crowd, &[*base], base, enemy, face, crowd.rules.slide);
        let mut ways: Vec<Vec<Move>> = Face::ALL.into_iter().filter_map(at).collect();
        ways.arrange_by(|a, b| a[0].track.length().total_cmp(&b[0].track.length()));
        for (n, way) in ways.iter().enumerate() {
            let (after, to) = (crowd.after(way), way[0].end.centre);
            let fight = Fight { ours: after.foe_id(enemy.id).unwrap_or(base.id), theirs: enemy.id };
            let [dies, kills] = stakes(view, &after, fight);
            // A charge goes the shortest way. Any other edge is reached by a move to it.
            let order = match n {
                0 => Action::ChargeAlone.by(&[base.id], Target::Figure(enemy.id)),
                _ => go(Action::MoveAlone, base.id, to),
            };
            let score = screen.score(base.id, to, Some(Attack { fight, dies, kills }));
            scored.push((score, order));
        }
    }
    scored
}

/// All round it, at a whole move and at half of one, and towards the bridge.
fn moves(view: &View, base: &Element, screen: &Screen) -> Vec<(f64, Order)> {
    let (crowd, from, pace) = (crowd_of(view), base.stand.centre, base.speeds.good);
    let ring = |step: usize, reach: f64| {
        (0..360_u16).step_by(step).map(move |it| from + DVec2::heading(it.into()) * reach)
    };
    let places = ring(30, pace).chain(ring(45, pace / 2.0));
    let places = places.chain([from.move_towards(bridgehead(view), pace)]);
    let open = places.filter(|&to| is_open(crowd, base, to));
    open.map(|to| (screen.score(base.id, to, None), go(Action::MoveAlone, base.id, to))).collect()
}

fn is_open(crowd: &Crowd, base: &Element, to: DVec2) -> bool {
    crowd.fits(&base.stand.at(to), &[base.id]) && !crowd.field.is_bad_going(to)
}
