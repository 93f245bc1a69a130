//! The table as the game screen shows it, layer by layer.

use sandtable::internal::interaction::Frame;
use sandtable::internal::interaction::play::{
    Beat, Event, Mode, clash_lines, grabs, labels, marks_on_top, still_marks, under_the_pointer,
};
use yew::prelude::*;

use super::Screen;
use crate::table::{
    Figures, GroundLayer, Labels, LiveLayer, Marks, Stage, StandingLayer, StandingProps,
};
use crate::widgets::Shared;

pub fn field(screen: &Screen) -> Html {
    let (ui, playback) = (screen.ui, screen.ui.playback());
    let (tabletop, board) = (Shared(ui.tabletop().clone()), &ui.tabletop().board);
    let ghosts = if ui.pinned().is_some() { under_the_pointer(ui).ghosts } else { Vec::new() };
    let falling =
        if let Some(Beat::Casualty(figure, _)) = playback.beat { Some(figure) } else { None };
    let shots = Some(clash_lines(&tabletop, &playback.clashes())).filter(|lines| !lines.is_empty());
    let on_top = Some(marks_on_top(ui)).filter(|marks| !marks.is_empty());
    let label = match ui.lists_its_orders() {
        true => "The table. Press question mark for the keys, or O for a list of orders.",
        false => "The table. Press question mark for the keys.",
    };
    html! {
        <Stage
            frame={Frame::of(board.table())}
            {label}
            grabs={Callback::from(grabs(ui))}
            on_input={screen.send.reform(Event::Pointer)}
            on_turned={screen.send.reform(Event::Turned)}
            follow={ui.focus()}
            contact={playback.contact.clone()}
        >
            <GroundLayer ground={board.ground().clone()} />
            <Marks marks={still_marks(ui)} />
            <StandingLayer units={ui.tastes().units} ..StandingProps::of(&tabletop) />
            <div class="contents">{on_top.map(|marks| html! { <Marks {marks} /> })}</div>
            <LiveLayer is_read_from_across={ui.is_upside_down()} live={screen.live.clone()} tabletop={tabletop.clone()}>
                <div>{for shots.map(|marks| html! { <Marks key={playback.told.len()} {marks} class="shots" /> })}</div>
                <Figures
                    title={ui.title()}
                    tabletop={tabletop.clone()}
                    chosen={ui.chosen().to_vec()}
                    active={ui.scene().active.filter(|_| !playback.is_running())}
                    {falling}
                    are_lifted={matches!(ui.mode(), Mode::Dragging { .. })}
                />
                <Labels tabletop={tabletop.clone()} labels={labels(ui)} {ghosts} />
            </LiveLayer>
        </Stage>
    }
}
