use sandtable::internal::board::Place;
use sandtable::internal::interaction::{GhostKind, Mark, Pen};

use crate::player::*;

/// Open ground, 8 cm in from the squad's edge.
const FIRST_STEP: (f64, f64) = (80.0, 300.0);

fn first_step() -> Point {
    at(FIRST_STEP.0, FIRST_STEP.1)
}

/// The first man stands on the table, and may move.
fn with_a_man_on_the_table() -> (Player, FigureId) {
    let mut player = Player::of(VILLAGE);
    let man = player.man(0);
    player.carry(man, first_step()).input(Input::Drop).press("e");
    assert_eq!(player.spot(man), first_step());
    (player, man)
}

#[test]
fn a_held_man_shows_his_route_reach_and_shade_and_lands_on_his_ghost() {
    let (mut player, man) = with_a_man_on_the_table();
    let to = at(80.0, 360.0);
    player.carry(man, to);
    let drawing = under_the_pointer(&player.ui);
    assert_eq!(player.last.redraw, Redraw::Pointer);
    let [Mark::Line(Pen::Route, route)] = &drawing.lines[..] else { panic!("{:?}", drawing.lines) };
    assert_eq!((route[0], route[route.len() - 1]), (first_step(), to));
    assert!(matches!(&drawing.shade[0], Mark::Shade(sets) if !sets[0].0.is_empty()));
    let callout = drawing.callout.unwrap();
    assert_eq!((&*callout.lead, &*callout.rest), ("6 cm", "cautious"));
    assert!(still_marks(&player.ui).iter().any(|mark| matches!(mark, Mark::Line(Pen::Reach, _))));
    let notes: Vec<_> = labels(&player.ui).into_iter().map(|label| label.text).collect();
    assert!(notes.contains(&"Cautious 10 cm".into()) && notes.contains(&"Normal 20 cm".into()));

    player.input(Input::Drag(mouse(at(80.0, 370.0))));
    let moved = under_the_pointer(&player.ui);
    assert_ne!(moved.shade, drawing.shade, "the shade follows");
    player.input(Input::Drop);
    assert!(player.last.should_save);
    assert_eq!(player.spot(man), moved.ghosts[0].at);
    assert_eq!(under_the_pointer(&player.ui).ghosts, []);
}

#[test]
fn an_illegal_drop_changes_nothing_and_says_why() {
    let (mut player, man) = with_a_man_on_the_table();
    let save = player.save();
    player.carry(man, at(400.0, 300.0));
    let drawing = under_the_pointer(&player.ui);
    assert_eq!(drawing.ghosts[0].kind, GhostKind::Refused);
    assert_eq!(drawing.callout.unwrap().warning, "Too far");
    player.input(Input::Drop);
    assert!(player.ui.notice().unwrap().starts_with("Too far: that is 3"));
    assert_eq!((player.save(), player.last.should_save), (save, false));
}

#[test]
fn a_drag_that_is_called_off_gives_no_order_however_it_goes_on() {
    for call_off in [Event::Key(Key::Escape), Event::Pointer(Input::Cancel)] {
        let (mut player, man) = with_a_man_on_the_table();
        let save = player.save();
        player.carry(man, at(140.0, 300.0)).send(call_off);
        player.input(Input::Drag(mouse(at(141.0, 300.0))));
        assert_eq!(under_the_pointer(&player.ui).ghosts, []);
        player.input(Input::Drop);
        assert_eq!(player.save(), save);
    }
}

#[test]
fn a_figure_who_is_put_back_or_only_wobbled_keeps_his_action_in_every_game() {
    for address in EVERY_GAME {
        let mut player = Player::of(address);
        let man = player.ui.scene().roster.iter().find(|line| line.can_move).unwrap().figure;
        let (save, from) = (player.save(), player.spot(man));
        let (x, y) = from.in_mm();
        player.carry(man, at(x + 60.0, y)).input(Input::Drag(mouse(at(x + 4.0, y - 3.0))));
        assert_eq!(prompt(&player.ui).text, "Letting go here gives no order.", "{address}");
        player.input(Input::Drop).carry(man, at(x + 7.0, y)).input(Input::Drop);
        assert_eq!((player.save(), player.ui.notice()), (save, None), "{address}");
    }
}

#[test]
fn two_clicks_or_three_taps_make_the_same_move_as_a_drag() {
    let (mut dragging, man) = with_a_man_on_the_table();
    let (from, to) = (dragging.spot(man), at(140.0, 300.0));
    dragging.carry(man, to).input(Input::Drop);

    let (mut clicking, _) = with_a_man_on_the_table();
    assert_eq!(clicking.tap(mouse(from)).tap(mouse(to)).facts(), dragging.facts());
    let (mut tapping, _) = with_a_man_on_the_table();
    assert_eq!(tapping.tap(finger(from)).tap(finger(to)).spot(man), from, "it waits");
    assert_eq!(tapping.tap(finger(at(143.0, 302.0))).facts(), dragging.facts());
}

#[test]
fn dragging_one_of_a_group_moves_the_group_and_nobody_else() {
    let mut player = Player::of(VILLAGE);
    let men: Vec<_> = (0..6).map(|rank| player.man(rank)).collect();
    for &man in &men[1..4] {
        let touch = Touch { is_adding: true, ..mouse(player.spot(man)) };
        player.tap(touch);
    }
    let ghosts = under_the_pointer(&player.carry(men[2], first_step()).ui).ghosts;
    assert_eq!(Vec::from_iter(ghosts.iter().map(|it| it.figure)), [men[2], men[1], men[3]]);
    player.input(Input::Drop);
    assert!(ghosts.iter().all(|ghost| player.spot(ghost.figure) == ghost.at));
    let board = &player.ui.tabletop().board;
    assert!([0, 4, 5].iter().all(|&rank| matches!(board[men[rank]].place, Place::OffTable(_))));
}

#[test]
fn a_building_where_an_enemy_hides_can_be_gone_to_by_its_roof_his_figure_or_its_plaque() {
    let hidden_in = |ui: &Interaction| {
        let mut known = ui.tabletop().board.known_figures();
        let enemy = known.find(|it| it.side == Side::Red && !it.removed)?;
        ui.orders().attacks.is_empty().then_some((enemy.id, enemy.place.building()?))
    };
    let mut cases = 0;
    for seed in 20..30 {
        Player::of(&format!("house-clearing?seed={seed}")).play_through(12, |player| {
            let Some((enemy, building)) = hidden_in(&player.ui) else { return };
            let goes_there = |it: &std::rc::Rc<Proposal>| {
                (it.kind, it.order.target) == (OfferKind::Move, Target::Terrain(building))
            };
            if !all_orders(player.ui.game(), player.ui.orders()).legal.iter().any(goes_there) {
                return;
            }
            let plaque = Touch { label: Some(Target::Terrain(building)), ..finger(at(900.0, 5.0)) };
            for touch in [finger(player.spot(enemy)), plaque] {
                player.tap(touch);
                assert!(player.ui.pinned().is_some_and(goes_there), "seed {seed}");
                player.send(Event::Cancel);
            }
            cases += 1;
        });
    }
    assert!(cases > 0);
}

#[test]
fn a_tapped_figure_says_what_his_markers_mean() {
    let mut explained = 0;
    for address in EVERY_GAME {
        Player::of(address).play_through(25, |player| {
            let tabletop = player.ui.tabletop().clone();
            let marked = tabletop.spots().iter().filter_map(|&(id, spot)| {
                let marker = tabletop.board.markers(id.into()).find(|it| it.badge.is_some())?;
                (tabletop.figure_at(finger(spot)) == Some(id)).then_some((id, spot, marker))
            });
            for (figure, spot, marker) in marked.take(3) {
                player.tap(finger(spot));
                let said = status(&player.ui).unwrap();
                let signs: Vec<_> = said.signs.iter().map(|it| (&*it.name, it.meaning)).collect();
                assert_eq!(said.figure, Some(figure), "{address}");
                assert!(signs.contains(&(marker.name, marker.meaning)), "{address}: {said:?}");
                player.send(Event::Choose(Vec::new()));
                explained += 1;
            }
        });
    }
    assert!(explained > 20, "{explained}");
}

#[test]
fn the_tape_reads_range_and_sight_and_gives_no_order() {
    let (mut player, man) = with_a_man_on_the_table();
    let save = player.save();
    // His base is 13 mm in radius.
    player.press("t").carry(man, at(193.0, 300.0)).input(Input::Drop);
    let reading = status(&player.ui).unwrap();
    assert!(reading.title.starts_with("10 cm, "), "{reading:?}");
    assert_eq!((reading.details, player.save()), (vec!["In clear sight".into()], save));
    assert!(matches!(player.press("Escape").ui.mode(), Mode::Idle));
}

#[test]
fn a_click_on_a_target_with_several_cards_waits_for_one_to_be_picked() {
    let mut cases = 0;
    for address in ["kokoda?seed=2&mission=2", "krip-to-pril?seed=3", "firefight?seed=2"] {
        Player::of(address).play_through(80, |player| {
            for man in player.ui.scene().ready() {
                let attacks = &player.send(Event::Choose(vec![man])).ui.orders().attacks;
                let targets: Vec<_> = attacks.iter().map(|attack| attack.order.target).collect();
                let Some(twice) =
                    (1..targets.len()).find(|&at| targets[..at].contains(&targets[at]))
                else {
                    continue;
                };
                player.tap(Touch { label: Some(targets[twice]), ..mouse(at(0.0, 0.0)) });
                assert!(!player.last.should_save && player.ui.cards().len() > 1, "{address}");
                cases += 1;
            }
        });
    }
    assert!(cases > 0);
}

#[test]
fn a_pace_can_be_picked_for_a_spot_or_a_building_before_or_after_it_is_tapped() {
    let pace = |player: &Player, name| {
        let modes = player.ui.modes();
        Event::Arm(modes.iter().find(|offer| offer.name == name).unwrap().verb.clone())
    };
    let pinned = |player: &Player| player.ui.pinned().unwrap().preview.details[0].clone();

    let mut player = Player::of(VILLAGE);
    assert!(player.ui.modes().is_empty());
    let table = player.ui.game().board().table().clone();
    let centres = table.buildings().map(|id| table[id].footprint.centre);
    player.tap(finger(centres.max_by_key(|centre| centre.x).unwrap()));
    assert!(pinned(&player).contains("at normal pace"));
    player.send(pace(&player, "Cautious"));
    assert!(pinned(&player).contains("at cautious pace"));
    player.send(pace(&player, "Auto pace"));
    assert!(pinned(&player).contains("at normal pace"));

    player.send(Event::Choose(vec![player.man(0)]));
    let a_step_away = at(30.0, player.spot(player.man(0)).y.in_mm());
    player.tap(finger(a_step_away));
    assert_eq!(pinned(&player), "Cautious pace");
    player.send(Event::Cancel);
    player.send(pace(&player, "Cautious"));
    assert!(player.ui.destinations()[0].preview.button.starts_with("Go cautiously"));
    player.send(pace(&player, "Normal")).tap(finger(a_step_away));
    assert_eq!(pinned(&player), "Normal pace");
    player.tap(finger(a_step_away));
    assert!(player.ui.game().log().any(|entry| entry.working == "Normal pace"));
}
