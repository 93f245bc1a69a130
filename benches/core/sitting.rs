//! What the app asks of the core while somebody plays, with nothing drawn.

use std::hint::black_box;

use sandtable::internal::board::FigureId;
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::{Point, Position};
use sandtable::internal::rulebook::{Aim, Offer, OfferKind, Target};
use sandtable::internal::storage::{LastSeen, MemoryStore, Shared, Shelf};

const ID: MatchId = MatchId(1);

pub struct Sitting {
    pub game: Game,
    shelf: Shelf<MemoryStore>,
    last_seen: LastSeen,
    chosen: Vec<FigureId>,
    offers: Vec<Offer>,
}

impl Sitting {
    /// From a challenge link to the first table.
    pub fn open(link: &str) -> Self {
        let Ok(Shared::Challenge(setup)) = Shared::read(link, TITLES) else {
            panic!("{link} is not a challenge");
        };
        let mut game = Game::start(setup, ID).unwrap();
        let shelf = Shelf::new(MemoryStore::default(), TITLES);
        shelf.adopt(&mut game, ID, 0).unwrap();
        let last_seen = shelf.last_seen(ID);
        let mut sitting = Self { game, shelf, last_seen, chosen: Vec::new(), offers: Vec::new() };
        sitting.choose(Vec::new());
        sitting
    }

    /// With nobody chosen, a figure whose card is up chooses himself.
    pub fn choose(&mut self, chosen: Vec<FigureId>) {
        let (game, scene) = (&self.game, self.game.scene());
        self.chosen = if chosen.is_empty() { Vec::from_iter(scene.active) } else { chosen };
        self.offers = game.offers(&self.chosen);
        for order in self.offers.iter().flat_map(Offer::orders) {
            black_box(game.preview(&order)).ok();
        }
        black_box(game.overlays(&self.chosen));

        let Some(from) = self.leader().filter(|_| !self.chosen.is_empty()) else { return };
        black_box(game.board().ground().shadows(from));
        if let Some(Aim::Ground(paces)) = self.offer_to_move().map(|offer| &offer.aim) {
            for pace in paces {
                black_box(game.board().ground().reach(from, pace.allowance));
            }
        }
    }

    pub fn end_turn(&mut self) {
        let offer = self.offers.iter().find(|offer| offer.kind == OfferKind::EndTurn).unwrap();
        self.game.play(offer.at(Target::None)).unwrap();
        self.shelf.autosave(&mut self.game, &mut self.last_seen, ID, 0).unwrap();
        self.choose(Vec::new());
    }

    /// Puts the chosen figures down at a point.
    pub fn move_to(&mut self, point: Point) {
        self.game.play(self.offer_to_move().unwrap().at(Target::Ground(point))).unwrap();
        self.choose(Vec::new());
    }

    /// One move of the pointer in a drag. Says whether the figures could go there.
    pub fn point_at(&self, point: Point) -> bool {
        let order = self.offer_to_move().unwrap().at(Target::Ground(point));
        let preview = self.game.preview(&order).ok();
        let route = preview.as_ref().and_then(|preview| preview.routes.first());
        let end = route.map_or(point, |(_, route)| route.end());
        black_box(self.game.board().ground().shadows(Position::Man(end)));
        preview.is_some()
    }

    /// Where the first of those who would move stands.
    pub fn leader(&self) -> Option<Position> {
        self.game.board().position((*self.offer_to_move()?.actors.first()?).into())
    }

    /// The player's figures, or just the one of a name.
    pub fn figures(&self, name: Option<&str>) -> Vec<FigureId> {
        let figures = self.game.board().figures().iter();
        let own = figures.filter(|figure| figure.side == self.game.player() && !figure.removed);
        own.filter(|it| name.is_none_or(|name| *it.name == *name)).map(|it| it.id).collect()
    }

    fn offer_to_move(&self) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.takes(Target::Ground(Point::default())))
    }
}
