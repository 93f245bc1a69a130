//! What a firer can make of a target: the range to him, and the cover that he has.

use super::cover::cover_from;
use super::hideouts::Hideout;
use super::who_is_where::{just_now, place_name};
use crate::games::firefight::prelude::*;

pub const RANGE: Manner = Manner::Switch("Range", Start::AtLastAnswerOr(1));
pub const COVER: Manner = Manner::Switch("Cover", Start::AtLastAnswerOr(Cover::Open as usize));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub band: RangeBand,
    /// At a real table: it may be the next band, and a die must decide.
    pub is_in_doubt: bool,
}

/// A target, at the point where he is shot at.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub man: FigureId,
    pub at: Position,
    /// Whether that is somewhere along his last move, and not where he now is.
    pub is_on_the_way: bool,
    pub is_crossing: bool,
}

pub fn where_he_stands(view: &View, man: FigureId) -> Mark {
    Mark { man, at: view.position(man), is_on_the_way: false, is_crossing: false }
}

fn band_at(view: &View, range: Length) -> RangeBand {
    RangeBand(view.numbers.range.bands.iter().filter(|&&limit| range > limit).count())
}

/// "up to 12 in", "beyond 24 in".
pub fn band_in_words(view: &View, band: RangeBand) -> String {
    let limits = view.numbers.range.bands;
    match limits.get(band.0) {
        Some(&limit) => format!("up to {}", view.label(limit)),
        None => format!("beyond {}", view.label(limits[2])),
    }
}

/// By geometry alone: the band and the target's cover, if there is a line of sight.
pub fn band_and_cover(view: &View, from: Position, to: Position) -> Option<(RangeBand, Cover)> {
    let line = view.ground().sight(from, to).line()?;
    let cover = cover_from(view.ground(), to, line.from, view.numbers.cover.near);
    Some((band_at(view, view.ground().range(from, to)), cover))
}

/// An answer about a man on the move holds only for this shot.
pub fn topic_for(view: &View, topic: &str, firers: &[FigureId], mark: Mark) -> String {
    match mark.is_on_the_way {
        true => just_now(view, topic, &[firers, &[mark.man]].concat()),
        false => topic.into(),
    }
}

/// Each firer's range, if he can see the target at all.
pub fn ranges_to(
    view: &View,
    firers: &[FigureId],
    mark: Mark,
    manner: Manner,
) -> Step<Vec<Option<Range>>> {
    let topic = topic_for(view, "range", firers, mark);
    ask_ranges(view, firers, mark.at, (&topic, &[mark.man]), &|| view.name(mark.man), manner)
}

/// The same, to a building or a trench.
pub fn ranges_to_place(
    view: &View,
    firers: &[FigureId],
    place: TerrainId,
) -> Step<Vec<Option<Range>>> {
    let topic = format!("range:{}", place.0);
    ask_ranges(view, firers, Position::In(place), (&topic, &[]), &|| place_name(view, place), RANGE)
}

fn ask_ranges(
    view: &View,
    firers: &[FigureId],
    at: Position,
    (topic, also): (&str, &[FigureId]),
    name: &dyn Fn() -> String,
    manner: Manner,
) -> Step<Vec<Option<Range>>> {
    // The choices are each band, then out of sight, then each limit that is too close to call.
    // With the light umpire the player has settled all but the band for himself.
    const OUT_OF_SIGHT: usize = RangeBand::LONGEST.0 + 1;
    let limits = view.numbers.range.bands;
    let count = if view.is_light() { OUT_OF_SIGHT } else { OUT_OF_SIGHT + 1 + limits.len() };
    let choices = || {
        let bands = limits.map(|limit| format!("To {}", view.label(limit)));
        let doubts = limits.map(|limit| format!("Just on {}", view.label(limit)));
        let beyond = ["Further".into(), "Out of sight".into()];
        bands.into_iter().chain(beyond).chain(doubts).take(count).collect()
    };
    let measure = |firer| match view.ground().sight(view.position(firer), at) {
        Sight::Clear(_) => band_at(view, view.ground().range(view.position(firer), at)).0,
        _ => OUT_OF_SIGHT,
    };
    let question = QuestionForEach {
        topic,
        also,
        count,
        measure: &measure,
        title: &|who| format!("How far is {} from {}?", name(), viewpoint(view, firers, who)),
        choices: &choices,
        manner,
    };
    let range = |answer| match answer {
        ..OUT_OF_SIGHT => Some(Range { band: RangeBand(answer), is_in_doubt: false }),
        OUT_OF_SIGHT => None,
        _ => Some(Range { band: RangeBand(answer - OUT_OF_SIGHT - 1), is_in_doubt: true }),
    };
    Ok(for_each(view, firers, &question)?.into_iter().map(range).collect())
}

/// With the light umpire, the answer for the first man stands for them all.
fn for_each(view: &View, men: &[FigureId], question: &QuestionForEach) -> Step<Vec<usize>> {
    match men {
        [first, ..] if view.is_light() => {
            Ok(view.which_for_each(&[*first], question)?.repeat(men.len()))
        }
        _ => view.which_for_each(men, question),
    }
}

/// What to measure from: a hidden man's hideout, since he is not on the table, or else `who`.
fn viewpoint(view: &View, men: &[FigureId], who: &str) -> String {
    match *men {
        [man] if view[man].concealed => {
            Hideout::of(view, man).map_or(who.into(), |it| it.name(view))
        }
        _ => who.into(),
    }
}

/// The target's cover against each of some men.
pub fn covers_from(view: &View, men: &[FigureId], mark: Mark, manner: Manner) -> Step<Vec<Cover>> {
    if let Some(building) = view.building_of(mark.man).filter(|_| !mark.is_on_the_way) {
        return Ok(vec![Cover::of(view.table()[building].kind); men.len()]);
    }
    let near = view.numbers.cover.near;
    let measure = |man| {
        let round_a_corner = || cover_from(view.ground(), mark.at, view.centre_of(man), near);
        band_and_cover(view, view.position(man), mark.at).map_or_else(round_a_corner, |line| line.1)
            as usize
    };
    let choices = || {
        vec![
            "None".into(),
            format!("Within {}", view.label(near)),
            "Hedge, trees".into(),
            "Wall, house".into(),
            "Trench".into(),
        ]
    };
    let question = QuestionForEach {
        topic: &topic_for(view, "cover", men, mark),
        also: &[mark.man],
        count: Cover::ALL.len(),
        measure: &measure,
        title: &|who| {
            format!("What cover has {} from {}?", view.name(mark.man), viewpoint(view, men, who))
        },
        choices: &choices,
        manner,
    };
    Ok(for_each(view, men, &question)?.into_iter().map(|answer| Cover::ALL[answer]).collect())
}
