//! Each order in words, for the log and for the player about to give it.

use super::grenade::burst_at;
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::Rule;
use crate::games::firefight::rules::firing_back::has_a_claim;
use crate::games::firefight::rules::leaders::{Appeal, AppealKind};
use crate::games::firefight::rules::movement::MoveKind;
use crate::games::firefight::rules::scenarios::objective_in_words;
use crate::games::firefight::rules::simple_orders::task_in_words;
use crate::games::firefight::rules::who_is_where::{place_name, place_of};

pub fn log_order(play: &mut Play, side: Side, plan: &Plan, reason: &str) {
    let (title, rule) = describe(&play.view(), side, plan);
    let mut named: Vec<FigureId> = plan.men.clone();
    if let Effect::Task(task) = plan.effect {
        named.push(task.leader);
    }
    // Rolls and moves are shown for themselves. These would otherwise pass unnoticed.
    let is_news = match plan.effect {
        Effect::FormGroup | Effect::Prime | Effect::Assault(_) | Effect::Lift(_) => true,
        Effect::Hold | Effect::Task(_) => true,
        // Or a dead man would seem to act.
        _ if rule == Rule::Simultaneous => true,
        // The light umpire's card is all that shows a move.
        _ => rule == Rule::Moving && play.view().is_light(),
    };
    let entry = Entry {
        side: Some(side),
        working: if plan.cost > 0 { format!("{} AP", plan.cost) } else { String::new() },
        result: if plan.cost > 0 { reason.into() } else { capitalised(reason) },
        weight: if is_news { Weight::Notable } else { Weight::Routine },
        ..play.entry_for(&named, title, rule)
    };
    play.referee.note(entry);
}

/// "Hale fires at Adler", and the rule that applies.
pub fn describe(view: &View, side: Side, Plan { men, effect, .. }: &Plan) -> (String, Rule) {
    let they = |one, several| format!("{} {}", view.names(men), agreeing(men.len(), one, several));
    let side_does = |does| format!("{} {does}", side_name(side));
    let is_an_answer = men.iter().all(|&man| has_a_claim(view, man));
    let as_hit = agreeing(men.len(), "as he is hit", "as they are hit");
    match effect {
        Effect::Post(_) => (they("takes post", "take post"), Rule::Deployment),
        Effect::Ready => (side_does("are ready"), Rule::Deployment),
        Effect::GivePhase(first) if *first == side => (side_does("choose to go first"), Rule::Turn),
        Effect::GivePhase(_) => (side_does("choose to go second"), Rule::Turn),
        Effect::Move(kind, legs) => {
            let building = legs.first().and_then(|leg| leg.to.building());
            let whither = match (building, kind) {
                (Some(building), _) => format!("into {}", view.name(building)),
                (None, MoveKind::Safe) => "unseen".into(),
                (None, MoveKind::Dive | MoveKind::ToCover) => "to cover".into(),
                (None, MoveKind::Open) => "in the open".into(),
            };
            let goes =
                if *kind == MoveKind::Dive { they("dives", "dive") } else { they("moves", "move") };
            (format!("{goes} {whither}"), Rule::Moving)
        }
        Effect::Reach(..) => {
            (format!("{} to {}", they("moves", "move"), objective_in_words(view)), Rule::Moving)
        }
        Effect::Declared(AttackKind::Grenade, enemy) => (
            format!("{} grenades at {}", they("throws", "throw"), view.name(*enemy)),
            Rule::Grenades,
        ),
        Effect::Declared(_, enemy) => {
            (format!("{} fire on {}", they("opens", "open"), view.name(*enemy)), Rule::Fire)
        }
        Effect::Sighting => (side_does("look about them"), Rule::Hidden),
        Effect::Drill => (side_does("follow their drill"), Rule::Turn),
        Effect::Advance(_) => (side_does("advance"), Rule::Moving),
        Effect::Fire(volley, _) if is_an_answer => {
            let (fires, at) = (they("fires", "fire"), view.name(volley.mark.man));
            (format!("{fires} back at {at} {as_hit}"), Rule::Simultaneous)
        }
        Effect::Fire(volley, _) => {
            let opens = they("opens", "open");
            (format!("{opens} fire on {}", view.name(volley.mark.man)), Rule::Fire)
        }
        Effect::Divide(None) => (they("holds his fire", "hold their fire"), Rule::Fire),
        Effect::Divide(Some(Spray { target, dice, .. })) => {
            let does = match dice.last() {
                None => format!("will spray the men round {}", view.name(*target)),
                Some(die) => format!("puts a die of his spray on {}", view.name(die.at)),
            };
            (format!("{} {does}", view.names(men)), Rule::Fire)
        }
        Effect::Support(fire) => {
            let (lays, place) = (they("lays", "lay"), place_name(view, fire.place));
            (format!("{lays} supporting fire on {place}"), Rule::Support)
        }
        Effect::Aim => (they("takes aim", "take aim"), Rule::Fire),
        Effect::Prime => (they("primes grenades", "prime grenades"), Rule::Grenades),
        Effect::Throw(blast) => {
            let at = view.name(burst_at(view, blast));
            let throws = format!("{} grenades at {at}", they("throws", "throw"));
            match is_an_answer {
                true => (format!("{throws} {as_hit}"), Rule::Simultaneous),
                false => (throws, Rule::Grenades),
            }
        }
        Effect::Assault(assault) => {
            let at = view.name(place_of(view, assault.target));
            (format!("{} told to assault {at}", they("is", "are")), Rule::Assault)
        }
        Effect::Stand => (side_does("stand and fight"), Rule::Assault),
        Effect::FormGroup => {
            (format!("{} groups {}", view.name(men[0]), view.names(&men[1..])), Rule::Groups)
        }
        Effect::Appeal(Appeal { kind, leader, man, .. }) => {
            let tries = match kind {
                _ if leader == man => "pull himself together".into(),
                AppealKind::Motivate => format!("motivate {}", view.name(*man)),
                AppealKind::Unsuppress => format!("get {} going again", view.name(*man)),
                AppealKind::Rally => format!("rally {}", view.name(*man)),
            };
            (format!("{} tries to {tries}", view.name(*leader)), Rule::Leaders)
        }
        Effect::Task(task) => {
            let is_his_own = men[..] == [task.leader];
            let (leader, task) = (view.name(task.leader), task_in_words(view, *task));
            let does =
                if is_his_own { "sets out".into() } else { format!("orders {}", view.names(men)) };
            (format!("{leader} {does} to {task}"), Rule::Leaders)
        }
        Effect::Lift(casualty) => {
            (format!("{} up {}", they("picks", "pick"), view.name(*casualty)), Rule::Scenarios)
        }
        Effect::Pass => (side_does("give up their remaining points"), Rule::Turn),
        Effect::Hold => (side_does("hold their points"), Rule::Turn),
    }
}
