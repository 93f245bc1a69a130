//! A jungle of hexes, with a track from west to east, a river across it, and some huts.

use crate::chance::Random;
use crate::geometry::{Hex, HexKind, HexMap};

/// Columns are counted from the west, and must be on the map.
#[derive(Clone, Copy, Debug)]
pub struct Jungle {
    /// How much is overgrown, before anything is cleared.
    pub percent: usize,
    /// The column where the track crosses the river.
    pub river: u8,
    /// The column where the huts stand by the track.
    pub village: u8,
    pub huts: usize,
}

impl Jungle {
    /// Paints a map of open ground. Gives the hex of track that the huts stand round.
    pub fn paint(self, map: &mut HexMap, random: &mut Random) -> Hex {
        grow_jungle(map, self.percent, random);
        let track = cut_track(map, random);
        run_river(map, track[usize::from(self.river)], random);
        let village = track[usize::from(self.village)];
        build_huts(map, village, self.huts, random);
        village
    }
}

/// In thickets of a few hexes, so that there are glades to see across.
fn grow_jungle(map: &mut HexMap, percent: usize, random: &mut Random) {
    let mut roots: Vec<Hex> = map.hexes().collect();
    let wanted = roots.len() * percent / 100;
    random.shuffle(&mut roots);
    for mut hex in roots {
        if map.all(HexKind::Jungle).count() >= wanted {
            return;
        }
        for _ in 0..random.within(3..=7) {
            map.paint(hex, HexKind::Jungle);
            hex = random.pick(&map.around(hex).collect::<Vec<_>>()).copied().unwrap_or(hex);
        }
    }
}

/// One hex in each column, winding about the middle of the table.
fn cut_track(map: &mut HexMap, random: &mut Random) -> Vec<Hex> {
    let mut hex = Hex::new(0, random.within(3..=6) as u8);
    let mut is_bearing_south = random.chance(50);
    let mut track = Vec::new();
    while map.get(hex).is_some() {
        map.paint(hex, HexKind::Track);
        track.push(hex);
        is_bearing_south = match hex.row {
            ..=2 => true,
            6.. => false,
            _ => is_bearing_south != random.chance(30),
        };
        let [south_east, .., north_east] = hex.neighbours();
        let Some(next) = (if is_bearing_south { south_east } else { north_east }) else { break };
        hex = next;
    }
    track
}

/// From the bridge to each long edge.
fn run_river(map: &mut HexMap, bridge: Hex, random: &mut Random) {
    map.paint(bridge, HexKind::Bridge);
    // The sides of a hex that lead south, and then north, with the straight way in the middle.
    for sides in [[0, 1, 2], [3, 4, 5]] {
        let mut next = bridge.neighbours()[sides[1]];
        while let Some(hex) = next.filter(|&hex| map.get(hex).is_some()) {
            map.paint(hex, HexKind::River);
            let is_a_fair_bend = |bend: &Hex| {
                let touches =
                    map.around(*bend).filter(|&other| map.get(other) == Some(HexKind::River));
                bend.column.abs_diff(bridge.column) <= 1
                    && map.get(*bend).is_some_and(|kind| kind != HexKind::Track)
                    && touches.count() == 1
            };
            let bend = hex.neighbours()[sides[random.index(3)]].filter(is_a_fair_bend);
            next = bend.or(hex.neighbours()[sides[1]]);
        }
    }
}

fn build_huts(map: &mut HexMap, centre: Hex, huts: usize, random: &mut Random) {
    let is_wild = |hex: &Hex| matches!(map.get(*hex), Some(HexKind::Open | HexKind::Jungle));
    let mut plots: Vec<Hex> =
        map.hexes().filter(|hex| hex.range(centre) <= 2).filter(is_wild).collect();
    random.shuffle(&mut plots);
    for &plot in plots.iter().filter(|plot| plot.range(centre) == 1) {
        map.paint(plot, HexKind::Open);
    }
    for &plot in plots.iter().take(huts) {
        map.paint(plot, HexKind::Hut);
    }
}
