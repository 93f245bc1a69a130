//! The war diary: a page for each village, written while its table is still there to name.

use crate::engine::campaign::fielded;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::field::missions::{outcomes, task};
use crate::games::house_clearing::rules::field::time::turn_here;
use crate::games::house_clearing::rules::tour::history::{beaten_by, feats};
use crate::games::house_clearing::rules::tour::section::{is_dead, section_name};
use crate::games::house_clearing::rules::victory_or_defeat::missed;
use crate::games::house_clearing::rules::who_is_where::{
    at_large, fallen, is_wanted_alive, prisoners,
};

pub fn write(play: &mut Play, heading: String, sentences: &[String]) {
    let text: Vec<String> = sentences.iter().map(|words| capitalised(words)).collect();
    let page = Entry::new(SQUAD, heading).result(text.join(". ")).rule(Rule::Tour);
    play.referee.note(page.kind(EntryKind::Diary));
}

/// Once the fallen have been seen to. `tour` has the village on its road already.
pub fn page_for(view: &View, tour: &Tour, sortie: Sortie, ending: &Ending) -> Vec<String> {
    let is_won = tour.road.last().is_some_and(|milepost| milepost.merits > 0);
    let mut page = vec![setting_out(view, sortie), outcome(view, sortie, ending.cause, is_won)];
    page.extend(captor(view).into_iter().chain(toll(view, ending)).chain(honours(view)));
    page.extend(fallen(view, SQUAD).into_iter().map(|man| casualty(view, man)));
    page.extend(fallen(view, SQUAD).is_empty().then(|| "every man comes through".into()));
    page.push(supper(is_won, tour.earned).into());
    page
}

fn setting_out(view: &View, sortie: Sortie) -> String {
    let (men, place) = (fielded(view, SQUAD), sortie.place.name());
    let state = match view.state.meal() {
        Meal::Rations => "",
        Meal::Fed => " and well fed",
        Meal::Hungry => " and hungry",
    };
    let strength = if sortie.is_held_in_strength { ", with the enemy in strength" } else { "" };
    let (section, task) = (section_name(view), task(sortie.mission, place));
    format!("{section}, {} strong{state}, is sent to {task}{strength}", spelt(men.len()))
}

fn outcome(view: &View, sortie: Sortie, cause: Cause, is_won: bool) -> String {
    let (turn, [won, lost]) = (turn_here(view), outcomes(sortie.mission));
    let spare = view.state.field.map(|field| i32::from(field.dusk) - i32::from(turn));
    match (cause, spare) {
        (_, Some(spare @ 1..)) if is_won => {
            format!("{won} with {} of daylight left", in_words(spare as usize, "turn", "turns"))
        }
        (_, Some(_)) if is_won => format!("{won} as the light fails"),
        _ if is_won => format!("{won} in turn {turn}"),
        (Cause::SquadLost, _) => format!("by turn {turn} not a man is standing"),
        (Cause::PulledOut, _) => format!("it pulls out in turn {turn}, and {lost}"),
        (Cause::OfficerKilled, _) => format!("the officer is shot in turn {turn}"),
        (Cause::OutOfTime, _) => format!("time runs out, and {lost}"),
        _ => lost.into(),
    }
}

/// The name of whoever brought a figure down or took him. A damaged save may give nobody's.
fn lost_to(view: &View, figure: FigureId) -> Option<String> {
    view.get(figure, LOST_TO).filter(|&it| view.figure(it).is_some()).map(|it| view.name(it))
}

fn captor(view: &View) -> Option<String> {
    let officer = prisoners(view).into_iter().find(|&it| is_wanted_alive(view, it))?;
    Some(format!("it is {} who takes him", lost_to(view, officer)?))
}

fn toll(view: &View, ending: &Ending) -> Option<String> {
    let counts = [
        (fallen(view, ENEMY).len(), "brought down"),
        (prisoners(view).len(), "taken"),
        (at_large(view).len(), "left at large"),
        (missed(ending), "never found"),
    ];
    let met = counts.into_iter().filter(|&(count, _)| count > 0);
    let parts: Vec<String> = met
        .map(|(count, how)| format!("{} {} {how}", spelt(count), agreeing(count, "is", "are")))
        .collect();
    (!parts.is_empty()).then(|| format!("of the enemy, {}", listed(&parts, "and")))
}

/// For the man who did most.
fn honours(view: &View) -> Option<String> {
    let enemies = fielded(view, ENEMY);
    let beaten = |man| beaten_by(view, man, &enemies);
    let best = fielded(view, SQUAD).into_iter().max_by_key(|&man| beaten(man).concat().len())?;
    let feats = feats(beaten(best));
    (!feats.is_empty()).then(|| {
        format!("mentioned in dispatches: {}, who {}", view.name(best), listed(&feats, "and"))
    })
}

fn casualty(view: &View, man: FigureId) -> String {
    let fate = if is_dead(view, man) { "killed" } else { "wounded" };
    let place =
        view.building_of(man).map_or("in the open".into(), |it| format!("in {}", view.name(it)));
    let by = lost_to(view, man).map(|enemy| format!(", by {enemy}")).unwrap_or_default();
    format!("{} is {fate} {place}{by}", view.name(man))
}

fn supper(is_won: bool, earned: Option<Reward>) -> &'static str {
    match earned {
        _ if !is_won => "no rations come up, and the men go hungry",
        None => "the rations come up",
        Some(Reward::HotMeal) => "that night there is a hot meal",
        Some(Reward::Smoke) => "a crate of smoke comes up with the rations",
        Some(Reward::Lorry) => {
            "a lorry brings the rations, and will carry the men to the next village"
        }
        Some(Reward::Doctor) => "a doctor comes up with the rations",
    }
}
