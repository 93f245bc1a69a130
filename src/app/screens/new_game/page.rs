//! The new-game screen as it is drawn.

use sandtable::internal::board::Figure;
use sandtable::internal::engine::{Game, Mode};
use sandtable::internal::rulebook::{self, HouseRules, OptionKind, OptionSpec};
use sandtable::internal::storage::setup_link;
use sandtable::internal::words::sentence;
use yew::html::Scope;
use yew::prelude::*;

use super::option_field::{Man, OptionField};
use super::own_tables::Request;
use super::plan_button::PlanButton;
use super::scenario_button::ScenarioButton;
use super::umpire_field::UmpireField;
use super::{Msg, NewGame, is_the_real_table, real_buildings};
use crate::house_rules::HouseRulesField;
use crate::names::name_fields;
use crate::pictures::map_button;
use crate::route::Route;
use crate::storage::shelf;
use crate::table::Picture;
use crate::widgets::{Icon, Masthead, Shared, Sheet, button, sends};

const UMPIRING: &str = "Lay out your real table something like this.";

impl NewGame {
    pub(super) fn page(&self, scope: &Scope<Self>) -> Html {
        let (title, table) = (self.setup.title, self.board.table());
        let asks_for_buildings =
            self.setup.mode == Mode::Umpire && table.buildings().next().is_some();
        let (of_the_table, others): (Vec<_>, Vec<_>) = title
            .options
            .iter()
            .filter(|spec| self.setup.heeds(spec))
            .partition(|spec| asks_for_buildings && spec.scope == rulebook::Scope::Table);
        let fields = |specs: Vec<_>| specs.into_iter().map(|spec| self.option(scope, spec));
        let described = self.described().unwrap_or_else(|| table.clone());
        let clash = self.real_buildings.clash(table);
        let campaign = title.campaign.filter(|it| it.is_chosen(&self.setup.options));
        html! {
            <div class="page">
                <Masthead heading={campaign.map_or(title.name, |it| it.name)}>
                    <nav>
                        {title.rules.lesson().map(|_| self.side_trip(Icon::Info, "How to play", &Route::Lesson(title.id.into())))}
                        {self.side_trip(Icon::Book, "Rules", &Route::Rules(shelf().form_address(&self.setup)))}
                    </nav>
                </Masthead>
                <main class={classes!("new-game", (self.setup.mode == Mode::Umpire).then_some("for-a-real-table"))}>
                    <section class="table-choice" aria-label="The table">
                        if self.setup.mode == Mode::Umpire {
                            <UmpireField setup={self.setup.clone()} on_change={scope.callback(Msg::Umpire)} />
                        }
                        if asks_for_buildings {
                            <div class="paper options">
                                <>{for fields(of_the_table)}</>
                                {real_buildings::fields(&self.real_buildings, table, &scope.callback(Msg::Describe))}
                            </div>
                        } else {
                            if self.setup.mode == Mode::Umpire {
                                <p class="paper panel">{UMPIRING}</p>
                            }
                            {self.picture()}
                        }
                        if let Err(cause) = &self.game {
                            <p class="paper panel" role="alert">{sentence(cause)}</p>
                        }
                        <div class="actions">
                            if !asks_for_buildings {
                                {button("", Icon::Dice, &format!("Another {}", title.words.table), sends(scope, Msg::AnotherTable))}
                                {button("", Icon::Pencil, "Edit the table", sends(scope, Msg::Edit))}
                            } else if self.own.is_some() {
                                {button("", Icon::Back, "Back to my usual table", sends(scope, Msg::AnotherTable))}
                            }
                            if !title.tray.is_empty() {
                                {map_button("Use a photo or map", false, scope.callback(Msg::Picture))}
                            }
                            <PlanButton setup={self.setup.clone()} table={described} />
                            {self.lab_link()}
                        {self.game.as_ref().ok().map(|game| html! { <ScenarioButton setup={game.setup().clone()} /> })}
                        </div>
                        {self.remembered(scope)}
                        {self.own_tables.draw(self.own.as_ref(), &scope.callback(Msg::Tables))}
                    </section>
                    <section class="paper options" aria-label="Options">
                        <>{for fields(others)}</>
                        if title.enforces_rules {
                            {self.names(scope)}
                            <HouseRulesField {title} on_change={scope.callback(Msg::HouseRules)} />
                        }
                    </section>
                    <div class="start">
                        <p id={real_buildings::CLASH} class="fault" aria-live="polite">{clash.as_ref().map(|clash| sentence(clash))}</p>
                        <button class="primary large" disabled={self.game.is_err() || clash.is_some()} onclick={sends(scope, Msg::Start)}>
                            {"Start the game"}{Icon::Arrow.draw()}
                        </button>
                    </div>
                    {self.is_asking.then(|| question(scope))}
                </main>
            </div>
        }
    }

    /// Says that the real table is remembered, and offers the way back to the standard one.
    fn remembered(&self, scope: &Scope<Self>) -> Option<Html> {
        let title = self.setup.title;
        let yours = format!("Your table and {}", title.words.force);
        let (state, action, message) = if self.forgotten.is_some() {
            ("forgotten", "Bring them back", Msg::RecallRealTable)
        } else if is_the_real_table(&self.setup, self.own.as_ref())
            && !shelf().real_table(title).is_standard()
        {
            ("remembered for the next game", "Back to the standard table", Msg::ForgetRealTable)
        } else {
            return None;
        };
        Some(html! {
            <div class="remembered">
                <p>{format!("{yours} are {state}.")}</p>
                {button("", Icon::Undo, action, sends(scope, message))}
            </div>
        })
    }

    fn option(&self, scope: &Scope<Self>, spec: &'static OptionSpec) -> Html {
        if self.own.is_some() && spec.scope == rulebook::Scope::Table {
            return html! {
                <fieldset key={spec.key}>
                    <legend>{spec.label}</legend>
                    <p class="secondary">{"This does not apply to your own table. Edit the table to change it."}</p>
                </fieldset>
            };
        }
        let value = self.setup.options.text(spec);
        let force = self.game.as_ref().map(force).unwrap_or_default();
        let on_change = scope.callback(|(key, value)| Msg::SetOption(key, value));
        let ids = spec.ids();
        let picked: Vec<_> = self.setup.options.picks(spec).into_iter().map(|at| ids[at]).collect();
        let weapons_under = |rules: &HouseRules| self.setup.title.rules.sheet(rules).weapons;
        let printed = weapons_under(&HouseRules::default());
        let mut weapons = weapons_under(&self.setup.house_rules);
        weapons.truncate(printed.len());
        weapons.retain(|weapon| !printed.contains(weapon));
        html! { <OptionField key={spec.key} {spec} {value} {force} {picked} {weapons} rearmed={self.as_rearmed(spec)} {on_change} /> }
    }

    fn names(&self, scope: &Scope<Self>) -> Option<Html> {
        let game = Shared::new(self.game.clone().ok()?);
        let summary = format!("Name your {}", self.setup.title.words.force);
        Some(html! {
            <details class="force-list"><summary>{summary}</summary>{name_fields(&game, &scope.callback(Msg::Names))}</details>
        })
    }

    fn lab_link(&self) -> Option<Html> {
        self.setup.title.bots.first()?;
        let challenge = setup_link(self.game.as_ref().ok()?.setup(), "");
        let lab = Route::Lab(challenge.trim_start_matches("#/").into());
        Some(self.side_trip(Icon::Bot, "Test this set-up", &lab))
    }

    /// A link that first puts the seed in the address, so that the browser's Back finds this table.
    fn side_trip(&self, icon: Icon, name: &str, to: &Route) -> Html {
        let here = Route::form(&self.setup);
        html! {
            <a class="button" href={to.href()} onclick={move |_| here.show()}>
                {icon.draw()}<span class="name">{name}</span>
            </a>
        }
    }

    /// For the list of a side's men, whose rows name the printed weapons.
    fn as_rearmed(&self, spec: &OptionSpec) -> Option<String> {
        let (rulebook::Scope::Force(side), OptionKind::ListOf(..)) = (spec.scope, spec.kind) else {
            return None;
        };
        let game = self.game.as_ref().ok().filter(|_| self.setup.house_rules.changes_a_weapon())?;
        let mut tally: Vec<(&str, usize)> = Vec::new();
        for man in game.board().figures().iter().filter(|man| man.side == side) {
            match tally.iter_mut().find(|(role, _)| *role == &*man.role) {
                Some((_, count)) => *count += 1,
                None => tally.push((&man.role, 1)),
            }
        }
        let parts: Vec<_> = tally.iter().map(|(role, count)| format!("{count} × {role}")).collect();
        Some(format!("Under your house rules they are: {}.", parts.join("; ")))
    }

    fn picture(&self) -> Html {
        let table = self.board.table();
        let shape = format!("--shape:{}/{}", table.width.in_tenths(), table.depth.in_tenths());
        html! {
            <div class="view framed to-scale" style={shape}>
                <Picture board={self.board.clone()} />
            </div>
        }
    }
}

fn force(game: &Game) -> Vec<Man> {
    let man =
        |figure: &Figure| Man { name: figure.name.to_string(), weapon: figure.role.to_string() };
    game.scene().roster.iter().map(|line| man(&game.board()[line.figure])).collect()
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
