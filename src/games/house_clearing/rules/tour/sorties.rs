//! The two missions that each briefing offers: their places, ground, risks and rewards.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::setting_out::Operation;
use crate::games::house_clearing::rules::field::shares::{by_lot, take_by_lot};
use crate::landscape;

const PLACES: [&str; 24] = [
    "Ormeau",
    "Valcourt",
    "Brissy",
    "Les Aulnes",
    "Montfaux",
    "Cerlay",
    "Haubois",
    "Tilleux",
    "Verchamp",
    "Saulny",
    "Pont-Ivray",
    "Gravelin",
    "La Noue",
    "Fresnel",
    "Mareuil",
    "Bellerive",
    "Charmois",
    "Orgeval",
    "Le Mesnil",
    "Rouvray",
    "Quesnoy",
    "Dampierre",
    "Ecluse",
    "Joncourt",
];

impl PlaceName {
    /// Any number gives one.
    pub fn numbered(number: u16) -> Self {
        Self((usize::from(number) % PLACES.len()) as u8)
    }

    pub fn name(self) -> &'static str {
        PLACES[usize::from(self.0) % PLACES.len()]
    }
}

impl Site {
    pub fn table(self) -> Table {
        let (width, depth) = (Length::feet(3), Length::feet(2));
        let mut table =
            landscape::village(Seed(self.seed.into()), self.buildings.into(), width, depth);
        let is_a_boundary =
            |kind| matches!(kind, TerrainKind::Wall | TerrainKind::Hedge | TerrainKind::Fence);
        table.terrain.retain(|piece| !(self.is_open && is_a_boundary(piece.kind)));
        table
    }
}

impl Sortie {
    pub fn buildings(self, view: &View) -> usize {
        self.site.map_or(view.buildings().len(), |site| site.buildings.into())
    }

    pub fn merits(self, numbers: &Numbers) -> u8 {
        let TourOfDuty { merits, merits_against_strength, .. } = numbers.tour;
        if self.is_held_in_strength { merits_against_strength } else { merits }
    }

    pub fn operation(self, tour: &Tour) -> Operation {
        let Self { mission, entry, is_held_in_strength, .. } = self;
        Operation { mission, entry, garrison: tour.garrison, is_held_in_strength }
    }
}

impl Tour {
    pub fn merits(&self) -> u16 {
        self.road.iter().map(|milepost| u16::from(milepost.merits)).sum()
    }

    pub fn merits_needed(&self, numbers: &Numbers) -> u16 {
        self.in_proportion(numbers.tour.merits_for_five_villages)
    }

    pub fn merits_for_distinction(&self, numbers: &Numbers) -> u16 {
        self.in_proportion(numbers.tour.merits_for_distinction)
    }

    fn in_proportion(&self, in_five_villages: u8) -> u16 {
        (u16::from(self.villages) * u16::from(in_five_villages)).div_ceil(5)
    }

    /// The number of the village in hand, from 1.
    pub fn village(&self) -> u8 {
        (self.road.len() as u8 + 1).min(self.villages)
    }
}

/// What a reward does, to follow its name.
pub fn effect_of(reward: Reward, numbers: &TourOfDuty) -> String {
    match reward {
        Reward::HotMeal => format!("the men search and shoot {} better next time", numbers.meal),
        Reward::Smoke => format!("{} more canisters next time", numbers.more_smoke),
        Reward::Lorry => format!("{} more turns next time", numbers.lorry),
        Reward::Doctor => "every wounded man is fit at once".into(),
    }
}

/// They differ in everything, and the second is held in strength. Neither repeats the last mission.
pub fn draw_sorties(play: &mut Play, tour: &Tour, first_entry: Edges) -> [Sortie; 2] {
    let mut places: Vec<PlaceName> = (0..PLACES.len() as u8).map(PlaceName).collect();
    places.retain(|&place| tour.road.iter().all(|milepost| milepost.place != place));
    let mut missions = only(Mission::ALL, |it| tour.sortie.is_none_or(|last| last.mission != it));
    let is_the_last = tour.village() == tour.villages;
    let mut rewards = only(Reward::ALL, |_| !is_the_last);
    [false, true].map(|is_held_in_strength| {
        // The first village is on the table already, and a real table stays as it is.
        let is_laid = play.view().is_real_table() || tour.road.is_empty() && !is_held_in_strength;
        let edge = by_lot(play, &Edge::ALL).filter(|_| !is_laid);
        Sortie {
            place: take_by_lot(play, &mut places).unwrap_or(PlaceName(0)),
            mission: take_by_lot(play, &mut missions).unwrap_or(Mission::Clear),
            site: (!is_laid).then(|| draw_a_site(play, tour)),
            entry: edge.map_or(first_entry, |edge| vec![edge].into()),
            is_held_in_strength,
            reward: take_by_lot(play, &mut rewards),
        }
    })
}

/// It has a building more or fewer than usual, or as many, and one in three is open ground.
fn draw_a_site(play: &mut Play, tour: &Tour) -> Site {
    let buildings = (u32::from(tour.buildings) + play.referee.draw_lots(3)).saturating_sub(1);
    Site {
        seed: play.referee.draw_lots(u32::MAX),
        buildings: buildings.clamp(3, 10) as u8,
        is_open: play.referee.draw_lots(3) == 0,
    }
}
