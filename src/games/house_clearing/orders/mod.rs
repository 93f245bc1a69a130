//! The squad's orders. Each has a file, with its offer, check, preview and effect.

pub mod action;
pub mod assault;
pub mod call_clear;
pub mod call_out;
pub mod cover;
pub mod danger;
pub mod end_turn;
pub mod fall_in;
pub mod finish;
pub mod fire;
pub mod go_to;
pub mod guard;
pub mod move_to;
pub mod overruling;
pub mod patrol;
pub mod pull_out;
pub mod report;
pub mod report_arrival;
pub mod report_sighting;
pub mod routes;
pub mod search;
pub mod set_pace;
pub mod smoke;
pub mod support;
pub mod take_mission;
pub mod watch;

use self::action::Action;
use self::fire::Volley;
use self::go_to::March;
use self::move_to::Move;
use self::search::SearchParty;
use self::support::Support;
use super::prelude::*;
use super::rules::field::calling::Call;
use super::rules::field::men::is;
use super::rules::field::teams::teams;
use super::rules::friendly_actions::on_call;
use super::rules::standing_orders::drop_finished_tasks;
use super::rules::turn::take_stock;
use super::rules::who_is_where::squad;

/// An order that has passed its check, with the men who will really carry it out: never none.
pub enum Plan {
    Move(Move),
    GoTo(March),
    Patrol(March),
    Fire(Volley),
    Assault(Fight),
    Search(SearchParty),
    Guard(FigureId),
    EndTurn,
    FinishTheWalk,
    CallClear,
    Report(report::Checked),
    Sighting(report_sighting::Sighting),
    Arrival(report_arrival::Arrival),
    Watch(Support),
    Cover(Support),
    Smoke(Support),
    CallOut(Call),
    TakeMission(Sortie),
    FallIn(Ending),
    PullOut,
}

/// With nobody chosen, offers go to every man on call who is not busy with a standing order.
pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    match view.state.phase {
        Phase::Squad => {}
        Phase::Briefing(_) => return take_mission::offers(),
        Phase::Lull(_) => return vec![fall_in::offer()],
        _ => return Vec::new(),
    }
    let chosen = only(chosen, |man| squad(view).contains(&man));
    let mut men = chosen.clone();
    if men.is_empty() {
        men = only(&on_call(view), |man| view.state.task(man).is_none());
        men.arrange_by_key(|&man| view.has(man, ACTED));
    }
    let team = if chosen.is_empty() { next_team(view, &men) } else { chosen.clone() };
    let mut offers = vec![fire::offer(view, &men), assault::offer(view, &men)];
    offers.extend(call_out::offer(view, &men));
    if view.is_light() {
        offers.extend(report::offers(view, &chosen));
        offers.extend(report_arrival::offers(view));
        offers.push(report_sighting::offer(view, &chosen));
    } else {
        offers.extend(go_to::offers(view, &team));
        offers.extend(move_to::offer(view, &team));
        offers.extend(set_pace::offers(view, &team));
        offers.extend(patrol::offer(view, &men));
        let searchers = only(&men, |man| team.contains(&man) || !view.has(man, COVERING));
        offers.extend(search::offers(view, &searchers));
    }
    let supports = [Action::Watch, Action::Cover, Action::Smoke];
    offers.extend(supports.into_iter().filter_map(|action| support::offer(view, action, &team)));
    offers.extend(guard::offer(view, &chosen));
    offers.extend(finish::offer(view, &men));
    offers.push(end_turn::offer(&men));
    offers.extend(call_clear::offer(view, &men).into_iter().chain(pull_out::offer(view, &men)));
    offers
}

/// Under the field rules the teams are ordered one by one, each with any scout on point.
pub fn next_team(view: &View, everyone: &[FigureId]) -> Vec<FigureId> {
    let first = view.state.field.and_then(|_| teams(view).into_iter().next());
    let mut team = first.unwrap_or(everyone.into());
    team.arrange_by_key(|&man| !is(view, man, Trait::Scout));
    team
}

pub fn check(view: &View, order: &Order) -> Step<Plan> {
    let action = Action::of(order)?;
    let is_on_the_road = action == Action::FallIn || take_mission::ACTIONS.contains(&action);
    if view.state.phase != Phase::Squad && !is_on_the_road {
        return refuse(Refused::NotNow);
    }
    if !action.suits(view.is_light()) {
        return refuse(Refused::Nonsense);
    }
    if !action.is_in_use(view) {
        return refuse(Refused::NotInUse);
    }
    Ok(match action {
        Action::Watch => Plan::Watch(watch::check(view, order)?),
        Action::Cover => Plan::Cover(cover::check(view, order)?),
        Action::Smoke => Plan::Smoke(smoke::check(view, order)?),
        Action::CallOut => Plan::CallOut(call_out::check(view, order)?),
        Action::FirstMission | Action::SecondMission => {
            Plan::TakeMission(take_mission::check(view, action)?)
        }
        Action::PullOut => Plan::PullOut,
        Action::FallIn => Plan::FallIn(fall_in::check(view)?),
        Action::Move => Plan::Move(move_to::check(view, order)?),
        Action::GoTo | Action::Storm => Plan::GoTo(go_to::check(view, order)?),
        Action::MoveCautiously | Action::MoveNormally => match order.target {
            Target::Terrain(_) => Plan::GoTo(go_to::check(view, order)?),
            _ => Plan::Move(move_to::check(view, order)?),
        },
        Action::Patrol => Plan::Patrol(patrol::check(view, order)?),
        Action::Fire => Plan::Fire(fire::check(view, order)?),
        Action::Assault => Plan::Assault(assault::check(view, order)?),
        Action::Search | Action::SearchUntilContact => Plan::Search(search::check(view, order)?),
        Action::Guard => Plan::Guard(guard::check(view, order)?),
        Action::EndTurn => Plan::EndTurn,
        Action::FinishTheWalk => finish::check(view).map(|()| Plan::FinishTheWalk)?,
        Action::CallClear => Plan::CallClear,
        Action::ReportApproach => Plan::Report(report::check(view, order, Deed::Approach)?),
        Action::ReportEntry => Plan::Report(report::check(view, order, Deed::Enter)?),
        Action::ReportStorm => Plan::Report(report::check(view, order, Deed::Storm)?),
        Action::ReportSearch => Plan::Report(report::check(view, order, Deed::Search)?),
        Action::ReportLeaving => Plan::Report(report::check(view, order, Deed::Leave)?),
        Action::ReportSighting => Plan::Sighting(report_sighting::check(view, order)?),
        Action::ReportArrival => Plan::Arrival(report_arrival::check(view, order)?),
    })
}

pub fn preview(view: &View, order: &Order, plan: Plan) -> Step<Preview> {
    Ok(match plan {
        Plan::Move(plan) => move_to::preview(view, &order.actors, plan)?,
        Plan::GoTo(march) => go_to::preview(view, order, march)?,
        Plan::Patrol(_) => patrol::preview(view),
        Plan::Fire(volley) => fire::preview(view, volley)?,
        Plan::Assault(fight) => assault::preview(view, fight),
        Plan::Search(party) => search::preview(view, party),
        Plan::Guard(man) => guard::preview(view, man),
        Plan::EndTurn => end_turn::preview(view),
        Plan::FinishTheWalk => finish::preview(view),
        Plan::CallClear => call_clear::preview(view),
        Plan::Report(report) => report::preview(view, report),
        Plan::Sighting(sighting) => report_sighting::preview(view, sighting),
        Plan::Arrival(arrival) => report_arrival::preview(view, arrival),
        Plan::Watch(support) => watch::preview(view, support)?,
        Plan::Cover(support) => cover::preview(view, support),
        Plan::Smoke(support) => smoke::preview(view, support),
        Plan::CallOut(call) => call_out::preview(view, call),
        Plan::TakeMission(sortie) => take_mission::preview(sortie),
        Plan::PullOut => pull_out::preview(),
        Plan::FallIn(_) => fall_in::preview(),
    })
}

pub fn carry_out(play: &mut Play, plan: Plan) -> Step<()> {
    play.state.begin_step();
    match plan {
        Plan::Move(plan) => move_to::carry_out(play, plan)?,
        Plan::GoTo(march) => go_to::carry_out(play, march)?,
        Plan::Patrol(march) => patrol::carry_out(play, march)?,
        Plan::Fire(volley) => fire::carry_out(play, volley)?,
        Plan::Assault(fight) => assault::carry_out(play, fight)?,
        Plan::Search(party) => search::carry_out(play, party)?,
        Plan::Guard(man) => guard::carry_out(play, man)?,
        Plan::EndTurn => return end_turn::carry_out(play),
        Plan::FinishTheWalk => return finish::carry_out(play),
        Plan::CallClear => call_clear::carry_out(play)?,
        Plan::Report(report) => return report::carry_out(play, report),
        Plan::Sighting(sighting) => report_sighting::carry_out(play, sighting)?,
        Plan::Arrival(arrival) => report_arrival::carry_out(play, arrival)?,
        Plan::Watch(support) => watch::carry_out(play, support)?,
        Plan::Cover(support) => cover::carry_out(play, support)?,
        Plan::Smoke(support) => smoke::carry_out(play, support),
        Plan::CallOut(call) => call_out::carry_out(play, call)?,
        Plan::TakeMission(sortie) => return take_mission::carry_out(play, sortie),
        Plan::PullOut => pull_out::carry_out(play),
        Plan::FallIn(ending) => return fall_in::carry_out(play, ending),
    }
    take_stock(play)?;
    drop_finished_tasks(play)
}
