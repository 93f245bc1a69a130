//! What the veteran weighs, and by how much.

use crate::games::kokoda::prelude::*;

/// Worths are in points of an average rifleman's rating.
#[derive(Clone, Copy)]
pub struct Doctrine {
    /// Having a man on his feet at all,
    pub a_man: f64,
    /// and this much more, shared among the falls that would lose his side the battle.
    pub a_side: f64,
    /// From 0 to 1: how much more a man's last points count than his first.
    pub focus: f64,
    /// How much of a weapon's extra punch counts in the worth of its man.
    pub heavy_arms: f64,
    /// An escort's worth, against a rifleman's.
    pub an_escort: f64,
    /// Harm to an enemy on the objective, against harm to any other.
    pub in_the_way: f64,
    /// Keeping a grenade for later.
    pub a_grenade: f64,
    /// What he may lose hand to hand, against what the enemy may.
    pub own_blood: f64,
    /// The points that a run costs, against those lost to fire.
    pub breath: f64,
    /// The share that counts of what he adds to the cost of the enemy's next cards,
    pub for_the_squad: f64,
    /// and of what they would cost if all were spent on him.
    pub for_himself: f64,
    /// The chance that an enemy takes a shot for which he needs a cautious move,
    pub found_at_a_creep: f64,
    /// a normal one,
    pub found_at_a_walk: f64,
    /// or a fast one.
    pub found_at_a_run: f64,
    /// The share that counts of next card's shot, if he need not move for it,
    pub a_shot_in_hand: f64,
    /// and if he must.
    pub a_shot_in_reach: f64,
    /// Each hex nearer to the objective.
    pub to_the_objective: f64,
    /// Standing on it, for a man of average fitness.
    pub on_the_objective: f64,
    /// Control at the STOP that would win the battle.
    pub control: f64,
    /// With no objective: each hex nearer the enemy in attack, or further back in defence.
    pub on_patrol: f64,
    /// Each hex nearer again, shared among the turns that are left.
    pub haste: f64,
    /// Fetching or chasing a prisoner, against the regular's zeal for it.
    pub for_a_prisoner: f64,
    /// Standing where a comrade lies, whom the enemy would seize.
    pub over_the_fallen: f64,
    /// Each hex less to his comrades, on average.
    pub cohesion: f64,
    /// Each hex from the nearest enemy,
    pub standing_off: f64,
    /// less this much for a man who is fitter than the squad by a whole average rating.
    pub fit_in_front: f64,
    /// Ending in jungle or a hut, besides what it saves him.
    pub cover: f64,
}

// Both were tuned by play against the default bot, over the five missions.
const IN_ATTACK: Doctrine = Doctrine {
    a_man: 0.82,
    a_side: 4.6,
    focus: 0.94,
    heavy_arms: 0.25,
    an_escort: 1.95,
    in_the_way: 1.39,
    a_grenade: 0.32,
    own_blood: 1.24,
    breath: 1.42,
    for_the_squad: 0.5,
    for_himself: 0.13,
    found_at_a_creep: 0.45,
    found_at_a_walk: 0.4,
    found_at_a_run: 0.35,
    a_shot_in_hand: 0.35,
    a_shot_in_reach: 0.22,
    to_the_objective: 0.12,
    on_the_objective: 2.61,
    control: 53.0,
    on_patrol: 0.2,
    haste: 9.7,
    for_a_prisoner: 0.93,
    over_the_fallen: 0.0,
    cohesion: 0.4,
    standing_off: -0.01,
    fit_in_front: 0.36,
    cover: 0.44,
};

const IN_DEFENCE: Doctrine = Doctrine {
    a_man: 0.4,
    a_side: 4.7,
    focus: 0.84,
    heavy_arms: 0.29,
    an_escort: 2.59,
    in_the_way: 1.34,
    a_grenade: 0.62,
    own_blood: 2.05,
    breath: 1.25,
    for_the_squad: 0.61,
    for_himself: 0.1,
    found_at_a_creep: 0.87,
    found_at_a_walk: 0.77,
    found_at_a_run: 0.16,
    a_shot_in_hand: 0.39,
    a_shot_in_reach: 0.11,
    to_the_objective: 0.43,
    on_the_objective: -0.46,
    control: 22.0,
    on_patrol: 0.22,
    haste: 1.26,
    for_a_prisoner: 1.22,
    over_the_fallen: 4.5,
    cohesion: 0.43,
    standing_off: 0.02,
    fit_in_front: 1.28,
    cover: 0.52,
};

impl Doctrine {
    pub fn of(view: &View, side: Side) -> Self {
        if side == view.state.attacker() { IN_ATTACK } else { IN_DEFENCE }
    }
}

named! {
    /// The scripts: the doctrine as it stands, and leaning either way.
    pub enum Temper {
        Steady = "steady";
        Bold = "bold";
        Wary = "wary";
    }
}

impl Temper {
    /// How much the mission counts, and how much the danger.
    pub fn zeal_and_fear(self) -> (f64, f64) {
        match self {
            Self::Steady => (1.0, 1.0),
            Self::Bold => (1.6, 0.5),
            Self::Wary => (0.6, 1.8),
        }
    }
}
