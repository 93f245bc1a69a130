//! The form that makes a table of a picture: by the four corners of a photo, or two points of a map.

use std::cell::RefCell;

use sandtable::internal::geometry::{Length, Units};
use sandtable::internal::pictures::{BadPicture, Laid, Method, Survey, Surveyed};
use sandtable::internal::words::sentence;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::album;
use super::marking::{Chosen, Marking};
use crate::widgets::{Icon, Shared, switch};

const METHODS: [(Method, &str); 2] =
    [(Method::Corners, "A photo of my table"), (Method::TwoPoints, "A map")];

thread_local! {
    /// With the name of its file, so that the marks are there again when that is next chosen.
    static LAST: RefCell<Option<(String, Survey)>> = RefCell::default();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Shared<Chosen>,
    pub size: (Length, Length),
    pub units: Units,
    pub is_traced: bool,
    pub on_laid: Callback<Laid>,
}

pub enum Msg {
    Method(Method),
    Move((usize, glam::DVec2)),
    Type(usize, String),
    ToggleKeeping,
    Use,
    Made(Result<Laid, BadPicture>),
}

pub struct Laying {
    survey: Survey,
    is_working: bool,
    keeps_the_pieces: bool,
    refusal: Option<String>,
}

impl Component for Laying {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { chosen, size, units, .. } = ctx.props();
        let last = LAST.take().filter(|(name, survey)| {
            *name == chosen.file_name && survey.is_of(chosen.photo.size, *units)
        });
        let survey =
            last.map_or_else(|| Survey::of(chosen.photo.size, *size, *units), |(_, survey)| survey);
        Self { survey, is_working: false, keeps_the_pieces: ctx.props().is_traced, refusal: None }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let Props { chosen, on_laid, .. } = ctx.props();
        self.refusal = None;
        match message {
            Msg::Method(method) => self.survey.method = method,
            Msg::Move((mark, to)) => self.survey.move_mark(mark, to),
            Msg::Type(field, text) => self.survey.enter(field, text),
            Msg::Use => {
                if let (Ok(surveyed), false) = (self.survey.outcome(), self.is_working) {
                    self.is_working = true;
                    let chosen = chosen.clone();
                    ctx.link().send_future(async move { Msg::Made(lay(&chosen, surveyed).await) });
                }
            }
            Msg::ToggleKeeping => self.keeps_the_pieces ^= true,
            Msg::Made(Ok(laid)) => {
                on_laid.emit(Laid { keeps_the_pieces: self.keeps_the_pieces, ..laid })
            }
            Msg::Made(Err(bad)) => {
                (self.is_working, self.refusal) =
                    (false, Some(sentence(&bad.about(&chosen.file_name))));
            }
        }
        true
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        LAST.set(Some((ctx.props().chosen.file_name.clone(), self.survey.clone())));
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Props { chosen, units, .. }, link, survey) = (ctx.props(), ctx.link(), &self.survey);
        let fields = survey.fields().enumerate().map(|(number, (label, value))| {
            let oninput = link.callback(move |input: InputEvent| {
                Msg::Type(number, input.target_unchecked_into::<HtmlInputElement>().value())
            });
            let onkeydown = link.batch_callback(|key: KeyboardEvent| (key.key() == "Enter").then_some(Msg::Use));
            html! {
                <label key={label}>
                    {format!("{label} ({})", units.symbol())}
                    <input inputmode="decimal" autocomplete="off" value={value.to_owned()} {oninput} {onkeydown} />
                </label>
            }
        });
        let outcome = self.refusal.clone().map_or_else(|| survey.outcome(), Err);
        let (class, words) = match &outcome {
            Ok(surveyed) => ("secondary", surveyed.fit().forecast(*units)),
            Err(fault) => ("fault", fault.clone()),
        };
        html! {
            <div class="marked-form">
                {switch("What it is", &METHODS, survey.method, &link.callback(Msg::Method))}
                <p>{survey.method.instruction()}</p>
                <Marking address={chosen.address()} size={chosen.photo.size} marks={survey.marks().to_vec()} names={survey.method.mark_names()} on_move={link.callback(Msg::Move)} />
                <div class="measures">{for fields}</div>
                if ctx.props().is_traced {
                    <label class="keeps-pieces">
                        <input type="checkbox" checked={self.keeps_the_pieces} onchange={link.callback(|_| Msg::ToggleKeeping)} />
                        {"It is the same table: keep its pieces"}
                    </label>
                }
                <div class="last">
                    <p {class} role="status">{words}</p>
                    <button class="primary" disabled={self.is_working || survey.outcome().is_err()} onclick={link.callback(|_| Msg::Use)}>
                        {Icon::Check.draw()}{"Use it"}
                    </button>
                </div>
            </div>
        }
    }
}

async fn lay(chosen: &Chosen, surveyed: Surveyed) -> Result<Laid, BadPicture> {
    let picture = match surveyed {
        Surveyed::Photo(squaring) => chosen.photo.squared(squaring).await?,
        Surveyed::Map(fit) => chosen.photo.fitted(fit).await?,
    };
    Ok(surveyed.fit().laid(album::keep(picture).await?))
}
