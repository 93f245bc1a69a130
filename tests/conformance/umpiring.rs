//! A player at a real table, for the tests of both umpires.

use sandtable::internal::chance::{Random, Stream};
use sandtable::internal::engine::{Draft, Game, Mode, Setup};
use sandtable::internal::referee::{Answer, Detail, Question, QuestionKind};

use crate::games::{Case, cases, limit_the_turns};

/// The worked game has no light umpire of its own.
pub fn umpired_cases(each: usize, detail: Detail) -> impl Iterator<Item = (Case, Random)> {
    let has_one =
        move |case: &Case| detail == Detail::Full || case.setup.title.id != "night-patrol";
    cases(each).filter(has_one).map(move |case| {
        let mut setup = Setup { mode: Mode::Umpire, detail, has_own_dice: true, ..case.setup };
        limit_the_turns(&mut setup);
        let random = Random::new(setup.seed, Stream::Bots);
        (Case { setup, ..case }, random)
    })
}

fn any_picks(question: &Question, random: &mut Random) -> Vec<usize> {
    match question.takes_several() {
        true => (0..question.choices.len()).filter(|_| random.chance(30)).collect(),
        false => vec![random.index(question.choices.len())],
    }
}

pub fn any_answer(question: &Question, random: &mut Random) -> Answer {
    match question.kind {
        QuestionKind::Roll(die) if random.chance(50) => {
            Answer::Face(die.faces().nth(random.index(question.choices.len())).unwrap())
        }
        QuestionKind::Roll(_) => Answer::RollForMe,
        _ if random.chance(50) => Answer::PicksForAll(any_picks(question, random)),
        _ => Answer::Picks(any_picks(question, random)),
    }
}

/// To the open question, or to its form with a switch or two flipped.
pub fn any_reply(game: &Game, random: &mut Random) -> Answer {
    let mut draft = Draft::new();
    let Some(mut form) = game.form(&draft) else {
        return any_answer(game.question().unwrap(), random);
    };
    while random.chance(40) {
        let question = &random.pick(&form.switches).unwrap().question;
        draft.push((question.query().unwrap().clone(), any_picks(question, random)));
        form = game.form(&draft).unwrap();
    }
    form.answer(form.question().map(|question| any_answer(question, random)))
}
