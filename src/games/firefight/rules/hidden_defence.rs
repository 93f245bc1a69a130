//! A hidden defence: men are put on the table when they act, or when an attacker comes close.

use super::Rule;
use super::hideouts::{Hideout, come_out, hideouts};
use super::real_table::switched_off;
use super::who_is_where::men_of;
use crate::games::firefight::prelude::*;

/// The light umpire waits to be told.
pub fn reveal_men_found(play: &mut Play) -> Step<()> {
    if play.view().is_light() { Ok(()) } else { find_hidden_men(play) }
}

pub fn find_hidden_men(play: &mut Play) -> Step<()> {
    let found = hidden_men_found(&play.view())?;
    reveal(play, &found);
    Ok(())
}

/// The hidden men, alive or dead, whom an attacker has come close to. A real table is asked about
/// every hideout, so that the question gives nothing away.
fn hidden_men_found(view: &View) -> Step<Vec<FigureId>> {
    let limit = view.numbers.hidden_defence.found_at;
    let hidden = view.figures().filter(|man| man.concealed).map(|man| man.id).collect::<Vec<_>>();
    let attackers = men_of(view, ALLIES);
    let is_approached = |it: Subject| attackers.iter().any(|&man| view.gap(man, it) <= limit);
    let outdoors = only(&hidden, |man| Hideout::of(view, man).is_none());
    let mut found = view.which_are_as(
        switched_off("Found on the sketch"),
        "sketch",
        (&outdoors, &attackers),
        &|man| is_approached(man.into()),
        &|| format!("within {} of an attacker, by the defender’s sketch map", view.label(limit)),
    )?;
    let places = hideouts(view);
    if !hidden.is_empty() && !places.is_empty() {
        let is_near =
            |&at: &usize| matches!(places[at], Hideout::Building(id) if is_approached(id.into()));
        let wording = || {
            let title = format!("Which are within {} of an attacker?", view.label(limit));
            let choices = places.iter().map(|place| place.label(view)).collect();
            Wording { title, choices, manner: switched_off("Near an attacker") }
        };
        let measure = || (0..places.len()).filter(is_near).collect();
        for at in view.which_of_as("found", &attackers, measure, wording)? {
            found.extend(only(&hidden, |man| Hideout::of(view, man) == Some(places[at])));
        }
    }
    Ok(found)
}

/// Puts on the table any of these men who is hidden.
pub fn reveal(play: &mut Play, men: &[FigureId]) {
    let hidden = only(men, |man| play.view()[man].concealed);
    for &man in &hidden {
        come_out(play, man);
        lift_roof(play, man);
        if play.view()[man].removed {
            play.announce(man, "is found dead", Rule::Support);
        }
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

/// How many of the enemy have yet to be seen, alive or dead.
pub fn men_unseen(view: &View) -> usize {
    let enemy = view.side().opponent();
    let seen = view.figures().filter(|man| man.side == enemy && !man.concealed).count();
    let is_hiding = view.state.terms.scenario.hides(enemy);
    if is_hiding { usize::from(view.state.strength[enemy]).saturating_sub(seen) } else { 0 }
}
