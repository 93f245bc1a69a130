//! Our rule for the first mission: an attacker stops on a fallen enemy, and carries him home.

use super::Rule;
use super::missions::{attackers_edge, hexes_from_the_edge, lying_unclaimed};
use super::who_is_where::{hex_of, is_attacker, is_vehicle};
use super::winning::end_battle;
use crate::games::kokoda::prelude::*;

/// The fallen enemies that a man could seize.
pub fn there_to_seize(view: &View, man: FigureId) -> Vec<FigureId> {
    let is_free = is_attacker(view, man) && !is_vehicle(view, man) && !view.has(man, CARRYING);
    if is_free { lying_unclaimed(view) } else { Vec::new() }
}

pub fn prisoner_of(view: &View, man: FigureId) -> Option<FigureId> {
    view.state.escorts().iter().find(|&&(escort, _)| escort == man).map(|pair| pair.1)
}

/// After a man has moved. A player who was told to move him is told to move his prisoner too.
pub fn seize_or_carry(play: &mut Play, man: FigureId, is_directed: bool) -> Step<()> {
    let view = &play.view();
    let found = view.granting(None, || fallen_at_his_feet(view, man))?;
    let prisoner = match (prisoner_of(view, man), found) {
        (Some(prisoner), _) => {
            play.referee.shift(prisoner, view[man].place, Vec::new());
            if is_directed {
                let way = format!("along with {}", play.name(man));
                play.referee.direct(Directions::moving(&[prisoner], way));
            }
            prisoner
        }
        (None, Some(prisoner)) => {
            seize(play, man, prisoner);
            prisoner
        }
        (None, None) => return Ok(()),
    };
    let view = &play.view();
    if view.granting(false, || is_home(view, man))? { bring_in(play, prisoner) } else { Ok(()) }
}

pub fn seize(play: &mut Play, man: FigureId, prisoner: FigureId) {
    play.announce(man, &format!("seizes {}", play.name(prisoner)), Rule::Prisoners);
    play.referee.mark(man, CARRYING);
    play.state.in_battle(|battle| battle.escorts.push((man, prisoner)));
}

pub fn bring_in(play: &mut Play, prisoner: FigureId) -> Step<()> {
    end_battle(play, play.state.attacker(), Cause::Captured(prisoner))
}

fn fallen_at_his_feet(view: &View, man: FigureId) -> Step<Option<FigureId>> {
    let fallen = there_to_seize(view, man);
    if fallen.is_empty() {
        return Ok(None);
    }
    let is_here = |&enemy: &FigureId| hex_of(view, enemy) == hex_of(view, man);
    let wording = || {
        let title = format!("Has {} stopped where one of these lies?", view.name(man));
        (title, [view.each_name(&fallen), vec!["No".into()]].concat())
    };
    let measure = || fallen.iter().position(is_here).unwrap_or(fallen.len());
    let about = [&[man], &fallen[..]].concat();
    Ok(fallen.get(view.which_one("fallen", &about, measure, wording)?).copied())
}

fn is_home(view: &View, man: FigureId) -> Step<bool> {
    let measure = || hex_of(view, man).is_some_and(|hex| hexes_from_the_edge(view, hex) == 0);
    let title =
        || format!("Has {} reached the {} edge?", view.name(man), attackers_edge(view).name());
    view.whether("home", &[man], measure, title)
}
