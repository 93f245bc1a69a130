//! The games. Each is one folder here and one line in the list.

pub mod firefight;
pub mod free_table;
pub mod house_clearing;
pub mod kokoda;
pub mod krip_to_pril;
pub mod rearguard;

use crate::rulebook::Title;

#[rustfmt::skip]
pub static TITLES: &[&Title] = &[
    &house_clearing::TITLE,
    &kokoda::TITLE,
    &firefight::TITLE,
    &rearguard::TITLE,
    &krip_to_pril::TITLE,
    &free_table::TITLE,
];

pub fn title(id: &str) -> Option<&'static Title> {
    TITLES.iter().copied().find(|title| title.id.eq_ignore_ascii_case(id.trim()))
}
