//! All that is known of one figure.

use super::Interaction;
use crate::board::badge::Badge;
use crate::board::{Board, Fact, FigureId, Harm, Look, Viewer};
use crate::interaction::counts_shown;
use crate::words::{capitalised, counted, listed};

/// A marker or a number on a figure, with what it means.
#[derive(Clone, Debug)]
pub struct Sign {
    pub badge: Option<Badge>,
    pub name: String,
    pub meaning: &'static str,
    /// A rank, which the player will soon know without being told.
    pub is_permanent: bool,
}

pub fn signs(board: &Board, figure: FigureId) -> Vec<Sign> {
    let markers = board.markers(figure.into()).filter(|spec| !spec.meaning.is_empty());
    let markers = markers.map(|spec| Sign {
        badge: spec.badge,
        name: spec.name.into(),
        meaning: spec.meaning,
        is_permanent: spec.look == Some(Look::Leader),
    });
    let counts = counts_shown(board, figure).map(|(spec, count)| Sign {
        badge: None,
        name: format!("{} {count}", capitalised(spec.name)),
        meaning: spec.meaning,
        is_permanent: false,
    });
    markers.chain(counts).collect()
}

pub struct Record {
    /// How he stands now.
    pub state: String,
    pub signs: Vec<Sign>,
    /// What his game says of him, and then what he has done and suffered.
    pub lines: Vec<(String, String)>,
}

pub fn record(ui: &Interaction, figure: FigureId) -> Record {
    let board = &ui.tabletop().board;
    let line = ui.scene().roster.iter().find(|line| line.figure == figure);
    let fate = (ui.title().accounting.casualties.fate)(board, &board[figure]);
    let mut lines = ui.game.profile(figure);
    if ui.title().enforces_rules {
        lines.extend(deeds(ui, figure));
    }
    Record {
        state: line
            .filter(|line| !line.status.is_empty())
            .map_or(fate.name.into(), |line| line.status.clone()),
        signs: signs(board, figure),
        lines,
    }
}

fn deeds(ui: &Interaction, figure: FigureId) -> [(String, String); 2] {
    let (board, viewer) = (ui.game.board(), Viewer::from(ui.playback.viewer));
    let (mut made, mut beaten, mut suffered, mut hits) = (0, Vec::new(), 0, 0);
    for fact in ui.game.facts().filter(|fact| viewer.sees(fact, board)) {
        let Fact::Attacked(attack) = fact else { continue };
        if attack.by.figure() == Some(figure) {
            made += 1;
            beaten.extend((attack.harm == Harm::Down).then(|| board[attack.on].name.to_string()));
        } else if attack.on == figure {
            suffered += 1;
            hits += usize::from(attack.harm >= Harm::Hurt);
        }
    }
    let made = match (made, beaten.is_empty()) {
        (0, _) => "None".into(),
        (_, true) => made.to_string(),
        (_, false) => format!("{made}, bringing down {}", listed(&beaten, "and")),
    };
    let suffered = match suffered {
        0 => "None".into(),
        _ => format!("{suffered}, with {}", counted(hits, "hit", "hits")),
    };
    [("Attacks made".into(), made), ("Attacks faced".into(), suffered)]
}
