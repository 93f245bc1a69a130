//! What must hold for every game in the list, over seeded bot games and random legal play.

mod dice;
mod games;
mod mutation;
mod overruling;
mod play;
mod real_table;
mod saving;
mod secrets;
mod undo;
