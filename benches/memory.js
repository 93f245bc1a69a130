// The size of wasm memory, which never shrinks, through a whole Kokoda campaign.

import { DESKTOP, result } from "../tests/browser/support/game.js";
import { row, verdict } from "./support/figures.js";
import { inChromium } from "./support/stage.js";

const TARGET_MB = 64;

/** An init script. */
function watchMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const made = await instantiate(...parts);
    // The first part holds the memory.
    window.megabytes ??= () => made.instance.exports.memory.buffer.byteLength / 1e6;
    return made;
  };
}

await inChromium("wasm memory, in MB", async ({ newContext }) => {
  const page = await (await newContext(DESKTOP)).newPage();
  const megabytes = () => page.evaluate(() => window.megabytes());
  await page.addInitScript(watchMemory);
  await page.goto("#/new/kokoda?seed=1");
  await page.getByTestId("prompt").waitFor();
  row("at the start", (await megabytes()).toFixed(1));

  // Order by order, as a player would, with each one drawn and saved.
  while (!(await result(page).isVisible())) {
    await page.keyboard.press("b");
    await page.evaluate(() => window.rendered());
  }
  row("at the result", (await megabytes()).toFixed(1));

  await page.evaluate(() => (location.hash = location.hash.replace("play", "report")));
  await result(page).waitFor({ state: "detached" });
  await page.evaluate(() => window.rendered());
  const last = await megabytes();
  row("with its report", last.toFixed(1));
  console.log(`  target under ${TARGET_MB} MB: ${verdict(last < TARGET_MB)}`);
});
