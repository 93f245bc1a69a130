//! After each village: its merits, the fate of the fallen, and the next meal.

use crate::engine::campaign::{fielded, strike_off};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::tour::diary;
use crate::games::house_clearing::rules::tour::marching::move_on;
use crate::games::house_clearing::rules::tour::section::{is_dead, section_name, served};
use crate::games::house_clearing::rules::victory_or_defeat::Grade;
use crate::games::house_clearing::rules::who_is_where::fallen;

pub fn debrief(play: &mut Play, ending: Ending) -> Step<()> {
    let in_hand = play.state.tour.clone().and_then(|tour| Some((tour.sortie?, tour)));
    let Some((sortie, mut tour)) = in_hand else { return refuse(Refused::NotNow) };
    let is_won = Grade::of(&play.view(), &ending).winner() == SQUAD;
    let village = tour.village();
    for man in fallen(&play.view(), SQUAD) {
        see_to(play, man, village, is_won)?;
    }
    for man in fielded(&play.view(), SQUAD) {
        play.referee.add(man, VILLAGES_SEEN, 1);
        play.referee.set(man, IS_GREEN, false);
    }
    let merits = if is_won { sortie.merits(play.numbers) } else { 0 };
    tour.road.push(Milepost { place: sortie.place, merits });
    tour.earned = sortie.reward.filter(|_| is_won);
    let page = diary::page_for(&play.view(), &tour, sortie, &ending);
    diary::write(play, format!("Village {village}, {}", sortie.place.name()), &page);
    tour.meal = match tour.earned {
        _ if !is_won => Meal::Hungry,
        Some(Reward::HotMeal) => Meal::Fed,
        _ => Meal::Rations,
    };
    if tour.road.len() < tour.villages.into() {
        move_on(play, tour, sortie.entry);
    } else {
        end_the_tour(play, tour, ending);
    }
    Ok(())
}

fn see_to(play: &mut Play, man: FigureId, village: u8, is_won: bool) -> Step<()> {
    let Numbers { die, tour, .. } = play.numbers;
    let roll = Roll::on(&tour.injury, *die, play.entry(man, "is carried in", Rule::Tour));
    let modifiers = Modifiers::default().when(!is_won, "The village was lost", tour.village_lost);
    let missed = match play.referee.roll(roll.adding(modifiers).high_favours(SQUAD))? {
        Injury::Killed => {
            strike_off(play.referee, man, KILLED_IN, village);
            return Ok(());
        }
        Injury::Serious => 2,
        Injury::Slight => 1,
    };
    play.referee.add(man, WOUNDS, 1);
    play.referee.set(man, BACK_FOR, u16::from(village) + 1 + missed);
    Ok(())
}

fn end_the_tour(play: &mut Play, tour: Tour, ending: Ending) {
    let view = play.view();
    let (merits, needed) = (tour.merits(), tour.merits_needed(play.numbers));
    let earned = counted(merits.into(), "merit", "merits");
    let dead = view.each_name(&only(&served(&view), |man| is_dead(&view, man)));
    let page = [
        format!(
            "{} comes out of the line with {earned}, where {needed} were asked",
            section_name(&view)
        ),
        match dead.len() {
            0 => "it leaves nobody behind".into(),
            _ => format!("it leaves behind {}", listed(&dead, "and")),
        },
    ];
    diary::write(play, "The end of the road".into(), &page);
    (play.state.tour, play.state.phase) = (Some(tour), Phase::Over(ending));
}
