//! The flight and the pursuit.

use sandtable::internal::board::{Base, Board, Fact, Figure, FigureId, Place, Side};
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::games::rearguard::pieces::RALLIED;
use sandtable::internal::games::rearguard::pieces::Troop::{
    self, Baggage, Beasts, Flyers, Hordes, Knights, Riders, Spears,
};
use sandtable::internal::geometry::TerrainKind::{Marsh, Wood};
use sandtable::internal::geometry::{Length, Outline, Point, Position, TerrainId};
use sandtable::internal::named::Named;
use sandtable::internal::rulebook::{Bot, Next};

use crate::playing::Playing;
use crate::scenario::{EAST, NORTH, SOUTH, Scenario, depth, standard, start};

fn next_turn(game: Playing) -> Playing {
    game.roll(&[1]).end_turn()
}

#[test]
fn a_fugitive_goes_straight_for_the_bridge_at_full_speed() {
    for (troop, road, mm) in [
        (Baggage, false, 50.8),
        (Baggage, true, 76.2),
        (Riders, false, 127.0),
        (Spears, true, 101.6),
    ] {
        let scenario = if road { Scenario::new().with_a_road() } else { Scenario::new() };
        let game = scenario.fugitive("It", troop, 305.0, 200.0).end_turn();
        game.assert_at("It", 305.0, 200.0 + mm);
        assert_eq!(game.facing("It"), SOUTH);
    }
}

/// Every place at which an element ends a turn, until it escapes or is caught.
fn trail(mut game: Playing, name: &str) -> Vec<Point> {
    let mut trail = Vec::new();
    while let (Place::At(centre), "Evalon rolls for PIPs") =
        (game.figure(name).place, game.next_roll())
    {
        assert!(trail.len() < 19, "{name} is stuck: {trail:?}");
        trail.push(centre);
        game = next_turn(game);
    }
    trail
}

fn enters(game: &Playing, name: &str) -> bool {
    let rough = game.0.board().ground().outline(TerrainId(2));
    trail(game.clone(), name).into_iter().any(|centre| rough.contains(centre))
}

#[test]
fn a_fugitive_goes_round_bad_going() {
    for troop in [Baggage, Spears, Riders] {
        let game = Scenario::new()
            .with(Wood, (305.0, 400.0), (220, 150))
            .fugitive("It", troop, 300.0, 250.0)
            .end_turn();
        assert!(!enters(&game, "It"), "{troop:?}");
    }
}

#[test]
fn mounted_pursuers_go_round_bad_going_and_foot_go_through() {
    let chase = |troop| {
        Scenario::evalon_at(305.0, 560.0)
            .with(Marsh, (305.0, 380.0), (220, 150))
            .pursuer("It", troop, 300.0, 250.0)
            .end_turn()
    };
    assert_eq!(
        [Riders, Knights, Beasts, Hordes].map(|troop| enters(&chase(troop), "It")),
        [false, false, false, true]
    );
}

#[test]
fn a_wood_is_no_refuge_from_them() {
    let game = Scenario::evalon_at(305.0, 400.0)
        .with(Wood, (305.0, 400.0), (260, 260))
        .pursuer("It", Riders, 305.0, 150.0)
        .end_turn();
    assert!(enters(&game, "It"));
}

#[test]
fn a_pursuer_makes_for_the_nearest_element_fleeing_or_not_at_full_speed() {
    let chase = |evalon_x| {
        Scenario::evalon_at(evalon_x, 100.0)
            .fugitive("Carts", Baggage, 305.0, 250.0)
            .pursuer("It", Hordes, 305.0, 100.0)
            .end_turn()
    };
    // The baggage is 165.8 mm off once it has moved.
    chase(305.0 + 40.0 + 160.0).assert_at("It", 355.8, 100.0);
    chase(305.0 + 40.0 + 170.0).assert_at("It", 305.0, 150.8);
}

#[test]
fn one_on_the_ground_ignores_an_aerial_that_it_cannot_attack() {
    let game = Scenario::evalon_at(560.0, 100.0)
        .halted("Eagles", Flyers, 305.0, 160.0)
        .pursuer("It", Hordes, 305.0, 100.0)
        .end_turn();
    assert_eq!(game.facing("It"), EAST);
}

/// The Riders catch the Spears from behind.
fn caught() -> Playing {
    Scenario::new()
        .fugitive("Spears", Spears, 305.0, 200.0)
        .pursuer("Riders", Riders, 305.0, 130.0)
        .end_turn()
}

#[test]
fn a_caught_fugitive_turns_to_fight_and_is_destroyed_if_beaten_at_all() {
    let game = caught();
    assert_eq!(
        (game.next_roll(), game.facing("Spears")),
        ("Spears turns at bay against Riders", NORTH)
    );
    assert_eq!(game.both_factors(), ["Spears 4", "Riders 3"]);
    assert!(game.roll(&[4, 6]).is_destroyed("Spears"));
}

#[test]
fn it_fights_on_after_a_tie_and_runs_on_after_a_win() {
    let tied = next_turn(caught().roll(&[2, 3]));
    tied.assert_at("Spears", 305.0, 250.8);
    assert_eq!(tied.next_roll(), "Spears turns at bay against Riders");
    for roll in [3, 6] {
        let won = next_turn(caught().roll(&[roll, 2]));
        assert_eq!(won.is_destroyed("Riders"), roll == 6);
        won.assert_at("Spears", 305.0, 301.6);
    }
}

#[test]
fn a_second_pursuer_takes_the_flank() {
    let game = Scenario::evalon_at(305.0, 300.0)
        .pursuer("A", Riders, 305.0, 200.0)
        .pursuer("B", Riders, 400.0, 230.0)
        .end_turn();
    assert_eq!(game.factors(), "Hero 5, General 1, Flank -1");
}

#[test]
fn the_quick_queue_behind_the_slow_on_the_bridge() {
    let game = Scenario::new()
        .halted("Plug", Knights, 305.0, 707.5)
        .fugitive("Riders", Riders, 305.0, 620.0)
        .end_turn();
    assert!((650.0..678.0).contains(&game.centre("Riders").1), "{:?}", game.centre("Riders"));
    let game = next_turn(game);
    assert!(game.is_away("Plug") && game.is_away("Riders"));
}

#[test]
fn fugitives_go_round_a_rallied_line() {
    let mut scenario = Scenario::evalon_at(305.0, 400.0);
    for x in [224.0, 264.5, 345.5, 386.0] {
        scenario = scenario.rallied("Spears", Spears, x, 387.5);
    }
    let game = scenario.fugitive("Carts", Baggage, 305.0, 355.0).end_turn();
    assert!(game.has("Spears", RALLIED) && trail(game, "Carts").len() <= 11);
}

fn outline(figure: &Figure) -> Option<Outline> {
    match figure.position()? {
        Position::Stand(footprint) if !figure.removed => Some(footprint.rectangle()),
        _ => None,
    }
}

/// By the table's exact outlines, which the crowd's own geometry does not use.
#[track_caller]
fn assert_sound(board: &Board, case: &str) {
    let bases: Vec<_> = board
        .figures()
        .iter()
        .filter_map(|figure| Some((&figure.name, outline(figure)?)))
        .collect();
    let table = board.table();
    let river = table
        .terrain
        .iter()
        .find(|piece| piece.kind.noun() == "river")
        .unwrap()
        .outline_grown(Length::mm(-1));
    let deck = table
        .terrain
        .iter()
        .find(|piece| piece.kind.noun() == "bridge")
        .unwrap()
        .outline_grown(Length::mm(1));
    for (n, (name, base)) in bases.iter().enumerate() {
        for (other, its_base) in &bases[..n] {
            assert!(
                !base.overlaps(its_base),
                "{case}, turn {}: {name} overlaps {other}",
                board.turn()
            );
        }
        for &corner in base.corners() {
            assert!(table.holds(corner, Length::mm(-1)), "{case}: {name} overhangs the table");
            assert!(
                !river.contains(corner) || deck.contains(corner),
                "{case}: {name} is in the river"
            );
        }
    }
}

#[test]
fn bases_never_overlap_or_leave_dry_land_in_whole_games() {
    for seed in 0..48 {
        let mut setup = standard(seed);
        setup.set("layout", ["classic", "varied"][seed as usize % 2]).unwrap();
        setup.set("depth", &(24 + seed % 13).to_string()).unwrap();
        let (mut game, bot) = (
            start(setup),
            [Bot::Random, Bot::Idle, Bot::Random, Bot::Default][seed as usize / 2 % 4],
        );
        while game.next() != Next::Over {
            game.play_bot(bot).unwrap();
            assert_sound(game.board(), &format!("seed {seed}"));
        }
        // Before each fight too, when everyone has moved and nobody has yet been removed.
        let mut board = game.starting_board().clone();
        for fact in game.facts() {
            board.apply(fact).unwrap();
            if matches!(fact, Fact::Noted(entry) if entry.clash.is_some()) {
                assert_sound(&board, &format!("seed {seed}"));
            }
        }
    }
}

/// Sixteen fugitives of any type, thrown down at any angle round the mouth of the bridge.
fn crush(seed: u64) -> Playing {
    let mut random = Random::new(Seed(seed), Stream::Layout);
    let (mut scenario, mut taken) = (Scenario::evalon_at(30.0, 30.0), Vec::<Outline>::new());
    while taken.len() < 16 {
        let troop = *random.pick(Troop::ALL).unwrap();
        let (x, y, degrees) =
            (random.between(150.0, 460.0), random.between(440.0, 650.0), random.within(0..=359));
        let figure = Figure {
            base: Base::Rectangle {
                front: Length::mm(41),
                depth: Length::mm(depth(troop) as i32 + 1),
            },
            facing: degrees.into(),
            ..Figure::new(
                FigureId(0),
                Side::Blue,
                "",
                "",
                troop.model(),
                Place::At(Point::from_mm(x, y)),
            )
        };
        let base = outline(&figure).unwrap();
        if taken.iter().all(|other| !other.overlaps(&base)) {
            taken.push(base);
            scenario = scenario.fugitive("It", troop, x, y).facing(degrees);
        }
    }
    scenario.end_turn()
}

#[test]
fn a_crush_at_the_bridge_always_clears() {
    for seed in 0..60 {
        let mut game = crush(seed);
        let is_left = |figure: &Figure| figure.place != Place::Away;
        for turn in 0.. {
            assert_sound(game.0.board(), &format!("crush {seed}"));
            if !game.0.board().figures()[1..].iter().any(is_left) {
                break;
            }
            assert!(turn < 16, "crush {seed} has not cleared at one element a turn");
            game = next_turn(game);
        }
    }
}
