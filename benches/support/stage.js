// A browser and the release site, for one benchmark.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { trackRendering } from "../../tests/browser/support/rendering.js";
import { serveSite } from "../../tests/browser/support/server.js";

export const CPU_SLOWDOWN = 4;

export const GAMES = ["house-clearing", "kokoda", "firefight", "rearguard", "krip-to-pril"];

/** Prints a heading, and runs `measure` with the site and a way to open it in a fresh profile. */
export async function inChromium(heading, measure) {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions());
  async function newContext(screen) {
    const options = { ...screen, baseURL: site.url, reducedMotion: "reduce", serviceWorkers: "block" };
    const context = await browser.newContext(options);
    await trackRendering(context);
    return context;
  }
  try {
    console.log(`\n${heading}`);
    console.log(`Chromium ${browser.version()}, software rendering, ${cpus().length} × ${cpus()[0]?.model}`);
    await measure({ site, newContext });
  } finally {
    await browser.close();
    await site.stop();
  }
}

export const slowDown = (devtools, rate = CPU_SLOWDOWN) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
