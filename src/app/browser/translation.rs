//! Keeps a translated page alive.
//!
//! A browser that translates swaps text nodes for `<font>` elements, after which Yew would write to
//! nodes that are no longer on the page. So each is put back, blank, beside its translation. When
//! Yew next touches it, the translation is dropped, and the browser translates the new words.

use gloo::utils::body;
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{MutationObserver, MutationObserverInit, MutationRecord, Node, NodeList};

/// Text nodes of one element, each with the words that it held, and what stands in for them.
struct Swap {
    parent: Node,
    texts: Vec<(Node, Option<String>)>,
    fonts: Vec<Node>,
}

pub fn survive_translation() {
    let mut swaps: Vec<Swap> = Vec::new();
    let on_change = move |records: Array, observer: MutationObserver| {
        let records: Vec<MutationRecord> = records.iter().map(JsCast::unchecked_into).collect();
        for swap in swaps.extract_if(.., |swap| swap.is_outdated_by(&records)) {
            swap.undo(&records);
        }
        let new = swaps_in(&records);
        let writing = MutationObserverInit::new();
        writing.set_character_data(true);
        for (text, _) in new.iter().flat_map(|swap| &swap.texts) {
            observer.observe_with_options(text, &writing).ok();
        }
        swaps.extend(new);
        // They are our own doing.
        observer.take_records();
    };
    let on_change = Closure::<dyn FnMut(Array, MutationObserver)>::new(on_change).into_js_value();
    let what = MutationObserverInit::new();
    what.set_subtree(true);
    what.set_child_list(true);
    let observer = MutationObserver::new(on_change.unchecked_ref());
    observer.and_then(|observer| observer.observe_with_options(&body(), &what)).ok();
}

fn nodes(list: NodeList, name: &str) -> impl Iterator<Item = Node> {
    (0..).map_while(move |place| list.item(place)).filter(move |node| node.node_name() == name)
}

/// Puts back the text of any element that has just been given a `<font>`.
fn swaps_in(records: &[MutationRecord]) -> Vec<Swap> {
    let mut swaps: Vec<Swap> = Vec::new();
    for record in records {
        let (Some(parent), fonts) = (record.target(), nodes(record.added_nodes(), "FONT")) else {
            continue;
        };
        for font in fonts {
            match swaps.iter_mut().find(|swap| swap.parent == parent) {
                Some(swap) => swap.fonts.push(font),
                None => swaps.push(Swap {
                    parent: parent.clone(),
                    texts: Vec::new(),
                    fonts: vec![font],
                }),
            }
        }
    }
    // Latest first, so that each finds its neighbour back in place.
    for record in records.iter().rev() {
        let Some(swap) = swaps.iter_mut().find(|it| record.target().as_ref() == Some(&it.parent))
        else {
            continue;
        };
        let before =
            record.next_sibling().filter(|it| it.parent_node().as_ref() == Some(&swap.parent));
        for text in nodes(record.removed_nodes(), "#text") {
            swap.texts.push((text.clone(), text.node_value()));
            text.set_node_value(Some(""));
            swap.parent.insert_before(&text, before.as_ref()).ok();
        }
    }
    swaps
}

impl Swap {
    fn is_outdated_by(&self, records: &[MutationRecord]) -> bool {
        let mut own = self.texts.iter().map(|(text, _)| text).chain(&self.fonts);
        own.any(|node| node.parent_node().as_ref() != Some(&self.parent))
            || !self.parent.is_connected()
            || self.texts.iter().any(|(text, _)| is_written_to(text, records))
    }

    fn undo(self, records: &[MutationRecord]) {
        for font in &self.fonts {
            self.parent.remove_child(font).ok();
        }
        for (text, words) in self.texts.iter().filter(|(text, _)| !is_written_to(text, records)) {
            text.set_node_value(words.as_deref());
        }
    }
}

fn is_written_to(text: &Node, records: &[MutationRecord]) -> bool {
    records.iter().any(|record| record.target().as_ref() == Some(text))
}
