//! The automatic moves: the flight, and the pursuit behind it.

use super::geometry::{Chase, Crowd, Move};
use super::numbers::Paces;
use super::pieces::{ARMY, ESCAPED, PURSUIT, Troop};
use super::play::Play;
use super::rules::Rule;
use super::state::Fight;
use super::troops;
use super::view::View;
use crate::board::{Entry, FigureId};
use crate::geometry::Units;
use crate::referee::Step;

/// What the automatic moves would bring. They take no dice, so anyone with a tape could work it out.
pub struct Outlook {
    pub escaping: Vec<FigureId>,
    pub chases: Vec<Chase>,
    /// Where everyone would then stand.
    pub crowd: Crowd,
}

impl Outlook {
    /// The pursuer that would end the game.
    pub fn crosser(&self) -> Option<FigureId> {
        self.chases.iter().find(|chase| chase.crosses()).map(|chase| chase.pursuer)
    }

    pub fn fights(&self) -> Vec<Fight> {
        let fight =
            |ours| Some(Fight { ours, theirs: self.crowd.foe_of(self.crowd.get(ours)?)?.id });
        self.crowd.of_side(ARMY).filter_map(|ours| fight(ours.id)).collect()
    }
}

fn crossers(moves: &[Move]) -> Vec<FigureId> {
    moves.iter().filter(|step| step.crosses).map(|step| step.id).collect()
}

impl View<'_> {
    /// The speeds of the types among some elements: "Baggage 2 in, 3 in by road; Flyers 12 in."
    fn inches_for(&self, elements: &[FigureId]) -> String {
        let is_present =
            |troop: &Troop| elements.iter().any(|&element| self.troop(element) == *troop);
        let inches = |paces: Paces| Units::Inches.label(paces.length());
        let speed = |troop: Troop| {
            let [good, bad, road] = self.numbers.paces(troop);
            let mut words = format!("{} {}", troops::name(troop), inches(good));
            words.extend((road != good).then(|| format!(", {} by road", inches(road))));
            words.extend(
                (bad != good && bad.0 > 0).then(|| format!(", {} in bad going", inches(bad))),
            );
            words
        };
        Troop::ALL.into_iter().filter(is_present).map(speed).collect::<Vec<_>>().join("; ") + "."
    }

    /// If the PIPs were closed with the crowd standing so, and these elements took to flight again.
    pub fn outlook(&self, mut crowd: Crowd, running: &[FigureId]) -> Outlook {
        for element in &mut crowd.elements {
            element.is_fleeing |= running.contains(&element.id);
        }
        let escaping = crossers(&crowd.flee());
        let chases = crowd.pursue(!escaping.is_empty() || !self.escaped().is_empty());
        Outlook { escaping, chases, crowd }
    }
}

impl Play<'_, '_> {
    pub fn move_the_fugitives(&mut self) -> Step<()> {
        let view = self.view();
        let fugitives =
            view.army_where(|element| view.is_fleeing(element) && !view.is_locked(element));
        if fugitives.is_empty() {
            return Ok(());
        }
        let moves = view.crowd().clone().flee();
        self.referee.instruct(format!(
"Unless it is fighting, run each fugitive for the bridge, the nearest first, round any bad going. {}",
self.view().inches_for(&fugitives)));
        let over = crossers(&moves);
        let title = || "Which fugitives have got over the bridge?".into();
        let escaped = self.view().those_that(
            "escaped",
            &fugitives,
            &|element| over.contains(&element),
            &title,
        )?;
        moves.iter().for_each(|step| self.make(step));
        self.escape(&escaped);
        Ok(())
    }

    /// Says whether one of them has crossed the bridge.
    pub fn move_the_pursuers(&mut self) -> Step<bool> {
        let view = self.view();
        if view.in_play(PURSUIT).iter().all(|&pursuer| view.is_locked(pursuer)) {
            return Ok(false);
        }
        let have_any_escaped = !view.escaped().is_empty();
        let chases = view.crowd().clone().pursue(have_any_escaped);
        let entry = Entry::new(PURSUIT, "The pursuers come on")
            .result("Each makes for the nearest element");
        self.referee.note(entry.rule(Rule::Pursuit));
        let escaped = " Those who have escaped count as standing at the far end of the bridge.";
        self.referee.instruct(format!(
            "Unless it is fighting, send each pursuer at your nearest element, mounted round any \
             bad going, and line up any contacts.{} {}",
            if have_any_escaped { escaped } else { "" },
            self.view().inches_for(&self.view().in_play(PURSUIT))
        ));
        for chase in &chases {
            chase.moves.iter().for_each(|step| self.make(step));
            self.state.chargers.extend(chase.makes_contact.then_some(chase.pursuer));
        }

        let view = self.view();
        let (topic, measure) = (view.topic("bridge", &[]), || chases.iter().any(Chase::crosses));
        if !have_any_escaped
            || !view.whether(&topic, &[], measure, || "Has a pursuer crossed the bridge?".into())?
        {
            return Ok(false);
        }
        let measure = || chases.iter().find(|chase| chase.crosses()).map(|chase| chase.pursuer);
        let title = || "Which pursuer has crossed?".into();
        if let Some(crosser) = view.the_one(
            &view.topic("crosser", &[]),
            &view.in_play(PURSUIT),
            None,
            &measure,
            &title,
        )? {
            let entry = self.entry(crosser, "crosses the bridge", Rule::Pursuit);
            self.referee.note(entry.result("Those who had escaped were the nearest"));
            self.referee.mark(crosser, ESCAPED);
            self.take_off(crosser);
        }
        Ok(true)
    }
}
