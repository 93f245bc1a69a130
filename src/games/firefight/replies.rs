//! What an absent player's squad does by itself, in a game by link.

use super::cover::Cover;
use super::orders::{Action, Deed, Plan};
use super::pieces::SHOT_AT;
use super::play::Play;
use super::state::Phase;
use super::targets::Volley;
use super::view::View;
use crate::rulebook::prelude::*;

const CROSSING: ReplyId = ReplyId::new("crossing");
const CHARGE: ReplyId = ReplyId::new("charge");
const LAST_POINTS: ReplyId = ReplyId::new("last-points");
const HOLD_UNTIL_FIRED_ON: ReplyId = ReplyId::new("hold-until-fired-on");
const HOLD: ReplyId = ReplyId::new("hold");

pub const REPLIES: &[StandingReply] = &[
    StandingReply {
        id: CROSSING,
        name: "Fire if he crosses",
        meaning: "Take the best shot at a man who has just moved through the open. Hidden men fire too.",
    },
    StandingReply {
        id: CHARGE,
        name: "Fire at a charge",
        meaning: "Meet an assault with the best shot.",
    },
    StandingReply {
        id: LAST_POINTS,
        name: "Give up my last point",
        meaning: "End my turn when I have too few points to fire and nobody to rally or unsuppress.",
    },
    StandingReply {
        id: HOLD_UNTIL_FIRED_ON,
        name: "Hold my points until fired on",
        meaning: "Let him go on, until he shoots at one of my men or has spent his points.",
    },
    StandingReply {
        id: HOLD,
        name: "Hold my points",
        meaning: "Let him spend all his first. I can then fire at any point of his moves.",
    },
];

impl View<'_> {
    pub fn reply(&self, reply: &ReplyId) -> Option<Order> {
        let points = self.state.points[self.side()];
        let is_fired_on = self
            .figures()
            .filter(|man| man.side == self.side())
            .any(|man| self.get(man.id, SHOT_AT) == self.turn());
        let holds = *reply == HOLD || *reply == HOLD_UNTIL_FIRED_ON && !is_fired_on;
        let action = match self.state.phase {
            Phase::Charged(..) if *reply == CHARGE => return self.best_fire(&|_| true),
            Phase::Act(_) if *reply == CROSSING => {
                return self.best_fire(&|volley| self.catches_in_the_open(volley));
            }
            Phase::Act(_) if *reply == LAST_POINTS => (points < self.numbers.costs.fire
                && !self.could_appeal())
            .then_some(Action::Pass)?,
            Phase::Act(_) if holds => Action::Hold,
            Phase::Tied(_) if holds => Action::GoSecond,
            _ => return None,
        };
        Some(action.by(&[], Target::None))
    }

    /// It errs towards asking: a man who could move is taken to have somewhere to go.
    pub fn only_order(&self) -> Option<Order> {
        let could_act = |&man: &_| self.is_able(man) || self.may_dive(man);
        let action = match self.state.phase {
            Phase::Charged(..) if self.best_fire(&|_| true).is_none() => Action::Stand,
            Phase::Act(side) if !self.men(side).iter().any(could_act) && !self.could_appeal() => {
                Action::Pass
            }
            _ => return None,
        };
        Some(action.by(&[], Target::None))
    }

    /// Whether a leader could try to rally or unsuppress anyone.
    fn could_appeal(&self) -> bool {
        let offers = self.offers_to_steady_the_squad();
        offers.iter().flat_map(|offer| offer.orders()).any(|order| self.check(&order).is_ok())
    }

    /// The most telling fire that the rules allow, of those volleys that suit.
    fn best_fire(&self, suits: &dyn Fn(&Volley) -> bool) -> Option<Order> {
        let shots = self.acting_units().into_iter().filter_map(|men| {
            let volleys = self.volleys_by_worth(&men).into_iter();
            volleys
                .filter(|(_, volley)| suits(volley))
                .map(|(worth, volley)| {
                    (worth, Action::Fire.by(&men, Target::Figure(volley.mark.man)))
                })
                .find(|(_, order)| self.check(order).is_ok())
        });
        shots.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, order)| order)
    }

    fn catches_in_the_open(&self, volley: &Volley) -> bool {
        self.has_just_moved(volley.mark.man)
            && volley.bursts.iter().any(|burst| burst.shot.cover <= Cover::Near)
    }

    pub fn check_hold(&self) -> Step<Plan> {
        if self.state.points[self.side().opponent()] == 0 {
            return refuse("the enemy has no points left to wait for");
        }
        Ok(Plan { cost: 0, men: Vec::new(), deed: Deed::Hold })
    }
}

impl Play<'_, '_> {
    /// The enemy's phase goes on as if it had not ended, so all its moves can still be fired on.
    pub fn hold(&mut self, side: Side) {
        self.state.last_phase = Some(side.opponent());
        self.state.phase = Phase::Act(side.opponent());
    }
}
