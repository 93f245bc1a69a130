//! Each choice as a finger reaches it.

use sandtable::internal::games::rearguard::pieces::Troop::{Baggage, Hordes, Spears};
use sandtable::internal::games::rearguard::pieces::{FIGHTING, RALLIED};
use sandtable::internal::geometry::{Length, Point, Units};
use sandtable::internal::interaction::play::{Event, Interaction, Tastes, all_orders, prompt};
use sandtable::internal::interaction::{Input, Touch};
use sandtable::internal::storage::Speed;

use crate::playing::Playing;
use crate::scenario::{EAST, NORTH, SOUTH, Scenario, WEST};

struct Phone(Interaction);

fn finger((x, y): (f64, f64)) -> Touch {
    Touch { is_finger: true, slack: Length::mm(22), ..Touch::exact(Point::from_mm(x, y)) }
}

impl Phone {
    fn showing(scenario: Scenario) -> Self {
        let tastes = Tastes { units: Units::Inches, speed: Speed::Instant, wants_tips: false };
        Self(Interaction::new(scenario.play().0, tastes))
    }

    fn game(&self) -> Playing {
        Playing((**self.0.game()).clone())
    }

    fn tap(&mut self, at: (f64, f64)) {
        self.0.handle(Event::Pointer(Input::Tap(finger(at))));
    }

    fn drag(&mut self, name: &str, to: (f64, f64)) {
        let from = self.game().centre(name);
        for input in [Input::Lift(finger(from)), Input::Drag(finger(to)), Input::Drop] {
            self.0.handle(Event::Pointer(input));
        }
    }

    fn cards(&self) -> Vec<String> {
        self.0.cards().iter().map(|card| card.preview.button.clone()).collect()
    }

    fn take_the_first_card(&mut self) {
        self.0.handle(Event::Propose(self.0.cards()[0].clone()));
    }
}

#[test]
fn one_drag_moves_and_a_second_turns_even_if_it_ends_on_an_enemy() {
    let scenario = Scenario::evalon_at(300.0, 300.0).pursuer("Near", Hordes, 500.0, 350.0);
    let mut phone = Phone::showing(scenario.pursuer("Far", Hordes, 300.0, 50.0));
    phone.drag("Evalon", (300.0, 350.0));
    assert_eq!(prompt(&phone.0).text, "End the turn, or drag Evalon to face another way.");
    assert_eq!(phone.game().facing("Evalon"), EAST);
    phone.drag("Evalon", (300.0, 50.0));
    let game = phone.game();
    assert_eq!(
        (game.facing("Evalon"), game.centre("Evalon"), game.pips()),
        (NORTH, (300.0, 350.0), 5)
    );
}

#[test]
fn taps_turn_too() {
    let mut phone =
        Phone::showing(Scenario::evalon_at(300.0, 300.0).rallied("Spears", Spears, 400.0, 300.0));
    phone.drag("Spears", (400.0, 340.0));
    phone.tap((400.0, 340.0));
    phone.tap((400.0, 450.0));
    assert_eq!(prompt(&phone.0).text, "Face south?");
    phone.tap((400.0, 450.0));
    assert_eq!((phone.game().facing("Spears"), phone.game().pips()), (SOUTH, 5));
}

#[test]
fn breaking_off_is_the_first_card_or_a_drag() {
    let fighting = || Phone::showing(Scenario::evalon_at(300.0, 300.0).locked_with("Mob", Hordes));
    let (mut by_card, mut by_drag) = (fighting(), fighting());
    assert_eq!(by_card.cards(), ["Break off 500 paces"]);
    by_card.take_the_first_card();
    by_drag.drag("Evalon", (360.0, 380.0));
    by_card.game().assert_at("Evalon", 300.0, 427.0);
    by_drag.game().assert_at("Evalon", 360.0, 380.0);
    assert!(!by_card.game().has("Mob", FIGHTING) && !by_drag.game().has("Mob", FIGHTING));
}

#[test]
fn baggage_is_rallied_by_a_tap_a_drag_or_the_list_and_takes_no_card_from_the_troops() {
    let scenario = Scenario::evalon_at(300.0, 300.0).fugitive("Carts", Baggage, 380.0, 300.0);
    let scenario =
        scenario.fugitive("Spears", Spears, 180.0, 300.0).pursuer("Mob", Hordes, 50.0, 50.0);
    let mut phone = Phone::showing(scenario.clone());
    assert_eq!(phone.cards(), ["Rally Spears"]);
    let listed = all_orders(phone.0.game(), phone.0.orders()).legal;
    assert!(listed.iter().any(|order| order.preview.button == "Rally Carts"));
    phone.tap((380.0, 300.0));
    assert_eq!(phone.cards(), ["Rally Carts"]);
    phone.take_the_first_card();
    assert!(phone.game().has("Carts", RALLIED));

    let mut phone = Phone::showing(scenario);
    phone.drag("Carts", (240.0, 300.0));
    assert_eq!((phone.game().has("Carts", RALLIED), phone.game().facing("Carts")), (true, WEST));
}
