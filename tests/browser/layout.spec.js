import { expect, test } from "./support/fixtures.js";
import { DESKTOP, touchScreen } from "./support/game.js";
import { tour } from "./support/screens.js";

const SCREENS = [touchScreen(360, 640), touchScreen(390, 844), touchScreen(844, 390), touchScreen(820, 1180), DESKTOP];

/** Runs in the page, and describes whatever is too small, cut off at the side, or scrolls sideways. */
function layoutFaults(screenWidth) {
  // The rows that are meant to be swiped along: shortcuts to orders that the order list has too.
  const SWIPED = ".choices, .destinations";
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
