//! Tools used at random, with anything typed in them, keep the properties that every game has.

use std::collections::BTreeSet;
use std::env;
use std::panic::catch_unwind;
use std::rc::Rc;

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::Game;
use sandtable::internal::games::{TITLES, free_table};
use sandtable::internal::report::Report;
use sandtable::internal::rulebook::{FieldKind, FormField, OptionSpec};
use sandtable::internal::storage::{Shared, position_link, read_save};

use crate::tools::*;

const TYPED: [&str; 14] = [
    "",
    "1",
    "2",
    "3",
    "6",
    "12",
    "40x20",
    "d6",
    "Zoë <b>",
    "-1",
    "1e99",
    "\u{0}\n",
    "1-3 A\n4+ B",
    "2 x A\nB",
];

fn anything_for(field: &FormField, random: &mut Random) -> String {
    match field.kind {
        FieldKind::OneOf(choices) | FieldKind::Gallery(choices, _) => {
            random.pick(choices).unwrap().0
        }
        FieldKind::Switch => FormField::ON,
        FieldKind::Photo => "picture-00000000000000ab",
        FieldKind::Line | FieldKind::Lines | FieldKind::Number => random.pick(&TYPED).unwrap(),
    }
    .into()
}

fn act(player: &mut Player, random: &mut Random) {
    let anywhere =
        |random: &mut Random| at(random.between(-20.0, 940.0), random.between(-20.0, 630.0));
    let figure = random.pick(&player.standing()).map(|figure| figure.id);
    match (random.below(12), figure) {
        (0, Some(figure)) => _ = player.send(Event::Choose(player.ui.orders().toggled(figure))),
        (1, Some(figure)) => _ = player.carry(figure, anywhere(random)).input(Input::Drop),
        (2, _) => _ = player.choose(&[]).tap(mouse(anywhere(random))),
        (3, _) if random.chance(25) => _ = player.press("e"),
        _ => {
            // Each verb is as likely as another, however many buttons it has.
            let tools = player.tools();
            let verb = |at: usize| tools[at].1.order().map(|order| order.verb.0.to_string());
            let verbs = Vec::from_iter(BTreeSet::from_iter((0..tools.len()).map(verb)));
            let wanted = random.pick(&verbs).unwrap().clone().filter(|it| it != "end-game");
            let wanted = if figure.is_none() { Some("add".into()) } else { wanted };
            let alike: Vec<_> = (0..tools.len()).filter(|&at| verb(at) == wanted).collect();
            let tool = &tools[*random.pick(&alike).unwrap()].1;
            for field in tool.fields {
                let value = anything_for(field, random);
                player.send(Event::Fill(tool.does.clone(), field.key, value));
                if random.chance(60) {
                    let offered = tool.order().and_then(|it| it.particulars.get(field.key));
                    let usual = offered.filter(|_| field.key != "name").unwrap_or("");
                    let usual = if field.key == "name" || field.key == "text" {
                        "Rain\nSun"
                    } else {
                        usual
                    };
                    player.send(Event::Fill(tool.does.clone(), field.key, usual.into()));
                }
            }
            player.send(Event::Use(Rc::new(tool.clone())));
            if matches!(player.ui.mode(), Mode::Pointing(_)) {
                player.tap(mouse(anywhere(random)));
            }
            player.send(Event::Close).send(Event::Cancel);
        }
    }
}

fn check_what_is_kept(game: &Game, saved: &str) {
    let reloaded = read_save(saved, TITLES).unwrap();
    assert_eq!((reloaded.board(), reloaded.scene()), (game.board(), game.scene()));
    let Ok(Shared::Position(linked)) = Shared::read(&position_link(game, ""), TITLES) else {
        panic!()
    };
    assert_eq!(
        (linked.board().as_facts(), linked.board().table()),
        (game.board().as_facts(), game.board().table())
    );
    let replay = game.replay(game.audience());
    assert_eq!(replay.board_at(replay.events().len()), game.board_on_show());
    assert!(Report::of(game).to_markdown().contains("Still being fought"));
}

fn use_at_random(options: &str, seed: u64) -> Player {
    let (mut player, mut random) = (
        Player::of(&format!("free-table?{options}seed={seed}")),
        Random::new(Seed(seed), Stream::Bots),
    );
    for step in 1..=250 {
        let before = player.ui.game().clone();
        act(&mut player, &mut random);
        drop((
            labels(&player.ui),
            marks_on_top(&player.ui),
            under_the_pointer(&player.ui),
            status(&player.ui),
        ));
        let mut game = Game::clone(player.ui.game());
        if game.orders_given() > before.orders_given() {
            game.undo().unwrap();
            assert_eq!(
                (game.board(), game.scene()),
                (before.board(), before.scene()),
                "seed {seed}, step {step}"
            );
        }
        if step % 50 == 0 {
            check_what_is_kept(player.ui.game(), &player.save());
        }
    }
    player
}

#[test]
fn whatever_is_done_is_saved_linked_replayed_reported_and_undone() {
    let mut verbs = BTreeSet::new();
    for seed in 0..8 {
        let player = use_at_random("", seed);
        let save: serde_json::Value = serde_json::from_str(&player.save()).unwrap();
        verbs.extend(
            save["pages"]
                .as_array()
                .unwrap()
                .iter()
                .filter_map(|page| page["order"]["verb"].as_str().map(String::from)),
        );
    }
    assert!(verbs.len() >= 38, "{verbs:?}");
}

#[test]
#[ignore = "is part of `./dev soak`"]
fn a_soak_of_tables_of_every_kind_and_size() {
    let games = env::var("GAMES").map_or(10_000, |it| it.parse::<usize>().expect("a whole number"));
    let (tables, mut orders) = (games.div_ceil(10), 0);
    for seed in 0..tables as u64 {
        let mut random = Random::new(Seed(seed), Stream::Layout);
        let choose =
            |spec: &OptionSpec| format!("{}={}&", spec.key, random.pick(&spec.ids()).unwrap());
        let options: String = free_table::TITLE.options.iter().map(choose).collect();
        let player = catch_unwind(|| use_at_random(&options, seed));
        orders +=
            player.unwrap_or_else(|_| panic!("{options}seed={seed}")).ui.game().orders_given();
    }
    println!("free-table: {tables} tables, in {orders} orders");
}
