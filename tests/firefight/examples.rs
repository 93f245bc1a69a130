//! The article's four worked examples, die for die.

use sandtable::internal::board::Side;
use sandtable::internal::chance::Die;
use sandtable::internal::games::firefight::pieces::{MOTIVATED, ROUTING, WOUNDED};
use sandtable::internal::geometry::TerrainKind;

use crate::field::{Field, HOUSE, INSIDE, at, east, home, south_of};

#[test]
fn nine_points_against_six_buy_a_dive_and_a_move_and_both_men_can_be_shot_on_the_way() {
    let mut game = Field::new()
        .building(HOUSE, 1.0)
        .with(TerrainKind::Wall, (16.0, 30.0), (0.3, 4.0))
        .ally("Near", "garand", home())
        .ally("Far", "garand", at(15.5, 25.0))
        .german("Hans", "rifle", at(4.0, 20.0))
        .german("Karl", "lmg", at(16.0, 36.0))
        .points(1, 0)
        .play();
    game.pass().throw(&[5, 3, 4]).throw(&[4, 2, 1]);
    assert_eq!((game.points(), game.to_act()), ([9, 6], Side::Blue));

    game.order("Near", "move", "House");
    assert_eq!((game.points(), game.to_act()), ([8, 6], Side::Blue));
    game.order("Far", "move", (16.8, 30.0));
    assert_eq!((game.points(), game.to_act()), ([6, 6], Side::Red));

    // In the house he would have three saving dice. Outside it he has only the two for being near.
    assert_eq!(game.place("Near"), INSIDE);
    assert_eq!(game.clone().order("Hans", "fire", "Near").score(1).dice(), 2);

    // The other has a wall to hide behind now, but had nothing where he started.
    assert_eq!(game.order("Karl", "fire", "Far").score(1).dice(), 1);
}

#[test]
fn joe_dashes_across_the_street_and_the_mg42_sprays_his_sergeant_too() {
    let mut game = Field::new()
        .building(HOUSE, 0.5)
        .ally("Rock", "nco-carbine", INSIDE)
        .ally("Joe", "garand", home())
        .german("Hans", "mg42", east(24.0))
        .loader("Fritz", east(25.0))
        .points(6, 4)
        .at_a_real_table()
        .play();
    // The article leaves out the quality roll.
    game.order("Rock", "motivate", "Joe").say("How near", &["Within 2"]).throw(&[3]);
    game.order("Joe", "move", ()).say("Joe will move", &["Ending in cover"]);
    assert_eq!((game.points(), game.to_act()), ([3, 4], Side::Red));

    game.order("Hans", "fire", "Joe").say("Fritz within 2", &["Yes"]);
    game.say("Where is he shot at", &["On the way"]);
    game.say("How far is Joe", &["Just on 24"]);
    game.say("What cover has Joe", &["Within 2"]).say("bunched", &["Rock"]);
    game.say("How far is Rock", &["Just on 24"]);

    game.throw(&[5]);
    game.throw(&[2, 4, 6]).throw(&[3]).throw(&[2, 2, 3, 3]).throw(&[4]);
    assert_eq!(game.suppressions("Rock"), 1);

    // The article says three saving dice, but counts and throws two.
    game.throw(&[3, 1, 2, 5, 3, 5, 6]).throw(&[3, 4]).throw(&[6]).throw(&[5]).throw(&[4]);
    assert_eq!(game.suppressions("Joe"), 2);
    assert!(!game.has("Joe", WOUNDED) && !game.has("Joe", MOTIVATED));
    assert_eq!(game.points(), [3, 2]);
}

#[test]
fn rock_recovers_and_joe_neither_routs_nor_recovers() {
    let field = Field::new().ally("Rock", "nco-carbine", home()).suppressed(1);
    let field = field.ally("Joe", "garand", east(3.0)).suppressed(2);
    let mut game = field.clone().play();
    game.pass().throw(&[3]).throw(&[4]);
    assert_eq!((game.suppressions("Rock"), game.suppressions("Joe")), (0, 2));
    assert!(!game.has("Joe", ROUTING));

    // The article has a wounded Joe rout on that roll, forgetting that the wound would have
    // come in place of one of his suppressions.
    let field = Field::new().ally("Joe", "garand", home()).suppressed(1).who_is(WOUNDED);
    assert!(!field.play().pass().throw(&[4]).has("Joe", ROUTING));
}

#[test]
fn joe_and_rock_rush_the_machine_gun_and_get_inside() {
    let mut game = Field::new()
        .building(HOUSE, 5.5)
        .ally("Rock", "nco-carbine", home())
        .ally("Joe", "garand", south_of(home(), 0.5))
        .german("Gunner", "mg42", INSIDE)
        .loader("Loader", INSIDE)
        .points(4, 2)
        .play();
    game.order("Rock, Joe", "form-group", ());
    assert_eq!(game.points(), [3, 2]);
    game.order("Rock, Joe", "assault", "Gunner").throw(&[4]).order("", "stand", ());

    // The pairs are as the article rolls them, which is not as it names them.
    game.throw(&[6, 4]).throw(&[6]);
    game.throw(&[4, 4, 5, 1]).throw(&[1, 1]).throw(&[5]);
    game.throw(&[1, 2]).throw(&[4, 4, 3]);
    assert_eq!(game.suppressions("Gunner"), 1);
    assert_eq!([game.place("Rock"), game.place("Joe")], [INSIDE; 2]);

    game.pass().throw(&[4]);
    assert_eq!(game.suppressions("Gunner"), 0);
    game.throw(&[1, 1]).throw(&[5, 1, 1, 1]);
    assert_eq!(game.die(), Die::Pool { dice: 1, needs: 5 }, "cover has lapsed");
}
