//! Each man's line in the roster.

use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::command::is_in_command;
use crate::games::firefight::rules::costs::{afford, check_hands_free};
use crate::games::firefight::rules::firing_back::{could_fire, has_a_claim};
use crate::games::firefight::rules::movement::{MoveKind, cost_of_move};
use crate::games::firefight::rules::out_of_action::removal_of;
use crate::games::firefight::rules::simple_orders::{TaskKind, task_of};
use crate::games::firefight::rules::stretcher_cases::lying_out;
use crate::games::firefight::rules::who_is_where::{
    group_of, is_able, is_free, is_leader, is_present, is_wounded, shots_left, suppressions_on,
};

pub fn roster_line(view: &View, man: FigureId) -> RosterLine {
    let gone = match removal_of(view, man) {
        Some(Removal::Dead) => Some(("Dead", Tone::Danger)),
        Some(Removal::Taken) => Some(("Taken", Tone::Danger)),
        Some(Removal::Fled) => Some(("Fled", Tone::Danger)),
        None if view.has(man, ESCAPED) => Some(("Safely away", Tone::Good)),
        None if lying_out(view).contains(&man) => Some(("Lying out", Tone::Warning)),
        None => (!is_present(view, man)).then_some(("Being carried", Tone::Plain)),
    };
    if let Some((status, tone)) = gone {
        return RosterLine::new(man, status, tone);
    }
    let (mut status, meaning, tone) = status_of(view, man);
    let extras = [
        (is_wounded(view, man), "wounded"),
        (view.has(man, PRIMED), "primed"),
        (view.get(man, HAS_GUN), "has the MG42"),
        (shots_left(view, man) == 0, "done firing"),
    ];
    extras.iter().filter(|(is_so, _)| *is_so).for_each(|(_, extra)| status.extend([", ", extra]));
    let (is_ready, can_move) = match view.state.phase {
        _ if view.state.decider() != Some(view.side()) || view.state.spray.is_some() => {
            (false, false)
        }
        Phase::Deploy(_) => (true, true),
        Phase::Charged(..) => (check_hands_free(view, man).is_ok(), false),
        Phase::Act(_) => (
            is_able(view, man) || has_a_claim(view, man) || can_steady_himself(view, man),
            can_move(view, man),
        ),
        _ => (false, false),
    };
    RosterLine { meaning, is_ready, can_move, ..RosterLine::new(man, status, tone) }
}

fn can_steady_himself(view: &View, man: FigureId) -> bool {
    let is_paid_for = afford(view, view.numbers.costs.unsuppress).is_ok();
    is_leader(view, man) && is_free(view, man) && is_paid_for
}

/// Whether his side can pay for any kind of move that is open to him.
fn can_move(view: &View, man: FigureId) -> bool {
    let is_possible = |&kind: &MoveKind| {
        kind.is_open_to(view, man) && afford(view, cost_of_move(view, kind)).is_ok()
    };
    MoveKind::ALL.iter().any(is_possible)
}

fn status_of(view: &View, man: FigureId) -> (String, Option<&'static str>, Tone) {
    let (status, meaning, tone) = match (suppressions_on(view, man), task_of(view, man)) {
        _ if view.has(man, ROUTING) => ("Routing", Some("A leader can rally him"), Tone::Danger),
        _ if view.has(man, FIGHTING) => {
            ("Close combat", Some("It goes on when the turn ends"), Tone::Danger)
        }
        (count @ 1.., _) => {
            let status =
                if count > 1 { format!("Suppressed ×{count}") } else { "Suppressed".into() };
            let meaning = match has_a_claim(view, man) && could_fire(view, man) {
                true => "Just hit, he may still fire back or dive",
                false => "He can only dive to cover, and may rout",
            };
            return (status, Some(meaning), Tone::Warning);
        }
        _ if view.has(man, CARRYING) => {
            ("Carrying", Some("He moves slowly, and cannot fight"), Tone::Plain)
        }
        _ if group_of(view, man).is_some_and(|group| group.leader == man) => {
            ("Leads a group", None, Tone::Good)
        }
        _ if group_of(view, man).is_some() => {
            ("In a group", Some("Choose its leader to order them all"), Tone::Good)
        }
        (_, Some(task)) if task.kind == TaskKind::Cover => ("Covering", None, Tone::Good),
        (_, Some(_)) => ("Clearing", None, Tone::Good),
        _ if view[man].concealed => ("Hidden", Some("Moving or firing gives him away"), Tone::Good),
        _ if is_leader(view, man) => ("Leader", None, Tone::Good),
        _ if view.is_real_table() => ("Ready", None, Tone::Plain),
        _ if is_in_command(view, man) => ("In command", None, Tone::Good),
        _ => ("Out of command", Some("No leader can group or steady him"), Tone::Plain),
    };
    (status.into(), meaning, tone)
}
