//! Who is on the table, and who goes with whom.

use crate::games::free_table::prelude::*;

/// Everything that can be picked up, templates and blinds included, with where it stands.
pub fn on_the_table<'a>(view: &'a View) -> impl Iterator<Item = (&'a Figure, Point)> {
    let in_play = view.figures().filter(|figure| !figure.removed);
    in_play.filter_map(|figure| Some((figure, figure.place.point()?)))
}

pub fn ids_where(view: &View, is_wanted: impl Fn(&Figure) -> bool) -> Vec<FigureId> {
    on_the_table(view).filter(|(figure, _)| is_wanted(figure)).map(|(it, _)| it.id).collect()
}

pub fn spot(view: &View, figure: FigureId) -> Point {
    view[figure].place.point().unwrap_or(view.table().centre())
}

/// Those of some figures who are on the table, each once.
pub fn present(view: &View, figures: &[FigureId]) -> Vec<FigureId> {
    let (everyone, mut present) = (ids_where(view, |_| true), Vec::new());
    for figure in figures {
        if everyone.contains(figure) && !present.contains(figure) {
            present.push(*figure);
        }
    }
    present
}

pub fn are_grouped(view: &View, one: FigureId, other: FigureId) -> bool {
    one == other || view.get(one, GROUP) != 0 && view.get(one, GROUP) == view.get(other, GROUP)
}

/// Some figures, and then the rest of their groups.
pub fn with_their_groups(view: &View, figures: &[FigureId]) -> Vec<FigureId> {
    let mates = ids_where(view, |mate| figures.iter().any(|&it| are_grouped(view, it, mate.id)));
    present(view, &[figures, &mates].concat())
}

/// Some figures sorted into units: a group is one, and so is a figure on his own.
pub fn units(view: &View, figures: &[FigureId]) -> Vec<Vec<FigureId>> {
    let mut units: Vec<Vec<FigureId>> = Vec::new();
    for &figure in figures {
        match units.iter_mut().find(|unit| are_grouped(view, unit[0], figure)) {
            Some(unit) => unit.push(figure),
            None => units.push(vec![figure]),
        }
    }
    units
}

/// The numbers from 1 up that no figure has in a field of his record.
pub fn unused_numbers(view: &View, field: RecordField<u16>) -> impl Iterator<Item = u16> + use<> {
    let used: Vec<u16> = view.figures().map(|figure| view.get(figure.id, field)).collect();
    (1..u16::MAX).filter(move |number| !used.contains(number))
}

pub fn is_hidden_away(view: &View, figure: FigureId) -> bool {
    view.get(figure, ENEMY_CARD) != 0 || view.get(figure, BLIND_CARD) != 0
}

/// The fallen, and those who have left the table.
pub fn out_of_play(view: &View) -> Vec<FigureId> {
    let gone = view.figures().filter(|figure| figure.removed || figure.place == Place::Away);
    let ids = gone.map(|figure| figure.id);
    ids.filter(|&id| !view.get(id, IS_DELETED) && !is_hidden_away(view, id)).collect()
}

pub fn note_on<'a>(view: &'a View, figure: FigureId) -> &'a str {
    view.paper(Paper::On(figure)).first().map_or("", String::as_str)
}

/// "25 mm", "40 × 20 mm".
pub fn base_in_words(base: Base) -> String {
    let [front, depth] = base.size().map(Length::in_mm);
    if base.is_round() { format!("{front} mm") } else { format!("{front} × {depth} mm") }
}
