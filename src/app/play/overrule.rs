//! The player as final umpire: moving any figure, setting his state, or settling an attack.

use sandtable::internal::board::{Figure, FigureId, Marker, Place};
use sandtable::internal::engine::Mode;
use sandtable::internal::geometry::Point;
use sandtable::internal::rulebook::{Change, Correction, Dial, OfferKind, Ruling};
use sandtable::internal::words::capitalised;
use yew::html::Scope;
use yew::prelude::*;

use super::sheets::Open;
use super::{Msg, Play};
use crate::table::{Input, portrait};
use crate::widgets::sends;

/// A figure that the player has picked up, to put wherever he likes on the table.
#[derive(Clone, Copy)]
pub struct Placing {
    pub figure: FigureId,
    pub at: Option<Point>,
}

impl Play {
    pub(super) fn place(&mut self, ctx: &Context<Self>, mut placing: Placing, input: Input) {
        match input {
            Input::Hover(touch) | Input::Drag(touch) | Input::Tap(touch) => {
                placing.at = Some(touch.at)
            }
            Input::Cancel => placing.at = None,
            Input::Left | Input::Lift(_) | Input::Drop => {}
        }
        self.placing = Some(placing);
        if matches!(input, Input::Tap(_) | Input::Drop) {
            self.put_down(ctx);
        }
    }

    pub(super) fn put_down(&mut self, ctx: &Context<Self>) {
        let Some(Placing { figure, at: Some(at) }) = self.placing else { return };
        let ground = self.playback.board.ground();
        let building = ground.table().buildings().find(|&id| ground.outline(id).contains(at));
        let change = Change::Move(building.map_or(Place::At(at), Place::In));
        self.advance(ctx, |game| game.overrule(Ruling { figure, change }));
    }

    pub(super) fn overrule_sheet(&self, link: &Scope<Self>, chosen: Option<FigureId>) -> Html {
        let (game, board) = (&self.session.game, &self.playback.board);
        if game.offers(&[]).is_empty() {
            return html! { <p>{"You can overrule the game whenever it is waiting for your orders."}</p> };
        }
        let is_open_to_ruling =
            |figure: &&Figure| figure.place != Place::Away || !game.dials(figure.id).is_empty();
        let known = board.known_figures().filter(is_open_to_ruling);
        let figures = known.map(|figure| {
            let onclick = sends(link, Msg::Open(Open::Overrule(Some(figure.id))));
            html! {
                <button class="man" aria-pressed={(chosen == Some(figure.id)).to_string()} {onclick}>
                    {portrait(board, figure.id)}<b>{&*figure.name}</b>
                </button>
            }
        });
        html! {
            <div class="order-list">
                <p class="secondary">{"You have the last word. The log marks each ruling."}</p>
                <div class="men">{for figures}</div>
                {for chosen.map(|figure| self.rulings_on(link, figure))}
                {self.attacks_to_settle(link)}
            </div>
        }
    }

    fn rulings_on(&self, link: &Scope<Self>, figure: FigureId) -> Html {
        let board = &self.playback.board;
        let rule = |name: &str, is_on: bool, change: Change| {
            let onclick = sends(link, Msg::Overrule(Ruling { figure, change }));
            html! { <button aria-pressed={is_on.to_string()} {onclick}>{name}</button> }
        };
        if board[figure].removed {
            return html! { <div class="switch">{rule("Out of action", true, Change::BringBack)}</div> };
        }
        let dials = self.session.game.dials(figure);
        let dials: Html = dials.iter().map(|dial| self.dial(link, figure, dial)).collect();
        if board[figure].place == Place::Away {
            return html! { <><h3>{&*board[figure].name}</h3>{dials}</> };
        }
        let state = |state: Marker| {
            let is_on = board.has(figure, state);
            let change = if is_on { Change::Clear(state) } else { Change::Set(state) };
            rule(board.pieces().marker_name(state), is_on, change)
        };
        let put = |name: &str, place: Place| {
            rule(name, board[figure].place == place, Change::Move(place))
        };
        let buildings =
            board.table().buildings().map(|id| put(&board.table()[id].name, Place::In(id)));
        let open_ground = match self.session.game.setup().mode {
            Mode::Umpire => put("In the open", Place::Unmeasured),
            Mode::Screen => {
                html! { <button onclick={sends(link, Msg::PickUp(figure))}>{"Anywhere on the table"}</button> }
            }
        };
        html! {
            <>
                <h3>{format!("{} is", board[figure].name)}</h3>
                <div class="switch">
                    {for self.session.game.states(figure).into_iter().map(state)}
                    {rule("Out of action", false, Change::KnockOut)}
                </div>
                {dials}
                <h3>{"Move to"}</h3>
                <div class="switch">{for buildings}{open_ground}</div>
            </>
        }
    }

    fn dial(&self, link: &Scope<Self>, figure: FigureId, Dial { counter, values }: &Dial) -> Html {
        let (counter, now) = (*counter, self.playback.board.count(figure, *counter));
        let name = self.playback.board.pieces().counter_name(counter);
        let step = |sign: &str, verb: &str, value: Option<&i16>| {
            let onclick = value
                .map(|&value| sends(link, Msg::Correct(Correction { figure, counter, value })));
            let label = format!("{verb} {name}");
            html! { <button class="repeats" aria-label={label} disabled={value.is_none()} {onclick}>{sign}</button> }
        };
        html! {
            <div class="actions">
                {step("−", "Lower", values.iter().rfind(|&&value| value < now))}
                {step("+", "Raise", values.iter().find(|&&value| value > now))}
                <span>{capitalised(name)}{" "}<b>{now}</b></span>
            </div>
        }
    }

    fn attacks_to_settle(&self, link: &Scope<Self>) -> Option<Html> {
        let attacks =
            self.command.choices.iter().filter(|proposal| proposal.kind == OfferKind::Attack);
        let buttons: Vec<Html> = attacks
            .map(|attack| html! { <button onclick={sends(link, Msg::Settle(attack.order.clone()))}>{&attack.preview.title}</button> })
            .collect();
        (!buttons.is_empty())
            .then(|| html! { <><h3>{"Settle an attack by other rules"}</h3>{for buttons}</> })
    }
}
