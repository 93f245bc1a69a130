//! A phone beside a real table, worked by taps alone.

#![allow(dead_code, reason = "several games' tests compile this file, and none uses all of it")]

use std::rc::Rc;

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::Units;
use sandtable::internal::interaction::play::{
    Event, Interaction, Proposal, Sheet, Tastes, all_orders, consider, question_in_hand,
    tile_orders,
};
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::{OfferKind, Target};
use sandtable::internal::storage::{Speed, read_address};

use crate::harness::Playing;
use crate::umpire::{labels_of, pick, picks};

pub struct Phone {
    pub ui: Interaction,
    pub taps: usize,
}

pub fn setup_at(address: &str) -> Setup {
    read_address(address, Seed(1), TITLES).unwrap()
}

impl Phone {
    pub fn of(game: Game) -> Self {
        let tastes = Tastes { units: Units::Inches, speed: Speed::Instant, wants_tips: false };
        Self { ui: Interaction::new(game, tastes), taps: 0 }
    }

    pub fn starting(setup: Setup) -> Self {
        Self::of(Game::start(setup, MatchId(1)).unwrap())
    }

    pub fn game(&self) -> Playing {
        Playing((**self.ui.game()).clone())
    }

    pub fn turn(&self) -> u16 {
        self.ui.game().board().turn()
    }

    pub fn is_over(&self) -> bool {
        self.ui.game().verdict().is_some()
    }

    pub fn is_told(&self) -> &[String] {
        &self.ui.umpiring().instructions
    }

    /// Every order that is on the screen.
    pub fn buttons(&self) -> Vec<Rc<Proposal>> {
        let (ui, orders) = (&self.ui, self.ui.orders());
        let for_the_tile = tile_orders(ui).into_iter().filter_map(|it| it.outcome.ok());
        let moves = orders.offers.iter().filter(|offer| offer.kind == OfferKind::Move);
        let moves = moves.filter_map(|offer| consider(ui.game(), offer, Target::None).ok());
        let end_turn = orders.end_turn.clone();
        ui.cards().into_iter().chain(for_the_tile).chain(moves).chain(end_turn).collect()
    }

    /// All that the player has to read: the box, and the form, the question or the prompt.
    pub fn screen(&self) -> String {
        let (ui, prompt) = (&self.ui, &self.ui.scene().prompt);
        let mut lines = self.is_told().to_vec();
        match (&ui.pad().form, ui.game().question()) {
            (Some(form), _) => {
                lines.push(form.heading.clone());
                for switch in &form.switches {
                    lines.push(format!("{} {:?}", switch.label, labels_of(&switch.question)));
                }
            }
            (_, Some(it)) => lines.push(format!("{} {:?}", it.title, labels_of(it))),
            _ => {
                lines.push(format!("{}: {}", prompt.heading, prompt.text));
                for Proposal { preview, .. } in self.buttons().iter().map(|it| &**it) {
                    lines.push(format!("[{}] {:?}", preview.button, preview.details));
                }
            }
        }
        lines.join("\n")
    }

    /// No tap may be refused, or bring a prompt that is too long for a phone.
    #[track_caller]
    pub fn tap(&mut self, event: Event) -> &mut Self {
        self.ui.handle(event);
        self.taps += 1;
        assert_eq!(self.ui.notice(), None, "{}", self.screen());
        let prompt = &self.ui.scene().prompt.text;
        assert!(prompt.chars().count() <= 110, "{prompt}");
        self
    }

    #[track_caller]
    pub fn press(&mut self, button: &str) -> &mut Self {
        let found = self.buttons().into_iter().find(|it| it.preview.button == button);
        let found = found.unwrap_or_else(|| panic!("{button} is not on\n{}", self.screen()));
        self.tap(Event::Propose(found))
    }

    /// From the list of all orders, the first that begins so.
    #[track_caller]
    pub fn press_listed(&mut self, words: &str) -> &mut Self {
        let listed = all_orders(self.ui.game(), self.ui.orders()).legal;
        let found = listed.into_iter().find(|it| it.preview.button.starts_with(words));
        self.tap(Event::Propose(found.expect(words)))
    }

    #[track_caller]
    pub fn end_turn(&mut self) -> &mut Self {
        self.tap(Event::Propose(self.ui.orders().end_turn.clone().unwrap()))
    }

    #[track_caller]
    pub fn confirm(&mut self) -> &mut Self {
        let Some(Sheet::Confirmation(proposal)) = self.ui.sheet() else {
            panic!("nothing to confirm")
        };
        self.tap(Event::Give(proposal.order.clone()))
    }

    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &mut Self {
        self.tap(Event::Choose(vec![self.game().id(name)]))
    }

    #[track_caller]
    pub fn tile(&mut self, name: &str) -> &mut Self {
        self.tap(Event::Tile(Target::Figure(self.game().id(name))))
    }

    #[track_caller]
    pub fn flip(&mut self, label: &str, choice: &str) -> &mut Self {
        let switches = &self.ui.pad().form.as_ref().unwrap().switches;
        let switch = switches.iter().position(|it| it.label == label).expect(label);
        self.tap(Event::Flip(switch, pick(&switches[switch].question, choice)))
    }

    #[track_caller]
    pub fn roll<const DICE: usize>(&mut self, faces: [u8; DICE]) -> &mut Self {
        faces.into_iter().fold(self, |phone, face| phone.tap(Event::Answer(Answer::Face(face))))
    }

    /// Takes the open form as it stands, and leaves any roll to the app.
    #[track_caller]
    pub fn accept(&mut self) -> &mut Self {
        let has_no_roll = self.ui.pad().form.as_ref().is_some_and(|it| it.question().is_none());
        self.tap(if has_no_roll { Event::Submit } else { Event::Answer(Answer::RollForMe) })
    }

    /// One of several choices is one tap. Any number of three or more are ticked first.
    #[track_caller]
    pub fn say(&mut self, choices: &[&str]) -> &mut Self {
        let question = question_in_hand(&self.ui).unwrap();
        let answer = picks(question, choices);
        if question.takes_several() && question.choices.len() > 2 {
            self.taps += choices.len();
        }
        self.tap(Event::Answer(answer))
    }
}
