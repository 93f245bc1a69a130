//! The bot at a real table. It cannot see the ground, so it asks little and gives intents.

use crate::games::kokoda::orders;
use crate::games::kokoda::orders::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::arrivals::Goal;
use crate::games::kokoda::rules::combat_effectiveness::{is_spent, is_tired};
use crate::games::kokoda::rules::command_and_control::{may_attack, may_move};
use crate::games::kokoda::rules::shooting::{first_among, targets_of};
use crate::games::kokoda::rules::sight::check_sighting;
use crate::games::kokoda::rules::who_is_where::{arms_of, is_attacker, is_tank, number_down};

/// How a man moves, and where to.
#[derive(Clone, PartialEq)]
pub struct Intent {
    pub speed: Speed,
    /// To follow "moves".
    pub way: String,
    /// What he would gain by getting there.
    pub goal: Option<Goal>,
}

impl Intent {
    pub fn order(&self, man: FigureId) -> Order {
        Action::move_at(self.speed).by(&[man], Target::None).because(self.way.clone())
    }
}

pub fn by_the_drill(view: &View, card: Activation) -> Step<Option<Order>> {
    let mut enemies = if may_attack(view, card) { targets_of(view, card.man) } else { Vec::new() };
    while let Some(enemy) = first_among(view, card.man, &enemies)? {
        if let Some(attack) = drilled_attack(view, card.man, enemy)? {
            return Ok(Some(attack));
        }
        // He is in sight, but not for any weapon that could harm him.
        enemies = enemies.into_iter().skip_while(|&other| other != enemy).skip(1).collect();
    }
    Ok(intent(view, card).map(|intent| intent.order(card.man)))
}

fn drilled_attack(view: &View, man: FigureId, enemy: FigureId) -> Step<Option<Order>> {
    let Ok(sighting) = unless_refused(check_sighting(view, man, enemy))? else { return Ok(None) };
    let attacks = attacks_in_order(view, man, enemy, sighting.is_close);
    first_allowed(attacks, |order| orders::check(view, order))
}

/// He makes the first of these that he can.
pub fn attacks_in_order(view: &View, man: FigureId, enemy: FigureId, is_close: bool) -> Vec<Order> {
    let can_finish_him = is_spent(view, enemy) && !is_tired(view, man);
    let choices = [
        (Action::HandToHand, is_close && can_finish_him, "to finish him"),
        (Action::Grenade, is_close, "now that he is close"),
        (Action::Fire, true, "the weakest in sight"),
    ];
    let wise = choices.into_iter().filter(|&(_, is_wise, _)| is_wise);
    wise.map(|(action, _, why)| action.by(&[man], Target::Figure(enemy)).because(why)).collect()
}

/// Nothing if he stays.
pub fn intent(view: &View, card: Activation) -> Option<Intent> {
    let man = card.man;
    if !may_move(view, card) || view.state.on_the_objective() == Some(man) {
        return None;
    }
    if !is_attacker(view, man) {
        return intent_in_defence(view);
    }
    // One man is enough to fetch a prisoner, or to stand on the objective.
    let is_seen_to = !view.state.escorts().is_empty() || view.state.on_the_objective().is_some();
    let goal = Goal::of(view, man).filter(|&goal| goal == Goal::Home || !is_seen_to);
    let way = match (goal, view.state.objective()) {
        (Some(Goal::Home), _) => format!("towards {}, with the prisoner", Goal::Home.name(view)),
        (Some(Goal::FallenEnemy), _) => "towards the nearest fallen enemy, and onto him".into(),
        _ if card.attacked && arms_of(view, man) == MORTAR => return None,
        (_, Some(objective)) if view.is_light() => format!("towards {objective}"),
        (_, Some(objective)) => format!("towards {objective}, unless he is on it"),
        (_, None) => "towards the nearest enemy".into(),
    };
    // A tank stays closed up.
    let speed = if is_tank(view, man) { Speed::Cautious } else { Speed::Normal };
    Some(Intent { speed, way, goal })
}

fn intent_in_defence(view: &View) -> Option<Intent> {
    if !view.state.escorts().is_empty() {
        return Some(Intent { speed: Speed::Normal, way: "after the prisoner".into(), goal: None });
    }
    // Until somebody falls, the defenders are where they want to be.
    let is_lost = view.state.stops_held() > 0 || view.state.on_the_objective().is_some();
    let may_be_needed = is_lost || number_down(view, view.state.defender()) > 0;
    let objective = view.state.objective().filter(|_| may_be_needed)?;
    let way = format!("onto {objective} if it is empty, or else close by it");
    Some(Intent { speed: Speed::Cautious, way, goal: None })
}
