//! A position in outline: elements as points, each with its chance of surviving this turn's fights.

use glam::DVec2;

use crate::games::rearguard::bot::worth::stakes;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::{Crowd, Element};
use crate::games::rearguard::rules::new_units::{still_to_come, turns_of_cards_left};
use crate::games::rearguard::rules::outlook::Outlook;
use crate::games::rearguard::rules::troops::{ap_of, troop_of};
use crate::games::rearguard::rules::winning::ap_saved;

#[derive(Clone)]
pub struct Sketch {
    /// The AP over the bridge.
    pub saved: f64,
    /// His presence is the chance that the game goes on.
    pub evalon: Dot,
    /// The rest of the army.
    pub army: Vec<Dot>,
    pub pursuers: Vec<Dot>,
    pub exit: DVec2,
    pub width: f64,
    pub cards: CardsLeft,
}

#[derive(Clone, Copy)]
pub struct Dot {
    pub id: FigureId,
    pub troop: Troop,
    pub profile: Profile,
    pub at: DVec2,
    /// Millimetres a turn, in good going.
    pub pace: f64,
    pub is_fleeing: bool,
    pub is_on_road: bool,
    pub is_in_bad_going: bool,
    /// The chance that it is still there after the fights.
    pub presence: f64,
}

/// What anyone who has counted the cards knows.
#[derive(Clone, Copy)]
pub struct CardsLeft {
    pub turns: f64,
    pub army_ap: f64,
    /// The part of that which is on foot.
    pub foot_ap: f64,
    /// The AP of the pursuers to come that are faster than foot.
    pub fast_pursuit_ap: f64,
    pub slow_pursuit_ap: f64,
}

impl CardsLeft {
    pub fn of(view: &View) -> Self {
        let [(foot_ap, others_ap), (slow_pursuit_ap, fast_pursuit_ap)] =
            [ARMY, PURSUIT].map(|side| {
                let (foot, others): (Vec<Arrival>, _) = still_to_come(view, side)
                    .into_iter()
                    .partition(|arrival| arrival.troop.class() == Class::Foot);
                let ap =
                    |all: Vec<_>| all.into_iter().map(|it| view.numbers.ap_of(it)).sum::<u16>();
                (f64::from(ap(foot)), f64::from(ap(others)))
            });
        let turns = turns_of_cards_left(view) as f64;
        Self { turns, army_ap: foot_ap + others_ap, foot_ap, fast_pursuit_ap, slow_pursuit_ap }
    }
}

impl Sketch {
    /// With the crowd standing so. Nothing, if Evalon is not in it.
    pub fn of(view: &View, crowd: &Crowd, cards: CardsLeft) -> Option<Self> {
        let dots = |side| {
            let others = crowd.elements.iter().filter(|it| it.side == side && it.id != EVALON);
            others.map(|element| Dot::of(view, crowd, element)).collect()
        };
        Some(Self {
            saved: ap_saved(view).into(),
            evalon: Dot::of(view, crowd, crowd.get(EVALON)?),
            army: dots(ARMY),
            pursuers: dots(PURSUIT),
            exit: crowd.rules.bridge.exit(),
            width: crowd.field.size.x,
            cards,
        })
    }

    /// After a flight and a pursuit, with the exact odds of the fights that they lead to.
    pub fn after(view: &View, outlook: &Outlook, cards: CardsLeft) -> Option<Self> {
        let mut sketch = Self::of(view, &outlook.crowd, cards)?;
        sketch.saved += f64::from(ap_of(view, &outlook.escaping));
        for fight in outlook.fights() {
            let [dies, kills] = stakes(view, &outlook.crowd, fight);
            sketch.endanger(fight.ours, dies);
            sketch.endanger(fight.theirs, kills);
        }
        if outlook.crosser().is_some() {
            sketch.endanger(EVALON, 1.0);
        }
        Some(sketch)
    }

    pub fn get_mut(&mut self, id: FigureId) -> Option<&mut Dot> {
        let others = self.army.iter_mut().chain(&mut self.pursuers);
        [&mut self.evalon].into_iter().chain(others).find(|dot| dot.id == id)
    }

    pub fn endanger(&mut self, id: FigureId, risk: f64) {
        if let Some(dot) = self.get_mut(id) {
            dot.presence *= 1.0 - risk;
        }
    }

    pub fn rallied(&self) -> impl Iterator<Item = &Dot> {
        self.army.iter().filter(|dot| !dot.is_fleeing)
    }

    /// The gate is the stretch of the north edge where the dice bring most arrivals on. This is how
    /// far along its middle is.
    pub fn gate(&self) -> f64 {
        self.width * 13.0 / 24.0
    }

    pub fn turns_from_home(&self, dot: &Dot) -> f64 {
        dot.at.distance(self.exit) / dot.pace
    }
}

impl Dot {
    fn of(view: &View, crowd: &Crowd, element: &Element) -> Self {
        let (troop, at) = (troop_of(view, element.id), element.stand.centre);
        Self {
            id: element.id,
            troop,
            profile: *view.numbers.of(troop),
            at,
            pace: element.speeds.good,
            is_fleeing: element.status.is_fleeing,
            is_on_road: crowd.field.is_road(at),
            is_in_bad_going: crowd.field.is_bad_going(at),
            presence: 1.0,
        }
    }

    pub fn ap(&self) -> f64 {
        self.profile.ap.into()
    }

    /// By how much its factor beats an enemy's.
    pub fn edge_over(&self, enemy: &Self) -> f64 {
        let factor = |dot: &Self, other: &Self| match other.troop.class() {
            Class::Foot => dot.profile.against_foot,
            _ => dot.profile.against_others,
        };
        f64::from(factor(self, enemy) - factor(enemy, self))
    }

    /// Roughly the chance that it beats an enemy in one round.
    pub fn chance_to_beat(&self, enemy: &Self) -> f64 {
        (0.42 + 0.14 * self.edge_over(enemy)).clamp(0.05, 0.9)
    }

    pub fn may_attack(&self, prey: &Self) -> bool {
        self.troop.class() == Class::Aerial || prey.troop.class() != Class::Aerial
    }
}
