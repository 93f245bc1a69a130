//! The one trait that a game implements.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Budget, Candidate, Correction, Dial, GameNumbers, Impossible, Lesson, Offer, Options, Order,
    Overlay, Places, Play, Preview, ReplyId, Ruling, Scene, Script, Selection, StandingReply,
    Toolbox, View,
};
use crate::board::{Board, Deal, FigureId, Marker, Side};
use crate::chance::{Random, Seed};
use crate::geometry::{Table, TerrainKind};
use crate::named::Named;
use crate::referee::Step;

/// Who or what moves the game on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Decision(Side),
    Automatic,
    Over,
}

/// A game's rules, implemented on its state: what it remembers besides the board. The state is
/// saved with every order, and holds no secret. Those stay on the board, behind a [`View`].
pub trait Rulebook: Clone + Send + Sync + Serialize + DeserializeOwned + 'static {
    /// Every number in the game, declared with [`numbers!`](crate::numbers!).
    type Numbers: GameNumbers;
    /// An order that has passed the check, with all that the check worked out.
    type Plan;
    /// The sections of the rule page that log entries link to.
    type Rule: Named;

    /// The sections whose rolls settle an attack. The light umpire makes all others itself.
    const COMBAT: &[Self::Rule] = &[];

    /// The game's `rules.md`, with [`Places`] for its numbers.
    const RULE_PAGE: &str;

    /// Its `reference.md`: all that it takes to play, in few words, with the same places.
    const QUICK_REFERENCE: &str = Self::RULE_PAGE;

    /// Fills those of their places that have to be worked out.
    fn fill_rule_page(_numbers: &Self::Numbers, _places: &mut Places) {}

    // The table.

    fn lay_table(seed: Seed, options: &Options) -> Table;

    /// Says what keeps this game from being played on a table of the player's own, or a loaded one.
    fn inspect_table(_table: &Table) -> Result<(), Impossible> {
        Ok(())
    }

    /// What a kind of terrain does in this game, in a sentence or two.
    fn terrain_effects(kind: TerrainKind) -> String {
        kind.effects()
    }

    // The sequence of play.

    /// The state before anything is set up.
    fn begin(options: &Options, numbers: &Self::Numbers) -> Result<Self, Impossible>;

    /// Whether a loaded state and board make a position that these rules can play. Once this
    /// passes, no id that the state holds may be out of range, and the game must be able to end.
    fn validate(&self, board: &Board, numbers: &Self::Numbers) -> Result<(), Impossible>;

    fn next(view: &View<Self>) -> Next;

    /// Does the next thing that needs no decision. A step that starts a turn ends with
    /// `Fact::TurnBegan`, which is what lets a game be carried on from there.
    fn advance(play: &mut Play<Self>) -> Step<()>;

    /// Drops any standing orders, so that the player decides again.
    fn drop_standing_orders(&mut self) {}

    /// Whether every run of standing orders is sure to end, so that a long one may go on.
    const STANDING_ORDERS_ALWAYS_END: bool = false;

    /// For a single game that is over: the state in which its title's campaign goes on from it,
    /// under the campaign's options.
    fn sequel(_view: &View<Self>, _options: &Options) -> Option<Self> {
        None
    }

    // Orders.

    /// What these figures could be ordered to do; with none chosen, what the whole force could.
    fn offers(view: &View<Self>, chosen: &[FigureId]) -> Vec<Offer>;

    /// The one test of an order, for previews, bots and play alike.
    fn check(view: &View<Self>, order: &Order) -> Step<Self::Plan>;

    fn preview(view: &View<Self>, order: &Order, plan: Self::Plan) -> Step<Preview>;

    fn carry_out(play: &mut Play<Self>, order: &Order, plan: Self::Plan) -> Step<()>;

    // What is shown.

    fn scene(view: &View<Self>) -> Scene;

    /// What to draw over the table while these figures are chosen, or while nobody is.
    fn overlays(_view: &View<Self>, _chosen: &[FigureId]) -> Vec<Overlay> {
        Vec::new()
    }

    /// A figure's whole record, as named lines, beyond the name, role, markers and counters that
    /// the app draws from the board. It is asked only about a figure whom the viewer knows.
    fn profile(_view: &View<Self>, _figure: FigureId) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Buttons and forms for orders that are on no offer.
    fn toolbox(_view: &View<Self>, _selection: &Selection) -> Toolbox {
        Toolbox::default()
    }

    // The player's own rulings.

    /// The states that he may set or clear on a figure.
    fn states(_view: &View<Self>, _figure: FigureId) -> Vec<Marker> {
        Vec::new()
    }

    /// Makes a ruling that has been checked and logged, and leaves the position playable.
    fn overrule(play: &mut Play<Self>, ruling: Ruling) -> Step<()> {
        ruling.make(play.referee);
        Ok(())
    }

    /// The numbers that he may correct on a figure who is in action.
    fn dials(_view: &View<Self>, _figure: FigureId) -> Vec<Dial> {
        Vec::new()
    }

    /// Makes a correction that has been checked and logged.
    fn correct(play: &mut Play<Self>, correction: Correction) {
        play.referee.set_count(correction.figure, correction.counter, correction.value);
    }

    // Looking ahead, which is done only on screen, and teaching.

    /// The orders that are worth trying, each with a reason that is true of this position. The
    /// first is given unless another proves better. Any that `check` refuses is dropped.
    fn candidates(view: &View<Self>, random: &mut Random) -> Step<Vec<Candidate>> {
        Ok(vec![Self::suggest(view, random)?.into()])
    }

    /// A guess at all that this side cannot see, as likely as it should be from what it has seen.
    fn deal(_view: &View<Self>, _random: &mut Random) -> Deal {
        Deal::default()
    }

    /// The order that a script gives in a playout. It should be quick.
    fn follow(view: &View<Self>, _script: Script, random: &mut Random) -> Step<Order> {
        Self::suggest(view, random)
    }

    /// What a position, seen in full, is worth to Blue, from 0 to 1. Red gets the rest.
    fn value(view: &View<Self>) -> f64 {
        let winner = Self::scene(view).verdict.and_then(|verdict| verdict.winner);
        winner.map_or(0.5, |winner| f64::from(winner == Side::Blue))
    }

    /// Blue's chance of winning, in a game whose value is something else, such as a score.
    fn chance_of_winning(_view: &View<Self>, value: f64) -> f64 {
        value
    }

    fn budget(_view: &View<Self>) -> Budget {
        Budget::default()
    }

    const LESSON: Option<&Lesson<Self>> = None;

    // Bots, and an absent player.

    /// The default bot, for the side whose view it is given.
    fn suggest(view: &View<Self>, random: &mut Random) -> Step<Order>;

    /// The simple bot that shows what the player's choices are worth, for a game that lists
    /// [`Bot::Idle`](super::Bot::Idle) or [`Bot::Huddle`](super::Bot::Huddle).
    fn foil(view: &View<Self>, random: &mut Random) -> Step<Order> {
        Self::suggest(view, random)
    }

    /// [`Bot::Recruit`](super::Bot::Recruit), for a game that lists it. Only on screen.
    fn recruit(view: &View<Self>, random: &mut Random) -> Step<Order> {
        Self::suggest(view, random)
    }

    /// What a player by link may leave. The first that gives a legal order is carried out.
    const STANDING_REPLIES: &[StandingReply] = &[];

    /// The order that one of them gives, from the absent player's own view.
    fn reply(_view: &View<Self>, _reply: &ReplyId) -> Option<Order> {
        None
    }

    /// His order, if he has no other.
    fn only_order(_view: &View<Self>) -> Option<Order> {
        None
    }
}
