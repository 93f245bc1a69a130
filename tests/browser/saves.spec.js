import { writeFileSync } from "node:fs";
import { openHome } from "./support/home.js";
import {
  AWKWARD_NAME, NEW_GAME, button, downloadFrom, expect, expectUsable, figures, giveOrders, importFile, link, press,
  rename, sample, stored, test,
} from "./support/records.js";
import { pressEnter, reloadPage } from "./support/rendering.js";

const UNDER_WAY = sample("house-clearing/under-way.json");
const FINISHED = sample("house-clearing/finished.json");

const cards = (page) => page.locator(".game-card");
const names = (page) => cards(page).getByRole("heading");
const toast = (page) => page.locator(".toast");
const thumbnails = (page) => page.locator('canvas:not([width="0"])');
const keys = async (page, kind) => Object.keys(await stored(page)).filter((key) => key.startsWith(`sandtable.${kind}.`));

async function manage(page, task) {
  await pressEnter(button(page, "More").first());
  await press(page, task);
}

test("a game is renamed, copied and resumed", async ({ page }) => {
  await page.goto(NEW_GAME);
  await giveOrders(page, 3);
  const position = await figures(page);

  await rename(page, "x".repeat(41));
  await expect(page.getByRole("dialog")).toContainText("at most 40 characters");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("x".repeat(41));
  await expectUsable(page, "dialog");
  await press(page, "Close");
  await rename(page, AWKWARD_NAME);
  await manage(page, "Copy");
  await reloadPage(page);
  await expect(names(page)).toHaveText([`${AWKWARD_NAME} (copy)`, AWKWARD_NAME]);

  await link(page, "Resume").first().click();
  await expect(page).toHaveTitle(`${AWKWARD_NAME} (copy) · Sandtable`);
  expect(await figures(page)).toEqual(position);
});

test("deletions are undone, latest first", async ({ page }) => {
  await importFile(page, FINISHED);
  await manage(page, "Copy");
  const before = await stored(page);
  await manage(page, "Delete");
  await manage(page, "Delete");
  await expect(page.getByText("0 KB of about 5 MB")).toBeVisible();
  expect(await stored(page)).toEqual({});

  await press(page, "Undo");
  await expect(names(page)).toHaveText(["House Clearing"]);
  await press(page, "Undo");
  expect(await stored(page)).toEqual(before);
});

test("an exported game opens in another browser, even after a Windows editor", async ({ page, friend }) => {
  await importFile(page, UNDER_WAY);
  await rename(page, AWKWARD_NAME);
  await press(page, "More");
  const { buffer } = await downloadFrom(button(page, "Export"));
  await press(page, "Close");

  await importFile(friend, `\ufeff${JSON.stringify(JSON.parse(buffer), null, 2).replaceAll("\n", "\r\n")}`);
  await expect(names(friend)).toHaveText([AWKWARD_NAME]);
  for (const player of [page, friend]) await link(player, "Resume").click();
  expect(await figures(friend)).toEqual(await figures(page));
});

test("a backup merges into another browser and overwrites nothing", async ({ page, friend }) => {
  await importFile(page, sample("house-clearing/backup.json"));
  await expect(toast(page)).toContainText("Restored 2 games, 1 table, 1 result and your settings.");
  await rename(page, AWKWARD_NAME);
  const { buffer } = await downloadFrom(button(page, "Back up everything"));

  await importFile(friend, UNDER_WAY);
  const before = await stored(friend);
  await reloadPage(friend);
  await importFile(friend, buffer);
  await expect(cards(friend)).toHaveCount(3);
  await expect(names(friend).filter({ hasText: AWKWARD_NAME })).toHaveCount(1);
  expect(await stored(friend)).toMatchObject(before);

  await importFile(friend, buffer);
  await expect(toast(friend)).toContainText("Nothing was added.");
});

test("a browser's storage from the first release opens, plays on, backs up and restores", async ({ page, friend }) => {
  const { backup } = JSON.parse(sample("browser.json"));
  await page.goto("#/saved");
  await page.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)), backup);
  await reloadPage(page);
  await expect(cards(page)).toHaveCount(14);
  await link(cards(page).filter({ hasText: "Zoë’s village" }), "Resume").click();
  await giveOrders(page, 1);

  await page.goto("#/saved");
  const { buffer } = await downloadFrom(button(page, "Back up everything"));
  await importFile(friend, buffer);
  await expect(toast(friend)).toContainText("Restored 14 games, 3 tables, 6 sets of house rules, 5 results and your settings.");
  expect(Object.keys(await stored(friend))).toEqual(expect.arrayContaining(backup.map(([key]) => key)));
});

test("each kind of bad file gets its own message", async ({ page }) => {
  const impossible = FINISHED.replace(/"removed":\d+/, '"removed":999');
  const files = [
    ["Dear Sir", "not a Sandtable save"],
    ["", "empty"],
    [Buffer.from([0x89, 0x50, 0xff, 0xfe]), "not UTF-8"],
    [FINISHED.slice(0, 900), "cut short"],
    [FINISHED.replace(/"sandtable":\d+/, '"sandtable":7'), "newer Sandtable"],
    [impossible, "impossible position"],
  ];
  for (const [contents, message] of files) {
    await importFile(page, contents);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await stored(page)).toEqual({});
});

test("a file over 50 MB is refused without being read", async ({ page }) => {
  await page.addInitScript(() => {
    Blob.prototype.arrayBuffer = () => {
      throw new Error("The file was read");
    };
  });
  const path = test.info().outputPath("huge.json");
  writeFileSync(path, Buffer.alloc((50 << 20) + 1));
  await page.goto("#/saved");
  await page.getByLabel("Import or restore").setInputFiles(path);
  await expect(page.getByRole("alert")).toContainText("“huge.json” is over 50 MB");
});

test("damaged saves are listed with their cause, kept and exported", async ({ page }) => {
  await importFile(page, FINISHED);
  const [part] = await keys(page, "part");
  await page.evaluate((key) => {
    localStorage.removeItem(key);
    localStorage.setItem("sandtable.game.abc", '{"sandtable":9,"marker":"kept"}');
  }, part);
  const before = await stored(page);
  await reloadPage(page);
  await expect(cards(page)).toContainText(["earlier turns are missing", "newer Sandtable"]);
  const { buffer } = await downloadFrom(button(page, "Export").last());
  expect(buffer.toString()).toContain('"marker":"kept"');
  expect(await stored(page)).toEqual(before);
});

test("thirty games are listed before their thumbnails, and Home shows only the latest", async ({ page }) => {
  await importFile(page, FINISHED);
  await page.evaluate(() => {
    const entries = Object.entries(localStorage);
    for (let copy = 1; copy < 30; copy++) {
      for (const [key, value] of entries) localStorage.setItem(key.replace(/(game|part)\.\w+/, `$1.f${copy}`), value);
    }
  });
  await reloadPage(page);
  await expect(cards(page)).toHaveCount(30);
  expect(await thumbnails(page).count()).toBeLessThan(30);
  await expect(thumbnails(page)).toHaveCount(30);
  await link(page, "Sandtable home").click();
  await expect(thumbnails(page)).toHaveCount(3);
});

test("Home and the list are usable at every size", async ({ page }) => {
  await importFile(page, sample("house-clearing/backup.json"));
  await rename(page, "W".repeat(40));
  await page.evaluate(() => localStorage.setItem("sandtable.game.abc", "{"));
  await openHome(page);
  await expect(cards(page)).toHaveCount(3);
  await expectUsable(page);
  await link(page, "Saved games").click();
  await expect(page).toHaveTitle("Saved games · Sandtable");
  await pressEnter(button(page, "More").last());
  await press(page.getByRole("dialog"), "Delete");
  await expectUsable(page);
});

const FAILURES = {
  "a panic": () => {
    const create = document.createElement.bind(document);
    document.createElement = (tag) => {
      // Export needs a link.
      if (tag === "a") return create(tag);
      throw new Error("Broken for the test");
    };
  },
  "an exception through wasm": () => {
    window.matchMedia = () => ({
      get matches() {
        throw new Error("Broken for the test");
      },
    });
  },
};

for (const [failure, breakTheBrowser] of Object.entries(FAILURES)) {
  test(`after ${failure}, Export and Reload work and the save is intact`, async ({ page, friend, problems }) => {
    await page.goto(NEW_GAME);
    await giveOrders(page, 3);
    await page.evaluate(breakTheBrowser);
    await press(page, "Play for me");
    await expect(page.getByRole("heading", { name: "Sandtable has stopped" })).toBeVisible();
    const { buffer } = await downloadFrom(button(page, "Export"));
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);

    await importFile(friend, buffer);
    await link(friend, "Resume").click();
    expect(await figures(page)).toEqual(await figures(friend));
    expect(problems.splice(0).join()).toMatch(/unreachable|Broken for the test/);
  });
}

test("a crash outside a game exports everything, and leads Home", async ({ page, problems }) => {
  await importFile(page, UNDER_WAY);
  await page.evaluate(() => {
    window.scrollTo = () => {
      throw new Error("Broken for the test");
    };
    location.hash = "#/";
  });
  const { buffer } = await downloadFrom(button(page, "Export"));
  expect(Object.fromEntries(JSON.parse(buffer).backup)).toEqual(await stored(page));
  await expectUsable(page);
  await link(page, "Home").click();
  await expect(link(page, "Continue")).toBeVisible();
  expect(problems.splice(0).join()).toContain("Broken for the test");
});

test("another script's error does not stop the game", async ({ page, problems }) => {
  await page.goto(NEW_GAME);
  await page.getByTestId("prompt").waitFor();
  await page.evaluate(() => {
    queueMicrotask(() => {
      throw new Error("Not ours");
    });
  });
  await giveOrders(page, 1);
  expect(problems.splice(0).join()).toContain("Not ours");
});
