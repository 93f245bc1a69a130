//! What the screen beside a real table adds: instructions, tiles, and the latest news.

use std::rc::Rc;

use super::flow::commit;
use super::{Aim, Interaction, Line, Proposal, consider, news};
use crate::board::{EntryKind, Fact, Weight};
use crate::engine::{Game, sentences};
use crate::geometry::Point;
use crate::referee::Refusal;
use crate::rulebook::{Offer, Target};

/// Of more lines than this, only those that matter most are shown.
const MOST_ON_A_CARD: usize = 12;

#[derive(Default)]
pub struct Umpiring {
    /// What to do to the miniatures.
    pub instructions: Vec<String>,
    /// The last that were shown before those, for a player who went on too soon.
    pub earlier: Vec<String>,
    /// With the light umpire, the building or the enemy whose orders are shown.
    pub tile: Option<Target>,
}

impl Umpiring {
    pub(super) fn of(game: &Game) -> Self {
        Self { instructions: sentences(&game.instructions(), game.board()), ..Self::default() }
    }

    /// After the player has played on, or ticked his instructions off.
    pub(super) fn move_on(&mut self, game: &Game) {
        let shown = std::mem::replace(&mut self.instructions, Self::of(game).instructions);
        if !shown.is_empty() && shown != self.instructions {
            self.earlier = shown;
        }
    }
}

/// One of the orders for a tile. One that is refused keeps its place.
pub struct TileOrder {
    pub name: &'static str,
    pub outcome: Result<Rc<Proposal>, Refusal>,
}

fn offers_for(ui: &Interaction, target: Target) -> impl Iterator<Item = &Offer> {
    ui.orders.offers.iter().filter(move |offer| offer.targets().contains(&target))
}

/// A building is picked, to say what is done there. Otherwise a tile gives its likeliest order,
/// unless the light umpire has several for it.
pub(super) fn tap_tile(ui: &mut Interaction, target: Target) {
    if ui.game.setup().is_light() && offers_for(ui, target).count() > 1 {
        (ui.umpiring.tile, ui.notice) = (Some(target), None);
    } else {
        commit(ui, Aim::at(ui, Point::default(), target));
    }
}

/// None, unless a tile is picked and still has some.
pub fn tile_orders(ui: &Interaction) -> Vec<TileOrder> {
    let Some(target) = ui.umpiring.tile else { return Vec::new() };
    let order =
        |offer: &Offer| TileOrder { name: offer.name, outcome: consider(&ui.game, offer, target) };
    offers_for(ui, target).map(order).collect()
}

pub(super) fn tick_off(ui: &mut Interaction) {
    Rc::make_mut(&mut ui.game).tick_off_instructions();
    ui.umpiring.move_on(&ui.game);
    ui.response.should_save = true;
}

/// What the light umpire's card says, as it happened: the news, or else the last thing of all.
pub fn on_the_card(ui: &Interaction) -> Vec<Line> {
    let (told, words) = (&ui.playback.told, &ui.title().words);
    let is_a_deed = |line: &Line| line.entries().iter().all(|entry| entry.throw.is_none());
    let news: Vec<&Line> = match told.len() {
        ..=MOST_ON_A_CARD => told.iter().collect(),
        _ => news(&ui.playback).into_iter().map(|(_, line)| line).collect(),
    };
    if !news.is_empty() {
        let mut lines: Vec<Line> = news.into_iter().map(in_its_own_words).collect();
        // A man may run twice in a turn, and the box gives the distances.
        lines.dedup_by(|next, last| is_a_deed(next) && next.gist(words) == last.gist(words));
        return lines;
    }
    let facts: Vec<_> = ui.game.facts().skip(ui.playback.before_order).collect();
    let fresh = facts.iter().filter(|fact| fact.entry().is_some()).count();
    let events = || ui.game.log().rev().filter(|entry| entry.kind != EntryKind::Instruction);
    let last_roll =
        events().take(fresh).find(|it| it.throw.is_some() || it.weight > Weight::Routine);
    let is_stale = fresh == 0 && turn_just_begun(ui).is_some();
    Vec::from_iter(last_roll.or(events().next()).filter(|_| !is_stale).cloned().map(Line::Entry))
}

/// "Turn 3", if the last order ended the one before. A turn also ends once everyone has acted.
pub fn turn_just_begun(ui: &Interaction) -> Option<String> {
    let mut facts = ui.game.facts().skip(ui.playback.before_order);
    let has_begun = ui.game.orders_given() > 0 && facts.any(|it| matches!(it, Fact::TurnBegan(_)));
    has_begun.then(|| ui.title().turn_name(ui.game.board()))
}

/// A single shot that its game has summed up, as "2 hits, 20 loss points", is told so.
fn in_its_own_words(line: &Line) -> Line {
    let sum = line.entries().iter().find(|entry| entry.clash.is_some() && entry.throw.is_none());
    sum.filter(|_| line.clashes().len() == 1).map_or(line.clone(), |sum| Line::Entry(sum.clone()))
}
