//! Putting figures down, and changing them.

use sandtable::internal::account::Scope;
use sandtable::internal::board::{BaseColour, Model};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::free_table::pieces::{ACTED, HITS, PINNED, Sort};
use sandtable::internal::named::Named;
use sandtable::internal::report::Report;
use sandtable::internal::storage::write_save;

use crate::tools::*;

#[test]
fn it_has_every_miniature_of_every_game() {
    let own =
        TITLES.iter().filter(|title| title.enforces_rules).flat_map(|it| it.pieces.miniatures);
    let models: Vec<Model> = Model::STOCK.into_iter().chain(own.map(|it| it.model)).collect();
    assert_eq!(models.len(), 12 + 14);
    for model in models {
        let (sort, mut player) =
            (Sort::ALL.iter().find(|sort| sort.model() == model).unwrap(), bare(1));
        let figure = player.adds(&[("Miniature", sort.id())], 100.0, 100.0);
        assert_eq!(player.board()[figure].model, model);
    }
}

#[test]
fn figures_come_numbered_in_the_colour_and_on_the_side_asked_for() {
    let mut player = bare(1);
    player.adds(&[("How many", "2"), ("Name", " Pict "), ("Colour", "green")], 100.0, 100.0);
    player.adds(&[("Name", "Pict 1")], 100.0, 300.0);
    let enemy = player.adds(&[("Side", "enemy"), ("Miniature", "smg")], 700.0, 100.0);
    assert_eq!(player.names(), ["Pict 1", "Pict 2", "Pict 3", "Enemy SMG 1"]);
    let colours: Vec<_> = player.standing().iter().map(|figure| figure.colour).collect();
    assert_eq!(colours, [Some(BaseColour::Green), Some(BaseColour::Green), None, None]);
    assert_eq!(player.board()[enemy].side, Side::Red);
}

#[test]
fn a_base_is_read_as_people_write_it() {
    let (disc, mm) = (|tenths| Base::Disc(Length::tenths(tenths)), Length::mm);
    let rectangle = |front, depth| Base::Rectangle { front, depth };
    let bases = [
        ("32", disc(320)),
        ("28.5mm round", disc(285)),
        ("1\"", disc(254)),
        ("40x20", rectangle(mm(40), mm(20))),
        ("40 mm X 20 mm", rectangle(mm(40), mm(20))),
        ("6 × 3 cm", rectangle(mm(60), mm(30))),
        ("2in by 25", rectangle(Length::inches(2), mm(25))),
        ("20mm square", rectangle(mm(20), mm(20))),
    ];
    for (typed, base) in bases {
        let mut player = bare(1);
        let figure = player.adds(&[("Base, in mm", typed)], 300.0, 300.0);
        assert_eq!(player.board()[figure].base, base, "{typed}");
    }
}

#[test]
fn a_bad_form_names_its_field_and_keeps_what_was_typed() {
    let faults = [
        (("Base, in mm", "4"), "Base, in mm: a base is from 5 to 300 mm across."),
        (("Base, in mm", "big"), "Base, in mm: “big” is not a number."),
        (("How many", "41"), "How many: it must be from 1 to 40."),
        (
            ("Name", "Sergeant Major Featherstone"),
            "Name: it has room for 24 characters, and this has 27.",
        ),
    ];
    for ((label, typed), fault) in faults {
        let mut player = bare(1);
        assert_eq!(player.tries("Put on the table", &[(label, typed)]), Err(fault.into()));
        assert_eq!(player.tries("Put on the table", &[]), Err(fault.into()));
        assert!(player.names().is_empty());
    }
}

#[test]
fn the_table_holds_two_hundred() {
    let mut player = bare(1);
    (0..5).for_each(|_| _ = player.adds(&[("How many", "40")], 0.0, 0.0));
    assert_eq!(player.standing().len(), 200);
    assert_eq!(
        player.tries("Put on the table", &[]),
        Err("The table holds at most 200 figures.".into())
    );
}

#[test]
fn markers_counters_and_a_note_stay_with_him_and_only_acted_ends_with_the_turn() {
    let mut player = bare(1);
    let man = player.adds(&[], 100.0, 100.0);
    player
        .at(100.0, 100.0)
        .uses("Pinned", &[])
        .uses("Acted", &[])
        .uses("Raise hits", &[])
        .uses("Raise hits", &[]);
    player.uses("Name and note", &[("Name", "Zoë <b>"), ("Note", "Q4+ C3")]);
    assert_eq!(player.details(), "Pinned, Acted, Hits 2 | Q4+ C3");
    player.press("e");
    let board = player.board();
    assert_eq!((board.turn(), board.has(man, PINNED), board.has(man, ACTED)), (2, true, false));
    assert_eq!((&*board[man].name, board.count(man, HITS)), ("Zoë <b>", 2));
    assert_eq!(player.tries("Lower shock", &[]), Err("Shock can only be from 0 to 999.".into()));
}

#[test]
fn a_copy_has_his_looks_and_his_note_but_not_his_wounds() {
    let (mut player, photo) = (bare(1), "picture-00000000000000ab");
    let man = player.adds(&[("Name", "Ogre"), ("Base, in mm", "40")], 100.0, 100.0);
    player
        .choose(&[man])
        .uses("Purple", &[])
        .uses("Raise hits", &[])
        .uses("Ogre", &[("Your photo", photo)]);
    player.uses("Name and note", &[("Note", "Big")]).uses("Copy", &[]).at(300.0, 200.0);
    let copy = player.ui.chosen()[0];
    let expected = Figure {
        id: copy,
        name: "Ogre 2".into(),
        place: Place::At(at(300.0, 200.0)),
        ..player.board()[man].clone()
    };
    assert_eq!((&player.board()[copy], player.details().as_str()), (&expected, "Big"));
    assert_eq!(player.board().token(copy).map(String::from).as_deref(), Some(photo));
}

#[test]
fn the_report_has_the_losses_and_the_notes_and_leaves_out_what_never_fought() {
    let mut player = bare(1);
    let ours = player.adds(&[("How many", "3"), ("Name", "Scout")], 100.0, 300.0);
    let theirs = player.adds(&[("Side", "enemy"), ("Name", "Sentry")], 700.0, 300.0);
    player.uses("Template", &[]).at(400.0, 300.0).drags(FigureId(4), 500.0, 300.0);
    player
        .choose(&[ours])
        .uses("Back in the box", &[])
        .choose(&[FigureId(1)])
        .uses("Leave the table", &[]);
    player.press("e").choose(&[theirs]).uses("Out", &[]).uses("2d6", &[]);
    player.uses("Write it in the log", &[("What happened", "A *lucky* shot")]);
    player.uses("End the game", &[("Result", "drawn")]);

    let report = Report::of(player.ui.game());
    let fates = report.forces.iter().flat_map(|force| &force.soldiers);
    let fates: Vec<_> = fates.map(|it| format!("{}: {}", it.name, it.fate_in_words)).collect();
    assert_eq!(
        fates,
        ["Scout 2: Left the table, turn 1", "Scout 3: In action", "Sentry: Out of action, turn 2"]
    );
    assert_eq!(report.remarks, [("Turn 2".into(), "A *lucky* shot".into())]);
    assert_eq!((report.tracks.len(), report.histograms[0].rolls()), (0, 2));
    let text = report.to_markdown();
    assert!(text.contains("neither side has won") && text.contains(r"A \*lucky\* shot"), "{text}");
    assert_eq!(player.ui.game().score().unwrap().outcome(), "drew");
}

#[test]
fn a_casualty_gets_up_where_he_fell() {
    let mut player = bare(1);
    let man = player.adds(&[], 100.0, 100.0);
    player.choose(&[man]).uses("Out", &[]);
    assert_eq!((player.names().len(), player.ui.chosen().len()), (0, 0));
    player.uses("Rifleman 1", &[]);
    assert_eq!((player.names(), player.spot(man)), (vec!["Rifleman 1"], at(100.0, 100.0)));
}

#[test]
fn there_is_no_bot_to_ask() {
    let mut player = bare(1);
    let before = player.save();
    player.press("b h");
    assert_eq!((player.save(), player.ui.notice()), (before, None));
}

#[test]
fn a_draw_is_over_with_no_winner_and_nothing_to_review() {
    let mut player = bare(1);
    player.adds(&[], 100.0, 100.0);
    let game = player.uses("End the game", &[("Result", "drawn")]).ui.game();
    assert_eq!((game.verdict().unwrap().winner, Scope::all_of(game)), (None, vec![]));
    let public = sandtable::Game::open(&write_save(game)).unwrap();
    assert_eq!((public.is_over(), public.winner()), (true, None));
}

#[test]
fn a_note_is_kept_though_its_own_button_is_never_pressed() {
    let mut player = bare(1);
    let scout = player.adds(&[], 100.0, 100.0);
    player.choose(&[scout]).fills("Name and note", &[("Note", "Deaf")]);
    assert_eq!(player.send(Event::Close).choose(&[scout]).details(), "Deaf");

    player.fills("Write it in the log", &[("What happened", "The manor fell")]);
    let end = player.tools().into_iter().find(|(_, tool)| tool.name == "End the game").unwrap().1;
    let report = Report::of(player.send(Event::Use(end.into())).ui.game());
    assert!(report.verdict.is_some());
    assert_eq!(report.remarks, [("Turn 1".into(), "The manor fell".into())]);
}
