//! On a machine that cannot paint everything in every frame of a drag, the figure and his route
//! come first, and the rest takes turns. All of it catches up once the pointer rests.

/// A frame that follows the last by this much was late. After longer, the pointer had stopped.
const LATE_MS: std::ops::Range<f64> = 24.0..100.0;
/// How long one late frame is held against the machine.
const WARY_MS: f64 = 3000.0;

/// What can wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Shade,
    /// Those in the call-out.
    Words,
    /// Long dashed lines, which are the slowest of all.
    Zones,
}

impl Extra {
    fn every_ms(self) -> f64 {
        match self {
            Self::Shade => 45.0,
            Self::Words => 90.0,
            Self::Zones => 500.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pacing {
    last_frame_ms: Option<f64>,
    wary_until_ms: f64,
    due_ms: [f64; 3],
}

impl Pacing {
    pub const ALL: [Extra; 3] = [Extra::Zones, Extra::Words, Extra::Shade];

    /// What a frame at this time has room for.
    pub fn frame(&mut self, now_ms: f64) -> Vec<Extra> {
        if self.last_frame_ms.replace(now_ms).is_some_and(|last| LATE_MS.contains(&(now_ms - last)))
        {
            self.wary_until_ms = now_ms + WARY_MS;
        }
        if now_ms >= self.wary_until_ms {
            return Self::ALL.into();
        }
        let turn = Self::ALL.into_iter().find(|&extra| now_ms >= self.due_ms[extra as usize]);
        turn.into_iter().for_each(|extra| self.due_ms[extra as usize] = now_ms + extra.every_ms());
        Vec::from_iter(turn)
    }
}
