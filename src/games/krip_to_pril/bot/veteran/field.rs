//! The position, read once into plain numbers, so that hundreds of spots and shots can be weighed
//! for each order of a playout. Ranges are judged by eye: the rules still check every order.

use super::doctrine::Doctrine;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::stands::{is_clear_between, is_sheltered_at};
use crate::games::krip_to_pril::rules::units::{levels_of, strength, type_of};

/// The levels' worth of fire that it takes to destroy fresh infantry, under the printed rules.
const FRESH: f64 = 2.75;
/// The chance with which they hit.
const RIFLES: f64 = 60.0;
/// By how many levels the dicing of markers may well differ from its average.
const LUCK: f64 = 0.25;

/// A stand is not round, so a range that is judged from its centre may be so far out.
pub const DOUBT: Length = Length::mm(15);

pub struct Unit<'a> {
    pub id: FigureId,
    pub kind: &'a UnitType,
    pub at: Point,
    pub is_covered: bool,
    /// It is not in contact, and so may fire and be fired at.
    pub is_free: bool,
    /// The levels' worth of fire that it would take to destroy it, with its markers' help.
    pub life: f64,
    /// The chance that its markers alone will not.
    pub survival: f64,
}

impl<'a> Unit<'a> {
    fn read(view: &View<'a>, id: FigureId) -> Option<Self> {
        let at = view[id].place.point()?;
        let marker = view.numbers.casualty_markers.average();
        // Each level but the last brings one more.
        let markers = f64::from(view.count(id, CASUALTY_MARKERS) + levels_of(view, id) - 1);
        let level = f64::from(view.numbers.loss_points.level);
        let left = (f64::from(strength(view, id)) - markers * marker.min(level / 2.0)) / level;
        // A curve that follows `left` while there is plenty, and never quite reaches nothing.
        let spread = (left * left + LUCK * LUCK).sqrt();
        Some(Self {
            id,
            kind: type_of(view, id),
            at,
            is_covered: is_sheltered_at(view, at),
            is_free: !view.state.is_in_contact(id),
            life: (spread + left) / 2.0,
            survival: (1.0 + left / spread) / 2.0,
        })
    }

    /// About how far apart two stands are. It is never out by more than [`DOUBT`].
    pub fn gap_to(&self, spot: Point) -> Length {
        self.at.distance(spot) - DEPTH
    }

    /// How much its gun is worth beside a rifle.
    pub fn firepower(&self) -> f64 {
        let hit = f64::from(self.kind.hit) / RIFLES;
        hit * hit
    }

    /// What a hit on it matters: 1 for fresh infantry, and more as it nears its end.
    fn stake(&self, gun: f64, indifference: f64) -> f64 {
        let frailty = (FRESH + indifference) / (self.life + indifference);
        (1.0 + gun * self.firepower()) / (1.0 + gun) * frailty * frailty * self.survival
    }
}

/// As one side sees it.
pub struct Field<'v, 'a> {
    pub view: &'v View<'a>,
    pub side: Side,
    pub doctrine: &'static Doctrine,
    pub friends: Vec<Unit<'a>>,
    pub enemies: Vec<Unit<'a>>,
}

impl<'v, 'a> Field<'v, 'a> {
    pub fn read(view: &'v View<'a>, side: Side) -> Self {
        let units = |side| view.in_action(side).filter_map(|id| Unit::read(view, id)).collect();
        let (friends, enemies) = (units(side), units(side.opponent()));
        Self { view, side, doctrine: Doctrine::of(side), friends, enemies }
    }

    /// What it is worth to hit an enemy.
    pub fn prize(&self, enemy: &Unit) -> f64 {
        enemy.stake(self.doctrine.gun, self.doctrine.patience)
    }

    /// What it costs to have a friend hit.
    pub fn price(&self, friend: &Unit) -> f64 {
        friend.stake(self.doctrine.gun, self.doctrine.nerve)
    }

    /// The chance of each throw of a shot, as the rules' `shot` has it, but without the words.
    pub fn hit_chance(&self, firer: &Unit, target: &Unit, gap: Length, is_covered: bool) -> f64 {
        let (firing, range) = (&self.view.numbers.firing, firer.kind.range.length());
        if gap > range {
            return 0.0;
        }
        let when = |applies, modifier: i8| if applies { f64::from(modifier) } else { 0.0 };
        let is_outgunned = !firer.kind.arm.is_tank() && target.kind.arm.is_tank();
        let chance = f64::from(firer.kind.hit)
            + when(is_covered, firing.cover)
            + when(gap > range / 2, firing.long_range)
            + when(is_outgunned, firing.infantry_at_tank);
        chance.max(firing.least.into()) / 100.0
    }

    /// The same, from where the two stand now.
    pub fn chance_between(&self, firer: &Unit, target: &Unit) -> f64 {
        let chance = self.hit_chance(firer, target, firer.gap_to(target.at), target.is_covered);
        let is_open = || is_clear_between(self.view, firer.at, target.at);
        if chance > 0.0 && firer.is_free && target.is_free && is_open() { chance } else { 0.0 }
    }

    pub fn in_moves(&self, distance: Length) -> f64 {
        distance.in_mm() / self.view.numbers.full_move().in_mm()
    }
}

/// The middle of some units.
pub fn middle<'u, 'a: 'u>(units: impl Iterator<Item = &'u Unit<'a>>) -> Option<Point> {
    let (count, x, y) = units.fold((0, Length::ZERO, Length::ZERO), |(count, x, y), unit| {
        (count + 1, x + unit.at.x, y + unit.at.y)
    });
    (count > 0).then(|| Point::new(x / count, y / count))
}

/// The first of those that score least.
pub fn least<T>(items: impl Iterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    let scored = items.map(|item| (score(&item), item));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
