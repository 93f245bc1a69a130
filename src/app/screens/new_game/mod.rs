//! The form for a new game, beside the table that it would be played on.

mod again;
mod option_field;
mod own_tables;
mod page;
mod plan_button;
mod real_buildings;
mod scenario_button;
mod umpire_field;

use std::sync::Arc;

use sandtable::internal::board::{Board, NO_PIECES, Names, Viewer, VisibleBoard};
use sandtable::internal::engine::{BadSetup, Game, Setup};
use sandtable::internal::geometry::{Ground, Table};
use sandtable::internal::referee::Detail;
use sandtable::internal::rulebook::{HouseRules, Options};
use sandtable::internal::storage::{
    BuildingChange, KeptTable, RealBuildings, RealTable, editable_address,
};
use yew::html::Scope;
use yew::prelude::*;

pub use self::again::play_again;
use self::own_tables::{OwnTables, Request};
use crate::browser::{fresh_id, fresh_seed};
use crate::editor::draft_tables;
use crate::house_rules;
use crate::names::show_a_refused_name;
use crate::pictures;
use crate::route::Route;
use crate::shell::Launcher;
use crate::storage::shelf;
use crate::widgets::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
}

#[derive(Clone)]
pub enum Msg {
    SetOption(&'static str, String),
    HouseRules(HouseRules),
    Names(Names),
    /// The detail, and whether the player fights it out himself.
    Umpire((Detail, bool)),
    AnotherTable,
    Tables(Request),
    Describe(BuildingChange),
    ForgetRealTable,
    RecallRealTable,
    Edit,
    /// Edit the table shown, though that puts an end to the last one edited.
    EditAnyway,
    Picture(web_sys::File),
    CloseSheet,
    Start,
}

pub struct NewGame {
    setup: Setup,
    /// The player's own table, if the game is to be played on one.
    own: Option<KeptTable>,
    game: Result<Game, BadSetup>,
    board: Shared<VisibleBoard>,
    own_tables: OwnTables,
    real_buildings: RealBuildings,
    /// The real table and the form's options, which can be had back until something else changes.
    forgotten: Option<(RealTable, Options)>,
    is_asking: bool,
}

impl Component for NewGame {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut setup = shelf().with_names(ctx.props().setup.clone());
        let own = draft_tables::chosen(&setup);
        let house_rules = house_rules::last_chosen(setup.title).rules;
        setup.to_beat = setup.to_beat.filter(|_| own.is_none() && house_rules == setup.house_rules);
        setup.house_rules = house_rules;
        let (game, board) = prepare(&setup, own.as_ref());
        Self {
            own_tables: OwnTables::read(setup.title),
            real_buildings: real_buildings(&setup, own.as_ref()),
            forgotten: None,
            setup,
            own,
            game,
            board,
            is_asking: false,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::SetOption(key, value) if self.setup.set(key, &value).is_ok() => {
                if RealTable::is_for(&self.setup) {
                    shelf()
                        .change_real_table(self.setup.title, |it| it.note_option(key, &self.setup));
                }
                self.refresh();
            }
            Msg::SetOption(..) => {}
            Msg::HouseRules(rules) => {
                self.setup.house_rules = rules;
                self.refresh();
            }
            Msg::Names(names) => {
                self.setup.names = names;
                (self.game, self.board) = prepare(&self.setup, self.own.as_ref());
            }
            Msg::Umpire(umpire) => {
                (self.setup.detail, self.setup.fights_it_out) = umpire;
                self.refresh();
            }
            Msg::AnotherTable => {
                (self.setup.seed, self.own) = (fresh_seed(), None);
                self.refresh();
            }
            Msg::Tables(Request::Use(kept)) => {
                draft_tables::choose(self.setup.seed, &kept);
                self.own = Some(KeptTable::clone(&kept));
                self.refresh();
            }
            Msg::Tables(Request::CarryOn) => self.open_editor(),
            Msg::Tables(Request::Delete(place)) => self.own_tables.delete(place),
            Msg::Tables(Request::Restore(place)) => self.own_tables.restore(place),
            Msg::Describe(change) => self.describe(change),
            Msg::ForgetRealTable => self.forget_real_table(),
            Msg::RecallRealTable => self.recall_real_table(),
            Msg::Edit
                if self.own.is_some() && self.own == draft_tables::draft(self.setup.title) =>
            {
                self.open_editor()
            }
            // Read afresh, since the work may have been done in another tab.
            Msg::Edit if OwnTables::read(self.setup.title).has_unkept_work() => {
                self.is_asking = true
            }
            Msg::Edit | Msg::EditAnyway => {
                draft_tables::clear_draft(self.setup.title);
                self.open_editor();
            }
            Msg::Picture(file) => {
                pictures::hand_over(Some(file));
                ctx.link().send_message(Msg::Edit);
            }
            Msg::CloseSheet => {
                pictures::hand_over(None);
                self.is_asking = false;
            }
            Msg::Start if show_a_refused_name() => {}
            Msg::Start => self.start(ctx.link()),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.page(ctx.link())
    }
}

impl NewGame {
    /// The address follows the form, so that a reload or the way back from the editor finds it again.
    fn refresh(&mut self) {
        // The challenger played a different game.
        self.setup.to_beat = None;
        Route::form(&self.setup).show();
        (self.game, self.board) = prepare(&self.setup, self.own.as_ref());
        self.real_buildings = real_buildings(&self.setup, self.own.as_ref());
        self.forgotten = None;
    }

    fn describe(&mut self, change: BuildingChange) {
        let (setup, table) = (&self.setup, self.board.table());
        if is_the_real_table(setup, self.own.as_ref()) {
            shelf().change_real_table(setup.title, |real| {
                real.note_building(change, table, setup);
                self.real_buildings = real.buildings.clone();
            });
        } else {
            self.real_buildings.change(table, change);
            draft_tables::describe(setup, self.real_buildings.applied_to(table));
        }
        self.forgotten = None;
    }

    fn forget_real_table(&mut self) {
        let title = self.setup.title;
        let forgotten = (shelf().real_table(title), self.setup.options.clone());
        let standard = RealTable::standard(title);
        standard.impose_on(&mut self.setup);
        shelf().change_real_table(title, |real| *real = standard);
        self.refresh();
        self.forgotten = Some(forgotten);
    }

    fn recall_real_table(&mut self) {
        let Some((forgotten, options)) = self.forgotten.take() else { return };
        shelf().change_real_table(self.setup.title, |real| *real = forgotten);
        self.setup.options = options;
        self.refresh();
    }

    /// The table with any names and sizes that were typed for it.
    fn described(&self) -> Option<Table> {
        let table = self.board.table();
        let is_described = !self.real_buildings.is_empty() && table.buildings().next().is_some();
        is_described.then(|| self.real_buildings.applied_to(table))
    }

    fn open_editor(&self) {
        Route::form(&self.setup).show();
        Route::Edit(editable_address(&self.setup)).go();
    }

    fn start(&mut self, scope: &Scope<Self>) {
        if let Some(table) = self.described() {
            self.game = Game::start(Setup { table: Some(table), ..self.setup.clone() }, fresh_id());
        }
        if is_the_real_table(&self.setup, self.own.as_ref()) {
            let note = |real: &mut RealTable| real.note_start(self.board.table(), &self.setup);
            shelf().change_real_table(self.setup.title, note);
        }
        let launcher = scope.context::<Launcher>(Callback::noop());
        if let (Some((Launcher(launch), _)), Ok(game)) = (launcher, &self.game) {
            launch.emit(game.clone());
        }
    }
}

/// A table from the editor or a challenge has its own buildings, and leaves the player's alone.
fn is_the_real_table(setup: &Setup, own: Option<&KeptTable>) -> bool {
    RealTable::is_for(setup) && own.is_none()
}

fn real_buildings(setup: &Setup, own: Option<&KeptTable>) -> RealBuildings {
    if is_the_real_table(setup, own) {
        return shelf().real_table(setup.title).buildings;
    }
    draft_tables::described(setup).as_ref().map(RealBuildings::of).unwrap_or_default()
}

/// The game, and the board to show even if there can be no game on it.
fn prepare(
    setup: &Setup,
    own: Option<&KeptTable>,
) -> (Result<Game, BadSetup>, Shared<VisibleBoard>) {
    let table = if is_the_real_table(setup, own) {
        shelf().real_table(setup.title).layout(setup)
    } else {
        own.map(|kept| kept.table.clone())
    };
    let game = Game::start(Setup { table: table.clone(), ..setup.clone() }, fresh_id());
    let board = match &game {
        Ok(game) => game.board().clone(),
        Err(_) => Board::new(
            Arc::new(Ground::new(table.unwrap_or_else(|| setup.generated_table()))),
            &NO_PIECES,
        ),
    };
    let viewer = game.as_ref().map_or(Viewer::Public, Game::audience);
    (game, Shared::new(board.seen_by(viewer)))
}
