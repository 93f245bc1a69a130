//! The odds of a shot or a fight.

use crate::games::kokoda::arms::Arms;
use crate::games::kokoda::battle::{Damage, Shot};
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

fn otherwise(chance: Chance) -> Chance {
    Chance { ways: chance.out_of - chance.ways, ..chance }
}

impl View<'_> {
    pub(super) fn preview_shot(&self, shot: Shot) -> Preview {
        let verb = if shot.arms == Arms::GRENADE { "Grenade at" } else { "Fire at" };
        let cards = self.numbers.weapon(shot.arms).cards;
        let (needs, forecast) = if self.is_at_a_vehicle(shot) {
            ("any J, Q or K hits", self.forecast_at_a_vehicle(shot))
        } else if shot.is_at_cover {
            ("a red J, Q or K hits", self.forecast_at_a_man(shot))
        } else {
            ("any J, Q or K hits", self.forecast_at_a_man(shot))
        };
        let detail = format!("{cards}-card draw: {needs}");
        self.attack(shot.firer, shot.target, verb, detail, forecast)
    }

    fn forecast_at_a_man(&self, shot: Shot) -> Forecast {
        let (hit, fright) = (self.chance_of(shot), self.numbers.weapon(shot.arms).fright);
        Forecast {
            headline: format!("{hit} to hit"),
            chances: vec![
                (hit, "hit, −2 to −5".into(), Severity::Heavy),
                (otherwise(hit), format!("miss, −{fright}"), Severity::Light),
                (self.chance_to_fell(shot), "he falls".into(), Severity::Decisive),
            ],
            ..Forecast::default()
        }
    }

    fn forecast_at_a_vehicle(&self, shot: Shot) -> Forecast {
        let odds = self.odds_against_a_vehicle(shot);
        let results = [
            (Damage::Destroyed, Severity::Decisive),
            (Damage::TurretAndTracks, Severity::Heavy),
            (Damage::Turret, Severity::Light),
            (Damage::Tracks, Severity::Light),
        ];
        Forecast {
            headline: format!("{} to hit", otherwise(odds.of(Damage::Unharmed))),
            chances: results.map(|(damage, how)| (odds.of(damage), damage.to_string(), how)).into(),
            ..Forecast::default()
        }
    }

    pub(super) fn preview_fight(&self, man: FigureId, enemy: FigureId) -> Preview {
        let win = self.chance_to_win_a_fight(man);
        let falls = |who| {
            (
                self.chance_to_fall_in_a_fight(who),
                format!("{} falls", self.name(who)),
                Severity::Decisive,
            )
        };
        let forecast = Forecast {
            headline: format!("{win} to win"),
            chances: vec![(win, "win".into(), Severity::Heavy), falls(enemy), falls(man)],
            ..Forecast::default()
        };
        let detail = "The loser takes −4 to −10".into();
        self.attack(man, enemy, "Hand to hand with", detail, forecast)
    }

    fn attack(
        &self,
        man: FigureId,
        enemy: FigureId,
        verb: &str,
        detail: String,
        forecast: Forecast,
    ) -> Preview {
        let button = format!("{verb} {} ({})", self.name(enemy), self.rating(enemy));
        let hexes = self.hex_of(man).zip(self.hex_of(enemy));
        Preview {
            title: button.clone(),
            button,
            details: vec![detail],
            line_of_fire: hexes.map(|(from, to)| Segment::new(from.centre(), to.centre())),
            forecast: Some(forecast),
            ..Preview::default()
        }
    }
}
