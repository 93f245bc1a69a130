//! The editor's screen, and what it says about the table.

use yew::html::Scope;
use yew::prelude::*;

use super::actions::Action;
use super::sheets::Open;
use super::{Editor, Msg, Notice, does};
use crate::route::Route;
use crate::table::Frame;
use crate::widgets::{self, Icon, button};
use sandtable::internal::storage::editable_address;
use sandtable::internal::words::sentence;

impl Editor {
    pub(super) fn page(&self, link: &Scope<Self>) -> Html {
        let class = classes!(
            "editor",
            self.subject().is_some().then_some("has-piece"),
            self.hand.is_some().then_some("is-holding")
        );
        let on_second_finger = link
            .batch_callback(|press: PointerEvent| (!press.is_primary()).then_some(Msg::PutBack));
        html! {
            <main {class} tabindex="-1" onpointerdown={on_second_finger}>
                {self.bar(link)}
                <div class="editor-field">{self.field(link)}{self.notices()}</div>
                {self.verdict(link)}
                {self.piece_panel(link)}
                {self.table_panel(link)}
                <div class="tray-panel paper">{if self.is_painting() { self.brushes(link) } else { self.tray.clone() }}</div>
                <div class="floating">{self.carried()}</div>
                <div class="floating">{self.open_sheet(link)}</div>
            </main>
        }
    }

    fn bar(&self, link: &Scope<Self>) -> Html {
        let tool = |class: &'static str, icon: Icon, name: &str, is_enabled: bool, action| {
            html! {
                <button {class} disabled={!is_enabled} onclick={does(link, action)}>
                    {icon.draw()}<span class="name">{name}</span>
                </button>
            }
        };
        html! {
            <div class="editor-bar">
                {widgets::link("bare", Icon::Back, "Back", Route::Setup(editable_address(&self.setup)).href())}
                <h1>{"Table editor"}</h1>
                {tool("", Icon::Undo, "Undo", self.draft.can_undo(), Action::Undo)}
                {tool("", Icon::Redo, "Redo", self.draft.can_redo(), Action::Redo)}
                {tool("key-help", Icon::Keyboard, "Keys", true, Action::Open(Open::Keys))}
                {tool("primary", Icon::Check, "Use this table", self.inspection.troubles.is_empty(), Action::Use)}
            </div>
        }
    }

    /// Whether the table can be played on, and if not why not.
    fn verdict(&self, link: &Scope<Self>) -> Html {
        let (trouble, count) = (self.inspection.trouble(), self.inspection.troubles.len());
        let (lead, words) = match trouble {
            None if self.inspection.is_finished => {
                (self.setup.title.name.into(), "Ready to play.".into())
            }
            None => (self.setup.title.name.into(), "Checking the routes…".into()),
            Some(trouble) if count == 1 => ("Not playable yet".into(), sentence(&trouble.message)),
            Some(trouble) => (
                format!("Trouble {} of {count}", self.inspection.shown + 1),
                sentence(&trouble.message),
            ),
        };
        let can_show = self.inspection.troubles.iter().any(|trouble| !trouble.pieces.is_empty());
        let class = classes!(
            "editor-verdict",
            trouble.is_some().then_some("unplayable"),
            self.is_trouble_high().then_some("low")
        );
        html! {
            <div {class}>
                <p role="status"><span class="lead">{lead}</span>{" "}<b>{words}</b></p>
                if can_show {
                    {button("", Icon::Search, "Show", does(link, Action::ShowTrouble))}
                }
            </div>
        }
    }

    /// On a phone the verdict lies over the table, and must keep away from what it is about.
    fn is_trouble_high(&self) -> bool {
        let table = self.draft.table();
        let frame = Frame { is_turned: self.is_turned, ..Frame::of(table) };
        let culprit =
            self.inspection.trouble().and_then(|trouble| table.get(*trouble.pieces.last()?));
        culprit.is_some_and(|piece| frame.percent(piece.footprint.centre).1 < 50.0)
    }

    fn notices(&self) -> Html {
        let (class, words) = match &self.notice {
            _ if self.is_placing => ("editor-notice", "Tap where it should go."),
            Notice::None => ("unseen", ""),
            Notice::Spoken(words) => ("unseen", words.as_str()),
            Notice::Shown(words) => ("editor-notice", words.as_str()),
            Notice::Refusal(words) => ("editor-notice refused", words.as_str()),
        };
        html! {
            <div class="editor-notices">
                <p {class} role="status">{words}</p>
            </div>
        }
    }
}
