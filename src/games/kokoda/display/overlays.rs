//! What is drawn over the table: the starting ground, the objective, and a man's reach and sight.

use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::command_and_control::{may_attack, may_move};
use crate::games::kokoda::rules::deployment::may_start_in;
use crate::games::kokoda::rules::missions::{
    defenders_post, edge_column, is_near_the_objective, lying_unclaimed,
};
use crate::games::kokoda::rules::movement::destinations;
use crate::games::kokoda::rules::shooting::shots_from;
use crate::games::kokoda::rules::who_is_where::{hex_map, hex_of, hexes_of};

pub fn overlays(view: &View, chosen: &[FigureId]) -> Vec<Overlay> {
    if let Some(side) = view.state.placing().filter(|_| !view.is_real_table()) {
        let hexes = hex_map(view).hexes().filter(|&hex| may_start_in(view, side, hex));
        let starting_ground = Overlay::hexes(&Vec::from_iter(hexes), Tone::Good);
        return [starting_ground].into_iter().chain(ground_to_win(view)).collect();
    }
    let Some(card) = view.state.card().filter(|_| !view.is_real_table()) else { return Vec::new() };
    let mut overlays = Vec::from_iter(ground_to_win(view));
    if !view.state.escorts().is_empty() {
        let edge = edge_column(view);
        let at = Hex::new(edge, hex_map(view).rows_in(edge) / 2).centre();
        let text = "The prisoner’s way out".into();
        overlays.push(Overlay::Label { at, text, tone: Tone::Warning });
    }
    let other = chosen.first().filter(|&&man| man != card.man && view.figure(man).is_some());
    if let Some(&other) = other {
        overlays.extend(hex_of(view, other).map(|hex| Overlay::hexes_unseen(hex_map(view), hex)));
        return overlays;
    }
    if may_move(view, card) {
        overlays.extend(reach(view, card.man));
    }
    if let Some(here) = hex_of(view, card.man).filter(|_| may_attack(view, card)) {
        let shots = shots_from(view, card.man, here);
        let targets: Vec<Hex> = shots.iter().filter_map(|shot| hex_of(view, shot.target)).collect();
        overlays.push(Overlay::hexes(&targets, Tone::Danger));
    }
    overlays
}

/// The hexes that count for control, or those that a prisoner is to be taken from and to.
fn ground_to_win(view: &View) -> Option<Overlay> {
    let fallen = hexes_of(view, &lying_unclaimed(view));
    let way_out = view.state.escorts().first().map(|_| edge_column(view));
    let counts = |&hex: &Hex| match view.state.mission() {
        Mission::Prisoner => fallen.contains(&hex) || Some(hex.column) == way_out,
        Mission::Patrol => false,
        _ => is_near_the_objective(view, hex),
    };
    let hexes: Vec<Hex> = hex_map(view).hexes().filter(counts).collect();
    (!hexes.is_empty()).then(|| Overlay::hexes(&hexes, Tone::Warning))
}

/// A band of hexes for each speed.
fn reach(view: &View, man: FigureId) -> Vec<Overlay> {
    let (destinations, mut overlays) = (destinations(view, man), Vec::new());
    for &speed in Speed::ALL.iter().rev() {
        let band = destinations.iter().filter(|&&(_, needed)| needed == speed);
        let band: Vec<Hex> = band.map(|&(hex, _)| hex).collect();
        let tone = if speed == Speed::Cautious { Tone::Good } else { Tone::Plain };
        overlays.push(Overlay::hexes(&band, tone));
        // The bands are named until the first STOP of a game.
        overlays.extend(band_label(view, man, speed, &band).filter(|_| view.turn() == 1));
    }
    overlays
}

/// The labels fan out across the front, so that they keep clear of each other.
fn band_label(view: &View, man: FigureId, speed: Speed, band: &[Hex]) -> Option<Overlay> {
    let row = (hex_of(view, man)?.row + 2 * speed as u8).saturating_sub(2);
    let post = defenders_post(view);
    let hex = band.iter().min_by_key(|hex| (hex.row.abs_diff(row), hex.range(post)))?;
    Some(Overlay::Label { at: hex.centre(), text: capitalised(speed.name()), tone: Tone::Plain })
}
