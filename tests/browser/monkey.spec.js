// For a longer run: MONKEY_ROUNDS=20 MONKEY_SEED=7 ./dev test browser monkey
import { expect, test } from "./support/fixtures.js";
import { Monkey } from "./support/monkey.js";
import { laidOut, reloadPage } from "./support/rendering.js";

const ROUNDS = Number(process.env.MONKEY_ROUNDS ?? 1);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
if (!(ROUNDS >= 1 && Number.isInteger(SEED))) throw new Error("MONKEY_ROUNDS and MONKEY_SEED must be whole numbers");

/** A round is so many actions and then a reload. */
const ACTIONS = 25;
/** The monkey is brought back after so many actions on other screens, too few to delete its game. */
const MOST_ASTRAY = 2;

const GAMES = ["house-clearing", "kokoda", "firefight", "rearguard", "krip-to-pril"];
const SCENES = [
  ...GAMES.map((game) => ({ name: `${game} on screen`, address: `#/new/${game}?` })),
  ...GAMES.map((game) => ({ name: `${game} umpired`, address: `#/new/${game}?mode=umpire&` })),
  { name: "the editor", address: "#/edit/house-clearing?" },
  { name: "the jungle editor", address: "#/edit/kokoda?" },
  { name: "the free table", address: "#/new/free-table?" },
];

test.use({ hasTouch: true });

const saved = (page) => page.evaluate(() => Object.entries(localStorage).sort().join());

async function expectScreen(page) {
  await expect(page.locator("[data-testid=prompt], [data-testid=question], .tray").first()).toBeAttached();
  await laidOut(page);
}

/** The game or the table, as drawn and as stored, less whatever a reload is free to forget. */
function position(page) {
  return page.evaluate(() => {
    const all = (selector, describe) => [...document.querySelectorAll(selector)].map(describe);
    return {
      log: all("[data-testid=log] li", (line) => line.textContent).slice(0, 20),
      figures: all("[role=img][data-figure]", ({ ariaLabel, style }) => `${ariaLabel} at ${style.left} ${style.top}`),
      terrain: all("svg [data-terrain]", (piece) => piece.getAttribute("d") ?? piece.getAttribute("points")),
      stored: Object.entries(localStorage).sort(),
    };
  });
}

async function expectToSurviveAReload(page) {
  // Shuts sheets, stops the bots, and puts down whatever is in hand.
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
  await laidOut(page);
  await expect(page.getByText("Not saved")).toBeHidden();
  const before = await position(page);
  await reloadPage(page);
  await expectScreen(page);
  await expect.poll(() => position(page), "the position after a reload").toEqual(before);
}

/** Returns how many of its actions changed what is saved. */
async function playARound(page, monkey, problems) {
  const home = page.url();
  const saves = new Set([await saved(page)]);
  let astray = 0;
  const comeBack = async () => {
    astray = 0;
    await page.goto(home);
    await expectScreen(page);
  };
  for (let actions = 0; actions < ACTIONS; actions++) {
    await monkey.act();
    expect(problems).toEqual([]);
    expect(await page.locator(".crash").count(), "crash screens").toBe(0);
    saves.add(await saved(page));
    if (page.url() !== home && ++astray > MOST_ASTRAY) await comeBack();
  }
  if (page.url() !== home) await comeBack();
  await expectToSurviveAReload(page);
  return saves.size - 1;
}

for (const [number, { name, address }] of SCENES.entries()) {
  test(`a monkey breaks nothing in ${name}`, async ({ page, problems }, info) => {
    test.setTimeout(info.timeout * ROUNDS);
    const monkey = await Monkey.on(page, SEED * SCENES.length + number);
    let changes = 0;
    try {
      for (let round = 0; round < ROUNDS; round++) {
        if (round === 0 || (await page.getByTestId("result").isVisible())) {
          await page.goto(`${address}seed=${monkey.number(1, 1_000_000)}`);
          await page.waitForURL(/#\/(play|edit)\//);
          await expectScreen(page);
        }
        changes += await playARound(page, monkey, problems);
      }
    } catch (failure) {
      console.log(`Seed ${SEED}, after ${monkey.history.length} actions:\n${monkey.history.slice(-ACTIONS).join("\n")}`);
      throw failure;
    }
    if (ROUNDS > 1) console.log(`${name}: ${monkey.history.length} actions, ${changes} saved changes, ${ROUNDS} reloads`);
  });
}
