//! Fire and grenades that the player settles by rules of his own. The app keeps only the records.

use super::Rule;
use super::fire_teams::end_fire_teams;
use super::grenades::{let_fly, spend_grenades};
use super::out_of_action::{remove_man, tidy_melees};
use super::shooting::{cease_fire, open_up, volume_of};
use super::spotting::come_under_fire;
use super::who_is_where::{friends_of, may_be_shot, weapon_carried, weapon_of};
use crate::games::firefight::prelude::*;

/// Says whether the player settled it himself. `at_risk` begins with the target.
pub fn is_fought_out(
    play: &mut Play,
    entry: Entry,
    kind: AttackKind,
    attacker: FigureId,
    at_risk: &[FigureId],
) -> Step<bool> {
    let Some(down) = play.referee.who_is_down(entry, kind, attacker, at_risk)? else {
        return Ok(false);
    };
    down.into_iter().try_for_each(|man| remove_man(play, man, Removal::Dead))?;
    Ok(true)
}

pub fn attack_by_own_rules(
    play: &mut Play,
    kind: AttackKind,
    men: &[FigureId],
    enemy: FigureId,
) -> Step<()> {
    let (view, is_a_throw) = (play.view(), kind == AttackKind::Grenade);
    let may_hit_others = is_a_throw || men.len() > 1 || weapon_of(&view, men[0]).is_automatic();
    let is_at_risk = |man| may_hit_others && may_be_shot(&view, man) && !view[man].concealed;
    let at_risk = [vec![enemy], only(&friends_of(&view, enemy), is_at_risk)].concat();
    let (does, rule) = match is_a_throw {
        true => (agreeing(men.len(), "throws grenades", "throw grenades"), Rule::Grenades),
        false => (agreeing(men.len(), "fires", "fire"), Rule::Fire),
    };
    let title = format!("{} {does} at {}", view.names(men), view.name(enemy));
    let entry = play.entry_for(men, title, rule).clash(ClashKind::Shot, men[0], enemy);

    play.state.has_contact = true;
    is_fought_out(play, entry, kind, men[0], &at_risk)?;
    for &man in men {
        if is_a_throw {
            let_fly(play, man, enemy)?;
            come_under_fire(play, enemy, 0);
            spend_grenades(play, man)?;
        } else {
            let volume = volume_of(&play.view(), weapon_carried(&play.view(), man));
            open_up(play, man, enemy.into())?;
            come_under_fire(play, enemy, volume);
            cease_fire(play, man);
        }
    }
    tidy_melees(play);
    end_fire_teams(play, &[men, &[enemy]].concat());
    Ok(())
}
