//! Whole battles beside a real table, by taps alone.
//!
//! Nobody sees anybody for two turns. After that, every other card has a target.

use sandtable::internal::board::Fact;
use sandtable::internal::engine::Form;
use sandtable::internal::interaction::play::Event;
use sandtable::internal::referee::{Answer, Manner, Question, QuestionKind};
use sandtable::internal::rulebook::OfferKind;

use crate::handset::{Phone, setup_at};
use crate::umpire::labels_of;

impl Phone {
    fn cards_turned(&self) -> usize {
        let is_a_card = |fact: &&Fact| matches!(fact, Fact::Drew(pile, _) if pile.0 == 0);
        self.ui.game().facts().filter(is_a_card).count()
    }

    fn has_a_target(&self) -> bool {
        self.turn() > 2 && self.cards_turned().is_multiple_of(2)
    }

    fn fill_in(&mut self, form: &Form) -> &mut Self {
        match (form.question(), form.switches.first()) {
            (Some(_), Some(first)) if first.label == "Weakest seen" && !self.has_a_target() => {
                self.tap(Event::Flip(0, first.question.choices.len() - 1))
            }
            (Some(it), _) if it.kind == QuestionKind::Casualties => {
                self.tap(Event::Answer(Answer::Picks(vec![0])))
            }
            _ => self.accept(),
        }
    }

    fn answer(&mut self, question: &Question) -> &mut Self {
        if let QuestionKind::Roll(_) = question.kind {
            return self.accept();
        }
        assert!(question.manner != Manner::Intention || question.title.chars().count() <= 140);
        let choices = labels_of(question);
        let sees = |it: &&str| it.starts_with("1. ") || *it == "Has a target now";
        let pick = choices.iter().position(sees).filter(|_| self.has_a_target());
        self.tap(Event::Answer(Answer::Picks(vec![pick.unwrap_or(choices.len() - 1)])))
    }

    fn give_an_order(&mut self) -> &mut Self {
        let buttons = self.buttons();
        let attack = buttons.iter().find(|it| it.kind == OfferKind::Attack);
        let walk = buttons.iter().find(|it| it.order.verb.0 == "move-normally");
        match (attack.filter(|_| self.has_a_target()), walk) {
            (Some(attack), _) => self.tap(Event::Tile(attack.order.target)),
            (_, Some(walk)) => self.tap(Event::Propose(walk.clone())),
            _ => self.end_turn(),
        }
    }
}

/// Gives the taps that it took, and the cards that were turned.
fn play(address: &str) -> (usize, usize) {
    let mut phone = Phone::starting(setup_at(address));
    while !phone.is_over() {
        assert!(phone.taps < 5000, "{address} is unfinished");
        match (phone.ui.pad().form.clone(), phone.ui.game().question().cloned()) {
            (Some(form), _) => phone.fill_in(&form),
            (_, Some(question)) => phone.answer(&question),
            _ => phone.give_an_order(),
        };
    }
    (phone.taps, phone.cards_turned())
}

#[test]
fn the_light_umpire_takes_clearly_fewer_taps_for_each_card() {
    let games = ["mission=1", "mission=2&opening=defend", "mission=4&vehicles=on&arms=mixed"];
    let [light, full] = ["light", "full"].map(|detail| {
        let played =
            games.map(|it| play(&format!("kokoda?seed=2&mode=umpire&detail={detail}&{it}")));
        let (taps, cards) = played.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        println!("TAPS Kokoda Trail, {detail}: {} a battle", taps / games.len());
        taps as f64 / cards as f64
    });
    assert!(light < 0.75 * full, "{light} and {full}");
}

#[test]
fn the_light_umpire_sees_every_seating_and_a_campaign_through() {
    for options in ["side=both&mission=3", "side=japanese&mission=5", "weeks=2&combat=own"] {
        let (_, cards) = play(&format!("kokoda?seed=3&mode=umpire&detail=light&{options}"));
        assert!(cards > 20, "{options}");
    }
}
