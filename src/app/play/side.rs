//! The force, the pile and the log: beside the table on a desktop, and elsewhere in drawers.

use sandtable::internal::interaction::play::{Event, Sheet, can_hint};
use sandtable::internal::words::counted;
use yew::prelude::*;

use super::Screen;
use super::log::Log;
use super::roster::roster;
use super::umpire::earlier_instructions;
use crate::browser::use_back_to_close;
use crate::widgets::{Icon, Shared, cards, pile_picture};

pub fn side_panel(screen: &Screen) -> Html {
    let (ui, scene) = (screen.ui, screen.ui.scene());
    let pile = scene.pile.as_ref().map(|pile| {
        html! {
            <section class="pile">
                {pile_picture()}
                <div>
                    <h2>{format!("{} in the {}", counted(pile.cards, "card", "cards"), pile.name)}</h2>
                    {cards(&pile.turned)}
                    {for pile.lines.iter().map(|line| html! { <p>{line}</p> })}
                </div>
            </section>
        }
    });
    let put_away = ui.drawer().map(|_| screen.send.reform(|()| Event::PutAway));
    html! {
        <aside class="side paper">
            <div class="position">
                <p class="progress">{scene.progress.join(" · ")}</p>
                <>{(scene.briefing.is_none() && !ui.is_umpiring()).then(|| roster(screen))}</>
                <>{pile}</>
                <>{earlier_instructions(screen)}</>
            </div>
            <Log
                game={Shared(ui.game().clone())}
                viewer={ui.playback().viewer}
                shown={ui.playback().shown}
                fresh_from={ui.playback().before_order}
                on_rule={screen.send.reform(|section| Event::Open(Sheet::Rules(section)))}
            />
            <div class="side-foot">{hint_button(screen, "")}{play_for_me(screen)}</div>
            {put_away.map(|on_close| html! { <PutAway {on_close} /> })}
        </aside>
    }
}

pub fn hint_button(screen: &Screen, class: &'static str) -> Option<Html> {
    (screen.ui.has_a_bot() && !screen.ui.is_umpiring()).then(|| {
        html! {
            <button {class} disabled={!can_hint(screen.ui)} onclick={screen.sends(Event::Hint)}>
                {Icon::Hint.draw()}<span class="name">{"Hint"}</span>
            </button>
        }
    })
}

pub fn play_for_me(screen: &Screen) -> Option<Html> {
    screen.ui.has_a_bot().then(|| html! {
        <button disabled={screen.ui.orders().offers.is_empty()} onclick={screen.sends(Event::PlayForMe)}>
            {Icon::Bot.draw()}{"Play for me"}
        </button>
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    on_close: Callback<()>,
}

#[component]
fn PutAway(Props { on_close }: &Props) -> Html {
    use_back_to_close(on_close.clone());
    html! { <button class="put-away" onclick={on_close.reform(drop)}>{"Back to the game"}</button> }
}
