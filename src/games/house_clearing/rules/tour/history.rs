//! What each man has really done, from the records of those whom he met.

use crate::games::house_clearing::prelude::*;

/// Those of some enemies whom a man has put out of action, and those whom he has taken.
pub fn beaten_by(view: &View, man: FigureId, enemies: &[FigureId]) -> [Vec<FigureId>; 2] {
    let his = only(enemies, |enemy| view.get(enemy, LOST_TO) == Some(man));
    [only(&his, |enemy| view[enemy].removed), only(&his, |enemy| view.has(enemy, PRISONER))]
}

/// "brought down two of the enemy", "took one prisoner".
pub fn feats([down, taken]: [Vec<FigureId>; 2]) -> Vec<String> {
    let down =
        (!down.is_empty()).then(|| format!("brought down {} of the enemy", spelt(down.len())));
    let taken = (!taken.is_empty())
        .then(|| format!("took {}", in_words(taken.len(), "prisoner", "prisoners")));
    down.into_iter().chain(taken).collect()
}

/// "Fought in three villages, took one prisoner and was wounded once." Nothing, for a new man.
pub fn history(view: &View, man: FigureId) -> String {
    let enemies: Vec<FigureId> =
        view.figures().filter(|it| it.side == ENEMY).map(|it| it.id).collect();
    let count =
        |field| Some(view.get::<i16>(man, field).max(0) as usize).filter(|&count| count > 0);
    let villages =
        count(VILLAGES_SEEN).map(|it| format!("fought in {}", in_words(it, "village", "villages")));
    let led = count(FIRST_INTO)
        .map(|it| format!("was first into {}", in_words(it, "building", "buildings")));
    let wounds = count(WOUNDS).map(|times| match times {
        1 => "was wounded once".into(),
        2 => "was wounded twice".into(),
        _ => format!("was wounded {} times", spelt(times)),
    });
    let deeds =
        villages.into_iter().chain(led).chain(feats(beaten_by(view, man, &enemies))).chain(wounds);
    let deeds: Vec<String> = deeds.collect();
    if deeds.is_empty() { String::new() } else { sentence(&listed(&deeds, "and")) }
}

/// "Killed at Ormeau".
pub fn epitaph(view: &View, man: FigureId) -> Option<String> {
    let village = view.get(man, KILLED_IN).filter(|_| view[man].removed)?;
    let milepost = view.state.tour.as_ref()?.road.get(usize::from(village.get()) - 1)?;
    Some(format!("Killed at {}", milepost.place.name()))
}
