//! The report's map: the table with its names, the main tracks and the fights.

use super::picture::{coordinates, document, figures, placed, scenery, whole};
use super::{Fight, Report, Track, entity, on_one_line};
use crate::art::RIM;
use crate::board::Side;
use crate::geometry::{Length, Point, Segment, Terrain, Units};
use crate::pictures::Album;

/// The band below the table, in millimetres.
const FOOTER: f64 = 56.0;
const PAPER: &str = "#fff8e8";
const INK: &str = "#25221a";
const BURST: &str = "M0-15L4-8L11-11L9-4L16 0L9 4L11 11L4 8L0 15L-4 8L-11 11L-9 4L-16 0L-9-4\
    L-11-11L-4-8Z";

impl Report {
    /// One SVG document that needs nothing else. `units` are those of the ruler on the rim.
    pub fn to_svg(&self, units: Units) -> String {
        self.to_svg_with(units, &Album::default())
    }

    /// The same, with those of the player's own pictures that it shows.
    pub fn to_svg_with(&self, units: Units, album: &Album) -> String {
        let table = self.board.table();
        let mut svg = format!("<title>{}</title>", escaped(self.heading()));
        svg += &scenery(&self.board, units, album);
        svg += "<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">";
        let (tracks, fights) = (self.main_tracks(), self.first_fights());
        // Every pale edge goes down first, so that tracks which run together read as one road.
        svg.extend(tracks.iter().map(|track| line(&course(track), PAPER, 6)));
        svg.extend(tracks.iter().map(|track| line(&course(track), colour(track.side), 3)));
        svg.extend(fights.iter().copied().filter_map(line_of_fire));
        svg += "</g>";
        svg += &figures(&self.board, album);
        svg += "<g font-family=\"Georgia, serif\" stroke-linejoin=\"round\">";
        svg.extend(table.buildings().map(|building| self.name_plate(&table[building])));
        svg.extend(fights.iter().map(|fight| burst(self.beside(fight.at), fight.turn)));
        svg += &self.footer();
        svg += "</g>";
        document(table, FOOTER, &svg, album)
    }

    /// Marks that are closer than this would tangle, so one stands for both.
    fn elbow_room(&self) -> Length {
        self.board.table().width.max(self.board.table().depth) / 11
    }

    /// Leaves out each track that never strays far from an earlier one of its side.
    fn main_tracks(&self) -> Vec<&Track> {
        let mut kept: Vec<&Track> = Vec::new();
        for track in &self.tracks {
            let is_covered = |&point: &Point| {
                let friends = kept.iter().filter(|other| other.side == track.side);
                let mut legs = friends.flat_map(|other| other.points.windows(2));
                legs.any(|leg| Segment::new(leg[0], leg[1]).distance(point) < self.elbow_room())
            };
            if !track.points.iter().all(is_covered) {
                kept.push(track);
            }
        }
        kept
    }

    /// The fight that began it, in each place where there was fighting.
    fn first_fights(&self) -> Vec<&Fight> {
        let mut kept: Vec<&Fight> = Vec::new();
        for fight in &self.fights {
            if kept.iter().all(|other| other.at.distance(fight.at) > self.elbow_room()) {
                kept.push(fight);
            }
        }
        kept
    }

    /// Clear of the figures: on a building's northern corner, or just above a man in the open.
    fn beside(&self, at: Point) -> Point {
        let table = self.board.table();
        let mut floors = table.buildings().map(|building| table[building].footprint);
        let clear = match floors.find(|floor| floor.centre == at) {
            Some(floor) => {
                let corners = [(-2, -2), (2, -2), (2, 2), (-2, 2)]
                    .map(|(along, out)| floor.point(floor.width / along, floor.depth / out));
                corners.into_iter().min_by_key(|corner| corner.y - corner.x / 4).unwrap_or(at)
            }
            None => Point::new(at.x, at.y - Length::mm(20)),
        };
        Point::new(clear.x, clear.y.max(Length::ZERO))
    }

    /// Below the building, where it covers no figure.
    fn name_plate(&self, building: &Terrain) -> String {
        let floor = building.footprint;
        let (sin, cos) = floor.angle.sin_cos();
        let half_height = (floor.width.in_mm() * sin.abs() + floor.depth.in_mm() * cos.abs()) / 2.0;
        let (x, y) = floor.centre.in_mm();
        let baseline = (y + half_height + 14.0).min(self.board.table().depth.in_mm() - 4.0);
        let text = format!(
            "<text text-anchor=\"middle\" font-size=\"17\" font-weight=\"bold\" fill=\"{PAPER}\" \
             stroke=\"{INK}\" stroke-width=\"4\" paint-order=\"stroke\">{}</text>",
            escaped(&building.name)
        );
        placed(Point::from_mm(x, baseline), &text)
    }

    fn footer(&self) -> String {
        let table = self.board.table();
        let (width, depth) = (whole(table.width.in_mm() + 2.0 * RIM), whole(FOOTER) + 1);
        let now = self.title.turn_name(&self.board);
        let outcome = match &self.verdict {
            Some(verdict) => format!("{} · {now}", verdict.headline),
            None => now,
        };
        let [ours, theirs] = self.forces.each_ref().map(|force| {
            format!("<tspan fill=\"{}\">━ {}</tspan>", colour(force.side), escaped(force.name))
        });
        let turn = self.title.words.turn.to_ascii_lowercase();
        let key =
            format!(" · dashes: first shots · stars: fighting, with the {turn} that it began");
        let key = if self.title.enforces_rules { key.as_str() } else { "" };
        // The lettering shrinks on a table too narrow for it.
        let size = (width / 60).min(15);
        let band = format!(
            "<rect width=\"{width}\" height=\"{depth}\" fill=\"{PAPER}\"/>\
             <text x=\"14\" y=\"24\" font-size=\"{}\" fill=\"{INK}\">\
             <tspan font-weight=\"bold\">{}</tspan> · {}</text>\
             <text x=\"14\" y=\"45\" font-size=\"{size}\" fill=\"{INK}\">{ours} · {theirs}{key}</text>",
            size + 3,
            escaped(self.heading()),
            escaped(&outcome),
        );
        placed(Point::from_mm(-RIM, table.depth.in_mm() + RIM), &band)
    }
}

fn colour(side: Side) -> &'static str {
    match side {
        Side::Blue => "#2563a8",
        Side::Red => "#a92c1e",
    }
}

fn course(track: &Track) -> String {
    track.points.iter().copied().map(coordinates).collect::<Vec<_>>().join(" ")
}

fn line(points: &str, colour: &str, width: u8) -> String {
    format!("<polyline points=\"{points}\" stroke=\"{colour}\" stroke-width=\"{width}\"/>")
}

fn line_of_fire(fight: &Fight) -> Option<String> {
    let from = fight.from.filter(|from| *from != fight.at)?;
    let points = format!("{} {}", coordinates(from), coordinates(fight.at));
    let shot = line(&points, "#f4b73c", 4) + &line(&points, colour(fight.side), 2);
    Some(format!("<g stroke-dasharray=\"7 8\">{shot}</g>"))
}

fn burst(at: Point, turn: u16) -> String {
    let mark = format!(
        "<path d=\"{BURST}\" fill=\"#f4b73c\" stroke=\"{INK}\"/>\
         <text y=\"4\" text-anchor=\"middle\" font-family=\"sans-serif\" font-size=\"12\" \
         font-weight=\"bold\" fill=\"{INK}\">{turn}</text>"
    );
    placed(at, &mark)
}

/// For the text of an element. No player's words go into an attribute.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in on_one_line(text).chars() {
        match entity(letter) {
            Some(entity) => escaped += entity,
            None => escaped.push(letter),
        }
    }
    escaped
}
