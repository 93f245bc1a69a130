// A player at a WebDriver browser. Drags, clicks and keys are real input.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { By, Key, until } from "selenium-webdriver";

const PATIENCE_MS = 60_000;
const SCREENSHOTS = fileURLToPath(new URL("../../target/screenshots/", import.meta.url));

/** Runs in the page. WebDriver has no console to read, so the page keeps its own list. */
function noteProblems() {
  if (window.problems) return;
  const problems = (window.problems = []);
  window.addEventListener("error", ({ message }) => problems.push(message));
  window.addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
  window.addEventListener("securitypolicyviolation", (event) => problems.push(`${event.effectiveDirective} blocked ${event.blockedURI}`));
}

/** Runs in the page. */
function readPosition() {
  const figures = [...document.querySelectorAll("[data-figure]")];
  return {
    log: document.querySelector("[data-testid=log]")?.textContent,
    figures: figures.map((figure) => `${figure.getAttribute("aria-label")} at ${figure.style.left} ${figure.style.top}`),
  };
}

export class Player {
  /** From pages that have since been left. */
  #problems = [];

  constructor(driver, name) {
    this.driver = driver;
    this.name = name;
  }

  async #load(navigate, landmark) {
    this.#problems = await this.problems();
    await navigate();
    await this.driver.executeScript(noteProblems);
    await this.find(landmark);
  }

  open(address, landmark) {
    return this.#load(() => this.driver.get(address), landmark);
  }

  reload(landmark) {
    return this.#load(() => this.driver.navigate().refresh(), landmark);
  }

  /** Errors and policy violations so far. */
  async problems() {
    return [...this.#problems, ...(await this.driver.executeScript("return window.problems?.splice(0) ?? []"))];
  }

  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS, `nothing matches ${selector}`);
  }

  async sees(selector) {
    return (await this.driver.findElements(By.css(selector))).length > 0;
  }

  waitUntil(isSo, what) {
    return this.driver.wait(isSo, PATIENCE_MS, what, 50);
  }

  /** Presses the last button or link that begins with these words, so one in a sheet before one behind it. */
  async press(words) {
    const controls = By.xpath(`//*[self::button or self::a][starts-with(normalize-space(), "${words}")]`);
    const found = await this.driver.wait(until.elementsLocated(controls), PATIENCE_MS, `no control says ${words}`);
    await found.at(-1).sendKeys(Key.ENTER);
  }

  key(key) {
    return this.driver.actions().sendKeys(key).perform();
  }

  async centreOf(element) {
    const { x, y, width, height } = await this.driver.executeScript((shown) => shown.getBoundingClientRect().toJSON(), element);
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }

  async drag(from, to) {
    const halfWay = { x: Math.round((from.x + to.x) / 2), y: Math.round((from.y + to.y) / 2) };
    await this.driver.actions().move(from).press().move(halfWay).move(to).release().perform();
  }

  /** The game as drawn, once the last order has been played out. */
  async position() {
    let latest;
    await this.waitUntil(async () => {
      const earlier = latest;
      latest = await this.driver.executeScript(readPosition);
      const prompt = await this.driver.executeScript('return document.querySelector("[data-testid=prompt]")?.textContent');
      return isDeepStrictEqual(earlier, latest) && !prompt?.includes("Playing it out");
    }, "the table never comes to rest");
    return latest;
  }

  /** Does something that must move the game on, and returns the new position. */
  async order(give) {
    const before = await this.position();
    await give();
    await this.waitUntil(async () => !isDeepStrictEqual(await this.position(), before), "the order changes nothing");
    return this.position();
  }

  async screenshot(subject) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(`${SCREENSHOTS}${this.name}-${subject}.png`, await this.driver.takeScreenshot(), "base64");
  }
}
