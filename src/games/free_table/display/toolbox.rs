//! Where each tool is kept: under the table if it is wanted often, and otherwise in a panel.

use super::scene::state_of;
use crate::games::free_table::orders::action::Action;
use crate::games::free_table::orders::move_to::turning_tools;
use crate::games::free_table::orders::terrain::on_piece;
use crate::games::free_table::orders::{
    adding, altering, cards, deck, dice, hiding, marking, own_lists, proceeding, taking_off,
    terrain,
};
use crate::games::free_table::prelude::*;

use crate::games::free_table::rules::figures::{note_on, present, with_their_groups};
use crate::games::free_table::rules::table::terrain_effects;
use crate::games::free_table::rules::templates::area_of;

const FIGURES: PanelId = PanelId("Figures");
const DICE: PanelId = PanelId("Dice");
const CARDS: PanelId = PanelId("Cards");
const SOLO: PanelId = PanelId("Solo");
const TERRAIN: PanelId = PanelId("Terrain");
const NOTES: PanelId = PanelId("Notes");
const CHOSEN: PanelId = PanelId("Chosen");

pub fn toolbox(view: &View, selection: &Selection) -> Toolbox {
    let figures = present(view, &selection.figures);
    let mut toolbox = match selection.piece.filter(|&piece| view.table().get(piece).is_some()) {
        Some(piece) => for_a_piece(view, piece),
        None if figures.is_empty() => Toolbox::default(),
        None => for_figures(view, &figures, selection.only_move.is_some()),
    };
    let panels = [
        (FIGURES, figure_rows(view)),
        (
            DICE,
            vec![
                ToolRow::new("", [dice::form()]),
                ToolRow::new("", dice::offered(view).map(dice::tool)),
            ],
        ),
        (CARDS, [vec![cards::row(view)], own_lists::rows(view)].concat()),
        (SOLO, [deck::row(view)].into_iter().chain(hiding::rows(view, &figures)).collect()),
        (TERRAIN, terrain_rows(view)),
        (NOTES, proceeding::rows()),
    ];
    toolbox.at_hand.push(dice_and_cards(view, &figures));
    toolbox.at_hand.push(panels.iter().map(|(id, _)| Tool::open(id.0, *id)).collect());
    toolbox.panels.extend(panels.map(|(id, rows)| Panel { id, name: id.0.into(), rows }));
    toolbox
}

fn dice_and_cards(view: &View, figures: &[FigureId]) -> Vec<Tool> {
    let door = figures.first().and_then(|&figure| terrain::nearby_door_tool(view, figure));
    let search = (view.pile_size(ENEMY_PILE) > 0).then(|| hiding::search_tool("Search", 1));
    let others: Vec<Tool> =
        [door, search, deck::next_card_tool(view)].into_iter().flatten().collect();
    let dice = dice::at_hand(view).take(5 - others.len()).map(dice::tool);
    dice.chain(others).collect()
}

fn for_figures(view: &View, figures: &[FigureId], is_alone: bool) -> Toolbox {
    let (leader, give) =
        (&view[figures[0]], |name, action: Action| Tool::give(name, action.on(figures)));
    let mut remarks = Vec::new();
    let group = with_their_groups(view, figures);
    let movers = if is_alone { figures } else { &group };
    let mut at_hand = Vec::from(turning_tools(&Action::Turn.on(movers), 45));
    at_hand.push(Tool::point("Face", Action::Face.on(movers), "to face"));
    if figures.iter().all(|&figure| view[figure].model == BLIND) {
        let (reveal, odds) = hiding::reveal_tool(view, figures);
        (at_hand, remarks) = (vec![reveal], vec![odds]);
    } else if is_troops(leader) {
        at_hand.push(give("Out", Action::KnockOut));
    } else {
        at_hand.push(give("Remove", Action::Delete));
    }
    if group != figures {
        let only_move = (!is_alone).then(|| Action::MoveAlone.verb());
        let otherwise = Selection { only_move, ..Selection::of(figures.to_vec()) };
        at_hand.insert(0, Tool::new("Alone", Use::Choose(otherwise)).switched(is_alone));
    }
    at_hand.push(Tool::open("Mark, edit", CHOSEN));

    if let [alone] = *figures {
        remarks.extend(area_of(view, leader).map(|area| area.in_words(view)));
        remarks.extend([state_of(view, alone).join(", "), note_on(view, alone).into()]);
        remarks.retain(|remark| !remark.is_empty());
    }
    let panel =
        Panel { id: CHOSEN, name: view.names(figures), rows: rows_for_figures(view, figures) };
    Toolbox { remarks, at_hand: vec![at_hand], panels: vec![panel], carry: None }
}

fn rows_for_figures(view: &View, figures: &[FigureId]) -> Vec<ToolRow> {
    let give = |name, action: Action| Tool::give(name, action.on(figures));
    let (alone, group) =
        (if let [alone] = *figures { Some(alone) } else { None }, with_their_groups(view, figures));
    let has_troops = figures.iter().any(|&figure| is_troops(&view[figure]));
    let is_any_grouped = figures.iter().any(|&figure| view.get(figure, GROUP) != 0);
    let is_all_blinds = figures.iter().all(|&figure| view[figure].model == BLIND);
    let whole_group = Selection::of(group.clone());

    let has_a_base = figures.iter().any(|&figure| Shape::of(&view[figure]).is_none());

    let forms = [
        has_troops.then(|| altering::photo_tool(view, figures)),
        alone.and_then(|figure| adding::resize_tool(view, figure)),
        has_a_base.then(|| marking::set_counts_tool(figures)),
        alone.map(|figure| altering::rename_tool(view, figure)),
        has_a_base.then(|| altering::rings_tool(view, figures)),
        has_a_base.then(|| altering::rebase_tool(view, figures)),
        alone.and_then(|figure| altering::remodel_tool(&view[figure])),
        adding::keep_tool(view, "Keep as a force", figures.to_vec()),
    ];
    let others = [
        Some(Tool::new("Choose more", Use::ChooseMore)),
        (group != figures).then(|| Tool::new("Choose the group", Use::Choose(whole_group))),
        alone.is_none().then(|| give("Group", Action::Group)),
        is_any_grouped.then(|| give("Ungroup", Action::Ungroup)),
        (!is_all_blinds).then(|| Tool::point("Copy", Action::Copy.on(figures), "the copy goes")),
        has_troops.then(|| give("Out of action", Action::KnockOut)),
        has_troops.then(|| give("Leave the table", Action::Leave)),
        (!is_all_blinds).then(|| give("Back in the box", Action::Delete)),
    ];
    let mut rows = Vec::new();
    if has_a_base {
        rows.push(ToolRow::new("", marking::marker_tools(view, figures)));
        rows.extend(marking::counter_rows(view, figures));
    }
    rows.extend([
        ToolRow::new("", others.into_iter().flatten()),
        ToolRow::new("", forms.into_iter().flatten()),
        ToolRow::new("Colour", altering::repaint_tools(view, figures)),
    ]);
    rows
}

fn for_a_piece(view: &View, id: TerrainId) -> Toolbox {
    let (piece, carry) = (&view.table()[id], on_piece(Action::MovePiece, id));
    let mut at_hand = Vec::from_iter(terrain::door_tool(view, id));
    at_hand.extend(turning_tools(&on_piece(Action::TurnPiece, id), 15));
    at_hand.extend([
        Tool::point("Move", carry.clone(), &format!("{} goes", piece.title())),
        Tool::point("Copy", on_piece(Action::CopyPiece, id), "the copy goes"),
        Tool::give("Remove", on_piece(Action::RemovePiece, id)),
        Tool::open("Edit", CHOSEN),
    ]);
    let rows = vec![ToolRow::new("", [terrain::edit_tool(view, id)])];
    Toolbox {
        remarks: vec![terrain_effects(piece.kind)],
        at_hand: vec![at_hand],
        panels: vec![Panel { id: CHOSEN, name: capitalised(&piece.title()), rows }],
        carry: Some(carry),
    }
}

fn figure_rows(view: &View) -> Vec<ToolRow> {
    let keep = [("Keep your side", OWN), ("Keep the enemy", ENEMY)];
    let keep =
        keep.map(|(name, side)| adding::keep_tool(view, name, adding::whole_side(view, side)));
    let mut rows = vec![
        ToolRow::new("", [adding::add_tool()]),
        ToolRow::new("", [adding::template_tool(view)]),
        ToolRow::new("Forces", keep.into_iter().flatten())
            .with_kept(adding::FORCES)
            .saying("A force that you keep can be put on any table."),
        ToolRow::new("Bring back", taking_off::bring_back_tools(view)),
    ];
    rows.retain(|row| !row.tools.is_empty() || row.kept.is_some());
    rows
}

fn terrain_rows(view: &View) -> Vec<ToolRow> {
    let named = view.table().pieces().filter(|(_, piece)| !piece.name.is_empty());
    let choose = |(id, piece): (TerrainId, &Terrain)| {
        Tool::new(&piece.name, Use::Choose(Selection::of_a_piece(Some(id))))
    };
    let mut rows = vec![
        ToolRow::new("Add a piece", terrain::add_tools())
            .saying("To turn, resize or remove one, tap it on the table."),
        ToolRow::new("On the table", named.map(choose)),
    ];
    rows.retain(|row| !row.tools.is_empty());
    rows
}
