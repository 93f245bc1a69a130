import { expect, test } from "./support/fixtures.js";
import { button, dock, expectTable, log, order, playToTheEnd, position, prompt, result, touchScreen } from "./support/game.js";
import { Fingers, Mouse } from "./support/pointers.js";
import { centreOf, pixelAt, spotOf } from "./support/table.js";

const INCH = 25.4;

const unit = (page, name) => page.locator(`[data-figure][aria-label^="${name},"]`);
const germans = (page) => page.locator("[data-figure][data-side=germans]");
const inchesSouth = async (stand) => Math.round((await spotOf(stand)).y / INCH);
const germanLine = async (page) => Promise.all((await germans(page).all()).map(inchesSouth));

async function start(page, options) {
  await page.goto(`#/new/krip-to-pril?${new URLSearchParams({ seed: 3, ...options })}`);
  await expectTable(page);
}

/** Drags a stand due south, to so many inches from the north edge. */
async function dragSouth(page, pointer, name, inches) {
  const stand = unit(page, name);
  const to = await pixelAt(page, { ...(await spotOf(stand)), y: inches * INCH });
  await order(page, async () => pointer.drag(await centreOf(stand), to));
}

test.describe("on a phone", () => {
  test.use(touchScreen(390, 844));

  test("the force moves in one gesture, a unit is adjusted and fires, and the battle is played out", async ({ page }) => {
    await start(page);
    const fingers = await Fingers.on(page);
    await expect(prompt(page)).toContainText("General move");

    await dragSouth(page, fingers, "Tiger", 14);
    await expect.poll(() => germanLine(page)).toEqual([11, 11, 11, 11, 11, 11, 11, 11]);
    await dragSouth(page, fingers, "Fritz", 7);
    await expect.poll(() => germanLine(page)).toEqual([11, 11, 11, 11, 11, 11, 11, 7]);

    await order(page, () => button(dock(page), "Done").click());
    await expect(prompt(page)).toContainText("20% risk");
    await fingers.tap(await centreOf(unit(page, "Tiger")));
    await fingers.tap(await centreOf(unit(page, "Able")));
    await expect(dock(page)).toContainText("2 × 60%");
    await order(page, () => button(dock(page), "Tiger at Able").tap());
    await expect(log(page)).toContainText("Tiger fires at Able, throw 2");

    await playToTheEnd(page);
    await expect(result(page)).toContainText(/(German|British) victory/);
  });
});

test("an umpire watches two bots, pauses them and gives an order of his own", async ({ page }) => {
  await start(page, { side: "neither" });
  await dragSouth(page, new Mouse(page), "Tiger", 9);
  await expect.poll(() => germanLine(page)).toEqual([9, 9, 9, 9, 9, 9, 9, 9]);

  await button(page, "Watch").click();
  await expect(log(page)).toContainText("The Germans have used 1 unit");
  await button(page, "Pause").click();
  await expect(button(page, "Watch")).toBeVisible();

  const paused = await position(page);
  await button(page, "Watch").click();
  await expect.poll(() => position(page)).not.toEqual(paused);
});
