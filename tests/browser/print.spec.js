import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { DESKTOP, button, sheet, touchScreen } from "./support/game.js";
import { find, overprinted, printed } from "./support/pdf.js";

const PAPERS = ["A4", "Letter"];

/** Each game's name, the most pages for its quick reference, and what its plan must say. */
const GAMES = {
  "house-clearing": ["House Clearing", 2, ["Entry for the squad"]],
  firefight: ["Firefight", 2, ["Meeting engagement", "The Allies start", "The Germans start"]],
  kokoda: ["Kokoda Trail", 1, ["Mission 1", "The Australians start", "The Japanese start", "Jungle", "River", "Track"]],
  "krip-to-pril": ["Krip to Pril", 1, ["German edge", "British edge", "Objective", "Road", "Heavy tank (the Germans)", "Infantry (the British)"]],
  rearguard: ["Evalon’s Rearguard", 2, ["Fugitives and pursuers come on", "Way out", "Road", "River", "Bridge", "Baggage"]],
};

const LINES = "h1, h2, p, li, th, td, figcaption > span";

async function open(page, name) {
  await button(page, "Menu").click();
  await button(sheet(page, "Menu"), name).click();
  await expect(sheet(page, name)).toBeVisible();
  return sheet(page, name).getByRole("article");
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

/** Prints the page. Every line of `content` must be there, legible, on the paper and clear of the rest. */
async function expectPrintedWhole(content, paper) {
  const [lines, pdf] = [await content.locator(LINES).allTextContents(), await printed(content.page(), paper)];
  expect(lines.length).toBeGreaterThan(3);
  const found = find(pdf, lines);
  expect(lines.filter((line, at) => line.trim() && !found[at].length), `missing on ${paper}`).toEqual([]);
  expect(pdf.runs.filter((run) => !run.isOnThePaper), `off the edge of ${paper}`).toEqual([]);
  expect(pdf.runs.filter((run) => run.size < 7.95), `under 8 pt on ${paper}`).toEqual([]);
  expect(overprinted(pdf), `overprinted on ${paper}`).toEqual([]);
  return pdf;
}

async function expectReferenceOn(paper, reference, pages) {
  const pdf = await expectPrintedWhole(reference, paper);
  expect(pdf.pages, `pages of ${paper}`).toBeLessThanOrEqual(pages);
  const sections = await reference.locator("section").evaluateAll(
    (all, selector) => all.map((section) => [...section.querySelectorAll(selector)].map((line) => line.textContent)),
    LINES,
  );
  const found = find(pdf, sections.flat());
  for (const lines of sections) {
    const runs = found.splice(0, lines.length).flat();
    const [heading] = runs;
    // A column is under 180 pt wide.
    const strays = runs.filter((run) => run.page !== heading.page || run.right > heading.left + 182);
    expect(strays, `“${lines[0]}” keeps to one column of ${paper}`).toEqual([]);
  }
}

async function expectPlanOn(paper, plan) {
  const pdf = await expectPrintedWhole(plan, paper);
  const captions = await plan.locator("svg text").allTextContents();
  const found = find(pdf, captions);
  expect(captions.filter((_, at) => found[at][0]?.page !== 1), `missing from the drawing on ${paper}`).toEqual([]);
  const numbers = Array.from(await plan.getByRole("listitem").all(), (_, at) => String(at + 1));
  const onTheTable = await plan.locator("figure > svg > text").allTextContents();
  expect(onTheTable.map((caption) => caption.split(" ")[0])).toEqual(expect.arrayContaining(numbers));
  return pdf;
}

const says = (pdf, phrases) => expect(phrases.filter((phrase) => !find(pdf, [phrase])[0].length), "unsaid").toEqual([]);

for (const [id, [name, pages, landmarks]] of Object.entries(GAMES)) {
  test.describe(name, () => {
    test.beforeEach(({ page }) => page.goto(`#/new/${id}?seed=5&mode=umpire`));

    test("the quick reference prints whole on one sheet, in either units", async ({ page }) => {
      for (const units of ["Centimetres", "Inches"]) {
        await button(page, "Menu").click();
        await button(sheet(page, "Menu"), units).click();
        await button(page, "Close").click();
        const reference = await open(page, "Quick reference");
        await expect(reference.getByRole("heading", { level: 1 })).toHaveText(`${name}: quick reference`);
        for (const paper of PAPERS) await expectReferenceOn(paper, reference, pages);
        await button(page, "Close").click();
      }
    });

    test("the plan prints on one page, with the game's name and where things start", async ({ page }) => {
      const plan = await open(page, "Table plan");
      for (const paper of PAPERS) {
        const pdf = await expectPlanOn(paper, plan);
        expect(pdf.pages).toBe(1);
        says(pdf, [`${name}: table plan`, ...landmarks]);
      }
    });

    test("the rules print whole, from their sheet and from their page", async ({ page }) => {
      const rules = await open(page, "Rules");
      for (const paper of PAPERS) says(await expectPrintedWhole(rules, paper), [name, "Where we depart from the article"]);
      await page.goto(`#/rules/${id}`);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
      for (const paper of PAPERS) await expectPrintedWhole(page.getByRole("article"), paper);
    });

    for (const screen of [touchScreen(390, 664), DESKTOP]) {
      test.describe(`at ${screen.viewport.width} px`, () => {
        test.use(screen);

        test("neither sheet is cut off", async ({ page }) => {
          for (const title of ["Quick reference", "Table plan"]) {
            const content = await open(page, title);
            const cut = await content.evaluate((article) =>
              [article.closest(".sheet-body"), article, ...article.querySelectorAll("section, th, td")]
                .filter((box) => box.scrollWidth > box.clientWidth + 1)
                .map((box) => box.textContent.slice(0, 40)),
            );
            expect(cut).toEqual([]);
            if (screen === DESKTOP) await expectAccessible(page);
            await button(page, "Close").click();
          }
        });
      });
    }
  });
}

test("the quick reference has the game's numbers, and the plan every piece that matters", async ({ page }) => {
  await page.goto("#/new/house-clearing?seed=5");
  const reference = await open(page, "Quick reference");
  await expect(reference.getByRole("row", { name: "Pistol 8 20 cm" })).toBeAttached();
  await button(page, "Close").click();

  const measurable = await page.locator("[data-terrain]").evaluateAll(
    (pieces) => pieces.filter((piece) => !/lane|square|garden|field/.test(piece.dataset.kind)).length,
  );
  const plan = await open(page, "Table plan");
  await expect(plan.getByRole("listitem")).toHaveCount(measurable);
  await expect(plan).toContainText("91.5 cm west to east, 61 cm north to south");
});

test("the plan of the most crowded table numbers every piece, and runs on to more pages", async ({ page }) => {
  await page.goto("#/setup/firefight?seed=5&size=4x6&terrain=bocage&scenario=wounded");
  await button(page, "Table plan").click();
  const plan = sheet(page, "Table plan").getByRole("article");
  await expect(plan).toContainText("Aid post: within 4 in of the west edge.");
  for (const paper of PAPERS) await expectPlanOn(paper, plan);
});

test("the plan's jungle is hatched, hex for hex, for the battle in hand", async ({ page }) => {
  await page.goto("#/new/kokoda?seed=5&mission=3");
  const plan = await open(page, "Table plan");
  await expect(plan).toContainText("Mission 3: The river crossing");
  await page.emulateMedia({ media: "print" });
  const ink = await plan.locator("figcaption > span", { hasText: "Jungle" }).locator("svg:has(path)").getAttribute("class");
  const [jungle, hexes] = [plan.locator(`g.${ink}`), await plan.locator("g[class^=ink-] > polygon").count()];
  await expect(jungle.locator("> path")).toHaveCSS("stroke", "rgb(61, 102, 48)");
  const hatched = await jungle.locator("clipPath > polygon").count();
  await expect(jungle.locator("> polygon")).toHaveCount(hatched);
  // This mission's table is 46% jungle, before its track, river and village are cleared.
  expect(hatched / hexes).toBeGreaterThan(0.25);
  expect(hatched / hexes).toBeLessThan(0.55);
});

test("house rules are printed, even a weapon with a long name", async ({ page }) => {
  const name = "Schwermaschinengewehr";
  await page.goto("#/setup/firefight?seed=5");
  await button(page, "Edit rules").click();
  await sheet(page, "House rules").locator("summary", { hasText: /^MG42/ }).click();
  await sheet(page, "House rules").getByLabel("Name", { exact: true }).locator("visible=true").last().fill(name);
  await page.keyboard.press("Tab");
  await button(page, "Close").click();
  await button(page, "Start the game").click();
  const reference = await open(page, "Quick reference");
  await expect(reference.getByRole("heading", { level: 1 })).toContainText("with house rules");
  await expect(reference.getByRole("row", { name: `${name} 9 9 7 6` })).toBeAttached();
  for (const paper of PAPERS) await expectReferenceOn(paper, reference, 2);
});

test("any other long sheet prints whole, and alone", async ({ page }) => {
  await page.goto("#/new/firefight?seed=5");
  await button(page, "Menu").click();
  await button(page, "Keys").click();
  await expect(sheet(page, "Keys")).toBeVisible();
  const keys = await sheet(page, "Keys").locator("th, td").allTextContents();
  expect(keys.length).toBeGreaterThan(10);
  const pdf = await printed(page, "A5");
  says(pdf, keys);
  expect(find(pdf, ["Firefight"])).toEqual([[]]);
  expect(overprinted(pdf)).toEqual([]);

  await page.goto("#/setup/rearguard");
  await button(page, "Edit rules").click();
  const form = page.getByRole("dialog");
  await form.locator("details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
  const labels = await form.locator("summary").allTextContents();
  expect(labels.length).toBeGreaterThan(10);
  says(await printed(page, "A4"), labels);
});

test("a campaign's briefing prints with every man", async ({ page }) => {
  await page.goto("#/new/kokoda?seed=5");
  await expect(page.locator(".briefing")).toContainText("Week 1");
  const pdf = await printed(page, "A5");
  // Twelve riflemen, a machine gun and a mortar.
  expect(find(pdf, Array(14).fill("Untried")).filter((runs) => runs[0]?.isOnThePaper)).toHaveLength(14);
  expect(find(pdf, ["Draw the squad"])).toEqual([[]]);
});
