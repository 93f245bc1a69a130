//! The slider and buttons that move through a replay.

use web_sys::HtmlInputElement;
use yew::html::Scope;
use yew::prelude::*;

use super::position::Stride;
use super::{Msg, ReplayScreen};
use crate::widgets::{Icon, button, sends};

impl ReplayScreen {
    pub(super) fn controls(&self, link: &Scope<Self>) -> Html {
        let (icon, name) = match self.next_tick {
            Some(_) => (Icon::Pause, "Pause"),
            None => (Icon::Bot, "Play"),
        };
        // Not `disabled`, which would drop the keyboard's focus on reaching either end.
        let step = |icon: Icon, name: &str, message: Msg, is_spent: bool| {
            html! {
                <button class="repeats" title={name.to_owned()} aria-disabled={is_spent.to_string()} onclick={sends(link, message)}>
                    {icon.draw()}<span class="unseen">{name}</span>
                </button>
            }
        };
        let strides = [(Stride::Event, "Event"), (Stride::Turn, "Turn")].map(|(stride, name)| {
            let is_chosen = (stride == self.stride).to_string();
            html! { <button aria-pressed={is_chosen} onclick={sends(link, Msg::Stride(stride))}>{name}</button> }
        });
        html! {
            <div class="transport paper">
                {self.slider(link)}
                <div class="steps">
                    {step(Icon::Previous, "Step back", Msg::Back(None), self.position.is_at_the_start())}
                    {button("primary", icon, name, sends(link, Msg::TogglePlaying))}
                    {step(Icon::Skip, "Step forward", Msg::Forward(None), self.position.is_at_the_end())}
                </div>
                <div class="switch" role="group" aria-label="Move by">{for strides}</div>
            </div>
        }
    }

    fn slider(&self, link: &Scope<Self>) -> Html {
        let (stop, last) = self.position.progress(self.stride);
        let scrub = link.batch_callback(|input: InputEvent| {
            input.target_unchecked_into::<HtmlInputElement>().value().parse().ok().map(Msg::Scrub)
        });
        html! {
            <input
                type="range"
                aria-label="Place in the game"
                aria-valuetext={format!("Turn {}, step {stop} of {last}", self.position.tabletop.board.turn())}
                max={last.to_string()}
                value={stop.to_string()}
                oninput={scrub}
            />
        }
    }
}
