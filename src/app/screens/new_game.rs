//! The form for a new game, beside a picture of the table that it would be played on.

use std::sync::Arc;

use sandtable::internal::record::{BadSetup, Game, KeptTable, Setup};
use sandtable::internal::rules::OptionSpec;
use sandtable::internal::table::{Board, Ground};
use sandtable::internal::words::capitalised;
use yew::html::Scope;
use yew::prelude::*;

use super::option_field::OptionField;
use super::own_tables::{OwnTables, Request};
use crate::browser::{fresh_id, fresh_seed};
use crate::editor::desk;
use crate::route::Route;
use crate::shell::Launcher;
use crate::table::Picture;
use crate::widgets::{Icon, Masthead, Shared, Sheet, button, link};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
}

#[derive(Clone)]
pub enum Msg {
    SetOption(&'static str, String),
    AnotherTable,
    Tables(Request),
    Edit,
    /// Edit the table shown, though that puts an end to the last one edited.
    EditAnyway,
    CloseSheet,
    Start,
}

pub struct NewGame {
    setup: Setup,
    /// The player's own table, if the game is to be played on one.
    own: Option<KeptTable>,
    game: Result<Game, BadSetup>,
    board: Shared<Board>,
    own_tables: OwnTables,
    is_asking: bool,
}

impl Component for NewGame {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let setup = ctx.props().setup.clone();
        let own = desk::chosen(setup.seed);
        let (game, board) = prepare(&setup, own.as_ref());
        Self { setup, own, game, board, own_tables: OwnTables::read(), is_asking: false }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::SetOption(key, value) if self.setup.set(key, &value).is_ok() => self.refresh(),
            Msg::SetOption(..) => {}
            Msg::AnotherTable => {
                (self.setup.seed, self.own) = (fresh_seed(), None);
                self.refresh();
            }
            Msg::Tables(Request::Use(kept)) => {
                desk::choose(self.setup.seed, &kept);
                self.own = Some(KeptTable::clone(&kept));
                self.refresh();
            }
            Msg::Tables(Request::CarryOn) => self.open_editor(),
            Msg::Tables(Request::Delete(place)) => self.own_tables.delete(place),
            Msg::Tables(Request::Restore(place)) => self.own_tables.restore(place),
            Msg::Edit if self.own.is_some() && self.own == desk::draft() => self.open_editor(),
            Msg::Edit if self.own_tables.has_unkept_work() => self.is_asking = true,
            Msg::Edit | Msg::EditAnyway => {
                desk::clear_draft();
                self.open_editor();
            }
            Msg::CloseSheet => self.is_asking = false,
            Msg::Start => {
                let launcher = ctx.link().context::<Launcher>(Callback::noop());
                if let (Some((Launcher(launch), _)), Ok(game)) = (launcher, &self.game) {
                    launch.emit(game.clone());
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (scope, title) = (ctx.link(), self.setup.title);
        let fields = title.options.iter().map(|spec| self.option(scope, spec));
        html! {
            <div class="page">
                <Masthead heading={title.name}>
                    <nav>{link("", Icon::Book, "Rules", Route::Rules(title.id.into()).href())}</nav>
                </Masthead>
                <main class="new-game">
                    <section class="table-choice" aria-label="The table">
                        {self.preview()}
                        <div class="actions">
                            {button("", Icon::Dice, "Another village", sends(scope, Msg::AnotherTable))}
                            {button("", Icon::Pencil, "Edit the table", sends(scope, Msg::Edit))}
                        </div>
                        {self.own_tables.draw(self.own.as_ref(), &scope.callback(Msg::Tables))}
                    </section>
                    <section class="paper options" aria-label="Options">{for fields}</section>
                    <div class="start">
                        <button class="primary large" disabled={self.game.is_err()} onclick={sends(scope, Msg::Start)}>
                            {"Start the game"}{Icon::Arrow.draw()}
                        </button>
                    </div>
                    {self.is_asking.then(|| question(scope))}
                </main>
            </div>
        }
    }
}

impl NewGame {
    /// The address follows the form, so that a reload or the way back from the editor finds it again.
    fn refresh(&mut self) {
        Route::Setup(self.setup.address()).show();
        (self.game, self.board) = prepare(&self.setup, self.own.as_ref());
    }

    fn open_editor(&self) {
        Route::Setup(self.setup.address()).show();
        Route::Edit(self.setup.address()).go();
    }

    fn option(&self, scope: &Scope<Self>, spec: &'static OptionSpec) -> Html {
        if self.own.is_some() && self.setup.title.table_options.contains(&spec.key) {
            return html! {
                <fieldset>
                    <legend>{spec.label}</legend>
                    <p class="secondary">{"This does not apply to your own table. Edit the table to change it."}</p>
                </fieldset>
            };
        }
        let value = self.setup.options.get(spec).to_owned();
        let squad = self.game.as_ref().map(names_of_the_squad).unwrap_or_default();
        let on_change = scope.callback(|(key, value)| Msg::SetOption(key, value));
        html! { <OptionField {spec} {value} {squad} {on_change} /> }
    }

    fn preview(&self) -> Html {
        let table = self.board.table();
        let shape = format!("--shape:{}/{}", table.width.in_tenths(), table.depth.in_tenths());
        html! {
            <>
                <div class="view framed to-scale" style={shape}>
                    <Picture board={self.board.clone()} viewer={self.setup.title.player} />
                </div>
                if let Err(cause) = &self.game {
                    <p class="paper panel" role="alert">{capitalised(&cause.to_string())}{"."}</p>
                }
            </>
        }
    }
}

/// The game, and the board to show even if there can be no game on it.
fn prepare(setup: &Setup, own: Option<&KeptTable>) -> (Result<Game, BadSetup>, Shared<Board>) {
    let table = own.map(|kept| kept.table.clone());
    let game = Game::start(Setup { table: table.clone(), ..setup.clone() }, fresh_id());
    let board = match &game {
        Ok(game) => game.board().clone(),
        Err(_) => {
            Board::new(Arc::new(Ground::new(table.unwrap_or_else(|| setup.generated_table()))))
        }
    };
    (game, Shared::new(board))
}

fn names_of_the_squad(game: &Game) -> Vec<String> {
    game.scene().roster.iter().map(|line| game.board()[line.figure].name.to_string()).collect()
}

fn question(scope: &Scope<NewGame>) -> Html {
    html! {
        <Sheet title="Edit which table?" class="editor-sheet" on_close={scope.callback(|()| Msg::CloseSheet)}>
            <p>{"The table that you last edited has not been kept. Editing the one shown discards it."}</p>
            <div class="actions">
                <button onclick={sends(scope, Msg::EditAnyway)}>{"Edit the table shown"}</button>
                <button class="primary" onclick={sends(scope, Msg::Tables(Request::CarryOn))}>
                    {"Carry on with the last"}
                </button>
            </div>
        </Sheet>
    }
}

fn sends(scope: &Scope<NewGame>, message: Msg) -> Callback<MouseEvent> {
    scope.callback(move |_| message.clone())
}
