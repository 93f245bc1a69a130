//! Addresses. Everything is after the `#`, so any static host will do and none sees a game.

use gloo::utils::window;
use sandtable::internal::engine::{MatchId, Setup};
use sandtable::internal::typed::without_litter;
use wasm_bindgen::JsValue;

use crate::browser::go_to;
use crate::storage::shelf;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    /// The form for a new game: the game's id, and any seed and options.
    Setup(String),
    /// The table editor, and the form that it returns to.
    Edit(String),
    /// A new game straight away: the game's id, and any seed and options.
    New(String),
    /// The lab, for a set-up: its challenge link, less the `#/`.
    Lab(String),
    Play(MatchId),
    /// A game's id, or the address of the form whose house rules are to be shown.
    Rules(String),
    /// A game's first lesson, by its id.
    Lesson(String),
    /// What follows `#/g/`.
    Link(String),
    Replay(Source),
    Report(Source),
    Review(Source),
    /// Today's game.
    Daily,
    Saved,
    Record,
    Unknown(String),
}

/// Where the game behind a replay, a report or a review is. One in a link can be looked at without saving it.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Shelf(MatchId),
    Link(String),
    /// One of the lab's games, which is played again: its number, and the lab's own address.
    Lab(u32, String),
}

impl Source {
    fn parse(path: String) -> Option<Self> {
        match path.split_once('/') {
            Some(("g", payload)) => Some(Self::Link(payload.into())),
            Some(("lab", rest)) => {
                let (number, challenge) = rest.split_once('/')?;
                Some(Self::Lab(number.parse().ok()?, challenge.into()))
            }
            _ => MatchId::try_from(path).ok().map(Self::Shelf),
        }
    }

    fn path(&self) -> String {
        match self {
            Self::Shelf(id) => id.to_string(),
            Self::Link(payload) => format!("g/{payload}"),
            Self::Lab(number, challenge) => format!("lab/{number}/{challenge}"),
        }
    }

    pub fn way_back(&self) -> &'static str {
        if matches!(self, Self::Lab(..)) { "Back to the lab" } else { "Back to the game" }
    }

    /// The game's own screen, or the lab that it was played in.
    pub fn route(&self) -> Route {
        match self {
            Self::Shelf(id) => Route::Play(*id),
            Self::Link(payload) => Route::Link(payload.clone()),
            Self::Lab(_, challenge) => Route::Lab(challenge.clone()),
        }
    }
}

impl Route {
    /// The form for a new game, with these options.
    pub fn form(setup: &Setup) -> Self {
        Self::Setup(shelf().form_address(setup))
    }

    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let path = hash.trim_start_matches(['#', '/']);
        // A packed link knows its own end, and one from the first release may end in `_`.
        let is_packed = path.starts_with("g/") || path.contains("/g/");
        let path = &if is_packed { path.into() } else { without_litter(path) };
        let (page, rest) = path.split_once('/').unwrap_or((path, ""));
        let name = rest.trim_end_matches('/').to_owned();
        let route = match page.to_ascii_lowercase().as_str() {
            "" => Some(Self::Home),
            "setup" => Some(Self::Setup(name)),
            "edit" => Some(Self::Edit(name)),
            "new" => Some(Self::New(rest.into())),
            "lab" => Some(Self::Lab(rest.into())),
            "play" => MatchId::try_from(name).ok().map(Self::Play),
            "rules" => Some(Self::Rules(name)),
            "lesson" => Some(Self::Lesson(name)),
            "g" => Some(Self::Link(name)),
            "replay" => Source::parse(name).map(Self::Replay),
            "report" => Source::parse(name).map(Self::Report),
            "review" => Source::parse(name).map(Self::Review),
            "daily" => Some(Self::Daily),
            "saved" => Some(Self::Saved),
            "record" => Some(Self::Record),
            _ => None,
        };
        route.unwrap_or_else(|| Self::Unknown(hash.clone()))
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".into(),
            Self::Setup(game) => format!("#/setup/{game}"),
            Self::Edit(address) => format!("#/edit/{address}"),
            Self::New(address) => format!("#/new/{address}"),
            Self::Lab(challenge) => format!("#/lab/{challenge}"),
            Self::Play(id) => format!("#/play/{id}"),
            Self::Rules(game) => format!("#/rules/{game}"),
            Self::Lesson(game) => format!("#/lesson/{game}"),
            Self::Link(payload) => format!("#/g/{payload}"),
            Self::Replay(source) => format!("#/replay/{}", source.path()),
            Self::Report(source) => format!("#/report/{}", source.path()),
            Self::Review(source) => format!("#/review/{}", source.path()),
            Self::Daily => "#/daily".into(),
            Self::Saved => "#/saved".into(),
            Self::Record => "#/record".into(),
            Self::Unknown(hash) => hash.clone(),
        }
    }

    pub fn go(&self) {
        go_to(&self.href());
    }

    /// Adds the address to the history, for a screen that is already being shown.
    pub fn push(&self) {
        if let Ok(history) = window().history() {
            history.push_state_with_url(&JsValue::NULL, "", Some(&self.href())).ok();
        }
    }

    /// Rewrites the address without leaving the screen or adding to the history.
    pub fn show(&self) {
        if let Ok(history) = window().history() {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&self.href())).ok();
        }
    }
}
