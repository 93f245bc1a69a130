//! Fire dice, saving dice, wounds, spray, aiming, and the odds that are shown for them.

use sandtable::internal::board::Place;
use sandtable::internal::chance::Die;
use sandtable::internal::games::firefight::pieces::{MOTIVATED, UNDER_FIRE, WOUNDED};
use sandtable::internal::geometry::TerrainKind;
use sandtable::internal::rulebook::{Block, HouseRules};
use serde_json::json;

use crate::field::{Field, HAIR, HOUSE, INSIDE, at, east, home, south_of};
use crate::playing::Playing;

fn joe_with(row: &'static str) -> Field {
    let field = Field::new().ally("Joe", row, home());
    if row == "mg42" { field.loader("Loader", at(10.0, 18.0)) } else { field }
}

fn firing(field: Field) -> Playing {
    let mut game = field.play();
    game.order("Joe", "fire", "Hans");
    game
}

fn duel(gap: f64) -> Field {
    joe_with("garand").german("Hans", "rifle", east(gap))
}

#[test]
fn each_weapon_throws_its_dice_on_both_sides_of_each_range_limit() {
    let table = [
        ("mg42", [9, 9, 7, 6]),
        ("lmg", [5, 5, 4, 4]),
        ("smg", [4, 2, 1, 0]),
        ("carbine", [3, 2, 1, 1]),
        ("garand", [3, 2, 1, 1]),
        ("rifle", [2, 1, 1, 1]),
        ("pistol", [2, 1, 0, 0]),
    ];
    let ranges =
        [(6.0, 0), (6.0 + HAIR, 1), (12.0, 1), (12.0 + HAIR, 2), (24.0, 2), (24.0 + HAIR, 3)];
    for (weapon, dice) in table {
        for (gap, band) in ranges {
            let field = joe_with(weapon).german("Hans", "rifle", east(gap));
            match dice[band] {
                0 => field.play().refuses("Joe", "fire", "Hans", "out of range"),
                dice => {
                    assert_eq!(firing(field).die(), Die::Pool { dice, needs: 5 }, "{weapon}, {gap}")
                }
            }
        }
    }
}

fn saves(field: Field) -> u8 {
    firing(field).score(1).dice()
}

#[test]
fn a_target_has_1_saving_die_and_another_beyond_24_inches() {
    assert_eq!([24.0, 24.0 + HAIR].map(duel).map(saves), [1, 2]);
}

#[test]
fn the_best_cover_adds_1_if_light_2_if_heavy_and_3_if_dug() {
    use TerrainKind::{Crater, Fence, Hedge, Pillbox, Trench, Wall, Wood};
    let behind = |kind| duel(10.0).with(kind, (20.0, 20.0), (0.3, 4.0));
    let among = |kind| duel(10.0).with(kind, (21.0, 20.0), (3.0, 3.0));
    let inside = |kind| joe_with("garand").building(kind, 10.0).german("Hans", "rifle", INSIDE);
    assert_eq!([Hedge, Fence, Wall].map(behind).map(saves), [2, 2, 3]);
    assert_eq!([Wood, Crater, Trench].map(among).map(saves), [2, 3, 4]);
    assert_eq!([HOUSE, Pillbox].map(inside).map(saves), [3, 4]);
    assert_eq!(saves(behind(Wall).with(Wood, (22.0, 20.0), (3.0, 3.0))), 3, "covers do not add up");
}

#[test]
fn cover_within_2_inches_adds_1_even_on_the_wrong_side() {
    let wall_behind = |gap: f64| {
        duel(10.0).with(TerrainKind::Wall, (20.5 + gap + 390.0 * HAIR, 20.0), (1.0, 4.0))
    };
    assert_eq!([2.0, 2.0 + HAIR].map(wall_behind).map(saves), [2, 1]);
}

#[test]
fn each_save_cancels_a_hit_and_each_hit_left_is_a_wound_roll() {
    let mut game = firing(duel(5.0));
    game.throw(&[5, 6, 5]).throw(&[5]).scores(&[4, 6]);
    assert_eq!((game.suppressions("Hans"), game.0.question()), (2, None));
    assert_eq!(firing(duel(5.0)).throw(&[4, 4, 6]).throw(&[6]).0.question(), None);
}

#[test]
fn a_wound_roll_kills_on_1_or_2_wounds_on_3_and_suppresses_on_more() {
    for face in 1..=6 {
        let mut game = firing(duel(10.0));
        game.scores(&[1, 0, face]);
        let result = (game.is_gone("Hans"), game.has("Hans", WOUNDED), game.suppressions("Hans"));
        assert_eq!(result, (face <= 2, face == 3, (face >= 4).into()), "{face}");
    }
}

#[test]
fn a_wounded_man_takes_1_from_every_roll_and_dies_of_a_second_wound() {
    let wounded_firer = joe_with("garand").who_is(WOUNDED).german("Hans", "rifle", east(10.0));
    assert_eq!(firing(wounded_firer).die(), Die::Pool { dice: 2, needs: 6 });
    for face in 1..=6 {
        let mut game = firing(duel(10.0).who_is(WOUNDED));
        assert_eq!(game.score(1).die(), Die::Pool { dice: 1, needs: 6 });
        assert_eq!(game.scores(&[0, face]).is_gone("Hans"), face <= 4, "{face}");
    }
}

#[test]
fn aiming_adds_a_die_to_one_shot() {
    let mut game = duel(10.0).play();
    assert_eq!(game.order("Joe", "aim", ()).order("Joe", "fire", "Hans").dice(), 3);
    assert_eq!(game.score(0).points(), [9, 0]);
    assert_eq!(game.order("Joe", "fire", "Hans").dice(), 2);
}

#[test]
fn a_man_under_fire_or_near_the_enemy_aims_only_if_led_motivated_or_behind_a_support_weapon() {
    let can_aim = |field: Field| field.play().can("Joe", "aim", ());
    assert_eq!([6.0, 6.0 + HAIR].map(duel).map(can_aim), [false, true]);
    let shot_at = |row| joe_with(row).who_is(UNDER_FIRE);
    assert_eq!(["garand", "smg", "lmg"].map(shot_at).map(can_aim), [false, false, true]);
    assert!(can_aim(shot_at("garand").who_is(MOTIVATED)));
    assert!(can_aim(shot_at("garand").ally("Rock", "nco-smg", east(2.0))));
}

fn bunch(weapon: &'static str, gaps: &[f64]) -> Field {
    let mut place = east(10.0);
    let mut field = joe_with(weapon).german("Hans", "rifle", place);
    for (name, &gap) in ["Karl", "Otto", "Emil"].into_iter().zip(gaps) {
        place = south_of(place, gap);
        field = field.german(name, "rifle", place);
    }
    field
}

/// The size of each pool thrown, when every one misses.
fn pools(field: Field) -> Vec<u8> {
    let mut game = firing(field);
    std::iter::from_fn(|| {
        game.0.question()?;
        let dice = game.dice();
        game.score(0);
        Some(dice)
    })
    .collect()
}

#[test]
fn automatic_fire_sprays_half_its_dice_again_over_men_within_an_inch() {
    assert_eq!(pools(bunch("mg42", &[1.0])), [4, 9]);
    assert_eq!(pools(bunch("mg42", &[1.0 + HAIR])), [9]);
    assert_eq!(pools(bunch("lmg", &[0.5, 0.5])), [1, 1, 5]);
    assert_eq!(pools(bunch("garand", &[0.5])), [2]);
}

#[test]
fn a_spray_is_no_more_than_3_inches_wide() {
    assert_eq!(pools(bunch("mg42", &[0.9, 0.9, 0.9])), [2, 2, 9]);
}

#[test]
fn a_man_is_under_fire_this_turn_and_the_next_and_so_is_one_bunched_with_him() {
    let mut game = firing(bunch("garand", &[1.0, 2.0]));
    let under_fire = |game: &Playing| ["Hans", "Karl", "Otto"].map(|man| game.has(man, UNDER_FIRE));
    assert_eq!(under_fire(game.score(0)), [true, true, false]);
    assert_eq!(under_fire(game.next_turn()), [true, true, false]);
    assert_eq!(under_fire(game.next_turn()), [false; 3]);
}

#[test]
fn an_mg42_without_its_loader_fires_as_an_lmg_and_the_loader_takes_over_a_dead_man_s_gun() {
    let team = |place: Place| Field::new().ally("Joe", "mg42", home()).loader("Loader", place);
    let dice = |field: Field| firing(field.german("Hans", "rifle", east(10.0))).dice();
    assert_eq!([2.0, 2.0 + HAIR].map(|gap| dice(team(south_of(home(), gap)))), [9, 5]);
    assert_eq!(dice(team(south_of(home(), 1.5)).suppressed(1)), 5);

    let mut game =
        team(south_of(home(), 1.5)).german("Hans", "rifle", east(10.0)).points(4, 5).play();
    game.order("Hans", "fire", "Joe").scores(&[1, 0, 1]);
    assert_eq!(game.order("Loader", "fire", "Hans").dice(), 5);
}

/// The chances of death, a wound and suppression, by playing out every throw.
fn by_every_throw(game: &Playing) -> [f64; 3] {
    if game.0.question().is_none() {
        let (is_dead, is_wounded) = (game.is_gone("Hans"), game.has("Hans", WOUNDED));
        return [is_dead, is_wounded, !is_wounded && game.suppressions("Hans") > 0].map(f64::from);
    }
    let (die, mut chances) = (game.die(), [0.0; 3]);
    for (face, ways) in die.ways() {
        for (sum, chance) in chances.iter_mut().zip(by_every_throw(game.clone().score(face))) {
            *sum += chance * f64::from(ways) / f64::from(die.total_ways());
        }
    }
    chances
}

#[test]
fn the_odds_shown_are_those_of_every_way_the_dice_could_fall() {
    let pair = joe_with("pistol").ally("Rock", "officer-pistol", at(10.0, 17.0)).german(
        "Hans",
        "rifle",
        east(8.0),
    );
    let mut pair = pair.play();
    pair.order("Rock, Joe", "form-group", ());
    let cases = [
        (duel(10.0).play(), "Joe"),
        (
            duel(10.0).who_is(MOTIVATED).with(TerrainKind::Wall, (20.0, 20.0), (0.3, 4.0)).play(),
            "Joe",
        ),
        (pair, "Rock, Joe"),
    ];
    for (mut game, who) in cases {
        let shown = game.preview(who, "fire", "Hans").forecast.unwrap().chances;
        let counted = by_every_throw(game.order(who, "fire", "Hans"));
        for (odds, counted) in shown.iter().zip(counted) {
            assert!((odds.chance.probability() - counted).abs() < 1e-6, "{odds:?} and {counted}");
        }
    }
}

#[test]
fn a_house_rule_changes_the_dice_the_odds_and_the_rule_page_together() {
    let changes = json!({ "needs": 4, "saves": { "basic": 2 } });
    let mut game =
        joe_with("pistol").german("Hans", "rifle", east(8.0)).house_rules(changes.clone()).play();
    // One die hits half the time, two fail to save a quarter of the time, and a third of wounds kill.
    let dead = game.preview("Joe", "fire", "Hans").forecast.unwrap().chances[0].chance;
    assert!((dead.probability() - 1.0 / 24.0).abs() < 1e-6);
    assert_eq!(game.order("Joe", "fire", "Hans").score(1).die(), Die::Pool { dice: 2, needs: 4 });

    let page = game.0.setup().title.rule_page(&HouseRules(changes)).unwrap();
    let blocks = &page.sections.iter().find(|section| section.id == "fire").unwrap().blocks;
    assert!(matches!(&blocks[0], Block::Text(_, text) if text.contains("each 4+ is a hit")));
    assert!(
        blocks
            .iter()
            .any(|block| matches!(block, Block::Table { rows, .. } if rows[0] == ["Always", "+2"]))
    );
}
