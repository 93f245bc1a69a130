import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { button, expectTable, exported, playToTheEnd, sheet, touchScreen } from "./support/game.js";
import { edit } from "./support/editor.js";
import { simulated } from "./support/native.js";
import { reloadPage, rendered } from "./support/rendering.js";

test.use(touchScreen(390, 844));

const SET_UP = "#/setup/house-clearing?seed=5&buildings=3";
const form = (page) => sheet(page, "House rules");
const chooser = (page) => page.getByRole("combobox", { name: "House rules" });

async function openGroup(page, group) {
  await page.goto(SET_UP);
  await button(page, "Edit rules").click();
  await form(page).locator("summary", { hasText: new RegExp(`^${group}`) }).click();
}

async function type(page, label, text) {
  const field = form(page).getByRole("textbox", { name: label, exact: true });
  await field.fill(text);
  await field.press("Enter");
  await rendered(page);
  return field;
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual([]);
}

test("a value out of range is refused beside its field, and one can be reset", async ({ page }) => {
  await openGroup(page, "Movement");
  const field = await type(page, "Normal move (cm)", "99");
  await expect(field).toHaveAccessibleDescription("“Normal move” must be from 8 cm to 60 cm.");
  await button(form(page), "Keep").click();
  await expect(form(page).getByRole("status")).toContainText("Not kept: “Normal move”");
  await expectAccessible(page);

  await type(page, "Normal move (cm)", "22,5");
  await expect(field).toHaveValue("22.5");
  await expect(form(page).locator(".knob", { hasText: "Normal move (cm)" })).toContainText("Printed: 20");
  await button(form(page), "Reset Normal move").click();
  await expect(field).toHaveValue("20");
});

test("a kept set is played, read in the rules, exported, and outlived by its game", async ({ page }) => {
  await openGroup(page, "Movement");
  await type(page, "Normal move (cm)", "33");
  await type(page, "Name of this set", "<b>Sprinters");
  await button(form(page), "Keep").click();
  expect(JSON.parse(await exported(page))).toMatchObject({
    rule_set: "<b>Sprinters",
    house_rules: { distances: { normal: 3300 } },
  });
  await reloadPage(page);
  await expect(chooser(page).locator(":checked")).toHaveText("<b>Sprinters");
  await button(page, "Start the game").click();
  await expectTable(page);
  const game = page.url();

  await openGroup(page, "Rifle");
  await button(form(page), "Reset all").click();
  await page.goto(game);
  await button(page, "Menu").click();
  await button(sheet(page, "Menu"), "Rules").click();
  await expect(sheet(page, "Rules")).toContainText("33 cm");
});

test("another period renames the weapons, and a weapon can be added and issued", async ({ page }) => {
  await page.goto(SET_UP);
  await chooser(page).selectOption("Black powder (our numbers)");
  await button(page, "Edit rules").click();
  await form(page).getByRole("combobox", { name: "Add a weapon" }).selectOption("Pistol");
  await form(page).locator("summary", { hasText: "New weapon 6" }).click();
  await type(page, "Your riflemen who carry it instead", "1");
  await button(form(page), "Close").click();
  await expect(page.locator(".per-figure :checked")).toHaveText(["Blunderbuss", "New weapon 6", "Musket"]);
  await button(page, "Start the game").click();
  await expectTable(page);
  const squad = await page.locator("[data-side=squad]").evaluateAll((men) => men.map((man) => man.ariaLabel));
  expect(squad.map((label) => label.split(", ")[1])).toEqual(["Blunderbuss", "New weapon 6", "Musket"]);
});

test("the table, options and house rules outlast the rule page, and a whole game", async ({ page }) => {
  const expectTheSetUp = async () => {
    await expect(page.getByRole("group", { name: "Buildings" })).toContainText("your own table");
    await expect(page.getByRole("combobox", { name: "Difficulty" })).toHaveValue("easy");
    await expect(chooser(page).locator(":checked")).toContainText("My rules");
  };
  await edit(page);
  await button(page, "Use this table").click();
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption({ label: "Easy" });
  await button(page, "Edit rules").click();
  await form(page).locator("summary", { hasText: "Movement" }).click();
  await type(page, "Normal move (cm)", "33");
  await button(form(page), "Close").click();

  await page.getByRole("link", { name: "Rules" }).click();
  await expect(page.getByRole("article")).toContainText("33 cm");
  await page.getByRole("link", { name: "Play" }).click();
  await expectTheSetUp();
  await button(page, "Start the game").click();
  await playToTheEnd(page);
  const game = page.url();

  await page.goto(SET_UP);
  await chooser(page).selectOption("As printed");
  await expect(page.getByText("Your changes are kept as “My rules”.")).toBeVisible();
  await page.goto(game);
  await page.getByRole("link", { name: "Play again" }).click();
  await expectTheSetUp();
});

test("a list of men says what they will carry, and a challenge mentions its house rules", async ({ page }) => {
  await page.goto("#/setup/firefight?seed=5&utm_source=forum.");
  await button(page, "Edit rules").click();
  await form(page).getByRole("combobox", { name: "Add a weapon" }).selectOption("SMG");
  await form(page).locator("summary", { hasText: "New weapon 8" }).click();
  await type(page, "Allied privates who carry it instead", "2");
  await button(form(page), "Close").click();
  // Two of the nine Garands give way.
  await expect(page.getByRole("group", { name: "Allied men" })).toContainText(/7 × Garand.*2 × New weapon 8/);

  const lab = await page.getByRole("link", { name: "Test this set-up" }).getAttribute("href");
  await page.goto(lab.replace("lab/", ""));
  await page.getByText("House rules: 2 changes").click();
  await expect(page.getByText("New weapon 8: added, as a copy of SMG")).toBeVisible();
});

test("the names of a real table's buildings outlast the rule page", async ({ page }) => {
  await page.goto("#/setup/house-clearing?mode=umpire");
  await page.getByLabel("Name of building 1").fill("Town Hall");
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("article").waitFor();
  await page.goBack();
  await expect(page.getByLabel("Name of building 1")).toHaveValue("Town Hall");
});

test("the lab plays in a worker, stops, matches the command line and opens a replay", async ({ page }) => {
  await page.goto(SET_UP);
  const worker = page.waitForEvent("worker");
  await page.getByRole("link", { name: "Test this set-up" }).click();
  expect((await worker).url()).toContain("worker.js");
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value), { timeout: 60_000 }).toBeGreaterThan(8);
  await button(page, "Stop").click();

  const status = page.getByRole("main").getByRole("status");
  const games = parseInt(await status.textContent());
  const native = simulated(["house-clearing", "--seed", "5", "--games", `${games}`, "--threads", "2"]);
  const standard = page.getByRole("region", { name: "The standard game" });
  await expect(standard).toContainText(`${Math.round((native.wins.squad / games) * 100)}% 95% interval`);
  await expect(standard).toContainText(`Turns: median ${native.median_turns}`);
  await expect(page.getByText("These are bots’ results.")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("combobox").selectOption({ index: 2 });
  await button(page, "Replay").click();
  await expectTable(page);
  await page.getByRole("link", { name: "Back to the lab" }).click();
  await expect(status).toHaveText(`${games} games of each played.`);

  await page.goBack();
  await expectTable(page);
  await reloadPage(page);
  await expectTable(page);
  expect(Object.keys(await page.evaluate(() => ({ ...localStorage })))).not.toContainEqual(expect.stringMatching(/\.(game|result)\./));
});
