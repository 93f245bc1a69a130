//! How the game came out, and the roll of honour.

use super::roster::service_in_words;
use super::story::ACCOUNTING;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::who_is_where::number_down;
use crate::games::kokoda::rules::winning::result_in_words;

pub fn verdict(view: &View, ending: Ending) -> Verdict {
    let State { space, week, .. } = view.state;
    let (attacker, place) = (space.attacker, space.place());
    let [attackers, defenders] = view.state.attacker_first().map(side_name);
    let verdict = match ending {
        Ending::SingleBattle(result) => {
            let reason = format!("{}.", result_in_words(view, result));
            Verdict::new(result.winner, format!("{} win", side_name(result.winner)), reason)
        }
        Ending::Headquarters => {
            let reason = format!("{defenders} lost their headquarters in week {week}.");
            Verdict::new(attacker, format!("{attackers} take {place}"), reason)
        }
        Ending::Time => Verdict::new(
            attacker,
            format!("{attackers} win the campaign"),
            format!("After {week} weeks the front is at {place}, beyond the middle of the trail."),
        ),
        Ending::Foregone => {
            let left = counted(usize::from(view.state.weeks_to_come()) + 1, "week", "weeks");
            let reason = format!("With {left} left, the front at {place} is too far to push back.");
            Verdict::new(attacker, format!("{attackers} win the campaign"), reason)
        }
    };
    Verdict { tallies: tallies(view), roll_of_honour: roll_of_honour(view), ..verdict }
}

fn tallies(view: &View) -> Vec<(String, String)> {
    let tally = |side: Side| {
        let (count, one, many) = match view.state.terms.is_single_battle() {
            true => (number_down(view, side), "figure down", "figures down"),
            false => (view.state.wins[side].into(), "victory", "victories"),
        };
        let (whose, what) =
            (ACCOUNTING.adjectives[side as usize], if count == 1 { one } else { many });
        (format!("{whose} {what}"), count.to_string())
    };
    Side::BOTH.map(tally).into_iter().chain(ACCOUNTING.loss_tallies(view)).collect()
}

/// The dead and the captured, and then the survivor who did most.
fn roll_of_honour(view: &View) -> Vec<(String, String)> {
    let honour = |man: FigureId, fate: &str| {
        let service = uncapitalised(&service_in_words(view, man));
        (view.name(man), format!("{}, {fate}; {service}.", view[man].role))
    };
    let lost = |man, how, fate| match view.get(man, how)? {
        _ if view.state.terms.is_single_battle() => Some(honour(man, fate)),
        week => Some(honour(man, &format!("{fate} in week {week}"))),
    };
    let served = ROSTER.served(view, view.side()).into_iter();
    let casualties = served.filter_map(|man| {
        lost(man, DIED_IN_WEEK, "died of wounds").or(lost(man, CAPTURED_IN_WEEK, "taken prisoner"))
    });
    let record = |&man: &FigureId| (view.get(man, FELLED), view.get(man, BATTLES));
    let best = ROSTER.on_strength(view, view.side()).into_iter().max_by_key(record);
    let best = best.filter(|&man| view.get(man, FELLED) > 0);
    casualties.chain(best.map(|man| honour(man, "mentioned in despatches"))).collect()
}
