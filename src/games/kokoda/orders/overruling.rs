//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::{set_rating, take_out};
use crate::games::kokoda::rules::deck::{DECK, cards_to_come};
use crate::games::kokoda::rules::prisoners::seize_or_carry;
use crate::games::kokoda::rules::who_is_where::{hex_map, is_tank, is_vehicle, occupant};
use crate::games::kokoda::rules::winning::judge_the_losses;

/// The states that the player may set or clear on a figure.
pub fn states(view: &View, figure: FigureId) -> Vec<Marker> {
    match view.figure(figure).filter(|figure| figure.place != Place::Away) {
        Some(_) if is_tank(view, figure) => vec![IMMOBILISED, GUN_OUT],
        Some(_) => vec![CAUTIOUS],
        None => Vec::new(),
    }
}

/// On the table, a man is put at zero by knocking him out. In camp, zero keeps him there.
pub fn dials(view: &View, figure: FigureId) -> Vec<Dial> {
    if view[figure].place == Place::Away && is_vehicle(view, figure) {
        return Vec::new();
    }
    let least = if matches!(view.state.phase, Phase::Resting(_)) { 0 } else { 1 };
    let best = view.get(figure, FIRST_RATING);
    vec![Dial { counter: RATING, values: (least..=best).collect() }]
}

pub fn overrule(play: &mut Play, Ruling { figure, change }: Ruling) -> Step<()> {
    let view = &play.view();
    if view[figure].place == Place::Away {
        return refuse(Refused::InCamp(view.name(figure)));
    }
    // After a battle a ruling changes who is carried in, but not who won.
    let is_under_way = play.state.battle().is_some();
    match change {
        Change::Move(place) => {
            play.referee.shift(figure, free_place_near(view, figure, place), Vec::new());
            if is_under_way {
                // He must stand there before anything is asked about it.
                play.referee.direct(Directions::as_ruled(figure));
                seize_or_carry(play, figure, true)?;
            }
        }
        Change::KnockOut => {
            take_out(play, figure);
            if is_under_way {
                judge_the_losses(play)?;
            }
        }
        Change::BringBack => {
            if let Phase::Decided(result) = play.state.phase
                && result.cause == Cause::Captured(figure)
            {
                return refuse(Refused::WonByHisCapture(view.name(figure)));
            }
            bring_back(play, figure);
            if is_under_way {
                play.referee.stack(DECK, cards_to_come(&play.view(), figure));
            }
        }
        Change::Set(_) | Change::Clear(_) => Ruling { figure, change }.make(play.referee),
    }
    Ok(())
}

/// He gets up with just enough to take a hit, and is nobody's prisoner.
fn bring_back(play: &mut Play, man: FigureId) {
    let view = &play.view();
    let place = free_place_near(view, man, view[man].place);
    let escort = view.state.escorts().iter().find(|&&(_, held)| held == man).map(|pair| pair.0);
    if let Some(escort) = escort {
        play.referee.unmark(escort, CARRYING);
        play.state.in_battle(|battle| battle.escorts.retain(|&(_, held)| held != man));
    }
    play.referee.shift(man, place, Vec::new());
    play.referee.record(Fact::Restored(man));
    let best = play.view().get(man, FIRST_RATING);
    set_rating(play, man, best.clamp(1, i16::from(play.numbers.combat_effectiveness.spent) + 1));
}

/// The centre of the nearest hex that nobody else stands in.
fn free_place_near(view: &View, man: FigureId, place: Place) -> Place {
    let Place::At(point) = place else { return place };
    let mut hexes: Vec<_> = hex_map(view).hexes().collect();
    hexes.arrange_by_key(|hex| hex.centre().distance(point));
    let is_free = |&hex: &_| occupant(view, hex).is_none_or(|other| other == man);
    hexes.into_iter().find(is_free).map_or(place, |hex| Place::At(hex.centre()))
}
