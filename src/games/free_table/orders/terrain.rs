//! Adding, moving, turning and taking away terrain, in play.

use super::action::Action;
use super::move_to::DEGREES;
use super::plan::{Plan, point};
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::figures::spot;
use crate::games::free_table::rules::moving::{carried, put};
use crate::games::free_table::rules::table::{TRAY, figures_in};
use crate::{editing, landscape};

const PIECE: FormField = FormField::number("piece", "Piece");
const KIND: FormField = FormField::line("kind", "Kind");
const NAME: FormField = FormField::line("name", "Name");
const SIDES: [FormField; 2] =
    [FormField::line("width", "Length"), FormField::line("depth", "Width")];

pub fn on_piece(action: Action, piece: TerrainId) -> Order {
    action.order().with(PIECE, piece.0)
}

fn piece_of<'a>(view: &'a View, order: &Order) -> Step<(TerrainId, &'a Terrain)> {
    let id = TerrainId(PIECE.whole(order, 0..=i16::MAX)? as u16);
    view.table().get(id).map_or_else(|| refuse(Refused::NoPiece), |piece| Ok((id, piece)))
}

pub fn add_tools() -> Vec<Tool> {
    let tool = |&kind: &TerrainKind| {
        let (label, purpose) = (landscape::label(kind), format!("the {} goes", kind.noun()));
        Tool::point(label, Action::AddPiece.order().with(KIND, label), &purpose)
            .showing(Picture::Terrain(kind))
    };
    TRAY.iter().map(tool).collect()
}

pub fn add(view: &View, order: &Order) -> Step<Plan> {
    let Some(&kind) = TRAY.iter().find(|&&kind| landscape::label(kind) == KIND.typed(order)) else {
        return refuse(Refused::NoPiece);
    };
    let look = view.table().terrain.len() as u16;
    another(view, landscape::piece(kind, point(view, order)?, look))
}

pub fn copy(view: &View, order: &Order) -> Step<Plan> {
    let (_, piece) = piece_of(view, order)?;
    let footprint = Footprint { centre: point(view, order)?, ..piece.footprint };
    another(view, laid_on(footprint, piece))
}

/// A piece that no longer lies where the table's picture shows it needs a drawing of its own.
fn laid_on(footprint: Footprint, piece: &Terrain) -> Terrain {
    Terrain {
        footprint,
        is_traced: piece.is_traced && footprint == piece.footprint,
        ..piece.clone()
    }
}

fn another(view: &View, mut piece: Terrain) -> Step<Plan> {
    if !piece.name.is_empty() {
        piece.name = editing::unused_name(view.table(), &piece.name);
    }
    let id = TerrainId(view.table().terrain.len() as u16);
    if view.table().terrain.len() >= Table::MAX_PIECES {
        return refuse(Refused::BadTable(BadTable::TooManyPieces(Table::MAX_PIECES + 1)));
    }
    Ok(rearranging(id, piece, "is put on the table", []))
}

fn rearranging(
    id: TerrainId,
    piece: Terrain,
    does: &str,
    more: impl IntoIterator<Item = Fact>,
) -> Plan {
    let outline =
        Overlay::Area { loops: vec![piece.outline().corners().to_vec()], tone: Tone::Good };
    let title = format!("{} {does}", capitalised(&piece.title()));
    Plan::logged(OWN, title, [Fact::Rearranged(id, Some(piece.into()))].into_iter().chain(more))
        .drawn("Put here", [outline])
}

pub fn shift(view: &View, order: &Order) -> Step<Plan> {
    let (id, piece) = piece_of(view, order)?;
    let (from, to) = (piece.footprint.centre, point(view, order)?);
    let mut plan = carry(view, id, to, 0, &format!("is moved {}", view.label(from.distance(to))));
    plan.preview.distance = Some((from.distance(to), String::new()));
    Ok(plan)
}

pub fn turn(view: &View, order: &Order) -> Step<Plan> {
    let (id, piece) = piece_of(view, order)?;
    Ok(carry(
        view,
        id,
        piece.footprint.centre,
        DEGREES.whole(order, -180..=180)?.into(),
        "is turned",
    ))
}

/// Whoever is in a building goes with it.
fn carry(view: &View, id: TerrainId, centre: Point, degrees: i32, does: &str) -> Plan {
    let piece = &view.table()[id];
    let inside = if piece.is_building() { figures_in(view, id) } else { Vec::new() };
    let passengers = inside.into_iter().flat_map(|figure| {
        let at = carried(spot(view, figure), [piece.footprint.centre, centre], degrees);
        [put(view.table(), figure, at), Fact::Faced(figure, view[figure].facing.turned(degrees))]
    });
    let footprint =
        Footprint { centre, angle: piece.footprint.angle.turned(degrees), ..piece.footprint };
    rearranging(id, laid_on(footprint, piece), does, passengers)
}

pub fn edit_tool(view: &View, id: TerrainId) -> Tool {
    let (piece, units) = (&view.table()[id], view.units());
    let order = on_piece(Action::EditPiece, id).with(NAME, &piece.name);
    let order = order
        .with(SIDES[0], units.written(piece.footprint.width))
        .with(SIDES[1], units.written(piece.footprint.depth));
    Tool::give("Save", order).asking(&[NAME, SIDES[0], SIDES[1]])
}

pub fn edit(view: &View, order: &Order) -> Step<Plan> {
    let (id, piece) = piece_of(view, order)?;
    let name = match piece.is_building() {
        true => NAME.needed(order, Table::MAX_NAME)?,
        false => NAME.text(order, Table::MAX_NAME)?,
    };
    let taken = editing::namesake(view.table(), &name);
    if let Some(taken) = taken.filter(|taken| !editing::is_same_name(taken, &piece.name)) {
        return NAME.refuse(editing::Refusal::NameTaken(taken.into()));
    }
    let (untouched, limits) = (edit_tool(view, id), editing::size_limits(piece.kind));
    // A size that is shown rounded, and left alone, stays exactly as it was.
    let side = |place: usize, was: Length| match untouched.order().map(|it| SIDES[place].typed(it))
    {
        Some(shown) if shown == SIDES[place].typed(order) => Ok(was),
        _ => SIDES[place].length(order, view.units(), limits[place].0..=limits[place].1),
    };
    let (width, depth) = (side(0, piece.footprint.width)?, side(1, piece.footprint.depth)?);
    let footprint = Footprint { width, depth, ..piece.footprint };
    Ok(rearranging(id, Terrain { name, ..laid_on(footprint, piece) }, "is changed", []))
}

pub fn door_tool(view: &View, id: TerrainId) -> Option<Tool> {
    let kind = view.table()[id].kind;
    let name = if kind == TerrainKind::Door { "Open" } else { "Shut" };
    kind.is_door().then(|| Tool::give(name, on_piece(Action::SwingDoor, id)))
}

/// For the nearest door, if it is within a figure's reach.
pub fn nearby_door_tool(view: &View, figure: FigureId) -> Option<Tool> {
    let (base, ground) = (view[figure].position()?, view.ground());
    let doors = view.table().pieces().filter(|(_, piece)| piece.kind.is_door());
    let gaps = doors.map(|(id, _)| (ground.range(base, Position::In(id)), id));
    let (_, door) = gaps.filter(|&(gap, _)| gap <= Length::mm(15)).min_by_key(|&(gap, _)| gap)?;
    door_tool(view, door).map(|tool| Tool { name: format!("{} door", tool.name), ..tool })
}

pub fn swing_door(view: &View, order: &Order) -> Step<Plan> {
    let (id, door) = piece_of(view, order)?;
    let (kind, does) = match door.kind {
        TerrainKind::Door => (TerrainKind::OpenDoor, "is opened"),
        TerrainKind::OpenDoor => (TerrainKind::Door, "is shut"),
        _ => return refuse(Refused::NoPiece),
    };
    let title = capitalised(&Terrain { kind: TerrainKind::Door, ..door.clone() }.title());
    let swung = Fact::Rearranged(id, Some(Terrain { kind, ..door.clone() }.into()));
    Ok(Plan::logged(OWN, format!("{title} {does}"), [swung]))
}

pub fn remove(view: &View, order: &Order) -> Step<Plan> {
    let (id, piece) = piece_of(view, order)?;
    Ok(Plan::logged(
        OWN,
        format!("{} is taken away", capitalised(&piece.title())),
        [Fact::Rearranged(id, None)],
    ))
}
