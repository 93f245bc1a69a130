//! Sound games to start from, under any options and in any mode.

use sandtable::internal::arrange::Arrange;
use sandtable::internal::chance::Random;
use sandtable::internal::engine::{Game, MatchId, Mode, Scenario, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::{Length, Point};
use sandtable::internal::pictures::{Album, Picture};
use sandtable::internal::referee::Detail;
use sandtable::internal::rulebook::{Bot, FieldKind, Order, Selection, Target, Title, Tool, Use};

use crate::exercise::step;
use crate::mixing::{any_rules, any_setup};

/// Something for every kind of field.
pub const TYPED: [&str; 22] = [
    "1",
    "3",
    "12",
    "−3",
    "10 000",
    "12,5",
    "4½ in",
    "1 1/2",
    "1' 6\"",
    "0.3m",
    "90°",
    "40x20",
    "3d6+1",
    "(2d6) 5+",
    "5d6>=5",
    "d%",
    "2 average dice",
    "4d6kh3-d4x2",
    "3d6!",
    "Zoë <b>",
    "1-3 A [d6]\n4+ B",
    "2 x A\nB",
];

pub fn any_title(random: &mut Random) -> &'static Title {
    TITLES[random.index(TITLES.len())]
}

pub fn album() -> Album {
    Album::from_iter(Picture::new(vec![0xff, 0xd8, 0xff, 0xe0]))
}

pub fn setup(random: &mut Random) -> Setup {
    let mut setup = any_setup(any_title(random), random);
    setup.has_own_dice = random.chance(25);
    if setup.title.can_be_umpired() && random.chance(30) {
        setup.mode = Mode::Umpire;
        setup.detail = if random.chance(50) { Detail::Light } else { Detail::Full };
        setup.fights_it_out = setup.is_light() && random.chance(30);
    }
    if random.chance(20) {
        setup.house_rules = any_rules(setup.title, random);
    }
    if random.chance(30) {
        let mut table = setup.generated_table();
        table.picture = album().ids().pop().filter(|_| random.chance(50));
        setup.table = Some(table);
        let [title, author, briefing] = ["The mill", "Ann", "Hold.\nThen go."].map(String::from);
        setup.scenario = Some(Scenario { title, author, briefing });
    }
    setup
}

/// Some way in, and now and then at its end.
pub fn game(random: &mut Random) -> Game {
    let Ok(mut game) = Game::start(setup(random), MatchId(random.below(4).into())) else {
        return game(random);
    };
    let most = if random.chance(10) { 150 } else { 25 };
    for _ in 0..random.below(most) {
        if game.awaits_the_veteran() {
            game.hear_the_veteran(None).ok();
        } else if use_a_tool(&mut game, random).is_none() {
            step(&mut game, Bot::Default, random);
        }
    }
    game
}

pub fn any_point(game: &Game, random: &mut Random) -> Point {
    let table = game.board().table();
    let mut along = |side: Length| Length::tenths(random.within(0..=side.in_tenths()));
    Point::new(along(table.width), along(table.depth))
}

/// Those for a few figures, a piece of terrain or nothing.
fn tools(game: &Game, random: &mut Random) -> Vec<Tool> {
    let board = game.board();
    let mut figures = Vec::from_iter(board.figures().iter().map(|figure| figure.id));
    random.shuffle(&mut figures);
    figures.truncate(random.index(4));
    let selection = match random.chance(15) {
        true => Selection::of_a_piece(
            random.pick(&Vec::from_iter(board.table().pieces().map(|(id, _)| id))).copied(),
        ),
        false => Selection::of(figures),
    };
    let toolbox = game.toolbox(&selection);
    let rows = toolbox.panels.into_iter().flat_map(|panel| panel.rows).map(|row| row.tools);
    rows.chain(toolbox.at_hand).flatten().collect()
}

/// Fills in the form of one of the game's tools, if it has any. Gives the order if it was taken.
pub fn use_a_tool(game: &mut Game, random: &mut Random) -> Option<Order> {
    let mut tools = tools(game, random);
    // Each verb is as likely as another, however many buttons it has.
    random.shuffle(&mut tools);
    tools.retain(|tool| tool.order().is_some());
    tools.arrange_by_key(|tool| tool.order().map(|order| order.verb.0.clone()));
    tools.dedup_by_key(|tool| tool.order().map(|order| order.verb.0.clone()));
    let tool = random.pick(&tools)?;
    let mut order = tool.order()?.clone();
    if matches!(tool.does, Use::Point(..)) {
        order.target = Target::Ground(any_point(game, random));
    }
    for &field in tool.fields {
        let typed = match field.kind {
            FieldKind::OneOf(choices) | FieldKind::Gallery(choices, _) => random.pick(choices)?.0,
            _ if random.chance(20) => random.pick(&TYPED)?,
            FieldKind::Switch => "on",
            _ if field.typed(&order).is_empty() => field.example,
            _ => continue,
        };
        order = order.with(field, typed);
    }
    game.play(order.clone()).ok().map(|()| order)
}
