//! What sets one man apart from another: his trait, whether he is green, and his last meal.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::shares::by_lot;

/// Each man who has none gets one of those that fewest fit men have.
pub fn deal_traits(play: &mut Play) {
    let men: Vec<FigureId> = play.view().in_action(SQUAD).collect();
    let everyone =
        play.view().figures().filter(|it| it.side == SQUAD).map(|it| it.id).collect::<Vec<_>>();
    for man in only(&everyone, |man| play.view().get(man, TRAIT) == Trait::None) {
        let (view, traits) = (play.view(), &Trait::ALL[1..]);
        let holders = |it: Trait| men.iter().filter(|&&man| view.get(man, TRAIT) == it).count();
        let fewest = traits.iter().copied().map(holders).min();
        let rarest = only(traits, |it| Some(holders(it)) == fewest);
        let dealt = by_lot(play, &rarest).unwrap_or(Trait::None);
        play.referee.set(man, TRAIT, dealt);
    }
}

/// A green man has yet to show it.
pub fn is(view: &View, man: FigureId, wanted: Trait) -> bool {
    view.get(man, TRAIT) == wanted && !view.get(man, IS_GREEN)
}

/// Adds to the score that he needs to hit.
pub fn marksmanship(view: &View, firer: FigureId, factors: Modifiers) -> Modifiers {
    let (Numbers { field, tour, .. }, meal) = (view.numbers, view.state.meal());
    let eats = view[firer].side == SQUAD;
    factors
        .when(is(view, firer, Trait::CrackShot), "Crack shot", field.traits.crack_shot)
        .when(view.get(firer, IS_GREEN), "Green", tour.green)
        .when(eats && meal == Meal::Fed, meal.name(), -tour.meal)
        .when(eats && meal == Meal::Hungry, meal.name(), tour.meal)
}

pub fn brawling(view: &View, man: FigureId, modifiers: Modifiers) -> Modifiers {
    modifiers.when(is(view, man, Trait::Brawler), "Brawler", view.numbers.field.traits.brawler)
}

/// For the rolls to come near a building and to go in.
pub fn stealth(view: &View, man: FigureId) -> Modifiers {
    Modifiers::default().when(is(view, man, Trait::Scout), "Scout", view.numbers.field.traits.scout)
}

/// For a team's search.
pub fn thoroughness(view: &View, team: &[FigureId]) -> Modifiers {
    let (Numbers { field, tour, .. }, meal) = (view.numbers, view.state.meal());
    Modifiers::default()
        .when(team.iter().any(|&man| is(view, man, Trait::Ferret)), "Ferret", field.traits.ferret)
        .when(meal == Meal::Fed, meal.name(), tour.meal)
        .when(meal == Meal::Hungry, meal.name(), -tour.meal)
}

/// What a trait does, to follow its name.
pub fn effect_of(it: Trait, traits: &Traits) -> String {
    let adds = |value: i8, to: &str| format!("{} {to}", signed(value.into()));
    match it {
        Trait::None => String::new(),
        Trait::Scout => adds(traits.scout, "to come near and go in"),
        Trait::Ferret => adds(traits.ferret, "to his team’s search"),
        Trait::KeenEyed => {
            format!("{} more when he watches", counted(traits.keen_eyed.into(), "card", "cards"))
        }
        Trait::CrackShot => format!("needs {} less to hit", -traits.crack_shot),
        Trait::Linguist => adds(traits.linguist, "to call for a surrender"),
        Trait::Brawler => adds(traits.brawler, "hand to hand"),
    }
}
