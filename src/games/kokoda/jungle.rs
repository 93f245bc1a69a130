//! The table: a jungle of hexes, with a track, a river and huts placed to suit the mission.

use super::missions::{Mission, Space};
use super::pieces::JAPANESE;
use crate::rulebook::prelude::*;

/// Columns are counted from the attacker's edge.
struct Country {
    /// The percentage that is jungle, before anything is cleared.
    jungle: usize,
    river: u8,
    /// The column where the huts stand by the track.
    village: u8,
    huts: usize,
}

fn country(mission: Mission, random: &mut Random) -> Country {
    let mut about = |column: u8| column + random.below(2) as u8;
    match mission {
        Mission::Prisoner => Country { jungle: 54, river: about(8), village: about(4), huts: 1 },
        Mission::Outpost => Country { jungle: 52, river: about(5), village: about(12), huts: 2 },
        Mission::Crossing => {
            let river = about(11);
            Country { jungle: 46, river, village: river + 1, huts: 1 }
        }
        Mission::Patrol => Country { jungle: 50, river: about(3), village: about(11), huts: 3 },
        Mission::Headquarters => {
            Country { jungle: 42, river: about(7), village: about(13), huts: 5 }
        }
    }
}

pub fn lay(seed: Seed, space: Space) -> Table {
    let (width, depth) = (Length::feet(3), Length::feet(2));
    let random = &mut Random::new(seed, Stream::Layout);
    let country = country(space.mission, random);

    let mut map = HexMap::covering(width, depth, HexKind::Open);
    grow_jungle(&mut map, country.jungle, random);
    let track = cut_track(&mut map, random);
    run_river(&mut map, track[usize::from(country.river)], random);
    let village = track[usize::from(country.village)];
    build_huts(&mut map, village, country.huts, random);
    if space.mission.objective().is_some() {
        map.paint(village, HexKind::Objective);
    }
    // The Australians come from the west, and the Japanese from the east.
    if space.attacker == JAPANESE {
        map.mirror();
    }
    Table { hexes: Some(map), ..Table::bare(width, depth) }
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

pub fn inspect_table(table: &Table) -> Result<(), Impossible> {
    let Some(map) = &table.hexes else {
        return Err(Impossible("Kokoda Trail needs a table of hexes".into()));
    };
    let is_roomy = map.columns() >= 10 && (0..map.columns()).all(|column| map.rows_in(column) >= 4);
    Impossible::unless(is_roomy, "Kokoda Trail needs at least 10 hexes by 4")?;
    let is_on_the_table = map.hexes().all(|hex| table.holds(hex.centre(), Length::ZERO));
    Impossible::unless(is_on_the_table, "some of the hexes are off the table")?;
    Impossible::unless(map.all(HexKind::Objective).count() <= 1, "a table has only one objective")
}
