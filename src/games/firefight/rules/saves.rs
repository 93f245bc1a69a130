//! Saves: the dice that a target throws against fire.

use crate::games::firefight::prelude::*;

pub fn saving_dice(view: &View, band: RangeBand, cover: Cover, is_crossing: bool) -> u8 {
    let extra: i8 = factors(view, band, cover, is_crossing).iter().map(|(_, dice)| dice).sum();
    (view.numbers.saves.basic + extra).unsigned_abs()
}

/// The same dice, each by name.
pub fn named_saves(view: &View, band: RangeBand, cover: Cover, is_crossing: bool) -> Modifiers {
    let basic = Modifiers::from_base("Saving dice", view.numbers.saves.basic);
    let factors = factors(view, band, cover, is_crossing).into_iter();
    factors.fold(basic, |saves, (name, dice)| saves.with(name, dice))
}

/// Some dice, and what they are for.
type Factor = (&'static str, i8);

fn factors(view: &View, band: RangeBand, cover: Cover, is_crossing: bool) -> [Factor; 3] {
    let saves = &view.numbers.saves;
    let for_cover = match cover {
        Cover::Open => 0,
        Cover::Near | Cover::Light => saves.light,
        Cover::Heavy => saves.heavy,
        Cover::Dug => saves.dug_in,
    };
    [
        (cover.name(), for_cover),
        ("Long range", if band == RangeBand::LONGEST { saves.long_range } else { 0 }),
        ("Crossing", if is_crossing { saves.crossing } else { 0 }),
    ]
}
