//! No set of house rules that the form accepts can hang or crash a game.

use sandtable::internal::chance::{Random, Stream};
use sandtable::internal::rulebook::{HouseRules, Knob, Setting, Title};

use crate::games::{cases, previews, reloaded, shown};

/// Often at one end of its range, where the trouble is.
fn any_value(knob: &Knob, random: &mut Random) -> String {
    let mut between = |min: i32, max: i32| [min, max, random.within(min..=max)][random.index(3)];
    match knob.setting {
        Setting::Whole { min, max } => between(min, max).to_string(),
        Setting::Length { min, max } => {
            let tenths = between(min.in_tenths(), max.in_tenths());
            format!("{}.{} mm", tenths / 10, tenths % 10)
        }
        Setting::Name => "<b> Zoë 李".into(),
    }
}

fn any_rules(title: &Title, random: &mut Random) -> HouseRules {
    let mut rules = HouseRules::default();
    let weapons = HouseRules::weapons(&title.rules.numbers(&rules).unwrap()).len();
    if weapons > 0 {
        rules.add_weapon(weapons, random.index(weapons));
    }
    let share = [10, 40, 100][random.index(3)];
    for knob in title.rules.knobs(&rules) {
        if random.chance(share) {
            rules =
                rules.with(title, &knob, &any_value(&knob, random), title.units).unwrap_or(rules);
        }
    }
    rules
}

#[test]
fn every_knob_is_one_of_the_numbers_and_is_listed_once() {
    for title in cases(1).map(|case| case.setup.title) {
        let printed = HouseRules::default();
        let (numbers, knobs) =
            (title.rules.numbers(&printed).unwrap(), title.rules.knobs(&printed));
        assert!(knobs.len() > 10, "{}", title.id);
        for knob in &knobs {
            assert!(numbers.pointer(&knob.pointer).is_some(), "{knob:?}");
            assert_eq!(
                knobs.iter().filter(|other| other.pointer == knob.pointer).count(),
                1,
                "{knob:?}"
            );
        }
    }
}

#[test]
fn a_game_under_random_house_rules_comes_to_an_end() {
    for mut case in cases(30) {
        let title = case.setup.title;
        let rules = any_rules(title, &mut Random::new(case.setup.seed, Stream::Scenery));
        assert_eq!(rules.check(title), Ok(()), "{case}");
        assert_ne!(
            title.rules.rule_page(&rules),
            title.rules.rule_page(&HouseRules::default()),
            "{case}"
        );

        case.setup.house_rules = rules;
        let game = case.play(|before, _, _| {
            if before.orders_given() < 10 {
                previews(before);
            }
        });
        assert_eq!(shown(&reloaded(&game)), shown(&game), "{case}");
    }
}
