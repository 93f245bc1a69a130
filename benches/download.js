// Everything that a first visit fetches before its first move, as a host would gzip it.
// The rest of the app, which follows unasked, is held back, to show that the move does not need it.

import { gzipSync } from "node:zlib";
import { DESKTOP, button, hurry } from "../tests/browser/support/game.js";
import { row, sum, verdict } from "./support/figures.js";
import { GAMES, inChromium } from "./support/stage.js";

/** The first release's download. */
const LIMIT_KB = 1218;
const AIM_KB = 600;
const KINDS = { wasm: /\.wasm$/, pictures: /\.(webp|svg|png)$/, "the rest": /./ };

async function kilobytesByKind(page, visit) {
  const bodies = [];
  // A blob is made in the page, and never downloaded.
  const isDownloaded = (response) => !response.url().startsWith("blob:");
  page.on("response", (response) => isDownloaded(response) && bodies.push(response.body().then((body) => [response.url(), body])));
  await visit(page);
  page.removeAllListeners("response");
  const weights = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, 0]));
  for (const [address, body] of new Map(await Promise.all(bodies))) {
    weights[Object.keys(KINDS).find((kind) => KINDS[kind].test(address))] += gzipSync(body, { level: 9 }).length / 1000;
  }
  await page.context().close();
  return Object.values(weights);
}

/** Taps a link of the home screen while the app is still on its way. */
async function tapAtHome(page, address) {
  const held = new Promise((resolve) => page.route("**/*_bg.wasm", resolve));
  await page.goto("#/", { waitUntil: "commit" });
  await page.locator(`a[href="${address}"]`).click();
  await (await held).continue();
}

async function playNow(page) {
  await tapAtHome(page, `#/new/${GAMES[0]}`);
  await page.getByTestId("prompt").waitFor();
  await hurry(page);
}

const throughTheForm = (game) => async (page) => {
  await tapAtHome(page, `#/setup/${game}`);
  await button(page, "Start the game").click();
  await page.getByTestId("prompt").waitFor();
  // Nothing is played for you on the free table.
  if (GAMES.includes(game)) await hurry(page);
};

await inChromium("Download before the first move, in kB with gzip -9", async ({ site, newContext }) => {
  site.deploy(process.env.EMPTY_PAGE, "empty/");
  async function measure(name, visit) {
    const weights = await kilobytesByKind(await (await newContext(DESKTOP)).newPage(), visit);
    row(name, ...[...weights, sum(weights)].map((weight) => weight.toFixed(0)));
    return sum(weights);
  }

  row("", ...Object.keys(KINDS), "in all");
  const totals = [await measure("Play now", playNow)];
  for (const game of [...GAMES, "free-table"]) totals.push(await measure(game, throughTheForm(game)));
  await measure("the whole app", (page) => page.goto("#/").then(() => page.locator(".screen .home").waitFor()));
  await measure("an empty Yew page", (page) => page.goto("empty/").then(() => page.locator("#ready").waitFor()));
  const most = Math.max(...totals);
  console.log(`  at most ${most.toFixed(0)} kB; limit ${LIMIT_KB} kB: ${verdict(most <= LIMIT_KB)}; aim ${AIM_KB} kB: ${verdict(most <= AIM_KB)}`);
});
