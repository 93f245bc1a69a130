//! New units: the two decks, and the elements that their hearts and spades bring on.

use super::Rule;
use super::directing::advice_if;
use super::moving_and_contact::{Move, crowd_of, record_move};
use super::table::{SOUTH, entry_place};
use super::troops::troop_of;
use super::who_is_where::in_play;
use crate::games::rearguard::prelude::*;

/// Each deck is two suits, so the cards last this many turns.
const TURNS_OF_CARDS: u8 = 26;
/// The army's deck and the pursuit's, each with its live suit first.
const DECKS: [[char; 2]; 2] = [['♥', '♣'], ['♠', '♦']];
const UNSHUFFLED: Pile = Pile(0);
/// Two bases that come on so many inches apart may be in each other's way.
const CROWDED: u8 = 2;

/// Deals a pile of two for each turn, so that a seed means the same cards however the game goes.
pub fn shuffle_the_decks(play: &mut Play) {
    let [ours, theirs] = DECKS.map(|suits| {
        let deck = (1..=52).filter(|&card| suits.contains(&PlayingCard(card).suit()));
        play.referee.stack(UNSHUFFLED, deck.map(Card).collect());
        play.referee.draw(UNSHUFFLED, TURNS_OF_CARDS.into())
    });
    for (turn, (ours, theirs)) in (1..).zip(ours.into_iter().zip(theirs)) {
        play.referee.stack(Pile(turn), vec![ours, theirs]);
    }
}

/// The piles as they might be: every heart and spade that has not been turned, among enough blanks.
pub fn deal_afresh(view: &View, random: &mut Random) -> Deal {
    let piles = (1..=TURNS_OF_CARDS).map(Pile).filter(|&pile| view.pile_size(pile) > 0);
    let [ours, theirs] = DECKS.map(|[live, blank]| {
        let of_suit = |suit| (1..=52).filter(move |&card| PlayingCard(card).suit() == suit);
        let mut deck: Vec<_> = of_suit(live).filter(|it| !view.state.turned.contains(it)).collect();
        let blanks = turns_of_cards_left(view).saturating_sub(deck.len());
        deck.extend(of_suit(blank).cycle().take(blanks));
        random.shuffle(&mut deck);
        deck
    });
    let pairs = ours.into_iter().zip(theirs).map(|(ours, theirs)| vec![Card(ours), Card(theirs)]);
    Deal { piles: piles.zip(pairs).collect(), ..Deal::default() }
}

pub fn turn_the_cards(play: &mut Play) -> Step<()> {
    let pile = (1..=TURNS_OF_CARDS).map(Pile).find(|&pile| play.view().pile_size(pile) > 0);
    let drawn = pile.map(|pile| play.referee.draw(pile, 2)).unwrap_or_default();
    let mut cards: Vec<_> = drawn.iter().map(|card| PlayingCard(card.0.clamp(1, 52))).collect();
    cards.arrange_by_key(|card| matches!(card.suit(), '♠' | '♦'));
    play.state.latest = cards.iter().map(|card| card.0).collect();
    if cards.is_empty() {
        return Ok(());
    }

    let brought: Vec<_> = cards.iter().filter_map(|&card| brought_by(play.numbers, card)).collect();
    let news: Vec<_> =
        brought.iter().map(|&(side, arrival)| arrival_in_words(side, arrival)).collect();
    let (result, weight) = match news.is_empty() {
        true => ("Nobody comes".into(), Weight::Routine),
        false => (capitalised(&listed(&news, "and")), Weight::Notable),
    };
    let faces = cards.iter().map(|&card| CardFace::Playing(card)).collect();
    let entry = Entry { title: "The cards are turned".into(), cards: faces, ..Entry::default() };
    play.referee.note(entry.result(result).weight(weight).rule(Rule::Arrivals));

    let live = cards.iter().filter(|card| matches!(card.suit(), '♥' | '♠'));
    play.state.turned.extend(live.map(|card| card.0));
    let mut places_taken = Vec::new();
    for (side, Arrival { count, troop }) in brought {
        (0..count).try_for_each(|_| bring_on(play, side, troop, &mut places_taken))?;
    }
    Ok(())
}

/// Whom a card brings, and for which side. A club or a diamond brings nobody.
fn brought_by(numbers: &Numbers, card: PlayingCard) -> Option<(Side, Arrival)> {
    let row = usize::from(card.spots() - 1);
    let (side, arrival) = match card.suit() {
        '♥' => (ARMY, numbers.new_units.hearts[row]),
        '♠' => (PURSUIT, numbers.new_units.spades[row]),
        _ => return None,
    };
    (arrival.count > 0).then_some((side, arrival))
}

fn arrival_in_words(side: Side, Arrival { count, troop }: Arrival) -> String {
    let doing = if side == ARMY { "in flight" } else { "in pursuit" };
    format!("{count} × {} {doing}", troop.name())
}

/// `places_taken` are the rolls of those who have come on before it this turn.
fn bring_on(play: &mut Play, side: Side, troop: Troop, places_taken: &mut Vec<u8>) -> Step<()> {
    if play.view().figures().count() >= State::MOST_ELEMENTS {
        return Ok(());
    }
    let (name, dice) = (name_for(&play.view(), side, troop), play.numbers.new_units.entry_dice);
    let title = format!("{name} comes on along the north edge");
    let entry = Entry { title, ..Entry::default() }.rule(Rule::Arrivals);
    let meaning = |inches: u8| format!("at {inches}″");
    let inches = play.referee.throw(dice, entry, &Modifiers::default(), &meaning)?;
    let id = enlist(play, side, &name, troop, Place::OffTable(vec![Edge::North].into()), SOUTH);
    let along = Length::inches(inches.into()).in_mm().round();
    play.referee.set_count(id, ENTRY_POINT, along as i16);

    let view = play.view();
    if view.is_real_table() {
        let along = view.label(Length::inches(inches.into()));
        let spot = format!("on the north edge, {along} from the west");
        let is_crowded = places_taken.iter().any(|other| other.abs_diff(inches) <= CROWDED);
        let advice = advice_if(is_crowded, "If that is taken, it waits just behind.");
        places_taken.push(inches);
        play.referee.shift(id, Place::Unmeasured, Vec::new());
        play.referee.direct(Directions::putting(&[id], spot).advising(advice));
        return Ok(());
    }
    let crowd = crowd_of(&view);
    let place = entry_place(&crowd.field, inches, play.numbers.of(troop).depth.into());
    if let Some(element) = crowd.get(id).filter(|_| crowd.fits(&place, &[])) {
        record_move(play, &Move::straight(element, place));
    }
    Ok(())
}

pub fn enlist(
    play: &mut Play,
    side: Side,
    name: &str,
    troop: Troop,
    place: Place,
    facing: Angle,
) -> FigureId {
    let (id, base) = (play.view().next_figure_id(), play.numbers.base_of(troop));
    // Every name but Evalon's says what the element is.
    let role = if id == EVALON {
        troop.name().into()
    } else {
        format!("{} AP", play.numbers.of(troop).ap)
    };
    let figure = Figure::new(id, side, name, &role, troop.model(), place);
    play.referee.record(Fact::Placed(Figure { base, facing, ..figure }));
    id
}

/// "Spears 2", "Dark Knights 1": numbered within its side, and marked where both sides have the type.
pub fn name_for(view: &View, side: Side, troop: Troop) -> String {
    let NewUnits { hearts, spades, .. } = &view.numbers.new_units;
    let is_alike = |figure: &&Figure| figure.side == side && troop_of(view, figure.id) == troop;
    let is_shared = troop == Troop::Hero || hearts.iter().any(|row| row.troop == troop);
    let prefix = if side == PURSUIT && is_shared { "Dark " } else { "" };
    let deck = if side == ARMY { hearts } else { spades };
    let number = view.figures().skip(1).filter(is_alike).count() + 1;
    match deck.iter().filter(|row| row.troop == troop).map(|row| row.count).sum() {
        1 => format!("{prefix}{}", troop.name()),
        _ => format!("{prefix}{} {number}", troop.name()),
    }
}

pub fn turns_of_cards_left(view: &View) -> usize {
    (1..=TURNS_OF_CARDS).filter(|&turn| view.pile_size(Pile(turn)) > 0).count()
}

pub fn ap_to_come(view: &View, side: Side) -> u16 {
    still_to_come(view, side).into_iter().map(|arrival| view.numbers.ap_of(arrival)).sum()
}

/// What one side's cards have yet to bring. Anyone who has watched them turned could work it out.
pub fn still_to_come(view: &View, side: Side) -> Vec<Arrival> {
    if turns_of_cards_left(view) == 0 {
        return Vec::new();
    }
    let unturned = (1..=52).filter(|card| !view.state.turned.contains(card));
    let brought = unturned.filter_map(|card| brought_by(view.numbers, PlayingCard(card)));
    brought.filter(|(to, _)| *to == side).map(|(_, arrival)| arrival).collect()
}

/// Whether Evalon is the last of the army, with no more to come.
pub fn is_nobody_left_to_save(view: &View) -> bool {
    in_play(view, ARMY) == [EVALON] && still_to_come(view, ARMY).is_empty()
}
