// What the tests of links, replays, reports and saves share.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, test as base, watch } from "./fixtures.js";
import { pressEnter, rendered, trackRendering } from "./rendering.js";

export { expect };

/** Markup of every kind that a name passes through, and letters beyond ASCII. */
export const AWKWARD_NAME = "<script> ](x) [/b] Zoë 李";

export const NEW_GAME = "#/new/house-clearing?seed=1";

const SIZES = [[360, 640], [390, 844], [844, 390], [1440, 900]];

export const test = base.extend({
  /** A page in another browser, which shares no storage with the first. */
  friend: async ({ browser, site, problems }, use) => {
    const context = await browser.newContext({ baseURL: site.url });
    await trackRendering(context);
    await watch(context, site.url, problems);
    await use(await context.newPage());
    await context.close();
  },
});

export const samplePath = (name) => fileURLToPath(new URL(`../../samples/format-1/${name}`, import.meta.url));
export const sample = (name) => readFileSync(samplePath(name), "utf8").trim();
export const hashOf = (link) => link.slice(link.indexOf("#"));
export const WHOLE_GAME = hashOf(sample("house-clearing/whole-game.txt"));

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const link = (within, name) => within.getByRole("link", { name, exact: true });

/** By keyboard, since the app takes two quick clicks in one place for a double tap. */
export const press = (within, name) => pressEnter(button(within, name));

/** Yew spreads its work over several tasks, so the page may lag behind the press. */
async function giveAnOrder(page) {
  const before = await page.getByTestId("log").textContent();
  await press(page, "Play for me");
  await page.waitForFunction((text) => document.querySelector('[data-testid="log"]').textContent !== text, before);
  await rendered(page);
}

export async function giveOrders(page, count) {
  for (let order = 0; order < count; order++) await giveAnOrder(page);
}

export async function playToTheEnd(page) {
  await page.getByTestId("prompt").waitFor();
  while (!(await page.getByTestId("result").isVisible())) await giveAnOrder(page);
}

/** Every figure on the table, with its state and its place. */
export async function figures(page) {
  await page.locator("[data-figure]").first().waitFor();
  await rendered(page);
  return page
    .locator("[data-figure]")
    .evaluateAll((all) => all.map(({ ariaLabel, style }) => `${ariaLabel} at ${style.left} ${style.top}`));
}

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The link to a position or a whole game. */
export async function sharedLink(page, kind) {
  await press(page, "Share");
  await pressEnter(page.getByRole("dialog").getByRole("button", { name: kind }));
  const box = page.getByRole("textbox", { name: "Link" });
  await expect(box).toHaveValue(/#\/g\//);
  const address = await box.inputValue();
  await press(page, "Close");
  return address;
}

/** The file that a control gives. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), pressEnter(control)]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export async function importFile(page, contents) {
  await page.goto("#/saved");
  const file = { name: "chosen.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await page.getByLabel("Import or restore").setInputFiles(file);
  await page.locator(".toast").waitFor();
}

/** Renames the latest game, and leaves the list of saved games open. */
export async function rename(page, name) {
  await page.goto("#/saved");
  await pressEnter(button(page, "More").first());
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await press(page, "Rename");
}

/** At every size: no sideways scroll, no target under 44 px, and nothing serious from axe. */
export async function expectUsable(page, part = "body") {
  await rendered(page);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const faults = await page.locator(part).evaluate((root) => {
      const controls = [...root.querySelectorAll("a, button, input, textarea, summary")];
      const small = controls.filter((control) => {
        const box = control.getBoundingClientRect();
        return control.checkVisibility() && Math.min(box.width, box.height) < 43.5;
      });
      const wide = [document.documentElement, ...document.querySelectorAll(".sheet-body, .result")].filter(
        (element) => element.scrollWidth > element.clientWidth,
      );
      return [...small, ...wide].map((element) => element.outerHTML.slice(0, 100));
    });
    expect(faults, `too small or too wide at ${width}×${height}`).toEqual([]);

    // The narrowest and the widest show every part between them.
    if (width !== 360 && width !== 1440) continue;
    const { violations } = await new AxeBuilder({ page }).include(part).exclude(".outlines, .picture, .art").analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), `axe at ${width}×${height}`).toEqual([]);
  }
}
