import { expect } from "./fixtures.js";
import { laidOut, reloadPage, rendered } from "./rendering.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Options for `test.use`: a touch screen of this size. */
export const touchScreen = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** The bot needs about twenty orders for a game. */
export const MOST_ORDERS = 300;

export const prompt = (page) => page.getByTestId("prompt");
export const log = (page) => page.getByTestId("log");
export const turn = (page) => page.locator("header").getByText(/^Turn \d+/);
export const result = (page) => page.getByTestId("result");
export const dock = (page) => page.getByRole("region", { name: "Orders" });
/** Once its contents have arrived. */
export const sheet = (page, name) => page.getByRole("dialog", { name }).filter({ hasNot: page.locator(".fetching") });
export const notice = (page) => page.getByRole("main").getByRole("status");
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const fireButton = (page) => dock(page).getByRole("button", { name: /^Fire at/ }).first();
export const isOver = (page) => result(page).isVisible();

export async function expectTable(page) {
  await expect(page.locator("[data-figure]").first()).toBeVisible();
  await laidOut(page);
}

export async function startGame(page, options = {}) {
  const before = page.url();
  await page.goto(`#/new/house-clearing?${new URLSearchParams({ seed: 1, ...options })}`);
  await page.waitForURL(({ href, hash }) => href !== before && hash.startsWith("#/play/"));
  await expectTable(page);
}

export async function reload(page) {
  await reloadPage(page);
  await expectTable(page);
}

/** The game as the player sees it, whoever is chosen and wherever the camera is. */
export function position(page) {
  return page.evaluate(async () => {
    await window.rendered();
    return {
      log: document.querySelector("[data-testid=log]").textContent,
      figures: [...document.querySelectorAll("[data-figure]")].map(
        ({ ariaLabel, style }) => `${ariaLabel} at ${style.left} ${style.top}`,
      ),
    };
  });
}

/** It retries a failed read too, since the game's screen may have yet to appear. */
export const expectPosition = (page, expected) =>
  expect(async () => expect(await position(page)).toEqual(expected)).toPass({ timeout: 15_000 });

/** Does something that must move the game on, and returns the new position. */
export async function order(page, give) {
  const before = await position(page);
  await give();
  await expect.poll(() => position(page), "the order changes the game").not.toEqual(before);
  return position(page);
}

/** Presses Play for me, which a phone keeps in the menu. */
export function playForMe(page) {
  return order(page, async () => {
    if (await button(page, "Play for me").isVisible()) return button(page, "Play for me").click();
    await button(page, "Menu").tap();
    await button(page, "Play for me").tap();
  });
}

/** The same by its key, which is much quicker for a test that only wants to get somewhere. */
export const hurry = (page) => order(page, () => page.keyboard.press("b"));

/** Plays until `hasHappened`, and says whether it did before the game ended. */
export async function playUntil(page, hasHappened, play = hurry) {
  for (let orders = 0; orders < MOST_ORDERS; orders++) {
    if (await hasHappened()) return true;
    if (await isOver(page)) return false;
    await play(page);
  }
  throw new Error(`The game is still going after ${MOST_ORDERS} orders`);
}

export const playToTheEnd = (page, play) => playUntil(page, () => isOver(page), play);

/** Plays one seed after another until a situation comes up, so that no test depends on a seed's course. */
export async function findSituation(page, hasHappened, play) {
  for (let seed = 1; seed <= 12; seed++) {
    await startGame(page, { seed });
    if (await playUntil(page, hasHappened, play)) return;
  }
  throw new Error("The situation did not come up in twelve games");
}

/** The key and text of the open game's save. */
export function stored(page) {
  return page.evaluate(() => {
    const key = `sandtable.game.${location.hash.split("/").pop()}`;
    return { key, text: localStorage.getItem(key) };
  });
}

/** Presses Export, and returns the text of the file. */
export async function exported(page) {
  await rendered(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}
