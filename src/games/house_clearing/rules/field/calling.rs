//! Calling on an enemy in a building to surrender.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::drawing_cards::{discover, face, flush_out, take_cards};
use crate::games::house_clearing::rules::enemy_surrender::surrender;
use crate::games::house_clearing::rules::field::covering::{covering_fire, men_covering};
use crate::games::house_clearing::rules::field::men::is;
use crate::games::house_clearing::rules::field::shares::cards_to_draw;
use crate::games::house_clearing::rules::firing::{Shot, fire};
use crate::games::house_clearing::rules::friendly_actions::{is_pinned, is_unengaged};
use crate::games::house_clearing::rules::section_1_windows::take_a_window;
use crate::games::house_clearing::rules::who_is_where::{enemies_in, friends_in, share_a_building};

#[derive(Clone, Copy)]
pub struct Call {
    pub caller: FigureId,
    pub enemy: FigureId,
    pub building: TerrainId,
}

pub fn call_roll<'a>(view: &View<'a>, call: Call, entry: Entry) -> Roll<'a, Reply> {
    let FieldRules { call: adds, traits, .. } = &view.numbers.field;
    let around = [friends_in(view, call.building), men_covering(view, call.building)].concat();
    let others = only(&around, |man| man != call.caller && is_unengaged(view, man));
    let modifiers = Modifiers::default()
        .each(others.len(), "Men inside or covering", adds.each_man)
        .when(is_pinned(view, call.enemy), "He is shaken", adds.shaken)
        .when(is(view, call.caller, Trait::Linguist), "Linguist", traits.linguist);
    Roll::on(&adds.results, view.numbers.die, entry).adding(modifiers).high_favours(SQUAD)
}

pub fn call_for_a_surrender(
    play: &mut Play,
    call @ Call { caller, enemy, building }: Call,
) -> Step<()> {
    play.state.make_contact();
    play.referee.add_to_count(enemy, CALLS, 1);
    let does = format!("calls on {} to surrender", play.name(enemy));
    let Roll { entry, modifiers, .. } =
        call_roll(&play.view(), call, play.entry(caller, &does, Rule::FieldOrders));
    let roll = Roll::on(&play.numbers.field.call.results, play.numbers.die, entry);
    match play.referee.roll(roll.adding(modifiers).high_favours(SQUAD))? {
        Reply::Silence => {}
        Reply::Surrenders => {
            the_rest_come_out(play, building);
            for enemy in
                only(&enemies_in(&play.view(), building), |it| !play.view().has(it, FIGHTING))
            {
                flush_out(play, enemy, building);
                come_out_to(play, enemy, caller);
            }
        }
        Reply::Fires => {
            flush_out(play, enemy, building);
            take_a_window(play, enemy, caller);
            if share_a_building(&play.view(), enemy, caller) || covering_fire(play, enemy)? {
                fire(play, Shot::new(enemy, caller))?;
            }
        }
    }
    Ok(())
}

/// Whoever is among the building's cards gives up with him.
fn the_rest_come_out(play: &mut Play, building: TerrainId) {
    let count = cards_to_draw(&play.view(), building);
    if count > 0 {
        let entry = Entry::new(ENEMY, format!("The door of {} opens", play.name(building)));
        play.referee.note(entry.weight(Weight::Notable).rule(Rule::FieldOrders));
        let cards = take_cards(play, building, count);
        let soldiers: Vec<WeaponId> = cards.iter().copied().filter_map(weapon_on).collect();
        let result = match soldiers.len() {
            0 => "nobody else turns up".into(),
            men => format!("{} {} up too", spelt(men), agreeing(men, "more gives", "more give")),
        };
        let cards = cards.into_iter().map(|card| face(card, play.numbers)).collect();
        play.referee.amend(|entry| (entry.cards, entry.result) = (cards, result));
        soldiers.into_iter().for_each(|weapon| _ = discover(play, weapon, building));
    }
}

fn come_out_to(play: &mut Play, enemy: FigureId, caller: FigureId) {
    play.referee.unmark(enemy, AT_WINDOW);
    surrender(play, enemy);
    play.referee.set(enemy, LOST_TO, Some(caller));
    let place = play.view().beside(enemy, caller);
    if place != play.view()[enemy].place {
        play.referee.shift(enemy, place, Vec::new());
        let spot = format!("beside {}", play.name(caller));
        play.referee.direct(Directions::putting(&[enemy], spot));
    }
}
