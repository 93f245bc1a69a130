//! What happens at a building, from coming near it to leaving it.

use super::cm;
use crate::games::house_clearing::numbers::Numbers;
use crate::rulebook::prelude::*;

pub fn approach(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "Each turn, the first man within {} of a building that is not yours rolls for it. An \
             enemy who is drawn appears at the nearest window, in cover. Whoever is shot at may \
             shoot back.",
            cm(numbers.distances.alert)
        )),
        Block::results("Die", &numbers.approach),
        Block::ruling(
            "A man standing still or indoors rolls too, and so does one near a building already \
             searched. If the man who should fire first cannot, nobody fires.",
        ),
    ]
}

pub fn windows(numbers: &Numbers) -> Vec<Block> {
    let test = &numbers.window;
    let pursued = format!(
        "He fled here in an earlier turn: for each man on the move within {}",
        cm(numbers.distances.alert)
    );
    vec![
        Block::text(format!(
            "He rolls when he can see one of your men: first, if that man is moving or firing \
             within {}, and otherwise once the man has acted. While he hides or reloads he cannot \
             be shot at.",
            cm(numbers.distances.alert)
        )),
        Block::modifiers(
            "When",
            &[
                ("He is suppressed", test.suppressed),
                ("He has been shot at this turn", test.under_fire),
                ("He is hiding", test.hidden),
                ("He is loading", test.loading),
                (&pursued, test.each_pursuer),
            ],
        ),
        Block::results("Total", &test.results),
        Block::ruling(
            "He rolls once a turn, and not in the turn he appears or while neutralized. Hiding and \
             loading last until his next roll. A man whose target ducks keeps his action. If you \
             go in while he hides, only a search finds him: he takes the place of its first card.",
        ),
    ]
}

pub fn entering(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(
            "Each turn, the first two men into a building that is not yours roll. If you fire \
             first, the enemy counts as a cautiously moving target. Whoever is shot at may shoot \
             back.",
        ),
        Block::results("Die", &numbers.entry),
        Block::ruling(
            "A man stops at the wall for this building’s approach roll and for any enemy at a window \
             close by, and goes in only if he still can. Any enemy already in view inside tests before the entry roll.",
        ),
    ]
}

pub fn indoors(numbers: &Numbers) -> Vec<Block> {
    let test = &numbers.indoors;
    vec![
        Block::text(
            "An enemy in the same building as your men tests when they come in, and again at the \
             start of each turn. If neutralized he just gives up. If he fires, his target counts \
             as moving cautiously.",
        ),
        Block::modifiers(
            "When",
            &[
                ("For each of your men there after the first, unless busy", test.each_extra_friend),
                ("He is suppressed", test.suppressed),
                ("For each enemy who fell or gave up there", test.each_enemy_lost),
                ("For each of your men who fell there", test.each_friend_lost),
            ],
        ),
        Block::results("Total", &test.results),
        Block::ruling(
            "He tests once a turn. He goes for the man who has just come in, or else the first who \
             is not busy, and for one locked in a fight only if there is no other. Inside one \
             building there is no range, and no cover unless a table gives it.",
        ),
    ]
}

pub fn searching(numbers: &Numbers) -> Vec<Block> {
    let (search, found) = (&numbers.search, &numbers.found);
    vec![
        Block::text(format!(
            "Any number of men in a building may search it together, but not in the turn they go \
             in. Each building allows {} searches.",
            search.allowed
        )),
        Block::modifiers(
            "When",
            &[
                ("For each searcher after the first, unless busy", search.each_extra_man),
                ("For each earlier search of this building", search.each_earlier_search),
                ("A small building", search.small),
                ("A large building", search.large),
            ],
        ),
        Block::results("Total", &search.results),
        Block::text(
            "Roll again for each enemy found. If he fires, your man is in cover and moving \
             cautiously. If you strike first he is in cover, and he may return a shot.",
        ),
        Block::modifiers(
            "Then, for each enemy found",
            &[
                ("For each other man of yours there, unless busy", found.each_extra_friend),
                ("For each enemy found there before him", found.each_found_before),
                ("For each enemy who gave up there", found.each_surrender),
            ],
        ),
        Block::results("Total", &found.results),
        Block::ruling(
            "One search a turn for each building, which men with a standing order to search it \
             join. Searchers count towards the search, and are busy for the roll that follows. A \
             building with a known man hiding in it may be searched \
             beyond its limit, but such a search finds only him.",
        ),
        Block::supplied(format!(
            "A building is small under {} cm² of floor, and large from {} cm².",
            BuildingSize::MEDIUM_FROM as u32,
            BuildingSize::LARGE_FROM as u32
        )),
    ]
}

pub fn leaving(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(
            "The last man out of a building rolls. If he is shot at, he counts as moving normally.",
        ),
        Block::results("Die", &numbers.exit),
    ]
}
