//! Finding a tool by its name, and filling in its form by its labels.

use std::rc::Rc;

pub use sandtable::internal::board::{Base, Board, Entry, Figure, Place};
pub use sandtable::internal::games::free_table::pieces;
use sandtable::internal::rulebook::{PanelId, Tool};

pub use crate::player::*;

pub type Form<'a> = &'a [(&'a str, &'a str)];

pub fn bare(seed: u64) -> Player {
    Player::of(&format!("free-table?terrain=bare&seed={seed}"))
}

impl Player {
    /// Each with the panel that it is in.
    pub fn tools(&self) -> Vec<(Option<PanelId>, Tool)> {
        let toolbox = &self.ui.orders().toolbox;
        let mut all: Vec<_> =
            toolbox.at_hand.concat().into_iter().map(|tool| (None, tool)).collect();
        for (panel, row) in
            toolbox.panels.iter().flat_map(|it| it.rows.iter().map(|row| (it.id, row)))
        {
            let kept =
                row.kept.iter().flat_map(|kind| self.ui.workbench().kept(kind)).map(|it| it.tool());
            all.extend(row.tools.iter().cloned().chain(kept).map(|tool| (Some(panel), tool)));
        }
        all
    }

    /// The form of the last tool of that name.
    #[track_caller]
    pub fn fills(&mut self, name: &str, form: Form) -> Tool {
        let found = self.tools().into_iter().rfind(|(_, tool)| tool.name == name);
        let (panel, tool) = found.unwrap_or_else(|| panic!("there is no tool “{name}”"));
        self.send(panel.map_or(Event::Close, |panel| Event::Open(Sheet::Panel(panel))));
        for (label, value) in form {
            let field = tool.fields.iter().find(|field| field.label == *label).expect(label);
            self.send(Event::Fill(tool.does.clone(), field.key, (*value).into()));
        }
        tool
    }

    /// It gives whatever is said against it.
    #[track_caller]
    pub fn tries(&mut self, name: &str, form: Form) -> Result<(), String> {
        let tool = self.fills(name, form);
        self.send(Event::Use(Rc::new(tool.clone())));
        let fault = self.ui.workbench().upshot_of(&tool).and_then(|upshot| upshot.clone().err());
        self.send(Event::Close);
        fault.or(self.ui.notice().map(Into::into)).map_or(Ok(()), Err)
    }

    #[track_caller]
    pub fn uses(&mut self, name: &str, form: Form) -> &mut Self {
        self.tries(name, form).unwrap();
        self
    }

    pub fn at(&mut self, x: f64, y: f64) -> &mut Self {
        self.tap(mouse(at(x, y)))
    }

    /// Gives the first of them, and leaves nobody chosen.
    #[track_caller]
    pub fn adds(&mut self, form: Form, x: f64, y: f64) -> FigureId {
        let first = self.board().next_figure_id();
        self.uses("Put on the table", form).at(x, y).choose(&[]);
        first
    }

    pub fn choose(&mut self, figures: &[FigureId]) -> &mut Self {
        self.send(Event::Choose(figures.to_vec()))
    }

    pub fn drags(&mut self, figure: FigureId, x: f64, y: f64) -> &mut Self {
        self.carry(figure, at(x, y)).input(Input::Drop)
    }

    pub fn board(&self) -> &Board {
        self.ui.game().board()
    }

    pub fn standing(&self) -> Vec<&Figure> {
        self.board().figures().iter().filter(|it| !it.removed && it.place != Place::Away).collect()
    }

    pub fn names(&self) -> Vec<&str> {
        self.standing().into_iter().map(|figure| &*figure.name).collect()
    }

    pub fn latest(&self) -> Entry {
        self.ui.game().log().next_back().unwrap().clone()
    }

    pub fn details(&self) -> String {
        status(&self.ui).unwrap().details.join(" | ")
    }
}
