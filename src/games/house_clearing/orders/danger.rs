//! The chance that a move gets a man hurt: from windows, from a room that he goes into, and from
//! whoever its rolls may turn up. The threats are taken to be independent of one another.

use std::cmp::Ordering;
use std::iter::repeat_n;

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::drawing_cards::{
    chance_of_drawing_a_soldier, could_hold_a_surprise,
};
use crate::games::house_clearing::rules::field::covering::gun_on;
use crate::games::house_clearing::rules::field::going_in::{approach_modifiers, entry_modifiers};
use crate::games::house_clearing::rules::field::men::{brawling, marksmanship};
use crate::games::house_clearing::rules::field::shares::share_of;
use crate::games::house_clearing::rules::firing::{
    Conditions, Shot, aimed_factors, chance_of_hit, shot_roll,
};
use crate::games::house_clearing::rules::forces::unfound_weapons;
use crate::games::house_clearing::rules::friendly_actions::{can_act, is_pinned};
use crate::games::house_clearing::rules::hand_to_hand_combat::fighters_modifiers;
use crate::games::house_clearing::rules::movement::Leg;
use crate::games::house_clearing::rules::section_1_approaching::{buildings_near, is_unrolled};
use crate::games::house_clearing::rules::section_1_windows::{
    Plight, When, when_he_rolls, window_odds,
};
use crate::games::house_clearing::rules::section_2_entering::{
    indoor_modifiers, why_no_entry_roll,
};
use crate::games::house_clearing::rules::section_3_searching::{
    found_modifiers, search_modifiers, search_roll,
};
use crate::games::house_clearing::rules::who_is_where::{
    at_large, hidden_in, holds_friends, weapon,
};

/// One way of being hit: suppressed or worse, or beaten hand to hand.
struct Threat {
    chance: f64,
    /// Nobody, for a man whom a card has yet to turn up.
    from: Option<FigureId>,
}

/// An enemy, whether or not he is on the table yet.
#[derive(Clone, Copy)]
struct Foe<'a> {
    weapon: &'a Weapon,
    is_suppressed: bool,
    is_loading: bool,
}

impl<'a> Foe<'a> {
    fn known(view: &View<'a>, enemy: FigureId) -> Self {
        let [is_suppressed, is_loading] = [SUPPRESSED, LOADING].map(|it| view.has(enemy, it));
        Self { weapon: weapon(view, enemy), is_suppressed, is_loading }
    }

    fn drawn(weapon: &'a Weapon) -> Self {
        Self { weapon, is_suppressed: false, is_loading: false }
    }
}

/// A man's move, seen at each of the places where he can come to harm.
struct Walk<'a> {
    man: FigureId,
    leg: &'a Leg,
    start: &'a View<'a>,
    /// Where he stops, or else at the wall of the building that he goes into.
    outside: &'a View<'a>,
    end: &'a View<'a>,
}

/// `stormers` are all who go with him, if it is a storm.
pub fn danger(view: &View, man: FigureId, leg: &Leg, stormers: &[FigureId]) -> Step<Danger> {
    let mut moving = view.state.clone();
    moving.step.is_storming = !stormers.is_empty();
    moving.turn.set_speed(man, leg.speed);
    let start = &View::new(view.numbers, &moving, Seen::clone(view));
    let outside = &start.supposing(man, leg.stride.end);
    let inside = leg.enters.map(|building| start.supposing(man, Place::In(building)));
    let walk = Walk { man, leg, start, outside, end: inside.as_ref().unwrap_or(outside) };

    let mut threats = walk.known_enemies()?;
    threats.extend(walk.draws()?.into_iter().map(|chance| Threat { chance, from: None }));
    threats.push(Threat { chance: walk.storming(stormers), from: None });
    threats.retain(|threat| threat.chance > 0.0);
    let Some(first) = threats.first() else {
        return Ok(Danger::none("nobody can hit him on this move"));
    };
    let how = match first.from {
        _ if threats.iter().any(|other| other.from != first.from) => "on this move".into(),
        Some(enemy) => format!("by {}", view.name(enemy)),
        None => "by a hidden enemy".into(),
    };
    let chance = any_of(threats.iter().map(|threat| threat.chance));
    Ok(Danger::new(Chance::of(chance), format!("to be hit {how}")))
}

fn any_of(chances: impl IntoIterator<Item = f64>) -> f64 {
    1.0 - chances.into_iter().map(|chance| 1.0 - chance).product::<f64>()
}

impl Walk<'_> {
    fn known_enemies(&self) -> Step<Vec<Threat>> {
        let threat = |enemy| Ok(Threat { chance: self.hurt_by(enemy)?, from: Some(enemy) });
        at_large(self.start).into_iter().map(threat).collect()
    }

    /// From his window, or else in the room, if he has not ducked out of sight by then.
    fn hurt_by(&self, enemy: FigureId) -> Step<f64> {
        let (mut shot, mut reloads) = (0.0, 0.0);
        let mut hides = f64::from(self.start.has(enemy, HIDING));
        if let Some(view) = self.when_rolled_for(enemy) {
            let odds = window_odds(view, enemy, Plight::of(view, enemy))?;
            let hit = chance_of_hit(view, Shot::new(enemy, self.man), Hit::harms)?;
            let uncovered = view.building_of(enemy).map_or(1.0, |it| self.survives_the_gun_on(it));
            shot = odds.of(AtWindow::Fires).probability() * uncovered * hit;
            reloads = odds.of(AtWindow::Reloads).probability();
            hides = odds.of(AtWindow::Hides).probability();
        }
        let view = self.start;
        let has_a_test = can_act(view, enemy)
            && !view.has(enemy, FIGHTING)
            && !view.state.turn.tested_indoors.contains(&enemy);
        let room = view.building_of(enemy).filter(|&it| has_a_test && self.leg.enters == Some(it));
        let met = |foe| room.map_or(0.0, |room| self.met_indoors(foe, room));
        let (foe, stays_up) = (Foe::known(view, enemy), (1.0 - shot - reloads - hides).max(0.0));
        Ok(shot + stays_up * met(foe) + reloads * met(Foe { is_loading: true, ..foe }))
    }

    /// An enemy who is close rolls before the man sets off or goes in, and any other afterwards.
    fn when_rolled_for(&self, enemy: FigureId) -> Option<&View<'_>> {
        let is_close = |view| when_he_rolls(view, enemy, self.man) == Some(When::Before);
        let before = [self.start, self.outside].into_iter().filter(|&view| is_close(view));
        let after = when_he_rolls(self.end, enemy, self.man).map(|_| self.end);
        before.chain(after).find(|view| view.in_sight(enemy, self.man))
    }

    /// One chance for each roll that the move calls for: Sections 4, 1 and 2.
    fn draws(&self) -> Step<Vec<f64>> {
        let Numbers { section_1, section_2, section_4, .. } = self.start.numbers;
        let (view, mut chances) = (self.outside, Vec::new());
        let is_left_empty =
            |&it: &TerrainId| !holds_friends(view, it) && could_hold_a_surprise(view, it);
        let roll = |table, modifiers| {
            Roll::on(table, view.numbers.die, Entry::default()).adding(modifiers)
        };
        if let Some(left) = self.start.building_of(self.man).filter(is_left_empty) {
            let shot = |_, foe| self.shot_from(left, foe, Speed::Normal);
            let roll = roll(&section_4.leaving, Modifiers::default());
            chances.push(self.roll_for(left, &roll, &shot) * self.survives_the_gun_on(left));
        }
        for near in only(&buildings_near(view, self.man)?, |it| is_unrolled(view, it)) {
            let exchange = |encounter, foe| self.met_at_a_window(near, encounter, foe);
            let roll = roll(&section_1.approach, approach_modifiers(view, self.man, near)?);
            chances.push(self.roll_for(near, &roll, &exchange) * self.survives_the_gun_on(near));
        }
        if let Some(room) = self.leg.enters.filter(|&it| why_no_entry_roll(view, it).is_none()) {
            let exchange = |encounter, foe| self.met_at_the_door(encounter, foe);
            let roll = roll(&section_2.entry, entry_modifiers(view, self.man));
            chances.push(self.roll_for(room, &roll, &exchange));
        }
        Ok(chances)
    }

    /// The chance that the man who covers a building fails to silence an enemy there.
    fn survives_the_gun_on(&self, building: TerrainId) -> f64 {
        let view = self.start;
        let silences = |gun| {
            let odds = shot_roll(view.numbers, aimed_factors(view, gun), Entry::default()).odds();
            odds.that(Hit::silences).probability()
        };
        1.0 - gun_on(view, building).filter(|&gun| gun != self.man).map_or(0.0, silences)
    }

    /// The search that a storm ends in. Whoever it turns up goes for the point man.
    fn storming(&self, team: &[FigureId]) -> f64 {
        let view = self.end;
        let Some(room) = self.leg.enters.filter(|_| !team.is_empty()) else { return 0.0 };
        let search =
            search_roll(view.numbers, search_modifiers(view, room, team), Entry::default());
        let known = hidden_in(view, room)
            .into_iter()
            .map(|enemy| self.found(Foe::known(view, enemy), room));
        let a_card = self.over_the_pile(&|foe| self.found(foe, room));
        let cards: Vec<f64> = known.chain(repeat_n(a_card, share_of(view, room))).collect();
        let after = |face| any_of(cards.iter().copied().take(search.outcome(face).0.into()));
        search.die.faces().map(after).sum::<f64>() / search.die.faces().count() as f64
    }

    /// Section 3's test.
    fn found(&self, foe: Foe, room: TerrainId) -> f64 {
        let (view, numbers) = (self.end, self.end.numbers);
        let foe = Foe { is_suppressed: foe.is_suppressed || view.count(room, SMOKE) > 0, ..foe };
        let before = view.count(room, DISCOVERED).max(0) as usize;
        let test = Roll::on(&numbers.section_3.found.results, numbers.die, Entry::default());
        let odds = test.adding(found_modifiers(view, self.man, room, before)).odds();
        let HandToHand { starting, cover, .. } = numbers.hand_to_hand;
        let in_cover = Conditions { has_cover: true, ..Conditions::default() };
        let moving = Conditions { target_speed: self.leg.speed, ..Conditions::default() };
        let harms = [
            (Reaction::Assaults, self.beaten_by(foe, starting)),
            (
                Reaction::Fires,
                self.shot_by(foe, Conditions { target_speed: Speed::Cautious, ..in_cover }),
            ),
            (Reaction::IsAssaulted, self.beaten_by(foe, -starting - cover)),
            (
                Reaction::IsFiredAt,
                self.exchange(Encounter::FriendFirst, foe, in_cover, &|foe| {
                    self.shot_by(foe, moving)
                }),
            ),
        ];
        harms.into_iter().map(|(reaction, harm)| odds.of(reaction).probability() * harm).sum()
    }

    /// Hand to hand, with a foe who has some `edge` from how the fight starts.
    fn beaten_by(&self, foe: Foe, edge: i8) -> f64 {
        let (view, numbers) = (self.end, self.end.numbers);
        let (adds, Arms(_, sidearm)) = (&numbers.hand_to_hand, view.state.arms_of(self.man));
        let his =
            fighters_modifiers(adds, foe.weapon.sidearm, foe.is_suppressed).with("Edge", edge);
        let ours =
            brawling(view, self.man, fighters_modifiers(adds, sidearm, is_pinned(view, self.man)));
        Contest::odds(numbers.die, &his, &ours).of(Ordering::Greater).probability()
    }

    /// The chance that a roll draws a card, that the card is a soldier, and that he does `harm`.
    fn roll_for<'w>(
        &'w self,
        building: TerrainId,
        roll: &Roll<Encounter>,
        harm: &dyn Fn(Encounter, Foe<'w>) -> f64,
    ) -> f64 {
        let (view, odds) = (self.start, roll.odds());
        let from = |foe| {
            let each = [Encounter::EnemyFirst, Encounter::FriendFirst].into_iter();
            let weighed = each.map(|it| (it, odds.of(it))).filter(|(_, chance)| !chance.is_nil());
            weighed.map(|(it, chance)| chance.probability() * harm(it, foe)).sum::<f64>()
        };
        // A man who fled here takes the place of the card.
        let runner = hidden_in(view, building).into_iter().find(|&it| view.state.is_lying_low(it));
        runner.map_or_else(|| self.over_the_pile(&from), |runner| from(Foe::known(view, runner)))
    }

    /// The `harm` to be expected from the next card.
    fn over_the_pile<'w>(&'w self, harm: &dyn Fn(Foe<'w>) -> f64) -> f64 {
        let view = self.start;
        let mut weapons = unfound_weapons(view);
        let each = chance_of_drawing_a_soldier(view).probability() / weapons.len().max(1) as f64;
        weapons.arrange_by_key(|weapon| weapon.place());
        let of_a_kind = |alike: &[WeaponId]| {
            let foe = Foe::drawn(view.numbers.weapon(alike[0]));
            each * alike.len() as f64 * harm(foe)
        };
        weapons.chunk_by(PartialEq::eq).map(of_a_kind).sum()
    }

    /// A man who is going in does so in spite of him, and meets him again inside.
    fn met_at_a_window(&self, building: TerrainId, encounter: Encounter, foe: Foe) -> f64 {
        let in_cover = Conditions { has_cover: true, ..Conditions::default() };
        self.exchange(encounter, foe, in_cover, &|foe| {
            let room = self.leg.enters.filter(|&it| it == building);
            let met = room.map_or(0.0, |room| self.met_indoors(foe, room));
            any_of([self.shot_from(building, foe, self.leg.speed), met])
        })
    }

    fn met_at_the_door(&self, encounter: Encounter, foe: Foe) -> f64 {
        let surprised = Conditions { target_speed: Speed::Cautious, ..Conditions::default() };
        let moving = Conditions { target_speed: self.leg.speed, ..Conditions::default() };
        self.exchange(encounter, foe, surprised, &|foe| self.shot_by(foe, moving))
    }

    /// The `harm` that a foe does, allowing for the man's own shot if that comes first.
    fn exchange(
        &self,
        encounter: Encounter,
        foe: Foe,
        ours: Conditions,
        harm: &dyn Fn(Foe) -> f64,
    ) -> f64 {
        let (view, man) = (self.start, self.man);
        if encounter != Encounter::FriendFirst || view.has(man, GUARDING) {
            return harm(foe);
        }
        let is_firer_suppressed = view.has(man, SUPPRESSED);
        let ours = Conditions { firer_speed: self.leg.speed, is_firer_suppressed, ..ours };
        let factors =
            marksmanship(view, man, ours.factors(&view.numbers.firing, weapon(view, man)));
        let odds = shot_roll(view.numbers, factors, Entry::default()).odds();
        odds.of(Hit::Miss).probability() * harm(foe)
            + odds.of(Hit::Suppressed).probability() * harm(Foe { is_suppressed: true, ..foe })
    }

    /// Section 2's test, in which he may fire or attack hand to hand.
    fn met_indoors(&self, foe: Foe, room: TerrainId) -> f64 {
        let (view, numbers) = (self.end, self.end.numbers);
        let test = Roll::on(&numbers.section_2.indoors.results, numbers.die, Entry::default());
        let odds = test.adding(indoor_modifiers(view, foe.is_suppressed, self.man, room)).odds();

        let cautious = Conditions { target_speed: Speed::Cautious, ..Conditions::default() };
        odds.of(Reaction::Assaults).probability()
            * self.beaten_by(foe, numbers.hand_to_hand.starting)
            + odds.of(Reaction::Fires).probability() * self.shot_by(foe, cautious)
    }

    /// A shot out of a building, at the man while he is outside.
    fn shot_from(&self, building: TerrainId, foe: Foe, target_speed: Speed) -> f64 {
        let (view, firing) = (self.outside, &self.outside.numbers.firing);
        let (window, him) = (Position::In(building), view.position(self.man));
        let range = view.gap(building, self.man);
        let is_in_range = foe.weapon.range.is_none_or(|longest| range <= longest);
        if !is_in_range || !view.ground().sight(window, him).is_clear() {
            return 0.0;
        }
        let conditions = Conditions {
            has_cover: view.ground().cover(window, him).is_some(),
            target_speed,
            is_beyond_medium: range > firing.medium_beyond,
            is_beyond_long: range > firing.long_beyond,
            ..Conditions::default()
        };
        self.shot_by(foe, conditions)
    }

    fn shot_by(&self, foe: Foe, conditions: Conditions) -> f64 {
        if foe.is_loading {
            return 0.0;
        }
        let conditions = Conditions { is_firer_suppressed: foe.is_suppressed, ..conditions };
        let numbers = self.start.numbers;
        let shot =
            shot_roll(numbers, conditions.factors(&numbers.firing, foe.weapon), Entry::default());
        shot.odds().that(Hit::harms).probability()
    }
}
