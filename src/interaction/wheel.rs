//! Tells a mouse's wheel, which zooms, from two fingers on a trackpad, which pan.

use super::{Camera, Pixel};

/// A wheel moves at least this far at once. Fingers begin more gently.
const NOTCH_PX: f64 = 40.0;
/// Turns that come closer together than this are one movement.
const PAUSE_MS: f64 = 160.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct WheelTurn {
    pub by: Pixel,
    /// Measured in lines or pages, as only a wheel is.
    pub is_coarse: bool,
    /// Browsers report a pinch on a trackpad as a wheel with Control held.
    pub has_control: bool,
    pub at: Pixel,
    pub time_ms: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Wheel {
    /// When the fingers last moved, if they were the last thing to.
    last_swipe_ms: Option<f64>,
}

impl Wheel {
    pub fn turn(&mut self, turn: WheelTurn, camera: &mut Camera) {
        let (across, down) = turn.by;
        let goes_on = self.last_swipe_ms.is_some_and(|last| turn.time_ms - last < PAUSE_MS);
        let is_a_swipe = !turn.has_control
            && !turn.is_coarse
            && (goes_on || across != 0.0 || down.abs() < NOTCH_PX);
        self.last_swipe_ms = is_a_swipe.then_some(turn.time_ms);
        if is_a_swipe {
            camera.pan((-across, -down));
        } else {
            let pixels = if turn.is_coarse { down * NOTCH_PX } else { down };
            camera.zoom(1.0 - pixels.clamp(-NOTCH_PX, NOTCH_PX) * 0.005, turn.at);
        }
    }
}
