//! The `dyn` boundary: any [`Rulebook`], for code that knows no game by name.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use serde_json::Value;

use super::rule_page::read_rule_page;
use super::{
    Budget, Candidate, Correction, Dial, HouseRules, Impossible, LessonOutline, LessonProgress,
    Next, Offer, Options, Order, Overlay, Places, Play, Preview, ReplyId, RulePage, Rulebook,
    Ruling, Scene, Script, Selection, Sheet, StandingReply, Toolbox, View,
};
use crate::board::{Board, Deal, FigureId, Marker};
use crate::chance::{Random, Seed};
use crate::geometry::{Table, TerrainKind, Units};
use crate::named::Named;
use crate::referee::{Referee, Seen, Step};

/// What can be asked of a game before it is played.
pub trait AnyRulebook: Sync {
    fn sheet(&self, house_rules: &HouseRules) -> Sheet;
    fn validate_numbers(&self, house_rules: &HouseRules) -> Result<(), Impossible>;
    fn rule_page(&self, house_rules: &HouseRules, units: Units) -> Result<RulePage, Impossible>;
    fn quick_reference(
        &self,
        house_rules: &HouseRules,
        units: Units,
    ) -> Result<RulePage, Impossible>;
    fn rule_ids(&self) -> Vec<&'static str>;
    fn rule_sets(&self) -> Vec<(&'static str, HouseRules)>;
    fn lay_table(&self, seed: Seed, options: &Options) -> Table;
    fn inspect_table(&self, table: &Table) -> Result<(), Impossible>;
    fn terrain_effects(&self, kind: TerrainKind) -> String;
    fn lesson(&self) -> Option<LessonOutline>;
    fn start(&self, options: &Options, house_rules: &HouseRules) -> Started;
    fn resume(&self, snapshot: &Value, house_rules: &HouseRules) -> Started;
}

pub type Started = Result<Box<dyn Rules>, Impossible>;

impl<G: Rulebook> AnyRulebook for PhantomData<G> {
    fn sheet(&self, house_rules: &HouseRules) -> Sheet {
        house_rules.sheet(&mut G::Numbers::default())
    }

    fn validate_numbers(&self, house_rules: &HouseRules) -> Result<(), Impossible> {
        house_rules.numbers::<G::Numbers>().map(drop)
    }

    fn rule_page(&self, house_rules: &HouseRules, units: Units) -> Result<RulePage, Impossible> {
        Ok(read_rule_page(G::RULE_PAGE, &places::<G>(house_rules, units)?))
    }

    fn quick_reference(
        &self,
        house_rules: &HouseRules,
        units: Units,
    ) -> Result<RulePage, Impossible> {
        let places = places::<G>(house_rules, units)?;
        let mut sections = read_rule_page(G::QUICK_REFERENCE, &places).sections;
        sections.retain(|section| !section.lists_departures());
        Ok(RulePage { sections, ..read_rule_page(G::RULE_PAGE, &places) })
    }

    fn rule_ids(&self) -> Vec<&'static str> {
        G::Rule::ALL.iter().map(|rule| rule.id()).collect()
    }

    fn rule_sets(&self) -> Vec<(&'static str, HouseRules)> {
        HouseRules::supplied::<G::Numbers>()
    }

    fn lay_table(&self, seed: Seed, options: &Options) -> Table {
        G::lay_table(seed, options)
    }

    fn inspect_table(&self, table: &Table) -> Result<(), Impossible> {
        G::inspect_table(table)
    }

    fn terrain_effects(&self, kind: TerrainKind) -> String {
        G::terrain_effects(kind)
    }

    fn lesson(&self) -> Option<LessonOutline> {
        G::LESSON.map(|lesson| lesson.outline)
    }

    fn start(&self, options: &Options, house_rules: &HouseRules) -> Started {
        let numbers = house_rules.numbers()?;
        Ok(Box::new(InPlay { state: G::begin(options, &numbers)?, numbers: numbers.into() }))
    }

    fn resume(&self, snapshot: &Value, house_rules: &HouseRules) -> Started {
        let numbers = Arc::new(house_rules.numbers()?);
        Ok(Box::new(InPlay { numbers, state: G::deserialize(snapshot)? }))
    }
}

fn places<G: Rulebook>(house_rules: &HouseRules, units: Units) -> Result<Places, Impossible> {
    let mut places = Places::new(PhantomData::<G>.sheet(house_rules), units);
    G::fill_rule_page(&house_rules.numbers()?, &mut places);
    Ok(places)
}

/// Any game in play: its rules, with its numbers and its state.
pub trait Rules: Send + Sync {
    fn validate(&self, board: &Board) -> Result<(), Impossible>;
    fn next(&self, seen: Seen) -> Next;
    fn advance(&mut self, referee: &mut Referee) -> Step<()>;
    fn drop_standing_orders(&mut self);
    fn standing_orders_always_end(&self) -> bool;
    /// As a snapshot.
    fn sequel(&self, seen: Seen, options: &Options) -> Option<Value>;
    fn combat_rules(&self) -> Vec<&'static str>;
    fn offers(&self, seen: Seen, chosen: &[FigureId]) -> Vec<Offer>;
    fn check(&self, seen: Seen, order: &Order) -> Step<()>;
    fn preview(&self, seen: Seen, order: &Order) -> Step<Preview>;
    fn obey(&mut self, order: &Order, referee: &mut Referee) -> Step<()>;
    fn scene(&self, seen: Seen) -> Scene;
    fn overlays(&self, seen: Seen, chosen: &[FigureId]) -> Vec<Overlay>;
    fn profile(&self, seen: Seen, figure: FigureId) -> Vec<(String, String)>;
    fn toolbox(&self, seen: Seen, selection: &Selection) -> Toolbox;
    fn states(&self, seen: Seen, figure: FigureId) -> Vec<Marker>;
    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()>;
    fn dials(&self, seen: Seen, figure: FigureId) -> Vec<Dial>;
    fn correct(&mut self, correction: Correction, referee: &mut Referee);
    fn candidates(&self, seen: Seen, random: &mut Random) -> Step<Vec<Candidate>>;
    fn deal(&self, seen: Seen, random: &mut Random) -> Deal;
    fn follow(&self, seen: Seen, script: Script, random: &mut Random) -> Step<Order>;
    fn value(&self, seen: Seen) -> f64;
    fn chance_of_winning(&self, seen: Seen, value: f64) -> f64;
    fn budget(&self, seen: Seen) -> Budget;
    fn lesson(&self, seen: Seen, steps_done: usize) -> Option<LessonProgress>;
    fn does_the_lessons_step(&self, seen: Seen, step: usize, order: &Order) -> bool;

    fn suggest(&self, seen: Seen, random: &mut Random) -> Step<Order>;
    fn foil(&self, seen: Seen, random: &mut Random) -> Step<Order>;

    fn recruit(&self, seen: Seen, random: &mut Random) -> Step<Order>;
    fn standing_replies(&self) -> &'static [StandingReply];
    fn reply(&self, seen: Seen, reply: &ReplyId) -> Option<Order>;
    fn only_order(&self, seen: Seen) -> Option<Order>;
    fn snapshot(&self) -> Value;
    fn boxed_clone(&self) -> Box<dyn Rules>;
}

/// Through the snapshot, so that no game's own `Debug` code is downloaded.
impl fmt::Debug for dyn Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.snapshot().fmt(f)
    }
}

impl Clone for Box<dyn Rules> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

struct InPlay<G: Rulebook> {
    numbers: Arc<G::Numbers>,
    state: G,
}

impl<G: Rulebook> InPlay<G> {
    fn view<'a>(&'a self, seen: Seen<'a>) -> View<'a, G> {
        View::new(&*self.numbers, &self.state, seen)
    }

    fn play<'a, 'r>(&'a mut self, referee: &'a mut Referee<'r>) -> Play<'a, 'r, G> {
        Play { numbers: &self.numbers, state: &mut self.state, referee }
    }
}

impl<G: Rulebook> Rules for InPlay<G> {
    fn validate(&self, board: &Board) -> Result<(), Impossible> {
        G::inspect_table(board.table())?;
        self.state.validate(board, &self.numbers)
    }

    fn next(&self, seen: Seen) -> Next {
        G::next(&self.view(seen))
    }

    fn advance(&mut self, referee: &mut Referee) -> Step<()> {
        G::advance(&mut self.play(referee))
    }

    fn drop_standing_orders(&mut self) {
        self.state.drop_standing_orders();
    }

    fn standing_orders_always_end(&self) -> bool {
        G::STANDING_ORDERS_ALWAYS_END
    }

    fn sequel(&self, seen: Seen, options: &Options) -> Option<Value> {
        serde_json::to_value(G::sequel(&self.view(seen), options)?).ok()
    }

    fn combat_rules(&self) -> Vec<&'static str> {
        G::COMBAT.iter().map(|rule| rule.id()).collect()
    }

    fn offers(&self, seen: Seen, chosen: &[FigureId]) -> Vec<Offer> {
        G::offers(&self.view(seen), chosen)
    }

    fn check(&self, seen: Seen, order: &Order) -> Step<()> {
        G::check(&self.view(seen), order).map(drop)
    }

    fn preview(&self, seen: Seen, order: &Order) -> Step<Preview> {
        let view = self.view(seen);
        G::preview(&view, order, G::check(&view, order)?)
    }

    fn obey(&mut self, order: &Order, referee: &mut Referee) -> Step<()> {
        self.play(referee).obey(order)
    }

    fn scene(&self, seen: Seen) -> Scene {
        G::scene(&self.view(seen))
    }

    fn overlays(&self, seen: Seen, chosen: &[FigureId]) -> Vec<Overlay> {
        G::overlays(&self.view(seen), chosen)
    }

    fn profile(&self, seen: Seen, figure: FigureId) -> Vec<(String, String)> {
        G::profile(&self.view(seen), figure)
    }

    fn toolbox(&self, seen: Seen, selection: &Selection) -> Toolbox {
        G::toolbox(&self.view(seen), selection)
    }

    fn states(&self, seen: Seen, figure: FigureId) -> Vec<Marker> {
        G::states(&self.view(seen), figure)
    }

    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()> {
        G::overrule(&mut self.play(referee), ruling)
    }

    fn dials(&self, seen: Seen, figure: FigureId) -> Vec<Dial> {
        G::dials(&self.view(seen), figure)
    }

    fn correct(&mut self, correction: Correction, referee: &mut Referee) {
        G::correct(&mut self.play(referee), correction);
    }

    fn candidates(&self, seen: Seen, random: &mut Random) -> Step<Vec<Candidate>> {
        G::candidates(&self.view(seen), random)
    }

    fn deal(&self, seen: Seen, random: &mut Random) -> Deal {
        G::deal(&self.view(seen), random)
    }

    fn follow(&self, seen: Seen, script: Script, random: &mut Random) -> Step<Order> {
        G::follow(&self.view(seen), script, random)
    }

    fn value(&self, seen: Seen) -> f64 {
        G::value(&self.view(seen))
    }

    fn chance_of_winning(&self, seen: Seen, value: f64) -> f64 {
        G::chance_of_winning(&self.view(seen), value)
    }

    fn budget(&self, seen: Seen) -> Budget {
        G::budget(&self.view(seen))
    }

    fn lesson(&self, seen: Seen, steps_done: usize) -> Option<LessonProgress> {
        Some(G::LESSON?.progress(&self.view(seen), steps_done))
    }

    fn does_the_lessons_step(&self, seen: Seen, step: usize, order: &Order) -> bool {
        let step = G::LESSON.and_then(|lesson| lesson.steps.get(step));
        step.is_some_and(|step| (step.is_done_by)(&self.view(seen), order))
    }

    fn suggest(&self, seen: Seen, random: &mut Random) -> Step<Order> {
        G::suggest(&self.view(seen), random)
    }

    fn foil(&self, seen: Seen, random: &mut Random) -> Step<Order> {
        G::foil(&self.view(seen), random)
    }

    fn recruit(&self, seen: Seen, random: &mut Random) -> Step<Order> {
        G::recruit(&self.view(seen), random)
    }

    fn standing_replies(&self) -> &'static [StandingReply] {
        G::STANDING_REPLIES
    }

    fn reply(&self, seen: Seen, reply: &ReplyId) -> Option<Order> {
        G::reply(&self.view(seen), reply)
    }

    fn only_order(&self, seen: Seen) -> Option<Order> {
        G::only_order(&self.view(seen))
    }

    fn snapshot(&self) -> Value {
        serde_json::to_value(&self.state).unwrap_or_default()
    }

    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(Self { numbers: self.numbers.clone(), state: self.state.clone() })
    }
}
