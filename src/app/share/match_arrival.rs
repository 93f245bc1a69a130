//! What a link of a match by link holds. No hidden man is drawn until the player's side is known.

use sandtable::internal::board::Side;
use sandtable::internal::engine::{Arrival, Game};
use sandtable::internal::storage::Shared as Linked;
use sandtable::internal::words::counted;
use yew::prelude::*;

use super::arrival::{history, landing, standing};
use crate::browser::now;
use crate::route::Route;
use crate::storage::{shelf, take_up};
use crate::table::framed_picture;
use crate::widgets::{Icon, button, link};

pub const NO_COPY: &str = "this move belongs to a game that is not saved in this browser. \
    Paste it where you have been playing, or ask your opponent for the Position link";

/// Nothing, for a link of any other kind.
pub fn match_arrival(linked: &Linked, payload: &str) -> Option<Html> {
    match (shelf().receive(linked), linked) {
        (Some((kept, arrival)), _) => Some(at_a_saved_game(&kept, arrival)),
        (None, Linked::Position(game) | Linked::WholeGame(game)) if game.is_by_link() => {
            Some(first_copy(game, payload))
        }
        _ => None,
    }
}

fn first_copy(game: &Game, payload: &str) -> Html {
    let title = game.setup().title;
    let take = |side| {
        let game = game.clone();
        Callback::from(move |_| take_up(shelf().take_up_match(&game, side)))
    };
    let (words, actions) = if game.is_from_the_opponent() {
        let carry_on = button("primary large", Icon::Arrow, "Continue", take(game.player()));
        let words = html! {
            <>
                {whose_side(game)}
                {rewinds(game.opponents_rewinds())}
                <p class="secondary">{"If you sent this link, go no further: it shows your opponent’s side."}</p>
            </>
        };
        (words, html! { <>{carry_on}{game.verdict().map(|_| history(payload))}</> })
    } else {
        let choice = |side| button("primary", Icon::Arrow, title.side(side).name, take(side));
        let words = html! { <p role="status"><b>{"Which side do you play?"}</b></p> };
        (words, html! { <>{for Side::BOTH.map(choice)}</> })
    };
    let panel = html! {
        <>
            <p class="secondary">{"A game for two, played by link"}</p>
            {standing(game)}
            {words}
            <div class="actions">{actions}</div>
            <p class="secondary">{"It is added to your saved games, and replaces none of them."}</p>
        </>
    };
    landing(framed_picture(game), panel)
}

fn at_a_saved_game(kept: &Game, arrival: Arrival) -> Html {
    let open = |class, name| link(class, Icon::Arrow, name, Route::Play(kept.id()).href());
    let accept = |class, name, game: &Game| {
        let (game, revision) = (game.clone(), kept.revision());
        let accept = move |_| match shelf().keep(&game, Some(revision), now()) {
            Ok(()) => Route::Play(game.id()).go(),
            Err(_) => take_up(game.clone()),
        };
        button(class, Icon::Arrow, name, accept.into())
    };
    let carry_on = |game| accept("primary large", "Continue", game);
    let open_mine = open("primary large", "Open my game");

    let (game, heading, words, actions) = match &arrival {
        Arrival::FollowsOn(game) => (
            game,
            "This is your opponent’s reply.",
            "Continue adds it to your game and shows what he did.",
            carry_on(game),
        ),
        Arrival::News(game) => (
            game,
            "This link has no new move.",
            "Your opponent has changed his standing replies, or taken an order back. Continue tells your game so.",
            carry_on(game),
        ),
        Arrival::History(game) => (
            game,
            "This link has the earlier turns of your game.",
            "Continue adds them to your replay and report.",
            carry_on(game),
        ),
        Arrival::OtherCopy(game) => (
            game,
            "This copy of your game has orders of yours that the one here lacks.",
            "Continue takes them up, in place of any that you have given here since the two parted.",
            html! { <>{carry_on(game)}{open("", "Open my game as it is")}</> },
        ),
        Arrival::Restores(game) => (
            game,
            "Your opponent already had the move that you took back.",
            "Continue puts that move back, in place of any made since, and adds what he did next.",
            html! { <>{carry_on(game)}{open("", "Open my game as it is")}</> },
        ),
        Arrival::Replaces(game) if kept.has_a_move_to_send() => (
            game,
            "Your opponent took back a move that you have answered.",
            "If you have sent your answer, keep your game: opening it puts his first move back. Take his new move only if he will not open your answer.",
            html! { <>{open("primary large", "Keep my game")}{accept("", "Take his new move", game)}</> },
        ),
        Arrival::Replaces(game) => (
            game,
            "Your opponent took back his move, and made another.",
            "Continue puts it in place of the first, and drops any orders that you have given since.",
            html! { <>{carry_on(game)}{open("", "Hold him to the first")}</> },
        ),
        Arrival::Skips(game) => {
            let game_to_add = game.clone();
            let add = Callback::from(move |_| take_up(game_to_add.clone()));
            (
                game,
                "This link does not follow on from your saved game.",
                "His Whole game link would join the two. Or continue from here, in a second save.",
                html! { <>{button("primary large", Icon::Arrow, "Continue", add)}{open("", "Open my game")}</> },
            )
        }
        Arrival::Stranded => (
            kept,
            "This move does not follow on from your saved game.",
            "Open his earlier link first, or ask him for the Whole game link.",
            open_mine,
        ),
        Arrival::Unplayable => (
            kept,
            "This move was made under a different version of the rules.",
            "Update the app, or ask your opponent for the Position link, which any version opens.",
            open_mine,
        ),
        Arrival::Old => (
            kept,
            "This link is old.",
            "Your game has already reached or passed that point.",
            open_mine,
        ),
        Arrival::Own => {
            (kept, "This is your own link.", "It is for your opponent to open.", open_mine)
        }
    };
    let panel = html! {
        <>
            <p role="status"><b>{heading}</b>{" "}{words}</p>
            {standing(game)}
            {whose_side(game)}
            {rewinds(game.opponents_rewinds().saturating_sub(kept.opponents_rewinds()))}
            {rulings(game, kept)}
            <div class="actions">{actions}</div>
        </>
    };
    landing(framed_picture(kept), panel)
}

fn whose_side(game: &Game) -> Html {
    html! { <p>{"Your side: "}<b>{game.setup().title.side(game.player()).name}</b></p> }
}

fn rewinds(count: u32) -> Option<Html> {
    let orders = counted(count as usize, "order", "orders");
    let words =
        format!("Your opponent took back {orders} after seeing a roll, a hidden man or a reply.");
    (count > 0).then(|| html! { <p class="fault" role="note">{words}</p> })
}

fn rulings(game: &Game, kept: &Game) -> Option<Html> {
    let known = |copy: &Game| copy.rulings_known_to(game.player().into());
    let count = known(game).saturating_sub(known(kept));
    let words =
        format!("It brings {} made by hand. See the log.", counted(count, "ruling", "rulings"));
    (count > 0).then(|| html! { <p class="fault" role="note">{words}</p> })
}
