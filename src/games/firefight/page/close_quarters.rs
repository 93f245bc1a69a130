//! The rule page: grenades, close assault and close combat.

use crate::games::firefight::numbers::Numbers;
use crate::games::firefight::view::inches;
use crate::rulebook::prelude::*;

pub fn grenades(numbers: &Numbers) -> Vec<Block> {
    let distances = &numbers.distances;
    vec![
        Block::text(format!(
            "Grenades are primed and then thrown, up to {} at a man or a trench, or {} into a house. \
             A man in a trench or pillbox has his ready. Roll for each man caught; there are no saves.",
            inches(distances.grenade),
            inches(distances.grenade_at_house)
        )),
        Block::results("Grenade, d6", &numbers.grenade_table()),
        Block::text(
            "Those who survive in a house or a trench are stunned: one die fewer in every attack this turn.",
        ),
        Block::ruling(format!(
            "They catch everyone in the house, or within {} of the target along a trench, or within {} \
             of him in the open: friends too, but not the throwers. A pillbox counts as a house. \
             A wounded thrower takes 1 from the roll, and so cannot kill; the supply roll is unaffected.",
            inches(distances.blast_in_trench),
            inches(distances.blast)
        )),
        Block::text(
            "One attack uses all that a man carries. Assault troops have two. By an option they instead \
             roll a d6 after each attack: on a 1 that man has run out, and each of the others has one left.",
        ),
        Block::ruling("A weapon team has grenades only when it is the hidden defender."),
    ]
}

pub fn assault(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "An assault reaches {}. Leaders and assault troops simply go. Anyone else needs a quality \
             roll, and stays where he is if he fails.",
            inches(numbers.distances.assault)
        )),
        Block::ruling(format!(
            "A private rolls against the quality of the leader whom he is listed under. \
             If the defender has the AP he may fire once at a charging man, and again for as long as he \
             has more AP than the attacker. A man who has to make a wound roll drops out. The rest fight \
             the target and everyone in his building or, outdoors, within {} of him. An assault on a man \
             who is fighting already joins that fight.",
            inches(numbers.distances.beside)
        )),
    ]
}

pub fn melee(numbers: &Numbers) -> Vec<Block> {
    let saves = &numbers.saves;
    let steps = [
        "Pair the men off. Each one left over rolls for his opponent.".into(),
        format!(
            "Everyone strikes at once with his close combat dice, even if he is killed. A suppressed man \
             does not strike, but still saves. Saving dice are {}, with {} for a defender in hard cover \
             or {} in a trench or pillbox.",
            saves.basic,
            signed(saves.close_heavy.into()),
            signed(saves.close_dug_in.into())
        ),
        "A side wins if it has a man neither wounded nor suppressed, and the other has none. The losers who are still alive are taken.".into(),
        "Otherwise the fight waits for the end of the turn. Nerve is tested and another round fought, again and again until it is settled.".into(),
    ];
    vec![
        Block::Steps(steps.into()),
        Block::text(
            "Once the attackers have won a round they are inside, and cover counts for nobody. That never happens in a pillbox.",
        ),
        Block::ruling(
            "They win a round by causing more wound rolls than they suffer. An outnumbered man strikes \
             only at his first opponent. A stunned man who is not suppressed strikes, with a die fewer \
             but never none. Men who run in to help a defender do not share his cover.",
        ),
    ]
}
