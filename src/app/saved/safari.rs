//! Safari deletes a site's storage after a week without a visit, whatever the site asks. It spares
//! an installed app, but that starts with empty storage of its own. The clipboard joins the two.

use gloo::utils::window;
use sandtable::internal::storage::BadImport;
use sandtable::internal::words::sentence;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::importing::{Outcome, bring_in};
use crate::browser::{Safari, ask_to_keep_storage, property};
use crate::files::{self, Opened};
use crate::settings::use_preferences;
use crate::widgets::{Icon, Sheet, button};

const WARNING: &str = "Safari deletes saved games after a week without a visit.";

fn back_up_button() -> Html {
    button("", Icon::Download, "Back up everything", (|_| files::back_up()).into())
}

/// A plain-http address has none.
fn has_clipboard() -> bool {
    property(&window().navigator(), "clipboard").is_some()
}

/// For the end of a game, in any browser.
#[component]
pub fn KeepSafe() -> Html {
    use_effect_with((), |()| ask_to_keep_storage());
    html! {
        if Safari::here() == Some(Safari::Tab) {
            <SafariWarning class="keep-safe" />
        } else {
            <div class="keep-safe">
                <p class="secondary">{"Browsers can clear saved games."}</p>
                {back_up_button()}
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct WarningProps {
    pub class: &'static str,
    #[prop_or_default]
    pub on_dismiss: Option<Callback<MouseEvent>>,
}

/// Nothing, except in a tab of Safari.
#[component]
pub fn SafariWarning(WarningProps { class, on_dismiss }: &WarningProps) -> Html {
    let is_open = use_state(|| false);
    let set_open = is_open.setter().to_callback();
    html! {
        if Safari::here() == Some(Safari::Tab) {
            <div class={*class} role="note">
                <p>{WARNING}</p>
                <button onclick={set_open.reform(|_| true)}>{"Keep them"}</button>
                {on_dismiss.clone().map(|dismiss| button("bare", Icon::Close, "Dismiss", dismiss))}
                if *is_open {
                    <Sheet title="Keep your games" on_close={set_open.reform(|()| false)}><Steps /></Sheet>
                }
            </div>
        }
    }
}

#[component]
fn Steps() -> Html {
    let status = use_state(|| "");
    let copy = {
        let status = status.setter();
        move |_| {
            let files::Outgoing { text, lacks_pictures, .. } = files::Outgoing::backup();
            let writing = window().navigator().clipboard().write_text(&text);
            let status = status.clone();
            spawn_local(async move {
                status.set(match JsFuture::from(writing).await {
                    Ok(_) if lacks_pictures => {
                        "Copied, but Safari would not give your pictures. Reload, and copy again."
                    }
                    Ok(_) => "Copied.",
                    Err(_) => "Safari would not copy them. Use a backup instead.",
                });
            });
        }
    };
    let (place, install) = match window().navigator().max_touch_points() {
        0 => ("in the Dock", "In Safari’s File menu, choose Add to Dock."),
        _ => ("on your Home Screen", "In Safari’s Share menu, choose Add to Home Screen."),
    };
    html! {
        <>
            <p>{format!("Safari leaves them alone once Sandtable is {place}. It starts empty there, so take your games along.")}</p>
            <ol class="how-to-move">
                if has_clipboard() {
                    <li>{button("primary", Icon::Copy, "Copy my games", copy.into())}<span role="status">{*status}</span></li>
                    <li>{install}{" Open Sandtable there, and press "}<b>{"Paste my games"}</b>{"."}</li>
                } else {
                    <li>{back_up_button()}</li>
                    <li>{install}{" Open Sandtable there, and restore the file from "}<b>{"Saved games"}</b>{"."}</li>
                }
            </ol>
            if has_clipboard() {
                <div class="keep-safe">
                    <p class="secondary">{"Or keep a file, which Saved games can restore anywhere."}</p>
                    {back_up_button()}
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PasteProps {
    /// The shelf may have changed.
    pub on_pasted: Callback<()>,
}

/// Nothing, except in the installed app.
#[component]
pub fn PasteFromSafari(PasteProps { on_pasted }: &PasteProps) -> Html {
    let (preferences, outcome) = (use_preferences(), use_state(|| None::<Outcome>));
    let on_read = {
        let (outcome, on_pasted) = (outcome.setter(), on_pasted.clone());
        Callback::from(move |opened: Result<Opened, String>| {
            outcome.set(Some(opened.and_then(|opened| bring_in(opened, &preferences))));
            on_pasted.emit(());
        })
    };
    let paste = move |_| {
        let reading = JsFuture::from(window().navigator().clipboard().read_text());
        let on_read = on_read.clone();
        spawn_local(async move {
            on_read.emit(read(reading.await.ok().and_then(|t| t.as_string())).await)
        });
    };
    let words = match &*outcome {
        None => "Played in Safari? Press Keep them there, and copy your games.".into(),
        Some(Ok(done)) => done.clone(),
        Some(Err(cause)) => sentence(cause),
    };
    html! {
        if Safari::here() == Some(Safari::Installed) && has_clipboard() {
            <div class="safari-note">
                <p role="status">{words}</p>
                <button onclick={paste}>{"Paste my games"}</button>
            </div>
        }
    }
}

async fn read(pasted: Option<String>) -> Result<Opened, String> {
    let text = pasted.ok_or("nothing was pasted; press again, and then choose Paste")?;
    files::open(&text).await.map_err(|fault| match fault {
        BadImport::Empty | BadImport::NotOurs => {
            "there are no games on the clipboard; in Safari, press Keep them and Copy my games"
                .into()
        }
        fault => fault.to_string(),
    })
}
