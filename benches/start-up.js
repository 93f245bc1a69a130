// From an address to a table that can be played on, beside an empty Yew page.

import { touchScreen } from "../tests/browser/support/game.js";
import { PAINTED } from "../tests/browser/support/table.js";
import { median, row, verdict } from "./support/figures.js";
import { CPU_SLOWDOWN, GAMES, inChromium, slowDown } from "./support/stage.js";

const TARGET_RATIO = 2.5;
const REPEATS = 5;
/** A new profile's window loads Chromium's own pages, which would compete for the processor. */
const SETTLE_MS = 1500;

/** An init script. Notes when the first frame that holds something has been painted. */
function noteWhenShown(selector) {
  window.shownAt = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(selector)) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** In a fresh profile, so that nothing is cached. */
async function timeVisit(newContext, { address, selector }) {
  const context = await newContext(touchScreen(390, 664));
  const page = await context.newPage();
  await page.addInitScript(noteWhenShown, selector);
  await page.waitForTimeout(SETTLE_MS);
  await slowDown(await context.newCDPSession(page));
  await page.goto(address, { waitUntil: "commit" });
  const ms = await page.evaluate(() => window.shownAt);
  await context.close();
  return ms;
}

await inChromium(`Address to playable table: median ms, CPU slowed ${CPU_SLOWDOWN} times`, async ({ site, newContext }) => {
  site.deploy(process.env.EMPTY_PAGE, "empty/");
  // A campaign opens at a briefing, and a single battle at its table.
  const addressOf = (game) => `#/new/${game}?seed=1${game === "kokoda" ? "&mission=2" : ""}`;
  const empty = { name: "an empty Yew page", address: "empty/", selector: "#ready", times: [] };
  const home = { name: "the home screen", address: "#/", selector: "[data-starting=home] .home", times: [] };
  const games = GAMES.map((name) => ({ name, address: addressOf(name), selector: PAINTED, times: [] }));

  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const subject of [empty, home, ...games]) subject.times.push(await timeVisit(newContext, subject));
  }

  row(empty.name, median(empty.times).toFixed(0));
  for (const { name, times } of [home, ...games]) {
    const ratio = median(times) / median(empty.times);
    row(name, median(times).toFixed(0), `${ratio.toFixed(1)}×`, verdict(ratio <= TARGET_RATIO));
  }
  console.log(`  target ${TARGET_RATIO}×`);
});
