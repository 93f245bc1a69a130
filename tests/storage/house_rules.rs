//! Typing house rules, keeping them, and sending them.

use std::collections::BTreeSet;

use sandtable::internal::board::Side;
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::{Amount, HouseRules, Key, Knob, Setting, Title};
use sandtable::internal::storage::*;
use sandtable::internal::typed::word;
use serde_json::{Value, json};

use crate::support::{AWKWARD_NAMES, BASE, edited, empty_shelf, link_to, setup};

fn title() -> &'static Title {
    setup(1, &[]).title
}

fn knob(rules: &HouseRules, key: &str) -> Knob {
    title().rules.sheet(rules).knobs.into_iter().find(|knob| knob.key == key.into()).unwrap()
}

fn typed(rules: &HouseRules, key: &str, text: &str) -> Result<HouseRules, String> {
    rules.with(title(), &knob(rules, key), text, Units::Centimetres).map_err(|bad| bad.to_string())
}

fn only(key: &str, text: &str) -> Result<HouseRules, String> {
    typed(&HouseRules::default(), key, text)
}

fn named(name: &str, rules: HouseRules) -> RuleSet {
    RuleSet { title: title(), name: name.into(), rules }
}

#[test]
fn a_number_means_the_same_however_it_is_typed() {
    let longer = HouseRules(json!({ "distances": { "cautious": 1250 } }));
    for text in ["12.5", "12,5", " 12.50 ", "12.5 cm", "12,5CM", "125 mm", "+12.5", "12½", "0.125m"]
    {
        assert_eq!(only("distances.cautious", text).as_ref(), Ok(&longer), "{text}");
    }
    assert_eq!(
        only("distances.cautious", "5\""),
        Ok(HouseRules(json!({ "distances": { "cautious": 1270 } })))
    );
    for text in ["-3", "−3", "-3.0", "-3,00"] {
        assert_eq!(
            only("fire.cover", text),
            Ok(HouseRules(json!({ "fire": { "cover": -3 } }))),
            "{text}"
        );
    }
}

#[test]
fn a_value_out_of_range_is_refused_with_the_range() {
    for text in ["10", "-10", "99999999999999999999"] {
        let expected = "“Target in cover” must be a whole number from -9 to 9";
        assert_eq!(only("fire.cover", text), Err(expected.into()), "{text}");
    }
    for text in ["7.9", "60.1", "12 feet", "-12", "9999 in"] {
        let expected = "“Normal move” must be from 8 cm to 60 cm";
        assert_eq!(only("distances.normal", text), Err(expected.into()), "{text}");
    }
    assert_eq!(
        only("distances.cautious", "21"),
        Err("a cautious move is longer than a normal one".into())
    );
    assert!(
        only("weapons.1.name", &"x".repeat(41)).is_err() && only("weapons.1.name", " ").is_err()
    );
}

#[test]
fn a_value_that_cannot_be_read_is_refused_with_its_field_and_cause() {
    for (key, text, expected) in [
        ("fire.cover", "1.5", "“Target in cover”: “1.5” is not a whole number"),
        ("fire.cover", "", "“Target in cover”: a number is needed"),
        ("fire.cover", "two", "“Target in cover”: “two” is not a number"),
        ("distances.normal", "12,500", "“Normal move”: “12,500” could mean 12500 or 12.5"),
        ("distances.normal", "9 paces", "“Normal move”: “paces” is not a unit of length"),
    ] {
        let refusal = only(key, text).unwrap_err();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn a_seventeenth_weapon_is_refused_as_one_too_many() {
    let mut rules = HouseRules::default();
    (5..16).for_each(|place| rules.add_weapon(title(), place, 0));
    assert_eq!(rules.check(title()), Ok(()));
    rules.add_weapon(title(), 16, 0);
    let refusal =
        RuleSet::from_json(&named("Arsenal", rules).to_json(), TITLES).unwrap_err().to_string();
    assert!(refusal.ends_with("a game has at most 16 weapons, printed and added"), "{refusal}");
}

#[test]
fn changes_are_put_in_words() {
    let mut rules =
        typed(&only("distances.normal", "33").unwrap(), "weapons.1.range", "1'").unwrap();
    rules.add_weapon(title(), 5, 0);
    assert_eq!(
        rules.in_words(title(), Units::Centimetres),
        [
            "Movement, Normal move: 33 cm instead of 20 cm",
            "Rifle, Longest range: 30.48 cm instead of no limit",
            "New weapon 6: added, as a copy of Pistol",
        ]
    );
}

#[test]
fn no_two_keys_of_a_game_are_the_same_word() {
    for title in TITLES {
        let knobs = title
            .rules
            .sheet(&HouseRules::default())
            .knobs
            .into_iter()
            .map(|knob| knob.key.to_string());
        let keys: Vec<String> =
            knobs.chain(title.options.iter().map(|spec| spec.key.into())).collect();
        let words: BTreeSet<String> = keys.iter().map(|key| word(key)).collect();
        assert_eq!(words.len(), keys.len(), "{}", title.id);
    }
}

#[test]
fn the_printed_value_is_no_change() {
    let changed = typed(&only("fire.cover", "5").unwrap(), "weapons.1.range", "30").unwrap();
    assert_eq!(changed.changes().len(), 2);
    let back = typed(&typed(&changed, "fire.cover", "2,0").unwrap(), "weapons.1.range", "");
    assert_eq!(back, Ok(HouseRules::default()));
}

#[test]
fn an_added_weapon_is_a_copy_that_can_be_changed_issued_and_removed() {
    let mut rules = HouseRules::default();
    rules.add_weapon(title(), 5, 3);
    assert_eq!(knob(&rules, "weapons.5.factor").value, Amount::Whole(5));
    for (key, text) in [("weapons.5.name", "Flamer"), ("weapons.5.issued.0", "2")] {
        rules = typed(&rules, key, text).unwrap();
    }
    let game =
        Game::start(Setup { house_rules: rules.clone(), ..setup(1, &[]) }, MatchId(1)).unwrap();
    let squad = game.board().figures().iter().filter(|man| man.side == Side::Blue);
    let arms: Vec<&str> = squad.map(|man| &*man.role).collect();
    assert_eq!(arms, ["SMG", "Flamer", "Flamer", "LMG", "Rifle", "Rifle"]);

    rules.remove_weapon(5);
    assert_eq!(rules, HouseRules::default());
}

#[test]
fn the_supplied_periods_are_sets_that_the_form_could_have_made() {
    let sets = RuleSet::supplied(title());
    assert_eq!(sets.iter().map(|set| &set.name).collect::<Vec<_>>(), ["Black powder", "Modern"]);
    for set in sets {
        assert_eq!(RuleSet::from_json(&set.to_json(), TITLES), Ok(set));
    }
}

#[test]
fn a_file_opens_as_editors_save_it_and_a_bad_one_names_its_fault() {
    let set = named("Thick walls", only("fire.cover", "4").unwrap());
    let pretty = format!("\u{feff}{:#}\n", set.to_json().parse::<serde_json::Value>().unwrap());
    assert_eq!(RuleSet::from_json(&pretty.replace('\n', "\r\n"), TITLES).as_ref(), Ok(&set));

    let emptied = RuleSet::from_json(&set.to_json().replace(r#""cover":4"#, ""), TITLES).unwrap();
    assert_eq!(title().rules.sheet(&emptied.rules), title().rules.sheet(&HouseRules::default()));

    let fault = |from, to| {
        RuleSet::from_json(&set.to_json().replace(from, to), TITLES).unwrap_err().to_string()
    };
    assert!(
        fault(":4", ":40").contains("(fire.cover) must be a whole number from -9 to 9, not 40")
    );
    assert!(fault("cover", "cower").contains("no number called “fire.cower”"));
    assert!(fault("house-clearing", "chess").contains("chess"));
}

/// Why a new game, a save, a position link, a challenge link and a file of rules each refuse a patch.
fn refusals(game: &Game, patch: &Value) -> [Option<String>; 5] {
    fn fault<T>(opened: Result<T, impl ToString>) -> Option<String> {
        opened.err().map(|fault| fault.to_string())
    }
    let rules = HouseRules(patch.clone());
    let setup = Setup { house_rules: rules.clone(), ..game.setup().clone() };
    let save = edited(game, |save| save["house_rules"] = patch.clone());
    let set = RuleSet { title: setup.title, name: "Absurd".into(), rules };
    [
        fault(Game::start(setup.clone(), MatchId(1))),
        fault(read_save(&save, TITLES)),
        fault(Shared::read(&link_to(save.as_bytes()), TITLES)),
        fault(Shared::read(&setup_link(&setup, BASE), TITLES)),
        fault(RuleSet::from_json(&set.to_json(), TITLES)),
    ]
}

#[test]
fn every_way_in_refuses_what_the_form_could_not_have_made() {
    for title in TITLES.iter().filter(|title| title.enforces_rules) {
        let game = Game::start(Setup::standard(title, Seed(1)), MatchId(1)).unwrap();
        let printed = HouseRules::default();
        let patch = |key: &Key, value: Value| {
            let mut rules = printed.clone();
            rules.set(key, value);
            rules.0
        };
        let mut patches: Vec<(Value, String)> = vec![
            (json!([1, 2, 3]), "not a set of changes".into()),
            (patch(&"weapons".into(), json!([])), "no number called “weapons”".into()),
            (patch(&"weapons.0.model".into(), json!("lmg")), "no number called".into()),
            (patch(&"weapons.15.like".into(), json!(0)), "an added weapon".into()),
        ];
        // A whole path as the name of one field.
        let first = title.rules.sheet(&printed).knobs.remove(0);
        let (dotted, its_value) = match first.value {
            Amount::Whole(number) => (first.key.to_string(), json!(number)),
            other => (first.key.to_string(), json!(other.shown(title.units))),
        };
        if dotted.contains('.') {
            for path in [dotted.replace('.', "/"), dotted] {
                patches.push((json!({ path: its_value }), "no number called".into()));
            }
        }
        if title.id == "house-clearing" {
            patches.push((patch(&"weapons.0.like".into(), json!(3)), "an added weapon".into()));
        }
        for knob in title.rules.sheet(&printed).knobs.into_iter().step_by(7) {
            let beyond = match knob.setting {
                Setting::Whole { min, max } => [json!(min - 1), json!(max + 1)],
                Setting::Length { max, .. } => [json!(0), json!(max.in_tenths() + 1)],
                Setting::Name => [json!(" "), json!("x".repeat(41))],
            };
            patches.extend(beyond.map(|value| (patch(&knob.key, value), knob.range(title.units))));
        }
        for (patch, reason) in patches {
            for refusal in refusals(&game, &patch) {
                let is_named = refusal.as_ref().is_some_and(|fault| fault.contains(&reason));
                assert!(is_named, "{} with {patch}: {refusal:?}", title.id);
            }
        }
    }
}

#[test]
fn a_game_keeps_its_own_copy_and_its_links_carry_only_the_differences() {
    let (shelf, set) = (empty_shelf(), named("Mine", only("fire.cover", "4").unwrap()));
    shelf.keep_rule_set(&set).unwrap();
    let game =
        Game::start(Setup { house_rules: set.rules.clone(), ..setup(1, &[]) }, MatchId(1)).unwrap();
    shelf.keep(&game, None, 0).unwrap();
    shelf.keep_rule_set(&named("Mine", only("fire.cover", "0").unwrap())).unwrap();
    assert_eq!(shelf.open(MatchId(1)).unwrap().unwrap().setup().house_rules, set.rules);

    let link = challenge_link(&game, BASE, None);
    let Ok(Shared::Challenge(arrived)) = Shared::read(&link, TITLES) else { panic!("{link}") };
    assert_eq!(arrived.house_rules, HouseRules(json!({ "fire": { "cover": 4 } })));
    assert!(link.len() < 300);
}

#[test]
fn a_backup_restores_sets_and_overwrites_none() {
    let (old, new) = (empty_shelf(), empty_shelf());
    for name in AWKWARD_NAMES {
        old.keep_rule_set(&named(name, only("fire.cover", "4").unwrap())).unwrap();
    }
    let mine = named("a|b", only("fire.cover", "5").unwrap());
    new.keep_rule_set(&mine).unwrap();

    let backup = Backup::from_json(&old.backup(), TITLES).unwrap();
    assert_eq!([new.restore(&backup).rule_sets, new.restore(&backup).rule_sets], [9, 0]);
    let sets = new.rule_sets(title());
    assert!(
        sets.len() == 10 && sets.contains(&mine) && sets.iter().any(|set| set.name == "a|b (2)")
    );
}
