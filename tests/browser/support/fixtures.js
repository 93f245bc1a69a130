import { test as base, expect } from "@playwright/test";
import { trackRendering } from "./rendering.js";
import { serveSite } from "./server.js";

export { expect };

/** An init script. Chromium logs most violations by itself, but not an `eval` whose failure is caught. */
function logViolations() {
  document.addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
    console.error(`The policy's ${effectiveDirective} blocked ${blockedURI}`);
  });
}

/** Collects the console errors, page errors, policy violations and requests to other origins of a browser context. */
export async function watch(context, siteUrl, problems = []) {
  await context.addInitScript(logViolations);
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`console error: ${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (failure) => problems.push(`page error: ${failure.error().stack || failure.error()}`));
  context.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol !== "data:" && origin !== new URL(siteUrl).origin) {
      problems.push(`request to another origin: ${request.url()}`);
    }
  });
  return problems;
}

/** Playwright's `test`, with the site as the base address: `page.goto("#/")` opens its home. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },

  context: async ({ context }, use) => {
    await trackRendering(context);
    await use(context);
  },

  baseURL: ({ site }, use) => use(site.url),

  // Whatever is left in this list fails the test. One that expects a problem takes it out.
  problems: [
    async ({ context, baseURL }, use) => {
      const problems = await watch(context, baseURL);
      await use(problems);
      expect(problems, "errors, policy violations, and requests to other origins").toEqual([]);
    },
    { auto: true },
  ],
});
