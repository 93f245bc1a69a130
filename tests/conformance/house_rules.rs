//! No set of house rules that the form accepts can hang or crash a game.

use std::collections::BTreeSet;

use sandtable::internal::chance::{Random, Stream};
use sandtable::internal::rulebook::{Amount, HouseRules, Setting};
use serde_json::json;

use crate::games::{cases, previews, reloaded, shown, titles};
use crate::mixing::any_rules;

#[test]
fn every_knob_is_listed_once_and_beside_the_others_of_its_heading() {
    for title in titles() {
        let knobs = title.rules.sheet(&HouseRules::default()).knobs;
        assert!(!knobs.is_empty(), "{}", title.id);
        for knob in &knobs {
            assert_eq!(knobs.iter().filter(|other| other.key == knob.key).count(), 1, "{knob:?}");
            assert!(!knob.heading.is_empty() && !knob.label.is_empty(), "{knob:?}");
        }
        let groups = knobs.chunk_by(|one, next| one.heading == next.heading);
        let headings: BTreeSet<_> = knobs.iter().map(|knob| &knob.heading).collect();
        assert_eq!(groups.count(), headings.len(), "{}", title.id);
    }
}

#[test]
fn every_knob_is_a_number_that_can_hold_both_ends_of_its_range() {
    for title in titles() {
        for knob in title.rules.sheet(&HouseRules::default()).knobs {
            let ends = match knob.setting {
                Setting::Whole { min, max } => [min, max].map(|n| (json!(n), Amount::Whole(n))),
                Setting::Length { min, max } => [min, max].map(|n| (json!(n), Amount::Length(n))),
                Setting::Name => ["A", "Z"].map(|name| (json!(name), Amount::Name(name.into()))),
            };
            for (stored, amount) in ends {
                let mut rules = HouseRules::default();
                rules.set(&knob.key, stored);
                assert_eq!(title.rules.sheet(&rules).amount(&knob.key), Some(&amount), "{knob:?}");
            }
        }
    }
}

#[test]
fn a_game_under_random_house_rules_comes_to_an_end() {
    for mut case in cases(30) {
        let title = case.setup.title;
        let rules = any_rules(title, &mut Random::new(case.setup.seed, Stream::Scenery));
        assert_eq!(rules.check(title), Ok(()), "{case}");
        let is_as_printed = title.rule_page(&rules) == title.rule_page(&HouseRules::default());
        assert_eq!(is_as_printed, rules == HouseRules::default(), "{case}");

        case.setup.house_rules = rules;
        let game = case.play(|before, _, _| {
            if before.orders_given() < 10 {
                previews(before);
            }
        });
        assert_eq!(shown(&reloaded(&game)), shown(&game), "{case}");
    }
}
