//! Changing a secret changes nothing that is shown to anyone who should not know it.

use sandtable::internal::board::{Card, Entry, Fact, Figure, Pile, Place, Viewer, Weight};
use sandtable::internal::engine::Game;
use sandtable::internal::games::firefight::pieces::{ROUTING, SUPPRESSIONS};
use sandtable::internal::geometry::Units;
use sandtable::internal::report::{Report, picture};
use sandtable::internal::rulebook::{Bot, Next, Seats, Title};
use sandtable::internal::storage::{Summary, read_save, write_save};
use serde_json::{Value, json};

use crate::games::{Case, TITLES, every_option, is_one_game, previews, shown, titles};
use crate::night_patrol;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Secret {
    /// The rolls and draws to come.
    Seed,
    /// The same, with the bots' own stream left as it is.
    ComingRolls,
    /// What a pile holds.
    Card,
    /// Where a hidden figure is, who he is and what he has been doing.
    Figure,
}

fn edited(game: &Game, facts: &[Fact], edit: impl FnOnce(&mut Value)) -> Option<Game> {
    let mut save: Value = serde_json::from_str(&write_save(game)).unwrap();
    let last_page = save["pages"].as_array_mut().unwrap().last_mut().unwrap();
    last_page["facts"].as_array_mut().unwrap().extend(facts.iter().map(|fact| json!(fact)));
    edit(&mut save);
    // A game refuses some changes as impossible.
    read_save(&save.to_string(), &TITLES).ok()
}

fn cards_in(game: &Game) -> Vec<(Pile, Card)> {
    let piles = (0..=u8::MAX).map(Pile);
    piles.flat_map(|pile| game.board().cards(pile).map(move |card| (pile, card))).collect()
}

fn hidden_in(game: &Game) -> Option<&Figure> {
    let is_hidden = |man: &&Figure| man.concealed && game.audience() != man.side.into();
    let hidden: Vec<&Figure> = game.board().figures().iter().filter(is_hidden).collect();
    hidden.get(game.orders_given() % hidden.len().max(1)).copied()
}

/// Two unlike cards change piles; or with only one pile, one card becomes a copy of another.
fn with_other_cards(game: &Game) -> Option<Game> {
    let cards = cards_in(game);
    let pairs = || cards.iter().flat_map(|&a| cards.iter().map(move |&b| (a, b)));
    let unlike = || pairs().filter(|(a, b)| a.1 != b.1);
    let ((here, this), (there, that)) =
        unlike().find(|(a, b)| a.0 != b.0).or_else(|| unlike().next())?;
    let mut change = vec![Fact::Drew(here, vec![this]), Fact::Stacked(here, vec![that])];
    if here != there {
        change.extend([Fact::Drew(there, vec![that]), Fact::Stacked(there, vec![this])]);
    }
    edited(game, &change, |_| ())
}

fn with_another_hidden_figure(game: &Game) -> Option<Game> {
    let man = hidden_in(game)?;
    let mut buildings = game.board().table().buildings().map(Place::In);
    let elsewhere = buildings.find(|&place| place != man.place);
    let to = elsewhere.unwrap_or(Place::At(game.board().table().centre()));
    let whisper = Entry::new(man.side, "A whisper").weight(Weight::TurningPoint);
    let change = [
        Fact::Moved { figure: man.id, to, path: Vec::new() },
        Fact::Marked(man.id.into(), ROUTING),
        Fact::Counted(man.id.into(), SUPPRESSIONS, 2),
        Fact::Noted(Entry { only_for: Some(man.side), ..whisper }),
    ];
    edited(game, &change, |save| {
        let pages = save["pages"].as_array_mut().unwrap().iter_mut();
        let mut facts = pages.flat_map(|page| page["facts"].as_array_mut().unwrap());
        let placed = facts.find(|fact| fact["placed"]["id"] == json!(man.id)).unwrap();
        placed["placed"]["name"] = "Somebody Else".into();
    })
}

fn with_another(secret: Secret, game: &Game) -> Option<Game> {
    match secret {
        Secret::Seed => edited(game, &[], |save| save["seed"] = "987654321".into()),
        Secret::ComingRolls => edited(game, &[], |save| save["now"]["dice"] = 999_983.into()),
        Secret::Card => with_other_cards(game),
        Secret::Figure => with_another_hidden_figure(game),
    }
}

/// Every picture, list entry, replay and report.
fn on_show(game: &Game) -> impl PartialEq + use<> {
    let (report, replay) = (Report::of(game), game.replay(game.audience()));
    (
        (picture(&game.board_on_show()), game.board_on_show(), game.scene_on_show()),
        Summary::of(game),
        replay
            .scenes_from(0)
            .map(|(event, board)| (event.facts.clone(), board))
            .collect::<Vec<_>>(),
        [report.to_markdown(), report.to_bbcode(), report.to_svg(Units::Inches)],
    )
}

/// The player's own screen, and all that the rules will tell it or his bot about any figure.
fn on_screen(game: &Game) -> impl PartialEq + use<> {
    let seen = game.seen_by(game.player());
    let about = |figure: &Figure| {
        let id = figure.id;
        let tokens = (seen.has(id, ROUTING), seen.count(id, SUPPRESSIONS));
        let profile = game.profile(id);
        assert!(profile.is_empty() || !figure.concealed || figure.side == game.player());
        (seen[id].clone(), tokens, game.overlays(&[id]), game.states(id), game.dials(id), profile)
    };
    let figures: Vec<_> = game.board().figures().iter().map(about).collect();
    (shown(game), previews(game), game.overlays(&[]), figures)
}

fn check(case: &Case, game: &Game, secret: Secret) -> bool {
    let Some(other) = with_another(secret, game) else { return false };
    let at = format!("{case}: {secret:?}, after {} orders", game.orders_given());
    assert!(write_save(&other) != write_save(game), "{at}: nothing was changed");
    assert!(on_show(&other) == on_show(game), "{at}");

    let is_his_own = secret == Secret::Figure && hidden_in(game).unwrap().side == game.player();
    if !is_his_own {
        assert!(on_screen(&other) == on_screen(game), "{at}");
    }
    // The bots' own stream comes from the seed too.
    if !is_his_own && secret != Secret::Seed {
        for &bot in case.setup.title.bots {
            assert_eq!(other.suggest(bot), game.suggest(bot), "{at}");
        }
        if game.orders_given() == 3 {
            let order = game.suggest(Bot::Random).ok();
            assert_eq!(other.judge(order.as_ref()), game.judge(order.as_ref()), "{at}");
        }
    }
    true
}

/// The standard game and any in which figures are hidden, each for one player and for two.
fn cases_for(title: &Title) -> Vec<Case> {
    let mut cases: Vec<Case> = every_option().filter(|case| case.setup.title == title).collect();
    let hides_anyone = |case: &Case| case.start().board().figures().iter().any(|man| man.concealed);
    let standard = cases.remove(0);
    cases.retain(hides_anyone);
    cases.push(standard);
    cases.iter().flat_map(|case| [case.clone(), case.for_two()]).collect()
}

#[test]
fn changing_a_secret_changes_nothing_that_the_other_side_gets() {
    const ORDERS_CHECKED: [usize; 6] = [0, 1, 3, 6, 11, 17];
    let mut hidden_figures_met = 0;
    for title in titles() {
        let (mut held, mut checked) = (vec![Secret::Seed, Secret::ComingRolls], Vec::new());
        for case in cases_for(title) {
            let mut game = case.start();
            while game.next() != Next::Over && game.orders_given() <= ORDERS_CHECKED[5] {
                held.extend(cards_in(&game).first().map(|_| Secret::Card));
                held.extend(hidden_in(&game).map(|_| Secret::Figure));
                if ORDERS_CHECKED.contains(&game.orders_given()) {
                    let secrets = [Secret::Seed, Secret::ComingRolls, Secret::Card, Secret::Figure]
                        .into_iter();
                    checked.extend(secrets.filter(|&secret| check(&case, &game, secret)));
                }
                game.play(case.order(&game).unwrap()).unwrap();
            }
        }
        let has_secrets = held.iter().any(|it| matches!(it, Secret::Card | Secret::Figure));
        assert_eq!(has_secrets, title != &night_patrol::TITLE, "{}", title.id);
        for secret in held {
            let cases = checked.iter().filter(|&&it| it == secret).count();
            assert!(cases >= 2, "{}: {secret:?} was checked {cases} times", title.id);
        }
        hidden_figures_met += checked.iter().filter(|&&it| it == Secret::Figure).count();
    }
    assert!(hidden_figures_met > 8 || is_one_game());
}

#[test]
fn a_game_for_two_is_shown_as_the_public_sees_it_whoever_is_to_move() {
    let mut met = 0;
    for case in titles().flat_map(cases_for) {
        let game = case.start();
        let Some(man) = game.board().figures().iter().find(|man| man.concealed) else { continue };
        if game.seats() == Seats::Both {
            assert_eq!((game.player(), game.audience()), (man.side, Viewer::Public), "{case}");
            assert!(game.board_on_show().known_figures().all(|it| it.side != man.side), "{case}");
            assert!(!Report::of(&game).to_markdown().contains(&*man.name), "{case}");
            met += 1;
        }
    }
    assert!(met > 0 || is_one_game());
}
