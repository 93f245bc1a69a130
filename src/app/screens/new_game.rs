//! The form for a new game, beside a picture of the table that it would be played on.

use sandtable::internal::record::{Game, Setup};
use sandtable::internal::words::capitalised;
use yew::prelude::*;

use super::option_field::OptionField;
use crate::browser::{fresh_id, fresh_seed};
use crate::route::Route;
use crate::shell::Launcher;
use crate::table::Picture;
use crate::widgets::{Icon, Masthead, Shared, button, link};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
}

#[component]
pub fn NewGame(props: &Props) -> Html {
    let setup = use_state(|| props.setup.clone());
    let launcher = use_context::<Launcher>().unwrap_or_default();
    let game = use_memo((*setup).clone(), |setup| Game::start(setup.clone(), fresh_id()));
    let title = setup.title;

    let set_option = {
        let setup = setup.clone();
        Callback::from(move |(key, value): (&'static str, String)| {
            let mut changed = (*setup).clone();
            if changed.set(key, &value).is_ok() {
                setup.set(changed);
            }
        })
    };
    let another_table = {
        let setup = setup.clone();
        Callback::from(move |_| setup.set(Setup { seed: fresh_seed(), ..(*setup).clone() }))
    };
    let start = {
        let game = game.clone();
        Callback::from(move |_| game.iter().for_each(|game| launcher.0.emit(game.clone())))
    };

    let squad = game.as_ref().as_ref().map(names_of_the_squad).unwrap_or_default();
    let fields = title.options.iter().map(|spec| {
        let value = setup.options.get(spec).to_owned();
        html! { <OptionField {spec} {value} squad={squad.clone()} on_change={set_option.clone()} /> }
    });
    html! {
        <div class="page">
            <Masthead heading={title.name}>
                <nav>{link("", Icon::Book, "Rules", Route::Rules(title.id.into()).href())}</nav>
            </Masthead>
            <main class="new-game">
                <section class="table-choice" aria-label="The table">
                    {preview(game.as_ref().as_ref().map_err(ToString::to_string))}
                    <div class="actions">{button("", Icon::Dice, "Another village", another_table)}</div>
                </section>
                <section class="paper options" aria-label="Options">{for fields}</section>
                <div class="start">
                    <button class="primary large" disabled={game.is_err()} onclick={start}>
                        {"Start the game"}{Icon::Arrow.draw()}
                    </button>
                </div>
            </main>
        </div>
    }
}

fn names_of_the_squad(game: &Game) -> Vec<String> {
    game.scene().roster.iter().map(|line| game.board()[line.figure].name.to_string()).collect()
}

fn preview(game: Result<&Game, String>) -> Html {
    match game {
        Ok(game) => {
            let table = game.board().table();
            let shape =
                format!("aspect-ratio:{}/{}", table.width.in_tenths(), table.depth.in_tenths());
            html! {
                <div class="view framed" style={shape}>
                    <Picture board={Shared::new(game.board().clone())} viewer={game.player()} />
                </div>
            }
        }
        Err(cause) => html! { <p class="paper panel" role="alert">{capitalised(&cause)}{"."}</p> },
    }
}
