//! Dice, cards and modifiers, as the log and the previews show them.

use sandtable::internal::art;
use sandtable::internal::table::{CardFace, Modifier, Side, Throw};
use yew::prelude::*;

use super::drawing;

pub fn die(throw: Throw, side: Option<Side>) -> Html {
    html! {
        <span class="die">
            {drawing("", "-25 -25 50 50", &art::die(side))}
            <b><span class="unseen">{"Rolled "}</span>{throw.die.label(throw.face)}</b>
        </span>
    }
}

pub fn chips(modifiers: &[Modifier]) -> Html {
    let chip = |modifier: &Modifier| {
        html! { <span class="chip">{&modifier.name}{" "}<b>{modifier.amount()}</b>{" "}</span> }
    };
    html! { <span class="chips">{for modifiers.iter().map(chip)}</span> }
}

/// Each card turns over a moment after the one before.
pub fn cards(faces: &[CardFace]) -> Html {
    let card = |(place, face): (usize, &CardFace)| {
        let class = match face {
            CardFace::Down => "card down",
            CardFace::Blank => "card blank",
            CardFace::Named(_) => "card named",
            CardFace::Playing(card) if card.is_red() => "card playing red",
            CardFace::Playing(_) => "card playing",
        };
        let name = face.label();
        html! { <span {class} style={format!("--place:{place}")}>{name}{" "}</span> }
    };
    html! { <span class="cards">{for faces.iter().enumerate().map(card)}</span> }
}

pub fn pile_picture() -> Html {
    drawing("pile-picture", "0 0 100 70", &art::pile())
}
