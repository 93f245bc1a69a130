//! A set-up as an address: `<game>?seed=N&<option>=<value>`, which follows `#/new/`.

use percent_encoding::percent_decode_str;
use thiserror::Error;

use super::{BadSetup, Score, Setup};
use crate::table::Seed;
use crate::words::excerpt;

pub const SEED: &str = "seed";
pub const TO_BEAT: &str = "beat";
/// Which way of turning a seed into a table and dice is meant. The first goes without saying.
const GENERATOR: &str = "generator";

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
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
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
            GENERATOR if value == "1" => {}
            GENERATOR => return Err(BadAddress::Generator(excerpt(value))),
            _ => self.set(key, value).map_err(BadSetup::from)?,
        }
        Ok(())
    }

    /// The address of this game, seed, options and result to beat.
    /// It cannot carry a table or house rules.
    pub fn address(&self) -> String {
        let mut address = format!("{}?{SEED}={}", self.title.id, self.seed);
        for (key, value) in self.options.iter() {
            address += &format!("&{key}={value}");
        }
        if let Some(score) = self.to_beat {
            address += &format!("&{TO_BEAT}={}", score.code());
        }
        address
    }
}
