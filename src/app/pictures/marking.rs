//! A photo with marks on it, which are dragged, tapped into place or moved by the arrow keys.

use glam::{DVec2, dvec2};
use gloo::file::ObjectUrl;
use sandtable::internal::pictures::{BadPicture, check_file_size};
use web_sys::{Element, File};
use yew::prelude::*;

use super::decoding::Photo;

/// On the screen. A press this near a mark takes hold of it where it is.
const REACH_PX: f64 = 28.0;
const MAGNIFICATION: f64 = 3.0;

/// A photo that the player has chosen.
pub struct Chosen {
    pub file_name: String,
    pub photo: Photo,
    address: ObjectUrl,
}

impl Chosen {
    pub async fn read(file: &File) -> Result<Self, BadPicture> {
        check_file_size(file.size() as usize)?;
        let photo = Photo::decode(web_sys::Blob::clone(file).into()).await?;
        Ok(Self { file_name: file.name(), address: photo.address().await?, photo })
    }

    pub fn address(&self) -> AttrValue {
        self.address.to_string().into()
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub address: AttrValue,
    /// This and the marks are in the photo's pixels.
    pub size: DVec2,
    pub marks: Vec<DVec2>,
    /// One for each mark.
    pub names: &'static [&'static str],
    /// Of a circle round the first mark. Without one, the marks are joined by lines.
    #[prop_or_default]
    pub radius: Option<f64>,
    pub on_move: Callback<(usize, DVec2)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Hold {
    mark: usize,
    /// From the pointer to the mark.
    offset: DVec2,
    /// The screen's pixels to one of the photo's.
    scale: f64,
}

#[component]
pub fn Marking(props: &Props) -> Html {
    let (frame, hold, size) = (use_node_ref(), use_state_eq(|| None::<Hold>), props.size);
    let on_move =
        props.on_move.reform(move |(mark, at): (_, DVec2)| (mark, at.max(DVec2::ZERO).min(size)));
    let onpointerdown = {
        let (frame, hold, marks, on_move) =
            (frame.clone(), hold.setter(), props.marks.clone(), on_move.clone());
        move |press: PointerEvent| {
            let Some(frame) = frame.cast().filter(|_| press.is_primary() && press.button() == 0)
            else {
                return;
            };
            let (at, scale) = under(&press, &frame, size);
            let nearest = marks.iter().enumerate().min_by_key(|(_, mark)| mark.distance(at) as u32);
            let Some((mark, &place)) = nearest else { return };
            let offset =
                if place.distance(at) * scale <= REACH_PX { place - at } else { DVec2::ZERO };
            frame.set_pointer_capture(press.pointer_id()).ok();
            hold.set(Some(Hold { mark, offset, scale }));
            on_move.emit((mark, at + offset));
        }
    };
    let onpointermove = {
        let (frame, hold, on_move) = (frame.clone(), *hold, on_move.clone());
        move |drag: PointerEvent| {
            if let Some((hold, frame)) = hold.zip(frame.cast()).filter(|_| drag.is_primary()) {
                on_move.emit((hold.mark, under(&drag, &frame, size).0 + hold.offset));
            }
        }
    };
    let let_go = hold.setter().to_callback().reform(|_: PointerEvent| None);
    let marks = props.marks.iter().zip(props.names).enumerate().map(|(number, (&at, &name))| {
        let on_move = on_move.clone();
        let onkeydown = move |key: KeyboardEvent| {
            if let Some(step) = step(&key, size) {
                key.prevent_default();
                on_move.emit((number, at + step));
            }
        };
        let share = at / size * 100.0;
        html! {
            <button class="mark repeats" aria-label={format!("{name}: move with the arrow keys")} style={format!("left:{:.2}%;top:{:.2}%", share.x, share.y)} {onkeydown}>
                if props.marks.len() > 1 { <span>{number + 1}</span> }
            </button>
        }
    });
    html! {
        <div
            ref={frame}
            class="marking"
            style={format!("--shape:{:.4}", size.x / size.y)}
            {onpointerdown}
            {onpointermove}
            onpointerup={&let_go}
            onpointercancel={let_go}
            oncontextmenu={|menu: MouseEvent| menu.prevent_default()}
        >
            <img src={&props.address} alt="Your picture" draggable="false" />
            <svg viewBox={format!("0 0 {} {}", size.x, size.y)} aria-hidden="true"><path d={outline(props)} /></svg>
            <>{for marks}</>
            {hold.filter(|_| props.radius.is_none()).and_then(|hold| magnifier(props, hold))}
        </div>
    }
}

/// The place on the photo that a pointer is over, and the scale at which the photo is shown.
fn under(pointer: &PointerEvent, frame: &Element, size: DVec2) -> (DVec2, f64) {
    let shown = frame.get_bounding_client_rect();
    let scale = shown.width().max(1.0) / size.x;
    let at = dvec2(pointer.client_x().into(), pointer.client_y().into());
    ((at - dvec2(shown.left(), shown.top())) / scale, scale)
}

fn step(key: &KeyboardEvent, size: DVec2) -> Option<DVec2> {
    let direction = match key.key().as_str() {
        "ArrowLeft" => DVec2::NEG_X,
        "ArrowRight" => DVec2::X,
        "ArrowUp" => DVec2::NEG_Y,
        "ArrowDown" => DVec2::Y,
        _ => return None,
    };
    Some(direction * size.max_element() / if key.shift_key() { 1000.0 } else { 100.0 })
}

fn outline(Props { marks, radius, .. }: &Props) -> String {
    let points: String = marks.iter().map(|at| format!(" {:.1} {:.1}", at.x, at.y)).collect();
    match radius {
        Some(radius) => format!("M{points}m{radius:.1} 0a{radius:.1} {radius:.1} 0 1 0 0 .1z"),
        None => format!("M{points}z"),
    }
}

/// A finger hides what it marks, so this shows it, on the other side of the photo.
fn magnifier(props: &Props, hold: Hold) -> Option<Html> {
    let (at, zoom) = (*props.marks.get(hold.mark)?, hold.scale * MAGNIFICATION);
    let side = if at.x < props.size.x / 2.0 { "right" } else { "left" };
    let (width, shift) = (props.size.x * zoom, at * zoom);
    let style = format!("width:{width:.0}px;translate:-{:.1}px -{:.1}px", shift.x, shift.y);
    Some(html! {
        <div class={classes!("magnifier", side)}><img src={&props.address} alt="" {style} /></div>
    })
}
