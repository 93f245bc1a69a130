//! Close combat: two elements about to fight, and what each adds to its die.

use super::moving_and_contact::{Crowd, Element, crowd_of};
use super::real_table::topic_for;
use super::troops::{is_aerial, troop_of};
use super::who_is_where::{in_play, is_fleeing};
use crate::games::rearguard::prelude::*;

pub const IN_TWO_RANKS: &[Troop] = &[Troop::Spears, Troop::Warband];
pub const AT_HOME_IN_BAD_GOING: &[Troop] = &[Troop::Shooters, Troop::Beasts, Troop::Warband];

/// One element must stand this much of a hill's height above another to be uphill of it.
const RISE: f64 = 0.02;

named! {
    /// Something about where an element stands that bears on its fight, as it is asked at a real table.
    pub enum Situation {
        BadGoing = "bad-going", "in bad going";
        Uphill = "uphill", "uphill";
        SecondRank = "second-rank", "in two ranks";
        OneFlank = "one-flank", "outflanked";
        BothFlanks = "both-flanks", "outflanked twice";
        Rear = "rear", "hit in rear";
    }
}

#[derive(Clone, Debug)]
pub struct Fighter {
    pub id: FigureId,
    pub troop: Troop,
    pub is_fleeing: bool,
    pub situations: Vec<Situation>,
}

impl Fighter {
    pub fn has(&self, situation: Situation) -> bool {
        self.situations.contains(&situation)
    }

    /// Its bare factor against an enemy.
    pub fn factor(&self, numbers: &Numbers, enemy: Troop) -> Modifiers {
        let profile = numbers.of(self.troop);
        let factor = if enemy.class() == Class::Foot {
            profile.against_foot
        } else {
            profile.against_others
        };
        Modifiers::default().with(self.troop.name(), factor)
    }

    /// Whether a second rank adds to its fight, and so shares its fate.
    pub fn is_backed(&self) -> bool {
        self.has(Situation::SecondRank) && !self.has(Situation::BadGoing)
    }

    fn minds_bad_going(&self) -> bool {
        !AT_HOME_IN_BAD_GOING.contains(&self.troop)
    }

    /// By the ground that it stands on.
    pub fn is_hampered(&self) -> bool {
        self.has(Situation::BadGoing) && self.minds_bad_going()
    }

    fn modifiers(&self, numbers: &Numbers, enemy: &Self) -> Modifiers {
        let adds = &numbers.close_combat;
        let flanks =
            if self.has(Situation::BothFlanks) { 2 } else { self.has(Situation::OneFlank).into() };
        let fights_into_it = self.troop.class() != Class::Foot && enemy.has(Situation::BadGoing);
        let is_hampered = self.is_hampered() || fights_into_it && self.minds_bad_going();
        let is_uphill = self.has(Situation::Uphill) && enemy.troop.class() != Class::Aerial;
        self.factor(numbers, enemy.troop)
            .when(self.id == EVALON, "General", adds.general)
            .when(is_uphill, "Uphill", adds.uphill)
            .when(self.is_backed(), "Second rank", adds.second_rank)
            .each(flanks, if flanks == 2 { "Both flanks" } else { "Flank" }, adds.flank)
            .when(self.has(Situation::Rear), "Enemy in rear", adds.rear)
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

pub fn fighter_of(view: &View, id: FigureId, situations: Vec<Situation>) -> Fighter {
    Fighter { id, troop: troop_of(view, id), is_fleeing: is_fleeing(view, id), situations }
}

/// The bout as it would be fought with the crowd standing so.
pub fn bout_in(view: &View, crowd: &Crowd, Fight { ours, theirs }: Fight) -> Bout {
    Bout([(ours, theirs), (theirs, ours)].map(|(element, enemy)| Fighter {
        is_fleeing: crowd.get(element).is_some_and(|base| base.status.is_fleeing),
        ..fighter_of(view, element, situations_in(view, crowd, element, enemy))
    }))
}

/// The bout as it stands now. The full umpire has one switch for both sides, as its saves hold it.
pub fn bout_of(view: &View, fight: Fight) -> Step<Bout> {
    let sides = [fight.ours, fight.theirs];
    let found = match view.is_light() {
        true => [footing(view, fight, &sides[..1])?, footing(view, fight, &sides[1..])?].concat(),
        false => footing(view, fight, &sides)?,
    };
    Ok(Bout(sides.map(|element| {
        let its_own = found.iter().filter(|(of, _)| *of == element);
        fighter_of(view, element, its_own.map(|(_, situation)| *situation).collect())
    })))
}

/// What is so of one side of a fight, or of both.
fn footing(view: &View, fight: Fight, asked_of: &[FigureId]) -> Step<Vec<(FigureId, Situation)>> {
    let each = |&element: &FigureId| {
        possible_situations(view, element).into_iter().map(move |situation| (element, situation))
    };
    let possible: Vec<_> = asked_of.iter().flat_map(each).collect();
    let measure = || {
        let Bout(fighters) = bout_in(view, crowd_of(view), fight);
        let is_so = |(of, situation)| fighters.iter().any(|it| it.id == of && it.has(situation));
        (0..possible.len()).filter(|&n| is_so(possible[n])).collect()
    };
    let whose = |element| if element == fight.ours { "Yours" } else { "Theirs" };
    let choice = |&(element, situation): &(FigureId, Situation)| {
        let enemy = if element == fight.ours { fight.theirs } else { fight.ours };
        // Saves hold the positions of these choices, so one that cannot count keeps its place.
        let is_idle = situation == Situation::Uphill && is_aerial(view, enemy);
        let words = format!("{}{}", situation.name(), if is_idle { " (no help)" } else { "" });
        if asked_of.len() == 1 {
            capitalised(&words)
        } else {
            format!("{} {words}", whose(element))
        }
    };
    let wording = || {
        let [ours, theirs] = [fight.ours, fight.theirs].map(|element| view.name(element));
        let (label, of) = match *asked_of {
            [element] => (whose(element), format!(" of {}", view.name(element))),
            _ => ("Factors", String::new()),
        };
        let title = format!("{ours} fights {theirs}. Which of these are so{of}?");
        Wording::new(title, possible.iter().map(choice).collect())
            .switch(label, Start::AtLastAnswerOr(0))
    };
    let picks = view.which_of_as(&topic_for(view, "footing", asked_of), &[], measure, wording)?;
    Ok(picks.into_iter().filter_map(|n| possible.get(n).copied()).collect())
}

/// The friends that could be standing behind an element as its second rank.
pub fn possible_second_ranks(view: &View, element: FigureId) -> Vec<FigureId> {
    let troop = troop_of(view, element);
    if !IN_TWO_RANKS.contains(&troop) || is_fleeing(view, element) {
        return Vec::new();
    }
    only(&in_play(view, view[element].side), |friend| {
        friend != element && troop_of(view, friend) == troop && !is_fleeing(view, friend)
    })
}

/// Those worth asking about.
fn possible_situations(view: &View, element: FigureId) -> Vec<Situation> {
    let enemies = in_play(view, view[element].side.opponent());
    let spare = only(&enemies, |enemy| !is_fleeing(view, enemy) && !view.state.has_a_fight(enemy));
    only(Situation::ALL, |situation| match situation {
        Situation::BadGoing | Situation::Uphill => true,
        Situation::SecondRank => !possible_second_ranks(view, element).is_empty(),
        Situation::OneFlank | Situation::Rear => !spare.is_empty(),
        Situation::BothFlanks => spare.len() >= 2,
    })
}

fn situations_in(view: &View, crowd: &Crowd, element: FigureId, enemy: FigureId) -> Vec<Situation> {
    let (Some(base), Some(enemy)) = (crowd.get(element), crowd.get(enemy)) else {
        return Vec::new();
    };
    let (field, pressure, troop) =
        (&crowd.field, pressure_on(crowd, base), troop_of(view, element));
    let is_backed =
        friend_behind(crowd, element).is_some_and(|friend| troop_of(view, friend) == troop);
    let height = |element: &Element| field.height(element.stand.centre);
    only(Situation::ALL, |situation| match situation {
        Situation::BadGoing => field.is_bad_going(base.stand.centre),
        Situation::Uphill => height(base) > height(enemy) + RISE,
        Situation::SecondRank => {
            is_backed && IN_TWO_RANKS.contains(&troop) && !base.status.is_fleeing
        }
        Situation::OneFlank => pressure.flanks == 1,
        Situation::BothFlanks => pressure.flanks == 2,
        Situation::Rear => pressure.is_hit_in_rear,
    })
}

/// The friend that stands squarely behind it, facing the same way, and is not fleeing.
pub fn friend_behind(crowd: &Crowd, element: FigureId) -> Option<FigureId> {
    let base = crowd.get(element)?;
    let mut friends = crowd.of_side(base.side).filter(|friend| !friend.status.is_fleeing);
    Some(friends.find(|friend| friend.stand.lined_up_on(&base.stand) == Some(Face::Rear))?.id)
}

/// What an element has against it, besides the enemy to its front.
#[derive(Default)]
pub struct Pressure {
    /// How many of its flanks are overlapped or contacted.
    pub flanks: usize,
    pub is_hit_in_rear: bool,
    /// Whether an enemy's front is against its flank or rear.
    pub is_held: bool,
}

/// Our ruling: only an enemy counts who has no fight of its own, and is not a fugitive.
pub fn pressure_on(crowd: &Crowd, element: &Element) -> Pressure {
    let (mut flanks, mut pressure) = ([false; 2], Pressure::default());
    let is_free = |enemy: &&Element| !enemy.status.is_fleeing && crowd.foe_of(enemy).is_none();
    for enemy in crowd.enemies_touching(element).filter(is_free) {
        let aside = element.stand.sees_at(enemy.stand.centre).y;
        let face = enemy.stand.lined_up_on(&element.stand);
        let overlaps =
            enemy.stand.is_turned_from(&element.stand, 180) && aside.abs() >= FRONT - 1.0;
        flanks[usize::from(aside > 0.0)] |=
            overlaps || matches!(face, Some(Face::Left | Face::Right));
        pressure.is_hit_in_rear |= face == Some(Face::Rear);
        pressure.is_held |= face.is_some();
    }
    Pressure { flanks: flanks.into_iter().filter(|&is_covered| is_covered).count(), ..pressure }
}
