//! The referee's hands: he draws cards, and writes down every change to the board.

use super::{Answer, Detail, Dice, Geometry, Measurer, Seen};
use crate::board::{
    Attack, AttackKind, Attacker, Board, Card, Counter, Directions, Entry, EntryKind, Fact,
    FigureId, Harm, Marker, Pile, Place, RecordField, Recordable, Side, Subject,
};
use crate::chance::Random;
use crate::geometry::{Point, Units};

/// Runs one step of a game on a scratch board, which is kept only if the step finishes.
#[derive(Debug)]
pub struct Referee<'a> {
    board: Board,
    facts: Vec<Fact>,
    /// In a playout nothing is written down.
    pub(super) is_silent: bool,
    pub(super) random: Random,
    pub(super) dice: Dice,
    measurer: &'a dyn Measurer,
    units: Units,
    detail: Detail,
    party: Vec<FigureId>,
}

/// All that a referee has to show for a step, whether or not it finished.
pub struct Findings {
    pub board: Board,
    pub facts: Vec<Fact>,
    /// Where the generator stands.
    pub dice: u64,
    /// The answers that would bring the step this far again.
    pub throws: Vec<Answer>,
}

impl<'a> Referee<'a> {
    pub fn new(board: Board, random: Random, dice: Dice, measurer: &'a dyn Measurer) -> Self {
        Self {
            board,
            facts: Vec::new(),
            is_silent: false,
            random,
            dice,
            measurer,
            units: Units::default(),
            detail: Detail::Full,
            party: Vec::new(),
        }
    }

    /// One who measures on screen, throws his own dice, and keeps no facts.
    pub fn silent(board: Board, random: Random) -> Self {
        Self { is_silent: true, ..Self::new(board, random, Dice::default(), &Geometry) }
    }

    /// Sets the units that questions and instructions are worded in.
    pub fn reading_in(self, units: Units) -> Self {
        Self { units, ..self }
    }

    pub fn in_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub fn finish(self) -> Findings {
        let (dice, throws) = (self.random.position(), self.dice.made);
        Findings { board: self.board, facts: self.facts, dice, throws }
    }

    pub fn seen_by(&self, side: Side) -> Seen<'_> {
        self.at_this_table(Seen::new(&self.board, side, self.measurer))
    }

    /// The whole board, for the rules that settle what neither side can see, such as spotting.
    pub fn seen_in_full(&self) -> Seen<'_> {
        self.at_this_table(Seen::in_full(&self.board, self.measurer))
    }

    fn at_this_table<'s>(&'s self, seen: Seen<'s>) -> Seen<'s> {
        seen.reading_in(self.units).in_detail(self.detail).with_party(&self.party)
    }

    /// Names the figures who are now moving together, so that one answer may stand for them all.
    pub fn set_party(&mut self, party: &[FigureId]) {
        self.party = party.to_vec();
    }

    /// Says how figures are moved on a real table. It follows any [`Self::shift`] that it describes.
    /// Going into a building, falling and leaving the table need none: the board tells those.
    pub fn direct(&mut self, directions: Directions) {
        if self.measurer.is_at_a_real_table() && !directions.figures.is_empty() {
            self.record(Fact::Directed(directions));
        }
    }

    /// Tells a player at a real table something that moves no figure, such as how to lay the
    /// terrain, unless he has just been told.
    pub fn instruct(&mut self, instruction: String) {
        let entry = Entry { title: instruction, ..Entry::default() }.kind(EntryKind::Instruction);
        let is_repeat = self.facts.iter().any(|fact| fact.entry() == Some(&entry));
        if self.measurer.is_at_a_real_table() && !is_repeat {
            self.note(entry);
        }
    }

    /// Makes a fact true at once.
    pub fn record(&mut self, fact: Fact) {
        let applied = self.board.apply(&fact);
        debug_assert_eq!(applied, Ok(()), "a rule stated an impossible fact: {fact:?}");
        if applied.is_ok() && !self.is_silent {
            self.facts.push(fact);
        }
    }

    /// A log entry that begins with a figure's name. If he is hidden, only his side may read it.
    pub fn entry_about(&self, figure: FigureId, does: &str) -> Entry {
        let only_for = Some(&self.board[figure]).filter(|it| it.concealed).map(|it| it.side);
        Entry { only_for, ..self.seen_in_full().entry_about(figure, does) }
    }

    /// It must be the last thing in its step, so that a game can be carried on from there.
    pub fn begin_turn(&mut self) {
        self.record(Fact::TurnBegan(self.board.turn().saturating_add(1)));
    }

    pub fn note(&mut self, entry: Entry) {
        self.record(Fact::Noted(entry));
    }

    /// Adds to the latest event in the log, such as the cards that its roll drew.
    pub fn amend(&mut self, change: impl FnOnce(&mut Entry)) {
        let is_event =
            |fact: &Fact| fact.entry().is_some_and(|entry| entry.kind != EntryKind::Instruction);
        if let Some(Fact::Noted(entry)) = self.facts.iter_mut().rfind(|fact| is_event(fact)) {
            change(entry);
        }
    }

    /// Records an attack, before any of its effects.
    pub fn attack(&mut self, kind: AttackKind, by: impl Into<Attacker>, on: FigureId, harm: Harm) {
        self.record(Fact::Attacked(Attack { kind, by: by.into(), on, harm }));
    }

    /// Records a round of hand to hand, with the harm that each of the two came to.
    pub fn fight(&mut self, attacker: (FigureId, Harm), defender: (FigureId, Harm)) {
        for attack in Attack::in_a_fight(attacker, defender) {
            self.record(Fact::Attacked(attack));
        }
    }

    /// Raises the harm of the latest attack on a figure, where it comes out roll by roll.
    pub fn harm(&mut self, figure: FigureId, harm: Harm) {
        let mut attacks = self.facts.iter_mut().filter_map(|fact| match fact {
            Fact::Attacked(attack) => Some(attack),
            _ => None,
        });
        if let Some(attack) = attacks.rfind(|attack| attack.on == figure) {
            attack.harm = attack.harm.max(harm);
        }
    }

    pub fn mark(&mut self, subject: impl Into<Subject>, marker: Marker) {
        let subject = subject.into();
        if !self.board.has(subject, marker) {
            self.record(Fact::Marked(subject, marker));
        }
    }

    pub fn unmark(&mut self, subject: impl Into<Subject>, marker: Marker) {
        let subject = subject.into();
        if self.board.has(subject, marker) {
            self.record(Fact::Unmarked(subject, marker));
        }
    }

    pub fn set_marker(&mut self, subject: impl Into<Subject>, marker: Marker, is_on: bool) {
        if is_on { self.mark(subject, marker) } else { self.unmark(subject, marker) }
    }

    pub fn set_count(&mut self, subject: impl Into<Subject>, counter: Counter, value: i16) {
        self.record(Fact::Counted(subject.into(), counter, value));
    }

    pub fn add_to_count(&mut self, subject: impl Into<Subject>, counter: Counter, change: i16) {
        let subject = subject.into();
        self.set_count(subject, counter, self.board.count(subject, counter).saturating_add(change));
    }

    /// Writes a field of a figure's record, unless it holds that already.
    pub fn set<T: Recordable>(&mut self, figure: FigureId, field: RecordField<T>, value: T) {
        if self.board.count(figure, field.counter) != value.to_count() {
            self.set_count(figure, field.counter, value.to_count());
        }
    }

    pub fn add(&mut self, figure: FigureId, field: RecordField<i16>, change: i16) {
        self.add_to_count(figure, field.counter, change);
    }

    /// Moves a figure, leaving him facing the way he was going.
    pub fn shift(&mut self, figure: FigureId, to: Place, path: Vec<Point>) {
        if let [.., before, end] = path[..]
            && before != end
        {
            self.record(Fact::Faced(figure, before.bearing_to(end)));
        }
        self.record(Fact::Moved { figure, to, path });
    }

    /// Turns one figure towards another, where both have somewhere to look from.
    pub fn face(&mut self, figure: FigureId, towards: FigureId) {
        let centre =
            |id: FigureId| Some(self.board.ground().centre(self.board.position(id.into())?));
        if let (Some(from), Some(to)) = (centre(figure), centre(towards))
            && from != to
        {
            self.record(Fact::Faced(figure, from.bearing_to(to)));
        }
    }

    /// Takes up to `count` cards together, at random. The referee always keeps a secret pile.
    pub fn draw(&mut self, pile: Pile, count: usize) -> Vec<Card> {
        let mut left: Vec<Card> = self.board.cards(pile).collect();
        let drawn: Vec<Card> = (0..count.min(left.len()))
            .map(|_| left.remove(self.random.index(left.len())))
            .collect();
        self.take(pile, drawn.clone());
        drawn
    }

    /// Takes out particular cards, if the pile holds them.
    pub fn take(&mut self, pile: Pile, cards: Vec<Card>) {
        let held = |card: &Card| self.board.cards(pile).filter(|other| other == card).count();
        let wanted = |card: &Card| cards.iter().filter(|other| *other == card).count();
        if !cards.is_empty() && cards.iter().all(|card| held(card) >= wanted(card)) {
            self.record(Fact::Drew(pile, cards));
        }
    }

    pub fn stack(&mut self, pile: Pile, cards: Vec<Card>) {
        if !cards.is_empty() {
            self.record(Fact::Stacked(pile, cards));
        }
    }

    /// Leaves just these cards in a pile.
    pub fn restock(&mut self, pile: Pile, mut cards: Vec<Card>) {
        let mut is_wanted =
            |held: &Card| cards.iter().position(|card| card == held).map(|at| cards.remove(at));
        let surplus = self.board.cards(pile).filter(|held| is_wanted(held).is_none()).collect();
        self.take(pile, surplus);
        self.stack(pile, cards);
    }
}
