//! Close assault.

use super::odds::{chance, extra_saves};
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_assault::{
    Assault, check_assault, make_assault, must_find_nerve,
};
use crate::games::firefight::rules::close_combat::{
    close_dice, close_saves, defenders_with, is_cowed,
};
use crate::games::firefight::rules::costs::enemy_can_afford_to_fire;
use crate::games::firefight::rules::quality::{quality_roll, quality_table};
use crate::games::firefight::rules::routes::Leg;
use crate::games::firefight::rules::who_is_where::place_of;
use crate::games::firefight::rules::wounds::score_needed;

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
    let hangs_back = |&man: &FigureId| {
        let table = quality_table(view, man);
        let odds = quality_roll(view, &table, man, assault.encouraged.contains(&man)).odds();
        if must_find_nerve(view, man) { odds.of(QualityTest::Failed).probability() } else { 0.0 }
    };
    let some_stay = chance(1.0 - men.iter().map(|man| 1.0 - hangs_back(man)).product::<f64>());
    let our_dice = counted(dice(&men).max(0) as usize, "die", "dice");
    let their_dice = dice(&only(&defenders, |man| !is_cowed(view, man)));
    let strikes = format!("{} strikes home", view.name(men[0]));
    let forecast = Forecast {
        headline: format!("{our_dice} v {their_dice}"),
        modifiers: extra_saves(&close_saves(view, cover)),
        faces: Vec::new(),
        chances: vec![
            (first_blow(view, men[0], target, cover), strikes, Severity::Decisive),
            (first_blow(view, target, men[0], Cover::Open), "is struck".into(), Severity::Heavy),
            (some_stay, "someone hangs back".into(), Severity::Light),
        ],
    };
    let preview = Preview::plain(format!("Assault {}", view.name(place_of(view, target))))
        .detail(format!("{} against {}", view.names(&men), view.names(&defenders)))
        .detail_if(enemy_can_afford_to_fire(view), "The enemy can fire as they come");
    Preview { forecast: Some(forecast), routes: Leg::routes(&assault.legs), ..preview }
}

/// The chance that a blow in the first round gets past the saves.
fn first_blow(view: &View, man: FigureId, foe: FigureId, cover: Cover) -> Chance {
    let pool = |man, dice: Modifiers| (dice.sum() as u8, score_needed(view, man));
    let odds = unsaved_hits(pool(man, close_dice(view, man)), pool(foe, close_saves(view, cover)));
    chance(if is_cowed(view, man) { 0.0 } else { 1.0 - odds[0] })
}

pub fn carry_out(play: &mut Play, assault: Assault) -> Step<()> {
    make_assault(play, assault)
}
