use sandtable::internal::board::*;
use sandtable::internal::chance::*;
use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::games::house_clearing::pieces::{HIDING, PIECES};
use sandtable::internal::geometry::*;
use sandtable::internal::rulebook::Next;
use sandtable::internal::storage::{position_link, read_save, write_save};

use crate::support::*;

const SCOUT: FigureId = FigureId(0);
const SNIPER: FigureId = FigureId(1);

fn at(x: i32) -> Place {
    Place::At(Point::new(Length::cm(x), Length::cm(10)))
}

fn placed(id: FigureId, side: Side, name: &str) -> Fact {
    Fact::Placed(Figure {
        id,
        side,
        name: name.into(),
        role: "Rifle".into(),
        model: Model::RIFLE,
        uniform: Default::default(),
        base: Base::Round,
        colour: None,
        photo: None,
        place: at(1),
        facing: Angle::default(),
        concealed: side == Side::Red,
        removed: false,
    })
}

fn moved(figure: FigureId, x: i32) -> Fact {
    Fact::Moved { figure, to: at(x), path: Vec::new() }
}

/// A scout walks into an ambush. The sniper's hiding place and his card are secret.
fn ambush(hide: i32, card: u8) -> Replay {
    let throw = Some(Throw { die: Die::D10, face: 4, high_favours: None });
    let facts = vec![
        placed(SCOUT, Side::Blue, "Scout"),
        placed(SNIPER, Side::Red, "Sniper"),
        Fact::Stacked(Pile(0), vec![Card(card)]),
        Fact::TurnBegan(1),
        Fact::Noted(Entry { only_for: Some(Side::Red), ..Entry::new(Side::Red, hide.to_string()) }),
        moved(SNIPER, hide),
        Fact::Marked(SNIPER.into(), HIDING),
        Fact::Noted(Entry::new(Side::Blue, "Scout moves")),
        moved(SCOUT, 5),
        Fact::Noted(Entry { throw, ..Entry::new(Side::Blue, "Scout looks") }),
        moved(SCOUT, 9),
        Fact::TurnBegan(2),
        Fact::Revealed(SNIPER),
    ];
    let table = Table::bare(Length::feet(2), Length::feet(2));
    Replay::new(Board::new(Ground::new(table).into(), &PIECES), facts, Side::Blue.into())
}

#[test]
fn facts_are_grouped_into_steps() {
    let replay = ambush(30, 1);
    let titles: Vec<_> = replay
        .events()
        .iter()
        .map(|event| event.entry().map_or("", |entry| &entry.title))
        .collect();
    // The set-up, turn 1, a move, a roll, the move after it, turn 2 and the reveal.
    assert_eq!(titles, ["", "", "Scout moves", "Scout looks", "", "", ""]);
    let turns: Vec<_> = replay.turns().iter().map(|start| (start.turn, start.step)).collect();
    assert_eq!(turns, [(1, 2), (2, 6)]);
    assert_eq!(
        [1, 2, 5, 6].map(|step| replay.turn_at(step).map(|start| start.turn)),
        [None, Some(1), Some(1), Some(2)]
    );
    assert_eq!([2, 3, 4, 5].map(|step| replay.board_at(step)[SCOUT].place), [1, 5, 5, 9].map(at));
}

#[test]
fn a_step_shows_only_what_was_known_then() {
    let (one, other) = (ambush(30, 1), ambush(40, 2));
    assert_eq!(one.events(), other.events());
    for step in 0..7 {
        assert_eq!(one.board_at(step), other.board_at(step));
        assert!(!format!("{:?}", one.board_at(step).as_facts()).contains("Sniper"));
    }
    let revealed = one.board_at(7);
    assert_eq!((revealed[SNIPER].place, revealed.has(SNIPER, HIDING)), (at(30), true));
    assert_eq!(revealed.cards(Pile(0)).count(), 1);
}

#[test]
fn a_replay_passes_through_every_position_that_was_played() {
    let mut game = started(2);
    let mut played = vec![game.board().figures().to_vec()];
    for _ in 0..20 {
        play_on(&mut game, 1);
        played.push(game.board().figures().to_vec());
    }
    let replay = game.replay(Viewer::Public);
    let places = |figures: &[Figure]| -> Vec<_> {
        figures.iter().map(|figure| (figure.place, figure.removed)).collect()
    };
    let mut step = 0;
    for position in played {
        let mut later = step..=replay.events().len();
        step = later.find(|&n| places(replay.board_at(n).figures()) == places(&position)).unwrap();
    }
    assert!(replay.events().iter().filter_map(|event| event.entry()).eq(game.log()));
}

#[test]
fn a_game_can_be_carried_on_from_the_start_of_any_turn() {
    let game = finished();
    let replay = game.replay(Viewer::Public);
    assert_eq!(replay.turns().len(), usize::from(game.board().turn()));
    for &start in replay.turns() {
        let mut rewound = game.carry_on_from(start, MatchId(900)).unwrap();
        assert_eq!((rewound.id(), rewound.rewinds()), (MatchId(900), 1));
        assert_eq!(
            rewound.replay(Viewer::Public).board_at(start.step),
            replay.board_at(start.step)
        );

        // With no enemy to act first, the player decides at once, even in mid-march.
        let board = rewound.board();
        let then = replay.board_at(start.step);
        if then.figures().iter().filter(|man| man.side == Side::Red).all(|man| man.removed) {
            assert_eq!((rewound.next(), board.turn()), (Next::Decision(Side::Blue), start.turn));
        }
        play_on(&mut rewound, 1);
        assert_same_position(&rewound, &read_save(&write_save(&rewound), TITLES).unwrap());
    }
}

#[test]
fn a_game_from_a_position_goes_back_as_far_as_that_position() {
    let position = game_in(&position_link(&under_way(4), BASE));
    let mut game = position.clone();
    play_on(&mut game, 4);
    let first = game.replay(Viewer::Public).turns()[0];
    let rewound = game.carry_on_from(first, MatchId(900)).unwrap();
    assert_eq!(rewound.board().as_facts(), position.board().as_facts());
}
