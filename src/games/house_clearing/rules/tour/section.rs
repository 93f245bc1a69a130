//! The section between villages: who is fit, who comes back, and who is sent up to fill the gaps.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::field::men::deal_traits;
use crate::games::house_clearing::rules::forces::{enlist, next_surname};

/// Everyone who has served, in the order in which they joined.
pub fn served(view: &View) -> Vec<FigureId> {
    view.figures().filter(|figure| figure.side == SQUAD).map(|man| man.id).collect()
}

pub fn is_dead(view: &View, man: FigureId) -> bool {
    view[man].removed && view.get(man, KILLED_IN).is_some()
}

/// The fit men who go on the next mission, longest serving first. Any others stay in reserve.
pub fn going(view: &View, tour: &Tour) -> Vec<FigureId> {
    view.in_action(SQUAD).take(tour.kit.len()).collect()
}

/// "Baker Section", or else "the section".
pub fn section_name<'a>(view: &'a View) -> &'a str {
    view.force_name().unwrap_or("the section")
}

pub fn bring_up_to_strength(play: &mut Play, tour: &Tour) {
    for man in served(&play.view()) {
        let view = play.view();
        let is_due =
            view.get(man, BACK_FOR) <= tour.village().into() || tour.earned == Some(Reward::Doctor);
        if view[man].removed && !is_dead(&view, man) && is_due {
            play.announce(man, "is fit again", Rule::Tour);
            play.referee.record(Fact::Restored(man));
            play.referee.set(man, BACK_FOR, 0);
        }
    }
    for _ in going(&play.view(), tour).len()..tour.kit.len() {
        let (name, arms) = (next_surname(&play.view()), spare_arms(&play.view(), tour));
        let man = enlist(play, SQUAD, &name, arms, Place::Away, Angle::default());
        play.referee.set(man, IS_GREEN, true);
        play.announce(man, "joins as a replacement, and is green", Rule::Tour);
    }
    deal_traits(play);
}

/// A dead man's weapon, or else a rifle.
fn spare_arms(view: &View, tour: &Tour) -> Arms {
    let mut spare = tour.kit.clone();
    for man in only(&served(view), |man| !is_dead(view, man)) {
        if let Some(his) = spare.iter().position(|&arms| arms == view.state.arms_of(man)) {
            spare.remove(his);
        }
    }
    spare.first().copied().unwrap_or(Arms(RIFLE, view.numbers.weapon(RIFLE).sidearm))
}
