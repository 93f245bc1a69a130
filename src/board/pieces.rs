//! All that is in one game's box: its markers, counters, record fields and miniatures.

use std::{fmt, ptr};

use super::{Counter, CounterSpec, Marker, MarkerSpec, Miniature, Model};

/// Declare a game's with [`pieces!`](crate::pieces!). A board takes no others.
pub struct Pieces {
    /// The most important to a player first.
    pub markers: &'static [MarkerSpec],
    /// In the order in which they are shown, and then the fields of the record.
    pub counters: &'static [CounterSpec],
    /// Those that are not in [`Model::STOCK`].
    pub miniatures: &'static [Miniature],
}

/// For a table that is only looked at.
pub static NO_PIECES: Pieces = Pieces { markers: &[], counters: &[], miniatures: &[] };

impl Pieces {
    pub fn marker_name(&self, marker: Marker) -> &'static str {
        self.marker_column(marker).map_or("unknown", |column| self.markers[column].name)
    }

    pub fn counter_name(&self, counter: Counter) -> &'static str {
        self.counters.iter().find(|spec| spec.counter == counter).map_or("count", |spec| spec.name)
    }

    pub fn miniature(&self, model: Model) -> Option<&'static Miniature> {
        self.miniatures.iter().find(|miniature| miniature.model == model)
    }

    pub(super) fn has_model(&self, model: Model) -> bool {
        Model::STOCK.contains(&model) || self.miniature(model).is_some()
    }

    pub(super) fn marker_column(&self, marker: Marker) -> Option<usize> {
        self.markers.iter().position(|spec| spec.marker == marker)
    }

    pub(super) fn counter_column(&self, counter: Counter) -> Option<usize> {
        let mut first = 0;
        for spec in self.counters {
            if spec.counter.id == counter.id {
                return (counter.item < spec.items).then_some(first + usize::from(counter.item));
            }
            first += usize::from(spec.items);
        }
        None
    }

    /// Column by column.
    pub(super) fn each_counter(&self) -> impl Iterator<Item = (Counter, &'static CounterSpec)> {
        self.counters.iter().flat_map(|spec| {
            (0..spec.items).map(move |item| (Counter { item, ..spec.counter }, spec))
        })
    }
}

impl fmt::Debug for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pieces")
    }
}

impl PartialEq for Pieces {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

/// Declares a constant for each of a game's pieces, and `PIECES` for its title. Any part may be
/// left out.
///
/// ```
/// use sandtable::internal::board::badge::*;
/// use sandtable::internal::rulebook::prelude::*;
///
/// pieces! {
///     markers {
///         PINNED = marker("pinned", "Pinned").badge(BURST, AMBER, DOWN, INK, 2.0);
///         ACTED = stock::ACTED;
///     }
///     counters {
///         HITS = counter("hits").number("hits", "", |_| Alarm::Red);
///     }
///     record {
///         IS_VETERAN: bool = "veteran";
///         HITS_IN_GAME: i16 [3] = "hits-in-game";
///     }
///     miniatures {
///         CART = Miniature::new("cart", &[Part::fill("M-9-6H9V6H-9Z", Paint::plain(0x8a5a2c))]);
///     }
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! pieces {
    (
        $(markers { $($(#[$marker_doc:meta])* $marker:ident = $marker_spec:expr;)+ })?
        $(counters { $($(#[$counter_doc:meta])* $counter:ident = $counter_spec:expr;)+ })?
        $(record {
            $($(#[$field_doc:meta])* $field:ident: $holds:ty $([$length:expr])? = $id:literal;)+
        })?
        $(miniatures { $($(#[$model_doc:meta])* $model:ident = $miniature:expr;)+ })?
    ) => {
        $($(
            $(#[$marker_doc])*
            pub const $marker: $crate::internal::board::Marker = $marker_spec.marker;
        )+)?
        $($(
            $(#[$counter_doc])*
            pub const $counter: $crate::internal::board::Counter = $counter_spec.counter;
        )+)?
        $($(
            $(#[$field_doc])*
            pub const $field: $crate::internal::board::RecordField<$holds> =
                $crate::internal::board::RecordField::with_id($id);
        )+)?
        $($(
            $(#[$model_doc])*
            pub const $model: $crate::internal::board::Model = $miniature.model;
        )+)?

        pub static PIECES: $crate::internal::board::Pieces = $crate::internal::board::Pieces {
            markers: &[$($($marker_spec,)+)?],
            counters: &[
                $($($counter_spec,)+)?
                $($($crate::internal::board::counter($id).of_the_record(&[$($length)?]),)+)?
            ],
            miniatures: &[$($($miniature,)+)?],
        };
    };
}
