//! Whatever is typed in a field or the address bar, given to every reader of such text.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use sandtable::internal::board::{Bearer, Names, Side};
use sandtable::internal::chance::{BadFormula, Formula, Random, Seed};
use sandtable::internal::editing::{Draft, Measure, unused_name};
use sandtable::internal::engine::{MatchId, Scenario, Setup, checked_name};
use sandtable::internal::games::{TITLES, house_clearing};
use sandtable::internal::geometry::{PictureId, Table, Units};
use sandtable::internal::pictures::{Method, Picture, Survey};
use sandtable::internal::rulebook::HouseRules;
use sandtable::internal::storage::{
    MemoryStore, Shelf, editable_address, names_to_try, read_address, write_address,
};
use sandtable_fuzz::making::{self, TYPED, any_title};
use sandtable_fuzz::{mutator, random_for};

static VILLAGE: LazyLock<Table> =
    LazyLock::new(|| Setup::standard(&house_clearing::TITLE, Seed(1)).generated_table());

mutator!(|random| match random.below(10) {
    0 => write_address(&making::setup(random)),
    1 => editable_address(&making::setup(random)) + "&beat=won-9-1-6-0-0",
    _ => TYPED[random.index(TYPED.len())].into(),
});

fn as_dice(typed: &str, random: &mut Random) {
    let Ok(formula) = typed.parse::<Formula>() else { return };
    // Its own spelling can be a little longer than the one typed.
    let again = formula.to_string().parse::<Formula>();
    assert!(again.as_ref() == Ok(&formula) || again == Err(BadFormula::TooLong));
    let thrown = formula.throw(random);
    assert!(formula.totals().is_none_or(|totals| totals.contains(&thrown.number)));
}

fn as_an_address(typed: &str) {
    Shelf::new(MemoryStore::default(), TITLES).read_form_address(typed, Seed(1)).ok();
    if let Ok(setup) = read_address(typed, Seed(1), TITLES) {
        read_address(&write_address(&setup), Seed(2), TITLES).unwrap();
    }
    MatchId::try_from(typed.to_owned()).ok();
    PictureId::all_in(typed).count();
    Picture::from_data_address(typed);
}

fn as_a_name(typed: &str) {
    if let Ok(name) = checked_name(typed) {
        assert!(names_to_try(name).take(3).all(|name| checked_name(&name).is_ok()));
    }
    unused_name(&VILLAGE, typed);
    let mut names = Names::default();
    names.give(Bearer::Figure(Side::Blue, 0), typed).ok();
    assert_eq!(names.validate(), Ok(()));
    Scenario { title: typed.into(), author: typed.into(), briefing: typed.into() }.tidied().ok();
}

fn as_a_measure(typed: &str, units: Units) {
    for measure in Measure::ALL {
        measure.set(&mut VILLAGE.terrain[0].clone(), typed, &VILLAGE, units).ok();
    }
    if let Ok(width) = units.read(typed) {
        Draft::new(VILLAGE.clone()).scaled_to(width).ok();
    }
    for method in [Method::Corners, Method::TwoPoints] {
        let mut survey = Survey::of([800.0, 600.0].into(), (VILLAGE.width, VILLAGE.depth), units);
        survey.method = method;
        survey.enter(0, typed.into());
        if let Ok(surveyed) = survey.outcome() {
            assert_eq!(surveyed.fit().bare_table(None).validate(), Ok(()));
        }
    }
}

fn as_a_setting(typed: &str, units: Units, random: &mut Random) {
    let (title, printed) = (any_title(random), HouseRules::default());
    for spec in title.options {
        Setup::standard(title, Seed(1)).set(spec.key, typed).ok();
    }
    if let Some(knob) = random.pick(&title.rules.sheet(&printed).knobs)
        && let Ok(rules) = printed.with(title, knob, typed, units)
    {
        assert_eq!(rules.check(title), Ok(()));
    }
}

fuzz_target!(|typed: &str| {
    let mut random = random_for(typed);
    let units = any_title(&mut random).units;
    as_dice(typed, &mut random);
    as_an_address(typed);
    as_a_name(typed);
    as_a_measure(typed, units);
    if random.chance(10) {
        as_a_setting(typed, units, &mut random);
    }
});
