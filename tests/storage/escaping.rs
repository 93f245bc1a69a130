//! A player's words stay text in every form of the report.

use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::Units;
use sandtable::internal::report::Report;
use sandtable::internal::storage::{read_save, write_save};

use crate::support::*;

/// The name is on the game, a building and a figure, and so in the story and the tables.
fn report_full_of(name: &str) -> Report {
    let mut game = Game::start(on_own_table("Placeholder"), MatchId(1)).unwrap();
    game.rename("Placeholder").unwrap();
    play_on(&mut game, 200);
    let in_json = serde_json::to_string(name).unwrap();
    let in_json = &in_json[1..in_json.len() - 1];
    let leader = game.board().figures()[0].name.clone();
    let save = write_save(&game).replace("Placeholder", in_json).replace(&*leader, in_json);
    Report::of(&read_save(&save, TITLES).unwrap())
}

/// The characters that give a document its structure, in order, less those escaped with `\`.
fn skeleton(text: &str, markup: &str, has_escapes: bool) -> String {
    let mut letters = text.chars();
    let mut skeleton = String::new();
    while let Some(letter) = letters.next() {
        if letter == '\\' && has_escapes {
            letters.next();
        } else if markup.contains(letter) || letter.is_control() || letter == '\u{202e}' {
            skeleton.push(letter);
        }
    }
    skeleton
}

#[test]
fn no_name_changes_the_structure_of_a_report() {
    let skeletons = |report: Report| {
        [
            skeleton(&report.to_markdown(), "#*_`[]|<>", true),
            skeleton(&report.to_bbcode(), "[]", false),
            skeleton(&report.to_svg(Units::Inches), "<>", false),
        ]
    };
    let plain = skeletons(report_full_of("Plain"));
    for name in AWKWARD_NAMES {
        assert!(skeletons(report_full_of(name)) == plain, "{name:?}");
    }
}

#[test]
fn a_name_still_reads_as_it_was_typed() {
    let mut game = started(1);
    game.rename("Zoë 李 <b>&[/b](x) a|b\nhttp://www.x.y").unwrap();
    let report = Report::of(&game);
    let markdown = r"Zoë 李 &lt;b&gt;&amp;\[/b\]\(x) a\|b http\://www\.x.y";
    assert!(report.to_markdown().starts_with(&format!("# After-action report: {markdown}\n")));
    assert!(report.to_bbcode().contains("Zoë 李 <b>&［/b］(x) a|b http://www.x.y[/u]"));
    let title = "<title>Zoë 李 &lt;b&gt;&amp;[/b](x) a|b http://www.x.y</title>";
    assert!(report.to_svg(Units::Inches).contains(title));
}
