//! Two players' browsers, between which nothing passes but the text of links and files.

use sandtable::internal::engine::{Arrival, Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::referee::{Answer, QuestionKind};
use sandtable::internal::rulebook::Bot;
use sandtable::internal::storage::{Import, MemoryStore, Shared, Shelf, move_link};

pub const BASE: &str = "https://a-long-enough-name.github.io/sandtable/";

pub struct Device(pub Shelf<MemoryStore>);

impl Default for Device {
    fn default() -> Self {
        Self(Shelf::new(MemoryStore::default(), TITLES))
    }
}

pub fn read(text: &str) -> Shared {
    match Import::read(text, TITLES).unwrap() {
        Import::Link(linked) => linked,
        other => panic!("this is not opened as a link: {other:?}"),
    }
}

pub fn game_in(text: &str) -> Game {
    match read(text) {
        Shared::Position(game) | Shared::WholeGame(game) => game,
        other => panic!("this holds no game: {other:?}"),
    }
}

impl Device {
    pub fn starting(setup: Setup) -> Self {
        Self::holding(Game::start(setup, MatchId(0x1234_5678_9abc_def0)).unwrap())
    }

    pub fn holding(mut game: Game) -> Self {
        let device = Self::default();
        device.0.adopt(&mut game, MatchId(1), 0).unwrap();
        device
    }

    /// Its one game, read afresh from storage.
    #[track_caller]
    pub fn game(&self) -> Game {
        let [kept] = &self.0.list()[..] else { panic!("there is not exactly one game") };
        self.0.open(kept.id).unwrap().unwrap()
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Game) -> T) -> T {
        let mut game = self.game();
        let revision = game.revision();
        let outcome = change(&mut game);
        self.0.keep(&game, Some(revision), 0).unwrap();
        outcome
    }

    /// Has the bot finish the player's move, and gives the link.
    pub fn make_a_move(&self) -> String {
        self.change(|game| {
            finish_the_move(game);
            move_link(game, BASE)
        })
    }

    pub fn arrival(&self, text: &str) -> Arrival {
        self.0.receive(&read(text)).expect("a copy of the match").1
    }

    /// Opens a link, and agrees to whatever it would do to the saved game.
    #[track_caller]
    pub fn open(&self, text: &str) {
        match self.0.receive(&read(text)) {
            None => {
                let game = game_in(text);
                self.0.adopt(&mut game.taken_up_by(game.player()), MatchId(1), 0).unwrap();
            }
            Some((
                kept,
                Arrival::FollowsOn(game)
                | Arrival::News(game)
                | Arrival::History(game)
                | Arrival::OtherCopy(game)
                | Arrival::Restores(game)
                | Arrival::Replaces(game),
            )) => {
                self.0.keep(&game, Some(kept.revision()), 0).unwrap();
            }
            Some((_, Arrival::Skips(_))) => panic!("the link skips a move"),
            Some((_, other)) => panic!("the link does not join the game: {other:?}"),
        }
    }

    #[track_caller]
    pub fn agrees_with(&self, other: &Self) {
        let (ours, theirs) = (self.game(), other.game());
        assert_eq!(ours.board().as_facts(), theirs.board().as_facts());
        assert_eq!((ours.next(), ours.rewinds()), (theirs.next(), theirs.rewinds()));
        assert_eq!(ours.player(), theirs.player().opponent());
    }
}

/// Any dice of the player's own fall high.
pub fn finish_the_move(game: &mut Game) {
    while !game.has_a_move_to_send() {
        match game.question().map(|question| &question.kind) {
            Some(QuestionKind::Roll(die)) => {
                // Level throws for points would be asked for again and again.
                let lower = game.facts().count() % 3;
                let face = die.faces().rev().take(lower + 1).next_back().unwrap();
                game.answer(Answer::Face(face)).unwrap();
            }
            _ => game.play_bot(Bot::Default).unwrap(),
        }
    }
}
