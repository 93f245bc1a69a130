//! The sections that stand in for the rulebook.

use super::super::combat::when_beaten;
use super::super::numbers::Numbers;
use super::super::troops;
use crate::board::Troop;
use crate::rulebook::{Block, Source};
use crate::words::{listed, signed};

fn those_that(holds: fn(Troop) -> bool) -> String {
    let names: Vec<String> = Troop::ALL
        .into_iter()
        .filter(|&troop| holds(troop))
        .map(|troop| troops::name(troop).into())
        .collect();
    listed(&names, "and")
}

pub fn troop_types(numbers: &Numbers) -> Vec<Block> {
    let strength = |troop| {
        let profile = numbers.of(troop);
        let factors =
            [profile.against_foot, profile.against_others].map(|factor| factor.to_string());
        [
            [
                troops::name(troop).into(),
                troops::class(troop).name().into(),
                profile.ap.to_string(),
            ]
            .as_slice(),
            &factors,
        ]
        .concat()
    };
    let speed = |troop| {
        let paces = numbers
            .paces(troop)
            .map(|paces| if paces.0 == 0 { "None".into() } else { paces.0.to_string() });
        [&[troops::name(troop).into()], paces.as_slice(), &[format!("{} mm", troops::depth(troop))]]
            .concat()
    };
    vec![
        Block::table(
            Source::Supplied,
            &["Type", "Class", "AP", "Against foot", "Against others"],
            Troop::ALL.map(strength).into(),
        ),
        Block::table(
            Source::Supplied,
            &["Paces", "Good going", "Bad going", "Road", "Base depth"],
            Troop::ALL.map(speed).into(),
        ),
        Block::supplied(
            "Every base is 40 mm wide. The depths are from memory, as are following up and the rule on attacking aerials.",
        ),
    ]
}

pub fn moving() -> Vec<Block> {
    vec![
        Block::ruling(
            "A move is measured by the centre of the base, which also decides what going it is in. Woods and marsh are bad going. \
             The road’s pace lasts while an element keeps to the road or the bridge, and a move that enters bad going is held to that pace.",
        ),
        Block::ruling(
            "An element needs a gap as wide as its front, though fugitives make way for one that is under orders. \
             Aerials fly over everything, and others pass under one unless it is fighting. No two bases ever end a move overlapping.",
        ),
        Block::ruling(
            "Contact lines up edge to edge, and an element that can reach its enemy slides up to 20 mm free to do so. \
             One that is hit only in flank or rear turns to face, and cannot be hit there if it has no room to. \
             Troops on the ground cannot attack an aerial unless it is already fighting.",
        ),
        Block::ruling(
            "Drop an element near an enemy and it makes contact, or beside or behind a friend and it lines up. \
             Anywhere else it ends facing the nearest pursuer. Turning on the spot counts as a move.",
        ),
    ]
}

pub fn shooting(numbers: &Numbers) -> Vec<Block> {
    let adds = &numbers.combat;
    vec![
        Block::ruling(format!(
            "Rallied Shooters that are not fighting shoot at the nearest pursuer that is not fighting either. It must be within {} \
             ahead, no more than a base’s width to either side, and not screened by another base.",
            adds.range
        )),
        Block::ruling(format!(
            "Each side adds a d6 to its factor. The target takes {} in a wood, and {} for each further element shooting at it, \
             counting up to {}. If it is beaten it suffers as in close combat. The Shooters never suffer.",
            signed(adds.shot_in_woods.into()),
            signed(adds.each_helper.into()),
            adds.most_helpers
        )),
    ]
}

pub fn combat(numbers: &Numbers) -> Vec<Block> {
    let adds = &numbers.combat;
    let modifiers = [
        (adds.general, "Evalon, as the general".into()),
        (adds.uphill, "Uphill: nearer the top than the enemy".into()),
        (
            adds.second_rank,
            format!(
                "{} in good going, with their own type lined up behind",
                those_that(troops::fights_in_two_ranks)
            ),
        ),
        (adds.flank, "Each flank that is overlapped or contacted".into()),
        (adds.rear, "An enemy in contact with the rear".into()),
        (
            adds.bad_going,
            format!(
                "In bad going, or mounted or aerial and fighting into it. Once only, and never for {}",
                those_that(troops::is_at_home_in_bad_going)
            ),
        ),
    ];
    vec![
        Block::supplied(
            "Two elements that stand front to front each add a d6 to their factor. The lower total is beaten, and doubled if it is half the other or less.",
        ),
        Block::table(
            Source::Supplied,
            &["Add", "When"],
            modifiers.map(|(add, when): (i8, String)| vec![signed(add.into()), when]).into(),
        ),
        Block::supplied(
            "After a tie the fight goes on next turn, but two Heroes who tie on an odd total both die.",
        ),
        Block::ruling(
            "An overlap is an enemy that touches the flank or front corner, faces the other way, and has no fight of its own. \
             An element is held for the next turn only by a tie, or by a winner who follows up into contact with it. Within each group, fights are taken in the order that your elements came on.",
        ),
    ]
}

pub fn outcomes(numbers: &Numbers) -> Vec<Block> {
    let row = |troop| vec![troops::name(troop).into(), when_beaten(troop).into()];
    vec![
        Block::text("A fugitive that is beaten is always destroyed."),
        Block::supplied(
            "Any other element is destroyed if it is doubled, except that Flyers flee instead, unless beaten by a Hero, Shooters \
             or an aerial. If it is only beaten it recoils, unless this table says otherwise.",
        ),
        Block::table(
            Source::Supplied,
            &["Type", "Beaten, but not doubled"],
            Troop::ALL.map(row).into(),
        ),
        Block::supplied(format!(
            "A recoil is the element’s own depth straight back, pushing friends who face its way. If it is blocked, or has an enemy \
             against its flank or rear, it is destroyed. To flee is to recoil and then run {}. A second rank that added to a fight \
             dies with the first. {} follow up their own depth when they win.",
            numbers.combat.flight,
            those_that(troops::follows_up)
        )),
        Block::ruling(
            "The river, the table’s edge and a friend who is fighting all block a recoil. Aerials recoil, and block, like anyone else. A flight stops short of whatever is in its way. \
             One of your elements that recoils off the far end of the bridge has escaped.",
        ),
    ]
}
