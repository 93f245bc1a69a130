//! What is drawn over the table: the objective, and a man's reach and sight.

use crate::games::kokoda::battle::Pace;
use crate::games::kokoda::missions::Mission;
use crate::games::kokoda::state::Activation;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

fn area(hexes: &[Hex], tone: Tone) -> Overlay {
    Overlay::Area { loops: Hex::outline(hexes), tone }
}

impl View<'_> {
    pub fn overlays(&self, chosen: &[FigureId]) -> Vec<Overlay> {
        let Some(card) = self.card().filter(|_| !self.is_real_table()) else { return Vec::new() };
        let mut overlays: Vec<Overlay> = self.ground_to_win().into_iter().collect();
        if !self.escorts().is_empty() {
            let at =
                Hex::new(self.edge_column(), self.map().rows_in(self.edge_column()) / 2).centre();
            overlays.push(Overlay::Label {
                at,
                text: "The prisoner’s way out".into(),
                tone: Tone::Warning,
            });
        }
        let other = chosen.first().filter(|&&man| man != card.man && self.figure(man).is_some());
        if let Some(&other) = other {
            overlays.extend(self.hex_of(other).map(|hex| self.shade_from(hex)));
            return overlays;
        }
        overlays.extend(self.reach(card));
        if let Some(here) = self.hex_of(card.man).filter(|_| self.may_attack(card)) {
            let shots = self.shots_from(card.man, here);
            let targets: Vec<Hex> =
                shots.iter().filter_map(|shot| self.hex_of(shot.target)).collect();
            overlays.push(area(&targets, Tone::Danger));
            overlays.extend(self.odds_labels(shots));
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

    /// A band of hexes for each pace.
    fn reach(&self, card: Activation) -> Vec<Overlay> {
        if !self.may_move(card) {
            return Vec::new();
        }
        let destinations = self.destinations(card.man);
        // The bands are named until the first STOP of a game.
        let are_named = self.turn() == 1;
        let mut overlays = Vec::new();
        for (pace, tone) in
            [(Pace::Fast, Tone::Plain), (Pace::Normal, Tone::Plain), (Pace::Cautious, Tone::Good)]
        {
            let band = destinations.iter().filter(|&&(_, needed)| needed == pace);
            let band: Vec<Hex> = band.map(|&(hex, _)| hex).collect();
            overlays.push(area(&band, tone));
            overlays.extend(self.name_of(pace, &band).filter(|_| are_named));
        }
        overlays
    }

    /// The names fan out across the front, so that they keep clear of each other.
    fn name_of(&self, pace: Pace, band: &[Hex]) -> Option<Overlay> {
        let here = self.hex_of(self.card()?.man)?;
        let row = (here.row + 2 * pace as u8).saturating_sub(2);
        let hex = band.iter().min_by_key(|hex| (hex.row.abs_diff(row), hex.range(self.post())))?;
        Some(Overlay::Label { at: hex.centre(), text: capitalised(pace.name()), tone: Tone::Plain })
    }
}
