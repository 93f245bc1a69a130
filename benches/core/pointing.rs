//! The core's share of each frame of a drag: a preview, and the shade from where it ends.

use sandtable::internal::geometry::{Angle, Length, Point};

use crate::sitting::Sitting;
use crate::timing::{percentile, seconds, verdict};

/// A third of a frame, in a browser ten times slower.
const TARGET_MS: f64 = 0.4;
const MOVES: i32 = 400;

fn open(address: &str) -> Sitting {
    Sitting::open(&format!("#/new/{address}"))
}

/// The first so many of the squad, a turn after they came on.
fn house_clearing(men: usize) -> Sitting {
    let mut sitting = open("house-clearing?seed=1&buildings=10");
    let chosen = Vec::from_iter(sitting.figures(None).into_iter().take(men));
    sitting.choose(chosen.clone());
    sitting.move_to(Point::from_mm(130.0, 300.0));
    sitting.end_turn();
    sitting.choose(chosen);
    sitting
}

fn kokoda() -> Sitting {
    let mut sitting = open("kokoda?seed=2&mission=2");
    sitting.end_turn();
    sitting
}

fn firefight() -> Sitting {
    let mut sitting = open("firefight?seed=1");
    sitting.end_turn();
    sitting.choose(sitting.figures(None)[..1].to_vec());
    sitting
}

fn rearguard() -> Sitting {
    let mut sitting = open("rearguard?seed=2");
    sitting.end_turn();
    sitting.choose(sitting.figures(Some("Evalon")));
    sitting
}

/// The pointer spirals out from the leading figure, to 25 cm.
fn row(name: &str, sitting: &Sitting) {
    let ground = sitting.game.board().ground();
    let centre = ground.centre(sitting.leader().unwrap());
    let (mut times, mut legal) = (Vec::new(), 0);
    for step in 1..=MOVES {
        let out = Length::cm(25) * step / MOVES;
        let point = centre.offset(Angle::degrees(step * 7), out, Length::ZERO);
        let point = ground.table().nearest_held(point, Length::mm(15));
        times.push(seconds(|| legal += i32::from(sitting.point_at(point))) * 1e3);
    }
    assert!(legal > 0, "{name} can go nowhere");
    let [median, slow] = [50, 95].map(|percent| percentile(times.clone(), percent));
    println!("  {name:26}{median:7.3} ms {slow:7.3} ms  {}", verdict(slow <= TARGET_MS));
}

pub fn measure() {
    println!("\nThe core for each move of the pointer: median and 95th, target {TARGET_MS} ms");
    row("house-clearing", &house_clearing(1));
    row("house-clearing, the squad", &house_clearing(usize::MAX));
    row("kokoda", &kokoda());
    row("firefight", &firefight());
    row("rearguard", &rearguard());
    row("krip-to-pril, the force", &open("krip-to-pril?seed=3"));
}
