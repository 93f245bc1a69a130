//! How many taps a whole game of House Clearing takes at a real table, with each umpire.
//!
//! The player gives the default bot's orders by the shortest way that the screen has, and throws
//! his own dice. His table answers each question by lot, the same way throughout a turn.

use std::rc::Rc;

use sandtable::internal::arrange::Arrange;
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::Game;
use sandtable::internal::referee::{
    Answer, Manner, Measurement, Question, QuestionKind, Start, Stop,
};
use sandtable::internal::rulebook::{Bot, Order};

use crate::player::*;

const GAMES: usize = 20;
const MOST_TAPS: usize = 6_000;

struct Thumb {
    player: Player,
    taps: usize,
    dice: Random,
    /// How many taps it took for the first attack to be on the screen.
    first_attack: Option<usize>,
}

fn by_lot(question: &Question, game: &Game) -> Vec<usize> {
    let start = game.setup().seed.0 + u64::from(game.board().turn());
    let lot =
        question.title.bytes().fold(start, |lot, byte| lot.wrapping_mul(31) ^ u64::from(byte));
    let mut random = Random::new(Seed(lot), Stream::Bots);
    match question.takes_several() {
        true => (0..question.choices.len()).filter(|_| random.chance(20)).collect(),
        false => vec![random.index(question.choices.len())],
    }
}

/// He looks at his table to decide, which takes no tap.
fn decision(game: &Game) -> Order {
    let mut informed = game.clone();
    loop {
        let question = match informed.suggest(Bot::Default) {
            Ok(order) => return order,
            Err(Stop::Ask(question)) => question,
            Err(refusal) => panic!("{refusal:?}"),
        };
        let (query, picks) = (question.query().unwrap().clone(), by_lot(&question, game));
        let mut parts = informed.to_parts();
        parts.measured.add(Measurement::new(query, &question, &picks, false));
        informed = Game::from_parts(parts).unwrap();
    }
}

impl Thumb {
    fn at(address: &str) -> Self {
        let player = Player::of(address);
        let dice = Random::new(player.ui.game().setup().seed, Stream::Bots);
        Self { player, taps: 0, dice, first_attack: None }
    }

    fn tap(&mut self, event: Event) {
        self.taps += 1;
        self.player.send(event);
    }

    fn play_until(mut self, is_enough: impl Fn(&Self) -> bool) -> Self {
        while !self.player.is_over() && !is_enough(&self) {
            let ui = &self.player.ui;
            let (setup, question) = (ui.game().setup(), ui.game().question());
            assert!(
                self.taps < MOST_TAPS,
                "{setup:?} is stuck at {:?}",
                question.map(|it| &it.title)
            );
            // His table would refuse the same order all turn.
            let gives_up = ui.orders().end_turn.as_ref().filter(|_| ui.notice().is_some());
            match (question, gives_up) {
                (Some(_), _) => self.answer(),
                (None, Some(end_turn)) => self.give(end_turn.order.clone()),
                (None, None) => self.give(decision(ui.game())),
            }
            let is_attack = question_in_hand(&self.player.ui).is_some_and(|it| it.is_combat);
            self.first_attack = self.first_attack.or(is_attack.then_some(self.taps));
        }
        self
    }

    /// How many taps would give an order, with the men who are now chosen.
    fn taps_to_give(&self, order: &Order) -> Option<usize> {
        let ui = &self.player.ui;
        let is_it = |it: &Rc<Proposal>| {
            let (ours, its) = (&order.actors, &it.order.actors);
            let are_the_men = ours.is_empty()
                || its.is_empty()
                || ours.len() == its.len() && ours.iter().all(|man| its.contains(man));
            it.order.verb == order.verb && it.order.target == order.target && are_the_men
        };
        let listed = all_orders(ui.game(), ui.orders()).legal;
        let proposal = listed.iter().find(|it| is_it(it))?;
        let is_a_button = proposal.kind == OfferKind::EndTurn
            || proposal.kind == OfferKind::Move && order.target == Target::None
            || ui.cards().iter().any(is_it)
            || tile_orders(ui).iter().any(|it| it.outcome.as_ref().is_ok_and(is_it));
        let is_a_tile = !ui.game().setup().is_light()
            && listed.iter().find(|it| it.order.target == order.target).is_some_and(is_it);
        let taps = if is_a_button || is_a_tile && order.target != Target::None { 1 } else { 2 };
        Some(taps + usize::from(proposal.preview.confirmation.is_some()))
    }

    fn give(&mut self, order: Order) {
        let taps = self.taps_to_give(&order).unwrap_or_else(|| {
            self.player.send(Event::Choose(order.actors.clone()));
            order.actors.len() + self.taps_to_give(&order).unwrap_or(2)
        });
        if self.player.ui.game().setup().is_light() && matches!(order.target, Target::Terrain(_)) {
            let offers = self.player.ui.orders().offers.iter();
            if offers.filter(|offer| offer.targets().contains(&order.target)).count() > 1 {
                self.player.send(Event::Tile(order.target));
            }
        }
        self.taps += taps;
        self.player.send(Event::Give(order));
    }

    fn answer(&mut self) {
        let revision = self.player.ui.game().revision();
        for place in 0.. {
            let form = self.player.ui.pad().form.as_ref();
            let Some(switch) = form.and_then(|form| form.switches.get(place)).cloned() else {
                break;
            };
            // Who fires, and at whom, start as he meant them to.
            let is_preset = matches!(switch.question.manner, Manner::Switch(_, Start::At(_)))
                && !switch.question.query().unwrap().is_about_sight();
            let picks = by_lot(&switch.question, self.player.ui.game());
            let is_wrong = |pick: &usize| match switch.question.takes_several() {
                true => picks.contains(pick) != switch.picks.contains(pick),
                false => picks.contains(pick) && !switch.picks.contains(pick),
            };
            for pick in (0..switch.question.choices.len()).filter(|it| !is_preset && is_wrong(it)) {
                self.tap(Event::Flip(place, pick));
            }
            if self.player.ui.game().revision() != revision {
                return;
            }
        }
        let Some(question) = question_in_hand(&self.player.ui).cloned() else {
            return self.tap(Event::Submit);
        };
        let answer = match question.kind {
            QuestionKind::Roll(die) => Answer::Face(die.throw(&mut self.dice).0),
            _ => {
                let picks = by_lot(&question, self.player.ui.game());
                let has_toggles = question.takes_several() && question.choices.len() > 2;
                self.taps += if has_toggles { picks.len() } else { 0 };
                Answer::PicksForAll(picks)
            }
        };
        self.tap(Event::Answer(answer));
    }
}

fn median(mut counts: Vec<usize>) -> usize {
    counts.arrange();
    counts[counts.len() / 2]
}

#[test]
fn the_light_umpire_takes_under_half_the_taps_of_the_full_one() {
    let [light, full] = ["light", "full"].map(|detail| {
        let game =
            |seed| Thumb::at(&format!("house-clearing?seed={seed}&mode=umpire&detail={detail}"));
        median((1..=GAMES).map(|seed| game(seed).play_until(|_| false).taps).collect())
    });
    println!("TAPS House Clearing: median {light} taps light, {full} full");
    assert!(light * 2 < full);
}

#[test]
fn the_first_shot_of_house_clearing_is_usually_within_eight_taps() {
    let first_attack = |seed| {
        let thumb = Thumb::at(&format!("house-clearing?seed={seed}&mode=umpire&detail=light"));
        thumb.play_until(|it| it.first_attack.is_some()).first_attack.unwrap_or(usize::MAX)
    };
    let taps: Vec<usize> = (1..=200).map(first_attack).collect();
    let within_eight = taps.iter().filter(|&&taps| taps <= 8).count();
    println!(
        "TAPS to the first attack: median {} taps; {within_eight} of 200 within 8",
        median(taps)
    );
    // The dice decide when an enemy is met, and he may give up without a fight.
    assert!(within_eight >= 150);
}
