//! Kokoda Trail against its article and rulings, with scripted dice and cards.

mod bots;
mod campaign;
mod deck;
mod hexes;
mod missions;
mod moving;
mod playing;
mod records;
mod scenario;
mod selection;
mod shooting;
mod umpiring;
mod vehicles;
