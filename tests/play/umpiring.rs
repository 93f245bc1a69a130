//! The screen beside a real table.

use sandtable::internal::geometry::TerrainId;
use sandtable::internal::referee::Answer;

use crate::player::*;

const FIRST: Target = Target::Terrain(TerrainId(0));

impl Player {
    fn tap_for_the_tile(&mut self, name: &str) -> &mut Self {
        let order = tile_orders(&self.ui).into_iter().find(|order| order.name == name).unwrap();
        self.send(Event::Propose(order.outcome.unwrap()))
    }

    fn switches(&self) -> Vec<usize> {
        self.ui.pad().form.as_ref().unwrap().switches.iter().map(|it| it.picks[0]).collect()
    }
}

fn light(seed: u64) -> Player {
    Player::of(&format!("house-clearing?seed={seed}&mode=umpire&detail=light"))
}

fn after_an_approach(is_so: impl Fn(&Player) -> bool) -> Player {
    let approached = |seed| {
        let mut player = light(seed);
        player.send(Event::Tile(FIRST)).tap_for_the_tile("Approach");
        player
    };
    (0..500).map(approached).find(is_so).unwrap()
}

#[test]
fn a_quiet_event_is_two_taps_and_its_buttons_keep_their_places() {
    let player = after_an_approach(|player| player.ui.game().board().figures().len() == 6);
    assert!(player.ui.game().question().is_none());
    let [card] = &on_the_card(&player.ui)[..] else { panic!("one line is enough") };
    assert!(card.entries()[0].title.contains("near the"));

    let orders = tile_orders(&player.ui);
    let shown: Vec<_> = orders.iter().map(|order| (order.name, order.outcome.is_ok())).collect();
    assert_eq!(shown, [("Approach", true), ("Enter", true), ("Search", false), ("Leave", false)]);
}

#[test]
fn the_card_says_when_a_turn_has_begun_and_repeats_no_old_news() {
    let mut player = after_an_approach(|player| player.ui.game().board().figures().len() == 6);
    let turn = player.ui.game().board().turn();
    let offers = player.ui.game().offers(&[]);
    let end = offers.iter().find(|offer| offer.kind == OfferKind::EndTurn).unwrap();
    player.send(Event::Give(end.at(Target::None)));
    assert_eq!(turn_just_begun(&player.ui), Some(format!("Turn {}", turn + 1)));
    assert_eq!(on_the_card(&player.ui), []);
}

#[test]
fn a_switch_moves_nothing_on_and_undo_brings_it_back_as_it_was_set() {
    let mut player = after_an_approach(|player| player.ui.pad().form.is_some());
    let (save, untouched) = (player.save(), player.switches());
    player.send(Event::Flip(0, 3));
    assert_eq!((player.save(), player.switches()[0], untouched[0]), (save, 3, 0));
    assert!(player.ui.pad().form.as_ref().unwrap().heading.contains("Ortiz"));

    let set = player.switches();
    player.press("1").send(Event::Undo);
    assert_eq!(player.switches(), set);
}

#[test]
fn the_box_empties_when_it_is_ticked_and_its_words_can_be_read_again() {
    let mut player = light(1);
    let told = player.ui.umpiring().instructions.clone();
    assert!(told[0].starts_with("Lay out 6 buildings") && told[1].ends_with("off the west edge."));
    assert!(player.send(Event::TickOff).last.should_save);
    assert_eq!(
        (&player.ui.umpiring().instructions, &player.ui.umpiring().earlier),
        (&vec![], &told)
    );
}

#[test]
fn undo_takes_back_a_tens_die_and_not_the_throw_before() {
    let mut player = Player::of("krip-to-pril?seed=3&dice=own");
    let has_thrown = |player: &Player| player.ui.game().log().any(|entry| entry.throw.is_some());
    while !(has_thrown(&player) && player.ui.game().question().is_some()) {
        let is_asked = player.ui.game().question().is_some();
        player.send(if is_asked { Event::Answer(Answer::Face(50)) } else { Event::PlayForMe });
    }
    let save = player.save();
    player.send(Event::Tens(4)).send(Event::Undo);
    assert_eq!((player.ui.pad().tens, player.save()), (None, save));
}

#[test]
fn an_attack_can_be_called_off_from_its_form_and_nothing_else_goes() {
    let has_a_target = |player: &Player| {
        player.ui.game().question().is_none()
            && player.ui.cards().iter().any(|card| card.kind == OfferKind::Attack)
    };
    let mut player = (0..500)
        .map(|seed| {
            let mut player = light(seed);
            player.send(Event::Tile(FIRST)).tap_for_the_tile("Approach");
            for _ in 0..9 {
                player.send(Event::Answer(Answer::RollForMe));
            }
            player
        })
        .find(has_a_target)
        .unwrap();
    let orders = player.ui.game().orders_given();
    assert!(!player.ui.game().can_call_off());
    let attack = player.ui.cards().into_iter().find(|card| card.kind == OfferKind::Attack).unwrap();
    assert!(player.send(Event::Propose(attack)).ui.game().can_call_off());
    player.send(Event::Undo);
    assert_eq!((player.ui.game().orders_given(), player.ui.game().question()), (orders, None));
}
