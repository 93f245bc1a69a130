//! What has become of a figure. Each game declares its own fates, and says which a figure has met.

use super::{Board, Figure, Side};

#[derive(Debug, PartialEq)]
pub struct Fate {
    /// For a list of forces: "Killed", "Over the bridge".
    pub name: &'static str,
    /// Its name once the game is over: a figure that was "In action" may then be "Left behind".
    pub final_name: Option<&'static str>,
    pub standing: Standing,
    /// How a story tells that a figure has met it, if that is worth telling.
    pub befalls: Option<Phrase>,
    /// How it tells that an attack brought it about.
    pub inflicted: Option<Blow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Fighting,
    /// Out of the fight, but not one of his side's losses.
    Out,
    Lost,
}

/// What one figure does, and what several do: "routs" and "rout".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str, pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// "kills", and any other ways to say it.
    pub does: &'static [&'static str],
    /// "killed".
    pub done: &'static str,
}

impl Fate {
    pub const fn new(name: &'static str, standing: Standing) -> Self {
        Self { name, final_name: None, standing, befalls: None, inflicted: None }
    }

    pub const fn in_the_end(self, final_name: &'static str) -> Self {
        Self { final_name: Some(final_name), ..self }
    }

    pub const fn told(self, one: &'static str, several: &'static str) -> Self {
        Self { befalls: Some(Phrase(one, several)), ..self }
    }

    pub const fn inflicted(self, does: &'static [&'static str], done: &'static str) -> Self {
        Self { inflicted: Some(Blow { does, done }), ..self }
    }
}

/// A game's one statement of its casualties. Its rules, results and reports all count with this.
#[derive(Debug)]
pub struct Casualties {
    pub fate: fn(&Board, &Figure) -> &'static Fate,
    /// Whether a figure is part of his side's strength, as a stretcher case is not.
    pub is_counted: fn(&Board, &Figure) -> bool,
}

/// So many figures lost, out of all that a side has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Losses {
    pub lost: usize,
    pub of: usize,
}

static IN_ACTION: Fate = Fate::new("In action", Standing::Fighting);
static OUT_OF_ACTION: Fate =
    Fate::new("Out of action", Standing::Lost).told("is out of action", "are out of action");

impl Casualties {
    /// Everyone counts, and is lost if he is removed.
    pub const PLAIN: Self = Self {
        fate: |_, figure| if figure.removed { &OUT_OF_ACTION } else { &IN_ACTION },
        is_counted: |_, _| true,
    };

    pub fn losses(&self, board: &Board, side: Side) -> Losses {
        let mut losses = Losses { lost: 0, of: 0 };
        for figure in board.figures() {
            if figure.side == side && (self.is_counted)(board, figure) {
                losses.lost += usize::from((self.fate)(board, figure).standing == Standing::Lost);
                losses.of += 1;
            }
        }
        losses
    }
}
