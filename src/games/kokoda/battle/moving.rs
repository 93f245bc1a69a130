//! Moving: three paces, counted in hexes.

use crate::games::kokoda::arms::Vehicle;
use crate::games::kokoda::pieces::{CARRYING, CAUTIOUS, EXPOSED};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Cautious,
    Normal,
    Fast,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Cautious, Self::Normal, Self::Fast];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cautious => "cautious",
            Self::Normal => "normal",
            Self::Fast => "fast",
        }
    }
}

/// A move that has been checked.
#[derive(Clone, Debug)]
pub struct Move {
    pub pace: Pace,
    /// From where he stands to where he stops. Empty on a real table.
    pub path: Vec<Hex>,
}

impl View<'_> {
    pub fn allowance(&self, pace: Pace) -> u8 {
        match pace {
            Pace::Cautious => self.numbers.moves.cautious,
            Pace::Normal => self.numbers.moves.normal,
            Pace::Fast => self.numbers.moves.fast,
        }
    }

    /// "up to 2 hexes".
    pub fn up_to(&self, pace: Pace) -> String {
        format!("up to {}", counted(self.allowance(pace).into(), "hex", "hexes"))
    }

    pub fn check_pace(&self, man: FigureId, pace: Pace) -> Step<()> {
        match pace {
            Pace::Fast if self.has(man, CARRYING) => {
                refuse(format!("{} cannot run with a prisoner", self.name(man)))
            }
            Pace::Fast if self.rating(man) <= self.numbers.moves.fatigue.into() => {
                refuse(format!("{} is too exhausted to run", self.name(man)))
            }
            _ => Ok(()),
        }
    }

    /// The paces open to a man, slowest first.
    pub fn paces(&self, man: FigureId) -> Vec<Pace> {
        Pace::ALL.into_iter().filter(|&pace| self.check_pace(man, pace).is_ok()).collect()
    }

    /// For one figure: how much of his move each hex takes, if he can enter it.
    pub fn cost_of_entering(&self, man: FigureId) -> impl Fn(Hex) -> Option<u8> {
        let is_driving = self.vehicle(man).is_some();
        move |hex| match self.map().get(hex)? {
            HexKind::Jungle | HexKind::Hut | HexKind::River if is_driving => None,
            HexKind::River => Some(self.numbers.moves.wading),
            _ => Some(1),
        }
    }

    /// Where a man could walk, up to so far. He may pass a friend, but not an enemy.
    fn walk(&self, man: FigureId, limit: u8) -> Walk<'_> {
        let enemies = self.positions(self[man].side.opponent());
        let is_open = |hex| enemies.iter().all(|&(_, at)| at != hex);
        let cost_of = self.cost_of_entering(man);
        let cost = |hex| cost_of(hex).filter(|_| is_open(hex));
        self.map().walk(self.hex_of(man).as_slice(), limit, &cost)
    }

    /// Every hex where a man could end a move, with the slowest pace that gets him there.
    pub fn destinations(&self, man: FigureId) -> Vec<(Hex, Pace)> {
        let (paces, friends) = (self.paces(man), self.positions(self[man].side));
        let furthest = paces.iter().map(|&pace| self.allowance(pace)).max().unwrap_or_default();
        let walk = self.walk(man, furthest);
        let free = walk.reached().filter(|(hex, _)| friends.iter().all(|(_, at)| at != hex));
        let at_a_pace = |(hex, cost): (Hex, u8)| {
            Some((hex, *paces.iter().find(|&&pace| cost <= self.allowance(pace))?))
        };
        free.filter_map(at_a_pace).collect()
    }

    /// The move to a point on screen, or the one that the player has made on his own table.
    pub fn check_move(&self, man: FigureId, to: Option<Point>) -> Step<Move> {
        let measured = match to {
            Some(point) if !self.is_real_table() => Some(self.measure_move(man, point)?),
            None if self.is_real_table() => None,
            _ => return refuse("say where he is to go"),
        };
        let paces = self.paces(man);
        let measure = || {
            paces.iter().position(|&pace| measured.as_ref().is_some_and(|found| found.pace == pace))
        };
        let wording = || {
            let bands = paces.iter().map(|&pace| format!("{}: {}", pace.name(), self.up_to(pace)));
            (format!("Move {}. At what pace?", self.name(man)), bands.collect())
        };
        let pick = self.which_one("pace", &[man], || measure().unwrap_or_default(), wording)?;
        Ok(measured.unwrap_or(Move { pace: paces[pick], path: Vec::new() }))
    }

    fn measure_move(&self, man: FigureId, point: Point) -> Step<Move> {
        let Some(hex) = self.map().hex_at(point) else { return refuse("that is off the table") };
        match self.occupant(hex) {
            Some(other) if other == man => {
                return refuse(format!("{} is there already", self.name(man)));
            }
            Some(other) => return refuse(format!("{} is in that hex", self.name(other))),
            None if self.cost_of_entering(man)(hex).is_none() => {
                return refuse("a vehicle keeps to the track and open ground");
            }
            None => {}
        }
        let walk = self.walk(man, u8::MAX);
        let Some(cost) = walk.cost(hex) else { return refuse("there is no way through") };
        let Some(pace) = Pace::ALL.into_iter().find(|&pace| cost <= self.allowance(pace)) else {
            let most = self.up_to(Pace::Fast);
            return refuse(format!(
                "too far: that counts as {cost} hexes, and a fast move is {most}"
            ));
        };
        self.check_pace(man, pace)?;
        Ok(Move { pace, path: walk.path(hex) })
    }
}

impl Play<'_, '_> {
    /// `reason` finishes the sentence: "towards the outpost".
    pub fn make_move(
        &mut self,
        man: FigureId,
        Move { pace, path }: Move,
        reason: &str,
    ) -> Step<()> {
        let view = self.view();
        let points = path.iter().map(|hex| hex.centre()).collect::<Vec<_>>();
        let place = points.last().map_or(Place::Unmeasured, |&end| Place::At(end));
        let is_tank = view.vehicle(man) == Some(Vehicle::Armour);
        let instruction = format!("Move {} {} {reason}", view.name(man), view.up_to(pace));
        let moves = match pace {
            Pace::Cautious => "moves cautiously",
            Pace::Normal => "moves",
            Pace::Fast => "moves fast",
        };
        self.tell(man, format!("{moves} {reason}").trim_end(), Rule::Moving, Weight::Routine);
        let prefers_cover = !reason.is_empty() && self.view().vehicle(man).is_none();
        let advice =
            if prefers_cover { " Of two hexes as good, he takes the one in cover." } else { "" };
        self.referee.instruct(format!("{}.{advice}", instruction.trim_end()));
        self.referee.shift(man, place, points);

        self.set_marker(man, CAUTIOUS, pace == Pace::Cautious);
        self.set_marker(man, EXPOSED, is_tank && pace != Pace::Cautious);
        if pace == Pace::Fast {
            let fatigue = self.numbers.moves.fatigue;
            let left = self.view().rating(man) - i16::from(fatigue);
            self.conclude(format!("−{fatigue}, leaving {left}"));
            self.set_rating(man, left);
        }
        self.see_to_prisoners(man)
    }

    pub fn set_marker(&mut self, man: FigureId, marker: Marker, is_on: bool) {
        if is_on {
            self.referee.mark(man, marker);
        } else {
            self.referee.unmark(man, marker);
        }
    }
}
