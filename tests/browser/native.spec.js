import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";
import { button, expectTable, hurry, isOver, playToTheEnd, result, startGame, stored } from "./support/game.js";
import { simulated } from "./support/native.js";

const GAMES = [{ seed: "1" }, { seed: "2", buildings: 10 }, { seed: "18446744073709551615", entry: "north,east" }];

function playNatively({ seed, ...options }, title = "house-clearing") {
  const folder = test.info().outputPath();
  const flags = Object.entries(options).flatMap(([key, value]) => ["--option", `${key}=${value}`]);
  simulated([title, "--games", "1", "--seed", seed, "--save", folder, ...flags]);
  return JSON.parse(readFileSync(join(folder, `${title}-${seed}.json`), "utf8"));
}

/** The browser keeps earlier pages packed apart from the rest, and all the pages of a finished game. */
async function wholeSave(page) {
  const { key, text } = await stored(page);
  const { parts, save } = JSON.parse(text);
  const keys = parts.map((serial) => `${key.replace(".game.", ".part.")}.${serial}`);
  const packed = await page.evaluate((keys) => keys.map((key) => localStorage.getItem(key)), keys);
  const earlier = packed.flatMap((part) => JSON.parse(inflateSync(Buffer.from(part, "base64url"))));
  return { ...save, pages: [...earlier, ...(save.pages ?? [])] };
}

for (const game of GAMES) {
  test(`the browser and the command line play the same game for ${new URLSearchParams(game)}`, async ({ page }) => {
    const native = playNatively(game);
    expect(native.table.terrain.length).toBeGreaterThan(10);
    await startGame(page, game);
    await playToTheEnd(page);

    const { table, pages, now } = await wholeSave(page);
    expect(table).toEqual(native.table);
    expect(pages).toEqual(native.pages);
    expect(now).toEqual(native.now);
  });
}

test("the veteran gives the same orders in a worker as on the command line", async ({ page }) => {
  const game = { seed: "2", turns: 2, opponent: "veteran" };
  await page.goto(`#/new/firefight?${new URLSearchParams(game)}`);
  await expectTable(page);
  await playToTheEnd(page, async () => {
    const hisMove = button(page, "Play for me").and(page.locator(":enabled"));
    await expect(hisMove.or(result(page))).toBeVisible({ timeout: 60_000 });
    if (!(await isOver(page))) await hurry(page);
  });

  const facts = ({ pages }) => pages.flatMap((page) => page.facts);
  expect(facts(await wholeSave(page))).toEqual(facts(playNatively(game, "firefight")));
});
