//! Turns raw pointers into taps, drags, pans and pinches. Mouse, pen and finger share one path.

use super::bounds::apart;
use super::{Camera, Pixel};
use crate::geometry::{Length, Point};
use crate::rulebook::Target;

/// How near a press must be to pick something.
pub(super) const REACH_PX: f64 = 22.0;

/// A pointer on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub at: Point,
    /// How far from `at` it may fairly mean.
    pub slack: Length,
    pub is_finger: bool,
    /// Shift, Control or Command is held.
    pub is_adding: bool,
    /// What the label under it stands for, if there is one.
    pub label: Option<Target>,
}

impl Touch {
    /// Exactly at a point, as the keyboard's cursor is.
    pub fn exact(at: Point) -> Self {
        Self { at, slack: Length::ZERO, is_finger: false, is_adding: false, label: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Hover(Touch),
    Left,
    Tap(Touch),
    /// A drag has begun, from here.
    Lift(Touch),
    Drag(Touch),
    /// Carries no position: what is dropped lands where the last `Drag` showed it.
    Drop,
    Cancel,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub at: Pixel,
    pub is_finger: bool,
    pub is_adding: bool,
    pub label: Option<Target>,
}

impl Pointer {
    fn touch(self, camera: &Camera) -> Touch {
        let Self { is_finger, is_adding, label, .. } = self;
        Touch {
            at: camera.point_under(self.at),
            slack: camera.length_of(REACH_PX),
            is_finger,
            is_adding,
            label,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Gesture {
    #[default]
    Idle,
    /// Down, but not yet moved far enough to be more than a tap.
    Pressed {
        pointer: Pointer,
        has_grabbed: bool,
    },
    Dragging(Pointer),
    Panning(Pointer),
    Pinching([Pointer; 2]),
}

fn midway([a, b]: [Pointer; 2]) -> Pixel {
    ((a.at.0 + b.at.0) / 2.0, (a.at.1 + b.at.1) / 2.0)
}

impl Gesture {
    pub fn press(
        &mut self,
        pointer: Pointer,
        camera: &Camera,
        grabs: impl Fn(Touch) -> bool,
    ) -> Vec<Input> {
        let was_dragging = self.is_dragging();
        *self = match *self {
            Self::Pressed { pointer: first, .. } | Self::Dragging(first) | Self::Panning(first)
                if first.id != pointer.id =>
            {
                Self::Pinching([first, pointer])
            }
            Self::Pinching(pair) => Self::Pinching(pair),
            _ => Self::Pressed { pointer, has_grabbed: grabs(pointer.touch(camera)) },
        };
        if was_dragging { vec![Input::Cancel] } else { Vec::new() }
    }

    pub fn slide(&mut self, now: Pointer, camera: &mut Camera) -> Vec<Input> {
        match self {
            Self::Idle if !now.is_finger => return vec![Input::Hover(now.touch(camera))],
            &mut Self::Pressed { pointer, has_grabbed } if pointer.id == now.id => {
                let wobble = if now.is_finger { 9.0 } else { 6.0 };
                if apart(pointer.at, now.at) > wobble && has_grabbed {
                    *self = Self::Dragging(now);
                    return vec![
                        Input::Lift(pointer.touch(camera)),
                        Input::Drag(now.touch(camera)),
                    ];
                } else if apart(pointer.at, now.at) > wobble {
                    *self = Self::Panning(pointer);
                    return self.slide(now, camera);
                }
            }
            Self::Dragging(pointer) if pointer.id == now.id => {
                *pointer = now;
                return vec![Input::Drag(now.touch(camera))];
            }
            Self::Panning(pointer) if pointer.id == now.id => {
                camera.pan((now.at.0 - pointer.at.0, now.at.1 - pointer.at.1));
                *pointer = now;
            }
            Self::Pinching(pair) => {
                let before = *pair;
                *pair = before.map(|pointer| if pointer.id == now.id { now } else { pointer });
                let spread = |[a, b]: [Pointer; 2]| apart(a.at, b.at).max(1.0);
                let (from, to) = (midway(before), midway(*pair));
                camera.zoom(spread(*pair) / spread(before), from);
                camera.pan((to.0 - from.0, to.1 - from.1));
            }
            _ => {}
        }
        Vec::new()
    }

    pub fn release(&mut self, id: i32, camera: &Camera) -> Vec<Input> {
        let (next, inputs) = match *self {
            Self::Pressed { pointer, .. } if pointer.id == id => {
                (Self::Idle, vec![Input::Tap(pointer.touch(camera))])
            }
            Self::Dragging(pointer) if pointer.id == id => (Self::Idle, vec![Input::Drop]),
            Self::Panning(pointer) if pointer.id == id => (Self::Idle, Vec::new()),
            Self::Pinching([gone, other] | [other, gone]) if gone.id == id => {
                (Self::Panning(other), Vec::new())
            }
            unchanged => (unchanged, Vec::new()),
        };
        *self = next;
        inputs
    }

    /// Whatever the pointer does until it is next pressed is then no part of a drag.
    pub fn cancel(&mut self) -> Vec<Input> {
        match std::mem::take(self) {
            Self::Dragging(_) => vec![Input::Cancel],
            _ => Vec::new(),
        }
    }

    pub fn is_dragging(&self) -> bool {
        matches!(self, Self::Dragging(_))
    }

    pub fn moves_the_camera(&self) -> bool {
        matches!(self, Self::Panning(_) | Self::Pinching(_))
    }
}
