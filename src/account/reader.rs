//! Turns facts into incidents, one at a time.

use super::{FateMet, Happening, Incident, Moment};
use crate::board::{Board, Entry, EntryKind, Fact, Fate, FigureId, Harm, Subject};
use crate::rulebook::Accounting;

pub struct Reader {
    accounting: &'static Accounting,
    /// By figure.
    threads: Vec<Thread>,
    /// Whether the latest entry in the log is a player's ruling.
    is_ruling: bool,
    /// One that a ruling has reversed is struck out.
    incidents: Vec<Option<Incident>>,
}

/// What is known of one figure so far. The numbers are places among the incidents.
struct Thread {
    fate: &'static Fate,
    met_at: Option<usize>,
    /// The attack that brought that fate about.
    caused_at: Option<usize>,
    /// An attack that has put him down, until his fate shows it.
    struck_at: Option<usize>,
}

impl Reader {
    pub fn new(accounting: &'static Accounting, start: &Board) -> Self {
        let mut reader =
            Self { accounting, threads: Vec::new(), is_ruling: false, incidents: Vec::new() };
        reader.meet_newcomers(start);
        reader
    }

    pub fn into_incidents(self) -> Vec<Incident> {
        self.incidents.into_iter().flatten().collect()
    }

    /// `board` is the one that the fact led to.
    pub fn read(&mut self, fact: &Fact, board: &Board) {
        self.meet_newcomers(board);
        if let Some(highlight) = (self.accounting.highlight)(fact, board) {
            self.add(Happening::Highlight(highlight), board);
        }
        match *fact {
            Fact::Noted(ref entry) => self.read_entry(entry, board),
            Fact::Attacked(ref attack) => {
                self.is_ruling = false;
                let at = self.add(Happening::Attack(attack.clone()), board);
                self.thread(attack.on).struck_at = (attack.harm == Harm::Down).then_some(at);
            }
            Fact::Restored(figure) if self.is_ruling => {
                self.strike_out_the_fate_of(figure);
                self.follow(figure, board);
            }
            Fact::Moved { figure, .. }
            | Fact::Removed(figure)
            | Fact::Restored(figure)
            | Fact::Revealed(figure)
            | Fact::Marked(Subject::Figure(figure), _)
            | Fact::Unmarked(Subject::Figure(figure), _)
            | Fact::Counted(Subject::Figure(figure), ..) => self.follow(figure, board),
            _ => {}
        }
    }

    fn meet_newcomers(&mut self, board: &Board) {
        for figure in board.figures().iter().skip(self.threads.len()) {
            let fate = (self.accounting.casualties.fate)(board, figure);
            self.threads.push(Thread { fate, met_at: None, caused_at: None, struck_at: None });
        }
    }

    fn read_entry(&mut self, entry: &Entry, board: &Board) {
        if entry.kind != EntryKind::Instruction {
            self.is_ruling = entry.kind == EntryKind::Overruling;
        }
        if matches!(entry.kind, EntryKind::Milestone | EntryKind::Progress) {
            self.add(Happening::Milestone(entry.clone().into()), board);
        }
    }

    fn follow(&mut self, figure: FigureId, board: &Board) {
        let Some(his) = board.figure(figure) else { return };
        let fate = (self.accounting.casualties.fate)(board, his);
        // Of several rulings on one figure, only where they end up is told.
        let follows_a_ruling = self.last_fate_met(figure).is_some_and(|met| met.is_ruled);
        if self.is_ruling && follows_a_ruling && self.thread(figure).fate != fate {
            self.strike_out_the_fate_of(figure);
        }
        let thread = self.thread(figure);
        let was = std::mem::replace(&mut thread.fate, fate);
        if was == fate {
            return;
        }
        let caused_at = fate.inflicted.and_then(|_| thread.struck_at.take());
        let attack = caused_at.and_then(|at| self.incidents[at].as_ref()?.attack().cloned());
        let is_ruled = self.is_ruling && attack.is_none();
        // A campaign's last table would give the building another name.
        let building = his.place.building().filter(|_| board.chapter().is_none());
        let met = FateMet { figure, fate, was, attack, is_ruled, building };
        let met_at = Some(self.add(Happening::Fate(met), board));
        let thread = self.thread(figure);
        (thread.met_at, thread.caused_at) = (met_at, caused_at);
    }

    /// As if he had never met it, and the attack that caused it had never been made.
    fn strike_out_the_fate_of(&mut self, figure: FigureId) {
        let Some(was) = self.last_fate_met(figure).map(|met| met.was) else { return };
        let thread = self.thread(figure);
        thread.fate = was;
        for at in [thread.met_at.take(), thread.caused_at.take()].into_iter().flatten() {
            self.incidents[at] = None;
        }
    }

    fn last_fate_met(&self, figure: FigureId) -> Option<&FateMet> {
        let at = self.threads.get(usize::from(figure.0))?.met_at?;
        self.incidents[at].as_ref()?.fate_met()
    }

    fn thread(&mut self, figure: FigureId) -> &mut Thread {
        &mut self.threads[usize::from(figure.0)]
    }

    /// Gives its place.
    fn add(&mut self, what: Happening, board: &Board) -> usize {
        self.incidents.push(Some(Incident { when: Moment::of(board), what }));
        self.incidents.len() - 1
    }
}
