//! All that the game screen remembers.

use std::rc::Rc;

use super::thinking::Hint;
use super::{
    Aim, Drawer, Event, Orders, Pad, Playback, Pointing, Proposal, Response, Sheet, Tape, Umpiring,
    Workbench, consider, flow, lesson, words,
};
use crate::board::{FigureId, Side};
use crate::engine::{self, Game};
use crate::geometry::{Point, Units};
use crate::interaction::Tabletop;
use crate::rulebook::{Offer, Scene, Seats, Target, Title, Verb};
use crate::storage::Speed;

/// What the pointer and the arrow keys are doing. Starting one thing ends any other.
#[derive(Clone, Default)]
pub enum Mode {
    #[default]
    Idle,
    /// A mouse is over something that the chosen figures could be ordered to.
    Hovering(Aim),
    /// While he is back where he was picked up, nothing is aimed at.
    Dragging {
        from: Point,
        aim: Option<Aim>,
    },
    /// Set by a tap or the arrow keys, and waiting to be confirmed.
    Pinned(Aim),
    Measuring(Tape),
    /// The player is putting a figure wherever he likes.
    Placing {
        figure: FigureId,
        at: Option<Point>,
    },
    /// The same, for any figure that he drags, until he locks the table again.
    Unlocked {
        carried: Option<(FigureId, Point)>,
    },
    /// A tool is waiting for its point, or a piece of terrain is being dragged.
    Pointing(Box<Pointing>),
    /// The bots play both sides.
    Watching,
}

/// The player's settings, so far as they bear on a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tastes {
    pub units: Units,
    /// Instant, where he has asked his browser for less motion.
    pub speed: Speed,
    pub wants_tips: bool,
}

pub struct Interaction {
    pub(super) game: Rc<Game>,
    /// The game as it was before each of the latest undos, the last on top.
    pub(super) undone: Vec<Rc<Game>>,
    pub(super) tastes: Tastes,
    pub(super) playback: Playback,
    pub(super) orders: Orders,
    pub(super) mode: Mode,
    pub(super) pad: Pad,
    pub(super) umpiring: Umpiring,
    pub(super) workbench: Workbench,
    /// Those of the move that is being aimed.
    pub(super) waypoints: Vec<Point>,
    pub(super) hint: Hint,
    /// Whether the rest of the veteran's run of orders is to be skipped too.
    pub(super) is_hurried: bool,
    /// Which of the offers a point on the ground gives, where the player has said. It lasts for
    /// one order.
    pub(super) armed: Option<Verb>,
    /// The figure last tapped, of either side.
    pub(super) inspected: Option<FigureId>,
    /// One line for the player, until he next does something.
    pub(super) notice: Option<String>,
    pub(super) sheet: Option<Sheet>,
    pub(super) drawer: Option<Drawer>,
    pub(super) is_result_put_away: bool,
    pub(super) is_turned: bool,
    /// Whether each side's player sits across the table.
    pub(super) sits_opposite: [bool; 2],
    /// The side whose player has the device, where two share it.
    pub(super) seated: Option<Side>,
    /// The place of the next tip in the game's list.
    pub(super) tip: usize,
    /// What the event in hand has asked for so far.
    pub(super) response: Response,
}

impl Interaction {
    pub fn new(mut game: Game, tastes: Tastes) -> Self {
        game.read_in(tastes.units);
        let playback = Playback::at_the_end_of(&game);
        Self {
            orders: Orders::new(&game, &playback.scene),
            playback,
            notice: words::opening_notice(&game),
            tip: game.orders_given(),
            pad: Pad::of(&game),
            umpiring: Umpiring::of(&game),
            workbench: Workbench::default(),
            waypoints: Vec::new(),
            hint: Hint::Unasked,
            is_hurried: false,
            sheet: lesson::opening_sheet(&game),
            game: Rc::new(game),
            undone: Vec::new(),
            tastes,
            mode: Mode::Idle,
            armed: None,
            inspected: None,
            drawer: None,
            is_result_put_away: false,
            is_turned: false,
            sits_opposite: [false; 2],
            seated: None,
            response: Response::default(),
        }
    }

    /// A game by link opens by showing the opponent's move.
    pub fn first_event(&self) -> Option<Event> {
        (self.game.is_by_link() && !self.game.awaits_the_other_player()).then_some(Event::TakeSeat)
    }

    pub fn handle(&mut self, event: Event) -> Response {
        flow::handle(self, event);
        std::mem::take(&mut self.response)
    }

    pub fn suit(&mut self, tastes: Tastes) {
        if std::mem::replace(&mut self.tastes, tastes).units != tastes.units {
            Rc::make_mut(&mut self.game).read_in(tastes.units);
            let tape = std::mem::take(&mut self.mode);
            flow::start_afresh(self);
            self.mode = if matches!(tape, Mode::Measuring(_)) { tape } else { Mode::Idle };
        }
    }

    /// For saving, which may give it another id.
    pub fn game_to_save(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.game)
    }

    pub fn tell(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn title(&self) -> &'static Title {
        self.game.setup().title
    }

    pub fn tastes(&self) -> Tastes {
        self.tastes
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn tabletop(&self) -> &Rc<Tabletop> {
        &self.playback.tabletop
    }

    pub fn scene(&self) -> &Scene {
        &self.playback.scene
    }

    pub fn orders(&self) -> &Orders {
        &self.orders
    }

    /// The first leads. While the last order is being shown, nobody is.
    pub fn chosen(&self) -> &[FigureId] {
        if self.playback.is_running() { &[] } else { &self.orders.chosen }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn pad(&self) -> &Pad {
        &self.pad
    }

    pub fn umpiring(&self) -> &Umpiring {
        &self.umpiring
    }

    pub fn aim(&self) -> Option<&Aim> {
        match &self.mode {
            Mode::Hovering(aim) | Mode::Pinned(aim) => Some(aim),
            Mode::Dragging { aim, .. } => aim.as_ref(),
            Mode::Pointing(pointing) => pointing.aim.as_ref(),
            _ => None,
        }
    }

    /// The order that is waiting to be confirmed.
    pub fn pinned(&self) -> Option<&Rc<Proposal>> {
        if let Mode::Pinned(aim) = &self.mode { aim.proposal() } else { None }
    }

    /// What the dock shows, best first: the aimed order and its alternatives, or else the likeliest.
    pub fn cards(&self) -> Vec<Rc<Proposal>> {
        let aimed = self.aim().map(Aim::cards).unwrap_or_default();
        match self.mode {
            _ if self.playback.is_running() => Vec::new(),
            Mode::Idle | Mode::Hovering(_) if aimed.is_empty() => self.orders.best.clone(),
            _ => aimed,
        }
    }

    /// The orders that a move could be given as, if there is a choice to be made just now.
    pub fn modes(&self) -> Vec<&Offer> {
        let offers = self.orders.ways(self.pinned_target());
        let has_a_choice = |target| offers.iter().skip(1).any(|offer| offer.takes(target));
        let is_wanted = match &self.mode {
            // A toolbox has a switch of its own.
            Mode::Idle | Mode::Hovering(_) => {
                self.lists_its_orders() && offers.len() > 1 && !self.chosen().is_empty()
            }
            Mode::Pinned(aim) => has_a_choice(aim.target) && aim.cards().is_empty(),
            _ => false,
        };
        if is_wanted { offers } else { Vec::new() }
    }

    /// The places worth going to, each by whichever way of moving the player has picked.
    pub fn destinations(&self) -> Vec<Rc<Proposal>> {
        let picked = self.orders.on_the_ground().find(|it| Some(&it.verb) == self.armed.as_ref());
        let as_picked =
            |usual: &Rc<Proposal>| match picked.filter(|it| it.takes(usual.order.target)) {
                Some(offer) => consider(&self.game, offer, usual.order.target).ok(),
                None => Some(usual.clone()),
            };
        self.orders.destinations.iter().filter_map(as_picked).collect()
    }

    /// The way of moving that is picked, or else the usual one.
    pub fn armed(&self) -> Option<&Verb> {
        let ways = self.orders.ways(self.pinned_target());
        let picked = ways.iter().find(|offer| Some(&offer.verb) == self.armed.as_ref());
        picked.or(ways.first()).map(|offer| &offer.verb)
    }

    fn pinned_target(&self) -> Target {
        if let Mode::Pinned(aim) = &self.mode { aim.target } else { Target::None }
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_ref()
    }

    pub fn drawer(&self) -> Option<Drawer> {
        self.drawer
    }

    pub fn can_undo(&self) -> bool {
        self.pad.tens.is_some() || self.game.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn is_umpiring(&self) -> bool {
        self.game.setup().mode == engine::Mode::Umpire
    }

    /// Whether there is a bot to give a hint, or to play for him.
    pub fn has_a_bot(&self) -> bool {
        !self.title().bots.is_empty()
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.mode, Mode::Watching)
    }

    pub fn can_be_watched(&self) -> bool {
        self.game.seats() == Seats::Neither && self.scene().verdict.is_none()
    }

    pub fn shows_the_result(&self) -> bool {
        self.scene().verdict.is_some() && !self.is_result_put_away && !self.playback.is_running()
    }

    /// Whether the side to move has yet to take the device.
    pub fn is_changing_hands(&self) -> bool {
        self.game.needs_handing_over() && self.seated != Some(self.game.player())
    }

    /// Whether the screen is turned to face across the table.
    pub fn is_upside_down(&self) -> bool {
        self.sits_opposite[self.reader() as usize]
    }

    /// Whoever is looking at the screen. One who watches the bots does not change sides.
    pub(super) fn reader(&self) -> Side {
        if self.game.seats() == Seats::Both { self.playback.viewer } else { Side::Blue }
    }

    /// What the camera should keep in view, when it is not at a contact.
    pub fn focus(&self) -> Option<Point> {
        let pinned = if let Mode::Pinned(aim) = &self.mode { Some(aim.at) } else { None };
        let leader = self.chosen().first().and_then(|&man| self.tabletop().spot(man));
        let leader = leader.filter(|_| !matches!(self.mode, Mode::Dragging { .. }));
        let is_by_name = self.inspected.is_none();
        pinned.or(leader.filter(|_| is_by_name)).or(self.playback.enemy_action)
    }
}
