//! Phase (g): each contact is fought out.

use std::cmp::{Ordering, Reverse};

use super::Rule;
use super::contact::break_contact;
use super::falling_back::fall_back;
use super::loss_points::{harm_of, suffer};
use super::own_combat::is_fought_out;
use super::stands::stands_in;
use super::table::towns;
use super::units::type_of;
use crate::games::krip_to_pril::prelude::*;

/// One close assault. Ours: its results fall on the two leading units alone.
pub struct Fight {
    /// The attackers and then the defenders, each with the leader first.
    pub sides: [Vec<FigureId>; 2],
}

impl Fight {
    pub fn side_of(&self, unit: FigureId) -> Option<usize> {
        self.sides.iter().position(|units| units.contains(&unit))
    }
}

/// The fights that some contacts lead to, in the order in which the contacts were made. Ours: the
/// strongest attacker leads, and each side is helped by its other units that touch the opposing
/// leader. No unit is in two.
pub fn fights(view: &View, contacts: &[Contact]) -> Vec<Fight> {
    let mut fights: Vec<Fight> = Vec::new();
    for &Contact(charger, target) in contacts {
        let is_fresh = |unit: &FigureId| fights.iter().all(|fight| fight.side_of(*unit).is_none());
        let touching = |unit| -> Vec<FigureId> {
            let opponents = contacts.iter().filter_map(|contact| contact.opponent_of(unit));
            opponents.filter(is_fresh).collect()
        };
        if is_fresh(&charger) && is_fresh(&target) {
            let mut attackers = touching(target);
            attackers.arrange_by_key(|&unit| Reverse(type_of(view, unit).combat));
            let mut defenders = touching(attackers[0]);
            defenders.arrange_by_key(|&unit| unit != target);
            fights.push(Fight { sides: [attackers, defenders] });
        }
    }
    fights
}

/// What each side adds to its throw. Ours: a helper adds half its points.
pub fn combat_points(view: &View, fight: &Fight) -> [Modifiers; 2] {
    fight.sides.each_ref().map(|units| {
        let mut points = Modifiers::default();
        for (rank, &unit) in units.iter().enumerate() {
            let full = type_of(view, unit).combat;
            points = match rank {
                0 => points.with(&type_of(view, unit).name, full),
                _ => points.with(format!("{} helps", view.name(unit)), full / 2),
            };
        }
        points
    })
}

pub fn resolve_assaults(play: &mut Play) -> Step<()> {
    let to_settle = std::mem::take(&mut play.state.to_settle);
    let is_settled = |fight: &Fight| to_settle.iter().any(|&unit| fight.side_of(unit).is_some());
    let mut fights = fights(&play.view(), &play.state.contacts);
    fights.arrange_by_key(|fight| !is_settled(fight));
    fights.iter().try_for_each(|fight| {
        play.referee.hand_over_the_dice(is_settled(fight));
        resolve(play, fight)
    })
}

fn resolve(play: &mut Play, fight: &Fight) -> Step<()> {
    let [attacker, target] = fight.sides.each_ref().map(|units| units[0]);
    let [attack, defence] = combat_points(&play.view(), fight);
    let (ours, theirs) = (play.name(attacker), play.name(target));
    let assault = play.entry(attacker, &format!("assaults {theirs}"), Rule::Assault);
    let clash = assault.clone().clash(ClashKind::HandToHand, attacker, target);
    if is_fought_out(play, clash, AttackKind::HandToHand, attacker.into(), &[target, attacker])? {
        return part_if_told(play, [attacker, target]);
    }
    let town = town_of(&play.view(), target)?;
    let (outcome, totals) = play.referee.contest(Contest {
        die: Die::PERCENT,
        sides: [
            (assault, attack),
            (play.entry(target, &format!("resists {ours}"), Rule::Assault), defence),
        ],
        rulings: [format!("{ours} wins"), "a tie".into(), format!("{theirs} wins")],
    })?;

    let costs = &play.numbers.close_assault;
    let (winner, loser) =
        if outcome == Ordering::Less { (target, attacker) } else { (attacker, target) };
    let (winner_loss, loser_loss) = match outcome {
        Ordering::Equal => (costs.tie, costs.tie),
        _ => (costs.winner, costs.loser),
    };
    let result = match outcome {
        Ordering::Equal => format!("{winner_loss} loss points each"),
        _ => format!("{winner_loss} loss points to the winner, {loser_loss} to the loser"),
    };
    let working = totals.map(|[a, b]| format!("{} to {}", a.max(b), a.min(b)));
    let feat = feat(&play.view(), [attacker, target], town, outcome);
    let entry = play.entry(winner, &feat, Rule::Assault);
    let entry = entry.result(result).working(working.unwrap_or_default());
    let entry = entry.clash(ClashKind::HandToHand, attacker, target);
    play.referee.note(entry.weight(Weight::TurningPoint).kind(EntryKind::Milestone));

    let loss_of = |unit| i16::from(if unit == winner { winner_loss } else { loser_loss });
    let harmed = |unit| (unit, harm_of(&play.view(), unit, loss_of(unit)));
    play.referee.fight(harmed(attacker), harmed(target));
    suffer(play, winner, loss_of(winner));
    suffer(play, loser, loss_of(loser));
    if outcome != Ordering::Equal && !play.view()[loser].removed {
        play.referee.add_to_count(loser, CASUALTY_MARKERS, 1);
        fall_back(play, loser);
    }
    Ok(())
}

/// Each helper touches the opposing leader, so parting the leaders ends the whole fight.
fn part_if_told(play: &mut Play, leaders: [FigureId; 2]) -> Step<()> {
    let view = play.view();
    if leaders.iter().all(|&unit| !view[unit].removed) && !view.do_they_fight_on(&leaders)? {
        leaders.into_iter().for_each(|unit| break_contact(play, unit));
    }
    Ok(())
}

/// What the winner does, or in a tie the attacker. The report's story tells it in these words.
fn feat(
    view: &View,
    [attacker, target]: [FigureId; 2],
    town: Option<TerrainId>,
    outcome: Ordering,
) -> String {
    let is_a_counter_attack = view[attacker].side == BRITISH;
    let attack = if is_a_counter_attack { "a counter-attack" } else { "an assault" };
    let (attacker, target) = (view.name(attacker), view.name(target));
    match (outcome, town.map(|town| view.name(town))) {
        (Ordering::Greater, Some(town)) => format!("throws back {target} in the streets of {town}"),
        (Ordering::Greater, None) if is_a_counter_attack => {
            format!("counter-attacks and throws back {target}")
        }
        (Ordering::Greater, None) => format!("closes with {target} and throws it back"),
        (Ordering::Less, Some(town)) => format!("repulses {attacker}’s assault on {town}"),
        (Ordering::Less, None) => format!("repulses {attack} by {attacker}"),
        (Ordering::Equal, _) => format!("is held by {target}"),
    }
}

/// It matters only to the story, so the light umpire does without.
fn town_of(view: &View, unit: FigureId) -> Step<Option<TerrainId>> {
    let towns = towns(view.table());
    let measure = || towns.iter().position(|&it| stands_in(view, unit, it)).unwrap_or(towns.len());
    let wording = || {
        let choices = towns.iter().map(|&town| view.name(town)).chain(["No".into()]);
        Wording::new(format!("Was {} assaulted in a town?", view.name(unit)), choices.collect())
            .switch("In a town", Start::AtLastAnswerOr(towns.len()))
    };
    let ask = || view.which_one_as("town-of", &[unit], measure, wording);
    Ok(towns.get(view.granting(towns.len(), ask)?).copied())
}
