//! A man's whole record: his weapon, his move, his quality and what his role allows.

use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_combat::close_dice;
use crate::games::firefight::rules::movement::move_allowance;
use crate::games::firefight::rules::quality::{quality_of, quality_roll, quality_table};
use crate::games::firefight::rules::who_is_where::{kit_of, weapon_of};
use crate::games::firefight::rules::wounds::score_needed;

pub fn profile(view: &View, man: FigureId) -> Vec<(String, String)> {
    let (role, weapon) = (kit_of(view, man).role, weapon_of(view, man));
    if role == Role::Casualty {
        let pace = view.label(view.numbers.movement.carrying);
        return vec![record_line("Move", format!("Must be carried, {pace} at a time"))];
    }
    let table = quality_table(view, man);
    let passes = quality_roll(view, &table, man, false).odds().of(QualityTest::Passed);
    let close = close_dice(view, man).sum().max(0) as usize;
    let grenades = match view.get(man, GRENADES) {
        Supply::Attacks(0) => "None".into(),
        Supply::Attacks(left) => counted(left as usize, "attack", "attacks"),
        Supply::Plenty => "Plenty".into(),
    };
    let mut lines = vec![
        record_line(
            "Weapon",
            format!("{}: each die hits on {}+", weapon.name, score_needed(view, man)),
        ),
        record_line("Fire dice", dice_by_range(view, weapon)),
        record_line("Close combat", counted(close, "die", "dice")),
        record_line("Grenades", grenades),
        record_line("Move", view.label(move_allowance(view, man))),
        record_line("Quality", format!("{}: passes {passes} of his rolls", quality_of(view, man))),
    ];
    let Command { close, in_sight, .. } = view.numbers.command;
    let [close, in_sight] = [close, in_sight].map(|it| view.label(it));
    lines.extend(match role {
        Role::Nco | Role::Officer => {
            Some(record_line("Commands", format!("Within {close}, or {in_sight} in sight")))
        }
        Role::Assault => Some(record_line("Special", "Charges without a roll for nerve")),
        Role::Loader => {
            Some(record_line("Special", "Serves the machine gun, and may take it over"))
        }
        Role::Private | Role::Casualty => None,
    });
    let sprays = || record_line("Automatic", "Also sprays men bunched with the target");
    lines.extend(weapon.is_automatic().then(sprays));
    lines
}

/// "2 up to 6 in, 1 up to 12 in".
fn dice_by_range(view: &View, weapon: &Weapon) -> String {
    let limits = view.numbers.range.bands.map(|limit| format!("up to {}", view.label(limit)));
    let bands = weapon.fire.iter().zip(limits.into_iter().chain(["beyond".into()]));
    let bands = bands.filter(|(dice, _)| **dice > 0).map(|(dice, band)| format!("{dice} {band}"));
    bands.collect::<Vec<_>>().join(", ")
}
