//! The window onto the table. It owns the camera, and reports what pointers do in table terms.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use sandtable::internal::geometry::Point;
use sandtable::internal::interaction::{
    Camera, Frame, Gesture, Input, Pixel, Pointer, Touch, Wheel, WheelTurn,
};
use sandtable::internal::rulebook::Target;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DomRect, Element, ResizeObserver};
use yew::html::Scope;
use yew::prelude::*;

use super::View;
use crate::browser::keystroke;
use crate::widgets::{Icon, button};

/// How long after a turn of the wheel the table is laid out afresh.
const SETTLE_MS: u32 = 150;
const KEY_ZOOM: f64 = 1.4;
/// In `PointerEvent::buttons`.
const RIGHT_BUTTON: u16 = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// From [`Frame::of`].
    pub frame: Frame,
    /// What a screen reader calls it.
    pub label: AttrValue,
    /// Whether a press here takes hold of something. Otherwise dragging pans.
    #[prop_or_default]
    pub grabs: Option<Callback<Touch, bool>>,
    #[prop_or_default]
    pub on_input: Callback<Input>,
    /// Reports whether the table is shown turned, for keys that move things about.
    #[prop_or_default]
    pub on_turned: Callback<bool>,
    /// The camera keeps this in view.
    #[prop_or_default]
    pub follow: Option<Point>,
    /// The camera goes to these, and comes back when there are none.
    #[prop_or_default]
    pub contact: Vec<Point>,
    pub children: Html,
}

pub enum Msg {
    Resized,
    Down(PointerEvent),
    Moved(PointerEvent),
    Up(PointerEvent),
    Cancelled,
    Left,
    Escape(Event),
    Wheel(WheelEvent),
    Zoom(f64),
    Settle,
    Fit,
}

#[derive(Default)]
pub struct Stage {
    surface: NodeRef,
    /// Missing until the stage has been measured.
    camera: Option<Camera>,
    view: Option<View>,
    /// Where it last glided from, if it did so by itself, and how often it has.
    glide: Option<Camera>,
    glides: u32,
    gesture: Gesture,
    wheel: Wheel,
    /// Where the stage is on the page. It is read once a gesture, so that a drag forces no layout.
    place: Option<DomRect>,
    settling: Option<Timeout>,
    watchers: Option<Watchers>,
}

impl Component for Stage {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.frame != old.frame {
            self.fit(props);
        }
        let is_in_hand = !matches!(self.gesture, Gesture::Idle);
        self.glide(|camera| {
            match props.contact.as_slice() {
                contact if contact == old.contact => {}
                [] if !is_in_hand => camera.come_back(),
                [] => camera.stay(),
                _ if is_in_hand => camera.hold(),
                contact => camera.visit(contact),
            }
            if let Some(point) = props.follow.filter(|_| props.follow != old.follow && !is_in_hand)
            {
                camera.bring_into_view(point);
            }
        });
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let props = ctx.props();
        if !matches!(message, Msg::Moved(_)) || self.place.is_none() {
            self.place = self.surface.cast().as_ref().map(Element::get_bounding_client_rect);
        }
        match message {
            Msg::Resized if self.camera.is_some_and(|it| it.viewport() == self.size()) => {
                return false;
            }
            Msg::Resized | Msg::Fit => self.fit(props),
            Msg::Settle => self.settle(),
            Msg::Zoom(factor) => self.turn(ctx, |camera| camera.zoom(factor, camera.middle())),
            Msg::Wheel(event) => {
                let (mut wheel, turn) = (self.wheel, self.wheel_turn(&event));
                self.turn(ctx, |camera| wheel.turn(turn, camera));
                self.wheel = wheel;
            }
            Msg::Escape(_) if !self.gesture.is_dragging() => return false,
            pointer_event => return self.track(props, pointer_event),
        }
        true
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        if is_first {
            self.watchers = self.surface.cast().and_then(|it| Watchers::on(&it, ctx.link()));
            ctx.link().send_message(Msg::Resized);
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, props) = (ctx.link(), ctx.props());
        let on_key =
            link.batch_callback(|key: KeyboardEvent| match keystroke(&key).name().as_str() {
                _ if key.ctrl_key() || key.meta_key() => None,
                "+" | "=" => Some(Msg::Zoom(KEY_ZOOM)),
                "-" => Some(Msg::Zoom(1.0 / KEY_ZOOM)),
                "0" => Some(Msg::Fit),
                _ => None,
            });
        let world = self.camera.zip(self.view).map(|(camera, view)| {
            // An animation starts again only under another name.
            let glide = self.glide.map(|_| ["glide", "glide-again"][self.glides as usize % 2]);
            html! {
                <div class={classes!("world", glide)} style={world_style(&camera, self.glide.as_ref())}>
                    <ContextProvider<View> context={view}>{props.children.clone()}</ContextProvider<View>>
                </div>
            }
        });
        html! {
            <div class="stage">
                <div
                    ref={&self.surface}
                    class="surface"
                    role="application"
                    tabindex="0"
                    aria-label={props.label.clone()}
                    onkeydown={on_key}
                    oncontextmenu={|menu: MouseEvent| menu.prevent_default()}
                >
                    {world}
                </div>
                if self.camera.is_some_and(|camera| camera.is_zoomed()) {
                    {button("bare fit", Icon::Fit, "Whole table", link.callback(|_| Msg::Fit))}
                }
            </div>
        }
    }
}

fn world_style(camera: &Camera, glides_from: Option<&Camera>) -> String {
    let (frame, (width, height)) = (camera.frame(), camera.frame().bounds().size());
    let transform = |camera: &Camera| {
        let ((x, y), stretch) = camera.transform(frame);
        format!("translate({x}px,{y}px) scale({stretch:.4})")
    };
    let from = glides_from.map(|from| format!(";--from:{}", transform(from))).unwrap_or_default();
    format!("width:{width:.1}px;height:{height:.1}px;transform:{}{from}", transform(camera))
}

impl Stage {
    fn size(&self) -> Pixel {
        self.place.as_ref().map(|place| (place.width(), place.height())).unwrap_or_default()
    }

    fn pixel_of(&self, event: &MouseEvent) -> Pixel {
        let (left, top) = self.place.as_ref().map(|it| (it.left(), it.top())).unwrap_or_default();
        (f64::from(event.client_x()) - left, f64::from(event.client_y()) - top)
    }

    fn wheel_turn(&self, event: &WheelEvent) -> WheelTurn {
        WheelTurn {
            // Firefox reports lines only if that is asked for first.
            is_coarse: event.delta_mode() != WheelEvent::DOM_DELTA_PIXEL,
            by: (event.delta_x(), event.delta_y()),
            has_control: event.ctrl_key(),
            at: self.pixel_of(event),
            time_ms: event.time_stamp(),
        }
    }

    fn fit(&mut self, props: &Props) {
        let camera = Camera::fitted(props.frame, self.size());
        props.on_turned.emit(camera.frame().is_turned);
        (self.camera, self.glide) = (Some(camera), None);
        self.settle();
    }

    fn settle(&mut self) {
        self.settling = None;
        self.camera.iter_mut().for_each(Camera::settle);
        self.view = self.camera.as_ref().map(View::of);
    }

    /// For a move that the camera makes by itself.
    fn glide(&mut self, to: impl FnOnce(&mut Camera)) {
        let Some(camera) = &mut self.camera else { return };
        let from = *camera;
        to(camera);
        if camera.transform(from.frame()) != from.transform(from.frame()) {
            (self.glide, self.glides) = (Some(from), self.glides + 1);
            self.settle();
        }
    }

    /// For one that the player makes with the wheel or a key.
    fn turn(&mut self, ctx: &Context<Self>, to: impl FnOnce(&mut Camera)) {
        self.camera.iter_mut().next().map(to);
        self.take_over(ctx.props());
        let link = ctx.link().clone();
        self.settling = Some(Timeout::new(SETTLE_MS, move || link.send_message(Msg::Settle)));
    }

    fn take_over(&mut self, props: &Props) {
        self.glide = None;
        self.camera.iter_mut().filter(|_| !props.contact.is_empty()).for_each(Camera::hold);
    }

    /// Passes a pointer event through the gesture, and says whether the camera may have moved.
    fn track(&mut self, props: &Props, message: Msg) -> bool {
        let Some(mut camera) = self.camera else { return false };
        let pointer = |stage: &Self, event: &PointerEvent| Pointer {
            id: event.pointer_id(),
            at: stage.pixel_of(event),
            is_finger: event.pointer_type() != "mouse",
            is_adding: event.shift_key() || event.ctrl_key() || event.meta_key(),
            label: (!stage.gesture.is_dragging()).then(|| label_under(event)).flatten(),
        };
        let was_moving = self.gesture.moves_the_camera();
        let inputs = match message {
            Msg::Down(event) if event.button() == 0 => {
                let pointer = pointer(self, &event);
                self.surface.cast::<Element>().map(|it| it.set_pointer_capture(pointer.id));
                let grabs = |touch| props.grabs.as_ref().is_some_and(|grabs| grabs.emit(touch));
                self.gesture.press(pointer, &camera, grabs)
            }
            // A second button is reported as a move.
            Msg::Moved(event) if event.buttons() & RIGHT_BUTTON != 0 => self.gesture.cancel(),
            Msg::Moved(event) => {
                let pointer = pointer(self, &event);
                self.gesture.slide(pointer, &mut camera)
            }
            Msg::Up(event) => self.gesture.release(event.pointer_id(), &camera),
            Msg::Escape(key) => {
                key.stop_propagation();
                self.gesture.cancel()
            }
            Msg::Cancelled => self.gesture.cancel(),
            Msg::Left => vec![Input::Left],
            _ => Vec::new(),
        };
        self.camera = Some(camera);
        let is_moving = self.gesture.moves_the_camera();
        if is_moving {
            self.take_over(props);
        } else if was_moving {
            self.settle();
        }
        inputs.into_iter().for_each(|input| props.on_input.emit(input));
        was_moving || is_moving
    }
}

fn label_under(event: &PointerEvent) -> Option<Target> {
    let label = event.target_dyn_into::<Element>()?.closest("[data-target]").ok()??;
    serde_json::from_str(&label.get_attribute("data-target")?).ok()
}

/// The stage's own listeners. Yew's are passive, and take a longer way round.
struct Watchers {
    size: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    _listeners: Vec<EventListener>,
}

impl Watchers {
    fn on(surface: &Element, link: &Scope<Stage>) -> Option<Self> {
        let on_resize = link.callback(|()| Msg::Resized);
        let on_resize = Closure::<dyn Fn()>::new(move || on_resize.emit(()));
        let size = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        size.observe(surface);

        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listen = |target: &web_sys::EventTarget, name, meaning: fn(Event) -> Option<Msg>| {
            let link = link.clone();
            EventListener::new_with_options(target, name, options, move |event| {
                link.send_message_batch(Vec::from_iter(meaning(event.clone())));
            })
        };
        let listeners = vec![
            listen(surface, "pointerdown", |event| Some(Msg::Down(event.unchecked_into()))),
            listen(surface, "pointermove", |event| Some(Msg::Moved(event.unchecked_into()))),
            listen(surface, "pointerup", |event| Some(Msg::Up(event.unchecked_into()))),
            listen(surface, "pointercancel", |_| Some(Msg::Cancelled)),
            listen(surface, "pointerleave", |event| {
                (event.target() == event.current_target()).then_some(Msg::Left)
            }),
            listen(surface, "wheel", |event| {
                event.prevent_default();
                Some(Msg::Wheel(event.unchecked_into()))
            }),
            // Despite `touch-action`, Chromium takes a quick drag for a fling, which eats the next tap.
            listen(surface, "touchmove", |event| {
                event.prevent_default();
                None
            }),
            listen(&window(), "keydown", |event| {
                let is_escape = event.dyn_ref().map(KeyboardEvent::key)? == "Escape";
                is_escape.then_some(Msg::Escape(event))
            }),
        ];
        Some(Self { size, _on_resize: on_resize, _listeners: listeners })
    }
}

impl Drop for Watchers {
    fn drop(&mut self) {
        self.size.disconnect();
    }
}
