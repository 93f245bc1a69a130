import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { hurry } from "./support/game.js";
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

/** Plays as a person at a table whose buildings are about two moves apart, and counts his taps. */
class Player {
  orders = [];
  #dice = 7;
  #isUnderWay = false;
  #goal = "";

  constructor(page) {
    this.page = page;
  }

  async tap(target, purpose) {
    await expect(target, "a common action needs no scrolling").toBeInViewport({ ratio: 0.99 });
    await target.click();
    await rendered(this.page);
    if (purpose === "order") this.orders.push({ order: 0, answers: 0, questions: 0 });
    const current = this.orders.at(-1);
    if (current) current[purpose === "answer" ? "answers" : "order"] += 1;
  }

  async answer() {
    const title = await asked(this.page).textContent();
    const choice = (name) => question(this.page).getByRole("button", { name }).first();
    if (this.orders.length) this.orders.at(-1).questions += 1;
    if (title === "Roll a d10") {
      this.#dice = (this.#dice * 48271) % 2147483647;
      await this.tap(face(this.page, (this.#dice % 10) + 1), "answer");
    } else if (/^How far is .* from the /.test(title)) {
      await this.tap(choice(this.#isUnderWay ? /normal|running/ : "Further than that"), "answer");
      this.#isUnderWay = !this.#isUnderWay;
    } else if (title.startsWith("Which are within")) {
      await this.#sayWhatIsNear(choice);
    } else {
      await this.tap(question(this.page).locator(".answers button").first(), "answer");
    }
  }

  /** Men on their way are near the building that they are making for, and no other. */
  async #sayWhatIsNear(choice) {
    const goal = question(this.page).locator("[aria-pressed]", { hasText: this.#goal });
    const isTicked = await question(this.page).locator("[aria-pressed=true]").count();
    if (isTicked || !(await goal.count())) return this.tap(choice("None"), "answer");
    await this.tap(goal.first(), "answer");
    await this.tap(question(this.page).locator(".foot .primary"), "answer");
  }

  async giveAnOrder() {
    const action = this.page.locator(".business .choice").first();
    const withWorkLeft = this.page.locator("button[data-terrain]").filter({
      has: this.page.locator("[aria-label^='0 of'], [aria-label^='1 of'], [aria-label^='2 of'], .portrait"),
    });
    const before = await this.page.getByTestId("log").textContent();
    if (await action.count()) {
      await this.tap(action, "order");
      const confirm = this.page.getByRole("dialog").getByRole("button", { name: /Call it clear|Make the last search/ });
      if (await confirm.count()) await this.tap(confirm, "confirmation");
    } else if (await withWorkLeft.count()) {
      this.#goal = await withWorkLeft.first().locator("b").textContent();
      await this.tap(withWorkLeft.first(), "order");
    }
    const isStuck = !(await question(this.page).count()) && (await this.page.getByTestId("log").textContent()) === before;
    if (isStuck) await this.tap(button(this.page, "End turn"), "order");
  }
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

test("a whole game is umpired one-handed, at two taps an order and about one a question", async ({ page }) => {
  test.slow();
  await page.goto(UMPIRE);
  const player = new Player(page);
  await expect(asked(page)).toHaveText("Roll a d10");
  for (let step = 0; step < 1500 && !(await page.getByTestId("result").count()); step += 1) {
    await ((await question(page).count()) ? player.answer() : player.giveAnOrder());
  }
  await expect(page.getByTestId("result")).toContainText(/Victory|Defeat/);

  const { orders } = player;
  const sum = (key) => orders.reduce((total, order) => total + order[key], 0);
  console.log(
    `${orders.length} orders. Median taps an order: ${median(orders.map((o) => o.order + o.answers))}, ` +
      `of which ${median(orders.map((o) => o.order))} to give it. ${sum("answers")} taps for ${sum("questions")} questions.`,
  );
  expect(Math.max(...orders.map((o) => o.order))).toBeLessThanOrEqual(2);
  expect(sum("answers")).toBeLessThan(sum("questions") * 1.2);
});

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
  await expect(page.getByText(`Move each man 20 cm towards the ${building}`).first()).toBeVisible();
  await expectAccessible(page);

  await reloadPage(page);
  await expect(asked(page)).toHaveText("Which are within 15 cm of Hale?");
  await expect(page.getByText(`Move each man 20 cm towards the ${building}`).first()).toBeVisible();
  await button(page, "None").click();
  await expect(question(page).getByRole("button").first(), "the last answer comes first").toHaveText("Further than that");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(page.locator("header")).toContainText("Turn 1");
  await expect(asked(page)).toHaveText(`How far is Hale from the ${building}?`);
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
      await page.goto("#/");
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
