//! Whole games at a real table, by taps alone and with the app's dice.
//!
//! The table is a stand-in: from bound 3 the first three units of each side have a target, nobody
//! is near anything, and the Germans are in Krip.

use sandtable::internal::engine::Setup;
use sandtable::internal::interaction::play::Event;
use sandtable::internal::referee::{Answer, Question};
use sandtable::internal::rulebook::{OfferKind, Target};

use crate::handset::{Phone, setup_at};

const FIRERS: usize = 3;

impl Phone {
    fn at(more: &str) -> Self {
        let setup = setup_at(&format!("krip-to-pril?mode=umpire&{more}"));
        Self::starting(Setup { has_own_dice: false, ..setup })
    }

    fn is_in_range(&self) -> bool {
        self.turn() >= 3
    }

    fn picks(&self, question: &Question) -> Vec<usize> {
        let (title, count) = (&question.title, question.choices.len());
        let choice = |start| question.choices.iter().position(|it| it.label.starts_with(start));
        match () {
            _ if !question.takes_several() => {
                let fire = choice("As before").or(choice("Some")).filter(|_| self.is_in_range());
                vec![
                    fire.or(choice("None has"))
                        .or(choice("No"))
                        .filter(|_| !title.contains("shells"))
                        .unwrap_or(0),
                ]
            }
            _ if !self.is_in_range() => Vec::new(),
            _ if title.contains("see an enemy") => (0..count.min(FIRERS)).collect(),
            _ if title.contains(" see") || title.contains("towns") => vec![0],
            _ => Vec::new(),
        }
    }

    fn answer(&mut self, question: &Question) {
        if self.ui.pad().form.is_some() {
            self.accept();
            return;
        }
        let picks = self.picks(question);
        // A long list is ticked and then confirmed. It starts from the last answer.
        if question.takes_several() && question.choices.len() > 2 && !picks.is_empty() {
            let last = question.last_picks.clone().unwrap_or_default();
            let differs = |it: &usize| picks.contains(it) != last.contains(it);
            self.taps += (0..question.choices.len()).filter(differs).count();
        }
        self.tap(Event::Answer(Answer::Picks(picks)));
    }

    /// He moves when it is free, and fires up to three units in a phase at the first enemy offered.
    fn give_an_order(&mut self) {
        let (ui, orders) = (&self.ui, self.ui.orders());
        let is_light = ui.game().setup().is_light();
        let strip = ui.scene().strip.as_ref().unwrap();
        let is_general = strip.at < 2;
        let with = |status| ui.scene().roster.iter().filter(move |line| line.status == status);
        let report = ui.cards().into_iter().find(|it| it.preview.button == "Germans enter Krip");
        let whole_move = orders.offers.iter().find(|it| it.kind == OfferKind::Move);
        let whole_move = whole_move.filter(|_| is_general && with("Moved").count() == 0);
        let may_fire = !is_general && self.is_in_range() && with("Acted").count() < FIRERS;
        let attack = orders.attacks.iter().find(|it| it.order.target != Target::None);
        let firer = with("Can fire").next().filter(|_| !is_light && orders.chosen.is_empty());
        self.tap(match (report, whole_move, attack, firer) {
            (Some(report), ..) if self.is_in_range() => Event::Propose(report),
            (_, Some(offer), ..) => Event::Give(offer.at(Target::None)),
            (.., None, Some(firer)) if may_fire => Event::Choose(vec![firer.figure]),
            (.., Some(attack), _) if may_fire => Event::Tile(attack.order.target),
            _ => Event::Propose(orders.end_turn.clone().unwrap()),
        });
    }

    /// Gives the taps, and the bounds.
    fn play_to_the_end(mut self) -> (usize, usize) {
        while !self.is_over() {
            let screen = self.screen();
            assert!(self.taps < 5000 && !screen.to_lowercase().contains("drag"), "{screen}");
            match self.ui.game().question().cloned() {
                Some(question) => self.answer(&question),
                None => self.give_an_order(),
            }
        }
        (self.taps, self.turn().into())
    }
}

#[test]
fn the_light_umpire_takes_fewer_taps_and_neither_says_to_drag() {
    for side in ["germans", "british", "both"] {
        let [light, full] = ["light", "full"]
            .map(|detail| Phone::at(&format!("side={side}&detail={detail}")).play_to_the_end());
        println!("TAPS Krip to Pril, {side}: {light:?} light, {full:?} full, in taps and bounds");
        assert!(light.0 / light.1 * 4 < full.0 / full.1 * 3, "{side}: {light:?} against {full:?}");
    }
}

#[test]
fn an_assault_and_a_tank_that_drives_away_from_it_are_a_few_taps() {
    let mut phone = Phone::at("side=both&detail=light");
    phone.choose("Anton").tile("Stuart").end_turn().press("Stuart drives away");
    phone.game().assert_logged("Stuart drives out of contact with Anton");
}
