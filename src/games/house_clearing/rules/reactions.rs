//! The results that Sections 2 and 3 give for an enemy who has friends of yours in the room.

use super::Rule;
use super::enemy_exiting::run_for_it;
use super::enemy_surrender::surrender;
use super::firing::{Shot, exchange_fire, fire};
use super::friendly_actions::is_unengaged;
use super::hand_to_hand_combat::{Round, fight_a_round};
use crate::games::house_clearing::prelude::*;

/// Carries out a reaction. `shot` is the enemy's, should he fire.
pub fn react(play: &mut Play, reaction: Reaction, shot: Shot) -> Step<()> {
    let (enemy, friend) = (shot.firer, shot.target);
    let friend_can_act = is_unengaged(&play.view(), friend);
    match reaction {
        Reaction::Assaults => fight_a_round(play, Fight::new(enemy, friend), Round::First),
        Reaction::Fires => fire(play, shot),
        Reaction::IsAssaulted | Reaction::IsFiredAt if !friend_can_act => {
            play.announce(friend, "is in no state to take the chance", Rule::Searching);
            Ok(())
        }
        Reaction::IsAssaulted => {
            fight_a_round(play, Fight::new(friend, enemy).into_cover(), Round::First)
        }
        Reaction::IsFiredAt => exchange_fire(play, Shot::new(friend, enemy).target_in_cover()),
        Reaction::Runs => run_for_it(play, enemy),
        Reaction::Surrenders => {
            surrender(play, enemy, Some(friend));
            Ok(())
        }
    }
}
