//! The free table, used through its buttons and by pointing, as a player would.

mod figures;
mod keeping;
mod lists;
mod monkey;
mod moving;
#[allow(dead_code, reason = "the other half of it is for the games")]
#[path = "../play/player.rs"]
mod player;
mod solo;
mod terrain;
mod tools;
