//! The numbers as the rules print them.

use super::numbers::{Aims, Arms, Costs, Distances, Harm, Numbers, Saves};
use crate::rulebook::prelude::*;

impl Numbers {
    pub fn standard() -> Self {
        let inches = Length::inches;
        let arms = |name: &str, model, fire, close| Arms {
            id: name.to_ascii_lowercase(),
            name: name.into(),
            model,
            fire,
            close,
            issued: PerSide::default(),
        };
        Self {
            costs: Costs {
                dive: 1,
                safe_move: 1,
                move_to_cover: 2,
                move_in_open: 3,
                advance: 2,
                fire: 2,
                aim: 1,
                prime: 2,
                throw: 3,
                assault: 3,
                motivate: 1,
                unsuppress: 1,
                rally: 1,
                orders: 1,
                each_in_group: 1,
                lift: 1,
            },
            weapons: vec![
                arms("MG42", Model::MachineGun, [8, 8, 7, 6], 2),
                arms("LMG", Model::Lmg, [5, 5, 4, 3], 2),
                arms("SMG", Model::Smg, [5, 4, 2, 0], 5),
                arms("Carbine", Model::Carbine, [4, 3, 2, 1], 4),
                arms("Garand", Model::Rifle, [3, 3, 3, 2], 3),
                arms("Rifle", Model::Rifle, [2, 2, 2, 1], 2),
                arms("Pistol", Model::Pistol, [2, 1, 0, 0], 3),
            ],
            loader: 2,
            needs: 5,
            saves: Saves {
                basic: 1,
                long_range: 1,
                crossing: 1,
                light: 1,
                heavy: 2,
                dug_in: 3,
                close_heavy: 1,
                close_dug_in: 2,
            },
            distances: Distances {
                full_move: inches(6),
                carrying: inches(4),
                dive: inches(2),
                rout: inches(6),
                assault: inches(6),
                bands: [6, 12, 24].map(inches),
                crossing: inches(4),
                near_cover: inches(2),
                bunched: inches(1),
                spray: inches(3),
                beside: inches(2),
                command: inches(4),
                command_in_sight: inches(6),
                command_in_quiet: inches(9),
                grenade: inches(4),
                grenade_at_house: inches(2),
                blast: inches(1),
                blast_in_trench: inches(2),
                hidden: inches(12),
            },
            harm: Harm { dead: 2, light_wound: 3, grenade_misses: 2, grenade_suppresses: 5 },
            aims: Aims { zone: inches(4), turns_to_hold: 3, losses_allowed: 4, lull: 15 },
        }
    }
}
