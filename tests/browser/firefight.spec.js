import {
  button, dock, expectTable, hurry, log, order, playToTheEnd, playUntil, position, prompt, result, stored,
  touchScreen,
} from "./support/game.js";
import { Fingers } from "./support/pointers.js";
import { downloadFrom, expect, expectUsable, press, test } from "./support/records.js";
import { pressEnter, rendered } from "./support/rendering.js";
import { centreOf, pixelAt, spotOf } from "./support/table.js";

const men = (page, side) => page.locator(`[data-figure][data-side=${side}]`);
const card = (page, name) => dock(page).getByRole("button", { name }).first();
const sendButton = (page) => page.getByRole("button", { name: /^(Send your move|Invite your opponent)$/ });

async function start(page, options) {
  await page.goto(`#/new/firefight?${new URLSearchParams(options)}`);
  await page.waitForURL(/#\/play\//);
}

/** Plays this side's orders until the other must answer, and returns the link to send. */
async function playAndSend(page) {
  await playUntil(page, () => sendButton(page).isVisible());
  await pressEnter(sendButton(page));
  const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  return address;
}

async function receive(page, address) {
  await page.goto(address);
  await press(page, "Continue");
  await expectTable(page);
}

test.describe("on a phone", () => {
  test.use(touchScreen(390, 844));

  test("a squad deploys, advances, groups, moves and fires by touch, and the fight is played out", async ({ page }) => {
    await start(page, { seed: 1, terrain: "open" });
    await expectTable(page);
    await expect(prompt(page)).toContainText("The Allies deploy");
    await order(page, () => button(page, "Ready").tap());
    await expect(prompt(page)).toContainText("10 action points (AP)");
    const [fingers, sergeant] = [await Fingers.on(page), men(page, "allies").first()];

    await expect(card(page, /^Advance/)).toContainText("2 AP");
    await order(page, () => card(page, /^Advance/).tap());
    await expect(log(page)).toContainText("The Allies advance");

    await fingers.tap(await centreOf(sergeant));
    await order(page, () => card(page, /^Sgt Boone’s group of \d/).click());
    await expect(log(page)).toContainText("Sgt Boone groups");

    // The enemy has had his phase, and may have hit the sergeant.
    const runner = men(page, "allies").last();
    const from = await spotOf(runner);
    const to = await pixelAt(page, { x: from.x + 90, y: from.y });
    await order(page, async () => fingers.drag(await centreOf(runner), to));
    await expect(log(page)).toContainText("Price moves");

    await playUntil(page, () => card(page, /^Fire at/).isVisible());
    await expect(card(page, /^Fire at/)).toContainText(/\d+% dead/);
    await order(page, () => card(page, /^Fire at/).click());

    await playToTheEnd(page);
    await expect(result(page)).toContainText(/The (Allies|Germans) win/);
  });
});

test("two browsers play by exchanging links, and each sees only its own side", async ({ page, friend }) => {
  await start(page, { seed: 2, scenario: "attack", side: "by-link" });
  await expectTable(page);
  await expect(men(page, "germans")).toHaveCount(6);

  await friend.goto(await playAndSend(page));
  await expect(friend.getByText("Your side: The Allies")).toBeVisible();
  await press(friend, "Continue");
  await expect(men(friend, "allies")).toHaveCount(12);
  await expect(men(friend, "germans")).toHaveCount(0);
  await expect(log(friend)).not.toContainText("takes post");

  const firstReply = await playAndSend(friend);
  await receive(page, firstReply);
  await expect(log(page)).toContainText("The Allies are ready");
  await expect(men(page, "germans")).toHaveCount(6);

  await receive(friend, await playAndSend(page));
  await receive(page, await playAndSend(friend));
  const now = await position(page);

  await page.goto(firstReply);
  await expect(page.getByText("This link is old")).toBeVisible();
  await page.getByRole("link", { name: "Open my game" }).click();
  await expectTable(page);
  expect(await position(page)).toEqual(now);
});

test("an attacker invites his opponent by file, and meets the reply that he leaves", async ({ page, friend }) => {
  await start(page, { seed: 2, scenario: "attack", side: "allies-by-link" });
  await expect(men(page, "allies")).toHaveCount(12);
  await expect(men(page, "germans")).toHaveCount(0);
  await press(page, "Invite your opponent");
  await expectUsable(page, "dialog");
  const { name, buffer } = await downloadFrom(button(page, "Save as a file"));
  await press(page, "Close");

  await friend.goto("#/saved");
  await friend.getByLabel("Import or restore").setInputFiles({ name, mimeType: "application/json", buffer });
  await expect(friend.getByText("Your side: The Germans")).toBeVisible();
  await press(friend, "Continue");
  await expect(men(friend, "germans")).toHaveCount(6);
  await press(friend, "Menu");
  await press(friend, "Standing replies");
  const hold = friend.getByRole("button", { name: /^Hold my points Let him spend/ });
  await pressEnter(hold);
  await expect(hold).toHaveAttribute("aria-pressed", "true");
  await expectUsable(friend, "dialog");
  await press(friend, "Done");

  await receive(page, await playAndSend(friend));
  await expect(page.getByRole("main")).not.toContainText(/hold (my|their) points/i);
  await playUntil(page, async () => (await log(page).textContent()).includes("The Germans hold their points"));
  await expect(log(page)).toContainText("The Germans hold their points");
});

test("two people on one device hand over before a hidden defence is shown", async ({ page }) => {
  await start(page, { seed: 2, scenario: "attack", side: "both" });
  await expect(prompt(page)).toContainText("The Germans to move");
  const saved = await stored(page);
  for (const key of "bneu") await page.keyboard.press(key);
  await rendered(page);
  expect(await stored(page)).toEqual(saved);
  await expect(page.locator("[data-figure]")).toHaveCount(0);
  await press(page, "Show my side");
  await expect(men(page, "germans")).toHaveCount(6);

  await hurry(page);
  await press(page, "Ready");
  await expect(prompt(page)).toContainText("The Allies to move");
  await press(page, "Show my side");
  await expect(men(page, "allies")).toHaveCount(12);
  await expect(men(page, "germans")).toHaveCount(0);
});
