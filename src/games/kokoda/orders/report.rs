//! The light umpire's orders. The player plays a card on his table, and says what the records need.

use super::action::Action;
use super::{check, move_to};
use crate::engine::campaign::standing;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::arrivals::{Goal, arrive};
use crate::games::kokoda::rules::combat_effectiveness::rating_of;
use crate::games::kokoda::rules::command_and_control::{end_card, may_attack, may_move};
use crate::games::kokoda::rules::movement::{HexMove, speeds_of, up_to};
use crate::games::kokoda::rules::prisoners::there_to_seize;
use crate::games::kokoda::rules::shooting::targets_of;
use crate::games::kokoda::rules::who_is_where::{arms_of, is_tank};

pub fn offers(view: &View, card: Activation, man: FigureId) -> Vec<Offer> {
    let targets = if may_attack(view, card) { targets_of(view, man) } else { Vec::new() };
    let mut offers =
        Vec::from_iter((!targets.is_empty()).then(|| {
            Action::ReportAttack.offer(OfferKind::Attack, &[man], Aim::figures(&targets))
        }));
    // A cautious move leaves the records as staying put does.
    let speeds = only(&speeds_of(view, man), |speed| speed != Speed::Cautious);
    offers.extend(speeds.into_iter().map(|it| Action::move_at(it).plain(OfferKind::Move, &[man])));
    offers
        .extend(Goal::of(view, man).map(|_| Action::ReportArrival.plain(OfferKind::Task, &[man])));
    offers.push(Action::FollowTheDrill.plain(OfferKind::Minor, &[man]));
    offers
}

/// The objective may be reported late, on a comrade's card.
pub fn check_arrival(view: &View, card: Activation, men: &[FigureId]) -> Step<(FigureId, Goal)> {
    let man = match *men {
        [man] if standing(view, view[card.man].side).contains(&man) => man,
        _ => return refuse(Refused::NotStanding),
    };
    match Goal::of(view, man) {
        Some(goal) if man == card.man || goal == Goal::Objective => Ok((man, goal)),
        Some(_) => refuse(Refused::NotHisCard(view.name(card.man))),
        None => refuse(Refused::NothingToReach(view.name(man))),
    }
}

/// Those of some attacks that the records allow. The ranges are the player's to judge.
pub fn allowed(view: &View, mut attacks: Vec<Order>) -> Vec<Order> {
    attacks.retain(|attack| check(view, attack).is_ok());
    attacks
}

pub fn preview_attack(view: &View, enemy: FigureId) -> Preview {
    let (name, rating) = (view.name(enemy), rating_of(view, enemy));
    Preview::plain(format!("{} {name} ({rating})", Action::ReportAttack.name()))
        .detail_if(view.has(enemy, CAUTIOUS), "He is keeping low")
}

pub fn preview_arrival(view: &View, man: FigureId, goal: Goal) -> Preview {
    let effect = match goal {
        Goal::Objective => "Control is judged at STOP",
        Goal::FallenEnemy => "He seizes him",
        Goal::Home => "He brings the prisoner in, and wins",
    };
    Preview::plain(format!("{} reaches {}", view.name(man), goal.name(view))).detail(effect)
}

pub fn preview_drill() -> Preview {
    Preview::plain(Action::FollowTheDrill.name()).detail("The app decides, as for an enemy")
}

/// One screen settles his whole card, unless there is then a fallen enemy for him to seize.
pub fn carry_out_attack(play: &mut Play, card: Activation, enemy: FigureId) -> Step<()> {
    let attack = ask_for_the_weapon(&play.view(), card.man, enemy)?;
    record_the_pace(play, card, is_tank(&play.view(), card.man))?;
    play.obey(&attack)?;
    if there_to_seize(&play.view(), card.man).is_empty() {
        end_any_card(play);
    }
    Ok(())
}

pub fn carry_out_arrival(play: &mut Play, card: Activation, man: FigureId, goal: Goal) -> Step<()> {
    if goal == Goal::FallenEnemy {
        // A man who has not attacked may have kept low on the way.
        record_the_pace(play, card, !card.attacked)?;
        end_any_card(play);
    }
    arrive(play, man, goal)
}

/// He would have told of any attack first, so it ends the card.
pub fn carry_out_move(play: &mut Play, card: Activation, way: HexMove) -> Step<()> {
    move_to::carry_out(play, card, way, "")?;
    end_any_card(play);
    Ok(())
}

fn end_any_card(play: &mut Play) {
    if let Some(card) = play.state.card() {
        end_card(play, card);
    }
}

fn ask_for_the_weapon(view: &View, man: FigureId, enemy: FigureId) -> Step<Order> {
    let actions = [Action::Fire, Action::Grenade, Action::HandToHand];
    let attacks = allowed(view, actions.map(|it| it.by(&[man], Target::Figure(enemy))).into());
    let wording = || {
        let with_its_reach = |arms| match view.numbers.weapon(arms) {
            Weapon { name, range: most @ ..Weapon::ANYWHERE, .. } => {
                format!("{name} ({most} hexes)")
            }
            weapon => weapon.name.clone(),
        };
        let name = |attack: &Order| match Action::of(attack) {
            Ok(Action::Grenade) => with_its_reach(GRENADE),
            Ok(Action::HandToHand) => "Hand to hand".into(),
            _ => with_its_reach(arms_of(view, man)),
        };
        let title = format!("What does {} attack with?", view.name(man));
        Wording::new(title, attacks.iter().map(name).collect()).switch("With", Start::At(0))
    };
    let pick = match attacks.len() {
        0 | 1 => 0,
        _ => view.which_one_as("weapon", &[man, enemy], || 0, wording)?,
    };
    let no_shot = || refuse(Refused::NoShot(view.name(man), view.name(enemy)));
    attacks.get(pick).cloned().map_or_else(no_shot, Ok)
}

/// A switch for the paces that leave different records.
fn record_the_pace(play: &mut Play, card: Activation, does_caution_count: bool) -> Step<()> {
    let (view, man) = (&play.view(), card.man);
    let free = if does_caution_count { Speed::Cautious } else { Speed::Normal };
    let costly = only(&speeds_of(view, man), |speed| speed.position() > free.position());
    if costly.is_empty() || !may_move(view, card) {
        return Ok(());
    }
    let wording = || {
        let mut choices = vec![capitalised(&up_to(view, free))];
        choices.extend(costly.iter().map(|&speed| move_to::as_reported(view, speed)));
        Wording::new(format!("How far does {} move?", view.name(man)), choices)
            .switch("Move", Start::At(0))
    };
    let pick = view.which_one_as("moved", &[man], || 0, wording)?;
    match pick.checked_sub(1).and_then(|at| costly.get(at)) {
        Some(&speed) => move_to::carry_out(play, card, HexMove { speed, path: Vec::new() }, ""),
        None => Ok(()),
    }
}
