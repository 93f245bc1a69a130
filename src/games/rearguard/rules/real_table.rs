//! Questions about elements, which geometry answers on screen and the player at a real table.

use crate::games::rearguard::prelude::*;

/// What a table question is filed under. Bases shift without the app's knowing at a real
/// table, so an answer is good only for this turn, until the player next moves something.
pub fn topic_for(view: &View, name: &str, about: &[FigureId]) -> String {
    let ids: String = about.iter().map(|element| format!(":{}", element.0)).collect();
    format!("{name}:{}:{}{ids}", view.turn(), view.state.moves)
}

/// Which of some elements a thing is true of.
pub fn which_elements(
    view: &View,
    topic: &str,
    among: &[FigureId],
    measure: &dyn Fn(FigureId) -> bool,
    title: &dyn Fn() -> String,
) -> Step<Vec<FigureId>> {
    view.which_figures(&topic_for(view, topic, among), &[], among, measure, title)
}

/// Which one of some elements, if any. `none` is the wording for none, where that can be the answer.
pub fn which_element(
    view: &View,
    topic: &str,
    among: &[FigureId],
    none: Option<&str>,
    measure: &dyn Fn() -> Option<FigureId>,
    title: &dyn Fn() -> String,
) -> Step<Option<FigureId>> {
    if among.len() + usize::from(none.is_some()) < 2 {
        return Ok(among.first().copied());
    }
    let position = || {
        let found = measure();
        among.iter().position(|&element| Some(element) == found).unwrap_or(among.len())
    };
    let choices = || among.iter().map(|&element| view.name(element)).chain(none.map(Into::into));
    let wording = || view.as_a_card(Wording::new(title(), choices().collect()));
    let pick = view.which_one_as(&format!("{topic}:{}", among.len()), &[], position, wording)?;
    Ok(among.get(pick).copied())
}

/// Which of some cases is so. `wording` is given their names.
pub fn which_case<T: Named>(
    view: &View,
    topic: &str,
    cases: &[T],
    measure: impl FnOnce() -> T,
    wording: impl FnOnce(Vec<String>) -> Wording,
) -> Step<T> {
    let wording = || wording(cases.iter().map(|case| case.name().into()).collect());
    let pick = view.which_one_as(topic, &[], || measure().position(), wording)?;
    Ok(T::ALL[pick.min(T::ALL.len() - 1)])
}

/// At a real table, an order that waits on a measurement may yet be allowed.
pub fn is_allowed<T>(ruling: Step<T>) -> bool {
    !matches!(ruling, Err(Stop::Refused(_)))
}
