//! The window onto the table. It owns the camera, and reports what pointers do in table terms.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use sandtable::internal::geometry::Point;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::{Frame, Input, Touch};
use crate::widgets::{Icon, button};
use sandtable::internal::interaction::{Camera, Gesture, Pixel, Pointer};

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
    pub children: Html,
}

pub enum Msg {
    Resized,
    Down(PointerEvent),
    Moved(PointerEvent),
    Up(PointerEvent),
    Cancelled,
    Left,
    Zoom(f64, Option<Pixel>),
    Settle,
    Fit,
}

pub struct Stage {
    surface: NodeRef,
    /// Missing until the stage has been measured.
    camera: Option<Camera>,
    gesture: Gesture,
    /// The stage's top left on the page, read once a gesture so that a drag forces no layout.
    origin: Pixel,
    settling: Option<Timeout>,
    watchers: Option<Watchers>,
}

struct Watchers {
    size: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    _wheel: EventListener,
    _touch: EventListener,
}

impl Drop for Watchers {
    fn drop(&mut self) {
        self.size.disconnect();
    }
}

impl Component for Stage {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            surface: NodeRef::default(),
            camera: None,
            gesture: Gesture::Idle,
            origin: (0.0, 0.0),
            settling: None,
            watchers: None,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.frame != old.frame {
            self.fit(props);
        }
        if let (Some(camera), Some(point), true) =
            (&mut self.camera, props.follow, props.follow != old.follow)
        {
            camera.bring_into_view(point);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let props = ctx.props();
        if !matches!(message, Msg::Moved(_)) || matches!(self.gesture, Gesture::Idle) {
            self.origin = self.bounds().0;
        }
        let viewport_changed =
            |stage: &Self| stage.camera.is_none_or(|c| c.viewport() != stage.bounds().1);
        match message {
            Msg::Resized if !viewport_changed(self) => return false,
            Msg::Resized | Msg::Fit => self.fit(props),
            Msg::Settle => {
                self.settling = None;
                self.camera.iter_mut().for_each(Camera::settle);
            }
            Msg::Zoom(factor, about) => self.zoom(ctx, factor, about),
            pointer_event => return self.track(props, pointer_event),
        }
        true
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        if is_first {
            self.watchers = self.watch(ctx);
            ctx.link().send_message(Msg::Resized);
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, props) = (ctx.link(), ctx.props());
        let on_key = link.batch_callback(|key: KeyboardEvent| match key.key().as_str() {
            _ if key.ctrl_key() || key.meta_key() => None,
            "+" | "=" => Some(Msg::Zoom(1.4, None)),
            "-" => Some(Msg::Zoom(1.0 / 1.4, None)),
            "0" => Some(Msg::Fit),
            _ => None,
        });
        let world = self.camera.map(|camera| {
            let is_handled = self.gesture.moves_the_camera() || self.settling.is_some();
            let class = classes!("world", (!is_handled && props.follow.is_some()).then_some("following"));
            html! {
                <div {class} style={camera.style()}>
                    <ContextProvider<Frame> context={camera.frame}>{props.children.clone()}</ContextProvider<Frame>>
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
                    onpointerdown={link.callback(Msg::Down)}
                    onpointermove={link.callback(Msg::Moved)}
                    onpointerup={link.callback(Msg::Up)}
                    onpointercancel={link.callback(|_| Msg::Cancelled)}
                    onpointerleave={link.callback(|_| Msg::Left)}
                    oncontextmenu={|menu: MouseEvent| menu.prevent_default()}
                >
                    {world}
                </div>
                if self.camera.is_some_and(|camera| camera.is_zoomed()) {
                    {button("fit", Icon::Fit, "Whole table", link.callback(|_| Msg::Fit))}
                }
            </div>
        }
    }
}

impl Stage {
    /// The stage's top left and its size.
    fn bounds(&self) -> (Pixel, Pixel) {
        let bounds =
            self.surface.cast::<Element>().map(|surface| surface.get_bounding_client_rect());
        bounds.map(|b| ((b.left(), b.top()), (b.width(), b.height()))).unwrap_or_default()
    }

    fn fit(&mut self, props: &Props) {
        let camera = Camera::fitted(props.frame, self.bounds().1);
        props.on_turned.emit(camera.frame.is_turned);
        self.camera = Some(camera);
    }

    fn zoom(&mut self, ctx: &Context<Self>, factor: f64, about: Option<Pixel>) {
        let Some(camera) = &mut self.camera else { return };
        let middle = (camera.viewport().0 / 2.0, camera.viewport().1 / 2.0);
        camera
            .zoom(factor, about.map_or(middle, |at| (at.0 - self.origin.0, at.1 - self.origin.1)));
        let link = ctx.link().clone();
        self.settling = Some(Timeout::new(150, move || link.send_message(Msg::Settle)));
    }

    /// Passes a pointer event through the gesture, and says whether the camera may have moved.
    fn track(&mut self, props: &Props, message: Msg) -> bool {
        let Some(camera) = &mut self.camera else { return false };
        let pointer = |event: &PointerEvent| Pointer {
            id: event.pointer_id(),
            at: (
                f64::from(event.client_x()) - self.origin.0,
                f64::from(event.client_y()) - self.origin.1,
            ),
            is_finger: event.pointer_type() != "mouse",
            is_adding: event.shift_key() || event.ctrl_key() || event.meta_key(),
        };
        let was_moving = self.gesture.moves_the_camera();
        let inputs = match message {
            Msg::Down(event) if event.button() == 0 => {
                if let Some(surface) = self.surface.cast::<Element>() {
                    surface.set_pointer_capture(event.pointer_id()).ok();
                }
                let grabs = |touch| props.grabs.as_ref().is_some_and(|grabs| grabs.emit(touch));
                self.gesture.press(pointer(&event), camera, grabs)
            }
            Msg::Moved(event) => self.gesture.slide(pointer(&event), camera),
            Msg::Up(event) => self.gesture.release(event.pointer_id(), camera),
            Msg::Cancelled => self.gesture.cancel(),
            Msg::Left => vec![Input::Left],
            _ => Vec::new(),
        };
        if was_moving && !matches!(self.gesture, Gesture::Pinching(_)) {
            camera.settle();
        }
        inputs.into_iter().for_each(|input| props.on_input.emit(input));
        was_moving || self.gesture.moves_the_camera()
    }

    fn watch(&self, ctx: &Context<Self>) -> Option<Watchers> {
        let surface = self.surface.cast::<Element>()?;
        let link = ctx.link().clone();
        let on_resize = Closure::<dyn Fn()>::new(move || link.send_message(Msg::Resized));
        let size = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        size.observe(&surface);

        // Yew's own wheel listener is passive, so it could not keep the page from scrolling.
        let link = ctx.link().clone();
        let options = EventListenerOptions::enable_prevent_default();
        let wheel = EventListener::new_with_options(&surface, "wheel", options, move |event| {
            let wheel: &WheelEvent = event.unchecked_ref();
            wheel.prevent_default();
            let factor = 1.0 - wheel.delta_y().clamp(-40.0, 40.0) * 0.005;
            link.send_message(Msg::Zoom(
                factor,
                Some((wheel.client_x().into(), wheel.client_y().into())),
            ));
        });

        // Despite `touch-action`, Chromium takes a quick drag for a fling, which eats the next tap.
        let touch = EventListener::new_with_options(&surface, "touchmove", options, |event| {
            event.prevent_default();
        });
        Some(Watchers { size, _on_resize: on_resize, _wheel: wheel, _touch: touch })
    }
}
