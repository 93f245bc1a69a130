//! Attacks that the player settles by combat rules of his own.

use super::{Answer, Question, QuestionKind, Referee, Seen, Step, Wording};
use crate::board::{AttackKind, Attacker, Entry, FigureId, Harm, Weight};
use crate::words::{agreeing, listed};

impl Referee<'_> {
    /// Whether the next attack will be left to the player, so that its factors need not be asked.
    pub fn is_fighting_it_out(&self) -> bool {
        let said = self.dice.thrown.front().map(|answer| answer.picks().is_some());
        self.seen_in_full().is_light() && said.unwrap_or(self.dice.fights_it_out)
    }

    /// If the player fights it out himself, asks who is down, and logs it under `entry`. The rule
    /// then takes them out of action, and does nothing more. Otherwise it gives nothing, and the
    /// rule goes on as usual.
    ///
    /// `at_risk` begins with the target, and has the attacker's side too if they can be hit back.
    pub fn who_is_down(
        &mut self,
        entry: Entry,
        kind: AttackKind,
        by: impl Into<Attacker>,
        at_risk: &[FigureId],
    ) -> Step<Option<Vec<FigureId>>> {
        let Some(&target) = at_risk.first().filter(|_| self.seen_in_full().is_light()) else {
            return Ok(None);
        };
        let answer = match self.dice.thrown.pop_front() {
            Some(answer) => answer,
            None if self.dice.fights_it_out => return Err(self.casualties(entry, at_risk).into()),
            None => Answer::ByTheRules,
        };
        self.dice.made.push(answer.clone());
        let Some(picks) = answer.picks() else { return Ok(None) };
        let down: Vec<FigureId> =
            (0..).zip(at_risk).filter(|(at, _)| picks.contains(at)).map(|(_, &it)| it).collect();

        let names = self.seen_in_full().each_name(&down);
        let (result, weight) = match names.len() {
            0 => ("nobody is down".into(), Weight::Notable),
            count => {
                let verb = agreeing(count, "is", "are");
                (format!("{} {verb} down", listed(&names, "and")), Weight::TurningPoint)
            }
        };
        self.note(entry.working("By your own rules").result(result).weight(weight));

        let by = by.into();
        if !down.contains(&target) {
            self.attack(kind, by.clone(), target, Harm::None);
        }
        for &figure in &down {
            let is_a_defender =
                self.seen_in_full()[figure].side == self.seen_in_full()[target].side;
            let by = if is_a_defender { by.clone() } else { target.into() };
            self.attack(kind, by, figure, Harm::Down);
        }
        Ok(Some(down))
    }

    fn casualties(&self, entry: Entry, at_risk: &[FigureId]) -> Question {
        let choices = self.seen_in_full().each_name(at_risk).into_iter().map(Into::into).collect();
        let question = Question::new(QuestionKind::Casualties, "Who is down?".into(), choices);
        Question { detail: entry.title, is_combat: true, ..question }
    }
}

impl Seen<'_> {
    /// Whether the survivors of a close combat that the player has fought out are still in it.
    pub fn do_they_fight_on(&self, survivors: &[FigureId]) -> Step<bool> {
        let wording = || {
            let title = format!("{} are still standing. What then?", self.names(survivors));
            Wording::new(title, vec!["They fight on".into(), "They have parted".into()]).intention()
        };
        self.whether_as("locked", survivors, || true, wording)
    }
}
