//! The table: a jungle of hexes, with a track, a river and huts placed to suit the mission.

use crate::games::kokoda::prelude::*;
use crate::landscape::Jungle;

pub fn lay_table(seed: Seed, space: Space) -> Table {
    let (width, depth) = (Length::feet(3), Length::feet(2));
    let random = &mut Random::new(seed, Stream::Layout);
    let mut map = HexMap::covering(width, depth, HexKind::Open);
    let village = jungle_for(space.mission, random).paint(&mut map, random);
    if space.mission.objective().is_some() {
        map.paint(village, HexKind::Objective);
    }
    // The Australians come from the west, and the Japanese from the east.
    if space.attacker == JAPANESE {
        map.mirror();
    }
    Table { hexes: Some(map), ..Table::bare(width, depth) }
}

/// Its columns are counted from the attacker's edge.
fn jungle_for(mission: Mission, random: &mut Random) -> Jungle {
    let mut about = |column: u8| column + random.below(2) as u8;
    match mission {
        Mission::Prisoner => Jungle { percent: 54, river: about(8), village: about(4), huts: 1 },
        Mission::Outpost => Jungle { percent: 52, river: about(5), village: about(12), huts: 2 },
        Mission::Crossing => {
            let river = about(11);
            Jungle { percent: 46, river, village: river + 1, huts: 1 }
        }
        Mission::Patrol => Jungle { percent: 50, river: about(3), village: about(11), huts: 3 },
        Mission::Headquarters => {
            Jungle { percent: 42, river: about(7), village: about(13), huts: 5 }
        }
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
