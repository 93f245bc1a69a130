import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { DESKTOP, touchScreen } from "./support/game.js";
import { tour } from "./support/screens.js";

async function graveViolations(page) {
  // The scenery is thousands of shapes that are hidden from readers. Legacy mode saves opening a page for each run.
  const axe = new AxeBuilder({ page }).setLegacyMode().exclude("svg[aria-hidden=true] > *");
  const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}

for (const [device, screen] of Object.entries({ phone: touchScreen(390, 844), desktop: DESKTOP })) {
  test.describe(`on a ${device}`, () => {
    test.use(screen);

    test("axe finds nothing serious or critical on any screen or sheet", async ({ page }) => {
      test.slow();
      await tour(page, async (name) => expect.soft(await graveViolations(page), name).toEqual([]));
    });
  });
}
