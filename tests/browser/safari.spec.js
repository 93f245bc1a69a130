// Chromium stands in for Safari, with the parts of `navigator` by which the app knows it.
import { expectPosition, hurry, reload, sheet, startGame } from "./support/game.js";
import { openHome } from "./support/home.js";
import { button, downloadFrom, expect, expectUsable, importFile, link, press, sample, stored, test } from "./support/records.js";

/** `window.shared` collects the files handed over, and `window.refusal` names the error for the next. */
function standInForAnIPhone(standalone) {
  const share = async ({ files: [file] }) => {
    const { refusal } = window;
    window.refusal = undefined;
    if (refusal) throw new DOMException("Refused for the test", refusal);
    window.shared.push({ name: file.name, text: await file.text() });
  };
  window.shared = [];
  for (const [name, value] of Object.entries({ standalone, maxTouchPoints: 5, share })) {
    Object.defineProperty(navigator, name, { value });
  }
}

const warning = (page) => page.getByRole("note").filter({ hasText: "Safari deletes saved games" });
const shared = (page) => page.evaluate(() => window.shared);

test("Safari warns from the first order, and its games reach the Home Screen app by the clipboard", async ({ page, friend: app }) => {
  for (const [player, standalone] of [[page, false], [app, true]]) {
    await player.addInitScript(standInForAnIPhone, standalone);
    await player.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  }
  await startGame(page);
  await expect(warning(page)).toBeHidden();
  const played = await hurry(page);
  await press(warning(page), "Dismiss");
  await reload(page);
  await expect(warning(page)).toBeHidden();

  await openHome(page);
  await press(warning(page), "Keep them");
  await expect(sheet(page, "Keep your games")).toContainText("Add to Home Screen");
  await expectUsable(page, "dialog");
  expect((await downloadFrom(button(page, "Back up everything"))).name).toMatch(/^sandtable-backup-/);

  await openHome(app);
  await app.evaluate(() => navigator.clipboard.writeText("A shopping list"));
  await press(app, "Paste my games");
  await expect(app.getByText("There are no games on the clipboard")).toBeVisible();

  await press(page, "Copy my games");
  await expect(page.getByText("Copied.")).toBeVisible();
  await press(app, "Paste my games");
  await expect(app.getByText("Restored 1 game")).toBeVisible();
  await link(app, "Continue").click();
  await expectPosition(app, played);
});

test("the Home Screen app hands files to the share sheet, again if refused, and after a crash", async ({ page, problems }) => {
  await page.addInitScript(standInForAnIPhone, true);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await importFile(page, sample("house-clearing/under-way.json"));
  await expect(warning(page)).toBeHidden();

  await page.evaluate(() => (window.refusal = "AbortError"));
  await press(page, "Back up everything");
  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await expect(page.getByRole("dialog")).toBeHidden();
  await press(page, "Back up everything");
  await press(sheet(page, "Your file is ready"), "Save the file");
  await expect.poll(() => shared(page)).toHaveLength(1);

  await page.evaluate(() => {
    window.scrollTo = () => {
      throw new Error("Broken for the test");
    };
    location.hash = "#/";
  });
  await press(page, "Export");
  await expect.poll(() => shared(page)).toHaveLength(2);
  for (const { name, text } of await shared(page)) {
    expect(name).toMatch(/^sandtable-backup-.*\.json$/);
    expect(Object.fromEntries(JSON.parse(text).backup)).toEqual(await stored(page));
  }
  expect(downloads).toEqual([]);
  expect(problems.splice(0).join()).toContain("Broken for the test");
});
