//! Every number in the game. Rules, odds, bots, house rules and the rule page all read these.
//!
//! The article leaves combat to Hordes of the Things, so those numbers count as ours. Within these
//! limits any game can be finished.

use std::fmt;
use std::ops::RangeInclusive;

use super::pieces::{Class, Troop};
use crate::rulebook::prelude::*;
use crate::rulebook::spec::*;

const MODIFIER: RangeInclusive<i32> = -3..=3;

/// The width of every base, in millimetres. Tables are made and inspected for it.
pub const FRONT: f64 = 40.0;

numbers! {
    /// A block for each file in `rules/`, in the article's order and then the rule page's.
    pub struct Numbers {
        deployment as "": Deployment => under("Deployment"),
        new_units as "": NewUnits => under("New units"),
        pips: HaltsRalliesAndPips => under("PIPs"),
        winning as "": Winning => under("Winning"),
        troops: Vec<Profile> = Troop::ALL.iter().copied().map(profile).collect()
            => rows(|place| Troop::ALL[place].name().into()),
        moving_and_contact as "moving": MovingAndContact => under("Moving and contact"),
        shooting as "combat": Shooting => under("Shooting"),
        close_combat as "combat": CloseCombat => under("Combat"),
        when_beaten as "combat": WhenBeaten => under("Combat"),
    }

    pub struct Deployment {
        baggage: u8 = 12 => printed("Baggage elements", 0..=16),
    }

    pub struct NewUnits {
        hearts: Vec<Arrival> = HEARTS.map(arrival).into()
            => rows(|place| PlayingCard(14 + place as u8).to_string())
                .under("Elements for each heart"),
        spades: Vec<Arrival> = SPADES.map(arrival).into()
            => rows(|place| PlayingCard(1 + place as u8).to_string())
                .under("Elements for each spade"),
        /// Inches from the north-west corner.
        entry_dice: Die = Die::Total { dice: 2, sides: 12 },
    }

    /// What a card brings.
    #[derive(Copy)]
    pub struct Arrival for (_, _) {
        count: u8 => printed(ROW_NAME, 0..=4),
        troop: Troop,
    }

    pub struct HaltsRalliesAndPips {
        sides: u8 = 6 => printed("Sides of the PIP die", 4..=12),
        command: Paces = Paces(600) => printed("Command radius, in paces", 100..=2400),
        rally: u8 = 2 => printed("PIPs to rally", 0..=4),
        order: u8 = 1 => printed("PIPs to move or halt", 0..=2),
        aerial: u8 = 1 => ours("More to move an aerial", 0..=3),
        out_of_command: u8 = 1 => ours("More beyond the command radius", 0..=3),
    }

    pub struct Winning {
        share as "winning_share": u8 = 50 => ours("Share of the AP needed to win, in %", 1..=100),
        /// No game as printed comes near it, but house rules can make a stalemate.
        nightfall: u16 = 100 => ours("Last turn", FIXED),
    }

    /// One for each of [`Troop::ALL`].
    #[derive(Copy)]
    pub struct Profile for (place, _) {
        ap: u8 => ours("AP", 1..=9).printed_if(is_printed(place)),
        against_foot: i8 => ours("Factor against foot", 0..=9).printed_if(is_printed(place)),
        against_others: i8 => ours("Factor against others", 0..=9).printed_if(is_printed(place)),
        good_going: Paces => ours("Move in good going, in paces", 200..=1600),
        bad_going: Paces => ours("Move in bad going, in paces", 0..=1600).fixed_if(flies(place)),
        road: Paces => ours("Move along a road, in paces", 200..=1600).fixed_if(flies(place)),
        depth: u8 => ours("Base depth, in mm", FIXED),
    }

    pub struct MovingAndContact {
        slide: u8 = 20 => ours("Free slide to line up, in mm", FIXED),
        askew: u8 = 20 => ours("Most that mounted may be askew to pass through, in degrees", FIXED),
    }

    pub struct Shooting {
        range: Paces = Paces(200) => ours("Shooting range, in paces", 100..=800),
        shot_in_woods: i8 = 2 => ours("Shot at in a wood", MODIFIER),
        each_helper: i8 = -1 => ours("Each extra element shooting", MODIFIER),
        most_helpers: u8 = 2 => ours("Most extra elements that count", 0..=4),
    }

    pub struct CloseCombat {
        /// For shooting too.
        die: Die = Die::sided(6),
        general: i8 = 1 => ours("Evalon", MODIFIER),
        uphill: i8 = 1 => ours("Uphill", MODIFIER),
        second_rank: i8 = 1 => ours("Second rank", MODIFIER),
        flank: i8 = -1 => ours("Each flank", MODIFIER),
        rear: i8 = -1 => ours("Enemy in the rear", MODIFIER),
        bad_going: i8 = -2 => ours("Bad going", MODIFIER),
    }

    pub struct WhenBeaten {
        flight: Paces = Paces(600) => ours("Flight from a fight, in paces", 100..=1200),
    }
}

impl GameNumbers for Numbers {}

/// The article gives only the baggage's numbers.
fn is_printed(place: usize) -> bool {
    Troop::ALL[place] == Troop::Baggage
}

fn flies(place: usize) -> bool {
    Troop::ALL[place].class() == Class::Aerial
}

fn arrival((count, troop): (u8, Troop)) -> Arrival {
    Arrival { count, troop }
}

fn profile(troop: Troop) -> Profile {
    let (ap, [against_foot, against_others], paces, depth) = match troop {
        Troop::Hero => (4, [5, 5], [500, 200, 500], 40),
        Troop::Blades => (2, [5, 3], [200, 200, 400], 15),
        Troop::Spears => (2, [4, 4], [200, 200, 400], 15),
        Troop::Shooters => (2, [3, 4], [300, 300, 400], 20),
        Troop::Riders => (2, [3, 3], [500, 200, 500], 30),
        Troop::Knights => (2, [3, 4], [300, 200, 400], 30),
        Troop::Flyers => (2, [2, 2], [1200; 3], 30),
        Troop::Behemoth => (4, [4, 5], [300, 200, 400], 40),
        Troop::Cleric => (3, [4, 4], [200, 200, 400], 30),
        Troop::Hordes => (1, [2, 2], [200, 200, 400], 30),
        Troop::Beasts => (2, [3, 4], [400, 400, 400], 30),
        Troop::Warband => (2, [3, 3], [200, 200, 400], 20),
        Troop::Dragon => (4, [6, 6], [1200; 3], 60),
        Troop::Baggage => (2, [2, 2], [200, 0, 300], 40),
    };
    let [good_going, bad_going, road] = paces.map(Paces);
    Profile { ap, against_foot, against_others, good_going, bad_going, road, depth }
}

/// From the ace to the king.
const HEARTS: [(u8, Troop); 13] = [
    (1, Troop::Cleric),
    (1, Troop::Spears),
    (2, Troop::Shooters),
    (1, Troop::Blades),
    (2, Troop::Spears),
    (2, Troop::Shooters),
    (1, Troop::Riders),
    (2, Troop::Blades),
    (1, Troop::Knights),
    (2, Troop::Knights),
    (1, Troop::Flyers),
    (1, Troop::Behemoth),
    (1, Troop::Hero),
];

const SPADES: [(u8, Troop); 13] = [
    (1, Troop::Dragon),
    (2, Troop::Hordes),
    (3, Troop::Hordes),
    (2, Troop::Beasts),
    (1, Troop::Riders),
    (3, Troop::Beasts),
    (2, Troop::Warband),
    (2, Troop::Riders),
    (4, Troop::Hordes),
    (2, Troop::Knights),
    (1, Troop::Flyers),
    (1, Troop::Behemoth),
    (1, Troop::Hero),
];

impl Numbers {
    pub fn of(&self, troop: Troop) -> &Profile {
        &self.troops[troop as usize]
    }

    pub fn base_of(&self, troop: Troop) -> Base {
        let depth = Length::mm(self.of(troop).depth.into());
        Base::Rectangle { front: Length::from_mm(FRONT), depth }
    }

    /// In good going, in bad and along a road. Whatever the house rules, bad going is never
    /// quicker than good, nor a road slower.
    pub fn paces(&self, troop: Troop) -> [Paces; 3] {
        let Profile { good_going, bad_going, road, .. } = *self.of(troop);
        match troop.class() {
            Class::Aerial => [good_going; 3],
            _ => [good_going, bad_going.min(good_going), road.max(good_going)],
        }
    }

    pub fn ap_of(&self, arrival: Arrival) -> u16 {
        u16::from(arrival.count) * u16::from(self.of(arrival.troop).ap)
    }

    /// Evalon, the baggage and every heart.
    pub fn best_score(&self) -> u16 {
        let at_the_start =
            [(1, Troop::Hero), (self.deployment.baggage, Troop::Baggage)].map(arrival);
        let all = at_the_start.iter().chain(&self.new_units.hearts);
        all.map(|&arrival| self.ap_of(arrival)).sum()
    }

    pub fn winning_score(&self) -> u16 {
        (u32::from(self.best_score()) * u32::from(self.winning.share)).div_ceil(100) as u16
    }
}

/// A hundred paces are an inch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Paces(pub u16);

impl Paces {
    /// To the nearest ten.
    pub fn about(mm: f64) -> Self {
        Self((mm / 2.54).round() as u16 * 10)
    }

    pub fn length(self) -> Length {
        Length::inches(self.0.into()) / 100
    }

    pub fn in_mm(self) -> f64 {
        self.length().in_mm()
    }
}

impl fmt::Display for Paces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} paces", self.0)
    }
}

impl Number for Paces {
    fn amount(&self) -> Amount {
        self.0.amount()
    }

    fn set(&mut self, amount: Amount) {
        self.0.set(amount);
    }
}
