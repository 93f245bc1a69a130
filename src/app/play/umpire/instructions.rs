//! The yellow box: what to do to the miniatures.

use sandtable::internal::interaction::play::Event;
use yew::prelude::*;

use crate::play::Screen;
use crate::widgets::Icon;

pub fn instructions(screen: &Screen) -> Html {
    let lines = &screen.ui.umpiring().instructions;
    // Keyed, so that the same words given twice are seen to be new.
    let revision = screen.ui.game().revision();
    let each = (0..).zip(lines).map(|(place, words)| {
        html! { <p key={format!("{revision} {place}")}>{words}</p> }
    });
    html! {
        <div class={classes!("to-do", lines.is_empty().then_some("unseen"))}>
            <div class="instructions scrolls" data-testid="instructions" role="status" tabindex={(!lines.is_empty()).then_some("0")}>{for each}</div>
            if !lines.is_empty() {
                <button aria-label="I have done that" onclick={screen.sends(Event::TickOff)}>{Icon::Check.draw()}</button>
            }
        </div>
    }
}

/// For the log.
pub fn earlier_instructions(screen: &Screen) -> Option<Html> {
    let lines = &screen.ui.umpiring().earlier;
    (!lines.is_empty()).then(|| {
        html! {
            <section class="told-before">
                <h2>{"You were last told"}</h2>
                {for lines.iter().map(|words| html! { <p>{words}</p> })}
            </section>
        }
    })
}
