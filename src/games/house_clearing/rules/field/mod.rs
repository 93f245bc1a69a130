//! The field rules, which are ours. Their numbers are the block `field` in `numbers.rs`.
//!
//! | On the rule page | Here |
//! |---|---|
//! | Reading the village | [`shares`], [`intelligence`] |
//! | Going in, and the new orders | [`going_in`], [`storming`], [`covering`], [`smoke`], [`calling`], [`teams`] |
//! | Dusk | [`time`], [`ambush`] |
//! | Missions and men | [`missions`], [`setting_out`], [`counter_attack`], [`men`] |

pub mod ambush;
pub mod calling;
pub mod counter_attack;
pub mod covering;
pub mod going_in;
pub mod intelligence;
pub mod men;
pub mod missions;
pub mod setting_out;
pub mod shares;
pub mod smoke;
pub mod storming;
pub mod teams;
pub mod time;
