//! What a hit does to a man, and how it wears off.

use super::pieces::{NEUTRALIZED, PIECES, RECOVERY, SUPPRESSED};
use super::play::Play;
use super::results::Hit;
use super::rules::Rule;
use crate::rulebook::prelude::*;

impl Hit {
    pub fn harm(self) -> Harm {
        match self {
            Self::Miss => Harm::None,
            Self::Suppressed | Self::Neutralized => Harm::Shaken,
            Self::OutOfAction => Harm::Down,
        }
    }
}

impl Play<'_, '_> {
    pub fn suffer(&mut self, figure: FigureId, hit: Hit) {
        match hit {
            Hit::Miss => {}
            Hit::OutOfAction => self.knock_out(figure),
            Hit::Neutralized => self.pin(figure, NEUTRALIZED),
            Hit::Suppressed if !self.view().is_pinned(figure) => self.pin(figure, SUPPRESSED),
            Hit::Suppressed => {
                self.referee
                    .amend(|entry| entry.result = "suppressed again, so neutralized".into());
                self.pin(figure, NEUTRALIZED);
            }
        }
    }

    /// It lasts for the rest of this turn and all of the next.
    pub fn pin(&mut self, figure: FigureId, marker: Marker) {
        self.referee.unmark(figure, SUPPRESSED);
        self.referee.mark(figure, marker);
        self.referee.instruct(format!(
            "Mark {} as {}.",
            self.view().name(figure),
            PIECES.marker_name(marker).to_lowercase()
        ));
        self.referee.set_count(figure, RECOVERY, 2);
    }

    /// At the end of a turn, a man whose time is up gets one step better.
    pub fn recover(&mut self, figure: FigureId) {
        let view = self.view();
        if !view.is_pinned(figure) {
            return;
        }
        if view.count(figure, RECOVERY) > 1 {
            self.referee.add_to_count(figure, RECOVERY, -1);
            return;
        }
        let news = if view.has(figure, NEUTRALIZED) {
            self.referee.unmark(figure, NEUTRALIZED);
            self.referee.mark(figure, SUPPRESSED);
            "is now only suppressed"
        } else {
            self.referee.unmark(figure, SUPPRESSED);
            self.referee.set_count(figure, RECOVERY, 0);
            "is no longer suppressed"
        };
        self.referee.note(self.entry(figure, news, Rule::Fire));
        self.referee.instruct(format!("Change his marker: {} {news}.", self.view().name(figure)));
    }

    pub fn knock_out(&mut self, figure: FigureId) {
        self.referee.instruct(format!("Lay {} down.", self.view().name(figure)));
        self.referee.record(Fact::Removed(figure));
        self.state.custody.retain(|custody| custody.guard != figure);
        self.state.fugitives.retain(|fugitive| fugitive.enemy != figure);
        self.break_off(figure);
    }
}
