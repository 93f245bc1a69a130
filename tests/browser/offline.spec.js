import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cutShort, makeNextBuild, NEXT, wasmIn } from "./support/builds.js";
import { expect, test } from "./support/fixtures.js";
import { button, sheet } from "./support/game.js";
import { fetchTheRest, reloadPage } from "./support/rendering.js";
import { builtSite } from "./support/server.js";
import { fillStorage } from "./support/storage.js";

test.use({ serviceWorkers: "allow" });

const GAME = "#/new/house-clearing?seed=1";

const log = (page) => page.getByTestId("log");
const updateButton = (page) => page.getByRole("button", { name: "Update", exact: true });
const nextBuild = () => makeNextBuild(test.info().outputPath("next"));
const cacheNames = (page) => page.evaluate(() => caches.keys());
const expectStarted = (page) => expect(page.getByTestId("prompt")).toBeVisible();

/** Opens a game, and waits until the worker of that copy of the site has taken charge. */
async function visit(page, below = "") {
  await page.goto(below + GAME);
  await expectStarted(page);
  await page.waitForFunction(() => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && worker.scriptURL === new URL("sw.js", location.href).href;
  });
}

async function reload(page) {
  await reloadPage(page);
  await expectStarted(page);
}

/** Gives an order, and returns the log as it then stands. */
async function play(page) {
  const before = await log(page).textContent();
  await page.getByRole("button", { name: "Play for me" }).click();
  await expect(log(page)).not.toHaveText(before);
  return log(page).textContent();
}

/** Empties the HTTP cache too, which could otherwise stand in for the worker. */
async function goOffline(page, site) {
  await site.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await devtools.detach();
}

async function runningBuild(page) {
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return loaded.find((name) => name.endsWith(".wasm")).includes(NEXT) ? "next" : "first";
}

/** Has the browser look for a new worker now, and returns the state in which its install ends. */
function checkForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker?.state;
  });
}

async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  await expectStarted(page);
}

test("after one visit, the app starts and plays with no network", async ({ page, context, site }) => {
  await visit(page);
  await expect(updateButton(page)).toBeHidden();
  await goOffline(page, site);
  await page.close();

  const later = await context.newPage();
  await later.goto(GAME);
  await expectStarted(later);
  const played = await play(later);
  await reload(later);
  await expect(log(later)).toHaveText(played);

  await later.goto(`index.html?from=bookmark${GAME}`);
  await expectStarted(later);
  await later.goto("index.html?from=bookmark#/saved");
  await expect(button(later, "Back up everything")).toBeVisible();
});

test("the old build outlives its files, offers the new one, and hands over its save", async ({ page, site }) => {
  await visit(page);
  const played = await play(page);

  site.deploy(nextBuild());
  await reload(page);
  await expect(updateButton(page)).toBeVisible();
  expect(await runningBuild(page)).toBe("first");

  await goOffline(page, site);
  await reload(page);
  expect(await runningBuild(page)).toBe("first");
  await expect(log(page)).toHaveText(played);

  await acceptUpdate(page);
  expect(await runningBuild(page)).toBe("next");
  await expect(log(page)).toHaveText(played);
  await expect(updateButton(page)).toBeHidden();
  await expect.poll(() => cacheNames(page)).toHaveLength(1);

  await site.restart();
  await reload(page);
  await play(page);
});

test("an update that another tab accepts stops neither the game nor the lab", async ({ page, context, site, problems }) => {
  let loads = 0;
  page.on("load", () => loads++);
  await fetchTheRest(page);
  const lastPart = page.waitForResponse("**/split_extras.wasm");
  await visit(page);
  await (await lastPart).finished();

  site.deploy(nextBuild());
  expect(await checkForUpdate(page)).toBe("installed");
  await expect(updateButton(page)).toBeVisible();
  await play(page);

  const other = await context.newPage();
  await other.goto("#/new/house-clearing?seed=2");
  await acceptUpdate(other);
  await other.close();

  await play(page);
  expect(await runningBuild(page)).toBe("first");

  // This build's files are now in no cache and on no host.
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  await goOffline(page, site);
  await site.restart();
  await page.goto("#/setup/house-clearing?seed=1&buildings=3");
  await page.getByRole("link", { name: "Test this set-up" }).click();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(1);
  await button(page, "Stop").click();
  expect(loads).toBe(1);
  expect(problems.splice(0).filter((problem) => !problem.includes("404"))).toEqual([]);
});

const HALF_DEPLOYED = {
  "a file missing": (folder) => rmSync(wasmIn(folder)),
  "the old page": (folder) => copyFileSync(join(builtSite, "index.html"), join(folder, "index.html")),
  "half the wasm": (folder) => cutShort(wasmIn(folder)),
  "a page in place of the wasm": (folder) => copyFileSync(join(folder, "index.html"), wasmIn(folder)),
};

test("a half-deployed build leaves the old one in charge, and is accepted once it is whole", async ({ page, site }) => {
  await visit(page);
  for (const [fault, spoil] of Object.entries(HALF_DEPLOYED)) {
    const next = nextBuild();
    spoil(next);
    site.deploy(next);
    expect(await checkForUpdate(page), fault).toBe("redundant");
    await expect(updateButton(page)).toBeHidden();
    expect(await cacheNames(page)).toHaveLength(1);
  }
  await goOffline(page, site);
  await reload(page);
  await play(page);

  site.deploy(nextBuild());
  await site.restart();
  expect(await checkForUpdate(page)).toBe("installed");
  await acceptUpdate(page);
  expect(await runningBuild(page)).toBe("next");
});

async function deleteCaches() {
  for (const name of await caches.keys()) await caches.delete(name);
}

async function spoilCachedWasm() {
  const cache = await caches.open((await caches.keys())[0]);
  const wasm = (await cache.keys()).find(({ url }) => url.endsWith("_bg.wasm"));
  await cache.put(wasm, new Response("<html>"));
}

test("a cache that another page deletes or spoils is mended by the next start", async ({ page, site }) => {
  await visit(page);
  for (const damage of [deleteCaches, spoilCachedWasm]) {
    await page.evaluate(damage);
    await reload(page);
    await goOffline(page, site);
    await reload(page);
    await play(page);
    await site.restart();
  }
});

test("a spoilt cache whose build has left the host gives way to the new build", async ({ page, site }) => {
  await visit(page);
  const played = await play(page);
  await page.evaluate(spoilCachedWasm);
  site.deploy(nextBuild());
  await reload(page);
  expect(await runningBuild(page)).toBe("next");
  await expect(log(page)).toHaveText(played);
});

test("Update asks before it would drop an unsaved game", async ({ page, site }) => {
  await visit(page);
  const saved = await play(page);
  await fillStorage(page);
  const unsaved = await play(page);
  site.deploy(nextBuild());
  await checkForUpdate(page);
  const dialogs = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.accept()));

  await updateButton(page).click();
  await expect(button(sheet(page, "Update now?"), "Export")).toBeVisible();
  await button(page, "Not now").click();
  await expect(log(page)).toHaveText(unsaved);

  await updateButton(page).click();
  await Promise.all([page.waitForEvent("load"), button(page, "Update anyway").click()]);
  await expect(log(page)).toHaveText(saved);
  expect(dialogs, "he is asked only once").toEqual([]);
});

test("two copies on one origin keep their own caches", async ({ page, site }) => {
  site.deploy(nextBuild(), "beta/");
  await visit(page, "beta/");
  await visit(page);
  await goOffline(page, site);

  await visit(page, "beta/");
  expect(await runningBuild(page)).toBe("next");
  await visit(page);
  expect(await runningBuild(page)).toBe("first");
});

test("the manifest opens this copy of the site, with icons of the sizes it claims", async ({ page, request, site }) => {
  await page.goto(GAME);
  const address = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const manifest = await (await request.get(address)).json();
  expect(new URL(manifest.start_url, address).href).toBe(site.url);
  expect(new URL(manifest.scope, address).href).toBe(site.url);

  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...manifest.icons, apple]) {
    const size = await page.evaluate(async (url) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, new URL(src, address).href);
    expect(size, src).toBe(sizes);
  }
});
