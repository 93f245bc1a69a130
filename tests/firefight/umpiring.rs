//! The full umpire tells a real table of every move, and asks only about what is on it.

use sandtable::internal::board::Place;
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::geometry::Units;
use sandtable::internal::referee::{Answer, QuestionKind};
use sandtable::internal::rulebook::{Bot, Change, Next, Ruling};

use crate::field::*;
use crate::playing::Playing;

fn duel() -> Field {
    Field::new().ally("Joe", "garand", home()).german("Hans", "rifle", east(9.0)).at_a_real_table()
}

#[test]
fn the_standard_game_opens_with_its_set_up() {
    let told = Playing::umpired("seed=7").told();
    assert_eq!(told.len(), 3, "{told:#?}");
    assert_eq!(told[0], "The short edges are west (Allied) and east (German).");
    let allies =
        "12 figures: put within 8 in of the west edge. They are Sgt Boone (Carbine), Diaz, ";
    let germans =
        "10 figures: put within 8 in of the east edge. They are Uffz Adler (SMG), Brandt (MG42), ";
    assert!(told[1].starts_with(allies) && told[1].ends_with(" and Price."), "{told:#?}");
    assert!(told[2].starts_with(germans), "{told:#?}");
}

#[test]
fn every_scenario_and_seating_is_told_where_each_man_in_view_starts() {
    for scenario in SCENARIOS {
        for side in ["allies", "germans", "both", "neither"] {
            let game = Playing::umpired(&format!("scenario={scenario}&side={side}"));
            let told = game.told().concat();
            for man in game.0.board().figures() {
                assert_eq!(told.contains(&*man.name), !man.concealed, "{}: {told}", man.name);
            }
            assert!(!told.contains("on the table."), "{told}");
        }
    }
    // The table is 24 in deep, and the two lie a third of the way in from each long edge.
    let told = Playing::umpired("scenario=wounded").told();
    assert!(
        told.contains(
            &"Put Ford (Stretcher case) halfway across, 8 in from the north edge.".into()
        )
    );
}

#[test]
fn the_enemy_is_told_to_advance() {
    let mut game = Playing::umpired("seed=7&terrain=open");
    game.order("", "ready", ()).scores(&[3, 9]);
    if game.0.question().is_some_and(|it| it.title.contains("in a building")) {
        game.say("when the Germans advance up to 6 in straight ahead", &[]);
    }
    assert_eq!(
        game.told(),
        [
            "10 figures: move up to 6 in straight west. Stop at any cover after 3 in. They are Uffz Adler, \
         Brandt, Eckert, Fuchs, Graf, Gefr Huber, Jung, Koch, Lang and Maier."
        ]
    );
}

#[test]
fn a_move_is_asked_about_and_then_told() {
    let mut game = duel().play();
    game.order("Joe", "move", ());
    assert_eq!(game.told(), [""; 0]);
    game.say("Joe will move up to 6 in. Which is it?", &["Ending in cover"]);
    assert_eq!(game.told(), ["Move Joe up to 6 in, ending in cover."]);
    game.order("Joe", "move", ()).say("Which is it?", &["A dive"]);
    assert_eq!(game.told(), ["Move Joe up to 2 in, ending in cover."]);
}

#[test]
fn a_man_hit_on_the_way_is_put_back_there() {
    let mut game = duel().points(6, 5).play();
    game.order("Joe", "move", ()).say("Which is it?", &["Ending in the open"]);
    game.order("Hans", "fire", "Joe");
    assert_eq!(game.switches(), ["He moved: shot", "Range", "Cover", "Bunched with him"]);
    game.fill_in(&[("He moved: shot", "On the way")], Some(Answer::Face(1))).scores(&[0, 5]);
    assert_eq!(game.told(), ["Put Joe back where he was hit."]);
}

#[test]
fn a_rout_is_six_inches() {
    let field = Field::new().ally("Joe", "garand", home()).suppressed(1);
    let mut game = field.at_a_real_table().play();
    game.pass().throw(&[2]).say("Joe is routing", &["He can run 6 in"]);
    assert_eq!(game.told(), ["Move Joe 6 in away from the enemy, by the safest way."]);
}

#[test]
fn only_those_who_find_the_nerve_are_told_to_charge() {
    for (roll, told) in [(3, &["Move Joe into contact with Hans."][..]), (2, &[])] {
        let mut game = duel().play();
        game.order("Joe", "assault", "Hans");
        assert_eq!(game.switches(), ["In assault reach", "Cover"]);
        game.fill_in(&[], None);
        assert_eq!(game.throw(&[roll]).told(), told);
    }
}

#[test]
fn a_dropped_casualty_is_put_back_on_the_table() {
    let mut game = Playing::umpired("scenario=wounded&side=both");
    game.order("", "ready", ()).order("", "ready", ()).scores(&[12, 2]);
    game.order("Diaz", "lift", "Ford").say("Is Diaz within 2 in of Ford?", &["Yes"]);
    assert_eq!(game.told(), ["Mark Diaz “carrying”.", "Take Ford off the table."]);
    game.0.tick_off_instructions();
    game.0.overrule(Ruling { figure: game.id("Diaz"), change: Change::KnockOut }).unwrap();
    assert_eq!(
        game.told(),
        ["Put Ford (Stretcher case) where Diaz drops him.", "Take Diaz off the table."]
    );
}

#[test]
fn questions_and_directions_are_in_the_units_that_the_player_reads() {
    let mut game = duel().play();
    // 6, 12 and 24 in are 15.24, 30.48 and 60.96 cm, and a label rounds up to the millimetre.
    game.0.read_in(Units::Centimetres);
    game.order("Joe", "move", ()).say("up to 15.3 cm", &["Ending in cover"]);
    assert_eq!(game.told(), ["Move Joe up to 15.3 cm, ending in cover."]);
    game.order("Joe", "fire", "Hans");
    assert_eq!(game.choices()[..3], ["To 15.3 cm", "To 30.5 cm", "To 61 cm"]);
}

#[test]
fn the_app_never_asks_about_a_man_whom_it_has_hidden() {
    let (mut found_at_a_post, mut questions) = (0, 0);
    for (seed, terrain) in (0..8).zip(["usual", "open"].into_iter().cycle()) {
        let options = "scenario=attack&turns=4&fire-teams=on";
        let mut game = Playing::umpired(&format!("seed={seed}&terrain={terrain}&{options}"));
        let mut random = Random::new(Seed(seed), Stream::Bots);
        while game.0.next() != Next::Over {
            let Some(question) = game.0.question().cloned() else {
                game.0.play_bot(Bot::Default).unwrap();
                continue;
            };
            let words = format!("{} {:?}", question.title, game.choices());
            let mut hidden = game.0.board().figures().iter().filter(|man| man.concealed);
            assert!(hidden.all(|man| !words.contains(&*man.name)), "{words}");
            assert!(!words.contains("sketch"), "{words}");
            questions += 1;
            let answer = match question.kind {
                QuestionKind::Roll(_) => Answer::RollForMe,
                _ => Answer::Picks(vec![random.index(question.choices.len())]),
            };
            game.0.answer(answer).ok();
            found_at_a_post +=
                game.told().iter().filter(|it| it.contains("in cover at the")).count();
        }
    }
    assert!(questions > 100 && found_at_a_post > 3, "{questions}, {found_at_a_post}");
}

#[test]
fn a_players_own_hidden_men_come_from_his_sketch_map() {
    let mut game = Playing::umpired("scenario=attack&side=both");
    game.order("", "ready", ()).order("", "ready", ()).say("sketch map", &["Fuchs"]);
    game.say("Which are within 12 in of an attacker?", &[]);
    assert_eq!(game.told(), ["Put Fuchs (Rifle) as on the sketch map."]);
    assert_eq!(game.place("Fuchs"), Place::Unmeasured);
}
