//! Joins the editor to the browser: events go in, and their effects are carried out.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use sandtable::internal::engine::Setup;
use sandtable::internal::interaction::editor::{Editor, Effect, Entry, Event, Focus, TrayInput};
use sandtable::internal::storage::KeptTable;
use web_sys::Element;
use yew::prelude::*;

use super::{draft_tables, field, keys};
use crate::browser::focus;
use crate::browser::fresh_seed;
use crate::route::Route;
use crate::settings::use_preferences;
use crate::storage::shelf;

pub struct Session {
    setup: Setup,
    editor: RefCell<Editor>,
    timer: Cell<Option<Timeout>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_session(setup: &Setup) -> Rc<Session> {
    let (redraw, units) = (use_force_update(), use_preferences().units_for(setup.title));
    let session = use_memo((), |()| {
        let work = draft_tables::draft(setup.title)
            .or_else(|| draft_tables::chosen(setup))
            .unwrap_or_else(|| KeptTable { name: String::new(), table: setup.generated_table() });
        let (editor, effects) = Editor::open(setup.clone(), work, units, fresh_seed());
        let (setup, timer) = (setup.clone(), Cell::default());
        let session = Rc::new(Session { setup, editor: editor.into(), timer, redraw });
        session.carry_out(effects);
        session
    });
    let (for_keys, for_units) = (Rc::clone(&*session), Rc::clone(&*session));
    use_effect_with((), move |()| {
        focus("main");
        let listeners = keys::listen(for_keys);
        || drop(listeners)
    });
    use_effect_with(units, move |&units| for_units.send(Event::Units(units)));
    Rc::clone(&*session)
}

impl Session {
    pub fn editor(&self) -> Ref<'_, Editor> {
        self.editor.borrow()
    }

    pub fn send(self: &Rc<Self>, event: Event) {
        self.offer(event);
    }

    /// Says whether the editor took it for a key of its own.
    pub fn offer(self: &Rc<Self>, event: Event) -> bool {
        let measured = may_add_a_piece(&event).then(field::viewport).flatten().map(Event::Measured);
        let events = measured.into_iter().chain([event]);
        let effects: Vec<_> =
            events.flat_map(|event| self.editor.borrow_mut().handle(event)).collect();
        let is_taken = effects.iter().any(|effect| matches!(effect, Effect::TakeKey));
        self.carry_out(effects);
        self.redraw.force_update();
        is_taken
    }

    fn carry_out(self: &Rc<Self>, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::KeepDraft(work) => draft_tables::keep_draft(self.setup.title, &work),
                Effect::Shelve(kept) => {
                    let outcome = shelf().keep_table(&kept).map(|()| kept.name);
                    self.send(Event::Sheet(Entry::Shelved(outcome)));
                }
                Effect::StartTimer(delay) => {
                    let session = Rc::downgrade(self);
                    let wake =
                        move || session.upgrade().iter().for_each(|it| it.send(Event::Paused));
                    self.timer.set(Some(Timeout::new(delay.as_millis() as u32, wake)));
                }
                Effect::Focus(Focus::Table) => focus(field::SURFACE),
                Effect::Focus(Focus::Tray) => focus(".tray > button"),
                Effect::TakeKey => {}
                Effect::SetUpGame(work) => {
                    draft_tables::choose(self.setup.seed, &work);
                    Route::form(&self.setup).go();
                }
            }
        }
    }
}

/// Measuring the page forces a layout, so it is not done in the course of a drag.
fn may_add_a_piece(event: &Event) -> bool {
    matches!(
        event,
        Event::Act(_)
            | Event::KeyDown(..)
            | Event::Tray(TrayInput::Pressed(..) | TrayInput::Activated(_))
    )
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}
