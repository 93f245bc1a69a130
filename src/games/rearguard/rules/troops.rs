//! The troops: each element's type, its worth and its speed.

use crate::games::rearguard::prelude::*;

pub fn troop_of(view: &View, element: FigureId) -> Troop {
    Troop::of(&view[element]).unwrap_or(Troop::Hordes)
}

pub fn profile_of<'a>(view: &View<'a>, element: FigureId) -> &'a Profile {
    view.numbers.of(troop_of(view, element))
}

pub fn is_aerial(view: &View, element: FigureId) -> bool {
    troop_of(view, element).class() == Class::Aerial
}

pub fn is_baggage(view: &View, element: FigureId) -> bool {
    troop_of(view, element) == Troop::Baggage
}

pub fn ap_of(view: &View, elements: &[FigureId]) -> u16 {
    elements.iter().map(|&element| u16::from(profile_of(view, element).ap)).sum()
}

/// Along a road.
pub fn longest_move(view: &View, element: FigureId) -> Length {
    let [.., road] = view.numbers.paces(troop_of(view, element));
    road.length()
}

/// "600 paces (15.3 cm)", for somebody with a tape.
pub fn paces_and_length(view: &View, paces: Paces) -> String {
    format!("{paces} ({})", view.label(paces.length()))
}

/// The speeds of the types among some elements: "Baggage 2 in, 3 in by road; Flyers 12 in."
pub fn speeds_in_words(view: &View, elements: &[FigureId]) -> String {
    let is_present = |troop| elements.iter().any(|&element| troop_of(view, element) == troop);
    let inches = |paces: Paces| Units::Inches.label(paces.length());
    let speed = |troop: Troop| {
        let [good, bad, road] = view.numbers.paces(troop);
        let mut words = format!("{} {}", troop.name(), inches(good));
        words.extend((road != good).then(|| format!(", {} by road", inches(road))));
        words.extend((bad != good && bad.0 > 0).then(|| format!(", {} in bad going", inches(bad))));
        words
    };
    only(Troop::ALL, is_present).into_iter().map(speed).collect::<Vec<_>>().join("; ") + "."
}

/// The slowest paces of a party, for somebody with a tape.
pub fn paces_in_words(view: &View, party: &[FigureId]) -> String {
    let paces = || party.iter().map(|&element| view.numbers.paces(troop_of(view, element)));
    let [good, bad, road] =
        [0, 1, 2].map(|going| paces().map(|paces| paces[going]).min().unwrap_or(Paces(0)));
    let mut words = format!("up to {}", paces_and_length(view, good));
    words.extend((bad != good).then(|| match bad {
        Paces(0) => ", never in bad going".into(),
        Paces(paces) => format!(", {paces} in bad going"),
    }));
    words.extend((road != good).then(|| format!(", {} along a road", road.0)));
    words
}
