//! The sheets that open over the game.

use sandtable::internal::interaction::plan::TablePlan;
use sandtable::internal::interaction::play::{Event, Proposal, Sheet};
use sandtable::internal::words::uncapitalised;
use yew::prelude::*;

use super::lesson::lesson_briefing;
use super::orders::order_list;
use super::overrule::{overrule_sheet, unlock_button};
use super::record::record_sheet;
use super::seating::note_for_the_sender;
use super::settings::{combat_switch, sound_switch, speed_switch, units_switch};
use super::side::{hint_button, play_for_me};
use super::umpire::answers_sheet;
use super::{Screen, keys, tools};
use crate::names::name_fields;
use crate::parts::with_extras;
use crate::print;
use crate::route::{Route, Source};
use crate::share::{ShareChoices, reply_choices, scenario_words};
use crate::widgets::{self, Icon, RuleSections, Shared, button, link, switch};

pub fn open_sheet(screen: &Screen) -> Option<Html> {
    let (ui, setup) = (screen.ui, screen.ui.game().setup());
    let extra = || {
        with_extras(screen.redraw.clone(), |extras| (extras.game_sheet)(screen).unwrap_or_default())
    };
    let (title, class, contents): (AttrValue, _, _) = match ui.sheet()? {
        Sheet::Menu => ("Menu".into(), "", menu(screen)),
        Sheet::Orders => ("Orders".into(), "wide", order_list(screen)),
        Sheet::Panel(_) => {
            let panel = ui.open_panel()?;
            (panel.name.clone().into(), "tools", tools::panel(screen, panel))
        }
        Sheet::Keys => ("Keys".into(), "", extra()),
        Sheet::Rules(_) => ("Rules".into(), "wide", extra()),
        Sheet::Record(figure) => {
            (ui.tabletop().board[*figure].name.to_string().into(), "", extra())
        }
        Sheet::Overrule(_) => ("Overrule".into(), "wide", extra()),
        Sheet::Reference => ("Quick reference".into(), "wide", extra()),
        Sheet::Plan => ("Table plan".into(), "wide", extra()),
        Sheet::Share => ("Share".into(), "wide", extra()),
        Sheet::Names => ("Names".into(), "", extra()),
        Sheet::Scenario => {
            (ui.game().heading().to_owned().into(), "", scenario_words(setup.scenario.as_ref()?))
        }
        Sheet::Replies => ("Standing replies".into(), "", replies(screen)),
        Sheet::Answers => ("My answers".into(), "wide", extra()),
        Sheet::LessonBriefing => (
            format!("Lesson: {}", uncapitalised(setup.title.rules.lesson()?.idea)).into(),
            "",
            lesson_briefing(screen),
        ),
        Sheet::Confirmation(proposal) => {
            (format!("{}?", proposal.preview.title).into(), "", confirmation(screen, proposal))
        }
    };
    // A man's record stays open when he is renamed.
    let key = match ui.sheet()? {
        Sheet::Record(figure) => figure.0.to_string(),
        Sheet::Panel(panel) => panel.0.into(),
        _ => title.to_string(),
    };
    Some(html! {
        <widgets::Sheet key={key} title={title.clone()} {class} on_close={screen.send.reform(|()| Event::Close)}>
            {contents}
        </widgets::Sheet>
    })
}

/// The contents of those that no first move passes through.
pub fn extra_sheet(screen: &Screen) -> Option<Html> {
    let (ui, setup) = (screen.ui, screen.ui.game().setup());
    Some(match ui.sheet()? {
        Sheet::Keys => keys::help(ui),
        Sheet::Rules(section) => {
            let house_rules = setup.house_rules.clone();
            html! { <RuleSections title={setup.title} {house_rules} section={section.clone()} /> }
        }
        Sheet::Record(figure) => record_sheet(screen, *figure),
        Sheet::Overrule(figure) => overrule_sheet(screen, *figure),
        Sheet::Reference => print::quick_reference(setup, ui.tastes().units),
        Sheet::Plan => print::plan(&TablePlan::of(ui.game()), ui.tastes().units),
        Sheet::Share => {
            html! { <>{note_for_the_sender(screen)}<ShareChoices game={Shared(ui.game().clone())} /></> }
        }
        Sheet::Names => name_fields(&Shared(ui.game().clone()), &screen.send.reform(Event::Name)),
        Sheet::Answers => answers_sheet(screen),
        _ => return None,
    })
}

fn replies(screen: &Screen) -> Html {
    let game = screen.ui.game();
    let on_change = screen.send.reform(|(reply, is_left)| Event::LeaveReply(reply, is_left));
    let done = if game.has_a_move_to_send() { Event::Open(Sheet::Share) } else { Event::Close };
    html! {
        <>
            {reply_choices(game, &on_change)}
            <div class="actions">{button("primary", Icon::Check, "Done", screen.sends(done))}</div>
        </>
    }
}

fn menu(screen: &Screen) -> Html {
    let (ui, game) = (screen.ui, screen.ui.game());
    let has_rules = ui.title().enforces_rules;
    let item = |icon, name, sheet| button("", icon, name, screen.opens(sheet));
    let (dice, source) =
        ([(false, "The app’s dice"), (true, "My own dice")], Source::Shelf(game.id()));
    html! {
        <div class="menu-items">
            <div class="contents off-desktop">{hint_button(screen, "")}{play_for_me(screen)}{item(Icon::Share, "Share", Sheet::Share)}</div>
            if has_rules {
                {item(Icon::Whistle, "Overrule", Sheet::Overrule(ui.chosen().first().copied()))}
            } else {
                {link("", Icon::Plus, "Another table", Route::Setup(ui.title().id.into()).href())}
            }
            {unlock_button(screen, "")}
            if ui.is_umpiring() && !game.setup().is_light() {
                {item(Icon::Tape, "My answers", Sheet::Answers)}
            }
            if !game.standing_replies().is_empty() {
                {item(Icon::List, "Standing replies", Sheet::Replies)}
            }
            if ui.title().has_set_forces() {
                {item(Icon::Pencil, "Names", Sheet::Names)}
            }
            if game.setup().scenario.is_some() {
                {item(Icon::Report, "Briefing", Sheet::Scenario)}
            }
            {item(Icon::Book, "Rules", Sheet::Rules(String::new()))}
            if ui.title().rules.lesson().is_some() {
                {link("", Icon::Info, "How to play", Route::Lesson(ui.title().id.into()).href())}
            }
            if has_rules {
                {item(Icon::Print, "Quick reference", Sheet::Reference)}
            }
            {item(Icon::Print, "Table plan", Sheet::Plan)}
            {item(Icon::Keyboard, "Keys", Sheet::Keys)}
            {link("", Icon::Replay, "Replay", Route::Replay(source.clone()).href())}
            {link("", Icon::Report, "Report", Route::Report(source).href())}
            {link("", Icon::Home, "Home", Route::Home.href())}
            if !ui.is_umpiring() {
                {speed_switch(screen)}
            }
            {sound_switch(screen)}
            {units_switch(screen)}
            if has_rules {
                {switch("Dice", &dice, game.setup().has_own_dice, &screen.send.reform(Event::UseOwnDice))}
            }
            if game.setup().is_light() {
                {combat_switch(screen)}
            }
        </div>
    }
}

fn confirmation(screen: &Screen, proposal: &Proposal) -> Html {
    html! {
        <>
            <p>{proposal.preview.confirmation.clone()}</p>
            <div class="actions">
                <button onclick={screen.sends(Event::Close)}>{"Not yet"}</button>
                {button("primary", Icon::Check, &proposal.preview.button, screen.sends(Event::Give(proposal.order.clone())))}
            </div>
        </>
    }
}
