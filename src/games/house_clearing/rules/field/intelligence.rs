//! Turning up a building's cards from outside it: by watching, or on a prisoner's word.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::drawing_cards::{flush_out, put_in, turn_up};
use crate::games::house_clearing::rules::field::going_in::has_cover_from;
use crate::games::house_clearing::rules::field::men::is;
use crate::games::house_clearing::rules::field::missions::objectives;
use crate::games::house_clearing::rules::field::shares::{cards_to_draw, share_of};
use crate::games::house_clearing::rules::section_1_windows::fire_from_a_window;
use crate::games::house_clearing::rules::who_is_where::{enemies_in, prisoners};

fn put_in_hiding(play: &mut Play, weapon: WeaponId, building: TerrainId) -> FigureId {
    let enemy = put_in(play, weapon, building);
    play.referee.mark(enemy, HIDING);
    play.state.runners.push(Runner { is_lying_low: true, ..Runner::from_the_open(enemy) });
    play.state.make_contact();
    enemy
}

/// Blanks are gone, and each soldier is known to be hiding there.
fn learn_of(play: &mut Play, building: TerrainId, count: usize, entry: Entry) -> Vec<FigureId> {
    let count = count.min(cards_to_draw(&play.view(), building));
    let who = if enemies_in(&play.view(), building).is_empty() { "nobody" } else { "nobody else" };
    play.referee.note(entry.weight(Weight::Notable));
    let seen = turn_up(play, building, count, put_in_hiding);
    let result = match (seen.len(), share_of(&play.view(), building)) {
        (0, 0) => format!("{who} is there"),
        (0, left) => format!("{who} yet, and {} left", counted(left, "card is", "cards are")),
        (men, _) => format!("{} {} there", play.view().names(&seen), agreeing(men, "is", "are")),
    };
    play.referee.amend(|entry| entry.result = result);
    seen
}

pub fn cards_seen_by(view: &View, man: FigureId, building: TerrainId) -> Step<usize> {
    let FieldRules { watch_cards, watch_from_cover, ref traits, .. } = view.numbers.field;
    let cards = watch_cards
        + if has_cover_from(view, man, building)? { watch_from_cover } else { 0 }
        + if is(view, man, Trait::KeenEyed) { traits.keen_eyed } else { 0 };
    Ok(usize::from(cards).min(cards_to_draw(view, building)))
}

/// A soldier whom he sees has seen him too, unless he is behind cover.
pub fn watch(play: &mut Play, man: FigureId, building: TerrainId) -> Step<()> {
    let cards = cards_seen_by(&play.view(), man, building)?;
    let is_unseen = has_cover_from(&play.view(), man, building)?;
    play.referee.mark(building, WATCHED);
    let entry = play.entry(man, &format!("watches {}", play.name(building)), Rule::FieldOrders);
    for enemy in learn_of(play, building, cards, entry) {
        if !is_unseen && !play.view()[man].removed {
            flush_out(play, enemy, building);
            fire_from_a_window(play, enemy, man)?;
        }
    }
    Ok(())
}

/// At the end of a turn, each new prisoner gives away the objective that has most cards.
pub fn prisoners_talk(play: &mut Play) {
    let cards = usize::from(play.numbers.field.prisoner_cards);
    if play.state.field.is_none() || cards == 0 {
        return;
    }
    for prisoner in only(&prisoners(&play.view()), |it| !play.view().get(it, HAS_TALKED)) {
        let view = play.view();
        let fullest = objectives(&view).into_iter().max_by_key(|&it| cards_to_draw(&view, it));
        let Some(building) = fullest.filter(|&it| cards_to_draw(&view, it) > 0) else { return };
        let entry =
            play.entry(prisoner, &format!("talks about {}", view.name(building)), Rule::Shares);
        play.referee.set(prisoner, HAS_TALKED, true);
        learn_of(play, building, cards, entry);
    }
}

/// Once every soldier has been drawn, nobody need look for the blanks.
pub fn sweep_up_the_blanks(play: &mut Play) {
    let view = play.view();
    let holders = only(&view.buildings(), |building| share_of(&view, building) > 0);
    if view.pile_size(PILE) > 0 && view.state.pile_odds.chance_of_no_soldier().is_certain() {
        let entry = Entry::new(SQUAD, "Every enemy has been found").rule(Rule::Shares);
        play.referee.note(entry.result("the other cards are blanks").weight(Weight::Notable));
        holders.into_iter().for_each(|building| play.referee.set_count(building, CARDS, 0));
        play.referee.draw(PILE, usize::MAX);
    }
}
