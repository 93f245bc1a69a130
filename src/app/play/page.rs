//! The game screen as a whole. One set of elements serves every size; the style sheet lays it out.

use sandtable::internal::interaction::play::Drawer;
use yew::prelude::*;

use super::Screen;
use super::briefing::briefing;
use super::dashboard::dashboard;
use super::dock::dock;
use super::field::field;
use super::header::header;
use super::log::announcer;
use super::messages::save_notices;
use super::result::result_card;
use super::sheets::open_sheet;
use super::side::side_panel;

pub fn page(screen: &Screen) -> Html {
    let (ui, briefing) = (screen.ui, briefing(screen));
    // With `:has()` in their place, each move of a drag would restyle buttons all over the page.
    let class = classes!(
        "play",
        ui.drawer().map(|drawer| match drawer {
            Drawer::Log => "drawer-open log-open",
            Drawer::Force => "drawer-open force-open",
        }),
        briefing.is_some().then_some("has-briefing"),
        ui.game().is_a_lesson().then_some("has-lesson"),
        (ui.game().question().is_some() && !ui.playback().is_running()).then_some("has-question"),
        ui.is_upside_down().then_some("upside-down"),
    );
    html! {
        <main {class} style={format!("--pace:{}ms", ui.tastes().speed.time_for(300))}>
            {header(screen)}
            {dashboard(ui.scene())}
            {save_notices(screen)}
            <div class="field">
                <div class="contents">{briefing.unwrap_or_else(|| field(screen))}</div>
                {result_card(screen)}
            </div>
            {dock(screen)}
            {side_panel(screen)}
            {announcer(ui)}
            <div class="contents">{open_sheet(screen)}</div>
        </main>
    }
}
