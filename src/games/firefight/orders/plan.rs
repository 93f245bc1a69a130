//! What an order comes to, once it has passed its check.

use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_assault::Assault;
use crate::games::firefight::rules::grenades::Blast;
use crate::games::firefight::rules::leaders::Appeal;
use crate::games::firefight::rules::movement::MoveKind;
use crate::games::firefight::rules::routes::Leg;
use crate::games::firefight::rules::shooting::Volley;
use crate::games::firefight::rules::simple_orders::Task;
use crate::games::firefight::rules::supporting_fire::SupportingFire;
use crate::games::firefight::rules::weapon_teams::with_crews;

pub struct Plan {
    pub cost: u8,
    /// Those who will really carry it out.
    pub men: Vec<FigureId>,
    pub effect: Effect,
}

pub enum Effect {
    Post(Vec<Leg>),
    Ready,
    /// Gives the turn's first phase to this side.
    GivePhase(Side),
    Move(MoveKind, Vec<Leg>),
    /// A move that ends at the objective.
    Reach(MoveKind, Vec<Leg>),
    Advance(Vec<Leg>),
    /// With the light umpire, fire or grenades whose factors have yet to be asked for.
    Declared(AttackKind, FigureId),
    Sighting,
    Drill,
    /// The first volley, and everyone who is to fire in that or a later one.
    Fire(Volley, Vec<FigureId>),
    /// Begins to divide a spray, places one more die of it, or gives it up.
    Divide(Option<Spray>),
    Support(SupportingFire),
    Aim,
    Prime,
    Throw(Blast),
    Assault(Assault),
    Stand,
    FormGroup,
    Appeal(Appeal),
    Task(Task),
    Lift(FigureId),
    Pass,
    Hold,
}

impl Plan {
    pub fn new(cost: u8, men: Vec<FigureId>, effect: Effect) -> Self {
        Self { cost, men, effect }
    }

    pub fn free(effect: Effect) -> Self {
        Self::new(0, Vec::new(), effect)
    }

    /// Ours: the men who cannot stay hidden if they carry it out.
    pub fn men_shown(&self, view: &View) -> Vec<FigureId> {
        match self.effect {
            Effect::Fire(..) | Effect::Support(_) => with_crews(view, &self.men),
            Effect::Declared(..) => with_crews(view, &self.men),
            Effect::Move(..) | Effect::Reach(..) | Effect::Throw(_) | Effect::Assault(_) => {
                self.men.clone()
            }
            Effect::Appeal(Appeal { leader, man, .. }) if leader != man => vec![leader, man],
            _ => Vec::new(),
        }
    }
}
