// Writes static/home.html and its pictures, from the site built for the browser tests: node scripts/render-home.js
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { DESKTOP } from "../tests/browser/support/game.js";
import { homeMarkup, openHome } from "../tests/browser/support/home.js";
import { pressEnter, rendered, trackRendering } from "../tests/browser/support/rendering.js";
import { serveSite } from "../tests/browser/support/server.js";

/** The bot plays a few, to show what a game looks like. */
const ORDERS = 4;
/** They come before the first move, so they are small. */
const [WELCOME, CARD, QUALITY] = [{ width: 900, height: 380 }, { width: 440, height: 220 }, 45];

const write = (file, contents) => writeFileSync(new URL(`../static/${file}`, import.meta.url), contents);

/** The picture of the game left on the table, as WebP. */
async function photograph(page, { width, height }) {
  const picture = page.locator(".hero .picture");
  await picture.evaluate((svg, size) => document.body.appendChild(svg).setAttribute("style", size), `position:fixed;width:${width}px;height:${height}px`);
  const devtools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, width, height, scale: 1 };
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: QUALITY, clip });
  return Buffer.from(data, "base64");
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

async function inAFreshBrowser(work) {
  const page = await browser.newPage({ ...DESKTOP, baseURL: site.url, reducedMotion: "reduce", serviceWorkers: "block" });
  await trackRendering(page);
  return work(page).finally(() => page.close());
}

async function pictureOf(page, address, size) {
  await page.goto(`#/new/${address}`);
  await page.getByTestId("prompt").waitFor();
  const playForMe = page.getByRole("button", { name: "Play for me" });
  for (let order = 0; order < ORDERS && (await playForMe.count()) > 0; order++) {
    await pressEnter(playForMe);
  }
  await rendered(page);
  await openHome(page);
  return photograph(page, size);
}

const markup = await inAFreshBrowser(homeMarkup);
write("home.html", markup);
const [welcome, ...games] = new Set(Array.from(markup.matchAll(/src="home\/([\w-]+)\.webp"/g), ([, name]) => name));
const pictures = [[welcome, `${games[0]}?seed=11`, WELCOME], ...games.map((game) => [game, `${game}?seed=3`, CARD])];
for (const [name, address, size] of pictures) {
  write(`home/${name}.webp`, await inAFreshBrowser((page) => pictureOf(page, address, size)));
}
await browser.close();
await site.stop();
