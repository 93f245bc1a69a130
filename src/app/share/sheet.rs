//! The three ways to share a game.

use gloo::utils::window;
use sandtable::internal::record::{Game, TooLongForALink};
use sandtable::internal::rules::Seats;
use sandtable::internal::words::capitalised;
use web_sys::ShareData;
use yew::prelude::*;

use super::qr::qr_code;
use crate::browser::{ignore_outcome, is_opened_from_disk, property};
use crate::files;
use crate::widgets::{Copyable, Icon, Shared, button};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Challenge,
    Position,
    WholeGame,
}

impl Kind {
    const ALL: [Self; 3] = [Self::Challenge, Self::Position, Self::WholeGame];

    fn icon_and_name(self) -> (Icon, &'static str) {
        match self {
            Self::Challenge => (Icon::Dice, "Challenge"),
            Self::Position => (Icon::Target, "Position"),
            Self::WholeGame => (Icon::Replay, "Whole game"),
        }
    }

    fn explanation(self, is_over: bool) -> &'static str {
        match self {
            Self::Challenge if is_over => "Same table and dice; beat this result.",
            Self::Challenge => "Same table and dice, from the start.",
            Self::Position if is_over => "The table as the game ended.",
            Self::Position => "Carry on from here, on any device.",
            Self::WholeGame => "Every move and roll, to replay.",
        }
    }

    fn link(self, game: &Game) -> Result<String, TooLongForALink> {
        // A file's address is of no use to a friend, and would show him the player's folders.
        let page = window().location().href().ok().filter(|_| !is_opened_from_disk());
        let page = page.unwrap_or_default();
        match self {
            Self::Challenge => Ok(game.challenge_link(&page, game.score())),
            Self::Position => Ok(game.position_link(&page)),
            Self::WholeGame => game.whole_game_link(&page),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Shared<Game>,
}

#[component]
pub fn ShareChoices(Props { game }: &Props) -> Html {
    let chosen =
        use_state(|| if game.seats() == Seats::ByLink { Kind::Position } else { Kind::Challenge });
    let is_over = game.verdict().is_some();
    let choices = Kind::ALL.map(|kind| {
        let ((icon, name), setter) = (kind.icon_and_name(), chosen.setter());
        html! {
            <button aria-pressed={(kind == *chosen).to_string()} onclick={move |_| setter.set(kind)}>
                {icon.draw()}
                <span><b>{name}{" "}</b>{kind.explanation(is_over)}</span>
            </button>
        }
    });
    let file = (*chosen == Kind::WholeGame).then(|| {
        let game = game.clone();
        button("", Icon::Download, "Save as a file", (move |_| files::export(&game)).into())
    });
    html! {
        <div class="sharing">
            <div class="kinds" role="group" aria-label="What to share">{for choices}</div>
            {match chosen.link(game) {
                Ok(link) if is_opened_from_disk() => ways_to_send_from_disk(link, file),
                Ok(link) => ways_to_send(game, link, file),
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

fn ways_to_send(game: &Game, link: String, file: Option<Html>) -> Html {
    html! {
        <>
            <Copyable label="Link" text={link.clone()}>{system_share(game, &link)}{file}</Copyable>
            <div class="scan">
                if let Some(code) = qr_code(&link) {
                    {code}
                    <p class="secondary">{"Point a phone’s camera here to open it."}</p>
                } else {
                    <p class="secondary">
                        {"Too long for a QR code. If a chat app cuts it short, send a file instead."}
                    </p>
                }
            </div>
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
fn system_share(game: &Game, link: &str) -> Option<Html> {
    property(&window().navigator(), "share")?;
    let data = ShareData::new();
    data.set_title(&format!("{} on Sandtable", game.heading()));
    data.set_url(link);
    let share = move |_| ignore_outcome(window().navigator().share_with_data(&data));
    Some(button("", Icon::Share, "Send…", share.into()))
}
