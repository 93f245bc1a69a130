// Everything that a first visit fetches before a move can be made, as a host would gzip it.

import { gzipSync } from "node:zlib";
import { DESKTOP, expectTable } from "../tests/browser/support/game.js";
import { row, sum, verdict } from "./support/figures.js";
import { inChromium } from "./support/stage.js";

const TARGET_KB = 600;

async function kilobytesByType(page, visit) {
  const bodies = [];
  // A blob is made in the page, and never downloaded.
  const isDownloaded = (response) => !response.url().startsWith("blob:");
  page.on("response", (response) => isDownloaded(response) && bodies.push(response.body().then((body) => [response, body])));
  await visit();
  const weights = {};
  for (const [response, body] of await Promise.all(bodies)) {
    const [type] = response.headers()["content-type"].split(";");
    weights[type] = (weights[type] ?? 0) + gzipSync(body, { level: 9 }).length / 1000;
  }
  return weights;
}

await inChromium("Download before the first move, in kB with gzip -9", async ({ site, newContext }) => {
  site.deploy(process.env.EMPTY_PAGE, "empty/");
  const context = await newContext(DESKTOP);
  const [app, empty] = [await context.newPage(), await context.newPage()];
  const weights = await kilobytesByType(app, async () => {
    await app.goto("#/");
    await app.getByRole("link", { name: "Play now" }).click();
    await expectTable(app);
  });
  const floor = await kilobytesByType(empty, async () => {
    await empty.goto("empty/");
    await empty.locator("#ready").waitFor();
  });

  for (const [type, weight] of Object.entries(weights)) row(type, weight.toFixed(0));
  const total = sum(Object.values(weights));
  row("an empty Yew page", sum(Object.values(floor)).toFixed(0));
  console.log(`  ${total.toFixed(0)} kB, target ${TARGET_KB} kB: ${verdict(total <= TARGET_KB)}`);
});
