//! Whole battles beside a real table, by taps alone. `--nocapture` prints every screen.

use sandtable::internal::engine::Form;
use sandtable::internal::referee::{Answer, Manner, Question, QuestionKind};

use crate::player::*;

/// Nobody sees anybody for two turns. After that, every other card has a target.
struct AtTheTable {
    player: Player,
    taps: usize,
}

impl AtTheTable {
    fn tap(&mut self, event: Event) {
        self.taps += 1;
        self.player.send(event);
        assert_eq!(self.player.ui.notice(), None);
    }

    fn cards_turned(&self) -> usize {
        let is_a_card = |fact: &&Fact| matches!(fact, Fact::Drew(pile, _) if pile.0 == 0);
        self.player.ui.game().facts().filter(is_a_card).count()
    }

    fn has_a_target(&self) -> bool {
        self.player.ui.game().board().turn() > 2 && self.cards_turned().is_multiple_of(2)
    }

    fn fill_in(&mut self, form: &Form) {
        let labels = Vec::from_iter(form.switches.iter().map(|it| it.label));
        println!("  FORM {} {labels:?}", form.heading);
        match form.question() {
            Some(_) if labels[0] == "First seen" && !self.has_a_target() => {
                self.tap(Event::Flip(0, form.switches[0].question.choices.len() - 1));
            }
            Some(it) if it.kind == QuestionKind::Casualties => {
                self.tap(Event::Answer(Answer::Picks(vec![0])));
            }
            Some(_) => self.tap(Event::Answer(Answer::RollForMe)),
            None => self.tap(Event::Submit),
        }
    }

    fn answer(&mut self, question: &Question) {
        let choices = Vec::from_iter(question.choices.iter().map(|it| &*it.label));
        println!("  ASKS {} {choices:?}", question.title);
        if let QuestionKind::Roll(_) = question.kind {
            return self.tap(Event::Answer(Answer::RollForMe));
        }
        assert!(question.manner != Manner::Intention || question.title.chars().count() <= 140);
        let sees = |it: &&str| it.starts_with("1. ") || *it == "Has a target now";
        let pick = choices.iter().position(sees).filter(|_| self.has_a_target());
        self.tap(Event::Answer(Answer::Picks(vec![pick.unwrap_or(choices.len() - 1)])));
    }

    fn give_an_order(&mut self) {
        let ui = &self.player.ui;
        let cards = ui.cards();
        let moves = ui.orders().offers.iter().filter(|it| it.kind == OfferKind::Move);
        let moves =
            Vec::from_iter(moves.filter_map(|it| consider(ui.game(), it, Target::None).ok()));
        let end = ui.orders().end_turn.clone().unwrap();
        let buttons = cards.iter().chain(&moves).chain([&end]).map(|it| &it.preview.button);
        println!("  PROMPT {} {:?}", ui.scene().prompt.text, Vec::from_iter(buttons));
        assert!(ui.scene().prompt.text.chars().count() <= 110);

        let attack = cards.iter().find(|it| it.kind == OfferKind::Attack);
        let walk = moves.iter().find(|it| it.order.verb.0 == "move-normally");
        let event = match attack.filter(|_| self.has_a_target()) {
            Some(attack) => Event::Tile(attack.order.target),
            None => Event::Propose(walk.cloned().unwrap_or(end)),
        };
        self.tap(event);
    }
}

/// Gives the taps that it took, and the cards that were turned.
fn play(address: &str) -> (usize, usize) {
    let mut table = AtTheTable { player: Player::of(address), taps: 0 };
    while !table.player.is_over() {
        assert!(table.taps < 5000, "{address} is unfinished");
        let ui = &table.player.ui;
        let news = on_the_card(ui);
        let news = news.iter().map(|line| line.gist(&ui.title().words));
        println!("NEWS {:?}\n  BOX {:?}", Vec::from_iter(news), ui.umpiring().instructions);
        match (ui.pad().form.clone(), ui.game().question().cloned()) {
            (Some(form), _) => table.fill_in(&form),
            (_, Some(question)) => table.answer(&question),
            _ => table.give_an_order(),
        }
    }
    (table.taps, table.cards_turned())
}

#[test]
fn the_light_umpire_takes_clearly_fewer_taps_for_each_card() {
    let games = ["mission=1", "mission=2&opening=defend", "mission=4&vehicles=on&arms=mixed"];
    let [light, full] = ["light", "full"].map(|detail| {
        let played =
            games.map(|it| play(&format!("kokoda?seed=2&mode=umpire&detail={detail}&{it}")));
        println!("TAPS {detail} {played:?}");
        let (taps, cards) = played.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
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
