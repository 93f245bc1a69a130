//! Taking orders back.

use sandtable::internal::board::Fact;
use sandtable::internal::engine::Undone;

use crate::games::{cases, reloaded, shown};

fn tells_the_player_something(fact: &Fact) -> bool {
    match fact {
        Fact::Noted(entry) => entry.throw.is_some() || !entry.cards.is_empty(),
        Fact::Drew(..) | Fact::Revealed(_) => true,
        _ => false,
    }
}

#[test]
fn undo_restores_what_was_shown_never_rerolls_and_survives_a_reload() {
    let (mut free, mut rewinds) = (0, 0);
    for case in cases(10) {
        case.sample(|before, order, after| {
            let mut since = after.facts().skip(before.facts().count());
            let is_rewind = since.any(tells_the_player_something);
            *if is_rewind { &mut rewinds } else { &mut free } += 1;

            for mut game in [after.clone(), reloaded(after)] {
                let expected = if is_rewind { Undone::AsARewind } else { Undone::Freely };
                assert_eq!(game.undo(), Ok(expected), "{case}");
                assert_eq!(game.rewinds(), u32::from(is_rewind), "{case}");
                assert_eq!(shown(&game), shown(before), "{case}");
                assert!(game.board() == before.board(), "{case}");

                game.play(order.clone()).unwrap();
                assert!(game.facts().eq(after.facts()), "{case}");
            }
        });
    }
    assert!(free + rewinds > 20 && rewinds > 5, "{free} free and {rewinds} rewinds");
}

#[test]
fn a_game_can_be_taken_back_to_its_start_and_the_record_keeps_the_count() {
    for case in cases(4) {
        let mut game = case.start();
        while let Some(order) = case.order(&game).filter(|_| game.orders_given() < 150) {
            game.play(order).unwrap();
        }
        let mut rewinds = 0;
        while game.can_undo() {
            rewinds += u32::from(game.undo() == Ok(Undone::AsARewind));
        }
        assert_eq!(shown(&game), shown(&case.start()), "{case}");
        assert_eq!(reloaded(&game).rewinds(), rewinds, "{case}");
    }
}
