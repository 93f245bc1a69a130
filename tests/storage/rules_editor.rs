//! No step in the house-rules form loses a player's work.

use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::HouseRules;
use sandtable::internal::storage::RulesEdit::*;
use sandtable::internal::storage::*;
use serde_json::json;

use crate::support::setup;

struct Form {
    editor: RulesEditor,
    shelf: Shelf<MemoryStore>,
}

fn printed() -> RuleSet {
    RuleSet::as_printed(setup(1, &[]).title)
}

fn cover(modifier: i32) -> HouseRules {
    HouseRules(json!({ "fire": { "cover": modifier } }))
}

impl Form {
    fn with_cover(typed: &str) -> Self {
        let mut form = Self {
            editor: RulesEditor::new(printed()),
            shelf: Shelf::new(MemoryStore::default(), TITLES),
        };
        form.type_in("fire.cover", typed);
        form
    }

    fn does(&mut self, edit: RulesEdit) -> String {
        match self.editor.apply(edit, &self.shelf) {
            Ok(news) => news.unwrap_or_default(),
            Err(fault) => fault.to_string(),
        }
    }

    fn type_in(&mut self, key: &str, typed: &str) {
        let knobs = printed().title.rules.sheet(&self.editor.set().rules).knobs;
        let knob = knobs.into_iter().find(|knob| knob.key == key.into()).unwrap();
        self.does(Type(knob, typed.into(), Units::Centimetres));
    }

    fn kept(&self) -> Vec<(String, HouseRules)> {
        let sets = self.shelf.rule_sets(printed().title);
        sets.into_iter().map(|set| (set.name, set.rules)).collect()
    }
}

#[test]
fn keep_never_replaces_another_set() {
    let mut form = Form::with_cover("4");
    assert_eq!([form.does(Keep), form.does(Keep)], ["Kept as “My rules”."; 2]);
    assert_eq!(form.does(Choose(printed())), "");
    form.type_in("fire.cover", "5");
    assert_eq!(form.does(Keep), "Kept as “My rules (2)”.");
    assert_eq!(form.kept(), [("My rules".into(), cover(4)), ("My rules (2)".into(), cover(5))]);
}

#[test]
fn changes_that_were_not_kept_outlast_the_choice_of_another_set() {
    let mut form = Form::with_cover("4");
    let supplied = RuleSet::supplied(printed().title).remove(0);
    assert_eq!(form.does(Choose(supplied.clone())), "Your changes are kept as “My rules”.");
    assert_eq!(form.editor.set(), &supplied);
    form.does(Choose(printed()));
    assert_eq!(form.kept(), [("My rules".into(), cover(4))]);
}

#[test]
fn whatever_discards_something_can_be_undone() {
    for edit in [Replace, Delete, ResetAll, RemoveWeapon(5)] {
        let mut form = Form::with_cover("4");
        form.does(Keep);
        form.does(AddWeapon { place: 5, like: 0 });
        form.type_in("weapons.5.name", "Flamer");
        let state = |form: &Form| (form.editor.set().clone(), form.kept());
        let before = state(&form);
        form.does(edit.clone());
        assert!(state(&form) != before && form.editor.can_undo(), "{edit:?}");
        form.does(Undo);
        assert_eq!(state(&form), before, "{edit:?}");
    }
}

#[test]
fn nothing_is_kept_while_a_value_is_refused() {
    let mut form = Form::with_cover("40");
    for edit in [Keep, Replace] {
        let expected = "not kept: “Target in cover” must be a whole number from -9 to 9";
        assert_eq!(form.does(edit), expected);
    }
    assert_eq!(form.kept(), []);
    form.type_in("fire.cover", "4");
    form.does(Keep);
    assert_eq!(form.kept(), [("My rules".into(), cover(4))]);
}

#[test]
fn a_refused_value_goes_with_its_weapon() {
    let mut form = Form::with_cover("40");
    form.does(AddWeapon { place: 5, like: 0 });
    form.type_in("weapons.5.factor", "99");
    form.does(RemoveWeapon(5));
    form.does(AddWeapon { place: 5, like: 1 });
    let refused: Vec<_> = form.editor.refused().iter().map(|refused| &refused.typed).collect();
    assert_eq!(refused, ["40"]);
}

#[test]
fn a_set_kept_in_format_1_is_not_added_again() {
    let form = Form::with_cover("4");
    let stored = r#"{"sandtable":1,"rule_set":"My rules","game":"house-clearing","house_rules":{"fire":{"cover":4}}}"#;
    form.shelf.store.set("sandtable.rules.house-clearing.My rules", stored).unwrap();
    assert_eq!(form.shelf.adopt_rule_set(form.editor.set().clone()), Ok(None));
}
