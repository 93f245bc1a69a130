//! The standard numbers. All are the article's, except `supplied` and each weapon's sidearm.

use super::numbers::{
    Distances, Fire, FoundTest, HandToHand, IndoorTest, Numbers, Search, Sidearm, Supplied,
    TurnsAllowed, Weapon, WeaponId, WindowTest,
};
use super::results::Encounter::{EnemyFirst, FriendFirst, Nothing};
use super::results::Reaction::{Assaults, Fires, IsAssaulted, IsFiredAt, Runs, Surrenders};
use super::results::{AtWindow, Draws, Hit, SetAside};
use crate::rulebook::prelude::*;

pub fn standard() -> Numbers {
    Numbers {
        die: Die::D10,
        distances: Distances {
            cautious: Length::cm(10),
            normal: Length::cm(20),
            alert: Length::cm(15),
            runner_exit: Length::cm(10),
            escort: Length::cm(10),
        },
        set_aside: Bands::new(&[(4, SetAside(0)), (7, SetAside(1))], SetAside(2)),
        approach: Bands::new(&[(1, EnemyFirst), (9, Nothing)], FriendFirst),
        entry: Bands::new(&[(2, EnemyFirst), (8, Nothing)], FriendFirst),
        exit: Bands::new(&[(1, EnemyFirst)], Nothing),
        window: WindowTest {
            suppressed: 1,
            under_fire: 1,
            hidden: -1,
            loading: -1,
            each_pursuer: 1,
            results: Bands::new(&[(1, AtWindow::Reloads), (5, AtWindow::Hides)], AtWindow::Fires),
        },
        indoors: IndoorTest {
            each_extra_friend: 1,
            suppressed: 2,
            each_enemy_lost: 1,
            each_friend_lost: -2,
            results: Bands::new(&[(2, Assaults), (7, Fires), (9, Runs)], Surrenders),
        },
        search: Search {
            allowed: 3,
            each_extra_man: 1,
            each_earlier_search: 2,
            small: 2,
            large: -2,
            results: Bands::new(&[(7, Draws(0)), (9, Draws(1)), (11, Draws(2))], Draws(3)),
        },
        found: FoundTest {
            each_extra_friend: 1,
            each_found_before: 1,
            each_surrender: 2,
            results: Bands::new(
                &[(1, Assaults), (3, Fires), (4, IsAssaulted), (5, IsFiredAt), (8, Runs)],
                Surrenders,
            ),
        },
        cornered: Bands::new(&[(4, Surrenders)], Fires),
        weapons: weapons(),
        fire: Fire {
            cover: 2,
            firer_cautious: 2,
            firer_normal: 4,
            target_cautious: 1,
            target_normal: 2,
            medium_beyond: Length::cm(20),
            medium_range: 1,
            long_beyond: Length::cm(30),
            long_range: 3,
            suppressed: 2,
            results: Bands::new(
                &[(-3, Hit::Miss), (-2, Hit::Suppressed), (-1, Hit::Neutralized)],
                Hit::OutOfAction,
            ),
        },
        hand_to_hand: HandToHand {
            rifle_butt: 1,
            entrenching_tool: 2,
            bayonet: 3,
            sword: 4,
            pistol: 5,
            starting: 2,
            cover: -2,
            suppressed: -5,
        },
        blanks_a_building: 2,
        prisoners_a_guard: 2,
        supplied: supplied(),
    }
}

fn weapons() -> Vec<Weapon> {
    let weapon = |id: &str, name: &str, bearer: &str, model, factor, sidearm| Weapon {
        id: id.into(),
        name: name.into(),
        bearer: bearer.into(),
        model,
        factor,
        range: None,
        sidearm,
        issued: PerSide::default(),
    };
    let pistol = weapon("pistol", "Pistol", "Officer", Model::Pistol, 8, Sidearm::Pistol);
    vec![
        Weapon { range: Some(Length::cm(20)), ..pistol },
        weapon("rifle", "Rifle", "Rifleman", Model::Rifle, 7, Sidearm::Bayonet),
        weapon("sniper", "Sniper rifle", "Sniper", Model::Sniper, 6, Sidearm::RifleButt),
        weapon("smg", "SMG", "SMG gunner", Model::Smg, 5, Sidearm::EntrenchingTool),
        weapon("lmg", "LMG", "Machine gunner", Model::Lmg, 4, Sidearm::RifleButt),
    ]
}

fn supplied() -> Supplied {
    let [pistol, rifle, sniper, smg, lmg] = [0, 1, 2, 3, 4].map(WeaponId);
    Supplied {
        enemy_weapons: vec![rifle, rifle, smg, rifle, lmg, rifle, sniper, rifle, pistol, rifle],
        arms_length: Length::cm(3),
        clock: TurnsAllowed { each_building: 6, extra: 4 },
        blanks_kept: 3,
        swift_medal: TurnsAllowed { each_building: 4, extra: 2 },
    }
}
