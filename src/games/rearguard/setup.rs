//! Before the first turn: what the table must have, and where Evalon and the baggage start.

use glam::{DVec2, dvec2};

use super::geometry::{Crowd, FRONT, Field, stand_at};
use super::pieces::{ARMY, Troop};
use super::play::Play;
use super::rules::Rule;
use super::state::Phase;
use super::troops;
use crate::arrange::Arrange;
use crate::board::{Entry, Place};
use crate::geometry::{Angle, Going, Ground, Length, Stand, Table, TerrainKind, Vector};
use crate::rulebook::Impossible;

/// Routes are found afresh for every move, so what they must go round is limited.
const MOST_BARRIERS: usize = 24;
const MOST_BAGGAGE: usize = 16;
/// Between the centres of waggons in camp, and on the road.
const CAMP_SPACING: f64 = 46.0;
const ROAD_SPACING: f64 = 50.0;

pub fn inspect_table(table: &Table) -> Result<(), Impossible> {
    let count =
        |is: fn(TerrainKind) -> bool| table.terrain.iter().filter(|piece| is(piece.kind)).count();
    Impossible::unless(
        count(|kind| kind == TerrainKind::Bridge) == 1,
        "the table needs exactly one bridge",
    )?;
    let barriers = count(|kind| {
        kind.going() == Going::Solid || matches!(kind, TerrainKind::Wood | TerrainKind::Marsh)
    });
    if barriers > MOST_BARRIERS {
        return Err(Impossible(format!(
            "the table may have {MOST_BARRIERS} pieces of river and bad going, and has {barriers}"
        )));
    }

    let field = Field::of(&Ground::new(table.clone()));
    let bridge = field.bridge;
    Impossible::unless(
        (42.0..80.0).contains(&bridge.breadth),
        "the bridge must be one element wide: from 42 to 79 mm",
    )?;
    let is_at_the_bottom = bridge.onward.y > 0.7 && bridge.near_end.y > field.size.y / 2.0;
    Impossible::unless(
        is_at_the_bottom,
        "the bridge must be in the south half of the table, and lead south",
    )?;
    let is_long_enough = bridge.near_end.distance(bridge.far_end) >= 1.5 * FRONT;
    Impossible::unless(is_long_enough, "the bridge must be at least 60 mm long")?;
    let at_the_exit = stand_at(bridge.exit(), bridge.facing(), FRONT - 1.0);
    Impossible::unless(
        field.has_room(&at_the_exit),
        "the far end of the bridge must be clear, and on the table",
    )?;

    let has_a_way = field.way_home(false);
    let can_enter = |inches| {
        let entry = field.entry(inches, troops::depth(Troop::Dragon).into());
        field.has_room(&entry) && has_a_way(entry.centre).is_some()
    };
    Impossible::unless(
        (2..=24).all(can_enter),
        "there must be a way to the bridge from all along the north edge",
    )?;
    let has_room = waggon_park(table, &field, MOST_BAGGAGE + 1).len() > MOST_BAGGAGE;
    Impossible::unless(
        has_room,
        "the baggage needs more good going, with a way from it to the bridge",
    )
}

/// Places for so many 40 mm bases: in the camp, then down the road from it, then wherever is nearest.
fn waggon_park(table: &Table, field: &Field, wanted: usize) -> Vec<Stand> {
    let of_kind = |kind| {
        table.terrain.iter().filter(move |piece| piece.kind == kind).map(|piece| piece.footprint)
    };
    let south = Angle::degrees(90);
    let camp = of_kind(TerrainKind::Camp).next();
    let middle =
        camp.map_or(dvec2(field.size.x / 2.0, field.size.y * 0.3), |camp| camp.centre.into());
    let grid = |across: i32, down: i32| {
        let place = move |n: i32| {
            dvec2(f64::from(2 * (n % across) + 1 - across), f64::from(2 * (n / across) + 1 - down))
        };
        (0..across * down)
            .map(move |n| stand_at(middle + place(n) * (CAMP_SPACING / 2.0), south, FRONT))
    };

    let mut on_the_road = Vec::new();
    for lane in of_kind(TerrainKind::Lane) {
        let (from, to): (DVec2, DVec2) = (lane.spine().from.into(), lane.spine().to.into());
        let facing = if from.y <= to.y { lane.angle } else { lane.angle.turned(180) };
        let marks = lane.width / 50 + Length::tenths(1);
        let place = |n: i32| from.part_way(to, f64::from(n) / f64::from(marks.in_tenths()));
        on_the_road.extend((0..marks.in_tenths()).map(|n| stand_at(place(n), facing, FRONT)));
    }
    on_the_road.retain(|stand| stand.centre.y >= middle.y - ROAD_SPACING);
    on_the_road.arrange_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    let mut anywhere: Vec<Stand> = grid(21, 20).collect();
    anywhere.arrange_by(|a, b| a.centre.distance(middle).total_cmp(&b.centre.distance(middle)));

    let has_a_way = field.way_home(true);
    let mut park: Vec<Stand> = Vec::new();
    let in_camp = grid(3, 2).filter(|_| camp.is_some()).map(|stand| (stand, 2.0));
    let beyond = on_the_road.into_iter().chain(anywhere).map(|stand| (stand, ROAD_SPACING - FRONT));
    for (stand, gap) in in_camp.chain(beyond) {
        let is_free =
            || park.iter().all(|other| !other.is_within(gap, &stand)) && field.has_room(&stand);
        let can_leave = || {
            !field.is_bad_going(stand.centre)
                && has_a_way(stand.centre).is_some_and(|way| way > 3.0 * FRONT)
        };
        if park.len() < wanted && is_free() && can_leave() {
            park.push(stand);
        }
    }
    park
}

impl Play<'_, '_> {
    pub fn set_up(&mut self) {
        let (view, count) = (self.view(), usize::from(self.numbers.baggage));
        let is_real_table = view.is_real_table();
        let mut park = waggon_park(view.table(), &view.crowd().field, count + 1);
        let evalon =
            Self::first_post(view.crowd(), &park[..count.min(park.len())]).or(park.last().copied());
        park.truncate(count);

        let place = |stand: Option<Stand>| match stand {
            Some(stand) if !is_real_table => (Place::At(stand.centre.into()), stand.facing),
            _ => (Place::Unmeasured, Angle::default()),
        };
        let (at, facing) = place(evalon);
        self.enlist(ARMY, "Evalon", Troop::Hero, at, facing);
        for stand in park {
            let (name, (at, facing)) = (self.name_for(ARMY, Troop::Baggage), place(Some(stand)));
            self.enlist(ARMY, &name, Troop::Baggage, at, facing);
        }
        self.shuffle_the_decks();

        let entry = Entry::new(ARMY, "The battle is lost, and the baggage is in flight");
        self.referee.note(
            entry
                .result(format!("{} AP could be saved", self.numbers.best_score()))
                .rule(Rule::Aim),
        );
        self.referee.instruct(format!(
            "Lay a river along the bottom edge, with one bridge and a road to it. Put {count} baggage elements, numbered, in a camp and along the road, and Evalon anywhere. The app holds the cards."
        ));
        self.state.phase = Phase::Deployment;
    }

    /// Where Evalon stands until the player moves him: one move from the top edge.
    fn first_post(crowd: &Crowd, baggage: &[Stand]) -> Option<Stand> {
        let post =
            stand_at(dvec2(crowd.field.size.x * 0.62, 4.0 * FRONT), Angle::degrees(270), FRONT);
        let is_clear =
            |centre: DVec2| baggage.iter().all(|waggon| !waggon.is_within(2.0, &post.at(centre)));
        crowd.room_near(post, &[], &is_clear)
    }
}
