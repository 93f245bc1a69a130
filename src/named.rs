//! Enums whose every variant has an id, for saves and addresses, and a name, for the player.

/// Declare one with [`named!`](crate::named!).
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &[Self];
    /// Each id and name, in the same order.
    const WORDS: &[(&str, &str)];

    /// Its place in [`Named::ALL`].
    fn position(self) -> usize;

    fn id(self) -> &'static str {
        Self::WORDS[self.position()].0
    }

    fn name(self) -> &'static str {
        Self::WORDS[self.position()].1
    }
}

/// The [`Named::position`] of each.
pub fn positions(all: &[impl Named]) -> Vec<usize> {
    all.iter().map(|each| each.position()).collect()
}

/// Declares a [`Named`] enum, with a line for each variant: `Easy = "easy", "An easy game";`.
/// One that is never shown needs no name.
#[doc(hidden)]
#[macro_export]
macro_rules! named {
    ($(#[$meta:meta])* $vis:vis enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $id:literal $(, $name:literal)?;)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(::serde::Serialize, ::serde::Deserialize)]
        $vis enum $type {
            $($(#[$variant_meta])* #[serde(rename = $id)] $variant),+
        }

        impl $crate::internal::named::Named for $type {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const WORDS: &[(&str, &str)] = &[$(($id, concat!($($name)?))),+];

            fn position(self) -> usize {
                self as usize
            }
        }
    };
}
