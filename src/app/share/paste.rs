//! A box to paste a link into. On iOS a tapped link opens in Safari, never in the installed app.

use sandtable::internal::storage::Shared as Linked;
use sandtable::internal::words::capitalised;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::go_to;
use crate::parts::titles;
use crate::widgets::Icon;

/// Goes to a link's own address on this site, wherever the link was made.
pub fn follow(linked: &Linked) -> Result<(), String> {
    go_to(&linked.link(""));
    Ok(())
}

#[component]
pub fn PasteBox() -> Html {
    let (field, fault) = (use_node_ref(), use_state(|| None::<String>));
    let open = {
        let (field, fault) = (field.clone(), fault.setter());
        Callback::from(move |()| {
            let text = field.cast::<HtmlTextAreaElement>().map(|field| field.value());
            let linked =
                Linked::read(&text.unwrap_or_default(), titles()).map_err(|bad| bad.to_string());
            fault.set(linked.and_then(|linked| follow(&linked)).err());
        })
    };
    let open_on_enter = open.filter_reform(|key: KeyboardEvent| {
        (key.key() == "Enter" && !key.shift_key()).then(|| key.prevent_default())
    });
    html! {
        <section class="paste">
            <h2 class="shelf-heading">{"Been sent a game?"}</h2>
            <div class="field-and-button">
                // One line would lose the breaks that tell a wrapped link from the words round it.
                <textarea
                    ref={field}
                    rows="1"
                    aria-label="Paste a link"
                    placeholder="Paste its link here"
                    autocapitalize="off"
                    spellcheck="false"
                    onkeydown={move |key| { open_on_enter.emit(key); }}
                />
                <button onclick={open.reform(drop)}>{"Open"}{Icon::Arrow.draw()}</button>
            </div>
            <div role="alert">
                {for fault.iter().map(|fault| html! { <p class="fault">{capitalised(fault)}{"."}</p> })}
            </div>
        </section>
    }
}
