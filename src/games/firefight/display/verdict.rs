//! What it takes to win, and the result, in words.

use super::story::ACCOUNTING;
use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::victory::reason_for;

/// What a side must do to win, besides beating the other outright.
pub fn aim_in_words(scenario: Scenario, side: Side, numbers: &Numbers, units: Units) -> String {
    let (zone, scenarios) = (units.label(numbers.scenarios.zone), &numbers.scenarios);
    let (most, cases) = (numbers.victory.breaking_point, spelt(scenarios.stretcher_cases.into()));
    match (scenario, side == ALLIES) {
        (Scenario::Meeting, _) => format!("Put {most} of the enemy out of the fight."),
        (Scenario::Attack, true) => {
            format!("Find the hidden defenders, and put {most} of them out of the fight.")
        }
        (Scenario::Attack, false) => "Hold your ground until the attack breaks or gives up.".into(),
        (Scenario::Centre, _) => format!(
            "Be the only side within {zone} of the centre, for {} turns running.",
            scenarios.turns_to_hold
        ),
        (Scenario::Breakthrough, true) => format!(
            "Get half the squad, with a leader, off the far edge: end a turn within {zone}."
        ),
        (Scenario::Breakthrough, false) => {
            "Stop half the enemy, with a leader, from leaving by your edge.".into()
        }
        (Scenario::Wounded, true) => format!(
            "Carry both casualties to within {zone} of your edge, losing at most {} men.",
            scenarios.losses_allowed
        ),
        (Scenario::Wounded, false) => format!(
            "Account for {} of the enemy before they carry their {cases} casualties home.",
            scenarios.losses_allowed + 1
        ),
        (Scenario::Officer, true) => "Kill or capture the German officer.".into(),
        (Scenario::Officer, false) => "Keep your officer alive and free.".into(),
    }
}

pub fn verdict(view: &View, ending: Ending) -> Verdict {
    let mut tallies = vec![("Turns".into(), view.turn().to_string())];
    tallies.extend(ACCOUNTING.loss_tallies(view));
    let reason = format!("{}.", reason_for(view, ending));
    Verdict { tallies, ..Verdict::new(ending.winner, ending.headline(), reason) }
}
