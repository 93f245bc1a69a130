// Storage that is full or blocked, and two tabs on one game.
import { expectPosition, expectTable, exported, hurry, playForMe, playToTheEnd, reload, startGame } from "./support/game.js";
import { openHome } from "./support/home.js";
import { button, downloadFrom, expect, expectUsable, importFile, link, press, stored, test } from "./support/records.js";
import { fillStorage } from "./support/storage.js";

const warning = (page) => page.getByRole("alert").filter({ hasText: "Not saved" });
const cards = (page) => page.locator(".game-card");

/** Tries to close the tab, and says no when asked. */
async function expectAskedBeforeLeaving(page) {
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
}

test("with storage full, games are listed, backed up and guarded, and saved once there is room", async ({ page, context, friend }) => {
  await startGame(page);
  await playForMe(page);
  const address = page.url();
  await fillStorage(page);
  const before = await stored(page);

  await playForMe(page);
  const latest = await playForMe(page);
  await importFile(friend, await exported(page));
  await link(friend, "Resume").click();
  await expectPosition(friend, latest);
  await expectAskedBeforeLeaving(page);

  await startGame(page, { seed: 2 });
  await link(warning(page), "Make room").click();
  await expect(cards(page)).toContainText(["Only in this tab", "Only in this tab"]);
  await importFile(friend, (await downloadFrom(button(warning(page), "Back up"))).buffer);
  await expect(friend.locator(".toast")).toContainText("Restored 1 game. 1 item was already here.");
  expect(await stored(page)).toEqual(before);

  const other = await context.newPage();
  await openHome(other);
  await other.evaluate(() => localStorage.removeItem("filler0"));
  await expect(warning(page)).toBeHidden();
  await expect(cards(page)).toContainText(["Saved", "Saved"]);
  await other.goto(address);
  await expectPosition(other, latest);
});

test("with storage blocked, a whole game plays, and nothing covers the warning", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await startGame(page, { buildings: 3 });
  await playToTheEnd(page);
  expect(JSON.parse(await exported(page)).now).toHaveProperty("state.phase.over");

  for (const [width, height] of [[360, 560], [844, 390], [1440, 900]]) {
    await page.setViewportSize({ width, height });
    const strip = await warning(page).boundingBox();
    for (const part of [page.getByTestId("result"), page.locator("header")]) {
      expect((await part.boundingBox()).y, `at ${width}×${height}`).toBeGreaterThanOrEqual(strip.y + strip.height);
    }
  }
  await expectUsable(page, "body > .not-saved");
  await press(page, "Menu");
  await expect(warning(page.getByRole("dialog"))).toBeVisible();
});

test("a stale tab overwrites nothing, keeps its own moves, and offers the newer game", async ({ page: stale, context }) => {
  await startGame(stale);
  const current = await context.newPage();
  await current.goto(stale.url());
  await expectTable(current);
  await hurry(current);
  const newer = await hurry(current);
  const before = await stored(current);

  const own = await hurry(stale);
  await expect(stale.getByRole("alert")).toContainText("moved on in another tab");
  expect(await stored(stale)).toMatchObject(before);
  await current.goto(stale.url());
  await expectPosition(current, own);

  await button(stale, "Load the newer game").click();
  await expectPosition(stale, newer);
  await expect(stale.getByRole("alert")).toBeHidden();
  const latest = await playForMe(stale);
  await reload(stale);
  await expectPosition(stale, latest);
});
