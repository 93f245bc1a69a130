//! Format 1 logged each attack and its effects, but not its outcome. That is worked out here from
//! the facts that follow its entry, as far as the first entry that is about something else.

use std::cmp::Ordering;

use crate::board::{
    Attack, AttackKind, Attacker, Clash, ClashKind, Counter, Entry, EntryKind, Fact, FigureId,
    Harm, Marker, Place, Subject,
};
use crate::chance::Die;

const WOUNDED: Marker = Marker::with_id("wounded");
const GUN_OUT: Marker = Marker::with_id("gun-out");
const IMMOBILISED: Marker = Marker::with_id("immobilised");
const RATING: Counter = Counter::with_id("rating");
const SUPPRESSIONS: Counter = Counter::with_id("suppressions");
const RECOVERY: Counter = Counter::with_id("recovery");
const LEVELS: Counter = Counter::with_id("levels");
const LOSS_POINTS: Counter = Counter::with_id("loss-points");
const GRENADES_THROWN: Counter = Counter::with_id("thrown");

/// The attacks that the fact at some place begins, unless they are recorded already.
pub fn missing_after(game: &str, facts: &[Fact], at: usize) -> Vec<Attack> {
    let Some(entry) = facts[at].entry().filter(|entry| begins_an_attack(entry)) else {
        return Vec::new();
    };
    let sequel = sequel(game, entry, &facts[at + 1..]);
    match entry.clash {
        _ if sequel.iter().any(|fact| matches!(fact, Fact::Attacked(_))) => Vec::new(),
        Some(clash) => clash_of_figures(game, clash, &facts[..=at], sequel),
        None => Vec::from_iter(support(&facts[..at], sequel)),
    }
}

/// Krip to Pril's artillery and aircraft had no clash, only the entry that summed up their throws.
fn begins_an_attack(entry: &Entry) -> bool {
    entry.clash.is_some()
        || entry.rule == "support" && entry.throw.is_none() && !entry.result.is_empty()
}

/// The facts that are an attack's own.
fn sequel<'a>(game: &str, attack: &Entry, rest: &'a [Fact]) -> &'a [Fact] {
    let is_its_own = |entry: &Entry| match (game, entry.rule.as_str()) {
        _ if begins_an_attack(entry) => false,
        _ if entry.kind == EntryKind::Instruction => true,
        ("firefight", "fire") => entry.throw.is_some(),
        ("firefight", "leaders") => entry.throw.is_none() && entry.working.is_empty(),
        ("firefight", rule) => rule == "wounds" || entry.against > 0,
        ("kokoda", rule) => rule == "effectiveness",
        ("krip-to-pril", rule) => rule == "losses",
        (_, rule) => rule == attack.rule && !matches!(rule, "fire"),
    };
    let is_in_it = |fact: &&Fact| match fact {
        Fact::TurnBegan(_) => false,
        fact => fact.entry().is_none_or(is_its_own),
    };
    &rest[..rest.iter().take_while(is_in_it).count()]
}

/// `so_far` ends with the attack's entry.
fn clash_of_figures(game: &str, clash: Clash, so_far: &[Fact], sequel: &[Fact]) -> Vec<Attack> {
    let Clash { kind, attacker, target } = clash;
    let loser = loser_on_the_dice(so_far, sequel, clash).filter(|_| game == "rearguard");
    let harm = |figure| {
        let beaten = if loser == Some(figure) { Harm::Shaken } else { Harm::None };
        harm_to(game, figure, sequel).max(beaten)
    };
    let mut attacks = match kind {
        // In Firefight each blow has an entry of its own.
        ClashKind::HandToHand if game != "firefight" => {
            Attack::in_a_fight((attacker, harm(attacker)), (target, harm(target)))
        }
        _ => vec![Attack {
            kind: kind_of(game, clash, so_far),
            by: attacker.into(),
            on: target,
            harm: harm(target),
        }],
    };
    // A second rank dies with its first.
    for fact in sequel {
        if let (&Fact::Removed(on), Some(first)) = (fact, attacks.first())
            && ![attacker, target].contains(&on)
        {
            attacks.push(Attack { on, ..first.clone() });
        }
    }
    attacks
}

fn kind_of(game: &str, clash: Clash, so_far: &[Fact]) -> AttackKind {
    match so_far {
        _ if clash.kind == ClashKind::HandToHand => AttackKind::HandToHand,
        [.., Fact::Noted(entry)] if entry.rule == "grenades" => AttackKind::Grenade,
        // Kokoda Trail counted a man's grenades just before he threw one.
        [.., Fact::Counted(_, GRENADES_THROWN, 1..), _] if game == "kokoda" => AttackKind::Grenade,
        _ => AttackKind::Shot,
    }
}

fn loser_on_the_dice(so_far: &[Fact], sequel: &[Fact], clash: Clash) -> Option<FigureId> {
    let total = |fact: Option<&Fact>| {
        let entry = fact?.entry()?;
        let modifiers = entry.modifiers.iter().map(|modifier| i64::from(modifier.value));
        Some(i64::from(entry.throw?.face) + modifiers.sum::<i64>())
    };
    match total(so_far.last())?.cmp(&total(sequel.first())?) {
        Ordering::Less => Some(clash.attacker),
        Ordering::Equal => None,
        Ordering::Greater => Some(clash.target),
    }
}

/// A strike that did no harm did not say whom it was aimed at, and is left out.
fn support(before: &[Fact], sequel: &[Fact]) -> Option<Attack> {
    let on = sequel.iter().find_map(|fact| match *fact {
        Fact::Counted(Subject::Figure(unit), ..) if changes_a_record(fact) => Some(unit),
        Fact::Removed(unit) => Some(unit),
        _ => None,
    })?;
    let last_throw = before.last().and_then(Fact::entry);
    let arm = last_throw.and_then(|throw| throw.modifiers.first());
    let by = Attacker::Support(arm.map_or("supporting fire".into(), |arm| arm.name.to_lowercase()));
    Some(Attack { kind: AttackKind::Shot, by, on, harm: harm_to("krip-to-pril", on, sequel) })
}

fn changes_a_record(fact: &Fact) -> bool {
    matches!(fact, Fact::Counted(_, LOSS_POINTS | LEVELS, _))
}

fn harm_to(game: &str, figure: FigureId, sequel: &[Fact]) -> Harm {
    let him = Subject::Figure(figure);
    // In Kokoda Trail a miss wears a man down too, but only a hit throws the average die.
    let mut throws = sequel.iter().filter_map(|fact| fact.entry()?.throw);
    let is_a_hit = throws.any(|throw| throw.die == Die::Average);
    let harm = |fact: &Fact| match *fact {
        Fact::Removed(it) if it == figure => Harm::Down,
        Fact::Moved { figure: it, to: Place::Away, .. } if it == figure && game == "rearguard" => {
            Harm::Down
        }
        Fact::Marked(on, WOUNDED | GUN_OUT | IMMOBILISED) if on == him => Harm::Hurt,
        Fact::Counted(on, ..) if on == him && changes_a_record(fact) => Harm::Hurt,
        Fact::Counted(on, RATING, _) if on == him && is_a_hit => Harm::Hurt,
        Fact::Counted(on, RATING | SUPPRESSIONS, 1..) | Fact::Counted(on, RECOVERY, 2)
            if on == him =>
        {
            Harm::Shaken
        }
        _ => Harm::None,
    };
    sequel.iter().map(harm).max().unwrap_or_default()
}
