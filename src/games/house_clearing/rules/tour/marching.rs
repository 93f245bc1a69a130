//! From village to village: the start of a tour, each briefing, and setting out on its mission.

use crate::engine::campaign::{fielded, open_chapter};
use crate::games::house_clearing::options::SetUp;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::setting_out::set_out;
use crate::games::house_clearing::rules::tour::diary;
use crate::games::house_clearing::rules::tour::section::{bring_up_to_strength, going, served};
use crate::games::house_clearing::rules::tour::sorties::draw_sorties;

fn new_tour(view: &View, choices: &SetUp) -> Tour {
    Tour {
        villages: choices.villages.unwrap_or(1),
        kit: served(view).into_iter().map(|man| view.state.arms_of(man)).collect(),
        buildings: view.buildings().len() as u8,
        garrison: Garrison::of(choices),
        road: Vec::new(),
        sortie: None,
        meal: Meal::Rations,
        earned: None,
    }
}

pub fn begin_the_tour(play: &mut Play, choices: &SetUp) {
    let tour = new_tour(&play.view(), choices);
    let (men, villages) = (in_words(tour.kit.len(), "man", "men"), spelt(tour.villages.into()));
    let needed = spelt(tour.merits_needed(play.numbers).into());
    let orders =
        format!("{men} take the road, with {villages} villages ahead and {needed} merits to earn");
    open_chapter(play.referee, "Village", 1);
    diary::write(play, "The orders".into(), &[orders]);
    brief(play, tour, choices.entry);
}

/// A single game that is over, as the first village of a tour.
pub fn march_on(view: &View, choices: &SetUp) -> Option<State> {
    let (Phase::Over(ending), None) = (&view.state.phase, &view.state.tour) else { return None };
    let sortie = Sortie {
        place: PlaceName::numbered(view.turn()),
        mission: view.state.mission().unwrap_or(Mission::Clear),
        site: None,
        entry: choices.entry,
        is_held_in_strength: false,
        reward: None,
    };
    let tour = Tour { sortie: Some(sortie), ..new_tour(view, choices) };
    Some(State { phase: Phase::Debrief(ending.clone()), tour: Some(tour), ..view.state.clone() })
}

/// Everyone leaves the table, and the next briefing begins.
pub fn move_on(play: &mut Play, tour: Tour, entry: Edges) {
    for figure in Side::BOTH.map(|side| fielded(&play.view(), side)).concat() {
        leave_the_table(play, figure);
    }
    open_chapter(play.referee, "Village", tour.village());
    bring_up_to_strength(play, &tour);
    brief(play, tour, entry);
}

fn leave_the_table(play: &mut Play, figure: FigureId) {
    for spec in PIECES.markers.iter().filter(|spec| spec.marker != PRISONER) {
        play.referee.unmark(figure, spec.marker);
    }
    play.referee.shift(figure, Place::Away, Vec::new());
}

fn brief(play: &mut Play, tour: Tour, entry: Edges) {
    let phase = Phase::Briefing(draw_sorties(play, &tour, entry));
    let arms = std::mem::take(&mut play.state.arms);
    *play.state = State { phase, arms, tour: Some(tour), ..State::default() };
}

/// The village is laid and the men go to it. The step must go on to begin a turn.
pub fn take_the_mission(play: &mut Play, mut tour: Tour, sortie: Sortie) -> Step<()> {
    let table = sortie.site.map_or_else(|| play.view().table().clone(), Site::table);
    play.referee.record(Fact::Relaid(table.into()));
    tour.sortie = Some(sortie);
    let (men, operation) = (going(&play.view(), &tour), sortie.operation(&tour));
    let arms = std::mem::take(&mut play.state.arms);
    *play.state = State { arms, tour: Some(tour), ..State::default() };
    set_out(play, &men, operation)
}
