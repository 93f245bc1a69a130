//! Overruling by dragging, in every game.

use sandtable::internal::board::{EntryKind, Place};

use crate::player::*;

fn in_the_open(player: &Player, side: Side) -> Option<FigureId> {
    let mut figures = player.ui.tabletop().board.known_figures();
    figures
        .find(|it| it.side == side && !it.removed && matches!(it.place, Place::At(_)))
        .map(|it| it.id)
}

#[test]
fn an_unlocked_table_lets_any_figure_be_dragged_anywhere_as_a_ruling() {
    for (address, side) in EVERY_GAME.into_iter().flat_map(|it| Side::BOTH.map(|side| (it, side))) {
        let is_out = |ui: &Interaction| {
            ui.tabletop().board.known_figures().any(|it| {
                it.side == side
                    && !it.removed
                    && ui.tabletop().spot(it.id).is_some()
                    && !matches!(it.place, Place::OffTable(_))
            })
        };
        let mut player = Player::of(address).until(is_out);
        let indoors = player
            .ui
            .tabletop()
            .board
            .known_figures()
            .find(|it| it.side == side && !it.removed && it.place.building().is_some());
        let figure = in_the_open(&player, side).or(indoors.map(|it| it.id)).unwrap();
        let (from, table) = (player.spot(figure), player.ui.game().board().table().clone());
        assert_eq!(
            grabs(&player.ui)(Touch::exact(from)),
            side == player.ui.game().player(),
            "{address}"
        );

        let corner = if from.x > table.width / 2 {
            at(60.0, 60.0)
        } else {
            at(table.width.in_mm() - 60.0, 60.0)
        };
        player.send(Event::Unlock);
        assert!(grabs(&player.ui)(Touch::exact(from)), "{address}");
        player.input(Input::Lift(Touch::exact(from))).input(Input::Drag(mouse(corner)));
        assert_eq!(under_the_pointer(&player.ui).ghosts[0].figure, figure, "{address}");
        player.input(Input::Drop);
        assert!(
            player.spot(figure).distance(corner) < Length::cm(10),
            "{address}: {:?}",
            player.ui.notice()
        );
        assert!(player.ui.game().log().any(|entry| entry.kind == EntryKind::Overruling));

        assert!(player.send(Event::Undo).ui.is_unlocked());
        assert_eq!(player.spot(figure), from, "{address}");
        assert!(!player.send(Event::Cancel).ui.is_unlocked());
    }
}

#[test]
fn a_tap_on_an_unlocked_table_opens_the_rulings_and_gives_no_order() {
    let mut player = Player::of(VILLAGE);
    let (man, before) = (player.man(0), player.save());
    let spot = player.spot(man);
    player.send(Event::Unlock).tap(mouse(at(400.0, 300.0))).tap(mouse(spot));
    assert!(matches!(player.ui.sheet(), Some(&Sheet::Overrule(Some(figure))) if figure == man));
    player.send(Event::Close).carry(man, at(400.0, 300.0)).input(Input::Cancel).input(Input::Drop);
    assert_eq!(player.save(), before);
}
