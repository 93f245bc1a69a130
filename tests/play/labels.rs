use sandtable::internal::interaction::{Bounds, Camera, Frame, LabelKind, place};

use crate::player::*;

#[test]
fn labels_keep_off_figures_and_each_other_and_the_best_targets_always_find_a_place() {
    let mut odds = 0;
    for (address, stage) in
        EVERY_GAME.into_iter().flat_map(|it| [(it, (360.0, 250.0)), (it, (1000.0, 680.0))])
    {
        Player::of(address).play_through(25, |player| {
            let (labels, tabletop) = (labels(&player.press("n").ui), player.ui.tabletop());
            let camera = Camera::fitted(Frame::of(tabletop.board.table()), stage);
            let size = |text: &str| (34.0 + 7.0 * text.len() as f64, 17.0);
            let sized: Vec<_> = labels.iter().map(|label| (label, size(&label.text))).collect();
            let figures = tabletop.drawn(camera.frame());
            let places = place(&sized, &figures, tabletop, camera.frame(), camera.window());

            let mut taken: Vec<Bounds> = figures.iter().map(|figure| figure.bounds).collect();
            for (label, placed) in labels.iter().zip(places) {
                let is_best = matches!(label.kind, LabelKind::Odds { is_best: true, .. });
                assert!(placed.is_some() || !is_best, "{address}: {label:?}");
                let Some(placed) = placed else { continue };
                assert!(camera.window().holds(placed.bounds), "{address}: {label:?}");
                assert!(!taken.iter().any(|it| it.overlaps(placed.bounds)), "{address}: {label:?}");
                taken.push(placed.bounds);
                odds += usize::from(is_best);
            }
        });
    }
    assert!(odds > 20, "{odds}");
}

#[test]
fn a_man_alone_is_drawn_large_enough_to_read_and_never_hides_a_neighbour() {
    let player = Player::of(EVERY_GAME[2]);
    let tabletop = player.ui.tabletop();
    let frame = |scale| Frame { scale, ..Frame::of(tabletop.board.table()) };
    assert_eq!(tabletop.carried(frame(0.4), player.man(0), at(400.0, 300.0)).size, 27.0);
    assert_eq!(tabletop.carried(frame(2.0), player.man(0), at(400.0, 300.0)).size, 64.0);

    let drawn = tabletop.drawn(frame(0.37));
    assert!(drawn.iter().any(|figure| figure.size < 27.0), "some stand in a crowd");
    for (one, other) in drawn.iter().flat_map(|one| drawn.iter().map(move |other| (one, other))) {
        let ((x, y), (across, down)) = (one.bounds.centre(), other.bounds.centre());
        assert!(one == other || (x - across).hypot(y - down) > one.size / 2.0);
    }
}
