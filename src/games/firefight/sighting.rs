//! What a firer can make of a target: where he takes him, at what range, and in what cover.

use super::asking::Survey;
use super::cover::{Cover, cover_from};
use super::formation::samples;
use super::odds::expected_wound_rolls;
use super::view::{View, inches, only};
use crate::rulebook::prelude::*;

/// A range band, counting from the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Band(pub usize);

impl Band {
    /// From here on, a man in cover is hard to spot.
    pub const DISTANT: Self = Self(2);
    pub const LONGEST: Self = Self(3);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub band: Band,
    /// At a real table: it may be the next band, and a die must decide.
    pub is_in_doubt: bool,
}

/// A target, at the point where he is shot at.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub man: FigureId,
    pub at: Position,
    /// Whether that is somewhere along his last move, and not where he now is.
    pub is_on_the_way: bool,
    pub is_crossing: bool,
}

impl View<'_> {
    pub fn band_at(&self, range: Length) -> Band {
        Band(self.numbers.distances.bands.iter().filter(|&&limit| range > limit).count())
    }

    /// "up to 12 in", "beyond 24 in".
    pub fn band_in_words(&self, band: Band) -> String {
        let limits = self.numbers.distances.bands;
        match limits.get(band.0) {
            Some(&limit) => format!("up to {}", inches(limit)),
            None => format!("beyond {}", inches(limits[2])),
        }
    }

    /// By geometry alone: the band and the target's cover, if there is a line of sight.
    pub fn line(&self, from: Position, to: Position) -> Option<(Band, Cover)> {
        let Sight::Clear(line) = self.ground().sight(from, to) else { return None };
        let cover = cover_from(self.ground(), to, line.from, self.numbers.distances.near_cover);
        Some((self.band_at(self.ground().range(from, to)), cover))
    }

    fn saving_factors(
        &self,
        band: Band,
        cover: Cover,
        is_crossing: bool,
    ) -> [(&'static str, i8); 3] {
        let saves = &self.numbers.saves;
        [
            (cover.name(), self.numbers.cover_dice(cover)),
            ("Long range", if band == Band::LONGEST { saves.long_range } else { 0 }),
            ("Crossing", if is_crossing { saves.crossing } else { 0 }),
        ]
    }

    pub fn saving_dice(&self, band: Band, cover: Cover, is_crossing: bool) -> u8 {
        let extra: i8 =
            self.saving_factors(band, cover, is_crossing).iter().map(|(_, dice)| dice).sum();
        (self.numbers.saves.basic + extra).unsigned_abs()
    }

    /// The same dice, each by name.
    pub fn saves(&self, band: Band, cover: Cover, is_crossing: bool) -> Modifiers {
        let basic = Modifiers::from_base("Saving dice", self.numbers.saves.basic);
        let factors = self.saving_factors(band, cover, is_crossing).into_iter();
        factors.fold(basic, |saves, (name, dice)| saves.with(name, dice))
    }

    pub fn standing(&self, man: FigureId) -> Mark {
        Mark { man, at: self.position(man), is_on_the_way: false, is_crossing: false }
    }

    pub fn has_just_moved(&self, man: FigureId) -> bool {
        self.state.trails.iter().any(|trail| trail.0 == man)
    }

    /// Where some firers take a man: anywhere along the moves of his last phase.
    pub fn mark(&self, firers: &[FigureId], man: FigureId) -> Step<Mark> {
        if !self.has_just_moved(man) {
            return Ok(self.standing(man));
        }
        let best =
            if self.is_real_table() { self.standing(man) } else { self.best_mark(firers, man) };
        let wording = || {
            let across = inches(self.numbers.distances.crossing);
            let choices = ["Where he is now", "On the way there"].map(|place| {
                [place.into(), format!("{place}; he moved over {across} across the line of fire")]
            });
            (format!("{} has just moved. Where is he shot at?", self.name(man)), choices.concat())
        };
        let about = [firers, &[man]].concat();
        let measure = || usize::from(best.is_on_the_way) * 2 + usize::from(best.is_crossing);
        let answer = self.which_one(&self.just_now("mark", &about), &[], measure, wording)?;
        Ok(Mark { is_on_the_way: answer >= 2, is_crossing: answer % 2 == 1, ..best })
    }

    /// The point where the fire would tell most, and the latest of any that are equally good.
    fn best_mark(&self, firers: &[FigureId], man: FigureId) -> Mark {
        let eye = firers.first().map(|&firer| self.ground().centre(self.position(firer)));
        let trails = self.state.trails.iter().filter(|trail| trail.0 == man);
        let way: Vec<Point> = trails.flat_map(|trail| samples(&trail.1)).collect();
        let is_crossing = eye.is_some_and(|eye| self.crosses(&way, eye));
        let on_the_way =
            |&at: &Point| Mark { man, at: Position::Man(at), is_on_the_way: true, is_crossing };
        let mut marks: Vec<Mark> = way.iter().map(on_the_way).collect();

        let mut best = (0.0, Mark { is_crossing, ..self.standing(man) });
        marks.push(best.1);
        for mark in marks.into_iter().rev() {
            let effect = firers.iter().filter_map(|&firer| {
                let (band, cover) = self.line(self.position(firer), mark.at)?;
                let dice = self.numbers.arms(self.weapon(firer)).fire[band.0];
                let saves = self.saving_dice(band, cover, mark.is_crossing);
                Some(expected_wound_rolls(dice, saves, self.numbers.needs))
            });
            let effect: f64 = effect.sum();
            if effect > best.0 {
                best = (effect, mark);
            }
        }
        best.1
    }

    /// Whether a move goes far enough across the line from `eye` to the middle of it.
    fn crosses(&self, path: &[Point], eye: Point) -> bool {
        let (Some(start), Some(end)) = (path.first(), path.last()) else { return false };
        let (sin, cos) = eye.bearing_to(start.part_way(*end, 0.5)).sin_cos();
        let across = (end.y - start.y).in_mm() * cos - (end.x - start.x).in_mm() * sin;
        across.abs() > self.numbers.distances.crossing.in_mm()
    }

    /// An answer about a man on the move holds only for this shot.
    fn topic_for(&self, topic: &str, firers: &[FigureId], mark: Mark) -> String {
        match mark.is_on_the_way {
            true => self.just_now(topic, &[firers, &[mark.man]].concat()),
            false => topic.into(),
        }
    }

    /// Each firer's range, if he can see the target at all.
    pub fn ranges(&self, firers: &[FigureId], mark: Mark) -> Step<Vec<Option<Range>>> {
        let choices = || {
            let bands = (0..4).map(|band| format!("In sight, {}", self.band_in_words(Band(band))));
            let limits = self.numbers.distances.bands.into_iter();
            let doubts = limits.map(|limit| format!("Too close to call at {}", inches(limit)));
            bands.chain(["Out of sight".into()]).chain(doubts).collect()
        };
        let measure = |firer| match self.ground().sight(self.position(firer), mark.at) {
            Sight::Clear(_) => self.band_at(self.ground().range(self.position(firer), mark.at)).0,
            _ => 4,
        };
        let survey = Survey {
            topic: &self.topic_for("range", firers, mark),
            also: &[mark.man],
            count: 8,
            measure: &measure,
            title: &|who| format!("How far is {} from {who}?", self.name(mark.man)),
            choices: &choices,
        };
        let range = |answer| match answer {
            0..4 => Some(Range { band: Band(answer), is_in_doubt: false }),
            4 => None,
            _ => Some(Range { band: Band(answer - 5), is_in_doubt: true }),
        };
        Ok(self.for_each(firers, &survey)?.into_iter().map(range).collect())
    }

    /// The target's cover against each of some men.
    pub fn covers(&self, men: &[FigureId], mark: Mark) -> Step<Vec<Cover>> {
        if let Some(building) = self[mark.man].place.building().filter(|_| !mark.is_on_the_way) {
            return Ok(vec![Cover::of(self.table()[building].kind); men.len()]);
        }
        let near = self.numbers.distances.near_cover;
        let measure = |man| {
            let round_a_corner = || {
                cover_from(self.ground(), mark.at, self.ground().centre(self.position(man)), near)
            };
            self.line(self.position(man), mark.at).map_or_else(round_a_corner, |line| line.1)
                as usize
        };
        let choices = || {
            vec![
                "None".into(),
                format!("None, but there is some within {}", inches(near)),
                "Light: a hedge, a fence or trees".into(),
                "Heavy: a wall or a crater".into(),
                "A trench".into(),
            ]
        };
        let survey = Survey {
            topic: &self.topic_for("cover", men, mark),
            also: &[mark.man],
            count: Cover::ALL.len(),
            measure: &measure,
            title: &|who| format!("What cover has {} from {who}?", self.name(mark.man)),
            choices: &choices,
        };
        Ok(self.for_each(men, &survey)?.into_iter().map(|answer| Cover::ALL[answer]).collect())
    }

    /// The friends who are bunched with a target, or with one who is, within the width of a spray.
    pub fn bunch(&self, firers: &[FigureId], mark: Mark) -> Step<Vec<FigureId>> {
        let distances = &self.numbers.distances;
        let friends = only(&self.friends_of(mark.man), &|man| self.may_be_shot(man));
        let mut bunch = vec![(mark.man, mark.at)];
        let mut nearest_first: Vec<_> =
            friends.iter().map(|&man| (man, self.position(man))).collect();
        nearest_first.arrange_by_key(|(_, at)| self.ground().range(*at, mark.at));
        for (man, at) in nearest_first {
            let gaps = || bunch.iter().map(|(_, other)| self.ground().range(at, *other));
            if gaps().any(|gap| gap <= distances.bunched)
                && gaps().all(|gap| gap <= distances.spray)
            {
                bunch.push((man, at));
            }
        }
        self.those(
            &self.topic_for("bunch", firers, mark),
            (&friends, &[mark.man]),
            &|man| bunch.iter().any(|(other, _)| *other == man),
            &|| {
                format!(
                    "bunched with {} (gaps of {} or less)",
                    self.name(mark.man),
                    inches(distances.bunched)
                )
            },
        )
    }
}
