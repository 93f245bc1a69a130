//! The marks that pick out a leader or a heavy weapon when a man is too small to make out.

use glam::{DVec2, dvec2};

use super::palette::{BRIGHT_GOLD, INK, IVORY};
use super::svg::{Id, Path, Rect, Svg, Transform};
use crate::board::Model;
use crate::geometry::{Angle, Vector};

/// How far behind the middle of his base a man wears his emblem, clear of his hands and weapon.
const SET_BACK: f64 = 9.5;
/// Small enough to leave the colour of his base showing.
const SCALE: f64 = 0.8;

#[derive(Clone, Copy)]
pub enum Emblem {
    /// A leader's.
    Star,
    /// A light machine gun's.
    TwoRounds,
    /// A machine gun's, on its tripod.
    ThreeRounds,
    /// A mortar's.
    Bomb,
}

impl Emblem {
    const ALL: [Self; 4] = [Self::Star, Self::TwoRounds, Self::ThreeRounds, Self::Bomb];

    pub fn of_weapon(model: Model) -> Option<Self> {
        match model {
            Model::LMG => Some(Self::TwoRounds),
            Model::MACHINE_GUN => Some(Self::ThreeRounds),
            Model::MORTAR => Some(Self::Bomb),
            _ => None,
        }
    }

    /// Upright, whichever way its wearer faces.
    pub fn wear(self, svg: &mut Svg, facing: Angle) {
        svg.reuse(self.id()).placed(Transform::at(DVec2::from(facing) * -SET_BACK).scaled(SCALE));
    }

    fn id(self) -> Id {
        Id("emblem", self as usize)
    }

    fn draw(self, svg: &mut Svg) {
        match self {
            Self::Star => star(svg),
            Self::TwoRounds => rounds(svg, &[-2.9, 2.9]),
            Self::ThreeRounds => rounds(svg, &[-5.4, 0.0, 5.4]),
            Self::Bomb => bomb(svg),
        }
    }
}

pub fn define(svg: &mut Svg) {
    for emblem in Emblem::ALL {
        svg.define(emblem.id(), |svg| emblem.draw(svg));
    }
}

fn star(svg: &mut Svg) {
    let corner =
        |n: i32| DVec2::heading(f64::from(n * 36 - 90)) * if n % 2 == 0 { 11.5 } else { 5.4 };
    let (mut outline, mut facets) = (Path::new(), Path::new());
    outline.polygon(&(0..10).map(corner).collect::<Vec<_>>());
    for point in [0, 2, 4, 6, 8] {
        facets.polygon(&[DVec2::ZERO, corner(point), corner(point + 1)]);
    }
    svg.stroke(&outline, INK, 3.4);
    svg.fill(&outline, BRIGHT_GOLD);
    svg.fill(&facets, BRIGHT_GOLD.lit(0.55));
}

/// Cartridges, side by side in a black box.
fn rounds(svg: &mut Svg, places: &[f64]) {
    let ammunition_box = Rect::sized(places.len() as f64 * 5.4 + 4.4, 17.0);
    svg.rect(ammunition_box, INK).rounded(2.6);
    for &x in places {
        svg.fill("M-1.7 5.8V-1.6Q-1.7-4.6 0-6.2Q1.7-4.6 1.7-1.6V5.8Z", IVORY)
            .placed(Transform::at(dvec2(x, 0.0)));
    }
}

fn bomb(svg: &mut Svg) {
    svg.circle(DVec2::ZERO, 8.8, IVORY).edged(INK, 1.2);
    svg.fill(
        "M0-7.6Q3.2-6 3.2-2.6T1.1 2.4H3.6V6.8L0 5.4L-3.6 6.8V2.4H-1.1Q-3.2.8-3.2-2.6T0-7.6Z",
        INK,
    );
}
