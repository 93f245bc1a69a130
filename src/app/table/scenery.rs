//! The two layers of scenery, drawn again only when the table or a roof changes.

use std::sync::Arc;

use sandtable::internal::art::{self, Scenery};
use sandtable::internal::board::Look;
use sandtable::internal::geometry::{Ground, Point, Table, TerrainId, Units};
use sandtable::internal::interaction::Tabletop;
use sandtable::internal::pictures::Album;
use yew::prelude::*;

use super::bitmap::Bitmap;
use super::use_view;
use crate::pictures::use_album;
use crate::settings::use_preferences;
use crate::widgets::{drawing, svg_points};

#[derive(PartialEq, Properties)]
pub struct GroundProps {
    pub ground: Arc<Ground>,
}

/// Grass, lanes and everything low, with an unseen outline for each piece of terrain.
#[component]
pub fn GroundLayer(GroundProps { ground }: &GroundProps) -> Html {
    let (view, album) = (use_view(), use_album());
    let scenery = Scenery::of(ground.table(), &album);
    let markup = use_memo((ground.clone(), album), |(ground, _)| {
        cut_at_the_edge(ground.table(), &scenery.ground())
    });
    let (across, down) = view.frame.extent();
    let view_box = format!("0 0 {across} {down}");
    // An element and not part of the bitmap, whose document could not reach the picture.
    let backdrop = Some(scenery.backdrop()).filter(|it| !it.is_empty()).map(|picture| {
        drawing(
            "backdrop",
            &view_box,
            &format!(r#"<g transform="{}">{picture}</g>"#, view.svg_transform()),
        )
    });
    let outlines = use_memo((ground.clone(), view.svg_transform()), |(ground, transform)| {
        let outlines = ground.table().pieces().map(|(id, piece)| {
            let (kind, points) = (piece.kind.noun(), svg_points(ground.outline(id).corners()));
            format!(r#"<polygon data-terrain="{}" data-kind="{kind}" points="{points}"/>"#, id.0)
        });
        let outlines = format!(r#"<g transform="{transform}">{}</g>"#, String::from_iter(outlines));
        drawing("outlines", &view_box, &outlines)
    });
    html! { <>{backdrop}<Bitmap {markup} />{(*outlines).clone()}</> }
}

#[derive(Clone, PartialEq, Properties)]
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
    pub fn of(tabletop: &Tabletop) -> Self {
        let board = &tabletop.board;
        let entered: Vec<_> =
            board.table().buildings().filter(|&id| board.looks(id, Look::RoofOff)).collect();
        let at_windows = tabletop.spots().iter().filter(|(id, _)| board.looks(*id, Look::AtWindow));
        let windows = at_windows.filter_map(|&(id, at)| Some((board[id].place.building()?, at)));
        Self {
            ground: board.ground().clone(),
            units: Units::default(),
            windows: windows.filter(|(building, _)| !entered.contains(building)).collect(),
            entered,
        }
    }

    pub fn markup(&self, album: &Album) -> String {
        let scenery = Scenery::of(self.ground.table(), album);
        let cutaways =
            self.windows.iter().map(|&(building, at)| scenery.window_cutaway(building, at));
        scenery.standing(&|id| self.entered.contains(&id)) + &cutaways.collect::<String>()
    }
}

/// Buildings, trees and the rim.
#[component]
pub fn StandingLayer(props: &StandingProps) -> Html {
    let units = use_preferences().settings.units.unwrap_or(props.units);
    let wanted = (props.clone(), units, use_view().frame.is_turned, use_album());
    let markup = use_memo(wanted, |(props, units, is_turned, album)| {
        let table = props.ground.table();
        cut_at_the_edge(table, &props.markup(album)) + &art::rim(table, *units, *is_turned)
    });
    html! { <Bitmap {markup} /> }
}

fn cut_at_the_edge(table: &Table, markup: &str) -> String {
    let (width, depth) = (table.width.in_mm(), table.depth.in_mm());
    format!(r#"<svg width="{width}" height="{depth}">{markup}</svg>"#)
}
