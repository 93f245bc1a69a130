//! A set-up as an address: `<game>?check=C&seed=N&<option>=<value>`, which follows `#/new/`.

use miniz_oxide::mz_adler32_oxide;
use percent_encoding::percent_decode_str;
use thiserror::Error;

use crate::arrange::Arrange;
use crate::chance::Seed;
use crate::engine::{BadSetup, Mode, Score, Setup};
use crate::referee::Detail;
use crate::rulebook::{BadOption, OptionSpec, Title};
use crate::typed::{self, Unreadable, is_word, without_litter, word};
use crate::words::excerpt;

/// A checksum of the game and of what follows. It comes first, so that a cut leaves it behind.
const CHECK: &str = "check";
pub const SEED: &str = "seed";
pub const TO_BEAT: &str = "beat";
/// Ends a result that was made under the first release's rules.
const OLD_RESULT: &str = "-v1";
const MODE: &str = "mode";
const DETAIL: &str = "detail";
const DICE: &str = "dice";
const COMBAT: &str = "combat";
/// Which way of turning a seed into a table and dice is meant. The first goes without saying.
const GENERATOR: &str = "generator";
/// Begins a list of choices written as their positions, one digit each: `weapons=_1003`.
const BY_POSITION: char = '_';
/// More keys than any game's address has.
const MOST_CHECKED: usize = 64;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadAddress {
    #[error("a seed is a whole number from 0 to {most}, not “{0}”", most = u64::MAX)]
    Seed(String),
    #[error("the seed {0}")]
    AmbiguousSeed(Unreadable),
    #[error(
        "this link is incomplete: part of it was lost or changed on the way. \
        If you edited the address yourself, delete its “{CHECK}=” and what follows"
    )]
    Incomplete,
    #[error("the result to beat, “{0}”, is incomplete or garbled")]
    ToBeat(String),
    #[error("this table was laid by a newer Sandtable (generator {0}); update the app to open it")]
    Generator(String),
    #[error("“{0}” is only for an address that also has “{1}”")]
    Needs(&'static str, &'static str),
    #[error(transparent)]
    Setup(#[from] BadSetup),
}

/// Reads the address of one of `titles`. One without a seed gets `fresh_seed`.
pub fn read_address(
    address: &str,
    fresh_seed: Seed,
    titles: &[&'static Title],
) -> Result<Setup, BadAddress> {
    let decode = |text: &str| {
        percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().trim().to_owned()
    };
    let address = without_litter(address);
    let (game, query) = address.split_once('?').unwrap_or((&address, ""));
    let mut setup = Setup::new(&decode(game.trim_end_matches('/')), fresh_seed, titles)?;
    let pairs = query.split_terminator('&').map(|pair| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        (decode(key), decode(value))
    });
    let mut pairs: Vec<(String, String)> = pairs.collect();
    if !is_whole(setup.title, &pairs) {
        return Err(BadAddress::Incomplete);
    }
    // The first release wrote no check.
    let is_unchecked = !pairs.iter().any(|(key, _)| is_word(key, CHECK));
    // The mode sets whose dice are used, unless the address says so itself.
    pairs.arrange_by_key(|(key, _)| is_word(key, DICE));
    for (key, value) in pairs {
        read_pair(&mut setup, &key, &value)?;
    }
    setup.to_beat_is_old |= is_unchecked && setup.to_beat.is_some();
    match setup.is_light() {
        false if setup.detail == Detail::Light => {
            Err(BadAddress::Needs("detail=light", "mode=umpire"))
        }
        false if setup.fights_it_out => Err(BadAddress::Needs("combat=own", "detail=light")),
        _ => Ok(setup),
    }
}

fn read_pair(setup: &mut Setup, key: &str, value: &str) -> Result<(), BadAddress> {
    match word(key).as_str() {
        CHECK => {}
        SEED => setup.seed = read_seed(value)?,
        TO_BEAT => {
            let code = word(value);
            let old = code.strip_suffix(OLD_RESULT);
            setup.to_beat_is_old = old.is_some();
            let score = read_score(old.unwrap_or(&code));
            setup.to_beat = Some(score.ok_or_else(|| BadAddress::ToBeat(excerpt(value)))?);
        }
        MODE => {
            setup.has_own_dice = is_second(MODE, ["screen", "umpire"], value)?;
            setup.mode = if setup.has_own_dice { Mode::Umpire } else { Mode::Screen };
        }
        DETAIL => {
            let is_light = is_second(DETAIL, ["full", "light"], value)?;
            setup.detail = if is_light { Detail::Light } else { Detail::Full };
        }
        COMBAT => setup.fights_it_out = is_second(COMBAT, ["app", "own"], value)?,
        DICE => setup.has_own_dice = is_second(DICE, ["app", "own"], value)?,
        GENERATOR if value == "1" => {}
        GENERATOR => return Err(BadAddress::Generator(excerpt(value))),
        _ => {
            let in_words = spelt_out(&list_choices(setup.title, key), value);
            setup.set(key, in_words.as_deref().unwrap_or(value)).map_err(BadSetup::from)?;
        }
    }
    Ok(())
}

/// The address of a game, seed, options and result to beat, with the check that tells
/// whether it arrives whole. It cannot carry a table or house rules.
pub fn write_address(setup: &Setup) -> String {
    with_check(setup, &query(setup, &|_, _| None))
}

/// The same, but hard to read, since lists of choices are written by position.
pub(super) fn short_address(setup: &Setup) -> String {
    with_check(
        setup,
        &query(setup, &|key, value| by_position(&list_choices(setup.title, key), value)),
    )
}

/// Without the check, for the address bar of a form, where the player may change it.
pub fn editable_address(setup: &Setup) -> String {
    format!("{}?{}", setup.title.id, query(setup, &|_, _| None))
}

fn with_check(setup: &Setup, query: &str) -> String {
    format!("{}?{CHECK}={}&{query}", setup.title.id, checksum(setup.title, query))
}

fn query(setup: &Setup, shorten: &dyn Fn(&str, &str) -> Option<String>) -> String {
    let mut address = format!("{SEED}={}", setup.seed);
    for (key, value) in setup.options.written() {
        address += &format!("&{key}={}", shorten(&key, &value).unwrap_or(value));
    }
    let is_umpired = setup.mode == Mode::Umpire;
    if is_umpired {
        address += &format!("&{MODE}=umpire");
    }
    if setup.is_light() {
        address += &format!("&{DETAIL}=light");
        if setup.fights_it_out {
            address += &format!("&{COMBAT}=own");
        }
    }
    if setup.has_own_dice != is_umpired {
        address += &format!("&{DICE}={}", if setup.has_own_dice { "own" } else { "app" });
    }
    if let Some(score) = setup.to_beat {
        let age = if setup.to_beat_is_old { OLD_RESULT } else { "" };
        address += &format!("&{TO_BEAT}={}{age}", write_score(score));
    }
    address
}

/// `won-34-1-6-0`, then any points, and then any hints: `-h2`.
fn write_score(score: Score) -> String {
    let Score { turns, losses, enemy_losses, rewinds, .. } = score;
    let outcome = score.outcome();
    let points = score.points.map(|points| format!("-{points}")).unwrap_or_default();
    let hints = if score.hints > 0 { format!("-h{}", score.hints) } else { String::new() };
    format!("{outcome}-{turns}-{losses}-{enemy_losses}-{rewinds}{points}{hints}")
}

fn read_score(code: &str) -> Option<Score> {
    let (code, hints) = code.split_once("-h").unwrap_or((code, "0"));
    let parts: Vec<&str> = code.split('-').collect();
    let [outcome @ ("won" | "lost" | "drew"), turns, losses, enemy_losses, rewinds, ref rest @ ..] =
        parts[..]
    else {
        return None;
    };
    Some(Score {
        is_win: outcome == "won",
        is_drawn: outcome == "drew",
        turns: turns.parse().ok()?,
        losses: losses.parse().ok()?,
        enemy_losses: enemy_losses.parse().ok()?,
        rewinds: rewinds.parse().ok()?,
        hints: hints.parse().ok()?,
        points: match rest {
            [] => None,
            [points] => Some(points.parse().ok()?),
            _ => return None,
        },
    })
}

/// Adler-32, as in zlib, of the address without its check.
fn checksum(title: &Title, query: &str) -> String {
    let address = format!("{}?{query}", title.id).to_ascii_lowercase();
    format!("{:08x}", mz_adler32_oxide(1, address.as_bytes()))
}

/// Whether all that a check was made from is still there. More may have been added after it.
fn is_whole(title: &Title, pairs: &[(String, String)]) -> bool {
    let Some(at) = pairs.iter().position(|(key, _)| is_word(key, CHECK)) else {
        return !matches!(pairs, [(key, value)] if CHECK.starts_with(key) && value.is_empty());
    };
    let rest: Vec<_> =
        pairs[at + 1..].iter().map(|(key, value)| format!("{key}={value}")).collect();
    (1..=rest.len().min(MOST_CHECKED))
        .any(|count| is_word(&pairs[at].1, &checksum(title, &rest[..count].join("&"))))
}

fn read_seed(typed: &str) -> Result<Seed, BadAddress> {
    match typed::whole(typed).map(u64::try_from) {
        Ok(Ok(seed)) => Ok(Seed(seed)),
        Err(cause @ Unreadable::Ambiguous { .. }) => Err(BadAddress::AmbiguousSeed(cause)),
        _ => Err(BadAddress::Seed(excerpt(typed))),
    }
}

/// What an option's list is made from. Nothing, if it does not take a list.
fn list_choices(title: &Title, key: &str) -> Vec<&'static str> {
    let spec = title.options.iter().find(|spec| is_word(key, spec.key));
    spec.filter(|spec| spec.is_a_list()).map(OptionSpec::ids).unwrap_or_default()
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
    if is_word(value, first) || is_word(value, second) {
        return Ok(is_word(value, second));
    }
    Err(BadOption::Value { key, value: excerpt(value), expected: format!("{first} or {second}") }
        .into())
}
