// Every browser test runs under the content security policy and fails on a violation. These show that it bites.
import { expect, test as base } from "./support/fixtures.js";
import { hurry, startGame } from "./support/game.js";
import { intrusions, serveElsewhere } from "./support/intruder.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  elsewhere: async ({}, use) => {
    const elsewhere = await serveElsewhere();
    await use(elsewhere);
    await elsewhere.stop();
  },
});

test("injected scripts do not run, and nothing reaches another origin", async ({ page, elsewhere, problems }) => {
  await startGame(page);
  expect(await page.evaluate(intrusions, elsewhere.url)).toEqual([]);
  expect(elsewhere.requests).toEqual([]);
  await hurry(page);

  const reported = problems.splice(0).join();
  for (const blocked of ["inline", "eval", elsewhere.url]) expect(reported).toContain(`blocked ${blocked}`);
});

test.describe("with the policy switched off", () => {
  test.use({ bypassCSP: true });

  test("the same attempts all succeed", async ({ page, elsewhere, problems }) => {
    await page.goto("#/");
    const worked = await page.evaluate(intrusions, elsewhere.url);
    expect(worked.sort()).toEqual(["eval", "fetch", "foreign script", "inline handler", "inline script"]);
    expect(elsewhere.requests).toEqual(["/script.js", "/picture.png", "/"]);
    expect(problems.splice(0).join()).toContain("request to another origin");
  });
});
