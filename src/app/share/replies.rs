//! Choosing the standing replies that go with a move.

use sandtable::internal::engine::Game;
use sandtable::internal::rulebook::ReplyId;
use sandtable::internal::words::listed;
use yew::prelude::*;

use crate::widgets::Icon;

pub fn reply_choices(game: &Game, on_change: &Callback<(ReplyId, bool)>) -> Html {
    let choices = game.standing_replies().iter().map(|reply| {
        let is_left = game.has_left(&reply.id);
        let icon = if is_left { Icon::Check } else { Icon::Plus };
        let onclick = on_change.reform(move |_| (reply.id.clone(), !is_left));
        html! {
            <button aria-pressed={is_left.to_string()} {onclick}>
                {icon.draw()}
                <span><b>{reply.name}{" "}</b>{reply.meaning}</span>
            </button>
        }
    });
    html! {
        <div class="replies">
            <p>
                {"Your opponent’s device gives these orders for you, which saves a link each time. "}
                {"The first that applies is used, and he sees none until then."}
            </p>
            <div class="kinds" role="group" aria-label="Replies to leave">{for choices}</div>
            <p class="secondary">{"They start with the next link that you send, and stand until you change them."}</p>
        </div>
    }
}

/// A sentence on those that the player has left, if the game has any.
pub fn replies_left(game: &Game) -> Option<String> {
    let offered = game.standing_replies();
    let left = offered.iter().filter(|reply| game.has_left(&reply.id));
    let names: Vec<String> = left.map(|reply| format!("“{}”", reply.name)).collect();
    let names = if names.is_empty() { "none".into() } else { listed(&names, "and") };
    (!offered.is_empty()).then(|| format!("Standing replies: {names}."))
}
