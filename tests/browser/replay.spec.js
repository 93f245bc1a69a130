import {
  NEW_GAME, WHOLE_GAME, button, expect, expectUsable, figures, giveOrders, link, playToTheEnd, press, stored, test,
} from "./support/records.js";
import { pressKeys, reloadPage } from "./support/rendering.js";

const slider = (page) => page.getByRole("slider");
const log = (page) => page.getByTestId("log");
const expectTurn = (page, turn) => expect(page.getByText(`Replay · Turn ${turn}`, { exact: true })).toBeVisible();

async function replayTheSample(page) {
  await page.goto(WHOLE_GAME);
  await link(page, "Replay").click();
  await expectTurn(page, 1);
}

test("a link replays by event and by turn, and saves nothing", async ({ page }) => {
  await replayTheSample(page);
  await reloadPage(page);
  await expect(page).toHaveTitle("Replay: House Clearing · Sandtable");
  await button(page, "Step forward").click({ clickCount: 3 });
  await expect(slider(page)).toHaveValue("3");
  await press(page, "Step back");
  await expect(slider(page)).toHaveValue("2");

  await slider(page).fill("200");
  const middle = await figures(page);
  await press(page, "Turn");
  await press(page, "Event");
  await expect(slider(page)).toHaveValue("200");
  await expect.poll(() => figures(page)).toEqual(middle);

  await press(page, "Turn");
  await slider(page).fill("9");
  await expectTurn(page, 10);
  await press(page, "Step forward");
  await expectTurn(page, 11);
  expect(await stored(page)).toEqual({});
});

test("the keyboard steps, plays and jumps", async ({ page }) => {
  await replayTheSample(page);
  await pressKeys(page, "ArrowRight");
  await expect(slider(page)).toHaveValue("1");
  await pressKeys(page, "Shift+ArrowRight");
  await expectTurn(page, 2);
  await pressKeys(page, "End");
  await expect(page.locator(".ending")).toBeVisible();
  await pressKeys(page, "Home");
  await expect(slider(page)).toHaveValue("0");

  await pressKeys(page, "Space");
  await expect.poll(async () => Number(await slider(page).inputValue())).toBeGreaterThan(2);
  await pressKeys(page, "Space");
  await expect(button(page, "Play")).toBeVisible();
});

test("playing stops at the end", async ({ page }) => {
  await replayTheSample(page);
  await pressKeys(page, "End", "ArrowLeft", "ArrowLeft");
  await press(page, "Play");
  await expect(page.locator(".ending")).toBeVisible();
  await expect(button(page, "Play")).toBeVisible();
});

test("an earlier step holds nothing that was hidden then", async ({ page }) => {
  await replayTheSample(page);
  const enemies = page.locator('[data-side="enemy"]');
  await pressKeys(page, "End");
  const names = await enemies.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(",")[0]));
  const ending = await page.locator(".ending b").textContent();
  expect(names.length).toBeGreaterThan(0);

  await pressKeys(page, "Home");
  await expect(enemies).toHaveCount(0);
  const markup = await page.content();
  for (const secret of [...names, ending]) expect(markup).not.toContain(secret);
});

test("a shot is drawn beside its entry", async ({ page }) => {
  await replayTheSample(page);
  const isAShot = async () => (await page.locator(".latest").allTextContents()).join().includes(" fires at ");
  for (let step = 1; !(await isAShot()); step++) {
    await pressKeys(page, "ArrowRight");
    await expect(slider(page)).toHaveValue(String(step));
  }
  await expect(page.locator(".marks")).toBeVisible();
  await expect(page.locator(".latest .die")).toBeVisible();
  await expectUsable(page);
});

test("carrying on from a turn starts a new game, marked as a rewind", async ({ page }) => {
  await page.goto(NEW_GAME);
  await giveOrders(page, 7);
  const [now, before] = [await figures(page), await stored(page)];
  await press(page, "Menu");
  await link(page, "Replay").click();
  await expectTurn(page, 1);
  await pressKeys(page, "End");
  await expect.poll(() => figures(page)).toEqual(now);

  await press(page, "Turn");
  await slider(page).fill("2");
  await press(page, "Carry on from turn 3");
  await expect(log(page).locator(".turn").first()).toHaveText("Turn 3");
  await playToTheEnd(page);
  await expect(page.getByTestId("result")).toContainText("1 rewind");
  expect(await stored(page)).toMatchObject(before);

  await link(page, "Replay").click();
  await expectTurn(page, 1);
});

test("a game that cannot be saved still replays, and can be returned to", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto(NEW_GAME);
  await giveOrders(page, 3);
  const now = await figures(page);
  await press(page, "Menu");
  await link(page, "Replay").click();
  await expectTurn(page, 1);
  await link(page, "Back to the game").click();
  await expect(page.getByText("Not saved")).toBeVisible();
  await expect.poll(() => figures(page)).toEqual(now);
});
