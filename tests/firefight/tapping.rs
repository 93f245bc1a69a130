//! A whole game at a real table, by taps alone. `--nocapture` shows it as the player sees it.

use sandtable::internal::board::{Figure, Side};
use sandtable::internal::geometry::Units;
use sandtable::internal::interaction::play::*;
use sandtable::internal::referee::{Answer, Question, QuestionKind};
use sandtable::internal::rulebook::{Next, Target};
use sandtable::internal::storage::Speed;

use crate::playing::Playing;

/// The sides are out of sight of each other until this turn, and from then on in the open at 12 in.
const CONTACT: u16 = 2;

struct Player {
    ui: Interaction,
    taps: usize,
}

impl Player {
    fn of(address: &str) -> Self {
        let tastes = Tastes { units: Units::Inches, speed: Speed::Instant, wants_tips: false };
        Self { ui: Interaction::new(Playing::umpired(address).0, tastes), taps: 0 }
    }

    fn tap(&mut self, what: &str, event: Event) {
        println!("    > {what}");
        self.taps += 1;
        self.ui.handle(event);
        self.ui.umpiring().instructions.iter().for_each(|it| println!("BOX {it}"));
    }

    fn has_contact(&self) -> bool {
        self.ui.game().board().turn() >= CONTACT
    }

    fn first(&self, side: Side, is_so: impl Fn(&Figure) -> bool) -> Option<Figure> {
        let mut men = self.ui.game().board().figures().iter();
        men.find(|man| man.side == side && !man.removed && !man.concealed && is_so(man)).cloned()
    }

    fn answer(&mut self, question: &Question) {
        let labels: Vec<&str> = question.choices.iter().map(|it| &*it.label).collect();
        if let Some(form) = self.ui.pad().form.clone() {
            let switches: Vec<_> = form.switches.iter().map(|it| it.label).collect();
            println!("FORM {} {switches:?}", form.heading);
            return match form.question() {
                Some(_) => self.tap("Roll for me", Event::Answer(Answer::RollForMe)),
                None => self.tap("Done", Event::Submit),
            };
        }
        if matches!(question.kind, QuestionKind::Roll(_)) {
            return self.tap(&question.detail, Event::Answer(Answer::RollForMe));
        }
        println!("ASK {} {labels:?}", question.title);
        let wanted: &[&str] = match self.has_contact() {
            true => &["has a shot", "ending in cover", "to cover"],
            false => &["nobody", "groups them", "ending in cover", "to cover", "give up"],
        };
        let place = |words| labels.iter().position(|it| it.to_lowercase().contains(words));
        let pick = wanted.iter().copied().find_map(place).unwrap_or_default();
        let picks = if question.takes_several() { Vec::new() } else { vec![pick] };
        self.tap(&format!("{picks:?}"), Event::Answer(Answer::Picks(picks)));
    }

    /// He fires if he can, and before contact moves his first man to cover.
    fn give_an_order(&mut self) {
        println!("{}: {}", self.ui.scene().prompt.heading, self.ui.scene().prompt.text);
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
            return self.tap(&end_turn.preview.button, Event::Give(end_turn.order.clone()));
        };
        if is_light && target != Target::None {
            self.tap("the enemy’s tile", Event::Tile(target));
            let fire = tile_orders(&self.ui).into_iter().find_map(|it| it.outcome.ok());
            return fire
                .into_iter()
                .for_each(|it| self.tap(&it.preview.button.clone(), Event::Propose(it)));
        }
        self.tap(&man.name, Event::Choose(vec![man.id]));
        let proposal = order_for(&[man.id]).unwrap();
        self.tap(&proposal.preview.button.clone(), Event::Propose(proposal));
    }

    /// Gives the taps, and the turns.
    fn play_to_the_end(mut self) -> (usize, usize) {
        while self.ui.game().next() != Next::Over {
            assert!(self.taps < 2000, "it is unfinished");
            match self.ui.game().question().cloned() {
                Some(question) => self.answer(&question),
                None => self.give_an_order(),
            }
        }
        (self.taps, self.ui.game().board().turn().into())
    }
}

#[test]
fn the_light_umpire_takes_clearly_fewer_taps_a_turn() {
    let [full, light] = ["full", "light"].map(|detail| {
        let play = |seed| {
            Player::of(&format!("seed={seed}&terrain=open&detail={detail}")).play_to_the_end()
        };
        let (taps, turns) = (1..=3).map(play).fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        println!("TOTAL {detail}: {taps} taps in {turns} turns");
        taps as f64 / turns as f64
    });
    assert!(light < full * 0.75, "{light} against {full}");
}

#[test]
fn a_group_moves_with_one_tap() {
    let mut player = Player::of("detail=light&side=both&fire-teams=on");
    let tap = |player: &mut Player, words: &str| {
        let orders = player.ui.orders();
        let listed = all_orders(player.ui.game(), orders).legal.into_iter();
        let mut found = listed.filter(|it| it.preview.button.starts_with(words));
        player.tap(words, Event::Propose(found.next().expect(words)));
    };
    for words in ["Uffz Adler’s group", "Ready", "Sgt Boone’s group", "Ready", "To cover, 2 AP"]
    {
        tap(&mut player, words);
    }
    assert!(player.ui.game().log().any(|it| it.title.ends_with("others move to cover")));
}
