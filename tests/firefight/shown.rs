//! What the player is shown and offered: records, roster flags, and orders at a building.

use sandtable::internal::games::firefight::pieces::{PRIMED, UNDER_FIRE, WOUNDED};

use crate::field::{Field, HOUSE, INSIDE, at, east, home};

#[test]
fn an_enemys_record_gives_his_dice_at_each_range() {
    let field = Field::new().ally("Joe", "garand", home()).german("Hans", "smg", east(8.0));
    let lines = [
        "Weapon: SMG: each die hits on 5+",
        "Fire dice: 4 up to 6 in, 2 up to 12 in, 1 up to 24 in",
        "Close combat: 5 dice",
    ];
    assert_eq!(field.clone().play().profile("Hans")[..3], lines);
    assert_eq!(field.who_is(WOUNDED).play().profile("Hans")[0], "Weapon: SMG: each die hits on 6+");
}

#[test]
fn men_sent_at_an_enemys_house_close_on_it_until_it_takes_an_assault() {
    let field = Field::new().ally("Joe", "garand", home()).building(HOUSE, 9.0);
    let mut game = field.german("Hans", "rifle", INSIDE).play();
    assert!(game.preview("Joe", "move", "House").button.starts_with("Towards"));
    let start = game.x("Joe");
    assert!((game.order("Joe", "move", "House").x("Joe") - start - 6.0).abs() < 0.1);
    game.refuses("Joe", "move", "House", "takes an assault");
    assert!(game.can("Joe", "assault", "Hans"));
}

#[test]
fn the_roster_flags_only_what_the_phase_and_the_points_allow() {
    // Wounded, he cannot dive; under fire, he has no safe move; and any other costs 2.
    let joe = Field::new().ally("Joe", "garand", home()).who_is(WOUNDED).who_is(UNDER_FIRE);
    let flags = |points| {
        joe.clone().german("Hans", "rifle", east(8.0)).points(points, 0).play().flags("Joe")
    };
    assert_eq!([flags(1), flags(2)], [[true, false], [true, true]]);

    let field = Field::new().ally("Joe", "nco-smg", home()).german("Hans", "rifle", east(4.0));
    let mut game = field.points(12, 4).play();
    assert_eq!(game.order("Joe", "assault", "Hans").flags("Hans"), [true, false]);
}

#[test]
fn a_grenade_that_catches_a_friend_shows_the_risk_to_him() {
    let field = Field::new().ally("Joe", "garand", home()).who_is(PRIMED);
    let field = field.ally("Bill", "garand", at(14.0, 21.3)).german("Hans", "rifle", east(3.0));
    let forecast = field.play().preview("Joe", "throw", "Hans").forecast.unwrap();
    // A 6 kills Bill. Otherwise 3 to 6 tells on Hans: five sixths of four sixths.
    assert_eq!([forecast.risk(), forecast.success()].map(|it| it.percent()), [17, 56]);
}
