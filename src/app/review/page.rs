//! The review's bar, table and findings.

use sandtable::internal::account::{Balance, Lapse, Review, Scope};
use sandtable::internal::board::Chapter;
use sandtable::internal::engine::Game;
use sandtable::internal::interaction::{Frame, SecondLook, Tabletop, names, plaques};
use sandtable::internal::words::{counted, sentence};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::chart::chart;
use super::{Msg, Props, ReviewScreen};
use crate::table::{Figures, GroundLayer, Labels, Marks, Stage, StandingLayer, StandingProps};
use crate::widgets::{Icon, Shared, button, link, sends};

pub(super) fn page(screen: &ReviewScreen, ctx: &Context<ReviewScreen>) -> Html {
    let (Props { game, source, .. }, review) = (ctx.props(), &screen.review);
    let (judged, decisions) = review.progress();
    let lapses = if judged == decisions { review.lapses() } else { Vec::new() };
    let mut looks: Vec<_> = lapses.iter().map(|lapse| SecondLook::at(game, lapse)).collect();
    let items = lapses.iter().zip(&looks).enumerate();
    let items: Html = items
        .filter_map(|(rank, (lapse, look))| Some(item(screen, ctx, rank, lapse, look.as_ref()?)))
        .collect();
    let look = looks.get_mut(screen.shown).and_then(Option::take);
    let ending = game.verdict().filter(|_| review.scope.chapter.is_none());
    let what = if review.scope.chapter.is_some() { "this battle" } else { "the game" };
    html! {
        <main class="replay review">
            <header class="bar">
                {link("bare", Icon::Back, source.way_back(), source.route().href())}
                <div class="titles"><h1>{game.heading()}</h1><p class="secondary">{"Review"}</p></div>
                {scopes(review, ctx)}
            </header>
            <div class="field">{table(game, review, look)}</div>
            <section class="log paper">
                <div class="scrolls" tabindex="0" role="group" aria-label="Findings" data-testid="review">
                    <h2>{format!("Chance of winning {what}")}<span class="secondary">{" (an estimate)"}</span></h2>
                    {chart(review, &lapses, screen.shown)}
                    if judged < decisions {
                        <div class="actions">
                            <progress aria-label="Decisions judged" max={decisions.to_string()} value={judged.to_string()} />
                            <span>{format!("{judged} of {decisions} decisions")}</span>
                        </div>
                    } else {
                        <p role="status">{findings(review)}{for ending.map(|verdict| format!(" {}", verdict.reason))}</p>
                        <ol class="lapses">{items}</ol>
                        <p role="alert">{screen.refusal.as_ref().map(|it| sentence(it))}</p>
                        <p class="secondary">{"Each order is set against the veteran’s, with other dice, and knowing only what could be seen at the time."}</p>
                    }
                </div>
            </section>
        </main>
    }
}

fn findings(review: &Review) -> String {
    let Some(balance @ Balance { start, choices, luck }) = review.balance() else {
        return "None of these decisions could be judged.".into();
    };
    let course = format!("From {start}% to {}%.", balance.end());
    let points = |count: i32| counted(count.unsigned_abs() as usize, "point", "points");
    let luck = match luck {
        0 => "made no difference".into(),
        ..0 => format!("cost {}", points(luck)),
        _ => format!("gave {}", points(luck)),
    };
    match choices {
        _ if !review.knows_the_orders() => {
            format!("{course} This game’s orders were not kept, so they cannot be judged.")
        }
        0 => format!(
            "{course} No order was clearly worse than the veteran’s. The dice, the enemy and small slips {luck}."
        ),
        _ => {
            format!(
                "{course} Clear mistakes cost {}. The dice, the enemy and small slips {luck}.",
                points(choices)
            )
        }
    }
}

fn item(
    screen: &ReviewScreen,
    ctx: &Context<ReviewScreen>,
    rank: usize,
    lapse: &Lapse,
    look: &SecondLook,
) -> Html {
    let (game, decision, (before, after)) = (&ctx.props().game, lapse.decision, lapse.in_points());
    let turn =
        Chapter::turn_name(decision.chapter.as_ref(), game.setup().title.words.turn, decision.turn);
    let (is_shown, reason) = (rank == screen.shown, &lapse.mistake.better.reason);
    html! {
        <li class={classes!(is_shown.then_some("shown"))}>
            <button aria-pressed={is_shown.to_string()} onclick={sends(ctx.link(), Msg::Show(rank))}>
                <b class="rank">{rank + 1}</b>
                <span>
                    <b>{format!("{turn}: from {before}% to {after}%")}</b>
                    <span class="given">{if decision.by_bot { "Given by the bot: " } else { "Given: " }}{&look.given.title}</span>
                    <span class="better">{"Better: "}{&look.better.title}{(!reason.is_empty()).then(|| format!(". Why: {reason}"))}</span>
                </span>
            </button>
            if is_shown && !game.is_by_link() {
                {button("primary", Icon::Undo, "Try again from here", sends(ctx.link(), Msg::TryAgain))}
            }
        </li>
    }
}

/// With no decision to show, it is the table as the game left it.
fn table(game: &Game, review: &Review, look: Option<SecondLook>) -> Html {
    let (marks, labels, contact, tabletop) = match look {
        Some(look) => (look.marks(), look.labels(), look.places(), look.tabletop),
        None => {
            let board = game.board().seen_by(review.scope.side);
            (
                Vec::new(),
                [plaques(&board), names(&board)].concat(),
                Vec::new(),
                Tabletop::new(board),
            )
        }
    };
    let (title, tabletop) = (game.setup().title, Shared::new(tabletop));
    html! {
        <Stage frame={Frame::of(tabletop.board.table())} label="The table at this decision" {contact}>
            <GroundLayer ground={tabletop.board.ground().clone()} />
            <StandingLayer units={title.units} ..StandingProps::of(&tabletop) />
            <Marks {marks} />
            <Figures {title} tabletop={tabletop.clone()} />
            <Labels tabletop={tabletop.clone()} {labels} />
        </Stage>
    }
}

/// Where there is more than one side or battle to review.
fn scopes(review: &Review, ctx: &Context<ReviewScreen>) -> Option<Html> {
    let Props { game, scopes, .. } = ctx.props();
    let has_both_sides = scopes.iter().any(|scope| scope.side != review.scope.side);
    let name = |Scope { side, chapter }: &Scope| {
        let side = has_both_sides.then_some(game.setup().title.side(*side).name);
        Vec::from_iter(chapter.iter().map(|chapter| chapter.name.as_str()).chain(side)).join(": ")
    };
    let onchange = ctx.link().batch_callback(|event: Event| {
        usize::try_from(event.target_unchecked_into::<HtmlSelectElement>().selected_index())
            .ok()
            .map(Msg::Scope)
    });
    (scopes.len() > 1).then(|| html! {
        <select aria-label="What to review" {onchange}>
            {for scopes.iter().map(|scope| html! { <option selected={*scope == review.scope}>{name(scope)}</option> })}
        </select>
    })
}
