//! Kokoda Trail against its article and rulings, with scripted dice and cards.

mod bots;
mod by_hand;
mod campaign;
mod deck;
#[path = "../harness/handset.rs"]
mod handset;
#[path = "../harness/playing.rs"]
mod harness;
mod hexes;
mod light_umpire;
mod measured;
mod missions;
mod moving;
mod overruling;
mod placing;
#[path = "../play/player.rs"]
#[allow(dead_code, unused_imports, reason = "these tests need only a few of its gestures")]
mod player;
mod playing;
mod records;
mod scenario;
mod selection;
mod shooting;
mod shown;
mod taps;
#[path = "../harness/umpire.rs"]
mod umpire;
mod umpiring;
mod vehicles;
mod veteran;
