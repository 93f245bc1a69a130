//! Picking a `#/new/` address out of pasted text. Unlike a packed link it does not know its own
//! end, which has to be judged from how it reads. So has any cut, in an address without a check.

use super::BadLink;
use super::pasted::Pasted;
use crate::chance::Seed;
use crate::engine::{BadSetup, Setup};
use crate::rulebook::{BadOption, OptionKind, Title};
use crate::storage::address::SEED;
use crate::storage::{BadAddress, read_address};
use crate::typed::without_litter;

/// Far more than any address, so that a page of text is not tried line by line.
const MOST_LETTERS: usize = 2000;

/// Reads the address that begins at `start`.
pub fn read(pasted: &Pasted, start: usize, titles: &[&'static Title]) -> Result<Setup, BadLink> {
    let rest = &pasted.text[start..];
    let mut length = rest.bytes().take(MOST_LETTERS).take_while(is_in_an_address).count();
    if rest[length..].starts_with('…') {
        return Err(BadLink::Incomplete);
    }
    let outcome = read_exactly(&rest[..length], titles);
    if outcome.is_ok() {
        return outcome;
    }

    // The lines that were joined on may have been ordinary words, or a shortcut file's other keys.
    let joins = pasted.joins.iter().rev().filter_map(|join| join.checked_sub(start));
    for join in joins {
        if join >= length {
            continue;
        }
        if rest[join..length].contains('&') {
            break;
        }
        length = join;
        if let Ok(setup) = read_exactly(&rest[..length], titles) {
            return Ok(setup);
        }
    }
    outcome
}

fn is_in_an_address(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_?&=,+/.".contains(byte)
}

fn read_exactly(address: &str, titles: &[&'static Title]) -> Result<Setup, BadLink> {
    let promises_more = address.ends_with('&');
    let address = &without_litter(address);
    let last_pair = address.rsplit(['?', '&']).next().unwrap_or_default();
    let (key, value) = last_pair.split_once('=').unwrap_or((last_pair, ""));
    let has_seed = address.to_ascii_lowercase().contains(&format!("{SEED}="));

    match read_address(address, Seed::default(), titles) {
        Err(BadAddress::Setup(BadSetup::UnknownGame { id, .. }))
            if titles.iter().any(|title| title.id.starts_with(&id)) =>
        {
            Err(BadLink::Incomplete)
        }
        Err(unknown @ BadAddress::Setup(BadSetup::UnknownGame { .. })) => Err(unknown.into()),
        _ if promises_more || value.is_empty() || !has_seed => Err(BadLink::Incomplete),
        Err(BadAddress::Incomplete | BadAddress::ToBeat(_)) => Err(BadLink::Incomplete),
        Err(BadAddress::Setup(BadSetup::Option(BadOption::Value {
            key: faulty,
            value: item,
            ..
        }))) if faulty == key && value.ends_with(&item) && is_half_a_value(key, &item, titles) => {
            Err(BadLink::Incomplete)
        }
        outcome => Ok(outcome?),
    }
}

fn is_half_a_value(key: &str, last: &str, titles: &[&'static Title]) -> bool {
    let mut options = titles.iter().flat_map(|title| title.options);
    options.any(|option| {
        option.key == key
            && match option.kind {
                OptionKind::Number { max, .. } => max.to_string().starts_with(last),
                OptionKind::Switch => "on".starts_with(last) || "off".starts_with(last),
                _ => option.ids().iter().any(|choice| choice.starts_with(last)),
            }
    })
}
