//! Supporting fire: on a building or a trench in which nobody has been seen.
//!
//! The firer's side learns only what it rolled. All that befalls a hidden man is rolled in secret.

use super::Rule;
use super::costs::afford;
use super::cover::is_in_trench;
use super::deployment::deployment_depth;
use super::fire_teams::end_fire_teams;
use super::hidden_defence::men_unseen;
use super::hideouts::{Hideout, sector_at};
use super::range::{Range, ranges_to_place};
use super::real_table::switched_off;
use super::saves::named_saves;
use super::shooting::{cease_fire, dice_of, open_up, settle_range, volume_of};
use super::simple_orders::supports_an_assault;
use super::spotting::come_under_fire;
use super::table::from_own_edge;
use super::weapon_teams::{firers_among, weapon_in_use};
use super::who_is_where::{is_a_trench, men_in, men_of, own_men, place_name, shelter_at, trenches};
use super::wounds::{AttackRoll, hits_in_words, pool, score_needed, take_hits};
use crate::games::firefight::prelude::*;

/// One man's fire on a place.
#[derive(Clone, Copy, Debug)]
pub struct BlindShot {
    pub firer: FigureId,
    pub weapon: WeaponId,
    pub range: Range,
}

#[derive(Clone, Debug)]
pub struct SupportingFire {
    pub place: TerrainId,
    /// Never empty.
    pub shots: Vec<BlindShot>,
}

/// At a real table the players can see who is in a trench, and the app cannot.
fn is_seen_to_hold(view: &View, place: TerrainId, side: Side) -> bool {
    let is_dug_in = |man| is_in_trench(view.ground(), view.position(man), place);
    !men_in(view, place, side).is_empty()
        || is_a_trench(view, place) && men_of(view, side).into_iter().any(is_dug_in)
}

/// Where hidden men could still be: on their own ground, and too far off to have been found.
pub fn suspect_places(view: &View) -> Vec<TerrainId> {
    if men_unseen(view) == 0 {
        return Vec::new();
    }
    let (enemy, squad) = (view.side().opponent(), own_men(view));
    let could_hide_men = |id: TerrainId| {
        let centre = view.table()[id].footprint.centre;
        from_own_edge(view.table(), enemy, centre) <= deployment_depth(view, enemy)
            && squad.iter().all(|&man| view.gap(man, id) > view.numbers.hidden_defence.found_at)
    };
    let is_empty = |id| Side::BOTH.into_iter().all(|side| !is_seen_to_hold(view, id, side));
    let places = [view.buildings(), trenches(view)].concat();
    only(&places, |id| is_empty(id) && (view.is_real_table() || could_hide_men(id)))
}

pub fn check_supporting_fire(view: &View, men: &[FigureId], at: Target) -> Step<SupportingFire> {
    let Target::Terrain(place) = at else { return refuse(Refused::NoSuchShelter) };
    let name = place_name(view, shelter_at(view, place)?);
    if is_seen_to_hold(view, place, view.side().opponent()) {
        return refuse(Refused::EnemySeenIn(name));
    }
    if is_seen_to_hold(view, place, view.side()) {
        return refuse(Refused::FriendsIn(name));
    }
    let firers = firers_among(view, men)?;
    afford(view, view.numbers.costs.fire)?;
    let supports = |man| matches!(supports_an_assault(view, man, place.into()), Ok(true));
    let firers = only(&firers, supports);
    if firers.is_empty() {
        return refuse(Refused::NoAssaultToSupport(name));
    }
    Ok(SupportingFire { place, shots: blind_shots(view, &firers, place)? })
}

/// What these men can bring to bear on a place. Refuses if that is nothing.
pub fn blind_shots(view: &View, firers: &[FigureId], place: TerrainId) -> Step<Vec<BlindShot>> {
    let mut shots = Vec::new();
    for (&firer, range) in firers.iter().zip(ranges_to_place(view, firers, place)?) {
        let Some(range) = range else { continue };
        shots.push(BlindShot { firer, weapon: weapon_in_use(view, firer)?, range });
    }
    if shots.is_empty() {
        return refuse(Refused::OutOfSight(place_name(view, place)));
    }
    shots.retain(|shot| dice_of(view, shot.firer, shot.weapon, shot.range.band).sum() > 0);
    if shots.is_empty() { refuse(Refused::OutOfRange(place_name(view, place))) } else { Ok(shots) }
}

pub fn cover_in(view: &View, place: TerrainId) -> Cover {
    Cover::of(view.table()[place].kind)
}

/// A real table is asked about every man on the sketch map, alive or dead, so the question gives
/// nothing away. The app's own posts are in whatever trench their sector has.
fn hidden_in(view: &View, place: TerrainId, side: Side) -> Step<Vec<FigureId>> {
    let hidden = view.figures().filter(|man| man.side == side && man.concealed);
    let hidden: Vec<FigureId> = hidden.map(|man| man.id).collect();
    if !is_a_trench(view, place) {
        return Ok(only(&hidden, |man| view.building_of(man) == Some(place)));
    }
    let (table, centre) = (view.table(), view.table()[place].footprint.centre);
    let is_his_ground = from_own_edge(table, side, centre) <= deployment_depth(view, side);
    let post = Hideout::Post(sector_at(table, centre));
    let posted = only(&hidden, |man| is_his_ground && Hideout::of(view, man) == Some(post));
    let sketched = view.which_are_as(
        switched_off("In it, on the sketch"),
        &format!("lurking:{}", place.0),
        (&only(&hidden, |man| Hideout::of(view, man).is_none()), &[]),
        &|man| is_in_trench(view.ground(), view.position(man), place),
        &|| format!("in {}, by the defender’s sketch map", place_name(view, place)),
    )?;
    Ok([posted, sketched].concat())
}

pub fn lay_supporting_fire(play: &mut Play, fire: &SupportingFire) -> Step<()> {
    let enemy = play.view()[fire.shots[0].firer].side.opponent();
    let garrison = hidden_in(&play.view(), fire.place, enemy)?;
    play.state.has_contact = true;
    for &shot in &fire.shots {
        open_up(play, shot.firer, fire.place.into())?;
        fire_blind(play, shot, fire.place, &garrison)?;
        cease_fire(play, shot.firer);
        end_fire_teams(play, &[shot.firer]);
    }
    Ok(())
}

/// Ours: a man's hits all fall on one of the garrison, picked by lot.
fn fire_blind(
    play: &mut Play,
    shot: BlindShot,
    place: TerrainId,
    garrison: &[FigureId],
) -> Step<()> {
    let (firer, band) = (shot.firer, settle_range(play, shot.range, shot.firer)?);
    let view = play.view();
    let (dice, needs) = (dice_of(&view, firer, shot.weapon, band), score_needed(&view, firer));
    let saves = named_saves(&view, band, cover_in(&view, place), false);
    let (volume, garrison) =
        (volume_of(&view, shot.weapon), only(garrison, |man| !view[man].removed));
    let title = format!("{} fires on {}", view.name(firer), place_name(&view, place));
    if dice.sum() < 1 {
        return Ok(());
    }
    let entry = play.entry_for(&[firer], &title, Rule::Support).weight(Weight::Notable);
    let meaning = |hits| match hits {
        0 => hits_in_words(hits),
        _ => format!("{}, if anyone is there", hits_in_words(hits)),
    };
    let hits = play.referee.throw(pool(&dice, needs), entry, &dice, &meaning)?;

    garrison.iter().for_each(|&man| come_under_fire(play, man, volume));
    if hits > 0 && !garrison.is_empty() {
        let target = garrison[play.referee.draw_lots(garrison.len() as u32) as usize];
        play.referee.attack(AttackKind::Shot, firer, target, Harm::None);
        let attack =
            AttackRoll { kind: ClashKind::Shot, attacker: firer, target, title, dice, needs };
        take_hits(play, &attack, hits, &saves)?;
    }
    Ok(())
}
