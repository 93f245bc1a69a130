// Timing the frames of a drag made with real input.

import { Mouse } from "../../tests/browser/support/pointers.js";
import { OVERLAYS, shifted } from "../../tests/browser/support/table.js";
import { slowDown } from "./stage.js";

const FRAMES = 90;
/** Frames that are not counted, while the first moves are on their way. */
const RUN_UP = 5;

/** Laps round a figure, keeping each pixel that gives it a new place to stand: only there is the work done. */
export async function lapsRound(page, start) {
  const mouse = new Mouse(page);
  const { width, height } = await page.locator(".world").boundingBox();
  const scale = Math.max(width, height) / (await page.locator(".outlines").evaluate(({ viewBox: { baseVal } }) => Math.max(baseVal.width, baseVal.height)));
  const afterAFrame = (ghost) => new Promise(requestAnimationFrame).then(() => document.querySelector(ghost)?.getAttribute("style"));
  const ghostAt = () => page.evaluate(afterAFrame, OVERLAYS.ghost);
  const path = [];
  let last;
  await mouse.press(start);
  for (const radius of [70 * scale, 125 * scale]) {
    for (let degrees = 0; degrees < 360; degrees += 10) {
      const angle = (degrees * Math.PI) / 180;
      const at = shifted(start, Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle)));
      await mouse.move(at);
      const ghost = await ghostAt();
      if (ghost && ghost !== last) path.push(at);
      last = ghost ?? last;
    }
  }
  await page.keyboard.press("Escape");
  await mouse.release();
  if (path.length < 6) throw new Error(`the figure is hemmed in: it can reach only ${path.length} spots`);
  return path;
}

/**
 * Runs in the page, and asks for a move in each frame. A frame in which the carried thing has not moved is
 * not a frame to the player, so its time is added to the next.
 */
async function recordIntervals({ carried, count }) {
  const intervals = [];
  for (let last = { time: 0 }; intervals.length < count; ) {
    const time = await new Promise(requestAnimationFrame);
    window.askForMove("");
    const style = document.querySelector(carried)?.getAttribute("style");
    if (!style || style === last.style) continue;
    intervals.push(time - last.time);
    last = { time, style };
  }
  return intervals;
}

function pointerOn(devtools, isFinger) {
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const mouse = (type, at, buttons) =>
    devtools.send("Input.dispatchMouseEvent", { type, ...at, button: "left", buttons });
  return {
    press: (at) => (isFinger ? touch("touchStart", at) : mouse("mousePressed", at, 1)),
    move: (at) => (isFinger ? touch("touchMove", at) : mouse("mouseMoved", at, 1)),
    release: (at) => (isFinger ? touch("touchEnd") : mouse("mouseReleased", at, 0)),
  };
}

/** The milliseconds between one picture and the next. */
export async function timeDrag({ page, carried, start, path }, isFinger) {
  await page.bringToFront();
  const devtools = await page.context().newCDPSession(page);
  const pointer = pointerOn(devtools, isFinger);
  await pointer.press(start);
  for (const at of path.slice(-10)) await pointer.move(at);

  const moves = [];
  devtools.on("Runtime.bindingCalled", ({ name }) => {
    if (name === "askForMove") moves.push(pointer.move(path[moves.length % path.length]));
  });
  await devtools.send("Runtime.enable");
  await devtools.send("Runtime.addBinding", { name: "askForMove" });
  await slowDown(devtools);
  const intervals = await page.evaluate(recordIntervals, { carried, count: RUN_UP + FRAMES });
  await Promise.all(moves);
  await slowDown(devtools, 1);

  // Escape puts the figure back, so that every repeat starts from the same position.
  await page.keyboard.press("Escape");
  await pointer.release(start);
  await devtools.detach();
  return intervals.slice(RUN_UP);
}
