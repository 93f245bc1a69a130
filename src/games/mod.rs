//! The games. Each is one folder here and one name in the list.

pub mod firefight;
pub mod free_table;
pub mod house_clearing;
pub mod kokoda;
pub mod krip_to_pril;
pub mod rearguard;

use crate::rulebook::Title;

/// The list, for a macro that is to be given it. The app makes a download of each game.
#[doc(hidden)]
#[macro_export]
macro_rules! with_every_game {
    ($given:ident) => {
        $given![house_clearing, kokoda, firefight, rearguard, krip_to_pril, free_table]
    };
}

macro_rules! titles {
    ($($game:ident),*) => { &[$(&$game::TITLE),*] };
}

pub static TITLES: &[&Title] = with_every_game!(titles);

pub fn title(id: &str) -> Option<&'static Title> {
    TITLES.iter().copied().find(|title| title.id.eq_ignore_ascii_case(id.trim()))
}
