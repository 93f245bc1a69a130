//! Fire on a place where nobody has been seen.

use super::action::Action;
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::saves::saving_dice;
use crate::games::firefight::rules::shooting::dice_of;
use crate::games::firefight::rules::supporting_fire::{
    SupportingFire, check_supporting_fire, cover_in, lay_supporting_fire, suspect_places,
};
use crate::games::firefight::rules::who_is_where::place_name;

/// A task and not an attack, so that a tap on the place fires, but a man dragged there moves.
pub fn offer_to_support(view: &View, men: &[FigureId]) -> Offer {
    Action::Support.offer(OfferKind::Task, men, Aim::pieces(suspect_places(view)))
}

pub fn check(view: &View, men: &[FigureId], target: Target) -> Step<Plan> {
    let fire = check_supporting_fire(view, men, target)?;
    let firers = fire.shots.iter().map(|shot| shot.firer).collect();
    Ok(Plan::new(view.numbers.costs.fire, firers, Effect::Support(fire)))
}

pub fn preview(view: &View, SupportingFire { place, shots }: &SupportingFire) -> Preview {
    let dice = shots.iter().map(|it| dice_of(view, it.firer, it.weapon, it.range.band).sum());
    let dice = counted(dice.sum::<i32>() as usize, "die", "dice");
    let saves = saving_dice(view, shots[0].range.band, cover_in(view, *place), false);
    let sight = view.ground().sight(view.position(shots[0].firer), Position::In(*place));
    let preview =
        Preview::plain(format!("{} {}", Action::Support.name(), place_name(view, *place)))
            .detail(format!("{dice}; anyone there saves with {saves}"))
            .detail("You will not be told what it does");
    Preview { line_of_fire: sight.line().filter(|_| !view.is_real_table()), ..preview }
}

pub fn carry_out(play: &mut Play, fire: &SupportingFire) -> Step<()> {
    lay_supporting_fire(play, fire)
}
