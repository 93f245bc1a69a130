//! Range rings and templates: the ground that they mark out, and who is on it.

use super::figures::on_the_table;
use crate::games::free_table::prelude::*;

/// A figure's rings and any template, as they would lie with him at a point.
pub fn drawn_about(view: &View, figure: FigureId, at: Point) -> Vec<Overlay> {
    let figure = &Figure { place: Place::At(at), ..view[figure].clone() };
    let reaches = (0..MOST_RINGS).map(|ring| view.get(figure.id, RINGS.at(ring)));
    let rings = reaches.filter(|&reach| reach > Length::ZERO).flat_map(|reach| {
        let half_depth = figure.base.size()[1] / 2;
        let ahead = at.offset(figure.facing, half_depth + reach, Length::ZERO);
        let text = view.units().nearest_label(reach);
        let label = Overlay::Label { at: ahead, text, tone: Tone::Plain };
        [
            ring(figure, reach, Tone::Plain),
            Some(label).filter(|_| view.table().holds(ahead, Length::ZERO)),
        ]
    });
    let area = area_of(view, figure).map(|area| area.overlay());
    rings.flatten().chain(area).collect()
}

/// It is measured from the edge of his base.
pub fn ring(figure: &Figure, reach: Length, tone: Tone) -> Option<Overlay> {
    Some(match figure.position()? {
        Position::Stand(around) => Overlay::Border { around, reach, tone },
        _ => Overlay::Ring {
            centre: figure.place.point()?,
            radius: figure.base.size()[0] / 2 + reach,
            tone,
        },
    })
}

pub enum Area {
    Circle { centre: Point, radius: Length },
    Polygon(Outline),
}

/// A circle lies about its handle. A cone or a line starts there, and runs the way that it faces.
pub fn area_of(view: &View, template: &Figure) -> Option<Area> {
    let [length, breadth] = [LENGTH, BREADTH].map(|field| view.get(template.id, field));
    let centre = template.place.point()?;
    let corner = |ahead, side: i32| centre.offset(template.facing, ahead, breadth / 2 * side);
    let near_end = match Shape::of(template)? {
        Shape::Blast => return Some(Area::Circle { centre, radius: length / 2 }),
        Shape::Cone => vec![centre],
        Shape::Strip => vec![corner(Length::ZERO, 1), corner(Length::ZERO, -1)],
    };
    Some(Area::Polygon(Outline::new(
        [near_end, vec![corner(length, -1), corner(length, 1)]].concat(),
    )))
}

impl Area {
    pub fn overlay(&self) -> Overlay {
        let edge = match *self {
            Self::Circle { centre, radius } => {
                let bearings = (0..360).step_by(5).map(Angle::degrees);
                bearings.map(|bearing| centre.offset(bearing, radius, Length::ZERO)).collect()
            }
            Self::Polygon(ref outline) => outline.corners().to_vec(),
        };
        Overlay::Area { loops: vec![edge], tone: Tone::Danger }
    }

    fn touches(&self, view: &View, figure: &Figure, at: Point) -> bool {
        match (self, figure.position()) {
            (_, None) => false,
            (&Self::Circle { centre, radius }, Some(base)) => {
                view.ground().range(Position::Spot(centre), base) <= radius
            }
            (Self::Polygon(outline), Some(Position::Stand(base))) => {
                outline.gap(&base.rectangle()) == Length::ZERO
            }
            (Self::Polygon(outline), Some(_)) => outline.distance(at) <= figure.base.size()[0] / 2,
        }
    }

    /// "Touches Reed and Hale": those who have any part of their base under it.
    pub fn in_words(&self, view: &View) -> String {
        let figures =
            on_the_table(view).filter(|(figure, _)| is_troops(figure) || figure.model == BLIND);
        let under = figures.filter(|&(figure, at)| self.touches(view, figure, at));
        let names: Vec<String> = under.map(|(figure, _)| figure.name.to_string()).collect();
        match names.len() {
            0 => "Touches nobody".into(),
            1 => format!("Touches {}", names[0]),
            count => format!("Touches {count}: {}", listed(&names, "and")),
        }
    }
}
