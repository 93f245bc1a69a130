//! What every rule, order and display speaks of. Rules themselves are imported by name.

pub(super) use super::numbers::*;
pub(super) use super::pieces::*;
pub(super) use super::refusals::Refused;
pub(super) use super::state::{Play, View, *};
pub(super) use crate::rulebook::prelude::*;
