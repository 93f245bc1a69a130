//! Weighing orders with no dice: the flight and the pursuit that would follow each, the exact odds
//! of the fights, and the score to expect from there.

use super::prospects::expected_score;
use super::screening::Screen;
use super::shortlist::Shortlist;
use super::sketch::{CardsLeft, Sketch};
use crate::games::rearguard::orders;
use crate::games::rearguard::orders::action::Action;
use crate::games::rearguard::orders::command::Command;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::is_plainly_in_command;
use crate::games::rearguard::rules::moving_and_contact::crowd_of;
use crate::games::rearguard::rules::outlook::{
    Outlook, danger_to_evalon, look_ahead, look_ahead_from_now,
};
use crate::games::rearguard::rules::troops::ap_of;
use crate::games::rearguard::rules::who_is_where::is_worth_rallying;
use crate::games::rearguard::rules::winning::ap_saved;

/// An order must promise this many AP to be worth giving.
const LEAST_GAIN: f64 = 0.02;
/// More elements than this, as house rules can bring, make every pursuit slow to work out.
const GREAT_CROWD: usize = 36;

pub struct Choice {
    pub order: Order,
    pub command: Command,
    pub outlook: Outlook,
    /// In AP, over ending the turn now. It counts any rally that goes with a move of Evalon's.
    pub gain: f64,
    /// The fugitive to be rallied next, once he has come near enough.
    pub rescue: Option<FigureId>,
}

pub struct Appraisal {
    /// If the turn were ended now.
    pub outlook: Outlook,
    /// Those that gain something, in the order in which to give them.
    pub choices: Vec<Choice>,
    /// Evalon's order to leave, if he can, and staying promises no more.
    pub leaving: Option<Order>,
}

impl Appraisal {
    pub fn of(view: &View) -> Self {
        let (cards, (outlook, _)) = (CardsLeft::of(view), look_ahead_from_now(view));
        let scales = Scales { view, cards, as_things_stand: score_after(view, &outlook, cards) };
        let screen = Screen::new(view, &outlook, cards);
        let Shortlist { likely, reserve } =
            screen.map(|screen| Shortlist::of(view, &outlook, &screen)).unwrap_or_default();

        let mut choices = scales.weigh_all(likely);
        let best = choices.iter().max_by(|a, b| a.gain.total_cmp(&b.gain));
        if !is_a_great_crowd(view)
            && may_end_the_game(view, best.map_or(&outlook, |best| &best.outlook))
        {
            choices.extend(scales.weigh_all(reserve));
        }
        choices.arrange_by(|a, b| b.gain_for_its_pips().total_cmp(&a.gain_for_its_pips()));

        let gain = choices.iter().map(|choice| choice.gain).fold(0.0, f64::max);
        let by_leaving = f64::from(ap_saved(view) + ap_of(view, &[EVALON]));
        let leave = Action::Cross.by(&[EVALON], Target::None);
        let leaves =
            by_leaving >= scales.as_things_stand + gain && orders::check(view, &leave).is_ok();
        Self { outlook, choices, leaving: leaves.then_some(leave) }
    }
}

impl Choice {
    /// PIPs are often left over, so a dear order counts for more than its share.
    fn gain_for_its_pips(&self) -> f64 {
        self.gain / f64::from(self.command.cost).max(1.0).sqrt().sqrt()
    }
}

/// In one he weighs only the likeliest orders, each by itself, and plays none out.
pub fn is_a_great_crowd(view: &View) -> bool {
    crowd_of(view).elements.len() > GREAT_CROWD
}

fn may_end_the_game(view: &View, outlook: &Outlook) -> bool {
    outlook.crosser().is_some() || danger_to_evalon(view, outlook).is_some()
}

fn score_after(view: &View, outlook: &Outlook, cards: CardsLeft) -> f64 {
    Sketch::after(view, outlook, cards).map_or(0.0, |sketch| expected_score(&sketch))
}

struct Scales<'a> {
    view: &'a View<'a>,
    cards: CardsLeft,
    as_things_stand: f64,
}

impl Scales<'_> {
    fn weigh_all(&self, orders: Vec<Order>) -> Vec<Choice> {
        let choices = orders.into_iter().filter_map(|order| self.weigh(order));
        let choices = choices.map(|choice| self.with_a_rally(choice));
        choices.filter(|choice| choice.gain > LEAST_GAIN).collect()
    }

    fn weigh(&self, order: Order) -> Option<Choice> {
        let command = orders::check(self.view, &order).ok()?.command()?;
        let outlook = command.outlook(self.view);
        Some(Choice { gain: self.gain_in(&outlook), order, command, outlook, rescue: None })
    }

    fn gain_in(&self, outlook: &Outlook) -> f64 {
        score_after(self.view, outlook, self.cards) - self.as_things_stand
    }

    /// Evalon's move decides whom he can rally, so the two are weighed together. If he is about to
    /// leave that fugitive out of command, the rally takes the place of the move, and comes first.
    fn with_a_rally(&self, choice: Choice) -> Choice {
        let (view, costs) = (self.view, &self.view.numbers.pips);
        let has_the_pips = choice.command.cost + costs.rally <= view.state.pips;
        if choice.command.party != [EVALON] || !has_the_pips || is_a_great_crowd(view) {
            return choice;
        }
        let (crowd, running) = choice.command.position_after(view);
        let is_near_afterwards = |fugitive| {
            let bases = crowd.get(EVALON).zip(crowd_of(view).get(fugitive));
            bases.is_some_and(|(a, b)| {
                !b.is_waiting() && a.stand.range(&b.stand) <= costs.command.in_mm()
            })
        };
        let with_rallied = |fugitive| {
            let mut crowd = crowd.clone();
            crowd.get_mut(fugitive)?.status.is_fleeing = false;
            Some((fugitive, self.gain_in(&look_ahead(view, crowd, &running))))
        };
        let caught = choice.outlook.fights().into_iter().map(|fight| fight.ours);
        let can_be_rallied = |&it: &FigureId| {
            is_worth_rallying(view, it)
                && (is_near_afterwards(it) || is_plainly_in_command(view, it))
        };
        let pairs = caught.filter(can_be_rallied).filter_map(with_rallied);
        let best = pairs.max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((fugitive, gain)) = best.filter(|(_, gain)| *gain > choice.gain) else {
            return choice;
        };
        if is_near_afterwards(fugitive) {
            return Choice { gain, rescue: Some(fugitive), ..choice };
        }
        let rally = self.weigh(Action::Rally.by(&[EVALON], Target::Figure(fugitive)));
        rally.map_or(choice, |rally| Choice { gain, ..rally })
    }
}
