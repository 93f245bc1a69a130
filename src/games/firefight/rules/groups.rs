//! Form group: men who act together for one cost.

use super::command::commanded_among;
use super::costs::{afford, check_able};
use super::firing_back::{has_a_claim, men_just_hit};
use super::weapon_teams::{mate_at_hand, mate_of, with_mates};
use super::who_is_where::{
    able_men, all_men, group_of, is_able, is_leader, is_present, kit_of, men_of,
};
use crate::games::firefight::prelude::*;

/// A leader named alone gathers whom he can, for up to half the points that are left.
/// Gives the cost, and the men with their leader first.
pub fn check_group(view: &View, actors: &[FigureId]) -> Step<(u8, Vec<FigureId>)> {
    let (side, costs) = (view.side(), &view.numbers.costs);
    let named = with_mates(view, actors)?;
    let Some(&leader) = named.iter().find(|&&man| is_leader(view, man)) else {
        return refuse(Refused::GroupNeedsLeader);
    };
    check_able(view, leader)?;
    let is_free_of_charge = matches!(view.state.phase, Phase::Deploy(_));
    let each = if is_free_of_charge { 0 } else { afford(view, costs.each_in_group)? };

    let is_new = |man| group_of(view, man).is_none_or(|group| !group.men.contains(&leader));
    let recruits = if named.len() == 1 {
        let is_spare = |man| !is_leader(view, man) && group_of(view, man).is_none();
        let spare = only(&able_men(view, side), is_spare);
        let section = only(&spare, |man| leader_listed_above(view, man) == Some(leader));
        let mut spare = view.granting(section, || commanded_among(view, &spare, &[leader]))?;
        // His own men are those listed after him.
        spare.arrange_by_key(|&man| man < leader);
        let to_spend = view.state.points[side] / 2;
        let size = to_spend.checked_div(each).map_or(usize::MAX, |men| men.max(1).into());
        let left_out = spare.split_off(size.min(spare.len()));
        only(&spare, |man| mate_of(view, man).is_none_or(|mate| !left_out.contains(&mate)))
    } else {
        let wanted = only(&named, |man| man != leader && is_new(man) && is_able(view, man));
        let commanded = commanded_among(view, &wanted, &[leader])?;
        if let Some(&stray) = wanted.iter().find(|man| !commanded.contains(man)) {
            return refuse(Refused::OutOfCommand(view.name(stray), view.name(leader)));
        }
        wanted
    };
    if recruits.is_empty() {
        return refuse(Refused::NobodyToGroup(view.name(leader)));
    }
    let privates = only(&recruits, |man| !is_leader(view, man)).len() as u8;
    let cost = afford(view, privates.saturating_mul(each))?;
    Ok((cost, [vec![leader], recruits].concat()))
}

/// The light umpire takes a man to have stayed with him, or else with the first leader left.
fn leader_listed_above(view: &View, man: FigureId) -> Option<FigureId> {
    let leaders = only(&men_of(view, view[man].side), |other| is_leader(view, other));
    leaders.iter().rfind(|&&leader| leader < man).or(leaders.first()).copied()
}

/// The leader comes first. Men leave any other group to join his.
pub fn form_group(play: &mut Play, men: &[FigureId]) {
    let Some(&leader) = men.first() else { return };
    let is_fire_team = matches!(play.state.phase, Phase::Deploy(_));
    let mut joined = Group { leader, men: men.to_vec(), is_fire_team };
    for group in &mut play.state.groups {
        group.men.retain(|man| !men.contains(man));
        if group.leader == leader {
            joined.men.append(&mut group.men);
        }
    }
    play.state.groups.push(joined);
    break_up_groups(play, &|group| !group.men.contains(&group.leader));
}

/// Ends some of the groups, and brings everyone's marker up to date.
pub fn break_up_groups(play: &mut Play, ends: &dyn Fn(&Group) -> bool) {
    play.state.groups.retain(|group| !ends(group));
    for man in all_men(&play.view()) {
        if play.state.groups.iter().any(|group| group.men.contains(&man)) {
            play.referee.mark(man, GROUPED);
        } else {
            play.referee.unmark(man, GROUPED);
        }
    }
}

/// The men whom an order names, if they can act for one cost: a man, a weapon team, or men of a group.
pub fn acting_unit(view: &View, actors: &[FigureId]) -> Step<Vec<FigureId>> {
    let men = with_mates(view, actors)?;
    let group = group_of(view, men[0]).map_or(&[][..], |group| &group.men);
    let is_team = men.len() == 2 && mate_at_hand(view, men[0])? == Some(men[1]);
    let belongs = |&man: &FigureId| {
        group.contains(&man) || mate_of(view, man).is_some_and(|mate| group.contains(&mate))
    };
    let act_as_one = men.len() == 1 || is_team || men.iter().all(belongs);
    if act_as_one { Ok(men) } else { refuse(Refused::NotGrouped) }
}

/// A group's leader, chosen alone, stands for the whole group.
pub fn party_for(view: &View, chosen: &[FigureId]) -> Vec<FigureId> {
    let led = view.state.groups.iter().find(|group| chosen == [group.leader]);
    match led.filter(|group| is_able(view, group.leader)) {
        Some(group) => only(&group.men, |man| is_present(view, man) || has_a_claim(view, man)),
        None => chosen.to_vec(),
    }
}

/// The last that the side has formed, of those whose leaders can lead them.
pub fn latest_group<'a>(view: &View<'a>) -> Option<&'a Group> {
    let leaders = able_men(view, view.side());
    view.state.groups.iter().rfind(|group| leaders.contains(&group.leader))
}

/// Each group, and each man or weapon team that is in none.
pub fn acting_units(view: &View) -> Vec<Vec<FigureId>> {
    let able = able_men(view, view.side());
    let heads = only(&able, |man| match group_of(view, man) {
        Some(group) => group.leader == man,
        None => mate_of(view, man).is_none_or(|mate| mate > man || !able.contains(&mate)),
    });
    heads.into_iter().map(|man| party_for(view, &[man])).collect()
}

/// The same, and each man who may fire back. A loader does so by serving his gun.
pub fn firing_units(view: &View) -> Vec<Vec<FigureId>> {
    let hit = only(&men_just_hit(view), |man| {
        kit_of(view, man).role != Role::Loader || view.get(man, HAS_GUN)
    });
    acting_units(view).into_iter().chain(hit.into_iter().map(|man| vec![man])).collect()
}
