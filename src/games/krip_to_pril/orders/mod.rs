//! The orders. Each has a file, for its offer and preview and whatever it adds to the rule that
//! checks it and carries it out. [`advice`] and [`targets`] choose for the player and the bot,
//! from what [`lookout`] finds out. With the light umpire, [`light`] makes the offers and [`drill`]
//! chooses.

pub mod action;
pub mod advice;
pub mod assault;
pub mod danger;
pub mod declared_fire;
pub mod done;
pub mod drill;
pub mod fire;
pub mod forecast;
pub mod light;
pub mod lookout;
pub mod move_to;
pub mod overruling;
pub mod report_town;
pub mod single_unit;
pub mod strike;
pub mod targets;

use self::action::{Action, enemy_aimed_at};
use self::declared_fire::Declared;
use self::report_town::TownReport;
use super::prelude::*;
use super::rules::chosen_units::is_stopped;
use super::rules::contact::{Charge, check_charge};
use super::rules::firing::{Shot, check_shots};
use super::rules::movement::March;
use super::rules::reaction_points::send_order;
use super::rules::sequence::carry_on;
use super::rules::support::check_strike;
use super::rules::units::{acting_side, check_units, units_of};
use super::rules::victory::end_if_beaten;

/// An order that has passed the check, with everything measured.
pub enum Plan {
    Move(Vec<March>),
    Assault(Charge),
    /// All at one target.
    Fire(Vec<Shot>),
    FireAtWill(Vec<FigureId>),
    Strike(FigureId),
    Done,
    // The rest are the light umpire's.
    UnnamedMove,
    DeclaredFire(Declared),
    FollowDrill,
    ReportTown(TownReport),
}

impl Plan {
    /// The unit that a single order goes to, if that is known yet.
    fn unit(&self) -> Option<FigureId> {
        match self {
            Self::Move(marches) => marches.first().map(|march| march.unit),
            Self::Assault(charge) => Some(charge.unit),
            Self::Fire(shots) => shots.first().map(|shot| shot.firer),
            Self::DeclaredFire(declared) => declared.firer(),
            _ => None,
        }
    }
}

/// Likeliest first.
pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    if view.state.stage != Stage::Deciding {
        return Vec::new();
    }
    let units = only(chosen, |unit| units_of(view, acting_side(view)).contains(&unit));
    let mut offers = match (view.state.phase, units.first()) {
        _ if view.is_light() => light::offers(view, &units),
        (Phase::Support, _) => vec![strike::offer(view)],
        (Phase::ReturnFire, _) => fire::return_fire_offers(view, &units),
        (phase, _) if phase.is_general() => move_to::general_move_offers(view, &units),
        (_, Some(&unit)) => single_unit::offers(view, unit),
        (_, None) => single_unit::likeliest_offers(view),
    };
    offers.push(done::offer());
    offers
}

pub fn check(view: &View, order: &Order) -> Step<Plan> {
    let action = Action::of(order)?;
    if view.state.stage != Stage::Deciding || !action.is_in_order(view) {
        return refuse(Refused::WrongPhase);
    }
    let units = || check_units(view, &order.actors);
    let enemy = || enemy_aimed_at(view, order.target);
    let is_unnamed = order.actors.is_empty() && order.target == Target::None;
    Ok(match action {
        Action::Move if view.is_light() && is_unnamed && view.state.phase.is_one_at_a_time() => {
            Plan::UnnamedMove
        }
        Action::Fire if view.is_light() => Plan::DeclaredFire(declared_fire::check(view, order)?),
        Action::Move => Plan::Move(move_to::check(view, &units()?, order.target)?),
        Action::MoveAsAdvised => Plan::Move(move_to::check_advised(view, &units()?)?),
        Action::Assault => Plan::Assault(check_charge(view, units()?[0], enemy()?)?),
        Action::Fire => Plan::Fire(check_shots(view, &units()?, enemy()?)?),
        Action::FireAtWill => Plan::FireAtWill(fire::check_at_will(view, &units()?)?),
        Action::Strike => Plan::Strike(check_strike(view, enemy()?)?),
        Action::Done => Plan::Done,
        Action::FollowDrill => Plan::FollowDrill,
        Action::ReportEntry | Action::ReportLoss => {
            Plan::ReportTown(report_town::check(view, action, order.target)?)
        }
    })
}

pub fn preview(view: &View, plan: Plan) -> Preview {
    let mut preview = match &plan {
        Plan::Move(marches) => move_to::preview(view, marches),
        Plan::Assault(charge) => assault::preview(view, charge),
        Plan::Fire(shots) => fire::preview(view, shots),
        Plan::FireAtWill(firers) => fire::preview_at_will(view, firers),
        Plan::Strike(target) => strike::preview(view, *target),
        Plan::UnnamedMove => move_to::preview_unnamed(),
        Plan::DeclaredFire(declared) => declared_fire::preview(view, declared),
        Plan::Done => return done::preview(view),
        Plan::FollowDrill => return Preview::plain(Action::FollowDrill.name()),
        Plan::ReportTown(report) => return report_town::preview(view, *report),
    };
    single_unit::add_cost(view, &mut preview);
    preview
}

pub fn carry_out(play: &mut Play, order: &Order, plan: Plan) -> Step<()> {
    let (phase, reason) = (play.state.phase, &*order.reason);
    if !matches!(plan, Plan::FollowDrill | Plan::ReportTown(_)) {
        play.state.orders = play.state.orders.saturating_add(1);
    }
    play.state.is_advised |= Action::of(order)? == Action::MoveAsAdvised;

    let is_sent = !matches!(plan, Plan::Done | Plan::FollowDrill | Plan::ReportTown(_));
    if is_sent && phase.is_reaction() && !send_order(play, plan.unit())? {
        return carry_on(play);
    }
    if let Some(unit) = plan.unit().filter(|_| phase.is_one_at_a_time()) {
        play.referee.mark(unit, ACTED);
    }
    match plan {
        Plan::Move(marches) => move_to::carry_out(play, &marches, reason),
        Plan::Assault(charge) => assault::carry_out(play, charge, reason),
        Plan::Fire(shots) => fire::carry_out(play, &shots, reason)?,
        Plan::Strike(target) => strike::carry_out(play, target, reason)?,
        Plan::FireAtWill(firers) => fire::carry_out_at_will(play, &firers)?,
        Plan::UnnamedMove => move_to::carry_out_unnamed(play),
        Plan::DeclaredFire(declared) => declared_fire::carry_out(play, &declared)?,
        Plan::Done => return done::carry_out(play, reason),
        Plan::FollowDrill => return drill::carry_out(play),
        Plan::ReportTown(report) => {
            report_town::carry_out(play, report);
            return Ok(());
        }
    }
    if end_if_beaten(play) {
        return Ok(());
    }
    if phase == Phase::ChosenUnits && is_stopped(play)? {
        play.state.stage = Stage::Closing;
        return Ok(());
    }
    carry_on(play)
}
