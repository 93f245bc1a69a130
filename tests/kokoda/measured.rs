//! What comes out over whole games between bots. The ignored tests print the docs' figures.

use sandtable::internal::board::{Card, Fact, FigureId, Pile, Side};
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::kokoda::pieces::{FIRST_RATING, RATING, RESTING, WEEKS_OUT};
use sandtable::internal::rulebook::{Bot, HouseRules, Order, Target, Verb};
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{setup, start};

/// The men in a side's deck who are below both this and their first rating, and could recover.
fn worn_men(game: &Playing, side: Side, below: i16) -> Vec<FigureId> {
    let board = game.0.board();
    let is_worn = |&man: &FigureId| {
        (1..board.get(man, FIRST_RATING).min(below)).contains(&board.count(man, RATING))
            && board.get(man, WEEKS_OUT) < 3
            && !board.has(man, RESTING)
    };
    let men = board.figures().iter().filter(|man| man.side == side && !man.removed);
    men.map(|man| man.id).filter(is_worn).collect()
}

/// The bot gives every order, which `amend` may change first.
fn campaign(
    seed: u64,
    house_rules: &HouseRules,
    mut amend: impl FnMut(&Playing, Order) -> Order,
) -> Playing {
    let setup = Setup { house_rules: house_rules.clone(), ..setup(seed, &[("side", "both")]) };
    let mut game = Playing(Game::start(setup, MatchId(1)).unwrap());
    while game.0.verdict().is_none() {
        let order = amend(&game, game.0.suggest(Bot::Default).unwrap());
        game.0.play(order).unwrap();
    }
    game
}

/// How many the bot wins against one that fights as it does, but rests just the worn men below
/// some rating. They change sides for each campaign.
fn wins_against_resting_below(rating: i16, campaigns: u64) -> usize {
    let wins = |&seed: &u64| {
        let rival = Side::BOTH[seed as usize % 2];
        let game = campaign(seed, &HouseRules::default(), |game, order| {
            if game.0.player() != rival || !["rest", "draw-squad"].contains(&&*order.verb.0) {
                return order;
            }
            let men = worn_men(game, rival, rating);
            let verb = if men.is_empty() { "draw-squad" } else { "rest" };
            Order::new(Verb(verb.into()), &men, Target::None)
        });
        game.winner() != Some(rival)
    };
    (1..=campaigns).filter(wins).count()
}

const NEVER: i16 = 0;
const TIRED: i16 = 13;
const ALWAYS: i16 = i16::MAX;

/// One side's draw, from week three on.
#[derive(Clone, Copy, Default)]
struct Draw {
    roll: u8,
    blanks_in_the_deck: usize,
    blanks_drawn: usize,
    is_the_whole_deck: bool,
    squad: usize,
}

#[derive(Default)]
struct Census {
    draws: Vec<Draw>,
    /// Of the tired men whom rest would help.
    rested: usize,
    fielded: usize,
}

impl Census {
    fn of(campaigns: u64, house_rules: &HouseRules) -> Self {
        let mut census = Self::default();
        for seed in 1..=campaigns {
            campaign(seed, house_rules, |game, order| {
                census.count(game, &order);
                order
            });
        }
        census
    }

    fn count(&mut self, game: &Playing, order: &Order) {
        let side = game.0.player();
        let tired = worn_men(game, side, TIRED);
        match &*order.verb.0 {
            "rest" => {
                self.rested += tired.iter().filter(|man| order.actors.contains(man)).count();
            }
            "begin" => {
                let squad = game.on_the_table(side);
                self.fielded += squad.iter().filter(|man| tired.contains(&man.id)).count();
                if !["Week 1", "Week 2"].contains(&&*game.0.board().chapter().unwrap().name) {
                    self.draws.push(latest_draw(game, side));
                }
            }
            _ => {}
        }
    }

    fn whole_decks(&self) -> usize {
        self.draws.iter().filter(|draw| draw.is_the_whole_deck).count()
    }

    fn by_roll(&self) -> [f64; 4] {
        [3..=7, 8..=10, 11..=13, 14..=18]
            .map(|rolls| self.mean_squad(|it| rolls.contains(&it.roll)))
    }

    fn by_blanks_in_the_deck(&self) -> [f64; 2] {
        [0..=6, 8..=9].map(|blanks| self.mean_squad(|it| blanks.contains(&it.blanks_in_the_deck)))
    }

    /// On a good roll.
    fn by_blanks_drawn(&self) -> [f64; 2] {
        [0..=3, 6..=9].map(|blanks| {
            self.mean_squad(|it| (11..=13).contains(&it.roll) && blanks.contains(&it.blanks_drawn))
        })
    }

    fn mean_squad(&self, is_counted: impl Fn(&Draw) -> bool) -> f64 {
        let squads: Vec<_> = self.draws.iter().filter(|it| is_counted(it)).collect();
        assert!(squads.len() >= 10);
        squads.iter().map(|draw| draw.squad).sum::<usize>() as f64 / squads.len() as f64
    }
}

fn latest_draw(game: &Playing, side: Side) -> Draw {
    let blanks = |cards: &[Card]| cards.iter().filter(|card| card.0 == 250).count();
    let facts: Vec<&Fact> = game.0.facts().collect();
    let is_the_roll = |fact: &&Fact| {
        fact.entry().is_some_and(|it| it.side == Some(side) && it.title.ends_with("their squad"))
    };
    let [roll, Fact::Stacked(Pile(1), deck), Fact::Drew(_, drawn), ..] =
        facts[facts.iter().rposition(is_the_roll).unwrap()..]
    else {
        panic!("the roll is not followed by its cards")
    };
    Draw {
        roll: roll.entry().unwrap().throw.as_ref().unwrap().face,
        blanks_in_the_deck: blanks(deck),
        blanks_drawn: blanks(drawn),
        is_the_whole_deck: drawn.len() == deck.len(),
        squad: game.on_the_table(side).len(),
    }
}

#[test]
fn in_late_weeks_the_dice_and_the_blanks_tell_and_a_tired_man_may_rest_or_go_out() {
    let census = Census::of(30, &HouseRules::default());
    assert!(census.whole_decks() * 50 < census.draws.len());
    let [low, .., high] = census.by_roll();
    assert!(high > low + 0.1, "{low} and {high}");
    for [few, many] in [census.by_blanks_in_the_deck(), census.by_blanks_drawn()] {
        assert!(few > many + 0.1, "{few} and {many}");
    }
    let Census { rested, fielded, .. } = census;
    assert!(rested < 3 * fielded && fielded < 3 * rested, "{rested} and {fielded}");
}

#[test]
fn with_a_top_up_to_two_a_high_roll_is_worth_over_a_man() {
    let rules = HouseRules(json!({ "squad": { "at_least": 2 } }));
    let [low, .., high] = Census::of(15, &rules).by_roll();
    assert!(high > low + 1.0, "{low} and {high}");
}

#[test]
fn weighing_rest_beats_never_resting() {
    // It wins about three in five, which a smaller sample would not show.
    assert!(wins_against_resting_below(NEVER, 100) > 50);
}

#[test]
fn weighing_rest_beats_always_resting() {
    assert!(wins_against_resting_below(ALWAYS, 20) > 10);
}

#[test]
fn either_side_wins_its_share_of_each_mission() {
    for mission in ["1", "2", "3", "4", "5"] {
        let winner = |seed| start(seed, &[("mission", mission)]).until(|_| false).winner();
        let wins = (1..=60).filter(|&seed| winner(seed) == Some(Side::Blue)).count();
        assert!((21..=39).contains(&wins), "{wins} of 60 in mission {mission}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn print_the_figures_for_squads() {
    for at_least in [4, 2] {
        let census = Census::of(200, &HouseRules(json!({ "squad": { "at_least": at_least } })));
        let (draws, whole) = (census.draws.len(), census.whole_decks());
        let least = census.draws.iter().filter(|draw| draw.squad == at_least).count();
        println!(
            "Topped up to {at_least}: {draws} draws, {least} of just so many, {whole} whole decks"
        );
        println!("  By the roll: {:.1?}", census.by_roll());
        println!("  By the blanks in the deck: {:.1?}", census.by_blanks_in_the_deck());
        println!("  By the blanks drawn: {:.1?}", census.by_blanks_drawn());
        println!("  Tired men: {} rested, {} fielded", census.rested, census.fielded);
    }
}

#[test]
#[ignore = "takes minutes"]
fn print_the_figures_for_resting() {
    for (name, rating) in [("nobody", NEVER), ("the tired", TIRED), ("all the worn", ALWAYS)] {
        println!("Against resting {name}: {} of 500", wins_against_resting_below(rating, 500));
    }
}
