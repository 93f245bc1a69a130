//! Two other periods, as house rules. The numbers are ours, and not the article's.

use serde_json::json;

use crate::rulebook::prelude::*;

pub fn rule_sets() -> Vec<(&'static str, HouseRules)> {
    vec![("Black powder", black_powder()), ("Modern", modern())]
}

/// Guns miss, above all at a distance or on the move, so it comes down to cold steel.
fn black_powder() -> HouseRules {
    HouseRules(json!({
        "weapons": {
            "0": { "name": "Flintlock pistol", "factor": 9, "range": 1200 },
            "1": { "name": "Musket", "bearer": "Musketeer", "factor": 8, "range": 4000 },
            "2": { "name": "Baker rifle", "bearer": "Sharpshooter", "factor": 7 },
            "3": { "name": "Blunderbuss", "bearer": "Sapper", "factor": 6, "range": 1500 },
            "4": { "name": "Volley gun", "bearer": "Sergeant", "factor": 6, "range": 2500 },
        },
        "fire": { "firer_normal": 5, "medium_range": 2, "long_range": 4 },
        "hand_to_hand": { "bayonet": 4, "sword": 5, "pistol": 3, "starting": 3 },
    }))
}

/// Everyone has an automatic weapon and a sight, so the first to be seen is the first to fall.
fn modern() -> HouseRules {
    HouseRules(json!({
        "weapons": {
            "0": { "factor": 7, "range": 2500 },
            "1": { "name": "Assault rifle", "factor": 5 },
            "2": { "name": "Marksman rifle", "bearer": "Marksman", "factor": 4 },
            "3": { "name": "Shotgun", "bearer": "Breacher", "factor": 4, "range": 2000 },
            "4": { "name": "Minimi", "factor": 3 },
        },
        "fire": { "firer_cautious": 1, "firer_normal": 3, "medium_beyond": 3000, "long_beyond": 5000 },
        "search": { "each_earlier_search": 3 },
    }))
}
