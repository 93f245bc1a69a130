//! The report's map, and the ways to take the report away.

use gloo::events::EventListener;
use gloo::file::ObjectUrl;
use gloo::utils::window;
use sandtable::internal::engine::Game;
use sandtable::internal::report::Report;
use sandtable::internal::storage::file_name;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{download, download_text};
use crate::pictures::{album, when_added};
use crate::raster;
use crate::storage::shelf;
use crate::widgets::{Copyable, Icon, Shared, Sheet, button};

/// Sharp on a forum, and small enough for one to accept.
const PNG_PIXELS: f64 = 1600.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: Shared<Report>,
    pub game: Shared<Game>,
}

#[derive(Clone, Copy)]
pub enum Open {
    Markdown,
    BbCode,
    PngFailed,
}

pub enum Msg {
    Show(Option<Open>),
    SavePng,
    PicturesCame,
}

pub struct Exports {
    svg: String,
    /// The map holds the player's names, so it is shown as an image and never put into the page.
    map: ObjectUrl,
    open: Option<Open>,
    _pictures: EventListener,
}

impl Component for Exports {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let report = &ctx.props().report;
        let svg =
            report.to_svg_with(shelf().settings().units.unwrap_or(report.title.units), &album());
        let _pictures = when_added(ctx.link().callback(|()| Msg::PicturesCame));
        Self { map: raster::svg_address(&svg), svg, open: None, _pictures }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Show(open) => self.open = open,
            Msg::SavePng => self.save_png(ctx),
            Msg::PicturesCame => *self = Self { open: self.open, ..Component::create(ctx) },
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let opens = |open| ctx.link().callback(move |_| Msg::Show(Some(open)));
        let print = |_| drop(window().print());
        html! {
            <div class="map-and-exports">
                <img class="map" src={self.map.to_string()} alt="The table, with the main tracks and the fights marked" />
                <div class="actions" role="group" aria-label="Export the report">
                    {button("", Icon::Print, "Print", print.into())}
                    {button("", Icon::Copy, "Markdown", opens(Open::Markdown))}
                    {button("", Icon::Copy, "BBCode", opens(Open::BbCode))}
                    {button("", Icon::Download, "Map as PNG", ctx.link().callback(|_| Msg::SavePng))}
                </div>
                {self.open.map(|open| sheet(ctx, open))}
            </div>
        }
    }
}

impl Exports {
    fn save_png(&self, ctx: &Context<Self>) {
        let (svg, link) = (self.svg.clone(), ctx.link().clone());
        let file_name = file_name(&ctx.props().game, "png");
        spawn_local(async move {
            match raster::png(&svg, PNG_PIXELS).await {
                Some(png) => download(&file_name, png),
                None => link.send_message(Msg::Show(Some(Open::PngFailed))),
            }
        });
    }
}

fn sheet(ctx: &Context<Exports>, open: Open) -> Html {
    let Props { report, game } = ctx.props();
    let as_text = |label, text: String, extension| {
        let (text, file_name) = (AttrValue::from(text), file_name(game, extension));
        let contents = text.clone();
        let save = Callback::from(move |_| download_text(&file_name, &contents));
        let save = button("", Icon::Download, "Save as a file", save);
        (label, html! { <Copyable {label} {text}>{save}</Copyable> })
    };
    let (title, contents) = match open {
        Open::Markdown => as_text("Markdown", report.to_markdown(), "md"),
        Open::BbCode => as_text("BBCode", report.to_bbcode(), "txt"),
        Open::PngFailed => {
            ("No picture", html! { <p>{"This browser would not turn the map into a PNG."}</p> })
        }
    };
    let on_close = ctx.link().callback(|()| Msg::Show(None));
    html! { <Sheet {title} class="wide" {on_close}>{contents}</Sheet> }
}
