//! Fire, Grenade and Hand to hand, with the odds of each.

use super::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::{WOUND_DIE, chance_to_fall, rating_of};
use crate::games::kokoda::rules::command_and_control::{check_may_attack, end_card_if_spent};
use crate::games::kokoda::rules::hand_to_hand::chance_to_win_a_fight;
use crate::games::kokoda::rules::shooting::{
    Shot, chance_of, enemies_in_order, odds_against_a_vehicle,
};
use crate::games::kokoda::rules::who_is_where::{
    enemies_of, has_grenade, hex_of, hexes_between, is_sheltered,
};

pub fn offers(view: &View, man: FigureId) -> Vec<Offer> {
    let enemies = enemies_in_order(view, man);
    let attack = |action: Action, within: u8| {
        let is_near = |enemy| hexes_between(view, man, enemy).is_none_or(|range| range <= within);
        action.offer(OfferKind::Attack, &[man], Aim::figures(&only(&enemies, is_near)))
    };
    let mut offers = vec![attack(Action::Fire, u8::MAX)];
    if has_grenade(view, man) {
        offers.push(attack(Action::Grenade, view.numbers.grenade_range()));
    }
    offers.push(attack(Action::HandToHand, 1));
    offers.retain(|offer| !offer.targets().is_empty());
    offers
}

pub fn check_target(view: &View, card: Activation, target: Target) -> Step<FigureId> {
    check_may_attack(view, card)?;
    match target {
        Target::Figure(enemy) if enemies_of(view, card.man).contains(&enemy) => Ok(enemy),
        _ => refuse(Refused::NoEnemy),
    }
}

pub fn preview_shot(view: &View, shot: Shot) -> Preview {
    let action = if shot.arms == GRENADE { Action::Grenade } else { Action::Fire };
    let cards = view.numbers.weapon(shot.arms).cards;
    let which = if shot.is_at_cover { "a red" } else { "any" };
    let forecast = if shot.is_at_a_vehicle { forecast_at_a_vehicle } else { forecast_at_a_man };
    preview(view, action, [shot.firer, shot.target], forecast(view, shot))
        .detail(format!("{cards}-card draw: {which} J, Q or K hits"))
}

fn forecast_at_a_man(view: &View, shot: Shot) -> Forecast {
    let (hit, fright) = (chance_of(view, shot), view.numbers.weapon(shot.arms).fright);
    let (hits, misses) = (hit.probability(), hit.otherwise().probability());
    let (killed, scared) = (
        chance_to_fall(view, shot.target, 1).probability(),
        f64::from(rating_of(view, shot.target) <= fright.into()),
    );
    // Every miss wears him down a little, but to call that success would make every shot certain.
    let chances = vec![
        Possibility::for_us(
            Chance::of(hits * killed + misses * scared),
            "he falls",
            Severity::Decisive,
        ),
        Possibility::for_us(hit, format!("hit, {}", wound_in_words(1)), Severity::Heavy)
            .after(1.0 - killed),
        Possibility::for_neither(hit.otherwise(), format!("miss, −{fright}")).after(1.0 - scared),
    ];
    Forecast { headline: format!("{hit} to hit"), chances, ..Forecast::default() }
}

fn forecast_at_a_vehicle(view: &View, shot: Shot) -> Forecast {
    let odds = odds_against_a_vehicle(view, shot);
    let results = [
        (Damage::Destroyed, "destroyed", Severity::Decisive),
        (Damage::TurretAndTracks, "crippled", Severity::Heavy),
        (Damage::Turret, "turret", Severity::Light),
        (Damage::Tracks, "tracks", Severity::Light),
    ];
    let chances =
        results.map(|(damage, name, how)| Possibility::for_us(odds.of(damage), name, how)).into();
    let hit = odds.of(Damage::Unharmed).otherwise();
    Forecast { headline: format!("{hit} to hit"), chances, ..Forecast::default() }
}

pub fn preview_fight(view: &View, man: FigureId, enemy: FigureId) -> Preview {
    let (win, dice) = (chance_to_win_a_fight(view, man), view.numbers.hand_to_hand.losers_dice);
    let [kills, dies] = [enemy, man].map(|who| chance_to_fall(view, who, dice).probability());
    let chances = vec![
        Possibility::for_us(win, "he falls", Severity::Decisive).after(kills),
        Possibility::for_us(win, "he is hurt", Severity::Heavy).after(1.0 - kills),
        Possibility::against_us(win.otherwise(), "you are hurt", Severity::Heavy).after(1.0 - dies),
        Possibility::against_us(win.otherwise(), "you fall", Severity::Decisive).after(dies),
    ];
    let forecast = Forecast { headline: format!("{win} to win"), chances, ..Forecast::default() };
    preview(view, Action::HandToHand, [man, enemy], forecast)
        .detail(format!("The loser takes {}", wound_in_words(dice)))
}

/// "−2 to −5".
fn wound_in_words(dice: u8) -> String {
    let (least, most) = WOUND_DIE.faces().into_inner();
    format!("−{} to −{}", least * dice, most * dice)
}

fn preview(view: &View, action: Action, [man, enemy]: [FigureId; 2], odds: Forecast) -> Preview {
    let button = format!("{} {} ({})", action.name(), view.name(enemy), rating_of(view, enemy));
    let hexes = hex_of(view, man).zip(hex_of(view, enemy));
    let line_of_fire = hexes.map(|(from, to)| Segment::new(from.centre(), to.centre()));
    Preview { line_of_fire, forecast: Some(odds), ..Preview::plain(button) }
        .detail_if(view.has(man, CAUTIOUS) && !is_sheltered(view, man), "He stops keeping low")
}

/// For the weakest few, since more would hide each other on a phone.
pub fn odds_labels(view: &View, mut shots: Vec<Shot>) -> Vec<Overlay> {
    let label = |shot: Shot| {
        // To the north-east, which is above the man however the table is turned.
        let (centre, aside) = (hex_of(view, shot.target)?.centre(), Hex::WIDTH * 2 / 3);
        let at = Point::new(centre.x + aside, centre.y - aside);
        Some(Overlay::Label { at, text: chance_of(view, shot).to_string(), tone: Tone::Good })
    };
    shots.arrange_by_key(|shot| rating_of(view, shot.target));
    shots.into_iter().take(3).filter_map(label).collect()
}

pub fn carry_out(play: &mut Play, attack: impl FnOnce(&mut Play) -> Step<()>) -> Step<()> {
    if let Some(card) = play.state.card() {
        play.state.in_battle(|battle| battle.card = Some(Activation { attacked: true, ..card }));
        play.referee.unmark(card.man, CAUTIOUS);
    }
    attack(play)?;
    end_card_if_spent(play)
}
