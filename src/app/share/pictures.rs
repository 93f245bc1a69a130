//! A link cannot hold the player's pictures, so whoever sends or opens one is told.

use sandtable::internal::engine::{Game, Setup};
use sandtable::internal::geometry::PictureId;
use yew::prelude::*;

use crate::browser::fresh_id;
use crate::files;
use crate::pictures::{album, use_album};
use crate::widgets::{Icon, button};

fn pictures_in(setup: &Setup) -> Vec<PictureId> {
    setup.table.iter().filter_map(|table| table.picture).chain(setup.names.tokens()).collect()
}

/// Nothing, unless a file of the game would have pictures in it.
pub fn left_behind(setup: &Setup) -> Option<Html> {
    pictures_in(setup).into_iter().any(|id| album().has(id)).then(|| {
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
    pub setup: Setup,
}

/// Nothing, unless a game that came by link names pictures that are not here.
#[component]
pub fn MissingPictures(Props { setup }: &Props) -> Html {
    let album = use_album();
    html! {
        if pictures_in(setup).into_iter().any(|id| !album.has(id)) {
            <p class="secondary" role="note">{"A link cannot hold the sender’s own pictures, so this has stock art. His file of the game has them."}</p>
        }
    }
}
