//! The rule page. Its tables and distances come from the numbers that the game is played with.

use super::numbers::{Numbers, Sidearm, TurnsAllowed};
use crate::rules::{Block, RulePage, Section, Source};
use crate::table::{BuildingSize, Ground, Length, Units};

/// A section of the page, which log entries link to.
#[derive(Clone, Copy)]
pub enum Rule {
    Aim,
    Pile,
    Turn,
    Moving,
    Approach,
    Windows,
    Entering,
    Indoors,
    Searching,
    Leaving,
    Runners,
    Prisoners,
    Fire,
    HandToHand,
    Winning,
    Clock,
}

impl Rule {
    pub fn id(self) -> &'static str {
        self.heading().0
    }

    fn heading(self) -> (&'static str, &'static str) {
        match self {
            Self::Aim => ("aim", "The job"),
            Self::Pile => ("pile", "The pile"),
            Self::Turn => ("turn", "A turn"),
            Self::Moving => ("moving", "Moving and seeing"),
            Self::Approach => ("approach", "Coming near a building"),
            Self::Windows => ("windows", "An enemy at a window"),
            Self::Entering => ("entering", "Going in"),
            Self::Indoors => ("indoors", "An enemy in the room"),
            Self::Searching => ("searching", "Searching"),
            Self::Leaving => ("leaving", "Coming out"),
            Self::Runners => ("runners", "Runners"),
            Self::Prisoners => ("prisoners", "Prisoners"),
            Self::Fire => ("fire", "Firing"),
            Self::HandToHand => ("hand-to-hand", "Hand to hand"),
            Self::Winning => ("winning", "Winning"),
            Self::Clock => ("clock", "The clock and medals"),
        }
    }
}

pub fn rule_page(numbers: &Numbers) -> RulePage {
    let sections = [
        (Rule::Aim, aim()),
        (Rule::Pile, pile(numbers)),
        (Rule::Turn, turn()),
        (Rule::Moving, moving(numbers)),
        (Rule::Approach, approach(numbers)),
        (Rule::Windows, windows(numbers)),
        (Rule::Entering, entering(numbers)),
        (Rule::Indoors, indoors(numbers)),
        (Rule::Searching, searching(numbers)),
        (Rule::Leaving, leaving(numbers)),
        (Rule::Runners, runners(numbers)),
        (Rule::Prisoners, prisoners(numbers)),
        (Rule::Fire, fire(numbers)),
        (Rule::HandToHand, hand_to_hand(numbers)),
        (Rule::Winning, winning()),
        (Rule::Clock, clock(numbers)),
    ];
    let section = |(rule, blocks): (Rule, Vec<Block>)| {
        let (id, title) = rule.heading();
        Section { id, title, blocks }
    };
    RulePage {
        credit: "After an article by Pete Jones Jnr in Lone Warrior 135 (Solo Wargamers \
                 Association, 2001). The game is his; its name here and these words are ours."
            .into(),
        sections: sections.map(section).into(),
    }
}

fn cm(length: Length) -> String {
    Units::Centimetres.label(length)
}

fn aim() -> Vec<Block> {
    vec![Block::text(
        "A few enemy soldiers are holed up in a village. You have one man for each building. Get \
         into every building, and account for every enemy, as a casualty or a prisoner. All rolls \
         use one ten-sided die.",
    )]
}

fn pile(numbers: &Numbers) -> Vec<Block> {
    let weapons = numbers.supplied.enemy_weapons.iter();
    let weapons: Vec<&str> = weapons.map(|&id| numbers.weapon(id).name.as_str()).collect();
    vec![
        Block::text(
            "Nobody knows where the enemy is, not even the app. He is a pile of cards: one soldier \
             and two blanks for each building. A soldier who is drawn appears in the building \
             concerned. A blank goes back. Before play, a roll may take cards out unseen.",
        ),
        Block::results("Die", &numbers.set_aside),
        Block::text("For an easier game, halve the blanks, double your squad, or do both."),
        Block::ruling(
            "Cards set aside never count against you. Several cards are drawn together before any \
             blank goes back. The chance shown beside the pile uses only what you have seen.",
        ),
        Block::supplied(format!(
            "The enemy’s weapons are dealt in this order: {}.",
            weapons.join(", ")
        )),
    ]
}

fn turn() -> Vec<Block> {
    let steps = [
        "Enemies who are running move.",
        "Tied fights go on, and enemies who share a building with your men test.",
        "Your men act, one at a time and once each: move, go in, come out, search, fire, fight or guard.",
        "Guards are posted, suppression wears off, and the game may end.",
    ];
    vec![
        Block::Steps(steps.map(Into::into).into()),
        Block::text(
            "A man is busy once he has moved, searched, fired or fought this turn, and while he is \
             a guard, suppressed or neutralized. A busy man adds nothing to a comrade’s roll.",
        ),
        Block::ruling(
            "An order to several men is carried out one man at a time and stops at the first \
             contact, or for a volley at the first new enemy. “Go to” and “search until contact” \
             carry on over quiet turns. A building counts as yours if you had a man in it when the \
             turn began.",
        ),
    ]
}

fn moving(numbers: &Numbers) -> Vec<Block> {
    let distances = &numbers.distances;
    vec![
        Block::text(format!(
            "A normal move is {} and a cautious one {}. Halve it for going into or coming out of a \
             building, for crossing an obstacle, or for being suppressed.",
            cm(distances.normal),
            cm(distances.cautious)
        )),
        Block::ruling(
            "A move is halved only once, whatever the reasons. One short enough to be cautious is \
             cautious. A building is one space, entered or left through any wall, and a man cannot \
             leave one and enter another in the same turn. Rolls are made where a move ends.",
        ),
        Block::ruling(format!(
            "Range runs from base edge to base edge, and a limit includes its own value. Sight runs \
             from centre to centre. Buildings, trees, haystacks and high walls block it. A man in a \
             building measures from its outline, and sees from its corners and the middle of each \
             wall. He has cover there, or under a tree, or within {} behind a wall, hedge, fence, \
             cart or well.",
            cm(Ground::COVER_REACH)
        )),
    ]
}

fn approach(numbers: &Numbers) -> Vec<Block> {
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

fn windows(numbers: &Numbers) -> Vec<Block> {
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
             loading last until his next roll. A man whose target ducks keeps his action. If you go \
             in while he hides, only a search finds him: he takes the place of its first card.",
        ),
    ]
}

fn entering(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(
            "Each turn, the first two men into a building that is not yours roll. If you fire \
             first, the enemy counts as a cautiously moving target. Whoever is shot at may shoot back.",
        ),
        Block::results("Die", &numbers.entry),
        Block::ruling(
            "A man stops at the wall for any approach or window roll, and goes in only if he still \
             can. Any enemy already in view inside tests before the entry roll.",
        ),
    ]
}

fn indoors(numbers: &Numbers) -> Vec<Block> {
    let test = &numbers.indoors;
    vec![
        Block::text(
            "An enemy in the same building as your men tests when they come in, and again at the \
             start of each turn. If neutralized he just gives up. If he fires, his target counts as \
             moving cautiously.",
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

fn searching(numbers: &Numbers) -> Vec<Block> {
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
            "When",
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

fn leaving(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(
            "The last man out of a building rolls. If he is shot at, he counts as moving normally.",
        ),
        Block::results("Die", &numbers.exit),
    ]
}

fn runners(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "A runner goes {} at once and {} each turn after, towards the nearest other building \
             without your men. Those who have not acted may shoot at him. Once there he hides, and \
             takes the place of the next card drawn for that building. With nowhere to go, he rolls.",
            cm(numbers.distances.runner_exit),
            cm(numbers.distances.normal)
        )),
        Block::results("Die", &numbers.cornered),
        Block::ruling(
            "He counts as moving normally, is slowed like anyone else after his first dash, and is \
             safe on reaching the wall. He stays away from the windows until a draw turns him up. One who gives up in \
             the open walks over to your nearest man.",
        ),
    ]
}

fn prisoners(numbers: &Numbers) -> Vec<Block> {
    vec![
        Block::text(format!(
            "Prisoners need guards to the end, one for every {}, and may not be harmed. A guard can \
             march his along at {} a turn.",
            numbers.prisoners_a_guard,
            cm(numbers.distances.escort)
        )),
        Block::ruling(
            "A guard neither searches nor fires. Guards are posted for you at the end of each turn, \
             poorest shots first, and any man at hand can take over. A group that moves off leaves \
             a guard behind, unless someone who is staying will do. A prisoner with no guard hides \
             again, or runs if he is in the open, and no longer counts as having given up. If every \
             survivor is a guard, prisoners are paired up to free one; if that cannot be done, the game ends.",
        ),
    ]
}

fn fire(numbers: &Numbers) -> Vec<Block> {
    let fire = &numbers.fire;
    let weapons = numbers.weapons.iter().map(|weapon| {
        vec![weapon.name.clone(), weapon.factor.to_string(), weapon.range.map_or("Any".into(), cm)]
    });
    let medium = format!("Range over {}, up to {}", cm(fire.medium_beyond), cm(fire.long_beyond));
    let long = format!("Range over {}", cm(fire.long_beyond));
    vec![
        Block::text(
            "Start from the weapon’s score and add what applies. That is the roll you need.",
        ),
        Block::Table {
            source: Source::Article,
            headings: vec!["Weapon", "Needs", "Range"],
            rows: weapons.collect(),
        },
        Block::modifiers(
            "When",
            &[
                ("The target is at a window or in cover", fire.cover),
                ("The firer moved cautiously", fire.firer_cautious),
                ("The firer moved normally", fire.firer_normal),
                ("The target moved cautiously", fire.target_cautious),
                ("The target moved normally", fire.target_normal),
                (&medium, fire.medium_range),
                (&long, fire.long_range),
                ("The firer is suppressed", fire.suppressed),
            ],
        ),
        Block::results("Die less the score needed", &fire.results),
        Block::text(
            "A suppressed man moves at half speed until the end of the next turn, and a second \
             suppression neutralizes him. A neutralized man can neither move nor fire until then, \
             and is suppressed for a turn afterwards.",
        ),
        Block::ruling(
            "Nothing hits automatically, and a shot that no roll could affect is not rolled. Any \
             other repeated result restarts the wait. Shooting back is free, and happens only where \
             a table allows it. Nobody fires into a fight, or from outside into a building that \
             holds one of his own side, prisoners apart.",
        ),
    ]
}

fn hand_to_hand(numbers: &Numbers) -> Vec<Block> {
    let adds = &numbers.hand_to_hand;
    let sidearms = [
        Sidearm::RifleButt,
        Sidearm::EntrenchingTool,
        Sidearm::Bayonet,
        Sidearm::Sword,
        Sidearm::Pistol,
    ];
    let mut modifiers = sidearms.map(|sidearm| numbers.sidearm(sidearm)).to_vec();
    modifiers.extend([
        ("He starts the fight", adds.starting),
        ("His target is in cover", adds.cover),
        ("He is suppressed", adds.suppressed),
    ]);
    let carried = numbers
        .weapons
        .iter()
        .map(|weapon| vec![weapon.name.clone(), numbers.sidearm(weapon.sidearm).0.into()]);
    vec![
        Block::text(
            "Both men roll. The lower total is out of action, and a tie is fought again next turn.",
        ),
        Block::modifiers("With, or when", &modifiers),
        Block::ruling(format!(
            "The two must share a building, or be in sight and within {} in the open, where cover \
             counts as it does for a shot. A tie goes on without the bonus for starting, and uses \
             up each man’s next action. A neutralized man fights as if suppressed.",
            cm(numbers.supplied.arms_length)
        )),
        Block::Table {
            source: Source::Supplied,
            headings: vec!["Armed with", "Fights with"],
            rows: carried.collect(),
        },
    ]
}

fn winning() -> Vec<Block> {
    vec![
        Block::text(
            "The game stops when every building has been entered and fully searched, when your \
             last man falls, or when you call the village clear. Then the pile is opened. One \
             soldier in it and you have lost.",
        ),
        Block::ruling(
            "It does not stop by itself while a known enemy is at large. To win you must also have \
             entered every building, and have no known enemy at large.",
        ),
    ]
}

fn clock(numbers: &Numbers) -> Vec<Block> {
    let supplied = &numbers.supplied;
    let turns = |allowed: TurnsAllowed| {
        format!("{} × buildings + {}", allowed.each_building, allowed.extra)
    };
    vec![
        Block::supplied(format!(
            "Against the clock is optional. The game ends after turn {}, and each fully searched \
             building takes a blank out of the pile, so long as {} are sure to remain.",
            turns(supplied.clock),
            supplied.blanks_kept
        )),
        Block::supplied(format!(
            "A win earns Everyone Home if you lost nobody, and Swift Sweep if it came by turn {}.",
            turns(supplied.swift_medal)
        )),
    ]
}
