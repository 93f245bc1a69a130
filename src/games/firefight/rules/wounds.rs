//! Hits, saves and wound rolls, for fire and close combat alike.

use super::Rule;
use super::firing_back::acts_as;
use super::out_of_action::{end_lull, remove_man};
use super::who_is_where::{is_wounded, suppressions_on};
use crate::games::firefight::prelude::*;

/// A handful of dice, thrown at one man.
pub struct AttackRoll {
    pub kind: ClashKind,
    pub attacker: FigureId,
    pub target: FigureId,
    pub title: String,
    pub dice: Modifiers,
    pub needs: u8,
}

impl AttackRoll {
    fn rule(&self) -> Rule {
        if self.kind == ClashKind::Shot { Rule::Fire } else { Rule::Melee }
    }
}

/// What every one of a man's rolls starts from.
pub fn wound_penalty(view: &View, man: FigureId) -> Modifiers {
    Modifiers::default().when(acts_as(view, man, WOUNDED), "Wounded", view.numbers.wounds.penalty)
}

/// What a stunned man loses from each attack.
pub fn less_if_stunned(view: &View, man: FigureId, dice: Modifiers) -> Modifiers {
    dice.when(acts_as(view, man, STUNNED), "Stunned", view.numbers.grenades.stunned)
}

/// On each of his dice, to hit or to save.
pub fn score_needed(view: &View, man: FigureId) -> u8 {
    view.numbers.needed(acts_as(view, man, WOUNDED))
}

pub fn roll_for_effect(play: &mut Play, attack: &AttackRoll) -> Step<u8> {
    if attack.dice.sum() < 1 {
        return Ok(0);
    }
    let AttackRoll { kind, attacker, target, .. } = *attack;
    let entry = play.entry_for(&[attacker], &attack.title, attack.rule());
    let entry = entry.clash(kind, attacker, target).weight(Weight::Notable);
    let die = pool(&attack.dice, attack.needs);
    let hits = play.referee.throw(die, entry, &attack.dice, &hits_in_words)?;
    let kind = if kind == ClashKind::Shot { AttackKind::Shot } else { AttackKind::HandToHand };
    play.referee.attack(kind, attacker, target, Harm::None);
    Ok(hits)
}

/// Rolls the target's saves, and then for each hit that is left. Gives how many were.
pub fn take_hits(play: &mut Play, attack: &AttackRoll, hits: u8, saves: &Modifiers) -> Step<u8> {
    let man = attack.target;
    let die = pool(saves, score_needed(&play.view(), man));
    let does = format!("saves against {}", hits_in_words(hits));
    let entry = Entry { against: hits, ..play.entry(man, &does, attack.rule()) };
    let meaning = |saved: u8| match hits.saturating_sub(saved) {
        0 => "all saved".into(),
        left => counted(left.into(), "wound roll", "wound rolls"),
    };
    let saved = play.referee.throw(die, entry.weight(Weight::Notable), saves, &meaning)?;

    let (left, table) = (hits.saturating_sub(saved), play.numbers.wound_table());
    let mut suppressions = 0;
    for _ in 0..left {
        let view = play.view();
        if view[man].removed {
            break;
        }
        let entry = play.entry(man, "rolls for a wound", Rule::Wounds);
        let roll = Roll::on(&table, Die::D6, entry).adding(wound_penalty(&view, man));
        match play.referee.roll(roll.high_favours(view[man].side))? {
            Hurt::Suppressed => suppressions += 1,
            hurt => suffer(play, man, hurt)?,
        }
    }
    (0..suppressions).try_for_each(|_| suffer(play, man, Hurt::Suppressed))?;
    Ok(left)
}

/// One result of the attack that is being made on a man.
pub fn suffer(play: &mut Play, man: FigureId, hurt: Hurt) -> Step<()> {
    let view = play.view();
    match hurt {
        _ if view[man].removed => {}
        Hurt::Unharmed => {}
        Hurt::Suppressed if view.has(man, ROUTING) => {}
        Hurt::Suppressed if view.has(man, MOTIVATED) => {
            play.referee.unmark(man, MOTIVATED);
            play.announce(man, "is motivated, and shrugs off a suppression", Rule::Leaders);
        }
        Hurt::Suppressed => {
            set_suppressions(play, man, suppressions_on(&view, man) + 1);
            play.referee.unmark(man, AIMING);
            play.referee.harm(man, Harm::Shaken);
        }
        Hurt::Wounded if !is_wounded(&view, man) => {
            play.referee.mark(man, WOUNDED);
            play.referee.harm(man, Harm::Hurt);
            end_lull(play, man);
        }
        Hurt::Wounded => {
            let entry = play.entry(man, "dies of his second wound", Rule::Wounds);
            play.referee.note(entry.weight(Weight::TurningPoint));
            suffer(play, man, Hurt::Dead)?;
        }
        Hurt::Dead => {
            play.referee.harm(man, Harm::Down);
            remove_man(play, man, Removal::Dead)?;
        }
    }
    Ok(())
}

pub fn shed_a_suppression(play: &mut Play, man: FigureId) {
    set_suppressions(play, man, suppressions_on(&play.view(), man) - 1);
}

pub fn set_suppressions(play: &mut Play, man: FigureId, count: i8) {
    if suppressions_on(&play.view(), man) != count {
        play.referee.set_count(man, SUPPRESSIONS, count.into());
    }
}

pub fn pool(dice: &Modifiers, needs: u8) -> Die {
    Die::Pool { dice: dice.sum().clamp(1, 12) as u8, needs }
}

pub fn hits_in_words(hits: u8) -> String {
    if hits == 0 { "no hits".into() } else { counted(hits.into(), "hit", "hits") }
}
