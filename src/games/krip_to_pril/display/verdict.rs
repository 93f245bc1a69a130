//! The result of the battle.

use super::story::ACCOUNTING;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::victory::why_it_ended;

pub fn verdict(view: &View, ending: Ending) -> Verdict {
    let reason = sentence(&why_it_ended(view, ending));
    let mut tallies = vec![("Bounds".into(), view.turn().to_string())];
    tallies.extend(ACCOUNTING.loss_tallies(view));
    Verdict { tallies, ..Verdict::new(ending.winner(), ending.headline(), reason) }
}
