//! A guess at a hidden defence: the usual squad, in good cover that no attacker has come near.

use crate::games::firefight::options::Nation;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::cover::{cover_from, places_in_cover};
use crate::games::firefight::rules::deployment::deployment_depth;
use crate::games::firefight::rules::table::{from_own_edge, grid};
use crate::games::firefight::rules::who_is_where::{kit_of, own_men};

/// Each man takes the best cover of so many places, picked by lot.
const CHOICES: usize = 3;

const RIFLEMAN: Kit = Kit { role: Role::Private, weapon: RIFLE };
const GUNNER: Kit = Kit { role: Role::Private, weapon: MG42 };

pub fn deal(view: &View, random: &mut Random) -> Deal {
    let mut deal = Deal::default();
    let everyone = (0..view.next_figure_id().0).map(FigureId);
    let hidden: Vec<FigureId> = everyone.filter(|&man| view.figure(man).is_none()).collect();
    if hidden.is_empty() {
        return deal;
    }
    let mut vacant = hiding_places(view);
    for man in hidden {
        let kit = likely_kit(view, man);
        let gun = deal.figures.last().filter(|_| kit == Kit::LOADER);
        let beside_the_gun = gun.and_then(|gun| beside(view, gun.place));
        let place = beside_the_gun.or_else(|| pick_place(view, &mut vacant, random));
        enlist(view, &mut deal, man, kit, place.unwrap_or(Place::Away));
    }
    deal
}

/// Open ground only if there is no cover left to hide in.
fn hiding_places(view: &View) -> Vec<Place> {
    let in_cover = only(&places_in_cover(view.ground()), |place| could_hide_in(view, place));
    let anywhere = || grid(view.ground()).map(Place::At).filter(|&it| could_hide_in(view, it));
    if in_cover.is_empty() { anywhere().collect() } else { in_cover }
}

fn could_hide_in(view: &View, place: Place) -> bool {
    let (ground, at, defender) = (view.ground(), place.position(), view.side().opponent());
    let would_find =
        |man| ground.range(view.position(man), at) <= view.numbers.hidden_defence.found_at;
    from_own_edge(view.table(), defender, ground.centre(at)) <= deployment_depth(view, defender)
        && !own_men(view).into_iter().any(would_find)
}

fn pick_place(view: &View, vacant: &mut Vec<Place>, random: &mut Random) -> Option<Place> {
    let (ground, front) = (view.ground(), view.table().centre());
    let cover = |place: &Place| cover_from(ground, place.position(), front, Length::ZERO);
    let place = (0..CHOICES).filter_map(|_| random.pick(vacant).copied()).max_by_key(cover)?;
    if vacant.len() > 1 {
        vacant.retain(|&other| other != place);
    }
    Some(place)
}

fn beside(view: &View, place: Place) -> Option<Place> {
    let Place::At(at) = place else { return Some(place) };
    let crowd = [at];
    let room = view.ground().standing_room(at, &crowd).take(12);
    room.map(Place::At).find(|&place| could_hide_in(view, place))
}

/// What the scenario's own squad has in his place on the list, unless a man seen says otherwise.
fn likely_kit(view: &View, man: FigureId) -> Kit {
    let seen = |id| view.figure(FigureId(id)).map(|figure| kit_of(view, figure.id));
    let (before, after) = (seen(man.0.wrapping_sub(1)), seen(man.0 + 1));
    let rows = view.state.terms.scenario.germans().to_vec();
    let kits = Squad { nation: Nation::German, rows, quality: Vec::new() }.kits();
    let number = usize::from(man.0).saturating_sub(view.state.strength[ALLIES].into());
    match kits.get(number).copied().unwrap_or(RIFLEMAN) {
        _ if before == Some(GUNNER) => Kit::LOADER,
        _ if after == Some(Kit::LOADER) => GUNNER,
        Kit::LOADER if before.is_some() => RIFLEMAN,
        GUNNER if after.is_some() => RIFLEMAN,
        usual => usual,
    }
}

fn enlist(view: &View, deal: &mut Deal, man: FigureId, kit: Kit, place: Place) {
    let model = view.numbers.weapon(kit.weapon).model;
    let figure = Figure::new(man, view.side().opponent(), "", "", model, place);
    deal.figures.push(Figure { concealed: true, ..figure });
    let record = [
        (ROLE.counter, kit.role.to_count()),
        (WEAPON.counter, kit.weapon.to_count()),
        (GRENADES.counter, Supply::Attacks(1).to_count()),
        (QUALITY.counter, Squad::USUAL_QUALITY),
    ];
    deal.facts.extend(record.map(|(counter, count)| Fact::Counted(man.into(), counter, count)));
    deal.facts.extend(kit.is_leader().then_some(Fact::Marked(man.into(), LEADER)));
}
