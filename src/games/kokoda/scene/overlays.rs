//! What is drawn over the table: the objective, and a man's reach and sight.

use crate::games::kokoda::missions::Mission;
use crate::games::kokoda::state::Activation;
use crate::games::kokoda::view::View;
use crate::rules::{Overlay, Tone};
use crate::table::{FigureId, Hex};

fn area(hexes: &[Hex], tone: Tone) -> Overlay {
    Overlay::Area { loops: Hex::outline(hexes), tone }
}

impl View<'_> {
    pub fn overlays(&self, chosen: &[FigureId]) -> Vec<Overlay> {
        let Some(card) = self.card().filter(|_| !self.is_real_table()) else { return Vec::new() };
        let man =
            chosen.first().copied().filter(|&man| self.figure(man).is_some()).unwrap_or(card.man);
        let mut overlays: Vec<Overlay> =
            self.hex_of(man).map(|hex| self.shade_from(hex)).into_iter().collect();
        overlays.extend(self.ground_to_win());
        if man == card.man {
            overlays.extend(self.reach(card));
        }
        overlays
    }

    pub fn shade_from(&self, from: Hex) -> Overlay {
        let unseen: Vec<Hex> =
            self.map().hexes().filter(|&hex| !self.map().sees(from, hex)).collect();
        Overlay::Shade(Hex::outline(&unseen))
    }

    /// The hexes that count for control, or those that a prisoner is to be taken from and to.
    fn ground_to_win(&self) -> Option<Overlay> {
        let (post, edge) = (self.post(), self.edge_column());
        let fallen: Vec<Hex> =
            self.lying_unclaimed().iter().filter_map(|&man| self.hex_of(man)).collect();
        let counts = |hex: &Hex| match self.mission() {
            Mission::Prisoner => {
                fallen.contains(hex) || hex.column == edge && !self.escorts().is_empty()
            }
            Mission::Patrol => false,
            _ => hex.range(post) <= self.numbers.missions.control_range,
        };
        let hexes: Vec<Hex> = self.map().hexes().filter(counts).collect();
        (!hexes.is_empty()).then(|| area(&hexes, Tone::Warning))
    }

    /// One area for each pace, each inside the next.
    fn reach(&self, card: Activation) -> Vec<Overlay> {
        if !self.may_move(card) {
            return Vec::new();
        }
        let at_pace = |pace| {
            let walk = self.walk(card.man, self.allowance(pace));
            area(&walk.reached().map(|(hex, _)| hex).collect::<Vec<_>>(), Tone::Plain)
        };
        self.paces(card.man).into_iter().map(at_pace).collect()
    }
}
