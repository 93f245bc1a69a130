//! The orders that can be given, and how each is carried out.

use super::assault::Assault;
use super::errands::Errand;
use super::formation::Leg;
use super::grenades::Blast;
use super::leading::Appeal;
use super::moving::Gait;
use super::pieces::{AIMING, PRIMED};
use super::play::Play;
use super::state::Phase;
use super::targets::Volley;
use super::view::View;
use crate::rulebook::prelude::*;

actions! {
    Post = "post", "Deploy in";
    Ready = "ready", "Ready";
    GoFirst = "go-first", "Go first";
    GoSecond = "go-second", "Go second";
    Move = "move", "Move";
    Advance = "advance", "Advance";
    Fire = "fire", "Fire at";
    Aim = "aim", "Aim";
    Prime = "prime", "Prime grenades";
    Throw = "throw", "Grenade";
    Assault = "assault", "Assault";
    Stand = "stand", "Stand and fight";
    FormGroup = "form-group", "Form group";
    Motivate = "motivate", "Motivate";
    Unsuppress = "unsuppress", "Unsuppress";
    Rally = "rally", "Rally";
    Cover = "cover", "Orders to cover";
    Clear = "clear", "Orders to clear";
    Lift = "lift", "Pick up";
    Pass = "pass", "End turn";
    /// Never offered: only a standing reply gives it.
    Hold = "hold", "Hold";
}

/// An order that has passed the check, with its cost and the men who will really carry it out.
pub struct Plan {
    pub cost: u8,
    pub men: Vec<FigureId>,
    pub deed: Deed,
}

pub enum Deed {
    Post(Vec<Leg>),
    Ready,
    /// Gives the turn's first phase to this side.
    Open(Side),
    Move(Gait, Vec<Leg>),
    Advance(Vec<Leg>),
    /// The first volley, and everyone who is to fire in that or a later one.
    Fire {
        volley: Volley,
        firers: Vec<FigureId>,
    },
    Aim,
    Prime,
    Throw(Blast),
    Assault(Assault),
    Stand,
    FormGroup,
    Appeal(Appeal),
    Errand(Errand),
    Lift(FigureId),
    Pass,
    Hold,
}

impl View<'_> {
    /// The men who cannot stay hidden if they carry out a plan.
    fn shown_by(&self, plan: &Plan) -> Vec<FigureId> {
        match plan.deed {
            Deed::Fire { .. } => self.with_crews(&plan.men),
            Deed::Move(..) | Deed::Throw(_) | Deed::Assault(_) => plan.men.clone(),
            Deed::Appeal(Appeal { leader, man, .. }) if leader != man => vec![leader, man],
            _ => Vec::new(),
        }
    }
}

impl Play<'_, '_> {
    pub fn carry_out(&mut self, order: &Order, plan: Plan) -> Step<()> {
        let Some(side) = self.state.decider() else { return refuse("there is nothing to decide") };
        self.reveal(&self.view().shown_by(&plan));
        self.log_order(side, &plan, &order.reason);
        self.state.points[side] -= plan.cost;

        let was_acting = self.state.phase == Phase::Act(side);
        // An assault hands the phase on for itself, once the defender has had his say.
        let keeps_the_phase = plan.cost == 0 || matches!(plan.deed, Deed::Assault(_));
        self.state.has_acted[side] |= was_acting && !matches!(plan.deed, Deed::Hold);
        self.perform(side, plan)?;
        if was_acting && !keeps_the_phase {
            self.hand_on(side);
        }
        self.judge();
        self.end_step();
        Ok(())
    }

    fn perform(&mut self, side: Side, Plan { men, deed, .. }: Plan) -> Step<()> {
        match deed {
            Deed::Post(legs) => self.post(&legs),
            Deed::Ready => self.finish_deploying(side)?,
            Deed::Open(first) => self.give_phase(first),
            Deed::Move(_, legs) | Deed::Advance(legs) => self.march(&legs)?,
            Deed::Fire { volley, firers } => {
                self.open_fire(&firers, volley)?;
                self.after_meeting_the_charge()?;
            }
            Deed::Aim => men.into_iter().for_each(|man| self.referee.mark(man, AIMING)),
            Deed::Prime => men.into_iter().for_each(|man| self.referee.mark(man, PRIMED)),
            Deed::Throw(blast) => self.throw_grenades(&men, &blast)?,
            Deed::Assault(assault) => self.assault(assault)?,
            Deed::Stand => self.close_in()?,
            Deed::FormGroup => self.form_group(&men),
            Deed::Appeal(appeal) => self.appeal(appeal)?,
            Deed::Errand(errand) => self.give_errand(&men, errand),
            Deed::Lift(casualty) => self.lift(men[0], casualty),
            Deed::Pass => {}
            Deed::Hold => self.hold(side),
        }
        Ok(())
    }
}
