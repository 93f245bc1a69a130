//! A measured plan of a table, for laying it out in real terrain.

mod captions;
mod extents;

pub use captions::{Caption, Lettering};

use crate::board::{Figure, Place, Viewer, VisibleBoard, spots};
use crate::engine::{Game, MatchId, Mode, Setup};
use crate::geometry::{Point, Table};
use crate::rulebook::{Extent, Landmark, Staging, Title};
use crate::words::uncapitalised;

/// Paper is left lying about, so it holds only what both sides know.
#[derive(Clone, Debug, PartialEq)]
pub struct TablePlan {
    pub title: &'static Title,
    pub battle: Option<String>,
    pub table: Table,
    pub landmarks: Vec<Landmark>,
    /// Those whom the game places, each with where he starts.
    pub figures: Vec<(Figure, Point)>,
}

impl TablePlan {
    /// For the battle in hand, as it began.
    pub fn of(game: &Game) -> Self {
        let title = game.setup().title;
        let Staging { battle, mut landmarks, posted } = game.scene_on_show().staging;
        let mut figures = Vec::new();
        if let Some(board) = opening(game.setup()) {
            landmarks.extend(entry_edges(title, &board));
            let starts = spots(&board).into_iter().filter(|(id, _)| posted.contains(id));
            figures.extend(starts.map(|(id, at)| (board[id].clone(), at)));
        }
        Self { title, battle, table: game.board().table().clone(), landmarks, figures }
    }

    /// For a game yet to be started. A table that cannot be played on shows only its terrain.
    pub fn before(setup: &Setup, table: &Table) -> Self {
        let (title, table) = (setup.title, table.clone());
        match rehearsal(&Setup { table: Some(table.clone()), ..setup.clone() }) {
            Some(game) => Self::of(&game),
            None => Self { title, battle: None, table, landmarks: Vec::new(), figures: Vec::new() },
        }
    }
}

/// The same game begun afresh, on screen if it can be: on a real table nobody's place is measured.
fn rehearsal(setup: &Setup) -> Option<Game> {
    let start =
        |mode| Game::start(Setup { mode, has_own_dice: false, ..setup.clone() }, MatchId(0));
    start(Mode::Screen).or_else(|_| start(Mode::Umpire)).ok()
}

/// The board before anybody has had an order.
fn opening(setup: &Setup) -> Option<VisibleBoard> {
    let game = rehearsal(setup)?;
    let mut board = game.starting_board().clone();
    game.facts_by_page().next()?.iter().try_for_each(|fact| board.apply(fact)).ok()?;
    Some(board.seen_by(Viewer::Public))
}

fn entry_edges(title: &Title, board: &VisibleBoard) -> Vec<Landmark> {
    let mut entries = Vec::new();
    for figure in board.known_figures() {
        let Place::OffTable(edges) = figure.place else { continue };
        let name = format!("Entry for {}", uncapitalised(title.side(figure.side).name));
        for edge in edges.iter() {
            let entry = Landmark::of(figure.side, &name, Extent::Edge(edge));
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
    }
    entries
}
