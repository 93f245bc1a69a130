//! Take over as guard: one man relieves whoever holds the prisoners at hand.

use super::action::{Action, men_of};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::take_over_as_guard;
use crate::games::house_clearing::rules::friendly_actions::check_ready;
use crate::games::house_clearing::rules::section_1_windows::windows_react;
use crate::games::house_clearing::rules::who_is_where::{at_hand, prisoners};

pub fn offer(view: &View, chosen: &[FigureId]) -> Option<Offer> {
    let &[man] = chosen else { return None };
    let could_be_needed = !view.has(man, GUARDING) && !prisoners(view).is_empty();
    could_be_needed.then(|| Action::Guard.plain(OfferKind::Minor, chosen))
}

pub fn check(view: &View, order: &Order) -> Step<FigureId> {
    let able = those_who(&men_of(view, order)?, Refused::Nobody, &|man| {
        check_ready(view, man)?;
        if at_hand(view, man, &prisoners(view))?.is_empty() {
            return refuse(Refused::NoPrisoner(view.name(man)));
        }
        Ok(())
    })?;
    Ok(able[0])
}

pub fn preview(view: &View, man: FigureId) -> Preview {
    Preview::new(format!("{}: guard the prisoners", view.name(man)), Action::Guard.name())
        .detail("A guard can neither search nor fire")
}

pub fn carry_out(play: &mut Play, man: FigureId) -> Step<()> {
    take_over_as_guard(play, man)?;
    windows_react(play, man)
}
