import { expect, test } from "./support/fixtures.js";
import { button, dock, expectTable, isOver, log, order, prompt, result, touchScreen } from "./support/game.js";
import { Fingers } from "./support/pointers.js";
import { pressEnter, rendered } from "./support/rendering.js";
import { centreOf, shifted } from "./support/table.js";

test.use(touchScreen(390, 844));

const figures = (page, side) => page.locator(`[data-figure][data-side=${side}]`);

/** The figure whose card is up. */
async function activeMan(page) {
  const [, name] = (await prompt(page).textContent()).match(/(\w+)’s card/);
  return { name, figure: page.locator(`[data-figure][aria-label^="${name},"]`) };
}

/** A pixel about so many hexes towards the enemy, who is up the screen. */
async function ahead(page, figure, hexes) {
  const { height } = await page.getByRole("application").boundingBox();
  return shifted(await centreOf(figure), 1, (-hexes * height) / 19);
}

async function letTheBotFinish(page) {
  await button(dock(page), "Orders").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Let the bot finish/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: /^Let the bot finish/ }).click();
}

test("a single battle opens with real moves, and the bot finishes it", async ({ page }) => {
  await page.goto("#/new/kokoda?seed=2&mission=2");
  await expectTable(page);
  expect(await figures(page, "australians").count()).toBeGreaterThanOrEqual(4);
  const fingers = await Fingers.on(page);

  await expect(prompt(page)).toContainText("take their places");
  const [one, another] = [await centreOf(figures(page, "australians").nth(0)), await centreOf(figures(page, "australians").nth(1))];
  await order(page, () => fingers.drag(one, another));
  await expect(log(page)).toContainText("changes places with");
  await button(page, "Begin").click();
  await expect(prompt(page)).toContainText("’s card");

  for (let cards = 0; cards < 3; cards++) {
    const { name, figure } = await activeMan(page);
    const [from, to] = [await centreOf(figure), await ahead(page, figure, 2)];
    await order(page, () => fingers.drag(from, to));
    await expect(log(page)).toContainText(`${name} moves`);
    if (await button(page, "Hold fire").isVisible()) {
      await order(page, () => dock(page).getByRole("button", { name: /^Fire at/ }).first().tap());
      await expect(log(page)).toContainText(`${name} fires at`);
    }
  }

  await letTheBotFinish(page);
  await expect(result(page)).toContainText(/The (Australians|Japanese) win/);
});

test("a short campaign goes from briefing to briefing to its result", async ({ page }) => {
  await page.goto("#/new/kokoda?seed=3&weeks=2&side=japanese");
  await expect(page.getByRole("heading", { name: "Week 1: the Japanese at Myola" })).toBeVisible();
  const sato = page.getByRole("main").getByRole("button", { name: /^Sato/ }).first();
  await sato.tap();
  await expect(sato).toContainText("Resting");

  // By mouse, since two quick taps on one spot would count as a double tap.
  for (const week of [1, 2]) {
    await expect(page.getByRole("heading", { name: new RegExp(`^Week ${week}:`) })).toBeVisible();
    expect(await isOver(page)).toBe(false);
    await button(page, "Draw the squad").click();
    await expect(page.getByText(/cards, by the dice/)).toBeVisible();
    await button(page, "Set out").click();
    await expectTable(page);
    if (week === 1) await expect(page.locator('[data-figure][aria-label^="Sato,"]')).toHaveCount(0);
    await order(page, () => button(page, "Begin").click());
    await letTheBotFinish(page);
    await button(page, "Count the cost").click();
  }
  await expect(result(page)).toContainText("win the campaign");
});

test("at a real table a battle’s result can be entered, and no rating is suggested", async ({ page }) => {
  await page.goto("#/new/kokoda?seed=3&mode=umpire");
  const question = page.getByTestId("question");
  for (const name of ["Draw the squad", "Roll for me", "Roll for me", "Enter the result instead", "The Australians", "5"]) {
    await pressEnter(dock(page).getByRole("button", { name: new RegExp(`^${name}`) }));
    await rendered(page);
  }
  await expect(figures(page, "australians").first().locator(".readout")).toHaveText("5");
  await expect(question).toContainText("What has he left?");
  await expect(question.locator(".primary")).toHaveCount(0);
});
