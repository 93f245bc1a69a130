//! The saved games screen.

mod card;
mod importing;
mod safari;
mod view;

use sandtable::internal::engine::{Game, MAX_NAME, MatchId};
use sandtable::internal::storage::{Listing, StoredGame};
use sandtable::internal::words::sentence;
use yew::prelude::*;

pub use self::card::{GameCard, SavedAt};
use self::importing::{Outcome, add, bring_in};
pub use self::safari::{KeepSafe, PasteFromSafari, SafariWarning};
use crate::browser::{fresh_id, now};
use crate::files::{self, Opened};
use crate::settings::Preferences;
use crate::storage::shelf;
use crate::widgets::Shared;

pub enum Msg {
    Manage(Shared<Game>),
    Close,
    Rename(Shared<Game>, String),
    Copy(Shared<Game>),
    Delete(MatchId),
    Undelete,
    Chose(web_sys::File),
    Read(Box<Result<Opened, String>>),
    Refresh,
    Dismiss,
}

pub struct SavedGames {
    list: Vec<Listing>,
    /// The game whose sheet is open.
    managed: Option<Shared<Game>>,
    /// Can be put back for as long as this screen is open. The latest is last.
    deleted: Vec<(String, StoredGame)>,
    outcome: Option<Outcome>,
}

impl Component for SavedGames {
    type Message = Msg;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self { list: shelf().list(), managed: None, deleted: Vec::new(), outcome: None }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        self.outcome = None;
        match message {
            Msg::Manage(game) => self.managed = Some(game),
            Msg::Close => self.managed = None,
            Msg::Rename(game, name) => self.finish(rename(&game, &name)),
            Msg::Copy(game) => self.finish(copy(&game)),
            Msg::Delete(id) => self.delete(id),
            Msg::Undelete => self.undelete(),
            Msg::Chose(file) => {
                ctx.link().send_future(async { Msg::Read(Box::new(files::read(file).await)) });
            }
            Msg::Read(import) => {
                let (preferences, _) = ctx.link().context::<Preferences>(Callback::noop()).unzip();
                let preferences = preferences.unwrap_or_default();
                self.finish(import.and_then(|import| bring_in(import, &preferences)));
            }
            Msg::Refresh => self.list = shelf().list(),
            Msg::Dismiss => self.deleted.clear(),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.page(ctx.link())
    }
}

impl SavedGames {
    /// A sheet stays open on a failure, so that it can be put right.
    fn finish(&mut self, outcome: Outcome) {
        if outcome.is_ok() {
            self.managed = None;
        }
        self.outcome = Some(outcome.map_err(|cause| sentence(&cause)));
        self.list = shelf().list();
    }

    fn delete(&mut self, id: MatchId) {
        let name = match self.managed.take() {
            Some(game) => format!("“{}”", game.heading()),
            None => "the damaged save".into(),
        };
        self.deleted.extend(shelf().take(id).map(|stored| (name, stored)));
        self.list = shelf().list();
    }

    fn undelete(&mut self) {
        let Some((name, stored)) = self.deleted.last() else { return };
        let outcome = shelf().put_back(stored).map(|()| format!("Put back {name}."));
        if outcome.is_ok() {
            self.deleted.pop();
        }
        self.finish(outcome.map_err(|cause| cause.to_string()));
    }
}

fn rename(game: &Game, name: &str) -> Outcome {
    let mut renamed = game.clone();
    renamed.rename(name).map_err(|bad| bad.to_string())?;
    shelf().keep(&renamed, Some(game.revision()), now()).map_err(|cause| cause.to_string())?;
    Ok(format!("Renamed to “{}”.", renamed.heading()))
}

fn copy(game: &Game) -> Outcome {
    const SUFFIX: &str = " (copy)";
    let stem: String = game.heading().chars().take(MAX_NAME - SUFFIX.len()).collect();
    let mut copy = game.copy(fresh_id());
    copy.rename(&(stem + SUFFIX)).map_err(|bad| bad.to_string())?;
    add(copy)
}
