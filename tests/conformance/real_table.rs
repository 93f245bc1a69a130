//! A game on a real table is the same game, given the same dice and measurements.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use sandtable::internal::board::{Base, Entry, EntryKind, Fact, Figure, FigureId, Place, Subject};
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::rearguard::pieces::FIGHTING;
use sandtable::internal::geometry::Angle;
use sandtable::internal::referee::{
    Answer, Geometry, Measurer, Query, QuestionKind, Step, Wording,
};
use sandtable::internal::rulebook::{Order, Target};

use crate::games::{Case, cases, is_one_game, reloaded, totals_only};

/// Geometry, writing down each answer as a person would have given it.
#[derive(Debug, Default)]
struct Transcript(Mutex<Vec<Measurement>>);

type Measurement = (Query, Vec<usize>);

impl Measurer for Transcript {
    fn is_at_a_real_table(&self) -> bool {
        false
    }

    fn answer(
        &self,
        query: Query,
        party: &[FigureId],
        by_geometry: &mut dyn FnMut() -> Vec<usize>,
        wording: &mut dyn FnMut() -> Wording,
    ) -> Step<Vec<usize>> {
        let picks = Geometry.answer(query.clone(), party, by_geometry, wording)?;
        self.0.lock().unwrap().push((query, picks.clone()));
        Ok(picks)
    }
}

/// The facts, less what only geometry knows (points, facings and which piece blocks sight) and
/// what only a real table is told.
fn unmeasured(game: &Game) -> Vec<Fact> {
    let is_about_sight =
        |words: &str| words.ends_with("blocks sight") || words.contains("cannot see");
    let vague = |place| if matches!(place, Place::At(_)) { Place::Unmeasured } else { place };
    let facts = totals_only(game).filter_map(|fact| match fact {
        Fact::Faced(..) | Fact::Directed(_) => None,
        // Stands jostle in a crowd, and nobody is asked which of them did.
        Fact::Moved { figure, to, .. }
            if game.board()[figure].base != Base::Round && to != Place::Away =>
        {
            None
        }
        Fact::Noted(entry) if entry.kind == EntryKind::Instruction => None,
        Fact::Moved { figure, to, .. } => {
            Some(Fact::Moved { figure, to: vague(to), path: Vec::new() })
        }
        Fact::Placed(figure) => Some(Fact::Placed(Figure {
            place: vague(figure.place),
            facing: Angle::default(),
            ..figure
        })),
        Fact::Noted(entry) if is_about_sight(&entry.result) => {
            Some(Fact::Noted(Entry { result: "out of sight".into(), ..entry }))
        }
        other => Some(other),
    });
    facts.collect()
}

fn faces(game: &Game) -> impl Iterator<Item = u8> {
    game.facts().filter_map(|fact| Some(fact.entry()?.throw?.face))
}

/// Answers each question with what the game on screen rolled, or what its geometry found.
fn umpire(game: &mut Game, on_screen: &Game, measured: &[Measurement], case: &Case, reloads: bool) {
    while let Some(question) = game.question().cloned() {
        if reloads && game.orders_given() < 30 {
            *game = reloaded(game);
        }
        if matches!(question.kind, QuestionKind::Roll(_)) {
            let face = faces(on_screen).nth(faces(game).count());
            game.answer(Answer::Face(face.unwrap_or_else(|| panic!("{case}: one roll too many"))))
                .unwrap();
            continue;
        }
        let found = measured.iter().find(|(query, _)| question.query() == Some(query));
        let found = found.unwrap_or_else(|| panic!("{case}: geometry was not asked {question:?}"));
        game.answer(Answer::Picks(found.1.clone())).unwrap();
    }
}

/// Where a briefing offers a choice of tables, a real table stays as it is, and so has no twin.
fn twin_cases(count: usize) -> impl Iterator<Item = Case> {
    cases(count).filter(|case| case.start().scene().briefing.is_none_or(|it| it.choices.is_empty()))
}

/// Gives the game on screen, and then its twin.
fn assert_same_on_a_real_table(case: &Case, reloads: bool) -> [Game; 2] {
    let transcript = Arc::new(Transcript::default());
    let mut on_screen = case.start();
    on_screen.measure_with(transcript.clone());
    let setup = Setup { mode: Mode::Umpire, has_own_dice: true, ..case.setup.clone() };
    let mut on_a_table = Game::start(setup, MatchId(1)).unwrap();
    umpire(&mut on_a_table, &on_screen, &[], case, reloads);

    while let Some(order) = case.order(&on_screen) {
        // The bot measures moves that it does not make.
        transcript.0.lock().unwrap().clear();
        on_screen.play(order.clone()).unwrap();
        let target =
            if matches!(order.target, Target::Ground(_)) { Target::None } else { order.target };
        on_a_table
            .play(Order { target, ..order })
            .unwrap_or_else(|refusal| panic!("{case}: {refusal}"));
        umpire(&mut on_a_table, &on_screen, &transcript.0.lock().unwrap(), case, reloads);
    }
    let (expected, found) = (unmeasured(&on_screen), unmeasured(&on_a_table));
    assert_eq!(expected.iter().zip(&found).find(|(a, b)| a != b), None, "{case}");
    assert_eq!(
        (expected.len(), on_screen.verdict()),
        (found.len(), on_a_table.verdict()),
        "{case}"
    );
    [on_screen, on_a_table]
}

#[test]
fn the_same_dice_and_measurements_give_the_same_rulings_and_result() {
    twin_cases(60).for_each(|case| _ = assert_same_on_a_real_table(&case.for_two(), false));
}

#[test]
fn and_do_so_when_reloaded_at_every_question() {
    twin_cases(1).for_each(|case| _ = assert_same_on_a_real_table(&case.for_two(), true));
}

/// The facts between one event in the log and the next.
fn stretches(game: &Game) -> Vec<Vec<&Fact>> {
    let facts: Vec<&Fact> = game.facts().collect();
    let is_an_event =
        |fact: &&Fact| fact.entry().is_some_and(|it| it.kind != EntryKind::Instruction);
    facts.split(is_an_event).map(<[_]>::to_vec).collect()
}

/// Stands have no moves among the facts at a real table, so only the twin can show one forgotten.
#[test]
fn every_stand_that_moves_or_turns_on_screen_is_directed_at_a_real_table() {
    const KINDS: [&str; 7] = [
        "towards the bridge",
        "towards your nearest",
        "straight back",
        "straight ahead",
        "up to",
        "into contact",
        "round on the spot",
    ];
    let mut met: BTreeSet<&str> = BTreeSet::new();
    for case in cases(60).filter(|case| case.setup.title.id == "rearguard") {
        let [on_screen, on_a_table] = assert_same_on_a_real_table(&case, false);
        let (board, mut locked) = (on_screen.board(), BTreeSet::new());
        for (seen, told) in stretches(&on_screen).into_iter().zip(stretches(&on_a_table)) {
            let mut given = Vec::new();
            for fact in told {
                match *fact {
                    Fact::Marked(Subject::Figure(id), FIGHTING) => _ = locked.insert(id),
                    Fact::Unmarked(Subject::Figure(id), FIGHTING) => _ = locked.remove(&id),
                    Fact::Directed(ref it) => {
                        assert!(it.figures.iter().all(|id| !locked.contains(id)), "{case}: {it:?}");
                        given.push(it);
                    }
                    _ => {}
                }
            }
            for fact in &seen {
                let (Fact::Moved { figure, to: Place::At(_), .. } | Fact::Faced(figure, _)) =
                    **fact
                else {
                    continue;
                };
                let is_his = |fact: &&&Fact| matches!(fact, Fact::Moved { figure: it, to: Place::At(_), .. } if *it == figure);
                let his: Vec<_> = given.iter().filter(|it| it.figures.contains(&figure)).collect();
                // The app cannot know who is pushed or made to turn, so the advice must say so.
                let is_implied = given.iter().any(|it| {
                    let is_a_friend = board[it.figures[0]].side == board[figure].side;
                    it.advice.contains(if is_a_friend { "pushes" } else { "turns to face" })
                });
                let moves = seen.iter().filter(is_his).count().max(1);
                assert!(
                    his.len() >= moves || his.is_empty() && is_implied,
                    "{case}: {} {fact:?} but {given:#?}",
                    board[figure].name
                );
                met.extend(
                    KINDS.iter().filter(|kind| his.iter().any(|it| it.way.starts_with(**kind))),
                );
            }
        }
    }
    assert!(met.len() == KINDS.len() || met.is_empty() && is_one_game(), "{met:?}");
}
