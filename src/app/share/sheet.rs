//! The ways to share a game.

use gloo::utils::window;
use sandtable::internal::engine::{Game, Setup};
use sandtable::internal::storage::{
    TooLongForALink, challenge_link, challenge_of, check_challenge, move_link, position_link,
    whole_game_link,
};
use sandtable::internal::words::capitalised;
use web_sys::ShareData;
use yew::prelude::*;

use super::ScenarioWriter;
use super::pictures::{challenge_file, left_behind};
use super::qr::QrCode;
use crate::browser::{ignore_outcome, is_opened_from_disk, property};
use crate::files;
use crate::widgets::{Copyable, Icon, Shared, button};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Move,
    Challenge,
    Position,
    WholeGame,
}

impl Kind {
    /// The likeliest first.
    fn all_for(game: &Game) -> &'static [Self] {
        let has_a_move =
            game.is_by_link() && (game.verdict().is_none() || game.has_a_move_to_send());
        match (has_a_move, check_challenge(game).is_ok()) {
            (false, false) => &[Self::Position, Self::WholeGame],
            (false, true) => &[Self::Challenge, Self::Position, Self::WholeGame],
            (true, false) => &[Self::Move, Self::Position, Self::WholeGame],
            (true, true) => &[Self::Move, Self::Position, Self::WholeGame, Self::Challenge],
        }
    }

    fn icon_and_name(self, game: &Game) -> (Icon, &'static str) {
        match self {
            Self::Move if game.has_opponent_joined() => (Icon::Share, "Your move"),
            Self::Move => (Icon::Share, "Invitation"),
            Self::Challenge => (Icon::Dice, "Challenge"),
            Self::Position => (Icon::Target, "Position"),
            Self::WholeGame => (Icon::Replay, "Whole game"),
        }
    }

    fn explanation(self, game: &Game) -> &'static str {
        let is_over = game.verdict().is_some();
        match self {
            Self::Move if !game.has_opponent_joined() => "Brings your opponent into the game.",
            Self::Move if game.has_a_move_to_send() => "All that you did since his last.",
            Self::Move => "Not made yet. This holds none of it.",
            Self::Position if game.is_by_link() => "If he has lost his copy of the game.",
            Self::Challenge if is_over && game.sets_a_fair_challenge() => {
                "Same table and dice; beat this result."
            }
            Self::Challenge => "Same table and dice, from the start.",
            Self::Position if is_over => "The table as the game ended.",
            Self::Position => "Carry on from here.",
            Self::WholeGame => "Every move and roll, to replay.",
        }
    }

    fn link(self, game: &Game) -> Result<String, TooLongForALink> {
        let page = page_for_links();
        match self {
            Self::Move => Ok(move_link(game, &page)),
            Self::Challenge => Ok(challenge_link(game, &page, game.score())),
            Self::Position => Ok(position_link(game, &page)),
            Self::WholeGame => whole_game_link(game, &page),
        }
    }
}

/// A file's address is of no use to a friend, and would show him the player's folders.
pub fn page_for_links() -> String {
    page_address().filter(|_| !is_opened_from_disk()).unwrap_or_default()
}

/// Without any query that the page was reached by.
fn page_address() -> Option<String> {
    let location = window().location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Shared<Game>,
}

#[component]
pub fn ShareChoices(Props { game }: &Props) -> Html {
    let kinds = Kind::all_for(game);
    let (chosen, is_writing) = (use_state(|| kinds[0]), use_state(|| false));
    if *is_writing {
        return html! { <ScenarioWriter setup={challenge_of(game, game.score())} /> };
    }
    let choices = kinds.iter().map(|&kind| {
        let ((icon, name), setter) = (kind.icon_and_name(game), chosen.setter());
        html! {
            <button aria-pressed={(kind == *chosen).to_string()} onclick={move |_| setter.set(kind)}>
                {icon.draw()}
                <span><b>{name}{" "}</b>{kind.explanation(game)}</span>
            </button>
        }
    });
    let is_challenge = *chosen == Kind::Challenge;
    let challenge = is_challenge.then(|| challenge_of(game, game.score()));
    let note = left_behind(&challenge.as_ref().map_or_else(|| game.pictures(), Setup::pictures));
    let has_file =
        !is_challenge && (*chosen == Kind::WholeGame || game.is_by_link() || note.is_some());
    let file = has_file.then(|| {
        let game = game.clone();
        button(
            "",
            Icon::Download,
            "Save as a file",
            (move |_| files::export(&game.as_sent())).into(),
        )
    });
    let write = is_writing.setter().to_callback().reform(|_| true);
    let words = is_challenge.then(|| button("", Icon::Pencil, "Add a briefing", write));
    let file = file.or(challenge.filter(|_| note.is_some()).as_ref().map(challenge_file));
    let file = Some(html! { <>{file}{words}{note}</> });
    html! {
        <div class="sharing">
            <div class="kinds" role="group" aria-label="What to share">{for choices}</div>
            {match chosen.link(game) {
                Ok(link) => ways_to_send(game.as_sent().heading(), link, file),
                Err(fault) => html! {
                    <div class="copyable">
                        <p>{capitalised(&fault.to_string())}{"."}</p>
                        <div class="actions">{file}</div>
                    </div>
                },
            }}
        </div>
    }
}

pub(super) fn ways_to_send(heading: &str, link: String, file: Option<Html>) -> Html {
    if is_opened_from_disk() {
        return ways_to_send_from_disk(link, file);
    }
    html! {
        <>
            <Copyable label="Link" text={link.clone()}>{system_share(heading, &link)}{file}</Copyable>
            <QrCode {link} />
        </>
    }
}

/// No QR code and no Send, since both hand over a web address.
fn ways_to_send_from_disk(link: String, file: Option<Html>) -> Html {
    html! {
        <>
            <Copyable label="Link" text={link}>{file}</Copyable>
            <div class="from-disk" role="note">
                <p>
                    <b>{"This link will not open by itself, "}</b>
                    {"because this copy has no web address."}
                </p>
                <p>{"A friend can paste it into “Been sent a game?” on the home screen of any copy of Sandtable."}</p>
                <p>{"Saved files, under Whole game, and exported reports work anywhere."}</p>
            </div>
        </>
    }
}

/// Missing on a plain-http address, and in many desktop browsers.
fn system_share(heading: &str, link: &str) -> Option<Html> {
    property(&window().navigator(), "share")?;
    let data = ShareData::new();
    data.set_title(&format!("{heading} on Sandtable"));
    data.set_url(link);
    let share = move |_| ignore_outcome(window().navigator().share_with_data(&data));
    Some(button("", Icon::Share, "Send…", share.into()))
}
