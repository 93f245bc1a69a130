import { launchOptions } from "./support/chromium.js";
import { expect, test as base } from "./support/fixtures.js";
import { button, expectPosition, hurry, playToTheEnd, reload, sheet, startGame } from "./support/game.js";

// Browsers trust 127.0.0.1 as they do https. Under another name, the same server is as a phone sees it on a LAN.
const HOST = "sandtable.test";

const test = base.extend({
  site: ({ site }, use) => use({ ...site, url: site.url.replace("127.0.0.1", HOST) }),
});

const usual = launchOptions();
test.use({
  launchOptions: { ...usual, args: [...usual.args, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`] },
  serviceWorkers: "allow",
});

test("without the services of a secure origin, a whole game plays and can be shared", async ({ page, site }) => {
  await startGame(page);
  const SERVICES = ["serviceWorker", "clipboard", "share", "storage", "wakeLock"];
  expect(await page.evaluate((names) => names.filter((name) => name in navigator), SERVICES)).toEqual([]);

  const played = await hurry(page);
  await reload(page);
  await expectPosition(page, played);
  await playToTheEnd(page);

  await button(page, "Share").click();
  const link = sheet(page, "Share").getByRole("textbox").first();
  expect(await link.inputValue()).toContain(`${site.url}#/`);
});
