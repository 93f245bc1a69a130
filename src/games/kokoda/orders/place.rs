//! Before the first card: a man is put in another hex of his side's starting ground.

use super::action::Action;
use super::danger::{Posture, danger_in};
use super::move_to::{watchers_in_words, watchers_of};
use crate::engine::campaign::standing;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::rules::deployment::{direct_to_his_start, may_start_in, set_down};
use crate::games::kokoda::rules::log::note;
use crate::games::kokoda::rules::missions::attackers_edge;
use crate::games::kokoda::rules::movement::cost_of_entering;
use crate::games::kokoda::rules::who_is_where::{hex_map, hex_of, is_attacker, occupant};

/// A change of place that has been checked.
pub struct Placing {
    man: FigureId,
    /// From where he stands to where he will. Nothing on a real table.
    hexes: Option<[Hex; 2]>,
    /// The friend who stood there.
    swaps_with: Option<FigureId>,
}

impl Placing {
    /// Each man who is moved, and the way that he goes.
    fn paths(&self) -> impl Iterator<Item = (FigureId, Vec<Point>)> {
        let there = Vec::from_iter(self.hexes.into_iter().flatten().map(Hex::centre));
        let back = self.swaps_with.map(|friend| (friend, there.iter().rev().copied().collect()));
        [(self.man, there)].into_iter().chain(back)
    }
}

/// At a real table he need not tell the app where he has put them.
pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let place = |&man| Action::Place.offer(OfferKind::Move, &[man], Aim::Point(view.table().depth));
    let place = chosen.first().filter(|_| !view.is_real_table()).map(place);
    place.into_iter().chain([Action::Begin.plain(OfferKind::EndTurn, &[])]).collect()
}

pub fn check(view: &View, side: Side, order: &Order) -> Step<Placing> {
    let man = match order.actors[..] {
        [man] if standing(view, side).contains(&man) => man,
        _ => return refuse(Refused::NotHisToPlace),
    };
    let hexes = match (hex_of(view, man), order.target) {
        (Some(from), Target::Ground(point)) => Some([from, check_hex(view, man, from, point)?]),
        (_, Target::None) if view.is_real_table() => None,
        _ => return refuse(Refused::NoHex),
    };
    Ok(Placing { man, hexes, swaps_with: friend_in(view, man, hexes.map(|[_, to]| to))? })
}

fn check_hex(view: &View, man: FigureId, from: Hex, point: Point) -> Step<Hex> {
    let Some(to) = hex_map(view).hex_at(point) else { return refuse(Refused::OffTable) };
    let is_barred = |figure, hex| cost_of_entering(view, figure)(hex).is_none();
    let side = view[man].side;
    refuse(match occupant(view, to) {
        _ if to == from => Refused::AlreadyThere(view.name(man)),
        _ if !may_start_in(view, side, to) => out_of_place(view, man),
        _ if is_barred(man, to) => Refused::OffRoad,
        Some(enemy) if view[enemy].side != side => Refused::Occupied(view.name(enemy)),
        Some(friend) if is_barred(friend, from) => Refused::OffRoad,
        _ => return Ok(to),
    })
}

fn out_of_place(view: &View, man: FigureId) -> Refused {
    if is_attacker(view, man) {
        Refused::OffTheEdge(attackers_edge(view).name())
    } else {
        Refused::OffThePost(view.numbers.deployment.post_range)
    }
}

fn friend_in(view: &View, man: FigureId, hex: Option<Hex>) -> Step<Option<FigureId>> {
    let friends = only(&standing(view, view[man].side), |other| other != man);
    let measure =
        || friends.iter().position(|&it| hex_of(view, it) == hex).unwrap_or(friends.len());
    let wording = || {
        let title = format!("Does {} change places with one of these?", view.name(man));
        (title, [view.each_name(&friends), vec!["No".into()]].concat())
    };
    let about = [&[man], &friends[..]].concat();
    Ok(friends.get(view.which_one("swap", &about, measure, wording)?).copied())
}

pub fn preview(view: &View, placing: &Placing) -> Preview {
    let button = match placing.swaps_with {
        Some(friend) => format!("Swap with {}", view.name(friend)),
        None => "Start here".into(),
    };
    let title = format!("{}: {}", view.name(placing.man), uncapitalised(&button));
    let Some([_, to]) = placing.hexes else { return Preview::new(title, button) };

    let ground = if hex_map(view).gives_cover(to) { "In cover" } else { "In the open" };
    let watchers = watchers_of(view, placing.man, to);
    let details = vec![ground.into(), watchers_in_words(&watchers)];
    let routes = placing.paths().map(|(man, path)| (man, Route::through(path))).collect();
    let overlays =
        vec![Overlay::hexes_unseen(hex_map(view), to), Overlay::hexes(&[to], Tone::Good)];
    let danger = Some(danger_in(view, placing.man, to, Posture::default()));
    Preview { details, routes, overlays, watchers, danger, ..Preview::new(title, button) }
}

pub fn preview_beginning(view: &View) -> Preview {
    Preview::plain(Action::Begin.name())
        .detail(format!("With {} placed as they stand", uncapitalised(side_name(view.side()))))
}

pub fn carry_out(play: &mut Play, placing: &Placing) {
    let does = match placing.swaps_with {
        Some(friend) => format!("changes places with {}", play.name(friend)),
        None => "takes up another position".into(),
    };
    note(play, placing.man, &does, Rule::Missions);
    for (man, path) in placing.paths() {
        set_down(play, man, path.last().map_or(Place::Unmeasured, |&end| Place::At(end)), path);
        direct_to_his_start(play, man);
    }
}
