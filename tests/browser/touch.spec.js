import { expect, test } from "./support/fixtures.js";
import {
  button,
  dock,
  expectPosition,
  findSituation,
  order,
  playForMe,
  playToTheEnd,
  position,
  reload,
  result,
  startGame,
  stored,
  touchScreen,
  turn,
} from "./support/game.js";
import { Fingers } from "./support/pointers.js";
import { rendered } from "./support/rendering.js";
import {
  apart,
  centreOf,
  enemies,
  firstStep,
  nameOf,
  openGround,
  overlay,
  pixelAt,
  shifted,
  squad,
  table,
  terrain,
  view,
} from "./support/table.js";

const ORIGIN = { x: 0, y: 0 };

/** Changes with any pan or zoom of the table. */
const camera = async (page) => (await view(page)).spot(ORIGIN);

/** Changes with any scroll or zoom of the page. */
const pageView = (page) => page.evaluate(() => [visualViewport.pageLeft, visualViewport.pageTop, visualViewport.scale]);

const chosen = (page) => page.locator("aside button[aria-pressed=true]");

test.describe("on a phone", () => {
  test.use(touchScreen(390, 844));

  test("a game is opened by finger and played to its result", async ({ page }) => {
    await startGame(page);
    const fingers = await Fingers.on(page);
    const [first, second] = [squad(page).nth(0), squad(page).nth(1)];

    const [from, to] = [await centreOf(first), await firstStep(page)];
    await order(page, () => fingers.drag(from, to));
    expect(apart(await centreOf(first), to)).toBeLessThan(1.5);

    await fingers.tap(await centreOf(second));
    await fingers.tap(await firstStep(page, 560));
    await order(page, () => dock(page).getByRole("button", { name: /^Move/ }).tap());
    await button(page, "Orders").tap();
    await order(page, () => page.getByRole("dialog").getByRole("button", { name: /^End turn/ }).tap());
    await expect(turn(page)).toHaveText(/^Turn 2\b/);

    const building = await centreOf(terrain(page, "building").last());
    await fingers.tap(building);
    await expect(dock(page).getByRole("button", { name: /^Go to/ })).toBeVisible();
    const underWay = await order(page, () => fingers.tap(building));
    await reload(page);
    await expectPosition(page, underWay);

    await playToTheEnd(page, playForMe);
    await expect(result(page).getByRole("heading").first()).toBeInViewport({ ratio: 1 });
  });

  test("two fingers zoom, one pans, and a button fits the table again", async ({ page }) => {
    await startGame(page);
    const [fingers, whole, before] = [await Fingers.on(page), await view(page), await position(page)];
    const middle = await centreOf(table(page));

    await fingers.pinch(middle, 80, 200);
    expect((await view(page)).scale / whole.scale).toBeCloseTo(2.5, 1);
    const held = (await view(page)).spot(middle);
    expect(apart(held, whole.spot(middle))).toBeLessThan(15);

    const to = shifted(middle, 60, -90);
    await fingers.drag(middle, to);
    expect(apart((await view(page)).spot(to), held)).toBeLessThan(2);

    await button(page, "Whole table").tap();
    await expect.poll(() => camera(page)).toEqual(whole.spot(ORIGIN));
    expect(await pageView(page)).toEqual([0, 0, 1]);
    expect(await position(page)).toEqual(before);
  });

  test("the tap after a flick across the table is not lost", async ({ page }) => {
    await startGame(page);
    const fingers = await Fingers.on(page);
    const [middle, endTurn] = [await centreOf(table(page)), await centreOf(button(page, "End turn"))];
    await fingers.flick(middle, shifted(middle, 0, -200));
    await fingers.tap(endTurn);
    await expect(turn(page)).toHaveText(/^Turn 2\b/);
  });

  test("zoomed in, the camera goes to an enemy who acts", async ({ page }) => {
    await findSituation(page, async () => (await enemies(page).count()) === 1);
    const { scale } = await view(page);
    const [lair, middle] = [await centreOf(enemies(page)), await centreOf(table(page))];
    const spot = (await view(page)).spot(lair);
    await button(page, "Undo").tap();

    const fingers = await Fingers.on(page);
    await fingers.pinch(shifted(middle, 0, lair.y > middle.y ? -220 : 220), 50, 200);
    const window = await table(page).boundingBox();
    expect(Math.abs((await pixelAt(page, spot)).y - middle.y)).toBeGreaterThan(window.height / 2);

    await playForMe(page);
    await expect(enemies(page)).toBeInViewport({ ratio: 0.9 });
    expect((await view(page)).scale).toBeGreaterThan(scale * 3);
  });
});

test.describe("on the narrowest phone", () => {
  test.use(touchScreen(360, 640));
  test.beforeEach(({ page }) => startGame(page));

  test("a touch within 22 px picks the nearest figure, and does not pan", async ({ page }) => {
    const [fingers, before] = [await Fingers.on(page), await camera(page)];
    const [man, neighbour] = [squad(page).nth(2), squad(page).nth(3)];
    const [at, next] = [await centreOf(man), await centreOf(neighbour)];
    // The men stand in a line along the west edge, which is at the side or the foot of the screen.
    const inland = (pixel, by) => (at.x === next.x ? shifted(pixel, by, 0) : shifted(pixel, 0, -by));

    await fingers.tap(inland(shifted(at, (next.x - at.x) * 0.6, (next.y - at.y) * 0.6), 10));
    await expect(chosen(page)).toContainText(await nameOf(neighbour));
    await fingers.tap(inland(at, 21));
    await expect(chosen(page)).toContainText(await nameOf(man));

    await fingers.carry(inland(next, 21), await firstStep(page, 560));
    await expect(chosen(page)).toContainText(await nameOf(neighbour));
    await expect(overlay(page, "ghost")).toBeVisible();
    expect(await camera(page)).toEqual(before);
  });

  const INTERRUPTIONS = {
    "a second finger": async (fingers, at) => {
      await fingers.press(at, shifted(at, 60, -120));
      await fingers.release();
    },
    "a cancelled touch": (fingers) => fingers.cancel(),
  };

  for (const [interruption, interrupt] of Object.entries(INTERRUPTIONS)) {
    test(`${interruption} puts a held man back, and changes nothing`, async ({ page }) => {
      const [fingers, before, save] = [await Fingers.on(page), await position(page), await stored(page)];
      const [from, to] = [await centreOf(squad(page).first()), await firstStep(page)];
      await fingers.carry(from, to);
      await expect(overlay(page, "ghost")).toBeVisible();

      await interrupt(fingers, to);
      await expect(overlay(page, "ghost")).toHaveCount(0);
      expect(await position(page)).toEqual(before);
      expect(await stored(page)).toEqual(save);

      await order(page, () => fingers.drag(from, to));
    });
  }

  test("a drag from the table's margin does not scroll the page", async ({ page }) => {
    // The browser cancels a pointer when it takes the gesture for itself, even with nothing to scroll.
    await page.evaluate(() => {
      window.endings = [];
      for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => window.endings.push(type));
    });
    const [fingers, { x, y, height }] = [await Fingers.on(page), await table(page).boundingBox()];
    const margin = { x: x + 2, y: y + height / 2 };
    for (const down of [-150, 150]) await fingers.drag(margin, shifted(margin, 0, down));

    await expect.poll(() => page.evaluate(() => window.endings)).toEqual(["pointerup", "pointerup"]);
    expect(await pageView(page)).toEqual([0, 0, 1]);
  });

  test("a man lands on his last preview, and tapping makes the same move", async ({ page }) => {
    const [fingers, man] = [await Fingers.on(page), squad(page).first()];
    const [from, to] = [await centreOf(man), await firstStep(page)];
    await fingers.carry(from, to);
    await expect.poll(async () => apart(await centreOf(overlay(page, "ghost")), to)).toBeLessThan(1.5);
    const preview = await centreOf(overlay(page, "ghost"));
    const dragged = await order(page, () => fingers.release());
    expect(apart(await centreOf(man), preview)).toBeLessThan(1);

    await startGame(page);
    await fingers.tap(from);
    await fingers.tap(to);
    await expect(overlay(page, "ghost")).toBeVisible();
    expect(await centreOf(overlay(page, "ghost"))).toEqual(preview);
    expect(await order(page, () => fingers.tap(to))).toEqual(dragged);
  });

  test("tapping can make a short move, which ends within a finger's width of the man", async ({ page }) => {
    const [fingers, { spot }] = [await Fingers.on(page), await view(page)];
    const men = await Promise.all((await squad(page).all()).map(centreOf));
    const steps = men.map(async (from) => ({ from, to: await openGround(page, { x: 60, y: spot(from).y }) }));
    const { from, to } = (await Promise.all(steps)).find(({ from, to }) => apart(from, to) > 13 && apart(from, to) < 21);
    await fingers.carry(from, await firstStep(page));
    await fingers.move(to);
    const dragged = await order(page, () => fingers.release());

    await startGame(page);
    await fingers.tap(from);
    await fingers.tap(to);
    expect(await order(page, () => fingers.tap(to))).toEqual(dragged);
  });

  test("a double tap on a button acts once, and does not zoom", async ({ page }) => {
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener("click", () => window.clicks++, { capture: true });
    });
    await (await Fingers.on(page)).doubleTap(await centreOf(button(page, "End turn")));
    await expect.poll(() => page.evaluate(() => window.clicks)).toBe(2);

    await rendered(page);
    await expect(turn(page)).toHaveText(/^Turn 2\b/);
    expect(await pageView(page)).toEqual([0, 0, 1]);
  });

  test("the distance is on screen and clear of the finger, all over the table", async ({ page }) => {
    await startGame(page, { entry: "west,north,east,south" });
    const [fingers, window] = [await Fingers.on(page), await table(page).boundingBox()];
    await fingers.carry(await centreOf(squad(page).first()), await centreOf(table(page)));

    for (const x of [30, 120, 450, 790, 880]) {
      for (const y of [30, 120, 490, 580]) {
        const finger = await openGround(page, { x, y });
        await fingers.move(finger);
        const label = await overlay(page, "callout").boundingBox();
        const nearest = {
          x: Math.min(Math.max(finger.x, label.x), label.x + label.width),
          y: Math.min(Math.max(finger.y, label.y), label.y + label.height),
        };
        const where = `the label for ${x}, ${y}`;
        expect(apart(nearest, finger), where).toBeGreaterThan(30);
        expect(label.y, `${where}, which the hand would cover`).toBeLessThan(finger.y);
        expect(Math.min(label.x - window.x, label.y - window.y), where).toBeGreaterThanOrEqual(0);
        expect(label.x + label.width, where).toBeLessThanOrEqual(window.x + window.width);
      }
    }
  });
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  for (const [kind, query] of Object.entries({ "a game": "", "an umpired game": "&mode=umpire" })) {
    test(`a sideways swipe that misses the table does not leave ${kind}`, async ({ page }) => {
      await page.goto(`#/new/house-clearing?seed=1${query}`);
      await page.waitForURL(/#\/play\//);
      const [fingers, from] = [await Fingers.on(page), await centreOf(page.getByRole("heading", { level: 1 }))];
      await fingers.drag(from, { x: from.x + 700, y: from.y });
      await button(page, "Menu").click();
      await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
    });
  }
});
