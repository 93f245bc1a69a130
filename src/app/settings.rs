//! The player's settings, shared with every component through a context.

use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::Title;
use sandtable::internal::storage::Settings;
use yew::prelude::*;

use crate::storage::shelf;

#[derive(Clone, Default, PartialEq)]
pub struct Preferences {
    pub settings: Settings,
    pub on_change: Callback<Settings>,
}

impl Preferences {
    pub fn units_for(&self, title: &Title) -> Units {
        self.settings.units.unwrap_or(title.units)
    }

    /// A change still holds for this visit if it cannot be stored.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) {
        // Another tab may have changed them since this one looked.
        let mut settings = shelf().settings();
        change(&mut settings);
        shelf().keep_settings(&settings).ok();
        self.on_change.emit(settings);
    }
}

#[hook]
pub fn use_preferences() -> Preferences {
    use_context().unwrap_or_default()
}
