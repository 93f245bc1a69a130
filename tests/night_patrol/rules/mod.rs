//! The rules, in the order of `rules.md`.

use super::prelude::*;
use sandtable::internal::engine::campaign::{Roster, open_chapter, standing, strike_off};
use sandtable::internal::landscape::{Country, farmland};

named! {
    pub enum Rule {
        Night = "night";
        Firing = "firing";
    }
}

const ROSTER: Roster = Roster {
    struck_off: &[KILLED_ON_NIGHT],
    passing_markers: &[PINNED, ACTED],
    ..Roster::new(&["Ash", "Bell", "Cole", "Dunn", "Earl"], &["Vik", "Wolf", "Xan", "York", "Zell"])
};

pub const TRAY: [TerrainKind; 3] = [TerrainKind::Hedge, TerrainKind::Tree, TerrainKind::Wall];

pub fn lay_table(seed: Seed) -> Table {
    farmland(seed, Country::Open, Length::feet(3), Length::feet(2))
}

/// The men who have yet to act this turn.
pub fn ready(view: &View) -> Vec<FigureId> {
    only(&standing(view, view.state.to_act), |man| !view.has(man, ACTED))
}

fn is_a_patrol_gone(view: &View) -> bool {
    Side::BOTH.into_iter().any(|side| view.in_action(side).next().is_none())
}

pub fn next(view: &View) -> Next {
    match view.state {
        state if state.is_over => Next::Over,
        _ if ready(view).is_empty() || is_a_patrol_gone(view) => Next::Automatic,
        state => Next::Decision(state.to_act),
    }
}

pub fn advance(play: &mut Play) {
    let is_dawn = play.state.to_act == Side::Red && play.state.turns_left == 0;
    if play.state.night == 0 {
        for side in Side::BOTH.repeat(play.numbers.night.men.into()) {
            ROSTER.enlist(play.referee, side, "Scout", SCOUT);
        }
        begin_night(play);
    } else if is_a_patrol_gone(&play.view()) || is_dawn && play.state.night == play.state.nights {
        play.state.is_over = true;
    } else if is_dawn {
        end_night(play);
        begin_night(play);
    } else if play.state.to_act == Side::Blue {
        hand_over(play, Side::Red);
    } else {
        play.state.turns_left -= 1;
        hand_over(play, Side::Blue);
        play.referee.begin_turn();
    }
}

fn begin_night(play: &mut Play) {
    play.state.night += 1;
    play.state.turns_left = play.numbers.night.turns - 1;
    open_chapter(play.referee, "Night", play.state.night);
    for (side, edge) in [(Side::Blue, Edge::West), (Side::Red, Edge::East)] {
        for man in ROSTER.on_strength(&play.view(), side) {
            play.referee.shift(man, Place::OffTable(vec![edge].into()), Vec::new());
        }
    }
    hand_over(play, Side::Blue);
    play.referee.begin_turn();
}

fn end_night(play: &mut Play) {
    for man in Side::BOTH.map(|side| Vec::from_iter(play.view().fallen(side))).concat() {
        if !ROSTER.is_struck_off(&play.view(), man) {
            strike_off(play.referee, man, KILLED_ON_NIGHT, play.state.night);
        }
    }
    ROSTER.return_to_camp(play.referee, lay_table, |_, _, _| {});
}

/// A pinned man spends his action getting up.
fn hand_over(play: &mut Play, side: Side) {
    play.state.to_act = side;
    for man in standing(&play.view(), side) {
        if play.view().has(man, PINNED) {
            play.referee.unmark(man, PINNED);
            play.referee.mark(man, ACTED);
        } else {
            play.referee.unmark(man, ACTED);
        }
    }
}

pub fn paces(numbers: &Numbers) -> Vec<Pace> {
    let open = numbers.night.pace;
    vec![Pace { name: "Walk", allowance: Allowance { open, crossing: open / 2 } }]
}

pub fn shot(numbers: &Numbers, has_cover: bool, entry: Entry) -> Roll<'_, Hit> {
    let modifiers = Modifiers::default().when(has_cover, "In cover", numbers.firing.cover);
    Roll::on(&numbers.firing.results, Die::D6, entry).adding(modifiers)
}

pub fn fire(play: &mut Play, man: FigureId, enemy: FigureId, has_cover: bool) -> Step<()> {
    let entry = play.entry(man, &format!("fires at {}", play.name(enemy)), Rule::Firing);
    let roll = shot(play.numbers, has_cover, entry.clash(ClashKind::Shot, man, enemy));
    match play.referee.roll(roll)? {
        Hit::Miss => play.referee.attack(AttackKind::Shot, man, enemy, Harm::None),
        Hit::Pinned => {
            play.referee.attack(AttackKind::Shot, man, enemy, Harm::Shaken);
            play.referee.mark(enemy, PINNED);
        }
        Hit::Killed => {
            play.referee.attack(AttackKind::Shot, man, enemy, Harm::Down);
            play.referee.record(Fact::Removed(enemy));
            play.referee.add_to_count(man, KILLS, 1);
        }
    }
    Ok(())
}

/// Red wins a tie.
pub fn winner(view: &View) -> Side {
    let [blue, red] = Side::BOTH.map(|side| view.in_action(side).count());
    if blue > red { Side::Blue } else { Side::Red }
}
