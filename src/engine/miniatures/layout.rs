//! A real table as some facts leave it, and what it takes to turn one such table into another.

use super::track::{Track, When};
use super::{Instruction, Task};
use crate::arrange::Arrange;
use crate::board::{Board, Fact, Figure, FigureId, Marker, Place, Subject};
use crate::rulebook::Fallen;

#[derive(Clone)]
pub struct Layout {
    board: Board,
    fallen: Fallen,
    /// With the light umpire, whether each side's moves are the player's own news.
    reports_moves: Option<[bool; 2]>,
    /// For each figure, with when anything last happened to him.
    tracks: Vec<(When, Track)>,
    notes: Vec<(When, String)>,
    followed: When,
}

impl Layout {
    pub fn of(board: &Board, fallen: Fallen, reports_moves: Option<[bool; 2]>) -> Self {
        let (tracks, notes) = (Vec::new(), Vec::new());
        let mut layout =
            Self { board: board.clone(), fallen, reports_moves, tracks, notes, followed: 0 };
        board.figures().iter().for_each(|figure| layout.enlist(figure));
        layout
    }

    /// A fact that cannot be true, as only an edited save has, is passed over.
    pub fn follow<'a>(&mut self, facts: impl IntoIterator<Item = &'a Fact>) {
        for fact in facts {
            let is_an_arrival =
                matches!(*fact, Fact::Moved { figure, .. } if self.at_the_table(figure).is_none());
            if self.board.apply(fact).is_ok() {
                self.take_in(fact, is_an_arrival);
            }
            self.followed += 1;
        }
    }

    fn take_in(&mut self, fact: &Fact, is_an_arrival: bool) {
        let now = self.followed;
        match *fact {
            Fact::Placed(ref figure) => self.enlist(figure),
            Fact::Moved { figure, to, .. } => match (to, self.reports_moves) {
                _ if is_an_arrival => self.track(figure).arrive(now, to),
                (Place::Away, _) => self.track(figure).put(now, to, None),
                (_, Some(sides)) if sides[self.board[figure].side as usize] => {}
                (Place::Unmeasured, Some(_)) => {}
                (Place::Unmeasured, None) => self.track(figure).move_on(now, None),
                _ => self.track(figure).put(now, to, None),
            },
            Fact::Directed(ref directions) => {
                for &figure in &directions.figures {
                    let (place, given) = (self.board[figure].place, Some(directions.clone()));
                    match directions.is_a_spot {
                        true => self.track(figure).put(now, place, given),
                        false => self.track(figure).move_on(now, given),
                    }
                }
            }
            Fact::Revealed(figure) => {
                let place = self.board[figure].place;
                self.track(figure).arrive(now, place);
            }
            Fact::Removed(figure)
            | Fact::Restored(figure)
            | Fact::Marked(Subject::Figure(figure), _)
            | Fact::Unmarked(Subject::Figure(figure), _) => _ = self.track(figure),
            Fact::Relaid(_) => {
                for (changed, track) in &mut self.tracks {
                    track.put(now, Place::Away, None);
                    *changed = now;
                }
            }
            Fact::Noted(ref entry) => self.notes.push((now, entry.title.clone())),
            _ => {}
        }
    }

    fn enlist(&mut self, figure: &Figure) {
        let mut track = Track::default();
        track.arrive(self.followed, figure.place);
        self.tracks.push((self.followed, track));
    }

    /// For a figure to whom something is happening.
    fn track(&mut self, figure: FigureId) -> &mut Track {
        let (changed, track) = &mut self.tracks[usize::from(figure.0)];
        *changed = self.followed;
        track
    }

    /// A hidden figure is on nobody's table.
    fn at_the_table(&self, id: FigureId) -> Option<&Figure> {
        self.board.figure(id).filter(|figure| {
            let is_taken_off = figure.removed && self.fallen == Fallen::TakenOff;
            !figure.concealed && figure.place != Place::Away && !is_taken_off
        })
    }

    /// In the order in which things happened, after whatever has to be taken back.
    pub fn difference_from(&self, told: &Self) -> Vec<Instruction> {
        let known = self.notes.iter().zip(&told.notes).take_while(|(a, b)| a.1 == b.1).count();
        let notes = self.notes[known..].iter();
        let mut all: Vec<_> =
            notes.map(|(when, words)| (Some(*when), Instruction::Note(words.clone()))).collect();
        let is_relaid = self.board.table() != told.board.table();
        if is_relaid {
            all.insert(0, (None, Instruction::Relay));
        }
        for id in (0..self.tracks.len().max(told.tracks.len())).map(|id| FigureId(id as u16)) {
            let mut add = |figure: &Figure, (when, task)| {
                all.push((when, Instruction::For(figure.clone().into(), task)));
            };
            let (was, is) = (told.at_the_table(id).filter(|_| !is_relaid), self.at_the_table(id));
            let (changed, track) = self.tracks.get(usize::from(id.0)).cloned().unzip();
            // A card that is drawn afresh may give his number to another man.
            let is_the_same = self.board.figure(id).map(|it| &it.name)
                == told.board.figure(id).map(|it| &it.name);
            if let Some(figure) = was.filter(|_| is.is_none() || !is_the_same) {
                add(figure, (changed.filter(|_| is_the_same), Task::TakeOff));
            }
            let Some((figure, track)) = is.zip(track) else { continue };
            let (was, none) = (was.filter(|_| is_the_same), Track::default());
            let earlier = if is_the_same { &told.tracks[usize::from(id.0)].1 } else { &none };
            track
                .tasks_after(earlier, was.is_some())
                .into_iter()
                .for_each(|task| add(figure, task));

            let had = was.map(|_| markers(&told.board, id)).unwrap_or_default();
            let was_down = was.is_some_and(|it| it.removed);
            let states = states((was_down, had), (figure.removed, markers(&self.board, id)));
            states.into_iter().for_each(|task| add(figure, (changed, task)));
        }
        all.arrange_by_key(|(when, _)| *when);
        all.into_iter().map(|(_, instruction)| instruction).collect()
    }
}

fn markers(board: &Board, figure: FigureId) -> Vec<Marker> {
    let markers = board.markers(figure.into()).filter(|spec| spec.is_put_on_the_table);
    markers.map(|spec| spec.marker).collect()
}

fn states((was_down, had): (bool, Vec<Marker>), (is_down, has): (bool, Vec<Marker>)) -> Vec<Task> {
    let posture =
        (was_down != is_down).then_some(if is_down { Task::LayDown } else { Task::StandUp });
    let gone = had.iter().filter(|it| !has.contains(it)).map(|&it| Task::Unmark(it));
    let come = has.iter().filter(|it| !had.contains(it)).map(|&it| Task::Mark(it));
    posture.into_iter().chain(gone).chain(come).collect()
}
