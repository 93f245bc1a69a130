// How smoothly a figure drags in each game, and among ten times the terrain, beside one disc on an empty table.

import { fileURLToPath } from "node:url";
import { DESKTOP, touchScreen } from "../tests/browser/support/game.js";
import { centreOf, OVERLAYS } from "../tests/browser/support/table.js";
import { askTheCore } from "./support/core.js";
import { lapsRound, timeDrag } from "./support/dragging.js";
import { median, percentile, row, verdict } from "./support/figures.js";
import { POSITIONS, soldierOnTheTableOf } from "./support/positions.js";
import { CPU_SLOWDOWN, inChromium } from "./support/stage.js";

const SCREENS = { "390 × 664, by finger": touchScreen(390, 664), "1440 × 900, by mouse": DESKTOP };
/** For the median and for the 95th percentile. */
const TARGET_RATIOS = [1, 2];
const TARGET_TERRAIN_RATIOS = [15, 15];
const REPEATS = 3;

async function figureIn(context, name, setUp) {
  const page = await context.newPage();
  const start = await centreOf(await setUp(page));
  const path = await lapsRound(page, start);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  return { name, page, carried: OVERLAYS.ghost, start, path, intervals: [] };
}

async function oneDisc(context, { start, path }) {
  const page = await context.newPage();
  await page.goto("baseline/");
  return { name: "one disc", page, carried: "#disc", start, path, intervals: [] };
}

const spread = ({ intervals }) => [median(intervals), percentile(intervals, 95)];

function report(subject, baseline, targets) {
  const cells = spread(subject).map((ms) => ms.toFixed(1));
  if (baseline) {
    // Intervals are whole numbers of frames, blurred by a clock that ticks in tenths of a millisecond.
    const ratios = spread(subject).map((ms, place) => (ms / spread(baseline)[place]).toFixed(1));
    const isMet = ratios.every((ratio, place) => Number(ratio) <= targets[place]);
    cells.push(ratios.map((ratio) => `${ratio}×`).join(" "), targets.map((target) => `${target}×`).join(" "), verdict(isMet));
  }
  row(subject.name, ...cells);
}

async function compare(context, links, isFinger) {
  const games = [];
  for (const [name, setUp] of Object.entries(POSITIONS)) games.push(await figureIn(context, name, setUp));
  const usual = await figureIn(context, "usual terrain", (page) => soldierOnTheTableOf(page, links.usual));
  const crowded = await figureIn(context, "ten times as much", (page) => soldierOnTheTableOf(page, links.crowded));
  const disc = await oneDisc(context, games[0]);

  // Interleaved, so that anything else on the machine falls on all alike.
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const subject of [disc, ...games, usual, crowded]) subject.intervals.push(...(await timeDrag(subject, isFinger)));
  }

  report(disc);
  for (const game of games) report(game, disc, TARGET_RATIOS);
  report(usual);
  report(crowded, usual, TARGET_TERRAIN_RATIOS);
}

const links = askTheCore("terrain-links");
await inChromium(`Drag: ms between frames, CPU slowed ${CPU_SLOWDOWN} times`, async ({ site, newContext }) => {
  site.deploy(fileURLToPath(new URL("baseline", import.meta.url)), "baseline/");
  for (const [name, screen] of Object.entries(SCREENS)) {
    const context = await newContext(screen);
    row(name, "median", "95%", "ratios", "targets");
    await compare(context, links, screen.hasTouch);
    await context.close();
  }
});
