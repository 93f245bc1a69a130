//! A figure's photo, and the button that changes it.

use sandtable::internal::geometry::PictureId;
use yew::prelude::*;

use super::icon;
use crate::parts::{use_redraw, with_extras};
use crate::widgets::{Sheet, drawing};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whose it is.
    pub name: AttrValue,
    pub token: Option<PictureId>,
    pub on_change: Callback<Option<PictureId>>,
}

#[component]
pub fn TokenField(Props { name, token, on_change }: &Props) -> Html {
    let (is_open, redraw) = (use_state(|| false), use_redraw());
    let set_open = is_open.setter().to_callback();
    let (close, title) = (set_open.reform(|()| false), format!("Photo of {name}"));
    let give = {
        let close = close.clone();
        on_change.reform(move |token| {
            close.emit(());
            token
        })
    };
    // A sheet closes on `cancel`, which comes from a dismissed file chooser or an inner sheet too.
    let keep_within = Callback::from(|event: Event| event.stop_propagation());
    html! {
        <div class="token-field" oncancel={&keep_within}>
            <button aria-label={title.clone()} title={title.clone()} onclick={set_open.reform(|_| true)}>{icon()}{token.map(token_picture)}</button>
            if *is_open {
                <Sheet {title} class="marked" on_close={close}>
                    <div class="marked-form" oncancel={keep_within}>
                        {with_extras(redraw, |extras| (extras.token_form)(*token, give))}
                    </div>
                </Sheet>
            }
        </div>
    }
}

pub fn token_picture(id: PictureId) -> Html {
    drawing("token", "0 0 40 40", &format!(r##"<use href="#{id}" width="40" height="40"/>"##))
}
