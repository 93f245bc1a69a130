//! Terrain that is moved in play, and what that does to sight.

use sandtable::internal::geometry::{Angle, Ground, TerrainId, TerrainKind};
use sandtable::internal::interaction::Mark;

use crate::tools::*;

const FIRST: TerrainId = TerrainId(0);

/// A man at each end of the table, with a piece between them.
fn across(piece: &str) -> Player {
    let mut player = bare(1);
    player.adds(&[], 100.0, 300.0);
    player.adds(&[("Side", "enemy")], 800.0, 300.0);
    player.uses(piece, &[]).at(450.0, 300.0).choose(&[]);
    player
}

fn sight(player: &mut Player) -> String {
    let verdict = player.press("t").at(100.0, 300.0).at(800.0, 300.0).details();
    player.send(Event::Cancel);
    verdict
}

#[test]
fn a_building_is_dragged_by_where_it_is_held_and_sight_follows_it() {
    let mut player = across("Barn");
    assert_eq!(sight(&mut player), "The Barn blocks sight");
    assert!(grabs(&player.ui)(mouse(at(480.0, 310.0))));
    player
        .input(Input::Lift(mouse(at(480.0, 310.0))))
        .input(Input::Drag(mouse(at(480.0, 110.0))))
        .input(Input::Drop);
    assert_eq!(player.board().table()[FIRST].footprint.centre, at(450.0, 100.0));
    assert_eq!(sight(&mut player), "In clear sight");
    assert_eq!(sight(player.send(Event::Undo)), "The Barn blocks sight");
    assert_eq!(sight(player.send(Event::Redo)), "In clear sight");
}

#[test]
fn a_drag_that_is_cancelled_moves_nothing() {
    let mut player = across("Barn");
    let before = player.save();
    player
        .input(Input::Lift(mouse(at(450.0, 300.0))))
        .input(Input::Drag(mouse(at(450.0, 100.0))))
        .input(Input::Cancel)
        .input(Input::Drop);
    assert_eq!(player.save(), before);
}

#[test]
fn flat_ground_moves_the_view_until_it_is_tapped() {
    let mut player = across("Field");
    assert!(!grabs(&player.ui)(finger(at(450.0, 300.0))));
    assert!(grabs(&player.at(450.0, 300.0).ui)(finger(at(450.0, 300.0))));
}

#[test]
fn whoever_is_in_a_building_goes_with_it_and_has_its_roof_off() {
    let mut player = across("Barn");
    let is_open = |player: &Player| player.board().has(FIRST, pieces::OCCUPIED);
    assert!(!is_open(&player));
    player.drags(FigureId(0), 490.0, 300.0).choose(&[]).at(410.0, 300.0);
    (0..6).for_each(|_| _ = player.uses("Turn right 15°", &[]));
    player.uses("Move", &[]).at(200.0, 200.0);
    assert_eq!(player.board().table()[FIRST].footprint.angle, Angle::degrees(90));
    assert!(
        is_open(&player)
            && player.spot(FigureId(0)).distance(at(200.0, 240.0)) <= Length::tenths(5)
    );
    assert!(!is_open(player.drags(FigureId(0), 600.0, 500.0)));
}

#[test]
fn a_door_blocks_sight_until_it_is_opened() {
    let mut player = across("Door");
    assert_eq!(sight(&mut player), "A door blocks sight");
    assert_eq!(sight(player.at(450.0, 300.0).uses("Open", &[])), "In clear sight");
    assert_eq!(sight(player.uses("Shut", &[])), "A door blocks sight");
}

#[test]
fn a_piece_can_be_copied_resized_and_taken_away() {
    let mut player = across("Barn");
    player
        .at(450.0, 300.0)
        .uses("Copy", &[])
        .at(450.0, 500.0)
        .uses("Save", &[("Name", "Mill"), ("Length", "8")]);
    player.at(450.0, 300.0).uses("Remove", &[]);
    let [mill] = &player.board().table().terrain[..] else { panic!() };
    assert_eq!(
        (&*mill.name, mill.footprint.width, mill.footprint.depth),
        ("Mill", Length::inches(8), Length::mm(108))
    );
    assert_eq!(player.ui.orders().piece, None);
}

#[test]
fn a_piece_cannot_take_anothers_name() {
    let fault = across("Barn")
        .at(450.0, 300.0)
        .uses("Copy", &[])
        .at(450.0, 500.0)
        .tries("Save", &[("Name", "barn")]);
    assert!(fault.unwrap_err().contains("another piece is called “Barn”"));
}

#[test]
fn ground_that_is_rearranged_is_the_same_as_ground_laid_afresh() {
    let mut table = Player::of("free-table?seed=3").board().table().clone();
    let mut ground = Ground::new(table.clone());
    for step in 0..60 {
        let (count, piece) =
            (table.terrain.len(), table.terrain[step * 5 % table.terrain.len()].clone());
        let place = if step % 3 == 0 { count } else { step * 7 % count };
        match step % 3 {
            0 => table.terrain.push(piece.clone()),
            1 => table.terrain[place] = piece.clone(),
            _ => drop(table.terrain.remove(place)),
        }
        ground.rearrange(TerrainId(place as u16), (step % 3 != 2).then_some(&piece));
        assert_eq!(format!("{ground:?}"), format!("{:?}", Ground::new(table.clone())));
    }
}

#[test]
fn a_move_says_what_it_crosses_and_the_chosen_figure_has_his_shade() {
    let mut player = across("Barn");
    assert_eq!(player.carry(FigureId(0), at(700.0, 300.0)).details(), "Crosses the Barn");
    let shade = under_the_pointer(&player.input(Input::Cancel).ui).shade;
    let [Mark::Shade(sets)] = &shade[..] else { panic!("{shade:?}") };
    // The barn's far wall is 76 mm beyond its middle.
    assert!(sets[0].0.concat().iter().all(|corner| corner.x >= Length::mm(450 - 77)));
    assert!(sets[0].0.concat().iter().any(|corner| corner.x > Length::mm(900)));
}

#[test]
fn a_man_opens_the_door_beside_him_and_is_never_left_inside_a_wall() {
    let mut player = across("Door");
    assert!(player.choose(&[FigureId(0)]).tools().iter().all(|(_, it)| it.name != "Open door"));
    player.drags(FigureId(0), 450.0, 280.0).uses("Open door", &[]);
    assert_eq!(player.board().table()[FIRST].kind, TerrainKind::OpenDoor);

    let mut player = across("High wall");
    let spot = player.drags(FigureId(0), 450.0, 299.0).spot(FigureId(0));
    assert!(!player.board().ground().outline(FIRST).contains(spot) && spot.y < Length::mm(299));
    assert!(spot.distance(at(450.0, 299.0)) < Length::mm(8));
}
