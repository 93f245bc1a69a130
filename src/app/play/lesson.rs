//! A lesson's offer, its briefing, and the step in hand.

use sandtable::internal::engine::{Game, Mode, Setup};
use sandtable::internal::interaction::play::{Event, lesson};
use sandtable::internal::rulebook::Seats;
use sandtable::internal::storage::Listing;
use yew::prelude::*;

use super::Screen;
use super::fitting::Spare;
use crate::route::Route;
use crate::storage::shelf;
use crate::widgets::{Icon, button, link};

/// The lesson is offered once: in a game of which this browser has no other, saved or in the record.
pub fn is_a_first_game(game: &Game) -> bool {
    let Setup { title, mode, options, .. } = game.setup();
    let is_another = |it: &Listing| {
        it.id != game.id() && it.summary.as_ref().is_some_and(|it| it.game == title.id)
    };
    matches!(game.seats(), Seats::Solo(_))
        && title.rules.lesson().is_some()
        && *mode == Mode::Screen
        && game.orders_given() == 0
        && !game.is_a_lesson()
        && title.tips_for(options).0 == title.id
        && !shelf().list().iter().any(is_another)
        && shelf().service_record().lines.iter().all(|line| line.game != title.id)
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
