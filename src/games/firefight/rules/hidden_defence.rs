//! A hidden defence: men are put on the table when they act, or when an attacker comes close.

use super::Rule;
use super::who_is_where::men_of;
use crate::games::firefight::prelude::*;

pub fn reveal_men_found(play: &mut Play) -> Step<()> {
    let found = hidden_men_found(&play.view())?;
    reveal(play, &found);
    Ok(())
}

/// The hidden men, alive or dead, whom an attacker has come close to. A real table is asked about
/// every building, so that the question gives nothing away.
fn hidden_men_found(view: &View) -> Step<Vec<FigureId>> {
    let limit = view.numbers.hidden_defence.found_at;
    let hidden = view.figures().filter(|man| man.concealed).map(|man| man.id).collect::<Vec<_>>();
    let attackers = men_of(view, ALLIES);
    let is_approached = |it: Subject| attackers.iter().any(|&man| view.gap(man, it) <= limit);
    let outdoors = only(&hidden, |man| view.building_of(man).is_none());
    let mut found = view.which_are(
        "sketch",
        (&outdoors, &attackers),
        &|man| is_approached(man.into()),
        &|| format!("within {} of an attacker, by the defender’s sketch map", inches(limit)),
    )?;
    let buildings = view.buildings();
    if !hidden.is_empty() && !buildings.is_empty() {
        let is_near = |&at: &usize| is_approached(buildings[at].into());
        let wording = || {
            let names = buildings.iter().map(|&id| view.table()[id].name.clone());
            (format!("Which are within {} of an attacker?", inches(limit)), names.collect())
        };
        let measure = || (0..buildings.len()).filter(is_near).collect();
        for at in view.which_of("found", &attackers, measure, wording)? {
            found.extend(only(&hidden, |man| view[man].place == Place::In(buildings[at])));
        }
    }
    Ok(found)
}

/// Puts on the table any of these men who is hidden.
pub fn reveal(play: &mut Play, men: &[FigureId]) {
    let hidden = only(men, |man| play.view()[man].concealed);
    for &man in &hidden {
        play.referee.record(Fact::Revealed(man));
        lift_roof(play, man);
        let view = play.view();
        if view[man].removed {
            play.announce(man, "is found dead", Rule::Support);
            continue;
        }
        let place = match view.building_of(man) {
            Some(building) => format!("in {}", view.name(building)),
            None => "where the sketch map shows him".into(),
        };
        let instruction = format!("Put {} ({}) {place}.", view.name(man), view[man].role);
        play.referee.instruct(instruction);
    }
    let hidden = only(&hidden, |man| !play.view()[man].removed);
    if !hidden.is_empty() {
        let title = format!("Revealed: {}", play.view().names(&hidden));
        let entry = play.entry_for(&hidden, title, Rule::Hidden);
        play.referee.note(entry.weight(Weight::Notable));
    }
}

/// Opens up the building that a man is in, unless he is hiding there.
pub fn lift_roof(play: &mut Play, man: FigureId) {
    let view = play.view();
    if let Some(building) = view.building_of(man).filter(|_| !view[man].concealed) {
        play.referee.mark(building, ENTERED);
    }
}
