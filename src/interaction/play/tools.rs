//! Using a game's tools: filling in their forms, pointing for them, and keeping orders.

use std::rc::Rc;

use super::flow::{advance, choose, open, select, skip};
use super::{Aim, Interaction, Mode, Proposal, Sheet};
use crate::board::FigureId;
use crate::geometry::Point;
use crate::interaction::Input;
use crate::referee::{Refusal, Step, Stop, refuse};
use crate::rulebook::{
    FormField, KeptOrder, OfferKind, Order, Panel, Particulars, Selection, Target, Tool, Use,
};
use crate::words::sentence;

crate::refusals! {
    enum Refused {
        NameTaken(name: String) = "you keep a different “{name}” already", "; forget that one first, or use another name";
        NeedsAnAnswer = "that needs an answer first";
    }
}

/// What the player has done to the tools, which outlasts any one toolbox.
#[derive(Default)]
pub struct Workbench {
    /// What he has filled in and not yet used, so that closing a sheet loses nothing.
    drafts: Vec<(Use, Particulars)>,
    /// Why the tool that he last tried would not work, or what it did if the log does not say.
    pub(super) upshot: Option<(Use, Result<String, String>)>,
    kept: Vec<KeptOrder>,
    forgotten: Option<KeptOrder>,
    keeping: Vec<Keeping>,
    /// Whether each tap on a figure adds him to those who are chosen.
    pub(super) is_choosing_more: bool,
}

/// For the app to make so on the shelf.
#[derive(Clone, Debug, PartialEq)]
pub enum Keeping {
    Keep(KeptOrder),
    Forget(KeptOrder),
}

/// A tool that is waiting for its point.
#[derive(Clone)]
pub struct Pointing {
    /// None, for a piece that is being dragged.
    pub(super) tool: Option<Tool>,
    pub(super) order: Order,
    /// It finishes "Tap where".
    pub(super) purpose: String,
    /// For a piece that is being dragged: where it was taken hold of, and where its middle was.
    pub(super) grip: Option<[Point; 2]>,
    pub(super) aim: Option<Aim>,
}

impl Workbench {
    fn draft(&self, tool: &Use) -> Particulars {
        self.drafts.iter().find(|(of, _)| of == tool).map(|(_, it)| it.clone()).unwrap_or_default()
    }

    /// What a field of a tool's form now holds.
    pub fn value(&self, tool: &Tool, field: &FormField) -> String {
        let offered = tool.order().and_then(|order| order.particulars.get(field.key));
        self.draft(&tool.does).get(field.key).or(offered).unwrap_or_default().into()
    }

    pub(super) fn fill(&mut self, tool: Use, key: &str, value: String) {
        let mut draft = self.draft(&tool);
        draft.set(key, value);
        self.drafts.retain(|(of, _)| *of != tool);
        self.drafts.push((tool, draft));
    }

    /// Empties a form that has done its work, but for the fields that are remembered.
    fn spend(&mut self, Tool { does: tool, fields, .. }: &Tool) {
        for (_, draft) in self.drafts.iter_mut().filter(|(of, _)| of == tool) {
            draft.retain(|key| fields.iter().any(|field| field.key == key && field.is_remembered));
        }
    }

    /// A sentence to show beside a tool, which is an error if it was refused.
    pub fn upshot_of(&self, tool: &Tool) -> Option<&Result<String, String>> {
        self.upshot.as_ref().filter(|(of, _)| *of == tool.does).map(|(_, upshot)| upshot)
    }

    pub fn is_choosing_more(&self) -> bool {
        self.is_choosing_more
    }

    pub fn kept(&self, kind: &str) -> Vec<&KeptOrder> {
        self.kept.iter().filter(|kept| kept.kind == kind).collect()
    }

    /// The last to be forgotten, which can still be had back.
    pub fn forgotten(&self, kind: &str) -> Option<&KeptOrder> {
        self.forgotten.as_ref().filter(|kept| kept.kind == kind)
    }

    fn keep(&mut self, kept: &KeptOrder, typed_name: Option<&str>) -> Step<String> {
        let name =
            KeptOrder::NAME.tidy(typed_name.unwrap_or(&kept.name), KeptOrder::LONGEST_NAME)?;
        let kept = KeptOrder { name, ..kept.clone() };
        match self.kept.iter().find(|other| (&other.kind, &other.name) == (&kept.kind, &kept.name))
        {
            _ if kept.name.is_empty() => return KeptOrder::NAME.refuse("it cannot be left empty"),
            Some(other) if *other != kept => return refuse(Refused::NameTaken(kept.name)),
            Some(_) => {}
            None => self.kept.push(kept.clone()),
        }
        self.forgotten.take_if(|forgotten| *forgotten == kept);
        self.keeping.push(Keeping::Keep(kept.clone()));
        Ok(format!("“{}” is kept for any later game.", kept.name))
    }

    pub(super) fn forget(&mut self, kept: KeptOrder) {
        self.kept.retain(|other| *other != kept);
        self.keeping.push(Keeping::Forget(kept.clone()));
        self.forgotten = Some(kept);
    }
}

impl Interaction {
    pub fn workbench(&self) -> &Workbench {
        &self.workbench
    }

    /// Tells it what the shelf holds for this game.
    pub fn set_kept(&mut self, kept: Vec<KeptOrder>) {
        self.workbench.kept = kept;
    }

    pub fn take_keeping(&mut self) -> Vec<Keeping> {
        std::mem::take(&mut self.workbench.keeping)
    }

    pub fn open_panel(&self) -> Option<&Panel> {
        let Some(Sheet::Panel(id)) = self.sheet else { return None };
        self.orders.toolbox.panels.iter().find(|panel| panel.id == id)
    }
}

fn refusal_of(stop: Stop) -> Refusal {
    match stop {
        Stop::Refused(refusal) => refusal,
        Stop::Ask(_) => Refused::NeedsAnAnswer.into(),
    }
}

fn tools_on_show(ui: &Interaction) -> Vec<Tool> {
    let rows = ui.open_panel().into_iter().flat_map(|panel| &panel.rows);
    rows.flat_map(|row| row.tools.clone()).collect()
}

/// Gives whatever has been typed in the open panel's forms that save themselves, bar one tool's.
/// One that is refused stays in its form.
pub(super) fn save_what_is_typed(ui: &mut Interaction, but: Option<&Tool>) -> Result<(), String> {
    for tool in tools_on_show(ui) {
        let is_changed = |field: &FormField| {
            ui.workbench.value(&tool, field).trim()
                != tool.order().map_or("", |order| field.typed(order))
        };
        if tool.saves_itself
            && but.is_none_or(|but| but.does != tool.does)
            && tool.fields.iter().any(is_changed)
        {
            try_to_use(ui, &tool).map_err(|stop| {
                format!("“{}” is not saved. {}", tool.name, sentence(&refusal_of(stop)))
            })?;
        }
    }
    Ok(())
}

pub(super) fn take_up(ui: &mut Interaction, tool: &Tool) {
    skip(ui);
    ui.workbench.upshot = None;
    let place = tools_on_show(ui).iter().position(|it| it.does == tool.does);
    let saved = save_what_is_typed(ui, Some(tool));
    // What it holds, such as a force to keep, may have been changed by that.
    let fresh =
        place.and_then(|place| tools_on_show(ui).into_iter().nth(place)).unwrap_or(tool.clone());
    for (of, _) in ui.workbench.drafts.iter_mut().filter(|(of, _)| *of == tool.does) {
        *of = fresh.does.clone();
    }
    let used =
        saved.and_then(|()| try_to_use(ui, &fresh).map_err(|stop| sentence(&refusal_of(stop))));
    if let Err(fault) = used {
        match ui.sheet {
            Some(_) => ui.workbench.upshot = Some((fresh.does, Err(fault))),
            None => ui.notice = Some(fault),
        }
    }
}

fn try_to_use(ui: &mut Interaction, tool: &Tool) -> Step<()> {
    let draft = ui.workbench.draft(&tool.does);
    let filled = |order: &Order| Order {
        particulars: order.particulars.clone().under(&draft),
        ..order.clone()
    };
    match &tool.does {
        Use::Give(order) => {
            ui.game.check(&filled(order))?;
            give(ui, filled(order));
            ui.workbench.spend(tool);
        }
        Use::Point(order, purpose) => {
            let (order, anywhere) =
                (filled(order), Target::Ground(ui.game.board().table().centre()));
            ui.game.check(&Order { target: anywhere, ..order.clone() })?;
            let (tool, purpose) = (Some(tool.clone()), purpose.clone());
            ui.mode =
                Mode::Pointing(Pointing { tool, order, purpose, grip: None, aim: None }.into());
            (ui.sheet, ui.drawer, ui.notice, ui.response.should_focus_the_table) =
                (None, None, None, true);
            ui.playback.forget_the_news();
        }
        Use::Keep(kept) => {
            let kept = ui.workbench.keep(kept, draft.get(KeptOrder::NAME.key))?;
            ui.workbench.spend(tool);
            ui.workbench.upshot = Some((tool.does.clone(), Ok(kept)));
        }
        Use::Open(panel) => {
            ui.playback.forget_the_news();
            (ui.mode, ui.notice) = (Mode::Idle, None);
            open(ui, Sheet::Panel(*panel));
        }
        Use::Choose(selection) => {
            select(ui, selection.clone());
            ui.sheet = None;
        }
        Use::ChooseMore => {
            choose(ui, ui.orders.chosen.clone());
            (ui.sheet, ui.workbench.is_choosing_more) = (None, true);
        }
    }
    Ok(())
}

/// A tool's work is shown at once, and its panel stays open for the next.
fn give(ui: &mut Interaction, order: Order) {
    let sheet = ui.sheet.take();
    advance(ui, |game| game.play(order));
    skip(ui);
    ui.sheet = sheet;
    if ui.open_panel().is_none() {
        ui.sheet = None;
    }
}

/// What stays chosen after an order: a single newcomer, or else whatever is still there.
pub(super) fn still_chosen(ui: &Interaction) -> Selection {
    let (before, now) = (&ui.tabletop().board, ui.game.board());
    let [pieces_before, pieces] = [before.table(), now.table()].map(|table| table.terrain.len());
    let is_there = |id: &FigureId| now[*id].place.point().is_some() && !now[*id].removed;
    match &now.figures()[before.figures().len().min(now.figures().len())..] {
        _ if pieces > pieces_before => {
            Selection::of_a_piece(now.table().pieces().last().map(|(id, _)| id))
        }
        [] if pieces == pieces_before => Selection {
            figures: ui.orders.chosen.iter().copied().filter(is_there).collect(),
            piece: ui.orders.piece,
            only_move: ui.orders.only_move.clone(),
        },
        [newcomer] => Selection::of(vec![newcomer.id]),
        _ => Selection::default(),
    }
}

/// Says whether there is anything new to draw.
pub(super) fn point(ui: &mut Interaction, input: Input) -> bool {
    match input {
        Input::Hover(touch) | Input::Drag(touch) | Input::Tap(touch) => aim_at(ui, touch.at),
        Input::Cancel if matches!(&ui.mode, Mode::Pointing(it) if it.grip.is_some()) => {
            ui.mode = Mode::Idle
        }
        Input::Cancel | Input::Left => {
            if let Mode::Pointing(pointing) = &mut ui.mode {
                pointing.aim = None;
            }
        }
        Input::Lift(_) | Input::Drop => {}
    }
    if matches!(input, Input::Tap(_) | Input::Drop) {
        finish_pointing(ui);
    }
    true
}

pub(super) fn aim_at(ui: &mut Interaction, at: Point) {
    let Mode::Pointing(pointing) = &mut ui.mode else { return };
    let Pointing { order, grip, aim, .. } = &mut **pointing;
    let point = grip.map_or(at, |[held, middle]| {
        Point::new(at.x + middle.x - held.x, at.y + middle.y - held.y)
    });
    let order = Order { target: Target::Ground(point), ..order.clone() };
    let outcome = ui.game.preview(&order).map_err(refusal_of).map(|preview| {
        Rc::new(Proposal { order: order.clone(), kind: OfferKind::Move, name: "", preview })
    });
    *aim = Some(Aim::with(at, order.target, outcome));
}

pub(super) fn finish_pointing(ui: &mut Interaction) {
    let Mode::Pointing(pointing) = ui.mode.clone() else { return };
    let Pointing { tool, aim: Some(aim), .. } = *pointing else { return };
    match aim.outcome {
        Ok(proposal) => {
            give(ui, proposal.order.clone());
            tool.iter().for_each(|tool| ui.workbench.spend(tool));
        }
        Err(refusal) => (ui.mode, ui.notice) = (Mode::Idle, Some(sentence(&refusal))),
    }
}
