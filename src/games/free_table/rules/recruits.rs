//! Figures who have yet to be put down: new ones, copies, and forces that were kept.

use super::figures::{is_hidden_away, note_on, unused_numbers};
use super::room::{is_solid, ranks};
use crate::games::free_table::prelude::*;

/// All that a figure takes from one game to the next.
#[derive(Clone, Serialize, Deserialize)]
pub struct Recruit {
    pub name: String,
    pub side: Side,
    pub model: Model,
    pub uniform: Uniform,
    pub base: Base,
    pub colour: Option<BaseColour>,
    pub photo: Option<PictureId>,
    pub is_leader: bool,
    pub ammunition: i16,
    pub note: String,
    /// It only tells his group from the others who come with him.
    pub group: u16,
    pub rings: Vec<Length>,
    /// A template's length and breadth.
    pub extent: [Length; 2],
}

impl Recruit {
    pub fn new(name: &str, side: Side, model: Model, base: Base) -> Self {
        Self {
            name: name.into(),
            side,
            model,
            uniform: Uniform::Plain,
            base,
            colour: None,
            photo: None,
            is_leader: false,
            ammunition: 0,
            note: String::new(),
            group: 0,
            rings: Vec::new(),
            extent: [Length::ZERO; 2],
        }
    }

    pub fn like(view: &View, id: FigureId) -> Self {
        let figure = &view[id];
        Self {
            uniform: figure.uniform,
            colour: figure.colour,
            photo: figure.photo,
            is_leader: view.has(id, LEADER),
            ammunition: view.count(id, AMMUNITION),
            note: note_on(view, id).into(),
            group: view.get(id, GROUP),
            rings: (0..MOST_RINGS).map(|ring| view.get(id, RINGS.at(ring))).collect(),
            extent: [LENGTH, BREADTH].map(|field| view.get(id, field)),
            ..Self::new(&figure.name, figure.side, figure.model, figure.base)
        }
    }

    pub fn figure(&self, id: FigureId, place: Place) -> Figure {
        let figure = Figure::new(id, self.side, &self.name, "", self.model, place);
        let Self { uniform, base, colour, photo, .. } = *self;
        Figure { role: role_of(&figure).into(), uniform, base, colour, photo, ..figure }
    }

    /// A kept force may have been edited by hand.
    pub fn is_sound(&self) -> bool {
        let figure = self.figure(FigureId(0), Place::Away);
        Sort::of(&figure).is_some()
            && (1..=LONGEST_NAME + 4).contains(&self.name.chars().count())
            && self.note.chars().count() <= LONGEST_NOTE
            && self.base.size().iter().all(|side| Base::SIZES.contains(side))
    }
}

pub fn role_of(figure: &Figure) -> &'static str {
    let token = if figure.model == BLIND { "Blind" } else { "Template" };
    Sort::of(figure).map_or(token, Sort::name)
}

/// The way that a side's figures face when they are put down. A token is kept the right way up.
pub fn usual_facing(side: Side, model: Model) -> Angle {
    Angle::degrees(if side == OWN || [BLIND, OBJECTIVE].contains(&model) { 0 } else { 180 })
}

/// The facts that put some recruits down about a point, each under a name that nobody else has.
pub fn enlisting(view: &View, recruits: &[Recruit], about: Point) -> Step<Vec<Fact>> {
    check_room(view, recruits.len())?;
    let bases: Vec<Base> = recruits.iter().map(|recruit| recruit.base).collect();
    let facing = recruits.first().map(|it| usual_facing(it.side, it.model)).unwrap_or_default();
    let places = ranks(view, &bases, about, facing, recruits.iter().any(|it| is_solid(it.model)));

    let living = view.figures().filter(|figure| !view.get(figure.id, IS_DELETED));
    let mut names: Vec<String> = living.map(|figure| figure.name.to_string()).collect();
    let free_groups: Vec<u16> = unused_numbers(view, GROUP).take(recruits.len()).collect();
    let mut facts = Vec::new();
    for (id, (recruit, at)) in
        (view.next_figure_id().0..).map(FigureId).zip(recruits.iter().zip(places))
    {
        let name = unused_name(&recruit.name, &names);
        let facing = usual_facing(recruit.side, recruit.model);
        facts.push(Fact::Placed(Figure {
            name: name.as_str().into(),
            facing,
            ..recruit.figure(id, Place::At(at))
        }));
        names.push(name);

        let first_mate =
            recruits.iter().position(|mate| mate.group == recruit.group && mate.group != 0);
        let rings = (0..MOST_RINGS).map(|ring| RINGS.at(ring)).zip(recruit.rings.iter().copied());
        let lengths = rings.chain([LENGTH, BREADTH].into_iter().zip(recruit.extent));
        facts.extend(first_mate.map(|mate| GROUP.fact(id, free_groups[mate])));
        facts.extend(
            lengths.filter(|(_, it)| *it > Length::ZERO).map(|(field, it)| field.fact(id, it)),
        );
        facts.extend(recruit.is_leader.then_some(Fact::Marked(id.into(), LEADER)));
        facts.extend((recruit.ammunition > 0).then_some(Fact::Counted(
            id.into(),
            AMMUNITION,
            recruit.ammunition,
        )));
        facts.extend(
            (!recruit.note.is_empty())
                .then(|| Fact::Wrote(Paper::On(id), vec![recruit.note.clone()])),
        );
    }
    Ok(facts)
}

fn check_room(view: &View, more: usize) -> Step<()> {
    let is_in_play =
        |it: &&Figure| !it.removed && it.place != Place::Away || is_hidden_away(view, it.id);
    let most = usize::from(view.numbers.most.figures);
    if view.figures().filter(is_in_play).count() + more > most {
        return refuse(Refused::TooManyFigures(most));
    }
    if usize::from(view.next_figure_id().0) + more > Board::MAX_FIGURES {
        return refuse(Refused::TooManyInAll(Board::MAX_FIGURES));
    }
    Ok(())
}

/// A second "Rifleman 1" or "Rifleman" is "Rifleman 2".
fn unused_name(wanted: &str, taken: &[String]) -> String {
    let stem = match wanted.rsplit_once(' ') {
        Some((stem, number)) if number.bytes().all(|digit| digit.is_ascii_digit()) => stem,
        _ => wanted,
    };
    let numbered = (2..).map(|number: u32| format!("{stem} {number}"));
    let mut names = [wanted.to_owned()].into_iter().chain(numbered);
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}
