//! A rule page is whole, follows the house rules, and owns up to our numbers. A quick reference
//! has every one of those numbers, in the player's units.

use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::{Block, HouseRules, Knob, RulePage, Setting, Source, Title};

use crate::games::titles;

fn page(title: &Title, rules: &HouseRules) -> RulePage {
    title.rule_page(rules).unwrap()
}

fn reference(title: &Title, rules: &HouseRules) -> RulePage {
    title.rules.quick_reference(rules, title.units).unwrap()
}

fn texts(page: &RulePage) -> Vec<String> {
    let of_a_block = |block: &Block| match block {
        Block::Text(_, text) => vec![text.clone()],
        Block::Steps(steps) => steps.clone(),
        Block::Terms(terms) => terms.iter().flat_map(|it| <[_; 2]>::from(it.clone())).collect(),
        Block::Table { headings, rows, .. } => {
            assert!(rows.iter().all(|row| row.len() == headings.len()), "{block:?}");
            rows.concat()
        }
    };
    page.sections.iter().flat_map(|section| &section.blocks).flat_map(of_a_block).collect()
}

/// For each knob, the page before and after some change to it alone.
fn changes(
    title: &Title,
    page: fn(&Title, &HouseRules) -> RulePage,
    knobs: Vec<Knob>,
) -> Vec<(Knob, RulePage, RulePage)> {
    let mut last = HouseRules::default();
    let change = |knob: Knob| {
        let values: Vec<String> = match knob.setting {
            Setting::Whole { min, max } => (min..=max).rev().map(|n| n.to_string()).collect(),
            Setting::Length { min, max } => [max, min].map(|end| title.units.label(end)).into(),
            Setting::Name => vec!["Another name".into()],
        };
        // A row of a table may have no room to move until the one after it has.
        let found = [HouseRules::default(), last.clone()].into_iter().find_map(|rules| {
            let before = page(title, &rules);
            let allowed = values.iter().flat_map(|to| rules.with(title, &knob, to, title.units));
            let mut pages = allowed.map(|changed| (page(title, &changed), changed));
            pages.find(|(after, _)| *after != before).map(|found| (before, found))
        });
        let (before, (after, changed)) =
            found.unwrap_or_else(|| panic!("{}'s page does not show {}", title.id, knob.key));
        last = changed;
        (knob, before, after)
    };
    knobs.into_iter().rev().map(change).collect()
}

fn knobs(title: &Title) -> Vec<Knob> {
    title.rules.sheet(&HouseRules::default()).knobs
}

#[test]
fn every_place_is_filled_and_no_markup_is_left() {
    for title in titles() {
        for page in [page, reference].map(|read| read(title, &HouseRules::default())) {
            assert!(!page.credit.is_empty() && !page.sections.is_empty(), "{}", title.id);
            for text in texts(&page) {
                assert!(
                    !text.is_empty() && !text.contains(['{', '}', '*', '|', '>', '#']),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn every_rule_has_one_section() {
    for title in titles() {
        let sections = page(title, &HouseRules::default()).sections;
        for id in title.rules.rule_ids() {
            let found = sections.iter().filter(|it| it.id == id && !it.blocks.is_empty());
            assert_eq!(found.count(), 1, "{id} in {}", title.id);
        }
    }
}

#[test]
fn every_published_game_lists_where_it_departs_from_its_article() {
    for title in TITLES.iter().filter(|title| title.enforces_rules) {
        let sections = page(title, &HouseRules::default()).sections;
        let last = sections.last().filter(|section| section.lists_departures());
        let is_a_list = |block: &Block| matches!(block, Block::Steps(items) if !items.is_empty());
        assert!(last.is_some_and(|section| section.blocks.iter().any(is_a_list)), "{}", title.id);
    }
}

#[test]
fn every_knob_changes_the_page_and_ours_do_so_under_our_mark() {
    let source = |block: &Block| match block {
        Block::Text(source, _) | Block::Table { source, .. } => *source,
        Block::Steps(_) | Block::Terms(_) => Source::Article,
    };
    for title in titles() {
        for (knob, before, after) in changes(title, page, knobs(title)) {
            let is_marked = before.sections.iter().zip(&after.sections).any(|(old, new)| {
                // A table that is mostly the article's has a note that says which cells are ours.
                let has_note =
                    new.blocks.iter().any(|it| matches!(it, Block::Text(Source::Supplied, _)));
                new.blocks.iter().filter(|block| !old.blocks.contains(block)).any(|block| {
                    source(block) != Source::Article
                        || has_note && matches!(block, Block::Table { .. })
                })
            });
            assert!(is_marked || knob.source == Source::Article, "{} in {}", knob.key, title.id);
        }
    }
}

#[test]
fn a_weapons_name_is_never_read_as_markup() {
    let name = "> a|b {weapons.*.name} **c**";
    for title in titles().filter(|it| !it.rules.sheet(&HouseRules::default()).weapons.is_empty()) {
        let mut rules = HouseRules::default();
        rules.set(&"weapons.0.name".into(), name.into());
        for page in [page, reference].map(|read| read(title, &rules)) {
            assert!(texts(&page).contains(&name.into()), "{}", title.id);
        }
    }
}

#[test]
fn every_knob_changes_the_quick_reference() {
    for title in titles() {
        let mut knobs = knobs(title);
        // What the log calls an enemy is no part of play.
        knobs.retain(|knob| !knob.key.to_string().ends_with(".bearer"));
        assert!(!changes(title, reference, knobs).is_empty(), "{}", title.id);
    }
}

/// Each figure is the article's, or the rule page's, converted at 2.54 cm and 100 paces to the inch.
#[test]
fn a_quick_reference_is_in_the_players_units() {
    let cases = [
        ("house-clearing", Units::Inches, "within 6 in of a building", " cm "),
        ("firefight", Units::Centimetres, "an attacker is within 30.5 cm", "12 in"),
        ("krip-to-pril", Units::Centimetres, "A straight line of up to 12.7 cm", "5 in"),
        ("rearguard", Units::Centimetres, "2d12 × 2.54 cm", "paces"),
        ("rearguard", Units::Inches, "Rally a fugitive within 6 in", "paces"),
    ];
    for (id, units, said, unsaid) in cases {
        let title = TITLES.iter().find(|title| title.id == id).unwrap();
        let page = title.rules.quick_reference(&HouseRules::default(), units).unwrap();
        let text = texts(&page).join(" ");
        assert!(text.contains(said) && !text.contains(unsaid), "{id}: {text}");
    }
}

#[test]
fn a_game_with_no_quick_reference_prints_its_rules() {
    let (title, rules) = (&crate::night_patrol::TITLE, HouseRules::default());
    assert_eq!(reference(title, &rules), page(title, &rules));
}

#[test]
fn no_markdown_shows_on_a_page() {
    for title in TITLES {
        let texts = texts(&page(title, &HouseRules::default()));
        assert!(!texts.is_empty());
        assert_eq!(texts.iter().find(|text| text.contains("**")), None, "{}", title.id);
    }
}
