import { expect } from "@playwright/test";

/** The app's own home screen, which has taken the place of the page's copy. */
export const liveHome = (page) => page.locator(".screen .home");

export async function openHome(page) {
  await page.goto("#/");
  await expect(liveHome(page)).toBeVisible();
}

/** What static/home.html should hold: the app's home screen on a first visit, and its games with the switch flipped. */
export async function homeMarkup(page) {
  await openHome(page);
  const markup = (selector) => page.locator(selector).evaluate((element) => element.outerHTML);
  const home = await markup(".home");
  await page.getByRole("button", { name: "Umpire my real table" }).click();
  await page.getByRole("button", { name: "Umpire my real table", pressed: true }).waitFor();
  const whole = `${home}<template>${await markup(".new-games")}</template>`;
  return `<!-- Written by scripts/render-home.js -->${whole.replaceAll(/<(div|header|main|section|article|template)\b/g, "\n$&")}\n`;
}
