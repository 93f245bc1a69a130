//! Fire teams and the long advance, both of which end on contact with the enemy.

use super::Rule;
use super::groups::break_up_groups;
use super::hidden_defence::{find_hidden_men, men_unseen};
use super::who_is_where::{enemies_of, is_present, just_now, men_of};
use crate::games::firefight::prelude::*;

/// After a move. The light umpire waits to be told.
pub fn look_for_enemy(play: &mut Play) -> Step<()> {
    if play.view().is_light() { Ok(()) } else { settle_sightings(play) }
}

/// Whether anything still hangs on who can see whom, so far as this side knows.
pub fn awaits_a_sighting(view: &View) -> bool {
    let state = view.state;
    men_unseen(view) > 0
        || view.figures().any(|man| man.concealed)
        || state.terms.long_advance && !state.has_contact
        || state.groups.iter().any(|group| group.is_fire_team)
}

pub fn settle_sightings(play: &mut Play) -> Step<()> {
    find_hidden_men(play)?;
    if play.state.terms.long_advance && !play.state.has_contact {
        play.state.has_contact =
            sight_an_enemy(&play.view(), &men_of(&play.view(), ALLIES), "either side")?;
    }
    for team in play.state.groups.clone().iter().filter(|group| group.is_fire_team) {
        let who = format!("{}’s fire team", play.name(team.leader));
        if sight_an_enemy(&play.view(), &team.men, &who)? {
            end_fire_teams(play, &[team.leader]);
        }
    }
    Ok(())
}

/// Whether any of these men can see an enemy who is on the table.
fn sight_an_enemy(view: &View, men: &[FigureId], who: &str) -> Step<bool> {
    let men = only(men, |man| is_present(view, man) && !view[man].concealed);
    let enemies = men.first().map(|&man| enemies_of(view, man)).unwrap_or_default();
    let enemies = only(&enemies, |enemy| !view[enemy].concealed);
    let measure = || men.iter().any(|&man| enemies.iter().any(|&e| view.in_sight(man, e)));
    let title = || format!("Can any man of {who} see an enemy?");
    let topic = just_now(view, "contact", &men);
    let wording = || Wording { manner: view.on_a_card(), ..Wording::yes_or_no(title()) };
    Ok(!enemies.is_empty() && view.whether_as(&topic, &[], measure, wording)?)
}

/// Breaks up any fire team that one of these men belongs to.
pub fn end_fire_teams(play: &mut Play, men: &[FigureId]) {
    for team in play.state.groups.clone() {
        if team.is_fire_team && team.men.iter().any(|man| men.contains(man)) {
            let does = "has met the enemy, and his fire team breaks up";
            play.announce(team.leader, does, Rule::Groups);
            break_up_groups(play, &|group| *group == team);
        }
    }
}
