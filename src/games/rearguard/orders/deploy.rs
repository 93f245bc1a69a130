//! Place Evalon, as often as the player likes before he begins.

use super::action::{Action, point_aimed_at};
use super::command::with_routes;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::deployment::deploy_evalon;
use crate::games::rearguard::rules::directing::direct_evalon_to_his_post;
use crate::games::rearguard::rules::moving_and_contact::{Move, crowd_of, record_move};

pub fn offer(view: &View) -> Option<Offer> {
    let anywhere = Aim::Point(view.table().depth);
    (!view.is_real_table()).then(|| Action::Deploy.offer(OfferKind::Move, &[EVALON], anywhere))
}

pub fn check(view: &View, order: &Order) -> Step<Option<Move>> {
    point_aimed_at(view, order.target)?.map(|point| deploy_evalon(view, point)).transpose()
}

pub fn preview(view: &View, step: Option<Move>) -> Preview {
    let bridge = &crowd_of(view).rules.bridge;
    let is_in_the_way = step.as_ref().is_some_and(|step| bridge.is_at_hand(step.end.centre));
    let warning = "Evalon would block the bridge, and nobody could cross until he moved.";
    let preview = Preview::plain("Place Evalon here")
        .detail_if(is_in_the_way, "Blocks the bridge")
        .detail("He can be moved again until you begin");
    let confirmation = is_in_the_way.then(|| format!("{warning} Place him there?"));
    let danger = step.as_ref().map(|_| Danger::none("no pursuer has come yet"));
    with_routes(Preview { confirmation, danger, ..preview }, step.as_slice())
}

pub fn carry_out(play: &mut Play, step: Option<Move>) {
    step.iter().for_each(|step| record_move(play, step));
    direct_evalon_to_his_post(play);
}
