import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";

const USUAL = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of the browser that CHROMIUM names, or else of an installed one, if any. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return (process.env.CHROMIUM ? [process.env.CHROMIUM] : USUAL)
    .flatMap((name) => (name.includes("/") ? name : folders.map((folder) => join(folder, name))))
    .find(isProgram);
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
    ],
  };
}
