//! Close assault.

use super::assault_odds::assault_odds;
use super::odds::extra_saves;
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_assault::{Assault, check_assault, make_assault};
use crate::games::firefight::rules::close_combat::{
    close_dice, close_saves, defenders_with, is_cowed,
};
use crate::games::firefight::rules::costs::enemy_can_afford_to_fire;
use crate::games::firefight::rules::routes::Leg;
use crate::games::firefight::rules::who_is_where::place_of;

pub fn check(view: &View, men: &[FigureId], target: Target) -> Step<Plan> {
    let assault = check_assault(view, men, target)?;
    Ok(Plan::new(view.numbers.costs.assault, Leg::men(&assault.legs), Effect::Assault(assault)))
}

pub fn preview(view: &View, assault: &Assault) -> Preview {
    let men = Leg::men(&assault.legs);
    let dice = |men: &[FigureId]| men.iter().map(|&man| close_dice(view, man).sum()).sum::<i32>();
    let target = assault.target;
    let fight = view.state.melees.iter().find(|melee| melee.men().contains(&target));
    let cover = fight.map_or(assault.cover, |melee| melee.cover_of(target));
    let defenders = match fight {
        Some(melee) => only(&melee.men(), |man| view[man].side != view.side()),
        // At a real table it is not worth a question to learn who else will be drawn in.
        None => defenders_with(view, target).unwrap_or(vec![target]),
    };
    let engaged = fight.map(|melee| only(&melee.men(), |man| view[man].side == view.side()));
    let chances = assault_odds(view, assault, &engaged.unwrap_or_default(), &defenders, cover);
    let our_dice = counted(dice(&men).max(0) as usize, "die", "dice");
    let their_dice = dice(&only(&defenders, |man| !is_cowed(view, man)));
    let forecast = Forecast {
        headline: format!("{our_dice} against their {their_dice}"),
        modifiers: extra_saves(&close_saves(view, cover)),
        faces: Vec::new(),
        chances,
    };
    let preview = Preview::plain(format!("Assault {}", view.name(place_of(view, target))))
        .detail(format!(
            "{} against {}: odds for the first round",
            view.names(&men),
            view.names(&defenders)
        ))
        .detail_if(enemy_can_afford_to_fire(view), "The enemy can fire as they come");
    Preview { forecast: Some(forecast), routes: Leg::routes(&assault.legs), ..preview }
}

pub fn carry_out(play: &mut Play, assault: Assault) -> Step<()> {
    make_assault(play, assault)
}
