//! What the player is shown and offered: records, roster flags, and orders at a building.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::house_clearing::pieces::{HIDING, PRISONER, SUPPRESSED};
use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::{Bot, Target};
use serde_json::json;

use crate::playing::At::Him;
use crate::scenario::{INN, Scenario, at, inside, standard};

#[test]
fn a_record_gives_the_house_rules_in_the_readers_units() {
    let scenario = Scenario::new().man("Hale", at(20.0, 20.0));
    let printed = [
        "Weapon: Rifle: hits on 7+",
        "Range: As far as he sees; +1 over 20 cm; +3 over 30 cm",
        "Hand to hand: Bayonet: +3",
        "Move: 20 cm, or 10 cm with care",
    ];
    assert_eq!(scenario.clone().armed("rifle", "bayonet").play().profile("Hale"), printed);

    let changes = json!({ "distances": { "normal": 2540, "cautious": 1270 } });
    let mut game = scenario.house_rules(changes).play();
    game.0.read_in(Units::Inches);
    assert_eq!(game.profile("Hale")[3], "Move: 10 in, or 5 in with care");
}

#[test]
fn a_guard_can_move_though_the_turn_does_not_wait_for_him() {
    let scenario = Scenario::new().man("Hale", inside(INN)).man("Reed", at(20.0, 20.0));
    let game = scenario.enemy("Kurt", inside(INN)).who_is(PRISONER).held_by("Hale").play();
    assert_eq!([game.flags("Hale"), game.flags("Reed")], [[false, true], [true, true]]);
}

#[test]
fn a_building_where_an_enemy_hides_takes_an_order_from_any_man_who_is_ready() {
    let mut met = 0;
    for seed in 20..30 {
        let mut game = Game::start(standard(seed), MatchId(seed)).unwrap();
        while game.verdict().is_none() {
            let (board, roster) = (game.board(), game.scene().roster);
            let hiding = board.figures().iter().filter(|it| board.has(it.id, HIDING));
            for lair in hiding.filter_map(|enemy| enemy.place.building()) {
                let outside = |man: &_| board[*man].place.building() != Some(lair);
                for man in
                    roster.iter().filter(|it| it.is_ready).map(|it| it.figure).filter(outside)
                {
                    let (offers, target) = (game.offers(&[man]), Target::Terrain(lair));
                    let offer = offers.iter().find(|offer| offer.takes(target)).unwrap();
                    let button = game.preview(&offer.at(target)).unwrap().button;
                    assert!(button.starts_with("Go to"), "seed {seed}: {button}");
                    met += usize::from(seed == 21);
                }
            }
            game.play_bot(Bot::Default).unwrap();
        }
    }
    assert!(met > 0);
}

#[test]
fn the_odds_of_a_volley_count_every_man_and_a_second_suppression() {
    let scenario = Scenario::new().man("Hale", at(20.0, 20.0)).man("Reed", at(20.0, 23.0));
    let scenario = scenario.enemy("Kurt", at(30.0, 20.0));
    let percents = |scenario: Scenario, men| {
        let forecast = scenario.play().preview(men, "fire", Him("Kurt")).forecast.unwrap();
        forecast.chances.iter().map(|odds| odds.chance.percent()).collect::<Vec<_>>()
    };
    // Each rifle kills on 4 faces and misses on 4. Of 100 throws, 36 hold no kill, 16 are two
    // misses, and 8 are a miss and a suppression.
    assert_eq!(percents(scenario.clone(), &["Hale", "Reed"]), [64, 12, 8]);
    assert_eq!(percents(scenario.who_is(SUPPRESSED), &["Hale"]), [40, 20, 0]);
}
