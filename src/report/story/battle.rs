//! One battle, in up to four acts, each with the reckoning at its end.

use std::cmp::Ordering;

use super::clause::{Clause, Form};
use super::narrator::Narrator;
use super::{Paragraph, Span, cost, side};
use crate::account::{Happening, Incident};
use crate::board::{AttackKind, Harm, Side, Standing};
use crate::rulebook::Highlight;
use crate::words::{self, uncapitalised};

const MOST_ACTS: usize = 4;
const CLAUSES_AN_ACT: usize = 7;

/// A run of turns.
struct Act {
    clauses: Vec<Clause>,
    /// Each side's, by the end of it.
    losses: [usize; 2],
}

pub fn tell(narrator: &mut Narrator) -> Vec<Paragraph> {
    let acts = acts(narrator);
    let mut losses = narrator.account.earlier_losses;
    let mut paragraphs = Vec::new();
    for (number, act) in (1..).zip(&acts) {
        narrator.begin_a_paragraph();
        let mut sentences = sentences(narrator, &act.clauses);
        // The story's closing gives the last reckoning.
        if number < acts.len() && act.losses != losses {
            sentences.push(reckoning(narrator, losses, act.losses));
        }
        losses = act.losses;
        let heading = heading(narrator, &act.clauses);
        paragraphs.push(vec![Span::Strong(heading), Span::Plain(sentences.join(" "))]);
    }
    paragraphs
}

/// Acts of about equal length, which end where turns do.
fn acts(narrator: &Narrator) -> Vec<Act> {
    let account = narrator.account;
    let first_attack = account.incidents.iter().position(|incident| incident.attack().is_some());
    let first_attack = first_attack.filter(|_| account.begins.is_none());
    let clause_for = |at| clause(narrator, at, Some(at) == first_attack);
    let clauses: Vec<_> = (0..account.incidents.len()).map(clause_for).collect();
    let count = clauses.iter().flatten().count();
    let length = count.div_ceil(count.div_ceil(CLAUSES_AN_ACT).clamp(1, MOST_ACTS)).max(1);

    let (mut acts, mut losses) = (Vec::<Act>::new(), account.earlier_losses);
    let (mut told, mut last_turn) = (0, 0);
    for (incident, clause) in account.incidents.iter().zip(clauses) {
        count_the_loss(narrator, incident, &mut losses);
        let Some(clause) = clause else { continue };
        let turn = *clause.turns.start();
        let is_due = turn > last_turn && told + length / 3 >= acts.len() * length;
        let is_enough_left = acts.is_empty() || count - told > length / 2;
        if is_due && is_enough_left && acts.len() < MOST_ACTS {
            acts.push(Act { clauses: Vec::new(), losses });
        }
        (told, last_turn) = (told + 1, turn);
        if let Some(act) = acts.last_mut() {
            clause.add_to(&mut act.clauses);
            act.losses = losses;
        }
    }
    acts
}

fn clause(narrator: &Narrator, at: usize, is_the_first_attack: bool) -> Option<Clause> {
    let (board, incidents) = (&narrator.account.board, &narrator.account.incidents);
    let (earlier, incident) = (&incidents[..at], &incidents[at]);
    // The first attack is told even if it comes to little.
    if let Some(attack) = incident.attack()
        && attack.harm < Harm::Hurt
        && is_the_first_attack
    {
        let verb =
            if attack.kind == AttackKind::Shot { "opens fire on" } else { "strikes first, at" };
        let did = Highlight::Did { actor: attack.by.figure()?, verb, object: attack.on.into() };
        return Clause::of(
            &Incident { what: Happening::Highlight(did), ..incident.clone() },
            board,
        );
    }

    let mut clause = Clause::of(incident, board)?;
    narrator.give_the_cause(&mut clause, earlier);
    Some(clause)
}

fn count_the_loss(narrator: &Narrator, incident: &Incident, losses: &mut [usize; 2]) {
    let (Some(met), board) = (incident.fate_met(), &narrator.account.board) else { return };
    let figure = &board[met.figure];
    if (narrator.title.accounting.casualties.is_counted)(board, figure) {
        let lost = &mut losses[figure.side as usize];
        *lost += usize::from(met.fate.standing == Standing::Lost);
        *lost = lost.saturating_sub((met.was.standing == Standing::Lost).into());
    }
}

/// "Turn 2.", "Bounds 3–5."
fn heading(narrator: &Narrator, clauses: &[Clause]) -> String {
    let word = narrator.title.words.turn;
    let first = clauses.iter().map(|clause| *clause.turns.start()).min().unwrap_or(1);
    match clauses.iter().map(|clause| *clause.turns.end()).max() {
        Some(last) if last > first => format!("{word}s {first}–{last}."),
        _ => format!("{word} {first}."),
    }
}

fn sentences(narrator: &mut Narrator, clauses: &[Clause]) -> Vec<String> {
    let mut sentences = Vec::new();
    let (mut rest, mut turn, mut was_dated) = (clauses, None, false);
    while let Some((first, others)) = rest.split_first() {
        let second = others.first().filter(|second| belong_together(first, second, others.get(1)));
        let sentence = narrator.sentence(first, second);

        // Every other sentence that moves on to a new turn says which.
        let now = *first.turns.start();
        let is_later = turn.is_some_and(|turn| now > turn);
        was_dated = !was_dated
            && is_later
            && now == *first.turns.end()
            && second.is_none_or(|second| {
                second.turns.start() == second.turns.end() || *second.turns.start() > now
            });
        let word = uncapitalised(narrator.title.words.turn);
        sentences.push(match (was_dated, &first.form) {
            // A milestone is always dated, since a town may change hands twice running.
            (_, Form::Said(_)) if is_later => format!("{sentence} in {word} {now}."),
            (false, _) | (_, Form::Said(_)) => words::sentence(&sentence),
            _ => format!("In {word} {now}, {sentence}."),
        });
        turn = Some(*second.unwrap_or(first).turns.start());
        rest = &others[usize::from(second.is_some())..];
    }
    sentences
}

/// Two clauses share a sentence if the second carries on from the first, or if both are short.
fn belong_together(first: &Clause, second: &Clause, third: Option<&Clause>) -> bool {
    let carries_on = |one: &Clause, next: &Clause| next.link_to(one).is_some();
    let is_plain = |clause: &Clause| !matches!(clause.form, Form::Said(_) | Form::WornDown(..));
    let are_short = first.subjects.len() + second.subjects.len() <= 3
        && first.favours.is_some() == second.favours.is_some();
    is_plain(first)
        && is_plain(second)
        && (carries_on(first, second)
            || are_short && !third.is_some_and(|third| carries_on(second, third)))
}

fn reckoning(narrator: &Narrator, before: [usize; 2], now: [usize; 2]) -> String {
    let cost = cost(narrator.title, now);
    let [was, is] = [before, now].map(|[blue, red]| blue.cmp(&red));
    if is.is_ne() && was == is.reverse() {
        let ahead = if is == Ordering::Less { Side::Blue } else { Side::Red };
        let ahead = side(narrator.title, ahead);
        return format!("The balance has swung to {ahead}: the fighting has now cost {cost}.");
    }
    match before {
        [0, 0] => format!("So far it has cost {cost}."),
        _ => format!("The fighting has now cost {cost}."),
    }
}
