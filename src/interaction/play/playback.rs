//! Shows what an order led to, one beat at a time. The game itself is already there and saved.

use std::ops::Range;
use std::rc::Rc;

use super::{Line, Sound, lines_of};
use crate::board::{
    Board, CardFace, Clash, Entry, Fact, FigureId, Harm, Side, Standing, Viewer, Weight,
};
use crate::chance::{Die, PlayingCard};
use crate::engine::Game;
use crate::geometry::Point;
use crate::interaction::Tabletop;
use crate::rulebook::Scene;

/// With more lines than this still to tell, each gets less time.
const A_FEW: usize = 6;
/// With more than this, as when the bot fights a whole battle, nobody wants to watch them.
const TOO_MANY: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    Moves,
    /// A roll, or a volley.
    Told(Line),
    /// Cards are turned over.
    Drawn(Entry, Vec<CardFace>),
    /// A figure is lost: "is killed".
    Casualty(FigureId, String),
}

impl Beat {
    fn of(line: &Line) -> Self {
        let Line::Entry(entry) = line else { return Self::Told(line.clone()) };
        let is_a_hand = entry.throw.is_some_and(|throw| matches!(throw.die, Die::Hand { .. }));
        let hand = entry.fell.iter().filter(|_| is_a_hand);
        let hand = hand.map(|&card| CardFace::Playing(PlayingCard(card)));
        let cards: Vec<CardFace> = entry.cards.iter().cloned().chain(hand).collect();
        if cards.is_empty() { Self::Told(line.clone()) } else { Self::Drawn(entry.clone(), cards) }
    }

    /// In milliseconds, at the usual speed.
    fn length(&self, is_brisk: bool) -> u32 {
        let (usual, brisk) = match self {
            Self::Moves => (300, 300),
            Self::Told(Line::Entry(_)) => (950, 600),
            Self::Told(Line::Volley(_)) => (1400, 950),
            Self::Drawn(..) => (1400, 850),
            Self::Casualty(..) => (1200, 1000),
        };
        if is_brisk { brisk } else { usual }
    }
}

pub struct Playback {
    /// Whose view it is. In a game for two it changes only once the last beat is over.
    pub viewer: Side,
    /// As far as the beats have got, secrets and all. Only `tabletop` is ever drawn.
    whole_board: Board,
    pub tabletop: Rc<Tabletop>,
    /// Stays as it was until the last beat, so that it gives nothing away.
    pub scene: Scene,
    /// While it runs, the scene that it will end on.
    next_scene: Option<Scene>,
    /// How many of the game's facts have been shown.
    pub shown: usize,
    /// How many had been shown when the last order was given.
    pub before_order: usize,
    /// What is worth telling and has yet to be told, latest first.
    untold: Vec<(Range<usize>, Line)>,
    /// What the last order has brought so far.
    pub told: Vec<Line>,
    pub beat: Option<Beat>,
    /// Where the fighting is, for the camera.
    pub contact: Vec<Point>,
    /// Where the enemy last did anything that the camera has not been to.
    pub(super) enemy_action: Option<Point>,
}

impl Playback {
    pub(super) fn at_the_end_of(game: &Game) -> Self {
        let shown = game.facts().count();
        Self {
            viewer: game.player(),
            whole_board: game.board().clone(),
            tabletop: Rc::new(Tabletop::new(game.board().seen_by(game.player()))),
            scene: game.scene(),
            next_scene: None,
            shown,
            before_order: shown - latest_news(game),
            untold: Vec::new(),
            told: opening_shots(game),
            beat: None,
            contact: Vec::new(),
            enemy_action: None,
        }
    }

    /// About to show what the opponent has done since the player's last order.
    pub(super) fn catching_up_with(game: &Game) -> Self {
        let (whole_board, shown) = (game.board_already_seen(), game.facts_already_seen());
        let mut playback = Self { whole_board, shown, ..Self::at_the_end_of(game) };
        playback.redraw();
        playback
    }

    pub fn is_running(&self) -> bool {
        self.next_scene.is_some()
    }

    pub(super) fn scene_to_come(&self) -> &Scene {
        self.next_scene.as_ref().unwrap_or(&self.scene)
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.untold.len() > TOO_MANY
    }

    pub(super) fn begin(&mut self, game: &Game) {
        self.untold.clear();
        self.extend(game, self.shown);
        self.before_order = self.shown;
        self.forget_the_news();
    }

    /// Adds the facts from one on to what has yet to be told.
    pub(super) fn extend(&mut self, game: &Game, from: usize) {
        let lines = lines_of(game, from..usize::MAX, self.viewer.into());
        let mut untold: Vec<_> =
            lines.filter(|(_, line)| line.weight() > Weight::Routine).collect();
        let facts: Vec<&Fact> = game.facts().skip(from).collect();
        for (span, line) in &mut untold {
            // Of two opposed rolls, only the first says who is fighting.
            if let (Line::Entry(entry), Some(fact @ Fact::Attacked(attack))) =
                (line, facts.get(span.end - from))
                && Viewer::from(self.viewer).sees(fact, game.board())
            {
                entry.clash = entry.clash.or(attack.clash());
            }
        }
        self.untold.splice(..0, untold);
        self.next_scene = Some(game.scene());
    }

    pub(super) fn forget_the_news(&mut self) {
        self.told.clear();
        self.enemy_action = None;
    }

    /// Shows the next beat, and says how long it lasts.
    pub(super) fn step(&mut self, game: &Game) -> Option<u32> {
        let (beat, involved) = self.next_beat(game);
        let Some(beat) = beat else {
            self.finish(game);
            return None;
        };
        let before = self.tabletop.clone();
        self.redraw();
        let is_found = |&id: &FigureId| {
            let figure = &self.tabletop.board[id];
            figure.side != self.viewer
                && figure.place.building().is_some()
                && before.spot(id).is_none()
        };
        let spots = involved.iter().filter_map(|&figure| self.tabletop.spot(figure));
        let is_still_fighting = self.untold.iter().any(|(_, line)| !line.clashes().is_empty());
        match &beat {
            Beat::Moves if involved.iter().any(is_found) => self.contact = spots.collect(),
            Beat::Moves if !is_still_fighting => self.contact.clear(),
            Beat::Moves if self.contact.is_empty() => {}
            Beat::Moves | Beat::Casualty(..) => self.contact.extend(spots),
            _ if involved.is_empty() => {}
            _ => self.contact = spots.collect(),
        }
        if self.contact.is_empty() {
            self.note_the_last_enemy_of(&involved);
        }
        Some(self.beat.insert(beat).length(self.untold.len() > A_FEW))
    }

    /// Applies facts until there is something to show, and says whom it concerns.
    fn next_beat(&mut self, game: &Game) -> (Option<Beat>, Vec<FigureId>) {
        let mut movers = Vec::new();
        for fact in game.facts().skip(self.shown) {
            let is_due = self.untold.last().is_some_and(|(facts, _)| facts.start == self.shown);
            let is_a_break =
                matches!(fact, Fact::TurnBegan(_) | Fact::Relaid(_) | Fact::Removed(_));
            if !movers.is_empty() && (is_due || is_a_break) {
                break;
            }
            if let Some((_, line)) = self.untold.pop_if(|_| is_due) {
                // A volley is told before any of its victims falls.
                if matches!(line, Line::Entry(_)) {
                    self.apply(fact);
                }
                let (beat, involved) = (Beat::of(&line), fighters_in(&line));
                self.told.push(line);
                return (Some(beat), involved);
            }
            // Even a pause would say that a hidden man had moved.
            if !self.apply(fact) {
                continue;
            }
            match *fact {
                Fact::Removed(figure) => match loss_of(game, figure) {
                    Some(words) => return (Some(Beat::Casualty(figure, words)), vec![figure]),
                    None => movers.push(figure),
                },
                Fact::Moved { figure, .. } => movers.push(figure),
                Fact::Placed(ref figure) => movers.push(figure.id),
                _ => {}
            }
        }
        ((!movers.is_empty()).then_some(Beat::Moves), movers)
    }

    /// Says whether the viewer could see it happen.
    fn apply(&mut self, fact: &Fact) -> bool {
        self.whole_board.apply(fact).ok();
        self.shown += 1;
        Viewer::from(self.viewer).sees(fact, &self.whole_board)
    }

    pub(super) fn finish(&mut self, game: &Game) {
        let Some(scene) = self.next_scene.take() else { return };
        let unshown = game.facts().skip(self.shown).flat_map(|fact| match fact {
            Fact::Placed(figure) => vec![figure.id],
            Fact::Moved { figure, .. } => vec![*figure],
            Fact::Noted(Entry { clash: Some(clash), .. }) => vec![clash.attacker, clash.target],
            _ => Vec::new(),
        });
        let unshown: Vec<FigureId> = unshown.collect();
        self.told.extend(self.untold.drain(..).rev().map(|(_, line)| line));
        (self.whole_board, self.shown) = (game.board().clone(), game.facts().count());
        (self.viewer, self.scene, self.beat) = (game.player(), scene, None);
        self.contact.clear();
        self.redraw();
        self.note_the_last_enemy_of(&unshown);
    }

    fn note_the_last_enemy_of(&mut self, figures: &[FigureId]) {
        let enemies = figures.iter().filter(|&&id| self.tabletop.board[id].side != self.viewer);
        self.enemy_action =
            enemies.rev().find_map(|&id| self.tabletop.spot(id)).or(self.enemy_action);
    }

    /// Finishes with nothing shown, and gives the one sound that stands for it all.
    pub(super) fn hurry(&mut self, game: &Game) -> Option<Sound> {
        self.finish(game);
        let weightiest = self.told.iter().max_by_key(|line| line.weight())?;
        Sound::of(&Beat::of(weightiest), &self.tabletop.board)
    }

    pub(super) fn sound(&self) -> Option<Sound> {
        Sound::of(self.beat.as_ref()?, &self.tabletop.board)
    }

    /// The attacks that this beat tells.
    pub fn clashes(&self) -> Vec<Clash> {
        match &self.beat {
            Some(Beat::Told(line)) => line.clashes(),
            Some(Beat::Drawn(entry, _)) => Vec::from_iter(entry.clash),
            _ => Vec::new(),
        }
    }

    /// Those whom this beat is chiefly about.
    pub(super) fn actors(&self) -> Vec<FigureId> {
        match self.beat {
            Some(Beat::Casualty(figure, _)) => vec![figure],
            _ => self.clashes().iter().take(1).flat_map(|it| [it.attacker, it.target]).collect(),
        }
    }

    fn redraw(&mut self) {
        self.tabletop = Rc::new(Tabletop::new(self.whole_board.seen_by(self.viewer)));
    }
}

/// An enemy who has the first move may have fired before the player sees the table.
fn opening_shots(game: &Game) -> Vec<Line> {
    let facts = if game.orders_given() == 0 { 0..usize::MAX } else { 0..0 };
    let lines = lines_of(game, facts, game.player().into()).map(|(_, line)| line);
    let mut shots: Vec<Line> = lines.filter(|line| !line.clashes().is_empty()).collect();
    shots.reverse();
    shots
}

fn fighters_in(line: &Line) -> Vec<FigureId> {
    match line {
        Line::Entry(entry) => entry.clash.iter().flat_map(|it| [it.attacker, it.target]).collect(),
        Line::Volley(volley) => {
            let each = volley.attacks.iter().flat_map(|it| [it.by.figure(), Some(it.on)]);
            each.flatten().collect()
        }
    }
}

/// What has befallen a figure who has left play, unless he has got away.
fn loss_of(game: &Game, figure: FigureId) -> Option<String> {
    let fate = (game.setup().title.accounting.casualties.fate)(game.board(), &game.board()[figure]);
    let words = fate.befalls.filter(|_| fate.standing == Standing::Lost).map(|phrase| phrase.0);
    let has_fallen = game.facts().rev().find_map(|fact| match fact {
        Fact::Attacked(attack) if attack.on == figure => Some(attack.harm == Harm::Down),
        _ => None,
    });
    words.or((has_fallen == Some(true)).then_some("is down")).map(Into::into)
}

/// How many of the last facts came with no roll among them. After a reload or an undo they count
/// as fresh, since they say how things stand.
fn latest_news(game: &Game) -> usize {
    let is_news = |fact: &&Fact| !matches!(fact, Fact::TurnBegan(_)) && !fact.is_roll_or_reveal();
    game.facts().rev().take_while(is_news).count()
}
