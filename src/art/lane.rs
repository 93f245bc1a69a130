//! Lanes. The straight pieces are painted together, coat by coat, so they read as one road.

use glam::{DVec2, dvec2};

use super::frame::{count, scenery};
use super::palette::DIRT;
use super::svg::{Colour, Path, Svg};
use crate::chance::Random;
use crate::geometry::{Terrain, Vector};

/// Ends this close together are one joint.
const JOINT_SLACK: f64 = 5.0;
/// How far before a joint a lane starts to curve.
const EASING: f64 = 55.0;
/// Anything narrower is a footpath, without wheel ruts.
const CART_WIDTH: f64 = 26.0;

const RUT: Colour = Colour(0x8f7850);
const PEBBLES: [Colour; 2] = [Colour(0xdccca2), Colour(0x7b6846)];

/// One layer of paint, reaching `share` of the way to the lane's edge and `margin` beyond that.
struct Coat {
    colour: Colour,
    opacity: f64,
    share: f64,
    margin: f64,
    raggedness: f64,
}

const COATS: [Coat; 4] = [
    Coat { colour: Colour(0x978d58), opacity: 0.5, share: 1.0, margin: 6.0, raggedness: 2.6 },
    Coat { colour: Colour(0x8b764d), opacity: 1.0, share: 1.0, margin: 1.3, raggedness: 1.4 },
    Coat { colour: DIRT, opacity: 1.0, share: 1.0, margin: -0.6, raggedness: 1.2 },
    Coat { colour: Colour(0xbca87c), opacity: 1.0, share: 0.64, margin: 0.0, raggedness: 1.7 },
];

pub fn lanes(svg: &mut Svg, pieces: &[&Terrain]) {
    let spines: Vec<Spine> = pieces.iter().map(|piece| Spine::of(piece)).collect();
    let mut coats: [Path; 4] = Default::default();
    let mut pebbles: [Path; 2] = Default::default();
    let mut ruts = Path::new();
    for (piece, spine) in pieces.iter().zip(&spines) {
        let random = &mut scenery(piece.look.into());
        let stretch = Stretch::new(spine, &spines);
        for (path, coat) in coats.iter_mut().zip(&COATS) {
            path.polygon(&stretch.ribbon(random, coat));
        }
        for path in &mut pebbles {
            for pebble in stretch.beside(&mut || random.between(-1.0, 1.0) * spine.reach) {
                path.dot(pebble);
            }
        }
        if spine.reach * 2.0 >= CART_WIDTH {
            for side in [-0.38, 0.38] {
                ruts.polyline(
                    &stretch.beside(&mut || side * spine.reach + random.between(-0.3, 0.3)),
                );
            }
        }
    }

    for (path, coat) in coats.iter().zip(&COATS) {
        svg.fill(path, coat.colour).opacity(coat.opacity);
    }
    svg.stroke(&ruts, RUT, 3.6).opacity(0.3).dashed(&[52.0, 9.0, 90.0, 7.0]);
    svg.stroke(&ruts, RUT.lit(-0.2), 0.8).opacity(0.35).dashed(&[0.0, 12.0, 24.0, 30.0]);
    for (path, colour) in pebbles.iter().zip(PEBBLES) {
        svg.stroke(path, colour, 1.5).opacity(0.7);
    }
}

/// The straight line down the middle of a piece.
struct Spine {
    ends: [DVec2; 2],
    /// Half the lane's breadth.
    reach: f64,
}

impl Spine {
    fn of(piece: &Terrain) -> Self {
        let line = piece.footprint.spine();
        Self {
            ends: [line.from.into(), line.to.into()],
            reach: piece.footprint.depth.in_mm() / 2.0,
        }
    }

    /// The far end of the piece that carries this lane on most directly from one of its ends.
    fn continuation(&self, from: DVec2, end: DVec2, all: &[Self]) -> Option<DVec2> {
        let heading = (end - from).unit();
        let straightness = |far: &DVec2| (*far - end).unit().dot(heading);
        all.iter()
            .filter(|other| (other.reach - self.reach).abs() < 1.0)
            .flat_map(|other| [other.ends, [other.ends[1], other.ends[0]]])
            .filter(|[near, _]| near.distance(end) < JOINT_SLACK)
            .map(|[_, far]| far)
            .filter(|far| straightness(far) > -0.3)
            .max_by(|a, b| straightness(a).total_cmp(&straightness(b)))
    }
}

/// A piece's middle line, bent to meet its neighbours: places, each with the heading there.
struct Stretch {
    stations: Vec<(DVec2, DVec2)>,
    reach: f64,
}

impl Stretch {
    fn new(spine: &Spine, all: &[Spine]) -> Self {
        let [start, end] = spine.ends;
        let before = spine.continuation(end, start, all);
        let after = spine.continuation(start, end, all);
        let place = |t: f64| {
            let straight = start.part_way(end, t);
            straight + easing(straight, end, start, before) + easing(straight, start, end, after)
        };
        let steps = count(start.distance(end), 6.0, 48);
        let station = |step: usize| {
            let t = step as f64 / steps as f64;
            (place(t), (place((t + 0.01).min(1.0)) - place((t - 0.01).max(0.0))).unit())
        };
        Self { stations: (0..=steps).map(station).collect(), reach: spine.reach }
    }

    /// A point to the right of each station.
    fn beside(&self, offset: &mut dyn FnMut() -> f64) -> Vec<DVec2> {
        self.stations.iter().map(|&(place, heading)| place + heading.perp() * offset()).collect()
    }

    /// Always wound the same way, so that ribbons in one path merge where they overlap.
    fn ribbon(&self, random: &mut Random, coat: &Coat) -> Vec<DVec2> {
        let reach = (self.reach * coat.share + coat.margin).max(0.5);
        let raggedness = coat.raggedness.min(reach / 4.0);
        let mut ragged = || reach + random.between(-raggedness, raggedness);
        let overrun = reach.min(12.0 + coat.margin);
        let cap = |(place, heading): (DVec2, DVec2), outwards: f64| {
            [dvec2(0.7, 0.7), dvec2(1.0, 0.0), dvec2(0.7, -0.7)]
                .map(|point| place + (point * dvec2(overrun, reach)).rotate(heading) * outwards)
        };

        let mut outline = self.beside(&mut ragged);
        outline.extend(self.stations.last().into_iter().flat_map(|&last| cap(last, 1.0)));
        outline.extend(self.beside(&mut || -ragged()).iter().rev());
        outline.extend(self.stations.first().into_iter().flat_map(|&first| cap(first, -1.0)));
        outline
    }
}

/// How far to move a place on the line `from`–`joint` to put it on a parabola that rounds the
/// corner towards `next`. The next piece draws the other half of the same parabola.
fn easing(place: DVec2, from: DVec2, joint: DVec2, next: Option<DVec2>) -> DVec2 {
    let Some(next) = next else {
        return DVec2::ZERO;
    };
    let span = (from.distance(joint).min(next.distance(joint)) / 2.0).min(EASING);
    let into_curve = (1.0 - place.distance(joint) / span).max(0.0);
    let swerve = (next - joint).unit() - (joint - from).unit();
    swerve * (span * into_curve * into_curve / 4.0)
}
