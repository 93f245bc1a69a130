//! Instructions in words. Figures who have the same thing to do share a sentence.

use super::{Instruction, Task, Whereabouts};
use crate::board::{Board, Directions, Figure, Place};
use crate::words::{listed, uncapitalised};

const RELAY: &str = "Clear the table, and lay it out afresh from the Table plan in the menu.";

/// The words before the figures' names, and the words after.
type Frame = (String, String);

/// More names would push what is to be done with them out of sight.
const MOST_NAMES_FIRST: usize = 8;
const SHORTEST_RUN: usize = 4;
/// So many of one role need not each be described.
const RANK_AND_FILE: usize = 3;

pub fn sentences(instructions: &[Instruction], board: &Board) -> Vec<String> {
    let mut groups: Vec<(Frame, Vec<(&Figure, &Task)>)> = Vec::new();
    for instruction in instructions {
        let Instruction::For(figure, task) = instruction else {
            let words = if let Instruction::Note(words) = instruction { words } else { RELAY };
            groups.push(((words.into(), String::new()), Vec::new()));
            continue;
        };
        let mut frame = frame(task, board);
        let is_his_move =
            |it: &(&Figure, &Task)| it.0.id == figure.id && matches!(it.1, Task::Move(_));
        if is_his_move(&(figure, task)) && groups.iter().flat_map(|it| &it.1).any(is_his_move) {
            frame.0 = "Then move ".into();
        }
        // His own tasks keep their order.
        let since_his_last = groups.iter_mut().rev();
        let mut open =
            since_his_last.take_while(|(_, men)| men.iter().all(|it| it.0.id != figure.id));
        match open.find(|(other, _)| *other == frame) {
            Some((_, men)) => men.push((figure, task)),
            None => groups.push((frame, vec![(figure, task)])),
        }
    }
    let sentence = |((before, after), men): (Frame, Vec<(&Figure, &Task)>)| {
        let count = |role: &str| men.iter().filter(|(it, _)| *it.role == *role).count();
        let usual = men.iter().map(|(it, _)| &*it.role).max_by_key(|role| count(role));
        let usual = usual.filter(|role| count(role) >= RANK_AND_FILE);
        let names: Vec<String> = men.iter().map(|(it, task)| name(it, task, usual)).collect();
        let names = in_runs(&names);
        if names.len() <= MOST_NAMES_FIRST {
            return format!("{before}{}{after}", listed(&names, "and"));
        }
        let verb = uncapitalised(before.trim_end());
        format!("{} figures: {verb}{after} They are {}.", men.len(), listed(&names, "and"))
    };
    groups.into_iter().map(sentence).collect()
}

/// Many who are numbered in a row are named together: "Baggage 1 to 12".
fn in_runs(names: &[String]) -> Vec<String> {
    let is_next = |a: &String, b: &String| match (numbered(a), numbered(b)) {
        (Some((kind, number)), Some(next)) => next == (kind, number + 1),
        _ => false,
    };
    let shortened = |run: &[String]| match run.last().and_then(|last| numbered(last)) {
        Some((_, last)) if run.len() >= SHORTEST_RUN => vec![format!("{} to {last}", run[0])],
        _ => run.to_vec(),
    };
    names.chunk_by(is_next).flat_map(shortened).collect()
}

fn numbered(name: &str) -> Option<(&str, u32)> {
    let (kind, number) = name.rsplit_once(' ')?;
    Some((kind, number.parse::<u16>().ok()?.into()))
}

/// A miniature who has to be found in the box is described, unless his name does that or he is
/// like most of the others. A role that is only a value in points describes nobody.
fn name(Figure { name, role, .. }: &Figure, task: &Task, usual_role: Option<&str>) -> String {
    let is_plain = name.to_lowercase().contains(&role.to_lowercase())
        || role.starts_with(char::is_numeric)
        || usual_role == Some(role);
    match task {
        Task::Put { is_new: true, .. } if !is_plain => format!("{name} ({role})"),
        _ => name.to_string(),
    }
}

fn frame(task: &Task, board: &Board) -> Frame {
    let marker = |marker| board.pieces().marker_name(marker).to_lowercase();
    let (verb, rest) = match task {
        Task::Put { spot: Some(spot), .. } => ("Put", in_full(spot)),
        Task::Put { place, .. } => ("Put", format!("{}.", place_name(*place, board))),
        Task::Move(Some(directions)) => ("Move", in_full(directions)),
        Task::Move(None) => ("Move", "as the log says.".into()),
        Task::PutBack { to, undone } => ("Put", format!("back {}.", way_back(to, undone, board))),
        Task::TakeOff => ("Take", "off the table.".into()),
        Task::LayDown => ("Lay", "down.".into()),
        Task::StandUp => ("Stand", "up again.".into()),
        Task::Mark(state) => ("Mark", format!("“{}”.", marker(*state))),
        Task::Unmark(state) => return (format!("Take “{}” off ", marker(*state)), ".".into()),
    };
    (format!("{verb} "), format!(" {rest}"))
}

fn in_full(directions: &Directions) -> String {
    format!("{}. {}", directions.way, directions.advice).trim_end().into()
}

fn way_back(to: &Whereabouts, undone: &[impl AsRef<str>], board: &Board) -> String {
    let is_where_he_was_put = to.moves.is_empty();
    match (undone, &to.spot) {
        (_, None) if is_where_he_was_put && to.place != Place::Unmeasured => {
            place_name(to.place, board)
        }
        ([], Some(spot)) if is_where_he_was_put => spot.way.to_string(),
        ([], _) => match to.moves.last() {
            Some(Some(last)) => format!("as after the move {}", last.way),
            _ => "as before".into(),
        },
        ([way], _) => format!("as before the move {}", way.as_ref()),
        ([way, ..], _) => format!("{} moves, as before the one {}", undone.len(), way.as_ref()),
    }
}

fn place_name(place: Place, board: &Board) -> String {
    match place {
        Place::In(id) => match board.table().get(id) {
            Some(building) => format!("in {}", building.title()),
            None => "indoors".into(),
        },
        Place::OffTable(edges) => {
            let edges: Vec<String> = edges.iter().map(|edge| edge.name().into()).collect();
            format!("just off the {} edge", listed(&edges, "or"))
        }
        Place::At(_) | Place::Unmeasured | Place::Away => "on the table".into(),
    }
}
