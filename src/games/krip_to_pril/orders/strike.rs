//! Strike: the target for a support card.

use super::action::Action;
use super::forecast::{forecast, target_details};
use super::targets::enemies_by_strength;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::HIT;
use crate::games::krip_to_pril::rules::support::{strike, strike_chance};

pub fn offer(view: &View) -> Offer {
    Action::Strike.offer(OfferKind::Attack, &[], Aim::figures(&enemies_by_strength(view)))
}

pub fn preview(view: &View, target: FigureId) -> Preview {
    let weapon = view.state.calls.first().map_or(Weapon::Artillery, |call| call.weapon);
    let chance = strike_chance(view.numbers, weapon);
    let throws = vec![HIT.odds(&chance); view.numbers.support.barrage(weapon).throws.into()];
    let verb = if weapon == Weapon::Artillery { "Shell" } else { "Bomb" };
    Preview {
        details: target_details(view, target),
        forecast: Some(Forecast { modifiers: chance.list(), ..forecast(view, &throws, target) }),
        ..Preview::plain(format!("{verb} {}", view.name(target)))
    }
}

pub fn carry_out(play: &mut Play, target: FigureId, reason: &str) -> Step<()> {
    strike(play, target, reason)
}
