//! Picking out some figures, or pieces of terrain.

use crate::board::{FigureId, Marker};
use crate::referee::{Refusal, Seen, Step, refuse, unless_refused};

/// Those of which something is true, in the same order.
pub fn only<T: Copy>(among: &[T], holds: impl Fn(T) -> bool) -> Vec<T> {
    // Through `dyn`, so that the download holds the loop once and not for every caller.
    fn filter<T: Copy>(among: &[T], holds: &dyn Fn(T) -> bool) -> Vec<T> {
        among.iter().copied().filter(|&each| holds(each)).collect()
    }
    filter(among, &holds)
}

/// Those who pass a check. If none does, the first one's refusal stands, or else `nobody`.
pub fn those_who<T: Copy>(
    among: &[T],
    nobody: impl Into<Refusal>,
    check: &dyn Fn(T) -> Step<()>,
) -> Step<Vec<T>> {
    let (mut passed, mut first_refusal) = (Vec::new(), None);
    for &each in among {
        match unless_refused(check(each))? {
            Ok(()) => passed.push(each),
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    if passed.is_empty() {
        return refuse(first_refusal.unwrap_or_else(|| nobody.into()));
    }
    Ok(passed)
}

/// A check that refuses, naming the figure, if he has a marker.
pub fn check_lacks<R: Into<Refusal>>(
    seen: &Seen,
    figure: FigureId,
    marker: Marker,
    refusal: fn(String) -> R,
) -> Step<()> {
    if seen.has(figure, marker) { refuse(refusal(seen.name(figure))) } else { Ok(()) }
}
