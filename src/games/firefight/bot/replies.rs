//! What an absent player's squad does by itself, in a game by link.

use crate::games::firefight::orders;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::grenade::offers_to_throw_now;
use crate::games::firefight::orders::lead::offers_to_steady;
use crate::games::firefight::orders::worth::volleys_by_worth;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::costs::own_points;
use crate::games::firefight::rules::firing_back::{has_a_claim, men_just_hit};
use crate::games::firefight::rules::groups::{acting_units, firing_units};
use crate::games::firefight::rules::movement::may_dive;
use crate::games::firefight::rules::shooting::Volley;
use crate::games::firefight::rules::simultaneous_fire::has_just_moved;
use crate::games::firefight::rules::who_is_where::{is_able, men_of, own_men};

const CROSSING: ReplyId = ReplyId::new("crossing");
const CHARGE: ReplyId = ReplyId::new("charge");
const FIRE_BACK: ReplyId = ReplyId::new("fire-back");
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
        id: FIRE_BACK,
        name: "Fire back when hit",
        meaning: "A man who has just been killed, wounded or suppressed takes his best shot.",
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

pub fn reply(view: &View, reply: &ReplyId) -> Option<Order> {
    let points = own_points(view);
    let mut ours = view.figures().filter(|man| man.side == view.side());
    // To stop holding for fire on a hidden man would tell the firer that he was there.
    let is_fired_on = ours.any(|man| !man.concealed && view.get(man.id, SHOT_AT) == view.turn());
    let holds = *reply == HOLD || *reply == HOLD_UNTIL_FIRED_ON && !is_fired_on;
    let action = match view.state.phase {
        Phase::Charged(..) if *reply == CHARGE => return best_fire(view, &|_| true),
        Phase::Act(_) if *reply == CROSSING => {
            return best_fire(view, &|volley| catches_in_the_open(view, volley));
        }
        Phase::Act(_) if *reply == FIRE_BACK => {
            return best_fire(view, &|volley| volley.shots().any(|it| has_a_claim(view, it.firer)));
        }
        Phase::Act(_) if *reply == LAST_POINTS => {
            (points < view.numbers.costs.fire && !could_appeal(view)).then_some(Action::Pass)?
        }
        Phase::Act(_) if holds => Action::Hold,
        Phase::Tied(_) if holds => Action::GoSecond,
        _ => return None,
    };
    Some(action.by(&[], Target::None))
}

/// It errs towards asking: a man who could move is taken to have somewhere to go.
pub fn only_order(view: &View) -> Option<Order> {
    let could_act = |&man: &_| is_able(view, man) || may_dive(view, man);
    let action = match view.state.phase {
        Phase::Charged(..) if best_fire(view, &|_| true).is_none() && !could_throw(view) => {
            Action::Stand
        }
        Phase::Act(side)
            if !men_of(view, side).iter().any(could_act)
                && men_just_hit(view).is_empty()
                && !could_appeal(view) =>
        {
            Action::Pass
        }
        _ => return None,
    };
    Some(action.by(&[], Target::None))
}

fn could_throw(view: &View) -> bool {
    offers_to_throw_now(view, &acting_units(view)).iter().any(|offer| !offer.targets().is_empty())
}

/// Whether a leader could try to rally or unsuppress anyone.
fn could_appeal(view: &View) -> bool {
    let squad = own_men(view);
    let offers = offers_to_steady(view, &squad, &squad);
    offers.iter().flat_map(|offer| offer.orders()).any(|order| orders::check(view, &order).is_ok())
}

/// The most telling fire that the rules allow, of those volleys that suit.
fn best_fire(view: &View, suits: &dyn Fn(&Volley) -> bool) -> Option<Order> {
    let shots = firing_units(view).into_iter().filter_map(|men| {
        let volleys = volleys_by_worth(view, &men).into_iter();
        volleys
            .filter(|(_, volley)| suits(volley))
            .map(|(worth, volley)| (worth, Action::Fire.by(&men, Target::Figure(volley.mark.man))))
            .find(|(_, order)| orders::check(view, order).is_ok())
    });
    shots.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, order)| order)
}

fn catches_in_the_open(view: &View, volley: &Volley) -> bool {
    has_just_moved(view, volley.mark.man) && volley.shots().any(|shot| shot.cover <= Cover::Near)
}
