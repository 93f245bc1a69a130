//! What taps and drags on the table mean. Both end in the same aim, and so the same order.

use sandtable::internal::board::{Board, FigureId, Side};
use sandtable::internal::geometry::{Going, Length, Terrain};
use sandtable::internal::rulebook::{Target, Title};
use sandtable::internal::words::capitalised;
use yew::Context;

use super::Play;
use super::command::Hold;
use crate::table::{Input, Spots, Touch, describe_figure, figure_at};

pub fn own_figure_at(board: &Board, spots: &Spots, player: Side, touch: Touch) -> Option<FigureId> {
    figure_at(board, spots, touch.at, touch.slack).filter(|&id| board[id].side == player)
}

fn describe(piece: &Terrain, title: &Title) -> String {
    let size = if piece.is_building() {
        format!(", a {} building", piece.size().adjective())
    } else {
        String::new()
    };
    format!("{}{size}. {}", capitalised(&piece.title()), title.rules.terrain_effects(piece.kind))
}

impl Play {
    /// Says whether there is anything new to draw.
    pub(super) fn point(&mut self, ctx: &Context<Self>, input: Input) -> bool {
        self.is_watching &= !matches!(input, Input::Tap(_) | Input::Lift(_));
        if self.playback.is_running {
            match input {
                Input::Tap(_) | Input::Lift(_) => self.skip(),
                _ => return false,
            }
        }
        if let Some(placing) = self.placing {
            self.place(ctx, placing, input);
            return true;
        }
        if let Some(tape) = &mut self.tape {
            return tape.point(&self.playback, input);
        }
        let hold = self.command.aim.as_ref().map(|aim| aim.hold);
        match input {
            Input::Hover(touch) if hold != Some(Hold::Pinned) => return self.hover(touch),
            Input::Tap(touch) => self.tap(ctx, touch),
            Input::Lift(touch) => self.lift(touch),
            Input::Drag(touch) if !self.command.chosen.is_empty() => {
                self.aim(Touch { slack: Length::ZERO, ..touch }, Hold::Dragging);
            }
            Input::Drop => self.commit(ctx),
            Input::Cancel => self.command.aim = None,
            Input::Left if hold == Some(Hold::Hovering) => self.command.aim = None,
            _ => return false,
        }
        true
    }

    fn own_figure_at(&self, touch: Touch) -> Option<FigureId> {
        own_figure_at(&self.playback.board, &self.playback.spots, self.session.game.player(), touch)
    }

    /// An enemy, or else a building, or else the ground.
    fn target_at(&self, touch: Touch) -> Target {
        let board = &self.playback.board;
        let figure = figure_at(board, &self.playback.spots, touch.at, touch.slack);
        let enemy =
            figure.filter(|&id| board[id].side != self.session.game.player()).map(Target::Figure);
        let piece = board.ground().piece_at(touch.at, Length::ZERO).map(Target::Terrain);
        let is_offered =
            |target: &Target| self.command.offers.iter().any(|offer| offer.takes(*target));
        enemy.filter(is_offered).or(piece.filter(is_offered)).unwrap_or(Target::Ground(touch.at))
    }

    pub(super) fn aim(&mut self, touch: Touch, hold: Hold) {
        let target = self.target_at(touch);
        self.command.aim_at(&self.session.game, touch.at, target, hold);
    }

    fn hover(&mut self, touch: Touch) -> bool {
        let is_idle = self.command.chosen.is_empty() || self.own_figure_at(touch).is_some();
        if is_idle {
            return self.command.aim.take().is_some();
        }
        self.aim(touch, Hold::Hovering);
        true
    }

    /// Picking up one of a chosen group carries the group, with him in the lead.
    fn lift(&mut self, touch: Touch) {
        let Some(figure) = self.own_figure_at(touch) else { return self.choose(Vec::new()) };
        if let Some(offer) =
            self.command.for_the_whole_force().filter(|offer| offer.actors.contains(&figure))
        {
            self.command.chosen = offer.actors.clone();
        }
        let armed = self.command.armed.take().filter(|_| self.command.chosen.contains(&figure));
        let is_in_group = self.command.chosen.contains(&figure);
        let others =
            self.command.chosen.iter().copied().filter(|&other| is_in_group && other != figure);
        self.choose(std::iter::once(figure).chain(others).collect());
        self.command.armed = armed;
    }

    /// A finger just beside the man who is chosen already means a short move.
    fn is_beside_the_chosen(&self, figure: FigureId, touch: Touch) -> bool {
        let on_his_base = Touch { slack: touch.slack * 3 / 5, ..touch };
        touch.is_finger
            && self.command.chosen == [figure]
            && self.own_figure_at(on_his_base).is_none()
    }

    fn tap(&mut self, ctx: &Context<Self>, touch: Touch) {
        let tapped = self.own_figure_at(touch);
        if let Some(figure) = tapped.filter(|&man| !self.is_beside_the_chosen(man, touch)) {
            let toggles = touch.is_adding || self.command.chosen == [figure];
            return self.choose(if toggles { self.command.toggled(figure) } else { vec![figure] });
        }

        let target = self.target_at(touch);
        let confirms = self.command.aim.as_ref().is_some_and(|aim| {
            let is_same = aim.target == target || aim.at.distance(touch.at) <= touch.slack / 2;
            aim.hold == Hold::Pinned && is_same
        });
        if confirms {
            return self.commit(ctx);
        }

        self.playback.news.clear();
        let board = &self.playback.board;
        let piece = board.ground().piece_at(touch.at, touch.slack / 3);
        let piece = piece.map(|id| &board.table()[id]).filter(|piece| match target {
            Target::Figure(_) => false,
            // A man sent along a lane need not be told that it is a lane.
            _ => {
                self.command.chosen.is_empty()
                    || piece.kind.going() != Going::Open
                    || piece.kind.shelters()
            }
        });
        self.notice = match figure_at(board, &self.playback.spots, touch.at, touch.slack) {
            Some(enemy) if self.command.chosen.is_empty() && target != Target::Figure(enemy) => {
                Some(format!("{}.", describe_figure(board, &board[enemy])))
            }
            _ => piece.map(|piece| describe(piece, self.session.game.setup().title)),
        };
        let is_idle =
            self.command.chosen.is_empty() && self.command.for_the_whole_force().is_none();
        match (self.command.chosen.is_empty(), target) {
            (_, Target::Ground(_)) if is_idle => self.command.aim = None,
            // A mouse has shown the preview already; a finger has not.
            (false, _) if !touch.is_finger => {
                self.aim(touch, Hold::Hovering);
                self.commit(ctx);
            }
            _ => self.aim(touch, Hold::Pinned),
        }
    }

    /// Gives the order exactly as it was last shown, or says why it cannot be given.
    pub(super) fn commit(&mut self, ctx: &Context<Self>) {
        match self.command.aim.take().map(|aim| aim.outcome) {
            Some(Ok(proposal)) => self.propose(ctx, proposal),
            Some(Err(reason)) => self.notice = Some(format!("{reason}.")),
            None => {}
        }
    }
}
