// How long the veteran takes over an order in the browser, and whether the page stays live meanwhile.

import { DESKTOP, button, expectTable, isOver } from "../tests/browser/support/game.js";
import { rendered } from "../tests/browser/support/rendering.js";
import { median, percentile, row, verdict } from "./support/figures.js";
import { inChromium } from "./support/stage.js";

/** With no person on either side, a hint can be had at every decision of both. */
const GAMES = [
  ["House Clearing", "house-clearing?seed=1"],
  ["Kokoda Trail", "kokoda?seed=1&mission=3&side=both"],
  ["Firefight, meeting", "firefight?seed=1&side=neither"],
  ["Firefight, attack", "firefight?seed=1&side=neither&scenario=attack"],
  ["Rearguard", "rearguard?seed=1"],
  ["Krip to Pril", "krip-to-pril?seed=1&side=neither"],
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
  for (const [name, address] of GAMES) {
    const [jobs, frames] = await timeGame(await newContext(DESKTOP), address);
    const isMet = median(jobs) <= TARGET_MS.median && Math.max(...jobs) <= TARGET_MS.slowest;
    const times = [...[50, 95, 100].map((percent) => percentile(jobs, percent)), percentile(frames, 95) ?? 0];
    row(name, jobs.length, ...times.map((ms) => ms.toFixed(0)), verdict(isMet));
  }
  console.log(`  targets: a median of ${TARGET_MS.median} ms, and at most ${TARGET_MS.slowest}; an idle page's frame is 17`);
});
