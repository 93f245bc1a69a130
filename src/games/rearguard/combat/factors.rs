//! Two elements about to fight, and what each adds to its die.

use super::super::geometry::Crowd;
use super::super::numbers::Numbers;
use super::super::pieces::{EVALON, Troop};
use super::super::state::Fight;
use super::super::troops::{self, Class};
use super::super::view::View;
use crate::board::FigureId;
use crate::referee::{Modifiers, Step};

/// One element must stand this much of a hill's height above another to be uphill of it.
const RISE: f64 = 0.02;

/// Something about where an element stands that bears on its fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    BadGoing,
    Uphill,
    SecondRank,
    OneFlank,
    BothFlanks,
    Rear,
}

impl Footing {
    fn in_words(self) -> &'static str {
        match self {
            Self::BadGoing => "is in bad going",
            Self::Uphill => "is uphill",
            Self::SecondRank => "has a second rank of its own type",
            Self::OneFlank => "is overlapped or touched on one flank",
            Self::BothFlanks => "is overlapped or touched on both flanks",
            Self::Rear => "has an enemy in its rear",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fighter {
    pub id: FigureId,
    pub troop: Troop,
    pub is_fleeing: bool,
    pub footing: Vec<Footing>,
}

impl Fighter {
    pub fn has(&self, footing: Footing) -> bool {
        self.footing.contains(&footing)
    }

    /// Its bare factor against an enemy.
    pub fn factor(&self, numbers: &Numbers, enemy: Troop) -> Modifiers {
        let profile = numbers.of(self.troop);
        let factor = if troops::class(enemy) == Class::Foot {
            profile.against_foot
        } else {
            profile.against_others
        };
        Modifiers::default().with(troops::name(self.troop), factor)
    }

    /// Whether a second rank adds to its fight, and so shares its fate.
    pub fn is_backed(&self) -> bool {
        self.has(Footing::SecondRank) && !self.has(Footing::BadGoing)
    }

    fn modifiers(&self, numbers: &Numbers, enemy: &Self) -> Modifiers {
        let adds = &numbers.combat;
        let flanks =
            if self.has(Footing::BothFlanks) { 2 } else { self.has(Footing::OneFlank).into() };
        let fights_into_it =
            troops::class(self.troop) != Class::Foot && enemy.has(Footing::BadGoing);
        let is_hampered = (self.has(Footing::BadGoing) || fights_into_it)
            && !troops::is_at_home_in_bad_going(self.troop);
        self.factor(numbers, enemy.troop)
            .when(self.id == EVALON, "General", adds.general)
            .when(self.has(Footing::Uphill), "Uphill", adds.uphill)
            .when(self.is_backed(), "Second rank", adds.second_rank)
            .each(flanks, if flanks == 2 { "Both flanks" } else { "Flank" }, adds.flank)
            .when(self.has(Footing::Rear), "Enemy in rear", adds.rear)
            .when(is_hampered, "Bad going", adds.bad_going)
    }
}

/// One round of close combat: the army's element, and then the pursuer.
#[derive(Clone, Debug)]
pub struct Bout(pub [Fighter; 2]);

impl Bout {
    pub fn modifiers(&self, numbers: &Numbers) -> [Modifiers; 2] {
        let [ours, theirs] = &self.0;
        [ours.modifiers(numbers, theirs), theirs.modifiers(numbers, ours)]
    }
}

impl View<'_> {
    pub fn fighter(&self, id: FigureId, footing: Vec<Footing>) -> Fighter {
        Fighter { id, troop: self.troop(id), is_fleeing: self.is_fleeing(id), footing }
    }

    /// The bout as it would be fought with the crowd standing so.
    pub fn bout_in(&self, crowd: &Crowd, Fight { ours, theirs }: Fight) -> Bout {
        Bout([(ours, theirs), (theirs, ours)].map(|(element, enemy)| Fighter {
            is_fleeing: crowd.get(element).is_some_and(|base| base.is_fleeing),
            ..self.fighter(element, self.footing_in(crowd, element, enemy))
        }))
    }

    /// The bout as it stands now. One question covers both sides.
    pub fn bout(&self, fight: Fight) -> Step<Bout> {
        let sides = [fight.ours, fight.theirs];
        let mut possible = Vec::new();
        for (side, element) in sides.into_iter().enumerate() {
            possible
                .extend(self.possible_footings(element).into_iter().map(|footing| (side, footing)));
        }
        let measure = || {
            let Bout(fighters) = self.bout_in(self.crowd(), fight);
            (0..possible.len()).filter(|&n| fighters[possible[n].0].has(possible[n].1)).collect()
        };
        let wording = || {
            let choice = |&(side, footing): &(usize, Footing)| {
                format!("{} {}", self.name(sides[side]), footing.in_words())
            };
            let title = format!(
                "{} fights {}. Which of these are so?",
                self.name(fight.ours),
                self.name(fight.theirs)
            );
            (title, possible.iter().map(choice).collect())
        };
        let picks = self.which_of(&self.topic("footing", &sides), &[], measure, wording)?;
        Ok(Bout([0, 1].map(|side| {
            let picked =
                picks.iter().filter_map(|&n| possible.get(n)).filter(|(of, _)| *of == side);
            self.fighter(sides[side], picked.map(|(_, footing)| *footing).collect())
        })))
    }

    /// The friends that could be standing behind an element as its second rank.
    pub fn possible_second_ranks(&self, element: FigureId) -> Vec<FigureId> {
        let troop = self.troop(element);
        let mut friends = self.in_play(self[element].side);
        friends.retain(|&friend| {
            friend != element && self.troop(friend) == troop && !self.is_fleeing(friend)
        });
        if troops::fights_in_two_ranks(troop) && !self.is_fleeing(element) {
            friends
        } else {
            Vec::new()
        }
    }

    fn possible_footings(&self, element: FigureId) -> Vec<Footing> {
        let enemies = self.in_play(self[element].side.opponent());
        let fighting = |enemy: FigureId| {
            self.state.fights.iter().chain(&self.state.locked).any(|fight| fight.involves(enemy))
        };
        let spare = enemies
            .into_iter()
            .filter(|&enemy| !self.is_fleeing(enemy) && !fighting(enemy))
            .count();
        let footings = [
            (Footing::BadGoing, true),
            (Footing::Uphill, true),
            (Footing::SecondRank, !self.possible_second_ranks(element).is_empty()),
            (Footing::OneFlank, spare >= 1),
            (Footing::BothFlanks, spare >= 2),
            (Footing::Rear, spare >= 1),
        ];
        footings
            .into_iter()
            .filter(|(_, is_possible)| *is_possible)
            .map(|(footing, _)| footing)
            .collect()
    }

    fn footing_in(&self, crowd: &Crowd, element: FigureId, enemy: FigureId) -> Vec<Footing> {
        let (Some(base), Some(enemy)) = (crowd.get(element), crowd.get(enemy)) else {
            return Vec::new();
        };
        let (field, pressure, troop) = (&crowd.field, crowd.pressure_on(base), self.troop(element));
        let is_backed =
            crowd.second_rank(base).is_some_and(|friend| self.troop(friend.id) == troop);
        let footings = [
            (Footing::BadGoing, field.is_bad_going(base.stand.centre)),
            (
                Footing::Uphill,
                field.height(base.stand.centre) > field.height(enemy.stand.centre) + RISE,
            ),
            (
                Footing::SecondRank,
                is_backed && troops::fights_in_two_ranks(troop) && !base.is_fleeing,
            ),
            (Footing::OneFlank, pressure.flanks == 1),
            (Footing::BothFlanks, pressure.flanks == 2),
            (Footing::Rear, pressure.is_hit_in_rear),
        ];
        footings.into_iter().filter(|(_, is_so)| *is_so).map(|(footing, _)| footing).collect()
    }
}
