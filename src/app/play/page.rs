//! The parts of the game screen. One set of elements serves every size; the style sheet lays it out.

use yew::html::Scope;
use yew::prelude::*;

use super::dashboard::dashboard;
use super::log::{Log, in_a_sentence};
use super::question::QuestionPad;
use super::result::ResultCard;
use super::roster::tone_class;
use super::sheets::Open;
use super::{Msg, Play};
use crate::widgets::{Icon, button, cards, logo, pile_picture, sends};

impl Play {
    pub(super) fn page(&self, link: &Scope<Self>) -> Html {
        let cached = self.changes.take();
        let roster = || self.playback.scene.briefing.is_none().then(|| self.roster(link));
        let (dash, briefing) = (dashboard(&self.playback.scene), self.briefing(link));
        let question = self.question_over_the_dock(link);
        // With `:has()` in their place, each move of a drag would restyle buttons all over the page.
        let class = classes!(
            "play",
            self.is_drawer_open.then_some("drawer-open"),
            dash.is_some().then_some("has-dash"),
            briefing.is_some().then_some("has-briefing"),
            question.is_some().then_some("has-question"),
        );
        html! {
            <main {class}>
                {cached(&|| self.header(link))}
                <>{dash}</>
                <div class="field">
                    {briefing.unwrap_or_else(|| self.field(link))}
                    {self.messages(link)}
                    {self.result_card(link)}
                </div>
                {self.prompt(link)}
                {self.dock(link)}
                {self.roll_being_told()}
                <>{question}</>
                {cached(&|| self.side_panel(link, roster()))}
                {cached(&|| self.announcer())}
                <div>{self.open_sheet(link)}</div>
            </main>
        }
    }

    fn header(&self, link: &Scope<Self>) -> Html {
        let scene = &self.playback.scene;
        html! {
            <header class="bar">
                {logo()}
                {button("bare menu", Icon::Menu, "Menu", sends(link, Msg::Open(Open::Menu)))}
                <div class="titles">
                    <h1>{self.session.game.heading()}</h1>
                    {self.progress()}
                </div>
                if let Some(pile) = &scene.pile {
                    <button class="bare pile-count" onclick={sends(link, Msg::ToggleDrawer)}>
                        {pile_picture()}{pile.cards}<span class="unseen">{" cards in the "}{pile.name}</span>
                    </button>
                }
                {self.undo_button(link, "wide-only")}
                <button class="tape" title="Tape measure" aria-pressed={self.tape.is_some().to_string()} onclick={sends(link, Msg::ToggleTape)}>
                    {Icon::Tape.draw()}<span class="name">{"Tape"}</span>
                </button>
                {button("wide-only rules", Icon::Book, "Rules", sends(link, Msg::Open(Open::Rules("".into()))))}
                {button("share", Icon::Share, "Share", sends(link, Msg::Open(Open::Share)))}
            </header>
        }
    }

    fn progress(&self) -> Html {
        let phrases = self.playback.scene.progress.iter();
        html! { <p class="progress">{for phrases.map(|phrase| html! { <span>{phrase}</span> })}</p> }
    }

    pub(super) fn undo_button(&self, link: &Scope<Self>, class: &'static str) -> Html {
        html! {
            <button class={classes!("undo", class)} disabled={!self.session.game.can_undo()} onclick={sends(link, Msg::Undo)}>
                {Icon::Undo.draw()}<span class="name">{"Undo"}</span>
            </button>
        }
    }

    /// On a phone the prompt also stands in for the card that describes the order being aimed.
    fn prompt(&self, link: &Scope<Self>) -> Html {
        let prompt = &self.playback.scene.prompt;
        let status = self.status().filter(|_| !self.has_chosen_himself());
        let (heading, text) = match self.playback.is_running {
            _ if self.is_watching => (prompt.heading.clone(), "The bots are playing…".into()),
            true => (
                self.session.game.setup().title.turn_name(&self.playback.board),
                "Playing it out…".into(),
            ),
            false => (prompt.heading.clone(), self.instruction().unwrap_or(prompt.text.clone())),
        };
        html! {
            <section class={classes!("prompt", tone_class(prompt.tone), status.is_some().then_some("has-status"))}>
                <div class="words" data-testid="prompt" aria-live="polite">
                    <p class="heading">{heading}</p>
                    <p class="text">{text}</p>
                </div>
                <div class="narrow-only status-words">{status.map(|status| status.card(&self.playback.board))}</div>
                <button class="narrow-only" aria-expanded={self.is_drawer_open.to_string()} onclick={sends(link, Msg::ToggleDrawer)}>
                    {"Log"}{Icon::Up.draw()}
                </button>
            </section>
        }
    }

    pub(super) fn side_panel(&self, link: &Scope<Self>, roster: Option<Html>) -> Html {
        let pile = self.playback.scene.pile.as_ref().map(|pile| {
            html! {
                <section class="pile">
                    {pile_picture()}
                    <div>
                        <h2>{format!("{} cards in the {}", pile.cards, pile.name)}</h2>
                        {cards(&pile.turned)}
                        {for pile.lines.iter().map(|line| html! { <p>{line}</p> })}
                    </div>
                </section>
            }
        });
        html! {
            <aside class="side paper">
                {self.progress()}
                <>{roster}</>
                <div>{pile}</div>
                <Log
                    game={self.session.game.clone()}
                    viewer={self.playback.viewer}
                    shown={self.playback.shown}
                    fresh_from={self.playback.before_order}
                    on_rule={link.callback(|section| Msg::Open(Open::Rules(section)))}
                />
                if self.is_umpiring() {
                    <button class="put-away narrow-only" onclick={sends(link, Msg::ToggleDrawer)}>{"Back to the game"}</button>
                }
                <div class="side-foot wide-only">{self.play_for_me(link)}</div>
            </aside>
        }
    }

    pub(super) fn play_for_me(&self, link: &Scope<Self>) -> Html {
        html! {
            <button disabled={self.command.offers.is_empty()} onclick={sends(link, Msg::PlayForMe)}>
                {Icon::Bot.draw()}{"Play for me"}
            </button>
        }
    }

    /// Everything that the last order brought, for a screen reader.
    pub(super) fn announcer(&self) -> Html {
        let game = &self.session.game;
        let entries = game.facts().skip(self.playback.before_order).filter_map(|fact| fact.entry());
        let told = entries.filter(|entry| {
            self.playback.board.viewer().may_read(entry) && !self.playback.is_running
        });
        html! { <div class="unseen" aria-live="polite">{told.map(in_a_sentence).collect::<String>()}</div> }
    }

    pub(super) fn result_card(&self, link: &Scope<Self>) -> Option<Html> {
        let is_shown = self.playback.scene.verdict.is_some() && !self.is_result_put_away;
        is_shown.then(|| html! { <ResultCard game={self.session.game.clone()} on_message={link.callback(|message| message)} /> })
    }

    pub(super) fn question(&self, link: &Scope<Self>) -> Option<Html> {
        let game = &self.session.game;
        let question = game.question().filter(|_| !self.playback.is_running)?.clone();
        let is_settling = !game.setup().has_own_dice;
        let pad = html! { <QuestionPad key={game.revision()} {question} {is_settling} on_answer={link.callback(Msg::Answer)} /> };
        Some(html! { <>{pad}</> })
    }

    fn question_over_the_dock(&self, link: &Scope<Self>) -> Option<Html> {
        let question = self.question(link)?;
        Some(
            html! { <section class="asking paper" aria-label="Your dice">{self.undo_button(link, "narrow-only")}{question}</section> },
        )
    }
}
