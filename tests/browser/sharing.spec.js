import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { openHome } from "./support/home.js";
import {
  AWKWARD_NAME, NEW_GAME, WHOLE_GAME, button, downloadFrom, expect, expectUsable, figures, giveOrders, hashOf,
  importFile, link, playToTheEnd, press, rename, sample, sharedLink, stored, test,
} from "./support/records.js";
import { pressEnter, reloadPage } from "./support/rendering.js";

const POSITION = sample("house-clearing/under-way.txt");

const log = (page) => page.getByTestId("log");
const alert = (page) => page.getByRole("alert");
const linkBox = (page) => page.getByRole("textbox", { name: "Link" });

async function paste(page, text) {
  await openHome(page);
  await page.getByRole("textbox", { name: "Paste a link" }).fill(text);
  await press(page, "Open");
}

test("a position carries on in another browser with the same dice", async ({ page, friend }) => {
  await page.goto(NEW_GAME);
  await giveOrders(page, 5);
  await friend.goto(await sharedLink(page, /^Position/));
  await expect(friend.locator("svg.picture")).toBeVisible();
  await expect(link(friend, "Replay")).toHaveCount(0);
  expect(await stored(friend)).toEqual({});

  await press(friend, "Continue");
  expect(await figures(friend)).toEqual(await figures(page));
  await giveOrders(friend, 3);
  await giveOrders(page, 3);
  await reloadPage(friend);
  expect(await figures(friend)).toEqual(await figures(page));
});

test("a whole game brings its log and its name", async ({ page, friend }) => {
  await page.goto(NEW_GAME);
  await giveOrders(page, 5);
  await rename(page, AWKWARD_NAME);
  await link(page, "Resume").click();
  await friend.goto(await sharedLink(page, /^Whole game/));
  await expect(friend.getByRole("heading", { name: AWKWARD_NAME })).toBeVisible();
  await expect(friend).toHaveTitle(`Shared game: ${AWKWARD_NAME} · Sandtable`);
  await press(friend, "Continue");
  await expect(log(friend)).toHaveText(await log(page).textContent());

  await page.goto(await sharedLink(friend, /^Position/));
  await expect(page.getByRole("heading", { name: AWKWARD_NAME, level: 2 })).toBeVisible();
});

test("a challenge carries the result to beat, and the two are compared", async ({ page, friend }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  });
  await page.goto(NEW_GAME);
  await playToTheEnd(page);
  await page.waitForFunction(() => window.wasAskedToPersist);
  expect((await downloadFrom(button(page, "Back up everything"))).name).toMatch(/^sandtable-backup-/);

  await press(page, "Challenge a friend");
  const link = await linkBox(page).inputValue();
  // The bot gave the orders, so the result is not the player's to set.
  expect(link).not.toContain("beat=");
  await friend.goto(`${link}&beat=won-1-0-6-0`);
  await expect(friend.getByText(/^To beat: the challenger won in/)).toBeVisible();
  await playToTheEnd(friend);
  await expect(friend.getByTestId("result")).toContainText("The challenge stands");
  await expectUsable(friend, ".result");
});

test("opening a link never replaces a saved game", async ({ page }) => {
  await page.goto(NEW_GAME);
  await giveOrders(page, 2);
  const earlier = await sharedLink(page, /^Position/);
  await giveOrders(page, 2);
  const before = await stored(page);

  await page.goto(earlier);
  await expect(page.getByText("You have a save of this game already")).toBeVisible();
  await press(page, "Continue");
  await giveOrders(page, 4);
  expect(await stored(page)).toMatchObject(before);
  await page.goto("#/saved");
  await expect(page.getByRole("article")).toHaveCount(2);
});

test("a link cut short says that it is incomplete", async ({ page }) => {
  const hash = hashOf(POSITION);
  for (const length of [3, 4, 5, 40, 401, hash.length - 2]) {
    await page.goto(hash.slice(0, length));
    await expect(alert(page)).toContainText("This link is incomplete");
    await paste(page, POSITION.slice(0, POSITION.indexOf("#") + length));
    await expect(alert(page)).toContainText("This link is incomplete");
  }
  await paste(page, "See you on Tuesday");
  await expect(alert(page)).toHaveText("There is no Sandtable link in this text.");
});

test("a link that inflates past 8 MB, or is from a newer version, says so", async ({ page }) => {
  const packed = (text) => `#/g/${deflateSync(text).toString("base64url")}`;
  await page.goto(packed(" ".repeat(9 << 20)));
  await expect(alert(page)).toContainText("over 8 MB");
  await page.goto(packed('{"sandtable":99}'));
  await expect(alert(page)).toContainText("newer Sandtable");
  await expectUsable(page);
});

test("a pasted link opens however it was mangled", async ({ page }) => {
  await page.goto(`${hashOf(POSITION)}.`);
  const description = await page.getByRole("main").textContent();
  const lines = POSITION.match(/.{1,72}/g);
  const manglings = [
    lines.join("\r\n"),
    lines.map((line) => `> ${line}`).join("\n"),
    `<${POSITION}>`,
    `Have a look at ${POSITION} and tell me.`,
    encodeURIComponent(POSITION),
    `${POSITION}.`,
  ];
  for (const text of manglings) {
    await paste(page, text);
    await expect(page.getByRole("main")).toHaveText(description);
  }
});

for (const name of ["challenge", "own-challenge", "under-way", "whole-game"]) {
  test(`the sample ${name} link opens to its position`, async ({ page }) => {
    await paste(page, sample(`house-clearing/${name}.txt`));
    if (name !== "challenge") await press(page, "Continue");
    const stated = JSON.parse(sample(`house-clearing/${name}.expected`));
    const seen = stated.figures.filter(([, , isConcealed]) => !isConcealed).map(([figure]) => figure);
    expect((await figures(page)).map((figure) => figure.split(",")[0])).toEqual(seen);
  });
}

test("the link is copied and sent", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.sent = url;
      throw new DOMException("The player closed the menu", "AbortError");
    };
  });
  await page.goto(WHOLE_GAME);
  await press(page, "Continue");
  await press(page, "Share");
  const address = await linkBox(page).inputValue();
  await press(page, "Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  await press(page, "Send…");
  expect(await page.evaluate(async () => [await navigator.clipboard.readText(), window.sent])).toEqual([address, address]);
  await expectUsable(page, "dialog");

  await pressEnter(page.getByRole("button", { name: /^Whole game/ }));
  await expect(page.getByText("Copied.")).toBeHidden();
});

test("a game too long for a link is offered as a file", async ({ page }) => {
  const padded = sample("house-clearing/finished.json").replaceAll('"title":"', () => `"title":"${randomBytes(200).toString("hex")} `);
  await importFile(page, padded);
  await link(page, "Result").click();
  await press(page, "Share");
  await pressEnter(page.getByRole("button", { name: /^Whole game/ }));
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  const { buffer } = await downloadFrom(button(page, "Save as a file"));
  const entries = (save) => JSON.parse(save).pages.map(({ facts }) => facts.filter((fact) => fact.noted));
  expect(entries(buffer)).toEqual(entries(padded));
});

test("with what plain http takes away, a game ends and its link can be selected", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["clipboard", "share", "storage", "wakeLock", "serviceWorker"]) {
      delete Navigator.prototype[name];
      delete navigator[name];
    }
  });
  await page.goto(WHOLE_GAME);
  await press(page, "Continue");
  await press(page, "Challenge a friend");
  await expect(page.getByRole("dialog").getByRole("button", { name: /Copy|Send/ })).toHaveCount(0);
  await linkBox(page).click();
  const selected = await linkBox(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  expect(selected).toContain("#/new/house-clearing?check=");
});

test("the page describes itself to chat apps", async ({ page, request }) => {
  await openHome(page);
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await content("title")).toBe(await page.title());
  expect(await content("description")).toBeTruthy();
  await expect(await request.get(await content("image"))).toBeOK();
});

test("a link's screen is usable at every size", async ({ page }) => {
  await page.goto(WHOLE_GAME);
  await button(page, "Continue").waitFor();
  await expectUsable(page);
});
