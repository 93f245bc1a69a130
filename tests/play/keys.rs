use crate::player::*;

fn stroke(key: &str, code: &str) -> Keystroke {
    Keystroke { key: key.into(), code: code.into(), ..Keystroke::default() }
}

#[test]
fn keys_go_by_their_letter_or_on_other_alphabets_by_their_place() {
    let with = |has_shift, stroke| Keystroke { has_command: true, has_shift, ..stroke };
    let cases = [
        (stroke("у", "KeyE"), Some(Key::EndTurn)),
        (stroke("ε", "KeyE"), Some(Key::EndTurn)),
        // Dvorak, and French.
        (stroke("e", "KeyD"), Some(Key::EndTurn)),
        (stroke("a", "KeyQ"), Some(Key::All)),
        (stroke("é", "Digit2"), Some(Key::Digit(2))),
        (stroke("E", "KeyE"), Some(Key::EndTurn)),
        (with(false, stroke("я", "KeyZ")), Some(Key::Undo)),
        (with(true, stroke("Z", "KeyZ")), Some(Key::Redo)),
        (with(false, stroke("y", "KeyY")), Some(Key::Redo)),
        (with(false, stroke("r", "KeyR")), None),
    ];
    for (stroke, key) in cases {
        assert_eq!(Key::of(&stroke), key, "{stroke:?}");
    }
}

#[test]
fn a_key_that_is_held_down_gives_one_order() {
    for key in ["e", "b", "f"] {
        let mut player = Player::of(VILLAGE).until(|ui| !ui.cards().is_empty());
        let orders = player.ui.game().orders_given();
        player.press(key);
        for _ in 0..15 {
            player.stroke(&Keystroke { is_repeat: true, ..stroke(key, "") });
        }
        assert_eq!(player.ui.game().orders_given(), orders + 1, "{key}");
    }
    assert!(Key::of(&Keystroke { is_repeat: true, ..stroke("ArrowUp", "") }).is_some());
}

#[test]
fn f_attacks_whom_the_first_card_names() {
    let mut player = Player::of(EVERY_GAME[2]).until(has_targets(2));
    let mut attacks = player.ui.cards().into_iter().filter(|it| it.kind == OfferKind::Attack);
    let second = target_of(&attacks.nth(1).unwrap());
    let spot = player.spot(second);
    player.tap(Touch { label: Some(Target::Figure(second)), ..finger(spot) });
    assert_eq!(target_of(&player.ui.cards()[0]), second);

    let before = player.facts().len();
    let facts = player.press("f").facts().split_off(before);
    let is_at_him = |fact: &Fact| matches!(fact, Fact::Attacked(attack) if attack.on == second);
    assert!(facts.iter().any(is_at_him));
}

#[test]
fn n_reaches_everyone_who_could_move_even_if_the_turn_would_not_wait_for_him() {
    let mut unawaited = 0;
    for seed in 1..12 {
        Player::of(&format!("house-clearing?seed={seed}")).play_through(30, |player| {
            let lines = player.ui.scene().roster.clone();
            let met: Vec<_> =
                lines.iter().flat_map(|_| player.press("n").ui.chosen().to_vec()).collect();
            for line in lines.iter().filter(|line| line.can_move) {
                assert!(met.contains(&line.figure), "seed {seed}: {line:?}");
                unawaited += usize::from(!line.is_ready);
            }
        });
    }
    assert!(unawaited > 0, "no guard was met");
}

#[test]
fn arrows_aim_escape_lets_go_and_enter_moves() {
    let mut player = Player::of(VILLAGE);
    player.press("n n n n n p");
    let (man, save) = (player.man(3), player.save());
    assert_eq!(player.ui.chosen(), [man]);
    player.press("ArrowRight ArrowRight Escape Enter");
    assert_eq!(player.save(), save);

    let (x, y) = player.spot(man).in_mm();
    // On end, the screen's top is the table's east.
    player.send(Event::Turned(true)).press("ArrowUp ArrowUp ArrowRight Enter");
    assert_eq!(player.spot(man), at(x + 40.0, y + 20.0));
}
