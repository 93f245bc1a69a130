// A position in each game with a figure ready to be dragged, which each of these returns.

import { button, dock, expectTable, order, prompt } from "../../tests/browser/support/game.js";
import { Mouse } from "../../tests/browser/support/pointers.js";
import { centreOf, openGround, squad } from "../../tests/browser/support/table.js";

const named = (page, name) => page.locator(`[data-figure][aria-label^="${name},"]`);

async function open(page, address) {
  await page.goto(address);
  await expectTable(page);
}

/** He starts off the table, so his first move brings him on. */
async function soldierInTheOpen(page) {
  const man = squad(page).first();
  await new Mouse(page).drag(await centreOf(man), await openGround(page, { x: 130, y: 300 }));
  await order(page, () => button(page, "End turn").click());
  return man;
}

export async function soldierOnTheTableOf(page, link) {
  await page.goto(link);
  await button(page, "Continue").click();
  await expectTable(page);
  return soldierInTheOpen(page);
}

export const POSITIONS = {
  async "house-clearing"(page) {
    await open(page, "#/new/house-clearing?seed=1&buildings=10");
    return soldierInTheOpen(page);
  },
  async kokoda(page) {
    await open(page, "#/new/kokoda?seed=2&mission=2");
    await order(page, () => button(dock(page), "Begin").click());
    return named(page, (await prompt(page).textContent()).match(/(\w+)’s card/)[1]);
  },
  async firefight(page) {
    await open(page, "#/new/firefight?seed=1");
    await order(page, () => button(dock(page), "Ready").click());
    return page.locator("[data-figure][data-side=allies]").first();
  },
  async rearguard(page) {
    await open(page, "#/new/rearguard?seed=2");
    await order(page, () => button(dock(page), "Begin").click());
    return named(page, "Evalon");
  },
  // The whole force moves with him.
  async "krip-to-pril"(page) {
    await open(page, "#/new/krip-to-pril?seed=3");
    return named(page, "Tiger");
  },
};
