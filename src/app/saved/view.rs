//! The parts of the saved games screen.

use sandtable::internal::engine::Game;
use sandtable::internal::pictures::Album;
use sandtable::internal::words::counted;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::html::Scope;
use yew::prelude::*;

use super::{GameCard, Msg, PasteFromSafari, SafariWarning, SavedGames};
use crate::files;
use crate::pictures::{on_file, use_album};
use crate::route::{Route, Source};
use crate::storage::shelf;
use crate::widgets::{self, Icon, Masthead, Shared, Sheet, button};

/// What most browsers allow a site, in thousands of characters.
const USUAL_ROOM_KB: usize = 5000;

impl SavedGames {
    pub(super) fn page(&self, link: &Scope<Self>) -> Html {
        let on_message = link.callback(|message| message);
        let cards = self.list.iter().enumerate().map(|(place, listing)| {
            html! { <GameCard key={listing.id.0} listing={listing.clone()} {place} on_message={on_message.clone()} /> }
        });
        html! {
            <div class="page saved">
                <Masthead heading="Saved games">
                    <nav>{widgets::link("", Icon::Medal, "Service record", Route::Record.href())}</nav>
                </Masthead>
                <main>
                    <SafariWarning class="safari-note" />
                    <PasteFromSafari on_pasted={link.callback(|()| Msg::Refresh)} />
                    {safekeeping(link)}
                    <div class="game-cards">{for cards}</div>
                    if self.list.is_empty() {
                        <p class="secondary">{"No games yet. Each one is saved here as you play it."}</p>
                    }
                    {self.news(link)}
                    <div>{self.managed.as_ref().map(|game| self.sheet(link, game))}</div>
                </main>
            </div>
        }
    }

    fn news(&self, link: &Scope<Self>) -> Html {
        let outcome = self.outcome.as_ref().filter(|_| self.managed.is_none());
        let toast = |words: String, undo: Option<Html>, dismiss: fn(MouseEvent) -> Msg| {
            let dismiss = button("bare", Icon::Close, "Dismiss", link.callback(dismiss));
            html! { <p class="toast"><span>{words}</span>{undo}{dismiss}</p> }
        };
        let told = |words: &String| toast(words.clone(), None, |_| Msg::Close);
        let deletion = self.deleted.last().map(|(name, _)| {
            let undo = button("primary", Icon::Undo, "Undo", link.callback(|_| Msg::Undelete));
            toast(format!("Deleted {name}."), Some(undo), |_| Msg::Dismiss)
        });
        html! {
            <div class="toasts">
                <div role="alert">{outcome.and_then(|outcome| outcome.as_ref().err()).map(told)}</div>
                <div role="status">{outcome.and_then(|outcome| outcome.as_ref().ok()).map(told)}{deletion}</div>
            </div>
        }
    }

    fn sheet(&self, link: &Scope<Self>, game: &Shared<Game>) -> Html {
        let (id, to_copy, to_export) = (game.id(), game.clone(), game.clone());
        let fault = self.outcome.clone().and_then(Result::err);
        html! {
            <Sheet title={game.heading().to_owned()} on_close={link.callback(|()| Msg::Close)}>
                {rename_form(link, game)}
                <div role="alert">{fault.map(|fault| html! { <p class="fault">{fault}</p> })}</div>
                <div class="game-tasks">
                    {widgets::link("", Icon::Replay, "Replay", Route::Replay(Source::Shelf(id)).href())}
                    {widgets::link("", Icon::Report, "Report", Route::Report(Source::Shelf(id)).href())}
                    {button("", Icon::Copy, "Copy", link.callback(move |_| Msg::Copy(to_copy.clone())))}
                    {button("", Icon::Download, "Export", (move |_| files::export(&to_export)).into())}
                    {button("delete", Icon::Bin, "Delete", link.callback(move |_| Msg::Delete(id)))}
                </div>
            </Sheet>
        }
    }
}

fn rename_form(link: &Scope<SavedGames>, game: &Shared<Game>) -> Html {
    let to_rename = game.clone();
    let onsubmit = link.batch_callback(move |submit: SubmitEvent| {
        submit.prevent_default();
        let field = submit.target_unchecked_into::<Element>().first_element_child()?;
        Some(Msg::Rename(to_rename.clone(), field.unchecked_into::<HtmlInputElement>().value()))
    });
    // With a `value`, Yew would wipe what was typed whenever a name is refused.
    html! {
        <form class="field-and-button" {onsubmit}>
            <input aria-label="Name" placeholder="Give it a name" ~defaultValue={game.name().unwrap_or_default().to_owned()} />
            <button>{"Rename"}</button>
        </form>
    }
}

fn safekeeping(link: &Scope<SavedGames>) -> Html {
    let used = shelf().storage_used().div_ceil(1000);
    html! {
        <section class="safekeeping" aria-label="Files and storage">
            <div class="actions">
                {file_chooser(link)}
                {button("", Icon::Download, "Back up everything", (|_| files::back_up()).into())}
            </div>
            <label class="storage secondary">
                {format!("{used} KB of about {} MB used in this browser", USUAL_ROOM_KB / 1000)}
                <meter max={USUAL_ROOM_KB.to_string()} value={used.to_string()} />
            </label>
            <PicturesUsed shelf_size={used} />
        </section>
    }
}

/// One chooser serves for a game and for a backup, since a file says which it is.
fn file_chooser(link: &Scope<SavedGames>) -> Html {
    let onchange = on_file(link.callback(Msg::Chose));
    html! {
        <label class="button file-chooser">
            {Icon::Upload.draw()}{"Import or restore"}<input type="file" {onchange} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
struct UsedProps {
    /// So that they are counted again when the shelf changes.
    shelf_size: usize,
}

#[component]
fn PicturesUsed(_: &UsedProps) -> Html {
    let in_use = shelf().in_use(&use_album());
    html! {
        if in_use.size() > 0 {
            <label class="storage secondary">
                {format!("{} KB of {} MB used by {}", in_use.size().div_ceil(1 << 10), Album::ROOM >> 20, counted(in_use.pictures().len(), "picture", "pictures"))}
                <meter max={Album::ROOM.to_string()} value={in_use.size().to_string()} />
            </label>
        }
    }
}
