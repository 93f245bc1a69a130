//! Whether the table can be played on, and how the last edit went.

use sandtable::internal::interaction::editor::{Action, Notice, Tone, Verdict};
use yew::prelude::*;

use super::controls::{Sender, does};
use crate::widgets::{Icon, button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: &'static str,
    pub verdict: Verdict,
    pub notice: Option<Notice>,
    pub send: Sender,
}

#[component]
pub fn Status(Props { game, verdict, notice, send }: &Props) -> Html {
    let (lead, words) = match verdict {
        Verdict::Ready => (game.to_string(), "Ready to play."),
        Verdict::Checking => (game.to_string(), "Checking the routes…"),
        Verdict::Unplayable { why, count: 1, .. } => ("Not playable yet".into(), why.as_str()),
        Verdict::Unplayable { why, number, count, .. } => {
            (format!("Trouble {number} of {count}"), why.as_str())
        }
    };
    let is_unplayable = matches!(verdict, Verdict::Unplayable { .. });
    let notice_class = match notice.as_ref().map(|notice| notice.tone) {
        None | Some(Tone::Spoken) => "unseen",
        Some(Tone::Shown) => "editor-notice",
        Some(Tone::Warning) => "editor-notice refused",
    };
    html! {
        <div class="editor-status">
            <div class={classes!("editor-verdict", is_unplayable.then_some("unplayable"))}>
                <p role="status"><span class="lead">{lead}</span>{" "}<b>{words}</b></p>
                if matches!(verdict, Verdict::Unplayable { can_show: true, .. }) {
                    {button("", Icon::Search, "Show", does(send, Action::ShowTrouble))}
                }
            </div>
            <p class={notice_class} role="status">{notice.as_ref().map(|notice| notice.words.clone())}</p>
        </div>
    }
}
