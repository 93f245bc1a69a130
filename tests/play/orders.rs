use sandtable::internal::interaction::LabelKind;

use crate::player::*;

/// Calls `look` at every decision of a stretch of each game, with nobody chosen and with a man.
fn in_every_game(mut look: impl FnMut(&mut Player, &str) -> usize) {
    for address in EVERY_GAME {
        let mut cases = 0;
        Player::of(address).play_through(40, |player| {
            cases += look(player, address);
            for line in player.ui.scene().roster.clone().iter().filter(|line| line.is_ready).take(4)
            {
                cases += look(player.send(Event::Choose(vec![line.figure])), address);
            }
        });
        assert!(cases > 0, "{address} had no case");
    }
}

#[test]
fn the_dock_has_one_card_for_each_target_and_the_best_attack_first() {
    in_every_game(|player, address| {
        let worth = |it: &Proposal| it.preview.forecast.as_ref().map(|odds| odds.worth());
        let is_aimed = |it: &&std::rc::Rc<Proposal>| it.order.target != Target::None;
        let (cards, listed) = (player.ui.cards(), all_orders(player.ui.game(), player.ui.orders()));
        let targets: Vec<_> = cards.iter().filter(is_aimed).map(|it| it.order.target).collect();
        assert!((1..targets.len()).all(|at| !targets[..at].contains(&targets[at])), "{address}");

        let attacks: Vec<_> =
            cards.iter().filter(is_aimed).filter(|it| it.kind == OfferKind::Attack).collect();
        assert!(attacks.is_sorted_by(|one, next| worth(one) >= worth(next)), "{address}");
        for card in &attacks {
            let rivals = listed
                .legal
                .iter()
                .filter(|it| (it.kind, it.order.target) == (card.kind, card.order.target));
            assert_eq!(rivals.map(|it| worth(it)).max(), Some(worth(card)), "{address}");
        }
        attacks.len()
    });
}

#[test]
fn every_target_shows_the_odds_of_the_card_that_a_tap_on_it_brings() {
    in_every_game(|player, address| {
        let labels = labels(&player.ui);
        let odds = labels.iter().filter_map(|label| match label.kind {
            LabelKind::Odds { success, risk, .. } => Some((label.target()?, success, risk)),
            _ => None,
        });
        let odds: Vec<_> = odds.collect();
        for attack in player.ui.orders().attacks.iter().filter(|it| it.preview.forecast.is_some()) {
            assert!(odds.iter().any(|(target, ..)| *target == attack.order.target), "{address}");
        }
        for &(target, success, risk) in &odds {
            player.tap(Touch { label: Some(target), ..finger(at(0.0, 0.0)) });
            let card = player.ui.cards().remove(0);
            let forecast = card.preview.forecast.as_ref().unwrap();
            assert_eq!(
                (card.order.target, forecast.success(), forecast.risk()),
                (target, success, risk)
            );
            player.send(Event::Cancel);
        }
        odds.len()
    });
}

#[test]
fn a_record_counts_the_attacks_that_a_man_has_made() {
    let player = Player::of(EVERY_GAME[2]).until(|ui| ui.game().verdict().is_some());
    let mut with_attacks = 0;
    for line in &player.ui.scene().roster {
        let is_his =
            |fact: &&Fact| matches!(fact, Fact::Attacked(it) if it.by == line.figure.into());
        let made = player.facts().iter().filter(is_his).count();
        let lines = record(&player.ui, line.figure).lines;
        let (_, said) = lines.iter().find(|(name, _)| name == "Attacks made").unwrap();
        let expected = if made == 0 { "None".into() } else { made.to_string() };
        assert_eq!(said.split(',').next(), Some(&*expected));
        with_attacks += usize::from(made > 0);
    }
    assert!(with_attacks > 0);
}

#[test]
fn a_tip_waits_until_there_is_no_other_news() {
    let mut player = Player::of(VILLAGE);
    assert_eq!(tip(&player.ui), Some(player.ui.title().tips[0]));
    assert_eq!(tip(&player.press("n").ui), None);
    assert_eq!(tip(&player.press("e").ui), Some(player.ui.title().tips[1]));
    player.ui.suit(Tastes { wants_tips: false, ..player.ui.tastes() });
    assert_eq!(tip(&player.ui), None);
}
