// A whole game of each title beside a real table, on a phone. The bot gives the orders, and every answer is a tap.

import { expect, test } from "./support/fixtures.js";
import { pressKeys, rendered } from "./support/rendering.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

const SHORT_GAMES = [
  "house-clearing?buildings=3",
  "firefight?turns=3",
  "kokoda?mission=2",
  "rearguard?",
  "krip-to-pril?",
];

/** Taps one of the ways to answer whatever is asked, by a number. Says what is wrong with the screen, if anything. */
function answer(number) {
  const question = document.querySelector("[data-testid=question]");
  const all = (selector) => [...question.querySelectorAll(selector)].filter((button) => !button.disabled);
  const finishes = all(".foot > .primary, .halves > button");
  const buttons = finishes.length ? finishes : all(".answers > button");
  const toggles = all(".toggles > button");
  const button = toggles.length && number % 3 === 0 ? toggles[number % toggles.length] : buttons[number % buttons.length];
  button.scrollIntoView({ block: "nearest" });
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const fault = button.contains(onTop) ? "" : `“${button.textContent}” cannot be tapped`;
  button.click();
  return fault;
}

/** The start of the box, and the last row of buttons, where either is off the screen or under something. */
function outOfSight() {
  const parts = [".instructions > p", ".business > .buttons button", ".business .foot:last-child > button"];
  return parts.filter((selector) => {
    const part = document.querySelector(selector);
    const { left, top } = part?.getBoundingClientRect() ?? {};
    return part && !part.contains(document.elementFromPoint(left + 8, top + 8));
  });
}

test("on a desktop a long log leaves the orders in view", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto("#/new/rearguard?seed=3&mode=umpire&detail=light&dice=app");
  await page.getByTestId("instructions").waitFor();
  await pressKeys(page, ..."eeeeeee");
  expect(await page.getByTestId("log").evaluate((log) => log.scrollHeight)).toBeGreaterThan(900);
  expect(await page.evaluate(outOfSight)).toEqual([]);
});

for (const game of SHORT_GAMES) {
  for (const detail of ["light", "full"]) {
    test(`${game.split("?")[0]} is played to its result with the ${detail} umpire`, async ({ page }) => {
      test.slow();
      await page.goto(`#/new/${game}&seed=3&mode=umpire&detail=${detail}&dice=app`.replace("?&", "?"));
      const [result, question] = [page.getByTestId("result"), page.getByTestId("question")];
      await page.getByTestId("instructions").waitFor({ state: "attached" });
      const told = new Set();
      for (let step = 0, number = 7; step < 2500 && !(await result.count()); step++) {
        if (step % 10 === 0) expect(await page.evaluate(outOfSight), `at step ${step}`).toEqual([]);
        told.add(await page.getByTestId("instructions").textContent());
        number = (number * 48271) % 2147483647;
        if (await question.count()) expect(await page.evaluate(answer, number)).toBe("");
        else await pressKeys(page, "b");
        await rendered(page);
      }
      await expect(result).toBeVisible();
      expect(told.size).toBeGreaterThan(3);
      expect([...told].filter((words) => words.includes("as the log says"))).toEqual([]);
    });
  }
}
