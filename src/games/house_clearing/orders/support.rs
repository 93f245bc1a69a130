//! What Watch, Cover and Smoke share: one man does something to a building from outside it.

use super::action::{Action, men_of};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::check_ready;
use crate::games::house_clearing::rules::section_1_windows::{
    at_windows, when_he_rolls, windows_react,
};

#[derive(Clone, Copy)]
pub struct Support {
    pub man: FigureId,
    pub building: TerrainId,
}

pub fn offer(view: &View, action: Action, men: &[FigureId]) -> Option<Offer> {
    action
        .is_in_use(view)
        .then(|| action.offer(OfferKind::Support, men, Aim::pieces(view.buildings())))
}

/// Those of an order's men who are ready, on the table, and pass a check of its own.
pub fn able_men(
    view: &View,
    order: &Order,
    check: &dyn Fn(FigureId) -> Step<()>,
) -> Step<Vec<FigureId>> {
    those_who(&men_of(view, order)?, Refused::Nobody, &|man| {
        check_ready(view, man)?;
        if matches!(view[man].place, Place::OffTable(_)) && !view.is_light() {
            return refuse(Refused::NotOnTheTable(view.name(man)));
        }
        check(man)
    })
}

pub fn check_near(
    view: &View,
    man: FigureId,
    to: impl Into<Subject> + Copy,
    range: Length,
) -> Step<()> {
    if view.granting(true, || Ok(!view.within(range, man, &[to])?.is_empty()))? {
        return Ok(());
    }
    refuse(Refused::NotNear(view.name(man), view.label(range)))
}

pub fn check_looks_at(view: &View, man: FigureId, building: TerrainId) -> Step<()> {
    let names = || (view.name(man), view.name(building));
    if view.building_of(man) == Some(building) {
        return refuse(Refused::Inside(names().0, names().1));
    }
    let measure = || view.ground().sight(view.position(man), Position::In(building)).is_clear();
    let title = || format!("Can {} see {}?", names().0, names().1);
    if view
        .granting(true, || view.whether(&format!("sees:{}", building.0), &[man], measure, title))?
    {
        return Ok(());
    }
    refuse(Refused::CannotSee(names().0, names().1))
}

/// "Hale: watch the Inn".
pub fn heading(view: &View, Support { man, building }: Support, action: Action) -> Preview {
    let button = format!("{} {}", action.name(), view.name(building));
    let sight = view.ground().sight(view.position(man), Position::In(building)).line();
    let arrow = sight
        .filter(|_| !view.is_real_table())
        .map(|line| Overlay::Arrow { line, tone: Tone::Good });
    Preview {
        overlays: Vec::from_iter(arrow),
        details: Vec::from_iter(exposure(view, man).filter(|_| action != Action::Smoke)),
        ..Preview::new(format!("{}: {}", view.name(man), uncapitalised(&button)), button)
    }
}

/// The risk from windows, for an order that is a man's action.
fn exposure(view: &View, man: FigureId) -> Option<String> {
    let sees_him = |enemy| when_he_rolls(view, enemy, man).is_some() && view.in_sight(enemy, man);
    let watchers = only(&at_windows(view), |enemy| {
        !view.is_real_table() && !view.has(enemy, LOADING) && sees_him(enemy)
    });
    (!watchers.is_empty()).then(|| format!("{} may then fire at him", view.names(&watchers)))
}

/// The light umpire is not told that a man has come on.
pub fn bring_on(play: &mut Play, man: FigureId) {
    if matches!(play.view()[man].place, Place::OffTable(_)) {
        play.referee.shift(man, Place::Unmeasured, Vec::new());
    }
}

/// It is his action for the turn, and any enemy at a window who sees him rolls for it.
pub fn spend_his_action(
    play: &mut Play,
    man: FigureId,
    act: &dyn Fn(&mut Play) -> Step<()>,
) -> Step<()> {
    bring_on(play, man);
    play.referee.mark(man, ACTED);
    act(play)?;
    windows_react(play, man)
}
