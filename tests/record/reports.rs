use sandtable::internal::record::*;
use sandtable::internal::report::*;
use sandtable::internal::table::*;
use serde_json::json;

use crate::support::*;

/// A new game with a skirmish written into its journal, as any game's rules might tell it.
fn skirmish() -> Report {
    let game = started(1);
    let shot = |title: &str, attacker: u16, target: u16, face: u8, result: &str, weight: &str| {
        json!({ "noted": {
            "title": title, "result": result, "weight": weight, "working": "Needs 7",
            "throw": { "die": "d6", "face": face },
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
            shot("A fires at B", 0, 1, 1, "miss", "notable"),
            shot("B fires at A", 1, 0, 6, "out of action", "turning-point"),
            { "removed": 0 },
        ]);
    });
    Report::of(&Game::from_json(&save).unwrap())
}

fn d10s(faces: &[u8], high_favours: Option<Side>) -> Vec<Throw> {
    faces.iter().map(|&face| Throw { die: Die::D10, face, high_favours }).collect()
}

#[test]
fn the_story_tells_the_turning_points_and_leaves_out_the_routine() {
    let markdown = skirmish().to_markdown();
    let turn = "**Turn 3.** A fires at B, to no effect. \
        B fires at A: out of action (rolled 6, needs 7).\n";
    assert!(markdown.contains(turn), "{markdown}");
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
    assert_eq!(fallen.fate.to_string(), format!("Fell to {}, turn 3", firer.name));
    assert_eq!((firer.accounted_for, &firer.fate), (1, &Fate::InAction));

    let d6 =
        report.dice.histograms.iter().find(|histogram| histogram.die == Die::sided(6)).unwrap();
    assert_eq!(d6.counts, [1, 0, 0, 0, 0, 1]);
    assert_eq!(d6.summary(), "2 rolls of a d6, averaging 3.5. A fair die averages 3.5.");
}

#[test]
fn luck_depends_on_who_wanted_the_dice_high() {
    let (ours, theirs) = (Some(Side::Blue), Some(Side::Red));
    // A d10 has a mean of 5.5 and a spread of 2.87, so 16 rolls have a spread of 11.5 in all.
    let cases = [
        (d10s(&[7; 16], ours), Luck::Generous),
        (d10s(&[7; 16], theirs), Luck::Cruel),
        (d10s(&[6, 7].repeat(8), ours), Luck::Kind),
        (d10s(&[4, 5].repeat(8), ours), Luck::Unkind),
        (d10s(&[6; 16], ours), Luck::Even),
        ([d10s(&[10; 8], ours), d10s(&[10; 8], theirs)].concat(), Luck::Even),
        (d10s(&[10; 16], None), Luck::TooFewRolls),
        (d10s(&[1; 9], ours), Luck::TooFewRolls),
    ];
    for (throws, luck) in cases {
        assert_eq!(Dice::of(throws, Side::Blue).luck(), luck);
    }
    // 24 over the mean is 2.09 spreads, and tables of the normal curve leave 1.84% beyond that.
    let verdict = Dice::of(d10s(&[7; 16], ours), Side::Blue).verdict();
    assert!(verdict.ends_with("this well in about one game in 54."), "{verdict}");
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
    let (one, other) = (Report::of(&game), Report::of(&Game::from_json(&save).unwrap()));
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
    assert_eq!(report.dice.histograms.iter().map(Histogram::rolls).sum::<usize>(), rolls);

    let (map, table) = (report.to_svg(Units::Centimetres), game.board().table());
    assert!(table.buildings().all(|id| map.contains(&format!(">{}</text>", table[id].name))));
}

#[test]
fn a_picture_needs_nothing_but_itself() {
    let svg = picture(finished().board(), Side::Blue);
    assert!(svg.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\""));
    assert!(svg.contains("href=\"#art-base"), "the figures are drawn");
    for reference in svg.split("#art-").skip(1) {
        let id = reference.split(['"', ')']).next().unwrap();
        assert!(svg.contains(&format!("id=\"art-{id}\"")), "{id}");
    }
}
