//! Universal VTT files, as Dungeondraft and its kin write them: a picture with its walls and doors.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::DecodePaddingMode;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use glam::{DVec2, dvec2};
use serde::Deserialize;

use super::fit::NOW_TRACE_IT;
use super::lines::Line;
use super::walls::{self, Doorway};
use super::{BadPicture, Fit, Laid, check_file_size};
use crate::geometry::{Length, PictureId, Table, TerrainKind, Units};
use crate::words::{counted, excerpt};

const ENDINGS: [&str; 3] = ["dd2vtt", "uvtt", "df2vtt"];
const SQUARE: Length = Length::inches(1);
/// In squares. Nothing beyond is a map, and arithmetic on it could overflow.
const FURTHEST: f64 = 1e6;
/// On the picture. More could not be simplified quickly, let alone to what a table holds.
const MOST_LINES: usize = 50_000;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, PAD.with_decode_padding_mode(DecodePaddingMode::Indifferent));

/// The format's number is not read, since every version so far agrees on these.
#[derive(Deserialize)]
struct Document {
    resolution: Option<Resolution>,
    line_of_sight: Option<Vec<Vec<Squares>>>,
    objects_line_of_sight: Option<Vec<Vec<Squares>>>,
    portals: Option<Vec<Portal>>,
    image: Option<String>,
}

#[derive(Deserialize)]
struct Resolution {
    map_origin: Option<Squares>,
    map_size: Squares,
}

/// A door or a window.
#[derive(Deserialize)]
struct Portal {
    bounds: [Squares; 2],
    closed: Option<bool>,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Squares {
    x: f64,
    y: f64,
}

impl Squares {
    fn checked(self) -> Result<DVec2, BadPicture> {
        let place = dvec2(self.x, self.y);
        let is_near = place.abs().max_element() <= FURTHEST;
        is_near.then_some(place).ok_or_else(|| damaged("it has a point impossibly far away"))
    }
}

/// A map that has been read and fits a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// In whatever format its maker chose. A few maps have only walls.
    pub image: Option<Vec<u8>>,
    pub fit: Fit,
    table: Table,
}

impl Map {
    /// Whether a file is meant as one, and not as a picture.
    pub fn is_meant(file_name: &str, bytes: &[u8]) -> bool {
        Self::is_named(file_name) || without_preamble(bytes).starts_with(b"{")
    }

    /// Whether a file's name says that it is one.
    pub fn is_named(file_name: &str) -> bool {
        let ending = file_name.rsplit('.').next().unwrap_or_default();
        ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BadPicture> {
        check_file_size(bytes.len())?;
        let document = parse(bytes)?;
        let resolution = document.resolution.ok_or(BadPicture::NotAMap)?;
        let squares = resolution.map_size.checked()?;
        if squares.min_element() < 0.01 {
            return Err(damaged("it has no size"));
        }
        let origin = resolution.map_origin.unwrap_or_default().checked()?;
        let fit = Fit::of(squares * SQUARE.in_mm());
        let place =
            |at: Squares| Ok(fit.corner() + (at.checked()? - origin) * SQUARE.in_mm() * fit.scale);
        let on_the_picture = |from, to| {
            Ok(Line(place(from)?, place(to)?).clipped(fit.corner(), fit.corner() + fit.size))
        };

        let (mut lines, mut doors) = (Vec::new(), Vec::new());
        let polylines = [document.line_of_sight, document.objects_line_of_sight];
        for polyline in polylines.iter().flatten().flatten() {
            for ends in polyline.windows(2) {
                lines.extend(on_the_picture(ends[0], ends[1])?);
            }
        }
        for Portal { bounds: [from, to], closed } in document.portals.into_iter().flatten() {
            let kind =
                if closed == Some(false) { TerrainKind::OpenDoor } else { TerrainKind::Door };
            doors.extend(on_the_picture(from, to)?.map(|line| Doorway { line, kind }));
        }
        if lines.len() > MOST_LINES {
            return Err(BadPicture::TooManyWalls);
        }
        let mut table = fit.bare_table(None);
        table.terrain = walls::pieces(&lines, &doors, &table)?;
        let image = document.image.filter(|text| !text.trim().is_empty()).map(decoded);
        Ok(Self { image: image.transpose()?, fit, table })
    }

    /// Its table, over the picture that has been made from its image.
    pub fn laid(self, picture: Option<PictureId>) -> Laid {
        let mut table = Table { picture, ..self.table };
        table.terrain.iter_mut().for_each(|piece| piece.is_traced = picture.is_some());
        let walls =
            table.terrain.iter().filter(|piece| piece.kind == TerrainKind::HighWall).count();
        let mut remark = format!(
            "{} and {}, at {} to a square.",
            counted(walls, "wall", "walls"),
            counted(table.terrain.len() - walls, "door", "doors"),
            Units::Inches.label(Length::from_mm(SQUARE.in_mm() * self.fit.scale)),
        );
        let lack = picture.is_none().then(|| "The file has no picture.".into());
        for sentence in self.fit.remark().into_iter().chain(lack) {
            remark.extend([" ", &sentence]);
        }
        let next = if table.terrain.is_empty() && picture.is_some() {
            NOW_TRACE_IT
        } else {
            "Size changes the scale."
        };
        Laid { table, remark: format!("{remark} {next}"), keeps_the_pieces: false }
    }
}

fn without_preamble(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes).trim_ascii_start()
}

fn parse(bytes: &[u8]) -> Result<Document, BadPicture> {
    let text = str::from_utf8(without_preamble(bytes)).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or(BadPicture::NotText)?;
    if !text.starts_with('{') {
        return Err(BadPicture::NotAMap);
    }
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => damaged("it is cut short"),
        // The message may quote a value of any length.
        false => damaged(&format!("{}, at line {}", cause_of(&error), error.line())),
    })
}

fn cause_of(error: &serde_json::Error) -> String {
    excerpt(error.to_string().split(" at line ").next().unwrap_or_default())
}

/// Some makers write a `data:` address, and some break it into lines.
fn decoded(image: String) -> Result<Vec<u8>, BadPicture> {
    let start = image.find(',').map_or(0, |comma| comma + 1);
    let mut digits = image.into_bytes();
    digits.drain(..start);
    digits.retain(|digit| !digit.is_ascii_whitespace());
    BASE64.decode(digits).map_err(|_| damaged("its picture is garbled"))
}

fn damaged(cause: &str) -> BadPicture {
    BadPicture::DamagedMap(cause.into())
}
