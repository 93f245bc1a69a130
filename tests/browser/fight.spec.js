// How a fight is shown with motion on: its beats, the camera and the sounds.

import { expect, test } from "./support/fixtures.js";
import {
  button, dock, expectPosition, expectTable, hurry, log, playUntil, position, reload, sheet, startGame, touchScreen,
} from "./support/game.js";
import { Fingers } from "./support/pointers.js";
import { pressKeys } from "./support/rendering.js";
import { centreOf, shifted, table, view } from "./support/table.js";

test.use(touchScreen(390, 664));

const beat = (page, kind) => dock(page).locator(`.beat.${kind}`);

/** Leaves the game just before the bot's order that finds an enemy and costs somebody his life. */
async function beforeAFight(page) {
  for (let seed = 1; seed <= 12; seed++) {
    await startGame(page, { seed });
    const fresh = (selector) => log(page).locator(`.fresh ${selector}`).count();
    const hasFought = async () => (await fresh(".card.named")) > 0 && (await fresh(":text('out of action')")) > 0;
    if (await playUntil(page, hasFought)) {
      const end = await position(page);
      await pressKeys(page, "u");
      await page.emulateMedia({ reducedMotion: "no-preference" });
      return end;
    }
  }
  throw new Error("No such fight came up in twelve games");
}

async function choose(page, setting) {
  await button(page, "Menu").click();
  await button(sheet(page, "Menu"), setting).click();
  await pressKeys(page, "Escape");
}

test("a card turns over large, the camera goes to the contact and back, and a casualty has a beat", async ({ page }) => {
  const [end, whole] = [await beforeAFight(page), await view(page)];
  await choose(page, "Slow");
  await pressKeys(page, "b");
  const card = beat(page, "drawn").locator(".card.named").first();
  await card.waitFor({ timeout: 60_000 });
  expect((await card.boundingBox()).height).toBeGreaterThan(100);

  await beat(page, "casualty").waitFor();
  await expect(page.locator(".falling")).toBeInViewport({ ratio: 1 });
  expect((await view(page)).scale).toBeGreaterThan(whole.scale * 1.5);

  await button(page, "Skip").waitFor({ state: "hidden", timeout: 60_000 });
  await expectPosition(page, end);
  await expect.poll(async () => (await view(page)).scale).toBe(whole.scale);
});

test("the camera stays where the player has dragged it, and a double tap on Skip ends no turn", async ({ page }) => {
  const [end, whole, fingers] = [await beforeAFight(page), await view(page), await Fingers.on(page)];
  await choose(page, "Slow");
  await pressKeys(page, "b");
  await expect.poll(async () => (await view(page)).scale, { timeout: 60_000 }).toBeGreaterThan(whole.scale * 1.5);
  const middle = await centreOf(table(page));
  await fingers.drag(middle, shifted(middle, 30, 30));
  const held = (await view(page)).spot(middle);

  const skip = await centreOf(button(page, "Skip"));
  await fingers.tap(skip);
  await page.waitForTimeout(350);
  await fingers.tap(skip);
  await pressKeys(page, "Escape");
  expect((await position(page)).log).toEqual(end.log);
  expect((await view(page)).spot(middle)).toEqual(held);
});

test("at Instant, or with less motion, nothing is played out", async ({ page }) => {
  const end = await beforeAFight(page);
  await choose(page, "Instant");
  await reload(page);
  expect(await hurry(page)).toEqual(end);

  await choose(page, "Normal");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await pressKeys(page, "u");
  expect(await hurry(page)).toEqual(end);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a volley is one line in the log, which opens to its dice", async ({ page }) => {
  await page.goto("#/new/firefight?seed=1");
  await expectTable(page);
  const volley = log(page).locator("details").first();
  await playUntil(page, async () => (await volley.count()) > 0);
  await button(page, "Log").tap();
  await expect(volley.locator("summary")).toHaveText(/ fires? at .+: .+\./);
  await expect(volley.locator(".d6").first()).toBeHidden();
  await volley.locator("summary").tap();
  await expect(volley.locator(".d6").first()).toBeVisible();
});

test("there is no sound until it is chosen", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.sounds++;
      start.apply(this, when);
    };
  });
  const sounds = () => page.evaluate(() => window.sounds);
  await beforeAFight(page);
  expect(await sounds()).toBe(0);

  await choose(page, "Sound on");
  await reload(page);
  await pressKeys(page, "b");
  await expect.poll(sounds).toBeGreaterThan(0);
});
