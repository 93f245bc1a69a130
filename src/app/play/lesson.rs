//! A lesson's offer, its briefing, and the step in hand.

use sandtable::internal::interaction::play::{Event, Interaction, lesson};
use sandtable::internal::rulebook::Seats;
use yew::prelude::*;

use super::Screen;
use super::fitting::Spare;
use crate::route::Route;
use crate::settings::Preferences;
use crate::widgets::{Icon, button, link};

/// Says whether this game is the one in which to offer the lesson, which is never offered again.
pub fn take_the_offer(ui: &Interaction, preferences: &Preferences) -> bool {
    let (game, id) = (ui.game(), ui.title().id.to_owned());
    let is_a_first_game = matches!(game.seats(), Seats::Solo(_))
        && game.orders_given() == 0
        && !ui.is_umpiring()
        && !preferences.settings.lessons_offered.contains(&id);
    if is_a_first_game {
        preferences.change(|settings| settings.lessons_offered.push(id));
    }
    is_a_first_game && game.lesson().is_none()
}

/// It stands until the first order.
pub fn lesson_offer(screen: &Screen) -> Option<Html> {
    let ui = screen.ui;
    let is_due = screen.offers_the_lesson && ui.game().orders_given() == 0 && ui.aim().is_none();
    is_due.then(|| html! {
        <a class="lesson-offer" data-spare={Spare::Tip.number()} href={Route::Lesson(ui.title().id.into()).href()}>
            {Icon::Book.draw()}<span>{"First time? "}<b>{"Take a five-minute lesson"}</b></span>
        </a>
    })
}

pub fn lesson_briefing(screen: &Screen) -> Html {
    let title = screen.ui.title();
    let lines = title.rules.lesson().into_iter().flat_map(|outline| outline.briefing);
    html! {
        <>
            {for lines.map(|line| html! { <p>{line}</p> })}
            <div class="actions">
                {button("primary", Icon::Arrow, "Begin", screen.sends(Event::Close))}
                {link("", Icon::Book, "Read the rules", Route::Rules(title.id.into()).href())}
            </div>
        </>
    }
}

pub fn lesson_step(screen: &Screen) -> Option<Html> {
    let (ui, progress) = (screen.ui, lesson(screen.ui)?);
    let heading = match progress.is_finished() {
        _ if ui.playback().is_running() => String::new(),
        true => "Lesson done. ".into(),
        false => format!("{} of {}. ", progress.steps_done + 1, progress.steps),
    };
    let leave = screen.sends(Event::LeaveTheLesson);
    Some(html! {
        <section class="lesson" aria-label="Lesson" data-testid="lesson">
            <p aria-live="polite"><b>{heading}</b>{&progress.words}</p>
            if progress.is_finished() && !ui.playback().is_running() {
                {button("", Icon::Arrow, "Play on", leave)}
            } else {
                <button disabled={ui.orders().offers.is_empty()} onclick={screen.sends(Event::ShowMe)}>
                    {Icon::Hint.draw()}<span class="name">{"Show me"}</span>
                </button>
                {button("bare", Icon::Close, "Leave the lesson", leave)}
            }
        </section>
    })
}
