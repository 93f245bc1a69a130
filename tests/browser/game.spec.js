import { expect, test } from "./support/fixtures.js";
import {
  button,
  dock,
  expectPosition,
  expectTable,
  findSituation,
  fireButton,
  hurry,
  log,
  notice,
  order,
  playForMe,
  playToTheEnd,
  position,
  prompt,
  reload,
  result,
  sheet,
  startGame,
  stored,
  turn,
} from "./support/game.js";
import { openHome } from "./support/home.js";
import { Mouse } from "./support/pointers.js";
import { hashOf, sample } from "./support/records.js";
import { pressKeys, reloadPage } from "./support/rendering.js";
import {
  apart,
  centreOf,
  enemies,
  firstStep,
  PAINTED,
  nameOf,
  overlay,
  paintAt,
  shifted,
  squad,
  table,
  terrain,
  view,
} from "./support/table.js";

test("a whole game: from home, through a drag and a reload, to the result", async ({ page }) => {
  await openHome(page);
  await page.getByRole("link", { name: "Play now" }).click();
  await expectTable(page);
  await expect(prompt(page)).toContainText("6 to act");

  await startGame(page);
  const [from, to] = [await centreOf(squad(page).first()), await firstStep(page)];
  await order(page, () => new Mouse(page).drag(from, to));
  await order(page, () => button(page, "End turn").click());
  await playForMe(page);
  const midGame = await playForMe(page);
  const asked = await prompt(page).textContent();

  await reload(page);
  await expectPosition(page, midGame);
  await expect(prompt(page)).toHaveText(asked);

  await playToTheEnd(page, playForMe);
  await expect(result(page)).toContainText("Seed 1");
  await expect(button(page, "Play for me")).toBeDisabled();
  const verdict = await result(page).textContent();
  await reload(page);
  await expect(result(page)).toHaveText(verdict);
});

test.describe("moving", () => {
  test.beforeEach(({ page }) => startGame(page));

  test("a held man shows his route and reach, and lands on his last preview", async ({ page }) => {
    const [mouse, man, to] = [new Mouse(page), squad(page).first(), await firstStep(page)];
    await mouse.carry(await centreOf(man), to);

    await expect(overlay(page, "callout")).toHaveText(/^[\d.]+ cm (cautious|normal)/);
    await expect(table(page).getByText("Cautious 10 cm")).toBeVisible();
    // The route comes straight on from the edge.
    const onTheRoute = shifted(to, -40, 0);
    expect(await paintAt(page, ".lines", onTheRoute)).toEqual([255, 255, 255, 255]);
    const preview = await centreOf(overlay(page, "ghost"));
    expect(apart(preview, to)).toBeLessThan(1.5);

    await order(page, () => mouse.release());
    expect(apart(await centreOf(man), preview)).toBeLessThan(1);
    expect(await paintAt(page, ".lines", onTheRoute)).toEqual([0, 0, 0, 0]);
  });

  test("a drag changes nothing on the page but the ghost, its call-out and the canvases", async ({ page }) => {
    const mouse = new Mouse(page);
    await mouse.carry(await centreOf(squad(page).first()), await firstStep(page, 200));
    await page.locator(PAINTED).waitFor();
    await expect(prompt(page)).toContainText("Let go");
    await page.waitForTimeout(400);
    await expect(dock(page).getByText(/: move [\d.]+ cm/)).toBeVisible();
    // With the clock stopped, the pointer never comes to rest.
    await page.evaluate(() => {
      const later = setTimeout;
      window.setTimeout = (task, delay) => (delay ? 0 : later(task));
      window.changed = new Set();
      const note = ({ target }) => window.changed.add((target.closest ? target : target.parentElement).closest(".ghosts, .marks") ? "live" : target.outerHTML);
      const watcher = new MutationObserver((changes) => changes.forEach(note));
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
    await mouse.move(await firstStep(page, 300));
    await expect(dock(page).getByText(/: move [\d.]+ cm/), "which is out of date").toBeHidden();
    await page.evaluate(() => window.changed.clear());
    const to = await firstStep(page, 400);
    await mouse.move(to);
    await expect.poll(async () => apart(await centreOf(overlay(page, "ghost")), to)).toBeLessThan(1.5);
    expect(await page.evaluate(() => [...window.changed])).toEqual(["live"]);
  });

  const CALLS_OFF = {
    Escape: (page) => pressKeys(page, "Escape"),
    "a right click": async (page) => {
      await page.mouse.down({ button: "right" });
      await page.mouse.up({ button: "right" });
    },
  };

  for (const [way, callOff] of Object.entries(CALLS_OFF)) {
    test(`${way} calls a drag off, however the mouse goes on`, async ({ page }) => {
      const [mouse, save, to] = [new Mouse(page), await stored(page), await firstStep(page)];
      await mouse.carry(await centreOf(squad(page).first()), to);
      await callOff(page);
      await mouse.move(shifted(to, 1, 0));
      await mouse.release();
      expect(await stored(page)).toEqual(save);
    });
  }

  test("clicking a building and confirming sends the whole squad there", async ({ page }) => {
    await new Mouse(page).tap(await centreOf(terrain(page, "building").first()));
    const confirm = dock(page).getByRole("button", { name: /^Go to/ });
    const place = (await confirm.textContent()).replace("Go to ", "");
    await confirm.click();
    await expect(log(page)).toContainText(`and 5 others make for ${place}`);
  });

  test("the address is never written during a drag", async ({ page }) => {
    const [mouse, from, to] = [new Mouse(page), await centreOf(squad(page).first()), await firstStep(page)];
    await page.evaluate(() => {
      window.addressWrites = 0;
      window.navigation.addEventListener("navigate", () => window.addressWrites++);
    });
    await mouse.carry(from, to);
    await page.mouse.move(to.x, to.y + 200, { steps: 15 });
    await mouse.move(to);
    await expect(overlay(page, "ghost")).toBeVisible();
    expect(await page.evaluate(() => window.addressWrites)).toBe(0);

    // The counter does see a write.
    await page.evaluate(() => history.replaceState(null, "", location.href));
    expect(await page.evaluate(() => window.addressWrites)).toBe(1);
  });

  test("the wheel zooms about the pointer, a drag or two fingers pan, and one button fits the table again", async ({ page }) => {
    const [mouse, whole, at] = [new Mouse(page), await view(page), await centreOf(table(page))];
    await mouse.move(at);
    for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -100);
    await expect.poll(async () => (await view(page)).scale).toBeGreaterThan(whole.scale * 2);
    expect(apart((await view(page)).spot(at), whole.spot(at))).toBeLessThan(2);

    const to = { x: at.x - 120, y: at.y + 80 };
    await mouse.drag(at, to);
    expect(apart((await view(page)).spot(to), whole.spot(at))).toBeLessThan(2);

    await page.mouse.wheel(30, 0);
    await expect.poll(async () => apart((await view(page)).pixel(whole.spot(at)), shifted(to, -30, 0))).toBeLessThan(2);

    await button(page, "Whole table").click();
    await expect.poll(async () => (await view(page)).spot(at)).toEqual(whole.spot(at));
    await expect(button(page, "Whole table")).toBeHidden();
  });
});

test("a shot shows its odds first, and logs the die, the same modifiers and the result", async ({ page }) => {
  // One who is close rolls first, and may spoil the shot.
  const shot = () => fireButton(page).filter({ hasNotText: /rolls first|No roll could matter/ });
  await findSituation(page, () => shot().isVisible());
  const offer = await shot().textContent();
  expect(offer).toMatch(/\d+% (out of action|neutralized|suppressed)/);
  const [, target, needed] = offer.match(/^Fire at (.+?): needs (\d+)/);
  const modifiers = await shot().locator(".chip").allTextContents();
  const values = modifiers.map((text) => Number(text.replace("−", "-").match(/[+-]?\d+\s*$/)));
  expect(values.reduce((sum, value) => sum + value)).toBe(Number(needed));

  await order(page, () => shot().click());
  const entry = log(page).locator(".fresh", { hasText: `fires at ${target}` }).last();
  await expect(entry.locator(".chip")).toHaveText(modifiers);
  await expect(entry).toContainText(`Needs ${needed}`);
  const die = Number((await entry.textContent()).match(/^Rolled (\d+)/)[1]);
  await expect(entry).toContainText(die >= needed ? "out of action" : /miss|suppressed|neutralized/);
});

test.describe("undo", () => {
  test("Redo, or the same orders, bring the same dice, even after a reload", async ({ page }) => {
    await startGame(page);
    const course = [await position(page)];
    for (let orders = 0; orders < 4; orders++) course.push(await hurry(page));
    expect(course.at(-1).log.match(/Rolled/g).length).toBeGreaterThan(2);

    for (const earlier of course.slice(0, -1).reverse()) {
      await button(page, "Undo").click();
      await expectPosition(page, earlier);
    }
    await expect(button(page, "Undo")).toBeDisabled();

    await button(page, "Redo").click();
    await expectPosition(page, course[1]);
    await pressKeys(page, "Control+Shift+Z");
    await expectPosition(page, course[2]);
    await pressKeys(page, "u", "u");

    await reload(page);
    for (const later of course.slice(1)) expect(await hurry(page)).toEqual(later);
  });

  test("the page keeps nothing of an enemy who has not been found yet", async ({ page }) => {
    await findSituation(page, async () => (await enemies(page).count()) > 0);
    const enemy = await nameOf(enemies(page).first());
    expect(await page.content()).toContain(enemy);

    await button(page, "Undo").click();
    await expect(enemies(page)).toHaveCount(0);
    await expect(notice(page)).toContainText("will fall the same way again");
    expect(await page.content()).not.toContain(enemy);
  });

  test("taking back the last order closes the pile again", async ({ page }) => {
    await startGame(page, { buildings: 3 });
    let before;
    await playToTheEnd(page, async () => {
      before = await page.getByRole("complementary").textContent();
      await hurry(page);
    });
    await button(page, "Undo").click();
    await expect(result(page)).toHaveCount(0);
    await expect(page.getByRole("complementary")).toHaveText(before);
    expect(await page.content()).not.toContain("Seed 1");
  });
});

test("a reload of a challenge link continues that game, and starts no other", async ({ page }) => {
  await startGame(page, { seed: 7 });
  const played = await playForMe(page);
  await reload(page);
  await expectPosition(page, played);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")))).toHaveLength(1);
});

test("several games are kept, and each opens as it was left", async ({ page }) => {
  const games = [];
  for (const seed of [1, 2, 3]) {
    await startGame(page, { seed });
    games.push({ address: new URL(page.url()).hash, left: await hurry(page) });
  }
  await openHome(page);
  await reloadPage(page);
  await page.getByRole("link", { name: "Continue" }).click();
  await expectTable(page);
  await expectPosition(page, games.at(-1).left);

  for (const { address, left } of games) {
    await page.getByRole("link", { name: "Sandtable home" }).click();
    await page.locator(`a[href="${address}"]`).last().click();
    await expectTable(page);
    await expectPosition(page, left);
  }
});

test("the new-game form's options take effect", async ({ page }) => {
  const choose = (group, name) => button(page.getByRole("group", { name: group, exact: true }), name).click();
  await openHome(page);
  await page.getByRole("link", { name: "Play House Clearing" }).click();
  await choose("Buildings", "4");
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption({ label: "Very easy" });
  await choose("Against the clock", "On");
  await choose("Come on from", "East");
  await choose("Come on from", "West");
  await page.getByRole("group", { name: "Weapons" }).getByRole("combobox").first().selectOption("Pistol");
  await button(page, "Start the game").click();

  await expect(terrain(page, "building")).toHaveCount(4);
  await expect(squad(page)).toHaveCount(8);
  await expect(log(page)).toContainText("4 enemies and 4 blanks");
  await expect(turn(page)).toHaveText(/^Turn 1 of \d+/);
  await expect(squad(page).first()).toHaveAccessibleName(/Pistol/);
  expect((await view(page)).spot(await centreOf(squad(page).first())).x).toBeGreaterThan(900);
});

test("a challenger's score is dropped when the form changes the game", async ({ page }) => {
  await page.goto(`#/setup/${hashOf(sample("house-clearing/challenge.txt")).replace("#/new/", "")}`);
  await expect(page).toHaveURL(/beat=/);
  await button(page, "Another village").click();
  await expect(page).not.toHaveURL(/beat=/);
});

test("a table's plan can be printed before the game", async ({ page }) => {
  await page.goto("#/setup/house-clearing?seed=5&mode=umpire");
  await page.getByLabel("Name of building 1").fill("Town Hall");
  await button(page.getByLabel("Size of building 1"), "Large").click();
  await button(page, "Table plan").click();
  await expect(sheet(page, "Table plan").getByRole("listitem").first()).toContainText("Town Hall (large)");
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test.describe("the rules", () => {
  test("open from their address", async ({ page }) => {
    await page.goto("#/rules/house-clearing");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("House Clearing");
    const last = page.getByRole("navigation", { name: "Sections of the rules" }).getByRole("button").last();
    const heading = page.getByRole("heading", { name: await last.textContent(), exact: true });
    await expect(heading).not.toBeInViewport();
    await last.click();
    await expect(heading).toBeInViewport();
  });

  test("open from a log entry, at the rule behind it", async ({ page }) => {
    const search = log(page).getByRole("button", { name: / search(es)? the / }).first();
    await findSituation(page, () => search.isVisible());
    const before = await position(page);
    await search.click();
    await expect(sheet(page, "Rules").getByRole("heading", { name: /search/i }).first()).toBeInViewport();

    await pressKeys(page, "Escape");
    await expect(sheet(page, "Rules")).toBeHidden();
    expect(await position(page)).toEqual(before);
  });
});
