//! The table editor. What an edit does is in `sandtable::editing`; this is how it is asked for.

mod actions;
pub mod draft_tables;
mod field;
mod form;
mod hand;
mod inspection;
mod inspector;
mod keys;
mod marks;
mod page;
mod painting;
mod sheets;
mod tray;
mod viewport;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use sandtable::internal::editing::Draft;
use sandtable::internal::engine::Setup;
use sandtable::internal::geometry::{Point, Units};
use sandtable::internal::storage::KeptTable;
use yew::html::Scope;
use yew::prelude::*;

use self::actions::Action;
use self::form::{Field, Form};
use self::hand::Hand;
use self::inspection::Inspection;
use self::painting::Brush;
use self::sheets::Open;
use self::tray::{Carry, TrayInput};
use crate::settings::Preferences;
use crate::table::Input;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game that the table is for.
    pub setup: Setup,
}

#[derive(Clone)]
pub enum Msg {
    Act(Action),
    Pointer(Input),
    Tray(TrayInput),
    Key(keys::Key),
    PutBack,
    Typed(Field, String),
    FinishInspection,
    Turned(bool),
    Preferences(Preferences),
}

/// The outcome of the last thing that the player did.
#[derive(Clone, Default)]
enum Notice {
    #[default]
    None,
    /// Plain to see on the table, so it is only for screen readers.
    Spoken(String),
    Shown(String),
    Refusal(String),
}

pub struct Editor {
    setup: Setup,
    draft: Draft,
    /// Empty until the table has been kept.
    name: String,
    inspection: Inspection,
    inspecting: Option<Timeout>,
    hand: Option<Hand>,
    carry: Option<Carry>,
    /// For a table of hexes.
    brush: Brush,
    /// The next tap on the table says where the chosen piece goes.
    is_placing: bool,
    sheet: Option<Open>,
    form: Form,
    notice: Notice,
    follow: Option<Point>,
    is_turned: bool,
    shows_gaps: bool,
    preferences: Preferences,
    /// Drawn once, since it holds a picture of every kind of piece.
    tray: Html,
    _preferences_handle: Option<ContextHandle<Preferences>>,
    listeners: Vec<EventListener>,
}

impl Component for Editor {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (link, setup) = (ctx.link(), ctx.props().setup.clone());
        let KeptTable { name, table } = draft_tables::draft(setup.title)
            .or_else(|| draft_tables::chosen(&setup))
            .unwrap_or_else(|| KeptTable { name: String::new(), table: setup.generated_table() });
        let (draft, kinds) = (Draft::new(table), setup.title.tray);
        let (preferences, handle) = link.context(link.callback(Msg::Preferences)).unzip();
        let mut editor = Self {
            inspection: Inspection::of(draft.table(), setup.title),
            setup,
            draft,
            name,
            inspecting: None,
            hand: None,
            carry: None,
            brush: Brush::default(),
            is_placing: false,
            sheet: None,
            form: Form::default(),
            notice: Notice::None,
            follow: None,
            is_turned: false,
            shows_gaps: true,
            preferences: preferences.unwrap_or_default(),
            tray: tray::draw(kinds, link.callback(Msg::Tray)),
            _preferences_handle: handle,
            listeners: keys::listen(link.callback(Msg::Key)).into(),
        };
        editor.finish_inspection_later(link);
        editor
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Pointer(Input::Hover(_) | Input::Left) => return false,
            Msg::Tray(TrayInput::Moved(_)) if self.carry.is_none() => return false,
            Msg::Key(keys::Key::Released) if self.hand.is_none() => return false,
            // A sheet takes the focus a moment after it is asked for.
            Msg::Key(_) if self.sheet.is_some() => return false,
            Msg::Act(action) => self.act(action),
            Msg::Pointer(input) if self.is_painting() => self.paint(input),
            Msg::Key(key) if self.is_painting() => self.paint_by_key(key),
            Msg::Pointer(input) => self.point(input),
            Msg::Tray(input) => self.use_tray(input),
            Msg::Key(key) => self.press(key),
            Msg::PutBack => self.put_back(),
            Msg::Typed(field, text) => self.form.fill(field, text),
            Msg::FinishInspection if self.hand.is_some() => {
                self.finish_inspection_later(ctx.link())
            }
            Msg::FinishInspection => self.inspection.finish(),
            Msg::Turned(is_turned) => self.is_turned = is_turned,
            Msg::Preferences(preferences) => self.preferences = preferences,
        }
        if self.inspection.ground().table() != self.draft.table() {
            self.inspection = Inspection::of(self.draft.table(), self.setup.title);
            self.finish_inspection_later(ctx.link());
            draft_tables::keep_draft(self.setup.title, &self.work());
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if is_first {
            self.listeners.extend(tray::prevent_flings());
            viewport::focus("main");
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.page(ctx.link())
    }
}

impl Editor {
    fn units(&self) -> Units {
        self.preferences.units_for(self.setup.title)
    }

    fn work(&self) -> KeptTable {
        KeptTable { name: self.name.clone(), table: self.draft.table().clone() }
    }

    fn finish_inspection_later(&mut self, link: &Scope<Self>) {
        const PAUSE_MS: u32 = 900;
        let link = link.clone();
        self.inspecting = (!self.inspection.is_finished)
            .then(|| Timeout::new(PAUSE_MS, move || link.send_message(Msg::FinishInspection)));
    }
}

fn does(link: &Scope<Editor>, action: Action) -> Callback<MouseEvent> {
    link.callback(move |_| Msg::Act(action))
}
