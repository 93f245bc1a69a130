import { expect, test } from "./support/fixtures.js";
import {
  button,
  dock,
  expectPosition,
  expectTable,
  findSituation,
  fireButton,
  log,
  order,
  playToTheEnd,
  position,
  prompt,
  result,
  sheet,
  startGame,
  turn,
} from "./support/game.js";
import { pressKeys, rendered } from "./support/rendering.js";
import { apart, centreOf, nameOf, overlay, shifted, spotOf, squad, table } from "./support/table.js";

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Everything that a screen reader would announce on a change. */
async function announced(page) {
  const live = page.locator("[aria-live=polite], [role=status], [role=alert]").filter({ visible: true });
  return (await live.allTextContents()).join("\n");
}

async function tabToAndPress(page, control) {
  await expect(control).toBeVisible();
  for (let tabs = 0; tabs < 60 && !(await hasFocus(control)); tabs++) await pressKeys(page, "Tab");
  await expect(control).toBeFocused();
  await pressKeys(page, "Enter");
}

/** A simple player: attack or search if he can, otherwise walk to a building that still needs a search. */
async function takeATurn(page) {
  const action = dock(page).getByRole("button", { name: /^(Fire at|Rush|Search)/ });
  if ((await action.count()) > 0) return order(page, () => pressKeys(page, "f"));

  const unsearched = await table(page)
    .getByRole("img", { name: /^[012] of 3 searches/ })
    .evaluateAll((pips) => pips.map((pip) => pip.parentElement.textContent));
  await pressKeys(page, "o");
  await expect(sheet(page, "Orders")).toBeVisible();
  const listed = (name) => sheet(page, "Orders").getByRole("button", { name }).first();
  if (unsearched.length === 0) {
    await tabToAndPress(page, listed(/^Call it clear/));
    return tabToAndPress(page, button(sheet(page, "Call the village clear?"), "Call it clear"));
  }
  const walk = listed(new RegExp(`^Go to the (${unsearched.join("|")})`));
  const choice = (await walk.isVisible()) ? walk : listed(/^End turn/);
  await order(page, () => tabToAndPress(page, choice));
}

test("a whole game is played by keyboard alone", async ({ page }) => {
  await startGame(page, { buildings: 3, difficulty: "very-easy" });
  await pressKeys(page, "n", "ArrowRight", "ArrowRight");
  await order(page, () => pressKeys(page, "Enter"));
  await order(page, () => pressKeys(page, "e"));
  await expect(turn(page)).toHaveText(/^Turn 2\b/);

  await playToTheEnd(page, takeATurn);
  await expect(page.getByText("3 of 3 buildings entered", { exact: true })).toBeVisible();
  const headline = await result(page).getByRole("heading").first().textContent();
  await expect.poll(() => announced(page)).toContain(headline);

  await expect(result(page)).toBeFocused();
  await tabToAndPress(page, result(page).getByRole("link", { name: "Play again" }));
  await tabToAndPress(page, button(page, "Start the game"));
  await expectTable(page);
});

test("N and P choose a man, arrows aim, Escape lets go, Enter moves and U takes it back", async ({ page }) => {
  await startGame(page);
  const [man, before] = [squad(page).nth(3), await position(page)];
  await pressKeys(page, "n", "n", "n", "n", "n", "p");
  await expect(table(page)).toBeFocused();
  await expect.poll(() => announced(page)).toContain(await nameOf(man));

  const aim = ["ArrowRight", "ArrowRight", "ArrowDown", "Shift+ArrowUp"];
  await pressKeys(page, ...aim);
  await expect(overlay(page, "ghost")).toBeVisible();
  await pressKeys(page, "Escape", "Enter");
  await expect(overlay(page, "ghost")).toHaveCount(0);
  expect(await position(page)).toEqual(before);

  const from = await spotOf(man);
  await pressKeys(page, ...aim);
  await expect.poll(() => announced(page)).toMatch(/Move [\d.]+ cm\?/);
  await expect.poll(async () => apart(await spotOf(overlay(page, "ghost")), shifted(from, 40, 18))).toBeLessThan(1);
  const preview = await centreOf(overlay(page, "ghost"));
  await order(page, () => pressKeys(page, "Enter"));
  expect(apart(await centreOf(man), preview)).toBeLessThan(1);

  await pressKeys(page, "u");
  await expectPosition(page, before);
});

test("the help sheet lists the keys, keeps them from the game, and gives focus back", async ({ page }) => {
  await startGame(page);
  const before = await position(page);
  await pressKeys(page, "n", "?");
  for (const key of ["N, P", "Arrows", "Enter", "F", "O", "E"]) {
    await expect(sheet(page, "Keys").getByRole("rowheader", { name: key, exact: true })).toBeVisible();
  }
  await pressKeys(page, "e", "Escape");
  await expect(sheet(page, "Keys")).toBeHidden();
  await expect(table(page)).toBeFocused();
  expect(await position(page)).toEqual(before);
});

test("focus returns to the table after an order from the list", async ({ page }) => {
  await startGame(page);
  await pressKeys(page, "n", "o");
  await order(page, () => tabToAndPress(page, sheet(page, "Orders").getByRole("button", { name: /^End turn/ })));
  await expect(table(page)).toBeFocused();
});

test("a screen reader gets the prompt, targets with their ranges, and each result", async ({ page }) => {
  await findSituation(page, () => fireButton(page).isVisible());
  await expect.poll(() => announced(page)).toContain(await prompt(page).textContent());

  await pressKeys(page, "o");
  const orders = sheet(page, "Orders");
  await expect(orders.getByRole("button", { name: /^Fire at .*needs \d+.*Range [\d.]+ cm/ }).first()).toBeVisible();
  await expect(orders.getByRole("button", { name: /^Go to .* [\d.]+ cm at normal pace/ }).first()).toBeVisible();
  await pressKeys(page, "Escape");

  await order(page, () => pressKeys(page, "f"));
  const shot = log(page).locator(".fresh", { hasText: / fires / }).last();
  const [rolled] = (await shot.textContent()).match(/Rolled \d+/);
  const heard = await announced(page);
  expect(heard).toContain(`${await shot.getByRole("button").textContent()}. ${rolled}.`);
  expect(heard).toMatch(/Miss|Suppressed|Neutralized|Out of action/);
});

test("keys work on a Russian layout, and one that is held down ends one turn", async ({ page }) => {
  await startGame(page);
  const devtools = await page.context().newCDPSession(page);
  for (let presses = 0; presses < 5; presses++) {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "у", code: "KeyE", autoRepeat: presses > 0 });
  }
  await rendered(page);
  await expect(turn(page)).toHaveText(/^Turn 2\b/);

  await button(page, "End turn").focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.down("Enter");
  await rendered(page);
  await expect(turn(page)).toHaveText(/^Turn 3\b/);
});
