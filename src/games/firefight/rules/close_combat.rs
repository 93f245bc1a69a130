//! Close combat, in rounds.

use super::Rule;
use super::command::beside_any;
use super::fire_teams::end_fire_teams;
use super::hidden_defence::reveal;
use super::movement::put;
use super::out_of_action::remove_man;
use super::own_combat::is_fought_out;
use super::real_table::switched_off;
use super::stretcher_cases::drop_load;
use super::who_is_where::{friends_of, is_present, is_wounded, kit_of, suppressions_on};
use super::wounds::{AttackRoll, less_if_stunned, roll_for_effect, score_needed, take_hits};
use crate::games::firefight::prelude::*;

/// The target, and his friends who are close enough to be drawn into the fight.
pub fn defenders_with(view: &View, target: FigureId) -> Step<Vec<FigureId>> {
    let friends = only(&friends_of(view, target), |man| !view.has(man, FIGHTING));
    let building = view.building_of(target);
    let sharing = only(&friends, |man| view.building_of(man) == building);
    // Outdoors, anyone so near the attackers has been found.
    let in_view = only(&sharing, |man| !view[man].concealed);
    let near = match building {
        Some(_) => sharing,
        None => beside_any(view, &in_view, &[target], switched_off("Defending beside him"))?,
    };
    Ok([vec![target], near].concat())
}

pub fn is_cowed(view: &View, man: FigureId) -> bool {
    suppressions_on(view, man) > 0 || view.has(man, ROUTING)
}

/// Only a man who is neither wounded nor suppressed can win a fight.
pub fn is_fit(view: &View, man: FigureId) -> bool {
    is_present(view, man) && !is_cowed(view, man) && !is_wounded(view, man)
}

pub fn close_dice(view: &View, man: FigureId) -> Modifiers {
    let (name, dice) = match kit_of(view, man) {
        kit if kit.role == Role::Loader => ("Loader", view.numbers.close_combat.loader),
        kit => (&*view.numbers.weapon(kit.weapon).name, view.numbers.weapon(kit.weapon).close),
    };
    // Ours: being stunned never takes a man's last die, or a fight might never end.
    let modifiers = Modifiers::from_base(name, dice as i8);
    if dice > 1 { less_if_stunned(view, man, modifiers) } else { modifiers }
}

pub fn close_cover_dice(view: &View, cover: Cover) -> i8 {
    match cover {
        Cover::Open | Cover::Near | Cover::Light => 0,
        Cover::Heavy => view.numbers.close_combat.heavy,
        Cover::Dug => view.numbers.close_combat.dug_in,
    }
}

pub fn close_saves(view: &View, cover: Cover) -> Modifiers {
    let basic = Modifiers::from_base("Saving dice", view.numbers.saves.basic);
    basic.with(cover.name(), close_cover_dice(view, cover))
}

/// Starts a fight, or adds to the one that the target is in. Gives its place in the list.
pub fn join_melee(play: &mut Play, Charge { men, target, cover }: Charge) -> Step<usize> {
    let at = play.state.melees.iter().position(|melee| melee.men().contains(&target));
    match at.and_then(|at| play.state.melees.get_mut(at)) {
        Some(melee) if melee.defenders.contains(&target) => melee.attackers.extend(men),
        Some(melee) => melee.defenders.extend(men),
        None => {
            let view = play.view();
            let (defenders, building) = (defenders_with(&view, target)?, view.building_of(target));
            let sheltered = defenders.clone();
            play.state.melees.push(Melee { attackers: men, defenders, cover, sheltered, building });
        }
    }
    let at = at.unwrap_or(play.state.melees.len() - 1);
    let fighters = only(&play.state.melees[at].men(), |man| is_present(&play.view(), man));
    reveal(play, &fighters);
    end_fire_teams(play, &fighters);
    play.state.trails.retain(|trail| !fighters.contains(&trail.0));
    play.state.forget_claims(&fighters);
    for man in fighters {
        drop_load(play, man);
        play.referee.mark(man, FIGHTING);
    }
    Ok(at)
}

/// Who strikes, and with what, is settled first: the blows of a round all fall together.
pub fn fight_round(play: &mut Play, at: usize) -> Step<()> {
    let melee = play.state.melees[at].clone();
    if is_left_to_the_player(play, &melee)? {
        end_round(play, at, false)?;
        return part_if_told(play, &melee);
    }
    let mut blows: Vec<AttackRoll> = Vec::new();
    for (attacker, defender) in pair_off(play, &melee)? {
        for (man, foe) in [(defender, attacker), (attacker, defender)] {
            let view = play.view();
            if !is_cowed(&view, man) && blows.iter().all(|blow| blow.attacker != man) {
                let title = format!("{} strikes at {}", view.name(man), view.name(foe));
                let (kind, dice) = (ClashKind::HandToHand, close_dice(&view, man));
                let needs = score_needed(&view, man);
                blows.push(AttackRoll { kind, attacker: man, target: foe, title, dice, needs });
            }
        }
    }
    // Ours: the attackers win the round by causing more wound rolls than they suffer.
    let mut lead = 0;
    for blow in &blows {
        if play.view()[blow.target].removed {
            continue;
        }
        play.referee.face(blow.attacker, blow.target);
        let hits = roll_for_effect(play, blow)?;
        if hits > 0 {
            let saves = close_saves(&play.view(), melee.cover_of(blow.target));
            let rolls = i32::from(take_hits(play, blow, hits, &saves)?);
            lead += if melee.attackers.contains(&blow.attacker) { rolls } else { -rolls };
        }
    }
    if melee.attackers.is_empty() { Ok(()) } else { end_round(play, at, lead > 0) }
}

fn is_left_to_the_player(play: &mut Play, melee: &Melee) -> Step<bool> {
    let (Some(&attacker), Some(&defender)) = (melee.attackers.first(), melee.defenders.first())
    else {
        return Ok(false);
    };
    let [attackers, defenders] =
        [&melee.attackers, &melee.defenders].map(|it| play.view().names(it));
    let entry =
        play.entry_for(&[attacker], format!("{attackers} against {defenders}"), Rule::Melee);
    let entry = entry.clash(ClashKind::HandToHand, attacker, defender);
    let at_risk = [&melee.defenders[..], &melee.attackers].concat();
    is_fought_out(play, entry, AttackKind::HandToHand, attacker, &at_risk)
}

/// Other rules may end a fight with men standing on both sides.
fn part_if_told(play: &mut Play, melee: &Melee) -> Step<()> {
    let view = play.view();
    let sides =
        [&melee.attackers, &melee.defenders].map(|men| only(men, |man| is_present(&view, man)));
    let survivors = sides.concat();
    if sides.iter().all(|men| !men.is_empty()) && !view.do_they_fight_on(&survivors)? {
        survivors.into_iter().for_each(|man| play.referee.unmark(man, FIGHTING));
    }
    Ok(())
}

/// Man for man, and then each man left over rolls for his opponent.
fn pair_off(play: &mut Play, melee: &Melee) -> Step<Vec<(FigureId, FigureId)>> {
    let (attackers, defenders) = (&melee.attackers, &melee.defenders);
    let mut pairs: Vec<_> = attackers.iter().copied().zip(defenders.iter().copied()).collect();
    let paired = pairs.len();
    for &man in attackers.iter().skip(paired) {
        pairs.extend(roll_for_opponent(play, man, defenders)?.map(|foe| (man, foe)));
    }
    for &man in defenders.iter().skip(paired) {
        pairs.extend(roll_for_opponent(play, man, attackers)?.map(|foe| (foe, man)));
    }
    Ok(pairs)
}

fn roll_for_opponent(play: &mut Play, man: FigureId, foes: &[FigureId]) -> Step<Option<FigureId>> {
    if is_cowed(&play.view(), man) {
        return Ok(None);
    }
    if foes.len() < 2 {
        return Ok(foes.first().copied());
    }
    let (entry, names) =
        (play.entry(man, "rolls for an opponent", Rule::Melee), play.view().each_name(foes));
    let meaning = |face: u8| names[usize::from(face) - 1].clone();
    let face =
        play.referee.throw(Die::sided(foes.len() as u8), entry, &Modifiers::default(), &meaning)?;
    Ok(Some(foes[usize::from(face) - 1]))
}

fn end_round(play: &mut Play, at: usize, attackers_did_better: bool) -> Step<()> {
    let (view, melee) = (play.view(), play.state.melees[at].clone());
    let [attackers, defenders] =
        [&melee.attackers, &melee.defenders].map(|men| only(men, |man| is_present(&view, man)));
    let has_a_fit_man = |men: &[FigureId]| men.iter().any(|&man| is_fit(&view, man));
    let is_pillbox = melee.building.is_some_and(|id| view.table()[id].kind == TerrainKind::Pillbox);
    let has_cover_to_lose = melee.cover >= Cover::Heavy && !is_pillbox && !attackers.is_empty();

    match (has_a_fit_man(&attackers), has_a_fit_man(&defenders)) {
        (true, false) => {
            win_melee(play, &attackers, &defenders)?;
            go_inside(play, &attackers, &melee);
        }
        (false, true) => win_melee(play, &defenders, &attackers)?,
        _ if defenders.is_empty() => go_inside(play, &attackers, &melee),
        _ if attackers_did_better && has_cover_to_lose => {
            play.state.melees[at].cover = Cover::Open;
            let title = "The attackers are inside, and cover no longer counts";
            let entry = play.entry_for(&attackers, title, Rule::Melee);
            play.referee.note(entry.weight(Weight::Notable));
            go_inside(play, &attackers, &melee);
        }
        _ => {}
    }
    Ok(())
}

fn win_melee(play: &mut Play, winners: &[FigureId], losers: &[FigureId]) -> Step<()> {
    let view = play.view();
    let title = format!("The fight is won by {}", view.names(winners));
    let mut entry = play.entry_for(winners, title, Rule::Melee);
    if !losers.is_empty() {
        entry = entry.result(format!("{} taken prisoner", view.names(losers)));
    }
    play.referee.note(entry.weight(Weight::TurningPoint));
    losers.iter().try_for_each(|&man| remove_man(play, man, Removal::Taken))
}

fn go_inside(play: &mut Play, men: &[FigureId], melee: &Melee) {
    let Some(building) = melee.building else { return };
    let men = only(men, |man| play.view()[man].place != Place::In(building));
    men.iter().for_each(|&man| put(play, man, Place::In(building), Vec::new()));
    // The light umpire would otherwise take it for a move that the player has made himself.
    if play.view().is_light() {
        play.referee.direct(Directions::putting(&men, format!("in {}", play.name(building))));
    }
}
