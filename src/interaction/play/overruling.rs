//! Putting figures wherever the player likes, whatever the rules say.

use super::flow::{advance, choose, open};
use super::{Interaction, Mode, Sheet};
use crate::board::{FigureId, Place};
use crate::geometry::Point;
use crate::interaction::Input;
use crate::rulebook::{Change, Ruling};

impl Interaction {
    /// Whether a ruling would be taken just now.
    pub fn can_overrule(&self) -> bool {
        let game = &self.game;
        !game.offers(&[]).is_empty() || game.question().is_some() && !game.is_by_link()
    }

    pub fn can_unlock(&self) -> bool {
        let has_a_table = !self.is_umpiring() && self.scene().briefing.is_none();
        self.title().enforces_rules && has_a_table && self.can_overrule()
    }

    pub fn is_unlocked(&self) -> bool {
        matches!(self.mode, Mode::Unlocked { .. })
    }

    /// The figure who is being put somewhere by a ruling, and where.
    pub(super) fn being_placed(&self) -> Option<(FigureId, Point)> {
        match self.mode {
            Mode::Placing { figure, at } => Some((figure, at?)),
            Mode::Unlocked { carried } => carried,
            _ => None,
        }
    }
}

pub(super) fn unlock(ui: &mut Interaction) {
    if ui.can_unlock() {
        choose(ui, Vec::new());
        (ui.sheet, ui.drawer, ui.mode) = (None, None, Mode::Unlocked { carried: None });
    }
}

/// Says whether there is anything new to draw.
pub(super) fn point(ui: &mut Interaction, input: Input) -> bool {
    let tabletop = ui.tabletop().clone();
    match (&mut ui.mode, input) {
        (Mode::Placing { at, .. }, Input::Hover(touch) | Input::Drag(touch)) => {
            *at = Some(touch.at)
        }
        (Mode::Placing { at, .. }, Input::Cancel) => *at = None,
        (Mode::Placing { at, .. }, Input::Tap(touch)) => {
            *at = Some(touch.at);
            put_down(ui);
        }
        (Mode::Unlocked { carried }, Input::Lift(touch)) => {
            *carried = tabletop.figure_at(touch).map(|figure| (figure, touch.at));
        }
        (Mode::Unlocked { carried: Some((_, at)) }, Input::Drag(touch)) => *at = touch.at,
        (Mode::Unlocked { carried }, Input::Cancel) => *carried = None,
        (Mode::Unlocked { .. }, Input::Tap(touch)) => {
            tabletop
                .figure_at(touch)
                .into_iter()
                .for_each(|it| open(ui, Sheet::Overrule(Some(it))));
        }
        (_, Input::Drop) => put_down(ui),
        _ => return false,
    }
    true
}

pub(super) fn put_down(ui: &mut Interaction) {
    let Some((figure, at)) = ui.being_placed() else { return };
    let ground = ui.tabletop().board.ground();
    let building = ground.table().buildings().find(|&id| ground.outline(id).contains(at));
    let change = Change::Move(building.map_or(Place::At(at), Place::In));
    advance(ui, |game| game.overrule(Ruling { figure, change }));
}
