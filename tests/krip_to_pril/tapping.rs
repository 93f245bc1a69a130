//! Whole games at a real table, by taps alone and with the app's dice.
//!
//! The table is a stand-in: from bound 3 the first three units of each side have a target, nobody
//! is near anything, and the Germans are in Krip.

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::Units;
use sandtable::internal::interaction::play::*;
use sandtable::internal::referee::{Answer, Question};
use sandtable::internal::rulebook::{OfferKind, Target};
use sandtable::internal::storage::{Speed, read_address};

const FIRERS: usize = 3;

struct Player {
    ui: Interaction,
    taps: usize,
    /// Each thing that he has read.
    read: Vec<String>,
}

impl Player {
    fn of(more: &str) -> Self {
        let address = format!("krip-to-pril?mode=umpire&{more}");
        let mut setup = read_address(&address, Seed(1), TITLES).unwrap();
        setup.has_own_dice = false;
        let tastes = Tastes { units: Units::Inches, speed: Speed::Instant, wants_tips: true };
        let ui = Interaction::new(Game::start(setup, MatchId(1)).unwrap(), tastes);
        Self { ui, taps: 0, read: Vec::new() }
    }

    fn tap(&mut self, event: Event) {
        self.taps += 1;
        self.ui.handle(event);
        assert_eq!(self.ui.notice(), None, "{:#?}", self.read.last());
    }

    fn is_in_range(&self) -> bool {
        self.ui.game().board().turn() >= 3
    }

    fn picks(&self, question: &Question) -> Vec<usize> {
        let (title, count) = (&question.title, question.choices.len());
        let choice = |start| question.choices.iter().position(|it| it.label.starts_with(start));
        match () {
            _ if !question.takes_several() => {
                let fire = choice("As before").or(choice("Some")).filter(|_| self.is_in_range());
                vec![
                    fire.or(choice("None has"))
                        .or(choice("No"))
                        .filter(|_| !title.contains("shells"))
                        .unwrap_or(0),
                ]
            }
            _ if !self.is_in_range() => Vec::new(),
            _ if title.contains("see an enemy") => (0..count.min(FIRERS)).collect(),
            _ if title.contains(" see") || title.contains("towns") => vec![0],
            _ => Vec::new(),
        }
    }

    fn answer(&mut self, question: &Question) {
        if let Some(form) = &self.ui.pad().form {
            let event = form.question().map_or(Event::Submit, |_| Event::Answer(Answer::RollForMe));
            return self.tap(event);
        }
        let picks = self.picks(question);
        // A long list is ticked and then confirmed. It starts from the last answer.
        if question.takes_several() && question.choices.len() > 2 && !picks.is_empty() {
            let last = question.last_picks.clone().unwrap_or_default();
            let differs = |it: &usize| picks.contains(it) != last.contains(it);
            self.taps += (0..question.choices.len()).filter(differs).count();
        }
        self.tap(Event::Answer(Answer::Picks(picks)));
    }

    /// He moves when it is free, and fires up to three units in a phase at the first enemy offered.
    fn give_an_order(&mut self) {
        let (ui, orders) = (&self.ui, self.ui.orders());
        let is_light = ui.game().setup().is_light();
        let strip = ui.scene().strip.as_ref().unwrap();
        let is_general = strip.at < 2;
        let with = |status| ui.scene().roster.iter().filter(move |line| line.status == status);
        let report = ui.cards().into_iter().find(|it| it.preview.button == "Germans enter Krip");
        let whole_move = orders.offers.iter().find(|it| it.kind == OfferKind::Move);
        let whole_move = whole_move.filter(|_| is_general && with("Moved").count() == 0);
        let may_fire = !is_general && self.is_in_range() && with("Acted").count() < FIRERS;
        let attack = orders.attacks.iter().find(|it| it.order.target != Target::None);
        let firer = with("Can fire").next().filter(|_| !is_light && orders.chosen.is_empty());
        self.tap(match (report, whole_move, attack, firer) {
            (Some(report), ..) if self.is_in_range() => Event::Propose(report),
            (_, Some(offer), ..) => Event::Give(offer.at(Target::None)),
            (.., None, Some(firer)) if may_fire => Event::Choose(vec![firer.figure]),
            (.., Some(attack), _) if may_fire => Event::Tile(attack.order.target),
            _ => Event::Propose(orders.end_turn.clone().unwrap()),
        });
    }

    fn read_the_screen(&mut self) {
        let (ui, words) = (&self.ui, &self.ui.title().words);
        let labels = |question: &Question| -> Vec<String> {
            question.choices.iter().map(|choice| choice.label.clone()).collect()
        };
        let mut lines = vec![format!(
            "card {:?}",
            Vec::from_iter(on_the_card(ui).iter().map(|it| it.gist(words)))
        )];
        lines.extend(ui.umpiring().instructions.iter().map(|it| format!("box {it}")));
        match (&ui.pad().form, ui.game().question()) {
            (Some(form), _) => {
                lines.push(format!(
                    "form {} {:?}",
                    form.heading,
                    form.question().map(|it| &it.needs)
                ));
                let switches = form.switches.iter();
                lines.extend(
                    switches.map(|it| {
                        format!("{} {:?} {:?}", it.label, labels(&it.question), it.picks)
                    }),
                );
            }
            (_, Some(question)) => {
                lines.push(format!("asks {} {:?}", question.title, labels(question)))
            }
            _ => {
                let prompt = &ui.scene().prompt;
                assert!(prompt.text.chars().count() <= 110, "{}", prompt.text);
                lines.push(format!("{}: {}", prompt.heading, prompt.text));
                let cards = ui.cards().into_iter().chain(ui.orders().end_turn.clone());
                lines.extend(
                    cards.map(|it| format!("[{}] {:?}", it.preview.button, it.preview.details)),
                );
            }
        }
        self.read.push(lines.join("\n  "));
    }

    fn play_to_the_end(mut self) -> Self {
        while self.ui.game().verdict().is_none() {
            assert!(self.taps < 5000, "{:#?}", self.read.last());
            self.read_the_screen();
            match self.ui.game().question().cloned() {
                Some(question) => self.answer(&question),
                None => self.give_an_order(),
            }
        }
        self
    }

    fn taps_a_bound(&self) -> usize {
        self.taps / usize::from(self.ui.game().board().turn())
    }
}

#[test]
fn the_light_umpire_takes_fewer_taps_and_neither_says_to_drag() {
    for side in ["germans", "british", "both"] {
        let [light, full] = ["light", "full"]
            .map(|detail| Player::of(&format!("side={side}&detail={detail}")).play_to_the_end());
        for player in [&light, &full] {
            println!("{}", player.read.join("\n"));
            println!("{side}: {} taps in {} bounds", player.taps, player.ui.game().board().turn());
            assert!(player.read.iter().all(|screen| !screen.to_lowercase().contains("drag")));
        }
        assert!(light.taps_a_bound() * 4 < full.taps_a_bound() * 3);
    }
}

#[test]
fn an_assault_and_a_tank_that_drives_away_from_it_are_a_few_taps() {
    let mut player = Player::of("side=both&detail=light");
    let id = |player: &Player, name: &str| {
        player.ui.game().board().figures().iter().find(|it| *it.name == *name).unwrap().id
    };
    player.tap(Event::Choose(vec![id(&player, "Anton")]));
    player.tap(Event::Tile(Target::Figure(id(&player, "Stuart"))));
    player.tap(Event::Propose(player.ui.orders().end_turn.clone().unwrap()));
    let card = player.ui.cards().into_iter().find(|it| it.preview.button == "Stuart drives away");
    player.tap(Event::Propose(card.unwrap()));
    assert!(player.ui.game().log().any(|it| it.title == "Stuart drives out of contact with Anton"));
}
