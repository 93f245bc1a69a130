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

/// The slowest paces of a party, for somebody with a tape: "3 in (road 4 in, bad going 2 in)".
pub fn pace_in_words(view: &View, party: &[FigureId]) -> String {
    let paces = || party.iter().map(|&element| view.numbers.paces(troop_of(view, element)));
    let [good, bad, road] =
        [0, 1, 2].map(|going| paces().map(|paces| paces[going]).min().unwrap_or(Paces(0)));
    let label = |paces: Paces| view.label(paces.length());
    let mut others = Vec::from_iter((road != good).then(|| format!("road {}", label(road))));
    others.extend((bad != good).then(|| match bad {
        Paces(0) => "no bad going".into(),
        _ => format!("bad going {}", label(bad)),
    }));
    match others.is_empty() {
        true => label(good),
        false => format!("{} ({})", label(good), others.join(", ")),
    }
}
