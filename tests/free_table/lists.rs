//! The dice tray, the pack, and the player's own piles and tables.

use std::collections::BTreeSet;

use sandtable::internal::board::CardFace;

use crate::tools::*;

fn with_table(dice: &str, lines: &str) -> Result<Player, String> {
    let (mut player, form) =
        (bare(1), [("Name", "Fate"), ("Dice", dice), ("A result to a line", lines)]);
    player.tries("Write a random table", &form).map(|()| player)
}

fn faces(entry: &Entry) -> Vec<u8> {
    entry.handfuls.iter().flat_map(|handful| handful.fell.clone()).collect()
}

#[test]
fn a_throw_is_logged_with_its_dice_and_gets_a_button_that_keeps_its_place() {
    let mut player = bare(1);
    player.send(Event::Open(Sheet::Panel(player.ui.orders().toolbox.panels[1].id)));
    let entry = player.uses("Roll", &[("Dice", "Morale : 3D6 + 1")]).latest();
    let total = faces(&entry).iter().sum::<u8>() + 1;
    assert_eq!(
        (entry.title.as_str(), faces(&entry).len(), entry.result),
        ("Morale: 3d6+1", 3, total.to_string())
    );

    let row = |player: &Player| {
        Vec::from_iter(player.ui.orders().toolbox.at_hand[0].iter().map(|it| it.name.clone()))
    };
    assert_eq!(row(&player), ["d6", "Morale: 3d6+1", "2d6", "d10"]);
    assert_eq!(row(player.uses("2d6", &[])), ["d6", "Morale: 3d6+1", "2d6", "d10"]);
    assert!(
        player
            .tries("Roll", &[("Dice", "2d")])
            .unwrap_err()
            .starts_with("Dice: write dice like 2d6")
    );
}

#[test]
fn undo_never_rolls_again_and_is_counted() {
    let mut player = bare(1);
    let first = player.uses("d100", &[]).latest();
    assert_eq!(player.send(Event::Undo).uses("d100", &[]).latest(), first);
    assert_eq!(player.ui.game().rewinds(), 1);
}

#[test]
fn the_pack_gives_each_card_once_until_it_is_shuffled() {
    let mut player = bare(1);
    let deal = |player: &mut Player, hands| -> Vec<String> {
        (0..hands)
            .flat_map(|_| player.uses("Draw 2", &[]).latest().cards)
            .map(|it: CardFace| it.label())
            .collect()
    };
    assert_eq!(BTreeSet::from_iter(deal(&mut player, 26)).len(), 52);
    assert_eq!(player.tries("Draw 1", &[]), Err("There are no cards left.".into()));
    let cards = deal(player.uses("Shuffle with jokers", &[]), 27);
    assert_eq!(
        (BTreeSet::from_iter(&cards).len(), cards.iter().filter(|it| *it == "Joker").count()),
        (53, 2)
    );
}

#[test]
fn a_pile_holds_what_was_written_and_is_shuffled_back_whole() {
    let mut player = bare(1);
    let lines = "3 x Quiet\r\n\r\n  Patrol (x2)\n4x4 truck\n2 snipers\nRain ×1.5";
    player.uses("Write a pile", &[("Name", "Events"), ("A card to a line", lines)]);
    for _ in 0..2 {
        let mut drawn: Vec<_> = (0..8).map(|_| player.uses("Draw", &[]).latest().result).collect();
        drawn.sort();
        assert_eq!(
            drawn,
            ["2 snipers", "4x4 truck", "Patrol", "Patrol", "Quiet", "Quiet", "Quiet", "Rain ×1.5"]
        );
        assert_eq!(player.tries("Draw", &[]), Err("There are no cards left.".into()));
        player.uses("Shuffle", &[]);
    }
}

#[test]
fn a_table_gives_the_line_for_the_score_however_the_scores_are_written() {
    let spellings = [
        "2-4 Low\n5 Five\n6-12 High",
        "2–4: Low\n5. Five\n6+ High",
        "4 or less\tLow\n5) Five\n6 or more - High",
        "2, 3, 4 Low\n5 = Five\n6 to 12 High.",
    ];
    for lines in spellings {
        let (mut player, mut seen) = (with_table("2d6", lines).unwrap(), BTreeSet::new());
        for _ in 0..60 {
            let entry = player.uses("Roll", &[]).latest();
            let expected = match faces(&entry).iter().sum::<u8>() {
                ..5 => "Low",
                5 => "Five",
                _ => "High",
            };
            assert_eq!(entry.result, expected, "{lines}");
            seen.insert(expected);
        }
        assert_eq!(seen.len(), 3);
    }
    assert!(with_table("d%", "01-95 Dry\n96-00 Rain").is_ok());
}

#[test]
fn a_table_with_no_dice_gives_every_line_as_it_stands() {
    let mut player = with_table("", "3 riflemen\nA tank\nNothing").unwrap();
    let results = BTreeSet::from_iter((0..40).map(|_| player.uses("Roll", &[]).latest().result));
    assert_eq!(Vec::from_iter(results), ["3 riflemen", "A tank", "Nothing"]);
}

#[test]
fn a_table_that_could_give_no_result_or_two_is_refused_by_name() {
    let faults = [
        ("d6", "1-3 Holds\n5-6 Runs", "No line is for a score of 4."),
        ("d6", "1-4 Holds\n4-6 Runs", "More than one line is for a score of 4."),
        (
            "2d6",
            "2-11 Holds\nRuns",
            "“Runs” must begin with a score, like 4 or 1-3, and then say what happens.",
        ),
        ("", "1-3 Holds\n4-6 Runs", "“1-3 Holds” begins with a range of scores, so name the dice."),
        (
            "d6!",
            "1-3 Holds\n4+ Runs",
            "A table takes dice that add up to a total, like d6, 2d6 or d100.",
        ),
        ("", "Only one", "Write at least two lines."),
        ("", &"Line\n".repeat(101), "There is room for 100 lines."),
    ];
    for (dice, lines, fault) in faults {
        assert_eq!(with_table(dice, lines).err().as_deref(), Some(fault));
    }
}

#[test]
fn mending_a_piles_words_leaves_its_drawn_cards_out() {
    let mut player = bare(1);
    let cards = |text| [("Name", "Events"), ("A card to a line", text)];
    player.uses("Write a pile", &cards("2 x Rian")).uses("Draw", &[]);
    player.uses("Read or change it", &cards("2 x Rain"));
    assert_eq!(player.uses("Draw", &[]).latest().result, "Rain");
    assert!(player.tries("Draw", &[]).is_err());
    player.uses("Read or change it", &cards("3 x Rain"));
    assert_eq!(player.latest().title, "The pile “Events” is changed, and shuffled");
}

#[test]
fn scores_may_be_joined_by_or() {
    let mut player = bare(1);
    let lines = "1 or 2 Holds\n3, 4 or 5 Holds\n6 or more Holds";
    player.uses(
        "Write a random table",
        &[("Name", "Morale"), ("Dice", "d6"), ("A result to a line", lines)],
    );
    for _ in 0..20 {
        assert_eq!(player.uses("Roll", &[]).latest().result, "Holds");
    }
}
