//! The bot that plays any game by picking legal orders at random.

use super::{Aim, Offer, OfferKind, Order, Refused, Rules, Target};
use crate::board::{FigureId, Place, Side};
use crate::chance::Random;
use crate::geometry::{Angle, Length, Point};
use crate::referee::{Pace, Seen, Step, refuse, unless_refused};

/// A legal order, never one that ends the game by choice or calls on the default bot.
pub fn random_order(
    rules: &dyn Rules,
    seen: &Seen,
    side: Side,
    random: &mut Random,
) -> Step<Order> {
    let share = random.below(100);
    let mut some: Vec<FigureId> = seen.in_action(side).filter(|_| random.chance(share)).collect();
    random.shuffle(&mut some);

    for chosen in [some, Vec::new()] {
        let mut offers = rules.offers(seen.clone(), &chosen);
        offers.retain(|offer| !matches!(offer.kind, OfferKind::Standing | OfferKind::EndGame));
        random.shuffle(&mut offers);
        for offer in offers {
            let order = offer.at(random_target(&offer, seen, random));
            if unless_refused(rules.check(seen.clone(), &order))?.is_ok() {
                return Ok(order);
            }
        }
    }
    refuse(Refused::NoOrderPossible)
}

fn random_target(offer: &Offer, seen: &Seen, random: &mut Random) -> Target {
    let reach = match &offer.aim {
        Aim::OneOf(targets) => return random.pick(targets).copied().unwrap_or(Target::None),
        Aim::Ground(paces) => Pace::fastest(paces).open,
        Aim::IfPicked(_, places) if random.chance(50) => {
            return random.pick(places).copied().unwrap_or(Target::None);
        }
        Aim::Point(reach) | Aim::IfPicked(reach, _) => *reach,
        Aim::Anywhere => seen.table().depth,
    };
    let table = seen.table();
    let mut up_to = |most: Length| Length::tenths(random.within(0..=most.in_tenths()));
    let from = match offer.actors.first().map(|&actor| seen[actor].place) {
        Some(Place::At(point)) => point,
        Some(Place::In(building)) => table[building].footprint.centre,
        _ => Point::new(up_to(table.width), up_to(table.depth)),
    };
    let distance = up_to(reach);
    Target::Ground(from.offset(Angle::degrees(random.within(0..=359)), distance, Length::ZERO))
}
