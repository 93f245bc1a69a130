//! Moves, waypoints, the tape, rings and templates, against distances worked out by hand.

use sandtable::internal::geometry::{Angle, Units};
use sandtable::internal::rulebook::Overlay;

use crate::tools::*;

fn in_centimetres() -> Player {
    let mut player = bare(1);
    player.ui.suit(Tastes { units: Units::Centimetres, ..player.ui.tastes() });
    player
}

fn by_the_pointer(player: &Player) -> String {
    under_the_pointer(&player.ui).callout.unwrap().lead
}

#[test]
fn a_drag_of_either_side_shows_its_distance_and_logs_it_in_the_players_units() {
    for (mut player, side, label) in
        [(in_centimetres(), "own", "50 cm"), (bare(1), "enemy", "19.7 in")]
    {
        let man = player.adds(&[("Side", side), ("Name", "Reed")], 100.0, 100.0);
        let facing = player.board()[man].facing;
        assert_eq!(by_the_pointer(player.carry(man, at(400.0, 500.0))), label);
        player.input(Input::Drop);
        assert_eq!((player.spot(man), player.board()[man].facing), (at(400.0, 500.0), facing));
        assert_eq!(
            (player.latest().title, player.ui.chosen()),
            (format!("Reed moves {label}"), &[man][..])
        );
    }
}

#[test]
fn waypoints_add_up_by_key_by_shift_and_by_finger() {
    let ways: [fn(&mut Player); 3] = [
        |it| {
            _ = it
                .carry(FigureId(0), at(400.0, 100.0))
                .press("w")
                .input(Input::Drag(mouse(at(400.0, 500.0))))
                .input(Input::Drop)
        },
        |it| {
            _ = it
                .at(100.0, 100.0)
                .tap(Touch { is_adding: true, ..mouse(at(400.0, 100.0)) })
                .at(400.0, 500.0)
                .at(400.0, 500.0)
        },
        |it| {
            it.tap(finger(at(100.0, 100.0))).tap(finger(at(400.0, 100.0))).send(Event::Waypoint);
            assert!(grabs(&it.ui)(finger(at(405.0, 100.0))));
            it.input(Input::Lift(finger(at(405.0, 100.0))))
                .input(Input::Drag(finger(at(400.0, 500.0))))
                .input(Input::Drop);
        },
    ];
    for way in ways {
        let mut player = in_centimetres();
        let man = player.adds(&[("Name", "Reed")], 100.0, 100.0);
        way(&mut player);
        assert_eq!(
            (player.latest().title.as_str(), player.spot(man)),
            ("Reed moves 70 cm", at(400.0, 500.0))
        );
        assert_eq!(player.drags(man, 400.0, 400.0).latest().title, "Reed moves 10 cm");
    }
}

#[test]
fn a_move_that_is_called_off_forgets_its_waypoints() {
    let mut player = in_centimetres();
    let man = player.adds(&[("Name", "Reed")], 100.0, 100.0);
    player.at(100.0, 100.0).at(400.0, 100.0).send(Event::Waypoint).send(Event::Cancel);
    assert_eq!(player.at(100.0, 300.0).at(100.0, 300.0).latest().title, "Reed moves 20 cm");
    assert_eq!(player.spot(man), at(100.0, 300.0));
}

#[test]
fn a_group_keeps_its_formation_unless_one_goes_alone() {
    let mut player = bare(1);
    let (one, other) = (player.adds(&[], 100.0, 100.0), player.adds(&[], 100.0, 200.0));
    player
        .at(100.0, 100.0)
        .uses("Choose more", &[])
        .at(100.0, 200.0)
        .send(Event::Cancel)
        .uses("Group", &[])
        .choose(&[]);
    player.drags(other, 300.0, 250.0);
    assert_eq!([player.spot(one), player.spot(other)], [at(300.0, 150.0), at(300.0, 250.0)]);

    player.uses("Alone", &[]).drags(other, 300.0, 350.0);
    assert_eq!([player.spot(one), player.spot(other)], [at(300.0, 150.0), at(300.0, 350.0)]);

    player.uses("Turn left 45°", &[]).uses("Turn right 45°", &[]);
    assert_eq!(player.spot(one), at(300.0, 150.0));

    player.uses("Alone", &[]).uses("Turn right 45°", &[]).uses("Turn right 45°", &[]);
    assert!(player.spot(one).distance(at(400.0, 250.0)) <= Length::tenths(2));
    assert_eq!(player.board()[one].facing, Angle::degrees(90));
}

#[test]
fn a_line_of_stands_is_still_a_line_at_the_edge_and_after_facing() {
    let mut player = bare(1);
    let form = [
        ("Miniature", "spears"),
        ("How many", "3"),
        ("Base, in mm", "40 x 20"),
        ("They move as one group", "on"),
    ];
    player.adds(&form, 400.0, 300.0);
    let spots = |player: &Player| [0, 1, 2].map(|id| player.spot(FigureId(id)));
    player.drags(FigureId(1), 600.0, 5.0);
    assert_eq!(spots(&player), [0.0, 40.0, 80.0].map(|y| at(600.0, y)));
    player.uses("Face", &[]).at(600.0, 500.0);
    assert_eq!(spots(&player), [640.0, 600.0, 560.0].map(|x| at(x, 40.0)));
}

#[test]
fn a_template_on_a_stand_can_be_picked_up_and_resized() {
    let mut player = bare(1);
    player.adds(&[("Miniature", "knights")], 400.0, 300.0);
    player.adds(&[("Miniature", "rifle"), ("Name", "Reed")], 400.0, 400.0);
    player.uses("Template", &[]).at(400.0, 300.0).choose(&[]).at(400.0, 300.0);
    assert_eq!(player.details(), "Touches Knights 1");
    assert!(player.tools().iter().all(|(_, tool)| tool.name != "Wounded"));
    player.uses("Resize", &[("Diameter or length", "20 cm")]);
    assert_eq!(player.choose(&[FigureId(2)]).details(), "Touches 2: Knights 1 and Reed");
}

#[test]
fn a_base_that_is_dropped_on_another_is_left_touching_it() {
    // Discs of 20 and 60 touch at 40 between middles, and stands 40 wide at 40 side by side.
    for (own, other, dropped, rests) in [
        ("20", "60", (470.0, 300.0), (460.0, 300.0)),
        ("40x20", "40x20", (500.0, 335.0), (500.0, 340.0)),
    ] {
        let mut player = in_centimetres();
        let mover = player.adds(&[("Base, in mm", own)], 100.0, 300.0);
        player.adds(&[("Base, in mm", other)], 500.0, 300.0);
        player.drags(mover, dropped.0, dropped.1);
        assert!(
            player.spot(mover).distance(at(rests.0, rests.1)) <= Length::tenths(1),
            "{:?}",
            player.spot(mover)
        );
        player.press("t").at(rests.0, rests.1).at(500.0, 300.0);
        assert!(status(&player.ui).unwrap().title.starts_with("0 cm"));
    }
}

#[test]
fn the_tape_and_a_ring_measure_from_the_edge_of_a_base() {
    let mut player = in_centimetres();
    let big = player.adds(&[("Base, in mm", "60"), ("Name", "Ogre")], 100.0, 300.0);
    player.adds(&[("Base, in mm", "20"), ("Name", "Imp")], 500.0, 300.0);
    player
        .choose(&[big])
        .uses("Range rings, in centimetres", &[("First ring", "15"), ("Third", "1 ft")]);
    let radius = |it: &Overlay| {
        if let Overlay::Ring { radius, .. } = it { Some(radius.in_mm()) } else { None }
    };
    assert_eq!(
        Vec::from_iter(player.ui.game().overlays(&[]).iter().filter_map(radius)),
        [180.0, 334.8]
    );
    player.press("t").at(75.0, 300.0).at(500.0, 300.0);
    assert_eq!(status(&player.ui).unwrap().title, "36 cm, Ogre to Imp");
}

#[test]
fn a_ring_is_labelled_to_the_nearest_tenth() {
    let mut player = in_centimetres();
    let man = player.adds(&[("Name", "Reed")], 300.0, 300.0);
    let reaches = [("First ring", "6.5 in"), ("Second", "2 in"), ("Third", "0.2 mm")];
    player.choose(&[man]).uses("Range rings, in centimetres", &reaches);
    let game = player.ui.game();
    let label = |it| if let Overlay::Label { text, .. } = it { Some(text) } else { None };
    assert_eq!(
        Vec::from_iter(game.overlays(&[]).into_iter().filter_map(label)),
        ["16.5 cm", "5.1 cm", "0.1 cm"]
    );
    assert_eq!(
        game.log().last().unwrap().title,
        "Reed has range rings at 16.5 cm, 5.1 cm and 0.1 cm"
    );
}

#[test]
fn a_template_says_whose_bases_it_touches() {
    // Bases are 20 across. The cone is 100 wide at its end, so 50 wide half way along.
    let men = [
        ("Near", 355.0, 300.0),
        ("Beyond", 300.0, 361.0),
        ("Flank", 400.0, 334.0),
        ("Wide", 400.0, 262.0),
        ("Far", 509.0, 300.0),
    ];
    let shapes = [
        ("blast", "10", "0", "Touches Near"),
        ("cone", "20", "10", "Touches 3: Near, Flank and Far"),
        ("strip", "15", "2", "Touches Near"),
    ];
    for (shape, length, width, words) in shapes {
        let mut player = in_centimetres();
        men.iter().for_each(|&(name, x, y)| {
            _ = player.adds(&[("Name", name), ("Base, in mm", "20")], x, y)
        });
        player.uses(
            "Template",
            &[("Shape", shape), ("Diameter or length", length), ("Width of a cone or line", width)],
        );
        assert_eq!(player.at(300.0, 300.0).details(), words, "{shape}");
        if shape == "strip" {
            assert_eq!(player.uses("Face", &[]).at(300.0, 500.0).details(), "Touches Beyond");
        }
    }
}

#[test]
fn one_who_goes_alone_can_still_move_once_he_has_no_group() {
    let mut player = bare(1);
    let first = player.adds(&[("How many", "2"), ("They move as one group", "on")], 100.0, 100.0);
    player.choose(&[first]).uses("Alone", &[]).uses("Ungroup", &[]).drags(first, 300.0, 300.0);
    assert_eq!(player.spot(first), at(300.0, 300.0));
}
