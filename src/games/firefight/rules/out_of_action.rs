//! A man who leaves the game, whatever he was part of, and what became of each man.

use super::Rule;
use super::simple_orders::end_tasks_against;
use super::stretcher_cases::drop_load;
use super::weapon_teams::{mate_at_hand, mate_of};
use super::who_is_where::is_present;
use crate::games::firefight::prelude::*;

/// Takes a man out of the game. By our ruling, a loader beside a dead gunner takes over the gun.
pub fn remove_man(play: &mut Play, man: FigureId, fate: Removal) -> Step<()> {
    let view = play.view();
    let heir = match mate_of(&view, man).filter(|&mate| mate > man && fate == Removal::Dead) {
        Some(loader) if view.has(loader, FIGHTING) => view.has(man, FIGHTING).then_some(loader),
        // To ask about a hidden crew at a real table would give it away.
        Some(loader) if view[man].concealed => is_present(&view, loader).then_some(loader),
        Some(_) => mate_at_hand(&view, man)?,
        None => None,
    };

    drop_load(play, man);
    end_tasks_against(play, man);
    play.referee.set(man, REMOVAL, fate);
    play.referee.record(Fact::Removed(man));
    end_lull(play, man);
    if let Some(loader) = heir {
        play.referee.set(loader, HAS_GUN, true);
        play.announce(loader, "takes over the gun", Rule::Teams);
    }
    Ok(())
}

pub fn removal_of(view: &View, man: FigureId) -> Option<Removal> {
    view[man].removed.then(|| view.get(man, REMOVAL))
}

/// Something has befallen a man, so the fight is not petering out. What befalls a hidden one is
/// a secret, which the state must not hold.
pub fn end_lull(play: &mut Play, man: FigureId) {
    if !play.view()[man].concealed {
        play.state.last_eventful_turn = play.view().turn();
    }
}

/// Takes out of each fight the men who have left it, and ends any that one side has left.
pub fn tidy_melees(play: &mut Play) {
    for mut melee in std::mem::take(&mut play.state.melees) {
        let view = play.view();
        let is_in_it = |man| is_present(&view, man) && view.has(man, FIGHTING);
        melee.attackers = only(&melee.attackers, is_in_it);
        melee.defenders = only(&melee.defenders, is_in_it);
        if melee.attackers.is_empty() || melee.defenders.is_empty() {
            melee.men().into_iter().for_each(|man| play.referee.unmark(man, FIGHTING));
        } else {
            play.state.melees.push(melee);
        }
    }
}

/// Every count of losses, in the rules and in the reports, is made with this.
pub const FATES: Casualties =
    Casualties { fate, is_counted: |board, man| !is_a_stretcher_case(board, man) };

static IN_ACTION: Fate = Fate::new("In action", Standing::Fighting).in_the_end("Came through");
static HURT: Fate = Fate::new("Wounded", Standing::Fighting);
static IN_ROUT: Fate = Fate::new("Routing", Standing::Lost).told("routs", "rout");

static FLED: Fate =
    Fate::new("Fled the field", Standing::Lost).told("flees the field", "flee the field");

static TAKEN: Fate =
    Fate::new("Taken prisoner", Standing::Lost).told("is taken prisoner", "are taken prisoner");

static KILLED: Fate = Fate::new("Killed", Standing::Lost)
    .told("is killed", "are killed")
    .inflicted(&["kills", "cuts down", "accounts for"], "killed");

static THROUGH: Fate =
    Fate::new("Broke through", Standing::Out).told("breaks through", "break through");

static LYING_OUT: Fate =
    Fate::new("Not yet brought in", Standing::Out).in_the_end("Not brought in");

static BROUGHT_IN: Fate =
    Fate::new("Brought in", Standing::Out).told("is brought in", "are brought in");

fn is_a_stretcher_case(board: &Board, man: &Figure) -> bool {
    board.get(man.id, ROLE) == Role::Casualty
}

fn fate(board: &Board, man: &Figure) -> &'static Fate {
    if man.removed {
        return match board.get(man.id, REMOVAL) {
            Removal::Dead => &KILLED,
            Removal::Taken => &TAKEN,
            Removal::Fled => &FLED,
        };
    }
    match (is_a_stretcher_case(board, man), board.has(man.id, ESCAPED)) {
        (true, true) => &BROUGHT_IN,
        (true, false) => &LYING_OUT,
        (false, true) => &THROUGH,
        _ if board.has(man.id, ROUTING) => &IN_ROUT,
        _ if board.has(man.id, WOUNDED) => &HURT,
        _ => &IN_ACTION,
    }
}
