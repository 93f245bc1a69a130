import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { openHome } from "./support/home.js";
import { reloadPage, rendered } from "./support/rendering.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

const FORM = "#/setup/house-clearing?mode=umpire";
const UMPIRE = "#/new/house-clearing?seed=5&mode=umpire";
const HAMLET = ["Pete’s farm", "<b>Zoë 李", "The Red Lion"];

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const start = (page) => button(page, "Start the game");
const nameOf = (page, number) => page.getByLabel(`Name of building ${number}`, { exact: true });
const sizeOf = (page, number, size) => button(page.getByLabel(`Size of building ${number}`, { exact: true }), size);
const setCount = (page, count) => button(page.getByRole("group", { name: "Buildings", exact: true }), `${count}`).click();
const firstWeapon = (page) => page.getByRole("group", { name: "Weapons" }).getByRole("combobox").first();
const names = (page) => page.getByLabel("Name of building").evaluateAll((fields) => fields.map((field) => field.value));
const tiles = (page) => page.locator("button[data-terrain]");

async function visit(page, address) {
  await rendered(page);
  await page.goto("#/saved");
  await expect(page).toHaveTitle(/Saved games/);
  await page.goto(address);
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

async function describeHamlet(page) {
  await page.goto(FORM);
  await setCount(page, 3);
  await expect.poll(() => names(page)).toHaveLength(3);
  for (const [place, name] of HAMLET.entries()) await nameOf(page, place + 1).fill(name);
  await sizeOf(page, 1, "Large").click();
  await firstWeapon(page).selectOption("pistol");
}

async function expectHamlet(page) {
  await expect.poll(() => names(page)).toEqual(HAMLET);
  await expect(sizeOf(page, 1, "Large")).toHaveAttribute("aria-pressed", "true");
  await expect(firstWeapon(page)).toHaveValue("pistol");
}

test("set-up asks only for the buildings and the squad", async ({ page }) => {
  await describeHamlet(page);
  await setCount(page, 4);
  await expect.poll(() => names(page)).toHaveLength(4);
  const fourth = await nameOf(page, 4).inputValue();
  await expectAccessible(page);
  await start(page).click();
  await expect(tiles(page)).toContainText([...HAMLET, fourth]);
  await expect(tiles(page)).toHaveCount(4);
});

test("the table outlasts the rules, a reload and another seed, and the next game is one tap", async ({ page, context }) => {
  await describeHamlet(page);
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expectHamlet(page);
  await reloadPage(page);
  await expectHamlet(page);
  await visit(page, `${FORM}&seed=77`);
  await expectHamlet(page);

  const tomorrow = await context.newPage();
  await tomorrow.goto(FORM);
  await start(tomorrow).click();
  await expect(tiles(tomorrow)).toContainText(HAMLET);
});

test("Play again opens with the same table, which can still be changed", async ({ page }) => {
  test.slow();
  await describeHamlet(page);
  await visit(page, `${FORM}&dice=app&clock=on`);
  await start(page).click();
  await expect(tiles(page)).toHaveCount(3);
  const again = page.getByRole("link", { name: "Play again" });
  // The squad stays off the table until the clock runs out.
  while (!(await again.count())) {
    await button(page, "End turn").or(again).first().waitFor();
    if (!(await again.count())) await button(page, "End turn").click();
    await rendered(page);
  }
  await again.click();
  await expectHamlet(page);
  await setCount(page, 4);
  await expect.poll(() => names(page)).toHaveLength(4);
});

test("an address wins over the table that is remembered, and leaves it as it was", async ({ page }) => {
  await describeHamlet(page);
  await visit(page, `${FORM}&buildings=6`);
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption({ label: "Easy" });
  await reloadPage(page);
  await expect.poll(() => names(page)).toHaveLength(6);

  await visit(page, UMPIRE);
  await expect(tiles(page)).toHaveCount(6);
  await expect(tiles(page).filter({ hasText: HAMLET[0] })).toHaveCount(0);
  await visit(page, FORM);
  await expectHamlet(page);
});

test("the tenth name and weapon outlast a lower count", async ({ page }) => {
  await page.goto(FORM);
  await setCount(page, 10);
  await nameOf(page, 10).fill("Signal box");
  await page.getByRole("combobox", { name: "Evans" }).selectOption("lmg");
  await setCount(page, 3);
  await nameOf(page, 1).fill("Kirk");
  await firstWeapon(page).selectOption("pistol");
  await reloadPage(page);
  await setCount(page, 10);
  await expect(nameOf(page, 10)).toHaveValue("Signal box");
  await expect(page.getByRole("combobox", { name: "Evans" })).toHaveValue("lmg");
});

test("names typed over a table from the editor leave the remembered ones alone", async ({ page }) => {
  await describeHamlet(page);
  await visit(page, "#/edit/house-clearing?seed=5&mode=umpire");
  await page.getByRole("button", { name: "Use this table" }).click();
  await nameOf(page, 1).fill("Signal box");
  await reloadPage(page);
  await expect(nameOf(page, 1)).toHaveValue("Signal box");
  await button(page, "Back to my usual table").click();
  await visit(page, FORM);
  await expectHamlet(page);
});

test("there is a way back to the standard table, and a slip can be undone", async ({ page }) => {
  await describeHamlet(page);
  await button(page, "Back to the standard table").click();
  await expect.poll(() => names(page)).toHaveLength(6);
  await button(page, "Bring them back").click();
  await expectHamlet(page);

  await button(page, "Back to the standard table").click();
  await visit(page, FORM);
  await expect(firstWeapon(page)).toHaveValue("smg");
  expect(await names(page)).not.toContain(HAMLET[0]);
  await expect(button(page, "Back to the standard table")).toHaveCount(0);
});

test("two buildings with one name hold up the start, and nothing typed is lost", async ({ page }) => {
  await describeHamlet(page);
  await nameOf(page, 2).fill("the red  lion ");
  await reloadPage(page);
  await expect(page.getByText("Buildings 2 and 3 are both called “the red lion”")).toBeInViewport();
  await expect(start(page)).toBeDisabled();
  expect(await names(page)).toEqual([HAMLET[0], "the red  lion ", HAMLET[2]]);
  await expectAccessible(page);

  await nameOf(page, 2).fill("");
  await nameOf(page, 3).fill("House 2");
  await start(page).click();
  await expect(tiles(page)).toContainText([HAMLET[0], "House 3", "House 2"]);
});

test("Start is in reach in every game, on a phone and on a laptop", async ({ page }) => {
  const games = ["house-clearing?buildings=10", "firefight?size=4x6", "kokoda?seed=1", "krip-to-pril?seed=1", "rearguard?depth=36"];
  await openHome(page);
  for (const game of games) {
    await visit(page, `#/setup/${game}&mode=umpire`);
    for (const viewport of [{ width: 390, height: 664 }, { width: 1440, height: 900 }]) {
      await page.setViewportSize(viewport);
      await expect(start(page), `${game} at ${viewport.width}`).toBeInViewport({ ratio: 1 });
    }
  }
});

/** An init script. Like WebKit's, a `strict` one refuses unless it is asked while a tap or a key is being handled. */
function mockWakeLock(isStrict) {
  window.locks = [];
  const request = async (kind) => {
    const isInATap = window.event?.isTrusted && ["touchend", "click", "keydown"].includes(window.event.type);
    if (isStrict && !isInATap) throw new DOMException("Permission was denied", "NotAllowedError");
    const lock = { kind, released: false, release: async () => (lock.released = true) };
    window.locks.push(lock);
    // Long enough for the click that follows a touch to arrive first.
    await new Promise((resolve) => setTimeout(resolve, 50));
    lock.isGranted = true;
    return lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

const locks = (page) =>
  page.evaluate(() => window.locks.map((lock) => (lock.released ? "released" : lock.isGranted && lock.kind)));

/** The browser lets go of the lock while the page is hidden. */
const leaveAndReturn = (page) =>
  page.evaluate(() => {
    window.locks.forEach((lock) => lock.release());
    document.dispatchEvent(new Event("visibilitychange"));
  });

test("the screen is kept awake, and again whenever the page comes back", async ({ page }) => {
  await page.addInitScript(mockWakeLock, false);
  await page.goto(UMPIRE);
  await expect.poll(() => locks(page)).toEqual(["screen"]);
  await leaveAndReturn(page);
  await expect.poll(() => locks(page)).toEqual(["released", "screen"]);
  await openHome(page);
  await expect.poll(() => locks(page)).toEqual(["released", "released"]);
});

test("a wake lock that is refused outside a tap is asked for in the next, and only one is held", async ({ page }) => {
  await page.addInitScript(mockWakeLock, true);
  await page.goto(UMPIRE);
  await expect(tiles(page)).toHaveCount(6);
  expect(await locks(page)).toEqual([]);

  const heading = page.getByRole("heading", { level: 1 });
  const ways = [() => heading.tap(), () => heading.click(), () => page.keyboard.press("F9")];
  for (const [earlier, act] of ways.entries()) {
    const justOne = [...Array(earlier).fill("released"), "screen"];
    await act();
    await expect.poll(() => locks(page)).toEqual(justOne);
    await act();
    expect(await locks(page)).toEqual(justOne);
    await leaveAndReturn(page);
  }

  await visit(page, FORM);
  await start(page).waitFor();
  await heading.tap();
  expect(await locks(page), "none once the game is left").toEqual(["released", "released", "released"]);
});
