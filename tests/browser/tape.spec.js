import { expect, test } from "./support/fixtures.js";
import {
  button,
  dock,
  hurry,
  notice,
  order,
  playToTheEnd,
  position,
  reload,
  sheet,
  startGame,
  stored,
} from "./support/game.js";
import { Mouse } from "./support/pointers.js";
import { pressKeys } from "./support/rendering.js";
import {
  apart,
  centreOf,
  firstStep,
  nameOf,
  openGround,
  overlay,
  paintAt,
  pixelAt,
  shifted,
  spotOf,
  squad,
  table,
  terrain,
  view,
} from "./support/table.js";

const reading = async (page) => parseFloat(await overlay(page, "callout").textContent());

async function chooseUnits(page, units) {
  await button(page, "Menu").click();
  await button(sheet(page, "Menu"), units).click();
  await pressKeys(page, "Escape");
}

test.beforeEach(({ page }) => startGame(page));

test("the tape measures between two points, by a drag or two clicks, and gives no order", async ({ page }) => {
  const [mouse, before, { spot }] = [new Mouse(page), await position(page), await view(page)];
  const from = await firstStep(page);
  const [near, far] = [shifted(from, 20, 0), await openGround(page, { x: 600, y: 200 })];
  await button(page, "Tape").click();

  await mouse.drag(from, far);
  expect(await reading(page)).toBeCloseTo(apart(spot(from), spot(far)) / 10, 0);

  await mouse.tap(from);
  await mouse.tap(near);
  expect(await reading(page)).toBeCloseTo(apart(spot(from), spot(near)) / 10, 0);
  await expect(dock(page)).toContainText("In clear sight");

  await button(page, "Done").click();
  await expect(overlay(page, "callout")).toHaveCount(0);
  expect(await position(page)).toEqual(before);
});

test("between figures it runs from base to base", async ({ page }) => {
  const [mouse, one, other] = [new Mouse(page), squad(page).nth(0), squad(page).nth(1)];
  for (const [man, y] of [[one, 300], [other, 560]]) {
    await order(page, async () => mouse.drag(await centreOf(man), await firstStep(page, y)));
  }
  await button(page, "Tape").click();
  await mouse.drag(await centreOf(one), await centreOf(other));

  await expect(dock(page)).toContainText(`${await nameOf(one)} to ${await nameOf(other)}`);
  const twoHalfBases = apart(await spotOf(one), await spotOf(other)) - (await reading(page)) * 10;
  expect(twoHalfBases).toBeGreaterThan(18);
  expect(twoHalfBases).toBeLessThan(33);
});

test("across a building it names and outlines what blocks sight", async ({ page }) => {
  const [mouse, building] = [new Mouse(page), terrain(page, "building").first()];
  const [centre, { width }] = [await centreOf(building), await building.boundingBox()];
  await mouse.tap(centre);
  const [name] = (await notice(page).textContent()).match(/(?<=^The )[^,]+/);

  await button(page, "Tape").click();
  await mouse.drag(shifted(centre, -width / 2 - 3, 0), shifted(centre, width / 2 + 3, 0));
  await expect(dock(page)).toContainText(`The ${name} blocks sight`);
  await expect(overlay(page, "callout")).toContainText("blocked");
  const corner = await building.evaluate(({ points }) => ({ x: points[0].x, y: points[0].y }));
  expect(await paintAt(page, ".lines", await pixelAt(page, corner))).toEqual([0xcf, 0x2f, 0x1f, 255]);
});

test("inches are remembered, and read the same length", async ({ page }) => {
  async function measure() {
    await button(page, "Tape").click();
    await new Mouse(page).drag(await firstStep(page), await openGround(page, { x: 600, y: 200 }));
    return reading(page);
  }
  const centimetres = await measure();
  await button(page, "Inches").click();
  await expect(overlay(page, "callout")).toHaveText(/^[\d.]+ in /);

  await reload(page);
  expect(Math.abs((await measure()) - centimetres / 2.54)).toBeLessThan(0.15);
  await button(page, "Done").click();
  await squad(page).first().click();
  await expect(table(page).getByText("Normal 7.9 in")).toBeVisible();
});

test("a game in inches goes exactly as it does in centimetres", async ({ page }) => {
  async function course() {
    await startGame(page, { buildings: 4 });
    const figures = [];
    await playToTheEnd(page, async () => figures.push((await hurry(page)).figures));
    const { now } = JSON.parse((await stored(page)).text).save;
    expect(now).toBeDefined();
    return { figures, end: now };
  }
  const inCentimetres = await course();
  await chooseUnits(page, "Inches");
  expect(await course()).toEqual(inCentimetres);
  await button(page, "Menu").click();
  await expect(button(page, "Inches")).toHaveAttribute("aria-pressed", "true");
});

test("tapping terrain says what it does, and gives no order", async ({ page }) => {
  const EFFECTS = {
    hedge: /hedge.*Slows a move across it/i,
    wall: /wall.*Covers a man close behind it/i,
    tree: /tree.*Blocks sight/i,
    building: /building.*Blocks sight/i,
  };
  const before = await position(page);
  for (const [kind, effect] of Object.entries(EFFECTS)) {
    await new Mouse(page).tap(await centreOf(terrain(page, kind).first()));
    await expect(notice(page)).toHaveText(effect);
  }
  expect(await position(page)).toEqual(before);
});
