//! Victory or Defeat: when the game stops, the opening of the pile, and who has won.

use super::Rule;
use super::drawing_cards::face;
use super::field::missions;
use super::field::time::nightfall;
use super::section_3_searching::has_searches_left;
use super::who_is_where::{at_large, fallen, not_entered, squad};
use crate::games::house_clearing::prelude::*;

/// The last turn, against the clock or under the field rules.
pub fn deadline(view: &View) -> Option<usize> {
    if let Some(field) = view.state.field {
        return Some((field.began + nightfall(view, field)).into());
    }
    let last_turn = view.numbers.ours.clock.last_turn(view.buildings().len());
    view.state.is_against_the_clock.then_some(last_turn)
}

pub fn last_turn(view: &View) -> usize {
    deadline(view).unwrap_or(view.numbers.ours.nightfall.into())
}

/// At the end of a turn that some of the squad have survived.
pub fn cause_to_end(view: &View) -> Option<Cause> {
    let is_searched = |building| view.has(building, ENTERED) && !has_searches_left(view, building);
    if view.state.field.is_some() {
        let is_dark = usize::from(view.turn()) >= last_turn(view);
        missions::cause_to_end(view).or(is_dark.then_some(Cause::OutOfTime))
    } else if view.table().buildings().all(is_searched) && at_large(view).is_empty() {
        Some(Cause::AllSearched)
    } else if view.state.is_finishing_the_walk && not_entered(view).is_empty() {
        Some(Cause::WalkFinished)
    } else if usize::from(view.turn()) >= last_turn(view) {
        Some(Cause::OutOfTime)
    } else {
        None
    }
}

/// What stands between the squad and victory, leaving aside the pile.
pub fn loose_ends(view: &View) -> Vec<String> {
    let not_entered: Vec<String> = not_entered(view).iter().map(|&id| view.name(id)).collect();
    let at_large = at_large(view);
    let mut loose_ends = Vec::new();
    if !not_entered.is_empty() {
        loose_ends.push(format!("nobody has entered {}", listed(&not_entered, "or")));
    }
    if !at_large.is_empty() {
        let verb = agreeing(at_large.len(), "is", "are");
        loose_ends.push(format!("{} {verb} still at large", view.names(&at_large)));
    }
    loose_ends
}

/// The soldiers who were never drawn. Those set aside do not count.
pub fn missed(ending: &Ending) -> usize {
    ending.pile.iter().filter(|&&card| card != BLANK).count()
}

/// Ours: the article's victory or defeat, in more words than two.
#[derive(Clone, Copy, PartialEq)]
pub enum Grade {
    Victory,
    /// Half the squad or more is out of action.
    CostlyVictory,
    /// Every building was entered, but so many enemies were neither put down nor taken.
    Missed(usize),
    Unfinished,
    WipedOut,
    /// Under the field rules.
    Accomplished(Mission),
    Failed(Mission),
}

impl Grade {
    pub fn of(view: &View, ending: &Ending) -> Self {
        if let Some(mission) = view.state.mission().filter(|_| ending.cause != Cause::SquadLost) {
            let is_won = ending.cause == Cause::Accomplished;
            return if is_won { Self::Accomplished(mission) } else { Self::Failed(mission) };
        }
        match missed(ending) + at_large(view).len() {
            _ if ending.cause == Cause::SquadLost => Self::WipedOut,
            _ if !not_entered(view).is_empty() => Self::Unfinished,
            0 if fallen(view, SQUAD).len() >= squad(view).len() => Self::CostlyVictory,
            0 => Self::Victory,
            enemies => Self::Missed(enemies),
        }
    }

    pub fn winner(self) -> Side {
        match self {
            Self::Victory | Self::CostlyVictory | Self::Accomplished(_) => SQUAD,
            _ => ENEMY,
        }
    }

    pub fn headline(self) -> String {
        match self {
            Self::Victory => "Victory: the village is clear".into(),
            Self::CostlyVictory => "Victory, at a heavy cost".into(),
            Self::Missed(1) => "Defeat, narrowly: one enemy is left".into(),
            Self::Missed(enemies) => format!("Defeat: {} enemies are left", spelt(enemies)),
            Self::Unfinished => "Defeat: the job was left undone".into(),
            Self::WipedOut => "Defeat: the squad is wiped out".into(),
            Self::Accomplished(mission) => format!("Victory: {}", missions::outcomes(mission)[0]),
            Self::Failed(mission) => format!("Defeat: {}", missions::outcomes(mission)[1]),
        }
    }
}

pub fn end_game(play: &mut Play, cause: Cause) {
    let ending = Ending { cause, pile: open(play, PILE), set_aside: open(play, SET_ASIDE) };
    let view = play.view();
    let headline = Grade::of(&view, &ending).headline();
    let entry = Entry::new(SQUAD, format!("{}, and the pile is opened", cause.in_words()));
    play.referee.note(Entry {
        cards: faces(&view, &ending.pile),
        ..entry.result(headline).weight(Weight::TurningPoint).rule(Rule::VictoryOrDefeat)
    });
    play.state.drop_standing_orders();
    play.state.pile_odds = PileOdds::default();
    play.state.phase =
        if play.state.tour.is_some() { Phase::Lull(ending) } else { Phase::Over(ending) };
}

fn open(play: &mut Play, pile: Pile) -> Vec<Card> {
    play.referee.draw(pile, play.view().pile_size(pile))
}

pub fn faces(view: &View, cards: &[Card]) -> Vec<CardFace> {
    cards.iter().map(|&card| face(card, view.numbers)).collect()
}
