// For a longer run, on every screen: MONKEY_ROUNDS=20 MONKEY_SEED=7 ./dev test browser monkey
import { expect, test } from "./support/fixtures.js";
import { HAUNTS } from "./support/haunts.js";
import { Monkey, ON_A_PAGE } from "./support/monkey.js";
import { laidOut, pressEnter, reloadPage } from "./support/rendering.js";

const ROUNDS = Number(process.env.MONKEY_ROUNDS ?? 1);
const IS_LONG = "MONKEY_ROUNDS" in process.env;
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
const SCENES_OF_A_LONG_RUN = [
  { name: "the field rules", address: "#/new/house-clearing?rules=field&" },
  { name: "a tour", address: "#/new/house-clearing?villages=3&buildings=3&" },
  { name: "today's village", address: "#/daily", hasItsOwnSeed: true },
  { name: "a game against the veteran", address: "#/new/krip-to-pril?opponent=veteran&" },
  { name: "a game with the player's dice", address: "#/new/rearguard?dice=own&" },
  { name: "a game for two", address: "#/new/firefight?side=both&scenario=attack&" },
  { name: "a game by link", address: "#/new/firefight?side=by-link&" },
  ...GAMES.map((game) => ({ name: `${game} lightly umpired`, address: `#/new/${game}?mode=umpire&detail=light&` })),
  ...GAMES.map((game) => ({ name: `the lesson of ${game}`, address: `#/lesson/${game}`, hasItsOwnSeed: true })),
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

/** A game for two hides its table until the player has the device, as it does after a reload. */
async function takeTheDevice(page) {
  const show = page.getByRole("button", { name: "Show my side" });
  if (!(await show.isVisible())) return;
  await pressEnter(show);
  await laidOut(page);
}

async function expectToSurviveAReload(page) {
  // Shuts sheets, stops the bots, and puts down whatever is in hand.
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
  await laidOut(page);
  await takeTheDevice(page);
  await expect(page.getByText("Not saved")).toBeHidden();
  const before = await position(page);
  await reloadPage(page);
  await expectScreen(page);
  await takeTheDevice(page);
  await expect.poll(() => position(page), "the position after a reload").toEqual(before);
}

async function expectNoTrouble(page, problems) {
  expect(problems).toEqual([]);
  expect(await page.locator(".crash").count(), "crash screens").toBe(0);
}

/** A failure prints the seed and the last actions. */
async function letLoose(page, number, run) {
  test.setTimeout(test.info().timeout * ROUNDS);
  const monkey = await Monkey.on(page, SEED * SCENES.length + number);
  try {
    await run(monkey);
  } catch (failure) {
    console.log(`Seed ${SEED}, after ${monkey.history.length} actions:\n${monkey.history.slice(-ACTIONS).join("\n")}`);
    throw failure;
  }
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
    await expectNoTrouble(page, problems);
    saves.add(await saved(page));
    if (page.url() !== home && ++astray > MOST_ASTRAY) await comeBack();
  }
  if (page.url() !== home) await comeBack();
  await expectToSurviveAReload(page);
  return saves.size - 1;
}

const scenes = IS_LONG ? [...SCENES, ...SCENES_OF_A_LONG_RUN] : SCENES;
for (const [number, { name, address, hasItsOwnSeed }] of scenes.entries()) {
  test(`a monkey breaks nothing in ${name}`, ({ page, problems }) =>
    letLoose(page, number, async (monkey) => {
      let changes = 0;
      for (let round = 0; round < ROUNDS; round++) {
        if (round === 0 || (await page.getByTestId("result").isVisible())) {
          await page.goto(hasItsOwnSeed ? address : `${address}seed=${monkey.number(1, 1_000_000)}`);
          await page.waitForURL(/#\/(play|edit)\//);
          await expectScreen(page);
        }
        changes += await playARound(page, monkey, problems);
      }
      if (IS_LONG) console.log(`${name}: ${monkey.history.length} actions, ${changes} saved changes, ${ROUNDS} reloads`);
    }));
}

/** Which screen is up, and which sheets. A form keeps its choices in the rest of its address. */
const whereabouts = (page) =>
  page.evaluate(() => [location.hash.split("/")[1], ...Array.from(document.querySelectorAll("dialog[open]"), (it) => it.ariaLabel)].join());

for (const [number, [name, arrive]] of Object.entries(IS_LONG ? HAUNTS : {}).entries()) {
  test(`a monkey breaks nothing in ${name}`, ({ page, problems }) =>
    letLoose(page, scenes.length + number, async (monkey) => {
      const comeBack = async () => {
        await page.goto("about:blank");
        await arrive(page);
        await laidOut(page);
        return whereabouts(page);
      };
      let actionsThere = 0;
      for (let round = 0; round < ROUNDS; round++) {
        let [home, astray] = [await comeBack(), 0];
        for (let actions = 0; actions < ACTIONS; actions++) {
          if ((await whereabouts(page)).startsWith(home)) actionsThere++;
          else if (++astray > MOST_ASTRAY) [home, astray] = [await comeBack(), 0];
          await monkey.act(ON_A_PAGE);
          await expectNoTrouble(page, problems);
        }
        await reloadPage(page);
        await expect(page.getByRole("main")).toBeVisible();
        await expectNoTrouble(page, problems);
      }
      console.log(`${name}: ${monkey.history.length} actions, ${actionsThere} of them there, ${ROUNDS} reloads`);
    }));
}
