import { expect } from "./fixtures.js";
import { button, dock, findSituation, fireButton, playToTheEnd, prompt, sheet, startGame, stored } from "./game.js";
import { Mouse } from "./pointers.js";
import { pressKeys, reloadPage, rendered } from "./rendering.js";
import { centreOf, farSide, firstStep, overlay, squad } from "./table.js";

/** Shows each screen and sheet on the way through a game, and calls `look` with its name. */
export async function tour(page, look) {
  const inspect = (name) => rendered(page).then(() => look(name));
  async function visit(name, address, landmark) {
    await page.goto(address);
    await expect(landmark).toBeVisible();
    await inspect(name);
  }

  await visit("home", "#/", page.getByRole("link", { name: "Play now" }));
  await visit("new game", "#/setup/house-clearing", button(page, "Start the game"));
  await visit("real table", "#/setup/house-clearing?mode=umpire", page.getByLabel("Name of building 1"));
  await visit("rule page", "#/rules/house-clearing", page.getByRole("navigation", { name: "Sections of the rules" }));
  await visit("unknown address", "#/nowhere", page.getByRole("heading", { name: "That address does not work" }));

  await startGame(page);
  await inspect("first decision");
  await tourTheTable(page, inspect);
  await tourTheSheets(page, inspect);
  await page.evaluate((key) => localStorage.setItem(key, "{"), (await stored(page)).key);
  await reloadPage(page);
  await expect(button(page, "Export")).toBeVisible();
  await inspect("damaged save");

  await tourABattle(page, inspect);
  await startGame(page);
  await visit("home with saved games", "#/", page.getByRole("link", { name: "Continue" }));
}

async function tourTheTable(page, inspect) {
  const mouse = new Mouse(page);
  await mouse.drag(await centreOf(squad(page).first()), await farSide(page));
  await inspect("refused move");

  await pressKeys(page, "ArrowUp");
  await expect(overlay(page, "callout")).toBeVisible();
  await inspect("order being aimed");

  await button(page, "Tape").click();
  await mouse.drag(await firstStep(page), await farSide(page));
  await inspect("tape");
  await button(page, "Done").click();
}

async function tourTheSheets(page, inspect) {
  async function open(name, opener) {
    await opener.click();
    await expect(sheet(page, name)).toBeVisible();
    await inspect(`${name} sheet`);
  }
  const close = () => button(page.getByRole("dialog"), "Close").click();

  await open("Menu", button(page, "Menu"));
  await open("Keys", button(page, "Keys"));
  await close();
  await button(page, "Menu").click();
  await open("Rules", button(sheet(page, "Menu"), "Rules"));
  await close();
  await button(page, "Menu").click();
  await open("Overrule", button(sheet(page, "Menu"), "Overrule"));
  await close();
  if (!(await button(page, "Share").isVisible())) await button(page, "Menu").click();
  await open("Share", button(page, "Share"));
  await close();
  await button(page, "Orders").click();
  await open("Call the village clear?", sheet(page, "Orders").getByRole("button", { name: /^Call it clear/ }));
  await close();
}

async function tourABattle(page, inspect) {
  await findSituation(page, () => fireButton(page).isVisible());
  await inspect("enemy in sight");

  await button(page, "Orders").click();
  await expect(sheet(page, "Orders")).toBeVisible();
  await inspect("Orders sheet");
  await pressKeys(page, "Escape");

  await pressKeys(page, "n");
  await dock(page).getByRole("button", { name: /^Record of/ }).click();
  await expect(page.getByRole("dialog")).toContainText("Attacks made");
  await inspect("record sheet");
  await pressKeys(page, "Escape");

  for (const drawer of (await button(page, "Log").isVisible()) ? ["Force", "Log"] : []) {
    await button(page, drawer).click();
    await expect(button(page, drawer)).toHaveAttribute("aria-expanded", "true");
    await inspect(`${drawer} drawer`);
  }

  await playToTheEnd(page);
  await expect(prompt(page)).toContainText("Game over");
  await inspect("result");
}
