import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cutShort, makeNextBuild, wasmIn } from "./support/builds.js";
import { button, expectTable, hurry, sheet, startGame, touchScreen } from "./support/game.js";
import { homeMarkup, liveHome, openHome } from "./support/home.js";
import { WHOLE_GAME, expect, link, test } from "./support/records.js";
import { fetchTheRest, reloadPage } from "./support/rendering.js";
import { builtSite } from "./support/server.js";

const loading = (page) => page.getByText("Loading…");
const playNow = (page) => link(page, "Play now");
const pasteBox = (page) => page.getByRole("textbox", { name: "Paste a link" });

/** Opens an address with the wasm held back, and returns a function that lets it through. */
async function openSlowly(page, address) {
  const held = new Promise((resolve) => page.route("**/*_bg.wasm", resolve));
  await page.goto(address, { waitUntil: "commit" });
  return async () => (await held).continue();
}

/** The names of the parts that the page asks for, as a list that grows. */
function partsFetched(page) {
  const parts = [];
  page.on("request", (request) => parts.push(...(request.url().match(/(?<=split_)\w+/) ?? [])));
  return parts;
}

test("the page's copy of the home screen is the app's own", async ({ page }) => {
  const copy = readFileSync(new URL("../../static/home.html", import.meta.url), "utf8");
  expect(copy, "run: node scripts/render-home.js").toBe(await homeMarkup(page));
});

test.describe("before the wasm arrives", () => {
  test.use(touchScreen(390, 664));

  test("the home screen is there with its pictures, and a tap is kept", async ({ page }) => {
    const parts = partsFetched(page);
    const letThrough = await openSlowly(page, "#/");
    await expect(playNow(page)).toBeInViewport();
    const widths = () => page.locator("main img").evaluateAll((images) => images.map((image) => image.naturalWidth > 0));
    await expect.poll(widths).toEqual(Array(7).fill(true));

    await playNow(page).tap();
    await expect(loading(page)).toBeVisible();
    await expect(page.getByRole("alert")).toBeHidden();
    await letThrough();
    await expectTable(page);
    expect(parts).toEqual(["house_clearing"]);
  });

  test("its switch works, and the app takes over the switch, the paste box and the place on the page", async ({ page }) => {
    const letThrough = await openSlowly(page, "#/");
    await button(page, "Umpire my real table").tap();
    await expect(link(page, "Play Kokoda Trail")).toHaveAttribute("href", /mode=umpire/);
    await pasteBox(page).fill("half a li");
    const scrolled = await page.evaluate(() => scrollY);
    expect(scrolled).toBeGreaterThan(500);

    await letThrough();
    await expect(liveHome(page).getByRole("button", { name: "Umpire my real table", pressed: true })).toBeVisible();
    await expect(pasteBox(page)).toHaveValue("half a li");
    await expect(pasteBox(page)).toBeFocused();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
  });

  test("a link that is pasted is opened once it can be", async ({ page }) => {
    const letThrough = await openSlowly(page, "#/");
    await pasteBox(page).fill(WHOLE_GAME);
    await button(page, "Open").tap();
    await expect(loading(page)).toBeVisible();
    await letThrough();
    await expect(button(page, "Continue")).toBeVisible();
  });

  test("any other address shows a placeholder, and a returning player is not offered a new game", async ({ page, context }) => {
    const letThrough = await openSlowly(page, "#/new/house-clearing?seed=1");
    await expect(loading(page)).toBeVisible();
    await expect(playNow(page)).toBeHidden();
    await letThrough();
    await expectTable(page);

    const later = await context.newPage();
    await openSlowly(later, "#/");
    await expect(link(later, "Play Firefight")).toBeVisible();
    await expect(playNow(later)).toBeHidden();
  });
});

test("each game is in a part of its own, and not in the first download", () => {
  const games = new URL("../../src/games/", import.meta.url);
  const folders = readdirSync(games).filter((name) => name !== "mod.rs");
  expect(folders.length).toBeGreaterThan(5);
  for (const game of folders) {
    const rulePage = readFileSync(new URL(`${game}/rules.md`, games));
    expect(readFileSync(wasmIn(builtSite)).includes(rulePage), game).toBe(false);
    expect(readFileSync(join(wasmIn(builtSite), `../split_${game}.wasm`)).includes(rulePage), game).toBe(true);
  }
});

test("a game's form, its save and its link each need that game alone, and the rest follows", async ({ page, friend }) => {
  await fetchTheRest(friend);
  const [parts, friendsParts] = [partsFetched(page), partsFetched(friend)];
  await page.goto("#/setup/firefight?seed=1");
  await button(page, "Start the game").click();
  await hurry(page);
  await reloadPage(page);
  await hurry(page);
  expect(parts).toEqual(["firefight", "firefight"]);

  const held = new Promise((resolve) => friend.route("**/split_kokoda.wasm", resolve));
  await friend.goto(WHOLE_GAME);
  await expect(button(friend, "Continue")).toBeVisible();
  await (await held).continue();
  await expect.poll(() => friendsParts).toEqual(["house_clearing", "kokoda", "firefight", "rearguard", "krip_to_pril", "free_table", "extras"]);
});

test("a sheet or a screen whose part does not come says so, and can be tried again", async ({ page, problems }) => {
  await page.route("**/split_{extras,kokoda}.wasm", (route) => route.abort());
  await startGame(page);
  await button(page, "Share").click();
  await expect(sheet(page, "Share").getByRole("alert")).toContainText("could not load");
  await page.unrouteAll();
  await page.route("**/split_kokoda.wasm", (route) => route.abort());
  await button(page, "Try again").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();

  await page.goto("#/saved");
  await expect(page.getByRole("heading", { name: "This screen could not load" })).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(button(page, "Back up everything")).toBeVisible();
  expect(problems.splice(0).filter((problem) => !/ERR_FAILED|Failed to fetch/.test(problem))).toEqual([]);
});

const FILES = { wasm: "**/*_bg.wasm", bindings: "**/sandtable-app.js", "main game": "**/split_house_clearing.wasm" };
for (const [file, pattern] of Object.entries(FILES)) {
  test(`without its ${file} the page says that it could not load, and a reload recovers`, async ({ page, problems }) => {
    await page.route(pattern, (route) => route.fulfill({ status: 404 }));
    await page.goto("#/");
    await expect(page.getByRole("alert").filter({ hasText: "Sandtable could not load" })).toBeVisible();
    await expect(loading(page)).toBeHidden();
    await expect(playNow(page)).toBeHidden();

    await page.unroute(pattern);
    await reloadPage(page);
    await expect(liveHome(page)).toBeVisible();
    expect(problems.splice(0).join()).toContain("404");
  });
}

test("without its start script the page stops saying that it is loading", async ({ page, problems }) => {
  await page.route("**/start.js", (route) => route.fulfill({ status: 404 }));
  await page.goto("#/");
  await page.evaluate(() => document.getAnimations().forEach((wait) => wait.finish()));
  expect(await loading(page).isVisible()).toBe(false);
  await expect(page.getByRole("alert")).toContainText("Sandtable has not started");
  expect(problems.splice(0).join()).toContain("404");
});

test("half a wasm in the browser's own cache does not outlast the host's repair", async ({ page, site, problems }) => {
  const folder = makeNextBuild(test.info().outputPath("site"));
  cutShort(wasmIn(folder));
  site.deploy(folder);
  await page.goto("#/");
  await expect(page.getByText("Sandtable could not load")).toBeVisible();

  makeNextBuild(folder);
  await page.reload({ waitUntil: "commit" });
  await expect(liveHome(page)).toBeVisible();
  expect(problems.splice(0).join()).toContain("CompileError");
});

test("the first visit fetches one stylesheet, and no script or wasm twice", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openHome(page);
  const code = fetched.filter((address) => /\.(js|wasm)$/.test(address));
  expect(code).toEqual([...new Set(code)]);
  expect(fetched.filter((address) => address.endsWith(".css"))).toHaveLength(1);
});
