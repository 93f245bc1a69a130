//! Solo miniature wargames: the rules core.

mod art;
mod landscape;
mod table;

/// What Sandtable's own binaries, tests and benchmarks use. None of it is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub mod art {
        pub use crate::art::*;
    }
    pub mod landscape {
        pub use crate::landscape::*;
    }
    pub mod table {
        pub use crate::table::*;
    }
}
