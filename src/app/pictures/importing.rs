//! The editor's way in for a photo, a map picture or a Universal VTT file.

use std::cell::RefCell;

use gloo::file::Blob;
use sandtable::internal::geometry::{Length, Units};
use sandtable::internal::pictures::{BadPicture, Laid, Map, check_file_size};
use web_sys::File;
use yew::prelude::*;

use super::decoding::Photo;
use super::laying::Laying;
use super::marking::Chosen;
use super::{album, icon, on_file};
use crate::files::bytes_of;
use crate::widgets::{Shared, Sheet};

thread_local! {
    static HANDED_OVER: RefCell<Option<File>> = RefCell::default();
}

/// Has the editor that is about to open begin with a file, or with none after all.
pub fn hand_over(file: Option<File>) {
    HANDED_OVER.set(file);
}

/// A button that chooses a photo, a map or a Universal VTT file.
pub fn map_button(name: &'static str, is_busy: bool, on_choice: Callback<File>) -> Html {
    html! {
        <label class="button file-chooser" aria-busy={is_busy.to_string()}>
            {icon()}<span class="name">{name}</span>
            <input type="file" data-testid="import-map" title="A photo of your table, a map, or a Universal VTT file" onchange={on_file(on_choice)} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Of the table as it is, which his photo is likely to be of.
    pub size: (Length, Length),
    pub units: Units,
    /// Whether it has pieces that were traced over another picture.
    pub is_traced: bool,
    /// A refusal names the file and the cause.
    pub on_import: Callback<Result<Laid, String>>,
}

pub enum Msg {
    Chose(File),
    /// It has yet to be marked.
    Decoded(Shared<Chosen>),
    Done(Result<Laid, String>),
    Close,
}

#[derive(Default)]
pub struct MapChooser {
    is_reading: bool,
    chosen: Option<Shared<Chosen>>,
}

impl Component for MapChooser {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        ctx.link().send_message_batch(Vec::from_iter(HANDED_OVER.take().map(Msg::Chose)));
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        *self = Self::default();
        match message {
            Msg::Chose(file) => {
                self.is_reading = true;
                ctx.link().send_future(async move {
                    read(&file).await.unwrap_or_else(|bad| Msg::Done(Err(bad.about(&file.name()))))
                });
            }
            Msg::Decoded(chosen) => self.chosen = Some(chosen),
            Msg::Done(outcome) => ctx.props().on_import.emit(outcome),
            Msg::Close => {}
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Props { size, units, is_traced, .. }, link) = (ctx.props(), ctx.link());
        html! {
            <>
                {map_button("Picture", self.is_reading, link.callback(Msg::Chose))}
                if let Some(chosen) = &self.chosen {
                    <Sheet title="Your picture" class="wide marked" on_close={link.callback(|()| Msg::Close)}>
                        <Laying chosen={chosen.clone()} size={*size} units={*units} is_traced={*is_traced} on_laid={link.callback(|laid| Msg::Done(Ok(laid)))} />
                    </Sheet>
                }
            </>
        }
    }
}

async fn read(file: &File) -> Result<Msg, BadPicture> {
    /// Enough to tell a map from a picture.
    const OPENING: i32 = 1024;

    check_file_size(file.size() as usize)?;
    let opening = file.slice_with_i32_and_i32(0, OPENING).map_err(|_| BadPicture::Unreadable)?;
    if !Map::is_meant(&file.name(), &bytes_of(&opening).await?) {
        return Ok(Msg::Decoded(Shared::new(Chosen::read(file).await?)));
    }
    let map = Map::read(&bytes_of(file).await?)?;
    let picture = match &map.image {
        Some(image) => {
            let photo = Photo::decode(Blob::new(&image[..])).await.map_err(BadPicture::in_a_map)?;
            Some(album::keep(photo.fitted(map.fit).await?).await?)
        }
        None => None,
    };
    Ok(Msg::Done(Ok(map.laid(picture))))
}
