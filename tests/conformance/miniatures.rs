//! A model table that does only what the box says always matches the game.

use std::collections::BTreeMap;

use sandtable::internal::board::{Directions, Fact, Figure, FigureId, Marker, Place};
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::{Arrival, Game, Instruction, Task, Whereabouts, sentences};
use sandtable::internal::referee::{Answer, Detail};
use sandtable::internal::rulebook::{Bot, Change, Fallen, Next, Ruling};
use sandtable::internal::storage::read_address;

use crate::games::{Case, TITLES, is_one_game, reloaded, titles};
use crate::umpiring::{any_reply, umpired_cases};

/// Enough for most games to end.
const MOST_ACTS: usize = 700;

#[derive(Debug, Default)]
struct Miniature {
    at: Option<Whereabouts>,
    /// The player can put him back only where he has been, or somewhere with a name.
    has_stood: Vec<Whereabouts>,
    is_down: bool,
    markers: Vec<Marker>,
}

impl Miniature {
    /// Says whether it made sense, and changed something.
    fn carry_out(&mut self, task: &Task) -> bool {
        let was = self.at.clone();
        let makes_sense = match (task.clone(), &mut self.at) {
            (Task::Put { place, spot, is_new }, _) => {
                let is_somewhere = spot.is_some() || place != Place::Unmeasured;
                let has_a_spot = spot.is_some();
                self.at = Some(Whereabouts { place, spot, moves: Vec::new() });
                is_somewhere && is_new == was.is_none() && (has_a_spot || self.at != was)
            }
            (Task::PutBack { to, .. }, _) => {
                let is_named = to.spot.is_some() || to.place != Place::Unmeasured;
                let is_known = is_named && to.moves.is_empty() || self.has_stood.contains(&to);
                self.at = Some(to);
                is_known
            }
            (_, None) | (Task::Move(None), _) => false,
            (Task::Move(way), Some(at)) => {
                at.moves.push(way);
                true
            }
            (Task::TakeOff, _) => {
                (self.at, self.is_down, self.markers) = (None, false, Vec::new());
                true
            }
            (Task::LayDown, _) => !std::mem::replace(&mut self.is_down, true),
            (Task::StandUp, _) => std::mem::replace(&mut self.is_down, false),
            (Task::Mark(marker), _) => {
                self.markers.push(marker);
                self.markers.iter().filter(|it| **it == marker).count() == 1
            }
            (Task::Unmark(marker), _) => {
                self.markers.extract_if(.., |it| *it == marker).count() == 1
            }
        };
        self.has_stood.extend(self.at.clone());
        makes_sense
    }
}

#[derive(Default)]
struct ModelTable {
    miniatures: BTreeMap<FigureId, Miniature>,
    put_back: usize,
    moved: usize,
}

impl ModelTable {
    fn follow_the_box(&mut self, game: &Game, case: &Case) {
        let instructions = game.instructions();
        let words = sentences(&instructions, game.board());
        for instruction in &instructions {
            if *instruction == Instruction::Relay {
                self.miniatures.values_mut().for_each(|it| _ = it.carry_out(&Task::TakeOff));
            }
            let Instruction::For(figure, task) = instruction else { continue };
            let miniature = self.miniatures.entry(figure.id).or_default();
            let was = miniature.at.clone();
            assert!(
                miniature.carry_out(task),
                "{case}: {} at {was:?}: {task:?} in {words:#?}",
                figure.name
            );
            assert!(words.iter().any(|it| is_named(&figure.name, it)), "{case}: {words:?}");
            self.put_back += usize::from(matches!(task, Task::PutBack { .. }));
            self.moved += usize::from(matches!(task, Task::Move(_)));
        }
        self.assert_matches(game, case);
    }

    fn assert_matches(&self, game: &Game, case: &Case) {
        let (board, title) = (game.board(), game.setup().title);
        let is_at_the_table = |figure: &&Figure| {
            let is_taken_off = figure.removed && title.fallen == Fallen::TakenOff;
            !figure.concealed && figure.place != Place::Away && !is_taken_off
        };
        let expected: Vec<&Figure> = board.figures().iter().filter(is_at_the_table).collect();
        let found: Vec<_> = self.miniatures.iter().filter(|(_, it)| it.at.is_some()).collect();
        let ids = found.iter().map(|(id, _)| **id);
        assert!(ids.eq(expected.iter().map(|it| it.id)), "{case}: {expected:#?} {found:#?}");

        for (figure, (_, miniature)) in expected.into_iter().zip(found) {
            let who = format!("{case}: {}", figure.name);
            let markers = board.markers(figure.id.into()).filter(|spec| spec.is_put_on_the_table);
            let markers: Vec<Marker> = markers.map(|spec| spec.marker).collect();
            assert_eq!(miniature.markers.len(), markers.len(), "{who}");
            assert!(markers.iter().all(|it| miniature.markers.contains(it)), "{who}");
            assert_eq!(miniature.is_down, figure.removed, "{who}");

            // With the light umpire, his own moves are what he tells the app.
            let at = miniature.at.as_ref().unwrap();
            if !game.setup().is_light() {
                let is_in_the_open = !at.moves.is_empty() || at.place == Place::Unmeasured;
                let place = if is_in_the_open { Place::Unmeasured } else { at.place };
                assert_eq!(place, figure.place, "{who}");
                let done = at.spot.iter().chain(at.moves.iter().flatten());
                assert_eq!(Vec::from_iter(done), directions_that_stand(game, figure.id), "{who}");
            }
        }
    }
}

/// By himself, or in a run such as "Baggage 1 to 12".
fn is_named(name: &str, sentence: &str) -> bool {
    let (kind, number) = name.rsplit_once(' ').unwrap_or_default();
    let is_in_a_run = |number: u16| {
        let mut runs = (1..=number).flat_map(|first| (number..100).map(move |last| (first, last)));
        runs.any(|(first, last)| sentence.contains(&format!("{kind} {first} to {last}")))
    };
    sentence.contains(name) || sentence.contains(kind) && number.parse().is_ok_and(is_in_a_run)
}

/// Since he was last somewhere that needs no measuring, by the game's facts alone.
fn directions_that_stand(game: &Game, id: FigureId) -> Vec<&Directions> {
    let mut standing = Vec::new();
    for fact in game.facts().rev() {
        match fact {
            Fact::Directed(directions) if directions.figures.contains(&id) => {
                standing.insert(0, directions);
                if directions.is_a_spot {
                    break;
                }
            }
            Fact::Moved { figure, to, .. } if *figure == id && *to != Place::Unmeasured => break,
            Fact::Revealed(figure) if *figure == id => break,
            Fact::Relaid(_) => break,
            _ => {}
        }
    }
    standing
}

fn any_ruling(game: &Game, random: &mut Random) -> Option<Ruling> {
    let board = game.board().seen_by(game.player());
    let figures: Vec<_> = board.known_figures().filter(|it| it.place != Place::Away).collect();
    let figure = random.pick(&figures)?;
    let mut changes = vec![Change::KnockOut, Change::BringBack, Change::Move(Place::Unmeasured)];
    changes.extend(board.table().buildings().take(1).map(|it| Change::Move(Place::In(it))));
    changes.extend(game.states(figure.id).into_iter().map(Change::Set));
    Some(Ruling { figure: figure.id, change: *random.pick(&changes)? })
}

/// One thing that moves the game on, or is refused.
pub fn play_on(game: &mut Game, case: &Case, random: &mut Random) {
    let _ = match game.question() {
        Some(_) => game.answer(any_reply(game, random)),
        // The random bot would repeat an order that the player's answers have ruled out.
        None => game.play_bot(case.bot).or_else(|_| game.play_bot(Bot::Default)),
    };
}

fn use_the_menu(game: &mut Game, random: &mut Random) {
    let remembered: Vec<_> = game.remembered_answers().iter().map(|it| it.query.clone()).collect();
    let ruling = any_ruling(game, random);
    let _ = match (random.index(6), random.pick(&remembered)) {
        (3 | 4, _) => ruling.map_or(Ok(()), |ruling| game.overrule(ruling)),
        (0, Some(query)) => game.revise_answer(query.clone(), None),
        (1, Some(query)) => game.revise_answer(query.clone(), Some(vec![0])),
        (2, _) => game.fight_it_out(random.chance(30)),
        _ => game.use_own_dice(random.chance(70)),
    };
}

/// A reload makes a roll that was left open when he gave up his dice.
fn is_left_to_roll(game: &Game) -> bool {
    !game.setup().has_own_dice && game.question().is_some_and(|it| it.accepts(&Answer::RollForMe))
}

/// Gives how many miniatures were moved, and how many put back.
pub fn play_through(case: &Case, mut random: Random) -> (usize, usize) {
    let (mut game, mut table) = (case.start(), ModelTable::default());
    let mut undone = Vec::new();
    table.follow_the_box(&game, case);
    for _ in 0..MOST_ACTS {
        if game.next() == Next::Over {
            break;
        }
        let act = random.index(30);
        // He need not tick the box off, unless he is about to do something that leaves it up.
        if act < 6 || random.chance(20) {
            game.tick_off_instructions();
        }
        let revision = game.revision();
        match act {
            0 | 1 => {
                for _ in 0..random.within(1..=4) {
                    let before = game.clone();
                    undone.extend(game.undo().ok().map(|_| before));
                }
            }
            2 => {
                let keep = random.index(undone.len() + 1);
                undone.drain(keep..).rev().for_each(|before| game.redo(&before));
            }
            3 if !is_left_to_roll(&game) => {
                game = reloaded(&game);
                assert_eq!(game.instructions(), [], "{case}: a reload repeats nothing");
            }
            4 => use_the_menu(&mut game, &mut random),
            5 => {
                // He goes to the menu with the box unread.
                play_on(&mut game, case, &mut random);
                use_the_menu(&mut game, &mut random);
            }
            _ => play_on(&mut game, case, &mut random),
        }
        if act > 2 {
            undone.clear();
        }
        if game.revision() == revision {
            continue;
        }
        if random.chance(4) && !is_left_to_roll(&game) {
            let still_to_do = game.instructions();
            game = reloaded(&game);
            assert_eq!(game.instructions(), still_to_do, "{case}: a reload loses nothing");
        }
        table.follow_the_box(&game, case);
    }
    (table.moved, table.put_back)
}

#[test]
fn a_table_that_does_what_the_full_umpire_says_never_drifts() {
    let mut counts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for (case, random) in umpired_cases(40, Detail::Full) {
        let (moved, put_back) = play_through(&case, random);
        let count = counts.entry(case.setup.title.id).or_default();
        *count = (count.0 + moved, count.1 + put_back);
    }
    assert_eq!(counts.len(), titles().count());
    assert!(counts.values().all(|&(moved, put_back)| moved > 50 && put_back > 5), "{counts:?}");
}

#[test]
fn the_light_umpire_keeps_the_right_figures_standing() {
    let mut played = 0;
    for (case, random) in umpired_cases(20, Detail::Light) {
        play_through(&case, random);
        played += 1;
    }
    assert!(played > 0 || is_one_game());
}

#[test]
fn a_ruling_says_where_a_man_goes_before_it_asks_what_he_sees() {
    let setup = read_address("firefight?seed=1&scenario=attack&mode=umpire", Seed(0), &TITLES);
    let case = Case { setup: setup.unwrap(), bot: Bot::Default };
    let (mut game, mut random) = (case.start(), Random::new(Seed(1), Stream::Bots));
    while game.question().is_some() || game.board().turn() == 0 {
        play_on(&mut game, &case, &mut random);
    }
    let rule = |change| Ruling { figure: FigureId(2), change };
    game.overrule(rule(Change::KnockOut)).unwrap();
    while game.question().is_some() {
        play_on(&mut game, &case, &mut random);
    }
    game.tick_off_instructions();
    game.overrule(rule(Change::BringBack)).unwrap();
    assert!(game.question().is_some());
    let told = sentences(&game.instructions(), game.board());
    assert_eq!(told, ["Put Carter (Garand) where you have ruled."]);
}

#[test]
fn two_tables_keep_in_step_by_link() {
    let mut links = 0;
    for (mut case, mut random) in umpired_cases(10, Detail::Full) {
        if case.setup.set("side", "by-link").is_err() {
            continue;
        }
        let mut mover = (case.start(), ModelTable::default());
        let mut waiter: (Option<Game>, ModelTable) = Default::default();
        mover.1.follow_the_box(&mover.0, &case);
        for _ in 0..MOST_ACTS {
            mover.0.tick_off_instructions();
            if mover.0.next() == Next::Over {
                break;
            } else if mover.0.question().is_some() {
                mover.0.answer(any_reply(&mover.0, &mut random)).ok();
            } else if !mover.0.awaits_the_other_player() {
                mover.0.play_bot(case.bot).ok();
            } else {
                let sent = reloaded(&mover.0.as_sent());
                let received = match waiter.0.as_ref().map(|copy| Arrival::of_game(copy, &sent)) {
                    None => sent.taken_up_by(sent.player()),
                    Some(Arrival::FollowsOn(game)) => game,
                    Some(other) => panic!("{case}: {other:?}"),
                };
                (mover, waiter) = ((received, waiter.1), (Some(mover.0), mover.1));
                links += 1;
            }
            mover.1.follow_the_box(&mover.0, &case);
        }
    }
    assert!(links > 10 || is_one_game());
}
