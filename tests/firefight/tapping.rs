//! A whole game at a real table, by taps alone.

use sandtable::internal::board::{Figure, Side};
use sandtable::internal::interaction::play::{Event, consider, tile_orders};
use sandtable::internal::referee::{Answer, Question, QuestionKind};
use sandtable::internal::rulebook::Target;

use crate::handset::Phone;
use crate::playing::Playing;
use crate::umpire::labels_of;

/// The sides are out of sight of each other until this turn, and from then on in the open at 12 in.
const CONTACT: u16 = 2;

impl Phone {
    fn at(address: &str) -> Self {
        Self::of(Playing::umpired(address).0)
    }

    fn has_contact(&self) -> bool {
        self.turn() >= CONTACT
    }

    fn first(&self, side: Side, is_so: impl Fn(&Figure) -> bool) -> Option<Figure> {
        let mut men = self.ui.game().board().figures().iter();
        men.find(|man| man.side == side && !man.removed && !man.concealed && is_so(man)).cloned()
    }

    fn answer(&mut self, question: &Question) -> &mut Self {
        if self.ui.pad().form.is_some() || matches!(question.kind, QuestionKind::Roll(_)) {
            return self.accept();
        }
        let labels = labels_of(question);
        let wanted: &[&str] = match self.has_contact() {
            true => &["has a shot", "ending in cover", "to cover"],
            false => &["nobody", "groups them", "ending in cover", "to cover", "give up"],
        };
        let place = |words| labels.iter().position(|it| it.to_lowercase().contains(words));
        let pick = wanted.iter().copied().find_map(place).unwrap_or_default();
        let picks = if question.takes_several() { Vec::new() } else { vec![pick] };
        self.tap(Event::Answer(Answer::Picks(picks)))
    }

    /// He fires if he can, and before contact moves his first man to cover.
    fn give_an_order(&mut self) -> &mut Self {
        let (game, end_turn) = (self.ui.game().clone(), self.ui.orders().end_turn.clone().unwrap());
        let (is_light, enemy) = (game.setup().is_light(), self.first(Side::Red, |_| true));
        let target =
            enemy.filter(|_| self.has_contact()).map_or(Target::None, |it| Target::Figure(it.id));
        let verbs = if target == Target::None { ["move", "move-to-cover"] } else { ["fire"; 2] };
        let order_for = |men: &[_]| {
            let offers = game.offers(men).into_iter();
            let mut offers = offers.filter(|it| verbs.contains(&&*it.verb.0) && it.takes(target));
            offers.find_map(|offer| consider(&game, &offer, target).ok())
        };
        let can_pay = self.ui.scene().gauges.first().is_some_and(|points| points.value >= 2);
        let is_fit = |man: &Figure| order_for(&[man.id]).is_some();
        let Some(man) = self.first(Side::Blue, is_fit).filter(|_| can_pay) else {
            return self.tap(Event::Give(end_turn.order.clone()));
        };
        if is_light && target != Target::None {
            self.tap(Event::Tile(target));
            return match tile_orders(&self.ui).into_iter().find_map(|it| it.outcome.ok()) {
                Some(fire) => self.tap(Event::Propose(fire)),
                None => self,
            };
        }
        self.choose(&man.name).tap(Event::Propose(order_for(&[man.id]).unwrap()))
    }

    /// Gives the taps, and the turns.
    fn play_to_the_end(mut self) -> (usize, usize) {
        while !self.is_over() {
            assert!(self.taps < 2000, "it is unfinished");
            match self.ui.game().question().cloned() {
                Some(question) => self.answer(&question),
                None => self.give_an_order(),
            };
        }
        (self.taps, self.turn().into())
    }
}

#[test]
fn the_light_umpire_takes_clearly_fewer_taps_a_turn() {
    let [full, light] = ["full", "light"].map(|detail| {
        let play = |seed| {
            Phone::at(&format!("seed={seed}&terrain=open&detail={detail}")).play_to_the_end()
        };
        let (taps, turns) = (1..=3).map(play).fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        println!("TAPS Firefight, {detail}: {} a game, {} a turn", taps / 3, taps / turns);
        taps as f64 / turns as f64
    });
    assert!(light < full * 0.75, "{light} against {full}");
}

#[test]
fn a_group_moves_with_one_tap() {
    let mut phone = Phone::at("detail=light&side=both&fire-teams=on");
    for words in ["Uffz Adler’s group", "Ready", "Sgt Boone’s group", "Ready", "To cover, 2 AP"]
    {
        phone.press_listed(words);
    }
    assert!(phone.ui.game().log().any(|it| it.title.ends_with("others move to cover")));
}
