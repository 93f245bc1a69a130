use sandtable::internal::board::{AttackKind, Entry, Harm, Viewer};
use sandtable::internal::chance::Die;

use crate::player::*;

/// Plays one order out, and shows `look` each beat.
fn watch(player: &mut Player, mut look: impl FnMut(&Interaction, &Beat, Response)) {
    player.send(Event::PlayForMe);
    while let Some(beat) = player.ui.playback().beat.clone() {
        look(&player.ui, &beat, player.last);
        player.send(Event::TimeUp);
    }
}

#[test]
fn watching_ends_where_skipping_does_and_each_casualty_falls_in_a_beat_of_his_own() {
    for address in EVERY_GAME {
        let (mut player, mut hasty) =
            (Player::of(address).at_speed(Speed::Normal), Player::of(address));
        let (mut mourned, mut contacts) = (Vec::new(), 0);
        while !player.is_over() && player.ui.game().orders_given() < 60 {
            let removed = |ui: &Interaction| {
                ui.tabletop().board.figures().iter().filter(|it| it.removed).count()
            };
            let mut before = removed(&player.ui);
            watch(&mut player, |ui, beat, response| {
                assert!(response.wait.is_some() && ui.cards().is_empty());
                match beat {
                    Beat::Casualty(figure, _) => mourned.push(*figure),
                    Beat::Moves => {}
                    _ => assert_eq!(removed(ui), before, "{address}: {beat:?} gave a loss away"),
                }
                before = removed(ui);
                contacts += usize::from(!ui.playback().contact.is_empty());
            });
            hasty.send(Event::PlayForMe);
            assert_eq!(hasty.last.wait, None);
            let (watched, skipped) = (player.ui.playback(), hasty.ui.playback());
            assert_eq!((&watched.tabletop, &watched.told), (&skipped.tabletop, &skipped.told));
            assert_eq!(watched.contact, []);
        }
        let felled = player.facts().into_iter().filter_map(|fact| match fact {
            Fact::Attacked(attack) if attack.harm == Harm::Down => Some(attack.on),
            _ => None,
        });
        for figure in felled.filter(|&it| player.ui.game().board()[it].removed) {
            assert!(mourned.contains(&figure), "{address}: {figure:?} had no beat");
        }
        assert!(contacts > 0 && !mourned.is_empty(), "{address}");
    }
}

#[test]
fn cards_dice_and_weapons_each_have_their_beat_and_sound() {
    let heard = |address: &str| {
        let (mut player, mut sounds) = (Player::of(address).at_speed(Speed::Fast), Vec::new());
        while !player.is_over() && player.ui.game().orders_given() < 60 {
            watch(&mut player, |_, beat, response| {
                assert!(!matches!(beat, Beat::Drawn(_, cards) if cards.is_empty()));
                sounds.extend(response.sound);
            });
        }
        sounds
    };
    let expected = [
        [Sound::Card, Sound::Dice, Sound::Fall],
        [Sound::Shot, Sound::Burst, Sound::Fall],
        [Sound::Burst, Sound::Dice, Sound::Fall],
        [Sound::Card, Sound::Blows, Sound::Fall],
        [Sound::Card, Sound::Blast, Sound::Dice],
    ];
    for (address, sounds) in EVERY_GAME.into_iter().zip(expected) {
        let heard = heard(address);
        assert!(sounds.iter().all(|sound| heard.contains(sound)), "{address}: {heard:?}");
    }
}

#[test]
fn speed_scales_every_wait_and_a_tap_or_escape_skips() {
    let waits = |speed| {
        let mut waits = Vec::new();
        let mut player = Player::of(EVERY_GAME[2]).until(has_targets(1)).at_speed(speed);
        watch(&mut player, |_, _, response| waits.extend(response.wait));
        waits
    };
    assert!(waits(Speed::Normal).len() > 1 && waits(Speed::Instant).is_empty());
    assert_eq!(waits(Speed::Fast), Vec::from_iter(waits(Speed::Normal).iter().map(|ms| ms / 2)));

    for skip in
        [Event::Skip, Event::Key(Key::Escape), Event::Pointer(Input::Tap(finger(at(9.0, 9.0))))]
    {
        let mut player = Player::of(EVERY_GAME[2]).until(has_targets(1)).at_speed(Speed::Slow);
        let facts = player.press("f").facts();
        assert!(player.ui.playback().is_running());
        assert!(!player.send(skip).ui.playback().is_running());
        assert_eq!(player.facts(), facts);
    }
}

#[test]
fn the_log_has_every_entry_once_and_a_volley_as_one_line() {
    for address in EVERY_GAME {
        let player = Player::of(address)
            .until(|ui| ui.game().verdict().is_some() || ui.game().orders_given() > 60);
        let game = player.ui.game();
        let mut lines: Vec<Line> =
            lines_of(game, 0..usize::MAX, Viewer::Side(game.player())).map(|it| it.1).collect();
        lines.reverse();
        assert!(lines.iter().flat_map(Line::entries).eq(game.log()), "{address}");
        let volleys = lines.iter().filter(|line| matches!(line, Line::Volley(_))).count();
        if ["firefight", "krip-to-pril"].contains(&game.setup().title.id) {
            assert!(volleys > 5, "{address}");
        }
    }
}

#[test]
fn a_volleys_line_names_who_fired_and_what_came_of_it() {
    let mut cases = 0;
    Player::of(EVERY_GAME[2]).play_through(40, |player| {
        let board = player.ui.game().board();
        for line in &player.ui.playback().told {
            let Line::Volley(volley) = line else { continue };
            let first = board[volley.attacks[0].by.figure().unwrap()].name.to_string();
            let harms = Vec::from_iter(volley.attacks.iter().map(|attack| attack.harm));
            assert!(volley.title.starts_with(&first), "{volley:?}");
            assert_eq!(
                ["down", "killed"].iter().any(|word| volley.result.contains(word)),
                harms.contains(&Harm::Down),
                "{volley:?}"
            );
            assert_eq!(volley.result == "no effect", harms.iter().all(|&it| it == Harm::None));
            // A wound is rolled for on one die, and that roll is in the volley.
            let is_a_wound = |entry: &Entry| entry.throw.is_some_and(|throw| throw.die == Die::D6);
            assert!(!harms.contains(&Harm::Down) || volley.entries.iter().any(is_a_wound));
            cases += usize::from(harms.len() > 1);
        }
    });
    assert!(cases > 0);
}

#[test]
fn a_roll_for_points_is_never_better_news_than_an_attack() {
    let mut contests = 0;
    for seed in 1..8 {
        Player::of(&format!("firefight?seed={seed}")).play_through(40, |player| {
            let is_for_points = |line: &Line| line.entries()[0].title.ends_with("action points");
            let told = &player.ui.playback().told;
            if told.iter().any(is_for_points) && told.iter().any(|it| !it.clashes().is_empty()) {
                let news = news(player.ui.playback());
                assert!(!is_for_points(news.iter().find(|(rank, _)| *rank == 0).unwrap().1));
                contests += 1;
            }
        });
    }
    assert!(contests > 5);
}

#[test]
fn the_first_news_is_the_players_own_loss_whenever_he_has_had_one() {
    let mut losses = 0;
    for seed in 1..8 {
        let mut seen = 0;
        Player::of(&format!("firefight?seed={seed}")).play_through(40, |player| {
            let (facts, board) = (player.facts(), player.ui.game().board());
            let fallen =
                facts[std::mem::replace(&mut seen, facts.len())..].iter().filter_map(|fact| {
                    match fact {
                        Fact::Attacked(attack)
                            if attack.kind == AttackKind::Shot && attack.harm == Harm::Down =>
                        {
                            Some(attack.on)
                        }
                        _ => None,
                    }
                });
            if fallen.filter(|&it| board[it].side == Side::Blue).count() == 0 {
                return;
            }
            let news = news(player.ui.playback());
            let (_, first) = news.iter().find(|(rank, _)| *rank == 0).unwrap();
            assert!(
                first.clashes().iter().any(|it| board[it.target].side == Side::Blue),
                "{first:?}"
            );
            losses += 1;
        });
    }
    assert!(losses > 5);
}
