//! Fire on a building or a trench in which nobody has been seen.

use sandtable::internal::board::{Fact, Harm, Place, Side, Viewer};
use sandtable::internal::chance::Die;
use sandtable::internal::games::firefight::pieces::{ADVANCING, UNDER_FIRE, WOUNDED};
use sandtable::internal::geometry::TerrainKind;
use sandtable::internal::report::Report;
use sandtable::internal::rulebook::{Bot, Change, Ruling};

use crate::field::{Field, HOUSE, INSIDE, at, home};
use crate::playing::Playing;

const IN_THE_TRENCH: (f64, f64) = (50.0, 20.0);

/// An MG42 with a suspect place 18 inches off, on the Germans' half of the table.
pub fn approach(kind: TerrainKind, hans: Place) -> Field {
    let field = Field::new().option("scenario", "attack").with(kind, IN_THE_TRENCH, (2.0, 4.0));
    let field = field.ally("Joe", "mg42", at(30.0, 20.0)).loader("Loader", at(30.0, 18.0));
    let field = field.ally("Rock", "nco-smg", at(28.0, 23.0)).ally("Bill", "rifle", at(30.0, 24.0));
    field.german("Hans", "rifle", hans)
}

fn places() -> [(TerrainKind, Place); 2] {
    [(HOUSE, INSIDE), (TerrainKind::Trench, at(IN_THE_TRENCH.0, IN_THE_TRENCH.1))]
}

fn elsewhere() -> Place {
    at(60.0, 5.0)
}

/// Two bursts, in which every die hits.
fn raked(field: Field) -> Playing {
    let mut game = field.play();
    game.order("Bill", "clear", "House");
    for _ in 0..2 {
        game.order("Joe", "support", "House").throw(&[6; 7]);
    }
    game
}

fn harm_to_hans(game: &Playing) -> Option<Harm> {
    let harms = game.0.facts().filter_map(|fact| match fact {
        Fact::Attacked(attack) if attack.on == game.id("Hans") => Some(attack.harm),
        _ => None,
    });
    harms.max()
}

#[test]
fn it_takes_another_man_with_orders_to_clear_the_place() {
    for (kind, inside) in places() {
        let mut game = approach(kind, inside).play();
        game.refuses("Joe", "support", "House", "No assault to support");
        game.order("Bill", "clear", "House");
        game.refuses("Bill", "support", "House", "No assault to support");
        assert_eq!(game.cost("Joe", "support", "House"), 2);
    }
}

#[test]
fn it_is_not_for_a_building_in_which_the_enemy_can_be_seen() {
    let field = Field::new().building(HOUSE, 16.0).german("Hans", "rifle", INSIDE);
    field.ally("Joe", "lmg", home()).play().refuses("Joe", "support", "House", "fire at one");
}

#[test]
fn it_harms_a_man_who_is_there_and_nobody_else() {
    for (kind, inside) in places() {
        // No place saves with more than 4 dice.
        assert!(harm_to_hans(&raked(approach(kind, inside))) > Some(Harm::None));
        let game = raked(approach(kind, elsewhere()));
        assert!(harm_to_hans(&game).is_none() && !game.has("Hans", UNDER_FIRE));
    }
}

#[test]
fn the_attacker_is_shown_and_asked_the_same_whether_or_not_anyone_is_there() {
    let shown = |field: Field| {
        let game = raked(field).0;
        let log: Vec<_> = game.log().cloned().collect();
        let figures: Vec<_> = game.seen_by(Side::Blue).figures().cloned().collect();
        let seen = |fact: &&Fact| Viewer::from(Side::Blue).sees(fact, game.board());
        let facts: Vec<_> = game.facts().filter(seen).cloned().collect();
        let next = (game.question().cloned(), game.offers(&[]), game.suggest(Bot::Default));
        (log, figures, facts, game.scene(), next, Report::of(&game).to_markdown())
    };
    for (kind, inside) in places() {
        assert_eq!(shown(approach(kind, inside)), shown(approach(kind, elsewhere())));
    }
}

#[test]
fn a_hidden_man_tests_his_nerve_without_the_players_dice() {
    let field = approach(HOUSE, INSIDE).suppressed(1);
    let mut game = field.play();
    assert_eq!(game.pass().die(), Die::BestTwo);
    let mut entries = game.0.facts().filter_map(Fact::entry);
    let test = entries.find(|entry| entry.title.contains("Hans tests his nerve")).unwrap();
    assert_eq!(test.only_for, Some(Side::Red));
}

#[test]
fn the_dead_are_found_when_an_attacker_comes_near() {
    // Fourteen hits against six saves leave eight wound rolls at the least.
    let mut game = raked(approach(HOUSE, INSIDE));
    assert!(game.is_gone("Hans") && !game.has_logged("Hans"));
    game.order("Bill", "move", (35.9, 22.0)).order("Bill", "move", (40.0, 21.0));
    assert!(game.has_logged("Hans is found dead"));
}

#[test]
fn at_a_real_table_it_asks_only_for_the_range() {
    let mut game = approach(HOUSE, INSIDE).at_a_real_table().play();
    game.order("Bill", "clear", "House").say("commanded by", &["Yes"]);
    game.order("Joe", "support", "House").say("Loader within", &["Yes"]);
    game.say("How far is the House", &["To 24"]).throw(&[6; 7]);
    assert!(game.0.question().is_none() && !game.has_logged("Hans"));
}

#[test]
fn the_bot_rakes_a_suspect_house_with_its_gun() {
    // Men under fire have no cheap move, which would be the quicker way to find out.
    let mut game = approach(HOUSE, elsewhere()).play();
    for man in ["Joe", "Rock", "Bill"] {
        game.0.overrule(Ruling { figure: game.id(man), change: Change::Set(UNDER_FIRE) }).unwrap();
    }
    for verb in ["clear", "support"] {
        assert_eq!(game.0.suggest(Bot::Default).unwrap().verb.0, verb);
        game.0.play_bot(Bot::Default).unwrap();
    }
}

/// Hans has been seen in the trench, and Bill has orders to clear it.
fn a_manned_trench() -> Playing {
    let field = Field::new().with(TerrainKind::Trench, IN_THE_TRENCH, (2.0, 4.0));
    let field = field.ally("Joe", "lmg", at(30.0, 20.0)).ally("Rock", "nco-smg", at(28.0, 23.0));
    let field = field.ally("Bill", "rifle", at(30.0, 24.0));
    let mut game = field.german("Hans", "rifle", at(50.0, 20.0)).play();
    game.refuses("Joe", "fire", "Hans", "not spotted");
    game.order("Bill", "clear", "House");
    game
}

#[test]
fn a_man_seen_in_a_trench_is_fired_at_in_support_and_not_as_suspected_cover() {
    let game = a_manned_trench();
    game.refuses("Joe", "support", "House", "fire at one");
    assert_eq!(game.cost("Joe", "fire", "Hans"), 2);
}

#[test]
fn orders_to_clear_a_trench_outlast_a_shot_at_a_man_in_it() {
    let mut game = a_manned_trench();
    game.order("Joe", "fire", "Hans").score(0).order("Bill", "fire", "Hans").score(0);
    assert!(game.has("Bill", ADVANCING));
}

#[test]
fn a_man_who_cannot_assault_is_no_excuse_for_supporting_fire() {
    let mut game = a_manned_trench();
    game.0.overrule(Ruling { figure: game.id("Bill"), change: Change::Set(WOUNDED) }).unwrap();
    game.refuses("Joe", "fire", "Hans", "not spotted");
}
