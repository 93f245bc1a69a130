// Renders static/preview.jpg, which chat apps show beside a link, from the site built for the
// browser tests: node scripts/render-preview.js
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serveSite } from "../tests/browser/support/server.js";

const GAME = "#/new/house-clearing?seed=11";
const ORDERS = 6;

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
// The policy would refuse the styles added below.
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, reducedMotion: "reduce", bypassCSP: true });
await page.goto(site.url + GAME);
for (let order = 0; order < ORDERS; order++) {
  await page.getByRole("button", { name: "Play for me" }).press("Enter");
}

// The picture is the home page's own, under its masthead and with nothing to press.
await page.goto(`${site.url}#/`);
await page.addStyleTag({
  content: `.page { padding: 0 } nav, .hero > .words, main > :not(.hero) { display: none !important }
    .masthead { padding: 24px 32px } .masthead > h1 { font-size: 48px } .tagline { font-size: 24px }
    .hero { display: block; border-radius: 0 } .hero > .view { height: 524px; border: 0 }`,
});
await page.locator(".hero .picture").waitFor();
await page.screenshot({ path: fileURLToPath(new URL("../static/preview.jpg", import.meta.url)), quality: 80 });
await browser.close();
await site.stop();
