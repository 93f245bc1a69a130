//! The orders that can be given, and how each is carried out.

use super::assault::Assault;
use super::errands::Errand;
use super::formation::Leg;
use super::grenades::Blast;
use super::leading::Appeal;
use super::moving::Gait;
use super::play::Play;
use super::state::Phase;
use super::targets::Volley;
use super::view::View;
use crate::board::{FigureId, Marker, Side};
use crate::referee::{Step, refuse};
use crate::rulebook::{Order, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Post,
    Ready,
    GoFirst,
    GoSecond,
    Move,
    Advance,
    Fire,
    Aim,
    Prime,
    Throw,
    Assault,
    Stand,
    FormGroup,
    Motivate,
    Unsuppress,
    Rally,
    Cover,
    Clear,
    Lift,
    Pass,
    /// Never offered: only a standing reply gives it.
    Hold,
}

impl Vocabulary for Action {
    const WORDS: &[(Self, &str, &str)] = &[
        (Self::Post, "post", "Deploy in"),
        (Self::Ready, "ready", "Ready"),
        (Self::GoFirst, "go-first", "Go first"),
        (Self::GoSecond, "go-second", "Go second"),
        (Self::Move, "move", "Move"),
        (Self::Advance, "advance", "Advance"),
        (Self::Fire, "fire", "Fire at"),
        (Self::Aim, "aim", "Aim"),
        (Self::Prime, "prime", "Prime grenades"),
        (Self::Throw, "throw", "Grenade"),
        (Self::Assault, "assault", "Assault"),
        (Self::Stand, "stand", "Stand and fight"),
        (Self::FormGroup, "form-group", "Form group"),
        (Self::Motivate, "motivate", "Motivate"),
        (Self::Unsuppress, "unsuppress", "Unsuppress"),
        (Self::Rally, "rally", "Rally"),
        (Self::Cover, "cover", "Orders to cover"),
        (Self::Clear, "clear", "Orders to clear"),
        (Self::Lift, "lift", "Pick up"),
        (Self::Pass, "pass", "End turn"),
        (Self::Hold, "hold", "Hold"),
    ];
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
    pub fn carry_out(&mut self, order: &Order) -> Step<()> {
        let Some(side) = self.state.decider() else { return refuse("there is nothing to decide") };
        let plan = self.view_of(side).check(order)?;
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
            Deed::Aim => men.into_iter().for_each(|man| self.referee.mark(man, Marker::Aiming)),
            Deed::Prime => men.into_iter().for_each(|man| self.referee.mark(man, Marker::Primed)),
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
