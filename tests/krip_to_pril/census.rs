//! What happens in battles between bots, counted from their facts.

use std::collections::BTreeMap;

use sandtable::internal::board::{AttackKind, Attacker, ClashKind, Fact, Harm, Place, Side};
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::rulebook::{Bot, Next};

use crate::playing::GERMANS;
use crate::scenario::standard;

/// How often each thing happened, by name.
#[derive(Debug, Default)]
pub struct Census {
    counts: BTreeMap<String, usize>,
    bounds: Vec<u16>,
}

pub fn battle(seed: u64, terrain: &str, bots: [Bot; 2]) -> Game {
    let setup = standard(seed, &[("side", "both"), ("terrain", terrain)]);
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    while let Next::Decision(side) = game.next() {
        game.play_bot(bots[side as usize]).unwrap();
    }
    game
}

impl Census {
    pub fn of(battles: u64, terrain: &str) -> Self {
        let mut census = Self::default();
        (1..=battles).for_each(|seed| census.take(&battle(seed, terrain, [Bot::Default; 2])));
        census.bounds.sort_unstable();
        census
    }

    /// Of everything whose name begins so.
    pub fn count(&self, name: &str) -> usize {
        self.counts.iter().filter(|(it, _)| it.starts_with(name)).map(|(_, count)| count).sum()
    }

    fn add(&mut self, name: impl Into<String>, count: impl Into<usize>) {
        *self.counts.entry(name.into()).or_default() += count.into();
    }

    fn take(&mut self, game: &Game) {
        let (verdict, bounds) = (game.verdict().unwrap(), game.board().turn());
        let ending = match verdict.winner.unwrap() {
            _ if verdict.reason.contains("hold Krip and Pril") => "towns",
            _ if verdict.reason.contains("have lasted") => "clock",
            GERMANS => "British losses",
            _ => "German losses",
        };
        self.bounds.push(bounds);
        self.add(format!("ended by {ending}"), true);
        self.add("German wins", verdict.winner == Some(GERMANS));
        self.add("lasted 8 to 20 bounds", (8..=20).contains(&bounds));
        self.add("Pril entered", is_pril_entered(game));
        self.take_assaults(game);
        self.take_orders(game);
        self.take_losses(game);
    }

    fn take_assaults(&mut self, game: &Game) {
        let clashes = game.log().filter_map(|entry| entry.clash);
        let assaults = clashes.filter(|clash| clash.kind == ClashKind::HandToHand).count();
        self.add("battles with an assault", assaults > 0);
        self.add("assaults", assaults);
        for side in Side::BOTH {
            let charges = game.log().filter(|entry| entry.title.contains(" charges "));
            let name = if side == GERMANS { "German charges" } else { "British charges" };
            self.add(name, charges.filter(|entry| entry.side == Some(side)).count());
        }
    }

    fn take_orders(&mut self, game: &Game) {
        for (name, _) in game.log().filter_map(|entry| entry.title.split_once(" is sent an order"))
        {
            let unit = game.board().figures().iter().find(|unit| *unit.name == *name).unwrap();
            self.add(format!("orders to {}", unit.role), true);
        }
    }

    fn take_losses(&mut self, game: &Game) {
        let mut causes = BTreeMap::new();
        let mut rule = "";
        for fact in game.facts() {
            match fact {
                Fact::Noted(entry) if !["", "losses"].contains(&entry.rule.as_str()) => {
                    rule = entry.rule.as_str();
                }
                Fact::Attacked(attack) if attack.harm == Harm::Down => {
                    let cause = match (&attack.by, attack.kind) {
                        (_, AttackKind::HandToHand) => "assault",
                        (Attacker::Support(_), _) => "support",
                        _ => "fire",
                    };
                    causes.insert(attack.on, cause);
                }
                Fact::Removed(unit) => {
                    self.add(format!("lost to {}", causes.get(unit).unwrap_or(&rule)), true);
                }
                _ => {}
            }
        }
    }
}

fn is_pril_entered(game: &Game) -> bool {
    let board = game.board();
    let pril = board.table().terrain.iter().find(|piece| piece.name == "Pril").unwrap().outline();
    game.facts().any(|fact| match *fact {
        Fact::Moved { figure, to: Place::At(spot), .. } => {
            board[figure].side == GERMANS && pril.contains(spot)
        }
        _ => false,
    })
}

#[test]
#[ignore = "prints the figures in docs/games/krip-to-pril.md"]
fn print_the_census() {
    for terrain in ["article", "farmland", "wooded"] {
        let Census { counts, bounds } = Census::of(1000, terrain);
        println!("{terrain}: median {} bounds, {counts:#?}", bounds[bounds.len() / 2]);
    }
}
