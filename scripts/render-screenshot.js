// Renders docs/screenshot.jpg and docs/phones.jpg from the site built for the browser tests: node scripts/render-screenshot.js
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { DESKTOP, hurry, startGame, touchScreen } from "../tests/browser/support/game.js";
import { Mouse } from "../tests/browser/support/pointers.js";
import { pressKeys, trackRendering } from "../tests/browser/support/rendering.js";
import { serveSite } from "../tests/browser/support/server.js";
import { centreOf, openGround, squad } from "../tests/browser/support/table.js";

const GAME = { seed: 23 };
const ORDERS = 3;
/** Who is being dragged, and to where, in millimetres. */
const DRAG = { man: 3, to: { x: 350, y: 410 } };
/** Each phone's address, and how many orders the bot gives there. */
const PHONES = { "#/": 0, "#/new/firefight?seed=3": 5, "#/new/house-clearing?seed=5&mode=umpire&detail=light": 1 };

const inDocs = (name) => fileURLToPath(new URL(`../docs/${name}`, import.meta.url));

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ ...DESKTOP, baseURL: site.url, reducedMotion: "reduce" });
await trackRendering(page);
await startGame(page, GAME);
for (let order = 0; order < ORDERS; order++) await hurry(page);

await new Mouse(page).carry(await centreOf(squad(page).nth(DRAG.man)), await openGround(page, DRAG.to));
// The dock catches up once the pointer rests, and the scenery a moment after a roof comes off.
await page.waitForTimeout(1000);
await page.screenshot({ path: inDocs("screenshot.jpg"), quality: 85 });

const phones = [];
for (const [address, orders] of Object.entries(PHONES)) {
  const phone = await browser.newPage({ ...touchScreen(390, 664), baseURL: site.url, reducedMotion: "reduce" });
  await trackRendering(phone);
  await phone.goto(address);
  await pressKeys(phone, ...Array(orders).fill("b"));
  await phone.waitForTimeout(1000);
  phones.push(`<img width="390" src="data:image/png;base64,${(await phone.screenshot()).toString("base64")}">`);
  await phone.close();
}
const sideBySide = await browser.newPage({ viewport: { width: 1210, height: 664 } });
await sideBySide.setContent(`<body style="display: flex; gap: 20px; margin: 0">${phones.join("")}`);
await sideBySide.screenshot({ path: inDocs("phones.jpg"), quality: 85 });
await browser.close();
await site.stop();
