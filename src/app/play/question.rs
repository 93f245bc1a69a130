//! A question for the player, as large buttons: what he rolled, or what his table shows.

use sandtable::internal::arrange::Arrange;
use sandtable::internal::chance::Die;
use sandtable::internal::interaction::play::Event;
use sandtable::internal::referee::{Answer, Choice, Question, QuestionKind};
use sandtable::internal::words::{capitalised, counted, listed};
use yew::prelude::*;

use super::Screen;
use crate::widgets::{Icon, button, chips};

pub fn question(screen: &Screen) -> Option<Html> {
    let game = screen.ui.game();
    let question = game.question().filter(|_| !screen.ui.playback().is_running())?.clone();
    let (is_settling, on_answer) = (!game.setup().has_own_dice, screen.send.reform(Event::Answer));
    Some(html! { <><QuestionPad key={game.revision()} {question} {is_settling} {on_answer} /></> })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: Question,
    /// The player asked to settle this himself, so its results come before its die.
    pub is_settling: bool,
    pub on_answer: Callback<Answer>,
}

pub enum Msg {
    Settle(bool),
    Tens(u8),
    Tick(usize),
    ToggleForAll,
}

/// Give each question a new key, so that nothing half-entered carries over to the next.
pub struct QuestionPad {
    is_settling: bool,
    /// The first of two percentage dice.
    tens: Option<u8>,
    ticked: Vec<usize>,
    is_for_all: bool,
}

impl Component for QuestionPad {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { question, is_settling, .. } = ctx.props();
        Self {
            is_settling: *is_settling && !question.rulings.is_empty(),
            tens: None,
            ticked: question.last_picks.clone().unwrap_or_default(),
            is_for_all: !question.party.is_empty(),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Settle(is_settling) => self.is_settling = is_settling,
            Msg::Tens(tens) => self.tens = Some(tens),
            Msg::Tick(pick) if self.ticked.contains(&pick) => {
                self.ticked.retain(|&other| other != pick)
            }
            Msg::Tick(pick) => self.ticked.push(pick),
            Msg::ToggleForAll => self.is_for_all ^= true,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let question = &ctx.props().question;
        let title = match self.tens {
            _ if self.is_settling => "What was the result?",
            Some(_) => "Now the units die",
            None => &question.title,
        };
        let answers = match &question.kind {
            QuestionKind::Roll(_) if self.is_settling => rulings(ctx),
            QuestionKind::Roll(die) => self.roll(ctx, *die),
            QuestionKind::Table(query) if query.takes_several() => self.several(ctx),
            QuestionKind::Table(_) => self.one(ctx),
        };
        html! {
            <div class="question" data-testid="question">
                <div class="asks">
                    <h2>{title}</h2>
                    <div class="about"><span>{&question.detail}</span>{chips(&question.modifiers)}</div>
                </div>
                {answers}
            </div>
        }
    }
}

fn answers_with(ctx: &Context<QuestionPad>, answer: Answer) -> Callback<MouseEvent> {
    ctx.props().on_answer.reform(move |_| answer.clone())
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
                    {button("primary", Icon::Dice, "Roll for me", answers_with(ctx, Answer::RollForMe))}
                    if !question.rulings.is_empty() {
                        <button onclick={ctx.link().callback(|_| Msg::Settle(true))}>{"Enter a result"}</button>
                    }
                </div>
            </>
        }
    }

    /// One tap for each of the two dice. Double zero is 100.
    fn percentage_dice(&self, ctx: &Context<Self>) -> Html {
        let digit = |digit: u8| match self.tens {
            None => face_button(
                &format!("{digit}0"),
                "tens",
                ctx.link().callback(move |_| Msg::Tens(digit)),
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

    /// The last answer comes first.
    fn one(&self, ctx: &Context<Self>) -> Html {
        let mut choices: Vec<_> = ctx.props().question.choices.iter().enumerate().collect();
        // A run of numbers stays in order, and the last answer's place in it means nothing.
        let is_a_pad =
            choices.len() > 8 && choices.iter().all(|(_, choice)| choice.label.len() < 5);
        let is_suggested = |pick: &usize| !is_a_pad && self.ticked.contains(pick);
        choices.arrange_by_key(|(pick, _)| !is_suggested(pick));
        let layout = if is_a_pad { "faces-pad crowded" } else { "pairs" };
        let class = classes!("answers", (choices.len() > 3).then_some(layout));
        let buttons = choices.into_iter().map(|(pick, choice)| {
            let class = classes!(is_suggested(&pick).then_some("primary"));
            html! { <button {class} onclick={self.picks(ctx, vec![pick])}>{&choice.label}</button> }
        });
        html! { <><div {class}>{for buttons}</div><div class="foot">{self.for_all(ctx)}</div></> }
    }

    /// It starts from the last answer, so that "the same" and "none" are each one tap.
    fn several(&self, ctx: &Context<Self>) -> Html {
        let choices = &ctx.props().question.choices;
        if let [only] = choices.as_slice() {
            return self.yes_or_no(ctx, only);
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
                <div class="foot">
                    if !names.is_empty() {
                        {button("primary", Icon::Check, &format!("Done: {}", listed(&names, "and")), self.picks(ctx, self.ticked.clone()))}
                    }
                    <button onclick={self.picks(ctx, Vec::new())}>{"None"}</button>
                </div>
            </>
        }
    }

    fn yes_or_no(&self, ctx: &Context<Self>, only: &Choice) -> Html {
        html! {
            <div class="answers">
                <button onclick={self.picks(ctx, vec![0])}>{&only.label}</button>
                <button onclick={self.picks(ctx, Vec::new())}>{"None"}</button>
            </div>
        }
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
