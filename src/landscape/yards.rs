//! What villagers put round their buildings and on their common.

use glam::{DVec2, dvec2};

use super::catalogue::usual_size;
use super::plan::Common;
use super::road::Road;
use super::site::Site;
use crate::chance::Random;
use crate::geometry::{Rectangle, Style, TerrainKind, Vector};

/// What a household of this kind would bound its ground with.
fn boundary(random: &mut Random, style: Style) -> TerrainKind {
    use TerrainKind::{Fence, Hedge, Wall};
    let choices = match style {
        Style::Chapel => [Wall, Wall, Wall],
        Style::Barn => [Fence, Fence, Wall],
        Style::Workshop | Style::Inn => [Wall, Wall, Hedge],
        Style::Cottage => [Hedge, Hedge, Fence],
        Style::House | Style::Shop => [Hedge, Hedge, Wall],
    };
    choices[random.index(choices.len())]
}

/// A well in the middle of a square; a tree and a pond or a well on a green.
pub fn furnish_common(site: &mut Site, Common { plot, is_paved }: Common) {
    use TerrainKind::{Pond, Tree, Well};
    if is_paved {
        return site.add(Well, Rectangle { size: usual_size(Well), ..plot });
    }
    let kinds = if site.random.chance(60) { [Pond, Tree] } else { [Tree, Well] };
    for kind in kinds {
        for tries in 0..24 {
            // Start in the middle and work outwards.
            let out = DVec2::heading(site.random.between(0.0, 360.0))
                * (f64::from(tries) / 60.0).min(0.36);
            let centre = plot.centre + (out * plot.size).rotate(plot.axis);
            if site.try_add(kind, Rectangle::new(centre, plot.axis, usual_size(kind))) {
                break;
            }
        }
    }
}

/// The things that tell what a building is for.
pub fn furnish_yard(site: &mut Site, house: Rectangle, style: Style) {
    match style {
        Style::Barn => {
            haystacks(site, house);
            cart(site, house);
        }
        Style::Cottage | Style::House => garden(site, house),
        Style::Shop | Style::Inn if site.random.chance(50) => garden(site, house),
        Style::Workshop if site.random.chance(50) => cart(site, house),
        _ => {}
    }
}

/// Puts a piece `gap` from the back or an end of a building, or by a front corner.
pub fn beside(
    site: &mut Site,
    house: Rectangle,
    kind: TerrainKind,
    size: DVec2,
    gap: f64,
) -> Option<Rectangle> {
    (0..10).find_map(|_| {
        let (side, slide) = (site.either_side(), site.random.between(-1.0, 1.0));
        let half = house.size * 0.5;
        let off = gap + size.y / 2.0;
        let plot = match site.random.below(4) {
            0 => {
                Rectangle::new(house.point(slide * half.x * 0.6, -half.y - off), -house.axis, size)
            }
            1 => Rectangle::new(
                house.point(side * (size.x / 2.0 + 32.0), half.y + off),
                house.axis,
                size,
            ),
            _ => {
                let centre = house.point(side * (half.x + off), slide * half.y * 0.7);
                Rectangle::new(centre, house.front() * -side, size)
            }
        };
        site.try_add(kind, plot).then_some(plot)
    })
}

fn garden(site: &mut Site, house: Rectangle) {
    let size = dvec2(site.random.between(70.0, 104.0), site.random.between(42.0, 58.0));
    if let Some(bed) = beside(site, house, TerrainKind::Garden, size, 16.0) {
        let kind = if site.random.chance(65) { TerrainKind::Fence } else { TerrainKind::Hedge };
        enclose(site, bed, kind);
    }
}

/// Bounds the front of a garden or a field, and one end.
pub fn enclose(site: &mut Site, plot: Rectangle, kind: TerrainKind) {
    let margin = usual_size(kind).y / 2.0 + 5.0;
    let half = plot.size * 0.5 + dvec2(margin, margin);
    let end = site.either_side() * half.x;
    site.add_corner(
        kind,
        plot.point(end, half.y),
        [plot.point(-end, half.y), plot.point(end, -half.y)],
    );
}

fn haystacks(site: &mut Site, barn: Rectangle) {
    let size = usual_size(TerrainKind::Haystack);
    let Some(first) = beside(site, barn, TerrainKind::Haystack, size, 30.0) else {
        return;
    };
    for along in [35.0, -35.0] {
        let second = Rectangle::upright(first.point(along, 4.0), size * 0.84);
        if site.try_add(TerrainKind::Haystack, second) {
            break;
        }
    }
}

fn cart(site: &mut Site, house: Rectangle) {
    let askew = house.axis.rotate(DVec2::heading(site.random.between(-18.0, 18.0)));
    let kind = TerrainKind::Cart;
    beside(site, Rectangle { axis: askew, ..house }, kind, usual_size(kind), 42.0);
}

/// A boundary along the road on one side of a building's path, and back from there past its end.
pub fn bound_plot(site: &mut Site, house: Rectangle, style: Style, roads: &[Road]) {
    let Some(road) = Road::nearest_of(roads, house.middle_of_front()) else {
        return;
    };
    let kind = boundary(site.random, style);
    let on_the_verge = |along: f64| {
        let place = house.point(along, 0.0);
        let middle = road.middle.nearest(place);
        middle + (place - middle).unit() * road.verge(usual_size(kind).y)
    };
    let side = site.either_side();
    let end = side * (house.size.x / 2.0 + site.random.between(40.0, 66.0));
    let (gate, back) = (on_the_verge(side * 26.0), house.point(end, -house.size.y / 2.0));
    site.add_corner(kind, on_the_verge(end), [gate, back]);
}
