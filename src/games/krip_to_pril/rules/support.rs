//! Phase (e): artillery and aircraft, called up by card. The deck and the throws are ours.

use std::iter::repeat_n;

use super::Rule;
use super::firing::{check_exposed, volley};
use super::own_combat::is_fought_out;
use super::stands::has_sight;
use super::units::{acting_side, free_units, units_of, which_units};
use crate::games::krip_to_pril::prelude::*;

pub fn full_deck(numbers: &Numbers) -> Vec<Card> {
    let mut cards = vec![BLANK; numbers.support.blanks.into()];
    for (card, call) in CALLS {
        cards.extend(repeat_n(card, numbers.support.barrage(call.weapon).cards.into()));
    }
    cards
}

pub fn shuffle_deck(play: &mut Play) {
    play.state.discards.clear();
    play.referee.stack(DECK, full_deck(play.numbers));
}

pub fn draw_support(play: &mut Play) {
    let mut drawn = Vec::new();
    let mut title = "Support cards are drawn";
    for _ in 0..play.numbers.support.drawn {
        if play.view().pile_size(DECK) == 0 {
            shuffle_deck(play);
            title = "The deck is shuffled, and support cards are drawn";
        }
        let cards = play.referee.draw(DECK, 1);
        play.state.discards.extend(&cards);
        drawn.extend(cards.into_iter().map(Call::on));
    }
    if drawn.is_empty() {
        return;
    }
    let face = |call: &Option<Call>| call.map_or(CardFace::Blank, |c| CardFace::Named(c.name()));
    let cards = drawn.iter().map(face).collect();
    let entry = Entry { title: title.into(), cards, ..Entry::default() };
    play.referee.note(entry.rule(Rule::Support).weight(Weight::Notable));
    play.state.calls = drawn.into_iter().flatten().collect();
}

/// A card with nothing to strike at is wasted.
pub fn drop_idle_calls(play: &mut Play) -> Step<()> {
    while strike_targets(&play.view())?.is_empty()
        && let Some(call) = play.state.take_call()
    {
        let entry = Entry::new(call.side, format!("No target for the {}", call.name()));
        play.referee.note(entry.rule(Rule::Support).weight(Weight::Notable));
    }
    Ok(())
}

/// The targets for the next card.
pub fn strike_targets(view: &View) -> Step<Vec<FigureId>> {
    match view.state.calls.first() {
        Some(&Call { side, weapon: Weapon::Artillery }) => spotted_by(view, side),
        Some(&Call { side, weapon: Weapon::Aircraft }) => Ok(free_units(view, side.opponent())),
        None => Ok(Vec::new()),
    }
}

/// The enemies that a side's artillery could be called down on.
fn spotted_by(view: &View, side: Side) -> Step<Vec<FigureId>> {
    let friends = units_of(view, side);
    let is_seen = |enemy| friends.iter().any(|&friend| has_sight(view, friend, enemy));
    let title = || format!("Which can any {} unit see, at any range?", adjective(side));
    let enemies = free_units(view, side.opponent());
    let ask = || which_units(view, "spotted", (&enemies, &friends), &is_seen, &title);
    view.granting(enemies.clone(), ask)
}

pub fn check_strike(view: &View, target: FigureId) -> Step<FigureId> {
    check_exposed(view, target)?;
    if !strike_targets(view)?.contains(&target) {
        return refuse(Refused::Unspotted(adjective(acting_side(view)), view.name(target)));
    }
    Ok(target)
}

pub fn strike_chance(numbers: &Numbers, weapon: Weapon) -> Modifiers {
    Modifiers::from_base(capitalised(weapon.name()), numbers.support.barrage(weapon).hit)
}

pub fn strike(play: &mut Play, target: FigureId, reason: &str) -> Step<()> {
    let Some(call @ Call { side, weapon }) = play.state.take_call() else { return Ok(()) };
    let verb = if weapon == Weapon::Artillery { "shells" } else { "attack" };
    let entry = Entry::new(side, format!("{} {verb} {}", call.name(), play.name(target)));
    let entry = entry.rule(Rule::Support).working(capitalised(reason));
    let by = Attacker::Support(weapon.name().into());
    if is_fought_out(play, entry.clone(), AttackKind::Shot, by.clone(), &[target])? {
        return Ok(());
    }
    let chance = strike_chance(play.numbers, weapon);
    let throws = play.numbers.support.barrage(weapon).throws;
    volley(play, entry, &chance, throws, by, target)
}
