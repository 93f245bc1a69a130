//! For the light umpire: a man has acted in sight of an enemy at a window, who rolls for it.

use super::action::{Action, men_of};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::section_1_windows::{
    at_windows, roll_at_window, yet_to_roll_for,
};
use crate::games::house_clearing::rules::who_is_where::squad;

pub struct Sighting {
    enemy: FigureId,
    /// Any one of them may be the man who is seen.
    men: Vec<FigureId>,
}

pub fn offer(view: &View, chosen: &[FigureId]) -> Offer {
    Action::ReportSighting.offer(OfferKind::Task, chosen, Aim::figures(&at_windows(view)))
}

pub fn check(view: &View, order: &Order) -> Step<Sighting> {
    let Target::Figure(enemy) = order.target else { return refuse(Refused::Nonsense) };
    let Some(figure) = view.figure(enemy) else { return refuse(Refused::Nonsense) };
    if !at_windows(view).contains(&enemy) {
        return refuse(Refused::NotAtAWindow(figure.name.to_string()));
    }
    let chosen = men_of(view, order)?;
    let mut men = only(&squad(view), |man| {
        (chosen.is_empty() || chosen.contains(&man)) && yet_to_roll_for(view, man).contains(&enemy)
    });
    if men.is_empty() {
        return refuse(Refused::AllRolledFor(view.name(enemy)));
    }
    men.arrange_by_key(|&man| view.building_of(man).is_some());
    Ok(Sighting { enemy, men })
}

pub fn preview(view: &View, Sighting { enemy, .. }: Sighting) -> Preview {
    Preview::plain(format!("{} sees a man", view.name(enemy)))
}

pub fn carry_out(play: &mut Play, Sighting { enemy, men }: Sighting) -> Step<()> {
    roll_at_window(play, enemy, &men)
}
