//! The browser app. It draws what the rules core describes, and holds no rule of its own.

mod browser;
mod play;
mod route;
mod screens;
mod settings;
mod shell;
mod storage;
mod table;
mod update;
mod widgets;

fn main() {
    browser::ignore_double_taps();
    yew::Renderer::<shell::Shell>::new().render();
}
