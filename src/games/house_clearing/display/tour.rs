//! What a tour of duty shows: each briefing, its map, and the men.

use crate::games::house_clearing::orders::take_mission::ACTIONS;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::men::effect_of;
use crate::games::house_clearing::rules::field::missions::{aim, task};
use crate::games::house_clearing::rules::field::time::{dusk_for, twilight};
use crate::games::house_clearing::rules::tour::history::{epitaph, history};
use crate::games::house_clearing::rules::tour::section::{going, is_dead, section_name, served};
use crate::games::house_clearing::rules::tour::sorties;
use crate::games::house_clearing::rules::victory_or_defeat::Grade;

pub fn prompt() -> Prompt {
    Prompt::new("Briefing", "Read the two missions above, and take one.", Tone::Plain)
}

/// While the village that has been won or lost is still on the table.
pub fn last_look(view: &View, ending: &Ending) -> Prompt {
    let grade = Grade::of(view, ending);
    let sortie = view.state.tour.as_ref().and_then(|tour| tour.sortie);
    let (merits, tone) = match sortie.filter(|_| grade.winner() == SQUAD) {
        Some(won) => (format!(", for {} merits", won.merits(view.numbers)), Tone::Good),
        None => (String::new(), Tone::Danger),
    };
    Prompt::new(ending.cause.in_words(), format!("{}{merits}.", grade.headline()), tone)
}

fn merits(view: &View, tour: &Tour) -> String {
    let merits = counted(tour.merits().into(), "merit", "merits");
    match [tour.merits_needed(view.numbers), tour.merits_for_distinction(view.numbers)] {
        [needed, _] if tour.merits() < needed => format!("{merits} ({needed} to win)"),
        [_, needed] if tour.merits() < needed => format!("{merits} ({needed} for distinction)"),
        _ => merits,
    }
}

pub fn progress(view: &View) -> Vec<String> {
    let Some(tour) = &view.state.tour else { return Vec::new() };
    let village = format!("Village {} of {}", tour.village(), tour.villages);
    let is_in_a_village = view.state.field.is_some();
    let meal = (tour.meal != Meal::Rations).then(|| uncapitalised(tour.meal.name()));
    let village = if is_in_a_village { uncapitalised(&village) } else { village };
    meal.filter(|_| is_in_a_village).into_iter().chain([village, merits(view, tour)]).collect()
}

/// "Baker Section is in Ormeau, village 2 of 5".
pub fn whereabouts(view: &View) -> Option<String> {
    let tour = view.state.tour.as_ref()?;
    let place = match &view.state.phase {
        Phase::Over(_) => return None,
        Phase::Briefing([a, b]) => {
            format!("on the road to {} or {}", a.place.name(), b.place.name())
        }
        _ => format!("in {}", tour.sortie?.place.name()),
    };
    let section = view.force_name().unwrap_or("Your section");
    Some(format!("{section} is {place}, village {} of {}", tour.village(), tour.villages))
}

pub fn briefing(view: &View) -> Option<Briefing> {
    let (Phase::Briefing(sorties), Some(tour)) = (&view.state.phase, &view.state.tour) else {
        return None;
    };
    let choices = sorties.iter().zip(ACTIONS).map(|(&sortie, action)| BriefingChoice {
        order: action.by(&[], Target::None),
        heading: capitalised(&task(sortie.mission, sortie.place.name())),
        lines: particulars(view, tour, sortie),
        table: (!view.is_real_table())
            .then(|| sortie.site.map_or_else(|| view.table().clone(), Site::table)),
    });
    Some(Briefing {
        heading: format!(
            "{}: village {} of {}",
            capitalised(section_name(view)),
            tour.village(),
            tour.villages
        ),
        paragraphs: last_village(view, tour).into_iter().chain([standing(view, tour)]).collect(),
        map: Some(map(tour, sorties)),
        choices: choices.collect(),
        ..Briefing::default()
    })
}

fn last_village(view: &View, tour: &Tour) -> Option<String> {
    let (milepost, number) = (tour.road.last()?, tour.road.len());
    let outcome = if milepost.merits > 0 { "won" } else { "lost" };
    let mut sentences = vec![format!("{} was {outcome}.", milepost.place.name())];
    let dead = only(&served(view), |man| {
        is_dead(view, man)
            && view.get(man, KILLED_IN).is_some_and(|it| usize::from(it.get()) == number)
    });
    if !dead.is_empty() {
        let were = agreeing(dead.len(), "was", "were");
        sentences.push(format!("{} {were} killed.", listed(&view.each_name(&dead), "and")));
    }
    let worse = view.numbers.tour.meal;
    sentences.push(match (tour.meal, tour.earned) {
        (Meal::Hungry, _) => {
            format!("There was no supper: the men search and shoot {worse} worse this time.")
        }
        (_, Some(Reward::Doctor)) => "With the doctor there, no wound keeps a man out.".into(),
        (_, Some(reward)) => {
            format!("{}: {}.", reward.name(), sorties::effect_of(reward, &view.numbers.tour))
        }
        (_, None) => "The men have had their rations.".into(),
    });
    Some(sentences.join(" "))
}

fn standing(view: &View, tour: &Tour) -> String {
    let (has, needs) = (tour.merits(), tour.merits_needed(view.numbers));
    let villages_left = u16::from(tour.villages).saturating_sub(tour.road.len() as u16);
    let most = has + villages_left * u16::from(view.numbers.tour.merits_against_strength);
    let easier_by =
        view.numbers.tour.merits_against_strength.saturating_sub(view.numbers.tour.merits);
    let distinction = tour.merits_for_distinction(view.numbers);
    match () {
        _ if tour.road.is_empty() => format!(
            "Earn {needs} merits to win the tour, or {distinction} for distinction. Lose a village, and the men go hungry."
        ),
        _ if has >= needs && (has + 1..=most).contains(&distinction) => {
            format!(
                "With {has} merits the tour is won, and {distinction} would make it distinguished."
            )
        }
        _ if has >= needs => format!("With {has} merits the tour is won. Bring the men home."),
        _ if most < needs => format!("{needs} merits are now out of reach. Bring the men home."),
        _ if most.saturating_sub(easier_by.into()) < needs => {
            format!("You have {}. Only the harder mission can still win.", merits(view, tour))
        }
        _ if most < distinction => format!("You have {}.", merits(view, tour)),
        _ => format!("You have {}, and {distinction} would bring distinction.", merits(view, tour)),
    }
}

fn particulars(view: &View, tour: &Tour, sortie: Sortie) -> Vec<(String, String)> {
    let (buildings, mission) = (sortie.buildings(view), sortie.mission);
    let is_open = sortie.site.is_some_and(|site| site.is_open);
    let edges: Vec<String> = sortie.entry.iter().map(|edge| edge.name().into()).collect();
    let start = match mission {
        Mission::Hold => "you start inside".into(),
        _ => format!("from the {}", listed(&edges, "or")),
    };
    let ground = format!(
        "{buildings} buildings{}; {start}",
        if is_open { " with no walls or hedges" } else { "" }
    );
    let soldiers = sortie.operation(tour).soldiers(view.numbers, buildings);
    let dusk = dusk_for(view, mission, buildings, &going(view, tour));
    let time = match twilight(view, mission) {
        0 => format!("{dusk} turns"),
        more => format!("{dusk} turns, and {more} after dusk"),
    };
    let strength = if sortie.is_held_in_strength { "In strength: up to" } else { "Up to" };
    let reward = sortie.reward.map(|it| {
        format!(
            ", and {}: {}",
            uncapitalised(it.name()),
            sorties::effect_of(it, &view.numbers.tour)
        )
    });
    vec![
        record_line("Aim", aim(mission)),
        record_line("Ground", ground),
        record_line("Risk", format!("{strength} {soldiers} enemy; {time}")),
        record_line(
            "Reward",
            format!("{} merits{}", sortie.merits(view.numbers), reward.unwrap_or_default()),
        ),
    ]
}

fn map(tour: &Tour, [a, b]: &[Sortie; 2]) -> Track {
    let step = |number: u8| {
        let (name, side) = match tour.road.get(usize::from(number) - 1) {
            Some(past) => {
                (past.place.name().into(), Some(if past.merits > 0 { SQUAD } else { ENEMY }))
            }
            None if number == tour.village() => {
                (format!("{} or {}", a.place.name(), b.place.name()), None)
            }
            None => (String::new(), None),
        };
        TrackStep { mark: number.to_string(), name, side }
    };
    Track { steps: (1..=tour.villages).map(step).collect(), at: tour.road.len() }
}

/// Of a man who is not on the table.
pub fn status(view: &View, man: FigureId) -> (String, Tone) {
    let is_going = view.state.tour.as_ref().is_some_and(|tour| going(view, tour).contains(&man));
    let villages = view.state.tour.as_ref().map_or(0, |tour| tour.villages.into());
    match view.get(man, BACK_FOR) {
        back if view[man].removed && back > villages => {
            ("Wounded: his tour is over".into(), Tone::Danger)
        }
        0 if view[man].removed => ("Out of action".into(), Tone::Danger),
        back if view[man].removed => (format!("Wounded: back for village {back}"), Tone::Danger),
        _ if !is_going => ("In reserve".into(), Tone::Plain),
        _ if view.get(man, IS_GREEN) => (
            format!("Green: needs {} more to hit, and has no trait yet", view.numbers.tour.green),
            Tone::Warning,
        ),
        _ => ("Fit".into(), Tone::Good),
    }
}

/// "Scout: +2 to come near and go in".
pub fn his_trait(view: &View, man: FigureId) -> Option<String> {
    let his = Some(view.get(man, TRAIT)).filter(|&it| it != Trait::None)?;
    Some(format!("{}: {}", his.name(), effect_of(his, &view.numbers.field.traits)))
}

/// His trait and his history.
pub fn about(view: &View, man: FigureId) -> String {
    his_trait(view, man)
        .map(|his| format!("{his}. {}", history(view, man)).trim_end().into())
        .unwrap_or_default()
}

/// It goes with his place on the roster, as his name does.
pub fn face(view: &View, man: FigureId) -> Likeness {
    Likeness(served(view).iter().position(|&other| other == man).unwrap_or_default() as u16)
}

/// The dead first.
pub fn roll_of_honour(view: &View) -> Vec<(String, String)> {
    let mut men = only(&served(view), |man| view.get(man, VILLAGES_SEEN) > 0);
    men.arrange_by_key(|&man| !is_dead(view, man));
    let line = |man| {
        let epitaph = epitaph(view, man).map(|words| format!("{words}. ")).unwrap_or_default();
        (
            view.name(man),
            format!("{}. {epitaph}{}", view.get(man, TRAIT).name(), history(view, man)),
        )
    };
    men.into_iter().map(line).collect()
}
