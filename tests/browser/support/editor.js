import { expect } from "@playwright/test";
import { openHome } from "./home.js";
import { laidOut, rendered } from "./rendering.js";

export const SETUP = "house-clearing?seed=7";
const DRAFT = "sandtable.desk.draft.house-clearing";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const inTray = (page, name) => page.locator(".tray").getByRole("button", { name, exact: true });
export const pieces = (page) => page.locator("[data-terrain]");
export const piece = (page, id) => page.locator(`[data-terrain="${id}"]`);
export const handle = (page, grip) => page.locator(`.handle[data-grip="${grip}"]`).first();

/** A piece as it is stored, from millimetres. */
function terrain(kind, x, y, width, depth, name = "", angle = 0) {
  return { kind, name, at: { centre: [x * 10, y * 10], width: width * 10, depth: depth * 10, angle } };
}

export const house = (name, x, y) => terrain({ building: "house" }, x, y, 120, 100, name);
const twoHouses = () => [house("Farm", 250, 300), house("Mill", 600, 300)];

/** Opens the editor on a table of 3 × 2 ft, as if it had been left unfinished. */
export async function edit(page, terrain = twoHouses(), size = { width: 9144, depth: 6096 }) {
  await openHome(page);
  const draft = ` ${JSON.stringify({ name: "", table: { ...size, terrain } })}`;
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [DRAFT, draft]);
  await page.goto(`#/edit/${SETUP}`);
  await expect(pieces(page)).toHaveCount(terrain.length);
  await laidOut(page);
}

/** The table as a reload would find it. */
export async function saved(page) {
  await rendered(page);
  return JSON.parse(await page.evaluate((key) => localStorage.getItem(key), DRAFT)).table;
}

export async function middle(locator) {
  await rendered(locator.page());
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const shifted = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });

export async function mouseDrag(page, from, to, { drop = true } = {}) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  if (drop) await page.mouse.up();
}

/** Real touches, which go through the browser's own scrolling and gesture handling. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  async function drag(from, to, { drop = true } = {}) {
    await send("touchStart", from);
    for (let step = 1; step <= 6; step++) {
      await send("touchMove", shifted(from, ((to.x - from.x) * step) / 6, ((to.y - from.y) * step) / 6));
    }
    if (drop) await send("touchEnd");
  }
  return { send, drag };
}
