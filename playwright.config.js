import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

// There is no webServer: each test serves the site on a free port (see support/fixtures.js).
export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // One more than the two cores that it is timed on, since a test spends some of its time waiting.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Room for an unoptimised build on a busy machine.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
  },
});
