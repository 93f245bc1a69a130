//! Choosing, cropping and removing a figure's photo.

use std::cell::RefCell;

use glam::DVec2;
use sandtable::internal::geometry::PictureId;
use sandtable::internal::pictures::{BadPicture, Crop};
use sandtable::internal::words::sentence;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::marking::{Chosen, Marking};
use super::{album, on_file, token_picture};
use crate::widgets::{Icon, Shared, button};

thread_local! {
    /// One photo often shows the whole squad, so it is offered again for the next figure.
    static LAST: RefCell<Option<Cropping>> = RefCell::default();
}

#[derive(Clone)]
pub struct Cropping {
    chosen: Shared<Chosen>,
    centre: DVec2,
    /// Of the photo's shorter side.
    percent: u8,
}

impl Cropping {
    fn crop(&self) -> Crop {
        Crop::within(self.chosen.photo.size, self.centre, f64::from(self.percent) / 100.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: Option<PictureId>,
    pub on_change: Callback<Option<PictureId>>,
}

pub enum Msg {
    Chose(File),
    Decoded(Shared<Chosen>),
    Move(DVec2),
    Resize(u8),
    Use,
    Give(Option<PictureId>),
    Refused(String),
}

pub struct TokenForm {
    cropping: Option<Cropping>,
    refusal: Option<String>,
}

impl Component for TokenForm {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { cropping: LAST.with_borrow(Clone::clone), refusal: None }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let refused = |name: &str, bad: BadPicture| Msg::Refused(sentence(&bad.about(name)));
        self.refusal = None;
        match (message, &mut self.cropping) {
            (Msg::Chose(file), _) => ctx.link().send_future(async move {
                let chosen = Chosen::read(&file).await.map(Shared::new);
                chosen.map_or_else(|bad| refused(&file.name(), bad), Msg::Decoded)
            }),
            (Msg::Decoded(chosen), _) => {
                self.cropping =
                    Some(Cropping { centre: chosen.photo.size / 2.0, chosen, percent: 70 });
            }
            (Msg::Move(centre), Some(cropping)) => cropping.centre = centre,
            (Msg::Resize(percent), Some(cropping)) => cropping.percent = percent,
            (Msg::Use, Some(cropping)) => {
                LAST.set(Some(cropping.clone()));
                let (chosen, crop) = (cropping.chosen.clone(), cropping.crop());
                ctx.link().send_future(async move {
                    let kept = async { album::keep(chosen.photo.cropped(crop).await?).await }.await;
                    kept.map_or_else(
                        |bad| refused(&chosen.file_name, bad),
                        |id| Msg::Give(Some(id)),
                    )
                });
            }
            (Msg::Give(token), _) => ctx.props().on_change.emit(token),
            (Msg::Refused(cause), _) => self.refusal = Some(cause),
            (Msg::Move(_) | Msg::Resize(_) | Msg::Use, None) => {}
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let is_cropping = self.cropping.is_some();
        html! {
            <>
                {match &self.cropping {
                    Some(cropping) => cropper(cropping, ctx),
                    None => html! { <p class="present-token">{ctx.props().token.map(token_picture)}{"A photo of your own figure can stand for him, here and in your next game. It stays on this device."}</p> },
                }}
                <p class="fault" role="alert">{self.refusal.clone()}</p>
                <div class="actions">
                    <label class={classes!("button", "file-chooser", (!is_cropping).then_some("primary"))}>
                        {if is_cropping { "Another photo" } else { "Choose a photo" }}
                        <input type="file" accept="image/*" onchange={on_file(link.callback(Msg::Chose))} />
                    </label>
                    {ctx.props().token.map(|_| button("", Icon::Bin, "Remove", link.callback(|_| Msg::Give(None))))}
                    {is_cropping.then(|| button("primary", Icon::Check, "Use it", link.callback(|_| Msg::Use)))}
                </div>
            </>
        }
    }
}

fn cropper(cropping: &Cropping, ctx: &Context<TokenForm>) -> Html {
    let (crop, Cropping { chosen, percent, .. }) = (cropping.crop(), cropping);
    let oninput = ctx.link().callback(|input: InputEvent| {
        Msg::Resize(input.target_unchecked_into::<HtmlInputElement>().value_as_number() as u8)
    });
    let (width, corner) =
        (chosen.photo.size.x / crop.side * 100.0, crop.top_left() / crop.side * 100.0);
    let style = format!("width:{width:.1}%;left:-{:.1}%;top:-{:.1}%", corner.x, corner.y);
    html! {
        <>
            <p>{"Drag the ring over him."}</p>
            <Marking address={chosen.address()} size={chosen.photo.size} marks={vec![crop.centre]} names={&["The middle of the token"][..]} radius={crop.side / 2.0} on_move={ctx.link().callback(|(_, to)| Msg::Move(to))} />
            <div class="last">
                <div class="token-preview"><img src={chosen.address()} alt="The token" {style} /></div>
                <label>{"Size of the ring"}<input type="range" min="5" max="100" value={percent.to_string()} {oninput} /></label>
            </div>
        </>
    }
}
