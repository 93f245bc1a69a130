//! The game screen.

mod aiming;
mod briefing;
mod choices;
mod command;
mod dashboard;
mod dock;
mod field;
mod flow;
mod forecast;
mod keys;
pub mod log;
mod messages;
mod orders;
mod overlays;
mod overrule;
mod page;
mod playback;
mod pointing;
mod question;
mod reach;
mod render_cache;
pub mod result;
mod roster;
mod seating;
mod session;
mod sheets;
mod tape;
mod umpire;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use sandtable::internal::board::{FigureId, Side};
use sandtable::internal::engine::{Game, Mode};
use sandtable::internal::geometry::Units;
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::{Bot, Correction, Order, ReplyId, Ruling, Target, Verb};
use yew::context::ContextHandle;
use yew::prelude::*;

use self::command::{Command, Proposal};
use self::keys::Key;
use self::overrule::Placing;
use self::playback::Playback;
use self::render_cache::Changes;
use self::session::Session;
use self::sheets::Open;
use self::tape::Tape;
use self::umpire::{Awake, keep_awake};
use crate::settings::Preferences;
use crate::table::Input;
use crate::widgets::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Shared<Game>,
}

#[derive(Clone)]
pub enum Msg {
    Pointer(Input),
    Key(Key),
    Turned(bool),
    Choose(Vec<FigureId>),
    /// Gives an order, after any confirmation that it asks for.
    Propose(Shared<Proposal>),
    Give(Order),
    /// Says which order a point on the ground is to give.
    Arm(Verb),
    /// A building's or an enemy's tile, beside a real table.
    Tile(Target),
    Answer(Answer),
    UseOwnDice(bool),
    Overrule(Ruling),
    Correct(Correction),
    PickUp(FigureId),
    Settle(Order),
    PlayForMe,
    Undo,
    Beat,
    Skip,
    Open(Open),
    Close,
    ToggleDrawer,
    ToggleTape,
    ToggleResult,
    ToggleWatching,
    TakeSeat,
    LeaveReply(ReplyId, bool),
    LoadNewer,
    Preferences(Preferences),
}

pub struct Play {
    session: Session,
    playback: Playback,
    command: Command,
    changes: Changes,
    tape: Option<Tape>,
    placing: Option<Placing>,
    /// One line for the player, until he next does something.
    notice: Option<String>,
    sheet: Option<Open>,
    /// On a phone, the roster and log slide up over the table.
    is_drawer_open: bool,
    is_result_put_away: bool,
    is_turned: bool,
    /// The side whose player has the device, where two share it.
    seated: Option<Side>,
    /// The place of the next tip in the game's list.
    tip: usize,
    is_watching: bool,
    next_order: Option<Timeout>,
    preferences: Preferences,
    next_beat: Option<Timeout>,
    _subscription: Option<ContextHandle<Preferences>>,
    _keys: EventListener,
    _awake: Option<Awake>,
}

impl Component for Play {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (preferences, subscription) =
            ctx.link().context(ctx.link().callback(Msg::Preferences)).unzip();
        let preferences: Preferences = preferences.unwrap_or_default();
        let game = Game::clone(&ctx.props().game);
        let units = preferences.units_for(game.setup().title);
        let session = Session::begin(game, units);
        if session.game.is_by_link() && !session.game.awaits_the_other_player() {
            ctx.link().send_message(Msg::TakeSeat);
        }
        Self {
            notice: result::challenge_to_meet(&session.game)
                .or(seating::opening_advice(&session.game)),
            playback: Playback::at_the_end_of(&session.game),
            command: Command::new(&session.game, Vec::new()),
            _awake: (session.game.setup().mode == Mode::Umpire).then(keep_awake),
            tip: session.game.orders_given(),
            session,
            changes: Changes::new(),
            tape: None,
            placing: None,
            sheet: None,
            is_drawer_open: false,
            is_result_put_away: false,
            is_turned: false,
            preferences,
            seated: None,
            is_watching: false,
            next_order: None,
            next_beat: None,
            _subscription: subscription,
            _keys: keys::listen(ctx.link().callback(Msg::Key)),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        if !matches!(message, Msg::Pointer(Input::Drag(_) | Input::Hover(_))) {
            self.changes.note();
        }
        match message {
            Msg::TakeSeat => self.take_seat(ctx),
            Msg::Beat => self.beat(ctx),
            Msg::Turned(is_turned) => self.is_turned = is_turned,
            Msg::Preferences(preferences) => {
                self.preferences = preferences;
                self.session.read_in(self.units());
                self.start_afresh();
            }
            // The game is already the other player's. Whoever holds the device can only hurry it on.
            Msg::Pointer(Input::Hover(_)) if self.is_changing_hands() => return false,
            _ if self.is_changing_hands() => self.skip(),
            Msg::Pointer(input) => {
                if !self.point(ctx, input) {
                    return false;
                }
            }
            Msg::Key(key) => self.press(ctx, key),
            Msg::Choose(figures) => self.choose(figures),
            Msg::Propose(proposal) => self.propose(ctx, proposal),
            Msg::Give(order) => self.advance(ctx, |game| game.play(order)),
            Msg::Arm(verb) => (self.command.armed, self.command.aim) = (Some(verb), None),
            Msg::Tile(target) => self.tap_tile(ctx, target),
            Msg::Answer(answer) => self.advance(ctx, |game| game.answer(answer)),
            Msg::UseOwnDice(are_his_own) => {
                self.advance(ctx, |game| game.use_own_dice(are_his_own))
            }
            Msg::Overrule(ruling) => self.advance(ctx, |game| game.overrule(ruling)),
            Msg::Correct(correction) => {
                self.advance(ctx, |game| game.correct(correction));
                self.open(Open::Overrule(Some(correction.figure)));
            }
            Msg::PickUp(figure) => {
                self.choose(Vec::new());
                (self.sheet, self.placing) = (None, Some(Placing { figure, at: None }));
            }
            Msg::Settle(order) => self.advance(ctx, |game| game.settle(order)),
            Msg::PlayForMe if self.command.offers.is_empty() => {}
            Msg::PlayForMe => self.advance(ctx, |game| game.play_bot(Bot::Default)),
            Msg::Undo => self.undo(),
            Msg::Skip => self.skip(),
            Msg::Open(sheet) => self.open(sheet),
            Msg::Close => self.sheet = None,
            Msg::ToggleDrawer => self.is_drawer_open ^= true,
            Msg::ToggleTape => self.toggle_tape(),
            Msg::ToggleResult => self.is_result_put_away ^= true,
            Msg::ToggleWatching => self.is_watching ^= true,
            Msg::LeaveReply(reply, is_left) => {
                let left = self.session.change(|game| game.leave_reply(&reply, is_left));
                self.notice = left.err().map(|refusal| format!("{refusal}."));
            }
            Msg::LoadNewer => {
                self.notice = self.session.load_newer().err();
                self.start_afresh();
            }
        }
        self.keep_watching(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        match self.hand_over_screen(ctx.link()) {
            Some(screen) => screen,
            None if self.is_umpiring() => self.umpire_page(ctx.link()),
            None => self.page(ctx.link()),
        }
    }
}

impl Play {
    fn units(&self) -> Units {
        self.preferences.units_for(self.session.game.setup().title)
    }

    fn is_umpiring(&self) -> bool {
        self.session.game.setup().mode == Mode::Umpire
    }
}
