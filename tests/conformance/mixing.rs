//! Options and house rules chosen at random. The fuzz targets use them too.

use sandtable::internal::chance::{Random, Seed};
use sandtable::internal::engine::Setup;
use sandtable::internal::rulebook::{HouseRules, Knob, OptionKind, OptionSpec, Setting, Title};

fn any_choice(spec: &OptionSpec, random: &mut Random) -> String {
    match spec.kind {
        OptionKind::Number { min, max, .. } => random.within(min.into()..=max.into()).to_string(),
        OptionKind::Switch => ["on", "off"][random.index(2)].into(),
        _ => {
            let (ids, count) =
                (spec.ids(), if spec.is_a_list() { random.within(1..=10) } else { 1 });
            Vec::from_iter((0..count).map(|_| ids[random.index(ids.len())])).join(",")
        }
    }
}

/// With about half of its options chosen, in a way that the rules accept.
pub fn any_setup(title: &'static Title, random: &mut Random) -> Setup {
    let mut setup = Setup::standard(title, Seed(random.below(u32::MAX).into()));
    for spec in title.options {
        let mut changed = setup.clone();
        changed.set(spec.key, &any_choice(spec, random)).unwrap();
        if random.chance(50) && title.rules.start(&changed.options, &changed.house_rules).is_ok() {
            setup = changed;
        }
    }
    setup
}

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

pub fn any_rules(title: &Title, random: &mut Random) -> HouseRules {
    let mut rules = HouseRules::default();
    let weapons = title.rules.sheet(&rules).weapons.len();
    if weapons > 0 {
        rules.add_weapon(title, weapons, random.index(weapons));
    }
    let share = [10, 40, 100][random.index(3)];
    for knob in title.rules.sheet(&rules).knobs {
        if random.chance(share) {
            rules =
                rules.with(title, &knob, &any_value(&knob, random), title.units).unwrap_or(rules);
        }
    }
    rules
}
