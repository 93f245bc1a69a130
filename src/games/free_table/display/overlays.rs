//! Range rings, templates, and whose card is up.

use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::figures::on_the_table;
use crate::games::free_table::rules::templates::{drawn_about, ring};

pub fn overlays(view: &View) -> Vec<Overlay> {
    let about = |(figure, at): (&Figure, Point)| {
        let is_up =
            ring(figure, Length::mm(7), Tone::Warning).filter(|_| view.has(figure.id, ACTIVE));
        drawn_about(view, figure.id, at).into_iter().chain(is_up)
    };
    on_the_table(view).flat_map(about).collect()
}
