//! Calling on an enemy in a building to surrender.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::drawing_cards::{discover, flush_out, turn_up};
use crate::games::house_clearing::rules::enemy_surrender::surrender;
use crate::games::house_clearing::rules::field::covering::man_covering;
use crate::games::house_clearing::rules::field::men::is;
use crate::games::house_clearing::rules::field::shares::cards_to_draw;
use crate::games::house_clearing::rules::friendly_actions::{is_pinned, is_unengaged};
use crate::games::house_clearing::rules::section_1_windows::fire_from_a_window;
use crate::games::house_clearing::rules::who_is_where::{
    enemies_in, friends_in, holds_the_officer,
};

#[derive(Clone, Copy)]
pub struct Call {
    pub caller: FigureId,
    pub enemy: FigureId,
    pub building: TerrainId,
}

pub fn has_a_call_left(view: &View, enemy: FigureId) -> bool {
    view.count(enemy, CALLS) < view.numbers.field.calls.into()
}

/// The others who are in the building or covering it.
fn backers(view: &View, Call { caller, building, .. }: Call) -> Vec<FigureId> {
    let around = friends_in(view, building).into_iter().chain(man_covering(view, building));
    around.filter(|&man| man != caller && is_unengaged(view, man)).collect()
}

/// The cards in his building, and the other enemies.
pub fn comrades(view: &View, building: TerrainId) -> usize {
    cards_to_draw(view, building) + enemies_in(view, building).len().saturating_sub(1)
}

pub fn call_roll<'a>(
    numbers: &'a Numbers,
    view: &View,
    call: Call,
    entry: Entry,
) -> Roll<'a, Reply> {
    let FieldRules { call: adds, traits, .. } = &numbers.field;
    let modifiers = Modifiers::default()
        .each(backers(view, call).len(), "Men inside or covering", adds.each_man)
        .each(comrades(view, call.building), "Cards and comrades there", adds.each_comrade)
        .when(is_pinned(view, call.enemy), "Suppressed", adds.suppressed)
        .when(view.count(call.building, SMOKE) > 0, "Choking", adds.choking)
        .when(holds_the_officer(view, call.building), "An officer", adds.officer)
        .when(is(view, call.caller, Trait::Linguist), "Linguist", traits.linguist);
    Roll::on(&adds.results, numbers.die, entry).adding(modifiers).high_favours(SQUAD)
}

pub fn call_for_a_surrender(play: &mut Play, call: Call) -> Step<()> {
    let Call { caller, enemy, building } = call;
    play.state.make_contact();
    play.referee.add_to_count(enemy, CALLS, 1);
    let does = format!("calls on {} to surrender", play.name(enemy));
    let entry = play.entry(caller, &does, Rule::FieldOrders);
    match play.referee.roll(call_roll(play.numbers, &play.view(), call, entry))? {
        Reply::Silence => {}
        Reply::Surrenders => everyone_comes_out(play, call),
        Reply::Fires => {
            flush_out(play, enemy, building);
            fire_from_a_window(play, enemy, caller)?;
        }
    }
    Ok(())
}

/// They go to the caller, and those whom he could not guard go to his backers.
fn everyone_comes_out(play: &mut Play, call @ Call { caller, enemy, building }: Call) {
    let view = play.view();
    let each = view.numbers.enemy_surrender.prisoners_a_guard.into();
    let guards = [vec![caller], backers(&view, call)].concat();
    let mut guards = guards.into_iter().flat_map(|man| std::iter::repeat_n(man, each));
    let (has_company, cards) = (comrades(&view, building) > 0, cards_to_draw(&view, building));
    come_out(play, call, enemy, guards.next());
    if has_company {
        let entry = Entry::new(ENEMY, format!("The door of {} opens", play.name(building)));
        play.referee.note(entry.weight(Weight::Notable).rule(Rule::FieldOrders));
        turn_up(play, building, cards, discover);
        let others = only(&enemies_in(&play.view(), building), |it| !play.view().has(it, FIGHTING));
        let result = match others.len() {
            0 => "nobody else comes out".into(),
            men => {
                format!("{} {} up too", play.view().names(&others), agreeing(men, "gives", "give"))
            }
        };
        play.referee.amend(|entry| entry.result = result);
        others.into_iter().for_each(|other| come_out(play, call, other, guards.next()));
    }
}

fn come_out(play: &mut Play, call: Call, enemy: FigureId, guard: Option<FigureId>) {
    flush_out(play, enemy, call.building);
    play.referee.unmark(enemy, AT_WINDOW);
    surrender(play, enemy, Some(call.caller));
    let guard = guard.unwrap_or(call.caller);
    let place = play.view().beside(enemy, guard);
    if place != play.view()[enemy].place {
        play.referee.shift(enemy, place, Vec::new());
        let spot = format!("beside {}", play.name(guard));
        play.referee.direct(Directions::putting(&[enemy], spot));
    }
}
