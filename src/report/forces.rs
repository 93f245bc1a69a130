//! Who fought, and what became of each.

use super::wear::{those_who_hurt, worn_down_by};
use crate::account::Account;
use crate::board::{Attacker, Fate, Figure, FigureId, Losses, Side, Standing};
use crate::rulebook::{Mention, Title};
use crate::words::capitalised;

#[derive(Clone, Debug, PartialEq)]
pub struct Force {
    pub side: Side,
    pub name: &'static str,
    pub losses: Losses,
    /// Only those whom the reader knows of.
    pub soldiers: Vec<Soldier>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Soldier {
    pub figure: FigureId,
    pub name: String,
    pub kind: String,
    pub fate: &'static Fate,
    /// "Killed by Hale in the Dairy, turn 2".
    pub fate_in_words: String,
    /// How many he put out of the fight.
    pub accounted_for: usize,
}

impl Force {
    pub(super) fn of(side: Side, title: &Title, account: &Account, is_over: bool) -> Self {
        let soldier = |figure: &Figure| {
            let fate = (title.accounting.casualties.fate)(&account.board, figure);
            let final_name = fate.final_name.filter(|_| is_over);
            let name = final_name.unwrap_or(fate.name);
            Soldier {
                figure: figure.id,
                name: figure.name.to_string(),
                kind: (title.accounting.type_of)(figure),
                fate,
                fate_in_words: circumstances(fate, final_name, figure.id, title, account)
                    .unwrap_or(name.into()),
                accounted_for: account.tally_in(&account.incidents, figure.id),
            }
        };
        let his = account.board.known_figures().filter(|figure| {
            figure.side == side && (title.accounting.is_listed)(&account.board, figure)
        });
        Self {
            side,
            name: title.side(side).name,
            losses: title.losses(&account.board, side),
            soldiers: his.map(soldier).collect(),
        }
    }
}

/// A fate's name, with by whom, where and when. Nothing for one who is still fighting, or if it
/// came before the account begins.
fn circumstances(
    fate: &Fate,
    final_name: Option<&str>,
    figure: FigureId,
    title: &Title,
    account: &Account,
) -> Option<String> {
    let name = final_name.unwrap_or(fate.name);
    let (when, met) = account.last_fate_of(figure)?;
    if met.fate.standing == Standing::Fighting {
        return None;
    }
    let mut words = match met.attack.as_ref().zip(met.fate.inflicted) {
        Some((attack, blow)) if fate == met.fate && final_name.is_none() => {
            let by = match &attack.by {
                Attacker::Figure(by) => {
                    (title.accounting.name_of)(&account.board[*by], Mention::Later)
                }
                Attacker::Support(name) => name.clone(),
            };
            format!("{} by {by}", capitalised(blow.done))
        }
        _ if met.is_ruled => format!("{name} by a ruling"),
        _ => name.into(),
    };
    if let Some(building) = met.building.and_then(|id| account.board.table().get(id)) {
        words += &format!(" in {}", building.title());
    }
    words += &format!(", {}", when.name(title));
    let is_unexplained =
        met.fate.standing == Standing::Lost && met.attack.is_none() && !met.is_ruled;
    if is_unexplained && title.accounting.worn_down.is_some() {
        let mut chapters =
            account.incidents.chunk_by(|one, next| one.when.chapter == next.when.chapter);
        let chapter = chapters.find(|incidents| incidents[0].when.chapter == when.chapter)?;
        let attackers = those_who_hurt(figure, chapter);
        if !attackers.is_empty() {
            words += &format!(", {}", worn_down_by(&attackers, title, &account.board));
        }
    }
    Some(words)
}
