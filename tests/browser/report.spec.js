import { openHome } from "./support/home.js";
import {
  AWKWARD_NAME, NEW_GAME, WHOLE_GAME, button, downloadFrom, expect, expectUsable, giveOrders, link, playToTheEnd,
  press, rename, test,
} from "./support/records.js";
import { pressEnter, rendered } from "./support/rendering.js";

const map = (page) => page.getByRole("img", { name: /^The table/ });
const expectMapDrawn = (page) => expect.poll(() => map(page).evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

async function openTheSample(page) {
  await page.goto(WHOLE_GAME);
  await link(page, "Report").click();
  await expectMapDrawn(page);
}

async function exported(page, format) {
  await press(page, format);
  const text = await page.getByRole("textbox", { name: format }).inputValue();
  expect((await downloadFrom(button(page, "Save as a file"))).buffer.toString()).toBe(text);
  await press(page, "Close");
  return text;
}

test("a finished game's report has its story, forces, dice and seed", async ({ page }) => {
  await openTheSample(page);
  await expect(page).toHaveTitle("Report: House Clearing · Sandtable");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["The action", "Forces and casualties", "Result", "The luck"]);
  await expect(page.getByText(/^Seed \d+\./)).toBeVisible();

  const counts = await page.locator(".histogram span").allTextContents();
  expect(counts).toHaveLength(10);
  const rolls = counts.reduce((sum, count) => sum + Number(count), 0);
  await expect(page.getByText(`${rolls} rolls of a d10`)).toBeVisible();
  await expectUsable(page);
});

test("the seed is kept back while the game goes on", async ({ page }) => {
  await page.goto("#/new/house-clearing?seed=918273645");
  await giveOrders(page, 4);
  await press(page, "Menu");
  await link(page, "Report").click();
  await expect(page.getByText("Still being fought.")).toBeVisible();
  expect((await page.content()) + (await exported(page, "Markdown"))).not.toContain("918273645");
});

test("a name stays text in the report, its map and its exports", async ({ page }) => {
  await page.goto(WHOLE_GAME);
  await press(page, "Continue");
  await page.getByTestId("result").waitFor();
  await rename(page, AWKWARD_NAME);
  await press(page, "More");
  await link(page, "Report").click();
  await expect(page.locator(".report").getByRole("heading", { name: AWKWARD_NAME })).toBeVisible();
  await expectMapDrawn(page);

  const [markdown] = (await exported(page, "Markdown")).split("\n");
  expect(markdown).toContain("Zoë 李");
  expect(markdown).not.toMatch(/<script>|[^\\]\]\(x\)/);
  const bbcode = await exported(page, "BBCode");
  expect(bbcode).toContain("Zoë 李");
  expect(bbcode.split("[/b]")).toHaveLength(bbcode.split("[b]").length);
});

test("the map is saved as a PNG", async ({ page }) => {
  await openTheSample(page);
  const { name, buffer } = await downloadFrom(button(page, "Map as PNG"));
  expect(name).toMatch(/^sandtable-house-clearing-turn-\d+\.png$/);
  expect([buffer.toString("ascii", 1, 4), buffer.readUInt32BE(16)]).toEqual(["PNG", 1600]);
  // A blank picture of this size would pack into a few kilobytes.
  expect(buffer.length).toBeGreaterThan(200_000);
});

test("it prints on a few pages, without its buttons", async ({ page }) => {
  await openTheSample(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(3);
});

test("the service record keeps the player's own results, even once the save has gone", async ({ page }) => {
  await page.goto(WHOLE_GAME);
  await press(page, "Continue");
  await page.getByTestId("result").waitFor();
  await page.goto("#/record");
  await expect(page.getByText("No battles yet")).toBeVisible();

  await page.goto(NEW_GAME);
  await playToTheEnd(page);
  const headline = await page.getByTestId("result").getByRole("heading", { level: 2 }).textContent();
  await link(page, "Report").click();
  await expect(page.locator(".opening")).toContainText(headline);
  await page.goto("#/record");
  await expect(link(page, "Report")).toBeVisible();
  await expect(page.locator(".battles")).toContainText("does not count in your record");
  await expect(page.locator(".tallies dd")).toHaveText(["0", "0", "0", "0"]);
  await expectUsable(page);

  await link(page, "Saved games").click();
  await pressEnter(button(page, "More").first());
  await press(page, "Delete");
  await link(page, "Service record").click();
  await expect(page.locator(".battles h3")).toHaveText([headline]);
  await expect(link(page, "Report")).toHaveCount(0);
});

test("a game on a real table has a thumbnail, a replay and a report too", async ({ page }) => {
  await openHome(page);
  await press(page, "Umpire my real table");
  await rendered(page);
  await link(page, "Play House Clearing").click();
  await expect(page).toHaveURL(/mode=umpire/);
  await page.goto(`${NEW_GAME}&mode=umpire`);
  await press(page, "Menu");
  await link(page, "Report").click();
  await expect(page.getByText("Played with miniatures.")).toBeVisible();
  await expectMapDrawn(page);
  await link(page, "Replay").click();
  await expect(page.locator("[data-terrain]").first()).toBeAttached();
  await page.goto("#/saved");
  await expect(page.locator('canvas:not([width="0"])')).toHaveCount(1);
});

test("the home screen and the report of a game for two draw nobody who is hidden", async ({ page }) => {
  const figuresDrawn = () => page.locator('.hero .picture use[href^="#art-base"]').count();
  const leaveAtHome = async (side) => {
    await page.goto(`#/new/firefight?seed=2&scenario=attack&side=${side}`);
    await page.getByTestId("prompt").waitFor();
    await openHome(page);
    await expect(page.getByText("Your table is as you left it")).toBeVisible();
    return figuresDrawn();
  };
  const [asTheDefender, forTwo] = [await leaveAtHome("germans"), await leaveAtHome("both")];
  expect([asTheDefender, forTwo]).toEqual([18, 12]);
  await expect(page.locator(".hero .force > *")).toHaveCount(0);

  await page.goto((await link(page, "Continue").getAttribute("href")).replace("play", "report"));
  await expect(page.getByText("none seen.")).toBeVisible();
});

test("a long word in a result's tallies stays whole on a small phone", async ({ page }) => {
  await page.goto("#/new/rearguard?seed=1");
  await page.getByTestId("prompt").waitFor();
  const result = page.getByTestId("result");
  while (!(await result.isVisible())) {
    await page.keyboard.press("b");
    await rendered(page);
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await rendered(page);
  const label = result.getByText("AP destroyed");
  const linesOfLastWord = await label.evaluate(({ firstChild }) => {
    const word = document.createRange();
    word.selectNodeContents(firstChild);
    word.setStart(firstChild, "AP ".length);
    return word.getClientRects().length;
  });
  expect(linesOfLastWord).toBe(1);
});
