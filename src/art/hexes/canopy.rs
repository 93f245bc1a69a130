//! Rain forest: a few hexes of it drawn once, and reused.

use glam::DVec2;

use super::{chance_in, outline};
use crate::art::frame::{SHADOWS_FALL, scenery};
use crate::art::organic::jitter;
use crate::art::palette::SHADOW;
use crate::art::svg::{Colour, Id, Path, Rect, Svg, Transform};
use crate::chance::Random;
use crate::geometry::{Hex, HexKind, HexMap, Vector};

const LOOKS: usize = 8;
const FLOOR: Colour = Colour(0x1f3a22);
const LEAVES: [Colour; 4] =
    [Colour(0x35613a), Colour(0x43702f), Colour(0x2d5a40), Colour(0x527a34)];
const NEW_LEAF: Colour = Colour(0xa9c862);
const FROND: Colour = Colour(0x79a244);
const FLAME_OF_THE_FOREST: Colour = Colour(0xe08a3c);

pub fn define(svg: &mut Svg) {
    for look in 0..LOOKS {
        svg.define(Id("jungle", look), |svg| thicket(svg, &mut scenery(look as u64), look));
    }
}

/// Six crowns round a seventh, which is sometimes a palm.
fn thicket(svg: &mut Svg, random: &mut Random, look: usize) {
    let mut crowns: Vec<DVec2> =
        (0..6).map(|n| DVec2::heading(f64::from(n) * 60.0) * 20.0 + jitter(random, 3.0)).collect();
    random.shuffle(&mut crowns);
    crowns.push(jitter(random, 4.0));
    for (rank, centres) in crowns.chunks(3).enumerate() {
        let colour = LEAVES[(look + rank) % LEAVES.len()];
        let radius = if centres.len() == 1 { 16.0 } else { 13.0 };
        let layers = [
            (colour.lit(-0.5), 1.05, 1.4),
            (colour.lit(-0.12), 0.92, 0.0),
            (colour.lit(0.04), 0.66, -1.6),
            (colour.mixed(NEW_LEAF, 0.3), 0.34, -3.2),
        ];
        for (colour, share, lift) in layers {
            let mut leaves = Path::new();
            for &centre in centres {
                leaves.puff(random, centre + SHADOWS_FALL * lift, radius * share, 8);
            }
            svg.fill(&leaves, colour);
        }
    }
    let speck = if look == 1 { FLAME_OF_THE_FOREST } else { NEW_LEAF };
    svg.stroke(Path::new().specks(random, Rect::sized(44.0, 40.0), 16), speck, 1.4).opacity(0.5);
    if look.is_multiple_of(2) {
        let centre = jitter(random, 11.0);
        palm(svg, random, centre);
    }
}

fn palm(svg: &mut Svg, random: &mut Random, centre: DVec2) {
    let (mut fronds, mut ribs) = (Path::new(), Path::new());
    let start = random.between(0.0, 360.0);
    for n in 0..9 {
        let out = DVec2::heading(start + f64::from(n) * 40.0) * random.between(13.0, 17.0);
        let (tip, belly) = (centre + out, centre + out * 0.6);
        fronds.move_to(centre).curve_to(belly + out.perp() * 0.3, tip);
        fronds.curve_to(belly - out.perp() * 0.22, centre);
        ribs.line(centre, centre + out * 0.85);
    }
    svg.fill(&fronds, SHADOW).opacity(0.45).placed(Transform::at(SHADOWS_FALL * 2.2));
    svg.fill(&fronds, FROND);
    svg.stroke(&ribs, NEW_LEAF.lit(0.15), 0.6);
}

/// Dark right up to the sides of the hexes, so that there is no doubt which give cover.
pub fn floor(svg: &mut Svg, map: &HexMap) {
    let floor = outline(&map.all(HexKind::Jungle).collect::<Vec<Hex>>());
    svg.fill(&floor, SHADOW).opacity(0.3).placed(Transform::at(SHADOWS_FALL * 5.0));
    svg.fill(&floor, FLOOR);
}

pub fn trees(svg: &mut Svg, map: &HexMap) {
    for hex in map.all(HexKind::Jungle) {
        let look = chance_in(hex).index(LOOKS);
        svg.reuse(Id("jungle", look)).placed(Transform::at(hex.centre().into()));
    }
}
