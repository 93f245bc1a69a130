//! At a real table, and under the player's own rulings.

use sandtable::internal::board::{EntryKind, FigureId};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Undone};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::house_clearing::pieces::{
    ACTED, ENTERED, GUARDING, NEUTRALIZED, PRISONER, RUNNING,
};
use sandtable::internal::geometry::{TerrainId, Units};
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::{Change, Order, Ruling, Target, Verb};
use sandtable::internal::storage::read_address;

use crate::playing::{At, Playing};
use crate::scenario::{BARN, INN, Scenario, at, inside};

/// The whole squad has been sent to the first building, and the first question is open.
fn setting_out(seed: u64) -> Game {
    let setup = read_address("house-clearing?mode=umpire", Seed(seed), TITLES).unwrap();
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    game.answer(Answer::Face(1)).unwrap();
    let (actors, target) = ((0..6).map(FigureId).collect(), Target::Terrain(TerrainId(0)));
    game.play(Order { verb: Verb("go-to".into()), actors, target, reason: "".into() }).unwrap();
    game
}

fn asked(game: &Game) -> &str {
    &game.question().unwrap().title
}

fn instructions(game: &Game) -> Vec<&str> {
    let entries = game.log().filter(|entry| entry.kind == EntryKind::Instruction);
    entries.map(|entry| entry.title.as_str()).collect()
}

const TOO_FAR: usize = 2;

#[test]
fn one_answer_can_stand_for_a_whole_group_and_is_offered_again_next_turn() {
    let mut game = setting_out(1);
    let goal = game.board().table()[TerrainId(0)].title();
    assert_eq!(asked(&game), format!("How far is Hale from {goal}?"));
    assert_eq!(game.question().unwrap().party.len(), 5);

    game.answer(Answer::PicksForAll(vec![TOO_FAR])).unwrap();
    assert_eq!(
        instructions(&game)[1..],
        [format!("Move each man 20 cm towards {goal}, keeping him outside.")]
    );
    assert_eq!(asked(&game), "Which are within 15 cm of Hale?");
    game.answer(Answer::PicksForAll(vec![3])).unwrap();
    game.answer(Answer::Face(5)).unwrap();

    assert_eq!(
        (game.board().turn(), asked(&game)),
        (2, format!("How far is Hale from {goal}?").as_str())
    );
    assert_eq!(game.question().unwrap().last_picks, Some(vec![TOO_FAR]));
    game.answer(Answer::Picks(vec![TOO_FAR])).unwrap();
    assert_eq!(game.question().unwrap().last_picks, Some(vec![3]));
    game.answer(Answer::Picks(Vec::new())).unwrap();
    assert_eq!(asked(&game), format!("How far is Reed from {goal}?"));
}

#[test]
fn the_player_is_told_where_to_put_an_enemy_and_unseeing_him_is_a_rewind() {
    let with_an_enemy_drawn = (0..).map(|seed| {
        let mut game = setting_out(seed);
        for answer in [Answer::Picks(vec![TOO_FAR]), Answer::Picks(vec![1]), Answer::Face(1)] {
            game.answer(answer).unwrap();
        }
        game
    });
    let mut game =
        with_an_enemy_drawn.take(30).find(|game| game.board().figures().len() > 6).unwrap();
    let (enemy, building) =
        (&game.board()[FigureId(6)].name, game.board().table()[TerrainId(1)].title());
    assert_eq!(instructions(&game)[2], format!("Put {enemy} at {building}’s window nearest Hale."));

    assert_eq!(game.undo(), Ok(Undone::AsARewind));
    assert_eq!((asked(&game), game.board().figures().len()), ("Roll a d10", 6));
    assert_eq!(game.undo(), Ok(Undone::Freely));
}

#[test]
fn questions_are_in_the_players_units() {
    let mut game = setting_out(1);
    game.read_in(Units::Inches);
    game.answer(Answer::Picks(vec![TOO_FAR])).unwrap();
    assert_eq!(asked(&game), "Which are within 6 in of Hale?");
}

fn face_to_face() -> Playing {
    Scenario::new().man("Reed", inside(INN)).enemy("Kurt", inside(INN)).play()
}

fn ruled(mut playing: Playing, result: &str) -> Playing {
    let rulings = &playing.0.question().unwrap().rulings;
    let ruling = rulings.iter().position(|ruling| ruling == result).unwrap();
    playing.0.answer(Answer::Ruled(ruling)).unwrap();
    playing
}

fn overruled(mut playing: Playing, name: &str, change: Change) -> Playing {
    let figure = playing.figure(name).id;
    playing.0.overrule(Ruling { figure, change }).unwrap();
    playing
}

#[test]
fn a_shot_settled_by_other_rules_has_its_effect_and_no_die() {
    let playing = ruled(face_to_face().give(&["Reed"], "fire", At::Him("Kurt")), "neutralized");
    assert!(playing.has("Kurt", NEUTRALIZED));
    let entry = playing.last_entry();
    assert_eq!((entry.kind, entry.throw), (EntryKind::Overruling, None));
}

#[test]
fn a_fight_can_be_settled_either_way_even_with_the_apps_dice() {
    for (result, loser) in [("Reed wins", "Kurt"), ("Kurt wins", "Reed")] {
        let mut playing = face_to_face();
        playing.0.use_own_dice(false).unwrap();
        let order = playing.order(&["Reed"], "assault", At::Him("Kurt"));
        playing.0.settle(order).unwrap();
        let playing = ruled(playing, result);
        let fallen = playing.0.board().figures().iter().filter(|figure| figure.removed);
        assert_eq!(fallen.map(|figure| &*figure.name).collect::<Vec<_>>(), [loser]);
    }
}

#[test]
fn a_moved_figure_makes_no_roll_and_fits_where_he_lands() {
    let playing = overruled(face_to_face(), "Reed", Change::Move(inside(BARN)));
    assert!(playing.0.question().is_none() && playing.0.board().has(BARN, ENTERED));
    assert!(!playing.has("Reed", ACTED));

    let playing = overruled(playing, "Kurt", Change::Move(at(90.0, 90.0)));
    assert!(playing.has("Kurt", RUNNING));
    playing.assert_logged("Kurt is moved by hand");
}

#[test]
fn freeing_a_prisoner_frees_his_guard_and_a_casualty_can_come_back() {
    let guarded =
        Scenario::new().man("Reed", inside(INN)).enemy("Kurt", inside(INN)).held_by("Reed");
    let playing = overruled(guarded.play(), "Kurt", Change::Clear(PRISONER));
    assert!(!playing.has("Reed", GUARDING));

    let playing = overruled(playing, "Reed", Change::KnockOut);
    assert!(playing.figure("Reed").removed);
    assert!(!overruled(playing, "Reed", Change::BringBack).figure("Reed").removed);
}
