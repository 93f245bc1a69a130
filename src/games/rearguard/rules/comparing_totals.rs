//! Comparing totals, in close combat or shooting: beaten, doubled or tied, by dice or by hand.

use super::Rule;
use super::leaving_play::destroy;
use super::troops::troop_of;
use crate::games::rearguard::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    Beaten,
    /// The lower total is half the other, or less.
    Doubled,
}

/// How the army's total compares with the pursuer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Won(Margin),
    Tied { is_odd: bool },
    Lost(Margin),
}

impl Comparison {
    pub fn of([ours, theirs]: [i32; 2]) -> Self {
        let margin = |high, low| if high >= 2 * low { Margin::Doubled } else { Margin::Beaten };
        match ours - theirs {
            1.. => Self::Won(margin(ours, theirs)),
            0 => Self::Tied { is_odd: ours % 2 != 0 },
            ..0 => Self::Lost(margin(theirs, ours)),
        }
    }
}

/// Two Heroes who tie on an odd total both die.
pub fn is_a_duel(troops: [Troop; 2]) -> bool {
    troops == [Troop::Hero; 2]
}

fn rule_for(clash: Clash) -> Rule {
    if clash.kind == ClashKind::Shot { Rule::Shooting } else { Rule::Combat }
}

fn entry_for(play: &Play, clash: Clash, does: &str) -> Entry {
    let does_to = format!("{does} {}", play.name(clash.target));
    Entry { clash: Some(clash), ..play.entry(clash.attacker, &does_to, rule_for(clash)) }
}

/// Says whether the player has settled it by combat rules of his own, and takes off any who fell.
pub fn is_fought_out(play: &mut Play, clash: Clash, does: &str) -> Step<bool> {
    let (kind, at_risk) = match clash.kind {
        ClashKind::Shot => (AttackKind::Shot, vec![clash.target]),
        _ => (AttackKind::HandToHand, vec![clash.target, clash.attacker]),
    };
    let entry = entry_for(play, clash, does);
    let down = play.referee.who_is_down(entry, kind, clash.attacker, &at_risk)?;
    down.iter().flatten().for_each(|&element| destroy(play, element));
    Ok(down.is_some())
}

/// Rolls for both sides, unless the player enters the result himself.
pub fn roll_both_dice(
    play: &mut Play,
    clash: Clash,
    does: [&str; 2],
    [ours, theirs]: [Modifiers; 2],
) -> Step<Comparison> {
    let rule = rule_for(clash);
    let sides = [
        (entry_for(play, clash, does[0]), ours),
        (play.entry(clash.target, does[1], rule), theirs),
    ];
    let (die, results) = (play.numbers.close_combat.die, possible_results(&play.view(), clash));
    let (comparison, working) = match play.referee.opposed_rolls(die, sides, results.clone())? {
        Decided::ByTotals(totals @ [ours, theirs]) => {
            let comparison = Comparison::of(totals);
            let is_doubled = match comparison {
                Comparison::Won(margin) => margin == Margin::Doubled,
                Comparison::Lost(margin) => margin == Margin::Doubled && rule == Rule::Combat,
                Comparison::Tied { .. } => false,
            };
            let doubling = if is_doubled { ", a doubling" } else { "" };
            (comparison, format!("Total {theirs} against {ours}{doubling}"))
        }
        Decided::ByHand(entered) => {
            let found = results.into_iter().find(|(result, _)| *result == entered);
            (entered, found.map(|(_, words)| words).unwrap_or_default())
        }
    };
    play.referee.amend(|entry| entry.working = working);
    Ok(comparison)
}

/// What the player may enter. Saves hold their positions, so any new one goes last.
fn possible_results(view: &View, clash: Clash) -> Vec<(Comparison, String)> {
    use Comparison::{Lost, Tied, Won};
    use Margin::{Beaten, Doubled};

    let sides = [clash.attacker, clash.target];
    let [ours, theirs] = sides.map(|element| view.name(element));
    let is_a_duel = is_a_duel(sides.map(|element| troop_of(view, element)));
    let mut results = vec![
        (Won(Beaten), format!("{ours} wins")),
        (Tied { is_odd: false }, if is_a_duel { "An even tie" } else { "A tie" }.into()),
        (Lost(Beaten), format!("{theirs} wins")),
        (Won(Doubled), format!("{ours} doubles {theirs}")),
    ];
    // Shooters never suffer, however badly they lose.
    if clash.kind != ClashKind::Shot {
        results.push((Lost(Doubled), format!("{theirs} doubles {ours}")));
    }
    results.extend(is_a_duel.then(|| (Tied { is_odd: true }, "An odd tie".into())));
    results
}
