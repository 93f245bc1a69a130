//! Shows what an order led to, one beat at a time. The game itself is already there and saved.

use sandtable::internal::board::{
    Board, Entry, Fact, FigureId, Side, Viewer, VisibleBoard, Weight, spots,
};
use sandtable::internal::engine::Game;
use sandtable::internal::geometry::Point;
use sandtable::internal::rulebook::Scene;

use crate::widgets::Shared;

const MOVE_MS: u32 = 280;
const ROLL_MS: u32 = 850;
const BRISK_ROLL_MS: u32 = 520;
/// With more rolls than this still to show, each gets less time.
const A_FEW: usize = 6;
/// With more than this, as when the bot fights a whole battle, nobody wants to watch them.
const TOO_MANY: usize = 80;

pub struct Playback {
    /// Whose view it is. In a game for two it changes only once the last beat is over.
    pub viewer: Side,
    /// As far as the beats have got, secrets and all. Only `board` is ever drawn.
    whole_board: Board,
    pub board: Shared<VisibleBoard>,
    pub spots: Shared<Vec<(FigureId, Point)>>,
    /// Stays as it was until the last beat, so that it gives nothing away.
    pub scene: Shared<Scene>,
    /// How many of the game's facts have been shown.
    pub shown: usize,
    /// How many had been shown when the last order was given.
    pub before_order: usize,
    /// What the last order has brought so far that is worth telling.
    pub news: Vec<Entry>,
    /// Where the last enemy to do anything is, for the camera.
    pub action: Option<Point>,
    pub is_running: bool,
}

impl Playback {
    pub fn at_the_end_of(game: &Game) -> Self {
        let (shown, board) = (game.facts().count(), game.board().seen_by(game.player()));
        Self {
            viewer: game.player(),
            whole_board: game.board().clone(),
            spots: Shared::new(spots(&board)),
            board: Shared::new(board),
            scene: Shared::new(game.scene()),
            shown,
            before_order: shown - still_to_be_done(game),
            news: Vec::new(),
            action: None,
            is_running: false,
        }
    }

    /// About to show what the opponent has done since the player's last order.
    pub fn catching_up_with(game: &Game) -> Self {
        let (whole_board, shown) = (game.board_already_seen(), game.facts_already_seen());
        let mut playback = Self { whole_board, shown, ..Self::at_the_end_of(game) };
        playback.redraw();
        playback
    }

    fn redraw(&mut self) {
        let board = self.whole_board.seen_by(self.viewer);
        (self.spots, self.board) = (Shared::new(spots(&board)), Shared::new(board));
    }

    pub fn is_too_long_to_watch(&self, game: &Game) -> bool {
        self.has_more_rolls_than(TOO_MANY, game)
    }

    fn has_more_rolls_than(&self, count: usize, game: &Game) -> bool {
        let entries = game.facts().skip(self.shown).filter_map(Fact::entry);
        entries.filter(|entry| is_news(entry, self.viewer)).nth(count).is_some()
    }

    pub fn begin(&mut self) {
        self.before_order = self.shown;
        self.news.clear();
        self.is_running = true;
    }

    /// Shows one roll, or one turn's moves, and says how long to wait before the next beat.
    pub fn beat(&mut self, game: &Game) -> Option<u32> {
        let mut pause = None;
        let mut actor = None;
        for fact in game.facts().skip(self.shown) {
            let news = fact.entry().filter(|entry| is_news(entry, self.viewer));
            if pause.is_some()
                && (news.is_some() || matches!(fact, Fact::TurnBegan(_) | Fact::Relaid(_)))
            {
                break;
            }
            self.whole_board.apply(fact).ok();
            self.shown += 1;
            // Even a pause would say that a hidden man had moved.
            if !Viewer::from(self.viewer).sees(fact, &self.whole_board) {
                continue;
            }
            actor = enemy_in(fact, &self.whole_board, self.viewer).or(actor);
            if let Some(entry) = news {
                self.news.push(entry.clone());
                let is_brisk = self.has_more_rolls_than(A_FEW, game);
                pause = Some(if is_brisk { BRISK_ROLL_MS } else { ROLL_MS });
                break;
            } else if matches!(fact, Fact::Moved { .. } | Fact::Placed(_) | Fact::Removed(_)) {
                pause = Some(MOVE_MS);
            }
        }

        if pause.is_none() {
            self.viewer = game.player();
            self.scene = Shared::new(game.scene());
            self.is_running = false;
        }
        self.redraw();
        self.action = actor.and_then(|actor| self.spot(actor)).or(self.action);
        pause
    }

    pub fn finish(&mut self, game: &Game) {
        while self.is_running {
            self.beat(game);
        }
    }

    pub fn spot(&self, figure: FigureId) -> Option<Point> {
        self.spots.iter().find(|(id, _)| *id == figure).map(|(_, spot)| *spot)
    }
}

fn is_news(entry: &Entry, player: Side) -> bool {
    entry.weight > Weight::Routine && Viewer::from(player).may_read(entry)
}

fn enemy_in(fact: &Fact, board: &Board, player: Side) -> Option<FigureId> {
    let figures = match fact {
        Fact::Placed(figure) => vec![figure.id],
        Fact::Moved { figure, .. } => vec![*figure],
        Fact::Noted(Entry { clash: Some(clash), .. }) => vec![clash.attacker, clash.target],
        _ => Vec::new(),
    };
    figures.into_iter().find(|&id| board[id].side != player)
}

/// How many of the last facts came with no roll among them. After a reload or an undo they are
/// told again, since they may say what to do to the miniatures.
fn still_to_be_done(game: &Game) -> usize {
    let is_news = |fact: &&Fact| !matches!(fact, Fact::TurnBegan(_)) && !fact.is_roll_or_reveal();
    game.facts().rev().take_while(is_news).count()
}
