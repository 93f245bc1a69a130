import { readFileSync, writeFileSync } from "node:fs";
import { SETUP, edit, fingers, inTray, middle, mouseDrag, pieces, saved } from "./support/editor.js";
import { DESKTOP, expectTable, touchScreen } from "./support/game.js";
import {
  CORNERS, QUARTERS, block, chooseMap, colourIn, differenceOf, expectColour, mark, onItsSide, onThePicture, painted,
  storedPictures, tablePhoto, useIt,
} from "./support/pictures.js";
import { button, downloadFrom, expect, expectUsable, hashOf, importFile, press, test } from "./support/records.js";
import { laidOut } from "./support/rendering.js";
import { terrain } from "./support/table.js";

const MAGENTA = [220, 30, 220];
const GUARDROOM = JSON.parse(readFileSync(new URL("../pictures/guardroom.uvtt", import.meta.url), "utf8"));

const byMouse = (page) => (from, to) => mouseDrag(page, from, to);
const notice = (page) => page.locator(".editor-notice");
const mapFile = (name, map) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(JSON.stringify(map)) });

async function guardroom(page) {
  const { buffer } = await painted(page, "", [240, 240], [block(MAGENTA, 0, 0, 240, 240)]);
  return mapFile("Guardroom.UVTT", { ...GUARDROOM, image: buffer.toString("base64") });
}

/** A table of 120 × 90 cm from its photo, with two buildings traced. */
async function photograph(page, drag = byMouse(page)) {
  await edit(page);
  await chooseMap(page, await tablePhoto(page));
  await mark(page, drag, CORNERS);
  await page.getByLabel("Edge 1 to 2").fill("120");
  await page.getByLabel("Edge 2 to 3").fill("90");
  await useIt(page);
  for (const left of [0.2, 0.7]) {
    await drag(await onThePicture(page, left, 0.2), await onThePicture(page, left + 0.1, 0.3));
  }
  await expect(pieces(page)).toHaveCount(2);
}

async function expectThePhoto(page) {
  await laidOut(page);
  for (const [quarter, place] of [[0.44, 0.44], [0.56, 0.44], [0.56, 0.56], [0.44, 0.56]].entries()) {
    await expectColour(page, await onThePicture(page, ...place), QUARTERS[quarter]);
  }
}

async function giveAToken(page) {
  await page.getByRole("button", { name: /^Photo of/ }).first().click();
  const squad = await painted(page, "squad.jpg", [900, 300], [block(MAGENTA, 600, 0, 300, 300)], "image/jpeg");
  await page.getByLabel("Choose a photo").setInputFiles(squad);
  await mark(page, byMouse(page), [[0.83, 0.5]]);
  await useIt(page);
}

/** On the photographed table, with a token for the first man. */
async function startAGame(page) {
  await photograph(page);
  await button(page, "Use this table").click();
  await page.locator(".force-list > summary").last().click();
  await giveAToken(page);
  await button(page, "Start the game").click();
  await expectTable(page);
}

async function expectThePictures(page) {
  await expectThePhoto(page);
  await expectColour(page, await middle(page.locator('.figure[data-figure="0"]')), MAGENTA);
}

for (const [device, screen] of Object.entries({ "a mouse": DESKTOP, "a finger": touchScreen(390, 664) })) {
  test.describe(`with ${device}`, () => {
    test.use(screen);

    test("a slanted photo is squared up, traced over and kept", async ({ page }) => {
      await photograph(page, screen.hasTouch ? (await fingers(page)).drag : byMouse(page));
      const table = await saved(page);
      expect([table.width, table.depth]).toEqual([12000, 9000]);
      const { at, traced } = table.terrain[0];
      expect(traced).toBe(true);
      expect(differenceOf([...at.centre, at.width, at.depth], [3000, 2250, 1200, 900])).toBeLessThan(60);
      await page.reload();
      await expectThePhoto(page);
      // No stock roof is painted over the building.
      await expectColour(page, await onThePicture(page, 0.25, 0.23), QUARTERS[0]);
    });
  });
}

test("a map is turned the right way up, scaled by two points and scaled down", async ({ page }) => {
  await edit(page);
  const halves = [block(QUARTERS[0], 0, 0, 2000, 3000), block(QUARTERS[2], 2000, 0, 2000, 3000)];
  await chooseMap(page, onItsSide(await painted(page, "map.jpg", [4000, 3000], halves, "image/jpeg")));
  await button(page, "A map").click();
  await expectUsable(page, "dialog");
  // The marks begin half the picture's width apart.
  await page.getByLabel("From 1 to 2").fill("300 mm");
  await useIt(page);
  expect(await saved(page)).toMatchObject({ width: 6000, depth: 8000 });
  await expectColour(page, await onThePicture(page, 0.8, 0.2), QUARTERS[0]);
  await expectColour(page, await onThePicture(page, 0.2, 0.8), QUARTERS[2]);
  const size = await page.locator("symbol > image").evaluate(async ({ href }) => {
    const picture = Object.assign(new Image(), { src: href.baseVal });
    await picture.decode();
    return [picture.width, picture.height];
  });
  expect(size).toEqual([1536, 2048]);
});

test("a Universal VTT file brings its picture, walls and doors", async ({ page }) => {
  await page.goto("#/edit/firefight");
  await chooseMap(page, await guardroom(page));
  await expect(notice(page)).toContainText("8 walls and 2 doors, at 1 in to a square.");
  await expect(terrain(page, "high wall")).toHaveCount(8);
  await expect(terrain(page, "door")).toHaveCount(1);
  await expect(inTray(page, "Trace")).toHaveAttribute("aria-pressed", "false");
  await button(page, "Use this table").click();
  await button(page, "Start the game").click();
  await expectTable(page);
  await expect(terrain(page, "high wall")).toHaveCount(8);
  await expect(page.locator(".backdrop")).toBeVisible();
});

test("bad files are refused by name, and nothing is lost", async ({ page }) => {
  await edit(page);
  const before = await saved(page);
  const huge = test.info().outputPath("huge.png");
  writeFileSync(huge, Buffer.alloc((50 << 20) + 1));
  const photo = await tablePhoto(page);
  const posts = Array.from({ length: 501 }, (_, at) => [0, 0.5].map((end) => ({ x: 3 + (at % 23) + end, y: 6 + Math.floor(at / 23) })));
  for (const [file, words] of [
    [huge, "“huge.png” is over 50 MB"],
    [{ ...photo, name: "<b>.jpg", buffer: Buffer.from("not a picture") }, "“<b>.jpg” cannot be decoded"],
    [{ ...photo, name: "cut.png", buffer: photo.buffer.subarray(0, 2000) }, "“cut.png” cannot be decoded"],
    [{ ...photo, buffer: Buffer.alloc(0) }, "“table.png” is empty"],
    [mapFile("maze.dd2vtt", { ...GUARDROOM, line_of_sight: posts }), "“maze.dd2vtt” has too many walls"],
    [mapFile("torn.df2vtt", { ...GUARDROOM, image: "AAAA" }), "“torn.df2vtt” is a damaged map: its picture cannot be decoded"],
  ]) {
    await chooseMap(page, file);
    await expect(notice(page)).toContainText(words);
  }
  expect(await saved(page)).toEqual(before);
  expect(await storedPictures(page)).toEqual([]);
});

test("a backup with pictures is restored in a new browser", async ({ page, friend }) => {
  await startAGame(page);
  await expectThePictures(page);
  const game = hashOf(page.url());
  await page.goto("#/saved");
  const backup = await downloadFrom(button(page, "Back up everything"));

  await importFile(friend, backup.buffer);
  expect(await storedPictures(friend)).toEqual(await storedPictures(page));
  await friend.goto(game);
  await friend.reload();
  await expectTable(friend);
  await expectThePictures(friend);
});

test("a link says that it lacks the pictures and opens without them, and the file has them", async ({ page, friend }) => {
  await startAGame(page);
  await press(page, "Share");
  await page.getByRole("button", { name: "Position" }).click();
  await expect(page.getByRole("note")).toContainText("A link cannot hold your pictures");
  const file = await downloadFrom(button(page, "Save as a file"));

  await friend.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(friend.getByRole("note")).toContainText("stock art");
  await button(friend, "Continue").click();
  await expectTable(friend);
  await expect(terrain(friend, "building")).toHaveCount(2);
  await expect(friend.locator(".backdrop")).toHaveCount(0);

  const game = hashOf(friend.url());
  await importFile(friend, file.buffer);
  await friend.goto(game);
  await expectTable(friend);
  await expectThePictures(friend);
});

test("the report's exported map has the photo, and a token can be removed", async ({ page }) => {
  await startAGame(page);
  const game = hashOf(page.url());
  await page.goto(game.replace("play", "report"));
  await page.reload();
  const colour = async () => colourIn(page, (await downloadFrom(button(page, "Map as PNG"))).buffer, 0.7, 0.7);
  await expect.poll(async () => differenceOf(await colour(), QUARTERS[2])).toBeLessThan(24);
  await expect(page.getByRole("rowheader").locator(".token")).toHaveCount(1);

  await page.goto(game);
  const token = page.locator('.figure use[href^="#picture-"]');
  await expect(token).toHaveCount(1);
  await press(page, "Menu");
  await press(page, "Names");
  await page.getByRole("button", { name: /^Photo of/ }).first().click();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^Photo of/ }).first().click();
  await button(page, "Remove").click();
  await expect(token).toHaveCount(0);
});

test("an enemy who can be seen is given a token from his record", async ({ page }) => {
  await page.goto("#/new/firefight?seed=3");
  await expectTable(page);
  const enemy = page.locator(".figure.opposing").first();
  const { x, y } = await middle(enemy);
  await page.mouse.click(x, y);
  await page.getByRole("button", { name: /^Record of/ }).first().click();
  await giveAToken(page);
  await expect(page.locator('.figure.opposing use[href^="#picture-"]')).toHaveCount(1);
  await expect(page.locator('.figure use[href^="#picture-"]')).toHaveCount(1);
});

test("with IndexedDB blocked the picture is shown, the player is warned, and a backup has it", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await photograph(page);
  await expectThePhoto(page);
  await expect(page.getByRole("alert").filter({ hasText: "Not saved." })).toBeVisible();
  const backup = JSON.parse((await downloadFrom(button(page, "Back up"))).buffer);
  expect(backup.pictures.map(([id]) => id)).toEqual([(await saved(page)).picture]);
});

test("the set-up screen takes a photo straight to the editor, and an import says where it belongs", async ({ page }) => {
  await page.goto("#/saved");
  const photo = await tablePhoto(page);
  await page.getByLabel("Import or restore").setInputFiles(photo);
  await expect(page.getByText(`“${photo.name}” is a picture or a map`)).toBeVisible();
  await page.goto("#/setup/free-table");
  await page.getByLabel("Use a photo or map").setInputFiles(photo);
  await expect(page.getByRole("dialog", { name: "Your picture" })).toBeVisible();
  await expect(page).toHaveURL(/#\/edit\/free-table/);
});

test("a backup made while IndexedDB is silent says what it lacks, and the next is whole", async ({ page }) => {
  await photograph(page);
  await expectThePhoto(page);
  await page.goto("#/saved");
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    window.isSilent = true;
    IDBFactory.prototype.open = function (...args) {
      if (window.isSilent) throw new DOMException("Busy", "UnknownError");
      return open.apply(this, args);
    };
  });
  await page.reload();
  const backUp = () => downloadFrom(button(page, "Back up everything"));
  expect((await backUp()).name).toMatch(/^PICTURES-MISSING-sandtable-backup/);

  await page.evaluate(() => (window.isSilent = false));
  await expect.poll(async () => JSON.parse((await backUp()).buffer).pictures?.length).toBe(1);
  expect((await backUp()).name).toMatch(/^sandtable-backup/);
});

test("a second tab gets a new picture, and one that nothing uses goes after a day", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("#/saved");
  await expect(button(other, "Back up everything")).toBeVisible();
  // A tab that is behind another gets one frame a second.
  await page.bringToFront();
  await photograph(page);
  await other.bringToFront();
  await other.goto(`#/edit/${SETUP}`);
  await expectThePhoto(other);
  await other.close();

  await chooseMap(page, await guardroom(page));
  await expect(notice(page)).toContainText("8 walls");
  await page.reload();
  await expect(page.locator("symbol > image")).toHaveCount(2);
  await page.clock.setFixedTime(Date.now() + 25 * 60 * 60 * 1000);
  await page.reload();
  await expect(page.locator("symbol > image")).toHaveCount(1);
  expect(await storedPictures(page)).toEqual([(await saved(page)).picture]);
});
