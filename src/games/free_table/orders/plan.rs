//! What a checked order will do, and the checks that many orders share.

use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::figures::present;

pub struct Plan {
    pub preview: Preview,
    pub effect: Box<dyn FnOnce(&mut Play)>,
}

impl Plan {
    pub fn doing(title: impl Into<String>, effect: impl FnOnce(&mut Play) + 'static) -> Self {
        Self { preview: Preview::plain(title), effect: Box::new(effect) }
    }

    /// One that leaves nothing to chance: it is logged, and then some facts are made true.
    pub fn logged(side: Side, title: String, facts: impl IntoIterator<Item = Fact>) -> Self {
        let entry = Fact::Noted(Entry::new(side, &title));
        let facts: Vec<Fact> = [entry].into_iter().chain(facts).collect();
        Self::doing(title, |play| facts.into_iter().for_each(|fact| play.referee.record(fact)))
    }

    /// The same, where the log begins with some figures' names. `does` is for one and for several.
    pub fn about(
        view: &View,
        figures: &[FigureId],
        does: [&str; 2],
        facts: impl IntoIterator<Item = Fact>,
    ) -> Self {
        let title =
            format!("{} {}", view.names(figures), agreeing(figures.len(), does[0], does[1]));
        Self::logged(figures.first().map_or(OWN, |&first| view[first].side), title, facts)
    }

    /// For an order that is given at a point.
    pub fn drawn(mut self, button: &str, overlays: impl IntoIterator<Item = Overlay>) -> Self {
        (self.preview.button, self.preview.overlays) = (button.into(), Vec::from_iter(overlays));
        self
    }
}

/// There is at least one.
pub fn actors(view: &View, order: &Order) -> Step<Vec<FigureId>> {
    let actors = present(view, &order.actors);
    if actors.is_empty() { refuse(Refused::NobodyChosen) } else { Ok(actors) }
}

pub fn point(view: &View, order: &Order) -> Step<Point> {
    match order.target {
        Target::Ground(point) => Ok(view.table().nearest_held(point, Length::ZERO)),
        _ => refuse(Refused::NoPoint),
    }
}
