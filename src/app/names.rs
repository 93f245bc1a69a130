//! Fields for the player's own names and photos. Each is kept for his next game as soon as it is given.

use gloo::utils::document;
use sandtable::internal::board::{Bearer, FigureId, Names};
use sandtable::internal::engine::Game;
use sandtable::internal::words::sentence;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::pictures::TokenField;
use crate::storage::shelf;
use crate::widgets::Shared;

/// The force, and then every figure.
pub fn name_fields(game: &Shared<Game>, on_change: &Callback<Names>) -> Html {
    let figures = game.figures_to_name().into_iter().map(|(bearer, figure)| {
        html! {
            <div class="named-figure">
                {name_field(game, bearer, &figure.role, on_change)}
                {token_field(game, figure.id, &figure.name, on_change)}
            </div>
        }
    });
    let force = format!("Your {}", game.setup().title.words.force);
    html! {
        <div class="names">
            <p class="secondary">{"They are kept for your next game. Empty a field to have its old name back."}</p>
            {name_field(game, Bearer::Force, &force, on_change)}
            {for figures}
        </div>
    }
}

/// Takes the player to a name that was refused, and says whether there is one.
pub fn show_a_refused_name() -> bool {
    let Ok(Some(field)) = document().query_selector(".name-field > [aria-invalid]") else {
        return false;
    };
    if let Ok(Some(fold)) = field.closest("details") {
        fold.set_attribute("open", "").ok();
    }
    field.unchecked_into::<HtmlInputElement>().focus().ok();
    true
}

pub fn name_field(
    game: &Shared<Game>,
    bearer: Bearer,
    label: &str,
    on_change: &Callback<Names>,
) -> Html {
    html! { <NameField game={game.clone()} {bearer} label={label.to_owned()} on_change={on_change.clone()} /> }
}

/// A button that chooses, crops or removes a figure's photo. `name` is what he is called.
pub fn token_field(
    game: &Shared<Game>,
    figure: FigureId,
    name: &str,
    on_change: &Callback<Names>,
) -> Html {
    let (setup, bearer, on_change) =
        (game.setup(), game.board().pictured(figure), on_change.clone());
    let (title, names) = (setup.title, setup.names.clone());
    let on_change = move |token| {
        let mut names = names.clone();
        if names.give_token(bearer, token).is_ok() {
            shelf().keep_token(title, bearer, token);
            on_change.emit(names);
        }
    };
    html! { <TokenField name={name.to_owned()} token={setup.names.token(bearer)} {on_change} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: Shared<Game>,
    bearer: Bearer,
    label: String,
    on_change: Callback<Names>,
}

#[component]
fn NameField(Props { game, bearer, label, on_change }: &Props) -> Html {
    // What is being typed or was refused, with why. Otherwise the field follows the game.
    let draft = use_state(|| None::<(String, Option<String>)>);
    let figure = game.figures_to_name().into_iter().find(|(other, _)| other == bearer);
    let name = figure.map(|(_, figure)| &*figure.name).or(game.setup().names.of(*bearer));
    let (value, fault) = Option::clone(&draft).unwrap_or((name.unwrap_or_default().into(), None));
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    // A refusal stays for as long as it is true.
    let oninput = {
        let (game, bearer, was_refused) = (game.clone(), *bearer, fault.is_some());
        draft.setter().to_callback().reform(move |it: InputEvent| {
            let fault = game.names_with(bearer, &typed(&it)).err().filter(|_| was_refused);
            Some((typed(&it), fault.map(|fault| sentence(&fault))))
        })
    };
    let onchange = {
        let (game, bearer, on_change) = (game.clone(), *bearer, on_change.clone());
        move |event: Event| match game.names_with(bearer, &typed(&event)) {
            Ok(names) => {
                shelf().keep_name(game.setup().title, bearer, &typed(&event));
                draft.set(None);
                on_change.emit(names);
            }
            Err(fault) => draft.set(Some((typed(&event), Some(sentence(&fault))))),
        }
    };
    let onfocus = |focus: FocusEvent| focus.target_unchecked_into::<HtmlInputElement>().select();
    let spoken = match bearer {
        Bearer::Force => format!("{label}: name"),
        Bearer::Figure(_, rank) => format!("{label}: name of figure {}", rank + 1),
    };
    html! {
        <label class="name-field">
            <span>{label}</span>
            <input aria-label={spoken} aria-invalid={fault.is_some().then_some("true")} autocomplete="off" {value} {oninput} {onchange} {onfocus} />
            <span class="fault" role="alert">{fault}</span>
        </label>
    }
}
