// Opening the fullest table that is allowed, and ending a turn on it, beside a usual table.

import { readFileSync } from "node:fs";
import { DESKTOP, expectTable } from "../tests/browser/support/game.js";
import { PAINTED } from "../tests/browser/support/table.js";
import { median, row, verdict } from "./support/figures.js";
import { CPU_SLOWDOWN, inChromium, slowDown } from "./support/stage.js";

const TARGET_RATIO = 3;
const REPEATS = 5;
/** A new profile's window loads Chromium's own pages, which would compete for the processor. */
const SETTLE_MS = 1500;

const CROWDED = readFileSync(new URL("crowded-table.txt", import.meta.url), "utf8").trim();
const USUAL = "#/new/house-clearing?seed=1";

/** An init script. Notes when the first frame of each turn has been painted, and when a key goes down. */
function noteTheTimes(painted) {
  const whenShown = (isThere) =>
    new Promise((resolve) => {
      const look = () => {
        // The link to a table of one's own stops at a page that describes it.
        const buttons = [...document.querySelectorAll(".arrival button")];
        buttons.find((button) => button.textContent.trim() === "Continue")?.click();
        if (isThere()) setTimeout(() => resolve(performance.now()));
        else requestAnimationFrame(look);
      };
      look();
    });
  const isAtTurn = (number) => () =>
    document.querySelector(painted) && document.querySelector("header")?.textContent.includes(`Turn ${number}`);
  window.openedAt = whenShown(isAtTurn(1));
  window.turnTook = new Promise((resolve) => {
    const time = async ({ timeStamp }) => resolve((await whenShown(isAtTurn(2))) - timeStamp);
    window.addEventListener("keydown", time, { capture: true, once: true });
  });
}

/** In a fresh profile, so that nothing is cached. */
async function timeVisit(newContext, address) {
  const context = await newContext(DESKTOP);
  const page = await context.newPage();
  await page.addInitScript(noteTheTimes, PAINTED);
  await page.waitForTimeout(SETTLE_MS);
  await slowDown(await context.newCDPSession(page));
  await page.goto(address, { waitUntil: "commit" });
  const opening = await page.evaluate(() => window.openedAt);
  await expectTable(page);
  await page.waitForTimeout(SETTLE_MS);
  await page.keyboard.press("e");
  const ending = await page.evaluate(() => window.turnTook);
  await context.close();
  return { opening, "ending a turn": ending };
}

await inChromium(`A table of 500 pieces: median ms, CPU slowed ${CPU_SLOWDOWN} times`, async ({ newContext }) => {
  const [usual, crowded] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    usual.push(await timeVisit(newContext, USUAL));
    crowded.push(await timeVisit(newContext, CROWDED));
  }

  row("", "usual", "crowded");
  for (const stage of Object.keys(usual[0])) {
    const [base, ms] = [usual, crowded].map((visits) => median(visits.map((visit) => visit[stage])));
    row(stage, base.toFixed(0), ms.toFixed(0), `${(ms / base).toFixed(1)}×`, verdict(ms / base <= TARGET_RATIO));
  }
  console.log(`  target ${TARGET_RATIO}×`);
});
