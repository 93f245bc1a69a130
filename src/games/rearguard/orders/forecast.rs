//! The preview of a move, a turn or a charge: where it ends, the odds of its fight, and what follows.

use glam::DVec2;

use super::command::{Command, Snap};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::breaking_off::enemy_in_front;
use crate::games::rearguard::rules::close_combat::odds_in;
use crate::games::rearguard::rules::combat_factors::{bout_in, friend_behind, pressure_on};
use crate::games::rearguard::rules::halts_rallies_and_pips::wavering_elements;
use crate::games::rearguard::rules::moving_and_contact::{
    Crowd, Element, Move, crowd_of, may_pass_through,
};
use crate::games::rearguard::rules::outlook::{Outlook, look_ahead, risk_of};
use crate::games::rearguard::rules::troops::pace_in_words;
use crate::games::rearguard::rules::when_beaten::{CombatOutcome, Recoil, recoil_in};

/// `title` serves at a real table, where nothing can be foreseen.
pub fn preview_march(view: &View, command: &Command, title: String) -> Preview {
    let Command { party, snap, .. } = command;
    let Some(step) = command.moves.first() else {
        let preview = Preview::plain(title).detail(format!("Up to {}", pace_in_words(view, party)));
        return command.shown_in(Preview { is_timely: true, ..preview });
    };

    let (crowd, running) = command.position_after(view);
    let fight = fight_joined(&crowd, command);
    let is_helping = fight.is_some_and(|fight| !party.contains(&fight.ours));
    let (paces, left) = (Paces::about(step.track.length()), enemy_in_front(view, step.id));
    let (does, how) = match *snap {
        Snap::Nothing if left.is_some() => (format!("break off {paces}"), "breaking off"),
        Snap::Nothing => (format!("move {paces}"), ""),
        Snap::Contact(enemy) if is_helping => (format!("flank {}", view.name(enemy)), ""),
        Snap::Contact(enemy) => (format!("charge {}", view.name(enemy)), ""),
        Snap::Beside(friend) => (format!("line up with {}", view.name(friend)), "into line"),
        Snap::Behind(friend) => (format!("form behind {}", view.name(friend)), "into column"),
    };
    let is_alone = *party == [EVALON] && !dropped_from(view, &running).is_empty();
    let does = does + if is_alone { " alone" } else { "" };

    let words = Preview::new(format!("{}: {does}", view.names(party)), capitalised(&does));
    let mut preview = foreseen(view, command, words);
    preview.distance = fight.is_none().then(|| (step.track.route().length, how.into()));
    preview.details.extend(left.map(|enemy| format!("Leaves the fight with {}", view.name(enemy))));
    preview.details.extend(ground_at(&crowd, step.end.centre).map(Into::into));
    let passed = only(&passed_through(crowd_of(view), step), |friend| !party.contains(&friend));
    preview.detail_if(!passed.is_empty(), format!("Passes through {}", view.names(&passed)))
}

/// Adds to a preview all that would follow from where a command leaves its party.
pub fn foreseen(view: &View, command: &Command, preview: Preview) -> Preview {
    let (crowd, running) = command.position_after(view);
    let (fight, dropped) = (fight_joined(&crowd, command), dropped_from(view, &running));
    let outlook = look_ahead(view, crowd, &running);
    let mut details = threats_to(view, &command.party, fight, &outlook);
    if !dropped.is_empty() {
        details.push(format!("Leaves {} out of his group", view.names(&dropped)));
    }
    if let Some(friend) = fight.map(|fight| fight.ours).filter(|it| !command.party.contains(it)) {
        details.push(format!("Helps {}, and cuts off the enemy’s recoil", view.name(friend)));
    }
    let forecast = fight.map(|fight| forecast_of(view, &outlook.crowd, fight));
    let danger = Some(danger_to(view, command.party[0], &outlook));
    command.shown_in(Preview { forecast, details, danger, ..preview })
}

/// The chance that an element is destroyed in this turn's combat.
pub fn danger_to(view: &View, ours: FigureId, outlook: &Outlook) -> Danger {
    let Some(theirs) = outlook.crowd.foe_id(ours) else {
        return danger_in_the_second_rank(view, ours, outlook)
            .unwrap_or(Danger::none("not attacked this turn"));
    };
    let (risk, enemy) = (risk_of(view, &outlook.crowd, Fight { ours, theirs }), view.name(theirs));
    match risk.is_nil() {
        true => Danger::none(format!("cannot fall to {enemy}")),
        false => Danger::new(risk, format!("to fall to {enemy}")),
    }
}

/// It shares the fate of the element that it backs.
fn danger_in_the_second_rank(view: &View, ours: FigureId, outlook: &Outlook) -> Option<Danger> {
    let crowd = &outlook.crowd;
    let is_backed = |fight: &Fight| {
        friend_behind(crowd, fight.ours) == Some(ours)
            && bout_in(view, crowd, *fight).0[0].is_backed()
    };
    let fight = outlook.fights().into_iter().find(is_backed)?;
    let risk = Some(risk_of(view, crowd, fight)).filter(|risk| !risk.is_nil())?;
    Some(Danger::new(risk, format!("to fall with {}", view.name(fight.ours))))
}

/// Of those who would run after an order, the ones who would not have without it.
fn dropped_from(view: &View, running: &[FigureId]) -> Vec<FigureId> {
    let already = wavering_elements(view).unwrap_or_default();
    only(running, |element| !already.contains(&element))
}

/// The rallied foot that a move goes through. Fugitives make way in any case.
fn passed_through(crowd: &Crowd, step: &Move) -> Vec<FigureId> {
    let Some(mover) = crowd.get(step.id) else { return Vec::new() };
    let is_passed = |friend: &&Element| {
        !friend.status.is_fleeing
            && may_pass_through(crowd, mover, friend)
            && step.track.legs().any(|(from, to)| friend.stand.polygon().bars(from, to))
    };
    crowd.on_the_table().filter(is_passed).map(|friend| friend.id).collect()
}

fn ground_at(crowd: &Crowd, end: DVec2) -> Option<&'static str> {
    if crowd.rules.bridge.is_at_hand(end) {
        Some("Blocks the bridge. To cross it, choose “Leave by the bridge”")
    } else if crowd.field.is_bad_going(end) {
        Some("Ends in bad going")
    } else {
        (crowd.field.height(end) > 0.0).then_some("Ends on the hill")
    }
}

/// What the pursuers would then do to a party, if the player did nothing more.
fn threats_to(
    view: &View,
    party: &[FigureId],
    own: Option<Fight>,
    outlook: &Outlook,
) -> Vec<String> {
    let crowd = &outlook.crowd;
    let crossing =
        outlook.crosser().map(|enemy| format!("{} would cross the bridge", view.name(enemy)));
    let mut threats = Vec::from_iter(crossing);
    for fight in outlook.fights().into_iter().filter(|fight| party.contains(&fight.ours)) {
        let Some(base) = crowd.get(fight.ours) else { continue };
        let (ours, pressure) = (view.name(fight.ours), pressure_on(crowd, base));
        if Some(fight) != own && fight.ours == party[0] {
            // The preview's danger gives the leader's risk.
            threats.push(format!("{} will attack", view.name(fight.theirs)));
        } else if Some(fight) != own {
            let (theirs, risk) = (view.name(fight.theirs), risk_of(view, crowd, fight));
            threats.push(format!("{theirs} will attack: {risk} that {ours} is destroyed"));
        } else if pressure.flanks > 0 || pressure.is_held {
            threats.push(format!("Others will close round {ours}, and the odds count them"));
        }
        if fight.ours == EVALON && recoil_in(crowd, EVALON).0 == Recoil::OverTheBridge {
            threats.push("A recoil would take him off the bridge, and end the game".into());
        }
    }
    threats
}

fn forecast_of(view: &View, crowd: &Crowd, fight: Fight) -> Forecast {
    use CombatOutcome::{Destroyed, Stands};

    let bout = bout_in(view, crowd, fight);
    let [ours, theirs] = bout.modifiers(view.numbers);
    // Each side's factor comes first, unless house rules have made it nothing.
    let has_factor =
        |side: usize| bout.0[side].factor(view.numbers, bout.0[1 - side].troop).sum() != 0;
    let own = |(n, modifier)| Modifier { is_base: n == 0 && has_factor(0), ..modifier };
    let enemy = |(n, modifier): (usize, Modifier)| match n == 0 && has_factor(1) {
        true => Modifier {
            name: format!("Enemy factor ({})", modifier.name),
            is_base: true,
            ..modifier
        },
        false => Modifier { name: format!("Enemy: {}", modifier.name.to_lowercase()), ..modifier },
    };
    let modifiers = ours.list().into_iter().enumerate().map(own);

    let odds = odds_in(view, crowd, fight);
    let kill = odds.that(|&[ours, theirs]| ours == Stands && theirs.is_gone());
    // The pursuit can spare an element, and the army cannot.
    let chances = vec![
        Possibility::for_us(kill, "foe gone", Severity::Heavy),
        Possibility::against_us(odds.of([Destroyed, Stands]), "you die", Severity::Decisive),
        Possibility::against_us(odds.of([Destroyed; 2]), "both die", Severity::Decisive),
        Possibility::for_us(odds.that(|[_, it]| it.gives_ground()), "foe yields", Severity::Light),
        Possibility::for_neither(odds.of([Stands; 2]), "tie"),
        Possibility::against_us(
            odds.that(|[ours, _]| ours.gives_ground()),
            "you yield",
            Severity::Light,
        ),
    ];
    Forecast {
        headline: format!("{} v {}", ours.sum(), theirs.sum()),
        modifiers: modifiers.chain(theirs.list().into_iter().enumerate().map(enemy)).collect(),
        faces: Vec::new(),
        chances,
    }
}

/// The fight that a move starts or joins, whether it was aimed at the enemy or at a friend's side.
fn fight_joined(crowd: &Crowd, command: &Command) -> Option<Fight> {
    match command.snap {
        Snap::Contact(theirs) => Some(Fight { ours: crowd.foe_id(theirs)?, theirs }),
        _ => {
            command.party.iter().find_map(|&ours| Some(Fight { ours, theirs: crowd.foe_id(ours)? }))
        }
    }
}
