// The veteran, hints, the review and the lessons.

import { expect, test } from "./support/fixtures.js";
import {
  DESKTOP,
  button,
  dock,
  expectTable,
  hurry,
  log,
  notice,
  order,
  playToTheEnd,
  position,
  prompt,
  reload,
  result,
  sheet,
  startGame,
  touchScreen,
} from "./support/game.js";
import { openHome } from "./support/home.js";
import { awkwardControls, cutText } from "./support/layout.js";
import { Mouse } from "./support/pointers.js";
import { centreOf, firstStep, overlay, squad } from "./support/table.js";

const GAMES = ["house-clearing", "kokoda", "firefight", "rearguard", "krip-to-pril"];
/** The tests' own build of the site is not optimised. */
const THINKING = { timeout: 60_000 };

const lesson = (page) => page.getByTestId("lesson");
const offer = (page) => page.getByRole("link", { name: /five-minute lesson/ });
const layoutFaults = async (page) => [...(await page.evaluate(cutText)), ...(await page.evaluate(awkwardControls))];

/** Confirms the order that is laid out, and anything that it asks. */
async function confirm(page) {
  await dock(page).locator(".second > .primary").click();
  if (await page.getByRole("dialog").isVisible()) await page.getByRole("dialog").locator(".primary").click();
}

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("a hint comes from a worker as a ghost with a reason, gives no order, and is counted", async ({ page }) => {
    await startGame(page);
    const before = await position(page);
    await button(page, "Hint").click();
    await expect(notice(page)).toHaveText(/^Hint: .+\. Why: .+\.$/, THINKING);
    await expect(page.locator(".ghost.leading").first()).toBeVisible();
    expect([page.workers().length, await position(page)]).toEqual([1, before]);

    await order(page, () => confirm(page));
    await playToTheEnd(page);
    await expect(result(page)).toContainText("1 hint");
    await page.goto("#/record");
    await expect(page.getByRole("main")).toContainText("and 1 hint");
  });

  test("a move that is held says how dangerous the spot is", async ({ page }) => {
    await startGame(page);
    const mouse = new Mouse(page);
    await mouse.carry(await centreOf(squad(page).first()), await firstStep(page));
    await expect(overlay(page, "callout")).toContainText(/Safe: |risk: \d+%|Risky: \d+%/);
  });

  test("the page stays live while the veteran thinks, and he carries on after a reload", async ({ page }) => {
    // Until the page is loaded again, his worker is told nothing.
    await page.addInitScript(() => {
      if (!location.hash.startsWith("#/play/")) Worker.prototype.postMessage = () => {};
    });
    await page.goto("#/new/krip-to-pril?seed=3&side=british&opponent=veteran");
    await expect(prompt(page)).toContainText("The veteran is thinking");
    await button(page, "Rules").click();
    await expect(sheet(page, "Rules")).toBeVisible();
    await expect(button(page, "Play for me")).toBeDisabled();

    await reload(page);
    await expect(button(page, "Play for me")).toBeEnabled(THINKING);
    await expect(log(page)).toContainText("move");
    expect(page.workers()).toHaveLength(1);
  });

  test("with no worker to be had, the page thinks by itself", async ({ page, problems }) => {
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(address, options) {
          super(address.replace(/app-\w+/, "an-earlier-build"), options);
        }
      };
    });
    await startGame(page);
    await button(page, "Hint").click();
    await expect(notice(page)).toContainText("Hint: ", THINKING);
    expect(await page.evaluate(() => document.querySelector("[rel=modulepreload]").href)).toMatch(/app-\w+/);
    problems.splice(0);
  });

  test("the result and the service record name the opponent", async ({ page }) => {
    await page.goto("#/new/firefight?seed=1&turns=1&opponent=recruit");
    await expectTable(page);
    await playToTheEnd(page);
    await expect(result(page)).toContainText("You fought against a recruit");
    await page.goto("#/record");
    await expect(page.getByRole("main")).toContainText("against a recruit");
  });

  test("a review finds a blunder, shows it, and lets it be tried again", async ({ page }) => {
    await startGame(page);
    await hurry(page);
    const before = await position(page);
    await button(page, "Orders").click();
    await sheet(page, "Orders").getByRole("button", { name: /^Call it clear/ }).click();
    await page.getByRole("dialog").locator(".primary").click();
    await result(page).getByRole("link", { name: "Review" }).click();

    const review = page.getByTestId("review");
    await expect(review).toContainText("an estimate");
    await expect(review.getByRole("listitem").first()).toContainText(/to 0%.*Given: Call the village clear.*Better: /, THINKING);
    await expect(review.getByRole("status")).toContainText(/Clear mistakes cost \d\d points/);
    await expect(page.locator(".label").filter({ hasText: "Better" })).toBeVisible();
    expect(await layoutFaults(page)).toEqual([]);

    await button(page, "Try again from here").click();
    await expect(prompt(page)).toBeVisible();
    expect((await position(page)).figures).toEqual(before.figures);
  });

  test("a lesson is offered once, is what How to play opens, and can be left", async ({ page }) => {
    await startGame(page);
    await expect(offer(page)).toBeVisible();
    await startGame(page);
    await expect(offer(page)).toHaveCount(0);

    await openHome(page);
    await page.getByRole("link", { name: "How to play" }).click();
    await button(sheet(page, /^Lesson/), "Begin").click();
    await expect(lesson(page)).toContainText("1 of ");
    await button(page, "Leave the lesson").click();
    await reload(page);
    await expect(lesson(page)).toHaveCount(0);
  });
});

test.describe("on a phone", () => {
  test.use(touchScreen(390, 664));

  for (const game of GAMES) {
    test(`the lesson of ${game} plays through`, async ({ page }) => {
      await page.goto(`#/lesson/${game}`);
      await expect(sheet(page, /^Lesson/).locator("p")).toHaveCount(2);
      await button(sheet(page, /^Lesson/), "Begin").tap();
      for (let orders = 0; !(await button(lesson(page), "Play on").isVisible()); orders++) {
        expect(orders).toBeLessThan(16);
        expect(await layoutFaults(page)).toEqual([]);
        await button(page, "Show me").tap();
        await confirm(page);
        await expect(button(dock(page), "Cancel")).toHaveCount(0);
      }
      await expect(lesson(page)).toContainText("Lesson done");
      await button(page, "Play on").tap();
      await expect(lesson(page)).toHaveCount(0);
      await expect(button(page, "Hint")).toBeEnabled();
    });
  }
});
