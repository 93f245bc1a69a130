//! The table editor, driven by the events that a browser would send.

mod bench;
mod keys;
mod painting;
mod pointers;
mod sheets;
mod tracing;
mod tray;
mod troubles;
