//! The default bot's tactics, and that it finishes every scenario.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::firefight::pieces::ROUTING;
use sandtable::internal::geometry::TerrainKind;
use sandtable::internal::rulebook::{Bot, Target};

use crate::field::{Field, HOUSE, INSIDE, SCENARIOS, at, east, home, standard};
use crate::playing::Playing;

fn verb(game: &Playing) -> String {
    game.0.suggest(Bot::Default).unwrap().verb.0.into()
}

#[test]
fn it_groups_riflemen_who_have_a_target_and_then_fires_them_together() {
    let names = ["A", "B", "C"].into_iter().zip([17.0, 23.0, 25.5]);
    let field = Field::new().ally("Rock", "nco-garand", home()).german("Hans", "rifle", east(14.0));
    let mut game =
        names.fold(field, |field, (name, y)| field.ally(name, "garand", at(10.0, y))).play();
    assert_eq!(verb(&game), "form-group");
    game.0.play_bot(Bot::Default).unwrap();
    while verb(&game) == "aim" {
        game.0.play_bot(Bot::Default).unwrap();
    }
    let order = game.0.suggest(Bot::Default).unwrap();
    assert_eq!((&*order.verb.0, order.actors.len()), ("fire", 4));
}

#[test]
fn it_rallies_and_unsuppresses() {
    let pair = || Field::new().ally("Rock", "nco-smg", home()).ally("Joe", "garand", east(2.0));
    assert_eq!(verb(&pair().who_is(ROUTING).play()), "rally");
    assert_eq!(verb(&pair().suppressed(1).play()), "unsuppress");
}

#[test]
fn it_assaults_a_pillbox_only_once_the_garrison_is_suppressed() {
    let field = Field::new().building(TerrainKind::Pillbox, 5.0).ally("Joe", "nco-garand", home());
    let field = field.german("Hans", "smg", INSIDE);
    assert_ne!(verb(&field.clone().play()), "assault");
    assert_eq!(verb(&field.suppressed(1).play()), "assault");
}

#[test]
fn it_bombs_a_full_house() {
    let field = Field::new().building(HOUSE, 1.5).ally("Joe", "rifle", home());
    let mut game = ["A", "B", "C"]
        .into_iter()
        .fold(field, |field, name| field.german(name, "smg", INSIDE))
        .play();
    assert_eq!(verb(&game), "prime");
    game.0.play_bot(Bot::Default).unwrap();
    assert_eq!(verb(&game), "throw");
}

#[test]
fn it_groups_moves_up_and_goes_in_rather_than_snipe_at_a_house() {
    let field = Field::new().building(HOUSE, 6.5).ally("Rock", "nco-carbine", home());
    let field = field.ally("Joe", "garand", at(10.0, 22.0)).german("Hans", "rifle", INSIDE);
    let mut game = field.german("Karl", "rifle", INSIDE).german("Otto", "rifle", INSIDE).play();
    let mut verbs = Vec::new();
    while game.0.question().is_none() {
        verbs.push(verb(&game));
        game.0.play_bot(Bot::Default).unwrap();
    }
    assert!(verbs.contains(&"move".into()), "{verbs:?}");
    assert!(["throw", "assault"].contains(&verbs.last().unwrap().as_str()), "{verbs:?}");
}

#[test]
fn it_fires_back_with_a_gunner_who_has_just_been_killed() {
    let field = Field::new().ally("Joe", "garand", home()).german("Hans", "lmg", east(10.0));
    let mut game = field.points(8, 7).play();
    let order =
        game.order("Joe", "fire", "Hans").scores(&[1, 0, 1]).0.suggest(Bot::Default).unwrap();
    assert_eq!((&*order.verb.0, order.actors), ("fire", vec![game.id("Hans")]));
}

#[test]
fn it_shoots_a_man_on_his_way_into_a_house() {
    let field = Field::new().building(HOUSE, 5.0).ally("Joe", "garand", home()).german(
        "Hans",
        "lmg",
        at(10.0, 34.0),
    );
    let mut game = field.points(6, 5).play();
    let order = game.order("Joe", "move", "House").0.suggest(Bot::Default).unwrap();
    assert_eq!((&*order.verb.0, order.target), ("fire", Target::Figure(game.id("Joe"))));
    assert!(game.0.preview(&order).unwrap().details.contains(&"Caught on the move".into()));
}

#[test]
fn it_moves_its_gun_to_cover_that_has_a_field_of_fire() {
    let field = Field::new().with(TerrainKind::HighWall, (13.0, 19.0), (0.4, 5.0));
    let field = field.with(TerrainKind::Wall, (13.0, 24.5), (0.3, 3.0)).ally("Joe", "lmg", home());
    let mut game = field.german("Hans", "rifle", at(26.0, 22.0)).play();
    assert!(!game.can("Joe", "fire", "Hans"));
    game.0.play_bot(Bot::Default).unwrap();
    assert!(game.has_logged("Joe moves to cover") && game.can("Joe", "fire", "Hans"));
}

#[test]
fn it_finishes_every_scenario_and_gives_a_reason_for_what_it_does() {
    for scenario in SCENARIOS {
        for seed in 0..3 {
            let mut game =
                Game::start(standard(seed, &[("scenario", scenario)]), MatchId(1)).unwrap();
            while game.verdict().is_none() {
                assert!(game.orders_given() < 500, "{scenario}, seed {seed}");
                game.play_bot(Bot::Default).unwrap();
            }
            let paid_for = game.log().filter(|entry| entry.working.ends_with(" AP"));
            let mut acts = paid_for.filter(|entry| !entry.title.contains("give up")).peekable();
            assert!(acts.peek().is_some() && acts.all(|entry| !entry.result.is_empty()));
        }
    }
}
