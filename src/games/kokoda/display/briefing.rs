//! Between battles: the trail, the week's orders, and the squad as it was drawn.

use std::num::NonZeroU8;

use crate::engine::campaign::Joined;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::campaign_track::is_foregone;
use crate::games::kokoda::rules::combat_effectiveness::rating_of;
use crate::games::kokoda::rules::missions::{mission_row, task_in_words};
use crate::games::kokoda::rules::prospects::Prospects;
use crate::games::kokoda::rules::squad_selection::{
    available, card_faces, deck_in_words, squad_strength,
};

pub fn weekly_briefing(view: &View) -> Briefing {
    let mut paragraphs = Vec::from_iter(last_week(view));
    paragraphs.push(orders_for_the_week(view));
    paragraphs.push(the_draw_to_come(view));
    paragraphs.extend(lost_so_far(view));
    let (week, place) = (view.state.week, view.state.space.place());
    let heading = format!("Week {week}: {} at {place}", uncapitalised(side_name(view.side())));
    Briefing { heading, paragraphs, trail: Some(trail(view)), ..Briefing::default() }
}

pub fn squad_briefing(view: &View, draws: &PerSide<Draw>) -> Briefing {
    let draw = &draws[view.side()];
    let by_the_dice = match usize::from(draw.roll) {
        roll if roll > draw.cards.len() => format!("The whole deck, on a roll of {roll}"),
        roll => format!("{roll} cards, by the dice"),
    };
    let mut cards = vec![(by_the_dice, card_faces(view, &draw.cards))];
    if !draw.top_up.is_empty() {
        let more = format!("{} more, to top the squad up", draw.top_up.len());
        cards.push((more, card_faces(view, &draw.top_up)));
    }
    let ours = counted(squad_strength(view, draw), "man", "men");
    let theirs = squad_strength(view, &draws[view.side().opponent()]);
    let heading = format!("{} go out with {ours} against {theirs}", side_name(view.side()));
    let when = format!("Week {}, at {}.", view.state.week, view.state.space.place());
    Briefing { heading, paragraphs: vec![when], cards, ..Briefing::default() }
}

/// The figures change as men are rested, which shows what it costs.
fn the_draw_to_come(view: &View) -> String {
    let side = view.side();
    let prospects = Prospects::with(view, side, available(view, side).len());
    let (deck, ours, theirs) = (deck_in_words(view, side), prospects.squad(), prospects.enemies);
    format!(
        "Your squad will be drawn from {deck}. A blank brings nobody. On average that sends {ours:.1} men against {theirs:.1}."
    )
}

/// Everyone whom the side has lost for good: "Dead: Kelly (week 2). Taken prisoner: Webb (week 3)."
fn lost_so_far(view: &View) -> Option<String> {
    let served = ROSTER.served(view, view.side());
    let list = |(heading, fate)| {
        let with_his_week = |&man: &FigureId| {
            let week: Option<NonZeroU8> = view.get(man, fate);
            Some(format!("{} (week {})", view.name(man), week?))
        };
        let men: Vec<_> = served.iter().filter_map(with_his_week).collect();
        (!men.is_empty()).then(|| format!("{heading}: {}.", men.join(", ")))
    };
    let fates = [("Dead", DIED_IN_WEEK), ("Taken prisoner", CAPTURED_IN_WEEK)];
    let lists: Vec<_> = fates.into_iter().filter_map(list).collect();
    (!lists.is_empty()).then(|| lists.join(" "))
}

fn trail(view: &View) -> Track {
    let step = |space: Space| TrackStep {
        mark: space.mission.number().to_string(),
        name: space.place().into(),
        side: Some(space.defender()),
    };
    let at = Space::all().position(|space| space == view.state.space);
    Track { steps: Space::all().map(step).collect(), at: at.unwrap_or_default() }
}

fn last_week(view: &View) -> Option<String> {
    let result = if view.state.last_winner? == view.side() { "won" } else { "lost" };
    let (this_week, last_week) = (view.state.week, NonZeroU8::new(view.state.week - 1));
    let mut news = format!("You {result} last week’s battle.");
    let mut tell = |happened: &str, is_him: &dyn Fn(FigureId) -> bool| {
        let men = only(&ROSTER.served(view, view.side()), is_him);
        if !men.is_empty() {
            news += &format!(" {} {happened}.", listed(&view.each_name(&men), "and"));
        }
    };
    tell("died of wounds", &|man| view.get(man, DIED_IN_WEEK) == last_week);
    tell("was taken prisoner", &|man| view.get(man, CAPTURED_IN_WEEK) == last_week);
    tell("has come up as a replacement", &|man| view.get(man, JOINED) == Joined(this_week));
    let hurt = |side| only(&ROSTER.on_strength(view, side), |man| rating_of(view, man) == 0).len();
    let (ours, theirs) = (hurt(view.side()), hurt(view.side().opponent()));
    if ours + theirs > 0 {
        news += &format!(" Too hurt to go out: {ours} of your men, and {theirs} of theirs.");
    }
    Some(news)
}

fn orders_for_the_week(view: &View) -> String {
    let (space, turns) = (view.state.space, mission_row(view).turns);
    let back = space.after(space.defender()).unwrap_or(space).place();
    let stakes = match (space.mission, view.side() == space.attacker) {
        _ if is_foregone(view) => {
            format!(
                "Win or lose, {} will end in enemy territory.",
                uncapitalised(side_name(space.attacker))
            )
        }
        (Mission::Headquarters, true) => "Win, and the campaign is yours.".into(),
        (Mission::Headquarters, false) => "Lose, and the campaign is lost.".into(),
        (_, true) => format!("Fail, and you fall back to {back}."),
        (_, false) => format!("Stop them, and the front moves to {back}."),
    };
    let (number, name) = (space.mission.number(), space.mission.name().to_lowercase());
    format!("Mission {number}, {name}. {}, within {turns} turns. {stakes}", who_must(view))
}

/// "You must control the outpost at a STOP".
pub fn who_must(view: &View) -> String {
    let attacker = view.state.attacker();
    let who = if view.side() == attacker { "You" } else { side_name(attacker) };
    format!("{who} must {}", task_in_words(view))
}
