//! The piles and random tables that the player writes, a line to a card or a result.

use std::ops::RangeInclusive;

use crate::games::free_table::prelude::*;

named! {
    pub enum ListKind {
        Pile = "pile", "pile";
        Table = "table", "table";
    }
}

/// As it was written, on a paper of its own.
#[derive(Clone)]
pub struct List {
    pub slot: u8,
    pub kind: ListKind,
    pub name: String,
    /// A table with none gives each line an equal chance.
    pub dice: String,
    pub text: String,
}

refusals! {
    pub enum BadList {
        TooFew = "write at least two lines";
        TooMany(most: u8) = "there is room for {most} lines";
        Copies(line: String) = "“{line}” must be for 1 to 99 cards";
        NoDice(line: String) = "“{line}” begins with a range of scores, so name the dice";
        NoTotal = "a table takes dice that add up to a total, like d6, 2d6 or d100";
        Dice(fault: BadFormula) = "{fault}";
        NoScore(line: String) = "“{line}” must begin with a score, like 4 or 1-3, and then say what happens";
        Missing(score: i32) = "no line is for a score of {score}";
        Twice(score: i32) = "more than one line is for a score of {score}";
    }
}

pub struct RandomTable {
    pub dice: Formula,
    rows: Vec<(RangeInclusive<i32>, String)>,
}

impl RandomTable {
    pub fn result(&self, score: i32) -> &str {
        self.rows.iter().find(|(scores, _)| scores.contains(&score)).map_or("", |(_, words)| words)
    }
}

pub fn lists(view: &View) -> Vec<List> {
    (0..view.numbers.most.lists).filter_map(|slot| List::in_slot(view, slot)).collect()
}

impl List {
    pub fn in_slot(view: &View, slot: u8) -> Option<Self> {
        let [kind, name, dice, text] = view.paper(Paper::Loose(slot)) else { return None };
        let kind = ListKind::ALL.iter().copied().find(|it| it.id() == kind)?;
        Some(Self { slot, kind, name: name.clone(), dice: dice.clone(), text: text.clone() })
    }

    pub fn writing(&self) -> Fact {
        let passages = [self.kind.id(), &self.name, &self.dice, &self.text];
        Fact::Wrote(Paper::Loose(self.slot), passages.map(Into::into).into())
    }

    pub fn pile(&self) -> Pile {
        Pile(FIRST_OWN_PILE + self.slot)
    }

    fn lines(&self, numbers: &Numbers) -> Step<Vec<&str>> {
        let lines: Vec<_> = self.text.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
        match lines.len() {
            ..2 if self.kind == ListKind::Table => refuse(BadList::TooFew),
            count if count > numbers.most.lines.into() => {
                refuse(BadList::TooMany(numbers.most.lines))
            }
            _ => Ok(lines),
        }
    }

    /// Every card of a pile, with its words. A table has none.
    pub fn cards(&self, numbers: &Numbers) -> Step<Vec<(Card, &str)>> {
        let mut cards = Vec::new();
        for (number, line) in
            (0..).zip(self.lines(numbers)?).filter(|_| self.kind == ListKind::Pile)
        {
            match copies_of(line).unwrap_or((1, line)) {
                (copies @ 1..100, words) => {
                    cards.extend((0..copies).map(|_| (Card(number), words)))
                }
                _ => return refuse(BadList::Copies(excerpt(line))),
            }
        }
        Ok(cards)
    }

    /// Every score that the dice can make must be on just one line.
    pub fn table(&self, numbers: &Numbers) -> Step<RandomTable> {
        let lines = self.lines(numbers)?;
        if self.dice.is_empty() {
            return evenly(&lines);
        }
        let dice = read_dice(&self.dice)?;
        let Some(totals) = dice.totals() else { return refuse(BadList::NoTotal) };
        let row =
            |line: &&str| scored(line).map_or_else(|| refuse(BadList::NoScore(excerpt(line))), Ok);
        let rows: Vec<_> = lines.iter().map(row).collect::<Step<_>>()?;
        for total in totals {
            match rows.iter().filter(|(scores, _)| scores.contains(&total)).count() {
                0 => return refuse(BadList::Missing(total)),
                1 => {}
                _ => return refuse(BadList::Twice(total)),
            }
        }
        Ok(RandomTable { dice, rows })
    }
}

fn read_dice(typed: &str) -> Step<Formula> {
    typed.parse().or_else(|fault| refuse(BadList::Dice(fault)))
}

fn evenly(lines: &[&str]) -> Step<RandomTable> {
    let has_a_range = |line: &&&str| scored(line).is_some_and(|(it, _)| it.start() != it.end());
    if let Some(line) = lines.iter().find(has_a_range) {
        return refuse(BadList::NoDice(excerpt(line)));
    }
    // To a wargamer a d66 is two d6, so sixty-six equal chances are made another way.
    let dice = read_dice(&if lines.len() == 66 {
        "d33×2+d2−2".into()
    } else {
        format!("d{}", lines.len())
    })?;
    let rows = (1..).zip(lines).map(|(score, &line)| (score..=score, line.into()));
    Ok(RandomTable { dice, rows: rows.collect() })
}

const TIMES: [char; 4] = ['x', 'X', '×', '*'];

/// "3 x Ambush" or "Ambush x3". A "4x4 truck" is one card.
fn copies_of(line: &str) -> Option<(i32, &str)> {
    let before = || {
        let (copies, rest) = leading_number(line)?;
        let words = rest.trim_start().strip_prefix(TIMES)?.strip_prefix(char::is_whitespace)?;
        Some((copies, words.trim()))
    };
    let after = || {
        let (words, copies) = line.trim_end_matches(')').rsplit_once(TIMES)?;
        let words = words.trim_end_matches('(').strip_suffix(char::is_whitespace)?;
        Some((copies.trim().parse().ok()?, words.trim()))
    };
    before().or_else(after)
}

/// "4 Sniper", "1-3: Nothing", "5+ Tank", "2 or less. Rout", "96–00 Rain".
fn scored(line: &str) -> Option<(RangeInclusive<i32>, String)> {
    let (first, rest) = leading_score(line)?;
    let next = rest.trim_start();
    let joined = ["-", "–", "—", "to "].iter().find_map(|dash| next.strip_prefix(dash));
    // In "3 - 2 snipers" the dash only ends the score, since a range cannot run downwards.
    let last =
        joined.and_then(|it| leading_score(it.trim_start())).filter(|(last, _)| *last >= first);
    let listed = || {
        let (mut last, mut rest) = (first, rest);
        while let Some((next, after)) = [", or ", ",", " or ", "/"]
            .iter()
            .find_map(|sign| rest.strip_prefix(sign))
            .and_then(|it| leading_score(it.trim_start()))
            .filter(|(next, _)| *next == last + 1)
        {
            (last, rest) = (next, after);
        }
        (last > first).then_some((last, rest))
    };
    let (scores, words) = if let Some((last, words)) = last.or_else(listed) {
        (first..=last, words)
    } else if let Some(words) = rest.strip_prefix('+').or(next.strip_prefix("or more")) {
        (first..=i32::MAX, words)
    } else if let Some(words) = next.strip_prefix("or less") {
        (i32::MIN..=first, words)
    } else {
        (first..=first, rest)
    };
    let words = words.trim_start_matches([' ', ':', '.', ')', '=', '-', '–', '—', '|', ',']);
    (!words.is_empty()).then(|| (scores, words.into()))
}

/// Percentage dice write 100 as 00.
fn leading_score(text: &str) -> Option<(i32, &str)> {
    leading_number(text)
        .map(|(score, rest)| (if score == 0 && text.starts_with("00") { 100 } else { score }, rest))
}

fn leading_number(text: &str) -> Option<(i32, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}
