//! A campaign, chapter by chapter: each battle's outcome, its toll, and who did not come back.

use super::clause::Clause;
use super::narrator::Narrator;
use super::{Paragraph, Span};
use crate::account::{FateMet, Incident};
use crate::board::{Side, Standing};
use crate::words::{self, capitalised, spelt};

const MOST_PARAGRAPHS: usize = 5;

pub fn tell(narrator: &mut Narrator) -> Vec<Paragraph> {
    let incidents = &narrator.account.incidents;
    let chapters = incidents.chunk_by(|one, next| one.when.chapter == next.when.chapter);
    let chapters: Vec<Paragraph> = chapters.filter_map(|it| chapter(narrator, it)).collect();
    let length = chapters.len().div_ceil(MOST_PARAGRAPHS).max(1);
    chapters.chunks(length).map(<[Paragraph]>::concat).collect()
}

fn chapter(narrator: &mut Narrator, incidents: &[Incident]) -> Option<Paragraph> {
    let (mut course, mut losses) = (Vec::new(), Vec::new());
    for incident in incidents {
        let Some(clause) = Clause::of(incident, &narrator.account.board) else { continue };
        match incident.fate_met() {
            None => course.push(clause),
            // Both sides' dead share a clause, so they are given the same side.
            Some(met) if met.fate.standing == Standing::Lost => {
                Clause { favours: Some(Side::Blue), ..clause }.add_to(&mut losses);
            }
            Some(_) => {}
        }
    }
    if let [only] = &mut losses[..] {
        narrator.give_the_cause(only, incidents);
    }
    // The toll comes between the attack and its outcome.
    let (build_up, outcome) = course.split_at(course.len().min(1));
    let mut sentences: Vec<_> = build_up.iter().map(|it| narrator.sentence(it, None)).collect();
    sentences.extend(toll(narrator, incidents));
    sentences.extend(outcome.iter().map(|it| narrator.sentence(it, None)));
    sentences.extend(losses.chunks(2).map(|pair| narrator.sentence(&pair[0], pair.get(1))));

    let name = capitalised(&incidents.first()?.when.name(narrator.title));
    let sentences: Vec<String> = sentences.iter().map(|it| words::sentence(it)).collect();
    let spans = vec![Span::Strong(format!("{name}.")), Span::Plain(sentences.join(" "))];
    (!sentences.is_empty()).then_some(spans)
}

/// "ten men go down, four Blue and six Red; Marsh accounts for three".
fn toll(narrator: &mut Narrator, incidents: &[Incident]) -> Option<String> {
    let (accounting, board) = (narrator.title.accounting, &narrator.account.board);
    let is_put_out = |met: &&FateMet| {
        (met.was.standing, met.fate.standing) == (Standing::Fighting, Standing::Out)
            && (accounting.casualties.is_counted)(board, &board[met.figure])
    };
    let fallen: Vec<_> =
        incidents.iter().filter_map(Incident::fate_met).filter(is_put_out).collect();
    let verb = fallen.first()?.fate.befalls?;
    let count = |side| fallen.iter().filter(|met| board[met.figure].side == side).count();
    let (all, men, [blue, red]) =
        (spelt(fallen.len()), accounting.figure[1], accounting.adjectives);
    let mut toll = match (&fallen[..], Side::BOTH.map(count)) {
        ([only], _) => format!("{} {}", narrator.name(only.figure), verb.0),
        (_, [_, 0]) => format!("{all} {blue} {men} {}", verb.1),
        (_, [0, _]) => format!("{all} {red} {men} {}", verb.1),
        (_, counts) => {
            let [blues, reds] = counts.map(spelt);
            format!("{all} {men} {}, {blues} {blue} and {reds} {red}", verb.1)
        }
    };
    if let Some((figure, tally)) = narrator.best_tally(incidents) {
        toll += &format!("; {} accounts for {}", narrator.name(figure), spelt(tally));
    }
    Some(toll)
}
