//! That a player can reach each choice by tapping and dragging, and what the cards say.

use std::rc::Rc;

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::firefight::pieces::ROUTING;
use sandtable::internal::geometry::{Point, TerrainKind};
use sandtable::internal::interaction::play::{
    Event, Interaction, Line, Proposal, Tastes, all_orders, lines_of, prompt,
};
use sandtable::internal::interaction::{Input, Touch};
use sandtable::internal::referee::Answer;
use sandtable::internal::storage::Speed;

use crate::field::{Field, HOUSE, INSIDE, at, east, home, point, standard};
use crate::playing::Playing;
use crate::{spray, support};

struct Screen(Interaction);

impl Screen {
    fn of(game: Playing) -> Self {
        let units = game.0.setup().title.units;
        let tastes = Tastes { units, speed: Speed::Instant, wants_tips: false };
        let mut screen = Self(Interaction::new(game.0, tastes));
        screen.send(Event::TakeSeat);
        screen
    }

    fn game(&self) -> Playing {
        Playing(Game::clone(self.0.game()))
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.0.handle(event);
        self
    }

    fn spot(&self, name: &str) -> Point {
        self.0.tabletop().spot(self.game().id(name)).unwrap()
    }

    fn tap(&mut self, name: &str) -> &mut Self {
        let touch = Touch { is_finger: true, ..Touch::exact(self.spot(name)) };
        self.send(Event::Pointer(Input::Tap(touch)))
    }

    fn drag(&mut self, name: &str, to: Point) -> &mut Self {
        let from = Touch::exact(self.spot(name));
        for input in [Input::Lift(from), Input::Drag(Touch::exact(to)), Input::Drop] {
            self.send(Event::Pointer(input));
        }
        self
    }

    fn cards(&self) -> Vec<String> {
        self.0.cards().iter().map(|card| card.preview.button.clone()).collect()
    }

    #[track_caller]
    fn pick(&mut self, among: Vec<Rc<Proposal>>, button: &str) -> &mut Self {
        let found = among.iter().find(|it| it.preview.button == button);
        self.send(Event::Propose(found.unwrap_or_else(|| panic!("no “{button}”")).clone()))
    }

    #[track_caller]
    fn card(&mut self, button: &str) -> &mut Self {
        self.pick(self.0.cards(), button)
    }

    #[track_caller]
    fn listed(&mut self, button: &str) -> &mut Self {
        self.pick(all_orders(self.0.game(), self.0.orders()).legal, button)
    }

    #[track_caller]
    fn main_button(&mut self, button: &str) -> &mut Self {
        self.pick(Vec::from_iter(self.0.orders().end_turn.clone()), button)
    }

    fn prompt(&self) -> String {
        prompt(&self.0).text
    }
}

#[test]
fn a_man_is_deployed_by_a_drag_and_the_squad_by_one_tap() {
    let game = Game::start(standard(1, &[("terrain", "open")]), MatchId(1)).unwrap();
    let mut screen = Screen::of(Playing(game));
    assert_eq!(screen.drag("Diaz", point(2.0, 1.0)).game().place("Diaz"), at(2.0, 1.0));
    assert_eq!(screen.main_button("Ready").game().0.board().turn(), 1);
}

#[test]
fn a_spray_is_divided_from_the_targets_second_card_and_can_be_undone() {
    let mut screen = Screen::of(spray::bunch("rifle").play());
    assert_eq!(screen.tap("Joe").tap("Hans").cards(), ["Fire at Hans", "Divide the spray"]);
    screen.card("Divide the spray").card("A die at Karl").send(Event::Undo);
    assert!(screen.prompt().starts_with("Joe has 3 dice to place"));
    screen.card("A die at Otto").tap("Otto").tap("Otto").card("A die at Otto");
    assert!(screen.prompt().starts_with("Extra dice: 3 at Otto. Open fire."));
    let game = screen.main_button("Open fire").game();
    assert_eq!((&*game.0.question().unwrap().detail, game.dice()), ("Joe sprays Otto", 3));
}

#[test]
fn a_dead_man_fires_back_from_a_card() {
    let field = Field::new().ally("Joe", "garand", home()).german("Hans", "lmg", east(10.0));
    let mut game = field.points(8, 7).play();
    game.order("Joe", "fire", "Hans").scores(&[1, 0, 1]);
    let mut screen = Screen::of(game);
    assert!(screen.prompt().starts_with("Hans was hit, but may fire back"));
    screen.card("Fire back at Joe");
    for face in [1, 0, 1] {
        screen.send(Event::Answer(Answer::Face(face)));
    }
    let game = screen.game();
    assert!(game.is_gone("Joe"));
    let lines = lines_of(&game.0, 0..game.0.facts().count(), game.0.player().into());
    let volleys = lines.filter_map(|(_, line)| match line {
        Line::Volley(volley) => Some(volley.title),
        Line::Entry(_) => None,
    });
    let latest_first = ["Hans fires at Joe, even as he falls himself", "Joe fires at Hans"];
    assert_eq!(volleys.collect::<Vec<_>>(), latest_first);
}

#[test]
fn a_suspect_place_is_fired_on_from_a_card_and_a_drag_to_it_is_still_a_move() {
    for (kind, name) in [(HOUSE, "the House"), (TerrainKind::Trench, "trench 1")] {
        let mut screen = Screen::of(support::approach(kind, at(60.0, 5.0)).play());
        screen.tap("Bill").listed(&format!("Orders: clear {name}"));
        screen.tap("Joe").card(&format!("Fire on {name}")).send(Event::Answer(Answer::Face(0)));
        assert_eq!(screen.game().points(), [9, 0]);
        assert!(screen.drag("Joe", point(50.0, 20.0)).game().x("Joe") > 35.0);
    }
}

#[test]
fn a_prompt_to_rally_comes_with_the_first_card_and_only_if_it_can_be_done() {
    let routing = |gap| {
        let field = Field::new().ally("Rock", "nco-smg", home()).building(HOUSE, 3.0);
        let field = field.ally("Joe", "garand", at(10.0, 21.0 + gap)).who_is(ROUTING);
        Screen::of(field.german("Hans", "rifle", INSIDE).play())
    };
    let near = routing(3.0);
    assert!(near.prompt().contains("unless he is rallied") && near.cards()[0] == "Rally Joe");
    assert!(routing(12.0).prompt().contains("Move a leader up"));
}

#[test]
fn cards_name_a_groups_leader_and_spell_out_the_dice() {
    let field = Field::new().ally("Rock", "nco-smg", home()).ally("Joe", "garand", east(1.0));
    let field = field.ally("Kowal", "nco-smg", at(10.0, 40.0)).ally("Bill", "lmg", at(12.0, 40.0));
    let game = field.german("Hans", "rifle", at(22.0, 40.0)).play();
    let buttons = ["Rock", "Kowal"].map(|leader| game.preview(leader, "form-group", ()).button);
    assert_eq!(buttons, ["Rock’s group of 2", "Kowal’s group of 2"]);
    let headline = game.preview("Bill", "fire", "Hans").forecast.unwrap().headline;
    assert_eq!(headline, "5 dice against his 1");
}
