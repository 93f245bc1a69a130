import { expect, test } from "./support/fixtures.js";
import { DESKTOP, dock, expectTable, hurry, position, startGame, touchScreen } from "./support/game.js";
import { pressEnter } from "./support/rendering.js";
import { tour } from "./support/screens.js";
import { table, view } from "./support/table.js";

const SCREENS = [touchScreen(360, 640), touchScreen(390, 844), touchScreen(844, 390), touchScreen(820, 1180), DESKTOP];

/** Runs in the page, and describes whatever is too small, cut off at the side, or scrolls sideways. */
function layoutFaults(screenWidth) {
  // The rows that are meant to be swiped along: shortcuts to what the order list has too.
  const SWIPED = ".swiped";
  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const scrollsSideways = (element) =>
    element.scrollWidth > element.clientWidth && /auto|scroll/.test(getComputedStyle(element).overflowX);
  // A control can stretch its `::after` over the whole of the card that it is in.
  const targetOf = (control) => {
    const { content, position, inset } = getComputedStyle(control, "::after");
    const isStretched = content !== "none" && position === "absolute" && inset === "0px";
    return isStretched && getComputedStyle(control).position === "static" ? control.offsetParent : control;
  };

  if (document.documentElement.scrollWidth > screenWidth) faults.push("the page scrolls sideways");
  for (const part of shown(`:not(${SWIPED})`).filter(scrollsSideways)) {
    faults.push(`“${part.className}” scrolls sideways`);
  }

  const controls = shown("button, a[href], select, input, textarea, summary");
  if (controls.length === 0) faults.push("there are no controls");
  for (const control of controls) {
    const { width, height } = targetOf(control).getBoundingClientRect();
    const { left, right } = (control.closest(SWIPED) ?? control).getBoundingClientRect();
    const name = `“${control.textContent || control.ariaLabel || control.className}”`;
    if (Math.min(width, height) < 43.95) faults.push(`${name} is ${width} × ${height} px`);
    if (left < 0 || right > screenWidth + 0.5) faults.push(`${name} is off the side of the screen`);
  }
  return faults;
}

for (const screen of SCREENS) {
  const { width, height } = screen.viewport;

  test.describe(`at ${width} × ${height}`, () => {
    test.use(screen);

    test("nothing scrolls sideways, and every control is at least 44 px", async ({ page }) => {
      await tour(page, async (name) => expect.soft(await page.evaluate(layoutFaults, width), name).toEqual([]));
    });
  });
}

/** The text of each of `above` that lies over any of `below`, itself apart. */
async function covering(above, below) {
  const [uppers, lowers] = [await above.elementHandles(), await below.elementHandles()];
  expect(Math.min(uppers.length, lowers.length), "there is something to compare").toBeGreaterThan(0);
  return above.page().evaluate(
    ([uppers, lowers]) => {
      const overlap = (one, other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        return one !== other && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      };
      return uppers.filter((upper) => lowers.some((lower) => overlap(upper, lower))).map((upper) => upper.textContent);
    },
    [uppers, lowers],
  );
}

test.describe("on a phone", () => {
  test.use({ ...touchScreen(390, 844), reducedMotion: "no-preference" });

  test("with figures at both ends of the table, neither a tip nor a roll hides any", async ({ page }) => {
    await page.goto("#/new/firefight?seed=3");
    await expectTable(page);
    expect(await covering(page.locator(".tip"), page.locator("[data-figure]"))).toEqual([]);

    await dock(page).getByRole("button", { name: /^Advance/ }).tap();
    await pressEnter(dock(page).getByRole("button", { name: /^Fire at/ }).first());
    await expect(page.locator(".telling")).not.toBeEmpty();
    expect(await covering(page.locator(".telling"), table(page))).toEqual([]);
  });

  test("the arrow at the end of a row scrolls it, and gives no order", async ({ page }) => {
    await startGame(page);
    const before = await position(page);
    const last = page.locator(".destinations > button").last();
    await expect(last).not.toBeInViewport();

    const { x, y, width, height } = await page.locator(".destinations").boundingBox();
    await page.touchscreen.tap(x + width - 12, y + height / 2);
    await expect(last).toBeInViewport();
    expect(await position(page)).toEqual(before);
  });
});

test.describe("on the smallest phone", () => {
  test.use(touchScreen(360, 640));

  test("the plaques of ten buildings keep clear of each other", async ({ page }) => {
    await startGame(page, { seed: 3, buildings: 10 });
    expect(await covering(page.locator(".plaque"), page.locator(".plaque"))).toEqual([]);
  });

  test("a long title and its odds both fit on their card", async ({ page }) => {
    await startGame(page, { seed: 5 });
    await hurry(page);
    const card = dock(page).getByRole("button", { name: /^Search the .* until contact/ });
    await expect(card.locator(".needs")).toBeInViewport({ ratio: 1 });
    await expect(card.locator(".chances")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on an upright tablet", () => {
  test.use(touchScreen(820, 1180));

  test("the table is turned, with its west edge at the bottom", async ({ page }) => {
    await startGame(page);
    const { pixel } = await view(page);
    expect(pixel({ x: 0, y: 300 }).y).toBeGreaterThan(pixel({ x: 900, y: 300 }).y + 700);
  });
});
