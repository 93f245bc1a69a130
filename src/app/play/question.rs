//! A question for the player, as large buttons: what he rolled, or what his table shows.

use sandtable::internal::chance::Die;
use sandtable::internal::interaction::play::{Event, question_in_hand, with_pick};
use sandtable::internal::referee::{Answer, Choice, Manner, Question, QuestionKind};
use sandtable::internal::words::{capitalised, counted, listed};
use yew::prelude::*;

use super::Screen;
use crate::widgets::{Icon, button, chips};

/// On a form, this is the part below the switches.
pub fn question(screen: &Screen) -> Option<Html> {
    let (ui, game) = (screen.ui, screen.ui.game());
    let question = question_in_hand(ui).filter(|_| !ui.playback().is_running())?.clone();
    let (is_on_a_form, has_own_dice) = (ui.pad().form.is_some(), game.setup().has_own_dice);
    let (tens, send) = (ui.pad().tens, screen.send.clone());
    Some(
        html! { <><QuestionPad key={game.revision()} {question} {has_own_dice} {is_on_a_form} {tens} {send} /></> },
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: Question,
    pub has_own_dice: bool,
    pub is_on_a_form: bool,
    /// The first of two percentage dice.
    pub tens: Option<u8>,
    pub send: Callback<Event>,
}

pub enum Msg {
    Settle(bool),
    Tick(usize),
    ToggleForAll,
}

/// Give each question a new key, so that nothing half-entered carries over to the next.
pub struct QuestionPad {
    is_settling: bool,
    ticked: Vec<usize>,
    is_for_all: bool,
}

impl Component for QuestionPad {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { question, has_own_dice, is_on_a_form, .. } = ctx.props();
        Self {
            // With the app's dice, a bare roll is put only to a player who asked to settle it.
            is_settling: !has_own_dice && !is_on_a_form && !question.rulings.is_empty(),
            ticked: question.last_picks.clone().unwrap_or_default(),
            is_for_all: !question.party.is_empty(),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Settle(is_settling) => self.is_settling = is_settling,
            Msg::Tick(pick) => self.ticked = with_pick(&self.ticked, pick, true),
            Msg::ToggleForAll => self.is_for_all ^= true,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { question, is_on_a_form, has_own_dice, tens, .. } = ctx.props();
        let title = match tens {
            _ if self.is_settling => "What was the result?",
            Some(_) => "Now the units die",
            None => &question.title,
        };
        let answers = match &question.kind {
            QuestionKind::Roll(_) if self.is_settling => rulings(ctx),
            QuestionKind::Roll(_) if *is_on_a_form && !has_own_dice => {
                html! { <div class="foot">{roll_for_me(ctx)}</div> }
            }
            QuestionKind::Roll(die) => self.roll(ctx, *die),
            _ if question.takes_several() => self.several(ctx),
            _ => self.one(ctx),
        };
        let needs =
            (!question.needs.is_empty()).then(|| html! { <b class="needs">{&question.needs}</b> });
        let class =
            classes!("question", (question.manner == Manner::Intention).then_some("intention"));
        if *is_on_a_form {
            return html! {
                <div {class}>
                    <div class="asks" aria-live="polite">
                        <p class="score">{needs}<span>{title}</span></p>
                        {chips(&question.modifiers)}
                    </div>
                    {answers}
                </div>
            };
        }
        html! {
            <div {class} data-testid="question">
                <div class="asks">
                    <h2>{title}</h2>
                    <div class="about"><span>{&question.detail}</span>{needs}{chips(&question.modifiers)}</div>
                </div>
                {answers}
            </div>
        }
    }
}

fn answers_with(ctx: &Context<QuestionPad>, answer: Answer) -> Callback<MouseEvent> {
    ctx.props().send.reform(move |_| Event::Answer(answer.clone()))
}

fn roll_for_me(ctx: &Context<QuestionPad>) -> Html {
    button("primary", Icon::Dice, "Roll for me", answers_with(ctx, Answer::RollForMe))
}

fn rulings(ctx: &Context<QuestionPad>) -> Html {
    let rulings = ctx.props().question.rulings.iter().enumerate().map(|(ruling, words)| {
        html! { <button onclick={answers_with(ctx, Answer::Ruled(ruling))}>{capitalised(words)}</button> }
    });
    html! {
        <>
            <div class="answers pairs">{for rulings}</div>
            <div class="foot">{button("", Icon::Dice, "Roll for it after all", ctx.link().callback(|_| Msg::Settle(false)))}</div>
        </>
    }
}

fn none(ctx: &Context<QuestionPad>) -> &'static str {
    if ctx.props().question.kind == QuestionKind::Casualties { "Nobody" } else { "None" }
}

fn face_button(label: &str, meaning: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button {onclick}><b>{label}</b>{" "}<span>{meaning}</span></button> }
}

impl QuestionPad {
    fn roll(&self, ctx: &Context<Self>, die: Die) -> Html {
        let question = &ctx.props().question;
        let faces: Html = if die == Die::PERCENT {
            self.percentage_dice(ctx)
        } else {
            let face = |(face, choice): (u8, &Choice)| {
                // A d10's 10 is printed on it as 0.
                let label = if die == Die::D10 && face == 10 { "10 (0)" } else { &choice.label };
                face_button(label, &choice.meaning, answers_with(ctx, Answer::Face(face)))
            };
            die.faces().zip(&question.choices).map(face).collect()
        };
        let is_crowded = question.choices.len() > 15 && die != Die::PERCENT;
        html! {
            <>
                <div class={classes!("answers", "faces-pad", is_crowded.then_some("crowded"))}>{faces}</div>
                <div class="foot">
                    {roll_for_me(ctx)}
                    if !question.rulings.is_empty() {
                        <button onclick={ctx.link().callback(|_| Msg::Settle(true))}>{"Enter a result"}</button>
                    }
                </div>
            </>
        }
    }

    /// One tap for each of the two dice. Double zero is 100.
    fn percentage_dice(&self, ctx: &Context<Self>) -> Html {
        let digit = |digit: u8| match ctx.props().tens {
            None => face_button(
                &format!("{digit}0"),
                "tens",
                ctx.props().send.reform(move |_| Event::Tens(digit)),
            ),
            Some(tens) => {
                let face = (tens * 10 + digit + 99) % 100 + 1;
                let meaning = &ctx.props().question.choices[usize::from(face) - 1].meaning;
                face_button(&digit.to_string(), meaning, answers_with(ctx, Answer::Face(face)))
            }
        };
        (0..10).map(digit).collect()
    }

    fn picks(&self, ctx: &Context<Self>, picks: Vec<usize>) -> Callback<MouseEvent> {
        answers_with(
            ctx,
            if self.is_for_all { Answer::PicksForAll(picks) } else { Answer::Picks(picks) },
        )
    }

    /// The last answer is marked, and stays where it is.
    fn one(&self, ctx: &Context<Self>) -> Html {
        let choices = &ctx.props().question.choices;
        let is_a_pad = choices.len() > 8 && choices.iter().all(|choice| choice.label.len() < 5);
        let layout = if is_a_pad { "faces-pad crowded" } else { "pairs" };
        let class = classes!("answers", (choices.len() > 3).then_some(layout));
        let buttons = choices.iter().enumerate().map(|(pick, choice)| {
            let class = classes!(self.ticked.contains(&pick).then_some("primary"));
            html! { <button {class} onclick={self.picks(ctx, vec![pick])}>{&choice.label}</button> }
        });
        html! { <><div {class}>{for buttons}</div><div class="foot">{self.for_all(ctx)}</div></> }
    }

    /// It starts from the last answer, so that "the same" and "none" are each one tap.
    fn several(&self, ctx: &Context<Self>) -> Html {
        let choices = &ctx.props().question.choices;
        if choices.len() <= 2 {
            return self.every_answer(ctx, choices);
        }
        let toggles = choices.iter().enumerate().map(|(pick, choice)| {
            let onclick = ctx.link().callback(move |_| Msg::Tick(pick));
            html! { <button aria-pressed={self.ticked.contains(&pick).to_string()} {onclick}>{&choice.label}</button> }
        });
        let names: Vec<String> =
            self.ticked.iter().map(|&pick| choices[pick].label.clone()).collect();
        html! {
            <>
                <div class="answers toggles switch">{for toggles}</div>
                <div class="foot">{self.for_all(ctx)}</div>
                <div class="foot halves">
                    <button onclick={self.picks(ctx, Vec::new())}>{none(ctx)}</button>
                    <button class="primary" disabled={names.is_empty()} onclick={self.picks(ctx, self.ticked.clone())}>
                        {Icon::Check.draw()}{"Done"}<span class="unseen">{": "}{listed(&names, "and")}</span>
                    </button>
                </div>
            </>
        }
    }

    /// Of one or two choices, so that any answer is one tap.
    fn every_answer(&self, ctx: &Context<Self>, choices: &[Choice]) -> Html {
        let each = choices.iter().enumerate().map(|(pick, choice)| (&*choice.label, vec![pick]));
        let both = (choices.len() == 2).then(|| ("Both", vec![0, 1]));
        let buttons = each.chain(both).chain([(none(ctx), Vec::new())]).map(|(label, picks)| {
            html! { <button onclick={self.picks(ctx, picks)}>{label}</button> }
        });
        html! { <><div class="answers pairs">{for buttons}</div><div class="foot">{self.for_all(ctx)}</div></> }
    }

    fn for_all(&self, ctx: &Context<Self>) -> Option<Html> {
        let others = ctx.props().question.party.len();
        (others > 0).then(|| {
            html! {
                <label class="for-all">
                    <input type="checkbox" checked={self.is_for_all} onchange={ctx.link().callback(|_| Msg::ToggleForAll)} />
                    {format!("The same for the {} with him", counted(others, "man", "men"))}
                </label>
            }
        })
    }
}
