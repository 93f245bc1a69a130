//! Dice, cards and modifiers, as the log and the previews show them.

use sandtable::internal::art;
use sandtable::internal::board::{CardFace, Entry, Modifier, Side, Throw};
use sandtable::internal::chance::{Die, PlayingCard};
use yew::prelude::*;

use super::stamped;

pub fn die(throw: Throw, side: Option<Side>) -> Html {
    // What a handful comes to is a plain number, and no face of any die.
    let (class, shape) = match throw.die {
        Die::D6 | Die::Average => ("die", art::cube(side)),
        Die::Total { dice: 1, .. } => ("die", art::die(side)),
        _ => ("die total", String::new()),
    };
    html! {
        <span {class}>
            {stamped("", "-25 -25 50 50", shape)}
            <b><span class="unseen">{"Rolled "}</span>{throw.die.label(throw.face)}</b>
        </span>
    }
}

fn one(label: String, scores: bool) -> Html {
    html! { <b class={classes!("d6", scores.then_some("scores"))}>{label}</b> }
}

/// The dice that the player called for.
pub fn handfuls(entry: &Entry) -> Option<Html> {
    let dice = entry.handfuls.iter().flat_map(|handful| {
        (0..=u8::MAX)
            .zip(&handful.fell)
            .map(|(place, face)| one(format!("{face} "), handful.picked_out.contains(&place)))
    });
    (!entry.handfuls.is_empty()).then(|| html! { <span class="handful">{for dice}</span> })
}

/// Each die or card of a throw of several, and the hits that its saves cancel.
pub fn handful(entry: &Entry) -> Option<Html> {
    let Some(throw) = entry.throw else { return handfuls(entry) };
    let dice: Html = match throw.die {
        Die::Hand { .. } => {
            let hand: Vec<_> =
                entry.fell.iter().map(|&card| CardFace::Playing(PlayingCard(card))).collect();
            return Some(cards(&hand));
        }
        // Of the player's own dice, only how many scored is known.
        Die::Pool { dice, .. } if entry.fell.is_empty() => {
            let scored = (0..dice).map(|place| place < throw.face);
            scored.map(|scores| one(if scores { "✓" } else { "·" }.into(), scores)).collect()
        }
        Die::Pool { needs, .. } => {
            entry.fell.iter().map(|&pips| one(pips.to_string(), pips >= needs)).collect()
        }
        _ if entry.fell.is_empty() => return None,
        Die::BestTwo => {
            (0..).zip(&entry.fell).map(|(rank, pips)| one(pips.to_string(), rank < 2)).collect()
        }
        _ => entry.fell.iter().map(|pips| one(pips.to_string(), false)).collect(),
    };
    let hit = |place: u8| html! { <b class={classes!("hit", (place < throw.face).then_some("saved"))}>{"hit"}</b> };
    Some(
        html! { <span class="handful" aria-hidden="true">{dice}{for (0..entry.against.min(20)).map(hit)}</span> },
    )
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
            CardFace::Named(_) | CardFace::Of(Side::Red, _) => "card named",
            CardFace::Of(Side::Blue, _) => "card named blue",
            CardFace::Playing(card) if card.is_red() => "card playing red",
            CardFace::Playing(_) => "card playing",
        };
        let name = face.label();
        html! { <span {class} style={format!("--place:{place}")}>{name}{" "}</span> }
    };
    html! { <span class="cards">{for faces.iter().enumerate().map(card)}</span> }
}

/// Rows of cards, each under its heading.
pub fn card_rows(rows: &[(String, Vec<CardFace>)]) -> Html {
    rows.iter()
        .map(|(name, faces)| html! { <div class="opened"><h3>{name}</h3>{cards(faces)}</div> })
        .collect()
}

pub fn pile_picture() -> Html {
    stamped("pile-picture", "0 0 100 70", art::pile())
}
