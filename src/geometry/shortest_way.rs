//! A* over numbered nodes, which looks no further than it must.

use std::cell::RefCell;

use pathfinding::prelude::astar;

use super::{Length, Point};

/// A limit that no way reaches.
pub(super) const UNLIMITED: Length = Length::cm(1_000_000);

/// Nodes to search, of which the first is the start.
pub(super) trait Maze {
    fn nodes(&self) -> usize;

    fn goal(&self) -> usize;

    /// How far a node is from the goal, were nothing in the way.
    fn least_to_go(&self, node: usize) -> Length;

    /// Takes each step from a node that is both open and wanted.
    fn step_on(&self, from: usize, search: &mut Search);

    /// Whether two nodes are stages of getting to one place.
    fn is_one_place(&self, a: usize, b: usize) -> bool {
        a == b
    }
}

pub(super) struct Way<T> {
    pub stops: Vec<T>,
    /// Whether the search had to choose between equals.
    pub is_tied: bool,
}

impl Way<Point> {
    /// The shortest way, if it is within a limit. A limit can change which of two equal ways comes
    /// up first, so a tie is settled without one: everybody who asks must be given the same way.
    pub fn within(limit: Length, search: &dyn Fn(Length) -> Option<Self>) -> Option<Vec<Point>> {
        let way = search(limit)?;
        Some(if way.is_tied && limit < UNLIMITED { search(UNLIMITED)? } else { way }.stops)
    }
}

pub(super) struct Search<'a> {
    maze: &'a dyn Maze,
    limit: Length,
    /// For each node, the shortest way to it that is known so far.
    least: Box<[Length]>,
    to_go: Box<[Option<Length>]>,
    reached: Vec<usize>,
    /// The way to the node that is being left, and the steps that have been taken from it.
    so_far: Length,
    steps: Vec<(usize, i32)>,
}

impl<'a> Search<'a> {
    pub fn run(maze: &'a dyn Maze, limit: Length) -> Option<Way<usize>> {
        let search = RefCell::new(Self {
            maze,
            limit,
            least: vec![UNLIMITED; maze.nodes()].into(),
            to_go: vec![None; maze.nodes()].into(),
            reached: Vec::new(),
            so_far: Length::ZERO,
            steps: Vec::new(),
        });
        search.borrow_mut().least[0] = Length::ZERO;
        let (stops, _) = astar(
            &0,
            |&node| search.borrow_mut().steps_from(node),
            |&node| search.borrow_mut().estimate(node).in_tenths(),
            |&node| node == maze.goal(),
        )?;
        let search = search.into_inner();
        Some(Way { is_tied: stops.iter().any(|&node| search.has_an_equal(node)), stops })
    }

    /// The longest step to a node that would be a short cut, and within the limit. Looking whether
    /// a step is open is the costly part, so this comes first.
    #[inline(always)]
    pub fn longest_wanted(&mut self, to: usize) -> Length {
        let (short_cut, within) =
            (self.least[to] - Length::tenths(1), self.limit - self.estimate(to));
        (if short_cut < within { short_cut } else { within }) - self.so_far
    }

    pub fn take(&mut self, to: usize, length: Length) {
        if self.least[to] == UNLIMITED {
            self.reached.push(to);
        }
        self.least[to] = self.so_far + length;
        self.steps.push((to, length.in_tenths()));
    }

    /// Takes a step that is known to be open, if it is wanted.
    pub fn offer(&mut self, to: usize, length: Length) {
        if length <= self.longest_wanted(to) {
            self.take(to, length);
        }
    }

    fn steps_from(&mut self, node: usize) -> Vec<(usize, i32)> {
        self.so_far = self.least[node];
        self.maze.step_on(node, self);
        std::mem::take(&mut self.steps)
    }

    #[inline(always)]
    fn estimate(&mut self, node: usize) -> Length {
        match &mut self.to_go[node] {
            Some(known) => *known,
            unknown => *unknown.insert(self.maze.least_to_go(node)),
        }
    }

    fn has_an_equal(&self, node: usize) -> bool {
        self.reached.iter().any(|&other| {
            self.least[other] == self.least[node]
                && self.to_go[other] == self.to_go[node]
                && !self.maze.is_one_place(node, other)
        })
    }
}
