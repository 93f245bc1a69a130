//! Assault: a move into contact, to be fought out in phase (g).

use std::cmp::Ordering;

use super::action::Action;
use super::forecast::{leaving_contact, once_ordered};
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::close_assault::{Fight, combat_points, fights};
use crate::games::krip_to_pril::rules::contact::{Charge, contacts_after, make_contact};
use crate::games::krip_to_pril::rules::loss_points::harm_of;
use crate::games::krip_to_pril::rules::stands::starting_stand;

pub fn offer(unit: FigureId, enemies: &[FigureId]) -> Offer {
    Action::Assault.offer(OfferKind::Attack, &[unit], Aim::figures(enemies))
}

pub fn preview(view: &View, &Charge { unit, target, place }: &Charge) -> Preview {
    let fight = fight_after(view, unit, target);
    let CloseAssault { winner, loser, .. } = view.numbers.close_assault;
    let stakes = match fight.as_ref().map(|fight| fight.sides[0][0]) {
        None => "It would not fight until the next bound".into(),
        Some(leader) if leader != unit => format!("It would help {}", view.name(leader)),
        Some(_) => format!("The winner takes {winner}, the loser {loser} and falls back"),
    };
    let ends = starting_stand(view, unit).zip(place);
    let route = ends.map(|(from, to)| Route::through(vec![from.centre, to.centre]));
    let (name, enemy) = (view.name(unit), view.name(target));
    let mut details = vec![stakes, "Fought in the close assault phase (g)".into()];
    details.extend(view.state.is_in_contact(unit).then(|| leaving_contact(view, unit)));
    Preview {
        details,
        routes: Vec::from_iter(route.map(|route| (unit, route))),
        facings: Vec::from_iter(place.map(|place| (unit, place.angle))),
        forecast: fight.map(|fight| fight_forecast(view, &fight)),
        ..Preview::new(format!("{name} assaults {enemy}"), format!("Assault {enemy}"))
    }
}

/// The fight that a charging unit would be in if nothing else changed, with its own side first.
fn fight_after(view: &View, unit: FigureId, target: FigureId) -> Option<Fight> {
    fights(view, &contacts_after(view, unit, target)).into_iter().find_map(|mut fight| {
        let ours = fight.side_of(unit)?;
        fight.sides.swap(0, ours);
        Some(fight)
    })
}

/// From the side that comes first. The enemy's combat points are shown as counting against it.
fn fight_forecast(view: &View, fight: &Fight) -> Forecast {
    let [ours, theirs] = combat_points(view, fight);
    let odds = Contest::odds(Die::PERCENT, &ours, &theirs);
    // It is the leaders who suffer.
    let loss = view.numbers.close_assault.loser.into();
    let [to_us, to_them] =
        fight.sides.each_ref().map(|units| match harm_of(view, units[0], loss) {
            Harm::Down => Severity::Decisive,
            _ => Severity::Heavy,
        });
    let outcomes = vec![
        Possibility::for_us(odds.of(Ordering::Greater), "wins", to_them),
        Possibility::for_neither(odds.of(Ordering::Equal), "tie"),
        Possibility::against_us(odds.of(Ordering::Less), "loses", to_us),
    ];
    let against = theirs.list().into_iter().map(|them| Modifier { value: -them.value, ..them });
    Forecast {
        headline: format!("{} to {}", ours.sum(), theirs.sum()),
        modifiers: ours.list().into_iter().chain(against).collect(),
        chances: once_ordered(view, outcomes),
        ..Forecast::default()
    }
}

pub fn carry_out(play: &mut Play, charge: Charge, reason: &str) {
    make_contact(play, charge, reason);
    play.state.to_settle.extend(play.referee.is_settling().then_some(charge.unit));
}
