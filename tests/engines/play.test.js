// The main paths through the app, in the engines that the Playwright tests leave out: ./dev test engines
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, beforeEach, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { singleFile } from "../../scripts/package/single-file.js";
import { intrusions, serveElsewhere } from "../browser/support/intruder.js";
import { builtSite, serveSite } from "../browser/support/server.js";
import { apart, PAINTED } from "../browser/support/table.js";
import { BROWSERS } from "./browsers.js";
import { Player } from "./player.js";

const NEW_GAME = "#/new/house-clearing?seed=1";
const OTHER_GAMES = ["kokoda", "firefight", "rearguard", "krip-to-pril"];
const PROMPT = "[data-testid=prompt]";
const RESULT = "[data-testid=result]";
const MOST_ORDERS = 300;

const sample = readFileSync(new URL("../samples/format-1/house-clearing/whole-game.txt", import.meta.url), "utf8").trim();
const WHOLE_GAME = sample.slice(sample.indexOf("#"));

const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const onDisk = pathToFileURL(join(folder, "sandtable.html"));
writeFileSync(onDisk, singleFile(builtSite));
after(() => rmSync(folder, { recursive: true }));

const playForMe = (player) => player.order(() => player.key("b"));

/** Drags him straight on to the table from its west edge, which is at the bottom of a tall window. */
async function dragAManOn(player, number) {
  const [man, table] = [await player.find(`[data-figure="${number}"]`), await player.find("[role=application]")];
  await player.waitUntil(() => man.isDisplayed(), "the table is not drawn");
  const [from, middle] = [await player.centreOf(man), await player.centreOf(table)];
  const towards = (axis) => ({ ...from, [axis]: Math.round(from[axis] + (middle[axis] - from[axis]) / 5) });
  const to = towards(middle.x - from.x > from.y - middle.y ? "x" : "y");
  await player.order(() => player.drag(from, to));
  await player.waitUntil(async () => apart(await player.centreOf(man), to) < 4, "he does not land where he was dropped");
}

async function expectToSurviveAReload(player) {
  const before = await player.position();
  await player.reload(PROMPT);
  assert.deepEqual(await player.position(), before);
}

for (const [name, start] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let site, player;

    async function newPlayer() {
      const driver = await start();
      await driver.manage().window().setRect({ width: 1440, height: 1000 });
      return new Player(driver, name.toLowerCase());
    }

    beforeEach(async () => {
      site = await serveSite();
      player = await newPlayer();
    });

    afterEach(async () => {
      const problems = await player.problems().finally(() => Promise.all([player.driver.quit(), site.stop()]));
      assert.deepEqual(problems, [], "errors and policy violations");
    });

    it("plays a game from drags, through a reload, to its result", async () => {
      await player.open(site.url + NEW_GAME, PROMPT);
      await dragAManOn(player, 2);
      await dragAManOn(player, 3);
      await playForMe(player);
      await player.screenshot("house-clearing");
      await expectToSurviveAReload(player);

      for (let orders = 0; !(await player.sees(RESULT)); orders++) {
        assert.ok(orders < MOST_ORDERS, "the game never ends");
        await playForMe(player);
      }
    });

    it("takes a drag in its narrowest window, which has the phone's layout", async () => {
      await player.driver.manage().window().setRect({ width: 390, height: 950 });
      await player.open(site.url + NEW_GAME, PROMPT);
      await dragAManOn(player, 2);
      await player.find(PAINTED);
      await player.screenshot("phone");
    });

    it("plays and reloads each of the other games", async () => {
      for (const game of OTHER_GAMES) {
        await player.open("about:blank", "body");
        await player.open(`${site.url}#/new/${game}?seed=1`, PROMPT);
        for (let orders = 0; orders < 2; orders++) await playForMe(player);
        await player.screenshot(game);
        await expectToSurviveAReload(player);
      }
    });

    it("shares a position, which opens the same in another browser", async (test) => {
      await player.open(site.url + NEW_GAME, PROMPT);
      const { figures } = await playForMe(player);
      await player.press("Share");
      await player.press("Position");
      const box = await player.find("textarea[aria-label=Link]");
      const link = await player.waitUntil(async () => (await box.getProperty("value")).match(/.*#\/g\/.*/)?.[0], "no link");
      await player.screenshot("share");

      const friend = await newPlayer();
      test.after(() => friend.driver.quit());
      await friend.open(link, ".arrival");
      await friend.press("Continue");
      await friend.find(PROMPT);
      assert.deepEqual((await friend.position()).figures, figures);
    });

    it("opens a link made elsewhere, and draws its report's map", async () => {
      await player.open(site.url + WHOLE_GAME, ".arrival");
      await player.press("Report");
      const map = await player.find(".report img[src^=blob]");
      await player.waitUntil(() => map.getProperty("naturalWidth"), "the map is not drawn");
      await player.screenshot("report");
    });

    it("offers no update on a first visit, and then starts with no network", async () => {
      await player.open(site.url + NEW_GAME, PROMPT);
      const isInCharge = () => navigator.serviceWorker.controller?.state === "activated";
      await player.waitUntil(() => player.driver.executeScript(isInCharge), "the service worker never takes charge");
      const [played, address] = [await playForMe(player), await player.driver.getCurrentUrl()];
      assert.equal(await player.sees(".update-offer"), false);

      // Not by a reload, which Firefox's driver forces past the service worker.
      await site.stop();
      await player.open("about:blank", "body");
      await player.open(address, PROMPT);
      assert.deepEqual(await player.position(), played);
    });

    it("runs the lab in its worker", async () => {
      await player.open(`${site.url}#/lab/new/house-clearing?seed=5&buildings=3`, "progress");
      const bar = await player.find("progress");
      await player.waitUntil(async () => (await bar.getProperty("value")) > 3, "no games are played");
    });

    it("enforces the content security policy", async (test) => {
      const elsewhere = await serveElsewhere();
      test.after(elsewhere.stop);
      await player.open(site.url + NEW_GAME, PROMPT);
      assert.deepEqual(await player.driver.executeScript(intrusions, elsewhere.url), []);
      assert.deepEqual(elsewhere.requests, []);
      assert.match((await player.problems()).join(), /blocked inline/);
    });

    it("plays the single file from disk, and keeps its game over a reload", async () => {
      await player.open(onDisk.href + NEW_GAME, PROMPT);
      await dragAManOn(player, 2);
      await expectToSurviveAReload(player);
      await player.press("Share");
      await player.find("[role=note]");
      await player.screenshot("share-from-disk");
    });
  });
}
