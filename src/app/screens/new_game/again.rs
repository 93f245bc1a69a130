//! The way from a finished game to the form for another like it.

use sandtable::internal::engine::Setup;
use sandtable::internal::storage::{KeptTable, RealTable};
use yew::prelude::*;

use crate::browser::fresh_seed;
use crate::editor::draft_tables;
use crate::house_rules;
use crate::route::Route;
use crate::storage::shelf;
use crate::widgets::Icon;

/// New dice, with the same options, house rules and any table of the player's own.
pub fn play_again(played: &Setup, is_primary: bool) -> Html {
    let again = Setup { seed: fresh_seed(), to_beat: None, ..played.clone() };
    let href = Route::form(&again).href();
    // The address carries only the options. The form finds the rest where it keeps its own choices.
    let choose = Callback::from(move |_: MouseEvent| {
        house_rules::choose_those_of(&again);
        let is_remembered = RealTable::is_for(&again)
            && shelf().real_table(again.title).described(&again) == again.table;
        if let Some(table) = again.table.clone().filter(|_| !is_remembered) {
            let kept = shelf().tables().into_iter().find(|kept| kept.table == table);
            draft_tables::choose(
                again.seed,
                &kept.unwrap_or(KeptTable { name: String::new(), table }),
            );
        }
    });
    html! {
        // The other buttons are for opening it in a new tab.
        <a class={classes!("button", is_primary.then_some("primary"))} {href} onclick={&choose} onauxclick={&choose} oncontextmenu={&choose}>
            {Icon::Dice.draw()}<span class="name">{"Play again"}</span>
        </a>
    }
}
