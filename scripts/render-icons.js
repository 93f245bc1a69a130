// Renders the PNG icons from static/icon.svg. After changing that: node scripts/render-icons.js
// Needs ImageMagick, whose palette makes them a fraction of the size.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";

const WOOD = "#8a5c36";
// Launchers cut their own outline from the last two, so there the wooden rim runs to the edge.
// A maskable icon is sure to keep only a central circle, 80% as wide as itself.
const ICONS = [
  { name: "icon-192.png", size: 192, scale: 1 },
  { name: "icon-512.png", size: 512, scale: 1 },
  { name: "icon-maskable.png", size: 512, scale: 0.78, ground: WOOD },
  { name: "apple-touch-icon.png", size: 180, scale: 1, ground: WOOD },
];

const inStatic = (name) => fileURLToPath(new URL(`../static/${name}`, import.meta.url));
const svg = readFileSync(inStatic("icon.svg"), "utf8");

const browser = await chromium.launch(launchOptions());
for (const { name, size, scale, ground } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const bleed = ground ? `html { background: ${ground} } rect:first-of-type { display: none }` : "";
  await page.setContent(`<style>body { margin: 0 } svg { display: block; scale: ${scale} } ${bleed}</style>${svg}`);
  const input = await page.screenshot({ omitBackground: true });
  execFileSync("convert", ["png:-", "+dither", "-colors", "64", "-strip", "-quality", "90", inStatic(name)], { input });
}
await browser.close();
