// A skirmish under rules that are not ours: move 6 in, shoot with three dice needing 4, and any hit kills.
import { DESKTOP, button, dock, expectPosition, log, position, prompt, result, sheet, startGame, touchScreen } from "./support/game.js";
import { openHome } from "./support/home.js";
import { cutText } from "./support/layout.js";
import { block, painted } from "./support/pictures.js";
import { Fingers, Mouse } from "./support/pointers.js";
import { expect, expectUsable, hashOf, sharedLink, test } from "./support/records.js";
import { laidOut, reloadPage, rendered } from "./support/rendering.js";
import { apart, centreOf, overlay, pixelAt, spotOf, squad, terrain } from "./support/table.js";

const figure = (page, name) => page.locator(`[data-figure][aria-label^="${name},"]`);
const panel = (page) => page.getByRole("dialog");
const close = (page) => button(panel(page), "Close").click();

async function open(page, name) {
  await button(dock(page), name).click();
  return panel(page);
}

async function setOut(page) {
  await page.goto("#/new/free-table?seed=3");
  await expect(prompt(page)).toContainText("Put some figures on the table");
  await laidOut(page);
}

async function tapAt(page, pointer, spot) {
  await expect(panel(page)).toBeHidden();
  await pointer.tap(await pixelAt(page, spot));
}

async function add(page, pointer, { side, name, count }, spot) {
  const form = await open(page, "Figures");
  await button(form, side).click();
  await form.getByLabel("How many").fill(String(count));
  await form.getByLabel("Name", { exact: true }).first().fill(name);
  await button(form, "Put on the table").click();
  await tapAt(page, pointer, spot);
}

for (const [device, screen] of [["a desktop", DESKTOP], ["a phone", touchScreen(390, 664)]]) {
  test.describe(device, () => {
    test.use(screen);
    const pointerFor = (page) => (screen.hasTouch ? Fingers.on(page) : new Mouse(page));

    test("a skirmish is played from an empty table to its report", async ({ page }) => {
      const pointer = await pointerFor(page);
      await setOut(page);
      await add(page, pointer, { side: "Your side", name: "Scout", count: 2 }, { x: 80, y: 320 });
      await add(page, pointer, { side: "The enemy", name: "Sentry", count: 1 }, { x: 800, y: 330 });
      await (await open(page, "Solo")).getByText("Hide all the enemy").click();
      await panel(page).getByLabel("Dummy blinds").fill("0");
      await button(panel(page), "Lay the blinds").click();
      await tapAt(page, pointer, { x: 600, y: 330 });
      await expect(figure(page, "Sentry")).toHaveCount(0);

      const start = await spotOf(figure(page, "Scout 1"));
      await pointer.carry(await centreOf(figure(page, "Scout 1")), await pixelAt(page, { x: start.x + 150, y: start.y }));
      await expect(overlay(page, "callout")).toContainText(/^(5\.[89]|6|6\.1) in/);
      await pointer.release();
      await expect(log(page)).toContainText(/Scout 1 moves (5\.[89]|6|6\.1) in/);
      await button(page, "End turn").click();

      await pointer.tap(await centreOf(figure(page, "Blind 1")));
      await button(dock(page), "Reveal").click();
      await expect(page.getByTestId("caption")).toContainText("Behind Blind 1: Sentry");
      await (await open(page, "Dice")).getByRole("textbox").fill("Shoot: 3d6 4+");
      await button(panel(page), "Roll").click();
      const latest = panel(page).getByRole("status");
      await expect(latest.locator(".d6")).toHaveCount(3);
      const hits = (await latest.locator(".d6").allTextContents()).filter((face) => Number(face) >= 4).length;
      await expect(latest).toContainText(`${hits} of 3 dice at 4 or more`);
      await close(page);

      // The same dice again, from a button that stays where it is.
      await pointer.tap(await centreOf(figure(page, "Sentry")));
      const again = button(dock(page), "Shoot: 3d6≥4");
      const place = await centreOf(again);
      await again.click();
      await rendered(page);
      expect(apart(await centreOf(again), place)).toBeLessThan(1);
      expect(await page.evaluate(cutText)).toEqual([]);
      await button(await open(page, "Mark, edit"), "Out of action").click();

      const before = await position(page);
      await reloadPage(page);
      await expectPosition(page, before);

      await (await open(page, "Notes")).getByRole("textbox").fill("Got him <b>first</b> shot");
      await button(panel(page), "Write it in the log").click();
      await panel(page).getByText("End the game").click();
      await button(panel(page), "End it so").click();
      await expect(result(page)).toContainText("Your side wins");
      await result(page).getByRole("link", { name: "Report" }).click();
      await expect(page.getByRole("listitem").filter({ hasText: "Got him" })).toHaveText("Turn 2. Got him <b>first</b> shot");
      await expect(page.getByRole("row", { name: /Sentry/ })).toContainText("Out of action, turn 2");
      await expect(page.getByRole("row", { name: /Blind/ })).toHaveCount(0);
    });

    test("a building is dragged and turned in play", async ({ page }) => {
      await setOut(page);
      const building = terrain(page, "building").first();
      const to = { x: 450, y: 330 };
      const pointer = await pointerFor(page);
      if (screen.hasTouch) await pointer.tap(await centreOf(building));
      await pointer.drag(await centreOf(building), await pixelAt(page, to));
      await expect.poll(async () => apart(await spotOf(building), to)).toBeLessThan(6);
      const corners = await building.getAttribute("points");
      await button(dock(page), "Turn right 15°").click();
      await expect(building).not.toHaveAttribute("points", corners);
    });

    test("an unlocked table lets a man be dragged further than he could move", async ({ page }) => {
      await startGame(page);
      await button(page, "Menu").click();
      await button(sheet(page, "Menu"), "Unlock the table").click();
      const to = { x: 880, y: 30 };
      await expect(panel(page)).toBeHidden();
      await (await pointerFor(page)).drag(await centreOf(squad(page).first()), await pixelAt(page, to));
      await expect(log(page)).toContainText("is moved by hand");
      await expect.poll(async () => apart(await spotOf(squad(page).first()), to)).toBeLessThan(40);
      await button(page, "Lock").click();
      await expect(button(page, "End turn")).toBeVisible();
    });
  });
}

test("the sixth tile opens it in one tap, and every panel is usable", async ({ page }) => {
  await openHome(page);
  await page.locator(".title-card").nth(5).getByRole("link", { name: "Play Free table" }).click();
  await expect(prompt(page)).toContainText("Put some figures on the table");
  await add(page, new Mouse(page), { side: "Your side", name: "Scout", count: 1 }, { x: 300, y: 320 });
  await expectUsable(page, ".dock");
  for (const name of ["Mark, edit", "Dice", "Cards", "Notes"]) {
    await open(page, name);
    await expectUsable(page, "dialog");
    await close(page);
  }
});

test("a force keeps its photo for a later table, and a link says that it lacks it", async ({ page, friend }) => {
  const mouse = new Mouse(page);
  await setOut(page);
  await add(page, mouse, { side: "Your side", name: "Scout", count: 1 }, { x: 300, y: 320 });
  await (await open(page, "Mark, edit")).getByRole("button", { name: "Photo of Scout" }).click();
  await page.locator(".token-field input[type=file]").setInputFiles(await painted(page, "scout.png", [200, 200], [block([200, 40, 40], 0, 0, 200, 200)]));
  await page.locator(".token-field").getByRole("button", { name: /^Use/ }).click();
  const photo = figure(page, "Scout").locator("use[href^='#picture-']");
  await expect(photo).toHaveCount(1);
  await panel(page).getByText("Keep as a force").click();
  await panel(page).locator("details[open]").getByLabel("Name").fill("Patrol");
  await button(panel(page), "Keep").click();
  await expect(panel(page)).toContainText("“Patrol” is kept");
  await close(page);

  await openHome(page);
  await reloadPage(page);
  await setOut(page);
  await button(await open(page, "Figures"), "Patrol").click();
  await tapAt(page, mouse, { x: 500, y: 320 });
  await expect(photo).toHaveCount(1);
  await button(page, "Share").click();
  await expect(panel(page).getByRole("note")).toContainText("A link cannot hold your pictures");
  await close(page);

  await friend.goto(hashOf(await sharedLink(page, "Position")));
  await expect(friend.getByRole("note")).toContainText("stock art");
});
