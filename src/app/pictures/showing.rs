//! The pictures, on the page. A drawing names one by its id, and finds it here.

use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::utils::window;
use sandtable::internal::art;
use sandtable::internal::geometry::PictureId;
use sandtable::internal::pictures::{Album, Picture};
use yew::prelude::*;

use super::album;
use crate::widgets::definitions;

/// Sent to the window when the album has gained a picture.
const ADDED: &str = "sandtable-pictures";

pub fn announce() {
    if let Ok(event) = Event::new(ADDED) {
        window().dispatch_event(&event).ok();
    }
}

pub fn when_added(callback: Callback<()>) -> EventListener {
    EventListener::new(&window(), ADDED, move |_| callback.emit(()))
}

/// Draws the component again whenever it changes.
#[hook]
pub fn use_album() -> Album {
    let state = use_state_eq(album);
    let setter = state.setter();
    use_effect_with((), move |()| {
        setter.set(album());
        let listener = when_added(setter.to_callback().reform(|()| album()));
        || drop(listener)
    });
    Album::clone(&state)
}

pub fn blob_of(picture: &Picture) -> Blob {
    Blob::new_with_options(picture.bytes(), Some(Picture::MEDIA_TYPE))
}

#[component]
pub fn PictureDefinitions() -> Html {
    let ids = use_album().ids();
    html! { <div class="art">{for ids.into_iter().map(|id| html! { <Definition {id} /> })}</div> }
}

#[derive(PartialEq, Properties)]
struct Props {
    id: PictureId,
}

#[component]
fn Definition(&Props { id }: &Props) -> Html {
    let address = use_memo(id, |&id| album().get(id).map(blob_of).map(ObjectUrl::from));
    address.iter().map(|address| definitions(&art::picture_def(id, address))).collect()
}
