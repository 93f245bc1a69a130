// How long Firefight's bot takes over an order, on a slowed CPU.

import { DESKTOP, expectTable, hurry, playToTheEnd } from "../tests/browser/support/game.js";
import { percentile, row, verdict } from "./support/figures.js";
import { CPU_SLOWDOWN, inChromium, slowDown } from "./support/stage.js";

const SCENARIOS = ["meeting", "attack", "centre", "breakthrough", "wounded", "officer"];
const TARGET_MS = 100;

/**
 * An init script. The app goes to its storage once an order has been chosen and carried out, and the next cards worked
 * out. So the time from the key to that is the bot's and somewhat more, with no drawing in it.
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
async function timeGame(context, scenario) {
  await context.addInitScript(timeOrders);
  const page = await context.newPage();
  await page.goto(`#/new/firefight?seed=1&side=neither&scenario=${scenario}`);
  await expectTable(page);

  await slowDown(await context.newCDPSession(page));
  await playToTheEnd(page, hurry);
  const times = await page.evaluate(() => window.orderTimes);
  await context.close();
  return times;
}

function summarise(name, times) {
  row(name, times.length, ...[50, 95, 100].map((percent) => percentile(times, percent).toFixed(0)));
}

await inChromium(`Firefight's bot: ms to choose and carry out an order, CPU slowed ${CPU_SLOWDOWN} times`, async ({ newContext }) => {
  row("scenario", "orders", "median", "95%", "slowest");
  const all = [];
  for (const scenario of SCENARIOS) {
    const times = await timeGame(await newContext(DESKTOP), scenario);
    summarise(scenario, times);
    all.push(...times);
  }
  summarise("all", all);
  console.log(`  target under ${TARGET_MS} ms: ${verdict(Math.max(...all) < TARGET_MS)}`);
});
