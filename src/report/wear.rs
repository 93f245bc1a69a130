//! Who wore down a figure that was lost some time after the attacks on him.

use crate::account::Incident;
use crate::board::{Board, FigureId, Harm};
use crate::rulebook::{Mention, Title};
use crate::words::listed;

const MOST_NAMES: usize = 3;
/// More than any one battle has.
const INCIDENTS_RECALLED: usize = 2000;

/// The latest is first.
pub fn those_who_hurt(figure: FigureId, earlier: &[Incident]) -> Vec<FigureId> {
    let mut attackers = Vec::new();
    for attack in earlier.iter().rev().take(INCIDENTS_RECALLED).filter_map(Incident::attack) {
        let by = attack.by.figure().filter(|by| !attackers.contains(by));
        attackers.extend(by.filter(|_| attack.on == figure && attack.harm >= Harm::Hurt));
    }
    attackers
}

/// "mauled by Tiger, Puma and others".
pub fn worn_down_by(attackers: &[FigureId], title: &Title, board: &Board) -> String {
    let name = |&by: &FigureId| (title.accounting.name_of)(&board[by], Mention::Later);
    let mut names: Vec<String> = attackers.iter().map(name).collect();
    if names.len() > MOST_NAMES {
        names.splice(MOST_NAMES - 1.., ["others".into()]);
    }
    format!("{} by {}", title.accounting.worn_down.unwrap_or_default(), listed(&names, "and"))
}
