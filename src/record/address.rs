//! A set-up as an address: `<game>?seed=N&<option>=<value>`, which follows `#/new/`.

use percent_encoding::percent_decode_str;
use thiserror::Error;

use super::{BadSetup, Setup};
use crate::table::Seed;
use crate::words::excerpt;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadAddress {
    #[error("a seed is a whole number from 0 to {most}, not “{0}”", most = u64::MAX)]
    Seed(String),
    #[error(transparent)]
    Setup(#[from] BadSetup),
}

impl Setup {
    /// Reads an address. One without a seed gets `fresh_seed`.
    pub fn from_address(address: &str, fresh_seed: Seed) -> Result<Self, BadAddress> {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let (game, query) = address.split_once('?').unwrap_or((address, ""));
        let mut setup = Self::new(&decode(game.trim_end_matches('/')), fresh_seed)?;
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let (key, value) = (decode(key), decode(&value.replace('+', " ")));
            if key.eq_ignore_ascii_case("seed") {
                setup.seed =
                    Seed(value.trim().parse().map_err(|_| BadAddress::Seed(excerpt(&value)))?);
            } else {
                setup.set(&key, &value).map_err(BadSetup::from)?;
            }
        }
        Ok(setup)
    }

    /// The address of this game, seed and options. It cannot carry a table or house rules.
    pub fn address(&self) -> String {
        let options = self.options.iter().map(|(key, value)| format!("&{key}={value}"));
        format!("{}?seed={}{}", self.title.id, self.seed, options.collect::<String>())
    }
}
