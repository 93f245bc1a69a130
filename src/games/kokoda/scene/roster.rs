//! The player's men: how each stands, and what he has been through.

use crate::engine::campaign::Joined;
use crate::games::kokoda::pieces::{
    BATTLES, CARRYING, CAUTIOUS, DIED_IN_WEEK, EXPOSED, FALLS, FELLED, FIRST_RATING, GUN_OUT, ILL,
    IMMOBILISED, JOINED, RESTING, WEEKS_OUT,
};
use crate::games::kokoda::soldier::{SPENT, TIRED};
use crate::games::kokoda::state::{Phase, Standing};
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub(super) fn roster(&self) -> Vec<RosterLine> {
        let side = self.side();
        let (mut men, line): (_, fn(&Self, FigureId) -> RosterLine) = match &self.state.phase {
            Phase::Enlisting(_) | Phase::Resting(_) => (self.platoon(side), Self::in_camp),
            Phase::Drawn(_, draws) => (self.drawn_men(&draws[side]), Self::in_camp),
            _ => (self.fielded(side), Self::in_the_field),
        };
        let with_his_record = |man| RosterLine {
            meter: Some((self.rating(man), self.get(man, FIRST_RATING).max(1))),
            chart: Some(self.history(man)).filter(|weeks| weeks.len() > 1).unwrap_or_default(),
            history: self.service(man),
            ..line(self, man)
        };
        if matches!(self.state.phase, Phase::Resting(_)) {
            men.arrange_by_key(|&man| self.rating(man) == 0);
        }
        men.into_iter().map(with_his_record).collect()
    }

    fn in_camp(&self, man: FigureId) -> RosterLine {
        let is_rested_out = self.get(man, WEEKS_OUT) >= self.numbers.squad.rest_weeks.into();
        let is_at_his_best = self.rating(man) >= self.get(man, FIRST_RATING);
        let worn = |status| if is_at_his_best { "Frail" } else { status };
        let (status, tone) = match self.rating(man) {
            _ if self.has(man, ILL) => ("Sick", Tone::Plain),
            _ if self.has(man, RESTING) => ("Resting", Tone::Plain),
            0 => ("Too hurt to go", Tone::Danger),
            1..=SPENT => (worn("Spent"), Tone::Danger),
            TIRED.. => ("Fit", Tone::Good),
            _ => (worn("Tired"), Tone::Warning),
        };
        let meaning = (is_rested_out && !is_at_his_best)
            .then_some("More rest will not help until he has been out again");
        let status = format!("{status}: {} of {}", self.rating(man), self.get(man, FIRST_RATING));
        RosterLine { meaning, ..RosterLine::new(man, status, tone) }
    }

    fn in_the_field(&self, man: FigureId) -> RosterLine {
        let states = [
            (CARRYING, "He can neither run nor attack"),
            (GUN_OUT, "Its turret is hit, and it cannot fire"),
            (IMMOBILISED, "Its tracks are hit, and it cannot move"),
            (EXPOSED, "Small arms can reach its crew"),
            (CAUTIOUS, "He counts as in cover until his next card"),
        ];
        let state = states.into_iter().find(|(marker, _)| self.has(man, *marker));
        let card = self.card().filter(|card| card.man == man);
        let wear = if self.rating(man) <= SPENT { Tone::Warning } else { Tone::Plain };
        let (status, tone) = match self.orders_of(man) {
            _ if self.get(man, DIED_IN_WEEK).is_some() => ("Died".into(), Tone::Danger),
            _ if self.is_casualty(man) => ("Captured".into(), Tone::Danger),
            _ if self[man].removed => ("Down".into(), Tone::Danger),
            _ if self.state.battle().is_none() => ("Standing".into(), wear),
            _ if card.is_some() => ("His card".into(), Tone::Good),
            _ if self.has(man, CARRYING) => ("Has a prisoner".into(), wear),
            Some(Standing::Advance) if self[man].side == self.attacker() => {
                ("Advancing".into(), wear)
            }
            Some(Standing::Advance) => ("Defending".into(), wear),
            Some(Standing::Hold) => ("Holding".into(), wear),
            None => (counted(self.cards_to_come(man), "card left", "cards left"), wear),
        };
        RosterLine {
            meaning: state.map(|(_, meaning)| meaning).filter(|_| card.is_none()),
            is_ready: card.is_some(),
            can_move: card.is_some_and(|card| self.may_move(card)),
            ..RosterLine::new(man, status, tone)
        }
    }

    /// "3 battles, 2 enemies put down, carried in once".
    pub(super) fn service(&self, man: FigureId) -> String {
        let count = |record| usize::try_from(self.get(man, record)).unwrap_or_default();
        let mut parts = vec![match count(BATTLES) {
            0 => "untried".into(),
            battles => counted(battles, "battle", "battles"),
        }];
        if let Joined(week @ 2..) = self.get(man, JOINED) {
            parts.insert(0, format!("joined in week {week}"));
        }
        if count(FELLED) > 0 {
            parts.push(counted(count(FELLED), "enemy put down", "enemies put down"));
        }
        match count(FALLS) {
            0 => {}
            1 => parts.push("carried in once".into()),
            2 => parts.push("carried in twice".into()),
            times => parts.push(format!("carried in {times} times")),
        }
        if count(WEEKS_OUT) > 0 && self.state.battle().is_none() {
            parts.push(counted(count(WEEKS_OUT), "week out of the line", "weeks out of the line"));
        }
        capitalised(&parts.join(", "))
    }
}
