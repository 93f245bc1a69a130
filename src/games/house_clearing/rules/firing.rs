//! Firing: the score needed, the shot, and what a hit does.

use super::Rule;
use super::field::men::marksmanship;
use super::friendly_actions::{check_ready, is_pinned};
use super::out_of_action::bring_down;
use super::own_combat::is_fought_out;
use super::who_is_where::{enemies_in, holds_friends, is_wanted_alive, share_a_building, weapon};
use crate::games::house_clearing::prelude::*;

/// One man firing at another. A table may say how the target is to be classed.
#[derive(Clone, Copy)]
pub struct Shot {
    pub firer: FigureId,
    pub target: FigureId,
    target_speed: Option<Speed>,
    target_has_cover: bool,
    /// The firer has been waiting for it, so that nothing counts against him but his own state.
    is_aimed: bool,
}

impl Shot {
    pub fn new(firer: FigureId, target: FigureId) -> Self {
        Self { firer, target, target_speed: None, target_has_cover: false, is_aimed: false }
    }

    /// The plain shot that goes the other way.
    pub fn returned(self) -> Self {
        Self::new(self.target, self.firer)
    }

    pub fn target_moving(self, speed: Speed) -> Self {
        Self { target_speed: Some(speed), ..self }
    }

    pub fn aimed(self) -> Self {
        Self { is_aimed: true, ..self }
    }

    pub fn target_in_cover(self) -> Self {
        Self { target_has_cover: true, ..self }
    }
}

/// All that bears on a shot besides the weapon. It names nobody, so it can describe the shot of
/// an enemy who is still a card.
#[derive(Clone, Copy, Default)]
pub struct Conditions {
    pub has_cover: bool,
    pub is_at_window: bool,
    pub firer_speed: Speed,
    pub target_speed: Speed,
    pub is_beyond_medium: bool,
    pub is_beyond_long: bool,
    pub is_firer_suppressed: bool,
}

impl Conditions {
    pub fn factors(self, fire: &Firing, weapon: &Weapon) -> Modifiers {
        let Self { firer_speed, target_speed, is_beyond_medium, is_beyond_long, .. } = self;
        let over = |limit: Length| format!("Over {}", Units::Centimetres.label(limit));
        let cover = if self.is_at_window { "Target at a window" } else { "Target in cover" };
        Modifiers::from_base(&weapon.name, weapon.factor)
            .when(self.has_cover, cover, fire.cover)
            .when(firer_speed == Speed::Cautious, "Moving cautiously", fire.firer_cautious)
            .when(firer_speed == Speed::Normal, "Moving normally", fire.firer_normal)
            .when(target_speed == Speed::Cautious, "Target moving cautiously", fire.target_cautious)
            .when(target_speed == Speed::Normal, "Target moving normally", fire.target_normal)
            .when(is_beyond_medium && !is_beyond_long, over(fire.medium_beyond), fire.medium_range)
            .when(is_beyond_long, over(fire.long_beyond), fire.long_range)
            .when(self.is_firer_suppressed, "Firer suppressed", fire.suppressed)
    }
}

/// The factors that add up to the score needed, or why the shot cannot be taken.
pub fn fire_factors(view: &View, shot: Shot) -> Step<Modifiers> {
    let Shot { firer, target, .. } = shot;
    let (fire, weapon) = (&view.numbers.firing, weapon(view, firer));
    check_free_to_fire(view, shot)?;
    if shot.is_aimed {
        return Ok(aimed_factors(view, firer));
    }
    check_sight(view, firer, target)?;
    let is_beyond = range_test(view, shot)?;
    if let Some(range) = weapon.range.filter(|&range| is_beyond(range)) {
        return refuse(Refused::OutOfRange(view.name(firer), view.label(range)));
    }

    let conditions = Conditions {
        has_cover: shot.target_has_cover || view.is_in_cover(target, firer)?,
        is_at_window: view.building_of(target).is_some() && !share_a_building(view, firer, target),
        firer_speed: speed_of(view, firer, "Firer’s pace")?,
        target_speed: (shot.target_speed)
            .map_or_else(|| speed_of(view, target, "Target’s pace"), Ok)?,
        is_beyond_medium: is_beyond(fire.medium_beyond),
        is_beyond_long: is_beyond(fire.long_beyond),
        is_firer_suppressed: view.has(firer, SUPPRESSED),
    };
    Ok(marksmanship(view, firer, conditions.factors(fire, weapon)))
}

/// For a covering shot, or one from ambush.
pub fn aimed_factors(view: &View, firer: FigureId) -> Modifiers {
    let conditions =
        Conditions { is_firer_suppressed: view.has(firer, SUPPRESSED), ..Conditions::default() };
    marksmanship(view, firer, conditions.factors(&view.numbers.firing, weapon(view, firer)))
}

/// The chance that a shot has one of some results. It is nil if the shot cannot be taken.
pub fn chance_of_hit(view: &View, shot: Shot, counts: fn(&Hit) -> bool) -> Step<f64> {
    let Ok(factors) = unless_refused(fire_factors(view, shot))? else { return Ok(0.0) };
    Ok(shot_roll(view.numbers, factors, Entry::default()).odds().that(counts).probability())
}

/// The light umpire knows the enemy's pace, and that of a man who has stayed indoors.
fn speed_of(view: &View, figure: FigureId, label: &'static str) -> Step<Speed> {
    const SPEEDS: [Speed; 3] = [Speed::Still, Speed::Cautious, Speed::Normal];
    let known = view.state.turn.speed(figure);
    let has_stayed_in = known == Speed::Still && view.building_of(figure).is_some();
    if !view.is_light() || view[figure].side == ENEMY || has_stayed_in {
        return Ok(known);
    }
    let wording = || {
        let choices = ["Still", "Cautious", "Normal"].map(Into::into).into();
        let title = format!("How fast is {} moving?", view.name(figure));
        Wording::new(title, choices).switch(label, Start::At(known as usize))
    };
    Ok(SPEEDS[view.which_one_as(&format!("pace:{}", figure.0), &[], || known as usize, wording)?])
}

/// What holds back either side's fire, wherever the two men stand.
fn check_free_to_fire(view: &View, Shot { firer, target, is_aimed, .. }: Shot) -> Step<()> {
    check_lacks(view, firer, NEUTRALIZED, Refused::Neutralized)?;
    check_lacks(view, firer, GUARDING, Refused::Guarding)?;
    check_lacks(view, firer, FIGHTING, Refused::Fighting)?;
    check_lacks(view, firer, LOADING, Refused::Loading)?;
    check_lacks(view, target, LOADING, Refused::Loading)?;
    check_lacks(view, target, FIGHTING, Refused::Fighting)?;
    if is_aimed || share_a_building(view, firer, target) {
        return Ok(());
    }
    let mut ends = [firer, target].into_iter().filter_map(|end| view.building_of(end));
    if let Some(smoky) = ends.find(|&building| view.count(building, SMOKE) > 0) {
        return refuse(Refused::InSmoke(view.name(smoky)));
    }
    let Some(building) = view.building_of(target) else { return Ok(()) };
    match view[firer].side {
        SQUAD if holds_friends(view, building) => {
            refuse(Refused::FriendsInside(view.name(building)))
        }
        ENEMY if enemies_in(view, building).iter().any(|&enemy| !view.has(enemy, HIDING)) => {
            refuse(Refused::ComradeInside(view.name(building)))
        }
        _ => Ok(()),
    }
}

pub fn check_sight(view: &View, man: FigureId, other: FigureId) -> Step<()> {
    if view.granting(true, || view.sees(man, other))? {
        return Ok(());
    }
    refuse(match view.blocker(man, other) {
        Some(piece) => Refused::Blocked(view.name(piece)),
        None => Refused::OutOfSight(view.name(man)),
    })
}

/// One question settles the range against every limit that matters to a shot.
fn range_test(view: &View, shot: Shot) -> Step<impl Fn(Length) -> bool + use<>> {
    let fire = &view.numbers.firing;
    let mut limits = vec![fire.medium_beyond, fire.long_beyond];
    limits.extend(weapon(view, shot.firer).range);
    limits.arrange();
    limits.dedup();
    limits.truncate(view.limits_exceeded(shot.firer, shot.target, &limits)?);
    Ok(move |limit| limits.contains(&limit))
}

pub fn shot_roll(numbers: &Numbers, factors: Modifiers, entry: Entry) -> Roll<'_, Hit> {
    Roll::on(&numbers.firing.results, numbers.die, entry).needing(factors)
}

/// Fires if he can, and logs why not if he cannot.
pub fn fire(play: &mut Play, shot: Shot) -> Step<()> {
    if !is_left_to_the_player(play, shot, &[shot.target])? {
        let verb = match (shot.is_aimed, play.view()[shot.firer].side) {
            (false, _) => "fires at",
            (true, SQUAD) => "has him covered, and fires at",
            (true, ENEMY) => "fires from ambush at",
        };
        shoot(play, shot, verb)?;
    }
    Ok(())
}

/// A shot, and one in reply if it is fired and its target is still standing.
pub fn exchange_fire(play: &mut Play, shot: Shot) -> Step<()> {
    if !holds_his_fire(play, shot)
        && !is_left_to_the_player(play, shot, &[shot.target, shot.firer])?
        && shoot(play, shot, "fires at")?
        && !play.view()[shot.target].removed
        && !holds_his_fire(play, shot.returned())
    {
        shoot(play, shot.returned(), "fires back at")?;
    }
    Ok(())
}

/// Nobody shoots a wanted officer without an order.
fn holds_his_fire(play: &mut Play, Shot { firer, target, .. }: Shot) -> bool {
    let is_spared = is_wanted_alive(&play.view(), target);
    if is_spared {
        let does = format!("holds his fire: {} is wanted alive", play.name(target));
        play.announce(firer, &does, Rule::Missions);
    }
    is_spared
}

fn is_left_to_the_player(play: &mut Play, shot: Shot, at_risk: &[FigureId]) -> Step<bool> {
    let Shot { firer, target, .. } = shot;
    let can_fire = play.view().is_light() && check_free_to_fire(&play.view(), shot).is_ok();
    let entry = play.entry(firer, &format!("fires at {}", play.name(target)), Rule::Firing);
    let entry = entry.clash(ClashKind::Shot, firer, target);
    let is_settled = can_fire && is_fought_out(play, entry, AttackKind::Shot, firer, at_risk)?;
    if is_settled {
        play.state.make_contact();
        come_under_fire(play, shot);
    }
    Ok(is_settled)
}

fn come_under_fire(play: &mut Play, Shot { firer, target, .. }: Shot) {
    let is_friend = play.view()[firer].side == SQUAD;
    play.state.turn.under_fire.push(target);
    play.state.turn.engaged.extend(is_friend.then_some(firer));
}

/// Whoever the table favours fires first. `his_shot` is the friend's, should it be him.
pub fn open_fire(play: &mut Play, encounter: Encounter, his_shot: Shot) -> Step<()> {
    exchange_fire(
        play,
        match encounter {
            Encounter::FriendFirst => his_shot,
            _ => his_shot.returned(),
        },
    )
}

/// Says whether he fired.
fn shoot(play: &mut Play, shot: Shot, verb: &str) -> Step<bool> {
    let Shot { firer, target, .. } = shot;
    play.state.make_contact();
    let (side, target_name) = (play.view()[firer].side, play.name(target));
    let factors = match unless_refused(fire_factors(&play.view(), shot))? {
        Ok(factors) => factors,
        Err(refusal) => {
            let entry = play.entry(firer, &format!("has no shot at {target_name}"), Rule::Firing);
            play.referee.note(entry.result(refusal.to_string()).weight(Weight::Notable));
            return Ok(false);
        }
    };
    play.referee.face(firer, target);
    come_under_fire(play, shot);

    let entry = play.entry(firer, &format!("{verb} {target_name}"), Rule::Firing).clash(
        ClashKind::Shot,
        firer,
        target,
    );
    let roll = shot_roll(play.numbers, factors, entry).high_favours(side);
    if roll.odds().of(Hit::Miss).is_certain() {
        play.referee.note(Entry {
            modifiers: roll.modifiers.list(),
            working: format!("Needs {}", roll.modifiers.sum()),
            ..roll.entry.result("no roll could matter").weight(Weight::Notable)
        });
        play.referee.attack(AttackKind::Shot, firer, target, Harm::None);
    } else {
        let hit = play.referee.roll(roll)?;
        play.referee.attack(AttackKind::Shot, firer, target, harm(hit));
        suffer(play, shot, hit);
    }
    Ok(true)
}

fn harm(hit: Hit) -> Harm {
    match hit {
        Hit::Miss => Harm::None,
        Hit::Suppressed | Hit::Neutralized => Harm::Shaken,
        Hit::OutOfAction => Harm::Down,
    }
}

fn suffer(play: &mut Play, Shot { firer, target: figure, .. }: Shot, hit: Hit) {
    match hit {
        Hit::Miss => {}
        Hit::OutOfAction => bring_down(play, figure, firer),
        Hit::Neutralized => pin(play, figure, NEUTRALIZED),
        Hit::Suppressed if !is_pinned(&play.view(), figure) => pin(play, figure, SUPPRESSED),
        Hit::Suppressed => {
            play.referee.amend(|entry| entry.result = "suppressed again, so neutralized".into());
            pin(play, figure, NEUTRALIZED);
        }
    }
}

/// It lasts for the rest of this turn and all of the next.
pub fn pin(play: &mut Play, figure: FigureId, marker: Marker) {
    play.referee.unmark(figure, SUPPRESSED);
    play.referee.mark(figure, marker);
    play.referee.set_count(figure, RECOVERY, 2);
}

/// At the end of a turn, a man whose time is up gets one step better.
pub fn recover(play: &mut Play, figure: FigureId) {
    let view = play.view();
    if !is_pinned(&view, figure) {
        return;
    }
    if view.count(figure, RECOVERY) > 1 {
        play.referee.add_to_count(figure, RECOVERY, -1);
        return;
    }
    let news = if view.has(figure, NEUTRALIZED) {
        play.referee.unmark(figure, NEUTRALIZED);
        play.referee.mark(figure, SUPPRESSED);
        "is now only suppressed"
    } else {
        play.referee.unmark(figure, SUPPRESSED);
        play.referee.set_count(figure, RECOVERY, 0);
        "is no longer suppressed"
    };
    play.referee.note(play.entry(figure, news, Rule::Firing));
}

/// Prisoners may not be harmed, and a hidden man cannot be.
pub fn check_target(view: &View, enemy: FigureId) -> Step<()> {
    match view.figure(enemy).filter(|figure| figure.side == ENEMY && figure.place != Place::Away) {
        None => return refuse(Refused::Nonsense),
        Some(figure) if figure.removed => {
            return refuse(Refused::OutOfAction(view.name(enemy)));
        }
        Some(_) => {}
    }
    check_lacks(view, enemy, PRISONER, Refused::Prisoner)?;
    check_lacks(view, enemy, HIDING, Refused::Hiding)
}

pub fn check_shot(view: &View, man: FigureId, enemy: FigureId) -> Step<()> {
    check_target(view, enemy)?;
    check_ready(view, man)?;
    let shot = Shot::new(man, enemy);
    check_free_to_fire(view, shot)?;
    view.granting((), || fire_factors(view, shot).map(drop))
}
