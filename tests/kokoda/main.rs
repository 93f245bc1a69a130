//! Kokoda Trail against its article and rulings, with scripted dice and cards.

mod bots;
mod campaign;
mod deck;
#[path = "../harness/playing.rs"]
mod harness;
mod hexes;
mod missions;
mod moving;
mod overruling;
mod playing;
mod records;
mod scenario;
mod selection;
mod shooting;
mod shown;
mod umpiring;
mod vehicles;
