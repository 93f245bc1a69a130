//! Fire: one unit or several at one target, or each at will at its own best target.

use std::iter::repeat_n;

use super::action::Action;
use super::forecast::{forecast, target_details};
use super::targets::{best_shot, enemies_by_worth};
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::{HIT, Shot, fire, ready_firers};
use crate::games::krip_to_pril::rules::victory::beaten_side;

pub fn offer(firers: &[FigureId], enemies: &[FigureId]) -> Offer {
    Action::Fire.offer(OfferKind::Attack, firers, Aim::figures(enemies))
}

/// With nobody chosen, all who have a target may fire at will, or together at one.
pub fn return_fire_offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    if !chosen.is_empty() {
        return vec![offer(chosen, &enemies_by_worth(view, chosen))];
    }
    let units = ready_firers(view).unwrap_or_default();
    vec![
        Action::FireAtWill.plain(OfferKind::Attack, &units),
        offer(&units, &enemies_by_worth(view, &units)),
    ]
}

pub fn preview(view: &View, shots: &[Shot]) -> Preview {
    let Some(first @ &Shot { firer, target, .. }) = shots.first() else {
        return Preview::default();
    };
    let each = usize::from(view.numbers.firing.throws);
    let throws = shots.iter().flat_map(|shot| repeat_n(HIT.odds(&shot.chance), each));
    let throws: Vec<_> = throws.collect();
    let mut forecast = forecast(view, &throws, target);
    let (who, fires) = if shots.len() == 1 {
        forecast.modifiers = first.chance.list();
        (view.name(firer), "fires")
    } else {
        (format!("{} units", shots.len()), "fire")
    };
    let lines = shots.iter().filter_map(|shot| view.sight_line(shot.firer, target));
    let arrows = lines.skip(1).map(|line| Overlay::Arrow { line, tone: Tone::Danger });
    let enemy = view.name(target);
    Preview {
        details: target_details(view, target),
        line_of_fire: view.sight_line(firer, target),
        overlays: arrows.collect(),
        forecast: Some(forecast),
        ..Preview::new(format!("{who} {fires} at {enemy}"), format!("{who} at {enemy}"))
    }
}

/// Once the target is destroyed, the rest keep their fire.
pub fn carry_out(play: &mut Play, shots: &[Shot], reason: &str) -> Step<()> {
    for shot in shots {
        if !play.view()[shot.target].removed {
            fire(play, shot, reason)?;
        }
    }
    Ok(())
}

pub fn check_at_will(view: &View, units: &[FigureId]) -> Step<Vec<FigureId>> {
    let firers = only(&ready_firers(view)?, |firer| units.contains(&firer));
    if firers.is_empty() { refuse(Refused::NoTargets) } else { Ok(firers) }
}

/// The targets are those of this moment: each firer chooses again when its turn comes.
pub fn preview_at_will(view: &View, firers: &[FigureId]) -> Preview {
    let mut preview = Preview::plain(Action::FireAtWill.name());
    for &firer in firers {
        let Ok(Some((Shot { target, chance, .. }, _))) = best_shot(view, firer) else {
            preview.details.push(format!("{} at its best target", view.name(firer)));
            continue;
        };
        let (name, enemy) = (view.name(firer), view.name(target));
        preview.details.push(format!("{name} at {enemy} {}%", chance.sum()));
        let line = view.sight_line(firer, target);
        preview.overlays.extend(line.map(|line| Overlay::Arrow { line, tone: Tone::Danger }));
    }
    preview
}

/// Each picks its target in the light of what the last one did.
pub fn carry_out_at_will(play: &mut Play, firers: &[FigureId]) -> Step<()> {
    for &firer in firers {
        if beaten_side(&play.view()).is_none()
            && let Some((shot, reason)) = best_shot(&play.view(), firer)?
        {
            fire(play, &shot, reason)?;
        }
        play.referee.mark(firer, ACTED);
    }
    Ok(())
}
