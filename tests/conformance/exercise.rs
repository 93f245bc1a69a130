//! Doing with a game what the app would, to see that none of it panics. The fuzz targets use
//! this too.

use sandtable::internal::chance::Random;
use sandtable::internal::engine::Game;
use sandtable::internal::geometry::Units;
use sandtable::internal::referee::{Answer, QuestionKind};
use sandtable::internal::report::{Report, picture};
use sandtable::internal::rulebook::{Bot, Offer};
use sandtable::internal::storage::position_link;

/// Answers the open question at random, or else has a bot give an order.
pub fn step(game: &mut Game, bot: Bot, random: &mut Random) -> bool {
    let answer = game.question().map(|question| match question.kind {
        QuestionKind::Roll(_) => Answer::RollForMe,
        _ => Answer::Picks(vec![random.index(question.choices.len())]),
    });
    match answer {
        Some(answer) => game.answer(answer).is_ok(),
        None => game.play_bot(bot).is_ok(),
    }
}

/// All that is drawn, with one of the player's figures chosen.
fn look_at(game: &Game, random: &mut Random) {
    let scene = game.scene();
    let chosen = Vec::from_iter(random.pick(&scene.roster).map(|line| line.figure));
    game.overlays(&chosen);
    for &figure in &chosen {
        game.states(figure);
        game.dials(figure);
    }
    for figure in game.board().figures() {
        game.profile(figure.id);
    }
    for order in game.offers(&[]).iter().chain(&game.offers(&chosen)).flat_map(Offer::orders) {
        game.preview(&order).ok();
    }
}

pub fn play_on(mut game: Game, bot: Bot, random: &mut Random) {
    picture(&game.board_on_show());
    for _ in 0..4 {
        look_at(&game, random);
        step(&mut game, bot, random);
    }
    let report = Report::of(&game);
    report.to_markdown();
    report.to_svg(Units::Inches);
    position_link(&game, "");

    for _ in 0..8 {
        game.undo().ok();
        game.scene();
    }
    look_at(&game, random);
    step(&mut game, bot, random);
}
