// How long the veteran takes over an order in the browser, and whether the page stays live meanwhile.

import { DESKTOP, button, expectTable, isOver } from "../tests/browser/support/game.js";
import { rendered } from "../tests/browser/support/rendering.js";
import { median, percentile, row, verdict } from "./support/figures.js";
import { inChromium } from "./support/stage.js";

const SCENARIOS = ["meeting", "attack", "centre", "breakthrough", "wounded", "officer"];
/** Where the app plays neither side, a hint can be had at every decision of both. */
const GAMES = [
  ["House Clearing", [1, 2, 3, 4].map((seed) => `house-clearing?seed=${seed}`)],
  ["Field rules", [1, 2, 3, 4].map((seed) => `house-clearing?seed=${seed}&rules=field`)],
  ["Kokoda Trail", [1, 3].map((mission) => `kokoda?seed=1&mission=${mission}&side=both`)],
  ["Firefight", SCENARIOS.map((scenario) => `firefight?seed=1&side=neither&scenario=${scenario}`)],
  ["Rearguard", [1, 2, 3].map((seed) => `rearguard?seed=${seed}`)],
  ["Krip to Pril", [1, 2].map((seed) => `krip-to-pril?seed=${seed}&side=neither`)],
];
const MOST_ORDERS = 60;
const TARGET_MS = { median: 300, slowest: 2000 };

/** An init script. It times each job from the page and back, and the longest frame while one is out. */
function timeJobs() {
  let sent;
  Object.assign(window, { jobTimes: [], frameTimes: [] });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", () => {
        window.jobTimes.push(performance.now() - sent);
        sent = undefined;
      });
    }
    postMessage(message) {
      sent ??= performance.now();
      super.postMessage(message);
    }
  };
  const watch = (last) => (now) => {
    if (last > sent) window.frameTimes.push(now - last);
    requestAnimationFrame(watch(now));
  };
  requestAnimationFrame(watch(0));
}

async function timeGame(context, address) {
  await context.addInitScript(timeJobs);
  const page = await context.newPage();
  await page.goto(`#/new/${address}`);
  await expectTable(page);
  for (let orders = 0; orders < MOST_ORDERS && !(await isOver(page)); orders++) {
    await button(page, "Hint").click();
    await page.waitForFunction((orders) => window.jobTimes.length > orders, orders);
    await page.keyboard.press("b");
    await rendered(page);
  }
  const times = await page.evaluate(() => [window.jobTimes, window.frameTimes]);
  await context.close();
  return times;
}

await inChromium("The veteran: ms from asking a worker for an order to having it", async ({ newContext }) => {
  row("game", "orders", "median", "95%", "slowest", "95% frame", "");
  for (const [name, addresses] of GAMES) {
    const timed = [];
    for (const address of addresses) timed.push(await timeGame(await newContext(DESKTOP), address));
    const [jobs, frames] = [0, 1].map((kind) => timed.flatMap((times) => times[kind]));
    const isMet = median(jobs) <= TARGET_MS.median && Math.max(...jobs) <= TARGET_MS.slowest;
    const times = [...[50, 95, 100].map((percent) => percentile(jobs, percent)), percentile(frames, 95) ?? 0];
    row(name, jobs.length, ...times.map((ms) => ms.toFixed(0)), verdict(isMet));
  }
  console.log(`  targets: a median of ${TARGET_MS.median} ms, and at most ${TARGET_MS.slowest}; an idle page's frame is 17`);
});
