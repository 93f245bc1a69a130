// What ./dev package writes, made from the site under test.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expectPosition, expectTable, hurry, reload, sheet, startGame } from "./support/game.js";
import { openHome } from "./support/home.js";
import { intrusions, serveElsewhere } from "./support/intruder.js";
import {
  WHOLE_GAME, button, downloadFrom, expect, expectUsable, figures, link, press, sharedLink, test as base,
} from "./support/records.js";
import { pressEnter } from "./support/rendering.js";
import { builtSite } from "./support/server.js";

const PACKER = fileURLToPath(new URL("../../scripts/package/main.js", import.meta.url));

/** Those that the manifest names, and that the feature `app` turns on. */
function cratesOfTheApp() {
  const options = "--format-version 1 --locked --filter-platform wasm32-unknown-unknown --no-default-features --features app";
  const { packages } = JSON.parse(execFileSync("cargo", ["metadata", ...options.split(" ")], { maxBuffer: 1e8 }));
  const { dependencies, features } = packages.find(({ name }) => name === "sandtable");
  const isInApp = ({ name, kind, optional }) => !kind && (!optional || features.app.includes(`dep:${name}`));
  const names = dependencies.filter(isInApp).map(({ name }) => name);
  return packages.filter(({ name }) => names.includes(name));
}

const test = base.extend({
  packages: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // With a space and an accent, which an address has to escape.
      const folder = mkdtempSync(join(tmpdir(), "Zoë's games "));
      execFileSync(process.execPath, [PACKER, builtSite, folder]);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

// In one worker, so that the site is packed once.
test.describe.configure({ mode: "default" });
test.use({ serviceWorkers: "allow" });

test("the zip holds the whole site, which plays from a folder of any host", async ({ page, site, packages }) => {
  const folder = test.info().outputPath("unzipped");
  mkdirSync(folder);
  const files = unzipSync(readFileSync(join(packages, "sandtable-site.zip")));
  for (const [name, bytes] of Object.entries(files)) {
    if (name.endsWith("/")) mkdirSync(join(folder, name));
    else writeFileSync(join(folder, name), bytes);
  }
  const listing = (site) => readdirSync(site, { recursive: true }).sort();
  expect(listing(folder)).toEqual(listing(builtSite));

  site.deploy(folder);
  await startGame(page);
  await hurry(page);
});

test("the zip holds the notices of Rust's library and of the app's crates", ({ packages }) => {
  const zipped = unzipSync(readFileSync(join(packages, "sandtable-site.zip")));
  const notices = new TextDecoder().decode(zipped["notices.txt"]);
  const crates = cratesOfTheApp();
  expect(crates.map(({ name }) => name)).toContain("yew");
  for (const { name, version, license } of crates) expect(notices).toContain(`\n${name} ${version} (${license})`);
  // The command line's crates are not in the app.
  expect(notices).not.toMatch(/^clap /m);
  for (const words of [
    "The Rust Project Developers",
    "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    "UNICODE LICENSE V3",
    // From a crate's own licence file, and from the manifest of one that has none.
    "Copyright (c) 2015 Alice Maz",
    "Samuel Tardieu",
  ]) {
    expect(notices).toContain(words);
  }
});

test("the offline copy leaves the notices out", () => {
  expect(readFileSync(join(builtSite, "sw.js"), "utf8")).not.toContain("notices.txt");
});

test("put on a host, the single file asks it for nothing else, and shares as the site does", async ({ page, site, packages }) => {
  site.deploy(packages);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto("sandtable.html#/new/house-clearing?seed=1");
  await press(page, "Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^http:.*sandtable\.html#\/new\//);
  expect(requests.filter((address) => !address.startsWith("blob:"))).toEqual([`${site.url}sandtable.html`]);
});

test.describe("the single file, opened from disk", () => {
  test.use({ baseURL: ({ packages }, use) => use(pathToFileURL(join(packages, "sandtable.html")).href) });

  test("shows its logo, plays, and keeps its game over a reload", async ({ page }) => {
    await openHome(page);
    const logo = page.getByRole("img", { name: "Sandtable home" });
    await expect.poll(() => logo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await page.getByRole("link", { name: "Play now" }).click();
    await expectTable(page);
    const played = await hurry(page);
    await reload(page);
    await expectPosition(page, played);
    expect(page.url()).toMatch(/^file:.*#\/play\//);
  });

  test("holds the site's notices", async ({ page }) => {
    await startGame(page);
    expect(await page.locator("#notices").textContent()).toBe(readFileSync(join(builtSite, "notices.txt"), "utf8"));
  });

  test("says what its links cannot do, and one pasted into the site opens there", async ({ page, friend }) => {
    await startGame(page);
    await hurry(page);
    await press(page, "Share");
    await expect(sheet(page, "Share").getByRole("note")).toContainText("will not open by itself");
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^#\/new\//);
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeHidden();
    await expectUsable(page, "dialog[open]");
    await press(page, "Close");

    await openHome(friend);
    await friend.getByRole("textbox", { name: "Paste a link" }).fill(await sharedLink(page, "Position"));
    await press(friend, "Open");
    await press(friend, "Continue");
    await friend.getByTestId("prompt").waitFor();
    expect(await figures(friend)).toEqual(await figures(page));
  });

  test("opens a link made on a site, and exports its map and its save", async ({ page }) => {
    await openHome(page);
    await page.getByRole("textbox", { name: "Paste a link" }).fill(`https://example.org/sandtable/${WHOLE_GAME}`);
    await press(page, "Open");
    await link(page, "Report").click();
    const map = await downloadFrom(button(page, "Map as PNG"));
    expect(map.buffer.toString("ascii", 1, 4)).toBe("PNG");

    await page.goBack();
    await press(page, "Continue");
    await press(page, "Share");
    await pressEnter(page.getByRole("button", { name: "Whole game" }));
    const save = await downloadFrom(button(page, "Save as a file"));
    expect(JSON.parse(save.buffer)).toMatchObject({ sandtable: 2, game: "house-clearing" });
  });

  test("runs the lab in a worker, and can stop it and replay a game", async ({ page }) => {
    await page.goto("#/setup/house-clearing?seed=5&buildings=3");
    await link(page, "Test this set-up").click();
    const played = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
    await expect.poll(played, { timeout: 60_000 }).toBeGreaterThan(3);
    expect(page.workers()).toHaveLength(1);
    await press(page, "Stop");
    await expect(page.getByRole("main").getByRole("status")).toHaveText(/^\d+ games of each played/);

    await press(page, "Replay");
    await expectTable(page);
  });

  test("has the veteran think in a worker", async ({ page }) => {
    await startGame(page);
    await press(page, "Hint");
    await expect(page.getByTestId("caption")).toContainText("Hint: ", { timeout: 60_000 });
    // On the page it would have thought just as well, so the worker must be seen to hold the build.
    expect(await page.workers()[0].evaluate(() => self.location.protocol)).toBe("blob:");
  });

  test("runs no script but its own, and reaches no server", async ({ page, problems }) => {
    const elsewhere = await serveElsewhere();
    await startGame(page);
    const worked = await page.evaluate(intrusions, elsewhere.url).finally(elsewhere.stop);
    expect([...worked, ...elsewhere.requests]).toEqual([]);
    await hurry(page);
    expect(problems.splice(0).join()).toContain("blocked inline");
  });
});
