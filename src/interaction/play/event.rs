//! What the screen reports, and what it is then asked to do.

use std::rc::Rc;

use super::{Key, Proposal, Request, Sound};
use crate::board::{FigureId, Names};
use crate::interaction::Input;
use crate::referee::{Answer, Query};
use crate::rulebook::{
    Correction, KeptOrder, Order, PanelId, ReplyId, Ruling, Target, Tool, Use, Verb,
};

#[derive(Clone)]
pub enum Event {
    Pointer(Input),
    Key(Key),
    /// The wait that the last response asked for is over.
    TimeUp,
    /// Whether the table is shown on end, which the arrow keys must allow for.
    Turned(bool),
    Choose(Vec<FigureId>),
    /// Gives an order, after any confirmation that it asks for.
    Propose(Rc<Proposal>),
    /// The same for a place that is worth going to, unless there is a choice of how to take it.
    MakeFor(Rc<Proposal>),
    /// Puts another way of attacking the same target first.
    Weigh(Rc<Proposal>),
    Give(Order),
    /// Says which order a point on the ground is to give.
    Arm(Verb),
    /// A building's or an enemy's tile, beside a real table.
    Tile(Target),
    Use(Rc<Tool>),
    /// Fills in a field of a tool's form, by its key.
    Fill(Use, &'static str, String),
    Forget(KeptOrder),
    /// Bends the move at the point that is aimed at.
    Waypoint,
    /// Lets go of whatever is being aimed, measured or placed.
    Cancel,
    Answer(Answer),
    /// The first of two percentage dice.
    Tens(u8),
    /// A switch of the open form, and one of its choices.
    Flip(usize, usize),
    /// Gives a form that leads to no roll.
    Submit,
    /// Changes a remembered answer, or forgets it.
    Revise(Query, Option<Vec<usize>>),
    /// The player has done what he was told to his miniatures.
    TickOff,
    UseOwnDice(bool),
    FightItOut(bool),
    Overrule(Ruling),
    Correct(Correction),
    /// Takes up a figure, to put him anywhere.
    PickUp(FigureId),
    /// Lets him drag any figure anywhere.
    Unlock,
    Settle(Order),
    LeaveReply(ReplyId, bool),
    Name(Names),
    PlayForMe,
    Hint,
    /// The veteran's order, unless it could not be worked out.
    Thought(Request, Option<Order>),
    /// Lays out the order that a lesson is asking for.
    ShowMe,
    LeaveTheLesson,
    Undo,
    Redo,
    Skip,
    Open(Sheet),
    Close,
    /// Opens a drawer, or shuts it if it is open.
    Toggle(Drawer),
    /// Shuts whichever drawer is open.
    PutAway,
    ToggleTape,
    ToggleResult,
    ToggleWatching,
    /// Turns the screen to face whoever is across the table.
    TurnRound,
    TakeSeat,
}

/// What opens over the game.
#[derive(Clone)]
pub enum Sheet {
    Menu,
    Orders,
    Keys,
    /// At a section, or at the top.
    Rules(String),
    Reference,
    Plan,
    Share,
    Replies,
    Answers,
    LessonBriefing,
    /// The words of a scenario.
    Scenario,
    Names,
    Panel(PanelId),
    Record(FigureId),
    /// On a figure, once one is chosen.
    Overrule(Option<FigureId>),
    Confirmation(Rc<Proposal>),
}

/// What a small screen has no room to show all the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Log,
    Force,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Response {
    pub redraw: Redraw,
    pub should_save: bool,
    /// Milliseconds until [`Event::TimeUp`], in place of any earlier wait.
    pub wait: Option<u32>,
    pub sound: Option<Sound>,
    /// So that Enter goes to the table, and not to whichever button was last pressed.
    pub should_focus_the_table: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Redraw {
    Nothing,
    /// Only what is under the pointer.
    Pointer,
    #[default]
    Page,
}
