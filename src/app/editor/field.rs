//! The table as the editor shows it, layer by layer.

use sandtable::internal::editing::{self, Grip};
use sandtable::internal::geometry::{Terrain, TerrainId};
use yew::html::Scope;
use yew::prelude::*;

use super::hand::{Hand, Hold};
use super::marks::{self, Handles};
use super::{Editor, Msg};
use crate::table::{Frame, GroundLayer, Label, Layer, Plaques, Stage, StandingLayer, Touch, area};

impl Editor {
    pub(super) fn field(&self, link: &Scope<Self>) -> Html {
        let ground = self.inspection.ground();
        let (gap_lines, gap_labels) = self.gaps();
        let (trouble_lines, trouble_labels) = marks::troubles(ground, &self.troubled());
        let with_handles = self.subject().filter(|_| self.carry.is_none()).cloned();
        html! {
            <Stage
                frame={Frame::of(ground.table())}
                label="The table. Press N for the next piece, or question mark for the keys."
                grabs={self.grabs()}
                on_input={link.callback(Msg::Pointer)}
                on_turned={link.callback(Msg::Turned)}
                follow={self.follow}
            >
                <GroundLayer ground={ground.clone()} />
                <StandingLayer ground={ground.clone()} units={self.units()} />
                <Layer unclipped={trouble_lines}>{self.vacated()}</Layer>
                <Layer unclipped={self.subject_outline()}>{self.hand.as_ref().map(ghost)}{gap_lines}</Layer>
                <div aria-hidden="true">{gap_labels}</div>
                <div>{self.is_painting().then(|| self.stroke())}</div>
                <Plaques board={self.inspection.board.clone()} />
                <div aria-hidden="true">{trouble_labels}</div>
                <Handles ground={ground.clone()} piece={with_handles} />
                <div aria-hidden="true">{self.callout()}</div>
            </Stage>
        }
    }

    fn grabs(&self) -> Callback<Touch, bool> {
        let (ground, chosen) = (self.inspection.ground().clone(), self.draft.chosen());
        Callback::from(move |touch: Touch| {
            ground.table().hexes.is_some()
                || editing::grip_at(&ground, chosen, touch.at, touch.slack).is_some()
        })
    }

    /// The piece on the table that the one in hand will replace.
    fn lifted(&self) -> Option<TerrainId> {
        self.hand.as_ref().filter(|hand| hand.hold != Hold::Tray).and(self.draft.chosen())
    }

    /// The lifted piece is still in the scenery, under a veil.
    fn vacated(&self) -> Option<Html> {
        let outline = self.inspection.ground().outline(self.lifted()?);
        Some(area("vacated", &[outline.corners().into()]))
    }

    fn troubled(&self) -> Vec<TerrainId> {
        let is_troubled = |id: &TerrainId| {
            self.inspection.troubles.iter().any(|trouble| trouble.pieces.contains(id))
        };
        let buildings = self.draft.table().buildings();
        buildings.filter(is_troubled).filter(|&id| Some(id) != self.lifted()).collect()
    }

    fn subject_outline(&self) -> Html {
        let is_misplaced =
            |hand: &Hand| self.inspection.ground().would_misplace(&hand.piece, self.lifted());
        let class = if self.hand.as_ref().is_some_and(is_misplaced) { "trouble" } else { "picked" };
        self.subject().map(|piece| marks::outline(class, piece)).unwrap_or_default()
    }

    fn gaps(&self) -> (Html, Html) {
        if !self.shows_gaps {
            return Default::default();
        }
        let table = self.draft.table();
        let standing = table.pieces().filter(|(id, _)| Some(*id) != self.lifted());
        let pieces =
            standing.map(|(_, piece)| piece).chain(self.hand.iter().map(|hand| &hand.piece));
        let focus = self.subject().map_or(table.centre(), |piece| piece.footprint.centre);
        marks::gaps(&editing::gaps(pieces, focus), self.units())
    }

    /// The size or the bearing, clear of the finger that is changing it.
    fn callout(&self) -> Option<Html> {
        let Hand { hold: Hold::Pointer { drag, at }, piece, .. } = self.hand.as_ref()? else {
            return None;
        };
        let reading = match drag.grip {
            Grip::Body => return None,
            Grip::Turn => format!("{}°", piece.footprint.angle.in_degrees()),
            _ => editing::dimensions(piece, self.units()),
        };
        Some(html! { <Label at={*at} class="callout">{reading}</Label> })
    }
}

fn ghost(Hand { piece: Terrain { footprint, .. }, picture, .. }: &Hand) -> Html {
    let (x, y) = footprint.centre.in_mm();
    html! { <g class="in-the-air" transform={format!("translate({x} {y})")}>{picture.clone()}</g> }
}
