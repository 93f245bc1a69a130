// Renders docs/screenshot.jpg from the site built for the browser tests: node scripts/render-screenshot.js
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { DESKTOP, hurry, startGame } from "../tests/browser/support/game.js";
import { Mouse } from "../tests/browser/support/pointers.js";
import { trackRendering } from "../tests/browser/support/rendering.js";
import { serveSite } from "../tests/browser/support/server.js";
import { centreOf, openGround, squad } from "../tests/browser/support/table.js";

const GAME = { seed: 23 };
const ORDERS = 3;
/** Who is being dragged, and to where, in millimetres. */
const DRAG = { man: 3, to: { x: 350, y: 410 } };

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ ...DESKTOP, baseURL: site.url, reducedMotion: "reduce" });
await trackRendering(page);
await startGame(page, GAME);
for (let order = 0; order < ORDERS; order++) await hurry(page);

await new Mouse(page).carry(await centreOf(squad(page).nth(DRAG.man)), await openGround(page, DRAG.to));
// The dock catches up once the pointer rests, and the scenery a moment after a roof comes off.
await page.waitForTimeout(1000);
await page.screenshot({ path: fileURLToPath(new URL("../docs/screenshot.jpg", import.meta.url)), quality: 85 });
await browser.close();
await site.stop();
