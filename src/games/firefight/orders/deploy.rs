//! Deploy: giving men their places before the game.

use super::action::Action;
use super::lead::offers_to_group;
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::deployment::{check_post, take_posts};
use crate::games::firefight::rules::routes::Leg;

pub fn offers_to_deploy(view: &View, men: &[FigureId]) -> Vec<Offer> {
    let mut offers = Vec::new();
    if !men.is_empty() {
        let aim = match view.is_real_table() {
            true => Aim::no_target(),
            false => Aim::Point(view.table().width),
        };
        offers.push(Offer { name: "Deploy", ..Action::Post.offer(OfferKind::Move, men, aim) });
        offers.push(Action::Post.offer(OfferKind::Move, men, Aim::pieces(view.buildings())));
    }
    if view.state.terms.fire_teams {
        offers.extend(offers_to_group(view, men));
    }
    offers
}

pub fn check(view: &View, actors: &[FigureId], target: Target) -> Step<Plan> {
    let legs = check_post(view, actors, target)?;
    Ok(Plan::new(0, Leg::men(&legs), Effect::Post(legs)))
}

pub fn preview(view: &View, legs: &[Leg], target: Target) -> Preview {
    let button = match target {
        Target::Terrain(building) => format!("Deploy in {}", view.name(building)),
        _ if view.is_real_table() && view[legs[0].man].concealed => {
            "Deploy outdoors, by sketch map".into()
        }
        _ if view.is_real_table() => "Deploy outdoors".into(),
        _ => "Deploy here".to_owned(),
    };
    let is_timely = legs.iter().any(|leg| view[leg.man].place != leg.to);
    Preview { routes: Leg::routes(legs), is_timely, ..Preview::plain(button) }
}

pub fn carry_out(play: &mut Play, legs: &[Leg], order: &Order) {
    take_posts(play, legs, order);
}
