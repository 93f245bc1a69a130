//! Factors, modifiers, the order of fights, and the ground given and taken.

use sandtable::internal::games::rearguard::pieces::FIGHTING;
use sandtable::internal::games::rearguard::pieces::Troop::{self, *};
use sandtable::internal::geometry::TerrainKind::{Hill, Marsh, Wood};
use sandtable::internal::named::Named;
use sandtable::internal::rulebook::HouseRules;
use serde_json::json;

use crate::playing::At;
use crate::scenario::{EAST, NORTH, SOUTH, Scenario, WEST, depth, duel};

/// Against foot, and against others.
const FACTORS: [(Troop, i32, i32); 14] = [
    (Hero, 5, 5),
    (Blades, 5, 3),
    (Spears, 4, 4),
    (Shooters, 3, 4),
    (Riders, 3, 3),
    (Knights, 3, 4),
    (Flyers, 2, 2),
    (Behemoth, 4, 5),
    (Cleric, 4, 4),
    (Hordes, 2, 2),
    (Beasts, 3, 4),
    (Warband, 3, 3),
    (Dragon, 6, 6),
    (Baggage, 2, 2),
];
const FOOT: [Troop; 7] = [Blades, Spears, Shooters, Cleric, Hordes, Warband, Baggage];

#[test]
fn each_type_has_one_factor_against_foot_and_another_against_the_rest() {
    for (ours, against_foot, against_others) in FACTORS {
        for &theirs in Troop::ALL {
            let factor = if FOOT.contains(&theirs) { against_foot } else { against_others };
            assert_eq!(
                duel(ours, theirs).end_turn().factors(),
                format!("{ours:?} {factor}"),
                "against {theirs:?}"
            );
        }
    }
}

#[test]
fn whoever_is_nearer_the_top_is_uphill() {
    let on_a_hill = |summit_y| {
        duel(Spears, Hordes).with(Hill, (300.0, summit_y), (200, 200)).end_turn().both_factors()
    };
    assert_eq!(on_a_hill(340.0), ["Spears 4, Uphill 1", "Hordes 2"]);
    assert_eq!(on_a_hill(240.0), ["Spears 4", "Hordes 2, Uphill 1"]);
    assert_eq!(on_a_hill(420.0), ["Spears 4", "Hordes 2"]);
}

#[test]
fn nobody_is_uphill_of_an_aerial() {
    let hill = |scenario: Scenario, summit_y| {
        scenario.with(Hill, (300.0, summit_y), (200, 200)).end_turn().both_factors()
    };
    assert_eq!(hill(duel(Spears, Flyers), 340.0), ["Spears 4", "Flyers 2"]);
    assert_eq!(hill(duel(Hero, Dragon), 340.0), ["Hero 5", "Dragon 6"]);
    assert_eq!(hill(duel(Flyers, Hordes), 240.0), ["Flyers 2", "Hordes 2"]);
    assert_eq!(hill(duel(Flyers, Hordes), 340.0), ["Flyers 2, Uphill 1", "Hordes 2"]);

    let game = duel(Spears, Flyers).at_a_real_table().end_turn().say("front to front", &["Ours"]);
    assert_eq!(game.say("Ours fights Theirs", &["Yours uphill"]).factors(), "Spears 4");
}

#[test]
fn bad_going_costs_two_once_except_for_shooters_warband_and_beasts() {
    for &troop in Troop::ALL {
        let is_hampered = |wood_y| {
            duel(troop, Blades)
                .with(Wood, (300.0, wood_y), (200, 100))
                .end_turn()
                .factors()
                .ends_with(", Bad going -2")
        };
        let minds = ![Shooters, Warband, Beasts].contains(&troop);
        assert_eq!(is_hampered(290.0), minds, "{troop:?} with both in it");
        assert_eq!(is_hampered(345.0), minds, "{troop:?} alone in it");
        assert_eq!(
            is_hampered(245.0),
            minds && !FOOT.contains(&troop),
            "{troop:?} fighting into it"
        );
    }
}

#[test]
fn spears_and_warband_are_backed_by_their_own_type_in_good_going_and_die_together() {
    let ranks = |front, rear| {
        duel(front, Knights).halted("Rear", rear, 300.0, 300.5 + (depth(front) + depth(rear)) / 2.0)
    };
    assert_eq!(ranks(Spears, Spears).end_turn().factors(), "Spears 4, Second rank 1");
    assert_eq!(ranks(Warband, Warband).end_turn().factors(), "Warband 3, Second rank 1");
    assert_eq!(ranks(Spears, Blades).end_turn().factors(), "Spears 4");
    assert_eq!(ranks(Blades, Blades).end_turn().factors(), "Blades 3");
    assert_eq!(
        ranks(Spears, Spears).with(Marsh, (300.0, 300.0), (150, 150)).end_turn().factors(),
        "Spears 4, Bad going -2"
    );

    let [backed, not_backed] =
        [Spears, Blades].map(|rear| ranks(Spears, rear).end_turn().roll(&[1, 4]));
    assert!(backed.is_destroyed("Ours") && backed.is_destroyed("Rear"));
    assert!(not_backed.is_destroyed("Ours") && !not_backed.is_destroyed("Rear"));
}

/// The Hordes are at (300, 277), with their front at y = 292 and their rear at y = 262.
fn mob() -> Scenario {
    duel(Spears, Hordes)
}

#[test]
fn each_flank_that_is_overlapped_or_contacted_costs_one_and_so_does_the_rear() {
    let theirs = |scenario: Scenario| scenario.end_turn().both_factors()[1].clone();
    let overlapped = || mob().halted("Left", Blades, 259.5, 300.0);
    assert_eq!(theirs(overlapped()), "Hordes 2, Flank -1");
    assert_eq!(
        theirs(overlapped().halted("Right", Blades, 340.5, 300.0)),
        "Hordes 2, Both flanks -2"
    );
    assert_eq!(
        theirs(overlapped().halted("Right", Blades, 328.0, 272.0).facing(WEST)),
        "Hordes 2, Both flanks -2"
    );
    assert_eq!(
        theirs(mob().halted("Behind", Blades, 300.0, 254.0).facing(SOUTH)),
        "Hordes 2, Enemy in rear -1"
    );
    assert_eq!(theirs(mob().halted("Apart", Blades, 256.0, 300.0)), "Hordes 2");
    assert_eq!(theirs(overlapped().faced_by("Busy", Hordes)), "Hordes 2");
}

#[test]
fn a_recoil_is_the_elements_depth_and_pushes_friends_who_face_its_way() {
    let game = mob()
        .halted("Behind", Blades, 310.0, 320.0)
        .halted("Last", Riders, 300.0, 343.0)
        .end_turn()
        .roll(&[1, 4]);
    game.assert_at("Ours", 300.0, 315.0);
    game.assert_at("Behind", 310.0, 330.5);
    game.assert_at("Last", 300.0, 353.5);
    game.assert_at("Theirs", 300.0, 277.0);
}

#[test]
fn an_element_that_is_blocked_or_held_is_destroyed_instead() {
    let is_lost = |scenario: Scenario| scenario.end_turn().roll(&[1, 4]).is_destroyed("Ours");
    assert!(!is_lost(mob()));
    assert!(is_lost(mob().halted("Askew", Blades, 300.0, 335.0).facing(EAST)));
    assert!(is_lost(
        Scenario::new().halted("Ours", Spears, 200.0, 670.0).faced_by("Theirs", Hordes)
    ));
    assert!(!is_lost(
        Scenario::new().halted("Ours", Spears, 200.0, 664.0).faced_by("Theirs", Hordes)
    ));

    let beaten = |helper: Scenario| helper.end_turn().roll(&[3, 5]).is_destroyed("Theirs");
    assert!(beaten(mob().halted("Right", Blades, 328.0, 272.0).facing(WEST)));
    assert!(!beaten(mob().halted("Right", Blades, 340.5, 300.0)));
}

#[test]
fn knights_behemoth_beasts_and_warband_follow_up_their_own_depth() {
    for &troop in Troop::ALL {
        let before = duel(Hordes, troop).play().centre("Theirs").1;
        let game = duel(Hordes, troop).end_turn().roll(&[1, 6]);
        let follows = [Knights, Behemoth, Beasts, Warband].contains(&troop);
        game.assert_at("Theirs", 300.0, before + if follows { depth(troop) } else { 0.0 });
    }
}

#[test]
fn a_follow_up_keeps_a_shallower_enemy_in_the_fight_but_a_fugitive_makes_none() {
    let game = duel(Spears, Beasts).end_turn().roll(&[1, 3]);
    game.assert_at("Theirs", 300.0, 292.0);
    assert!(game.has("Ours", FIGHTING));

    let game = Scenario::new()
        .fugitive("Ours", Knights, 300.0, 300.0)
        .faced_by("Theirs", Riders)
        .end_turn()
        .roll(&[3, 3]);
    game.assert_at("Ours", 300.0, 300.0);
    assert!(!game.has("Ours", FIGHTING));
}

#[test]
fn to_flee_is_to_recoil_and_then_run_600_paces() {
    let game = duel(Behemoth, Dragon).end_turn().roll(&[3, 3]);
    game.assert_at("Ours", 300.0, 300.0 + 40.0 + 152.4);
    assert_eq!(game.facing("Ours"), SOUTH);
}

#[test]
fn two_heroes_die_on_an_odd_tie_and_fight_on_after_an_even_one() {
    let tie = |ours, face| duel(ours, Hero).end_turn().roll(&[face, face]);
    assert!(tie(Hero, 2).is_destroyed("Ours") && tie(Hero, 2).is_destroyed("Theirs"));
    assert!(tie(Hero, 3).has("Ours", FIGHTING) && tie(Behemoth, 2).has("Ours", FIGHTING));
}

#[test]
fn the_players_elements_fight_before_the_fugitives() {
    let scenario = Scenario::new().fugitive("Runner", Spears, 100.0, 200.0).faced_by("A", Hordes);
    let game = scenario.halted("Steady", Spears, 400.0, 200.0).faced_by("B", Hordes).end_turn();
    assert_eq!(game.next_roll(), "Steady fights B");
    assert_eq!(game.roll(&[6, 1]).next_roll(), "Runner turns at bay against A");
}

fn odds(scenario: Scenario) -> Vec<u32> {
    let forecast =
        scenario.play().preview(&["Evalon"], "charge", At::Element("Theirs")).forecast.unwrap();
    forecast.chances.iter().map(|odds| odds.chance.ways).collect()
}

fn charging(troop: Troop) -> Scenario {
    Scenario::evalon_at(300.0, 400.0).facing(NORTH).pursuer("Theirs", troop, 300.0, 300.0)
}

#[test]
fn the_odds_before_contact_are_those_of_the_36_throws() {
    // In 36: the enemy is gone, Evalon dies, both die, it gives ground, a tie, he gives ground.
    assert_eq!(odds(charging(Hordes)), [15, 0, 0, 18, 2, 1]);
    assert_eq!(odds(charging(Beasts)), [26, 0, 0, 0, 4, 6]);
    // Ties come at 7 to 11, and the odd ones kill both.
    assert_eq!(odds(charging(Hero)), [21, 10, 3, 0, 2, 0]);
}

#[test]
fn a_safe_charge_is_worth_more_than_one_that_risks_death() {
    let forecast = |troop| {
        let game = charging(troop).play();
        game.preview(&["Evalon"], "charge", At::Element("Theirs")).forecast.unwrap()
    };
    // 6 against 2 wins 33 throws of 36. Against another hero, 13 throws kill Evalon.
    let [safe, deadly] = [Hordes, Hero].map(forecast);
    assert_eq!([safe.success(), safe.risk()].map(|it| it.percent()), [92, 0]);
    assert_eq!([deadly.success(), deadly.risk()].map(|it| it.percent()), [58, 36]);
    assert!(safe.worth() > 0 && deadly.worth() < 0);

    // 5 against 3 wins 26 throws and loses 6, and blades who lose to a warband are destroyed.
    let blades = Scenario::new().rallied("Ours", Blades, 300.0, 370.0).facing(NORTH);
    let game = blades.pursuer("Theirs", Warband, 300.0, 320.0).play();
    let risky = game.preview(&["Ours"], "charge", At::Element("Theirs")).forecast.unwrap();
    assert_eq!([risky.success(), risky.risk()].map(|it| it.percent()), [72, 17]);
    assert!(safe.worth() > risky.worth());
}

#[test]
fn a_changed_number_changes_the_ruling_the_odds_and_the_rule_page_together() {
    let changes = json!({ "combat": { "general": 3 } });
    let scenario = charging(Beasts).house_rules(changes.clone());
    assert_eq!(odds(scenario.clone()), [33, 0, 0, 0, 2, 1]);
    let game = scenario.play().give(&["Evalon"], "charge", At::Element("Theirs")).end_turn();
    assert_eq!(game.factors(), "Hero 5, General 3");
    let page = game.0.setup().title.rule_page(&HouseRules(changes)).unwrap();
    assert!(format!("{page:?}").contains(r#"["+3", "Evalon, as the general"]"#));
}

#[test]
fn the_edge_of_the_table_blocks_a_recoil() {
    let is_lost = |y| {
        let game = Scenario::new().halted("Ours", Spears, 300.0, y).faced_by("Theirs", Hordes);
        game.end_turn().roll(&[3, 4]).is_destroyed("Theirs")
    };
    assert_eq!([is_lost(67.0), is_lost(69.0)], [true, false]);
}

#[test]
fn friends_who_overlap_in_an_edited_save_do_not_push_each_other_for_ever() {
    let splayed = Scenario::new()
        .halted("A", Spears, 300.0, 300.0)
        .halted("B", Spears, 340.2, 301.1)
        .facing(273);
    let game = splayed
        .halted("Ours", Blades, 320.0, 283.0)
        .faced_by("Theirs", Hordes)
        .end_turn()
        .roll(&[1, 5]);
    assert_eq!(game.next_roll(), "Evalon rolls for PIPs");
}
