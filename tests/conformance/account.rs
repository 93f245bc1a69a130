//! The result, the report, the record and the lab agree with the facts about every casualty.

use sandtable::internal::board::{
    Attack, Attacker, EntryKind, Fact, Figure, FigureId, Harm, Side, Standing,
};
use sandtable::internal::engine::Game;
use sandtable::internal::games::firefight::pieces::ROUTING;
use sandtable::internal::games::house_clearing::pieces::PRISONER;
use sandtable::internal::lab::Played;
use sandtable::internal::report::{Report, Span};
use sandtable::internal::rulebook::Seats;
use sandtable::internal::storage::{migration::upgraded_page, write_save};
use serde_json::Value;

use crate::games::{Case, cases, empty_shelf, every_option, titles};
use crate::night_patrol;

fn finished_games() -> Vec<(Case, Game)> {
    let all = cases(10).chain(every_option().step_by(2));
    all.map(|case| (case.play(|_, _, _| ()), case)).map(|(game, case)| (case, game)).collect()
}

fn is_logged(game: &Game, words: &str) -> bool {
    let mut entries = game.facts().filter_map(Fact::entry);
    entries.any(|entry| entry.title.contains(words) || entry.result.contains(words))
}

/// Who is lost, by each game's rulings, read from the board and the log without its own account.
fn is_lost(game: &Game, figure: &Figure) -> bool {
    let (has, name) = (|marker| game.board().has(figure.id, marker), &figure.name);
    match game.setup().title.id {
        "house-clearing" => figure.removed || has(PRISONER),
        "firefight" => (figure.removed || has(ROUTING)) && &*figure.role != "Stretcher case",
        "kokoda" => {
            is_logged(game, &format!("{name} dies of his wounds"))
                || is_logged(game, &format!("bring {name} in as a prisoner"))
        }
        "rearguard" => figure.removed || is_logged(game, &format!("{name} flies away for good")),
        _ => figure.removed,
    }
}

fn story_of(report: &Report) -> String {
    let words = report.story.iter().flatten().map(|(Span::Plain(it) | Span::Strong(it))| &**it);
    words.collect::<Vec<_>>().join(" ")
}

fn attacks(facts: impl Iterator<Item = Fact>) -> Vec<Attack> {
    let attack = |fact| if let Fact::Attacked(attack) = fact { Some(attack) } else { None };
    facts.filter_map(attack).collect()
}

/// Checks the count of a side's losses everywhere that it is given, and returns it.
fn check_losses(case: &Case, game: &Game, report: &Report, side: Side) -> usize {
    let his = game.board().figures().iter().filter(|figure| figure.side == side);
    let lost: Vec<&Figure> = his.filter(|figure| is_lost(game, figure)).collect();

    let label = format!("{} losses", case.setup.title.accounting.adjectives[side as usize]);
    let verdict = game.verdict().unwrap();
    let (_, on_the_card) = verdict.tallies.iter().find(|(name, _)| *name == label).unwrap();
    assert!(on_the_card.starts_with(&format!("{} of ", lost.len())), "{case}: {on_the_card}");

    let force = report.forces.iter().find(|force| force.side == side).unwrap();
    assert_eq!(force.losses.lost, lost.len(), "{case}");
    let story = story_of(report);
    for soldier in force.soldiers.iter().filter(|it| it.kind != "Stretcher case") {
        let is_lost = lost.iter().any(|figure| figure.id == soldier.figure);
        assert_eq!(soldier.fate.standing == Standing::Lost, is_lost, "{case}: {soldier:?}");
        // A war diary names its own men, and only counts the enemy.
        let is_named = side == game.player() || game.diary().next().is_none();
        assert!(
            !(is_lost && is_named) || story.contains(&soldier.name),
            "{case}: {} in {story}",
            soldier.name
        );
    }

    assert_eq!(Played::of(game).losses[side as usize] as usize, lost.len(), "{case}");
    let shelf = empty_shelf();
    shelf.keep(game, None, 1).unwrap();
    let lines = shelf.service_record().lines;
    assert_eq!(lines.is_empty(), matches!(game.seats(), Seats::Both | Seats::Neither), "{case}");
    for score in lines.iter().map(|line| line.score).chain(game.score()) {
        let counted = if side == game.player() { score.losses } else { score.enemy_losses };
        assert_eq!(usize::from(counted), lost.len(), "{case}");
    }
    lost.len()
}

/// Every figure removed was put down by the attack that says so, or left in a way that the log gives.
fn check_attacks(case: &Case, game: &Game, report: &Report) {
    const OTHER_WAYS: [&str; 5] =
        ["flees the field", "surrenders", "The fight is won", "off the table", "casualty marker"];
    let (mut clash, mut other_way, mut doomed) = (None, false, Vec::<FigureId>::new());
    for fact in game.facts() {
        match fact {
            Fact::Noted(entry) => {
                clash = entry.clash.or(clash);
                other_way |= OTHER_WAYS.iter().any(|words| entry.title.contains(words));
            }
            Fact::Attacked(attack) => {
                other_way = false;
                doomed.extend((attack.harm == Harm::Down).then_some(attack.on));
                if let Attacker::Figure(by) = attack.by {
                    let clash = clash.unwrap();
                    assert!([clash.attacker, clash.target].contains(&by), "{case}: {attack:?}");
                }
            }
            Fact::Removed(figure) => {
                assert!(doomed.contains(figure) || other_way, "{case}: {figure:?} just went");
                doomed.retain(|other| other != figure);
            }
            _ => {}
        }
    }
    doomed.retain(|&id| !is_logged(game, &format!("{} flies away", game.board()[id].name)));
    assert_eq!(doomed, [], "{case}: put down, but never removed");

    let attacks = attacks(game.facts().cloned());
    for soldier in report.forces.iter().flat_map(|force| &force.soldiers) {
        let killer = attacks.iter().rfind(|it| it.on == soldier.figure && it.harm == Harm::Down);
        let killer = killer.and_then(|attack| attack.by.figure()).map(|by| &game.board()[by].name);
        if soldier.fate.standing == Standing::Lost && soldier.fate.inflicted.is_some() {
            let is_named = killer.is_none_or(|name| soldier.fate_in_words.contains(&**name));
            assert!(is_named, "{case}: {soldier:?} fell to {killer:?}");
        }
    }
}

fn check_the_prose(case: &Case, report: &Report) {
    let (story, markdown) = (story_of(report), report.to_markdown());
    // A war diary has a page for each of up to nine chapters, and one at either end.
    let most = if story.starts_with("The orders") { 11 } else { 7 };
    assert!(report.story.len() <= most, "{case}: {story}");
    for slip in ["..", "  ", " ,", " .", "1 dice", "1 cards", "one men"] {
        assert!(!story.contains(slip), "{case}: “{slip}” in {story}");
    }
    if case.setup.title.words.turn != "Turn" {
        assert!(!markdown.contains("Turn ") && !markdown.contains(" turn "), "{case}: {markdown}");
    }
    assert!(markdown.matches('│').count() <= 32, "{case}: {markdown}");
}

/// Format 1 is the same journal without its attacks, and with no milestone marked.
fn check_the_migration(case: &Case, game: &Game) {
    let has_an_officer_taken = game.log().any(|entry| entry.result == "taken alive");
    if case.setup.title == &night_patrol::TITLE || has_an_officer_taken {
        // Neither was in format 1.
        return;
    }
    let save: Value = serde_json::from_str(&write_save(game)).unwrap();
    for page in save["pages"].as_array().unwrap() {
        let facts: Vec<Fact> = serde_json::from_value(page["facts"].clone()).unwrap();
        assert_eq!(upgraded_page(case.setup.title.id, &facts), None, "{case}");

        let mut old = facts.clone();
        old.retain(|fact| !matches!(fact, Fact::Attacked(_)));
        for fact in &mut old {
            if let Fact::Noted(entry) = fact
                && matches!(entry.kind, EntryKind::Milestone | EntryKind::Progress)
            {
                entry.kind = EntryKind::Event;
            }
        }
        let upgraded = upgraded_page(case.setup.title.id, &old).unwrap_or(old);
        let log =
            |facts: &[Fact]| facts.iter().filter_map(Fact::entry).cloned().collect::<Vec<_>>();
        assert!(log(&upgraded) == log(&facts), "{case}");
        let mut recorded = attacks(facts.into_iter());
        // Format 1 did not say whom a harmless strike was aimed at.
        recorded.retain(|attack| attack.by.figure().is_some() || attack.harm != Harm::None);
        let inferred = attacks(upgraded.into_iter());
        assert_eq!(
            inferred.iter().zip(&recorded).find(|(one, other)| one != other),
            None,
            "{case}"
        );
        assert_eq!(inferred.len(), recorded.len(), "{case}");
    }
}

#[test]
fn result_report_and_record_agree_with_the_facts_about_every_casualty() {
    let games = finished_games();
    for title in titles() {
        let mut casualties = 0;
        for (case, game) in games.iter().filter(|(case, _)| case.setup.title == title) {
            let report = Report::of(game);
            casualties += Side::BOTH
                .map(|side| check_losses(case, game, &report, side))
                .iter()
                .sum::<usize>();
            check_attacks(case, game, &report);
            check_the_prose(case, &report);
            check_the_migration(case, game);
        }
        assert!(casualties >= 10, "{} had only {casualties} casualties", title.id);
    }
}
