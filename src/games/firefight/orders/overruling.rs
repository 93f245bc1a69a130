//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::hidden_defence::{reveal, reveal_men_found};
use crate::games::firefight::rules::movement::put;
use crate::games::firefight::rules::out_of_action::{remove_man, tidy_melees};
use crate::games::firefight::rules::scenarios::has_an_objective;
use crate::games::firefight::rules::spotting::come_under_fire;
use crate::games::firefight::rules::stretcher_cases::load_of;
use crate::games::firefight::rules::suppression::start_routing;
use crate::games::firefight::rules::victory::end_if_won;
use crate::games::firefight::rules::weapon_teams::mate_of;
use crate::games::firefight::rules::who_is_where::{friends_of, is_present, kit_of};
use crate::games::firefight::rules::wounds::set_suppressions;

/// The states that the player may set or clear on a figure.
pub fn states(view: &View, figure: FigureId) -> Vec<Marker> {
    match view.figure(figure) {
        Some(_) if is_present(view, figure) => {
            let mut states = vec![WOUNDED, ROUTING, UNDER_FIRE, STUNNED, MOTIVATED, AIMING, PRIMED];
            states.extend(
                (view.is_light() && has_an_objective(view, figure)).then_some(AT_OBJECTIVE),
            );
            states
        }
        _ => Vec::new(),
    }
}

/// The only number that the player may correct is a man's suppressions.
pub fn dials(view: &View, figure: FigureId) -> Vec<Dial> {
    let can_be_pinned = !states(view, figure).is_empty() && !view.has(figure, ROUTING);
    let dial = Dial { counter: SUPPRESSIONS, values: (0..=9).collect() };
    can_be_pinned.then_some(dial).into_iter().collect()
}

/// Suppressions are the only dial.
pub fn correct(play: &mut Play, Correction { figure, value, .. }: Correction) {
    set_aside_plans(play, figure);
    set_suppressions(play, figure, value as i8);
}

pub fn overrule(play: &mut Play, Ruling { figure, change }: Ruling) -> Step<()> {
    set_aside_plans(play, figure);
    match change {
        Change::Move(place) => relocate(play, figure, place),
        Change::KnockOut => {
            take_from_bearer(play, figure);
            reveal(play, &[figure]);
            remove_man(play, figure, Removal::Dead)?;
        }
        Change::BringBack => bring_back(play, figure),
        Change::Set(ROUTING) => start_routing(play, figure),
        Change::Set(UNDER_FIRE) => come_under_fire(play, figure, 0),
        Change::Set(state) => play.referee.mark(figure, state),
        Change::Clear(state) => play.referee.unmark(figure, state),
    }
    tidy_melees(play);
    reveal_men_found(play)?;
    end_if_won(play);
    play.state.end_step();
    Ok(())
}

/// A man is just as he is ruled to be, and fire that was being divided may no longer be possible.
fn set_aside_plans(play: &mut Play, man: FigureId) {
    play.state.forget_claims(&[man]);
    play.state.spray = None;
}

fn bring_back(play: &mut Play, man: FigureId) {
    play.referee.record(Fact::Restored(man));
    let view = play.view();
    let (kit, place) = (kit_of(&view, man), view.room_at(man, view[man].place));
    if let Some(loader) = mate_of(&view, man).filter(|&mate| mate > man) {
        play.referee.set(loader, HAS_GUN, false);
    }
    if let Ok(place) = place {
        relocate(play, man, place);
    }
    if kit.is_leader() {
        play.referee.mark(man, LEADER);
    } else if kit.role == Role::Casualty {
        play.referee.mark(man, NEUTRALIZED);
    }
}

fn relocate(play: &mut Play, man: FigureId, place: Place) {
    take_from_bearer(play, man);
    play.state.forget_trail(man);
    play.referee.unmark(man, FIGHTING);
    play.referee.unmark(man, ESCAPED);
    put(play, man, place, Vec::new());
}

fn take_from_bearer(play: &mut Play, casualty: FigureId) {
    let view = play.view();
    for bearer in only(&friends_of(&view, casualty), |man| load_of(&view, man) == Some(casualty)) {
        play.referee.unmark(bearer, CARRYING);
    }
}
