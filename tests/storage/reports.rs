use sandtable::internal::board::*;
use sandtable::internal::chance::*;
use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::*;
use sandtable::internal::report::*;
use sandtable::internal::storage::*;
use serde_json::json;

use crate::support::*;
use sandtable::internal::rulebook::{Bot, Change, Ruling};

/// A new game with a skirmish written into its journal, as any game's rules might tell it.
fn skirmish() -> Report {
    let game = started(1);
    let shot = |attacker: u16, target: u16, face: u8| {
        json!({ "noted": {
            "title": "A shot", "throw": { "die": "d6", "face": face },
            "clash": { "kind": "shot", "attacker": attacker, "target": target },
        }})
    };
    let save = edited(&game, |save| {
        let last = save["pages"].as_array_mut().unwrap().last_mut().unwrap();
        last["facts"] = json!([
            { "moved": { "figure": 0, "to": { "at": [300, 300] }, "path": [[130, 300], [300, 300]] } },
            { "moved": { "figure": 1, "to": { "at": [900, 300] } } },
            { "noted": { "title": "Nothing stirs" } },
            { "noted": { "title": "A secret", "weight": "turning-point", "only_for": "red" } },
            { "turn-began": 2 },
            { "turn-began": 3 },
            shot(0, 1, 1),
            { "attacked": { "by": 0, "on": 1 } },
            shot(1, 0, 6),
            { "attacked": { "by": 1, "on": 0, "harm": "down" } },
            { "removed": 0 },
        ]);
    });
    Report::of(&read_save(&save, TITLES).unwrap())
}

fn luck_of(faces: &[(&[u8], Option<Side>)]) -> Luck {
    let mut luck = Luck::new(Side::Blue);
    for &(faces, high_favours) in faces {
        faces.iter().for_each(|&face| luck.add_throw(Throw { die: Die::D10, face, high_favours }));
    }
    luck
}

#[test]
fn the_story_tells_who_did_what_and_leaves_out_the_routine() {
    let markdown = skirmish().to_markdown();
    let turn = "**Turn 3.** Hale opens fire on Reed, but is then brought down by Reed.\n";
    assert!(markdown.contains(turn), "{markdown}");
    assert!(markdown.contains("It has cost the squad one man, and the enemy none."), "{markdown}");
    assert!(!markdown.contains("Nothing stirs") && !markdown.contains("A secret"));
}

#[test]
fn the_map_draws_one_track_for_those_of_a_side_that_run_together() {
    let track = |side, south| Track {
        figure: FigureId(0),
        side,
        points: [100.0, 600.0].map(|east| Point::from_mm(east, south)).into(),
    };
    let lines_with = |other: Track| {
        let mut report = skirmish();
        report.tracks = vec![track(Side::Blue, 100.0), other];
        report.to_svg(Units::Inches).matches("<polyline").count()
    };
    let together = lines_with(track(Side::Blue, 130.0));
    assert!(together < lines_with(track(Side::Blue, 400.0)));
    assert!(together < lines_with(track(Side::Red, 130.0)));
}

#[test]
fn tracks_fights_and_casualties_follow_the_facts() {
    let report = skirmish();
    let [start, first, second] = [13.0, 30.0, 90.0].map(|x| Point::from_mm(x, 30.0));
    assert_eq!(report.tracks[0].points, [start, first]);
    let fights: Vec<_> = report.fights.iter().map(|fight| (fight.turn, fight.at)).collect();
    assert_eq!(fights, [(3, second), (3, first)]);

    let [fallen, firer, ..] = &report.forces[0].soldiers[..] else { panic!() };
    assert_eq!(fallen.fate_in_words, format!("Brought down by {}, turn 3", firer.name));
    assert_eq!(firer.fate_in_words, "In action");

    let d6 = report.histograms.iter().find(|histogram| histogram.die == Die::D6).unwrap();
    assert_eq!(d6.counts, [1, 0, 0, 0, 0, 1]);
    assert_eq!(d6.summary(), "2 rolls of a d6, averaging 3.5, where fair dice average 3.5.");
}

#[test]
fn a_handful_is_counted_die_by_die_percentages_in_tens_and_cards_not_at_all() {
    let thrown = |die, face, fell: &[u8]| Entry {
        throw: Some(Throw { die, face, high_favours: None }),
        fell: fell.into(),
        ..Entry::default()
    };
    let entries = [
        thrown(Die::PERCENT, 10, &[]),
        thrown(Die::PERCENT, 91, &[]),
        thrown(Die::Pool { dice: 3, needs: 5 }, 1, &[1, 1, 5]),
        thrown(Die::BestTwo, 11, &[6, 5, 2]),
        thrown(Die::Hand { cards: 3, counting: Counting::Pictures }, 0, &[1, 2, 3]),
    ];
    let [d6, percent] = &Histogram::of(entries.iter())[..] else { panic!() };
    assert_eq!(d6.counts, [2, 1, 0, 0, 2, 1]);
    let bars: Vec<_> = percent.bars().collect();
    assert_eq!((bars.len(), &bars[0], &bars[9]), (10, &("1–10".into(), 1), &("91–100".into(), 1)));
}

#[test]
fn luck_depends_on_who_wanted_the_dice_high() {
    let (ours, theirs) = (Some(Side::Blue), Some(Side::Red));
    // A d10 has a mean of 5.5 and a spread of 2.87, so 16 rolls have a spread of 11.5 in all.
    let cases = [
        (luck_of(&[(&[7; 16], ours)]), Fortune::Generous),
        (luck_of(&[(&[7; 16], theirs)]), Fortune::Cruel),
        (luck_of(&[(&[6, 7].repeat(8), ours)]), Fortune::Kind),
        (luck_of(&[(&[4, 5].repeat(8), ours)]), Fortune::Unkind),
        (luck_of(&[(&[6; 16], ours)]), Fortune::Even),
        (luck_of(&[(&[10; 8], ours), (&[10; 8], theirs)]), Fortune::Even),
        (luck_of(&[(&[10; 16], None)]), Fortune::TooEarlyToSay),
        (luck_of(&[(&[1; 9], ours)]), Fortune::TooEarlyToSay),
    ];
    for (luck, fortune) in cases {
        assert_eq!(luck.fortune(), fortune);
    }
    // 24 over the mean is 2.09 spreads, and tables of the normal curve leave 1.84% beyond that.
    let verdict = luck_of(&[(&[7; 16], ours)]).verdict("the squad");
    assert!(verdict.contains("the squad: about one game in 54 would go this well."), "{verdict}");
}

#[test]
fn luck_counts_the_cards_drawn_from_a_pile() {
    let (good, blank) = (Card(1), Card(0));
    let favours = |card| (card == good).then_some(Side::Blue);
    let pile = [good, blank, blank, blank, blank];
    let mut luck = Luck::new(Side::Blue);
    // Two cards of five hold the good one with chance 0.4, so the spread is √(0.4 × 0.6) = 0.490.
    luck.add_draw(&[good, blank], &pile, &favours);
    assert!((luck.deviation() - 0.6 / 0.490).abs() < 0.001, "{luck:?}");
    // Turning the whole pile over is no luck at all.
    luck.add_draw(&pile, &pile, &favours);
    assert_eq!(luck.cards, 1);

    assert!(Report::of(&finished()).luck.cards > 5);
    assert_eq!(Report::of(&under_way(6)).luck.cards, 0, "the odds would give the pile away");
}

#[test]
fn an_unfinished_report_is_the_same_whatever_the_secrets() {
    let game = Game::start(setup(987_654_321, &[]), MatchId(1)).unwrap();
    let save = edited(&game, |save| {
        save["seed"] = "5".into();
        save["now"]["dice"] = 1234.into();
        // One blank card changes places between the piles.
        let swap = json!([{ "drew": [0, [0]] }, { "stacked": [9, [0]] }]);
        let facts = save["pages"][0]["facts"].as_array_mut().unwrap();
        facts.extend(swap.as_array().unwrap().iter().cloned());
    });
    let (one, other) = (Report::of(&game), Report::of(&read_save(&save, TITLES).unwrap()));
    assert_eq!(one.seed, None);
    assert_eq!(one.blocks(), other.blocks());
    assert_eq!(one.to_svg(Units::Inches), other.to_svg(Units::Inches));
    assert!(one.board.cards(Pile(0)).all(|card| card == Card(0)));
}

#[test]
fn a_finished_report_gives_the_result_the_seed_and_everyone_who_fought() {
    let game = finished();
    let (report, verdict) = (Report::of(&game), game.verdict().unwrap());
    for text in [report.to_markdown(), report.to_bbcode()] {
        assert!(text.contains(&verdict.headline) && text.contains(&verdict.reason));
        assert!(text.contains(&format!("Seed {}.", game.setup().seed)));
        assert!(game.board().figures().iter().all(|figure| text.contains(&*figure.name)));
    }
    let rolls = game.facts().filter_map(|fact| fact.entry()?.throw).count();
    assert_eq!(report.histograms.iter().map(Histogram::rolls).sum::<usize>(), rolls);

    let (map, table) = (report.to_svg(Units::Centimetres), game.board().table());
    assert!(table.buildings().all(|id| map.contains(&format!(">{}</text>", table[id].name))));
}

#[test]
fn a_picture_needs_nothing_but_itself() {
    let svg = picture(&finished().board_on_show());
    assert!(svg.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\""));
    assert!(svg.contains("href=\"#art-base"), "the figures are drawn");
    for reference in svg.split("#art-").skip(1) {
        let id = reference.split(['"', ')']).next().unwrap();
        assert!(svg.contains(&format!("id=\"art-{id}\"")), "{id}");
    }
}

#[test]
fn men_who_were_never_found_are_not_told_as_spotted() {
    let mut setup = Setup::new("firefight", Seed(1), TITLES).unwrap();
    [("scenario", "attack"), ("turns", "1")]
        .iter()
        .for_each(|(key, to)| setup.set(key, to).unwrap());
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    let mut hidden = Vec::new();
    while game.verdict().is_none() {
        hidden = game.board().figures().iter().filter(|man| man.concealed).cloned().collect();
        game.play_bot(Bot::Default).unwrap();
    }
    // A match by link may log a rewind after its verdict.
    let save = edited(&game, |save| {
        let last = save["pages"].as_array_mut().unwrap().last_mut().unwrap();
        let note = json!({ "noted": { "title": "Taken back", "weight": "notable" } });
        last["facts"].as_array_mut().unwrap().push(note);
    });
    let story = format!("{:?}", Report::of(&read_save(&save, TITLES).unwrap()).story);
    assert!(hidden.iter().any(|man| !story.contains(&*man.name)), "{story}");
    assert_eq!(story, format!("{:?}", Report::of(&game).story));
}

#[test]
fn a_position_from_the_first_turn_says_where_its_account_begins() {
    let link = include_str!("../samples/format-1/firefight/under-way.txt");
    let markdown = Report::of(&game_in(link)).to_markdown();
    assert!(markdown.contains("This account begins in turn 1, when it has already cost"));
}

#[test]
fn a_huge_name_is_refused() {
    let save = edited(&started(1), |save| {
        let chapter = json!({ "chapter": { "name": "w".repeat(201), "after_turn": 0 } });
        save["pages"][0]["facts"].as_array_mut().unwrap().push(chapter);
    });
    assert!(read_save(&save, TITLES).unwrap_err().to_string().contains("more than 200 characters"));
}

#[test]
fn a_ruling_is_told_as_one_and_a_reversed_casualty_leaves_no_trace() {
    let mut game =
        Game::start(Setup::new("krip-to-pril", Seed(2), TITLES).unwrap(), MatchId(1)).unwrap();
    let killed = |game: &Game| {
        game.facts().find_map(|fact| match fact {
            Fact::Attacked(attack) if attack.harm == Harm::Down => {
                attack.by.figure().zip(Some(attack.on))
            }
            _ => None,
        })
    };
    while killed(&game).is_none() {
        game.play_bot(Bot::Default).unwrap();
    }
    let (killer, victim) = killed(&game).unwrap();
    let soldier = |game: &Game, figure| {
        let mut soldiers = Report::of(game).forces.into_iter().flat_map(|force| force.soldiers);
        soldiers.find(|soldier| soldier.figure == figure).unwrap()
    };
    let mut rule = |figure, change| {
        game.overrule(Ruling { figure, change }).unwrap();
        game.clone()
    };
    let back = rule(victim, Change::BringBack);
    assert_eq!(soldier(&back, killer).accounted_for, 0);

    let out = rule(victim, Change::KnockOut);
    assert!(soldier(&out, victim).fate_in_words.starts_with("Lost by a ruling, bound"));
    assert!(Report::of(&out).to_markdown().contains("is lost by a ruling"));
    assert_eq!(Report::of(&rule(victim, Change::BringBack)).story, Report::of(&back).story);
    assert!(!Report::of(&back).to_markdown().contains("back in the fight"));
}

#[test]
fn a_prisoner_counts_as_soon_as_his_battle_is_won() {
    let mut game =
        Game::start(Setup::new("kokoda", Seed(11), TITLES).unwrap(), MatchId(1)).unwrap();
    while !game.log().any(|entry| entry.title.ends_with("in as a prisoner")) {
        game.play_bot(Bot::Default).unwrap();
    }
    assert!(Report::of(&game).to_markdown().contains("It has cost the Japanese one man"));
}
