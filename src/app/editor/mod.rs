//! The table editor's screen. It draws an `interaction::editor::Editor`, and reports input to it.

mod bar;
mod controls;
pub mod draft_tables;
mod field;
mod keys;
mod marks;
mod panels;
mod session;
mod sheets;
mod status;
mod tray;

use sandtable::internal::engine::Setup;
use sandtable::internal::interaction::editor::{Event, Verdict};
use yew::prelude::*;

use self::bar::{Bar, TableTools};
use self::controls::when;
use self::field::Field;
use self::session::use_session;
use self::status::Status;
use self::tray::{Brushes, Carried, Tray};
use crate::route::Route;
use crate::widgets::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game that the table is for.
    pub setup: Setup,
}

#[component]
pub fn Editor(Props { setup }: &Props) -> Html {
    let session = use_session(setup);
    let send = use_callback(Shared(session.clone()), |event, session| session.0.send(event));
    let grabs =
        use_callback(Shared(session.clone()), |touch, session| session.editor().grabs(touch));
    let back = use_memo((), |()| AttrValue::from(Route::form(setup).href()));

    let editor = session.editor();
    let (desk, marks) = (editor.desk(), editor.marks());
    let verdict = desk.inspection.verdict();
    let has_buildings = desk.table().buildings().next().is_some();
    let onpointerdown =
        when(&send, |press: PointerEvent| (!press.is_primary()).then_some(Event::CallOff));
    // A second button raises no `pointerdown`, and a long touch raises `contextmenu` too.
    let onmousedown =
        when(&send, |press: MouseEvent| (press.button() != 0).then_some(Event::CallOff));
    html! {
        <main
            class={classes!("editor", marks.in_hand.is_some().then_some("is-holding"))}
            tabindex="-1"
            {onpointerdown}
            {onmousedown}
        >
            <Bar
                back={(*back).clone()}
                can_undo={desk.draft().can_undo()}
                can_redo={desk.draft().can_redo()}
                can_use={!matches!(verdict, Verdict::Unplayable { .. })}
                send={&send}
            />
            <TableTools
                has_pieces={!desk.is_hexes()}
                shows_gaps={has_buildings.then_some(desk.shows_gaps)}
                size={(desk.table().width, desk.table().depth)}
                is_traced={desk.table().terrain.iter().any(|piece| piece.is_traced)}
                units={desk.units}
                send={&send}
            />
            <Field
                board={Shared(desk.inspection.board().clone())}
                units={desk.units}
                follow={desk.follow}
                {marks}
                {grabs}
                send={&send}
            />
            <div class="editor-dock paper">
                <Status game={setup.title.name} {verdict} notice={editor.notice()} send={&send} />
                {panels::panel(&editor, &send)}
            </div>
            <div class="tray-panel paper">
                if desk.is_hexes() {
                    <Brushes chosen={desk.brush.kind} send={&send} />
                } else {
                    <Tray kinds={setup.title.tray} can_trace={desk.table().picture.is_some()} tracing={desk.tracing()} send={&send} />
                }
            </div>
            <div class="floating">
                if let Some((piece, at)) = editor.carried() {
                    <Carried piece={piece.clone()} {at} />
                }
            </div>
            <div class="floating">{editor.sheet().map(|sheet| sheets::sheet(sheet, desk, &send))}</div>
        </main>
    }
}
