//! The player's own pictures, as far as they go without a browser.

mod files;
mod maps;
mod showing;
mod squaring;
mod support;
