//! A quick guess at where an element could best go, so that only a few places are worked out in full.

use glam::DVec2;

use super::prospects::expected_score;
use super::sketch::{CardsLeft, Dot, Sketch};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::{Element, crowd_of};
use crate::games::rearguard::rules::outlook::Outlook;
use crate::games::rearguard::rules::who_is_where::is_worth_rallying;

/// The chance of a kill for each point by which a steady element's factor is the better, and with none.
const KILLS_BY_THE_POINT: f64 = 0.1;
const KILLS_WHEN_LEVEL: f64 = 0.1;
/// The risk to a steady element from each pursuer that joins its fight, and from a Hero.
const OUTFLANKED: f64 = 0.15;
const DUEL: f64 = 0.35;
/// The share of a fugitive's risk that a rally takes away.
const SPARED_BY_A_RALLY: f64 = 0.6;

/// The fight that a move starts or joins, and the chance that each side of it is lost.
pub struct Attack {
    pub fight: Fight,
    pub dies: f64,
    pub kills: f64,
}

/// The table after the flight, and before the pursuit.
pub struct Screen {
    sketch: Sketch,
    /// The fights that hold a pursuer where it is.
    fights: Vec<Fight>,
    /// If Evalon has the PIPs to move and to rally: each fugitive, and where it stands before it runs.
    to_rally: Vec<(FigureId, DVec2)>,
    /// His command radius, from centre to centre.
    command: f64,
}

impl Screen {
    /// `outlook` is what would happen if no more orders were given.
    pub fn new(view: &View, outlook: &Outlook, cards: CardsLeft) -> Option<Self> {
        let (crowd, mut sketch) = (crowd_of(view), Sketch::of(view, &outlook.crowd, cards)?);
        let mut fights = Vec::new();
        for pursuer in &mut sketch.pursuers {
            pursuer.at = crowd.get(pursuer.id)?.stand.centre;
            fights.extend(crowd.foe_id(pursuer.id).map(|ours| Fight { ours, theirs: pursuer.id }));
        }
        let costs = &view.numbers.pips;
        let can_rally = |base: &&Element| {
            view.state.pips >= costs.order + costs.rally && is_worth_rallying(view, base.id)
        };
        let to_rally = crowd.of_side(ARMY).filter(can_rally).map(|it| (it.id, it.stand.centre));
        let command = costs.command.in_mm() + 0.75 * FRONT;
        Some(Self { sketch, fights, to_rally: to_rally.collect(), command })
    }

    /// The score to expect if an element went somewhere.
    pub fn score(&self, mover: FigureId, to: DVec2, attack: Option<Attack>) -> f64 {
        let mut sketch = self.sketch.clone();
        if let Some(dot) = sketch.get_mut(mover) {
            (dot.at, dot.is_fleeing) = (to, false);
        }
        let mut fights = only(&self.fights, |fight| fight.ours != mover);
        if let Some(Attack { fight, dies, kills }) = attack {
            sketch.endanger(fight.ours, dies);
            sketch.endanger(fight.theirs, kills);
            fights.push(fight);
        }
        for n in 0..sketch.pursuers.len() {
            if !fights.iter().any(|fight| fight.involves(sketch.pursuers[n].id)) {
                chase(&mut sketch, n, &mut fights);
            }
        }
        self.rally_one(&mut sketch);
        expected_score(&sketch)
    }

    /// Of the fugitives in command, the one with most to lose is spared some of its risk.
    fn rally_one(&self, sketch: &mut Sketch) {
        let is_near = |at: DVec2| {
            [self.sketch.evalon.at, sketch.evalon.at]
                .iter()
                .any(|it| it.distance(at) < self.command)
        };
        let near = only(&self.to_rally, |(_, at)| is_near(at));
        let at_stake = |dot: &Dot| dot.ap() * (1.0 - dot.presence);
        let in_command = sketch.army.iter_mut().filter(|dot| near.iter().any(|it| it.0 == dot.id));
        if let Some(dot) = in_command.max_by(|a, b| at_stake(a).total_cmp(&at_stake(b))) {
            dot.presence += SPARED_BY_A_RALLY * (1.0 - dot.presence);
        }
    }
}

/// One pursuer goes straight for the nearest element, as if nothing were in the way.
fn chase(sketch: &mut Sketch, n: usize, fights: &mut Vec<Fight>) {
    let pursuer = sketch.pursuers[n];
    let range = |dot: &Dot| dot.at.distance(pursuer.at);
    let others = sketch.army.iter().filter(|dot| pursuer.may_attack(dot));
    let prey = *others.fold(&sketch.evalon, |a, b| if range(b) < range(a) { b } else { a });
    let to_the_bridge = pursuer.at.distance(sketch.exit);
    if sketch.saved > 0.0 && to_the_bridge + FRONT < range(&prey) {
        sketch.pursuers[n].at = pursuer.at.move_towards(sketch.exit, pursuer.pace);
        return sketch.endanger(EVALON, f64::from(to_the_bridge <= pursuer.pace));
    }
    let gap = (range(&prey) - FRONT).max(0.0);
    sketch.pursuers[n].at = pursuer.at.move_towards(prey.at, gap.min(pursuer.pace));
    if gap > pursuer.pace {
        return;
    }
    if prey.is_fleeing {
        sketch.endanger(prey.id, pursuer.chance_to_beat(&prey));
    } else if fights.iter().any(|fight| fight.ours == prey.id) {
        sketch.endanger(prey.id, OUTFLANKED);
    } else {
        let kills = KILLS_WHEN_LEVEL + KILLS_BY_THE_POINT * prey.edge_over(&pursuer);
        sketch.endanger(pursuer.id, kills.clamp(0.0, 1.0));
        sketch.endanger(prey.id, if pursuer.troop == Troop::Hero { DUEL } else { 0.0 });
    }
    fights.push(Fight { ours: prey.id, theirs: pursuer.id });
}
