//! Why an order cannot be given. Each game, and the engine, lists its own reasons.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use crate::words::capitalised;

/// Declare a set of them with [`refusals!`](crate::refusals!).
pub trait Reason: Any + Send + Sync {
    /// Enough to stand beside the pointer, and whatever finishes the sentence.
    fn words(&self) -> (String, String);
}

/// A reason from any set. It is put into words only if it is shown.
#[derive(Clone)]
pub struct Refusal(Arc<dyn Reason>);

impl Refusal {
    /// The reason, if it is from this set.
    pub fn reason<R: Reason>(&self) -> Option<&R> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// "Too far", where the whole goes on to say by how much.
    pub fn gist(&self) -> String {
        capitalised(&self.0.words().0)
    }
}

impl<R: Reason> From<R> for Refusal {
    fn from(reason: R) -> Self {
        Self(Arc::new(reason))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (gist, rest) = self.0.words();
        write!(f, "{}{rest}", capitalised(&gist))
    }
}

/// Through the words, so that no set's own `Debug` or `PartialEq` is downloaded.
impl fmt::Debug for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        self.0.words() == other.0.words()
    }
}

impl Eq for Refusal {}

impl std::error::Error for Refusal {}

/// Declares an enum of [`Reason`]s, each with its gist and then any more that there is to say:
/// `Pinned(man: String) = "{man} is pinned", ", and cannot move";`.
#[doc(hidden)]
#[macro_export]
macro_rules! refusals {
    ($(#[$meta:meta])* $vis:vis enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident $(($($field:ident: $field_type:ty),+))?
            = $gist:literal $(, $rest:literal)?;)+
    }) => {
        $(#[$meta])*
        $vis enum $type {
            $($(#[$variant_meta])* $variant $(($($field_type),+))?),+
        }

        impl $crate::internal::referee::Reason for $type {
            fn words(&self) -> (String, String) {
                match self {
                    $(Self::$variant $(($($field),+))? => {
                        let rest: Option<String> = None $(.or(Some(format!($rest))))?;
                        (format!($gist), rest.unwrap_or_default())
                    })+
                }
            }
        }
    };
}
