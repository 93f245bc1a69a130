//! The free table has no bot, so its samples are played through its tools.

use sandtable::internal::chance::Random;
use sandtable::internal::engine::Game;
use sandtable::internal::rulebook::{KeptOrder, Offer, Order, Selection, Tool};

use super::pictures;
use super::situations::Situation;
use crate::tools::*;

pub fn played(situation: Situation, game: Game) -> Game {
    let mut player = bare(1);
    player.ui = Interaction::new(game, player.ui.tastes());
    place_figures(&mut player);
    match situation {
        Situation::UnderWay => use_the_other_tools(&mut player),
        Situation::Finished => _ = player.uses("End the game", &[("Result", "drawn")]),
        _ => {}
    }
    let mut game = Game::clone(player.ui.game());
    if situation == Situation::Scenario {
        let (offers, there) = (game.offers(&[FigureId(0)]), Target::Ground(at(300.0, 100.0)));
        let straight = offers.iter().find(|offer| offer.takes(there)).unwrap().at(there);
        game.play(Order { via: vec![at(250.0, 200.0)], ..straight }).unwrap();
    }
    game
}

fn place_figures(player: &mut Player) {
    let chief = player.adds(&[("Name", "Chief"), ("Miniature", "hero")], 100.0, 100.0);
    let band = [("Name", "Band"), ("How many", "2"), ("They move as one group", "on")];
    player.adds(&band, 100.0, 400.0);
    player.adds(&[("Side", "enemy"), ("Name", "Ogre"), ("Base, in mm", "40")], 700.0, 300.0);
    player.drags(chief, 200.0, 150.0).choose(&[]);
}

fn use_the_other_tools(player: &mut Player) {
    let (chief, one_of_the_band) = (FigureId(0), FigureId(2));
    player
        .choose(&[chief])
        .uses("Chief", &[("Your photo", &pictures::token().id().to_string())])
        .uses("Purple", &[])
        .uses("Pinned", &[])
        .uses("Turn right 45°", &[])
        .uses("Type a count", &[("Hits", "2"), ("Ammunition", "30")])
        .uses("Name and note", &[("Note", "Fearless")]);
    player.choose(&[one_of_the_band]).uses("Out", &[]).choose(&[]).uses("Band 2", &[]);
    player.choose(&[]).uses("High wall", &[]).at(400.0, 280.0).uses("Turn right 15°", &[]);
    player.choose(&[]).uses("Template", &[]).at(400.0, 450.0).choose(&[]);
    player.uses("Roll", &[("Dice", "Morale: 4d6kh3+1")]).uses("Draw 2", &[]);
    player
        .uses("Write a pile", &[("Name", "Events"), ("A card to a line", "2 x Rain\nFog")])
        .uses("Draw", &[]);
    player.adds(&[("Side", "enemy"), ("Name", "Sniper")], 800.0, 100.0);
    player.choose(&[player.standing().last().unwrap().id]);
    player.uses("Shuffle in Sniper", &[("Blank cards", "2")]).choose(&[]);
    player.uses("Hide all the enemy", &[("Dummy blinds", "1")]).at(700.0, 300.0).choose(&[]);
    player.press("e").uses("Write it in the log", &[("What happened", "A lucky shot")]);
    player
        .uses("Make the deck", &[("With a card that ends the turn", "on")])
        .uses("Next card", &[]);
}

/// A force and a random table.
pub fn kept_orders() -> Vec<KeptOrder> {
    let mut player = bare(1);
    place_figures(&mut player);
    player
        .uses("Keep your side", &[("Name", "Raiders")])
        .uses("Write a random table", &[("Name", "Weather"), ("A result to a line", "Fog\nSun")])
        .uses("Keep", &[]);
    let kept = player.ui.take_keeping().into_iter();
    kept.filter_map(|it| if let Keeping::Keep(kept) = it { Some(kept) } else { None }).collect()
}

/// Uses any tool that needs nothing typed or pointed at, or ends the turn.
pub fn move_on(game: &mut Game, random: &mut Random) {
    let toolbox = game.toolbox(&Selection::default());
    let tools = toolbox.panels.iter().flat_map(|panel| &panel.rows).flat_map(|row| &row.tools);
    let mut orders = Vec::from_iter(tools.filter_map(Tool::order).cloned());
    orders.extend(game.offers(&[]).iter().flat_map(Offer::orders));
    orders.retain(|order| order.verb.0 != "end-game" && game.check(order).is_ok());
    game.play(random.pick(&orders).unwrap().clone()).unwrap();
}
