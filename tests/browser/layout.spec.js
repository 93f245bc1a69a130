import { expect, test } from "./support/fixtures.js";
import { button, DESKTOP, dock, expectTable, isOver, log, playUntil, startGame, touchScreen } from "./support/game.js";
import { awkwardControls, coveredFigures, cutText } from "./support/layout.js";
import { laidOut, pressKeys } from "./support/rendering.js";
import { tour } from "./support/screens.js";
import { centreOf, table, view } from "./support/table.js";

const PHONES = [[360, 560], [390, 664], [430, 780], [560, 360], [780, 430]];
const TABLETS = [[1024, 768], [768, 1024], [1180, 820], [820, 1180]];
const DESKTOPS = [[1440, 900], [1280, 720]];

const TO_A_TARGET = "until there is a target";

/** Each game's address, and how many of the bot's orders lie between one position and the next. */
const GAMES = {
  "house-clearing?seed=69&buildings=10": [0, 2, TO_A_TARGET, 3],
  "kokoda?seed=2&mission=2": [0, 4, TO_A_TARGET, 12],
  "firefight?seed=1": [0, 3, TO_A_TARGET, 6],
  "rearguard?seed=2": [0, 5, 9, 12],
  "krip-to-pril?seed=3": [0, 3, 4, 7],
};

async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await laidOut(page);
}

async function faultsOf(page, ...checks) {
  await laidOut(page);
  return (await Promise.all(checks.map((check) => page.evaluate(check)))).flat();
}

/** With nobody chosen, with a man chosen and with a target tapped, and then each drawer. Returns the targets met. */
async function inspectPosition(page, where) {
  const inspect = async (state) =>
    expect.soft(await faultsOf(page, cutText, coveredFigures, awkwardControls), `${where}, ${state}`).toEqual([]);
  await inspect("as it is");
  const window = await table(page).boundingBox();
  await pressKeys(page, "n");
  await inspect("with a man chosen");

  const odds = page.locator(".odds").filter({ visible: true }).first();
  const hasTarget = await odds.isVisible();
  const hasDrawers = await button(page, "Log").isVisible();
  if (hasTarget) {
    const { x, y } = await centreOf(odds);
    await (hasDrawers ? page.touchscreen.tap(x, y) : page.mouse.move(x, y));
    await inspect("with a target's card");
    await (hasDrawers ? pressKeys(page, "Escape") : page.mouse.move(0, 0));
  }
  expect.soft(await table(page).boundingBox(), `${where}, the table keeps its place`).toEqual(window);
  await pressKeys(page, "Escape");

  for (const drawer of hasDrawers ? ["Force", "Log"] : ["Log"]) {
    if (hasDrawers) await button(page, drawer).press("Enter");
    expect.soft(await faultsOf(page, cutText, awkwardControls), `${where}, ${drawer}`).toEqual([]);
  }
  expect.soft((await log(page).boundingBox()).height, `${where}, the log's height`).toBeGreaterThanOrEqual(200);
  await pressKeys(page, "Escape");
  return Number(hasTarget);
}

for (const [kind, screen, sizes] of [
  ["phones and tablets", touchScreen(...PHONES[0]), [...PHONES, ...TABLETS.slice(0, 2)]],
  ["desktops", DESKTOP, DESKTOPS],
]) {
  test.describe(`on ${kind}`, () => {
    test.use(screen);

    for (const [address, steps] of Object.entries(GAMES)) {
      test(`no text is cut and no figure covered in ${address}`, async ({ page }) => {
        test.slow();
        await page.goto(`#/new/${address}`);
        await expectTable(page);
        let targets = 0;
        for (const [position, orders] of steps.entries()) {
          for (const [place, size] of sizes.entries()) {
            await resize(page, size);
            // The last order is given again at each size, since choosing a man clears its news.
            if (orders === TO_A_TARGET && place === 0) await playUntil(page, () => page.locator(".odds").first().isVisible());
            else if (orders !== 0) await pressKeys(page, ...(place === 0 ? Array(orders).fill("b") : ["u", "b"]));
            expect(await isOver(page), "the game is still going").toBe(false);
            targets += await inspectPosition(page, `position ${position} at ${size.join(" × ")}`);
          }
        }
        expect(targets, "some position has a target").toBeGreaterThan(0);
      });
    }
  });
}

for (const screen of [touchScreen(360, 560), touchScreen(780, 430), touchScreen(820, 1180), DESKTOP]) {
  const { width, height } = screen.viewport;

  test.describe(`at ${width} × ${height}`, () => {
    test.use(screen);

    test("on every screen nothing scrolls sideways, and every control is at least 44 px", async ({ page }) => {
      await tour(page, async (name) => expect.soft(await page.evaluate(awkwardControls), name).toEqual([]));
    });
  });
}

test.describe("on a phone", () => {
  test.use(touchScreen(360, 560));

  test("a briefing, its draw and the player's own dice are whole", async ({ page }) => {
    await page.goto("#/new/kokoda?seed=11");
    for (const state of ["briefing", "draw"]) {
      await expect(page.getByRole("region", { name: "Briefing" }).getByRole("heading").first()).toBeInViewport();
      expect(await faultsOf(page, cutText, awkwardControls), state).toEqual([]);
      await page.getByRole("region", { name: "Briefing" }).evaluate((briefing) => briefing.scrollTo(0, 9999));
      await pressKeys(page, "e");
    }

    await startGame(page, { dice: "own" });
    await pressKeys(page, "b");
    await expect(dock(page).getByTestId("question")).toBeVisible();
    expect(await faultsOf(page, cutText, coveredFigures, awkwardControls)).toEqual([]);
  });

  test("the checks do see text that is cut, and a figure that is covered", async ({ page }) => {
    await startGame(page);
    await page.locator("h1").evaluate((title) => (title.style = "width: 3em; overflow: hidden; white-space: nowrap"));
    await page.locator(".label").first().evaluate((label) => Object.assign(label.style, { left: 0, top: 0, width: "40px", height: "100%" }));
    expect(await page.evaluate(cutText)).toContainEqual(expect.stringContaining("“House Clearing” is cut"));
    expect(await page.evaluate(coveredFigures)).toContainEqual(expect.stringContaining("is under"));
  });
});

test.describe("on a tablet", () => {
  test.use(touchScreen(...TABLETS[0]));

  test("the table has at least 70% of the screen, and stands on end when the tablet does", async ({ page }) => {
    await startGame(page);
    for (const [width, height] of TABLETS) {
      await resize(page, [width, height]);
      const drawn = await page.locator(".world").boundingBox();
      expect.soft((drawn.width * drawn.height) / (width * height), `${width} × ${height}`).toBeGreaterThanOrEqual(0.7);
      const { pixel } = await view(page);
      expect(pixel({ x: 0, y: 300 }).y > pixel({ x: 900, y: 300 }).y + 700).toBe(height > width);
    }
  });
});
