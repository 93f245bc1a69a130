//! Figures: a base, and a man seen from above who is drawn facing along `x`.

use super::palette::{BLACK, ENEMY, FRIEND, IVORY, SHADOW};
use super::svg::{Colour, Id, Rect, Svg, Transform};
use super::weapon;
use crate::landscape::{Xy, xy};
use crate::table::{Angle, Model, Side};

const SKIN: Colour = Colour(0xf0c39a);
const INK: Colour = Colour(0x1e1e18);

/// The enemy's base has four points, so that the sides differ by more than colour.
const POINTED_BASE: &str = "M0-20.5L6-14.3A15.5 15.5 0 0 1 14.3-6\
    L20.5 0L14.3 6A15.5 15.5 0 0 1 6 14.3\
    L0 20.5L-6 14.3A15.5 15.5 0 0 1-14.3 6\
    L-20.5 0L-14.3-6A15.5 15.5 0 0 1-6-14.3Z";

struct Uniform {
    tunic: Colour,
    pack: Colour,
    helmet: Colour,
}

fn uniform(side: Side) -> Uniform {
    let [tunic, pack, helmet] = match side {
        Side::Blue => [0xd6c184, 0x94794a, 0x62773a].map(Colour),
        Side::Red => [0xb9c2c4, 0x8b8478, 0x667482].map(Colour),
    };
    Uniform { tunic, pack, helmet }
}

#[derive(Clone, Copy)]
enum Pose {
    TwoHanded,
    OneHanded,
    HandsUp,
}

impl Pose {
    const ALL: [Self; 3] = [Self::TwoHanded, Self::OneHanded, Self::HandsUp];

    fn id(self, side: Side) -> Id {
        Id("body", self as usize * Side::BOTH.len() + side as usize)
    }

    fn arms_and_hands(self) -> (&'static str, &'static str) {
        match self {
            Self::TwoHanded => ("M0-7.2L6.5-5.6L11 1M-3.5 7.4L1.5 9.2L5 5.6", "M11.4 1.4h0"),
            Self::OneHanded => ("M-1-7.5L3.5-7M-2 7.5L10 3.8", "M11.6 3.5h0"),
            Self::HandsUp => ("M-2-7.5L2-11L6-10M-2 7.5L2 11L6 10", "M7.6-9.6h0M7.6 9.6h0"),
        }
    }
}

fn base_id(side: Side) -> Id {
    Id("base", side as usize)
}

fn helmet_id(side: Side) -> Id {
    Id("helmet", side as usize)
}

/// A figure centred on the origin. Its base has a radius of 15.4, and the enemy's points 20.5.
/// An unarmed man has his hands up.
pub fn figure(side: Side, model: Model, facing: Angle, armed: bool) -> String {
    let holding = |pose: Pose| [weapon::edge_id(model), pose.id(side), weapon::id(model)];
    let layers: &[Id] = match model {
        _ if !armed => &[Pose::HandsUp.id(side)],
        Model::Pistol => &holding(Pose::OneHanded),
        _ => &holding(Pose::TwoHanded),
    };
    Svg::drawing(|svg| {
        svg.reuse(base_id(side));
        svg.group(Transform::turn(facing.in_degrees().into()), |svg| {
            for &layer in layers {
                svg.reuse(layer);
            }
            svg.reuse(helmet_id(side));
        });
    })
}

/// A fallen man, centred on the origin and faint enough not to be taken for a figure in play.
pub fn casualty(side: Side) -> String {
    const LIMBS: &str = "M-11 5.5L-6 2L-1 1M-11-3L-2-1.5M3-3L3-8L8-10M3 3L0 8";
    const TRUNK: &str = "M-1 0H3";
    let Uniform { tunic, helmet, .. } = uniform(side);
    let colour = if side == Side::Blue { FRIEND } else { ENEMY };
    Svg::drawing(|svg| {
        svg.tag("g").opacity(0.8).placed(Transform::turn(-30.0)).containing(|svg| {
            svg.circle(Xy::ZERO, 13.5, colour.lit(-0.3))
                .set("fill-opacity", &".55")
                .edged(colour.lit(0.5), 1.0)
                .dashed(&[2.4, 2.9]);
            for (colour, edge) in [(INK, 1.4), (tunic.lit(-0.18), 0.0)] {
                svg.stroke(LIMBS, colour, 2.8 + edge);
                svg.stroke(TRUNK, colour, 7.0 + edge);
            }
            svg.circle(xy(8.4, 0.6), 3.4, helmet).edged(INK, 0.8);
        });
    })
}

pub fn define(svg: &mut Svg) {
    for side in Side::BOTH {
        let uniform = uniform(side);
        svg.define(base_id(side), |svg| base(svg, side));
        svg.define(helmet_id(side), |svg| helmet(svg, uniform.helmet));
        for pose in Pose::ALL {
            svg.define(pose.id(side), |svg| body(svg, &uniform, pose));
        }
    }
}

fn base(svg: &mut Svg, side: Side) {
    svg.circle(xy(1.4, 2.2), 15.8, SHADOW).opacity(0.45);
    match side {
        Side::Blue => {
            svg.circle(Xy::ZERO, 15.0, IVORY).edged(FRIEND.lit(-0.8), 0.8);
            svg.circle(Xy::ZERO, 13.0, FRIEND);
        }
        Side::Red => {
            let (rim, edge, inner_edge) = (Colour(0xd5482a), Colour(0xffe2b8), Colour(0xf08a5c));
            svg.fill(POINTED_BASE, rim).edged(edge, 1.5);
            svg.circle(Xy::ZERO, 13.0, ENEMY).edged(inner_edge, 0.7);
        }
    }
}

fn body(svg: &mut Svg, uniform: &Uniform, pose: Pose) {
    const STANCE: Transform = Transform::at(xy(-2.3, 0.0)).turned(12.0);
    let (pack, shoulders) = (Rect::new(-8.6, -5.0, 6.0, 10.0), Rect::sized(8.8, 19.6));
    let (arms, hands) = pose.arms_and_hands();
    svg.rect(pack, uniform.pack).rounded(1.8).edged(INK, 0.9).placed(STANCE);
    svg.stroke(arms, INK, 5.2);
    svg.rect(shoulders, uniform.tunic).rounded(4.2).edged(INK, 0.9).placed(STANCE);
    svg.stroke(arms, uniform.tunic, 3.4);
    svg.stroke(hands, INK, 5.0);
    svg.stroke(hands, SKIN, 3.8);
}

fn helmet(svg: &mut Svg, colour: Colour) {
    svg.circle(xy(-0.4, 0.3), 5.9, BLACK).opacity(0.22);
    svg.circle(xy(-1.0, -0.3), 5.3, colour.lit(-0.22)).edged(INK, 0.9);
    svg.circle(xy(-1.2, -0.5), 3.9, colour);
    svg.oval(xy(-1.6, -1.9), xy(2.0, 1.3), colour.lit(0.42));
}
