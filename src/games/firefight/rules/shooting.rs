//! Shooting: what some men can bring to bear on a target, and the dice for effect.

use super::Rule;
use super::automatic_fire::{bunched_with, spray_dice};
use super::fire_teams::end_fire_teams;
use super::firing_back::{acts_as, claim_against, grant_claim};
use super::hidden_defence::reveal;
use super::range::{
    COVER, Mark, RANGE, Range, band_in_words, covers_from, ranges_to, where_he_stands,
};
use super::saves::named_saves;
use super::simultaneous_fire::{mark_for, stop_short};
use super::spotting::{come_under_fire, give_away, has_spotted, is_hard_to_spot};
use super::weapon_teams::{mate_of, weapon_in_use, with_crews};
use super::who_is_where::shots_this_turn;
use super::wounds::{AttackRoll, less_if_stunned, roll_for_effect, score_needed, take_hits};
use crate::games::firefight::prelude::*;

/// One man's fire at one other.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub firer: FigureId,
    /// An MG42 with no loader fires as an LMG.
    pub weapon: WeaponId,
    pub mark: Mark,
    pub range: Range,
    pub cover: Cover,
}

/// A shot, and any more that its spray makes at men bunched with the target.
#[derive(Clone, Debug)]
pub struct Burst {
    pub shot: Shot,
    pub spray: Vec<Shot>,
    /// The man at whom the firer has placed each die of the spray, so far as he has chosen.
    pub placed: Vec<FigureId>,
}

/// Everyone's fire at one target.
#[derive(Clone, Debug)]
pub struct Volley {
    pub mark: Mark,
    /// Never empty.
    pub bursts: Vec<Burst>,
    pub bunch: Vec<FigureId>,
}

impl Volley {
    /// At the target himself.
    pub fn shots(&self) -> impl Iterator<Item = &Shot> {
        self.bursts.iter().map(|burst| &burst.shot)
    }
}

pub fn fire_dice(view: &View, shot: &Shot, band: RangeBand) -> Modifiers {
    dice_of(view, shot.firer, shot.weapon, band)
}

pub fn dice_of(view: &View, firer: FigureId, weapon: WeaponId, band: RangeBand) -> Modifiers {
    let weapon = view.numbers.weapon(weapon);
    let (name, dice) =
        (format!("{}, {}", weapon.name, band_in_words(view, band)), weapon.fire[band.0]);
    let is_aimed = dice > 0 && acts_as(view, firer, AIMING);
    let dice = Modifiers::from_base(name, dice as i8);
    less_if_stunned(view, firer, dice.when(is_aimed, "Aimed", view.numbers.aiming.dice))
}

/// Before a man's dice: he and his crew show themselves, and a new turn's count begins.
pub fn open_up(play: &mut Play, firer: FigureId, attacked: Subject) -> Step<()> {
    reveal(play, &with_crews(&play.view(), &[firer]));
    give_away(play, firer, attacked)?;
    play.referee.set(firer, SHOTS, shots_this_turn(&play.view(), firer));
    play.referee.set(firer, FIRED, play.view().turn());
    Ok(())
}

/// After them: a shot and his aim are spent, and so is any claim of his or his crew's.
pub fn cease_fire(play: &mut Play, firer: FigureId) {
    play.referee.set(firer, SHOTS, shots_this_turn(&play.view(), firer) + 1);
    play.referee.unmark(firer, AIMING);
    let crew: Vec<FigureId> =
        [Some(firer), mate_of(&play.view(), firer)].into_iter().flatten().collect();
    play.state.forget_claims(&crew);
}

/// How much one shot from a weapon does to show where its target is.
pub fn volume_of(view: &View, weapon: WeaponId) -> i16 {
    if view.numbers.weapon(weapon).is_automatic() { view.numbers.spotting.shots } else { 1 }
}

/// The dice at each man in the spray: those that the firer has placed, and the rest evenly.
pub fn spray_shares<'b>(view: &View, burst: &'b Burst, dice: i32) -> Vec<(&'b Shot, i8)> {
    let standing = burst.spray.iter().filter(|shot| !view[shot.mark.man].removed);
    let mut shares: Vec<(&Shot, i8)> = standing.map(|shot| (shot, 0)).collect();
    for die in 0..spray_dice(dice) {
        let is_named = |shot: &Shot| burst.placed.get(die) == Some(&shot.mark.man);
        if let Some((_, share)) = shares.iter_mut().min_by_key(|it| (!is_named(it.0), it.1)) {
            *share += 1;
        }
    }
    shares
}

/// What these men can bring to bear on an enemy. Refuses if that is nothing.
pub fn volley_at(view: &View, firers: &[FigureId], enemy: FigureId) -> Step<Volley> {
    let mark = mark_for(view, firers, enemy)?;
    let shots = shots_at(view, firers, mark)?;
    let bunch = bunched_with(view, firers, mark)?;
    let mut bursts = Vec::new();
    for shot in shots {
        let mut spray = Vec::new();
        for &man in bunch.iter().filter(|_| view.numbers.weapon(shot.weapon).is_automatic()) {
            let mark = where_he_stands(view, man);
            spray.extend(view.granting(Some(Shot { mark, ..shot }), || sprayed(view, shot, mark))?);
        }
        bursts.push(Burst { shot, spray, placed: Vec::new() });
    }
    Ok(Volley { mark, bursts, bunch })
}

/// The same man's shot at another of a bunch, if he can see him. It is not on the target's screen.
fn sprayed(view: &View, shot: Shot, mark: Mark) -> Step<Option<Shot>> {
    let Some(range) = ranges_to(view, &[shot.firer], mark, Manner::Alone)?[0] else {
        return Ok(None);
    };
    let cover = covers_from(view, &[shot.firer], mark, Manner::Alone)?[0];
    Ok(Some(Shot { mark, range, cover, ..shot }))
}

pub fn shots_at(view: &View, firers: &[FigureId], mark: Mark) -> Step<Vec<Shot>> {
    let enemy = || view.name(mark.man);
    let mut shots = Vec::new();
    let mut is_in_sight = false;
    for (&firer, range) in firers.iter().zip(ranges_to(view, firers, mark, RANGE)?) {
        let Some(range) = range else { continue };
        is_in_sight = true;
        let weapon = weapon_in_use(view, firer)?;
        let shot = Shot { firer, weapon, mark, range, cover: Cover::Open };
        shots.extend((fire_dice(view, &shot, range.band).sum() > 0).then_some(shot));
    }
    match (is_in_sight, shots.is_empty()) {
        (false, _) => return refuse(Refused::OutOfSight(enemy())),
        (true, true) => return refuse(Refused::OutOfRange(enemy())),
        (true, false) => {}
    }

    let in_range: Vec<FigureId> = shots.iter().map(|shot| shot.firer).collect();
    let mut spotted = Vec::new();
    for (shot, cover) in shots.into_iter().zip(covers_from(view, &in_range, mark, COVER)?) {
        let is_in_plain_view = mark.is_on_the_way || !is_hard_to_spot(shot.range.band, cover);
        if is_in_plain_view || has_spotted(view, shot.firer, mark.man)? {
            spotted.push(Shot { cover, ..shot });
        }
    }
    if spotted.is_empty() {
        let far = view.label(view.numbers.range.bands[1]);
        return refuse(Refused::NotSpotted(enemy(), far));
    }
    Ok(spotted)
}

/// Gives the men who fired.
pub fn fire_volley(play: &mut Play, volley: &Volley) -> Step<Vec<FigureId>> {
    let (mark, mut fired, mut is_hit) = (volley.mark, Vec::new(), false);
    for burst in &volley.bursts {
        if play.view()[mark.man].removed {
            break;
        }
        open_up(play, burst.shot.firer, mark.man.into())?;
        play.referee.face(burst.shot.firer, mark.man);
        let volume = volume_of(&play.view(), burst.shot.weapon);
        for &man in [mark.man].iter().chain(&volley.bunch) {
            come_under_fire(play, man, volume);
        }
        is_hit |= fire_burst(play, burst)?;
        cease_fire(play, burst.shot.firer);
        fired.push(burst.shot.firer);
    }
    if is_hit {
        stop_short(play, mark);
    }
    end_fire_teams(play, &volley.bunch);
    Ok(fired)
}

/// Says whether the main target had to roll for a wound.
fn fire_burst(play: &mut Play, burst: &Burst) -> Step<bool> {
    let shot = &burst.shot;
    let band = settle_range(play, shot.range, shot.firer)?;
    let dice = fire_dice(&play.view(), shot, band);
    for (sprayed, share) in spray_shares(&play.view(), burst, dice.sum()) {
        if shoot(play, sprayed, Modifiers::from_base("Spray", share), None)? {
            stop_short(play, sprayed.mark);
        }
    }
    shoot(play, shot, dice, Some(band))
}

/// A spray has no `band` settled: any doubt is left until there are hits to save.
fn shoot(play: &mut Play, shot: &Shot, dice: Modifiers, band: Option<RangeBand>) -> Step<bool> {
    let (firer, target) = (shot.firer, shot.mark.man);
    let view = play.view();
    let when = if shot.mark.is_on_the_way { " on the move" } else { "" };
    let does = if band.is_some() { "fires at" } else { "sprays" };
    let claim = claim_against(&view, firer, shot.mark);
    let title = format!("{} {does} {}{when}", view.name(firer), view.name(target));
    let needs = score_needed(&view, firer);
    let attack = AttackRoll { kind: ClashKind::Shot, attacker: firer, target, title, dice, needs };
    let hits = roll_for_effect(play, &attack)?;
    if hits == 0 {
        return Ok(false);
    }
    let band = band.map_or_else(|| settle_range(play, shot.range, target), Ok)?;
    let saves = named_saves(&play.view(), band, shot.cover, shot.mark.is_crossing);
    let wound_rolls = take_hits(play, &attack, hits, &saves)?;
    grant_claim(play, target, claim);
    Ok(wound_rolls > 0)
}

pub fn settle_range(play: &mut Play, range: Range, roller: FigureId) -> Step<RangeBand> {
    let near = range.band;
    if !range.is_in_doubt {
        return Ok(near);
    }
    let band = |face| if face >= play.numbers.range.nearer_on { near } else { near.next() };
    let words = [near, near.next()].map(|band| band_in_words(&play.view(), band));
    let limit = play.view().label(play.numbers.range.bands[near.0]);
    let entry = play.entry_for(&[roller], format!("The range is just on {limit}"), Rule::Fire);
    let meaning = |face: u8| words[usize::from(band(face) != near)].clone();
    Ok(band(play.referee.throw(Die::D6, entry, &Modifiers::default(), &meaning)?))
}
