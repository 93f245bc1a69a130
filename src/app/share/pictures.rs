//! A link cannot hold the player's pictures, so whoever sends or opens one is told.

use sandtable::internal::engine::{Game, Setup};
use sandtable::internal::geometry::PictureId;
use yew::prelude::*;

use crate::browser::fresh_id;
use crate::files;
use crate::pictures::{album, use_album};
use crate::widgets::{Icon, button};

/// Nothing, unless a file of the game would have pictures in it.
pub fn left_behind(pictures: &[PictureId]) -> Option<Html> {
    pictures.iter().any(|&id| album().has(id)).then(|| {
        html! {
            <p class="no-pictures" role="note">
                {"A link cannot hold your pictures, so it opens with stock art. The file has them."}
            </p>
        }
    })
}

/// A challenge has no file of its own, so this is the game at its start.
pub fn challenge_file(setup: &Setup) -> Html {
    let setup = setup.clone();
    let save = move |_| Game::start(setup.clone(), fresh_id()).iter().for_each(files::export);
    button("", Icon::Download, "Save as a file", save.into())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pictures: Vec<PictureId>,
}

/// Nothing, unless a game that came by link names pictures that are not here.
#[component]
pub fn MissingPictures(Props { pictures }: &Props) -> Html {
    let album = use_album();
    html! {
        if pictures.iter().any(|&id| !album.has(id)) {
            <p class="secondary" role="note">{"A link cannot hold the sender’s own pictures, so this has stock art. His file of the game has them."}</p>
        }
    }
}
