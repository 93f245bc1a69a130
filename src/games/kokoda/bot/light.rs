//! The drill with the light umpire. One card says what a man means to do, and one tap how it goes.

use super::drill::{Intent, attacks_in_order, intent};
use super::{as_ordered, nothing_more};
use crate::games::kokoda::orders::action::Action;
use crate::games::kokoda::orders::report::allowed;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::arrivals::{Goal, arrive};
use crate::games::kokoda::rules::command_and_control::may_attack;
use crate::games::kokoda::rules::movement::up_to;
use crate::games::kokoda::rules::shooting::targets_of;
use crate::games::kokoda::rules::who_is_where::arms_of;

/// What the table allows him.
#[derive(Clone, Copy, PartialEq)]
enum Course {
    AttackFirst,
    MoveFirst,
    NoAttack,
    Arrive(Goal),
}

pub fn follow_the_drill(play: &mut Play, card: Activation) -> Step<()> {
    let (view, man) = (&play.view(), card.man);
    let planned = intent_of(view, card);
    let (mut going, mut arrival) = (planned.clone(), None);
    let mut course = ask_for_his_course(view, card, going.as_ref(), None)?;
    if let Course::Arrive(goal) = course {
        let way = format!("to reach {}", goal.name(view));
        (going, arrival) = (going.map(|it| Intent { way, goal: None, ..it }), Some(goal));
        course = ask_for_his_course(view, card, going.as_ref(), arrival)?;
    }

    if course == Course::AttackFirst {
        attack(play, man)?;
        let Some(card) = play.state.card() else { return Ok(()) };
        match intent_of(&play.view(), card) {
            None => going = None,
            // Somebody has fallen, and given him something else to do.
            now if now != planned => return follow_the_drill(play, card),
            _ => {}
        }
    }
    if let Some(going) = going {
        play.obey(&going.order(man))?;
        arrival.map_or(Ok(()), |goal| arrive(play, man, goal))?;
    }
    if course == Course::MoveFirst {
        attack(play, man)?;
    }
    if play.state.card().is_some() { play.obey(&nothing_more(man)) } else { Ok(()) }
}

fn intent_of(view: &View, card: Activation) -> Option<Intent> {
    intent(view, as_ordered(view, card))
}

/// `arrival` is the goal that he is already known to reach.
fn ask_for_his_course(
    view: &View,
    card: Activation,
    going: Option<&Intent>,
    arrival: Option<Goal>,
) -> Step<Course> {
    let attacks = may_attack(view, card) && !targets_of(view, card.man).is_empty();
    let has_free_hands = arrival != Some(Goal::FallenEnemy);
    // The first that is true is the one to tap.
    let courses = [
        going.and_then(|it| it.goal).map(Course::Arrive),
        attacks.then_some(Course::AttackFirst),
        (attacks && going.is_some() && has_free_hands).then_some(Course::MoveFirst),
        Some(Course::NoAttack),
    ];
    let courses: Vec<Course> = courses.into_iter().flatten().collect();
    if let [only] = courses[..] {
        return Ok(only);
    }
    let label = |course: &Course| match course {
        Course::AttackFirst => "Has a target now".into(),
        Course::MoveFirst => "Has one after moving".into(),
        Course::NoAttack if attacks => "Has no target".into(),
        Course::NoAttack => "Falls short".into(),
        Course::Arrive(goal) => format!("Can reach {}", goal.name(view)),
    };
    let wording = || {
        Wording::new(in_words(view, card, going, attacks), courses.iter().map(label).collect())
            .intention()
    };
    let topic = format!("course:{}:{}", card.attacked, arrival.is_some());
    let pick = view.which_one_as(&topic, &[card.man], || 0, wording)?;
    Ok(courses.get(pick).copied().unwrap_or(Course::NoAttack))
}

fn in_words(view: &View, card: Activation, going: Option<&Intent>, attacks: bool) -> String {
    let (name, attack) = (view.name(card.man), attack_in_words(view, card.man));
    let Some(Intent { speed, way, .. }) = going else {
        return format!("{name} will stay put, and {attack}.");
    };
    let moves = format!("move {} {way}", up_to(view, *speed));
    if !attacks {
        return format!("{name} will {moves}.");
    }
    let does_both = intent_of(view, Activation { attacked: true, ..card }).is_some();
    let and = if does_both { "and" } else { "or else" };
    format!("{name} will {attack}, {and} {moves}.")
}

fn attack_in_words(view: &View, man: FigureId) -> String {
    let weapon = view.numbers.weapon(arms_of(view, man));
    let range = match (weapon.least_range, weapon.range) {
        (_, most @ ..Weapon::ANYWHERE) => format!(" within {most} hexes"),
        (least @ 2.., _) => format!(" at {least} hexes or more"),
        _ => String::new(),
    };
    let sees_an_escort = targets_of(view, man).iter().any(|&enemy| view.has(enemy, CARRYING));
    let whom = if sees_an_escort { "the escort, or else the weakest" } else { "the weakest" };
    format!("attack {whom} in sight{range}")
}

/// His targets are listed in the order in which he would pick them.
fn attack(play: &mut Play, man: FigureId) -> Step<()> {
    let view = &play.view();
    let targets = targets_of(view, man);
    let Some(&first) = targets.first() else { return Ok(()) };
    let enemy = view.switch_for("Weakest seen", first, &targets)?;

    let mut attacks = allowed(view, attacks_in_order(view, man, enemy, true));
    attacks.reverse();
    let wording = || {
        let close = view.numbers.grenade_range();
        let range = |attack: &Order| match Action::of(attack) {
            Ok(Action::HandToHand) => "Next hex".into(),
            Ok(Action::Grenade) => format!("Within {close} hexes"),
            _ => "Further off".into(),
        };
        let title = format!("How near is {} to {}?", view.name(man), view.name(enemy));
        Wording::new(title, attacks.iter().map(range).collect()).switch("Range", Start::At(0))
    };
    let pick = match &attacks[..] {
        [only] if matches!(Action::of(only), Ok(Action::Fire)) => 0,
        [] => 0,
        _ => view.which_one_as("near", &[man, enemy], || 0, wording)?,
    };
    attacks.get(pick).map_or(Ok(()), |attack| play.obey(attack))
}
