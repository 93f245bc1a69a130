// How smoothly a soldier drags over a full village, beside one disc over an empty table. `./dev bench` runs it.

import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { button, DESKTOP, order, startGame, touchScreen } from "../tests/browser/support/game.js";
import { Mouse } from "../tests/browser/support/pointers.js";
import { trackRendering } from "../tests/browser/support/rendering.js";
import { serveSite } from "../tests/browser/support/server.js";
import { apart, centreOf, openGround, overlay, OVERLAYS, shifted, squad, view } from "../tests/browser/support/table.js";

const SCREENS = { phone: touchScreen(390, 844), desktop: DESKTOP };
const CPU_SLOWDOWN = 4;
const TARGET_RATIO = 2;
const REPEATS = 5;
const FRAMES = 120;
/** Frames that are not counted, while the first moves are on their way. */
const RUN_UP = 5;
/** With fewer of its frames redrawn than this, a drag was partly idle, and its timing would flatter. */
const LEAST_LIVE = 0.9;

const BASELINE = fileURLToPath(new URL("baseline", import.meta.url));

/** Starts a game in which a soldier stands in the open, ready to move, and returns his pixel. */
async function soldierInTheOpen(page) {
  for (let seed = 1; seed <= 20; seed++) {
    await startGame(page, { seed, buildings: 10 });
    const [man, mouse] = [squad(page).first(), new Mouse(page)];
    await mouse.drag(await centreOf(man), await openGround(page, { x: 170, y: 300 }));
    await order(page, () => button(page, "End turn").click());

    const at = await centreOf(man);
    // Being indoors, or any marker, would add to his name and weapon.
    const isUnhindered = (await man.getAttribute("aria-label")).split(",").length === 2;
    if (isUnhindered && (await view(page)).spot(at).x > 100) return at;
  }
  throw new Error("no soldier got safely into the open in twenty games");
}

/** Two laps round him, keeping the pixels that he can move to: only there are route and shading worked out. */
async function lapsRound(page, start) {
  const [mouse, { scale }] = [new Mouse(page), await view(page)];
  const path = [];
  await mouse.press(start);
  for (const radius of [80 * scale, 150 * scale]) {
    for (let degrees = 0; degrees < 360; degrees += 5) {
      const angle = (degrees * Math.PI) / 180;
      const at = shifted(start, Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle)));
      await mouse.move(at);
      const ghost = overlay(page, "ghost");
      if ((await ghost.count()) > 0 && apart(await centreOf(ghost), at) < 2) path.push(at);
    }
  }
  await page.keyboard.press("Escape");
  await mouse.release();
  if (path.length < 40) throw new Error(`the soldier is hemmed in: he can reach only ${path.length} spots`);
  return path;
}

/** Runs in the page. Asks for a move in each frame, and notes its interval and whether all that is watched changed. */
async function recordFrames({ watched, count }) {
  const read = () => watched.map(([selector, name]) => document.querySelector(selector)?.getAttribute(name));
  const frames = [];
  for (let last = { time: 0, drawn: [] }; frames.length < count; ) {
    const time = await new Promise(requestAnimationFrame);
    window.askForMove("");
    const drawn = read();
    frames.push({ ms: time - last.time, isLive: drawn.every((now, i) => now && now !== last.drawn[i]) });
    last = { time, drawn };
  }
  return frames;
}

/** Real input, by finger or mouse. */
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

async function timeDrag({ page, watched }, { start, path, isFinger }) {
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
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const frames = await page.evaluate(recordFrames, { watched, count: RUN_UP + FRAMES });
  await Promise.all(moves);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  // Escape puts the soldier back, so that every repeat starts from the same position.
  await page.keyboard.press("Escape");
  await pointer.release(start);
  await devtools.detach();
  return frames.slice(RUN_UP);
}

function percentile95(frames) {
  const intervals = frames.map(({ ms }) => ms).sort((a, b) => a - b);
  return intervals[Math.ceil(intervals.length * 0.95) - 1];
}

function summarise(name, repeats) {
  const frames = repeats.flat();
  const live = frames.filter(({ isLive }) => isLive).length / frames.length;
  const [p95, each] = [percentile95(frames), repeats.map((repeat) => percentile95(repeat).toFixed(1))];
  const redrawn = `${(live * 100).toFixed(0)}% of ${frames.length} frames redrawn`;
  console.log(`  ${name.padEnd(13)}${p95.toFixed(1).padStart(6)} ms  (repeats: ${each.join(", ")}; ${redrawn})`);
  return { p95, isLive: live >= LEAST_LIVE };
}

function judge(village, disc) {
  // Intervals are whole numbers of frames, blurred by a clock that ticks in tenths of a millisecond.
  const ratio = (village.p95 / disc.p95).toFixed(1);
  const isSound = village.isLive && disc.isLive;
  const verdict = isSound && Number(ratio) <= TARGET_RATIO ? "met" : "missed";
  console.log(`  ratio ${ratio}×, target ${TARGET_RATIO}×: ${verdict}`);
  if (isSound) return;
  console.log(`  Under ${LEAST_LIVE * 100}% of frames were redrawn: the page lags, or the machine is busy.`);
  process.exitCode = 1;
}

async function compare(browser, site, device, screen) {
  const context = await browser.newContext({ ...screen, baseURL: site.url, serviceWorkers: "block" });
  await context.addInitScript(trackRendering);
  const watched = [OVERLAYS.route, OVERLAYS.shade].map((selector) => [selector, "d"]);
  const village = { page: await context.newPage(), watched, repeats: [] };
  await village.page.emulateMedia({ reducedMotion: "reduce" });
  const start = await soldierInTheOpen(village.page);
  const gesture = { start, path: await lapsRound(village.page, start), isFinger: screen.hasTouch };
  await village.page.emulateMedia({ reducedMotion: "no-preference" });
  if ((await overlay(village.page, "reach").count()) === 0) throw new Error("the soldier's reach is not shown");

  const disc = { page: await context.newPage(), watched: [["#disc", "style"]], repeats: [] };
  await disc.page.goto("baseline/");

  // Interleaved, so that anything else on the machine falls on both alike.
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const subject of [village, disc]) subject.repeats.push(await timeDrag(subject, gesture));
  }
  await context.close();

  const { width, height } = screen.viewport;
  console.log(`\n${device}, ${width} × ${height}, by ${screen.hasTouch ? "finger" : "mouse"}`);
  judge(summarise("full village", village.repeats), summarise("one disc", disc.repeats));
}

const site = await serveSite();
site.deploy(BASELINE, "baseline/");
const browser = await chromium.launch(launchOptions());
try {
  console.log(`Drag: 95th-percentile frame interval, CPU slowed ${CPU_SLOWDOWN} times`);
  console.log(`Chromium ${browser.version()}, software rendering, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const [device, screen] of Object.entries(SCREENS)) await compare(browser, site, device, screen);
} finally {
  await browser.close();
  await site.stop();
}
