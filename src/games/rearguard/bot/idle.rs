//! The idle bot, which gives the army no help.

use super::simple_orders::{bridgehead, deploy_at, end_turn_order, way_out};
use super::worth::patience;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::crowd_of;
use crate::games::rearguard::rules::new_units::is_nobody_left_to_save;
use crate::games::rearguard::rules::outlook::look_ahead;

/// He waits beside the bridge, as far from the enemy as he can be and one move from safety.
/// He goes when the pursuit arrives with no fugitive left ahead of it, or nobody else can come.
pub fn wait_by_the_bridge(view: &View) -> Order {
    let crowd = crowd_of(view);
    if view.state.phase == Phase::Deployment {
        return deploy_at(view, bridgehead(view));
    }

    let outlook = look_ahead(view, crowd.clone(), &[]);
    let exit = crowd.rules.bridge.exit();
    let nearest = |side| {
        let others = crowd.of_side(side).filter(|element| element.id != EVALON);
        others.map(|element| element.stand.centre.distance(exit)).fold(f64::MAX, f64::min)
    };
    let is_attacked = outlook.fights().iter().any(|fight| fight.ours == EVALON);
    let is_last = is_nobody_left_to_save(view);
    let must_go = outlook.crosser().is_some() || is_attacked && nearest(PURSUIT) < nearest(ARMY);

    let leaving = (must_go || is_last || patience(view) == 0.0).then(|| way_out(view));
    leaving.flatten().unwrap_or_else(end_turn_order)
}
