import { expect, test } from "./support/fixtures.js";
import {
  button,
  expectPosition,
  expectTable,
  exported,
  hurry,
  playForMe,
  startGame,
  stored,
} from "./support/game.js";
import { openHome } from "./support/home.js";

const alert = (page) => page.getByRole("alert");

async function expectTheRestToWork(page) {
  await page.getByRole("link", { name: "Home", exact: true }).click();
  await page.getByRole("link", { name: "Play House Clearing" }).click();
  await button(page, "Start the game").click();
  await expectTable(page);
  await playForMe(page);
}

test("a bad address names its cause, and starts no game", async ({ page }) => {
  const CAUSES = {
    "#/nowhere": "There is no page at “#/nowhere”",
    "#/new/chess": "There is no game “chess”; choose house-clearing",
    "#/rules/draughts": "There is no game “draughts”",
    "#/new/house-clearing?buildings=11": /“buildings” must be .*3 to 10, not “11”/,
    "#/new/house-clearing?buildings=2": /“buildings” must be .*3 to 10, not “2”/,
    "#/new/house-clearing?difficulty=cruel": /“difficulty” must be .*very-easy.*not “cruel”/,
    "#/new/house-clearing?tanks=1": "There is no option “tanks”",
    "#/new/house-clearing?seed=-1": /A seed is a whole number.*not “-1”/,
    "#/new/house-clearing?seed=<b>1</b>": "not “<b>1</b>”",
    "#/new/house-clearing?check=421a1338&seed=7": "This link is incomplete",
    "#/play/123.": "This browser has no such saved game",
  };
  for (const [address, cause] of Object.entries(CAUSES)) {
    await page.goto(address);
    await expect(alert(page), address).toContainText(cause);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await expectTheRestToWork(page);
});

test("a damaged save names its cause, is kept, and can be exported", async ({ page }) => {
  await startGame(page, { seed: 2 });
  const [sound, soundAddress] = [await hurry(page), page.url()];
  await startGame(page);
  await hurry(page);
  const [{ key, text }, address] = [await stored(page), page.url()];

  const DAMAGE = [
    [text.slice(0, text.length / 2), /damaged/],
    ["a shopping list", /not a Sandtable save/],
    [text.replace(/"sandtable":\d+/, '"sandtable":999'), /newer Sandtable \(format 999\)/],
    [text.replaceAll('"house-clearing"', '"chess"'), /a game of “chess”/],
  ];
  for (const [damaged, cause] of DAMAGE) {
    await openHome(page);
    await page.evaluate(([key, damaged]) => localStorage.setItem(key, damaged), [key, damaged]);
    await page.goto(address);
    await expect(alert(page)).toHaveText(cause);
    expect(await exported(page)).toContain(damaged);
  }

  await expectTheRestToWork(page);
  await page.goto(soundAddress);
  await expectTable(page);
  await expectPosition(page, sound);
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(DAMAGE.at(-1)[0]);
});
