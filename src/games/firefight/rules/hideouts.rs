//! Where the app hides a defence at a real table, of which it has no map: in places with names.

use super::real_table::edge_of;
use super::table::in_from_edge;
use crate::games::firefight::prelude::*;

const SECTORS: [Sector; 3] = [Sector::North, Sector::Middle, Sector::South];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hideout {
    Building(TerrainId),
    /// The cover that the player has marked in a sector.
    Post(Sector),
}

impl Hideout {
    pub fn posts() -> [Self; 3] {
        SECTORS.map(Self::Post)
    }

    /// Nothing for a man who is on his player's sketch map.
    pub fn of(view: &View, man: FigureId) -> Option<Self> {
        let sector = Some(view.get(man, SECTOR)).filter(|&sector| sector != Sector::None);
        view.building_of(man).map(Self::Building).or(sector.map(Self::Post))
    }

    /// What an order points at to name it.
    pub fn target(self, table: &Table) -> Target {
        match self {
            Self::Building(id) => Target::Terrain(id),
            Self::Post(sector) => {
                let south = table.depth * (2 * sector as i32 - 1) / 6;
                Target::Ground(in_from_edge(table, GERMANS, table.width / 4, south))
            }
        }
    }

    /// "the Barn", "the north post".
    pub fn name(self, view: &View) -> String {
        match self {
            Self::Building(id) => view.name(id),
            Self::Post(sector) => format!("the {} post", sector.id()),
        }
    }

    /// For a list of choices.
    pub fn label(self, view: &View) -> String {
        match self {
            Self::Building(id) => view.table()[id].name.clone(),
            Self::Post(sector) => capitalised(&format!("{} post", sector.id())),
        }
    }
}

pub fn sector_at(table: &Table, point: Point) -> Sector {
    SECTORS[(1..3).filter(|&third| point.y > table.depth * third / 3).count()]
}

fn are_posts_in_use(view: &View) -> bool {
    view.figures().any(|man| view.get(man.id, SECTOR) != Sector::None)
}

/// Every place that may hold hidden men, whether or not it does.
pub fn hideouts(view: &View) -> Vec<Hideout> {
    let posts = Hideout::posts().into_iter().filter(|_| are_posts_in_use(view));
    view.buildings().into_iter().map(Hideout::Building).chain(posts).collect()
}

pub fn hide_in_sector(play: &mut Play, man: FigureId, sector: Sector) {
    if sector != Sector::None && !are_posts_in_use(&play.view()) {
        play.referee.instruct(format!(
            "Mark three posts in the best cover of the {} half: north, middle and south. Germans may hide at any, or indoors.",
            edge_of(GERMANS)
        ));
    }
    play.referee.set(man, SECTOR, sector);
}

/// Puts a hidden man on the table.
pub fn come_out(play: &mut Play, man: FigureId) {
    play.referee.record(Fact::Revealed(man));
    let view = play.view();
    if view[man].place == Place::Unmeasured {
        let at_his_post = |post: Hideout| format!("in cover at {}", post.name(&view));
        let spot = Hideout::of(&view, man).map_or("as on the sketch map".into(), at_his_post);
        play.referee.direct(Directions::putting(&[man], spot));
    }
}
