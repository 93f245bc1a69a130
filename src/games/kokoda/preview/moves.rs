//! A move: its pace, what he would see from the end of it, and who would see him.

use crate::games::kokoda::arms::Vehicle;
use crate::games::kokoda::battle::{Move, Pace, Shot};
use crate::games::kokoda::pieces::CARRYING;
use crate::games::kokoda::state::Activation;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub(super) fn preview_move(&self, card: Activation, way: &Move) -> Preview {
        let (man, pace) = (card.man, capitalised(way.pace.name()));
        let mut details = vec![self.what_the_pace_means(man, way)];
        let Some(&end) = way.path.last() else {
            let button = format!("{pace}: {}", self.up_to(way.pace));
            return Preview {
                title: button.clone(),
                button,
                details,
                is_timely: true,
                ..Preview::default()
            };
        };

        let may_attack = self.may_attack(card) && self.prisoner_at(man, end).is_none();
        let shots = if may_attack { self.shots_from(man, end) } else { Vec::new() };
        details.extend(self.what_it_achieves(man, end));
        details.extend(may_attack.then(|| self.best_of(&shots)));
        let watchers = self.watchers(man, end);
        details.push(match watchers.len() {
            0 => "No enemy can see that hex".into(),
            count => format!("In sight of {}", counted(count, "enemy", "enemies")),
        });

        let points: Vec<_> = way.path.iter().map(|hex| hex.centre()).collect();
        let steps = way.path.len() - 1;
        let route = Route { points, length: Hex::WIDTH * steps as i32, crosses: None };
        let mut overlays = vec![self.shade_from(end)];
        overlays.push(Overlay::Area { loops: Hex::outline(&[end]), tone: Tone::Good });
        overlays.extend(self.odds_labels(shots));
        let button = format!("{pace} move, {}", counted(steps, "hex", "hexes"));
        Preview {
            title: format!("{}: {}", self.name(man), button.to_lowercase()),
            button,
            details,
            routes: vec![(man, route)],
            overlays,
            watchers,
            ..Preview::default()
        }
    }

    fn what_the_pace_means(&self, man: FigureId, way: &Move) -> String {
        let is_tank = self.vehicle(man) == Some(Vehicle::Armour);
        let cover = match way.path.last() {
            _ if is_tank && way.pace == Pace::Cautious => "Stays closed up",
            _ if is_tank => "Exposes the crew to small arms",
            Some(&end) if self.map().gives_cover(end) => "Ends in cover",
            _ if way.pace == Pace::Cautious => "Counts as in cover until his next card",
            Some(_) => "Ends in the open",
            None => "Gives no cover",
        };
        if way.pace != Pace::Fast {
            return cover.into();
        }
        let fatigue = self.numbers.moves.fatigue;
        format!("{cover}, and costs {fatigue}, leaving {}", self.rating(man) - i16::from(fatigue))
    }

    fn what_it_achieves(&self, man: FigureId, end: Hex) -> Option<String> {
        if self.has(man, CARRYING) {
            return Some(match self.hexes_from_the_edge(end) {
                0 => "Brings the prisoner in, and wins".into(),
                left => format!("{} still to go", counted(left.into(), "hex", "hexes")),
            });
        }
        if let Some(enemy) = self.prisoner_at(man, end) {
            return Some(format!("Seizes {}, and then cannot attack", self.name(enemy)));
        }
        let objective = self.mission().objective().filter(|_| end == self.post())?;
        Some(format!("Stands on {objective}"))
    }

    fn prisoner_at(&self, man: FigureId, hex: Hex) -> Option<FigureId> {
        let fallen =
            self.lying_unclaimed().into_iter().find(|&enemy| self.hex_of(enemy) == Some(hex));
        fallen.filter(|_| self.could_take_a_prisoner(man))
    }

    /// With his own weapon.
    pub fn shots_from(&self, man: FigureId, hex: Hex) -> Vec<Shot> {
        let arms = self.arms(man);
        let shot = |(enemy, at)| self.shot(man, enemy, arms, self.sighting_between(arms, hex, at)?);
        let shots = self.positions(self[man].side.opponent()).into_iter().filter_map(shot);
        shots.filter(|shot| self.can_harm(arms, shot.target)).collect()
    }

    fn best_of(&self, shots: &[Shot]) -> String {
        match shots.iter().min_by_key(|shot| (shot.is_at_cover, self.rating(shot.target))) {
            Some(&shot) => {
                format!("Then {} to hit {}", self.chance_of(shot), self.name(shot.target))
            }
            None => "No shot from there".into(),
        }
    }

    /// For the weakest few, since more would hide each other on a phone.
    pub fn odds_labels(&self, mut shots: Vec<Shot>) -> Vec<Overlay> {
        shots.arrange_by_key(|shot| self.rating(shot.target));
        shots.into_iter().take(3).filter_map(|shot| self.odds_label(shot)).collect()
    }

    /// Set to the north-east, which is above the man however the table is turned.
    fn odds_label(&self, shot: Shot) -> Option<Overlay> {
        let mut at = self.hex_of(shot.target)?.centre();
        (at.x, at.y) = (at.x + Hex::WIDTH * 2 / 3, at.y - Hex::WIDTH * 2 / 3);
        let text = self.chance_of(shot).to_string();
        Some(Overlay::Label { at, text, tone: Tone::Good })
    }

    fn watchers(&self, man: FigureId, hex: Hex) -> Vec<Segment> {
        let mut enemies = self.positions(self[man].side.opponent());
        enemies.retain(|&(_, at)| self.map().sees(at, hex));
        enemies.iter().map(|(_, at)| Segment::new(at.centre(), hex.centre())).collect()
    }
}
