//! A set-up as an address: `<game>?seed=N&<option>=<value>`, which follows `#/new/`.

use percent_encoding::percent_decode_str;
use thiserror::Error;

use super::{BadSetup, Mode, Score, Setup};
use crate::arrange::Arrange;
use crate::rules::BadOption;
use crate::rules::Title;
use crate::table::Seed;
use crate::words::excerpt;

pub const SEED: &str = "seed";
pub const TO_BEAT: &str = "beat";
const MODE: &str = "mode";
const DICE: &str = "dice";
/// Which way of turning a seed into a table and dice is meant. The first goes without saying.
const GENERATOR: &str = "generator";
/// Begins a list of choices written as their positions, one digit each: `weapons=_1003`.
const BY_POSITION: char = '_';

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadAddress {
    #[error("a seed is a whole number from 0 to {most}, not “{0}”", most = u64::MAX)]
    Seed(String),
    #[error("the result to beat, “{0}”, is incomplete or garbled")]
    ToBeat(String),
    #[error("this table was laid by a newer Sandtable (generator {0}); update the app to open it")]
    Generator(String),
    #[error(transparent)]
    Setup(#[from] BadSetup),
}

impl Setup {
    /// Reads an address. One without a seed gets `fresh_seed`.
    pub fn from_address(address: &str, fresh_seed: Seed) -> Result<Self, BadAddress> {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let (game, query) = address.split_once('?').unwrap_or((address, ""));
        let mut setup = Self::new(&decode(game.trim_end_matches('/')), fresh_seed)?;
        let mut pairs: Vec<&str> = query.split('&').filter(|pair| !pair.is_empty()).collect();
        // The mode sets whose dice are used, unless the address says so itself.
        pairs.arrange_by_key(|pair| pair.to_ascii_lowercase().starts_with(DICE));
        for pair in pairs {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            setup.read_pair(&decode(key), decode(&value.replace('+', " ")).trim())?;
        }
        Ok(setup)
    }

    fn read_pair(&mut self, key: &str, value: &str) -> Result<(), BadAddress> {
        match key.to_ascii_lowercase().as_str() {
            SEED => self.seed = Seed(value.parse().map_err(|_| BadAddress::Seed(excerpt(value)))?),
            TO_BEAT => {
                let score = Score::from_code(value);
                self.to_beat = Some(score.ok_or_else(|| BadAddress::ToBeat(excerpt(value)))?);
            }
            MODE => {
                self.has_own_dice = is_second(MODE, ["screen", "umpire"], value)?;
                self.mode = if self.has_own_dice { Mode::Umpire } else { Mode::Screen };
            }
            DICE => self.has_own_dice = is_second(DICE, ["app", "own"], value)?,
            GENERATOR if value == "1" => {}
            GENERATOR => return Err(BadAddress::Generator(excerpt(value))),
            _ => {
                let in_words = spelt_out(&list_choices(self.title, key), value);
                self.set(key, in_words.as_deref().unwrap_or(value)).map_err(BadSetup::from)?;
            }
        }
        Ok(())
    }

    /// The address of this game, seed, options and result to beat.
    /// It cannot carry a table or house rules.
    pub fn address(&self) -> String {
        self.address_with(&|_, _| None)
    }

    /// The same, but hard to read, since lists of choices are written by position.
    pub(super) fn short_address(&self) -> String {
        self.address_with(&|key, value| by_position(&list_choices(self.title, key), value))
    }

    fn address_with(&self, shorten: &dyn Fn(&str, &str) -> Option<String>) -> String {
        let mut address = format!("{}?{SEED}={}", self.title.id, self.seed);
        for (key, value) in self.options.iter() {
            address += &format!("&{key}={}", shorten(key, value).as_deref().unwrap_or(value));
        }
        let is_umpired = self.mode == Mode::Umpire;
        if is_umpired {
            address += &format!("&{MODE}=umpire");
        }
        if self.has_own_dice != is_umpired {
            address += &format!("&{DICE}={}", if self.has_own_dice { "own" } else { "app" });
        }
        if let Some(score) = self.to_beat {
            address += &format!("&{TO_BEAT}={}", score.code());
        }
        address
    }
}

/// What an option's list is made from. Nothing, if it does not take a list.
fn list_choices(title: &Title, key: &str) -> Vec<&'static str> {
    let spec = title.options.iter().find(|spec| spec.key == key);
    let choices = spec.and_then(|spec| spec.kind.list_choices()).unwrap_or_default();
    choices.iter().map(|(value, _)| *value).collect()
}

fn by_position(choices: &[&str], list: &str) -> Option<String> {
    let digit = |item| char::from_digit(choices.iter().position(|c| *c == item)? as u32, 36);
    let digits: Option<String> = list.split(',').map(digit).collect();
    Some(format!("{BY_POSITION}{}", digits?))
}

fn spelt_out(choices: &[&str], digits: &str) -> Option<String> {
    let choice = |digit: char| choices.get(digit.to_digit(36)? as usize).copied();
    let items: Option<Vec<&str>> = digits.strip_prefix(BY_POSITION)?.chars().map(choice).collect();
    Some(items?.join(","))
}

/// Which of two words was given.
fn is_second(key: &'static str, [first, second]: [&str; 2], value: &str) -> Result<bool, BadSetup> {
    if value.eq_ignore_ascii_case(first) || value.eq_ignore_ascii_case(second) {
        return Ok(value.eq_ignore_ascii_case(second));
    }
    Err(BadOption::Value { key, value: excerpt(value), expected: format!("{first} or {second}") }
        .into())
}
