//! The core's share of opening the fullest table that is allowed, and of playing on it.

use sandtable::internal::geometry::Point;

use crate::sitting::Sitting;
use crate::timing::{median, seconds};

const CROWDED: &str = include_str!("../crowded-table.txt");
const USUAL: &str = "#/new/house-clearing?seed=1";
const ROUNDS: usize = 5;
const STAGES: [&str; 5] =
    ["opening", "ending a turn", "choosing a man", "moving the squad", "ending that turn"];

/// Each round has a new table, which remembers nothing of the last.
fn stages(link: &str) -> [f64; STAGES.len()] {
    let mut opened = None;
    let opening = seconds(|| opened = Some(Sitting::open(link)));
    let mut sitting = opened.unwrap();
    let squad = sitting.figures(None);
    let ending = seconds(|| sitting.end_turn());
    let choosing = seconds(|| sitting.choose(squad[..1].to_vec()));
    sitting.choose(squad);
    let mut spots = (100..).step_by(20).map(|south| Point::from_mm(60.0, south.into()));
    let spot = spots.find(|&spot| sitting.point_at(spot)).unwrap();
    [opening, ending, choosing, seconds(|| sitting.move_to(spot)), seconds(|| sitting.end_turn())]
}

pub fn compare() {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| [USUAL, CROWDED].map(stages)).collect();
    println!("\nThe core on a usual table, and on one of 500 pieces");
    for (stage, name) in STAGES.into_iter().enumerate() {
        let ms = |table: usize| median(rounds.iter().map(|it| it[table][stage] * 1e3).collect());
        println!("  {name:22}{:8.2} ms {:8.2} ms", ms(0), ms(1));
    }
}
