//! How a game declares its numbers.

use super::Visit;
use crate::rulebook::Impossible;

/// A named change to the standard numbers.
pub type Variant<N> = (&'static str, fn(&mut N));

/// All of a game's numbers. The default is the standard game.
pub trait GameNumbers: Visit + Default + Send + Sync + 'static {
    /// Sets of house rules that come with the game.
    const RULE_SETS: &[Variant<Self>] = &[];

    /// What the ranges cannot say, since it concerns two numbers at once.
    fn validate(&self) -> Result<(), Impossible> {
        Ok(())
    }
}

/// Declares structs of numbers, with a line for each: `field: Type = default => spec,`.
///
/// ```
/// use sandtable::internal::rulebook::prelude::*;
/// use sandtable::internal::rulebook::spec::*;
///
/// numbers! {
///     pub struct Numbers {
///         die: Die = Die::D10,
///         search: Search => under("Searching"),
///         guns as "weapons": Vec<Gun> = Vec::new() => weapons(|gun: &Gun| (gun.id, &gun.name)),
///     }
///
///     pub struct Search {
///         allowed: u8 = 3 => printed("Searches in a building", 1..=6),
///         reach: Length = cm(3) => ours("Arm’s length", FIXED),
///     }
///
///     pub struct Gun for (place, gun) {
///         id: &'static str,
///         name: String => printed("Name", NAME),
///         dice: u8 => ours("Dice", 1..=6).printed_if(place == 0).fixed_if(gun.dice == 0),
///     }
/// }
/// assert_eq!(Numbers::default().search.allowed, 3);
/// ```
///
/// - [`spec`](super::spec) lists the specs. A field with none is for the rules alone.
/// - A field with no default takes its type's.
/// - A field's name is its key in saves, on the command line and on the rule page. `as` keeps a
///   released key when the field is renamed or moved: it may have several parts, or none.
/// - A struct with `for` is a row of a table. It has no defaults, and its specs may look at the row
///   and at its place in the list.
/// - The form lists the numbers in this order, so those under one heading must be together.
#[doc(hidden)]
#[macro_export]
macro_rules! numbers {
    ($(
        $(#[$meta:meta])* $vis:vis struct $name:ident $(for ($($row:tt)+))? { $($fields:tt)* }
    )+) => {
        $($crate::numbers!(@struct [$(#[$meta])* $vis] $name [$(($($row)+))?] $($fields)*);)+
    };

    (@struct [$($head:tt)*] $name:ident $row:tt $(
        $(#[$meta:meta])* $field:ident $(as $key:literal)?: $type:ty
            $(= $default:expr)? $(=> $spec:expr)?,
    )+) => {
        #[derive(Clone, Debug)]
        $($head)* struct $name {
            $($(#[$meta])* pub $field: $type),+
        }

        impl $crate::internal::rulebook::Visit for $name {
            #[allow(unused_variables)]
            fn visit(&mut self, visitor: &mut $crate::internal::rulebook::Visitor) {
                $($crate::numbers!(@visit self visitor $row $field [$($key)?] $($spec)?);)+
            }
        }

        $crate::numbers!(@default $name $row $($field [$($default)?])+);
    };

    (@visit $this:ident $with:ident $row:tt $field:ident $key:tt) => {};
    (@visit $this:ident $with:ident [$($row:pat)?] $field:ident [$($key:literal)?] $spec:expr) => {
        let spec = {
            $(let $row = ($with.place(), &*$this);)?
            $spec
        };
        let key = $crate::numbers!(@either [$($key)?] stringify!($field));
        $with.field(key, &mut $this.$field, spec);
    };

    (@default $name:ident [$row:pat] $($field:ident [])+) => {};
    (@default $name:ident [] $($field:ident $default:tt)+) => {
        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $crate::numbers!(@either $default Default::default())),+ }
            }
        }
    };

    (@either [$given:expr] $otherwise:expr) => { $given };
    (@either [] $otherwise:expr) => { $otherwise };
}
