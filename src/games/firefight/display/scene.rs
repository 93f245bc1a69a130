//! What the player is shown besides the board: the points, the progress and the prompt.

use super::roster::roster_line;
use super::staging::staging;
use super::verdict::{aim_in_words, verdict};
use crate::games::firefight::options::Scenario;
use crate::games::firefight::orders::fire::offers_to_fire_back;
use crate::games::firefight::orders::lead::first_to_heed;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::costs::own_points;
use crate::games::firefight::rules::deployment::deployment_depth;
use crate::games::firefight::rules::divided_spray::{check_divided_fire, undivided};
use crate::games::firefight::rules::groups::latest_group;
use crate::games::firefight::rules::hidden_defence::men_unseen;
use crate::games::firefight::rules::leaders::AppealKind;
use crate::games::firefight::rules::scenarios::safely_away;
use crate::games::firefight::rules::simultaneous_fire::has_just_moved;
use crate::games::firefight::rules::stretcher_cases::stretcher_cases;
use crate::games::firefight::rules::suppression::chance_of_rout;
use crate::games::firefight::rules::targets::possible_targets;
use crate::games::firefight::rules::victory::{
    breaking_point, cost_of_rescue, men_lost, needed_through,
};
use crate::games::firefight::rules::who_is_where::{is_leader, men_of, suppressions_on};

pub fn scene(view: &View) -> Scene {
    let ours = view.figures().filter(|figure| figure.side == view.side());
    let gauge = |side: Side| Gauge {
        name: if side == view.side() { "Action points" } else { "Enemy points" }.into(),
        value: view.state.points[side].into(),
        out_of: None,
        side,
        is_live: view.state.decider() == Some(side),
    };
    let enemy = view.side().opponent();
    let score = Gauge {
        name: "Enemy down".into(),
        value: men_lost(view, enemy) as i32,
        out_of: Some(breaking_point(view, enemy) as i32),
        side: enemy,
        is_live: false,
    };
    Scene {
        progress: progress(view),
        roster: ours.map(|figure| roster_line(view, figure.id)).collect(),
        gauges: if view.turn() == 0 {
            Vec::new()
        } else {
            vec![gauge(ALLIES), gauge(GERMANS), score]
        },
        verdict: match view.state.phase {
            Phase::Over(ending) => Some(verdict(view, ending)),
            _ => None,
        },
        staging: staging(view),
        ..Scene::new(prompt(view), ruler(view))
    }
}

fn ruler(view: &View) -> Ruler {
    let Numbers { movement, command, automatic_fire, grenades, range, .. } = view.numbers;
    let mut limits = vec![movement.dive, command.close, command.in_quiet];
    limits.extend([movement.full_move, automatic_fire.bunched, grenades.reach]);
    limits.extend(range.bands);
    Ruler { units: view.units(), limits }
}

fn progress(view: &View) -> Vec<String> {
    let (side, scenarios) = (view.side(), &view.numbers.scenarios);
    let turn = match (view.turn(), view.state.terms.last_turn) {
        (0, _) => "Setting up".into(),
        (turn, Some(last)) => format!("Turn {turn} of {last}"),
        (turn, None) => format!("Turn {turn}"),
    };
    let to_go = |side| breaking_point(view, side).saturating_sub(men_lost(view, side));
    let away = safely_away(view).len();
    let objective = match (view.state.terms.scenario, view.state.centre) {
        (Scenario::Centre, Some((holder, turns @ 1..))) => {
            let (holder, needed) = (side_name(holder), scenarios.turns_to_hold);
            Some(format!("{holder} hold the centre, {turns} of {needed}"))
        }
        (Scenario::Breakthrough, _) => Some(format!("{away} of {} through", needed_through(view))),
        (Scenario::Wounded, _) => {
            let (lost, most) = (cost_of_rescue(view), scenarios.losses_allowed + 1);
            let home = format!("{away} of {} brought in", stretcher_cases(view).len());
            return vec![turn, home, format!("Rescuers lost {lost} of {most}")];
        }
        _ => None,
    };
    // The last is the first to be left out, and a gauge has the enemy's losses.
    let rest = [
        format!("{} down to lose", to_go(side)),
        format!("{} down to win", to_go(side.opponent())),
    ];
    [turn].into_iter().chain(objective).chain(rest).collect()
}

fn prompt(view: &View) -> Prompt {
    let (side, points) = (view.side(), own_points(view));
    let in_hand = counted(points.into(), "action point", "action points");
    let plain = |heading: &str, text: &str| Prompt::new(heading, text, Tone::Plain);
    if let Some(spray) = view.state.spray.as_ref().filter(|_| view.state.decider() == Some(side)) {
        return plain("Divide the spray", &how_to_divide(view, spray));
    }
    match &view.state.phase {
        Phase::Over(ending) => Prompt::game_over(&verdict(view, *ending), side),
        _ if view.state.decider() == Some(side.opponent()) => {
            plain("Waiting", &format!("{} are to act.", side_name(side.opponent())))
        }
        Phase::Deploy(_) => plain(&format!("{} deploy", side_name(side)), &how_to_deploy(view)),
        Phase::Tied(_) => {
            let text = "You are defending, so you choose who goes first.";
            plain(&format!("Level on {in_hand}"), text)
        }
        Phase::Charged(_, charge) => {
            let (men, are) = (view.names(&charge.men), agreeing(charge.men.len(), "is", "are"));
            let text = format!("{men} {are} charging. Fire, or stand and fight.");
            Prompt::new(format!("Assault · {in_hand}"), text, Tone::Danger)
        }
        Phase::Act(_) => {
            let (text, tone) = advice(view);
            Prompt::new(format!("{} · {in_hand} (AP)", side_name(side)), text, tone)
        }
        _ => plain("Between phases", "The dice decide."),
    }
}

fn how_to_deploy(view: &View) -> String {
    let (side, terms) = (view.side(), &view.state.terms);
    let depth = view.label(deployment_depth(view, side));
    match () {
        _ if terms.scenario.hides(side) && view.is_real_table() => {
            "Choose any men who hide indoors, and tap the building. Put the rest on a sketch map."
                .into()
        }
        _ if terms.scenario.hides(side) => {
            let found_at = view.label(view.numbers.hidden_defence.found_at);
            format!("Choose posts for your men. They stay hidden beyond {found_at}.")
        }
        _ if terms.fire_teams => {
            "Place your men, and group them into fire teams for nothing.".into()
        }
        _ if view.is_real_table() => {
            "If any men start in a building, choose them and tap it.".into()
        }
        _ => format!("Start as they stand, or drag men anywhere within {depth} of your edge."),
    }
}

fn how_to_divide(view: &View, spray: &Spray) -> String {
    let volley = check_divided_fire(view, spray).ok().map(|(volley, _)| volley);
    match volley.as_ref().and_then(|volley| undivided(view, volley)) {
        Some((burst, 1)) => {
            format!("{} has one die to place. Tap a man.", view.name(burst.shot.firer))
        }
        Some((burst, left)) => {
            let (firer, dice) = (view.name(burst.shot.firer), counted(left, "die", "dice"));
            format!("{firer} has {dice} to place. Tap a man, or open fire to share them evenly.")
        }
        None => format!("{}. Open fire.", division_in_words(view, spray)),
    }
}

fn division_in_words(view: &View, spray: &Spray) -> String {
    const ROOM_FOR: usize = 3;
    let men = view.figures().filter(|man| spray.dice_on(man.id) > 0);
    let shares: Vec<String> =
        men.map(|man| format!("{} at {}", spray.dice_on(man.id), view.name(man.id))).collect();
    match shares.len() {
        1..=ROOM_FOR => format!("Extra dice: {}", listed(&shares, "and")),
        _ => "Every die is placed".into(),
    }
}

/// What cannot wait, if anything: each has its card.
fn urgent_advice(view: &View) -> Option<String> {
    if let Some(man) = first_to_heed(view, AppealKind::Rally) {
        return Some(format!("{} is routing, and runs on unless he is rallied.", view.name(man)));
    }
    if let Some(offer) = offers_to_fire_back(view).first() {
        let man = view.name(offer.actors[0]);
        return Some(format!("{man} was hit, but may fire back now, as if at the same moment."));
    }
    let man = first_to_heed(view, AppealKind::Unsuppress)?;
    Some(format!(
        "{} may rout: {}. A leader can unsuppress him.",
        view.name(man),
        chance_of_rout(view, man)
    ))
}

fn advice(view: &View) -> (String, Tone) {
    let (side, costs) = (view.side(), &view.numbers.costs);
    if view.turn() == 1 && !view.state.has_acted[side] && view.state.claims.is_empty() {
        return (
            aim_in_words(view.state.terms.scenario, side, view.numbers, view.units()),
            Tone::Plain,
        );
    }
    if let Some(text) = urgent_advice(view) {
        return (text, Tone::Warning);
    }
    let (squad, points) = (men_of(view, side), view.state.points[side]);
    if view.is_light() && men_unseen(view) > 0 && possible_targets(view).is_empty() {
        let near = view.label(view.numbers.hidden_defence.found_at);
        let text = format!(
            "Move your men. Report a sighting once one is within {near} of a hiding place."
        );
        return (text, Tone::Plain);
    }
    let is_led = squad.iter().any(|&man| is_leader(view, man));
    let routing = only(&squad, |man| view.has(man, ROUTING));
    let suppressed = only(&squad, |man| suppressions_on(view, man) > 0);
    let moved = only(&possible_targets(view), |enemy| has_just_moved(view, enemy));
    let text = match latest_group(view) {
        _ if !suppressed.is_empty() => {
            let (man, chance) = (view.name(suppressed[0]), chance_of_rout(view, suppressed[0]));
            return (format!("{man} may rout: {chance}."), Tone::Warning);
        }
        _ if points < costs.fire.min(costs.move_to_cover) => {
            "Too few points to fire. Use the last, or end the turn.".into()
        }
        None if !is_led => "No leader is left. Men must act one at a time.".into(),
        Some(group) if view.is_light() => {
            format!(
                "Tap an enemy to attack, or a kind of move for {}’s group.",
                view.name(group.leader)
            )
        }
        Some(group) => {
            format!("Choose {} to move or fire with his whole group.", view.name(group.leader))
        }
        None if !moved.is_empty() => "You can fire at any point of the enemy’s last moves.".into(),
        None if !routing.is_empty() => {
            format!("{} is routing. Move a leader up to rally him.", view.name(routing[0]))
        }
        None if view.is_light() => {
            "Tap an enemy to attack. To move, choose a man and tap the kind of move.".into()
        }
        None if view.is_real_table() => {
            "Choose your men. Tap an enemy to fire, or pick an order.".into()
        }
        None => "Drag a man, choose one to see his shots, or form a group.".into(),
    };
    (text, Tone::Plain)
}
