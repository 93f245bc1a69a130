// What the editor does with its input is tested natively, in tests/editor. These need a browser.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import {
  SETUP, button, edit, fingers, handle, house, inTray, middle, mouseDrag, piece, pieces, saved, shifted,
} from "./support/editor.js";
import { playToTheEnd } from "./support/game.js";
import { pressKeys, reloadPage, rendered } from "./support/rendering.js";
import { PAINTED } from "./support/table.js";

const verdict = (page) => page.locator(".editor-verdict");
const announcement = (page) => page.locator(".editor-status > [role=status]");
const nameBox = (page) => page.getByRole("textbox", { name: /^Name/ });

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test.describe("with a mouse", () => {
  test("a piece lands under the pointer, and is resized by its handle", async ({ page }) => {
    await edit(page);
    const spot = shifted(await middle(piece(page, 0)), 200, -180);
    await mouseDrag(page, await middle(inTray(page, "Cottage")), spot);
    await expect(page.getByRole("region", { name: "The chosen piece" })).toContainText(/small.*Blocks sight/);
    const landed = await middle(piece(page, 2));
    expect(Math.hypot(landed.x - spot.x, landed.y - spot.y)).toBeLessThan(2);

    const corner = await middle(handle(page, "corner"));
    await mouseDrag(page, corner, shifted(corner, 60, 20));
    await expect(page.locator(".piece-heading")).toContainText("large");
    await button(page, "Undo").click();
    await expect(page.locator(".piece-heading")).toContainText("small");
  });

  test("Escape or a right click calls off a drag for good", async ({ page }) => {
    await edit(page);
    const to = shifted(await middle(piece(page, 0)), 0, -160);
    const rightClick = () => page.mouse.down({ button: "right" }).then(() => page.mouse.up({ button: "right" }));
    for (const source of [piece(page, 0), inTray(page, "House")]) {
      for (const interrupt of [() => pressKeys(page, "Escape"), rightClick]) {
        await mouseDrag(page, await middle(source), to, { drop: false });
        await expect(page.locator(".in-the-air")).toHaveCount(1);
        await interrupt();
        await page.mouse.move(to.x + 1, to.y);
        await page.mouse.up();
        await expect(page.locator(".in-the-air")).toHaveCount(0);
        await expect(button(page, "Undo")).toBeDisabled();
      }
    }
  });

  test("gaps follow a drag, in the player's units, and the scenery is left alone", async ({ page }) => {
    await edit(page);
    await expect(page.locator(".pill.plain")).toHaveText("23 cm");
    await page.locator(PAINTED).waitFor();
    await page.evaluate(() => {
      globalThis.redraws = 0;
      for (const layer of document.querySelectorAll(".scenery")) {
        new MutationObserver(() => globalThis.redraws++).observe(layer, { subtree: true, childList: true, attributes: true });
      }
    });
    const from = await middle(piece(page, 1));
    await mouseDrag(page, from, shifted(from, -120, 0), { drop: false });
    await expect(page.locator(".pill.plain")).toHaveText(/^1[12].* cm$/);
    expect(await page.evaluate(() => globalThis.redraws)).toBe(0);
    await pressKeys(page, "Escape");
    await page.mouse.up();

    await button(page, "Size").click();
    await button(page, "Inches").click();
    await expect(page.locator(".pill.plain")).toHaveText("9.1 in");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger drags from the tray, scrolls it, taps in a wall and stretches it", async ({ page }) => {
    await edit(page);
    const finger = await fingers(page);
    const from = await middle(inTray(page, "Shop"));
    await finger.drag(from, { x: from.x - 20, y: (await middle(piece(page, 0))).y + 70 });
    await expect(page.locator(".plaque").last()).toHaveText("Bakery");

    await finger.drag(from, shifted(from, -150, 0));
    await expect.poll(() => page.locator(".tray").evaluate((tray) => tray.scrollLeft)).toBeGreaterThan(50);
    await expect(pieces(page)).toHaveCount(3);

    await expect(async () => {
      await inTray(page, "Wall").tap();
      await expect(pieces(page)).toHaveCount(4, { timeout: 2000 });
    }).toPass();
    const end = await middle(handle(page, "end"));
    await finger.drag(shifted(end, 0, 18), shifted(end, -40, -30));
    await expect.poll(async () => (await saved(page)).terrain[3].at.width).toBeGreaterThan(1800);
  });

  test("a second finger or a cancelled touch puts the piece back", async ({ page }) => {
    await edit(page);
    const finger = await fingers(page);
    const to = shifted(await middle(piece(page, 0)), 0, -60);
    for (const source of [piece(page, 0), inTray(page, "House")]) {
      const interruptions = [
        () => finger.send("touchCancel"),
        () => finger.send("touchStart", to, shifted(to, 90, 20)).then(() => finger.send("touchEnd")),
      ];
      for (const interrupt of interruptions) {
        await finger.drag(await middle(source), to, { drop: false });
        await expect(page.locator(".in-the-air")).toHaveCount(1);
        await interrupt();
        await expect(page.locator(".in-the-air")).toHaveCount(0);
        await expect(button(page, "Undo")).toBeDisabled();
      }
    }
  });

  test("after a drag into trouble, Keep is still there, and the table is neither covered nor moved", async ({ page }) => {
    await edit(page);
    const field = await page.locator(".editor-field").boundingBox();
    const finger = await fingers(page);
    await finger.drag(await middle(piece(page, 0)), await middle(piece(page, 1)));
    await expect(verdict(page)).toContainText("The Farm overlaps the Mill.");
    await button(page, "Keep").tap();
    await nameBox(page).fill("Hamlet");
    await pressKeys(page, "Enter");
    await expect(announcement(page)).toHaveText("Kept as “Hamlet”.");

    expect(await page.locator(".editor-field").boundingBox()).toEqual(field);
    for (const words of [verdict(page), announcement(page)]) {
      await expect(words).toBeInViewport({ ratio: 1 });
      expect((await words.boundingBox()).y).toBeGreaterThanOrEqual(field.y + field.height);
    }
  });
});

test("the focus follows the keyboard's work, a name stays text, and a held Enter adds one piece", async ({ page }) => {
  await edit(page);
  await pressKeys(page, "n", "ArrowRight");
  await expect(announcement(page)).toContainText("26 cm from the west edge");
  await expect(page.getByRole("application")).toBeFocused();

  await pressKeys(page, "Enter");
  await expect(nameBox(page)).toBeFocused();
  await page.keyboard.type("<script>x</script>");
  await pressKeys(page, "Enter");
  await expect(page.getByRole("application")).toBeFocused();

  await pressKeys(page, "a", "Tab");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await rendered(page);
  await expect(page.locator(".plaque")).toHaveText(["<script>x</script>", "Mill", "House"]);
});

test("the sheets report what is typed and picked in them", async ({ page }) => {
  await edit(page);
  await pressKeys(page, "n", "Enter");
  await page.getByLabel("Width").fill("1e99");
  await pressKeys(page, "Enter");
  await expect(page.getByRole("alert")).toContainText("“Width”");
  await button(page, "Close").click();

  await button(page, "Size").click();
  await page.getByLabel("West to east").selectOption({ label: "1½ ft (45.8 cm)" });
  await page.getByLabel("North to south").selectOption({ index: 6 });
  await button(page, "Move them in").click();
  await button(page, "New").click();
  await page.getByLabel("Buildings in the village").selectOption("3");
  await button(page, "Generate a village").click();
  await expect(page.locator(".table-heading")).toContainText("1.5 × 4 ft · 3 buildings");
});

test("work survives a reload and going back, and is not discarded unasked", async ({ page }) => {
  await page.goto(`#/setup/${SETUP}`);
  await button(page.getByRole("group", { name: "Buildings", exact: true }), "4").click();
  await button(page, "Edit the table").click();
  await inTray(page, "Cottage").click();
  await reloadPage(page);
  await expect(page.locator(".plaque")).toHaveCount(5);

  await page.goBack();
  await expect(button(page.getByRole("group", { name: "Buildings", exact: true }), "4")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Edit the table").click();
  await button(page, "Carry on with the last").click();
  await expect(page.locator(".plaque")).toHaveCount(5);
});

test("a table is kept, used, played on, used again and deleted", async ({ page }) => {
  await edit(page);
  await button(page, "Keep").click();
  await pressKeys(page, "Enter");
  await expect(page.getByRole("alert")).toHaveText("A name is needed.");
  await nameBox(page).fill("<b>Zoë’s</b>");
  await pressKeys(page, "Enter");
  await button(page, "Use this table").click();
  await expect(page.getByRole("group", { name: "Buildings" })).toContainText("does not apply");
  await reloadPage(page);
  await button(page, "Start the game").click();
  await expect(page.locator(".plaque")).toHaveText(["Farm", "Mill"]);
  await playToTheEnd(page);

  await page.goto("#/setup/house-clearing");
  const card = page.getByRole("button", { name: /^<b>Zoë’s<\/b>/ });
  await button(page, "Delete <b>Zoë’s</b>").click();
  await button(page, "Undo deleting <b>Zoë’s</b>").click();
  await reloadPage(page);
  await card.click();
  await expect(card).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".per-figure select")).toHaveCount(2);
  await button(page, "Delete <b>Zoë’s</b>").click();
  await reloadPage(page);
  await expect(button(page, "Start the game")).toBeVisible();
  await expect(page.locator(".own-tables")).toHaveCount(0);
});

test("with storage full the editor says so, and its table can still be used", async ({ page }) => {
  await edit(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await inTray(page, "Inn").click();
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await button(page, "Use this table").click();
  await expect(page.locator(".per-figure select")).toHaveCount(3);
});

/** What is too small to press, cannot be scrolled into sight, lies under something else or has its words cut. */
function misfits(elements) {
  return elements.flatMap((element) => {
    element.scrollIntoView({ block: "center", inline: "center" });
    const box = element.getBoundingClientRect();
    const isSmall = element.matches("button, a") && Math.min(box.width, box.height) < 44;
    const isOut = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1;
    const isCovered = !element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    const isCut = element.scrollWidth > element.clientWidth + 1;
    return isSmall || isOut || isCovered || isCut ? [element.textContent] : [];
  });
}

// The third is 1440 × 900 at 400%. The last number is the browser's font size.
const SCREENS = [
  [360, 560, 16], [664, 390, 16], [360, 225, 16], [390, 664, 24], [820, 1180, 16], [1440, 900, 16], [1440, 900, 32],
];

for (const [width, height, font] of SCREENS) {
  test(`at ${width} × ${height} with ${font} px text, all is whole, in reach and passes axe`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: font } });
    await edit(page, [house("W".repeat(40), 250, 300), house("Mill", 300, 320)]);
    await expect(button(page, "Keep")).toHaveCSS("font-size", new RegExp(`^(${font}|${font * 0.875})px`));
    for (const key of ["Escape", "n"]) {
      await pressKeys(page, key);
      const shown = page.locator("main :is(button, a, h2, p:not(.unseen)):visible");
      expect(await shown.evaluateAll(misfits)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      await expectAccessible(page);
    }
    await page.getByRole("link", { name: "Back" }).click();
    await expect(page.locator(".own-tables")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    await expectAccessible(page);
  });
}

test("under forced colours, what is pressed looks unlike what is not", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const fill = (control) => control.evaluate((element) => getComputedStyle(element).backgroundColor);
  await edit(page);
  expect(await fill(button(page, "Gaps"))).not.toBe(await fill(button(page, "Keep")));
  await page.goto("#/edit/kokoda?seed=1");
  const brush = (pressed) => page.locator(".brushes").getByRole("button", { pressed }).first();
  // An unpressed brush is see-through, so only the colour is compared.
  const colour = async (control) => (await fill(control)).match(/\d+/g).slice(0, 3);
  expect(await colour(brush(true))).not.toEqual(await colour(brush(false)));
});

test("every sheet passes axe", async ({ page }) => {
  await edit(page);
  await pressKeys(page, "n");
  for (const name of ["Name and details", "New", "Size", "Keep", "Pieces", "Table plan", "Keys"]) {
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await pressKeys(page, "Escape");
  }
});
