//! The sheets that open over the game.

use sandtable::internal::board::FigureId;
use yew::html::Scope;
use yew::prelude::*;

use super::command::Proposal;
use super::{Msg, Play, keys};
use crate::print;
use crate::route::{Route, Source};
use crate::share::{ShareChoices, reply_choices};
use crate::widgets::{self, Icon, RuleSections, Shared, Sheet, button, sends};

#[derive(Clone)]
pub enum Open {
    Menu,
    Orders,
    Keys,
    /// At a section, or at the top.
    Rules(AttrValue),
    Reference,
    Plan,
    Share,
    Replies,
    /// On a figure, once one is chosen.
    Overrule(Option<FigureId>),
    Confirmation(Shared<Proposal>),
}

impl Play {
    pub(super) fn open_sheet(&self, link: &Scope<Self>) -> Option<Html> {
        let setup = self.session.game.setup();
        let (title, class, contents): (AttrValue, _, _) = match self.sheet.as_ref()? {
            Open::Menu => ("Menu".into(), "", self.menu(link)),
            Open::Orders => ("Orders".into(), "wide", self.order_list(link)),
            Open::Keys => ("Keys".into(), "", keys_help()),
            Open::Rules(section) => {
                let house_rules = setup.house_rules.clone();
                let page = html! { <RuleSections title={setup.title} {house_rules} section={section.clone()} /> };
                ("Rules".into(), "wide", page)
            }
            Open::Overrule(figure) => {
                ("Overrule".into(), "wide", self.overrule_sheet(link, *figure))
            }
            Open::Reference => ("Quick reference".into(), "wide", print::quick_reference(setup)),
            Open::Plan => (
                "Table plan".into(),
                "wide",
                print::plan(self.playback.board.table(), self.units()),
            ),
            Open::Share => (
                "Share".into(),
                "wide",
                html! { <>{self.note_for_the_sender(link)}<ShareChoices game={self.session.game.clone()} /></> },
            ),
            Open::Replies => ("Standing replies".into(), "", self.replies_sheet(link)),
            Open::Confirmation(proposal) => {
                (format!("{}?", proposal.preview.title).into(), "", confirmation(link, proposal))
            }
        };
        Some(html! {
            <Sheet key={title.to_string()} title={title.clone()} {class} on_close={link.callback(|()| Msg::Close)}>
                {contents}
            </Sheet>
        })
    }

    fn replies_sheet(&self, link: &Scope<Self>) -> Html {
        let game = &self.session.game;
        let on_change = link.callback(|(reply, is_left)| Msg::LeaveReply(reply, is_left));
        let done = if game.has_a_move_to_send() { Msg::Open(Open::Share) } else { Msg::Close };
        html! {
            <>
                {reply_choices(game, &on_change)}
                <div class="actions">{button("primary", Icon::Check, "Done", sends(link, done))}</div>
            </>
        }
    }

    fn menu(&self, link: &Scope<Self>) -> Html {
        let dice = [(false, "The app’s dice"), (true, "My own dice")];
        let source = || Source::Shelf(self.session.game.id());
        html! {
            <div class="menu-items">
                <div class="narrow-only">{self.play_for_me(link)}</div>
                if self.is_umpiring() {
                    {button("narrow-only", Icon::Share, "Share", sends(link, Msg::Open(Open::Share)))}
                }
                {button("", Icon::Whistle, "Overrule", sends(link, Msg::Open(Open::Overrule(self.command.chosen.first().copied()))))}
                if !self.session.game.standing_replies().is_empty() {
                    {button("", Icon::List, "Standing replies", sends(link, Msg::Open(Open::Replies)))}
                }
                {button("", Icon::Book, "Rules", sends(link, Msg::Open(Open::Rules("".into()))))}
                {button("", Icon::Print, "Quick reference", sends(link, Msg::Open(Open::Reference)))}
                {button("", Icon::Print, "Table plan", sends(link, Msg::Open(Open::Plan)))}
                {button("", Icon::Keyboard, "Keys", sends(link, Msg::Open(Open::Keys)))}
                {widgets::link("", Icon::Replay, "Replay", Route::Replay(source()).href())}
                {widgets::link("", Icon::Report, "Report", Route::Report(source()).href())}
                {widgets::link("", Icon::Home, "Home", Route::Home.href())}
                {self.units_switch()}
                {widgets::switch("Dice", &dice, self.session.game.setup().has_own_dice, &link.callback(Msg::UseOwnDice))}
            </div>
        }
    }
}

fn confirmation(link: &Scope<Play>, proposal: &Proposal) -> Html {
    html! {
        <>
            <p>{proposal.preview.confirmation.clone()}</p>
            <div class="actions">
                <button onclick={sends(link, Msg::Close)}>{"Not yet"}</button>
                {button("primary", Icon::Check, &proposal.preview.button, sends(link, Msg::Give(proposal.order.clone())))}
            </div>
        </>
    }
}

fn keys_help() -> Html {
    let rows = keys::HELP
        .map(|(key, does)| html! { <tr><th scope="row"><kbd>{key}</kbd></th><td>{does}</td></tr> });
    html! { <table class="keys"><tbody>{for rows}</tbody></table> }
}
