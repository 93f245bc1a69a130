//! What `rules.md` cannot read straight from the numbers.

use crate::games::firefight::ending::NIGHTFALL;
use crate::games::firefight::numbers::Numbers;
use crate::games::firefight::pieces::ALLIES;
use crate::games::firefight::scenario::Scenario;
use crate::rulebook::prelude::*;

pub fn fill(numbers: &Numbers, places: &mut Places) {
    let aim = |scenario: &Scenario| vec![scenario.name().into(), scenario.aim(ALLIES, numbers)];
    places.rows("scenarios", Scenario::ALL.iter().map(aim));
    places.rows("wounds", numbers.wound_table().in_words());
    places.rows("grenades", numbers.grenade_table().in_words());
    places.issued(numbers.weapons.iter().map(|arms| arms.issued));
    places.text("cover_reach", Units::Inches.label(Ground::COVER_REACH));
    places.text("nightfall", NIGHTFALL);
}
