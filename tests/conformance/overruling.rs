//! Whatever the player rules, and whichever answer he takes back, the game stays sound.

use sandtable::internal::board::{EntryKind, FigureId, Place};
use sandtable::internal::chance::{Random, Stream};
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::geometry::{Length, Point};
use sandtable::internal::referee::{Answer, Question, QuestionKind};
use sandtable::internal::rulebook::{Bot, Change, Next, Ruling};
use sandtable::internal::storage::write_save;

use crate::games::{Case, cases, is_one_game, limit_the_turns, reloaded, shown};

fn any_ruling(game: &Game, random: &mut Random) -> Ruling {
    let table = game.board().table();
    let figure = random.pick(game.board().figures()).unwrap().id;
    let building = random.pick(&table.buildings().collect::<Vec<_>>()).copied();
    let mut along = |side: Length| Length::tenths(random.within(0..=side.in_tenths()));
    let places = [
        building.map_or(Place::Away, Place::In),
        Place::At(Point::new(along(table.width), along(table.depth))),
        Place::Unmeasured,
    ];

    let mut changes = vec![Change::KnockOut, Change::BringBack];
    changes.extend(places.map(Change::Move));
    changes.extend(
        game.states(figure)
            .into_iter()
            .flat_map(|state| [Change::Set(state), Change::Clear(state)]),
    );
    Ruling { figure, change: *random.pick(&changes).unwrap() }
}

fn any_answer(question: &Question, random: &mut Random) -> Answer {
    let pick = random.index(question.choices.len());
    match &question.kind {
        QuestionKind::Roll(_) if random.chance(10) => Answer::RollForMe,
        QuestionKind::Roll(_) if random.chance(10) && !question.rulings.is_empty() => {
            Answer::Ruled(random.index(question.rulings.len()))
        }
        QuestionKind::Roll(die) => Answer::Face(die.faces().nth(pick).unwrap()),
        QuestionKind::Table(_) if random.chance(50) => Answer::PicksForAll(vec![pick]),
        _ => Answer::Picks(vec![pick]),
    }
}

fn at_a_real_table(case: &Case) -> Game {
    let mut setup = Setup { mode: Mode::Umpire, has_own_dice: true, ..case.setup.clone() };
    limit_the_turns(&mut setup);
    Game::start(setup, MatchId(1)).unwrap()
}

fn overrulings(game: &Game) -> usize {
    game.log().filter(|entry| entry.kind == EntryKind::Overruling).count()
}

#[test]
fn a_game_full_of_rulings_is_logged_reloads_and_comes_to_an_end() {
    let mut made = 0;
    for (number, case) in cases(24).enumerate() {
        let mut random = Random::new(case.setup.seed, Stream::Scenery);
        let mut game = if number % 4 < 2 { case.start() } else { at_a_real_table(&case) };
        for step in 0.. {
            assert!(step < 100_000, "{case} is unfinished");
            if let Some(question) = game.question() {
                // An answer may show that the order was impossible after all.
                game.answer(any_answer(question, &mut random)).ok();
            } else if game.next() == Next::Over {
                break;
            } else if random.chance(30) && game.orders_given() < 60 {
                let (before, logged) = (write_save(&game), overrulings(&game));
                if game.overrule(any_ruling(&game, &mut random)).is_ok() {
                    made += 1;
                    assert_eq!(overrulings(&game), logged + 1, "{case}");
                    assert_eq!(shown(&reloaded(&game)), shown(&game), "{case}");
                } else {
                    assert_eq!(write_save(&game), before, "{case}");
                }
            } else {
                game.play_bot(case.bot).unwrap_or_else(|refusal| panic!("{case}: {refusal}"));
            }
        }
    }
    assert!(made > 5, "only {made} rulings were made");
}

#[test]
fn any_answer_can_be_taken_back_even_after_a_reload() {
    for case in cases(2) {
        let mut random = Random::new(case.setup.seed, Stream::Scenery);
        let mut game = at_a_real_table(&case);
        for _ in 0..150 {
            let Some(question) = game.question().cloned() else {
                game.play_bot(case.bot).ok();
                continue;
            };
            let before = shown(&game);
            game.answer(any_answer(&question, &mut random)).ok();

            game = reloaded(&game);
            game.undo().unwrap();
            assert_eq!((game.question(), shown(&game)), (Some(&question), before), "{case}");
            game.answer(any_answer(&question, &mut random)).ok();
        }
    }
}

#[test]
fn no_table_question_is_asked_twice() {
    for case in cases(6) {
        let mut random = Random::new(case.setup.seed, Stream::Scenery);
        let mut game = at_a_real_table(&case);
        let mut asked = Vec::new();
        while game.next() != Next::Over && asked.len() < 500 {
            let Some(question) = game.question().cloned() else {
                game.play_bot(case.bot).unwrap();
                continue;
            };
            if let QuestionKind::Table(query) = &question.kind {
                // A query names how often each of its figures has moved.
                assert!(!asked.contains(query), "{case}: {}", question.title);
                asked.push(query.clone());
            }
            game.answer(any_answer(&question, &mut random)).ok();
        }
        assert!(!asked.is_empty());
    }
}

#[test]
fn out_of_action_on_and_then_off_leaves_a_figure_as_he_was() {
    let mut marked = 0;
    for case in cases(10).filter(|case| case.bot == Bot::Default) {
        case.sample(|game, _, _| {
            let board = game.board();
            let record = |game: &Game, id: FigureId| {
                let states = game.states(id).into_iter().filter(|&it| game.board().has(id, it));
                let shown = board.pieces().counters.iter().filter(|it| it.is_shown_on_a_figure());
                let counts = shown.map(|it| (it.counter, game.board().count(id, it.counter)));
                (states.collect::<Vec<_>>(), counts.filter(|it| it.1 != 0).collect::<Vec<_>>())
            };
            let has_a_record = |id| record(game, id) != (Vec::new(), Vec::new());
            let mut figures = board.figures().iter().map(|figure| figure.id).rev();
            let Some(figure) =
                figures.find(|&id| board[id].place != Place::Away && has_a_record(id))
            else {
                return;
            };
            let mut ruled = game.clone();
            let mut rule = |change| ruled.overrule(Ruling { figure, change }).is_ok();
            if game.orders_given() % 5 == 0 && rule(Change::KnockOut) && rule(Change::BringBack) {
                assert_eq!(record(&ruled, figure), record(game, figure), "{case}");
                marked += 1;
            }
        });
    }
    assert!(marked > 3 || is_one_game(), "only {marked} figures had anything to lose");
}
