//! Figures: a base, and a man seen from above who is drawn facing along `x`.

use glam::{DVec2, dvec2};

use super::emblem::Emblem;
use super::palette::{BLACK, BRIGHT_GOLD, ENEMY, FRIEND, INK, IVORY, SHADOW, base_colour};
use super::svg::{Colour, Id, Rect, Svg, Transform};
use super::{miniature, photo, stand, weapon};
use crate::board::{Base, Board, Figure, Look, Model, Pieces, Side, Uniform};
use crate::geometry::{Angle, PictureId};

const SKIN: Colour = Colour(0xf0c39a);
/// How far across a round base is drawn, rim and all.
pub const DRAWN_BASE: f64 = 30.0;

/// The enemy's base has four points, so that the sides differ by more than colour.
const POINTED_BASE: &str = "M0-20.5L6-14.3A15.5 15.5 0 0 1 14.3-6\
    L20.5 0L14.3 6A15.5 15.5 0 0 1 6 14.3\
    L0 20.5L-6 14.3A15.5 15.5 0 0 1-14.3 6\
    L-20.5 0L-14.3-6A15.5 15.5 0 0 1-6-14.3Z";

/// Tunic, pack and helmet.
const PAINTS: [[u32; 3]; 7] = [
    [0xd6c184, 0x94794a, 0x62773a],
    [0xb9c2c4, 0x8b8478, 0x667482],
    [0xc2b884, 0x8a8456, 0x56682f],
    [0xa9b878, 0x86794c, 0xa78450],
    [0xc49f68, 0xa9a070, 0x6d6a38],
    [0xa9b5a8, 0x7b766a, 0x59646c],
    [0xdcc272, 0x9c8048, 0x8f8438],
];

/// A place in [`PAINTS`].
#[derive(Clone, Copy)]
struct Paintwork(usize);

impl Paintwork {
    fn of(figure: &Figure) -> Self {
        match figure.uniform {
            Uniform::Plain => Self(figure.side as usize),
            national => Self(national as usize + 1),
        }
    }

    fn colours(self) -> [Colour; 3] {
        PAINTS[self.0].map(Colour)
    }

    fn helmet_id(self) -> Id {
        Id("helmet", self.0)
    }
}

#[derive(Clone, Copy)]
enum Pose {
    TwoHanded,
    OneHanded,
    HandsUp,
}

impl Pose {
    const ALL: [Self; 3] = [Self::TwoHanded, Self::OneHanded, Self::HandsUp];

    fn id(self, paintwork: Paintwork) -> Id {
        Id("body", self as usize * PAINTS.len() + paintwork.0)
    }

    fn arms_and_hands(self) -> (&'static str, &'static str) {
        match self {
            Self::TwoHanded => ("M0-7.2L6.5-5.6L11 1M-3.5 7.4L1.5 9.2L5 5.6", "M11.4 1.4h0"),
            Self::OneHanded => ("M-1-7.5L3.5-7M-2 7.5L10 3.8", "M11.6 3.5h0"),
            Self::HandsUp => ("M-2-7.5L2-11L6-10M-2 7.5L2 11L6 10", "M7.6-9.6h0M7.6 9.6h0"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Rank {
    Private,
    Leader,
}

fn base_id(side: Side, rank: Rank) -> Id {
    Id("base", rank as usize * Side::BOTH.len() + side as usize)
}

/// A figure centred on the origin. A man's base has a radius of 15.4, the red side's points 20.5,
/// and no weapon reaches beyond 25. An unarmed man has his hands up.
pub fn figure(pieces: &Pieces, figure: &Figure, facing: Angle, armed: bool) -> String {
    drawing(pieces, figure, facing, armed, Rank::Private, None)
}

/// A [`figure`] as his markers make him look: with his hands up, or as a leader.
pub fn figure_on(board: &Board, figure: &Figure, facing: Angle) -> String {
    let rank = if board.looks(figure.id, Look::Leader) { Rank::Leader } else { Rank::Private };
    drawing(
        board.pieces(),
        figure,
        facing,
        !board.looks(figure.id, Look::HandsUp),
        rank,
        board.token(figure.id),
    )
}

fn drawing(
    pieces: &Pieces,
    figure: &Figure,
    facing: Angle,
    armed: bool,
    rank: Rank,
    token: Option<PictureId>,
) -> String {
    let emblem = match rank {
        Rank::Leader => Some(Emblem::Star),
        Rank::Private => Emblem::of_weapon(figure.model).filter(|_| armed),
    };
    let draw = |svg: &mut Svg| {
        match figure.colour {
            _ if !figure.base.is_round() => {}
            None => drop(svg.reuse(base_id(figure.side, rank))),
            Some(_) => base(svg, figure.side, rank, Some(base_colour(figure))),
        }
        svg.group(Transform::turn(facing.in_degrees().into()), |svg| {
            model(svg, pieces, figure, armed);
        });
        // Under any photo, which it would hide. A leader still has his gold rim.
        if let Some(emblem) = emblem {
            emblem.wear(svg, facing);
        }
        if let Some(token) = token {
            photo::token(svg, token, figure.base, facing);
        }
    };
    Svg::drawing(|svg| match figure.base {
        Base::Disc(across) => {
            svg.group(Transform::at(DVec2::ZERO).scaled(across.in_mm() / DRAWN_BASE), draw);
        }
        Base::Round | Base::Rectangle { .. } => draw(svg),
    })
}

/// With its base, if that is a rectangle.
fn model(svg: &mut Svg, pieces: &Pieces, figure: &Figure, armed: bool) {
    let [front, depth] = figure.base.size();
    let size = dvec2(depth.in_mm(), front.in_mm());
    let man = |svg: &mut Svg| man(svg, figure.model, Paintwork::of(figure), armed);
    match (figure.model, pieces.miniature(figure.model)) {
        (Model::INFANTRY | Model::LIGHT_TANK | Model::HEAVY_TANK | Model::TRUCK, _) => {
            stand::stand(svg, figure, size);
        }
        (_, Some(own)) => miniature::miniature(svg, figure, own, size),
        _ if figure.base.is_round() => man(svg),
        _ => {
            miniature::plate(svg, figure, size, false);
            svg.group(Transform::at(DVec2::ZERO).scaled(size.min_element() / DRAWN_BASE), man);
        }
    }
}

fn man(svg: &mut Svg, model: Model, paintwork: Paintwork, armed: bool) {
    let holding = |pose: Pose| [weapon::edge_id(model), pose.id(paintwork), weapon::id(model)];
    let layers: &[Id] = match model {
        _ if !armed => &[Pose::HandsUp.id(paintwork)],
        Model::PISTOL => &holding(Pose::OneHanded),
        _ => &holding(Pose::TwoHanded),
    };
    for &layer in layers {
        svg.reuse(layer);
    }
    svg.reuse(paintwork.helmet_id());
}

/// A fallen man, or a cross where a stand was lost. It is centred on the origin and faint
/// enough not to be taken for a figure in play.
pub fn casualty(figure: &Figure) -> String {
    const LIMBS: &str = "M-11 5.5L-6 2L-1 1M-11-3L-2-1.5M3-3L3-8L8-10M3 3L0 8";
    const TRUNK: &str = "M-1 0H3";
    let [tunic, _, helmet] = Paintwork::of(figure).colours();
    let colour = base_colour(figure);
    if !figure.base.is_round() {
        return Svg::drawing(|svg| {
            svg.stroke("M-7-7L7 7M7-7L-7 7", INK, 5.0).opacity(0.18);
            svg.stroke("M-7-7L7 7M7-7L-7 7", colour, 2.5).opacity(0.4);
        });
    }
    Svg::drawing(|svg| {
        svg.tag("g").opacity(0.8).placed(Transform::turn(-30.0)).containing(|svg| {
            svg.circle(DVec2::ZERO, 13.5, colour.lit(-0.3))
                .set("fill-opacity", &".55")
                .edged(colour.lit(0.5), 1.0)
                .dashed(&[2.4, 2.9]);
            for (colour, edge) in [(INK, 1.4), (tunic.lit(-0.18), 0.0)] {
                svg.stroke(LIMBS, colour, 2.8 + edge);
                svg.stroke(TRUNK, colour, 7.0 + edge);
            }
            svg.circle(dvec2(8.4, 0.6), 3.4, helmet).edged(INK, 0.8);
        });
    })
}

pub fn define(svg: &mut Svg) {
    for side in Side::BOTH {
        for rank in [Rank::Private, Rank::Leader] {
            svg.define(base_id(side, rank), |svg| base(svg, side, rank, None));
        }
    }
    for paintwork in (0..PAINTS.len()).map(Paintwork) {
        let [tunic, pack, headgear] = paintwork.colours();
        svg.define(paintwork.helmet_id(), |svg| helmet(svg, headgear));
        for pose in Pose::ALL {
            svg.define(pose.id(paintwork), |svg| body(svg, tunic, pack, pose));
        }
    }
}

fn base(svg: &mut Svg, side: Side, rank: Rank, paint: Option<Colour>) {
    let (trim, breadth) = match (rank, side) {
        (Rank::Leader, _) => (BRIGHT_GOLD, 2.6),
        (Rank::Private, Side::Blue) => (IVORY, 1.6),
        (Rank::Private, Side::Red) => (Colour(0xffe2b8), 1.5),
    };
    svg.circle(dvec2(1.4, 2.2), 15.8, SHADOW).opacity(0.45);
    match side {
        Side::Blue => {
            svg.circle(DVec2::ZERO, 15.0, trim).edged(FRIEND.lit(-0.8), 0.8);
            svg.circle(DVec2::ZERO, 14.6 - breadth, paint.unwrap_or(FRIEND));
        }
        Side::Red => {
            let lighter = |usual, light| paint.map_or(Colour(usual), |paint| paint.lit(light));
            svg.fill(POINTED_BASE, lighter(0xd5482a, 0.15)).edged(trim, breadth);
            svg.circle(DVec2::ZERO, 13.0, paint.unwrap_or(ENEMY))
                .edged(lighter(0xf08a5c, 0.4), 0.7);
        }
    }
}

fn body(svg: &mut Svg, tunic: Colour, webbing: Colour, pose: Pose) {
    const STANCE: Transform = Transform::at(dvec2(-2.3, 0.0)).turned(12.0);
    let (pack, shoulders) = (Rect::new(-8.6, -5.0, 6.0, 10.0), Rect::sized(8.8, 19.6));
    let (arms, hands) = pose.arms_and_hands();
    svg.rect(pack, webbing).rounded(1.8).edged(INK, 0.9).placed(STANCE);
    svg.stroke(arms, INK, 5.2);
    svg.rect(shoulders, tunic).rounded(4.2).edged(INK, 0.9).placed(STANCE);
    svg.stroke(arms, tunic, 3.4);
    svg.stroke(hands, INK, 5.0);
    svg.stroke(hands, SKIN, 3.8);
}

fn helmet(svg: &mut Svg, colour: Colour) {
    svg.circle(dvec2(-0.4, 0.3), 5.9, BLACK).opacity(0.22);
    svg.circle(dvec2(-1.0, -0.3), 5.3, colour.lit(-0.22)).edged(INK, 0.9);
    svg.circle(dvec2(-1.2, -0.5), 3.9, colour);
    svg.oval(dvec2(-1.6, -1.9), dvec2(2.0, 1.3), colour.lit(0.42));
}
