//! Each player's deployment, and the app's placing that he may accept.

use sandtable::internal::board::{Figure, Side};
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::geometry::{Ground, Position};

use crate::field::{SCENARIOS, standard};
use crate::playing::Playing;

fn for_two(seed: u64, options: &[(&str, &str)]) -> Playing {
    let setup = standard(seed, &[options, &[("side", "both")]].concat());
    Playing(Game::start(setup, MatchId(1)).unwrap())
}

#[test]
fn in_every_scenario_the_germans_and_then_the_allies_deploy_or_are_ready_at_once() {
    for scenario in SCENARIOS {
        let mut game = for_two(1, &[("scenario", scenario)]);
        for (side, man, x) in [(Side::Red, "Uffz Adler", 34.0), (Side::Blue, "Diaz", 2.0)] {
            assert_eq!((game.to_act(), game.0.board().turn()), (side, 0), "{scenario}");
            let placed = game.place(man);
            assert_ne!(game.order(man, "post", (x, 1.0)).place(man), placed, "{scenario}");
            game.order("", "ready", ());
        }
        assert_eq!(game.0.board().turn(), 1, "{scenario}");
    }
}

#[test]
fn a_side_that_is_not_defending_deploys_within_8_inches_of_its_edge() {
    let mut game = for_two(1, &[("terrain", "open")]);
    game.order("", "ready", ()).refuses("Diaz", "post", (8.1, 1.0), "within 8 in");
    assert!(game.can("Diaz", "post", (7.9, 1.0)));
}

/// Whether any enemy has a line of sight to him, and he no cover against it.
fn is_exposed(ground: &Ground, man: &Figure, figures: &[Figure]) -> bool {
    let at = |figure: &Figure| -> Position { figure.place.position() };
    figures.iter().filter(|enemy| enemy.side != man.side).any(|enemy| {
        ground.sight(at(enemy), at(man)).is_clear() && ground.cover(at(enemy), at(man)).is_none()
    })
}

#[test]
fn in_close_country_the_app_places_most_men_where_no_enemy_has_a_clear_shot() {
    for terrain in ["village", "bocage", "farmland"] {
        let (mut exposed, mut men) = (0, 0);
        for seed in 1..=10 {
            let game = for_two(seed, &[("terrain", terrain)]).0;
            let (ground, figures) = (game.board().ground(), game.board().figures());
            exposed += figures.iter().filter(|man| is_exposed(ground, man, figures)).count();
            men += figures.len();
        }
        assert!(exposed * 3 < men, "{terrain}: {exposed} of {men}");
    }
}
