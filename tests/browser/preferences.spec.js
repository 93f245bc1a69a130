// The browser's own settings and buttons: font size, zoom, forced colours, translation and Back.

import { expect, test } from "./support/fixtures.js";
import {
  button, expectTable, findSituation, fireButton, hurry, order, prompt, sheet, startGame, touchScreen, turn,
} from "./support/game.js";
import { openHome } from "./support/home.js";
import { awkwardControls, cutText } from "./support/layout.js";
import { Fingers } from "./support/pointers.js";
import { laidOut, pressKeys } from "./support/rendering.js";
import { apart, centreOf, openGround, squad, view } from "./support/table.js";

const fontSize = (locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

async function expectPlayable(page, where) {
  await laidOut(page);
  expect.soft([...(await page.evaluate(cutText)), ...(await page.evaluate(awkwardControls))], where).toEqual([]);
  for (const control of [fireButton(page), button(page, "End turn")]) {
    await control.scrollIntoViewIfNeeded();
    await expect(control, where).toBeInViewport({ ratio: 0.9 });
  }
}

test("text follows the browser's font size", async ({ page }) => {
  await findSituation(page, () => fireButton(page).isVisible());
  const samples = [prompt(page).locator(".text"), fireButton(page), page.locator(".plaque").first(), button(page, "End turn")];
  const usual = await Promise.all(samples.map(fontSize));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  for (const [place, sample] of samples.entries()) await expect.poll(() => fontSize(sample)).toBeGreaterThan(usual[place] * 1.5);
  await expectPlayable(page, "on a desktop");
  await page.setViewportSize({ width: 390, height: 664 });
  await expectPlayable(page, "on a phone");
});

test("at any zoom up to 400% the cards and End turn can be reached", async ({ page }) => {
  await findSituation(page, () => fireButton(page).isVisible());
  for (const zoom of [1.5, 2, 3, 4]) {
    await page.setViewportSize({ width: 1440 / zoom, height: 900 / zoom });
    await expectPlayable(page, `at ${zoom * 100}%`);
  }
});

test("under forced colours, what is chosen or spent looks different", async ({ page }) => {
  const ground = (locator) => locator.first().evaluate((element) => getComputedStyle(element).backgroundColor);
  const expectContrast = async (one, other) => expect(await ground(one)).not.toBe(await ground(other));
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto("#/setup/house-clearing");
  await expectContrast(page.locator("[aria-pressed=true]"), page.locator("[aria-pressed=false]"));

  await findSituation(page, async () => (await page.locator(".pips > .filled").count()) > 0);
  await pressKeys(page, "n");
  await expectContrast(page.locator("aside [aria-pressed=true]"), page.locator("aside [aria-pressed=false]"));
  await expectContrast(page.locator(".pips > .filled"), page.locator(".pips > :not(.filled)"));
  await expect(page.locator("[data-figure].chosen")).toHaveCSS("outline-color", "rgb(255, 255, 255)");
});

/** Does as Chromium's translator does, into capitals, whenever it is called. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data, parentElement }) => data.trim() && !parentElement.closest("font"))) {
    const font = document.createElement("font");
    font.append(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
    text.replaceWith(font);
  }
}

test("a translated page goes on saying what an untranslated one does", async ({ page, context }) => {
  const plain = await context.newPage();
  const words = async (tab) => (await tab.getByRole("main").textContent()).toUpperCase();
  // Only the first game would offer a lesson.
  for (const tab of [page, page, plain]) await startGame(tab);
  for (const key of ["n", "b", "b", "n", "b", "u", "b", "b", "Escape", "b"]) {
    await page.evaluate(translate);
    await expect(page.locator("header")).toContainText(/TURN \d/);
    for (const tab of [page, plain]) await pressKeys(tab, key);
    expect(await words(page), `after ${key}`).toEqual(await words(plain));
  }
  await expect(turn(plain)).not.toHaveText("Turn 1");
});

test.describe("on a phone", () => {
  test.use(touchScreen(390, 664));

  test("Back closes a sheet or a drawer, and otherwise leaves at the first press", async ({ page }) => {
    await openHome(page);
    await startGame(page);
    const address = page.url();
    for (const [opener, opened] of [["Menu", sheet(page, "Menu")], ["Log", page.getByTestId("log")]]) {
      await button(page, opener).click();
      await expect(opened).toBeVisible();
      await page.goBack();
      await expect(opened).toBeHidden();
      expect(page.url()).toBe(address);
    }

    await button(page, "Menu").click();
    await button(page, "Close").click();
    await expect(sheet(page, "Menu")).toBeHidden();
    await page.evaluate(() => history.back());
    await expect(page.getByRole("link", { name: "Continue" })).toBeVisible();
  });

  test("a slow double tap on Start the game ends no turn", async ({ page }) => {
    await page.goto("#/setup/house-clearing");
    await button(page, "Start the game").tap();
    await expectTable(page);
    // Wherever that button was, this one is now under the finger.
    await page.locator("h1").evaluate(() => {
      const at = { bubbles: true, cancelable: true, clientX: 300, clientY: 640, detail: 1, pointerType: "touch" };
      const tap = (control, timeStamp) => control.dispatchEvent(Object.defineProperty(new PointerEvent("click", at), "timeStamp", { value: timeStamp }));
      const start = document.body.appendChild(document.createElement("button"));
      tap(start, 1e6);
      start.remove();
      tap(document.querySelector(".end-turn"), 1e6 + 450);
    });
    await hurry(page);
    await pressKeys(page, "u");
    await expect(button(page, "Undo")).toBeDisabled();
  });
});

test.describe("on a tablet", () => {
  test.use(touchScreen(1024, 768));

  test("the screen turns to face across the table, and a figure still lands under the finger", async ({ page }) => {
    await startGame(page);
    await button(page, "Turn round").tap();
    const { pixel } = await view(page);
    expect(pixel({ x: 0, y: 0 }).x, "the west edge stays where it was").toBeLessThan(pixel({ x: 900, y: 0 }).x);
    expect((await button(page, "End turn").boundingBox()).y).toBeLessThan(130);
    const [fingers, man, to] = [await Fingers.on(page), squad(page).first(), await openGround(page, { x: 80, y: 300 })];
    await order(page, async () => fingers.drag(await centreOf(man), to));
    expect(apart(await centreOf(man), to)).toBeLessThan(2);
  });
});
