//! A challenge with a title, an author, a briefing and a mission.

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::{Game, MatchId, Scenario, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::{Length, Point};
use sandtable::internal::report::Report;
use sandtable::internal::storage::*;
use serde_json::{Value, json};

use crate::support::*;

const BRIEFING: &str = "Corporal Wynn's patrol went into the valley at first light, and has not \
    answered the wireless since noon. A farmer's boy says they are holed up beyond the mill, with \
    two wounded and very little water.\n\nThe bridge is down, so you must come through the orchards. \
    Expect a machine gun near the chapel, and keep off the main street. Company can spare no \
    mortars, and the mayor begs you not to burn anything. Bring everybody back before dark, or \
    explain it to the major yourself. Good luck!";

fn words() -> Scenario {
    Scenario {
        title: "The mill at Saint-Ouën".into(),
        author: "Ann <Lee>".into(),
        briefing: BRIEFING.into(),
    }
}

/// A village of six buildings, whose every piece of scenery has been nudged.
fn edited_village(seed: u64) -> Setup {
    let setup = setup(seed, &[("rules", "field"), ("mission", "patrol")]);
    let (mut table, mut random) = (setup.generated_table(), Random::new(Seed(seed), Stream::Bots));
    let bare = table.cleared();
    for piece in table.terrain.iter_mut().filter(|piece| !piece.is_building()) {
        let mut nudged = |at: Length| at + Length::tenths(random.within(-9..=9));
        let Point { x, y } = piece.footprint.centre;
        piece.footprint.centre = bare.nearest_held(Point::new(nudged(x), nudged(y)), Length::ZERO);
    }
    Setup { table: Some(table), scenario: Some(words()), ..setup }
}

#[test]
fn an_edited_village_with_a_full_briefing_fits_a_chat_message_and_arrives_whole() {
    assert!(BRIEFING.chars().count() > Scenario::LONGEST_BRIEFING - 20);
    let mut lengths = Vec::new();
    for setup in (0..60).map(edited_village) {
        let link = setup_link(&setup, BASE);
        assert_eq!(challenge_in(&link), setup);
        lengths.push(link.len());
    }
    lengths.sort();
    println!("scenario links: median {}, longest {}", lengths[30], lengths[59]);
    assert!(lengths[59] <= 2000, "{lengths:?}");
}

#[test]
fn its_words_stay_with_the_game_and_its_report() {
    let game = Game::start(edited_village(1), MatchId(1)).unwrap();
    let game = read_save(&write_save(&game), TITLES).unwrap();
    assert_eq!(
        (game.heading(), &game.setup().scenario),
        ("The mill at Saint-Ouën", &Some(words()))
    );
    assert!(Report::of(&game).to_markdown().contains("A scenario by Ann &lt;Lee&gt;"));
}

#[test]
fn blank_words_are_no_scenario_and_too_many_are_refused() {
    assert_eq!(Scenario { title: " \n".into(), ..Scenario::default() }.tidied(), Ok(None));
    let fault = Scenario { briefing: "é".repeat(501), ..words() }.tidied().unwrap_err();
    assert_eq!(
        fault.to_string(),
        "a scenario’s briefing has at most 500 characters, and this one has 501"
    );
}

#[test]
fn a_link_that_has_been_tampered_with_says_what_is_wrong() {
    let link = setup_link(&edited_village(1), BASE);
    let document: Value =
        serde_json::from_str(&unpack(link.split_once("#/g/").unwrap().1).unwrap()).unwrap();
    let fault = |pointer: &str, value: Value| {
        let mut document = document.clone();
        *document.pointer_mut(pointer).unwrap() = value;
        Shared::read(&link_to(document.to_string().as_bytes()), TITLES).unwrap_err().to_string()
    };
    let too_large = vec!["z".repeat(200); 8];
    for column in [json!(["a"]), json!(["é".repeat(200)]), json!(too_large)] {
        assert!(fault("/plan/x", column).ends_with("its table is incomplete"));
    }
    assert!(fault("/scenario/title", json!("x".repeat(41))).ends_with("and this one has 41"));
}
