//! Combat Effectiveness: after a battle, who dies and who is marched away.

use super::Rule;
use crate::engine::campaign::{StruckOff, strike_off};
use crate::games::kokoda::prelude::*;

pub fn count_the_cost(play: &mut Play, result: BattleResult) -> Step<()> {
    // A save in format 1 may hold a prisoner who is still on strength.
    strike_off_any_prisoner(play, result);
    let view = &play.view();
    let men = Side::BOTH.map(|side| ROSTER.on_strength(view, side)).concat();
    only(&men, |man| view[man].removed).into_iter().try_for_each(|man| roll_for_his_life(play, man))
}

/// Any double on 2d6 kills him.
fn roll_for_his_life(play: &mut Play, man: FigureId) -> Step<()> {
    let mut throw = |does, meaning: &dyn Fn(u8) -> String| {
        // High is no better than low, so the throw is neither side's luck.
        let entry = Entry { side: None, ..play.entry(man, does, Rule::Casualties) };
        play.referee.throw(Die::D6, entry, &Modifiers::default(), meaning)
    };
    let first = throw("is carried in", &|pips| format!("a second {pips} will kill him"))?;
    let fate = |pips| if pips == first { "a double" } else { "he lives" }.into();
    if throw("has his second die", &fate)? == first {
        let entry = play.entry(man, "dies of his wounds", Rule::Casualties);
        play.referee.note(entry.weight(Weight::TurningPoint));
        lose_for_good(play, man, DIED_IN_WEEK);
    } else {
        play.referee.add(man, FALLS, 1);
    }
    Ok(())
}

pub fn strike_off_any_prisoner(play: &mut Play, result: BattleResult) {
    if let Cause::Captured(prisoner) = result.cause {
        lose_for_good(play, prisoner, CAPTURED_IN_WEEK);
    }
}

/// Only what the roll of honour and a replacement need is kept, so that a campaign fits a link.
fn lose_for_good(play: &mut Play, man: FigureId, how: StruckOff) {
    let first_rating = play.view().get(man, FIRST_RATING);
    play.state.terms.chart().erase(play.referee, man, play.state.week);
    play.referee.set(man, FIRST_RATING, first_rating);
    play.referee.set(man, WEEKS_OUT, 0);
    strike_off(play.referee, man, how, play.state.week);
}
