//! Range rings and templates.

use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::figures::on_the_table;
use crate::games::free_table::rules::templates::drawn_about;

pub fn overlays(view: &View) -> Vec<Overlay> {
    on_the_table(view).flat_map(|(figure, at)| drawn_about(view, figure.id, at)).collect()
}
