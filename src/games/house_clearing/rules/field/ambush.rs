//! At dusk, or when the village is called clear, every enemy who was missed springs an ambush.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::drawing_cards::{discover, flush_out, turn_up};
use crate::games::house_clearing::rules::field::missions::cause_to_end;
use crate::games::house_clearing::rules::field::shares::cards_to_draw;
use crate::games::house_clearing::rules::field::time::turn_here;
use crate::games::house_clearing::rules::firing::{Shot, fire};
use crate::games::house_clearing::rules::friendly_soldier_busy::friend_confronted;
use crate::games::house_clearing::rules::section_1_windows::take_a_window;
use crate::games::house_clearing::rules::who_is_where::{hidden_in, on_the_table};

/// A counter-attack leaves nobody to miss.
pub fn can_be_sprung(view: &View) -> bool {
    view.state.field.is_some_and(|field| !field.is_sprung && field.mission != Mission::Hold)
}

/// At the end of a turn.
pub fn spring_at_dusk(play: &mut Play) -> Step<()> {
    let view = play.view();
    let is_dusk = view.state.field.is_some_and(|field| turn_here(&view) >= field.dusk.into());
    if is_dusk && can_be_sprung(&view) && cause_to_end(&view).is_none() {
        spring(play, "Dusk falls")?;
    }
    Ok(())
}

/// It is dusk from now on.
pub fn spring(play: &mut Play, why: &str) -> Step<()> {
    let turn = turn_here(&play.view()).min(u8::MAX.into()) as u8;
    if let Some(field) = &mut play.state.field {
        (field.is_sprung, field.dusk) = (true, turn);
    }
    play.state.make_contact();
    play.state.drop_standing_orders();
    play.referee.note(Entry::new(SQUAD, why).rule(Rule::Dusk).weight(Weight::Notable));
    for building in play.view().buildings() {
        for enemy in come_out_of_hiding(play, building) {
            if let Some(man) = victim(&play.view(), enemy, building)? {
                take_a_window(play, enemy, man);
                fire(play, Shot::new(enemy, man).aimed())?;
            }
        }
    }
    Ok(())
}

fn come_out_of_hiding(play: &mut Play, building: TerrainId) -> Vec<FigureId> {
    let view = play.view();
    let mut enemies = only(&hidden_in(&view, building), |enemy| view.state.is_lying_low(enemy));
    let count = cards_to_draw(&view, building);
    if count == 0 && enemies.is_empty() {
        return enemies;
    }
    let entry = Entry::new(ENEMY, format!("What was missed in {}", view.name(building)));
    let cards = view.each_name(&enemies).into_iter().map(CardFace::Named).collect();
    play.referee.note(Entry { cards, ..entry.rule(Rule::Dusk) });
    enemies.iter().for_each(|&enemy| flush_out(play, enemy, building));
    enemies.extend(turn_up(play, building, count, discover));
    let (result, weight) = match enemies.len() {
        0 => ("nobody", Weight::Notable),
        _ => ("an ambush", Weight::TurningPoint),
    };
    play.referee.amend(|entry| (entry.result, entry.weight) = (result.into(), weight));
    enemies
}

/// A man in the room, or else the nearest.
fn victim(view: &View, enemy: FigureId, building: TerrainId) -> Step<Option<FigureId>> {
    let men = on_the_table(view);
    match (friend_confronted(view, building, None), men.first()) {
        (None, Some(&first)) if view.is_light() => {
            view.switch_for("Nearest", first, &men).map(Some)
        }
        (None, _) => view.nearest(enemy, &men),
        (in_the_room, _) => Ok(in_the_room),
    }
}
