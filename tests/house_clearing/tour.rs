//! A tour of duty. The fallen are made by overruling, and their dice are called out.

use sandtable::internal::board::{Bearer, FigureId, Place, Side};
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::house_clearing::pieces::{IS_GREEN, TRAIT};
use sandtable::internal::referee::{Answer, Detail};
use sandtable::internal::report::Report;
use sandtable::internal::rulebook::{Bot, Briefing, Change, Next, Ruling};
use sandtable::internal::storage::{read_save, write_position};

use crate::field_pile::started;
use crate::playing::At::Nothing;
use crate::playing::Playing;
use crate::scenario::standard;

fn tour(seed: u64, villages: &str) -> Playing {
    Playing(started(seed, &[("villages", villages)]))
}

impl Playing {
    fn briefing(&self) -> Briefing {
        self.0.scene().briefing.unwrap()
    }

    fn status(&self, name: &str) -> Option<String> {
        let mut roster = self.0.scene().roster.into_iter();
        roster.find(|line| line.figure == self.id(name)).map(|line| line.status)
    }

    /// Takes a mission, loses some men, pulls out, and rolls for each of them.
    fn lose(mut self, fallen: &[(&str, u8)]) -> Self {
        self.0.use_own_dice(false).unwrap();
        self = self.give(&[], "first-mission", Nothing);
        for (name, _) in fallen {
            self.0.overrule(Ruling { figure: self.id(name), change: Change::KnockOut }).unwrap();
        }
        self.0.use_own_dice(true).unwrap();
        let faces: Vec<u8> = fallen.iter().map(|&(_, face)| face).collect();
        self.give(&[], "pull-out", Nothing).give(&[], "fall-in", Nothing).roll(&faces)
    }

    fn played_on(mut self, until: impl Fn(&Game) -> bool) -> Self {
        while self.0.next() != Next::Over && !until(&self.0) {
            self.0.play_bot(Bot::Default).unwrap();
        }
        self
    }

    fn diary(&self) -> Vec<String> {
        self.0.diary().map(|page| format!("{}. {}.", page.title, page.result)).collect()
    }
}

#[test]
fn a_briefing_offers_two_missions_that_differ_in_kind_ground_risk_and_reward() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let briefing = tour(seed, "5").briefing();
        let [a, b] = &briefing.choices[..] else { panic!() };
        assert_ne!(a.table, b.table);
        for line in [0, 2, 3] {
            assert_ne!(a.lines[line], b.lines[line]);
        }
        assert!(a.lines[3].1.starts_with("2 merits") && b.lines[3].1.starts_with("3 merits"));
        kinds.insert(a.lines[0].1.clone());
        assert_eq!(briefing.map.unwrap().steps.len(), 5);
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn a_mission_is_as_its_briefing_said() {
    for seed in 0..20 {
        let (before, verb) =
            (tour(seed, "5"), ["first-mission", "second-mission"][seed as usize % 2]);
        let choice = before.briefing().choices.remove(seed as usize % 2);
        let game = before.give(&[], verb, Nothing);
        assert_eq!(Some(game.0.board().table()), choice.table.as_ref());
        let scene = game.0.scene();
        let soldiers = scene.pile.unwrap().lines[0].split(' ').nth(2).unwrap().to_owned();
        let risk = format!("p to {soldiers} enemy; {} turns", scene.gauges[0].value);
        assert!(choice.lines[2].1.contains(&risk), "{:?} has no “{risk}”", choice.lines[2]);
    }
}

#[test]
fn six_men_have_six_traits_and_six_faces() {
    let game = tour(1, "5");
    let roster = game.0.scene().roster;
    let mut traits: Vec<_> =
        roster.iter().map(|line| game.0.board().get(line.figure, TRAIT)).collect();
    traits.sort();
    traits.dedup();
    assert_eq!(traits.len(), 6);
    assert!(roster.windows(2).all(|pair| pair[0].face.is_some() && pair[0].face != pair[1].face));
}

#[test]
fn the_dead_stay_dead_wounds_keep_men_out_and_replacements_are_green() {
    // At −2 for a lost village: 3 or less is killed, 4 to 6 misses two, and more misses one.
    let game = tour(1, "5").lose(&[("Hale", 5), ("Reed", 6), ("Novak", 8), ("Ortiz", 9)]);
    let statuses = ["Hale", "Reed", "Novak", "Ortiz"].map(|name| game.status(name));
    let back_for = |village| Some(format!("Wounded: back for village {village}"));
    assert_eq!(statuses, [None, back_for(4), back_for(4), back_for(3)]);
    let newcomers = ["Burke", "Costa", "Doyle", "Evans"];
    assert!(newcomers.iter().all(|name| game.0.board().get(game.id(name), IS_GREEN)));
    assert_eq!(newcomers.map(|name| &*game.figure(name).role), ["SMG", "Rifle", "Rifle", "Rifle"]);

    let game = game.lose(&[]);
    assert_eq!(
        ["Ortiz", "Burke", "Evans"].map(|it| game.status(it).unwrap()),
        ["Fit", "Fit", "In reserve"]
    );
    let game = game.lose(&[]).lose(&[]).lose(&[]);
    assert!(game.figure("Hale").removed && !game.figure("Reed").removed);
    let (first, said) = &game.0.verdict().unwrap().roll_of_honour[0];
    assert!(
        first == "Hale" && said.contains("Killed at") && said.ends_with("Fought in one village.")
    );
}

#[test]
fn a_hungry_section_searches_and_shoots_worse_and_a_fed_one_better() {
    let mut met = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let (game, mut meal) = (tour(seed, "5").played_on(|_| false), None);
        for entry in game.0.log() {
            if entry.title.starts_with("Village") {
                let suppers = [("go hungry", "Hungry"), ("a hot meal", "Well fed")];
                meal = suppers.into_iter().find(|it| entry.result.ends_with(it.0)).map(|it| it.1);
            }
            let is_a_search = entry.rule == "searching" && entry.title.contains(" search");
            let is_our_shot =
                entry.rule == "fire" && entry.side == Some(Side::Blue) && entry.throw.is_some();
            if is_a_search || is_our_shot {
                let felt =
                    entry.modifiers.iter().find(|it| ["Hungry", "Well fed"].contains(&&*it.name));
                let worth = |meal| if (meal == "Hungry") == is_a_search { -1 } else { 1 };
                assert_eq!(felt.map(|it| (&*it.name, it.value)), meal.map(|it| (it, worth(it))));
                met.insert((meal, is_a_search));
            }
        }
    }
    assert_eq!(met.len(), 6);
}

#[test]
fn seven_merits_win_five_villages_and_the_diary_has_a_page_for_each() {
    let mut winners = Vec::new();
    for seed in 0..20 {
        let game = tour(seed, "5").played_on(|_| false);
        let pages = game.diary();
        assert_eq!(pages.len(), 1 + 5 + 1);
        let won = pages[1..6].iter().filter(|page| !page.contains("go hungry"));
        let merits: usize = won.map(|page| if page.contains("in strength") { 3 } else { 2 }).sum();
        assert_eq!(game.0.verdict().unwrap().tallies[0].1, merits.to_string());
        let (_, enemy_losses) = game.0.verdict().unwrap().tallies.remove(3);
        assert!(enemy_losses.ends_with(" found"), "their strength is not known: {enemy_losses}");
        assert_eq!(game.winner() == Some(Side::Blue), merits >= 7, "seed {seed}");
        assert!(Report::of(&game.0).to_markdown().starts_with("# War diary"));
        winners.extend(game.winner());
    }
    assert!(winners.contains(&Side::Blue) && winners.contains(&Side::Red));
}

#[test]
fn a_mans_history_agrees_with_the_attacks_that_he_made() {
    let mut checked = 0;
    for seed in 0..10 {
        let game = tour(seed, "3").played_on(|_| false);
        let (report, verdict) = (Report::of(&game.0), game.0.verdict().unwrap());
        for (name, history) in &verdict.roll_of_honour {
            let soldier = report.forces[0].soldiers.iter().find(|it| it.name == *name).unwrap();
            let said = match soldier.accounted_for {
                0 => !history.contains("brought down"),
                count => history.contains(&format!(
                    "brought down {} ",
                    sandtable::internal::words::spelt(count)
                )),
            };
            assert!(said, "{soldier:?}: {history}");
            checked += soldier.accounted_for;
        }
    }
    assert!(checked > 30);
}

#[test]
fn the_section_goes_by_its_name_and_says_where_it_is() {
    let mut game = tour(1, "5").lose(&[]);
    game.0.give_names(game.0.names_with(Bearer::Force, "Baker Section").unwrap()).unwrap();
    assert!(game.0.scene().whereabouts.unwrap().starts_with("Baker Section is on the road to "));
    let game = game.lose(&[]);
    assert!(game.diary()[2].contains("Baker Section, six strong and hungry, is sent to "));
    assert!(game.0.scene().whereabouts.unwrap().ends_with(", village 3 of 5"));
}

#[test]
fn any_single_game_marches_on_as_the_first_village_of_a_tour() {
    for (seed, rules) in (0..12).zip(["printed", "field"].into_iter().cycle()) {
        let mut setup = standard(seed);
        setup.set("rules", rules).unwrap();
        let game = Playing(Game::start(setup, MatchId(1)).unwrap());
        assert_eq!(game.0.invitation_to_march_on(), None);
        let over = game.played_on(|_| false);
        assert_eq!(over.0.invitation_to_march_on(), Some("March on with these men"));

        let tour = Playing(over.0.march_on(MatchId(2)).unwrap());
        assert!(tour.briefing().heading.ends_with("village 2 of 5"));
        assert_eq!(tour.diary()[0].contains("go hungry"), over.winner() == Some(Side::Red));
        for man in (0..6).map(FigureId) {
            let [was, is] = [&over, &tour].map(|game| &game.0.board()[man]);
            assert_eq!((&was.name, was.removed, is.place), (&is.name, is.removed, Place::Away));
        }
        assert!(!tour.0.sets_a_fair_challenge());
        let tour =
            Playing(read_save(&write_position(&tour.0), TITLES).unwrap()).played_on(|_| false);
        assert!(tour.winner().is_some() && tour.0.invitation_to_march_on().is_none());
    }
}

#[test]
fn at_a_real_table_every_village_has_the_players_own_buildings() {
    let setup =
        Setup { mode: Mode::Umpire, detail: Detail::Light, ..tour(1, "3").0.setup().clone() };
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    let his = game.board().table().clone();
    while game.next() != Next::Over {
        match game.form(&Vec::new()) {
            Some(form) => {
                game.answer(form.answer(form.question().map(|_| Answer::RollForMe))).unwrap()
            }
            None => game.play_bot(Bot::Default).unwrap(),
        }
        assert_eq!(*game.board().table(), his);
    }
    assert_eq!(game.diary().count(), 1 + 3 + 1);
}

#[test]
fn a_briefing_warns_when_only_the_harder_mission_can_still_win() {
    // Four villages need 6 merits, and each gives 2 or 3.
    let warns = |game: &Playing| game.briefing().paragraphs.concat().contains("Only the harder");
    let game = tour(1, "4").lose(&[]);
    assert!(!warns(&game));
    assert!(warns(&game.lose(&[])));
}
