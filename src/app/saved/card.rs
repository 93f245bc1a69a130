//! One saved game in a list. It appears at once from its summary; opening the game, which checks
//! it and gives the thumbnail, waits its turn so that a long list never holds up the page.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use sandtable::internal::engine::MatchId;
use sandtable::internal::report::picture_with;
use sandtable::internal::storage::{Listing, Summary};
use sandtable::internal::words::{sentence, uncapitalised};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use super::Msg as ListMsg;
use crate::browser::when;
use crate::pictures::{album, when_added};
use crate::route::Route;
use crate::storage::{shelf, use_unsaved};
use crate::widgets::{Icon, Shared, button, link};
use crate::{files, raster};

const STAGGER_MS: u32 = 60;
const THUMBNAIL_PIXELS: f64 = 480.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub listing: Listing,
    /// Its place in the list, from the top.
    pub place: usize,
    /// Without it, the card offers only to open the game.
    #[prop_or_default]
    pub on_message: Option<Callback<ListMsg>>,
}

pub enum Msg {
    Inspect,
    Manage,
}

pub struct GameCard {
    thumbnail: NodeRef,
    /// Why the game cannot be opened.
    fault: Option<String>,
    _inspection: Timeout,
    _pictures: EventListener,
}

impl Component for GameCard {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, link) = (ctx.props(), ctx.link().clone());
        let wait =
            if props.listing.summary.is_some() { props.place as u32 * STAGGER_MS } else { 0 };
        Self {
            _pictures: when_added(link.callback(|()| Msg::Inspect)),
            thumbnail: NodeRef::default(),
            fault: None,
            _inspection: Timeout::new(wait, move || link.send_message(Msg::Inspect)),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let props = ctx.props();
        match (shelf().open(props.listing.id), message) {
            (None, _) => self.fault = Some("it has been deleted in another tab".into()),
            (Some(Err(bad)), _) => self.fault = Some(bad.to_string()),
            (Some(Ok(game)), Msg::Inspect) => {
                self.paint(picture_with(&game.board_on_show(), &album()))
            }
            (Some(Ok(game)), Msg::Manage) => {
                if let Some(on_message) = &props.on_message {
                    on_message.emit(ListMsg::Manage(Shared::new(game)));
                }
            }
        }
        self.fault.is_some()
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { listing, on_message, .. } = ctx.props();
        let heading = listing.summary.as_ref().map_or("A damaged save", |summary| &summary.heading);
        let (words, actions) = match (&listing.summary, &self.fault) {
            (Some(summary), None) => (status(summary), actions(ctx, summary)),
            (_, fault) => (cause(fault.as_deref()), salvage(listing.id, on_message.as_ref())),
        };
        html! {
            <article class="game-card paper">
                <canvas ref={&self.thumbnail} width="0" height="0" aria-hidden="true" />
                <div class="words">
                    <h2>{heading}</h2>
                    {words}
                    {listing.saved_at.map(|moment| html! { <p><SavedAt id={listing.id} {moment} /></p> })}
                </div>
                <div class="actions">{actions}</div>
            </article>
        }
    }
}

impl GameCard {
    fn paint(&self, svg: String) {
        let Some(canvas) = self.thumbnail.cast::<HtmlCanvasElement>() else { return };
        spawn_local(async move {
            raster::paint(&canvas, &svg, THUMBNAIL_PIXELS).await;
        });
    }
}

#[derive(PartialEq, Properties)]
pub struct SavedAtProps {
    pub id: MatchId,
    pub moment: u64,
}

#[component]
pub fn SavedAt(SavedAtProps { id, moment }: &SavedAtProps) -> Html {
    if use_unsaved().games.contains(id) {
        html! { <b class="unsaved">{"Only in this tab"}</b> }
    } else {
        html! { <span class="secondary">{"Saved "}{when(*moment)}</span> }
    }
}

fn status(summary: &Summary) -> Html {
    match summary.score {
        Some(score) => {
            let class = score.outcome();
            let turn = Some(uncapitalised(&summary.turn_name)).filter(|turn| !turn.is_empty());
            html! { <p><b {class}>{&summary.status}</b>{turn.map(|turn| format!(", in {turn}"))}</p> }
        }
        None => html! { <p>{&summary.status}</p> },
    }
}

fn cause(fault: Option<&str>) -> Html {
    html! { <p class="fault">{fault.map(|fault| sentence(&fault))}</p> }
}

fn actions(ctx: &Context<GameCard>, summary: &Summary) -> Html {
    let name = if summary.score.is_some() { "Result" } else { "Resume" };
    html! {
        <>
            {link("", Icon::Arrow, name, Route::Play(ctx.props().listing.id).href())}
            if ctx.props().on_message.is_some() {
                {button("", Icon::Menu, "More", ctx.link().callback(|_| Msg::Manage))}
            }
        </>
    }
}

fn salvage(id: MatchId, on_message: Option<&Callback<ListMsg>>) -> Html {
    let delete = on_message.map(|on_message| on_message.reform(move |_| ListMsg::Delete(id)));
    html! {
        <>
            {button("", Icon::Download, "Export", (move |_| files::export_damaged(id)).into())}
            {delete.map(|delete| button("delete", Icon::Bin, "Delete", delete))}
        </>
    }
}
