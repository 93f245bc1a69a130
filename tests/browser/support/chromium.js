import { findProgram } from "./programs.js";

const USUAL = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

const UNWANTED = [
  // Each new profile would draw the address bar's pop-ups, which takes as long as starting a game.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, from which these are needed.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
];

/** The path of the browser that CHROMIUM names, or else of an installed one, if any. */
export function findChromium() {
  return findProgram(process.env.CHROMIUM ? [process.env.CHROMIUM] : USUAL);
}

/** Playwright's options for the system's Chromium, kept from calling home. */
export function launchOptions() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium was not found: install it, or set CHROMIUM to its path");
  return {
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--disable-features=${UNWANTED.join(",")}`,
    ],
  };
}
