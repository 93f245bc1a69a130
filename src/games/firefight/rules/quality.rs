//! The quality roll: a d6 that must beat a leader's quality.

use super::wounds::wound_penalty;
use crate::games::firefight::prelude::*;

/// A leader's own, or that of the leader whom a private was listed under.
pub fn quality_of(view: &View, man: FigureId) -> i8 {
    view.get(man, QUALITY).clamp(1, 4) as i8
}

pub fn quality_table(view: &View, man: FigureId) -> Bands<QualityTest> {
    Bands::new(&[(quality_of(view, man), QualityTest::Failed)], QualityTest::Passed)
}

/// The roll of the man who makes it, on his `quality_table`.
pub fn quality_roll<'t>(
    view: &View,
    table: &'t Bands<QualityTest>,
    man: FigureId,
    is_beside: bool,
) -> Roll<'t, QualityTest> {
    let bonus = view.numbers.quality.leader_beside;
    let modifiers = wound_penalty(view, man).when(is_beside, "Leader beside him", bonus);
    Roll::on(table, Die::D6, Entry::default()).adding(modifiers).high_favours(view[man].side)
}

pub fn test_quality(play: &mut Play, man: FigureId, is_beside: bool, entry: Entry) -> Step<bool> {
    let table = quality_table(&play.view(), man);
    let roll = quality_roll(&play.view(), &table, man, is_beside);
    Ok(play.referee.roll(Roll { entry: entry.weight(Weight::Notable), ..roll })?
        == QualityTest::Passed)
}
