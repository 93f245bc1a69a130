//! What becomes of a beaten element on the table: it recoils, flees or is cut down.

use super::super::geometry::Recoil;
use super::super::pieces::{ARMY, EVALON, Troop};
use super::super::play::Play;
use super::super::troops;
use super::super::view::View;
use super::factors::Fighter;
use super::outcomes::Fate;
use crate::board::{AttackKind, FigureId, Harm, Weight};
use crate::referee::Step;

impl View<'_> {
    fn recoil(&self, element: FigureId, cause: &str) -> Step<Recoil> {
        let crowd = self.crowd();
        let mut moves = Vec::new();
        let measure = || match crowd.get(element).map(|base| crowd.recoil(base)) {
            Some(Recoil::Blocked) => 1,
            Some(Recoil::OverTheBridge) => 2,
            Some(Recoil::Back(found)) => {
                moves = found;
                0
            }
            None => 0,
        };
        let wording = || {
            let depth = troops::depth(self.troop(element));
            let title = format!(
                "{} must recoil {depth} mm, pushing any friends who face its way. Can it?",
                self.name(element)
            );
            let choices = [
                "Yes",
                "No: it is blocked, or held in flank or rear",
                "Yes, off the far end of the bridge",
            ];
            let count = if self[element].side == ARMY { 3 } else { 2 };
            (title, choices.into_iter().take(count).map(Into::into).collect())
        };
        Ok(match self.which_one(&self.topic(cause, &[element]), &[], measure, wording)? {
            0 => Recoil::Back(moves),
            1 => Recoil::Blocked,
            _ => Recoil::OverTheBridge,
        })
    }
}

impl Play<'_, '_> {
    /// Carries out a beaten element's fate, and says what it came to in the end.
    pub(super) fn suffer(
        &mut self,
        loser: &Fighter,
        fate: Fate,
        winner: FigureId,
        kind: AttackKind,
    ) -> Step<Fate> {
        let name = self.view().name(loser.id);
        self.referee.attack(kind, winner, loser.id, Harm::Shaken);
        if fate == Fate::FliesAway {
            self.referee.harm(loser.id, Harm::Down);
            self.report(&format!("{name} flies away for good"), Weight::TurningPoint);
            self.referee.instruct(format!("Take {name} off the table."));
            self.take_off(loser.id);
            return Ok(fate);
        }
        if fate == Fate::Destroyed {
            return self.cut_down(loser, "is destroyed", winner, kind);
        }
        let cause = if kind == AttackKind::Shot { "shot" } else { "recoil" };
        match self.view().recoil(loser.id, cause)? {
            Recoil::Blocked => {
                self.cut_down(loser, "cannot recoil, and is destroyed", winner, kind)
            }
            Recoil::OverTheBridge => {
                self.report(&format!("{name} is driven over the bridge"), Weight::Notable);
                self.escape(&[loser.id]);
                Ok(Fate::Flees)
            }
            Recoil::Back(moves) => {
                self.report(
                    &format!("{name} {}", if fate == Fate::Flees { "flees" } else { "recoils" }),
                    Weight::Notable,
                );
                moves.iter().for_each(|step| self.make(step));
                if fate == Fate::Flees {
                    self.run_from_the_fight(loser.id);
                }
                Ok(fate)
            }
        }
    }

    fn run_from_the_fight(&mut self, element: FigureId) {
        let (view, flight) = (self.view(), self.numbers.combat.flight);
        let step =
            view.crowd().get(element).and_then(|base| view.crowd().run_away(base, flight.in_mm()));
        let instruction = format!(
            "Turn {} about, and move it {} straight on.",
            view.name(element),
            view.taped(flight)
        );
        self.referee.instruct(instruction);
        step.iter().for_each(|step| self.make(step));
    }

    fn cut_down(
        &mut self,
        loser: &Fighter,
        how: &str,
        winner: FigureId,
        kind: AttackKind,
    ) -> Step<Fate> {
        let view = self.view();
        let behind =
            if loser.is_backed() { view.possible_second_ranks(loser.id) } else { Vec::new() };
        let measure =
            || view.crowd().second_rank(view.crowd().get(loser.id)?).map(|friend| friend.id);
        let title = || format!("Which is the second rank of {}?", view.name(loser.id));
        let second_rank =
            view.the_one(&view.topic("rank", &[loser.id]), &behind, None, &measure, &title)?;

        let fallen: Vec<_> = [loser.id].into_iter().chain(second_rank).collect();
        let with = second_rank
            .map(|friend| format!(", with {} behind it", view.name(friend)))
            .unwrap_or_default();
        let (result, instruction) = (
            format!("{} {how}{with}", view.name(loser.id)),
            format!("Take {} off the table.", view.names(&fallen)),
        );
        let is_great = loser.id == EVALON
            || matches!(loser.troop, Troop::Hero | Troop::Dragon | Troop::Behemoth);
        self.report(&result, if is_great { Weight::TurningPoint } else { Weight::Notable });
        self.referee.instruct(instruction);
        self.referee.harm(loser.id, Harm::Down);
        if let Some(friend) = second_rank {
            self.referee.attack(kind, winner, friend, Harm::Down);
        }
        fallen.into_iter().for_each(|element| self.destroy(element));
        Ok(Fate::Destroyed)
    }
}
