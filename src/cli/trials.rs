//! From the arguments of `simulate` to the set-ups that they describe.

use std::fmt::Display;

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::Setup;
use sandtable::internal::games::TITLES;
use sandtable::internal::lab::Trial;
use sandtable::internal::rulebook::{Bot, HouseRules, Title};
use sandtable::internal::storage::{BadImport, BadSave, Import};
use sandtable::internal::typed::{self, is_word};
use sandtable::internal::words::excerpt;

use crate::simulate::Arguments;
use crate::{Failure, input};

/// A reader, for clap, of a whole number within limits.
pub fn whole_number<T: Copy + Display + Into<i128> + TryFrom<i128>>(
    least: T,
    most: T,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let number = typed::whole(text).map_err(|cause| cause.to_string())?;
        let allowed =
            T::try_from(number).ok().filter(|_| (least.into()..=most.into()).contains(&number));
        allowed.ok_or(format!("it must be from {least} to {most}"))
    }
}

/// One trial, or with `--sweep` one for each value.
pub fn read(arguments: &Arguments) -> Result<Vec<(Option<String>, Trial)>, Failure> {
    let setup = Setup::new(&arguments.game, Seed(arguments.seed), TITLES);
    let mut setup = setup.map_err(|bad| Failure::WrongArguments(bad.to_string()))?;
    if let Some(file) = &arguments.rules {
        setup.house_rules = read_rules(file, setup.title).map_err(Failure::BadInput)?;
    }
    vary(setup, arguments).map_err(Failure::WrongArguments)
}

fn vary(mut setup: Setup, arguments: &Arguments) -> Result<Vec<(Option<String>, Trial)>, String> {
    let bots = read_bots(setup.title, &arguments.bots)?;
    for option in &arguments.options {
        let (key, value) =
            option.split_once('=').ok_or(format!("--option takes KEY=VALUE, not “{option}”"))?;
        set(&mut setup, key, value)?;
    }
    let Some(sweep) = &arguments.sweep else { return Ok(vec![(None, Trial { setup, bots })]) };
    let (key, values) =
        sweep.split_once('=').ok_or(format!("--sweep takes KEY=A,B,C, not “{sweep}”"))?;
    let trial = |value: &str| {
        let mut setup = setup.clone();
        set(&mut setup, key, value)?;
        Ok((Some(value.trim().into()), Trial { setup, bots }))
    };
    values.split(',').map(trial).collect()
}

/// Sets one of the game's options, or one of the numbers in its rules.
fn set(setup: &mut Setup, key: &str, value: &str) -> Result<(), String> {
    let (title, knobs) = (setup.title, setup.title.rules.sheet(&setup.house_rules).knobs);
    let is_an_option = title.options.iter().any(|option| is_word(key, option.key));
    match knobs.iter().find(|knob| !is_an_option && is_word(key, &knob.key.to_string())) {
        Some(knob) => {
            let changed = setup.house_rules.with(title, knob, value, title.units);
            setup.house_rules =
                changed.map_err(|bad| format!("{key}={}: {bad}", excerpt(value)))?;
            Ok(())
        }
        None if key.contains('.') => Err(format!(
            "the rules have no number “{}”; `sandtable games --json` lists them",
            excerpt(key)
        )),
        None => setup.set(key, value).map_err(|bad| bad.to_string()),
    }
}

fn read_rules(file: &str, title: &Title) -> Result<HouseRules, String> {
    match Import::read(&input::text_of(file)?, TITLES) {
        Ok(Import::RuleSet(set)) if set.title == title => Ok(set.rules),
        Ok(Import::RuleSet(set)) => {
            Err(format!("{file} holds house rules for {}, not {}", set.title.id, title.id))
        }
        Err(BadImport::Empty) => Err(format!("{file} is empty")),
        Err(BadImport::Surrounded) => Err(format!(
            "{file} has text before its first {{; remove it, and any after its last }}"
        )),
        Err(BadImport::Save(BadSave::Damaged(cause))) => Err(format!("{file} is damaged: {cause}")),
        Err(BadImport::Save(fault)) => Err(format!("{file}: {fault}")),
        _ => Err(format!("{file} is not a set of house rules exported from Sandtable")),
    }
}

fn read_bots(title: &Title, choices: &[String]) -> Result<[Bot; 2], String> {
    if title.bots.is_empty() {
        return Err(format!("{} has no rules for a bot to play by", title.id));
    }
    let mut bots = [Bot::Default; 2];
    for choice in choices {
        let (side, name) =
            choice.split_once('=').ok_or(format!("--bot takes SIDE=NAME, not “{choice}”"))?;
        let sides = title.sides.each_ref().map(|side| side.id);
        let position = sides.iter().position(|id| is_word(side, id));
        let position =
            position.ok_or(format!("there is no side “{side}”; choose {}", sides.join(" or ")))?;
        let bot = title.bots.iter().copied().find(|bot| is_word(name, bot.name()));
        let names = crate::list::bot_names(title).join(" or ");
        bots[position] = bot.ok_or(format!("there is no bot “{name}”; choose {names}"))?;
    }
    Ok(bots)
}
