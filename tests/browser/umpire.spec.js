import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { hurry } from "./support/game.js";
import { openHome } from "./support/home.js";
import { pressEnter, pressKeys, reloadPage, rendered } from "./support/rendering.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const UMPIRE = "#/new/house-clearing?seed=5&mode=umpire";

const button = (page, name) => page.getByRole("button", { name });
const question = (page) => page.getByTestId("question");
const asked = (page) => question(page).getByRole("heading");
const face = (page, number) => question(page).getByRole("button", { name: new RegExp(`^${number} `) });
const tile = (page, index) => page.locator("button[data-terrain]").nth(index);

async function fromTheMenu(page, name) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

const LIGHT = "#/new/house-clearing?seed=4&mode=umpire&detail=light";
const box = (page) => page.getByTestId("instructions");
const tileOrder = (page, name) => page.getByRole("group", { name: /^Orders for/ }).getByRole("button", { name });

test("a question survives a reload, and a mistyped answer can be taken back", async ({ page }) => {
  await page.goto(UMPIRE);
  await expectAccessible(page);
  await face(page, 9).click();
  await expect(page.getByTestId("log")).toContainText("2 cards are set aside");
  await button(page, "Undo").click();
  await pressKeys(page, "1");
  await expect(page.getByTestId("log")).toContainText("No card is set aside");
  await expectAccessible(page);

  const building = await tile(page, 0).locator("b").textContent();
  await tile(page, 0).click();
  await button(page, "Further than that").click();
  const told = `Move Hale 20 cm towards the ${building}, staying outside.`;
  await expect(box(page)).toHaveText(told);
  await expectAccessible(page);

  await reloadPage(page);
  await expect(asked(page)).toHaveText("Which are within 15 cm of Hale?");
  await expect(box(page)).toHaveText(told);
  await button(page, "I have done that").click();
  await reloadPage(page);
  await expect(box(page)).toBeEmpty();

  await button(page, "None").click();
  await expect(box(page)).toContainText("Move Reed, Novak, Ortiz, Finch and Adler 20 cm");
  await expect(question(page).getByRole("button").nth(2), "the last answer keeps its place").toHaveText("Further than that");
  await expect(question(page).locator(".primary")).toHaveText("Further than that");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(page.locator("header")).toContainText("Turn 1");
  await expect(asked(page)).toHaveText(`How far is Hale from the ${building}?`);
  await expect(box(page)).toHaveText("Put Hale, Reed, Novak, Ortiz, Finch and Adler back just off the west edge.");
});

test("an answer can be corrected, and a ruling made, while a question is open", async ({ page }) => {
  await page.goto(UMPIRE);
  await face(page, 1).click();
  await tile(page, 0).click();
  await button(page, "Further than that").click();
  await question(page).locator("[aria-pressed]").nth(1).click();
  await button(page, /^Done/).click();
  const [second, third] = [await tile(page, 1).locator("b").textContent(), await tile(page, 2).locator("b").textContent()];
  await expect(question(page)).toContainText(`near the ${second}`);

  await fromTheMenu(page, "My answers");
  const answer = page.getByRole("group", { name: "Which are within 15 cm of Hale?" });
  await expectAccessible(page);
  await answer.getByRole("button", { name: third }).click();
  await answer.getByRole("button", { name: second }).click();
  await button(page, "Close").click();
  await expect(question(page)).toContainText(`near the ${third}`);

  await fromTheMenu(page, "Overrule");
  await page.getByRole("dialog").getByRole("button", { name: "Adler" }).click();
  await button(page, "Out of action").click();
  await expect(box(page)).toContainText("Lay Adler down.");
  await expect(question(page)).toContainText(`near the ${third}`);
});

test.describe("the light umpire", () => {
  test.use({ viewport: { width: 390, height: 664 } });

  /** Approaches the first building, turn after turn, until there is a shot. */
  async function approachUntilAShot(page) {
    await tile(page, 0).click();
    for (let turn = 0; turn < 80 && !(await question(page).count()); turn++) {
      await tileOrder(page, /^Approach/).click();
      await rendered(page);
    }
  }

  test("is what the home screen leads to, and a quiet event is two taps", async ({ page }) => {
    await openHome(page);
    await button(page, "Umpire my real table").click();
    await page.getByRole("link", { name: "Play House Clearing" }).click();
    await expect(button(page, "Light")).toHaveAttribute("aria-pressed", "true");
    await button(page, "Full").click();
    await expect(page).not.toHaveURL(/detail=light/);

    await page.goto("#/new/house-clearing?seed=2&mode=umpire&detail=light");
    for (const target of [tile(page, 5), tileOrder(page, /^Approach/)]) {
      await expect(target).toBeInViewport({ ratio: 0.95 });
      await target.click();
    }
    await expect(page.getByTestId("card")).toContainText(/are near the .*(Nothing|No sign)/);
    await expect(question(page)).toHaveCount(0);
    await expectAccessible(page);
  });

  test("has a shot on one screen, whose number follows its switches", async ({ page }) => {
    await page.goto(LIGHT);
    await approachUntilAShot(page);
    const needs = async () => Number((await question(page).locator(".needs").textContent()).match(/\d+/));
    const range = question(page).getByRole("group", { name: /^How far/ });
    const [before, place] = [await needs(), await range.boundingBox()];
    await range.getByRole("button", { name: "Up to 30 cm" }).click();
    await expect.poll(needs).toBe(before + 1);
    expect(await range.boundingBox()).toEqual(place);
    await expect(button(page, "Roll for me")).toBeInViewport({ ratio: 0.95 });
    expect(await page.locator(".desk > .controls").evaluate((it) => it.scrollHeight - it.clientHeight), "nothing is out of sight").toBeLessThan(8);
    await expectAccessible(page);
    await face(page, 1).click();
    await expect(page.getByTestId("log")).toContainText("Over 20 cm +1");
  });

  test("asks only who is down of one who fights it out himself, in this game and the next", async ({ page }) => {
    await page.goto(LIGHT);
    await fromTheMenu(page, "I fight it out myself");
    await approachUntilAShot(page);
    await expect(question(page)).toContainText("Who is down?");
    await button(page, "Both").click();
    await expect(box(page)).toContainText(/Lay Hale and .* down\./);

    await openHome(page);
    await button(page, "Umpire my real table").click();
    await page.getByRole("link", { name: "Play Firefight" }).click();
    await expect(button(page, "I fight it out myself")).toHaveAttribute("aria-pressed", "true");
  });
});

test("at 360 × 560 the newest roll is whole, and so is a long name", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto("#/setup/house-clearing?seed=5&mode=umpire");
  await page.getByLabel("Name of building 1").fill("Grandmother’s farmhouse");
  await button(page, "Start the game").click();
  await face(page, 9).click();
  await tile(page, 0).click();
  await button(page, /normal/).click();
  await face(page, 5).click();
  await rendered(page);
  const newest = page.locator(".entries > .entry");
  await expect(newest).toContainText("is near Grandmother’s farmhouse");
  await expect(newest).toBeInViewport({ ratio: 0.99 });
  const name = tile(page, 0).locator("b");
  expect(await name.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
  expect(await newest.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThanOrEqual(18);
});

test.describe("my own dice", () => {
  const OWN_DICE = "#/new/house-clearing?seed=5&dice=own";

  test("on screen, each face says what it would mean, and the app rolls when asked", async ({ page }) => {
    await page.goto(OWN_DICE);
    await expect(face(page, 4)).toHaveText("4 0 cards");
    await expect(face(page, 5)).toHaveText("5 1 card");
    await expectAccessible(page);
    await pressKeys(page, "0");
    await expect(page.getByTestId("log")).toContainText("Rolled 10");

    await pressKeys(page, "b");
    await button(page, "Roll for me").click();
    await expect(question(page)).toBeVisible();
    await fromTheMenu(page, "The app’s dice");
    await expect(question(page)).toHaveCount(0);
  });

  async function playUntilAskedTo(page, instruction) {
    await page.getByTestId("prompt").waitFor();
    for (let steps = 0; steps < 100; steps++) {
      await rendered(page);
      if (await asked(page).filter({ hasText: instruction }).isVisible()) return;
      if (await question(page).isVisible()) await pressEnter(button(page, "Roll for me"));
      else await pressKeys(page, "b");
    }
    throw new Error(`The game never said: ${instruction}`);
  }

  const kinds = [
    ["firefight", "Roll 3d6 and add the highest two", ["12"], "12"],
    ["firefight", "how many are 5 or more?", ["0"], "0"],
    ["rearguard", "Roll 2d12 and add them", ["24"], "24"],
    ["kokoda", "Roll the average die", ["4"], "4"],
    ["krip-to-pril", "Roll percentage dice", ["00", "0"], "100"],
    ["krip-to-pril", "Roll percentage dice", ["40", "7"], "47"],
  ];
  test("each game’s kind of throw can be entered", async ({ page }) => {
    const rolls = page.getByTestId("log").locator(".die");
    for (const [game, instruction, taps, logged] of kinds) {
      await openHome(page);
      await page.goto(`#/new/${game}?seed=5&dice=own`);
      await playUntilAskedTo(page, instruction);
      await expect(button(page, "Roll for me")).toBeInViewport();
      const earlier = await rolls.count();
      for (const tap of taps) await pressEnter(face(page, tap));
      // The log is newest first.
      await expect(rolls.nth(-earlier - 1)).toHaveText(`Rolled ${logged}`);
    }
  });
});

test("on screen the player can put any figure anywhere and set his state, and the log says so", async ({ page }) => {
  await page.goto("#/new/house-clearing?seed=5");
  const reed = page.locator("[data-figure='1']");
  await fromTheMenu(page, "Overrule");
  await page.getByRole("dialog").getByRole("button", { name: "Reed" }).click();
  await expectAccessible(page);
  await button(page, "Anywhere on the table").click();
  const building = await page.locator("[data-terrain='0']").boundingBox();
  await page.touchscreen.tap(building.x + building.width / 2, building.y + building.height / 2);
  await expect(reed).toHaveAccessibleName(/Reed, Rifle, in the \w+$/);

  await fromTheMenu(page, "Overrule");
  await page.getByRole("dialog").getByRole("button", { name: "Reed" }).click();
  await button(page, "Neutralized").click();
  await reloadPage(page);
  await expect(reed).toHaveAccessibleName(/neutralized/);
  await expect(page.getByTestId("log").getByText("Ruling by hand")).toHaveCount(2);
});

test("a shot can be settled by other rules", async ({ page }) => {
  await page.goto("#/new/house-clearing?seed=5");
  await expect(page.getByTestId("prompt")).toContainText("Your move");
  while (!(await page.locator(".choice.attack").count())) await hurry(page);
  await fromTheMenu(page, "Overrule");
  await page.getByRole("dialog").getByRole("button", { name: /: fire at / }).first().click();
  // An enemy close by may get to roll first.
  while (!(await button(page, "Out of action").count())) await question(page).getByRole("button", { name: /fires|Miss/ }).first().click();
  await button(page, "Out of action").click();
  await expect(page.getByTestId("log").locator("li", { hasText: "Ruling by hand" }).first()).toContainText("Out of action");
});
