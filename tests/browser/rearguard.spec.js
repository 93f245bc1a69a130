import { expect, test } from "./support/fixtures.js";
import { button, dock, expectTable, log, order, playToTheEnd, prompt, result, touchScreen } from "./support/game.js";
import { Fingers } from "./support/pointers.js";
import { apart, centreOf, pixelAt, spotOf } from "./support/table.js";

const element = (page, name) => page.locator(`[data-figure][aria-label^="${name},"]`);

test.use(touchScreen(390, 844));

test("Evalon is placed and moved by finger, and the game is played to a score", async ({ page }) => {
  await page.goto("#/new/rearguard?seed=2");
  await expectTable(page);
  const [finger, evalon] = [await Fingers.on(page), element(page, "Evalon")];
  const drag = (to) => order(page, async () => finger.drag(await centreOf(evalon), await pixelAt(page, to)));

  await drag({ x: 420, y: 130 });
  expect(apart(await spotOf(evalon), { x: 420, y: 130 })).toBeLessThan(4);
  await order(page, () => button(dock(page), "Begin").tap());
  await expect(prompt(page)).toContainText(/\d command points? \(PIPs?\)/);

  // He is dragged much further than his 500 paces, and stops when they run out.
  await drag({ x: 420, y: 420 });
  expect(apart(await spotOf(evalon), { x: 420, y: 130 })).toBeLessThan(131);
  await expect(log(page)).toContainText("Evalon moves");

  // A second drag turns him where he stands.
  const halt = await spotOf(evalon);
  await drag({ x: halt.x + 100, y: halt.y + 60 });
  await expect(log(page)).toContainText("Evalon turns");
  expect(apart(await spotOf(evalon), halt)).toBeLessThan(1);

  const waggon = await spotOf(element(page, "Baggage 12"));
  await order(page, () => button(dock(page), "End turn").click());
  expect((await spotOf(element(page, "Baggage 12"))).y).toBeGreaterThan(waggon.y + 45);

  await playToTheEnd(page);
  await expect(result(page)).toContainText(/\d+ of 69 AP saved/);
});
