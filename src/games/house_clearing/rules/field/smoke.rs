//! Smoke: nobody sees into a building or out of it, and any enemy there is choked.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::firing::pin;
use crate::games::house_clearing::rules::friendly_actions::is_pinned;
use crate::games::house_clearing::rules::who_is_where::enemies_in;

/// It lasts for the rest of this turn and all of the next.
pub fn throw_smoke(play: &mut Play, man: FigureId, building: TerrainId) {
    play.state.field.iter_mut().for_each(|field| field.smoke = field.smoke.saturating_sub(1));
    play.announce(man, &format!("throws smoke into {}", play.name(building)), Rule::FieldOrders);
    play.referee.set_count(building, SMOKE, 2);
    for enemy in enemies_in(&play.view(), building) {
        play.referee.unmark(enemy, AT_WINDOW);
        if !is_pinned(&play.view(), enemy) {
            pin(play, enemy, SUPPRESSED);
        }
    }
}

/// At the end of a turn.
pub fn smoke_thins(play: &mut Play) {
    for building in only(&play.view().buildings(), |it| play.view().count(it, SMOKE) > 0) {
        play.referee.add_to_count(building, SMOKE, -1);
        if play.view().count(building, SMOKE) == 0 {
            let title = format!("The smoke clears from {}", play.name(building));
            play.referee.note(Entry::new(SQUAD, title).rule(Rule::FieldOrders));
        }
    }
}
