//! The yellow box: what to do to the miniatures.

use sandtable::internal::interaction::play::Event;
use yew::prelude::*;

use crate::browser::scroll_down;
use crate::play::Screen;
use crate::widgets::Icon;

/// More letters than this take over two lines of a phone.
const SHORT: usize = 64;

pub fn instructions(screen: &Screen) -> Html {
    let lines = &screen.ui.umpiring().instructions;
    let is_long = lines.len() > 2 || lines.concat().len() > SHORT;
    let class = classes!("to-do", lines.is_empty().then_some("unseen"), is_long.then_some("long"));
    // Keyed, so that the same words given twice are seen to be new.
    let revision = screen.ui.game().revision();
    let each = (0..).zip(lines).map(|(place, words)| {
        html! { <p key={format!("{revision} {place}")}>{words}</p> }
    });
    // Nothing is ticked off until it has been in view.
    let send = screen.send.clone();
    let tick = move |_| {
        if !scroll_down(".instructions") {
            send.emit(Event::TickOff);
        }
    };
    html! {
        <div {class}>
            <div
                class="instructions scrolls has-more"
                data-testid="instructions"
                role="status"
                tabindex={(!lines.is_empty()).then_some("0")}
                onclick={|_| _ = scroll_down(".instructions")}
            >
                {for each}
            </div>
            if !lines.is_empty() {
                <button aria-label="I have done that" onclick={tick}>{Icon::Check.draw()}</button>
            }
        </div>
    }
}

/// For the log.
pub fn earlier_instructions(screen: &Screen) -> Option<Html> {
    let lines = &screen.ui.umpiring().earlier;
    (!lines.is_empty()).then(|| {
        html! {
            <section class="told-before scrolls" tabindex="0" aria-label="Earlier instructions">
                <h2>{"You were last told"}</h2>
                {for lines.iter().map(|words| html! { <p>{words}</p> })}
            </section>
        }
    })
}
