// How long Firefight's bot takes over an order, on a slowed CPU. `./dev bench` runs it.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { DESKTOP, expectTable, hurry, playToTheEnd } from "../tests/browser/support/game.js";
import { trackRendering } from "../tests/browser/support/rendering.js";
import { serveSite } from "../tests/browser/support/server.js";

const SCENARIOS = ["meeting", "attack", "centre", "breakthrough", "wounded", "officer"];
const CPU_SLOWDOWN = 4;
const TARGET_MS = 100;

/**
 * An init script. The app goes to its storage as soon as an order has been chosen and carried out, so the time
 * from the key to that is the bot's and a little more, with no drawing in it.
 */
function timeOrders() {
  let pressed;
  window.orderTimes = [];
  window.addEventListener("keydown", () => (pressed = performance.now()), true);
  for (const name of ["getItem", "setItem"]) {
    const method = Storage.prototype[name];
    Storage.prototype[name] = function (...args) {
      if (pressed !== undefined) window.orderTimes.push(performance.now() - pressed);
      pressed = undefined;
      return method.apply(this, args);
    };
  }
}

/** With no person on either side, each press of the key is one order. */
async function timeGame(browser, site, scenario) {
  const context = await browser.newContext({ ...DESKTOP, baseURL: site.url, reducedMotion: "reduce", serviceWorkers: "block" });
  await context.addInitScript(trackRendering);
  await context.addInitScript(timeOrders);
  const page = await context.newPage();
  await page.goto(`#/new/firefight?seed=1&side=neither&scenario=${scenario}`);
  await expectTable(page);

  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await playToTheEnd(page, hurry);
  const times = await page.evaluate(() => window.orderTimes);
  await context.close();
  return times;
}

/** Prints a row, and returns the slowest. */
function summarise(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, p95, slowest] = [0.5, 0.95, 1].map((share) => sorted[Math.ceil(sorted.length * share) - 1]);
  const cells = [median, p95, slowest].map((ms) => ms.toFixed(0).padStart(9));
  console.log(`  ${name.padEnd(13)}${String(times.length).padStart(6)}${cells.join("")}`);
  return slowest;
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
try {
  console.log(`\nFirefight's bot: milliseconds to choose and carry out an order, CPU slowed ${CPU_SLOWDOWN} times`);
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log("  scenario     orders   median      95%  slowest");
  const all = [];
  for (const scenario of SCENARIOS) {
    const times = await timeGame(browser, site, scenario);
    summarise(scenario, times);
    all.push(...times);
  }
  const slowest = summarise("all", all);
  console.log(`  slowest ${slowest.toFixed(0)} ms, target ${TARGET_MS} ms: ${slowest < TARGET_MS ? "met" : "missed"}`);
} finally {
  await browser.close();
  await site.stop();
}
