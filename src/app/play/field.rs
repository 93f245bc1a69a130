//! The table as the game screen shows it, layer by layer.

use sandtable::internal::board::{ClashKind, FigureId};
use sandtable::internal::geometry::{Position, Segment};
use sandtable::internal::rulebook::{OfferKind, Target};
use yew::html::Scope;
use yew::prelude::*;

use super::aiming;
use super::command::Hold;
use super::overlays::{Overlays, is_shade};
use super::pointing::own_figure_at;
use super::reach::ReachLayer;
use super::{Msg, Play};
use crate::table::{
    Figures, Frame, Ghost, GroundLayer, Layer, Plaques, Shade, Stage, StandingLayer, StandingProps,
    Touch, line,
};

impl Play {
    pub(super) fn field(&self, link: &Scope<Self>) -> Html {
        let (board, scene, spots) =
            (&self.playback.board, &self.playback.scene, &self.playback.spots);
        let aim = self.command.aim.as_ref();
        let chosen =
            if self.playback.is_running { Vec::new() } else { self.command.chosen.clone() };
        let leader = chosen.first().copied().filter(|_| self.tape.is_none());
        let viewer =
            aim.and_then(aiming::vantage).or(leader.and_then(|man| board.position(man.into())));
        let viewer = viewer.filter(|_| self.session.game.setup().title.shades_sight);
        let brings_shade = aim
            .and_then(|aim| aim.preview())
            .is_some_and(|preview| preview.overlays.iter().any(is_shade));
        let lit = aim
            .and_then(|aim| aim.preview())
            .map(|preview| preview.alerts.clone())
            .unwrap_or_default();
        let active = scene.active.filter(|_| !self.playback.is_running);
        let pinned = aim.filter(|aim| aim.hold == Hold::Pinned).map(|aim| aim.at);
        let carried = self.placing.and_then(|placing| {
            Some(html! { <Ghost board={board.clone()} figure={placing.figure} at={placing.at?} class="leading" /> })
        });
        html! {
            <Stage
                frame={Frame::of(board.table())}
                label="The table. Press question mark for the keys, or O for a list of orders."
                grabs={self.grabs()}
                on_input={link.callback(Msg::Pointer)}
                on_turned={link.callback(Msg::Turned)}
                follow={pinned.or(active.and_then(|man| self.playback.spot(man))).or(self.playback.action)}
            >
                <GroundLayer ground={board.ground().clone()} />
                <Shade ground={board.ground().clone()} {viewer} />
                <div>
                    if !self.playback.is_running && !self.command.overlays.is_empty() {
                        <Overlays overlays={self.command.overlays.clone()} shows_shade={!brings_shade} shows_labels={aim.is_none()} />
                    }
                </div>
                <ReachLayer
                    board={board.clone()}
                    scene={scene.clone()}
                    offers={self.command.offers.clone()}
                    leader={leader.filter(|&man| self.can_move(man))}
                />
                <StandingLayer units={self.units()} ..StandingProps::of(board, spots) />
                <Plaques board={board.clone()} {lit} />
                <Figures
                    title={self.session.game.setup().title}
                    board={board.clone()}
                    spots={spots.clone()}
                    {chosen}
                    {active}
                    targets={self.targets_on_offer()}
                    are_lifted={aim.is_some_and(|aim| aim.hold == Hold::Dragging)}
                />
                {aiming::draw(aim, board, scene, leader)}
                <div>{self.shot()}</div>
                <div>{carried}</div>
                <div class="caption">{viewer.filter(|at| aim.is_none() && !matches!(at, Position::OffTable(_))).map(|_| "Shaded: out of sight")}</div>
                <div>{for self.tape.iter().map(|tape| tape.draw(board, &scene.ruler))}</div>
            </Stage>
        }
    }

    /// Those whom the first few cards would attack.
    fn targets_on_offer(&self) -> Vec<FigureId> {
        let attacks = self.command.choices.iter().filter(|choice| choice.kind == OfferKind::Attack);
        let targets = attacks.filter_map(|attack| match attack.order.target {
            Target::Figure(figure) if !self.playback.is_running => Some(figure),
            _ => None,
        });
        targets.take(4).collect()
    }

    fn can_move(&self, figure: FigureId) -> bool {
        self.playback.scene.roster.iter().any(|line| line.figure == figure && line.can_move)
    }

    fn grabs(&self) -> Callback<Touch, bool> {
        let (board, spots) = (self.playback.board.clone(), self.playback.spots.clone());
        let (player, is_measuring_or_placing) =
            (self.session.game.player(), self.tape.is_some() || self.placing.is_some());
        Callback::from(move |touch| {
            is_measuring_or_placing || own_figure_at(&board, &spots, player, touch).is_some()
        })
    }

    /// The attack that is being told, as a line from one figure to the other.
    fn shot(&self) -> Option<Html> {
        let clash = self.playback.news.last()?.clash.filter(|_| self.playback.is_running)?;
        let path =
            Segment::new(self.playback.spot(clash.attacker)?, self.playback.spot(clash.target)?);
        let class = if clash.kind == ClashKind::Shot { "shot" } else { "shot blow" };
        Some(html! { <Layer key={self.playback.news.len()} unclipped={line(class, path)} /> })
    }
}
