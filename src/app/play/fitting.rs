//! No part of the game screen changes size during play, and no text is cut. So a part that is too
//! full leaves out whole items, which are all to be had elsewhere.
//!
//! Such a part has the class `fits`, and each item that it can spare has a `data-spare` number. The
//! highest goes first.

use gloo::utils::body;
use sandtable::internal::arrange::Arrange;
use wasm_bindgen::JsCast;
use web_sys::Element;

const LEFT_OUT: &str = "data-left-out";

/// What can be spared.
#[derive(Clone, Copy)]
pub enum Spare {
    /// The ways of moving, which come back once a spot is tapped.
    Modes,
    Tip,
    /// By its rank.
    News(usize),
    Card(usize),
    /// The short forms of cards that have been left out.
    Alternatives,
    Destination(usize),
    /// A marker's meaning, or a phrase on how far the game has got.
    Aside(usize),
    /// Worth less than a second card.
    Reminder,
    /// A row of tools that a panel also has.
    Tools,
}

impl Spare {
    pub fn number(self) -> String {
        let number = match self {
            Self::Modes => 0,
            Self::Tip | Self::News(0) => 1,
            Self::Aside(rank) => 2 + rank,
            Self::Card(rank) => 20 * rank,
            Self::Alternatives | Self::Tools => 19,
            Self::Reminder => 30,
            Self::News(rank) => 20 * rank + 5,
            Self::Destination(rank) => 21 + rank,
        };
        number.to_string()
    }
}

pub fn leave_out_what_does_not_fit() {
    for item in all(&body(), &format!("[{LEFT_OUT}]")) {
        item.remove_attribute(LEFT_OUT).ok();
    }
    // Inner parts first.
    for part in all(&body(), ".fits").iter().rev() {
        let mut spares = all(part, &format!("[data-spare]:not([{LEFT_OUT}])"));
        spares.arrange_by_key(|it| it.get_attribute("data-spare")?.parse::<usize>().ok());
        let mut left_out = Vec::new();
        while let Some(spare) = spares.pop_if(|_| overflows(part)) {
            spare.set_attribute(LEFT_OUT, "").ok();
            left_out.push(spare);
        }
        // A large item may have left room for smaller ones, unless they would jump its queue.
        let mut full = Vec::from_iter(left_out.pop().map(|last| last.parent_element()));
        for spare in left_out.iter().rev() {
            if !full.contains(&spare.parent_element()) {
                spare.remove_attribute(LEFT_OUT).ok();
                if overflows(part) {
                    spare.set_attribute(LEFT_OUT, "").ok();
                    full.push(spare.parent_element());
                }
            }
        }
    }
}

fn overflows(part: &Element) -> bool {
    part.scroll_height() > part.client_height() || part.scroll_width() > part.client_width()
}

fn all(within: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = within.query_selector_all(selector) else { return Vec::new() };
    (0..).map_while(|place| found.item(place)).map(JsCast::unchecked_into).collect()
}
