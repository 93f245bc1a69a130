//! What the player is shown: records, roster flags and warnings.

use sandtable::internal::games::rearguard::pieces::Troop::*;
use sandtable::internal::geometry::TerrainKind;
use sandtable::internal::rulebook::Target;

use crate::playing::{At, Playing};
use crate::scenario::{Scenario, standard, start};

#[test]
fn placing_evalon_on_the_bridge_must_be_confirmed() {
    let game = Playing(start(standard(1)));
    let mut terrain = game.0.board().table().terrain.iter();
    let bridge = terrain.find(|piece| piece.kind == TerrainKind::Bridge).unwrap();
    let mut order = game.order(&["Evalon"], "deploy", At::Spot(560.0, 60.0));
    assert_eq!(game.0.preview(&order).unwrap().confirmation, None);
    order.target = Target::Ground(bridge.footprint.centre);
    assert!(game.0.preview(&order).unwrap().confirmation.unwrap().contains("block the bridge"));
}

#[test]
fn the_roster_flags_whatever_the_pips_will_pay_for() {
    let flags = |pips| {
        let scenario = Scenario::evalon_at(300.0, 400.0).fugitive("Near", Spears, 400.0, 400.0);
        let game = scenario.fugitive("Far", Spears, 50.0, 60.0).pips(pips).play();
        ["Evalon", "Near", "Far"].map(|name| game.flags(name).contains(&true))
    };
    assert_eq!([0, 1, 2].map(flags), [[false; 3], [true, false, false], [true, true, false]]);
}

#[test]
fn a_record_says_what_a_troop_type_fears() {
    let profile = |troop| Scenario::new().pursuer("It", troop, 300.0, 100.0).play().profile("It");
    let lines = [
        "Type: Knights: mounted",
        "Worth: 2 army points (AP)",
        "Combat: 3 against foot, 4 against others",
        "Move: 300 paces (3 in), 400 by road, 200 in bad going",
        "Dies if beaten: By Behemoth, or in bad going",
    ];
    assert_eq!(profile(Knights), lines);
    assert_eq!(profile(Hordes)[4], "Dies if beaten: By Knights or Warband");
    assert_eq!(profile(Behemoth).len(), 4);
}
