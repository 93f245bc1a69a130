//! What a game must provide, and the plain data in which it speaks to the app.

mod accounting;
mod action;
mod danger;
mod erased;
mod filter;
mod forecast;
mod game;
mod impossible;
mod lesson;
mod look_ahead;
mod numbers;
mod opponent;
mod options;
mod order;
mod overlay;
mod per_side;
mod play;
pub mod prelude;
mod random_bot;
mod refusals;
mod rule_page;
mod ruling;
mod scene;
mod seats;
mod source;
mod staging;
mod title;
mod tools;
mod view;

pub use accounting::{Accounting, Highlight, Mention};
pub use action::Vocabulary;
pub use danger::Danger;
pub use erased::{AnyRulebook, Rules};
pub use filter::{check_lacks, only, those_who};
pub use forecast::{Favours, Forecast, Possibility, Severity};
pub use game::{Next, Rulebook};
pub use impossible::Impossible;
pub use lesson::{Lesson, LessonOutline, LessonProgress, LessonStep, Teaching};
pub use look_ahead::{Budget, Candidate, Script, logistic};
pub use numbers::*;
pub use opponent::{OPPONENT, Opponent};
pub use options::{
    BadOption, Choices, GameOption, OptionKind, OptionSpec, OptionValue, Options, Preset, Scope,
};
pub use order::{Aim, Offer, OfferKind, Order, Preview, Target, Verb};
pub use overlay::Overlay;
pub use per_side::PerSide;
pub use play::Play;
pub use random_bot::random_order;
use refusals::Refused;
pub use rule_page::{Block, Places, RulePage, Section};
pub use ruling::{Change, Correction, Dial, Ruling, before_he_was_ruled_out, restore_as_he_was};
pub use scene::{
    Briefing, BriefingChoice, Gauge, Likeness, Medal, Note, PilePanel, Prompt, RosterLine, Scene,
    Tone, Track, TrackStep, Verdict, Zone, record_line,
};
pub use seats::*;
pub use source::Source;
pub use staging::{Extent, Landmark, Staging};
pub use title::{Campaign, Fallen, OtherTips, SideName, Title, Words};
pub use tools::{
    FieldKind, FormField, KeptOrder, Panel, PanelId, Particulars, Picture, Selection, Tool,
    ToolRow, Toolbox, Use,
};
pub use view::View;
