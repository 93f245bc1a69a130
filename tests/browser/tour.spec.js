import { expect, test } from "./support/fixtures.js";
import {
  button,
  dock,
  expectTable,
  log,
  order,
  playToTheEnd,
  playUntil,
  result,
  sheet,
  startGame,
  touchScreen,
} from "./support/game.js";
import { openHome } from "./support/home.js";

const briefing = (page) => page.getByRole("region", { name: "Briefing" });

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

test.describe("on a phone", () => {
  test.use(touchScreen(390, 664));

  test("a named section goes from the home screen through a tour, to its war diary", async ({ page }) => {
    await openHome(page);
    await page.getByRole("link", { name: /^Tour of duty/ }).tap();
    await button(page.getByRole("group", { name: "Villages" }), "2").tap();
    await button(page, "Start the game").tap();

    await button(briefing(page), "Name your men").tap();
    await type(page.getByLabel("Your squad: name"), "<i>Baker</i>");
    await type(page.getByLabel(/name of figure 2$/), "Hale");
    await expect(sheet(page, "Names")).toContainText("Somebody else is called “Hale”.");
    await type(page.getByLabel(/name of figure 2$/), "Miller");
    await button(sheet(page, "Names"), "Close").tap();
    await expect(briefing(page)).toContainText("<i>Baker</i>: village 1 of 2");

    await briefing(page)
      .getByRole("button", { name: /^Take this one/ })
      .first()
      .tap();
    await expectTable(page);
    await playUntil(page, () => briefing(page).isVisible());
    await openHome(page);
    await page.getByRole("link", { name: /<i>Baker<\/i> is on the road to .*, village 2 of 2/ }).tap();
    await expect(briefing(page)).toBeVisible();

    await playToTheEnd(page);
    await expect(result(page)).toContainText(/Roll of honour.*Miller/s);
    await result(page).getByRole("link", { name: "War diary" }).tap();
    await expect(page.getByRole("main")).toContainText(/Village 2, .*<i>Baker<\/i>, six strong/s);
  });

  test("a building is stormed by touch, and shows its chance", async ({ page }) => {
    await startGame(page, { rules: "field", seed: 5 });
    const plaque = page.locator(".plaque", { hasText: /\d cards \d+%/ }).first();
    await plaque.tap();
    await button(dock(page), "Storm").tap();
    await order(page, () => dock(page).getByRole("button", { name: /^Storm the/ }).tap());
    await expect(log(page)).toContainText("run to storm the");
  });
});

test("a name given on one game's form is there in the next", async ({ page }) => {
  await page.goto("#/setup/firefight");
  await page.getByText(/^Name your/).click();
  await type(page.getByLabel(/name of figure 1$/), "Zoë 李");
  await page.goto("#/new/firefight?seed=3");
  await expect(page.getByRole("button", { name: "Record of Zoë 李" }).first()).toBeVisible();
});

test("Start goes back to a name that is too long", async ({ page }) => {
  await page.goto("#/setup/firefight");
  await page.getByText(/^Name your/).click();
  const field = page.getByLabel(/name of figure 1$/);
  await type(field, "n".repeat(25));
  await button(page, "Start the game").click();
  await expect(field).toBeFocused();
  await expect(page.getByText("at most 24 characters")).toBeVisible();
});

test("today's village is taken up again, counts once, and its men can march on", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 10, 23, 30));
  await page.goto("#/daily");
  await expectTable(page);
  const address = page.url();
  await playToTheEnd(page);
  await openHome(page);
  await page.getByRole("link", { name: /Done for today/ }).click();
  await expect(page).toHaveURL(address);
  await expect(page.getByLabel("Your result")).toHaveValue(/^Sandtable: Village of 2027-03-10\n.*#\/daily$/s);

  await button(result(page), "March on with these men").click();
  await expect(briefing(page)).toContainText("village 2 of 5");
});

test("a scenario reaches a friend with its words and its mission", async ({ page }) => {
  await page.goto("#/setup/house-clearing?rules=field&mission=officer");
  await button(page, "Write a scenario").click();
  await page.getByLabel("Title").fill("The <b>major</b>");
  await page.getByLabel("Author").fill("Ann");
  await page.getByLabel("Briefing").fill("x".repeat(501));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("at most 500 characters");
  await page.getByLabel("Briefing").fill("Bring him back.\nAlive.");
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());

  await expect(page.getByRole("heading", { name: "The <b>major</b>" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/Take an officer alive.*A scenario by Ann.*Alive\./s);
  await button(page, "Continue").click();
  await button(page, "Menu").click();
  await button(sheet(page, "Menu"), "Briefing").click();
  await expect(page.getByRole("dialog")).toContainText("Bring him back.");
});
