// The screens and sheets that only a long run of the monkey visits, and the way to each.

import { expect } from "./fixtures.js";
import { button, sheet, startGame } from "./game.js";
import { chooseMap, tablePhoto } from "./pictures.js";
import { hashOf, importFile, press, sample, WHOLE_GAME } from "./records.js";
import { pressEnter } from "./rendering.js";

const at = (address, landmark) => async (page) => {
  await page.goto(address);
  await expect(landmark(page).first()).toBeVisible();
};

const heading = (page) => page.getByRole("heading", { level: 1 });
const form = (game) => at(`#/setup/${game}`, (page) => button(page, "Start the game"));
const game = (address) => at(`#/new/${address}`, (page) => page.getByTestId("prompt"));
const finished = (screen) => WHOLE_GAME.replace("#/", `#/${screen}/`);

/** The sheet that these buttons open, pressed in turn. */
const behind = (arrive, ...names) => async (page) => {
  await arrive(page);
  for (const name of names) await pressEnter(button(page, name).last());
  await expect(page.getByRole("dialog").last()).toBeVisible();
};

const withSaves = (address) => async (page) => {
  await importFile(page, sample("backup.json"));
  await at(address, heading)(page);
};

async function markAPhoto(page) {
  await at("#/edit/house-clearing?seed=7", (page) => page.locator(".tray"))(page);
  await chooseMap(page, await tablePhoto(page));
  await expect(sheet(page, "Your picture")).toBeVisible();
}

async function cropAToken(page) {
  await behind(game("firefight?seed=3"), "Menu", "Names")(page);
  await pressEnter(page.getByRole("button", { name: /^Photo of/ }).first());
  await page.getByLabel("Choose a photo").setInputFiles(await tablePhoto(page));
  await expect(page.locator(".mark")).toBeVisible();
}

async function receiveAScenario(page) {
  await behind(form("house-clearing?rules=field"), "Write a scenario")(page);
  await page.getByLabel("Title").fill("The mill");
  const link = page.getByLabel("Link", { exact: true });
  await expect(link).toHaveValue(/#\/g\//);
  await at(await link.inputValue(), (page) => page.getByRole("heading", { name: "The mill" }))(page);
}

async function shareAGame(page) {
  await startGame(page);
  if (!(await button(page, "Share").isVisible())) await press(page, "Menu");
  await behind(() => {}, "Share")(page);
}

export const HAUNTS = {
  "the home screen": withSaves("#/"),
  "saved games": withSaves("#/saved"),
  "the service record": withSaves("#/record"),
  "the set-up form": form("firefight"),
  "the form for a real table": form("house-clearing?mode=umpire"),
  "house rules": behind(form("firefight"), "Edit rules"),
  "the scenario sheet": behind(form("krip-to-pril"), "Write a scenario"),
  "a scenario's arrival": receiveAScenario,
  "a match's arrival": at(hashOf(sample("firefight/by-link.txt")), heading),
  "the lab": at("#/lab/new/house-clearing?seed=5&buildings=3", heading),
  "a review": at(finished("review"), heading),
  "a replay": at(finished("replay"), (page) => page.getByRole("slider")),
  "a report": at(finished("report"), heading),
  "the marking of a photo": markAPhoto,
  "the cropping of a token": cropAToken,
  "the share sheet": shareAGame,
  "the quick reference": behind(game("kokoda?seed=5&mission=3"), "Menu", "Quick reference"),
  "the table plan": behind(game("rearguard?seed=5"), "Menu", "Table plan"),
  "standing replies": behind(game("firefight?seed=2&side=allies-by-link"), "Menu", "Standing replies"),
};
