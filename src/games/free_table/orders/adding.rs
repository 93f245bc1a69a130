//! Putting new figures, copies, kept forces and templates on the table.

use super::action::Action;
use super::plan::{Plan, actors, point};
use crate::games::free_table::prelude::*;

use crate::games::free_table::rules::recruits::{Recruit, enlisting};
use crate::games::free_table::rules::templates::ring;
use crate::typed;

pub const FORCES: &str = "force";

named! {
    enum Allegiance {
        Own = "own", "Your side";
        Enemy = "enemy", "The enemy";
    }
}

const AS_ITS_SIDE: (&str, &str) = ("usual", "As its side");

/// The first two of all the colours are the sides' own, so one choice stands for both.
const COLOURS: &[(&str, &str)] = &{
    let mut choices = [AS_ITS_SIDE; BaseColour::WORDS.len() - 1];
    choices.split_at_mut(1).1.copy_from_slice(BaseColour::WORDS.split_at(2).1);
    choices
};

pub const SORT: FormField =
    FormField::new("miniature", "Miniature", FieldKind::Gallery(Sort::WORDS, picture_of))
        .remembered();
pub const UNIFORM: FormField = FormField::one_of::<Uniform>("uniform", "Uniform").remembered();
pub const BASE: FormField = FormField::line("base", "Base, in mm").like("25, or 40 x 20");
const SIDE: FormField = FormField::one_of::<Allegiance>("side", "Side").remembered();
const COLOUR: FormField = FormField::new("colour", "Colour", FieldKind::OneOf(COLOURS));
const COUNT: FormField = FormField::number("count", "How many");
const NAME: FormField = FormField::line("name", "Name").like("Optional");
const IS_A_GROUP: FormField = FormField::new("group", "They move as one group", FieldKind::Switch);
const FIGURES: FormField = FormField::line("figures", "Figures");

const SHAPE: FormField = FormField::one_of::<Shape>("shape", "Shape").remembered();
const LONG: FormField = FormField::line("length", "Diameter or length").remembered();
const BROAD: FormField = FormField::line("breadth", "Width of a cone or line").remembered();

fn picture_of(place: usize) -> Picture {
    let sort = Sort::ALL[place];
    Picture::Figure(
        Recruit::new("", OWN, sort.model(), sort.usual_base()).figure(FigureId(0), Place::Away),
    )
}

pub fn add_tool() -> Tool {
    Tool::point("Put on the table", Action::Add.order().with(COUNT, 1), "the figures go")
        .asking(&[SORT, SIDE, COUNT, NAME, COLOUR, UNIFORM, BASE, IS_A_GROUP])
}

pub fn add(view: &View, order: &Order) -> Step<Plan> {
    let (sort, count) =
        (SORT.pick::<Sort>(order)?, COUNT.whole(order, 1..=view.numbers.most.added.into())?);
    let side = Side::BOTH[SIDE.pick::<Allegiance>(order)?.position()];
    let name = match (NAME.text(order, LONGEST_NAME)?, count) {
        (name, _) if name.is_empty() => usual_name(sort, side),
        (name, 1) => name,
        (name, _) => format!("{name} 1"),
    };
    let is_painted = !["", AS_ITS_SIDE.0].contains(&COLOUR.typed(order));
    let colour = is_painted.then(|| COLOUR.pick(order)).transpose()?;
    let recruit = Recruit {
        uniform: UNIFORM.pick(order)?,
        colour,
        group: (IS_A_GROUP.is_on(order) && count > 1).into(),
        ..Recruit::new(&name, side, sort.model(), read_base(order)?.unwrap_or(sort.usual_base()))
    };
    put_down(view, order, &vec![recruit; count as usize])
}

fn usual_name(sort: Sort, side: Side) -> String {
    match (sort, side) {
        (Sort::Objective, _) | (_, OWN) => format!("{} 1", sort.name()),
        (Sort::Smg | Sort::Lmg, ENEMY) => format!("Enemy {} 1", sort.name()),
        (_, ENEMY) => format!("Enemy {} 1", uncapitalised(sort.name())),
    }
}

/// "25", "25mm round", "40 x 20", "1 × 2 in". Nothing, if the field is empty.
pub fn read_base(order: &Order) -> Step<Option<Base>> {
    let written = BASE.text(order, 40)?.to_lowercase();
    let side = |side: &str| {
        let tenths =
            typed::length(side, Length::mm(1).in_tenths()).or_else(|fault| BASE.refuse(fault))?;
        match i32::try_from(tenths).map(Length::tenths) {
            Ok(length) if Base::SIZES.contains(&length) => Ok(length),
            _ => {
                let [least, most] = [Base::SIZES.start(), Base::SIZES.end()].map(|it| it.in_mm());
                BASE.refuse(format!("a base is from {least} to {most} mm across"))
            }
        }
    };
    let rectangle = |front, depth| Ok(Some(Base::Rectangle { front, depth }));
    match (
        written.split_once(['x', '×', '*']).or(written.split_once("by")),
        written.strip_suffix("square"),
    ) {
        _ if written.is_empty() => Ok(None),
        (Some((front, depth)), _) => {
            // In "6 x 3 cm" the unit is for both.
            let unit = &depth[depth.trim_end_matches(|it: char| !it.is_numeric()).len()..];
            let unit = if front.trim_end().ends_with(char::is_numeric) { unit } else { "" };
            rectangle(side(&format!("{}{unit}", front.trim_end()))?, side(depth)?)
        }
        (None, Some(across)) => rectangle(side(across)?, side(across)?),
        (None, None) => Ok(Some(Base::Disc(side(written.trim_end_matches("round"))?))),
    }
}

pub fn copy(view: &View, order: &Order) -> Step<Plan> {
    let mut originals = actors(view, order)?;
    // A blind is one card of a pile, and a copy would have none.
    originals.retain(|&figure| view[figure].model != BLIND);
    if originals.is_empty() {
        return refuse(Refused::NobodyChosen);
    }
    put_down(view, order, &Vec::from_iter(originals.iter().map(|&it| Recruit::like(view, it))))
}

/// A force is kept whole, with its fallen on their feet again.
pub fn keep_tool(view: &View, name: &str, mut figures: Vec<FigureId>) -> Option<Tool> {
    figures.retain(|&figure| is_troops(&view[figure]));
    let recruits: Vec<Recruit> =
        figures.iter().map(|&figure| Recruit::like(view, figure)).collect();
    let order = Action::Muster.order().with(FIGURES, serde_json::to_string(&recruits).ok()?);
    let kept = KeptOrder { kind: FORCES.into(), name: String::new(), order, needs_a_point: true };
    (!recruits.is_empty())
        .then(|| Tool::new(name, Use::Keep(kept)).asking(&[KeptOrder::NAME]).ending_with("Keep"))
}

pub fn whole_side(view: &View, side: Side) -> Vec<FigureId> {
    let his =
        view.figures().filter(|figure| figure.side == side && !view.get(figure.id, IS_DELETED));
    his.map(|figure| figure.id).collect()
}

pub fn muster(view: &View, order: &Order) -> Step<Plan> {
    match serde_json::from_str::<Vec<Recruit>>(FIGURES.typed(order)) {
        Ok(force) if !force.is_empty() && force.iter().all(Recruit::is_sound) => {
            put_down(view, order, &force)
        }
        _ => refuse(Refused::DamagedForce),
    }
}

pub fn template_tool(view: &View) -> Tool {
    let [long, broad] = match view.units() {
        Units::Inches => ["3 in", "2 in"],
        Units::Centimetres => ["8 cm", "5 cm"],
    };
    Tool::point(
        "Template",
        Action::Template.order().with(LONG, long).with(BROAD, broad),
        "the template goes",
    )
    .asking(&[SHAPE, LONG, BROAD])
    .ending_with("Put on the table")
}

pub fn template(view: &View, order: &Order) -> Step<Plan> {
    let shape = SHAPE.pick::<Shape>(order)?;
    let extent = extent_of(view, order, shape)?;
    let handle = Recruit::new(shape.name(), OWN, shape.model(), Base::Disc(Length::mm(12)));
    put_down(view, order, &[Recruit { colour: Some(BaseColour::Orange), extent, ..handle }])
}

fn extent_of(view: &View, order: &Order, shape: Shape) -> Step<[Length; 2]> {
    let size =
        |field: FormField| field.length(order, view.units(), Length::mm(1)..=Length::feet(8));
    Ok([size(LONG)?, if shape == Shape::Blast { Length::ZERO } else { size(BROAD)? }])
}

pub fn resize_tool(view: &View, template: FigureId) -> Option<Tool> {
    const FIELDS: [FormField; 2] =
        [FormField { is_remembered: false, ..LONG }, FormField { is_remembered: false, ..BROAD }];
    let fields = if Shape::of(&view[template])? == Shape::Blast { &FIELDS[..1] } else { &FIELDS };
    let [long, broad] =
        [LENGTH, BREADTH].map(|field| view.units().written(view.get(template, field)));
    Some(
        Tool::give("Resize", Action::Resize.on(&[template]).with(LONG, long).with(BROAD, broad))
            .asking(fields),
    )
}

pub fn resize(view: &View, order: &Order) -> Step<Plan> {
    let template = actors(view, order)?[0];
    let Some(shape) = Shape::of(&view[template]) else { return refuse(Refused::NobodyChosen) };
    let [long, broad] = extent_of(view, order, shape)?;
    Ok(Plan::about(
        view,
        &[template],
        ["is resized"; 2],
        [LENGTH.fact(template, long), BREADTH.fact(template, broad)],
    ))
}

fn put_down(view: &View, order: &Order, recruits: &[Recruit]) -> Step<Plan> {
    let facts = enlisting(view, recruits, point(view, order)?)?;
    let placed: Vec<&Figure> = placed_by(&facts).collect();
    let names = match placed[..] {
        [] => "Nothing is".into(),
        [only] => format!("{} is", only.name),
        [first, second] => format!("{} and {} are", first.name, second.name),
        [first, ref others @ ..] => format!("{} and {} others are", first.name, others.len()),
    };
    let bases = bases_in(&facts);
    Ok(Plan::logged(recruits[0].side, format!("{names} put on the table"), facts)
        .drawn("Put here", bases))
}

fn placed_by(facts: &[Fact]) -> impl Iterator<Item = &Figure> {
    facts.iter().filter_map(|fact| if let Fact::Placed(it) = fact { Some(it) } else { None })
}

/// The outline of each figure whom some facts put down.
pub fn bases_in(facts: &[Fact]) -> Vec<Overlay> {
    placed_by(facts).filter_map(|figure| ring(figure, Length::ZERO, Tone::Plain)).collect()
}
