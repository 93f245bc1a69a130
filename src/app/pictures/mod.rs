//! The player's own pictures, in the browser: decoded, marked, drawn and stored.

mod album;
mod database;
mod decoding;
mod importing;
mod laying;
mod marking;
mod showing;
mod token;
mod token_form;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

pub use self::album::{adopt, album, are_unread_in, are_unsaved, open_the_album, refresh, retry};
pub use self::importing::{MapChooser, hand_over, map_button};
pub use self::showing::{PictureDefinitions, use_album, when_added};
pub use self::token::{TokenField, token_picture};
pub use self::token_form::TokenForm;
use crate::widgets::drawing;

pub fn icon() -> Html {
    let path = r#"<path d="M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 4M15.5 9h.1"/>"#;
    drawing("icon", "0 0 24 24", path)
}

/// A handler for a file input.
pub fn on_file(chosen: Callback<File>) -> Callback<Event> {
    Callback::from(move |change: Event| {
        let chooser: HtmlInputElement = change.target_unchecked_into();
        let file = chooser.files().and_then(|files| files.get(0));
        // So that choosing the same file again is a change too.
        chooser.set_value("");
        file.into_iter().for_each(|file| chosen.emit(file));
    })
}
