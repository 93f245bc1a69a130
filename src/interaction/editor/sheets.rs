//! The sheets that open over the editor, and what is entered in them.

use std::ops::RangeInclusive;

use super::mode::Mode;
use super::{Desk, Details, HalfFeet, Keeping, Notice, Scaling, Sizing};
use crate::chance::Seed;
use crate::editing::{self, Measure, Strays};
use crate::geometry::Table;
use crate::storage::{KeptTable, TableNotKept};

/// How many buildings a generated table may be asked to have.
pub const BUILDINGS: RangeInclusive<u8> = 2..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    Details,
    New,
    Size,
    Keep,
    Pieces,
    Plan,
    Keys,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Details(Details),
    /// The number of buildings, for a game that can build to order.
    New(Option<u8>),
    Size(Sizing),
    Scale(Scaling),
    Keep(Keeping),
    Pieces,
    Plan,
    Keys,
}

/// Something typed, picked or pressed in a sheet. Each sheet ignores those of the others.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Close,
    Name(String),

    Measure(Measure, String),
    Apply,
    PlaceByTap,

    Buildings(u8),
    Generate,
    Clear,

    Width(HalfFeet),
    Depth(HalfFeet),
    Resize(Strays),

    /// The width of a table with a picture, as typed.
    Span(String),
    RemovePicture,

    /// Keep it beside these, the tables that are on the shelf at this moment.
    Keep(Vec<KeptTable>),
    /// Keep it in the place of another table of the same name.
    Replace,
    /// The name that it was kept under.
    Shelved(Result<String, TableNotKept>),
}

pub fn open(desk: &Desk, kind: SheetKind) -> Option<Sheet> {
    let table = desk.table();
    Some(match kind {
        SheetKind::Size | SheetKind::Pieces if desk.is_hexes() => return None,
        SheetKind::Details => Sheet::Details(Details::of(desk.draft().chosen_piece()?, desk.units)),
        SheetKind::New => Sheet::New(desk.setup.title.builder.map(|_| usual_buildings(table))),
        SheetKind::Size if table.picture.is_some() => Sheet::Scale(Scaling::of(desk)),
        SheetKind::Size => Sheet::Size(Sizing::of(table)),
        SheetKind::Keep => Sheet::Keep(Keeping::named(desk.name.clone())),
        SheetKind::Pieces => Sheet::Pieces,
        SheetKind::Plan => Sheet::Plan,
        SheetKind::Keys => Sheet::Keys,
    })
}

pub fn enter(desk: &mut Desk, mode: Mode, entry: Entry) -> Mode {
    let Mode::Sheet(sheet) = mode else { return mode };
    match (sheet, entry) {
        (_, Entry::Close) => Mode::Idle,
        (Sheet::Details(details), entry) => details.enter(desk, entry),
        (Sheet::Size(sizing), entry) => sizing.enter(desk, entry),
        (Sheet::Scale(scaling), entry) => scaling.enter(desk, entry),
        (Sheet::Keep(keeping), entry) => keeping.enter(desk, entry),
        (Sheet::New(Some(_)), Entry::Buildings(count)) => Mode::Sheet(Sheet::New(Some(count))),
        (Sheet::New(buildings), Entry::Generate) => {
            generate(desk, buildings);
            Mode::Idle
        }
        (Sheet::New(_), Entry::Clear) => {
            start_over(desk, desk.table().cleared());
            Mode::Idle
        }
        (sheet, _) => Mode::Sheet(sheet),
    }
}

/// As many as it has, unless it has hardly been begun or is overgrown.
fn usual_buildings(table: &Table) -> u8 {
    let count = u8::try_from(table.buildings().count()).ok();
    count.filter(|count| count > BUILDINGS.start() && count <= BUILDINGS.end()).unwrap_or(6)
}

fn generate(desk: &mut Desk, buildings: Option<u8>) {
    let (title, seed) = (desk.setup.title, Seed(desk.random.below(u32::MAX).into()));
    let Some((build, wanted)) = title.builder.zip(buildings.map(usize::from)) else {
        return start_over(desk, title.rules.lay_table(seed, &desk.setup.options));
    };
    let table = build(seed, wanted, desk.table().width, desk.table().depth);
    let shortfall = editing::shortfall(&table, wanted);
    start_over(desk, table);
    if let Some(shortfall) = shortfall {
        desk.tell(Notice::warning(shortfall));
    }
}

fn start_over(desk: &mut Desk, table: Table) {
    // A game's options may lay one table from every seed.
    if table == *desk.table() {
        return desk.tell(Notice::shown("That is the table you have already."));
    }
    match desk.edit(|draft| draft.start_over(table)) {
        Ok(()) => desk.tell(Notice::shown("A new table. Undo brings back the old one.")),
        Err(refusal) => desk.tell(refusal),
    }
}
