//! At a real table, and under the player's own rulings.

use sandtable::internal::board::{EntryKind, FigureId, Place};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Draft, Game, MatchId, Undone, sentences};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::house_clearing::pieces::{
    ACTED, ENTERED, GUARDING, NEUTRALIZED, PRISONER, RUNNING,
};
use sandtable::internal::geometry::{TerrainId, Units};
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::{Change, Order, Ruling, Target, Verb};
use sandtable::internal::storage::{read_address, read_save, write_save};

use crate::playing::{At, Playing};
use crate::scenario::{BARN, INN, Scenario, at, inside};

/// The whole squad has been sent to the first building, and the first question is open.
fn setting_out(seed: u64) -> Game {
    let setup = read_address("house-clearing?mode=umpire", Seed(seed), TITLES).unwrap();
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    game.answer(Answer::Face(1)).unwrap();
    let (actors, target) = (Vec::from_iter((0..6).map(FigureId)), Target::Terrain(TerrainId(0)));
    game.play(Order::new(Verb("go-to".into()), &actors, target)).unwrap();
    game
}

fn asked(game: &Game) -> &str {
    &game.question().unwrap().title
}

fn instructions(game: &Game) -> Vec<String> {
    sentences(&game.instructions(), game.board())
}

fn building(game: &Game, id: u16) -> String {
    game.board().table()[TerrainId(id)].title()
}

fn reloaded(game: &Game) -> Game {
    read_save(&write_save(game), TITLES).unwrap()
}

const TOO_FAR: usize = 2;

#[test]
fn one_answer_can_stand_for_a_whole_group_and_is_offered_again_next_turn() {
    let mut game = setting_out(1);
    let goal = game.board().table()[TerrainId(0)].title();
    assert_eq!(asked(&game), format!("How far is Hale from {goal}?"));
    assert_eq!(game.question().unwrap().party.len(), 5);

    game.answer(Answer::PicksForAll(vec![TOO_FAR])).unwrap();
    assert_eq!(instructions(&game), [format!("Move Hale 20 cm towards {goal}, staying outside.")]);
    assert_eq!(asked(&game), "Which are within 15 cm of Hale?");
    game.answer(Answer::PicksForAll(vec![3])).unwrap();
    game.answer(Answer::Face(5)).unwrap();
    let others = "Reed, Novak, Ortiz, Finch and Adler";
    assert_eq!(
        instructions(&game),
        [format!("Move {others} 20 cm towards {goal}, staying outside.")]
    );

    assert_eq!(
        (game.board().turn(), asked(&game)),
        (2, format!("How far is Hale from {goal}?").as_str())
    );
    assert_eq!(game.question().unwrap().last_picks, Some(vec![TOO_FAR]));
    game.answer(Answer::Picks(vec![TOO_FAR])).unwrap();
    assert_eq!(game.question().unwrap().last_picks, Some(vec![3]));
    game.answer(Answer::Picks(Vec::new())).unwrap();
    assert_eq!(asked(&game), format!("How far is Reed from {goal}?"));
    assert_eq!(game.question().unwrap().last_picks, None, "he has never been asked about Reed");
}

/// Hale has set out, and an enemy in the second building is about to fire at him.
fn ambushed() -> Game {
    let mut games = (0..30).map(|seed| {
        let mut game = setting_out(seed);
        for answer in [Answer::PicksForAll(vec![TOO_FAR]), Answer::Picks(vec![1]), Answer::Face(1)]
        {
            game.answer(answer).unwrap();
        }
        game
    });
    games.find(|game| game.board().figures().len() > 6).unwrap()
}

#[test]
fn the_player_is_told_where_to_put_an_enemy_and_unseeing_him_is_a_rewind() {
    let mut game = ambushed();
    let (enemy, building) = (game.board()[FigureId(6)].name.clone(), building(&game, 1));
    let told = instructions(&game);
    assert!(told[0].starts_with(&format!("Put {enemy}")), "{told:?}");
    assert!(told[0].ends_with(&format!(" in {building}, at the window nearest Hale.")), "{told:?}");
    assert_eq!(instructions(&reloaded(&game)), told);

    assert_eq!(game.undo(), Ok(Undone::AsARewind));
    assert_eq!((asked(&game), game.board().figures().len()), ("Roll a d10", 6));
    assert_eq!(instructions(&game), [format!("Take {enemy} off the table.")]);
    assert_eq!(game.undo(), Ok(Undone::Freely));
    game.undo().unwrap();
    let all_undone =
        ["Put Hale back just off the west edge.".into(), format!("Take {enemy} off the table.")];
    assert_eq!(instructions(&game), all_undone, "one undo after another adds to the box");
}

/// Gives the open form with these switches, and then a die.
fn shoot(game: &mut Game, picks: &[usize], face: u8) {
    let mut draft = Draft::new();
    for (place, &pick) in picks.iter().enumerate() {
        let query = game.form(&draft).unwrap().switches[place].question.query().unwrap().clone();
        draft.push((query, vec![pick]));
    }
    game.answer(game.form(&draft).unwrap().answer(Some(Answer::Face(face)))).unwrap();
}

#[test]
fn sight_range_and_cover_are_one_screen_and_one_undo() {
    let mut game = ambushed();
    let form = game.form(&Draft::new()).unwrap();
    let labels: Vec<_> = form.switches.iter().map(|switch| switch.label).collect();
    assert_eq!(labels, ["In sight", "Range", "Target in cover"]);
    assert!(form.heading.ends_with("fires at Hale"));

    let facts = game.facts().count();
    shoot(&mut game, &[0, 0, 0], 1);
    let shot = game.log().rfind(|entry| entry.title.ends_with("fires at Hale")).unwrap();
    let added: i32 = shot.modifiers.iter().filter(|it| !it.is_base).map(|it| it.value).sum();
    assert_eq!(added, 2 + 2, "cover, and a target moving normally");
    game.undo().unwrap();
    assert_eq!((game.facts().count(), game.form(&Draft::new())), (facts, Some(form)));
}

#[test]
fn a_contact_that_stops_a_group_moves_only_the_man_who_met_it() {
    let mut game = ambushed();
    let mut told = Vec::new();
    shoot(&mut game, &[0, 0, 0], 1);
    while game.question().is_some() {
        told.extend(instructions(&game));
        game.answer(Answer::Face(1)).or_else(|_| game.answer(Answer::Picks(vec![0]))).unwrap();
    }
    told.extend(instructions(&game));
    assert_eq!(told, [""; 0]);
    assert!(game.board().figures()[1..6].iter().all(|man| matches!(man.place, Place::OffTable(_))));
}

#[test]
fn a_remembered_answer_can_be_read_corrected_and_forgotten() {
    let mut game = ambushed();
    shoot(&mut game, &[0, 0, 1], 1);
    assert_eq!(
        game.question().unwrap().modifiers.iter().find(|it| it.name.starts_with("Over")),
        None
    );
    let mut range =
        game.remembered_answers().into_iter().filter(|it| it.title.starts_with("How far is"));
    let range = range.next().unwrap().clone();
    assert_eq!(range.choices[range.picks[0]], "Up to 20 cm");

    // It is Hale's shot back, which is ruled on afresh.
    game.revise_answer(range.query.clone(), Some(vec![1])).unwrap();
    let over = game.question().unwrap().modifiers.iter().find(|it| it.name == "Over 20 cm");
    assert_eq!(over.map(|it| it.value), Some(1));
    game.revise_answer(range.query, None).unwrap();
    assert_eq!(asked(&game), range.title);
}

#[test]
fn the_dice_switch_costs_undo_nothing() {
    let mut game = setting_out(1);
    for answer in [Answer::Picks(vec![TOO_FAR]), Answer::Picks(vec![1]), Answer::Face(5)] {
        game.answer(answer).unwrap();
    }
    game.use_own_dice(false).unwrap();
    let mut game = reloaded(&game);
    game.undo().unwrap();
    assert_eq!((asked(&game), game.setup().has_own_dice), ("Roll a d10", false));
    game.undo().unwrap();
    assert_eq!(asked(&game), "Which are within 15 cm of Hale?");
}

#[test]
fn the_box_outlasts_the_menu_and_a_run_of_redos() {
    let mut game = ambushed();
    let told = instructions(&game);
    let near = game.remembered_answers()[0].clone();
    game.revise_answer(near.query, Some(near.picks)).unwrap();
    game.use_own_dice(false).unwrap();
    assert_eq!(instructions(&game), told);

    let mut game = ambushed();
    let undone = [(); 3].map(|()| (game.clone(), game.undo().unwrap()).0);
    game.tick_off_instructions();
    undone.iter().rev().for_each(|before| game.redo(before));
    let told = instructions(&game);
    assert!(told.len() == 2 && told[0].starts_with("Move Hale 20 cm"), "{told:?}");
}

#[test]
fn carrying_on_from_an_earlier_turn_says_what_to_put_back() {
    let mut game = setting_out(1);
    game.answer(Answer::PicksForAll(vec![TOO_FAR])).unwrap();
    game.answer(Answer::PicksForAll(Vec::new())).unwrap();
    let start = *game.replay(game.audience()).turns().iter().find(|it| it.turn == 1).unwrap();
    let again = game.carry_on_from(start, MatchId(2)).unwrap();
    let men = "Hale, Reed, Novak, Ortiz, Finch and Adler";
    assert_eq!(instructions(&again), [format!("Put {men} back just off the west edge.")]);
}

#[test]
fn a_ruling_is_taken_while_a_question_is_open() {
    let mut game = ambushed();
    let question = game.question().cloned();
    game.tick_off_instructions();
    game.overrule(Ruling { figure: FigureId(3), change: Change::KnockOut }).unwrap();
    assert!(game.board()[FigureId(3)].removed && !game.has_a_ruling_waiting());
    assert_eq!(game.question().map(|it| &it.title), question.as_ref().map(|it| &it.title));
    assert_eq!(instructions(&game), ["Lay Ortiz down."]);
    game.undo().unwrap();
    assert_eq!(
        (instructions(&game), game.question().cloned()),
        (vec!["Stand Ortiz up again.".into()], question)
    );

    // The enemy came with this very step, so a ruling on him has to wait for its end.
    let enemy = FigureId(6);
    game.overrule(Ruling { figure: enemy, change: Change::KnockOut }).unwrap();
    let mut game = reloaded(&game);
    assert!(game.has_a_ruling_waiting() && !game.board()[enemy].removed);
    while game.question().is_some() {
        game.answer(Answer::Picks(vec![1])).unwrap();
    }
    assert!(game.board()[enemy].removed);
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
