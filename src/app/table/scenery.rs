//! The two layers of scenery, drawn again only when the table or a roof changes.

use std::sync::Arc;

use sandtable::internal::art;
use sandtable::internal::board::{Board, Look};
use sandtable::internal::geometry::{Ground, Point, TerrainId, Units};
use yew::prelude::*;

use super::figures::Spots;
use super::overlays::points;
use super::stamp::stamp;
use super::{Layer, use_frame};
use crate::settings::use_preferences;
use crate::widgets::raw;

#[derive(PartialEq, Properties)]
pub struct GroundProps {
    pub ground: Arc<Ground>,
}

/// Grass, lanes and everything low.
#[component]
pub fn GroundLayer(props: &GroundProps) -> Html {
    let outlines = props.ground.table().pieces().map(|(id, piece)| {
        let corners = points(props.ground.outline(id).corners());
        html! { <polygon data-terrain={id.0.to_string()} data-kind={piece.kind.noun()} points={corners} /> }
    });
    html! {
        <Layer unclipped={html! { <g fill="transparent">{for outlines}</g> }}>
            {raw(stamp("ground", &art::ground(props.ground.table())))}
        </Layer>
    }
}

#[derive(PartialEq, Properties)]
pub struct StandingProps {
    pub ground: Arc<Ground>,
    /// For the ruler on the rim, until the player chooses.
    #[prop_or_default]
    pub units: Units,
    #[prop_or_default]
    pub entered: Vec<TerrainId>,
    /// Where a man stands at a window, under a roof that is still on.
    #[prop_or_default]
    pub windows: Vec<(TerrainId, Point)>,
}

impl StandingProps {
    pub fn of(board: &Board, spots: &Spots) -> Self {
        let entered: Vec<_> =
            board.table().buildings().filter(|&id| board.looks(id, Look::RoofOff)).collect();
        let at_windows = spots.iter().filter(|(id, _)| board.looks(*id, Look::AtWindow));
        let windows = at_windows.filter_map(|&(id, at)| Some((board[id].place.building()?, at)));
        Self {
            ground: board.ground().clone(),
            units: Units::default(),
            windows: windows.filter(|(building, _)| !entered.contains(building)).collect(),
            entered,
        }
    }

    pub fn markup(&self) -> String {
        let table = self.ground.table();
        let cutaways =
            self.windows.iter().map(|&(building, at)| art::window_cutaway(&table[building], at));
        art::standing(table, &|id| self.entered.contains(&id)) + &cutaways.collect::<String>()
    }
}

/// Buildings, trees and the rim: all that stands above the overlays.
#[component]
pub fn StandingLayer(props: &StandingProps) -> Html {
    let (frame, units) = (use_frame(), use_preferences().settings.units.unwrap_or(props.units));
    html! {
        <Layer unclipped={raw(art::rim(props.ground.table(), units, frame.is_turned))}>
            {raw(stamp("standing", &props.markup()))}
        </Layer>
    }
}
